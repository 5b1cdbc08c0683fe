"""The ways in which a question gives the training points and the query of k nearest neighbours."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.evaluation.folds import Folds, folds_of_rows
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    Array,
    Count,
    Labels,
    NonNegativeVector,
    PositiveCount,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.distance_tables import DistanceTable, SimilarityTable, require_few_points
from examgen.solvers.mathematics.distances import Metric, Norm
from examgen.solvers.mathematics.labels import require_one_spelling
from examgen.solvers.mathematics.matrices import Point, Rows, Square, require_size


def require_enough_rows(k: int, rows: int, input: str) -> None:
    if k > rows:
        raise Refusal(f"there are only {rows} training rows for {k} neighbours", input=input)


class KnnInputs(Solver):
    X: Rows | None = None
    """The training points."""
    y: Labels | Vector
    """Their classes, or their targets for regression."""
    query: Point | None = None
    """The point to predict for."""
    k: PositiveCount = 1
    """The number of neighbours."""
    norm: Norm = "l2"
    """The distance: `l1`, `l2`, `linf`, or another of [`similarity`](similarity.md). A number is $p$."""
    norm_covariance: Square | None = None
    """The covariance for `norm: mahalanobis`; by default that of `X`, divided by $N - 1$."""
    distance_matrix: DistanceTable | None = None
    """In place of `X`: the distances between the points, as a whole table or a triangle."""
    similarity_matrix: SimilarityTable | None = None
    """In place of `X`: a table of similarities. A distance is then 1 minus the similarity."""
    query_distances: NonNegativeVector | None = None
    """In place of `X` and `query`: the distance from the query to each training point."""
    query_row: Count | None = None
    """In place of `query`: a row, counted from 0, that is predicted from the others."""
    leave_one_out: bool = False
    """Whether every row is predicted from the others. This needs no query."""
    validation_folds: Folds | None = None
    """In place of `leave_one_out`: the number of folds of consecutive rows, or the fold of each row. The
    steps that start with `loo` then predict each row from the other folds."""
    task: Literal["classification", "regression"] = "classification"
    """Whether the neighbours vote, or their targets are averaged."""
    weighting: Literal["uniform", "inverse", "inverse-square"] = "uniform"
    """How much a neighbour at the distance $d$ counts: 1, $1/d$ or $1/d^2$."""
    vote_tie_rule: Literal["smallest", "nearest"] = "smallest"
    """Whether a tied vote goes to the smaller label, or to the tied class with the nearest neighbour."""
    break_ties: bool = False
    """Whether the text states the rules for ties. Otherwise no paper gets a key that depends on it."""

    dependent_inputs = (only_with("norm_covariance", "X"),)

    def check(self) -> None:
        sources = given(self, "X", "distance_matrix", "similarity_matrix", "query_distances")
        if len(sources) != 1:
            message = "give exactly one of 'X', 'distance_matrix', 'similarity_matrix' and 'query_distances'"
            raise Refusal(message, input=[*sources, "X"][0])
        require_same_length(**{sources[0]: getattr(self, sources[0])}, y=self.y)
        self._check_query()
        self._check_targets()
        left_out = int(self.query_row is not None)
        if self._validates:
            require_few_points(len(self.y), sources[0])
            left_out = int(np.bincount(self._row_folds).max())
        require_enough_rows(self.k, len(self.y) - left_out, "k")

    @property
    def _validates(self) -> bool:
        return self.leave_one_out or self.validation_folds is not None

    @step
    def _row_folds(self) -> Any:
        if self.validation_folds is None:
            return np.arange(len(self.y))
        if self.leave_one_out:
            raise Refusal("give either 'leave_one_out' or 'validation_folds'", input="validation_folds")
        if isinstance(self.validation_folds, list):
            require_same_length(y=self.y, validation_folds=self.validation_folds)
        return np.array(folds_of_rows(self.validation_folds, len(self.y), "validation_folds"))

    def _check_query(self) -> None:
        queries = given(self, "query", "query_row", "query_distances")
        if len(queries) > 1 or not (queries or self._validates):
            fix = "Or add `leave_one_out: true` to predict every row."
            raise Refusal("give one of 'query', 'query_row' and 'query_distances'", fix, input="query")
        if self.query is not None:
            require_size(self._points.shape[1], query=self.query)
        if (self.query_row or 0) >= len(self.y):
            raise Refusal(f"the rows are numbered from 0 to {len(self.y) - 1}", input="query_row")
        if self._validates and self.query_distances is not None:
            fix = "Give 'X' or 'distance_matrix'."
            raise Refusal("leave-one-out needs the distances between all points", fix, input="leave_one_out")

    def _check_targets(self) -> None:
        if self.task == "regression":
            if any(isinstance(target, str) for target in self.y):
                raise Refusal("regression needs numbers as 'y'", input="y")
        elif isinstance(self.y, list):
            require_one_spelling(y=self.y)
        else:
            fix = "To average numbers, add `task: regression`."
            raise Refusal("'y' should hold labels: text or whole numbers", fix, input="y")

    @property
    def _points(self) -> Array:
        if self.X is None:
            raise Refusal("this needs the coordinates of the training points", "Give 'X'.", input="query")
        return self.X

    @step
    def _query(self) -> Array:
        if self.query is None and self.query_row is None:
            raise Refusal("this needs a query", "Give 'query' or 'query_row'.", input="query")
        return self._points[self.query_row] if self.query is None else self.query

    @step
    def _metric(self) -> Metric:
        return Metric.for_points(self._points, self.norm, self.norm_covariance, "norm_covariance")

    @step
    def used_covariance(self) -> Array | None:
        """The covariance of the Mahalanobis distance, if that is used."""
        return None if self.X is None else self._metric.covariance

    @step
    def _noise(self) -> float:
        if self.X is None:
            return 0 if self.similarity_matrix is None else 1e-14
        near = self.X if self.query is None or self.norm == "squared" else self.query[None]
        return self._metric.noise(near)

    @step
    def _table(self) -> Array:
        """The distances between the training points."""
        if self.similarity_matrix is not None:
            return 1 - self.similarity_matrix
        if self.distance_matrix is not None:
            return self.distance_matrix
        return self._metric.between(self._points, self._points)
