"""Locally weighted linear regression."""

import numpy as np

from examgen.solvers.base import REQUIRED, Refusal, mistake, step
from examgen.solvers.inputs import Array, Positive, require_same_length
from examgen.solvers.mathematics.matrices import Point, Rows, centre, require_few_features, require_size
from examgen.solvers.regression.least_squares import LeastSquares

# A point this much lighter, in logarithms, than the next one only settles what the heavier ones leave open.
NEGLIGIBLE = 100


class Lwlr(LeastSquares, name="lwlr", result="prediction"):
    """The prediction of a least-squares fit in which examples near the query count most.

    Example i has the weight exp(−‖xᵢ − query‖² / (2τ²)), and the fit minimises the weighted sum of
    squared errors.
    """

    x: Rows
    """One number, or one row of features, for each example."""
    query: Point = REQUIRED
    """Where to predict."""
    tau: Positive
    """The bandwidth τ."""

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

    @step
    def _rows(self) -> Array:
        return self.x

    @step
    def distances(self) -> Array:
        """The squared distance of each example from the query."""
        return np.asarray(((self._rows - self.query) ** 2).sum(axis=1))

    @step
    def _width(self) -> float:
        return 2 * self.tau * self.tau

    @step
    def _log_weights(self) -> Array:
        return -self.distances / self._width

    @step
    def weights(self) -> Array:
        """Each example's weight."""
        return np.exp(self._log_weights)

    @step
    def _weights(self) -> Array:
        """Only ratios of weights matter, so these survive where the weights themselves underflow."""
        logs = self._log_weights - self._log_weights.max()
        if logs.min() < -NEGLIGIBLE:
            order = np.argsort(-logs)
            logs[order[1:]] = np.maximum(np.diff(logs[order]), -NEGLIGIBLE).cumsum()
        return np.asarray(np.exp(logs))

    @step
    def sxx(self) -> Array:
        """The weighted sums of squares and products of the features, about their centre."""
        return self._deviations.T * self.weights @ self._deviations

    @step
    def sxy(self) -> Array:
        """The weighted sums of products of each feature and the target, about their centres."""
        return self._deviations.T * self.weights @ (self.y - self.y_centre)

    @mistake(replaces=_log_weights)
    def unweighted(self) -> Array:
        """All examples counted alike, as in ordinary least squares; each counts with its weight."""
        return np.zeros(len(self.y))

    @mistake(replaces=_log_weights)
    def minus_dropped(self) -> Array:
        """The minus sign in the kernel was lost; the weights fall with the distance from the query."""
        return self.distances / self._width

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
        return np.asarray((self._rows**2).sum(axis=1))

    @mistake(replaces=LeastSquares.x_centre)
    def centres_unweighted(self) -> Array:
        """The data were centred on their plain means; the means are weighted too."""
        return centre(self._rows) * self._centred

    @mistake(replaces=LeastSquares.y_centre, part_of=centres_unweighted)
    def centre_of_y_unweighted(self) -> float:
        return float(self.y.mean()) * self._centred

    @mistake(replaces=LeastSquares._sxx)
    def squares_unweighted(self) -> Array:
        """The weights were left out of the sum of squares; they enter every sum."""
        return np.asarray(self._deviations.T @ self._deviations * self._rescaling())

    @mistake(replaces=LeastSquares._sxy)
    def products_unweighted(self) -> Array:
        """The weights were left out of the sum of products of $x$ and $y$; they enter every sum."""
        return np.asarray(self._deviations.T @ (self.y - self.y_centre) * self._rescaling())

    def _rescaling(self) -> float:
        """The factor by which `_weights` exceed the weights."""
        if abs(self._log_weights).max() > NEGLIGIBLE:
            raise Refusal("the weights are too small for this mistake")
        return float(np.exp(-self._log_weights.max()))

    @mistake(replaces=LeastSquares.prediction)
    def weighted_mean(self) -> float:
        """This is the weighted mean of $y$; the prediction comes from the fitted line."""
        return float(centre(self.y, self._weights))

    @mistake(replaces=LeastSquares.prediction)
    def plain_mean(self) -> float:
        """This is the plain mean of $y$; the prediction comes from the weighted fit."""
        return float(self.y.mean())
