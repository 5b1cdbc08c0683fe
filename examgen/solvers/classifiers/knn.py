"""Classification by the k nearest neighbours."""

from collections.abc import Mapping
from typing import ClassVar, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, PositiveCount, require_same_length
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.matrices import Point, Rows, distance_noise, require_size
from examgen.solvers.mathematics.ties import are_tied, choose, highest, ranking

Norm = Literal["l1", "l2", "linf"]


def lengths(differences: Array, norm: Norm) -> Array:
    """Returns the norm of each vector along the last axis."""
    sizes = np.abs(differences)
    if norm != "l2":
        return sizes.sum(-1) if norm == "l1" else sizes.max(-1)
    if sizes.max() < 1e150 and sizes.min(where=sizes > 0, initial=1) > 1e-150:
        return np.sqrt(np.einsum("...i,...i", sizes, sizes))
    return np.hypot.reduce(
        sizes, axis=-1
    )  # This is slower, but its squares cannot leave the range of floats.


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
    break_ties: bool = False
    """Whether the text states the rules for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        require_one_spelling(y=self.y)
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
        wording, count = "points {} are equally near to the query", min(max(k, 1), len(self.X))
        return ranking(self.distances, count, wording, self.break_ties, distance_noise(self.query))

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
        return choose(highest(self.votes), "the classes {} have equally many votes", self.break_ties)

    @step
    def distance_tie(self) -> bool:
        """Whether a row that was left out is as near as the farthest neighbour."""
        left_out = np.delete(self.distances, self.neighbours)
        return bool(are_tied(left_out, self.radius, distance_noise(self.query)).any())

    @step
    def vote_tie(self) -> bool:
        """Whether another class has as many votes."""
        return len(highest(self.votes)) > 1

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
        return np.abs(self.differences.sum(axis=1))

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
