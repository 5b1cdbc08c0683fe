"""Classification and regression by the k nearest neighbours."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.knn_inputs import KnnInputs
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.distance_tables import nearest_others
from examgen.solvers.mathematics.distances import lengths
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.matrices import denoised_product
from examgen.solvers.mathematics.nearest import nearest_rows
from examgen.solvers.mathematics.ties import are_tied, choose, highest, ranking
from examgen.solvers.members import Ranked

_POWERS = {"uniform": 0, "inverse": 1, "inverse-square": 2}


class Knn(KnnInputs, name="knn", result="predicted"):
    """The majority class, or the mean target, of the k training points nearest to a query.

    Features are not scaled. A tie in distance goes to the earlier row. With weighting by distance, neighbours
    at distance 0 take all the weight.

    Also called: KNN, k-NN, nearest neighbour, nearest neighbor, 1-NN, distance-weighted vote, KNN regression,
    leave-one-out error, LOOCV, instance-based learning
    """

    commonest = ("euclidean-distance", "nearest-point-only", "own-row-counted", "distances-not-weighted")

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    example = {"X": [[1, 2], [3, 3], [6, 1], [4, 6]], "y": ["a", "b", "a", "b"], "query": [3, 2], "k": 3}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if not given.keys() & {"query", "query_row", "query_distances"}:
            return "loo_error"
        return "prediction" if given.get("task") == "regression" else "predicted"

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        if self.task == "regression":
            raise Refusal("regression has no classes", "Ask for 'prediction'.", input="task")
        return sorted_classes(self.y)

    @step
    def differences(self) -> Array:
        """Each training point minus the query."""
        return self._points - self._query

    @step
    def distances(self) -> Array:
        """From the query to each example."""
        if self.query_distances is not None:
            return self.query_distances
        if self.X is None and self.query_row is not None:
            return self._table[self.query_row]
        if self._metric.uses_differences:
            return self._metric.of_differences(self.differences)
        return self._metric.between(self._query[None], self._points)[0]

    @step
    def _k(self) -> int:
        return self.k

    def _candidates(self) -> Array:
        """Returns the distances, with the query's own row out of reach."""
        return np.where(np.arange(len(self.y)) == self.query_row, np.inf, self.distances)

    @step
    def neighbours(self) -> Ranked[list[int]]:
        """The k nearest rows, counted from 0, nearest first."""
        count = min(self._k, len(self.y) - (self.query_row is not None))
        wording = "points {} are equally near to the query"
        return ranking(self._candidates(), count, wording, self.break_ties, self._noise)

    @step
    def radius(self) -> float:
        """The distance to the farthest of the neighbours."""
        return float(self.distances[self.neighbours[-1]])

    def weights_at(self, distances: Array) -> Array:
        if self.weighting != "uniform" and not distances.all():
            return 1.0 * (distances == 0)
        return 1 / distances ** _POWERS[self.weighting]

    @step
    def neighbour_weights(self) -> Array:
        """How much each of the neighbours counts."""
        return self.weights_at(self.distances[self.neighbours])

    def _votes_of(self, rows: list[int], weights: Array) -> dict[Label, float]:
        votes: dict[Label, float] = dict.fromkeys(self.classes, 0)
        for row, weight in zip(rows, weights.tolist(), strict=True):
            votes[self.y[row]] += 1 if self.weighting == "uniform" else weight
        return votes

    def _winner(self, votes: dict[Label, float], rows: list[int]) -> Label:
        tied = highest(votes)
        if self.vote_tie_rule == "nearest":
            return next((self.y[row] for row in rows if self.y[row] in tied), tied[0])
        return choose(tied, "the classes {} have equally many votes", self.break_ties)

    def average(self, rows: list[int], weights: Array) -> float:
        return float(
            denoised_product(weights, np.array([self.y[row] for row in rows], float)) / weights.sum()
        )

    @step
    def votes(self) -> dict[Label, float]:
        """The number of neighbours in each class, or the sum of their weights."""
        return self._votes_of(self.neighbours, self.neighbour_weights)

    @step
    def vote_shares(self) -> dict[Label, float]:
        """Each class's share of the votes, which estimates its probability."""
        total = sum(self.votes.values())
        return {label: votes / total for label, votes in self.votes.items()}

    @step
    def predicted(self) -> Label:
        """The class with the most votes."""
        return self._winner(self.votes, self.neighbours)

    @step
    def prediction(self) -> float | None:
        """For regression, the mean of the neighbours' targets under their weights."""
        return self.average(self.neighbours, self.neighbour_weights) if self.task == "regression" else None

    @step
    def distance_tie(self) -> bool:
        """Whether a row that was left out is as near as the farthest neighbour."""
        left_out = np.delete(self._candidates(), self.neighbours)
        return bool(are_tied(left_out, self.radius, self._noise).any())

    @step
    def vote_tie(self) -> bool:
        """Whether another class has as many votes."""
        return self.task == "classification" and len(highest(self.votes)) > 1

    @step
    def tie(self) -> bool:
        """Whether either tie rule was needed for the query."""
        return self.distance_tie or self.vote_tie

    @step
    def loo_neighbours(self) -> list[list[int]]:
        """For each row, the k nearest of the other rows, or of those in other folds."""
        if not self._validates:
            raise Refusal("this needs leave-one-out", "Add `leave_one_out: true`.", input="leave_one_out")
        same_fold = self._row_folds[:, None] == self._row_folds
        table = np.where(same_fold, np.inf, self._table)
        counts = np.minimum(self._k, (~same_fold).sum(axis=1)).tolist()
        return [nearest_others(table, row, k, self.break_ties, self._noise) for row, k in enumerate(counts)]

    @step
    def loo_predictions(self) -> list[Any]:
        """The class or number that each row gets from the others."""
        near = [
            (rows, self.weights_at(self._table[row, rows])) for row, rows in enumerate(self.loo_neighbours)
        ]
        if self.task == "regression":
            return [self.average(rows, weights) for rows, weights in near]
        return [self._winner(self._votes_of(rows, weights), rows) for rows, weights in near]

    @step
    def loo_error(self) -> float:
        """The share of these that is wrong, or for regression their mean squared error."""
        if self.task == "regression":
            return float(np.mean((np.asarray(self.loo_predictions, float) - np.asarray(self.y, float)) ** 2))
        wrong = sum(found != true for found, true in zip(self.loo_predictions, self.y, strict=True))
        return wrong / len(self.y)

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        nearest, distances = nearest_rows(self._metric, points, self._points, self.k)
        weights = 1 / distances ** _POWERS[self.weighting]
        members = {k: np.array([label == k for label in self.y])[nearest] for k in self.classes}
        # Too little to outweigh a vote, and most for the class whose first neighbour is nearest.
        edge = 1e-9 * (self.vote_tie_rule == "nearest") * weights.min(axis=1)
        return {k: np.sum(weights * own, axis=1) - edge * own.argmax(axis=1) for k, own in members.items()}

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
        return self.right("differences")[:, : -1 if self._points.shape[1] > 1 else 1]

    @mistake(replaces=differences)
    def query_not_subtracted(self) -> Array:
        """Distances were measured from the origin instead of the query."""
        return self._points

    @mistake(replaces=_k)
    def nearest_point_only(self) -> int:
        """Only the nearest point was used; all $k$ neighbours count."""
        return 1

    @mistake(replaces=_k)
    def one_neighbour_too_few(self) -> int:
        """Only $k - 1$ points were used; the query is not one of its own neighbours."""
        return max(self.k - 1, 1)

    @mistake(replaces=_k)
    def one_neighbour_too_many(self) -> int:
        """The $k + 1$ nearest points were used instead of $k$."""
        return self.k + 1

    @mistake(replaces=_k)
    def all_points_used(self) -> int:
        """All training points were used; only the $k$ nearest count."""
        return len(self.y)

    @mistake(replaces=loo_neighbours)
    def own_row_counted(self) -> list[list[int]]:
        """Each point was its own nearest neighbour; leave-one-out predicts it from the others only."""
        return [[row, *others[:-1]] for row, others in enumerate(self.right("loo_neighbours"))]

    @mistake(replaces=weights_at)
    def distances_not_weighted(self, distances: Array) -> Array:
        """All neighbours counted equally; here a nearer one counts for more."""
        return np.ones(len(distances))

    @mistake(replaces=average)
    def weighted_sum_over_k(self, rows: list[int], weights: Array) -> float:
        """The weighted sum was divided by $k$; a weighted mean divides by the sum of the weights."""
        return self.right("average", rows, weights) * float(weights.mean())
