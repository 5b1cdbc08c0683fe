"""Clustering by Lloyd's algorithm."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Array, Label, PositiveCount
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.matrices import column_means, denoised_difference, squared_lengths
from examgen.solvers.mathematics.ties import are_tied, choose
from examgen.solvers.unsupervised.kmeans_start import Clusters, KmeansStart

MOST_ROUNDS = 1000
MOST_TRACED = 100


class Kmeans(KmeansStart, name="kmeans", result="centers"):
    """Rounds of k-means: points join the nearest centre, then centres move to the mean of their points.

    A tie goes to the centre or point that is listed first, and a centre without points stays where it is. The
    inertia is the sum of squared distances from the points to the final centres of their clusters in the last
    round. A medoid is the point with the smallest sum of distances to the others of its cluster.

    Also called: k-means, clustering, Lloyd's algorithm, centroid, k-means++, farthest-first, k-medians,
    k-medoids, PAM, distortion, SSE, within-cluster sum of squares, vector quantisation
    """

    commonest = ("one-round-only", "distances-not-squared", "old-centre-averaged-in", "seeding-not-squared")

    iterations: PositiveCount | None = None
    """The most rounds; by default it runs until no point changes its cluster."""

    dependent_inputs = (only_with("iterations", "initial_centers", "initial_assignments"),)

    example = {"X": [[1, 1], [2, 1], [4, 3], [5, 4]], "initial_centers": [[1, 1], [2, 1]]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        has_start = given.keys() & {"initial_centers", "initial_assignments", "cluster_count"}
        return "centers" if has_start else "seeding_probabilities"

    def distances(self, centers: Array) -> Array:
        """Returns the distance from each point to each centre."""
        return self._metric.between(self.X, centers)

    def moved(self, center: Array, members: Array, weights: Array) -> Array:
        return self.centre_of(members, weights)

    @step
    def _round_limit(self) -> int | None:
        return self.iterations

    @step
    def _noise(self) -> float:
        return self._metric.noise(self.X)

    def _nearest(self, distances: Array) -> tuple[Clusters, bool]:
        """Returns each point's cluster, and whether any point had a choice."""
        nearest = are_tied(distances, distances.min(axis=1, keepdims=True), self._noise)
        clusters, undecided = nearest.argmax(axis=1), np.flatnonzero(nearest.sum(axis=1) > 1)
        for row in undecided:
            numbers = (np.flatnonzero(nearest[row]) + 1).tolist()
            wording = f"point {row + 1} is equally near to the centres {{}}"
            clusters[row] = choose(numbers, wording, self.break_ties) - 1
        return clusters, len(undecided) > 0

    def _all_moved(self, centers: Array, clusters: Clusters) -> Array:
        moved = centers.copy()
        for cluster in sorted(set(clusters.tolist())):
            rows = clusters == cluster
            moved[cluster] = self.moved(centers[cluster], self.X[rows], self._weights[rows])
        return moved

    @step
    def _history(self) -> tuple[list[dict[str, Any]], Clusters]:
        rounds: list[dict[str, Any]] = []
        centers, previous = self.start_centers, self._initial_clusters
        while len(rounds) != self._round_limit:
            if len(rounds) == MOST_ROUNDS:
                raise Refusal(f"k-means has not settled after {MOST_ROUNDS} rounds", input="iterations")
            distances = self.distances(centers)
            clusters, tie = self._nearest(distances)
            settled = previous is not None and bool((clusters == previous).all())
            if not settled:
                centers = self._all_moved(centers, clusters)
            sizes = np.bincount(clusters, minlength=len(centers)).tolist()
            rounds.append({"centers": centers, "sizes": sizes, "tie": tie, "settled": settled})
            if len(self.X) <= MOST_TRACED:
                rounds[-1] |= {"clusters": clusters.tolist(), "distances": distances}
            previous = clusters
            if settled:
                break
        return rounds, np.asarray(previous)

    @step
    def rounds(self) -> list[dict[str, Any]]:
        """Each round's new `centers` and cluster `sizes`, and whether it `settled` or met a `tie`.

        For up to 100 points it also has their `clusters`, and their `distances` from the old centres.
        """
        return self._history[0]

    @step
    def stable(self) -> bool:
        """Whether the first round changes nothing: no point of given clusters, or else no centre."""
        if self._initial_clusters is not None:
            return self.rounds[0]["settled"]
        return bool(are_tied(self.rounds[0]["centers"], self.start_centers, self._noise).all())

    @step
    def assignments(self) -> list[Label]:
        """The cluster of each point in the last round, counted from 0 or as in `initial_assignments`."""
        return [self.cluster_labels[cluster] for cluster in self._history[1]]

    @step
    def _own(self) -> Clusters:
        return class_indices(self.assignments, self.cluster_labels)

    @step
    def centers(self) -> Array:
        """The centres after the last round."""
        centers = np.array(self.rounds[-1]["centers"])
        return self._all_moved(centers, self._own) if self.is_revised("assignments") else centers

    @step
    def residuals(self) -> Array:
        """Each point minus its centre."""
        return denoised_difference(self.X, self.centers[self._own])

    @step
    def own_distances(self) -> Array:
        """The distance of each point from its centre."""
        return self._metric.between(self.X, self.centers)[np.arange(len(self.X)), self._own]

    @step
    def costs(self) -> Array:
        """The squared distance of each point from its centre."""
        return squared_lengths(self.residuals) if self.used_norm == "l2" else self.squared(self.own_distances)

    @step
    def inertia(self) -> float:
        """The sum of the squared distances from the points to their centres."""
        return float(self._weights @ self.costs)

    @step
    def total_distance(self) -> float:
        """The sum of the plain distances, which is the cost of k-medians and k-medoids."""
        return float(self._weights @ self.own_distances)

    @step
    def initial_cost(self) -> float:
        """`inertia` for means, and else `total_distance`, at the start and before any centre moves."""
        distances, given = self.distances(self.start_centers), self._initial_clusters
        own = distances.min(axis=1) if given is None else distances[np.arange(len(self.X)), given]
        return float(self._weights @ (self.squared(own) if self.method == "means" else own))

    @step
    def swap_costs(self) -> Array | None:
        """For medoids, the total distance if a point (column) replaces one of the first centres (row)."""
        if self.method != "medoids" or len(self.X) > MOST_TRACED:
            return None
        to_centres, to_points = self.distances(self.start_centers), self.distances(self.X)
        to_rest = (np.delete(to_centres, j, 1).min(axis=1, initial=np.inf) for j in range(len(to_centres.T)))
        return np.array([self._weights @ np.minimum(to_points, nearest[:, None]) for nearest in to_rest])

    @step
    def tie(self) -> bool:
        """Whether a point was ever equally near to two centres."""
        return any(each["tie"] for each in self.rounds)

    @mistake(replaces=distances)
    def manhattan_distance(self, centers: Array) -> Array:
        """Points were assigned by the sum of absolute differences; that is not the distance asked for."""
        return np.abs(self.X[:, None] - centers).sum(axis=2)

    @mistake(replaces=distances)
    def first_coordinate_only(self, centers: Array) -> Array:
        """Points were assigned by their first coordinate alone; all coordinates count."""
        return np.abs(self.X[:, None, 0] - centers[:, 0])

    @mistake(replaces=moved, only_if=lambda self: self.method == "means")
    def median_for_mean(self, center: Array, members: Array, weights: Array) -> Array:
        """A centre moves to the mean of its points, not to their median."""
        return np.median(members, axis=0)

    @mistake(replaces=moved)
    def old_centre_averaged_in(self, center: Array, members: Array, weights: Array) -> Array:
        """The old centre is not one of the points, so it does not count in their mean."""
        return self.centre_of(np.vstack([center, members]), np.append(1, weights))

    @mistake(replaces=moved)
    def moved_halfway(self, center: Array, members: Array, weights: Array) -> Array:
        """A centre moves all the way to the mean of its points, not halfway."""
        return (center + self.centre_of(members, weights)) / 2

    @mistake(replaces=moved)
    def centres_not_moved(self, center: Array, members: Array, weights: Array) -> Array:
        """The initial centres were kept; each round moves them to the means of their points."""
        return center

    @mistake(replaces=_round_limit)
    def one_round_too_many(self) -> int | None:
        """One round too many was run."""
        return self.iterations and self.iterations + 1

    @mistake(replaces=_round_limit)
    def one_round_only(self) -> int | None:
        """The algorithm was stopped after its first round, though points still change clusters."""
        return 1

    @mistake(replaces=costs)
    def distances_not_squared(self) -> Array:
        """The distances were added up as they are; k-means adds their squares."""
        return np.sqrt(self.right("costs"))

    @mistake(replaces=costs)
    def absolute_differences_added(self) -> Array:
        """The absolute differences were added up; k-means adds their squares."""
        return np.abs(self.residuals).sum(axis=1)

    @mistake(replaces=inertia)
    def one_cluster_only(self) -> float:
        """Only the first cluster was counted; the sum runs over all points."""
        return float((self._weights * self.costs)[self._own == 0].sum())

    @mistake(replaces=inertia)
    def mean_for_sum(self) -> float:
        """This is the mean over the points, not the sum."""
        return self.right("inertia") / float(self._weights.sum())

    @mistake(replaces=moved, only_if=lambda self: self.method != "means" or self.point_weights is not None)
    def mean_for_other_centre(self, center: Array, members: Array, weights: Array) -> Array:
        """The centres moved to the plain means of their points, which is not the rule asked for."""
        return column_means(members)

    @mistake(replaces=KmeansStart.seeding_distances, only_if=lambda self: self.chosen_centers is not None)
    def seeding_not_squared(self) -> Array | None:
        """The probabilities were made proportional to the distances; k-means++ uses their squares."""
        return np.sqrt(self.right("seeding_distances"))

    @mistake(replaces=KmeansStart.seeding_distances)
    def last_centre_only(self) -> Array | None:
        """Distances were measured to the centre chosen last; each point uses its nearest centre."""
        if self.chosen_centers is None:
            return None
        return self.squared(self.distances(self.chosen_centers)[:, -1])
