"""Classification by the k nearest neighbours."""

from collections.abc import Mapping
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, PositiveCount, require_same_length
from examgen.solvers.mathematics.matrices import Point, Rows, require_size
from examgen.solvers.mathematics.probability import sorted_classes

Norm = Literal["l1", "l2", "linf"]
_SAME = 1e-10
"""Distances this close, relatively, are equal but for rounding noise."""


def lengths(differences: Array, norm: Norm) -> Array:
    """The norm of each vector along the last axis."""
    if norm == "l2":
        return np.asarray(np.sqrt(np.einsum("...i,...i", differences, differences)))
    return np.asarray(np.abs(differences).sum(-1) if norm == "l1" else np.abs(differences).max(-1))


def nearest(distances: Array, k: int) -> NDArray[np.bool_]:
    """Marks the k smallest along the last axis. Among equals, the first ones win."""
    radius = np.partition(distances, k - 1)[..., k - 1, None]
    inside = distances < radius * (1 - _SAME)
    on_edge = ~inside & (distances <= radius * (1 + _SAME))
    return np.asarray(inside | (on_edge & (on_edge.cumsum(-1) <= k - inside.sum(-1, keepdims=True))))


def require_enough_rows(k: int, rows: Array, input: str) -> None:
    if k > len(rows):
        raise Refusal(f"there are only {len(rows)} training rows for {k} neighbours", input=input)


class Knn(Solver, name="knn", result="predicted"):
    """The majority class among the k training points nearest to a query.

    Features are not scaled. A tie in distance goes to the earlier row, and a tie in the vote to the smaller
    label.
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    X: Rows
    """The training points."""
    y: Labels
    """Their classes."""
    query: Point
    """The point to classify."""
    k: PositiveCount = 1
    """The number of neighbours."""
    norm: Norm = "l2"
    """`l1` (Manhattan), `l2` (Euclidean) or `linf` (the largest difference)."""

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        require_size(self.X.shape[1], query=self.query)
        require_enough_rows(self.k, self.X, "k")

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y)

    @step
    def differences(self) -> Array:
        """Each training point minus the query."""
        return self.X - self.query

    @step
    def distances(self) -> Array:
        """From the query to each example."""
        return lengths(self.differences, self.norm)

    def _nearest_rows(self, k: int) -> list[int]:
        rows = np.flatnonzero(nearest(self.distances, min(max(k, 1), len(self.X))))
        return [int(row) for row in rows[np.argsort(self.distances[rows], kind="stable")]]

    @step
    def neighbours(self) -> list[int]:
        """The k nearest rows, counted from 0, nearest first."""
        return self._nearest_rows(self.k)

    @step
    def radius(self) -> float:
        """The distance to the farthest of the neighbours."""
        return float(self.distances[self.neighbours[-1]])

    @step
    def votes(self) -> dict[Label, int]:
        """The neighbours in each class."""
        votes = dict.fromkeys(self.classes, 0)
        for row in self.neighbours:
            votes[self.y[row]] += 1
        return votes

    @step
    def predicted(self) -> Label:
        """The class with the most votes."""
        return max(self.votes, key=self.votes.__getitem__)

    @step
    def distance_tie(self) -> bool:
        """Whether a row that was left out is as near as the farthest neighbour."""
        return bool((self.distances <= self.radius * (1 + _SAME)).sum() > self.k)

    @step
    def vote_tie(self) -> bool:
        """Whether another class has as many votes."""
        return [*self.votes.values()].count(self.votes[self.predicted]) > 1

    @step
    def tie(self) -> bool:
        """Whether either tie rule was needed."""
        return self.distance_tie or self.vote_tie

    @mistake(replaces=distances)
    def manhattan_distance(self) -> Array:
        """The absolute differences were added up; that is the $L_1$ norm, not the one asked for."""
        return lengths(self.differences, "l1")

    @mistake(replaces=distances)
    def euclidean_distance(self) -> Array:
        """The Euclidean distance was used; that is the $L_2$ norm, not the one asked for."""
        return lengths(self.differences, "l2")

    @mistake(replaces=distances)
    def largest_difference(self) -> Array:
        """Only the largest difference was used; that is the $L_\\infty$ norm, not the one asked for."""
        return lengths(self.differences, "linf")

    @mistake(replaces=distances)
    def absolute_values_forgotten(self) -> Array:
        """Differences were added with their signs, so that they cancelled; each counts by its size."""
        return np.asarray(np.abs(self.differences.sum(axis=1)))

    @mistake(replaces=differences)
    def last_feature_ignored(self) -> Array:
        """The last feature was left out of the distances; every feature counts."""
        return (self.X - self.query)[:, : max(len(self.query) - 1, 1)]

    @mistake(replaces=differences)
    def query_not_subtracted(self) -> Array:
        """Distances were measured from the origin instead of the query."""
        return self.X

    @mistake(replaces=neighbours)
    def nearest_point_only(self) -> list[int]:
        """Only the nearest point was used; all $k$ neighbours count."""
        return self._nearest_rows(1)

    @mistake(replaces=neighbours)
    def one_neighbour_too_few(self) -> list[int]:
        """Only $k - 1$ points were used; the query is not one of its own neighbours."""
        return self._nearest_rows(self.k - 1)

    @mistake(replaces=neighbours)
    def one_neighbour_too_many(self) -> list[int]:
        """The $k + 1$ nearest points were used instead of $k$."""
        return self._nearest_rows(self.k + 1)

    @mistake(replaces=neighbours)
    def all_points_used(self) -> list[int]:
        """All training points were used; only the $k$ nearest count."""
        return self._nearest_rows(len(self.X))
