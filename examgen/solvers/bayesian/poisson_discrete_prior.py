"""The posterior over a few candidate Poisson means."""

import math

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    Array,
    Count,
    Counts,
    NonNegativeVector,
    PositiveVector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import ratio
from examgen.solvers.mathematics.probability import log, log_power, most_probable, softmax


def _log_pmf(count: float, means: Array) -> Array:
    return log_power(means, count) - means - math.lgamma(count + 1)


class PoissonDiscretePrior(Solver, name="poisson-discrete-prior", result="posterior"):
    """Posterior over a finite list of values for a Poisson rate λ.

    The counts are independent given λ, and count i has the mean λ times its exposure. Lists follow the
    order of `rates`.

    Also called: discrete prior, Bayes' rule over hypotheses, Bayes table, posterior predictive
    """

    commonest = ("not-normalised", "prior-dropped", "one-exponential", "exposures-ignored")

    rates: NonNegativeVector
    """The values that λ can take."""
    prior_weights: NonNegativeVector | None = None
    """Proportional to their prior probabilities; equal by default."""
    counts: Counts
    """The observed counts."""
    exposures: PositiveVector | None = None
    """The time, area or population behind each count; 1 by default."""
    next_count: Count | None = None
    """A count whose predictive probability is wanted, at exposure 1."""

    example = {"rates": [1, 3], "prior_weights": [0.4, 0.6], "counts": [0, 2, 1]}

    def check(self) -> None:
        require_same_length(rates=self.rates, prior_weights=self.prior_weights)
        require_same_length(counts=self.counts, exposures=self.exposures)
        if len(set(self.rates.tolist())) < len(self.rates):
            raise Refusal("'rates' holds a value twice", "List it once, and add its weights.", input="rates")
        if self.prior_weights is not None and not self.prior_weights.any():
            raise Refusal("the 'prior_weights' are all 0", input="prior_weights")

    @step
    def priors(self) -> Array:
        """The weights, scaled to sum to 1."""
        weights = np.ones(len(self.rates)) if self.prior_weights is None else self.prior_weights
        return weights / weights.sum()

    @step
    def _exposures(self) -> Array:
        return np.ones(len(self.counts)) if self.exposures is None else self.exposures

    @step
    def total(self) -> float:
        """The sum of the counts."""
        return float(self.counts.sum())

    @step
    def exposure(self) -> float:
        """The sum of the exposures."""
        return float(self._exposures.sum())

    @step
    def _log_constant(self) -> float:
        return float(self.counts @ log(self._exposures) - sum(map(math.lgamma, (self.counts + 1).tolist())))

    @step
    def log_likelihoods(self) -> list[float | None]:
        """The natural logarithms of the likelihoods; none where the likelihood is 0."""
        return [value if value > -math.inf else None for value in self._log_likelihoods.tolist()]

    @step
    def _log_likelihoods(self) -> Array:
        return log_power(self.rates, self.total) - self.exposure * self.rates + self._log_constant

    @step
    def likelihoods(self) -> Array:
        """The probability of the counts under each rate."""
        return np.exp(self._log_likelihoods)

    @step
    def _log_joint(self) -> Array:
        if self.is_revised("likelihoods"):
            return log(self.priors * self.likelihoods)
        return log(self.priors) + self._log_likelihoods

    @step
    def joint(self) -> Array:
        """Prior times likelihood."""
        return np.exp(self._log_joint)

    @step
    def evidence(self) -> float:
        """The probability of the counts: the sum of the joint."""
        return float(self.joint.sum())

    @step
    def posterior(self) -> Array:
        """Each rate's probability given the counts."""
        if self._log_joint.max() == -np.inf:
            raise Refusal("the counts are impossible under every rate that the prior allows", input="counts")
        return (
            self.joint / self.evidence if self.is_revised("joint", "evidence") else softmax(self._log_joint)
        )

    @step
    def mean(self) -> float:
        """The posterior mean of λ."""
        return float(self.posterior @ self.rates)

    @step
    def mode(self) -> float | None:
        """The most probable rate; none if there is a tie."""
        return most_probable(dict(zip(self.rates.tolist(), self.posterior.tolist(), strict=True)))

    @step
    def next_likelihoods(self) -> Array | None:
        """The probability of `next_count` under each rate."""
        return None if self.next_count is None else np.exp(_log_pmf(self.next_count, self.rates))

    @step
    def predictive(self) -> float | None:
        """The probability of `next_count`, averaged over the posterior."""
        return None if self.next_likelihoods is None else float(self.posterior @ self.next_likelihoods)

    def _single(self, index: int) -> Array:
        return _log_pmf(self.counts[index], self.rates * self._exposures[index])

    def _plugged_in(self, rate: float) -> float | None:
        return None if self.next_count is None else math.exp(_log_pmf(self.next_count, np.array([rate]))[0])

    @mistake(replaces=priors)
    def prior_dropped(self) -> Array:
        """The rates were taken as equally likely; each likelihood is multiplied by its prior."""
        return np.full(len(self.rates), 1 / len(self.rates))

    @mistake(replaces=priors)
    def priors_swapped(self) -> Array:
        """The priors went to the wrong rates; each likelihood is multiplied by its own rate's prior."""
        return self.right("priors")[::-1]

    @mistake(replaces=_log_joint)
    def prior_for_each_count(self) -> Array:
        """The prior was multiplied in once for every count; it enters once for the whole sample."""
        return len(self.counts) * log(self.priors) + self._log_likelihoods

    @mistake(replaces=_log_joint)
    def data_ignored(self) -> Array:
        """The counts were left out; multiply the prior by their likelihood and normalise."""
        return log(self.priors)

    @mistake(replaces=_exposures, only_if=lambda self: self.exposures is not None)
    def exposures_ignored(self) -> Array:
        r"""Every count was given the mean $\lambda$; its mean is $\lambda$ times its exposure."""
        return np.ones(len(self.counts))

    @mistake(replaces=exposure)
    def one_exponential(self) -> float:
        """The exponential factor was taken for one count only; every count brings its own."""
        return float(self._exposures.mean())

    @mistake(replaces=total)
    def number_for_total(self) -> float:
        r"""$\lambda$ was raised to the number of observations; its power is the sum of the counts."""
        return len(self.counts)

    @mistake(replaces=_log_likelihoods)
    def first_count_only(self) -> Array:
        """Only the first count was used; the likelihood is the product over all of them."""
        return self._single(0)

    @mistake(replaces=_log_likelihoods)
    def last_count_only(self) -> Array:
        """Only the last count was used; the likelihood is the product over all of them."""
        return self._single(-1)

    @mistake(replaces=_log_likelihoods)
    def likelihoods_added(self) -> Array:
        """The probabilities of the counts were added; for independent counts they are multiplied."""
        return np.logaddexp.reduce([self._single(index) for index in range(len(self.counts))])

    @mistake(replaces=_log_likelihoods)
    def average_as_one_count(self) -> Array:
        """The average count was treated as one observation; each count brings its own factor."""
        return _log_pmf(self.counts.mean(), self.rates * self._exposures.mean())

    @mistake(replaces=posterior)
    def not_normalised(self) -> Array:
        """Prior times likelihood is only the numerator; divide it by the sum over the rates."""
        return self.joint

    @mistake(replaces=posterior)
    def odds_for_probability(self) -> Array:
        """Odds were taken for probabilities: the denominator includes the rate's own term too."""
        return np.array([ratio(p, 1 - p) for p in self.right("posterior")])

    @mistake(replaces=mean)
    def mode_for_mean(self) -> float:
        """This is the most probable rate; the mean weights every rate by its posterior."""
        return float(self.rates[self.posterior.argmax()])

    @mistake(replaces=mean)
    def sample_mean(self) -> float:
        """This is the average of the data; the mean weights the candidate rates by their posterior."""
        return float(self.counts.sum() / self._exposures.sum())

    @mistake(replaces=predictive)
    def mean_plugged_in(self) -> float | None:
        """The posterior mean was put into the Poisson formula; average the probabilities instead."""
        return self._plugged_in(float(self.posterior @ self.rates))

    @mistake(replaces=predictive)
    def mode_plugged_in(self) -> float | None:
        """Only the most probable rate was used; average over all rates, weighted by their posterior."""
        return self._plugged_in(self.rates[self.posterior.argmax()])
