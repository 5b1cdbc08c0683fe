"""Checking a YAML file against a pydantic model, with errors that name the line and the fix."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from examgen.errors import ExamgenError, Problem, Problems, nearest_name, suggest
from examgen.files.yaml_files import Keys, Written, YamlFile
from examgen.text.numbers import parse_number


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


M = TypeVar("M", bound=BaseModel)


def as_typed(value: Any) -> Any:
    """Returns a scalar as the text that was typed, for a key that takes text."""
    if isinstance(value, Written):
        return value.text
    return str(value) if isinstance(value, int | float) else value


def as_share(value: Any) -> Any:
    """Returns 0.25 for 25%, and any other value as it is."""
    number = parse_number(value.removesuffix("%")) if isinstance(value, str) and value.endswith("%") else None
    return value if number is None else float(number / 100)


Text = Annotated[str, BeforeValidator(as_typed, json_schema_input_type=str | float | bool)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(as_share, json_schema_input_type=float | str)]

_KINDS = {
    "string_type": "text; put it in quotes if it starts with [ or { or holds ': '",
    "dict_type": "a mapping of `name: value` lines",
    "model_type": "a mapping of `key: value` lines",
    "list_type": "a list",
}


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
        if detail["type"] == "extra_forbidden" and (
            meant := nearest_name(key, _fields_at(model, detail["loc"][:-1]))
        ):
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
        known = _fields_at(model, detail["loc"][:-1])
        return Problem(f"unknown key '{detail['loc'][-1]}'", suggest(detail["loc"][-1], known), place)
    if detail["type"] == "missing":
        return Problem(f"the key '{detail['loc'][-1]}' is missing", "Add it.", place)
    if detail["input"] is None:
        return Problem(f"'{name}' has no value", "Give it one, or delete the line.", place)
    if detail["type"] == "float_parsing" and "," in detail["input"]:
        return Problem(f"'{name}' should be a valid number", "Write a decimal point, as in 0.5.", place)
    if detail["type"] == "string_pattern_mismatch":
        field = _model_at(model, detail["loc"][:-1]).model_fields.get(name)
        return Problem(f"'{name}' cannot be '{detail['input']}'", (field and field.description) or "", place)
    if detail["type"] in _KINDS:
        return Problem(f"'{name}' should be {_KINDS[detail['type']]}", "", place)
    reason = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return Problem(f"'{name}' {reason}" if name else reason, "", place)


def _fields_at(model: type[BaseModel], location: Keys) -> list[str]:
    return [field.alias or name for name, field in _model_at(model, location).model_fields.items()]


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
