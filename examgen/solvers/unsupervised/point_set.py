"""The inputs of solvers that need only the distances between points."""

from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given, require_one_form
from examgen.solvers.inputs import Array, Label, Labels, require_one_for_each
from examgen.solvers.mathematics.distance_tables import DistanceTable, SimilarityTable, require_few_points
from examgen.solvers.mathematics.distances import Metric, Norm
from examgen.solvers.mathematics.matrices import Rows, Square


class PointSet(Solver):
    X: Rows | None = None
    """The points; or give `distances` or `similarities`."""
    distances: DistanceTable | None = None
    """The distances between the points: the whole table, or a triangle with or without its diagonal."""
    similarities: SimilarityTable | None = None
    """A table like `distances`, with 1 for equal points. A distance is then 1 minus the similarity."""
    norm: Norm = "l2"
    """The distance between rows of `X`, as in [`similarity`](similarity.md). A number is Minkowski's $p$."""
    covariance: Square | None = None
    """The covariance for `norm: mahalanobis`; by default that of `X`, divided by $N - 1$."""
    names: Labels | None = None
    """What the points are called. By default the solution numbers them from 1."""

    dependent_inputs = (only_with("covariance", "X"),)

    def check(self) -> None:
        sources = ("X", "distances", "similarities")
        require_one_form(self, *sources)
        require_few_points(self.size, given(self, *sources)[0])
        require_one_for_each(self.size, "points", names=self.names)
        if self.names and len(set(self.names)) < self.size:
            raise Refusal("two points have the same name", "Rename one.", input="names")

    @property
    def size(self) -> int:
        return next(len(each) for each in (self.X, self.distances, self.similarities) if each is not None)

    def row_of(self, point: Label) -> int:
        """Returns the row of the point that the input `row` gives, by its name or counted from 0."""
        if self.names and point in self.names:
            return self.names.index(point)
        if isinstance(point, str) or not 0 <= point < self.size:
            fix = f"Give one of 'names', or a row from 0 to {self.size - 1}."
            raise Refusal(f"there is no point {point!r}", fix, input="row")
        return point

    def called(self, rows: Any) -> list[Label]:
        """Returns these rows as results give them: by name if the points have names, else from 0."""
        return [self.names[row] if self.names else int(row) for row in rows]

    def members_of(self, assignments: list[int]) -> list[list[Label]]:
        """Returns the points of each cluster, for clusters that are numbered from 0."""
        clusters = np.array(assignments)
        return [self.called(np.flatnonzero(clusters == each)) for each in range(clusters.max() + 1)]

    @step
    def _metric(self) -> Metric:
        return Metric() if self.X is None else Metric.for_points(self.X, self.norm, self.covariance)

    @step
    def used_covariance(self) -> Array | None:
        """The covariance of the Mahalanobis distance, if that is used."""
        return self._metric.covariance

    @step
    def _noise(self) -> float:
        if self.X is None:
            return 0 if self.similarities is None else 1e-14
        return self._metric.noise(self.X)

    @step
    def point_names(self) -> list[Label]:
        """What the solution calls the points."""
        return self.names or [*range(1, self.size + 1)]

    @step
    def distance_matrix(self) -> Array:
        """The distance between each two points."""
        if self.X is not None:
            return self._metric.between(self.X, self.X)
        return np.array(self.distances) if self.similarities is None else 1 - self.similarities
