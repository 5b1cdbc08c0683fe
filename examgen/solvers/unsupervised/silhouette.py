"""Measures of a clustering that need no true classes."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, require_one_for_each
from examgen.solvers.mathematics.distances import Metric
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import column_means, denoised_difference, squared_lengths
from examgen.solvers.unsupervised.point_set import PointSet


class Silhouette(PointSet, name="silhouette", result="silhouette"):
    r"""How tight and how well separated the clusters of a given clustering are.

    A point's silhouette is $(b - a) / \max(a, b)$, and 0 if it is alone in its cluster. The sums of squares,
    and the indices of Calinski–Harabasz and Davies–Bouldin, need `X` and are Euclidean whatever the `norm`.

    Also called: silhouette coefficient, silhouette width, cohesion, separation, internal cluster validity,
    SSE, WSS, BSS, TSS, within-cluster sum of squares, between-cluster sum of squares, Dunn index,
    Davies-Bouldin index, Calinski-Harabasz index
    """

    assignments: Labels
    """Each point's cluster."""
    row: Label | None = None
    """One point to ask about: its name, or its row counted from 0."""

    example = {"X": [1, 2, 4, 8, 11], "assignments": ["A", "A", "A", "B", "B"]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "point_silhouette" if "row" in given else "silhouette"

    def check(self) -> None:
        super().check()
        require_one_for_each(self.size, "points", assignments=self.assignments)
        require_one_spelling(assignments=self.assignments)
        if self.row is not None:
            self.row_of(self.row)

    @step
    def clusters(self) -> list[Label]:
        """The clusters' labels, in the order of the results."""
        return sorted_classes(self.assignments)

    @step
    def _own(self) -> Any:
        return class_indices(self.assignments, self.clusters)

    @step
    def _is_member(self) -> Any:
        return self._own[:, None] == np.arange(len(self.clusters))

    @step
    def sizes(self) -> Any:
        """The number of points in each cluster."""
        return self._is_member.sum(axis=0)

    @step
    def mean_distances(self) -> Array:
        """Each point's mean distance to the other points of each cluster."""
        if len(self.clusters) < 2:
            raise Refusal("a silhouette needs at least two clusters", input="assignments")
        return self.distance_matrix @ self._is_member / np.maximum(self.sizes - self._is_member, 1)

    @step
    def cohesions(self) -> Array:
        """Each point's $a$: its mean distance to the other points of its own cluster."""
        return self.mean_distances[self._is_member]

    @step
    def separations(self) -> Array:
        """Each point's $b$: the smallest of its mean distances to another cluster."""
        return np.where(self._is_member, np.inf, self.mean_distances).min(axis=1)

    def divisors(self) -> Array:
        return np.maximum(self.cohesions, self.separations)

    @step
    def silhouettes(self) -> Array:
        """Each point's silhouette."""
        gaps, divisors = denoised_difference(self.separations, self.cohesions), self.divisors()
        is_defined = (self.sizes[self._own] > 1) & (divisors > 0)
        return np.divide(gaps, divisors, out=np.zeros(self.size), where=is_defined)

    @step
    def point_row(self) -> int | None:
        """The row of the point that `row` names, counted from 0."""
        return None if self.row is None else self.row_of(self.row)

    @step
    def point_silhouette(self) -> float | None:
        """The silhouette of the point that `row` names."""
        return None if self.point_row is None else float(self.silhouettes[self.point_row])

    @step
    def cluster_silhouettes(self) -> Array:
        """The mean silhouette in each cluster."""
        return self.silhouettes @ self._is_member / self.sizes

    @step
    def silhouette(self) -> float:
        """The mean silhouette over all points."""
        return float(column_means(self.silhouettes))

    @step
    def diameter(self) -> float:
        """The largest distance within a cluster."""
        return float(self.distance_matrix[self._own[:, None] == self._own].max())

    @step
    def gap(self) -> float | None:
        """The smallest distance between points of different clusters."""
        across = self.distance_matrix[self._own[:, None] != self._own]
        return float(across.min()) if across.size else None

    @step
    def dunn(self) -> float | None:
        """The Dunn index: `gap` over `diameter`."""
        return self.gap / self.diameter if self.gap is not None and self.diameter else None

    @property
    def _points(self) -> Array:
        if self.X is None:
            raise Refusal("centres and sums of squares need the points themselves", "Give 'X'.")
        return self.X

    @step
    def centers(self) -> Array:
        """The mean of each cluster."""
        return np.array([column_means(self._points[members]) for members in self._is_member.T])

    @step
    def mean(self) -> Array:
        """The mean of all points."""
        return column_means(self._points)

    @step
    def costs(self) -> Array:
        """The squared distance of each point from the mean of its cluster."""
        return squared_lengths(denoised_difference(self._points, self.centers[self._own]))

    @step
    def cluster_ss(self) -> Array:
        """The sum of `costs` in each cluster."""
        return self.costs @ self._is_member

    @step
    def within_ss(self) -> float:
        """The sum of squares within the clusters."""
        return float(self.cluster_ss.sum())

    @step
    def center_offsets(self) -> Array:
        """The squared distance of each cluster's mean from the mean of all points."""
        return squared_lengths(denoised_difference(self.centers, self.mean))

    @step
    def between_ss(self) -> float:
        """The sum of squares between the clusters."""
        return float(self.sizes @ self.center_offsets)

    @step
    def total_ss(self) -> float:
        """The sum of the squared distances of all points from their mean."""
        return self.within_ss + self.between_ss

    @step
    def calinski_harabasz(self) -> float | None:
        """The sum of squares between the clusters over $K - 1$, divided by that within over $N - K$."""
        count = len(self.clusters)
        if count < 2 or not self.within_ss:
            return None
        return self.between_ss / (count - 1) / (self.within_ss / (self.size - count))

    @step
    def spreads(self) -> Array:
        """The mean distance of each cluster's points from its mean."""
        return np.sqrt(self.costs) @ self._is_member / self.sizes

    @step
    def davies_bouldin(self) -> float | None:
        """The mean over the clusters of the largest ratio of two spreads' sum to their centres' distance."""
        apart = Metric().between(self.centers, self.centers)
        np.fill_diagonal(apart, np.inf)
        if len(apart) < 2 or not apart.all():
            return None
        return float(((self.spreads[:, None] + self.spreads) / apart).max(axis=1).mean())

    @mistake(replaces=cohesions)
    def own_point_counted(self) -> Array:
        """The point's distance of 0 to itself went into the mean $a$; only the other points count."""
        sizes = self.sizes[self._own]
        return self.right("cohesions") * (sizes - 1) / sizes

    @mistake(replaces=separations)
    def nearest_point_for_b(self) -> Array:
        """$b$ was taken to the nearest point of another cluster; it is the mean distance to that cluster."""
        return np.where(self._own[:, None] == self._own, np.inf, self.distance_matrix).min(axis=1)

    @mistake(replaces=separations)
    def all_other_clusters(self) -> Array:
        """$b$ was averaged over all points outside the cluster; only the nearest other cluster counts."""
        return self.distance_matrix.mean(axis=1, where=self._own[:, None] != self._own)

    @mistake(replaces=divisors)
    def divided_by_sum(self) -> Array:
        """$b - a$ was divided by $a + b$; the divisor is the larger of the two."""
        return self.cohesions + self.separations

    @mistake(replaces=between_ss)
    def sizes_left_out(self) -> float:
        """Each cluster's squared distance from the overall mean counted once; it counts for each point."""
        return float(self.center_offsets.sum())

    @mistake(replaces=cluster_ss)
    def distances_not_squared(self) -> Array:
        """The distances from the clusters' means were added as they are; the sum is of their squares."""
        return np.sqrt(self.costs) @ self._is_member
