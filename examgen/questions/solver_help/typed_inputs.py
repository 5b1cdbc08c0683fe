"""A solver's inputs from what a person types, with an example of each."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from examgen.errors import ExamgenError, suggest
from examgen.questions.data_files import given_value
from examgen.questions.solver_help.catalogue import kind_in_words
from examgen.questions.solver_help.typed_values import as_typed, readings
from examgen.questions.values import plain
from examgen.solvers.base import REQUIRED, Refusal, Solver, validated
from examgen.solvers.inputs import Formula

_TABLE = re.compile(r"(?P<file>.+\.(?:csv|tsv|xlsx|ods))(?::(?P<columns>.+))?", re.IGNORECASE)
_TWO_WORDS = re.compile(r"[^\W\d] +[^\W\d]")
_TRUTHS = {**dict.fromkeys(("yes", "y", "on", "1"), True), **dict.fromkeys(("no", "n", "off", "0"), False)}
_SAMPLES: tuple[Any, ...] = (2, 0.5, [1, 2, 4], [0.2, 0.8], [[1, 0.5], [0.5, 1]], [[0, 1], [1, 0]], "x")


def input_name(solver: type[Solver], typed: str) -> str:
    """Returns the input that a name stands for. Hyphens and case are forgiven where that is unambiguous."""
    inputs, name = solver.inputs(), typed.replace("-", "_")
    alike = [name] if name in inputs else [each for each in inputs if each.casefold() == name.casefold()]
    if len(alike) != 1:
        fix = suggest(name, inputs, f"Its inputs are {', '.join(inputs)}.")
        if name in solver.steps():
            fix = f"That is one of its steps. {fix}"
        raise ExamgenError(f"the solver {solver.name} has no input '{typed}'", fix)
    return alike[0]


def read_input(solver: type[Solver], name: str, given: Any) -> Any:
    """Returns an input's value. Text is read in the first way that suits the input, or names a table."""
    annotation = solver.inputs()[name].annotation
    fix = ""
    if isinstance(given, (str, Path)) and (table := _TABLE.fullmatch(str(given).strip())):
        fix = f"Choose columns with {table['file']}:a,b or leave one out with {table['file']}:-a."
        candidates = [_from_table(Path(table["file"]), table["columns"])]
    elif isinstance(given, str):
        candidates = _readings(name, given.strip(), annotation, solver.example.get(name))
    else:
        candidates = [plain(given)]
    reasons = []
    for value in candidates:
        if not (reason := _objection(name, annotation, value)):
            return value
        reasons.append(reason)
    raise ExamgenError(reasons[0], fix)


def _from_table(path: Path, columns: str | None) -> Any:
    path = path.expanduser()
    path = path.resolve() if path.is_symlink() else path
    if not path.is_file():
        raise ExamgenError(f"there is no file '{path}'")
    names = [name.strip() for name in columns.split(",")] if columns else []
    if names and all(name.startswith("-") for name in names):
        return plain(given_value({"csv": path.name, "except": [name[1:] for name in names]}, path))
    return plain(given_value({"csv": path.name} | ({"column": names} if names else {}), path))


def _readings(name: str, text: str, annotation: Any, example: Any) -> list[Any]:
    if not text:
        raise ExamgenError(f"'{name}' has no value")
    kind = kind_in_words(annotation)
    if kind == "formula":
        return [text]
    if annotation is bool and text.lower() in _TRUTHS:
        return [_TRUTHS[text.lower()]]
    takes_a_sentence = (
        kind.startswith("text")
        or (isinstance(example, str) and " " in example)
        or (kind.endswith("or text") and "," not in text and _TWO_WORDS.search(text))
    )
    whole = [text] if takes_a_sentence and not re.search(r"[\[{;\"]|^[-\d.]", text) else []
    try:
        return [*whole, *readings(text, of_formulas="formula" in kind, of_mappings="mapping" in kind), text]
    except ExamgenError as error:
        if whole:
            return whole
        raise ExamgenError(f"'{name}' {error.problems[0].message}", error.problems[0].fix) from None


def _objection(name: str, annotation: Any, value: Any) -> str:
    """Returns why the input cannot have this value, or nothing."""
    try:
        validated(name, annotation, value, _parse_formula)
    except Refusal as refusal:
        return str(refusal)
    except ExamgenError as error:
        return f"'{name}' is no formula: {error.problems[0].message}. {error.problems[0].fix}".strip()
    return ""


def _parse_formula(text: str) -> Any:
    from examgen.questions.expressions.formula_builder import parse_formula

    return parse_formula(text)


def example_of(solver: type[Solver], name: str) -> Any:
    """Returns the input's value in the solver's example, or else a value of the right form, or None."""
    if name in solver.example:
        return plain(solver.example[name])
    declared = solver.inputs()[name]
    default = plain(declared.default) if declared.default is not REQUIRED else None
    samples = (each for each in _samples(declared.annotation) if each != default)
    return next((each for each in samples if not _objection(name, declared.annotation, each)), default)


def typed_example(solver: type[Solver], name: str) -> str:
    example = example_of(solver, name)
    return "" if example is None else as_typed(example)


def _samples(annotation: Any) -> Iterator[Any]:
    """Yields values in the shape of a type. Only validating one tells whether it fits."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from arguments
    elif annotation is bool:
        yield from (True, False)
    elif annotation is str or (origin is Annotated and arguments[0] == int | str):
        yield from "ABC"
    elif annotation == Formula:
        yield from ("x^2", "x")
    elif origin is Annotated:
        yield from _samples(arguments[0])
    elif origin is list:
        entries = _fitting(arguments[0])
        yield from ([*entries[:2]] if isinstance(each, str) else [each, each] for each in entries[:1])
    elif origin is tuple:
        yield [value for each in arguments if each is not ... for value in _fitting(each)[:1]]
    elif origin is dict:
        keys = _fitting(arguments[0])[:2]
        yield from (dict.fromkeys(keys, each) for each in _fitting(arguments[1]))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {name: each for name, each in annotation.model_fields.items() if each.is_required()}
        with suppress(IndexError):
            yield {name: _fitting(each.rebuild_annotation())[0] for name, each in fields.items()}
    elif origin in (Union, UnionType):
        yield from (value for each in arguments if each is not NoneType for value in _samples(each))
    yield from _SAMPLES


def _fitting(annotation: Any) -> list[Any]:
    return [each for each in _samples(annotation) if not _objection("", list[annotation], [each])]
