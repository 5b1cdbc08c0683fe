"""Fitting a line or plane by weighted, penalised least squares: what the regression solvers share."""

from contextlib import suppress

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Vector
from examgen.solvers.mathematics.exact import Singular, least_squares, solve
from examgen.solvers.mathematics.matrices import (
    Point,
    centre,
    denoised_difference,
    denoised_product,
    is_positive_definite,
    ratio,
)

_MOST_EXACT_PRODUCTS = 400_000
_LEAST_SUM = 1e-290


class LeastSquares(Solver):
    """Solves the normal equations (Sxx + λI) θ = Sxy, whose sums are taken about the means.

    Centring the data takes the intercept out of the equations. A subclass may weight the examples, and set λ.
    """

    y: Vector
    """The target of each example."""
    query: Point | None = None
    """Where to predict."""
    fit_intercept: bool = True
    """Whether the model has an intercept. Without one it passes through the origin."""

    @property
    def _rows(self) -> Array:
        raise NotImplementedError

    def _singular(self) -> Refusal:
        raise NotImplementedError

    @step
    def _shares(self) -> Array:
        """Numbers in proportion to the examples' weights."""
        return np.ones(len(self.y))

    def _has_one_feature(self) -> bool:
        return self._rows.shape[1] == 1

    def _sum_of_products(self, a: Array, b: Array) -> Array:
        return denoised_product(a.T, b)

    @step
    def _penalty(self) -> float:
        return 0

    @step
    def _centred(self) -> bool:
        return self.fit_intercept

    @step
    def x_centre(self) -> Array:
        """The (weighted) mean of the features, or 0 without an intercept."""
        return centre(self._rows, self._shares) if self._centred else np.zeros(self._rows.shape[1])

    @step
    def y_centre(self) -> float:
        """The (weighted) mean of the targets, or 0 without an intercept."""
        return float(centre(self.y, self._shares)) if self._centred else 0.0

    @step
    def _deviations(self) -> Array:
        return self._rows - self.x_centre

    @step
    def sxx(self) -> Array:
        """The (weighted) sums of squares and products of the features, about their centre."""
        return self._sum_of_products(self._deviations, self._deviations)

    @step
    def sxy(self) -> Array:
        """The (weighted) sums of products of each feature and the target, about their centres."""
        return self._sum_of_products(self._deviations, self.y - self.y_centre)

    @step
    def _normal_matrix(self) -> Array:
        return self.sxx + self._penalty * np.eye(len(self.sxx)) if self._penalty else self.sxx

    @step
    def coefficients(self) -> Array:
        """One for each feature."""
        matrix = self._normal_matrix
        if self._has_one_feature() and matrix.item() > _LEAST_SUM:
            return self.sxy / matrix.item()
        is_small = self._rows.size * len(matrix) <= _MOST_EXACT_PRODUCTS
        if matrix.diagonal().min() > _LEAST_SUM and is_positive_definite(matrix, 1e-6 if is_small else 1e-12):
            return solve(matrix, self.sxy)
        if is_small and self._penalty >= 0:
            # The sums have lost too many digits in floats, as those of years and their cubes do.
            with suppress(Singular):
                return least_squares(self._rows, self.y, self._shares, self._penalty, self._centred)
        raise self._singular()

    @step
    def slope(self) -> float | Array:
        """The coefficients, as a plain number if there is one feature."""
        return self.coefficients if len(self.coefficients) > 1 else float(self.coefficients[0])

    @step
    def intercept(self) -> float:
        """The fitted value at the origin."""
        return float(denoised_difference(self.y_centre, np.atleast_1d(self.slope) @ self.x_centre))

    @step
    def query_features(self) -> Array | None:
        """The query, after any feature map."""
        return self.query

    def _rise(self) -> float:
        return 0 if self.query_features is None else float(np.atleast_1d(self.slope) @ self.query_features)

    @step
    def prediction(self) -> float | None:
        """The fitted value at the query."""
        return None if self.query is None else float(denoised_difference(self.intercept, -self._rise()))

    @mistake(replaces=_centred, only_if=lambda self: self.fit_intercept)
    def through_the_origin(self) -> bool:
        """The fit was forced through the origin; this model has an intercept."""
        return False

    @mistake(replaces=_centred, only_if=lambda self: not self.fit_intercept)
    def intercept_added(self) -> bool:
        """An intercept was fitted too; this model has none."""
        return True

    @mistake(replaces=sxx, only_if=_has_one_feature)
    def features_not_squared(self) -> Array:
        """$S_{xx}$ was summed from absolute values; it is a sum of squares."""
        return self._sum_of_products(np.sign(self._deviations), self._deviations)

    @mistake(replaces=sxx, only_if=lambda self: not self._has_one_feature())
    def features_fitted_apart(self) -> Array:
        """Each coefficient was fitted on its own; the features' cross products tie the equations together."""
        return np.diag(self.right("sxx").diagonal())

    def _syy(self) -> float:
        return float(self._sum_of_products(self.y - self.y_centre, self.y - self.y_centre))

    @mistake(replaces=coefficients, only_if=_has_one_feature)
    def x_regressed_on_y(self) -> Array:
        """The slope divides by the sum of squares of $y$; it should divide by that of $x$."""
        penalty = (self._normal_matrix - self.sxx).item()
        return np.array([ratio(self.sxy[0], self._syy() + penalty)])

    @mistake(replaces=coefficients, only_if=_has_one_feature)
    def slope_inverted(self) -> Array:
        """The slope is upside down; the sum of the products of $x$ and $y$ is its numerator."""
        return np.array([ratio(1, self.right("coefficients")[0])])

    @mistake(replaces=intercept)
    def intercept_sign(self) -> float:
        r"""The slope times $\bar x$ was added to $\bar y$; the intercept subtracts it."""
        return self.y_centre + float(self.coefficients @ self.x_centre)

    @mistake(replaces=intercept)
    def mean_for_intercept(self) -> float:
        r"""$\bar y$ was taken as the intercept; subtract the slope times $\bar x$ from it."""
        return self.y_centre

    @mistake(replaces=prediction)
    def intercept_left_out(self) -> float | None:
        """The intercept was left out of the prediction; add it to the slope times the query."""
        return None if self.query is None else self._rise()

    @mistake(replaces=prediction, only_if=_has_one_feature)
    def slope_for_prediction(self) -> float | None:
        """This is the fitted slope; the prediction puts the query into the fitted line."""
        return float(self.coefficients[0])
