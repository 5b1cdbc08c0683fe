"""Checks a derivative against finite differences of the function."""

from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.comparing import probe_values
from examgen.text.formulas.values import Expr, evaluate


@derivation
def require_slope(function: Expr, variable: Expr, derivative: Expr) -> None:
    """Refuses a derivative that differs from the finite differences, or that cannot be compared with them."""
    point = {symbol: probe_values(symbol.name) for symbol in function.free_symbols}
    marks = sorted(float(number) for number in function.atoms() if number.is_Rational)
    # Other scales and shifts reach functions such as log(x - 100), which are undefined near 0.
    scalings = [(scale, 0.0) for scale in (1, 1e-3, 30, 1e3, 1e6)]
    for scale, shift in scalings + [(1, sign * mark) for mark in marks for sign in (1, -1)]:
        values = {symbol: column * scale + shift for symbol, column in point.items()}
        reliable, agrees = _compare(function, variable, evaluate(derivative, values), values)
        if reliable.any():
            if (reliable & ~agrees).any():
                raise Refusal("the derivative that was found fails the numeric check", input="function")
            return
    message = "the derivative cannot be checked: no point was found at which the function is real and smooth"
    raise Refusal(message, "Look for a logarithm or root of a negative number.", input="function")


def require_slope_at(function: Expr, variable: Expr, slope: float, point: dict[Expr, float]) -> None:
    """Refuses a slope that contradicts the finite differences at this point."""
    reliable, agrees = _compare(function, variable, slope, point)
    if reliable and not agrees:
        message = "the derivative fails the numeric check at this point"
        raise Refusal(message, "Choose a point away from any kink or jump.", input="at")


def _compare(function: Expr, variable: Expr, slope: Any, point: dict[Expr, Any]) -> tuple[Any, Any]:
    """Returns where central differences of two widths agree, and where the slope agrees with them."""
    centre = np.asarray(point[variable], float)
    width = 1e-6 * np.where(centre == 0, 1, abs(centre))
    moves = np.multiply.outer([10, -10, 1, -1], width)
    with np.errstate(all="ignore"):
        heights = evaluate(function, point | {variable: centre + moves})
        coarse, fine = (heights[0] - heights[1]) / (20 * width), (heights[2] - heights[3]) / (2 * width)
        rounding = 1e-13 * (1 + abs(heights[2])) / width
        reliable = np.isfinite(fine) & (abs(coarse - fine) <= 1e-5 * abs(fine) + rounding)
        # A slope that overflows on the way, as e^z / (1 + e^z) does, says nothing.
        return reliable & np.isfinite(slope), abs(slope - fine) <= 1e-3 * abs(fine) + 10 * rounding
