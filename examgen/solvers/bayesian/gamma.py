"""Conjugate gamma posteriors of a rate."""

import math

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    Counts,
    NonNegative,
    NonNegativeVector,
    Positive,
    PositiveVector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import ratio


class GammaRate(Solver, result="mean"):
    """A gamma prior meets a likelihood proportional to λ^events · exp(−λ · exposure)."""

    prior_shape: NonNegative
    """α. Zero, an improper prior, is allowed if the posterior is proper."""
    prior_rate: NonNegative | None = None
    """β, in the density proportional to λ^(α−1) exp(−βλ)."""
    prior_scale: Positive | None = None
    """Give either this or `prior_rate`, its reciprocal."""

    def check(self) -> None:
        if (self.prior_rate is None) == (self.prior_scale is None):
            raise Refusal("give exactly one of 'prior_rate' and 'prior_scale'", input="prior_rate")
        for name, value in ("shape", self.shape), ("rate", self.rate):
            if not value:
                raise Refusal(
                    f"the posterior is improper: its {name} is 0",
                    f"Give a positive 'prior_{name}', or data that are not all 0.",
                    input=f"prior_{name}",
                )

    @step
    def events(self) -> float:
        raise NotImplementedError

    @step
    def exposure(self) -> float:
        raise NotImplementedError

    @step
    def _initial_shape(self) -> float:
        return self.prior_shape

    @step
    def initial_rate(self) -> float:
        """The prior's rate, however it was given."""
        return 1 / self.prior_scale if self.prior_scale else self.prior_rate or 0

    @step
    def shape(self) -> float:
        """The posterior's shape."""
        return self._initial_shape + self.events

    @step
    def rate(self) -> float:
        """The posterior's rate."""
        return self.initial_rate + self.exposure

    @step
    def mean(self) -> float:
        """The posterior mean of λ."""
        return ratio(self.shape, self.rate)

    @step
    def mode(self) -> float:
        """The MAP estimate of λ, which is 0 for a shape up to 1."""
        return ratio(max(self.shape - 1, 0), self.rate)

    @step
    def variance(self) -> float:
        """The posterior variance of λ."""
        return ratio(ratio(self.shape, self.rate), self.rate)

    @step
    def sd(self) -> float:
        """The posterior standard deviation of λ."""
        return math.sqrt(self.variance)

    @step
    def mle(self) -> float | None:
        """The maximum-likelihood estimate of λ; none if the exposure is 0."""
        return self.events / self.exposure if self.exposure else None

    @mistake(replaces=mean)
    def mode_for_mean(self) -> float:
        """This is the posterior mode; the mean has no $-1$."""
        return self.right("mode")

    @mistake(replaces=mean)
    def estimates_averaged(self) -> float:
        """The prior mean and the data's estimate were averaged equally; update the shape and rate instead."""
        return (ratio(self._initial_shape, self.initial_rate) + ratio(self.events, self.exposure)) / 2

    @mistake(replaces=mean)
    def mean_inverted(self) -> float:
        """The rate was divided by the shape; the mean of a gamma distribution is shape over rate."""
        return ratio(self.rate, self.shape)

    @mistake(replaces=mode)
    def mean_for_mode(self) -> float:
        """This is the posterior mean; the mode has the shape less 1 in its numerator."""
        return self.right("mean")

    @mistake(replaces=variance)
    def rate_not_squared(self) -> float:
        """The variance divides the shape by the square of the rate, not by the rate."""
        return self.right("mean")

    @mistake(replaces=sd)
    def variance_for_sd(self) -> float:
        """This is the variance; the standard deviation is its square root."""
        return self.variance

    @mistake(replaces=initial_rate)
    def rate_and_scale_swapped(self) -> float:
        """The prior's rate and scale were confused; one is the reciprocal of the other."""
        return ratio(1, self.right("initial_rate"))

    @mistake(replaces=_initial_shape)
    def parameters_swapped(self) -> float:
        """The prior's two parameters changed places; the number of events is added to the shape."""
        return self.right("initial_rate")

    @mistake(replaces=initial_rate, part_of=parameters_swapped)
    def parameters_swapped_in_rate(self) -> float:
        return self.prior_shape

    @mistake(replaces=_initial_shape)
    def prior_ignored(self) -> float:
        """The prior was left out, as in maximum likelihood; add its shape and rate to the data's totals."""
        return 0

    @mistake(replaces=initial_rate, part_of=prior_ignored)
    def prior_ignored_in_rate(self) -> float:
        return 0

    @mistake(replaces=shape)
    def data_ignored(self) -> float:
        """The data were left out; they raise both the prior's shape and its rate."""
        return self._initial_shape

    @mistake(replaces=rate, part_of=data_ignored)
    def data_ignored_in_rate(self) -> float:
        return self.initial_rate

    @mistake(replaces=shape)
    def shape_not_updated(self) -> float:
        """The shape kept its prior value; it grows by the number of events."""
        return self._initial_shape

    @mistake(replaces=shape)
    def shape_one_too_large(self) -> float:
        r"""The shape is 1 too large: the prior's density has $\lambda^{\alpha - 1}$, not $\lambda^\alpha$."""
        return self._initial_shape + self.events + 1

    @mistake(replaces=rate)
    def rate_not_updated(self) -> float:
        """The rate kept its prior value; it grows by the total exposure."""
        return self.initial_rate

    @mistake(replaces=rate)
    def prior_rate_dropped(self) -> float:
        """The prior's rate was lost; the posterior rate is the prior's plus the total exposure."""
        return self.exposure


