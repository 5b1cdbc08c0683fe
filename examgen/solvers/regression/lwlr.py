"""Locally weighted linear regression."""

import numpy as np

from examgen.solvers.base import REQUIRED, Refusal, mistake, step
from examgen.solvers.inputs import Array, Positive, require_same_length
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    centre,
    require_few_features,
    require_size,
    squared_lengths,
)
from examgen.solvers.regression.least_squares import LeastSquares

_NEGLIGIBLE = 100
"""A point this much lighter than the next, in logarithms, only settles what the heavier ones leave open."""


class Lwlr(LeastSquares, name="lwlr", result="prediction"):
    """The prediction of a least-squares fit in which examples near the query count most.

    Example i has the weight exp(−‖xᵢ − query‖² / (2τ²)), and the fit minimises the weighted sum of
    squared errors. It solves the normal equation Xᵀ W X θ = Xᵀ W y, where W has the weights on its diagonal.

    Also called: locally weighted linear regression, LWR, LOESS, LOWESS, local regression, weighted least
    squares
    """

    commonest = ("unweighted", "two-dropped", "tau-not-squared", "weighted-mean", "distance-not-squared")

    x: Rows
    """One number, or one row of features, for each example."""
    query: Point = REQUIRED
    """Where to predict."""
    tau: Positive
    """The bandwidth τ."""

    example = {"x": [3, 7, 9, 10], "y": [1, 4, 5, 9], "query": 6, "tau": 2}

    def check(self) -> None:
        require_same_length(x=self.x, y=self.y)
        require_few_features(self.x, "x")
        require_size(self.x.shape[1], query=self.query)

    def _singular(self) -> Refusal:
        return Refusal(
            "the examples near the query do not determine a fit",
            "Add examples with other values of 'x', or raise 'tau'.",
            input="x",
        )

    @property
    def _rows(self) -> Array:
        return self.x

    @step
    def distances(self) -> Array:
        """The squared distance of each example from the query."""
        return squared_lengths(self.x - self.query)

    @step
    def _width(self) -> float:
        return 2 * self.tau**2

    @step
    def weights(self) -> Array:
        """Each example's weight."""
        return np.exp(-self.distances / self._width)

    def _sum_of_products(self, a: Array, b: Array) -> Array:
        """Returns aᵀ W b. About the weighted means, this gives both sides of the normal equation."""
        return a.T * self.weights @ b

    @step
    def _shares(self) -> Array:
        """The weights or, far from the data where those underflow, numbers with the same effect."""
        if self.weights.min() > np.finfo(float).tiny:
            return self.weights
        order = np.argsort(self.distances)
        gaps = np.minimum(np.diff(self.distances[order]) / self._width, _NEGLIGIBLE)
        return np.exp(-np.append(0, gaps.cumsum()))[np.argsort(order)]

    @mistake(replaces=weights)
    def unweighted(self) -> Array:
        """All examples counted alike, as in ordinary least squares; each counts with its weight."""
        return np.ones(len(self.y))

    @mistake(replaces=weights)
    def minus_dropped(self) -> Array:
        """The minus sign in the kernel was lost; the weights fall with the distance from the query."""
        return np.exp(self.distances / self._width)

    @mistake(replaces=_width)
    def two_dropped(self) -> float:
        r"""The kernel was computed with $\tau^2$; it divides by $2\tau^2$."""
        return self.tau * self.tau

    @mistake(replaces=_width)
    def tau_not_squared(self) -> float:
        r"""The kernel was computed with $2\tau$; it divides by $2\tau^2$."""
        return 2 * self.tau

    @mistake(replaces=_width)
    def two_squared(self) -> float:
        r"""The kernel was computed with $(2\tau)^2$; it divides by $2\tau^2$."""
        return 4 * self.tau * self.tau

    @mistake(replaces=distances)
    def distance_not_squared(self) -> Array:
        """The distance from the query went into the kernel; the kernel has its square."""
        return np.sqrt(self.right("distances"))

    @mistake(replaces=distances)
    def kernel_at_origin(self) -> Array:
        """The distances in the kernel were measured from the origin; they are measured from the query."""
        return squared_lengths(self.x)

    @mistake(replaces=LeastSquares.x_centre)
    def centres_unweighted(self) -> Array:
        """The data were centred on their plain means; the means are weighted too."""
        return centre(self.x) * self._centred

    @mistake(replaces=LeastSquares.y_centre, part_of=centres_unweighted)
    def centre_of_y_unweighted(self) -> float:
        return float(self.y.mean()) * self._centred

    @mistake(replaces=LeastSquares.sxx)
    def squares_unweighted(self) -> Array:
        """The weights were left out of the sum of squares; they enter every sum."""
        return self._deviations.T @ self._deviations

    @mistake(replaces=LeastSquares.sxy)
    def products_unweighted(self) -> Array:
        """The weights were left out of the sum of products of $x$ and $y$; they enter every sum."""
        return self._deviations.T @ (self.y - self.y_centre)

    @mistake(replaces=LeastSquares.prediction)
    def weighted_mean(self) -> float:
        """This is the weighted mean of $y$; the prediction comes from the fitted line."""
        return float(centre(self.y, self._shares))

    @mistake(replaces=LeastSquares.prediction)
    def plain_mean(self) -> float:
        """This is the plain mean of $y$; the prediction comes from the weighted fit."""
        return float(self.y.mean())
