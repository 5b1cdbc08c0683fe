"""What the perceptron and the support vector machine share: two classes on the sides of a hyperplane."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, require_same_length
from examgen.solvers.mathematics.hyperplanes import boundary_line_of
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    require_two_classes,
    sorted_classes,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    denoised_difference,
    denoised_product,
    require_size,
)


class TwoClasses(Solver):
    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    X: Rows
    """The training points."""
    y: Labels
    """−1 and 1, or any two labels, of which the one that sorts last counts as 1."""
    query: Point | None = None
    """A point to classify."""

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        require_one_spelling(y=self.y)
        require_size(self.X.shape[1], query=self.query)
        require_two_classes(self.classes)

    @step
    def classes(self) -> list[Label]:
        """The negative class, then the positive one."""
        return [-1, 1] if set(self.y) <= {-1, 1} else sorted_classes(self.y)

    @step
    def signs(self) -> Array:
        """The labels as −1 and 1."""
        return np.array([1.0 if label == self.classes[1] else -1.0 for label in self.y])

    @step
    def w(self) -> Array:
        raise NotImplementedError

    @step
    def b(self) -> float:
        raise NotImplementedError

    def _query_product(self, query: Array) -> float:
        return float(denoised_product(self.w, query))

    @step
    def score(self) -> float | None:
        """$w \\cdot x + b$ at the query."""
        return (
            None
            if self.query is None
            else float(denoised_difference(self._query_product(self.query), -self.b))
        )

    @step
    def boundary_line(self) -> list[float] | None:
        """For two features, the slope and intercept of the boundary, with x₂ as a function of x₁."""
        return boundary_line_of(self.w, self.b)

    @step
    def predicted(self) -> Label | None:
        """The query's class; none on the boundary."""
        return self.classes[self.score > 0] if self.score else None

    def _products(self, points: Array) -> Array:
        """Returns w · x for each row."""
        return points @ self.w

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        return {self.classes[0]: np.zeros(len(points)), self.classes[1]: self._products(points) + self.b}

    @mistake(replaces=score)
    def bias_left_out_of_score(self) -> float | None:
        """The score is $w \\cdot x + b$; the bias was left out."""
        return None if self.query is None else self._query_product(self.query)

    @mistake(replaces=score)
    def bias_subtracted(self) -> float | None:
        """The score is $w \\cdot x + b$; the bias was subtracted."""
        return None if self.query is None else self._query_product(self.query) - self.b
