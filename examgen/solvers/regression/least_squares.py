"""Fitting a line or plane by weighted, penalised least squares: what the regression solvers share."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Vector
from examgen.solvers.mathematics.matrices import (
    Point,
    centre,
    denoised_difference,
    denoised_product,
    inverse,
    is_positive_definite,
    ratio,
)


class LeastSquares(Solver):
    """Centring the data takes the intercept out of the normal equations, and keeps them well conditioned."""

    y: Vector
    """The target of each example."""
    query: Point | None = None
    """Where to predict."""
    fit_intercept: bool = True
    """Whether the model has an intercept. Without one it passes through the origin."""

    @step
    def _rows(self) -> Array:
        raise NotImplementedError

    def _singular(self) -> Refusal:
        raise NotImplementedError

    @step
    def _weights(self) -> Array:
        return np.ones(len(self.y))

    @step
    def _centred(self) -> bool:
        return self.fit_intercept

    @step
    def x_centre(self) -> Array:
        """The (weighted) mean of the features, or 0 without an intercept."""
        return centre(self._rows, self._weights) if self._centred else np.zeros(self._rows.shape[1])

    @step
    def y_centre(self) -> float:
        """The (weighted) mean of the targets, or 0 without an intercept."""
        return float(centre(self.y, self._weights)) if self._centred else 0.0

    @step
    def _deviations(self) -> Array:
        return self._rows - self.x_centre

    @step
    def _sxx(self) -> Array:
        return self._deviations.T * self._weights @ self._deviations

    @step
    def _sxy(self) -> Array:
        return self._deviations.T * self._weights @ (self.y - self.y_centre)

    @step
    def sxx(self) -> Array:
        """The sums of squares and products of the features, about their centre."""
        return self._sxx

    @step
    def sxy(self) -> Array:
        """The sums of products of each feature and the target, about their centres."""
        return self._sxy

    @step
    def _normal_matrix(self) -> Array:
        return self._sxx

    @step
    def coefficients(self) -> Array:
        """One for each feature."""
        if not is_positive_definite(self._normal_matrix):
            raise self._singular()
        return denoised_product(inverse(self._normal_matrix), self._sxy)

    @step
    def slope(self) -> float | Array:
        """The coefficients, as a plain number if there is one feature."""
        return self.coefficients if len(self.coefficients) > 1 else float(self.coefficients[0])

    @step
    def intercept(self) -> float:
        """The fitted value at the origin."""
        return float(denoised_difference(self.y_centre, self.coefficients @ self.x_centre))

    def _rise(self) -> float:
        return 0 if self.query is None else float(self.coefficients @ self.query)

    @step
    def prediction(self) -> float | None:
        """The fitted value at the query."""
        return None if self.query is None else self.intercept + self._rise()

    @mistake(replaces=_centred)
    def through_the_origin(self) -> bool:
        """The fit was forced through the origin; this model has an intercept."""
        return False

    @mistake(replaces=_centred)
    def intercept_added(self) -> bool:
        """An intercept was fitted too; this model has none."""
        return True

    @mistake(replaces=_sxx)
    def features_not_squared(self) -> Array:
        """$S_{xx}$ was summed from absolute values; it is a sum of squares."""
        return np.atleast_2d(self._weights @ abs(self._deviations)) if self._single else self._right_sxx()

    @mistake(replaces=_sxx)
    def features_fitted_apart(self) -> Array:
        """Each coefficient was fitted on its own; the features' cross products tie the equations together."""
        return np.diag(self._right_sxx().diagonal())

    def _right_sxx(self) -> Array:
        return self.right("_sxx")

    @property
    def _single(self) -> bool:
        return bool(self._rows.shape[1] == 1)

    def _syy(self) -> float:
        return float(self._weights @ (self.y - self.y_centre) ** 2)

    @mistake(replaces=coefficients)
    def x_regressed_on_y(self) -> Array:
        """The slope divides by the sum of squares of $y$; it should divide by that of $x$."""
        if not self._single:
            return self.right("coefficients")
        return np.array([ratio(self._sxy[0], self._syy())])

    @mistake(replaces=coefficients)
    def slope_inverted(self) -> Array:
        """The slope is upside down; the sum of the products of $x$ and $y$ is its numerator."""
        right = self.right("coefficients")
        return np.array([ratio(1, right[0])]) if self._single else right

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

    @mistake(replaces=prediction)
    def slope_for_prediction(self) -> float | None:
        """This is the fitted slope; the prediction puts the query into the fitted line."""
        return float(self.coefficients[0]) if self._single else self.right("prediction")
