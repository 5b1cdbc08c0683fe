"""Ordinary least squares, and ridge regression."""

from typing import ClassVar

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, NonNegative, require_same_length
from examgen.solvers.mathematics.feature_maps import WithFeatureMap
from examgen.solvers.mathematics.hyperplanes import linear_scores
from examgen.solvers.mathematics.matrices import (
    Rows,
    centre,
    ratio,
    require_few_features,
    require_size,
    squared_lengths,
    without_noise,
)
from examgen.solvers.regression.least_squares import LeastSquares


class LinearRegression(WithFeatureMap, LeastSquares, name="linear-regression", result="coefficients"):
    """The linear model with the least sum of squared errors.

    R² compares that sum with the spread of the targets about their mean, with or without an intercept.

    Also called: least squares, OLS, normal equations, polynomial regression, basis functions, radial basis
    functions, feature map, R squared.
    """

    commonest: ClassVar[tuple[str, ...]] = (
        "through-the-origin",
        "intercept-left-out",
        "intercept-sign",
        "slope-inverted",
        "mean-for-sum",
    )

    X: Rows
    """One row of features for each example, without a column of ones."""

    example = {"X": [1, 2, 3, 5], "y": [2, 3, 5, 8]}

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        require_few_features(self.X, "X")
        require_size(self.X.shape[1], query=self.query)

    def _singular(self) -> Refusal:
        if self.feature_degree:
            return Refusal(
                "the examples are too few or too alike to tell the powers of 'X' apart",
                "Lower 'feature_degree', centre 'X' on 0, or add examples.",
                input="feature_degree",
            )
        return Refusal(
            "the fit is not unique: a feature is constant, or a combination of the others",
            "Drop that feature (the intercept needs no column of ones), or add examples.",
            input="X",
        )

    @step
    def features(self) -> Array:
        """Each example's features, after any feature map."""
        return self.phi(self.X)

    @step
    def query_features(self) -> Array | None:
        """The query, after any feature map."""
        return None if self.query is None else self.phi(self.query[None])[0]

    @property
    def _rows(self) -> Array:
        return self.features

    @step
    def fitted(self) -> Array:
        """The model's value at each example."""
        return linear_scores(self._rows, self.coefficients, self.intercept)

    @step
    def residuals(self) -> Array:
        """Each target less its fitted value."""
        terms = abs(self._rows) @ abs(self.coefficients)
        return without_noise(self.y - self.fitted, abs(self.y).max() + terms / 100)

    @step
    def sse(self) -> float:
        """The sum of squared errors."""
        return float(squared_lengths(self.residuals))

    @step
    def mse(self) -> float:
        """The mean squared error, which divides by n."""
        return self.sse / len(self.y)

    @step
    def sst(self) -> float:
        """The sum of the targets' squared deviations from their mean."""
        return float(squared_lengths(self.y - centre(self.y)))

    @step
    def r2(self) -> float | None:
        """1 − SSE / SST; none if the targets are all equal."""
        return 1 - self.sse / self.sst if self.sst else None

    @mistake(replaces=LeastSquares.sxx, only_if=lambda self: self.fit_intercept)
    def divisors_mixed(self) -> Array:
        """The covariance was divided by $n$ but the variance by $n - 1$; both need the same divisor."""
        return self.right("sxx") * ratio(len(self.y), len(self.y) - 1)

    @mistake(replaces=LeastSquares.sxy)
    def products_not_centred(self) -> Array:
        """The raw products $x_i y_i$ were summed; subtract the means from $x_i$ and $y_i$ first."""
        return self._rows.T @ self.y

    @mistake(replaces=LeastSquares.coefficients, only_if=LeastSquares._has_one_feature)
    def correlation_for_slope(self) -> Array:
        """The correlation was taken as the slope; it lacks the ratio of the spreads of $y$ and $x$."""
        return np.array([ratio(self.sxy[0], np.sqrt(self.sxx[0, 0] * self._syy()))])

    @mistake(replaces=LeastSquares.coefficients, only_if=LeastSquares._has_one_feature)
    def end_points_only(self) -> Array:
        """The slope was read off the two outermost points; least squares uses all of them."""
        x = self._rows[:, 0]
        return np.array([ratio(self.y[x.argmax()] - self.y[x.argmin()], np.ptp(x))])

    @mistake(replaces=sse)
    def residuals_not_squared(self) -> float:
        """The sizes of the residuals were summed; the error sums their squares."""
        return float(abs(self.residuals).sum())

    @mistake(replaces=sse)
    def mean_for_sum(self) -> float:
        """The squared residuals were averaged where their sum is needed."""
        return self.right("sse") / len(self.y)

    @mistake(replaces=sst)
    def targets_not_centred(self) -> float:
        """The total sum of squares was taken about 0; it is taken about the mean of $y$."""
        return float(self.y @ self.y)

    @mistake(replaces=r2)
    def unexplained_share(self) -> float:
        """This is the share of the spread that is left unexplained; $R^2$ is 1 less that."""
        return ratio(self.sse, self.sst)

    @mistake(replaces=r2)
    def r_not_squared(self) -> float:
        """This is the size of the correlation; $R^2$ is its square."""
        return float(np.sqrt(max(1 - ratio(self.sse, self.sst), 0)))


class RidgeRegression(LinearRegression, name="ridge-regression"):
    """The linear model that minimises the sum of squared errors plus λ times the squared coefficients.

    The intercept is not penalised, and the features are not rescaled.

    Also called: L2 regularisation, Tikhonov regularisation, weight decay, regularised least squares.
    """

    commonest = ("penalty-ignored", "penalty-in-every-entry", "penalty-times-n", "penalty-doubled")

    penalty: NonNegative
    """λ."""

    example = {"X": [1, 2, 3, 5], "y": [2, 3, 5, 8], "penalty": 2}

    @step
    def _penalty(self) -> float:
        return self.penalty

    @step
    def objective(self) -> float:
        """The sum of squared errors plus the penalty term, at the minimum."""
        return self.sse + self.penalty * float(self.coefficients @ self.coefficients)

    @mistake(replaces=_penalty)
    def penalty_ignored(self) -> float:
        r"""The penalty was left out; ridge adds $\lambda$ to each feature's sum of squares."""
        return 0

    @mistake(replaces=_penalty)
    def penalty_doubled(self) -> float:
        r"""$2\lambda$ was added; the factor 2 appears in both terms of the gradient, and cancels."""
        return 2 * self.penalty

    @mistake(replaces=_penalty)
    def penalty_halved(self) -> float:
        r"""$\lambda / 2$ was added; the factor 2 appears in both terms of the gradient, and cancels."""
        return self.penalty / 2

    @mistake(replaces=_penalty)
    def penalty_times_n(self) -> float:
        r"""$n\lambda$ was added, as if the errors were averaged; here they are summed."""
        return len(self.y) * self.penalty

    @mistake(replaces=_penalty)
    def penalty_subtracted(self) -> float:
        r"""$\lambda$ was subtracted from the sum of squares; it is added, which shrinks the fit."""
        return -self.penalty

    @mistake(replaces=LeastSquares._normal_matrix)
    def penalty_in_every_entry(self) -> Array:
        r"""$\lambda$ was added to every entry of the matrix; $\lambda I$ changes only the diagonal."""
        return self.sxx + self._penalty

    @mistake(replaces=LeastSquares.coefficients)
    def shrunk_by_one_plus_penalty(self) -> Array:
        r"""The least-squares fit was divided by $1 + \lambda$, which holds only for orthonormal features."""
        return np.linalg.pinv(self.sxx) @ self.sxy / (1 + self.penalty)
