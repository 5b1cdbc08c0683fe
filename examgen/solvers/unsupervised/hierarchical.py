"""Agglomerative hierarchical clustering."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    PositiveCount,
    Real,
    other_names,
    require_one_for_each,
)
from examgen.solvers.mathematics.distance_tables import require_few_points
from examgen.solvers.mathematics.distances import correlations
from examgen.solvers.mathematics.matrices import without_noise
from examgen.solvers.mathematics.ties import are_tied, choose
from examgen.solvers.members import Members
from examgen.solvers.unsupervised.point_set import PointSet

MOST_MERGED = 500
MOST_TRACED = 12
_MOST_TIED = 20
_OTHER_NAMES = {"min": "single", "max": "complete", "upgma": "average", "wpgma": "weighted"}
_BY_CENTRES = ("centroid", "median", "ward")

Linkage = Annotated[
    Literal["single", "complete", "average", "weighted", "centroid", "median", "ward"],
    other_names(_OTHER_NAMES),
]


@dataclass(frozen=True)
class Merge:
    first: list[int]
    second: list[int]
    distance: float
    tie: bool
    table: Array | None
    """The distances between the clusters before the merge, if they are few."""


class HierarchicalClustering(PointSet, name="hierarchical-clustering", result="heights"):
    """Merges the two nearest clusters again and again, until one is left.

    The distance of two clusters is the smallest (`single`), largest (`complete`) or mean (`average`) distance
    over all pairs of their points, or the distance of their means (`centroid`). `weighted` and `median` are
    `average` and `centroid` with the two parts of a merged cluster counting equally, whatever their sizes.
    For `ward` it is the root of twice the rise in the sum of squares, as in scipy. A tie goes to the pair
    with the earliest points. With `similarities`, heights are similarities too.

    Also called: dendrogram, agglomerative clustering, HAC, AGNES, single link, complete link, group average,
    MIN, MAX, UPGMA, WPGMA, centroid linkage, Ward's method, cophenetic distance, proximity matrix
    """

    linkage: Linkage = "single"
    """How the distance between two clusters is measured."""
    clusters: PositiveCount | None = None
    """Cuts the tree into this many clusters."""
    cut_height: Real | None = None
    """Cuts the tree here, in place of `clusters`. A merge at exactly this height is made."""
    initial_assignments: Labels | None = None
    """Each point's cluster, if some merges have been made already."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"X": [0, 4, 9, 10, 12, 19], "linkage": "complete", "clusters": 2}

    def check(self) -> None:
        super().check()
        require_few_points(self.size, "X", MOST_MERGED)
        require_one_for_each(self.size, "points", initial_assignments=self.initial_assignments)
        if len(self._start) < 2:
            raise Refusal("there is nothing to merge", "Give at least two points or clusters.")
        require_at_most_one(self, "clusters", "cut_height")
        if (self.clusters or 0) > len(self._start):
            raise Refusal(f"there can be at most {len(self._start)} clusters", input="clusters")
        if self.linkage in _BY_CENTRES and self.similarities is not None:
            fix = "Give 'X' or Euclidean 'distances'."
            raise Refusal(f"{self.linkage} linkage cannot work from similarities", fix, input="linkage")
        if self.linkage == "ward" and self.norm != "l2":
            raise Refusal("Ward's linkage needs the Euclidean distance", "Leave out 'norm'.", input="norm")
        if self.linkage in ("weighted", "median") and self.initial_assignments:
            message = f"{self.linkage} linkage depends on the order of the earlier merges"
            raise Refusal(message, "Start from single points.", input="initial_assignments")

    @step
    def _start(self) -> list[list[int]]:
        groups: dict[Label, list[int]] = {}
        for row, label in enumerate(self.initial_assignments or range(self.size)):
            groups.setdefault(label, []).append(row)
        return [*groups.values()]

    @step
    def _linkage(self) -> str:
        return self.linkage

    # A cluster is a row of shares: how much each point counts in it, and 0 for the points outside.

    def linkage_distances(self, cluster: Array, others: Array) -> Array:
        """Returns the distance from one cluster to each of the others."""
        from_members = self.distance_matrix[cluster > 0]
        if self._linkage == "single":
            return np.where(others > 0, from_members.min(axis=0), np.inf).min(axis=1)
        if self._linkage == "complete":
            return np.where(others > 0, from_members.max(axis=0), 0).max(axis=1)
        if self._linkage not in _BY_CENTRES:
            return others @ (cluster[cluster > 0] @ from_members)
        apart = self._centre_distances(cluster, others)
        size, sizes = len(from_members), (others > 0).sum(axis=1)
        return apart * np.sqrt(2 * size * sizes / (size + sizes)) if self._linkage == "ward" else apart

    def _centre_distances(self, cluster: Array, others: Array) -> Array:
        if self.X is not None:
            return self._metric.between((cluster @ self.X)[None], others @ self.X)[0]
        # Euclidean distances between points determine those between their means.
        gaps, squares = others - cluster, self.distance_matrix**2
        squared = without_noise(-((gaps @ squares) * gaps).sum(axis=1) / 2, squares.max())
        if (squared < 0).any():
            fix = "Give 'X', or choose single, complete or average linkage."
            raise Refusal("no points have these Euclidean distances", fix, input="distances")
        return np.sqrt(squared)

    def _shares(self, groups: list[list[int]]) -> Array:
        shares = np.zeros((len(groups), self.size))
        for cluster, rows in zip(shares, groups, strict=True):
            cluster[rows] = 1 / len(rows)
        return shares

    @step
    def cluster_distances(self) -> Array:
        """The linkage distance between each two of the clusters at the start."""
        if len(self._start) == self.size:
            return self.distance_matrix
        shares = self._shares(self._start)
        table = np.array([self.linkage_distances(cluster, shares) for cluster in shares])
        return table * (1 - np.eye(len(table)))

    def _nearest_pair(self, table: Array) -> tuple[int, int, bool]:
        """Returns the two nearest clusters, and whether another pair is as near."""
        apart = table + np.diag(np.full(len(table), np.inf))
        least = apart.min()
        near = np.argwhere(apart <= least * (1 + 1e-9) + self._noise)
        near = near[(near[:, 0] < near[:, 1]) & are_tied(apart[tuple(near.T)], least, self._noise)]
        pairs = near[:_MOST_TIED].tolist()
        names = [f"{i + 1}–{j + 1}" for i, j in pairs]
        wording = f"of {len(table)} clusters, the pairs {{}} are equally near"
        first, second = choose(pairs, wording, self.break_ties, names=names)
        return first, second, len(pairs) > 1

    @step
    def _history(self) -> list[Merge]:
        groups, table = [*self._start], self.cluster_distances.copy()
        shares, history = self._shares(groups), []
        while len(groups) > 1:
            i, j, tie = self._nearest_pair(table)
            shown = table.copy() if len(table) <= MOST_TRACED else None
            history.append(Merge(groups[i], groups[j], float(table[i, j]), tie, shown))
            sizes = [1, 1] if self._linkage in ("weighted", "median") else [len(groups[i]), len(groups[j])]
            shares[i] = np.average(shares[[i, j]], axis=0, weights=sizes)
            groups[i] = sorted(groups[i] + groups.pop(j))
            shares, table = np.delete(shares, j, 0), np.delete(np.delete(table, j, 0), j, 1)
            table[i] = table[:, i] = self.linkage_distances(shares[i], shares)
            table[i, i] = 0
        return history

    def _as_given(self, distances: Any) -> Any:
        return distances if self.similarities is None else without_noise(1 - distances, 1)

    def _groups_after(self, merges: int) -> list[list[int]]:
        groups = {rows[0]: rows for rows in self._start}
        for merge in self._history[:merges]:
            groups[merge.first[0]] = sorted(merge.first + groups.pop(merge.second[0]))
        return [*groups.values()]

    def _written(self, rows: list[int]) -> str:
        names = [str(self.point_names[row]) for row in rows]
        return names[0] if len(names) == 1 else "{" + ", ".join(names[:12] + ["…"] * (len(names) > 12)) + "}"

    @step
    def merges(self) -> list[Members[Members[Label]]]:
        """The two clusters that each merge joins, as lists of names, or of rows counted from 0."""
        return [[self.called(merge.first), self.called(merge.second)] for merge in self._history]

    @step
    def heights(self) -> Array:
        """The distance between the two clusters of each merge."""
        return self._as_given(np.array([merge.distance for merge in self._history]))

    @step
    def rounds(self) -> list[dict[str, Any]]:
        """Each merge's `first` and `second` cluster as text, and whether it met a `tie`.

        With up to 12 clusters left it also has these `clusters`, and the `table` of their distances.
        """
        rounds: list[dict[str, Any]] = []
        for done, merge in enumerate(self._history):
            first, second = self._written(merge.first), self._written(merge.second)
            rounds.append({"first": first, "second": second, "tie": merge.tie})
            if merge.table is not None:
                clusters = [self._written(rows) for rows in self._groups_after(done)]
                rounds[-1] |= {"clusters": clusters, "table": self._as_given(merge.table)}
        return rounds

    @step
    def sse_increases(self) -> Array | None:
        """With Ward's linkage, how much each merge adds to the sum of squares within the clusters."""
        return self.heights**2 / 2 if self.linkage == "ward" else None

    @step
    def cluster_count(self) -> int | None:
        """The number of clusters at the cut."""
        if self.cut_height is None:
            return self.clusters
        is_beyond = np.greater if self.similarities is None else np.less
        beyond = is_beyond(self.heights, self.cut_height)
        beyond &= ~are_tied(self.heights, self.cut_height, self._noise)
        return len(self._start) - int(beyond.argmax()) if beyond.any() else 1

    @step
    def assignments(self) -> list[int] | None:
        """Each point's cluster at the cut. Clusters are numbered from 0 by their first point."""
        if self.cluster_count is None:
            return None
        groups = self._groups_after(len(self._start) - self.cluster_count)
        return self._shares(groups).argmax(axis=0).tolist()

    @step
    def members(self) -> Members[Members[Label]] | None:
        """The points of each cluster at the cut."""
        return None if self.assignments is None else self.members_of(self.assignments)

    @step
    def cophenetic(self) -> Array | None:
        """For each two points, the height at which they first share a cluster."""
        if len(self._start) < self.size:
            return None
        table = self._as_given(np.zeros((self.size, self.size)))
        for merge, height in zip(self._history, self.heights, strict=True):
            table[np.ix_(merge.first, merge.second)] = table[np.ix_(merge.second, merge.first)] = height
        return table

    @step
    def cophenetic_correlation(self) -> float | None:
        """The correlation of the cophenetic distances with the real ones, over all pairs."""
        if self.cophenetic is None or are_tied(self.heights, self.heights[0], self._noise).all():
            return None
        pairs = np.triu_indices(self.size, 1)
        real = self._as_given(self.distance_matrix[pairs])
        return float(correlations(real[None], self.cophenetic[pairs][None])[0, 0]) if np.ptp(real) else None

    @step
    def tie(self) -> bool:
        """Whether two pairs of clusters were ever equally near."""
        return any(merge.tie for merge in self._history)

    @mistake(replaces=_linkage)
    def nearest_pair_used(self) -> str:
        """Clusters were compared by their nearest points; that is single linkage, not the one asked for."""
        return "single"

    @mistake(replaces=_linkage)
    def farthest_pair_used(self) -> str:
        """Clusters were compared by their farthest points, which is right only for complete linkage."""
        return "complete"

    @mistake(replaces=_linkage)
    def sizes_ignored(self) -> str:
        """The clusters' sizes were left out of the distances; a larger cluster counts for more."""
        without_sizes = {"average": "weighted", "centroid": "median", "ward": "centroid"}
        return without_sizes.get(self.linkage, self.linkage)

    @mistake(replaces=linkage_distances)
    def distances_not_updated(self, cluster: Array, others: Array) -> Array:
        """A merged cluster kept the distances of its first point; they change with each merge."""
        return self.distance_matrix[(cluster > 0).argmax(), (others > 0).argmax(axis=1)]

    @mistake(replaces=_linkage)
    def all_pairs_averaged(self) -> str:
        """The distances of all pairs of points were averaged, which is right only for average linkage."""
        return "average"
