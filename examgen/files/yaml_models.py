"""Checking a YAML file against a pydantic model, with errors that name the line and the fix."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from examgen.errors import ExamgenError, Problem, Problems, nearest_name, suggest
from examgen.files.invalid_values import fault_in
from examgen.files.yaml_files import Keys, Written, YamlFile
from examgen.text.numbers import parse_number


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    guessed_keys: ClassVar[dict[str, str]] = {}
    """For a key, what people write in its place, with spaces between. Errors then point to the key."""
    advice: ClassVar[dict[str, str]] = {}
    """For guesses that are no key at all, with spaces between, what to do instead."""
    guessed_values: ClassVar[dict[str, str]] = {}
    """For a value that a key allows, what people write in its place, in lower case and letters only."""


M = TypeVar("M", bound=BaseModel)


def as_typed(value: Any) -> Any:
    """Returns a scalar as the text that was typed, for a key that takes text."""
    if isinstance(value, Written):
        return value.text
    return str(value) if isinstance(value, (int, float)) else value


def as_share(value: Any) -> Any:
    """Returns 0.25 for 25%, and any other value as it is."""
    number = parse_number(value.removesuffix("%")) if isinstance(value, str) and value.endswith("%") else None
    return value if number is None else float(number / 100)


Text = Annotated[str, BeforeValidator(as_typed, json_schema_input_type=str | float | bool)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(as_share, json_schema_input_type=float | str)]


def validate(
    file: YamlFile, model: type[M], problems: Problems | None = None, settings: Collection[str] = ()
) -> M:
    """Returns the file's data as a model.

    With `problems`, unknown keys and bad values of `settings` go there, and the rest is still read.
    """
    if not isinstance(file.data, dict):
        what = "is empty" if file.data is None else "is not a mapping of `key: value` lines"
        raise ExamgenError(f"the file {what}", "`examgen new` starts a working file.", file.place())
    try:
        return model.model_validate(file.data)
    except ValidationError as error:
        details = error.errors()
    found = [_problem(file, model, detail) for detail in details]
    can_go_on = all(
        detail["type"] == "extra_forbidden" or _is_setting(file, detail["loc"], settings)
        for detail in details
    )
    if problems is None or not can_go_on:
        raise ExamgenError.of([*(problems or []), *sorted(found, key=_line)])
    problems.extend(found)
    for detail in details:
        *above, key = _keys_in(file, detail["loc"])
        mapping = file.data
        for each in above:
            mapping = mapping[each]
        value = mapping.pop(key, None)
        if detail["type"] == "extra_forbidden" and (meant := _unknown_key(model, detail["loc"])[0]):
            mapping.setdefault(meant, value)
    try:
        return model.model_validate(file.data)
    except ValidationError:
        raise ExamgenError.of(problems) from None


def _is_setting(file: YamlFile, location: Keys, settings: Collection[str]) -> bool:
    """Returns whether the location is one of these keys, at the top of the file or in an entry of a list."""
    *above, key = _keys_in(file, location) or (None,)
    return key in settings and (not above or isinstance(above[-1], int))


def _line(problem: Problem) -> int:
    return (problem.place.line or 0) if problem.place else 0


def _keys_in(file: YamlFile, location: Keys) -> Keys:
    """Returns pydantic's location without its union tags."""
    keys: Keys = ()
    value = file.data
    for key in location:
        if _has(value, key):
            keys, value = (*keys, key), value[key]
    return keys


def _has(value: object, key: object) -> bool:
    if isinstance(value, list):
        return key in range(len(value))
    return isinstance(value, dict) and key in value


def _problem(file: YamlFile, model: type[BaseModel], detail: ErrorDetails) -> Problem:
    keys = _keys_in(file, detail["loc"])
    place = file.place(*keys)
    name = next((key for key in reversed(keys) if isinstance(key, str)), "")
    if detail["type"] == "extra_forbidden":
        return Problem(f"unknown key '{detail['loc'][-1]}'", _unknown_key(model, detail["loc"])[1], place)
    if detail["type"] == "missing":
        return Problem(f"the key '{detail['loc'][-1]}' is missing", "Add it.", place)
    if detail["input"] is None:
        return Problem(f"'{name}' has no value", "Give it one, or delete the line.", place)
    if detail["type"] == "float_parsing" and "," in detail["input"]:
        return Problem(f"'{name}' should be a number", "Write a decimal point, as in 0.5.", place)
    field = _model_at(model, detail["loc"][:-1]).model_fields.get(name)
    meaning = (field and field.description) or ""
    if detail["type"] == "string_pattern_mismatch":
        return Problem(f"'{name}' cannot be '{detail['input']}'", meaning, place)
    if detail["type"] == "string_type":
        return Problem(
            f"'{name}' should be text", "Put it in quotes if it starts with [ or { or holds ': '.", place
        )
    if detail["type"] == "literal_error":
        allowed = re.findall("'(.*?)'", detail["ctx"]["expected"])
        meant = _value_for(detail["input"], allowed, _model_at(model, detail["loc"][:-1]))
        fix = f"Did you mean '{meant}'?" if meant else ""
    else:
        fix = f"`{name}`: {meaning}" if meaning and detail["type"] != "value_error" else ""
    return Problem(f"'{name}' {fault_in(detail)}" if name else fault_in(detail), fix, place)


def _unknown_key(model: type[BaseModel], location: Keys) -> tuple[str | None, str]:
    """Returns the key that was probably meant at this place, if any, and the fix."""
    here, typed = _model_at(model, location[:-1]), re.sub(r"[\s-]", "_", str(location[-1]).casefold())
    if meant := _key_for(typed, here):
        return meant, f"Did you mean '{meant}'?"
    for guesses, advice in getattr(here, "advice", {}).items():
        if typed in guesses.split():
            return None, advice
    if meant := _key_for(typed, model):
        return None, f"Put '{meant}' at the top level of the file, without indentation."
    for name, field in here.model_fields.items():
        for inner in _models_in(field.annotation):
            if inner is field.annotation and (meant := _key_for(typed, inner)):
                return (
                    None,
                    f"Put '{meant}' under `{name}`. {inner.model_fields[meant].description or ''}".strip(),
                )
    known = [field.alias or name for name, field in here.model_fields.items()]
    return nearest_name(typed, known), suggest(typed, known)


def _value_for(typed: object, allowed: list[str], model: type[BaseModel]) -> str | None:
    """Returns the allowed value that was probably meant, if any."""
    guessed, letters = getattr(model, "guessed_values", {}), re.sub(r"[\W_]", "", str(typed).casefold())
    known = (value for value in allowed if letters in guessed.get(value, "").split())
    return next(known, None) or nearest_name(typed, allowed)


def _key_for(typed: str, model: type[BaseModel]) -> str | None:
    guessed = getattr(model, "guessed_keys", {})
    keys = (field.alias or name for name, field in model.model_fields.items())
    return next((key for key in keys if typed in (key, *guessed.get(key, "").split())), None)


def _model_at(model: type[BaseModel], location: Keys) -> type[BaseModel]:
    for key in location:
        if key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return model


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
