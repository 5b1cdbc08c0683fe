"""Clustering by Lloyd's algorithm."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, PositiveCount
from examgen.solvers.mathematics.matrices import (
    Rows,
    column_means,
    denoised_difference,
    distance_noise,
    require_size,
    squared_lengths,
)
from examgen.solvers.mathematics.ties import are_tied, choose

MOST_ROUNDS = 1000
MOST_TRACED = 100
MOST_DIFFERENCES = 20_000_000


class Kmeans(Solver, name="kmeans", result="centers"):
    """Rounds of k-means: points join the nearest centre, then centres move to the mean of their points.

    Distance is Euclidean. A tie goes to the centre that is listed first, and a centre without points stays
    where it is. The inertia is the sum of squared distances from the points to the final centres of their
    clusters in the last round.
    """

    X: Rows
    """The points."""
    initial_centers: Rows
    """One row for each cluster."""
    iterations: PositiveCount | None = None
    """The most rounds; by default it runs until no point changes its cluster."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        require_size(self.X.shape[1], initial_centers=self.initial_centers)
        if len(self.initial_centers) > len(self.X):
            raise Refusal("there are more centres than points", input="initial_centers")
        if self.X.size * len(self.initial_centers) > MOST_DIFFERENCES:
            message = f"a round would take more than {MOST_DIFFERENCES:,} differences"
            raise Refusal(message, "Use fewer points or centres.", input="X")

    def distances(self, centers: Array) -> Array:
        """Returns the squared distance from each point to each centre."""
        differences = self.X[:, None] - centers
        return squared_lengths(differences)

    def moved(self, center: Array, members: Array) -> Array:
        return column_means(members)

    @step
    def _round_limit(self) -> int | None:
        return self.iterations

    def _nearest(self, centers: Array) -> tuple[NDArray[np.intp], bool]:
        """Returns each point's cluster, and whether any point had a choice."""
        distances = np.sqrt(self.distances(centers))
        nearest = are_tied(distances, distances.min(axis=1, keepdims=True), distance_noise(self.X)[:, None])
        clusters, undecided = nearest.argmax(axis=1), np.flatnonzero(nearest.sum(axis=1) > 1)
        for row in undecided:
            numbers = (np.flatnonzero(nearest[row]) + 1).tolist()
            wording = f"point {row + 1} is equally near to the centres {{}}"
            clusters[row] = choose(numbers, wording, self.break_ties) - 1
        return clusters, len(undecided) > 0

    @step
    def _history(self) -> tuple[list[dict[str, Any]], Array]:
        rounds: list[dict[str, Any]] = []
        centers, previous = self.initial_centers, None
        while len(rounds) != self._round_limit:
            if len(rounds) == MOST_ROUNDS:
                raise Refusal(f"k-means has not settled after {MOST_ROUNDS} rounds", input="iterations")
            clusters, tie = self._nearest(centers)
            groups = [(center, self.X[clusters == j]) for j, center in enumerate(centers)]
            settled = previous is not None and bool((clusters == previous).all())
            if not settled:
                centers = np.array([self.moved(c, members) if len(members) else c for c, members in groups])
            sizes = [len(members) for _, members in groups]
            rounds.append({"centers": centers, "sizes": sizes, "tie": tie, "settled": settled})
            if len(self.X) <= MOST_TRACED:
                rounds[-1]["clusters"] = clusters.tolist()
            previous = clusters
            if settled:
                break
        return rounds, np.asarray(previous)

    @step
    def rounds(self) -> list[dict[str, Any]]:
        """Each round's new `centers` and cluster `sizes`, and whether it `settled` or met a `tie`.

        For up to 100 points it also has their `clusters`.
        """
        return self._history[0]

    @step
    def assignments(self) -> list[int]:
        """The cluster of each point in the last round, counted from 0."""
        return [int(cluster) for cluster in self._history[1]]

    @step
    def centers(self) -> Array:
        """The centres after the last round."""
        return np.array(self.rounds[-1]["centers"])

    @step
    def residuals(self) -> Array:
        """Each point minus its centre."""
        return denoised_difference(self.X, self.centers[self.assignments])

    @step
    def costs(self) -> Array:
        """The squared distance of each point from its centre."""
        return (self.residuals**2).sum(axis=1)

    @step
    def inertia(self) -> float:
        """The sum of the squared distances from the points to their centres."""
        return float(self.costs.sum())

    @step
    def tie(self) -> bool:
        """Whether a point was ever equally near to two centres."""
        return any(each["tie"] for each in self.rounds)

    @mistake(replaces=distances)
    def manhattan_distance(self, centers: Array) -> Array:
        """Points were assigned by the sum of absolute differences; k-means uses Euclidean distance."""
        return np.abs(self.X[:, None] - centers).sum(axis=2)

    @mistake(replaces=distances)
    def first_coordinate_only(self, centers: Array) -> Array:
        """Points were assigned by their first coordinate alone; all coordinates count."""
        return (self.X[:, None, 0] - centers[:, 0]) ** 2

    @mistake(replaces=moved)
    def median_for_mean(self, center: Array, members: Array) -> Array:
        """A centre moves to the mean of its points, not to their median."""
        return np.median(members, axis=0)

    @mistake(replaces=moved)
    def old_centre_averaged_in(self, center: Array, members: Array) -> Array:
        """The old centre is not one of the points, so it does not count in their mean."""
        return column_means(np.vstack([center, members]))

    @mistake(replaces=moved)
    def moved_halfway(self, center: Array, members: Array) -> Array:
        """A centre moves all the way to the mean of its points, not halfway."""
        return (center + column_means(members)) / 2

    @mistake(replaces=moved)
    def centres_not_moved(self, center: Array, members: Array) -> Array:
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
        return float(self.costs[self._history[1] == 0].sum())

    @mistake(replaces=inertia)
    def mean_for_sum(self) -> float:
        """This is the mean over the points, not the sum."""
        return float(self.costs.mean())
