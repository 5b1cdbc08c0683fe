"""Checks a derivative against finite differences of the function."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.calculus.points import free_indices
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.comparing import probe_values
from examgen.text.formulas.matrices.nodes import name_of
from examgen.text.formulas.values import Expr, evaluate


@derivation
def require_slope(function: Expr, variable: Expr, derivative: Expr) -> None:
    """Refuses a derivative that differs from the finite differences, or that cannot be compared with them."""
    if function.has(sp.Sum, AppliedUndef, sp.KroneckerDelta) or variable.args:
        return _require_slope_of_entries(function, variable, derivative)
    point = {symbol: probe_values(symbol.name) for symbol in function.free_symbols | {variable}}
    marks = sorted(float(number) for number in function.atoms() if number.is_Rational)
    # Other scales and shifts reach functions such as log(x - 100), which are undefined near 0.
    scalings = [(scale, 0.0) for scale in (1, 1e-3, 30, 1e3, 1e6)]
    for scale, shift in scalings + [(1, sign * mark) for mark in marks for sign in (1, -1)]:
        values = {symbol: column * scale + shift for symbol, column in point.items()}
        reliable, agrees = _compare(function, variable, evaluate(derivative, values), values)
        if reliable.any():
            if (reliable & ~agrees).any():
                raise failed_check()
            return None
    raise unchecked()


def unchecked() -> Refusal:
    message = "the derivative cannot be checked: no point was found at which the function is real and smooth"
    return Refusal(message, "Look for a logarithm or root of a negative number.", input="function")


def failed_check() -> Refusal:
    return Refusal("the derivative that was found fails the numeric check", input="function")


def _require_slope_of_entries(function: Expr, variable: Expr, derivative: Expr) -> None:
    whole = sp.Tuple(function, variable)
    indices = sorted(free_indices(whole), key=str)
    confirmed = False
    for signed, positions in product((False, True), product((1, 2), repeat=len(indices))):
        values = trial_values(whole, 3, signed) | dict(zip(indices, positions, strict=True))
        reliable, agrees = _compare_at(function, variable, derivative, values)
        if reliable and not agrees:
            raise failed_check()
        confirmed |= reliable
    if not confirmed:
        raise unchecked()
    # An entry such as w[0] may stand beside a sum from 1, whose derivative holds within its range alone.
    entries = function.atoms(variable.func) if len(variable.args) == 1 and variable.args[0] in indices else ()
    for entry in sp.ordered(entry for entry in entries if entry.args[0].is_Integer):
        position = int(entry.args[0])
        values = (
            trial_values(whole, max(3, position)) | dict.fromkeys(indices, 1) | {variable.args[0]: position}
        )
        reliable, agrees = _compare_at(function, variable, derivative, values)
        if reliable and not agrees:
            shown = f"{entry.name}[{entry.args[0]}]"
            message = f"no one formula is the derivative by every entry, as a sum leaves out {shown}"
            raise Refusal(message, f"Give {shown} a name of its own, such as b.", input="function")


def _compare_at(function: Expr, variable: Expr, derivative: Expr, point: dict[Expr, Any]) -> tuple[Any, Any]:
    name = name_of(variable)
    place = tuple(int(value_of(index, point)) - 1 for index in variable.args)

    def height(entry: float) -> Any:
        moved = np.array(point[name], float)
        moved[place] = entry
        return value_of(function, point | {name: moved})

    centre = np.asarray(point[name], float)[place]
    return _agreement(np.vectorize(height), centre, value_of(derivative, point))


def require_slope_at(function: Expr, variable: Expr, derivative: Expr, point: dict[Expr, Any]) -> None:
    """Refuses a slope that contradicts the finite differences at this point."""
    reliable, agrees = _compare_at(function, variable, derivative, point)
    if reliable and not agrees:
        message = "the derivative fails the numeric check at this point"
        raise Refusal(message, "Choose a point away from any kink or jump.", input="at")


def _compare(function: Expr, variable: Expr, slope: Any, point: dict[Expr, Any]) -> tuple[Any, Any]:
    return _agreement(lambda moved: evaluate(function, point | {variable: moved}), point[variable], slope)


def _agreement(heights_at: Callable[[Any], Any], centre: Any, slope: Any) -> tuple[Any, Any]:
    """Returns where central differences of two widths agree, and where the slope agrees with them."""
    width = 1e-6 * np.where(centre == 0, 1, abs(centre))
    moves = np.multiply.outer([10, -10, 1, -1], width)
    with np.errstate(all="ignore"):
        heights = heights_at(centre + moves) + 0 * moves
        coarse, fine = (heights[0] - heights[1]) / (20 * width), (heights[2] - heights[3]) / (2 * width)
        rounding = 1e-13 * (1 + abs(heights[2])) / width
        reliable = np.isfinite(fine) & (abs(coarse - fine) <= 1e-5 * abs(fine) + rounding)
        # A slope that overflows on the way, as e^z / (1 + e^z) does, says nothing.
        return reliable & np.isfinite(slope), abs(slope - fine) <= 1e-3 * abs(fine) + 10 * rounding
