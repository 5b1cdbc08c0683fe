"""The ways to start k-means: from centres, from clusters, from the best clustering, or by k-means++."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import given
from examgen.solvers.inputs import Array, Label, Labels, PositiveCount, PositiveVector, require_same_length
from examgen.solvers.mathematics.distance_tables import require_few_points
from examgen.solvers.mathematics.distances import Metric, Norm
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import (
    Rows,
    column_means,
    require_size,
    squared_lengths,
    without_noise,
)
from examgen.solvers.mathematics.ties import are_tied, choose, ranking

MOST_DIFFERENCES = 20_000_000
MOST_TRIED = 2_000_000
"""The number of clusterings times that of the points, in the search for the best clustering."""

Clusters = NDArray[np.intp]


def _require_few_tried(count: int) -> None:
    if count > MOST_TRIED:
        fix = "Use fewer points, or give 'initial_centers'."
        raise Refusal("there are too many clusterings to try them all", fix, input="cluster_count")


def _clusterings(size: int, count: int) -> Clusters:
    """Returns a row for each way to form so many clusters."""
    rows = np.zeros((1, 1), np.intp)
    for placed in range(2, size + 1):
        # The next point joins one of the clusters so far, or starts the next one.
        row, cluster = np.nonzero(np.arange(count) <= rows.max(axis=1, keepdims=True) + 1)
        rows = np.column_stack([rows[row], cluster])
        rows = rows[rows.max(axis=1) + 1 + size - placed >= count]
        _require_few_tried(len(rows) * size)
    return rows


class KmeansStart(Solver):
    X: Rows
    """The points."""
    initial_centers: Rows | None = None
    """One row for each cluster."""
    initial_assignments: Labels | None = None
    """Each point's cluster, in place of `initial_centers`. The results keep these labels."""
    cluster_count: PositiveCount | None = None
    """In place of a start: all ways to form so many clusters are tried, and the best is taken."""
    chosen_centers: Rows | None = None
    """The coordinates of the centres that k-means++ has chosen so far."""
    point_weights: PositiveVector | None = None
    """How much each point counts, in the centres and in the sums."""
    method: Literal["means", "medians", "medoids"] = "means"
    """Where a centre moves: to the mean, to each feature's median, or to the cluster's most central point."""
    norm: Norm | None = None
    """The distance, as in [`similarity`](similarity.md). By default `l1` for medians, and else `l2`."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        starts = ("initial_centers", "initial_assignments", "cluster_count")
        found = given(self, *starts)
        if len(found) > 1 or (not found and self.chosen_centers is None):
            message = "give one of 'initial_centers', 'initial_assignments' and 'cluster_count'"
            raise Refusal(message, "For k-means++, give 'chosen_centers'.", input=(found or starts)[0])
        require_size(
            self.X.shape[1], initial_centers=self.initial_centers, chosen_centers=self.chosen_centers
        )
        require_same_length(
            X=self.X, initial_assignments=self.initial_assignments, point_weights=self.point_weights
        )
        require_one_spelling(initial_assignments=self.initial_assignments)
        if (self.cluster_count or len(self.cluster_labels)) > len(self.X):
            raise Refusal("there are more centres than points", input=found[0])
        if self.X.size * len(self.cluster_labels) > MOST_DIFFERENCES:
            message = f"a round would take more than {MOST_DIFFERENCES:,} differences"
            raise Refusal(message, "Use fewer points or centres.", input="X")
        if self.cluster_count and (self.method != "means" or self.used_norm not in ("l2", "squared")):
            message = "the best clustering is found only for means and the Euclidean distance"
            raise Refusal(message, "Give 'initial_centers'.", input="cluster_count")
        if self.method == "medoids":
            require_few_points(len(self.X), "X")

    @step
    def used_norm(self) -> str | float:
        """The distance that is used."""
        return self.norm or ("l1" if self.method == "medians" else "l2")

    @step
    def _metric(self) -> Metric:
        return Metric.for_points(self.X, self.used_norm, None)

    @step
    def used_covariance(self) -> Array | None:
        """The covariance of the Mahalanobis distance, if that is used."""
        return self._metric.covariance

    @step
    def _weights(self) -> Array:
        return np.ones(len(self.X)) if self.point_weights is None else self.point_weights

    @step
    def cluster_labels(self) -> list[Label]:
        """What `assignments` calls the clusters, in the order of the centres."""
        if self.initial_assignments:
            return sorted_classes(self.initial_assignments)
        count = self.cluster_count if self.initial_centers is None else len(self.initial_centers)
        return list(range(count or 0))

    def centre_of(self, members: Array, weights: Array) -> Array:
        if self.method == "means":
            return column_means(members * weights[:, None]) / weights.mean()
        if self.method == "medians":
            return np.array([_median(values, weights) for values in members.T])
        distinct = members[np.sort(np.unique(members, axis=0, return_index=True)[1])]
        totals = self._metric.between(distinct, members) @ weights
        wording, noise = "the points number {} of a cluster are equally central", self._metric.noise(members)
        return distinct[ranking(totals, 1, wording, self.break_ties, noise * weights.sum())[0]]

    @step
    def _initial_clusters(self) -> Clusters | None:
        if self.initial_assignments:
            return class_indices(self.initial_assignments, self.cluster_labels)
        if self.cluster_count and self.X.shape[1] == 1:
            return self._best_on_a_line(self.cluster_count)
        return self._best_clustering(self.cluster_count) if self.cluster_count else None

    # The inertia is the total sum of squares minus the part between the clusters, so that part is maximised.

    def _best_on_a_line(self, count: int) -> Clusters:
        """Finds the best cuts between neighbouring points, by dynamic programming."""
        require_few_points(len(self.X), "X")
        order = np.argsort(self.X[:, 0], kind="stable")
        weights, centred = self._weights[order], (self.X - column_means(self.X))[order, 0]
        sizes, sums = np.append(0, weights.cumsum()), np.append(0, (weights * centred).cumsum())
        # between[i, j] is the part of a cluster that starts at point i and ends before point j.
        between = np.full((len(sizes), len(sizes)), -np.inf)
        i, j = np.triu_indices(len(sizes), 1)
        between[i, j] = (sums[j] - sums[i]) ** 2 / (sizes[j] - sizes[i])
        # best[k][i] is the most that k + 1 clusters reach on the points from i on.
        best = [between[:, -1]]
        while len(best) < count:
            best.append((between + best[-1]).max(axis=1))
        clusters, start = np.zeros(len(order), np.intp), 0
        for rest in reversed(best[:-1]):
            totals = between[start] + rest
            cuts = np.flatnonzero(are_tied(totals, totals.max())).tolist()
            start = choose(cuts, "cuts after the lowest {} points are equally good", self.break_ties)
            clusters[order[start:]] += 1
        return clusters

    def _best_clustering(self, count: int) -> Clusters:
        tried, centred = _clusterings(len(self.X), count), self.X - column_means(self.X)
        _require_few_tried(tried.size * count * self.X.shape[1] // 50)
        between = np.zeros(len(tried))
        for cluster in range(count):
            shares = (tried == cluster) * self._weights
            between += squared_lengths(without_noise(shares @ centred, 1e-100)) / shares.sum(axis=1)
        best = tried[are_tied(between, between.max())][:20]
        names = [str((clusters + 1).tolist()) for clusters in best]
        return choose([*best], "the clusterings {} are equally good", self.break_ties, names=names)

    @step
    def start_centers(self) -> Array:
        """The centres from which the first round starts."""
        if self.initial_centers is not None:
            return self.initial_centers
        if self._initial_clusters is None:
            fix = "Give 'initial_centers' or 'initial_assignments'."
            raise Refusal("the rounds need a start", fix, input="chosen_centers")
        groups = (self._initial_clusters == cluster for cluster in range(len(self.cluster_labels)))
        return np.array([self.centre_of(self.X[rows], self._weights[rows]) for rows in groups])

    def squared(self, distances: Array) -> Array:
        return distances if self.used_norm == "squared" else distances**2

    @step
    def seeding_distances(self) -> Array | None:
        """The squared distance of each point from the nearest of `chosen_centers`."""
        if self.chosen_centers is None:
            return None
        return self.squared(self._metric.between(self.X, self.chosen_centers).min(axis=1))

    @step
    def seeding_probabilities(self) -> Array | None:
        """The probability that k-means++ chooses each point as the next centre."""
        if self.seeding_distances is None or not self.seeding_distances.any():
            return None
        return self._weights * self.seeding_distances / (self._weights @ self.seeding_distances)

    @step
    def farthest_point(self) -> Array | None:
        """The point that is farthest from `chosen_centers`, which farthest-first seeding chooses next."""
        if self.seeding_distances is None:
            return None
        return self.X[ranking(-self.seeding_distances, 1, "points {} are equally far", self.break_ties)[0]]


def _median(values: Array, weights: Array) -> float:
    """Returns the value with half of the weight on each side, or the midpoint of two such values."""
    order = np.argsort(values)
    shares = (weights[order].cumsum() / weights.sum()).round(12)
    return float(values[order[[(shares >= 0.5).argmax(), (shares > 0.5).argmax()]]].mean())
