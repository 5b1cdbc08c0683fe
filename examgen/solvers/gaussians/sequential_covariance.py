"""The maximum likelihood covariance, updated one observation at a time."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Count
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    denoised_difference,
    require_covariance,
    require_size,
)

MOST_ENTRIES = 10_000_000


class SequentialCovariance(Solver, name="sequential-covariance", result="covariance"):
    """The maximum likelihood covariance $C_n$, which divides by $n$, after each observation.

    With a known mean, $C_n = C_{n-1} + (e e^\\top - C_{n-1}) / n$ for $e = x_n - \\mu$. With a running mean,
    $e = x_n - \\mu_{n-1}$, and $e e^\\top$ gets the factor $(n - 1)/n$. Both equal the batch estimate.

    Also called: running mean, incremental mean, online variance, sequential estimate, Welford, Robbins-Monro
    """

    X: Rows
    """The observations, in the order of their arrival."""
    known_mean: Point | None = None
    """Without it, the mean is estimated along the way."""
    previous_count: Count = 0
    """To continue from an estimate: how many observations it rests on."""
    previous_covariance: Square | None = None
    """The estimate before the new points. Without it, only the mean is continued."""
    previous_mean: Point | None = None
    """The running mean so far, if the mean is not known."""

    example = {"X": [16], "known_mean": 10, "previous_count": 7, "previous_covariance": 4}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "means" if "previous_mean" in given and "previous_covariance" not in given else "covariance"

    def check(self) -> None:
        rows, size = self.X.shape
        if rows * size**2 > MOST_ENTRIES:
            raise Refusal(f"the estimates would hold more than {MOST_ENTRIES:,} numbers", input="X")
        require_size(size, known_mean=self.known_mean, previous_mean=self.previous_mean)
        require_covariance(size, may_be_singular=True, previous_covariance=self.previous_covariance)
        continues = self.previous_count > 0
        has_estimate = self.previous_covariance is not None
        if continues != has_estimate and (has_estimate or self.known_mean is not None):
            raise Refusal("give both 'previous_count' and 'previous_covariance'", input="previous_count")
        if (continues and self.known_mean is None) != (self.previous_mean is not None):
            message = "'previous_mean' is needed exactly if there is a 'previous_count' and no 'known_mean'"
            raise Refusal(message, input="previous_mean")

    @step
    def counts(self) -> Array:
        """The number $n$ of each observation."""
        return np.arange(len(self.X), dtype=np.float64) + self.previous_count + 1

    @step
    def means(self) -> Array:
        """The mean after each observation."""
        if self.known_mean is not None:
            return np.tile(self.known_mean, (len(self.X), 1))
        mean = np.zeros(self.X.shape[1]) if self.previous_mean is None else self.previous_mean
        means = np.empty_like(self.X)
        for i, (x, n) in enumerate(zip(self.X, self.counts, strict=True)):
            mean = means[i] = self.revised("means", i, denoised_difference(mean, (mean - x) / n))
        return means

    @step
    def deviations(self) -> Array:
        """Each observation minus the mean before it."""
        first = self.means[0] if self.previous_mean is None else self.previous_mean
        return denoised_difference(self.X, np.vstack([first, self.means[:-1]]))

    @step
    def factors(self) -> Array:
        """The factor of each $e e^\\top$."""
        return 1 - 1 / self.counts if self.known_mean is None else np.ones(len(self.X))

    @step
    def step_sizes(self) -> Array:
        """1 / N for each new point."""
        return 1 / self.counts

    def updated(self, covariance: Array, target: Array, step_size: float) -> Array:
        return denoised_difference(covariance, step_size * (covariance - target))

    @step
    def covariances(self) -> Array | None:
        """The estimate after each observation."""
        if self.previous_count and self.previous_covariance is None:
            return None
        e = self.deviations
        estimates = self.factors[:, None, None] * e[:, :, None] * e[:, None, :]
        current = (
            np.zeros_like(estimates[0]) if self.previous_covariance is None else self.previous_covariance
        )
        for i, step_size in enumerate(self.step_sizes):
            current = estimates[i] = self.revised(
                "covariances", i, self.updated(current, estimates[i], step_size)
            )
        return estimates

    @step
    def covariance(self) -> Array | None:
        """The last estimate."""
        return None if self.covariances is None else np.array(self.covariances[-1])

    @step
    def coefficient(self) -> float | None:
        """The Robbins-Monro coefficient $2 \\sigma_{N-1}^4 / N$ of the last update.

        It exists for one variable with a known mean and an earlier estimate above 0.
        """
        if self.covariances is None:
            return None
        before = self.covariances[-2] if len(self.X) > 1 else self.previous_covariance
        if self.known_mean is None or before is None or before.size > 1 or not before.any():
            return None
        return self.inverse_information(before.item()) * float(self.step_sizes[-1])

    def inverse_information(self, variance: float) -> float:
        return 2 * variance**2

    @mistake(replaces=step_sizes)
    def step_by_old_count(self) -> Array:
        """The step is $1/n$ with the new observation counted, not $1/(n - 1)$."""
        return 1 / np.maximum(self.counts - 1, 1)

    @mistake(replaces=step_sizes)
    def step_too_small(self) -> Array:
        """The step for observation number $n$ is $1/n$, not $1/(n + 1)$."""
        return 1 / (self.counts + 1)

    @mistake(replaces=step_sizes)
    def old_and_new_averaged(self) -> Array:
        """The old estimate and the new term were averaged, but the new one has only the weight $1/n$."""
        return np.full(len(self.X), 0.5)

    @mistake(replaces=factors)
    def known_mean_recursion(self) -> Array:
        """The simple recursion is exact only for a known mean; a running one needs the factor $(n - 1)/n$."""
        return np.ones(len(self.X))

    @mistake(replaces=factors)
    def running_mean_recursion(self) -> Array:
        """The factor $(n - 1)/n$ corrects for a running mean; a known mean needs none."""
        return 1 - 1 / self.counts

    @mistake(replaces=deviations)
    def deviation_from_new_mean(self) -> Array:
        """The deviation is taken from the mean before the new observation, not after it."""
        return self.X - self.means

    @mistake(replaces=deviations)
    def not_centred(self) -> Array:
        """The mean was not subtracted from the new observation."""
        return self.X

    @mistake(replaces=updated)
    def old_estimate_not_shrunk(self, covariance: Array, target: Array, step_size: float) -> Array:
        """The step multiplies the new term minus the old estimate, not the new term alone."""
        return covariance + step_size * target

    @mistake(replaces=updated)
    def half_a_step(self, covariance: Array, target: Array, step_size: float) -> Array:
        """The factor $1/2$ in the gradient of the log density was not cancelled by a 2 in the coefficient."""
        return covariance + step_size * (target - covariance) / 2

    @mistake(replaces=inverse_information)
    def factor_two_lost(self, variance: float) -> float:
        """The gradient has $2\\sigma^4$ in its denominator, so the coefficient needs the factor 2."""
        return variance**2

    @mistake(replaces=inverse_information)
    def variance_not_squared(self, variance: float) -> float:
        """The coefficient has $\\sigma^4$, the square of the variance."""
        return 2 * variance