class GammaExponential(GammaRate, name="gamma-exponential"):
    """Posterior of an exponential rate λ under a gamma prior.

    The waits are independent. With `multipliers`, wait i has the rate λ times its multiplier.

    Also called: conjugate prior, waiting times, lifetimes, failure rate, MAP estimate, posterior mean
    """

    commonest = (
        "prior-ignored",
        "rate-and-scale-swapped",
        "poisson-update",
        "multipliers-ignored",
        "mode-for-mean",
    )

    times: NonNegativeVector
    """The observed waits."""
    multipliers: PositiveVector | None = None
    """A known covariate for each wait, to which its rate is proportional."""

    example = {"prior_shape": 3, "prior_rate": 2, "times": [0.4, 0.9, 1.2]}

    def check(self) -> None:
        require_same_length(times=self.times, multipliers=self.multipliers)
        super().check()

    def _has_multipliers(self) -> bool:
        return self.multipliers is not None

    @step
    def events(self) -> float:
        """The number of waits."""
        return len(self.times)

    @step
    def exposure(self) -> float:
        """The total time, each wait weighted by its multiplier."""
        return float(self.times.sum() if self.multipliers is None else self.times @ self.multipliers)

    @step
    def mean_wait(self) -> float | None:
        """The posterior mean of 1/λ, the expected next wait at multiplier 1; none for a shape up to 1."""
        return self.rate / (self.shape - 1) if self.shape > 1 else None

    @mistake(replaces=events)
    def poisson_update(self) -> float:
        """The number of waits and their sum were swapped, as in the update for Poisson counts."""
        return self.right("exposure")

    @mistake(replaces=exposure, part_of=poisson_update)
    def poisson_update_of_rate(self) -> float:
        return len(self.times)

    @mistake(replaces=events)
    def one_event(self) -> float:
        """The shape grew by 1 for the whole sample; it grows by 1 for each wait."""
        return 1

    @mistake(replaces=events, only_if=_has_multipliers)
    def multipliers_in_shape(self) -> float:
        """The shape grew by the sum of the covariate; it grows by the number of waits."""
        return len(self.times) if self.multipliers is None else float(self.multipliers.sum())

    @mistake(replaces=exposure)
    def average_for_total(self) -> float:
        """The rate grew by the average over the waits; it grows by their sum."""
        return self.right("exposure") / len(self.times)

    @mistake(replaces=exposure, only_if=_has_multipliers)
    def multipliers_ignored(self) -> float:
        """The covariate was ignored; each wait is multiplied by its value before summing."""
        return float(self.times.sum())

    @mistake(replaces=exposure, only_if=_has_multipliers)
    def divided_by_multipliers(self) -> float:
        """Each wait was divided by its covariate; the rate is proportional to it, so multiply."""
        return float(np.sum(self.times if self.multipliers is None else self.times / self.multipliers))

    @mistake(replaces=exposure, only_if=_has_multipliers)
    def average_multiplier(self) -> float:
        """The total time was multiplied by the average covariate; each wait has its own."""
        return float(self.times.sum() * (1 if self.multipliers is None else self.multipliers.mean()))

    @mistake(replaces=mean_wait)
    def reciprocal_of_mean(self) -> float:
        r"""This is $1 / E[\lambda]$; the mean of $1 / \lambda$ divides the rate by the shape less 1."""
        return ratio(self.rate, self.shape)

    @mistake(replaces=mean_wait)
    def rate_for_wait(self) -> float:
        r"""This is the mean of the rate $\lambda$; the expected wait is the mean of $1 / \lambda$."""
        return ratio(self.shape, self.rate)


class GammaPoisson(GammaRate, name="gamma-poisson"):
    """Posterior of a Poisson rate λ under a gamma prior.

    The counts are independent, and count i has the mean λ times its exposure.

    Also called: conjugate prior, count data, arrival rate, MAP estimate, posterior mean
    """

    commonest = (
        "prior-ignored",
        "rate-and-scale-swapped",
        "exponential-update",
        "exposures-ignored",
        "mode-for-mean",
    )

    counts: Counts
    """The observed counts."""
    exposures: PositiveVector | None = None
    """The time, area or population behind each count; 1 by default."""

    example = {"prior_shape": 3, "prior_rate": 2, "counts": [4, 6, 3]}

    def check(self) -> None:
        require_same_length(counts=self.counts, exposures=self.exposures)
        super().check()

    @step
    def events(self) -> float:
        """The sum of the counts."""
        return float(self.counts.sum())

    @step
    def exposure(self) -> float:
        """The sum of the exposures."""
        return len(self.counts) if self.exposures is None else float(self.exposures.sum())

    @mistake(replaces=events)
    def exponential_update(self) -> float:
        """The total count and the exposure were swapped, as in the update for exponential waits."""
        return self.right("exposure")

    @mistake(replaces=exposure, part_of=exponential_update)
    def exponential_update_of_rate(self) -> float:
        return float(self.counts.sum())

    @mistake(replaces=events)
    def average_for_total(self) -> float:
        """The shape grew by the average count; it grows by the sum of the counts."""
        return float(self.counts.mean())

    @mistake(replaces=events)
    def observations_for_events(self) -> float:
        """The shape grew by the number of observations; it grows by the sum of the counts."""
        return len(self.counts)

    @mistake(replaces=events)
    def counts_per_exposure(self) -> float:
        """Each count was divided by its exposure; the shape grows by the counts themselves."""
        return float(np.sum(self.counts if self.exposures is None else self.counts / self.exposures))

    @mistake(replaces=exposure, only_if=lambda self: self.exposures is not None)
    def exposures_ignored(self) -> float:
        """The rate grew by the number of counts; it grows by the sum of their exposures."""
        return len(self.counts)

    @mistake(replaces=exposure)
    def one_exposure(self) -> float:
        """The rate grew by the average exposure of an observation; it grows by their total."""
        return self.right("exposure") / len(self.counts)
