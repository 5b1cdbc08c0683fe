"""Where the wrong options stand, as distances from the key on the options' scale.

A pattern of cells with random widths is drawn, one for each option. The key has a random place in its own.
Only then is the pattern stretched to catch the most mistakes. So its shape says little about the key.
"""

import math
from random import Random
from typing import NamedTuple

_WIDTH_SIGMA = 0.35
"""How much the logarithms of the cells' widths vary."""
_MARGIN = 0.04
"""The share at each end of a cell in which no option stands."""
_CLEARLY = 0.9
"""A decoy that must stand within some distance of the key keeps within this share of it."""
_BONUS, _BONUS_DECAY = 0.9, 0.6
"""The commonest mistake counts for this much more than a rare one. Each later one has a smaller bonus."""


class Spot(NamedTuple):
    """Where one wrong option stands, as a distance from the key."""

    distance: float
    mistake: str | None = None
    """None for a decoy."""
    worth: float = 0


class Side(NamedTuple):
    """What lies above the key, or below it."""

    mistakes: list[Spot]
    """The commonest first."""
    room: float
    """How far an option may lie."""
    first_within: float = math.inf
    """The distance within which an option must stand, to be nearer a landmark than the key is."""


class _Cell(NamedTuple):
    """The stretch in which one wrong option stands, and where its decoy would."""

    near: float
    far: float
    decoy: float


def worth_of(place: int) -> float:
    """Returns how much it counts to offer the mistake at this place in the list."""
    return 1 + _BONUS * _BONUS_DECAY**place


def spots(sides: list[tuple[Side, int]], least: float, usual: float, random: Random) -> list[list[Spot]]:
    """Returns as many spots on each side as it asks for, the nearest first.

    Cells are about `usual` wide if no other width catches more, and at least `least`.
    """
    pattern = list(zip((side for side, _ in sides), _pattern([n for _, n in sides], random), strict=True))

    def worth(width: float) -> float:
        return sum(spot.worth for side, cells in pattern for spot in _caught(side, cells, width).values())

    best = max(_widths(pattern, least, usual), key=worth)
    return [_filled(side, cells, best) for side, cells in pattern]


def _pattern(counts: list[int], random: Random) -> list[list[_Cell]]:
    """Returns the cells on each of the two sides, for a usual width of 1."""
    own, place = random.lognormvariate(0, _WIDTH_SIGMA), random.uniform(_MARGIN, 1 - _MARGIN)
    pattern = []
    for count, edge in zip(counts, (own * place, own * (1 - place)), strict=True):
        cells = []
        for _ in range(count):
            width = random.lognormvariate(0, _WIDTH_SIGMA)
            near, far = edge + _MARGIN * width, edge + (1 - _MARGIN) * width
            cells.append(_Cell(near, far, random.uniform(near, far)))
            edge += width
        pattern.append(cells)
    return pattern


def _widths(pattern: list[tuple[Side, list[_Cell]]], least: float, usual: float) -> list[float]:
    """Returns the usual width, and each that puts a mistake just where a decoy would be."""
    used = [(side, cells) for side, cells in pattern if cells]
    widest = min(
        (
            min(side.room / cells[-1].decoy, _CLEARLY * side.first_within / cells[0].decoy)
            for side, cells in used
        ),
        default=usual,
    )
    fitting = (spot.distance / cell.decoy for side, cells in used for spot in side.mistakes for cell in cells)
    return [max(least, min(usual, widest)), *(width for width in fitting if least <= width <= widest)]


def _caught(side: Side, cells: list[_Cell], width: float) -> dict[int, Spot]:
    """Returns the commonest mistake in each cell that has one, by the cell's index."""
    found = {}
    for index, cell in enumerate(cells):
        near, far = cell.near * width, cell.far * width
        for spot in side.mistakes:
            if near <= spot.distance <= far and (index or spot.distance <= side.first_within):
                found[index] = spot
                break
    return found


def _filled(side: Side, cells: list[_Cell], width: float) -> list[Spot]:
    """Returns the commonest mistake in each cell, or else its decoy."""
    caught = _caught(side, cells, width)
    return [
        caught.get(index)
        or Spot(min(cell.decoy * width, math.inf if index else _CLEARLY * side.first_within))
        for index, cell in enumerate(cells)
    ]
