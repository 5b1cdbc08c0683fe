"""The input types that the symbolic solvers share."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import AfterValidator, BeforeValidator, Field

from examgen.errors import suggest
from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Formula
from examgen.text.formulas.values import Expr

WHOLE_LINE = (-sp.oo, sp.oo)


def _symbol(value: Expr) -> Expr:
    if not value.is_Symbol:
        raise ValueError("should be the name of a symbol")
    return value


def listed(value: Any) -> Any:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    return value if isinstance(value, (list, tuple)) else [value]


def _two_ends(value: Any) -> Any:
    if len(ends := listed(value)) != 2:
        raise ValueError("should be [low, high], with null for an end that is unbounded")
    return [unbounded if end is None else end for end, unbounded in zip(ends, WHOLE_LINE, strict=True)]


def _ordered(ends: tuple[Expr, Expr]) -> tuple[Expr, Expr]:
    if all(end.is_number for end in ends) and not ends[0] < ends[1]:
        raise ValueError("should have its lower end first")
    return ends


Name = Annotated[Formula, AfterValidator(_symbol)]
Names = Annotated[tuple[Name, ...], BeforeValidator(listed), Field(min_length=1)]
"""One symbol, or a list of them."""
Interval = Annotated[tuple[Formula, Formula], BeforeValidator(_two_ends), AfterValidator(_ordered)]


def as_difference(equation: Any) -> Any:
    """Returns the text of an equation as that of a formula which is 0 where the equation holds."""
    if not isinstance(equation, str):
        return equation
    sides = re.split("==?", equation)
    if len(sides) > 2 or re.search("[<>≤≥≠]|!=", equation):
        raise ValueError("should be one equation, such as x + y = 1; inequalities are not supported")
    return f"({sides[0]}) - ({sides[1]})" if len(sides) == 2 else equation


def by_name(symbols: Iterable[Expr]) -> tuple[Expr, ...]:
    return tuple(sorted(symbols, key=lambda symbol: symbol.name))


def require_among(wanted: Iterable[Expr], present: set[Expr], where: str, input: str) -> None:
    wanted = list(wanted)
    for symbol in wanted:
        if symbol not in present:
            fix = suggest(symbol.name, [each.name for each in by_name(present)])
            raise Refusal(f"the {input} '{symbol.name}' does not occur in the {where}", fix, input=input)
        if wanted.count(symbol) > 1:
            raise Refusal(f"'{symbol.name}' is listed twice", input=input)


def unused_symbol(names: str, taken: set[Expr]) -> Expr:
    """The first of these names that the user's formulas leave free."""
    free = [symbol for symbol in map(sp.Symbol, names.split()) if symbol not in taken]
    if not free:
        raise Refusal(f"the formulas use all of the names {names}", "Rename one; the solution needs it.")
    return free[0]
