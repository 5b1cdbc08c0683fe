"""A density that is given as a formula, turned into points and weights for numerical integration."""

from itertools import pairwise
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.formula_values import coordinates, values_of

_STEP = 1 / 512
_GRID = np.arange(-4, 4 + _STEP, _STEP)
_MOST_ENDS = 20
_ADVICE = "Check that it is finite. Put each corner, jump or narrow peak of the density in 'support'."


def _ends(value: Any) -> list[float]:
    try:
        ends = [float(each) for each in value] if not isinstance(value, str) else []
    except (TypeError, ValueError):
        ends = []
    if not 2 <= len(ends) <= _MOST_ENDS or not all(low < high for low, high in pairwise(ends)):
        raise ValueError(f"should be 2 to {_MOST_ENDS} rising numbers, such as [0, 1] or [0, inf]")
    return ends


Ends = Annotated[list[float], PlainValidator(_ends)]


def values_at(formula: Any, points: Array, name: str) -> Array:
    """Returns the formula at each row. Its variables are x, y and z, or x1, x2 and so on."""
    return values_of(formula, dict(zip("xyz", points.T, strict=False)) | coordinates("x", points), name)


def _piece(low: float, high: float) -> tuple[Array, Array]:
    """Returns the points and widths of the double-exponential rule between two ends."""
    u = np.exp(np.pi * np.sinh(_GRID))
    widths = _STEP * np.pi * np.cosh(_GRID) * u
    if np.isinf(low) or np.isinf(high):
        return (high - u if np.isinf(low) else low + u), widths
    points = np.where(u < 1, low + (high - low) * u / (1 + u), high - (high - low) / (1 + u))
    return points, (high - low) * widths / (1 + u) ** 2


def weighted_points(density: Any, ends: list[float]) -> tuple[Array, Array]:
    """Returns points, as a column, and weights whose sum is the integral of the density between the ends."""
    pieces = [_piece(*pair) for pair in pairwise([-np.inf, 0, np.inf] if np.isinf(ends).all() else ends)]
    points, widths = (np.concatenate(each) for each in zip(*pieces, strict=True))
    heights = values_at(density, points[:, None], "density")
    # Far out, or on an end itself, a formula may overflow although its share of the integral is nothing.
    heights[~np.isfinite(heights) & ((abs(points) > 300) | np.isin(points, ends))] = 0
    if not np.isfinite(heights).all() or heights.min() < -1e-12 * heights.max() or not heights.any():
        raise Refusal("'density' should be positive on 'support', and nowhere negative", input="density")
    return points[:, None], np.maximum(heights, 0) * widths


def require_convergence(terms: Array, what: str) -> None:
    """Refuses an integral whose ends still count, or which changes when every other point is left out."""
    by_piece, allowed = terms.reshape(-1, len(_GRID)), 1e-7 * abs(terms).sum()
    change = by_piece[:, ::2].sum() - by_piece[:, 1::2].sum()
    if not abs(change) + abs(by_piece[:, [0, -1]]).sum() / _STEP <= allowed:
        raise Refusal(f"the integral for {what} does not settle", _ADVICE, input="density")
