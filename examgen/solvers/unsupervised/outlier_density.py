"""Outlier scores from the nearest neighbours."""

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Label, PositiveCount
from examgen.solvers.mathematics.distance_tables import nearest_others
from examgen.solvers.mathematics.matrices import Point, require_size
from examgen.solvers.mathematics.ties import are_tied, choose_highest
from examgen.solvers.members import Ranked
from examgen.solvers.unsupervised.point_set import PointSet

MOST_NEIGHBOURS = 100


class OutlierDensity(PointSet, name="outlier-density", result="relative_density"):
    """How isolated a point is: its distance to the $k$-th neighbour, its relative density and its LOF.

    A point is not its own neighbour, and a tie in distance goes to the earlier row. The density is 1 over the
    mean distance to the neighbours. A `query` is a new point, and is no neighbour of the others. With neither
    `row` nor `query`, the point is the one with the lowest relative density.

    Also called: anomaly detection, outlier score, average relative density, ARD, KNN density, local outlier
    factor, LOF, local reachability density, reachability distance, k-distance
    """

    k: PositiveCount
    """The number of neighbours."""
    row: Label | None = None
    """The point to score: its name, or its row counted from 0."""
    query: Point | None = None
    """A new point to score, in place of `row`."""
    include_ties: bool = False
    """Whether all points as near as the $k$-th are neighbours too, as in the original definition of LOF."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"X": [1, 2, 4, 8, 20], "k": 2, "row": 4}

    def check(self) -> None:
        super().check()
        if self.k > (most := min(self.size - 1, MOST_NEIGHBOURS)):
            raise Refusal(f"a point can have at most {most} neighbours here", input="k")
        if self.row is not None:
            self.row_of(self.row)
        if self.query is not None:
            if self.X is None or self.row is not None:
                raise Refusal("'query' needs 'X', and takes the place of 'row'", input="query")
            require_size(self.X.shape[1], query=self.query)

    @step
    def _table(self) -> Array:
        """The distances to the given points, with a further row for the query."""
        if self.query is None or self.X is None:
            return self.distance_matrix
        return np.vstack([self.distance_matrix, self._metric.between(self.query[None], self.X)])

    def neighbours_of(self, row: int) -> list[int]:
        nearest = nearest_others(self._table, row, self.k, self.break_ties or self.include_ties, self._noise)
        if not self.include_ties:
            return nearest
        equals = np.flatnonzero(are_tied(self._table[row], self._table[row, nearest[-1]], self._noise))
        return nearest + sorted(set(equals.tolist()) - {row, *nearest})

    @step
    def neighbour_rows(self) -> list[list[int]]:
        """The neighbours of each point, and then of the query, as rows counted from 0."""
        return [self.neighbours_of(row) for row in range(len(self._table))]

    def _distances_from(self, row: int) -> Array:
        return self._table[row, self.neighbour_rows[row]]

    def density_from(self, distances: Array) -> float:
        if not distances.any():
            message = "a point coincides with all its neighbours, so its density is infinite"
            raise Refusal(message, "Raise 'k', or remove the duplicates.", input="k")
        return float(1 / distances.mean())

    def _density_of(self, row: int) -> float:
        return self.density_from(self._distances_from(row))

    def relative(self, own: float, of_neighbours: Array) -> float:
        return float(own / of_neighbours.mean())

    @step
    def point_row(self) -> int:
        """The row of the point that is scored, counted from 0. The query comes after the last."""
        if self.query is not None:
            return self.size
        if self.row is not None:
            return self.row_of(self.row)
        wording = "points {} have the same relative density"
        return choose_highest(range(1, self.size + 1), -self.relative_densities, wording, self.break_ties) - 1

    @property
    def _nearest(self) -> list[int]:
        return self.neighbour_rows[self.point_row]

    @step
    def neighbours(self) -> Ranked[list[Label]]:
        """The point's neighbours, nearest first: by name, or as rows counted from 0."""
        return self.called(self._nearest)

    @step
    def neighbour_distances(self) -> Array:
        """The distances from the point to its neighbours."""
        return self._distances_from(self.point_row)

    @step
    def k_distance(self) -> float:
        """The distance to its $k$-th nearest neighbour."""
        return float(self.neighbour_distances.max())

    @step
    def mean_distance(self) -> float:
        """The mean distance to its neighbours."""
        return float(self.neighbour_distances.mean())

    @step
    def density(self) -> float:
        """1 over that mean distance."""
        return self.density_from(self.neighbour_distances)

    @step
    def neighbour_densities(self) -> Array:
        """The density of each of its neighbours."""
        return np.array([self._density_of(row) for row in self._nearest])

    @step
    def relative_density(self) -> float:
        """Its density over the mean density of its neighbours. An outlier has far less than 1."""
        return self.relative(self.density, self.neighbour_densities)

    @step
    def k_distances(self) -> Array:
        """Each given point's distance to its $k$-th nearest neighbour."""
        return np.array([self._distances_from(row).max() for row in range(self.size)])

    @step
    def densities(self) -> Array:
        """The density of each given point."""
        return np.array([self._density_of(row) for row in range(self.size)])

    @step
    def relative_densities(self) -> Array:
        """The relative density of each given point."""
        pairs = zip(self.densities, self.neighbour_rows, strict=False)
        return np.array([self.relative(own, self.densities[rows]) for own, rows in pairs])

    def reachabilities_from(self, row: int) -> Array:
        return np.maximum(self._distances_from(row), self.k_distances[self.neighbour_rows[row]])

    def _lrd_of(self, row: int) -> float:
        return self.density_from(self.reachabilities_from(row))

    @step
    def reachabilities(self) -> Array:
        """For each neighbour, the larger of its distance from the point and its own $k$-distance."""
        return self.reachabilities_from(self.point_row)

    @step
    def lrd(self) -> float:
        """The point's local reachability density: 1 over the mean of `reachabilities`."""
        return self.density_from(self.reachabilities)

    @step
    def neighbour_lrds(self) -> Array:
        """The local reachability density of each of its neighbours."""
        return np.array([self._lrd_of(row) for row in self._nearest])

    @step
    def lof(self) -> float:
        """The local outlier factor: the mean of `neighbour_lrds` over `lrd`. An outlier has more than 1."""
        return 1 / self.relative(self.lrd, self.neighbour_lrds)

    @step
    def lofs(self) -> Array:
        """The local outlier factor of each given point."""
        lrds = np.array([self._lrd_of(row) for row in range(self.size)])
        pairs = zip(lrds, self.neighbour_rows, strict=False)
        return np.array([1 / self.relative(own, lrds[rows]) for own, rows in pairs])

    @step
    def tie(self) -> bool:
        """Whether the point, or one of its neighbours, has another point as near as its last neighbour."""
        for row in (self.point_row, *self._nearest):
            others = set(range(self.size)) - {row, *self.neighbour_rows[row]}
            left_out = self._table[row, list(others)]
            if are_tied(left_out, self._distances_from(row).max(), self._noise).any():
                return True
        return False

    @mistake(replaces=relative)
    def ratio_upside_down(self, own: float, of_neighbours: Array) -> float:
        """The ratio of the point's density and its neighbours' mean density was taken the wrong way up."""
        return float(of_neighbours.mean() / own)

    @mistake(replaces=density_from)
    def distance_not_inverted(self, distances: Array) -> float:
        """The mean distance was used as the density; the density is 1 divided by it."""
        return float(distances.mean())

    @mistake(replaces=neighbours_of)
    def own_point_counted(self, row: int) -> list[int]:
        """Each point was counted as its own nearest neighbour; the $k$ neighbours are other points."""
        others = self.right("neighbours_of", row)
        return [row, *others[: self.k - 1]] if row < self.size else others

    @mistake(replaces=density_from)
    def sum_for_mean(self, distances: Array) -> float:
        """The density was taken as 1 over the sum of the distances; it is 1 over their mean."""
        return self.right("density_from", distances) / len(distances)

    @mistake(replaces=reachabilities_from)
    def plain_distance_for_reachability(self, row: int) -> Array:
        """Plain distances were used; a reachability distance is at least the neighbour's own $k$-distance."""
        return self._distances_from(row)
