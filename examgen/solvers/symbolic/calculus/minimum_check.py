"""Checks that a point is the only minimum of a function. It uses the function's values alone."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from examgen.solvers.inputs import Array

Function = Callable[[Array], Any]

_DISTANCES = (1e-3, 0.05, 0.6, 3, 40, 1e4)
_RANDOM_DIRECTIONS = 2
_MOST_ENTRIES_FOR_CURVATURE = 50
_CURVATURE_STEP = 1e-3
_PROJECTION_STEPS = 12


def is_minimum(
    function: Function, constraints: Function | None, point: Array, *, allow_ties: bool = False
) -> bool | None:
    """Returns whether the point meets the constraints and beats its rivals. None if it has no value."""
    with np.errstate(all="ignore"):
        if not np.isfinite(point).all() or not np.isfinite(least := function(point)):
            return None
        scale = abs(point).max() or 1
        if constraints and not _meets(constraints, point, scale):
            return False
        # Scaling each entry by its own size keeps a small variance or probability in its range.
        sizes = np.where(abs(point) > 1e-9 * scale, abs(point), scale)
        directions = _directions(function, constraints, point, sizes) * sizes
        rivals = [point + sign * far * way for far in _DISTANCES for way in directions for sign in (1, -1)]
        if constraints:
            moved = (_projected(constraints, rival, point, scale) for rival in rivals)
            rivals = [rival for rival in moved if rival is not None]
        heights = np.array([function(rival) for rival in rivals], float)
        apart = np.array([abs(rival - point).max() > 0.01 * scale for rival in rivals], bool)
        noise = 1e-11 * (abs(least) + abs(heights))
        level = apart & (abs(heights - least) <= noise) & np.isfinite(heights)
        return not (np.any(heights < least - 100 * noise) or (level.any() and not allow_ties))


def _directions(function: Function, constraints: Function | None, point: Array, sizes: Array) -> Array:
    """Returns the directions in which to look for rivals. Random ones alone would miss a narrow saddle."""
    if point.size == 1:
        return np.ones((1, 1))
    random = np.random.RandomState(0).normal(size=(_RANDOM_DIRECTIONS, point.size))
    if point.size > _MOST_ENTRIES_FOR_CURVATURE:
        return random

    def heights(move: Array) -> Array:
        moved = point + _CURVATURE_STEP * sizes * move
        return np.append(function(moved), constraints(moved) if constraints else [])

    return np.vstack([random, *_least_curved(heights, point.size)])


def _least_curved(heights: Function, size: int) -> list[Array]:
    """Returns the direction along the constraints in which the Lagrangian bends upwards least, if any.

    `heights` gives the function and then each constraint, after a small move from the point.
    """
    slopes = np.array([heights(axis) - heights(-axis) for axis in np.eye(size)])
    if not np.isfinite(slopes).all():
        return []
    normals = slopes[:, 1:]
    weights = np.append(1, -np.linalg.lstsq(normals, slopes[:, 0], rcond=None)[0])
    tangents = np.linalg.svd(normals)[0].T[normals.shape[1] :]
    centre = heights(np.zeros(size))

    def bend(move: Array) -> Any:
        return weights @ (heights(move) + heights(-move) - 2 * centre)

    own = [bend(tangent) for tangent in tangents]
    curvature = np.diag(own)
    for j, k in combinations(range(len(tangents)), 2):
        curvature[j, k] = curvature[k, j] = (bend(tangents[j] + tangents[k]) - own[j] - own[k]) / 2
    if not (own and np.isfinite(curvature).all()):
        return []
    return [np.linalg.eigh(curvature)[1][:, 0] @ tangents]


def _meets(constraints: Function, point: Array, scale: float) -> bool:
    change = abs(constraints(point + 0.01 * scale * np.cos(np.arange(point.size))) - constraints(point))
    return bool(np.all(abs(constraints(point)) <= 1e-8 * np.nan_to_num(change).max() + 1e-13))


def _projected(constraints: Function, rival: Array, point: Array, scale: float) -> Array | None:
    """Returns a point near the rival that meets the constraints, found by Newton's method."""
    for _ in range(_PROJECTION_STEPS):
        errors = constraints(rival)
        if not np.isfinite(errors).all():
            return None
        moves = 1e-6 * scale * np.eye(point.size)
        slopes = np.array([constraints(rival + move) - errors for move in moves]).T / (1e-6 * scale)
        if not np.isfinite(slopes).all():
            return None
        correction = np.linalg.lstsq(slopes, errors, rcond=None)[0]
        rival = rival - correction
        if abs(correction).max() < 1e-9 * scale:
            return rival
    return None
