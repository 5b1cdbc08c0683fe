"""Figures of square cells: heat maps and grid worlds."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from examgen.errors import suggest
from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.descriptions import describe_grid_world, describe_heat_map
from examgen.record.figures import Cell, CellGrid, Move
from examgen.solvers.base import Refusal
from examgen.solvers.reinforcement.grid_world import read_cells
from examgen.text.numbers import plain, rounded, shown_as

_MOST_ROWS, _MOST_COLUMNS = 12, 12


def heat_map(
    values: Any,
    *,
    rows: Any = None,
    columns: Any = None,
    decimals: int = 2,
    x_label: Any = "",
    y_label: Any = "",
    alt: str = "",
) -> CellGrid:
    """Returns a matrix with its numbers written in, and shaded more where they are larger."""
    matrix = check.numbers(values, "values", 2)
    _require_small(*matrix.shape)
    low = min(matrix.min(), 0)
    shades = np.round((matrix - low) / (matrix.max() - low or 1), 2)
    places = 0 if (matrix == np.rint(matrix)).all() else decimals
    figure = CellGrid(
        alt="",
        cells=tuple(
            tuple(Cell(text=_written(value, places), shade=shade) for value, shade in zip(*row, strict=True))
            for row in zip(matrix.tolist(), shades.tolist(), strict=True)
        ),
        rows=_heads(rows, "rows", len(matrix)),
        columns=_heads(columns, "columns", matrix.shape[1]),
        x_label=check.label(x_label),
        y_label=check.label(y_label),
    )
    return replace(figure, alt=check.description(alt, describe_heat_map(figure)))


def _require_small(rows: int, columns: int) -> None:
    check.at_most(rows, _MOST_ROWS, "rows")
    check.at_most(columns, _MOST_COLUMNS, "columns")


def _written(value: float, decimals: int) -> str:
    return check.label(plain(shown_as(value, rounded(value, decimals))))


def _heads(given: Any, name: str, count: int) -> tuple[str, ...]:
    return check.labels(range(1, count + 1) if given is None else given, name, count)


def grid_world(grid: Any, values: Any = None, policy: Any = None, *, alt: str = "") -> CellGrid:
    """Returns a grid as the solver `mdp` takes it, with a value and a move or several in each cell."""
    texts = [
        row.split() if isinstance(row, str) else [str(cell) for cell in check.items(row, "grid")]
        for row in check.items(grid, "grid")
    ]
    try:
        read = read_cells(texts)
    except Refusal as refusal:
        raise cannot_draw(str(refusal), refusal.fix) from None
    height, width = len(texts), len(texts[0])
    _require_small(height, width)
    numbers, moves = _laid_out(values, "values", height, width), _laid_out(policy, "policy", height, width)

    def cell(row: int, column: int) -> Cell:
        if (row, column) not in read:
            return Cell(is_wall=True)
        name, reward = read[row, column]
        value = numbers[row][column]
        own_name = "" if name == f"r{row}c{column}" else check.label(name)
        if reward is not None and value not in (None, reward):
            own_name = "=".join(filter(None, (own_name, check.label(reward))))
        value = reward if value is None else value
        return Cell(
            text="" if value is None else check.label(value),
            name=own_name,
            moves=() if reward is not None else _moves(moves[row][column]),
            is_exit=reward is not None,
        )

    figure = CellGrid(
        alt="",
        cells=tuple(tuple(cell(row, column) for column in range(width)) for row in range(height)),
        rows=tuple(f"r{row}" for row in range(height)),
        columns=tuple(f"c{column}" for column in range(width)),
    )
    return replace(figure, alt=check.description(alt, describe_grid_world(figure)))


def _laid_out(given: Any, name: str, height: int, width: int) -> list[list[Any]]:
    if given is None:
        return [[None] * width] * height
    return [check.items(row, name, width) for row in check.items(given, name, height)]


def _moves(given: Any) -> tuple[Move, ...]:
    moves: Any = [] if given is None else [given] if isinstance(given, str) else check.items(given, "policy")
    for move in moves:
        if move not in get_args(Move):
            raise cannot_draw(f"there is no move '{move}'", suggest(move, get_args(Move)))
    return tuple(moves)
