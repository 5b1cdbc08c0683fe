"""The usual hypothesis classes: their VC dimension, and the labellings that they can give points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product, takewhile
from typing import Any, Literal

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.feature_maps import polynomial_features
from examgen.solvers.mathematics.maximum_margin import margin_through_origin

ClassName = Literal[
    "thresholds",
    "signed-thresholds",
    "intervals",
    "halfspaces",
    "halfspaces-through-origin",
    "on-hyperplane",
    "polynomials",
    "rectangles",
    "balls",
    "stumps",
    "polygons",
    "convex-sets",
    "sines",
    "conjunctions",
]


@dataclass(frozen=True)
class HypothesisClass:
    vc: float
    growth: Callable[[int], int] | None = None
    """The growth function, if it has a known formula."""
    realises: Callable[[Array, Any], bool] | None = None
    """Whether some hypothesis is positive on exactly the marked points."""
    size: int | None = None


def binomial_sum(n: int, most: int) -> int:
    """Returns the number of subsets of n points that have at most `most` members."""
    return sum(math.comb(n, i) for i in range(min(most, n) + 1))


def hypothesis_class(name: ClassName, d: int, k: int) -> HypothesisClass:
    """Returns a class in d dimensions. Its parameter k is the number of intervals or sides, or the degree."""
    stump_sizes = takewhile(lambda n: math.comb(n, n // 2) <= 2 * d, count(1))
    return {
        "thresholds": HypothesisClass(1, lambda n: n + 1, lambda X, y: _is_ray(X[:, 0], y)),
        "signed-thresholds": HypothesisClass(2, lambda n: 2 * n, _is_stump),
        "intervals": HypothesisClass(
            2 * k, lambda n: binomial_sum(n, 2 * k), lambda X, y: _runs(X[:, 0], y) <= k
        ),
        "halfspaces": HypothesisClass(d + 1, lambda n: 2 * binomial_sum(n - 1, d), _is_separable),
        "halfspaces-through-origin": HypothesisClass(
            d, lambda n: 2 * binomial_sum(n - 1, d - 1), lambda X, y: _has_direction(_signed(X, y))
        ),
        "on-hyperplane": HypothesisClass(d, realises=_fits_hyperplane),
        "polynomials": HypothesisClass(
            terms := math.comb(d + k, k),
            lambda n: 2 * binomial_sum(n - 1, terms - 1),
            lambda X, y: _is_separable(polynomial_features(_standardised(X), k, "degree"), y),
        ),
        "rectangles": HypothesisClass(2 * d, realises=_fits_box),
        "balls": HypothesisClass(d + 1, realises=_fits_ball),
        "stumps": HypothesisClass(max(stump_sizes), realises=_is_stump),
        "polygons": HypothesisClass(2 * k + 1),
        "convex-sets": HypothesisClass(math.inf, realises=_fits_convex_set)
        if d > 1
        else HypothesisClass(2, realises=_fits_box),
        "sines": HypothesisClass(math.inf),
        "conjunctions": HypothesisClass(max(d, 2), realises=_fits_box, size=3**d + 1),
    }[name]


@lru_cache(maxsize=16)
def possible_labellings(
    name: ClassName, k: int, points: tuple[tuple[float, ...], ...]
) -> list[tuple[int, ...]]:
    """Returns the labellings that a class can give these points, with 1 for positive.

    The result is kept, since it takes up to a thousand optimisations and a question is solved several times.
    """
    X = np.array(points)
    realises = hypothesis_class(name, X.shape[1], k).realises
    assert realises
    return [each for each in product((0, 1), repeat=len(X)) if realises(X, np.array(each, bool))]


def _is_ray(x: Array, positive: Any) -> bool:
    return bool(x[~positive].max(initial=-np.inf) < x[positive].min(initial=np.inf))


def _is_stump(X: Array, positive: Any) -> bool:
    return any(_is_ray(x, positive) or _is_ray(x, ~positive) for x in X.T)


def _runs(x: Array, positive: Any) -> float:
    """Returns the number of intervals that it takes to cover the positive points and no others."""
    if np.isin(x[positive], x[~positive]).any():
        return math.inf
    return len(set(np.searchsorted(np.sort(x[~positive]), x[positive])))


def _fits_box(X: Array, positive: Any) -> bool:
    low, high = X[positive].min(axis=0, initial=np.inf), X[positive].max(axis=0, initial=-np.inf)
    return not ((low <= X[~positive]) & (X[~positive] <= high)).all(axis=1).any()


def _standardised(X: Array) -> Array:
    return np.asarray((X - X.mean(axis=0)) / (np.ptp(X, axis=0).max() or 1))


def _signed(X: Array, positive: Any) -> Array:
    return np.where(positive[:, None], X, -X)


def _has_direction(vectors: Array) -> bool:
    """Returns whether some w has a positive inner product with every vector."""
    return margin_through_origin(vectors) is not None


def _is_separable(X: Array, positive: Any) -> bool:
    return _has_direction(_signed(np.column_stack([_standardised(X), np.ones(len(X))]), positive))


def _fits_hyperplane(X: Array, positive: Any) -> bool:
    """The flat that the positive points span must be less than the whole space, and miss the others."""
    lifted = np.column_stack([_standardised(X), np.ones(len(X))])
    if not positive.any():
        return True
    rank = np.linalg.matrix_rank(lifted[positive], 1e-9)
    widened = (np.vstack([lifted[positive], point]) for point in lifted[~positive])
    return bool(rank <= X.shape[1] and all(np.linalg.matrix_rank(each, 1e-9) > rank for each in widened))


def _fits_ball(X: Array, positive: Any) -> bool:
    """A ball is where w · x + b − a ‖x‖² is positive, for some a above 0."""
    X = _standardised(X)
    lifted = np.column_stack([X, np.ones(len(X)), -(X * X).sum(axis=1)])
    return _has_direction(np.vstack([_signed(lifted, positive), np.eye(lifted.shape[1])[-1]]))


def _fits_convex_set(X: Array, positive: Any) -> bool:
    inside = X[positive]
    return not len(inside) or all(_has_direction(inside - point) for point in X[~positive])
