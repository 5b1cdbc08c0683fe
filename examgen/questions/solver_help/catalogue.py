"""Describing a solver's inputs, steps and mistakes, from its code."""

import ast
import inspect
import json
import textwrap
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from examgen.questions.bank import Bank
from examgen.questions.parts import KEYS
from examgen.questions.values import plain
from examgen.solvers import inputs
from examgen.solvers.base import REQUIRED, Solver
from examgen.solvers.inputs import ONE_OR_MORE
from examgen.solvers.mathematics import matrices
from examgen.solvers.neural.tensors import Tensor

_KINDS: list[tuple[Any, str]] = [
    (matrices.Rows, "list of rows, or list of numbers as one column"),
    (matrices.Point, "list of numbers, or one number"),
    (Tensor, "number, list of numbers, or lists of such lists"),
    (matrices.Square, "matrix, or one number"),
    (inputs.Positive, "number above 0"),
    (inputs.NonNegative, "number from 0 up"),
    (inputs.Probability, "number from 0 to 1"),
    (inputs.Count, "whole number from 0 up"),
    (inputs.PositiveCount, "whole number from 1 up"),
    (inputs.Vector, "list of numbers"),
    (inputs.PositiveVector, "list of numbers above 0"),
    (inputs.NonNegativeVector, "list of numbers from 0 up"),
    (inputs.Counts, "list of whole numbers from 0 up"),
    (inputs.Probabilities, "list of numbers from 0 to 1"),
    (inputs.Matrix, "matrix"),
    (inputs.Label, "label"),
    (inputs.Formula, "formula"),
]
_PLAIN_KINDS = {
    float: "number",
    int: "whole number",
    str: "text",
    bool: "`true` or `false`",
    get_origin(inputs.Array): "matrix",
}


@dataclass(frozen=True)
class InputFacts:
    name: str
    kind: str
    default: str
    doc: str


@dataclass(frozen=True)
class SolverFacts:
    name: str
    summary: str
    conventions: list[str]
    result: str
    inputs: list[InputFacts]
    steps: dict[str, str]
    mistakes: dict[str, str]


def facts_of(solver: type[Solver]) -> SolverFacts:
    summary, *conventions = [
        _in_one_line(each) for each in inspect.cleandoc(solver.__doc__ or "").split("\n\n")
    ]
    docs = {
        name: doc for base in reversed(solver.__mro__[:-2]) for name, doc in _attribute_docs(base).items()
    }
    for name, rule in solver.dependences():
        docs[name] = f"{docs.get(name, '')} It {rule}."
    return SolverFacts(
        name=solver.name,
        summary=summary,
        conventions=conventions,
        result=solver.result,
        inputs=[
            InputFacts(name, kind_in_words(each.annotation), _default(each.default), docs.get(name, ""))
            for name, each in solver.inputs().items()
        ],
        steps={name: _step_doc(solver, name) for name in solver.steps()},
        mistakes={name: each.why for name, each in solver.mistakes().items()},
    )


def simplest_questions(bank: Bank) -> dict[str, str]:
    """Returns for each solver the id of its best example: a short question with one item."""
    entries = sorted(
        bank.entries(),
        key=lambda entry: (
            not (entry.type in KEYS and KEYS[entry.type].asks_for_a_value),
            len(bank.path(entry.id).read_bytes().splitlines()),
        ),
    )
    return {entry.solver: entry.id for entry in reversed(entries) if entry.solver}


def _in_one_line(text: str) -> str:
    return " ".join(text.split())


def _attribute_docs(cls: type) -> dict[str, str]:
    """Returns the string under each attribute, read from the source, as Python keeps none."""
    with suppress(OSError, TypeError, SyntaxError):
        definition = ast.parse(textwrap.dedent(inspect.getsource(cls))).body[0]
        return {
            ast.unparse(field.target): _in_one_line(below.value.value)
            for field, below in pairwise(getattr(definition, "body", []))
            if isinstance(field, ast.AnnAssign)
            and isinstance(below, ast.Expr)
            and isinstance(below.value, ast.Constant)
            and isinstance(below.value.value, str)
        }
    return {}


def _step_doc(solver: type[Solver], name: str) -> str:
    docs = (vars(base)[name].__doc__ for base in solver.__mro__ if name in vars(base))
    return _in_one_line(next(filter(None, docs), ""))


def _default(value: Any) -> str:
    if value is REQUIRED or value is None:
        return "required" if value is REQUIRED else "optional"
    return f"`{value if isinstance(value, str) else json.dumps(plain(value), default=str)}` by default"


def kind_in_words(annotation: Any) -> str:
    """Returns what an input of this type takes, such as "list of numbers above 0"."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        if ONE_OR_MORE in arguments:
            return _one_or_more(arguments)
        known = (words for alias, words in _KINDS if arguments[: len(get_args(alias))] == get_args(alias))
        return next(known, None) or kind_in_words(arguments[0])
    if origin in (Union, UnionType):
        return ", or ".join(dict.fromkeys(kind_in_words(each) for each in arguments if each is not NoneType))
    if origin is Literal:
        *others, last = (f"`{each}`" for each in arguments)
        return f"{', '.join(others)} or {last}" if others else last
    if origin in (list, tuple):
        is_pair = origin is tuple and len(arguments) == 2 and ... not in arguments
        return f"{'pair' if is_pair else 'list'} of {_plural(kind_in_words(arguments[0]))}"
    if origin is dict:
        return f"mapping to {_plural(kind_in_words(arguments[1]))}"
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return f"mapping with {', '.join(f'`{name}`' for name in annotation.model_fields)}"
    return _PLAIN_KINDS.get(origin or annotation, "value")


def _one_or_more(arguments: tuple[Any, ...]) -> str:
    rest = tuple(each for each in arguments if each is not ONE_OR_MORE)
    return f"{kind_in_words(Annotated[rest] if len(rest) > 1 else rest[0])}, or just one"


def _plural(kind: str) -> str:
    for one in ("whole number", "number", "list", "label", "formula", "mapping", "pair", "text", "value"):
        if kind.startswith(one):
            return f"{one}s{kind.removeprefix(one)}"
    return kind.replace("matrix", "matrices", 1)
