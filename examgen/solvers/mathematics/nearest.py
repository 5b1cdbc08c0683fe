"""The nearest few points to each of very many, as the figure of a boundary needs them."""

from typing import Any

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.distances import Metric

_BLOCK = 30_000
"""So many distances fit into the processor's cache."""
_BY_FEATURE: dict[str | float, tuple[np.ufunc, np.ufunc]] = {
    "l1": (np.abs, np.add),
    "linf": (np.abs, np.maximum),
    "l2": (np.square, np.add),
    "squared": (np.square, np.add),
    "mahalanobis": (np.square, np.add),
}
"""What is taken of one feature's difference, and how that joins the others, to put distances in order."""


def nearest_rows(metric: Metric, A: Array, B: Array, k: int) -> tuple[Any, Array]:
    """Returns for each row of A the k nearest rows of B, nearest and earliest first, and their distances."""
    if metric.norm not in _BY_FEATURE:
        distances = metric.between(A, B)
        rows = _least(distances.copy(), k)
        return rows, np.take_along_axis(distances, rows, axis=1)
    size_of, join = _BY_FEATURE[metric.norm]
    a, b = metric.whitened(A), metric.whitened(B)
    # A power of 2 changes no digit, and keeps the squares in range.
    exponent = np.frexp(max(abs(a).max(), abs(b).max()))[1]
    a, b = np.ldexp(a, -exponent), np.ldexp(b.T, -exponent, order="C")
    found = []
    for block in np.array_split(a, len(A) * len(B) // _BLOCK + 1):
        sizes, *others = (size_of(own[:, None] - row) for own, row in zip(block.T, b, strict=True))
        for other in others:
            join(sizes, other, out=sizes)
        found.append(_least(sizes, k))
    rows = np.vstack(found)
    return rows, metric.of_differences(A[:, None] - B[rows])


def _least(table: Array, k: int) -> Any:
    """Returns the columns of each row's k least entries, which it overwrites. Sorting would do far more."""
    every_row, columns = np.arange(len(table)), np.empty((len(table), k), int)
    for place in range(k):
        columns[:, place] = least = table.argmin(axis=1)
        table[every_row, least] = np.inf
    return columns
