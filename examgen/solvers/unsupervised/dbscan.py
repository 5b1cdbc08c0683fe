"""Density-based clustering."""

import numpy as np
from numpy.typing import NDArray

from examgen.solvers.base import mistake, step
from examgen.solvers.inputs import Label, Positive, PositiveCount
from examgen.solvers.mathematics.paths import reachable
from examgen.solvers.mathematics.ties import are_tied, choose
from examgen.solvers.members import Members
from examgen.solvers.unsupervised.point_set import PointSet

NOISE = -1
Mask = NDArray[np.bool_]


class Dbscan(PointSet, name="dbscan", result="assignments"):
    """Sorts points into core, border and noise points, and joins the core points into clusters.

    A point's neighbourhood holds the points at a distance of at most `eps`, itself included. Clusters are
    numbered from 0 by their first core point. A border point that two clusters reach goes to the first.

    Also called: density-based clustering, core point, border point, noise point, epsilon neighbourhood,
    MinPts, density-reachable, density-connected
    """

    eps: Positive
    """The radius of a neighbourhood."""
    min_points: PositiveCount
    """The fewest points in the neighbourhood of a core point."""
    count_self: bool = True
    """Whether a point counts towards its own `min_points`."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"X": [1, 2, 3, 5, 9, 14, 15, 16], "eps": 2, "min_points": 3}

    @step
    def _within(self) -> Mask:
        return (self.distance_matrix <= self.eps) | are_tied(self.distance_matrix, self.eps, self._noise)

    @step
    def neighbourhoods(self) -> list[Members[Label]]:
        """For each point, the points within `eps` of it: by name, or as rows counted from 0."""
        return [self.called(np.flatnonzero(row)) for row in self._within]

    @step
    def neighbour_counts(self) -> NDArray[np.int_]:
        """For each point, the number that is compared with `min_points`."""
        return self._within.sum(axis=1) - (not self.count_self)

    @step
    def _is_core(self) -> Mask:
        return self.neighbour_counts >= self.min_points

    @step
    def _is_reached(self) -> Mask:
        return self._is_core | self._within[:, self._is_core].any(axis=1)

    @step
    def kinds(self) -> list[str]:
        """For each point, `core`, `border` or `noise`."""
        return np.where(self._is_core, "core", np.where(self._is_reached, "border", "noise")).tolist()

    def _of_kind(self, kind: str) -> list[Label]:
        return self.called(row for row, each in enumerate(self.kinds) if each == kind)

    @step
    def core(self) -> Members[Label]:
        """The points with at least `min_points` in their neighbourhood."""
        return self._of_kind("core")

    @step
    def border(self) -> Members[Label]:
        """The other points that lie in the neighbourhood of a core point."""
        return self._of_kind("border")

    @step
    def noise(self) -> Members[Label]:
        """The points that are neither core nor border points."""
        return self._of_kind("noise")

    @step
    def _core_clusters(self) -> NDArray[np.int_]:
        clusters, links = np.full(self.size, NOISE), self._within & self._is_core
        for row in np.flatnonzero(self._is_core):
            if clusters[row] == NOISE:
                clusters[reachable(links, np.arange(self.size) == row)] = clusters.max() + 1
        return clusters

    @step
    def _offers(self) -> dict[int, list[int]]:
        """For each border point, the clusters that reach it."""
        border = np.flatnonzero(self._is_reached & ~self._is_core).tolist()
        return {
            row: np.unique(self._core_clusters[self._within[row] & self._is_core]).tolist() for row in border
        }

    @step
    def assignments(self) -> list[int]:
        """Each point's cluster, and −1 for noise."""
        clusters = self._core_clusters.tolist()
        for row, offers in self._offers.items():
            wording = f"point {row + 1} borders on the clusters {{}}"
            clusters[row] = choose(offers, wording, self.break_ties, names=[each + 1 for each in offers])
        return clusters

    @step
    def cluster_count(self) -> int:
        """The number of clusters."""
        return int(self._core_clusters.max()) + 1

    @step
    def members(self) -> Members[Members[Label]]:
        """The points of each cluster."""
        return self.members_of(self.assignments)

    @step
    def tie(self) -> bool:
        """Whether two clusters reach the same border point."""
        return any(len(offers) > 1 for offers in self._offers.values())

    @mistake(replaces=neighbour_counts)
    def own_point_miscounted(self) -> NDArray[np.int_]:
        """Each count is off by one: check whether a point counts in its own neighbourhood."""
        return self._within.sum(axis=1) - self.count_self

    @mistake(replaces=_within)
    def edge_left_out(self) -> Mask:
        r"""Points at a distance of exactly $\varepsilon$ were left out; they belong to the neighbourhood."""
        return self.right("_within") & ~are_tied(self.distance_matrix, self.eps, self._noise)

    @mistake(replaces=_is_reached)
    def border_taken_for_noise(self) -> Mask:
        """Every point that is no core point was called noise; one near a core point joins its cluster."""
        return self._is_core

    @mistake(replaces=_is_core)
    def border_taken_for_core(self) -> Mask:
        """The neighbours of core points were called core too; each needs enough neighbours of its own."""
        return self._within @ self.right("_is_core")
