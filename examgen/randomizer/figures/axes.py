"""Axes with round ends and ticks, and series put on them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.arguments import Array, label, numbers
from examgen.record.figures import Axis, Series

_POINT_STYLES = ("points", "centres", "query")


def fit_axis(values: Array, name: str, title: Any, ends: Any, *, ticks: int = 7, margin: float = 0) -> Axis:
    """Returns an axis with about `ticks` steps, between the author's `ends` or around the values."""
    values = values[np.isfinite(values)]
    if ends is None:
        low, high = float(values.min()), float(values.max())
        if high - low <= 1e-9 * abs(high) + 1e-100:
            low, high = low - (abs(low) or 1), high + (abs(high) or 1)
        room = margin * (high - low)
        low, high = low - room, high + room
    else:
        pair = numbers(ends, f"{name}_range")
        if len(pair) != 2 or pair[1] - pair[0] <= 1e-9 * abs(pair[1]) + 1e-100:
            raise cannot_draw(f"`{name}_range` must be [low, high], with low below high")
        low, high = pair.tolist()
    step = _round_step((high - low) / ticks)
    if len(values) and high - low >= 2 and (values == np.rint(values)).all():
        step = max(step, 1)
    if ends is None:
        low, high = math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step
    counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return Axis(
        label=label(title), low=_tidy(low), high=_tidy(high), ticks=tuple(_tidy(n * step) for n in counts)
    )


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least * (1 - 1e-9))


def _tidy(value: float) -> float:
    return float(f"{value:.12g}") + 0.0


def decimals_on(axis: Axis, parts: int) -> int:
    """Returns how many decimals tell apart that many parts of the axis."""
    return math.ceil(-math.log10(abs(axis.high - axis.low) / parts) - 1e-9)


def fit_series(series: Series, x: Axis, y: Axis) -> Series:
    """Returns the series rounded to a printer's resolution. A line may leave the axes; a point may not."""
    xs = np.round(series.x, decimals_on(x, 2000)) + 0.0
    ys = np.round(np.array(series.y, dtype=float), decimals_on(y, 2000)) + 0.0
    if series.style in (*_POINT_STYLES, "stems", "bars") or series.names:
        outside = (xs < x.low) | (xs > x.high) | (ys < y.low) | (ys > y.high)
        if outside.any():
            at = int(outside.argmax())
            raise cannot_draw(
                f"the point ({xs[at]:g}, {ys[at]:g}) lies outside the axes", "Widen `x_range` or `y_range`."
            )
    return replace(series, x=tuple(xs.tolist()), y=tuple(None if v != v else v for v in ys.tolist()))


def coordinates(series: Sequence[Series]) -> tuple[Array, Array]:
    return (
        np.array([x for each in series for x in each.x], dtype=float),
        np.array([y for each in series for y in each.y], dtype=float),
    )


def has_points(series: Sequence[Series]) -> bool:
    return any(each.style in _POINT_STYLES for each in series)


def line_across(coefficients: Array, x: Axis, y: Axis, name: str) -> tuple[list[float], list[float]]:
    """Returns the x and y of the ends of the line a·x + b·y + c = 0 within the axes."""
    if len(coefficients) != 3 or not coefficients[:2].any():
        raise cannot_draw(f"`{name}` must be [w1, w2, b] for w1·x1 + w2·x2 + b = 0, with w1 or w2 not 0")
    a, b, c = coefficients.tolist()
    ends = [(edge, -(c + a * edge) / b) for edge in (x.low, x.high) if b]
    ends += [(-(c + b * edge) / a, edge) for edge in (y.low, y.high) if a]
    inside = sorted((u, v) for u, v in ends if x.low <= _tidy(u) <= x.high and y.low <= _tidy(v) <= y.high)
    if not inside:
        raise cannot_draw(f"`{name}` passes outside the axes", "Widen `x_range` or `y_range`.")
    return [inside[0][0], inside[-1][0]], [inside[0][1], inside[-1][1]]
