"""The values of an author's formula at points. sympy is loaded on first use."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array


def coordinates(letter: str, points: Array) -> dict[str, Array]:
    """Returns the points' coordinates under the names x1, x2 and so on. A single one is also called x."""
    named = {f"{letter}{i + 1}": points[..., i] for i in range(points.shape[-1])}
    return named | {letter: points[..., 0]} if len(named) == 1 else named


def values_of(formula: Any, variables: Mapping[str, Array], input: str) -> Array:
    """Returns a formula's value at each point, or NaN where it has none. It refuses unknown symbols."""
    from examgen.text.formulas.values import evaluate

    require_plain_symbols(formula, input)
    symbols = formula.free_symbols
    if unknown := {symbol.name for symbol in symbols} - variables.keys():
        fix = f"Use {', '.join(list(variables)[:8])}, and numbers for all else."
        raise Refusal(f"'{input}' has the unknown symbol {min(unknown)}", fix, input=input)
    values = evaluate(formula, {symbol: variables[symbol.name] for symbol in symbols})
    return np.asarray(values + np.zeros(np.broadcast_shapes(*(each.shape for each in variables.values()))))


def finite_values_of(formula: Any, variables: Mapping[str, Array], input: str) -> Array:
    """Returns a formula's value at each point, and refuses values that do not exist."""
    if not np.isfinite(values := values_of(formula, variables, input)).all():
        raise Refusal(f"{formula} has no value at one of the points", input=input)
    return values


def require_plain_symbols(formula: Any, input: str) -> None:
    """Refuses a formula with parts to which `evaluate` gives only stand-in values."""
    import sympy as sp
    from sympy.core.function import AppliedUndef

    if parts := formula.atoms(sp.Sum, AppliedUndef):
        message = f"the {input} cannot have a sum or an indexed symbol, as in {next(sp.ordered(parts))}"
        raise Refusal(
            message, "Use plain names, such as x or x1, and sums between two whole numbers.", input=input
        )
    if formula.has(sp.KroneckerDelta):
        raise Refusal(f"the {input} cannot have a KroneckerDelta", "Write indicator(x == 0).", input=input)
