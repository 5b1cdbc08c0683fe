"""The borders between the regions of a plane, traced on a grid (marching squares)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from examgen.randomizer.figures.arguments import Array
from examgen.record.figures import Axis

Regions = Callable[[Array], Any]
"""Gives the number of the region of each row of points, or -1 where there is none."""
Place = tuple[float, float]
_HALVINGS = 6
_FINER = 8
"""How many cells of the finer grid lie along one of the first."""
_MOST_CELLS_REFINED = 800
_SPECK_LENGTH, _SPECK_WIDTH = 0.05, 0.003
"""As shares of the plot's size."""


def grid_over(x: Axis, y: Axis, cells: int) -> Array:
    """Returns points by column, row and coordinate. They miss round numbers, where ties are common."""
    shares = np.linspace(0.00013, 0.99971, cells + 1)
    across, up = x.low + shares * (x.high - x.low), y.low + shares[::-1] * (y.high - y.low)
    return np.stack(np.meshgrid(across, up, indexing="ij"), axis=-1)


def borders(regions: Regions, grid: Array, found: Any) -> tuple[tuple[float, ...], tuple[float | None, ...]]:
    """Returns the x and y of the borders, with a gap between two lines. `found` has the grid's regions."""
    if _has_sliver(found):
        grid, found = _refined(regions, grid, found)
    in_cell: dict[tuple[int, int], list[Place]] = defaultdict(list)
    for right, down in ((1, 0), (0, 1)):
        near, far = found[: len(found) - right, : len(found) - down], found[right:, down:]
        i, j = np.nonzero((near != far) & (near >= 0) & (far >= 0))
        crossings = _crossings(regions, grid[i, j], grid[i + right, j + down], found[i, j])
        for column, row, (a, b) in zip(i.tolist(), j.tolist(), crossings.tolist(), strict=True):
            in_cell[column, row].append((a, b))
            in_cell[column - down, row - right].append((a, b))
    segments = []
    for places in in_cell.values():
        if len(places) == 2:
            segments.append((places[0], places[1]))
        elif len(places) > 2:
            a, b = np.mean(places, axis=0).tolist()
            segments += [(place, (a, b)) for place in places]
    size = abs(grid[-1, -1] - grid[0, 0])
    xs: list[float] = []
    ys: list[float | None] = []
    for line in map(np.array, _joined(segments)):
        if _is_speck(line / size):
            continue
        kept = line[_corners(line / size)]
        xs += [*kept[:, 0].tolist(), kept[-1, 0].item()]
        ys += [*kept[:, 1].tolist(), None]
    return tuple(xs), tuple(ys)


def _has_sliver(found: Any) -> bool:
    """Returns whether a region is only one point wide somewhere. Traced so, it may fall apart into loops."""
    return any(((each[1:-1] != each[:-2]) & (each[1:-1] != each[2:])).any() for each in (found, found.T))


def _refined(regions: Regions, grid: Array, found: Any) -> tuple[Array, Any]:
    """Returns a finer grid and its regions, which are computed only in the cells that a border passes."""
    count = (len(found) - 1) * _FINER + 1
    lines = np.linspace(grid[0, 0], grid[-1, -1], count)
    finer = np.stack(np.meshgrid(*lines.T, indexing="ij"), axis=-1)
    nearest = (np.arange(count) + _FINER // 2) // _FINER
    known = found[np.ix_(nearest, nearest)]
    cells = sliding_window_view(known, (_FINER + 1, _FINER + 1))[::_FINER, ::_FINER]
    is_done, steps = np.zeros(cells.shape[:2], bool), np.arange(_FINER + 1)
    # A sliver can run on into a cell whose corners all lie outside it.
    while (is_due := (cells != cells[:, :, :1, :1]).any(axis=(2, 3)) & ~is_done).any():
        is_done |= is_due
        if is_done.sum() > _MOST_CELLS_REFINED:
            return grid, found
        columns, rows = (each[:, None, None] * _FINER for each in np.nonzero(is_due))
        places = columns + steps[:, None], rows + steps
        points = finer[places]
        known[places] = regions(points.reshape(-1, 2)).reshape(points.shape[:-1])
    return finer, known


def _is_speck(line: Array) -> bool:
    """Returns whether the line is a short loop with no room inside, as the tip of a sharp corner leaves."""
    if (line[0] != line[-1]).any():
        return False
    x, y = (line - line[0]).T
    area, length = abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2, np.hypot(np.ptp(x), np.ptp(y))
    return bool(length < _SPECK_LENGTH and area < _SPECK_WIDTH * length)


def _crossings(regions: Regions, inside: Array, outside: Array, region: Any) -> Array:
    """Returns where the way from each inside point to its outside point leaves the region."""
    for _ in range(_HALVINGS if len(inside) else 0):
        middle = (inside + outside) / 2
        stays = (regions(middle) == region)[:, None]
        inside, outside = np.where(stays, middle, inside), np.where(stays, outside, middle)
    return (inside + outside) / 2


def _joined(segments: list[tuple[Place, Place]]) -> Iterator[list[Place]]:
    """Yields the segments as lines that are as long as possible."""
    neighbours: dict[Place, list[Place]] = defaultdict(list)
    for a, b in segments:
        neighbours[a].append(b)
        neighbours[b].append(a)
    for start in sorted(neighbours, key=lambda place: len(neighbours[place]) % 2 == 0):
        while neighbours[start]:
            line = [start]
            while neighbours[line[-1]]:
                line.append(neighbours[line[-1]].pop())
                neighbours[line[-1]].remove(line[-2])
            yield line


def _corners(line: Array) -> list[int]:
    """Returns the points without which the line would look different (Douglas and Peucker's method)."""
    chord, offsets = line[-1] - line[0], line - line[0]
    length = np.hypot(*chord)
    away = abs(offsets @ [chord[1], -chord[0]]) / length if length else np.hypot(*offsets.T)
    farthest = int(away.argmax())
    if away[farthest] < 0.0008:
        return [0, len(line) - 1]
    return [*_corners(line[: farthest + 1]), *(farthest + at for at in _corners(line[farthest:])[1:])]
