"""Choosing vectors among which the key is no more central than chance would have it."""

from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

_LEAST_TIE = 4
"""Among this many equally typical options, the key does not stand out."""


def with_key_at(pool: list[list[Any]], worths: list[float], count: int, place: int) -> list[int] | None:
    """Returns the indices of the worthiest `count` vectors in which `place` are more central than the key.

    The key is the first of the pool, and of the result. Only at place 0 may it share the most entries.
    """
    if len(pool) < count or count < 2:
        return None
    sets = _sets(len(pool), count)
    entries = np.array(pool, dtype=object)
    differences = (entries[:, None] != entries).sum(axis=2)
    if any(isinstance(entry, str | bool) or entry is None for entry in pool[0]):
        distances = differences
    else:
        points = entries.astype(float)
        distances = np.linalg.norm(points[:, None] - points, axis=2)
    ahead, level = _standing(distances, sets)
    fits = (ahead <= place) & (place < ahead + level)
    if place:
        ahead, level = _standing(differences, sets)
        fits &= (ahead > 0) | (level >= min(_LEAST_TIE, count))
    if not fits.any():
        return None
    fitting = sets[fits]
    return [int(index) for index in fitting[np.array(worths)[fitting].sum(axis=1).argmax()]]


@lru_cache(maxsize=64)
def _sets(size: int, count: int) -> NDArray[Any]:
    return np.array([(0, *others) for others in combinations(range(1, size), count - 1)])


def _standing(distances: NDArray[Any], sets: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Returns, for each set, how many are more central than the key, and how many as central, with itself."""
    totals = distances[sets[:, :, None], sets[:, None, :]].sum(axis=2)
    is_level = np.isclose(totals, totals[:, :1], rtol=1e-9, atol=0)
    return ((totals < totals[:, :1]) & ~is_level).sum(axis=1), is_level.sum(axis=1)
