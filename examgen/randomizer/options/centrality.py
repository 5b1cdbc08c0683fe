"""Choosing vectors or formulas among which the key stands out no more than chance would have it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from examgen.randomizer.options.guessing import likeness, tokens_of
from examgen.text.values import is_formula

_FREE_SHARE = 0.26
"""The share of draws in which a cue may point at the key."""
_COST_OF_A_CUE, _COST_OF_A_PLACE = 10, 1.5

Floats = NDArray[np.float64]
Sets = NDArray[np.intp]


class Candidate(NamedTuple):
    entries: list[Any]
    text: str
    worth: float


def best_set(
    candidates: list[Candidate], count: int, landmarks: list[list[float]], random: Random
) -> list[int]:
    """Returns the indices of `count` options that are worth most and do not point at the key.

    The key is the first of the candidates, and of the result.
    """
    pool = [each.entries for each in candidates]
    sets = _sets(len(pool), count)
    merits = np.array([each.worth for each in candidates], dtype=float)[sets].sum(axis=1)
    cues = list(_cues_in_print(pool, [each.text for each in candidates], sets))
    if not any(isinstance(e, (str, bool)) or e is None or is_formula(e) for each in pool for e in each):
        points = np.array(pool, dtype=float)
        outlying = _totals(np.linalg.norm(points[:, None] - points, axis=2), sets)
        place = random.randrange(count)
        more_central = (outlying < outlying[:, :1] * (1 - 1e-9)).sum(axis=1)
        merits -= _COST_OF_A_PLACE * np.abs(more_central - place)
        merits -= _COST_OF_A_CUE * _gain(outlying) * bool(place)
        cues += [np.linalg.norm(points - np.array(each, dtype=float), axis=1)[sets] for each in landmarks]
    for cue in cues:
        merits -= _COST_OF_A_CUE * _gain(cue) * (random.random() > _FREE_SHARE)
    return [int(index) for index in sets[merits.argmax()]]


def _cues_in_print(pool: list[list[Any]], texts: list[str], sets: Sets) -> Iterator[Floats]:
    """Yields measures of the options in each set. A student might pick the option with the least."""
    tokens = [tokens_of(text) for text in texts]
    unlike = np.zeros((len(pool), len(pool)))
    for one, other in combinations(range(len(pool)), 2):
        unlike[one, other] = unlike[other, one] = 1 - likeness(tokens[one], tokens[other])
    yield _totals(unlike, sets)
    if any(map(is_formula, pool[0])):
        lengths = np.array([len(text) for text in texts], dtype=float)[sets]
        yield from (lengths, -lengths)
    else:
        entries = np.array(pool, dtype=object)
        yield _totals((entries[:, None] != entries).sum(axis=2), sets)


@lru_cache(maxsize=64)
def _sets(size: int, count: int) -> Sets:
    return np.array([(0, *others) for others in combinations(range(1, size), count - 1)])


def _totals(distances: NDArray[Any], sets: Sets) -> Floats:
    """Returns each option's distances to the others of its set, added up."""
    return np.asarray(distances[sets[:, :, None], sets[:, None, :]].sum(axis=2), dtype=float)


def _gain(measures: Floats) -> Floats:
    """Returns, for each set, by how much picking the least measure beats chance."""
    least = measures.min(axis=1, keepdims=True)
    picked = measures <= least + 1e-9 * np.abs(least)
    return np.asarray(np.maximum(0, picked[:, 0] / picked.sum(axis=1) - 1 / measures.shape[1]))
