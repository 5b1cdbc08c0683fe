"""Expectations, variances and covariances of random variables."""

import math
from collections.abc import Mapping
from functools import reduce
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given, require_one_form, require_with, step_asked_by
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Formula,
    Matrix,
    NonNegativeVector,
    Probabilities,
    Real,
    Vector,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    denoised_difference,
    denoised_product,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
    without_noise,
)
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.statistics.densities import Ends, require_convergence, values_at, weighted_points
from examgen.solvers.statistics.spread import correlation_of

MOST_OUTCOMES = 200_000
Coefficients = Annotated[Array, either("a number, a list or a matrix", Point, Matrix)]


class Moments(Solver, name="moments", result="covariance"):
    """The mean and covariance of random variables, of a function of them, and of a linear transformation.

    The mean is a list and the covariance a matrix, for one variable too. With a `condition`, every result is
    conditional on it. Rounded probabilities are scaled to sum to 1, and so is a density.

    Also called: expectation, expected value, variance, covariance, correlation, second moment, random
    variable, conditional expectation, linearity of expectation, affine transformation, normalising constant
    """

    outcomes: Rows | None = None
    """A row for each joint outcome, or a list of the values of one variable."""
    probabilities: Probabilities | None = None
    """The probability of each outcome. By default they are equal."""
    joint: Matrix | None = None
    """Or a table of the joint probabilities of two variables."""
    row_values: Vector | None = None
    """The first variable's value in each row of `joint`: 0, 1, … by default."""
    column_values: Vector | None = None
    """The second variable's value in each column of `joint`: 0, 1, … by default."""
    independent: list[tuple[Vector, Probabilities]] | None = None
    """Or independent variables, each as [values, probabilities]."""
    density: Formula | None = None
    """Or the density of one variable, as a formula in x. A constant factor may be left out."""
    support: Ends | None = None
    """The ends of the density's range, which may be `-inf` and `inf`, with its corners between them."""
    given_mean: Point | None = None
    """Or the means themselves."""
    given_covariance: Square | None = None
    """The covariance matrix that goes with `given_mean`."""
    given_variances: Annotated[NonNegativeVector, ONE_OR_MORE] | None = None
    """In its place, the variances of uncorrelated variables."""
    condition: list[Real | tuple[Real | None, Real | None] | None] | None = None
    """What is known of each variable: a value, [least, greatest], or null for nothing or for an open end."""
    coefficients: Coefficients | None = None
    """The A of Y = AX + b: a number for each variable, or a row of them for each entry of Y."""
    offset: Point | None = None
    """The b, which is 0 by default."""
    function: Formula | None = None
    """A function g of the variables, which are x, y and z, or x1, x2 and so on."""

    dependent_inputs = (only_with("row_values column_values", "joint"), only_with("support", "density"))

    example = {"outcomes": [[1, 1], [0, 1], [0, 0]], "probabilities": [0.25, 0.5, 0.25]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given, cls.result, function="function_mean", coefficients="transformed_covariance"
        )

    def check(self) -> None:
        require_one_form(self, "outcomes", "joint", "independent", "density", "given_mean")
        for pair in [("probabilities", "outcomes"), ("density", "support"), ("offset", "coefficients")]:
            require_with(self, *pair)
        for name in ("given_covariance", "given_variances"):
            require_with(self, name, "given_mean")
        require_same_length(outcomes=self.outcomes, probabilities=self.probabilities)
        if self.given_mean is not None:
            require_one_form(self, "given_covariance", "given_variances")
            if extra := given(self, "condition", "function"):
                raise Refusal(f"'{extra[0]}' needs the whole distribution, not its mean", input=extra[0])
            require_size(len(self.given_mean), given_variances=self.given_variances)
            require_covariance(len(self.mean), may_be_singular=True, given_covariance=self.given_covariance)
        require_size(len(self.mean), coefficients=self.coefficients)
        if self.transformation is not None:
            require_size(len(self.transformation), offset=self.offset)

    def _listed_outcomes(self) -> tuple[Array, Array]:
        if self.outcomes is not None:
            require_few_features(self.outcomes, "outcomes")
            if self.probabilities is None:
                return self.outcomes, np.ones(len(self.outcomes)) / len(self.outcomes)
            return self.outcomes, rescaled("probabilities", self.probabilities)
        if self.joint is not None:
            require_same_length(joint=self.joint, row_values=self.row_values)
            require_size(self.joint.shape[1], column_values=self.column_values)
            sides = zip((self.row_values, self.column_values), self.joint.shape, strict=True)
            axes = [np.arange(float(size)) if values is None else values for values, size in sides]
            chances = rescaled("joint", self.joint)
        else:
            pairs = self.independent or []
            axes = [values for values, _ in pairs]
            if not 0 < len(pairs) <= 20 or any(len(values) != len(p) for values, p in pairs):
                message = "'independent' should list 1 to 20 variables, with a probability for each value"
                raise Refusal(message, input="independent")
            if math.prod(map(len, axes)) > MOST_OUTCOMES:
                fix = "Use 'given_mean' and 'given_variances'."
                raise Refusal(f"there are over {MOST_OUTCOMES:,} joint outcomes", fix, input="independent")
            chances = reduce(np.multiply.outer, [rescaled("independent", p) for _, p in pairs])
        return np.stack(np.meshgrid(*axes, indexing="ij"), -1).reshape(-1, len(axes)), chances.ravel()

    def _bounds(self, variables: int) -> Array:
        """Returns two rows: the least and the greatest values that the condition allows."""
        known = self.condition or [None] * variables
        if len(known) != variables:
            fix = "Write null for a variable of which nothing is known, and a range as [least, greatest]."
            raise Refusal(
                f"'condition' needs one entry for each of {variables} variables", fix, input="condition"
            )
        pairs = np.array([each if isinstance(each, tuple) else (each, each) for each in known], dtype=float)
        return np.where(np.isnan(pairs), [-np.inf, np.inf], pairs).T

    @step
    def normaliser(self) -> float | None:
        """The constant factor that makes `density` integrate to 1."""
        if self.density is None or self.support is None:
            return None
        weights = weighted_points(self.density, self.support)[1]
        require_convergence(weights, "the density")
        return float(1 / weights.sum())

    @step
    def _allowed(self) -> tuple[Array, Array]:
        """The outcomes that meet the condition, and their probabilities before it is known."""
        if self.normaliser and self.support:
            ends = np.unique(np.clip(self.support, *self._bounds(1))).tolist()
            if len(ends) > 1:
                points, weights = weighted_points(self.density, ends)
                return points, weights * self.normaliser
        else:
            points, weights = self._listed_outcomes()
            least, greatest = self._bounds(points.shape[1])
            if (kept := ((least <= points) & (points <= greatest)).all(axis=1) & (weights > 0)).any():
                return points[kept], weights[kept]
        raise Refusal("the 'condition' has the probability 0", "Change its values.", input="condition")

    @step
    def condition_probability(self) -> float | None:
        """The probability of the condition."""
        return float(self._allowed[1].sum()) if self.condition else None

    @step
    def possible_outcomes(self) -> Array | None:
        """The discrete outcomes that can occur, as rows."""
        return None if given(self, "density", "given_mean") else self._allowed[0]

    @step
    def weights(self) -> Array | None:
        """Their probabilities, given the condition."""
        return None if self.possible_outcomes is None else self._weights

    @step
    def _weights(self) -> Array:
        return self._allowed[1] / (self.condition_probability or 1)

    def _mean_of(self, values: Array, what: str) -> Array:
        if self.density is not None:
            require_convergence(self._weights * values.ravel(), what)
        return denoised_product(self._weights, values)

    def _mean_products(self, rows: Array, what: str) -> Array:
        if self.density is not None:
            return self._mean_of(rows**2, what)[:, None]
        return scatter_of(np.sqrt(self._weights)[:, None] * rows)

    @step
    def mean(self) -> Array:
        """E[X] for each variable."""
        return self._mean_of(self._allowed[0], "the mean") if self.given_mean is None else self.given_mean

    @step
    def covariance(self) -> Array:
        """E[XXᵀ] − E[X]E[X]ᵀ."""
        if self.given_variances is not None:
            return np.diag(self.given_variances)
        if self.given_covariance is not None:
            return self.given_covariance
        if self.is_revised("mean", "second_moments"):
            return denoised_difference(self.second_moments, np.outer(self.mean, self.mean))
        # Deviations from the mean keep the digits that the difference above would lose.
        return self._mean_products(denoised_difference(self._allowed[0], self.mean), "the variance")

    @step
    def second_moments(self) -> Array:
        """E[XXᵀ]: E[X²] on the diagonal and E[XY] beside it."""
        if self.given_mean is None:
            return self._mean_products(self._allowed[0], "the second moment")
        products = np.outer(self.mean, self.mean)
        return without_noise(self.right("covariance") + products, abs(products))

    @step
    def variance(self) -> Array:
        """The variance of each variable."""
        return self.covariance.diagonal()

    @step
    def sd(self) -> Array:
        """The standard deviation of each variable."""
        return np.sqrt(self.variance)

    @step
    def correlation(self) -> list[list[float | None]]:
        """Each covariance over the product of the two standard deviations."""
        return correlation_of(self.covariance)

    @step
    def transformation(self) -> Array | None:
        """A, as a matrix."""
        return None if self.coefficients is None else np.atleast_2d(self.coefficients)

    @step
    def transformed_mean(self) -> Array | None:
        """E[Y] = A E[X] + b."""
        if (A := self.transformation) is None:
            return None
        return denoised_product(A, self.mean) + (0 if self.offset is None else self.offset)

    @step
    def transformed_covariance(self) -> Array | None:
        """Cov(Y) = A Cov(X) Aᵀ."""
        return None if (A := self.transformation) is None else denoised_product(A @ self.covariance, A.T)

    @step
    def _function_values(self) -> Array:
        values = np.where(self._weights > 0, values_at(self.function, self._allowed[0], "function"), 0)
        if not np.isfinite(values).all():
            raise Refusal("'function' has no finite value at some of the outcomes", input="function")
        return values[:, None]

    @step
    def function_values(self) -> Array | None:
        """The function at each of the possible discrete outcomes."""
        return None if self.function is None or self.weights is None else self._function_values[:, 0]

    @step
    def function_mean(self) -> float | None:
        """E[g(X)]."""
        return None if self.function is None else self._mean_of(self._function_values, "E[g]").item()

    @step
    def function_variance(self) -> float | None:
        """The variance of g(X)."""
        if self.function_mean is None:
            return None
        deviations = without_noise(self._function_values - self.function_mean, abs(self.function_mean))
        return self._mean_of(deviations**2, "the variance of g").item()

    @mistake(replaces=covariance)
    def means_not_subtracted(self) -> Array:
        """This is $E[X^2]$ or $E[XY]$; the product of the means is still to be subtracted."""
        return self.second_moments

    @mistake(replaces=transformed_covariance)
    def factor_not_squared(self) -> Array | None:
        """Each variance was multiplied by its coefficient; it takes the coefficient's square."""
        return None if (A := self.transformation) is None else np.diag(A @ self.variance)

    @mistake(replaces=transformed_covariance)
    def covariances_left_out(self) -> Array | None:
        """Only the variances were added; correlated variables add twice their covariance too."""
        return None if (A := self.transformation) is None else A * self.variance @ A.T

    @mistake(replaces=_weights)
    def not_renormalised(self) -> Array:
        """The probabilities were not divided by that of the condition."""
        return self._allowed[1]

    @mistake(replaces=function_mean)
    def function_of_mean(self) -> float | None:
        """This is $g(E[X])$; apply $g$ to each outcome first, and then average."""
        return None if self.function is None else values_at(self.function, self.mean[None], "function").item()
