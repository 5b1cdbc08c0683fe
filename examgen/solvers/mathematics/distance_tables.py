"""Tables of distances or similarities as papers print them: whole, or one triangle."""

from functools import partial
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BeforeValidator

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Matrix
from examgen.solvers.mathematics.ties import ranking

MOST_POINTS = 1000
_BLANKS = (None, "", "-", "–", "—")


def _as_square(table: Any, diagonal: float) -> Any:
    """Returns the whole table for a triangle, with or without its diagonal. Other values pass unchanged."""
    if not isinstance(table, list) or not all(isinstance(row, list) for row in table):
        return table
    rows = [kept for row in table if (kept := [entry for entry in row if entry not in _BLANKS])]
    sizes, count = [len(row) for row in rows], len(rows)
    if count > 1 and sizes == [count - 1] * count and all(len(row) == count for row in table):
        return [[diagonal if i == j else entry for j, entry in enumerate(row)] for i, row in enumerate(table)]
    is_lower, is_upper = sizes == [*range(1, count + 1)], sizes == [*range(count, 0, -1)]
    entries = [entry for row in rows for entry in row]
    if not (rows and (is_lower or is_upper) and all(type(entry) in (int, float) for entry in entries)):
        return table
    has_diagonal = count > 1 and all(row[-1 if is_lower else 0] == diagonal for row in rows)
    offset = 0 if has_diagonal else 1
    size = count + offset
    i, j = np.tril_indices(size, -offset) if is_lower else np.triu_indices(size, offset)
    square = np.full((size, size), diagonal)
    square[i, j] = square[j, i] = entries
    return square


def _symmetric(table: Array) -> Array:
    """Returns the table with a triangle of zeros filled from the other one, and refuses contradictions."""
    if len(table) != table.shape[1]:
        raise ValueError(f"is {len(table)} × {table.shape[1]}, but should be square or a triangle")
    below, above = np.tril(table, -1), np.triu(table, 1)
    if not (below.any() and above.any()):
        return table + below.T + above.T
    if len(unequal := np.argwhere(~np.isclose(table, table.T, rtol=1e-9, atol=0))):
        i, j = unequal[0]
        raise ValueError(
            f"is not symmetric: row {i + 1} has {table[i, j]:g} in column {j + 1}, "
            f"but row {j + 1} has {table[j, i]:g} in column {i + 1}"
        )
    return table


def _checked_distances(table: Array) -> Array:
    table = _symmetric(table)
    if table.diagonal().any():
        raise ValueError("should have zeros on its diagonal, since a point is at distance 0 from itself")
    if (table < 0).any():
        raise ValueError("has a negative distance")
    return table


def _checked_similarities(table: Array) -> Array:
    table = _symmetric(table)
    if (table.diagonal() != 1).any() or table.max() > 1:
        raise ValueError("should have ones on its diagonal, and no entry above 1")
    return table


DistanceTable = Annotated[
    Matrix, BeforeValidator(partial(_as_square, diagonal=0.0)), AfterValidator(_checked_distances)
]
SimilarityTable = Annotated[
    Matrix, BeforeValidator(partial(_as_square, diagonal=1.0)), AfterValidator(_checked_similarities)
]


def require_few_points(count: int, input: str, most: int = MOST_POINTS) -> None:
    """Refuses more points than a table of all their distances should hold."""
    if count > most:
        raise Refusal(f"there are {count:,} points; the limit is {most:,}", "Use fewer points.", input=input)


def nearest_others(table: Array, row: int, k: int, by_rule: bool, noise: float) -> list[int]:
    """Returns the k points nearest to one row's point, nearest first. It is not its own neighbour."""
    distances = table[row].copy()
    distances[row : row + 1] = np.inf
    return ranking(distances, k, f"points {{}} are equally near to point {row + 1}", by_rule, noise)
