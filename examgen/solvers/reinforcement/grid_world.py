"""A grid world as the states and outcomes of a Markov decision process."""

from collections.abc import Iterator
from contextlib import suppress
from math import isfinite
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Label

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "stay": (0, 0)}
COMPASS = ("up", "down", "left", "right")

Move = Literal["up", "down", "left", "right", "stay"]
SlipTo = Literal["sides", "others", "any", "back", "stay"]


def _as_cells(row: Any) -> Any:
    if isinstance(row, str):
        return row.split()
    return [cell if cell is None else str(cell) for cell in row] if isinstance(row, list) else row


Grid = Annotated[list[Annotated[list[str], BeforeValidator(_as_cells)]], Field(min_length=1)]


class Cell(NamedTuple):
    name: Label
    exit_reward: float | None


def read_cells(grid: list[list[str]]) -> dict[tuple[int, int], Cell]:
    """Returns the cells that are no walls, by row and column."""
    if len({len(row) for row in grid}) > 1:
        raise Refusal("the rows of 'grid' differ in length", "Put spaces between the cells.", input="grid")
    cells = {
        (row, column): _cell(text, f"r{row}c{column}")
        for row, texts in enumerate(grid)
        for column, text in enumerate(texts)
        if text != "#"
    }
    if len({cell.name for cell in cells.values()}) < len(cells):
        fix = "Write . for an open cell and # for a wall."
        raise Refusal("two cells of 'grid' have the same name", fix, input="grid")
    if all(cell.exit_reward is not None for cell in cells.values()):
        raise Refusal("'grid' has no open cell", "Write . for one. A number is an exit.", input="grid")
    return cells


def _cell(text: str, default_name: str) -> Cell:
    name, equals, number = text.rpartition("=")
    with suppress(ValueError):
        if isfinite(reward := float(number.replace("−", "-"))):
            return Cell(name or default_name, reward)
    if equals or (text != "." and not text[:1].isalpha()):
        fix = "Write . or a name for an open cell, # for a wall, and 10 or G=10 for an exit."
        raise Refusal(f"the cell '{text}' of 'grid' cannot be read", fix, input="grid")
    return Cell(default_name if text == "." else text, None)


def directions(move: str, slip: float, slip_to: SlipTo) -> Iterator[tuple[tuple[int, int], float]]:
    """Yields each way that a move can go, as a change of row and column, with its probability."""
    down, right = MOVES[move]
    slips = {
        "sides": [(right, down), (-right, -down)],
        "others": [MOVES[other] for other in COMPASS if other != move],
        "any": [MOVES[other] for other in COMPASS],
        "back": [(-down, -right)],
        "stay": [(0, 0)],
    }[slip_to]
    yield (down, right), 1 - slip
    for direction in slips:
        yield direction, slip / len(slips)
