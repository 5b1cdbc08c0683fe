"""The bias, variance and mean squared error of an estimator."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import never_with, only_with
from examgen.solvers.forms import given, require_one_form, require_with
from examgen.solvers.inputs import (
    Array,
    NonNegative,
    PositiveCount,
    Probabilities,
    Real,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    denoised_difference,
    denoised_product,
    require_covariance,
)
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.statistics.order_statistics import middle_pair, order_statistic

MOST_ORDERED = 1000
Estimator = Literal["mean", "variance_mle", "variance_unbiased", "median", "min", "max"]


class EstimatorBias(Solver, name="estimator-bias", result="mse"):
    """The bias, variance and mean squared error of an estimator, or of a model's predictions.

    The bias is the expectation minus the target. Observations are independent unless a covariance is given.
    A table of predictions is the whole distribution, so its variance divides by the number of rows. With
    several test points, the squared bias, the variance and the errors are means over them.

    Also called: bias-variance decomposition, bias-variance trade-off, unbiased estimator, MSE, risk, expected
    test error, irreducible error, shrinkage estimator, linear smoother, variance of an average
    """

    target: Point
    """The true value, or that of each test point."""
    coefficients: Vector | None = None
    """The cᵢ of a linear estimator Σ cᵢxᵢ + `offset`."""
    offset: Real = 0
    """A constant that is added to the estimator."""
    observation_means: Point | None = None
    """The mean of each observation, or one for all. By default it is the target."""
    observation_variances: Point | None = None
    """The variance of each observation, or one for all."""
    observation_covariance: Square | None = None
    """In its place, the covariance matrix of the observations."""
    estimator: Estimator | None = None
    """Or a statistic of a sample. `variance_mle` divides by n, and `variance_unbiased` by n − 1."""
    sample_size: PositiveCount | None = None
    """The number n of draws."""
    scale: Real = 1
    """A factor on the estimator, applied before `offset`."""
    outcomes: Vector | None = None
    """The values that a draw can take. Without them it is normal, with `observation_variances`."""
    probabilities: Probabilities | None = None
    """The probability of each outcome, or of each row of `predictions`. By default they are equal."""
    predictions: Rows | None = None
    """Or the estimates themselves: a row for each training set and a column for each test point."""
    noise_variance: NonNegative = 0
    """The variance of a new observation about the target."""

    dependent_inputs = (
        only_with("observation_covariance", "coefficients"),
        only_with("probabilities", "outcomes", "predictions"),
        never_with("observation_variances", "predictions"),
        never_with("sample_size", "coefficients"),
    )

    example = {
        "coefficients": [0.7, 0.3],
        "observation_means": [1, 4],
        "observation_variances": 1,
        "target": 1.69,
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "expected_error" if "noise_variance" in given else "mse"

    def check(self) -> None:
        require_one_form(self, "coefficients", "estimator", "predictions")
        require_with(self, "estimator", "sample_size")
        require_with(self, "outcomes", "estimator")
        rows = self.outcomes if self.predictions is None else self.predictions
        require_same_length(outcomes=rows, probabilities=self.probabilities)
        points = 1 if self.predictions is None else self.predictions.shape[1]
        if len(self.target) != points:
            raise Refusal(f"'target' should have one entry for each of {points} test points", input="target")
        size = 1 if self.coefficients is None else len(self.coefficients)
        for name in given(self, "observation_means", "observation_variances"):
            if len(getattr(self, name)) not in (1, size):
                raise Refusal(f"'{name}' should be one number, or one for each coefficient", input=name)
        if self.observation_variances is not None and self.observation_variances.min() < 0:
            raise Refusal("a variance cannot be negative", input="observation_variances")
        if self.coefficients is not None:
            require_one_form(self, "observation_variances", "observation_covariance")
            require_covariance(size, may_be_singular=True, observation_covariance=self.observation_covariance)
        elif self.estimator:
            require_one_form(self, "outcomes", "observation_variances")
            if self.estimator in ("median", "min", "max"):
                require_with(self, "estimator", "outcomes")
            if self.estimator == "variance_unbiased" and self.sample_size == 1:
                raise Refusal("dividing by n − 1 needs a 'sample_size' of 2 or more", input="sample_size")

    def _chances(self, count: int) -> Array:
        return (
            np.ones(count) / count
            if self.probabilities is None
            else rescaled("probabilities", self.probabilities)
        )

    @step
    def means(self) -> Array | None:
        """The mean of each observation of a linear estimator."""
        if self.coefficients is None:
            return None
        means = self.target if self.observation_means is None else self.observation_means
        return np.broadcast_to(means, self.coefficients.shape)

    @step
    def draw_moments(self) -> list[float] | None:
        """The mean μ, the variance σ² and the fourth central moment μ₄ of one draw."""
        if self.outcomes is not None:
            p = self._chances(len(self.outcomes))
            deviations = denoised_difference(self.outcomes, mean := float(denoised_product(p, self.outcomes)))
            return [mean, float(p @ deviations**2), float(p @ deviations**4)]
        if not self.estimator or self.observation_variances is None:
            return None
        mean = (self.target if self.observation_means is None else self.observation_means).item()
        return [mean, variance := self.observation_variances.item(), 3 * variance**2]

    @step
    def variance_factor(self) -> float | None:
        """What a sample variance is, as a multiple of the unbiased one."""
        n = self.sample_size or 1
        return {"variance_mle": (n - 1) / n, "variance_unbiased": 1.0}.get(self.estimator or "")

    @step
    def sampling_distribution(self) -> dict[str, Array] | None:
        """The `values` that a median, minimum or maximum can take, and their `probabilities`."""
        if self.outcomes is None or self.estimator not in ("median", "min", "max"):
            return None
        n = self.sample_size or 1
        outcomes, places = np.unique(self.outcomes, return_inverse=True)
        if max(n, len(outcomes)) > MOST_ORDERED:
            message = f"the limit for a {self.estimator} is {MOST_ORDERED:,} draws, and as many outcomes"
            raise Refusal(message, "Use fewer.", input="sample_size")
        chances = np.bincount(places, self._chances(len(self.outcomes))).astype(float)
        if self.estimator == "median" and n % 2 == 0:
            values, places = np.unique(np.add.outer(outcomes, outcomes).ravel() / 2, return_inverse=True)
            masses = np.bincount(places, middle_pair(chances, n).ravel()).astype(float)
        else:
            rank = {"min": 1, "max": n, "median": (n + 1) // 2}[self.estimator]
            values, masses = outcomes, order_statistic(chances, n, rank)
        return {"values": values, "probabilities": masses}

    def linear_variance(self, coefficients: Array) -> float:
        if self.observation_covariance is not None:
            return float(denoised_product(coefficients @ self.observation_covariance, coefficients))
        return float(np.sum(coefficients**2 * np.asarray(self.observation_variances)))

    @step
    def unscaled_moments(self) -> list[Any]:
        """The expectation and the variance at each test point, before `scale` and `offset`."""
        if self.coefficients is not None and self.means is not None:
            return [
                [float(denoised_product(self.coefficients, self.means))],
                [self.linear_variance(self.coefficients)],
            ]
        if self.draw_moments and not self.sampling_distribution:
            n, (mean, variance, fourth) = self.sample_size or 1, self.draw_moments
            if (factor := self.variance_factor) is None:
                return [[mean], [variance / n]]
            spread = max(fourth - variance**2 * (n - 3) / max(n - 1, 1), 0) / n
            return [[factor * variance], [factor**2 * spread]]
        if table := self.sampling_distribution:
            rows, p = table["values"][:, None], table["probabilities"]
        else:
            rows = np.asarray(self.predictions)
            p = self._chances(len(rows))
        means = denoised_product(p, rows)
        return [means.tolist(), (p @ denoised_difference(rows, means) ** 2).tolist()]

    @step
    def expectation(self) -> float | Array:
        """The expected estimate; a list for several test points."""
        values = denoised_difference(self.scale * np.array(self.unscaled_moments[0]), -self.offset)
        return values.item() if len(values) == 1 else values

    @step
    def bias(self) -> float | Array:
        """The expectation minus the target; a list for several test points."""
        values = denoised_difference(self.expectation, self.target)
        return values.item() if len(values) == 1 else values

    @step
    def squared_bias(self) -> float:
        """The square of the bias."""
        return float(np.square(self.bias).mean())

    @step
    def variance(self) -> float:
        """The variance of the estimate."""
        return self.scale**2 * float(np.mean(self.unscaled_moments[1]))

    @step
    def mse(self) -> float:
        """The variance plus the squared bias."""
        return self.variance + self.squared_bias

    @step
    def expected_error(self) -> float:
        """The expected squared error on a new observation: `mse` plus the noise variance."""
        return self.mse + self.noise_variance

    @mistake(replaces=linear_variance)
    def coefficients_not_squared(self, coefficients: Array) -> float:
        """Each variance was multiplied by its coefficient; it takes the coefficient's square."""
        matrix = self.observation_covariance
        return float(
            np.sum(
                coefficients * np.asarray(self.observation_variances if matrix is None else matrix.diagonal())
            )
        )

    @mistake(replaces=squared_bias)
    def bias_not_squared(self) -> float:
        """The bias was added as it is; the error has its square."""
        return float(np.mean(self.bias))

    @mistake(replaces=variance_factor)
    def other_divisor(self) -> float | None:
        """The sample variances with the divisors $n$ and $n - 1$ were mixed up."""
        n = self.sample_size or 1
        return {"variance_mle": 1.0, "variance_unbiased": (n - 1) / n}.get(self.estimator or "")

    @mistake(replaces=expected_error)
    def noise_left_out(self) -> float:
        """The noise of the new observation was left out; no model can remove it."""
        return self.mse
