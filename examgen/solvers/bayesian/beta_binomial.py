"""The conjugate beta posterior of a success probability."""

import math

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Positive
from examgen.solvers.mathematics.batches import Batches, trials_per_batch
from examgen.solvers.mathematics.probability import from_logarithm
from examgen.solvers.statistics.special_functions import log_beta


class BetaBinomial(Solver, name="beta-binomial", result="mean"):
    """Posterior of a success probability under a Beta(a, b) prior, after one or more batches of trials.

    The running steps have an entry for each batch, and use all the data up to and including it.

    Also called: beta-Bernoulli, conjugate prior, coin flips, coin tosses, MAP estimate, posterior mean,
    pseudocounts, Laplace's rule of succession
    """

    commonest = (
        "mle-for-mean",
        "mode-for-mean",
        "mean-for-mode",
        "mle-for-mode",
        "trials-for-failures",
        "last-batch-only",
    )

    prior_a: Positive
    """The prior's pseudocount of successes."""
    prior_b: Positive
    """The prior's pseudocount of failures."""
    successes: Batches
    """A count, or one for each batch."""
    trials: Batches
    """A count for each batch, or one for them all."""

    example = {"prior_a": 2, "prior_b": 2, "successes": 7, "trials": 10}

    def check(self) -> None:
        self.trials = trials_per_batch(successes=self.successes, trials=self.trials)

    @step
    def _prior(self) -> tuple[float, float]:
        return self.prior_a, self.prior_b

    @step
    def running_successes(self) -> Array:
        """The successes up to each batch."""
        return np.cumsum(self.successes)

    @step
    def running_trials(self) -> Array:
        """The trials up to each batch."""
        return np.cumsum(self.trials)

    @step
    def running_a(self) -> Array:
        """The posterior's a after each batch."""
        return self._prior[0] + self.running_successes

    @step
    def running_b(self) -> Array:
        """The posterior's b after each batch."""
        return self._prior[1] + self.running_trials - self.running_successes

    @step
    def running_means(self) -> Array:
        """The posterior mean after each batch."""
        return self.running_a / (self.running_a + self.running_b)

    @step
    def running_mles(self) -> list[float | None]:
        """The share of successes; none before the first trial."""
        counts = zip(self.running_successes.tolist(), self.running_trials.tolist(), strict=True)
        return [successes / trials if trials else None for successes, trials in counts]

    @step
    def running_weights(self) -> Array:
        """The weight of the prior mean in the posterior mean; the rest is on the share of successes."""
        return sum(self._prior) / (sum(self._prior) + self.running_trials)

    @step
    def a(self) -> float:
        """The posterior is Beta(a, b)."""
        return float(self.running_a[-1])

    @step
    def b(self) -> float:
        """The final posterior's b."""
        return float(self.running_b[-1])

    @step
    def prior_mean(self) -> float:
        """The prior's a / (a + b)."""
        return self._prior[0] / sum(self._prior)

    @step
    def mle(self) -> float | None:
        """The share of successes in all batches."""
        return self.running_mles[-1]

    @step
    def prior_weight(self) -> float:
        """The last of `running_weights`."""
        return float(self.running_weights[-1])

    @step
    def mean(self) -> float:
        """The posterior mean, which is also the probability that the next trial succeeds."""
        return self.a / (self.a + self.b)

    @step
    def mode(self) -> float | None:
        """The MAP estimate. It may be 0 or 1; none if the density is flat or rises to both ends."""
        if self.a <= 1 and self.b <= 1:
            return None if self.a == self.b or max(self.a, self.b) < 1 else float(self.a == 1)
        above_a, above_b = max(self.a - 1, 0), max(self.b - 1, 0)
        return above_a / (above_a + above_b)

    @step
    def variance(self) -> float:
        """The posterior variance."""
        total = self.a + self.b
        return self.a / total * (self.b / total) / (total + 1)

    @step
    def sd(self) -> float:
        """The posterior standard deviation."""
        return math.sqrt(self.variance)

    @step
    def log_marginal_likelihood(self) -> float:
        """ln B(a, b) of the posterior, minus that of the prior."""
        return _log_beta(self.a, self.b) - _log_beta(*self._prior)

    @step
    def marginal_likelihood(self) -> float:
        """The evidence: the probability of the outcomes in one given order, averaged over the prior."""
        return from_logarithm(self.log_marginal_likelihood)

    @mistake(replaces=_prior)
    def a_and_b_swapped(self) -> tuple[float, float]:
        """The prior's parameters were swapped; the first goes with the successes."""
        return self.prior_b, self.prior_a

    @mistake(replaces=_prior)
    def uniform_prior(self) -> tuple[float, float]:
        """This starts from the uniform prior, Beta(1, 1), instead of the given one."""
        return 1, 1

    @mistake(replaces=_prior)
    def prior_in_every_batch(self) -> tuple[float, float]:
        """The prior was added anew for each batch; it enters only once."""
        return self.prior_a * len(self.successes), self.prior_b * len(self.successes)

    @mistake(replaces=running_trials, part_of=prior_in_every_batch)
    def trials_of_every_batch(self) -> Array:
        # Unchanged, but it keeps this mistake from being paired with `last_batch_only`, which contradicts it.
        return self.right("running_trials")

    @mistake(replaces=running_successes)
    def last_batch_only(self) -> Array:
        """Only the latest batch was used; the counts of all the batches add up."""
        return self.successes

    @mistake(replaces=running_trials, part_of=last_batch_only)
    def trials_of_last_batch(self) -> Array:
        return self.trials

    @mistake(replaces=running_successes)
    def failures_counted(self) -> Array:
        """The failures were counted as successes, and the successes as failures."""
        return np.cumsum(self.trials - self.successes)

    @mistake(replaces=running_b)
    def trials_for_failures(self) -> Array:
        """All trials were added to the second parameter; it grows only by the failures."""
        return self._prior[1] + self.running_trials

    @mistake(replaces=running_a)
    def first_prior_count_lost(self) -> Array:
        """The prior's first parameter was left out; the successes are added to it."""
        return self.running_successes

    @mistake(replaces=running_b)
    def second_prior_count_lost(self) -> Array:
        """The prior's second parameter was left out; the failures are added to it."""
        return self.running_trials - self.running_successes

    @mistake(replaces=running_weights)
    def weights_swapped(self) -> Array:
        """The two weights were swapped; the prior's is its pseudocounts over all counts."""
        return 1 - self.right("running_weights")

    @mistake(replaces=mean, part_of=weights_swapped)
    def mean_from_weights(self) -> float:
        return self.prior_weight * self.prior_mean + (1 - self.prior_weight) * (self.mle or 0)

    @mistake(replaces=mean)
    def mode_for_mean(self) -> float | None:
        """This is the posterior mode; the mean has no $-1$ and $-2$."""
        return self.right("mode")

    @mistake(replaces=mean)
    def mle_for_mean(self) -> float | None:
        """This is the maximum-likelihood estimate, which ignores the prior."""
        return self.mle

    @mistake(replaces=mean)
    def prior_mean_reported(self) -> float:
        """This is the prior mean, which ignores the data."""
        return self.prior_mean

    @mistake(replaces=mean)
    def halfway(self) -> float:
        """The prior mean and the data's share were averaged; each is weighted by the counts behind it."""
        return (self.prior_mean + (self.mle or 0)) / 2

    @mistake(replaces=mode)
    def mean_for_mode(self) -> float:
        """This is the posterior mean; the mode subtracts 1 from each parameter."""
        return self.right("mean")

    @mistake(replaces=mode)
    def mle_for_mode(self) -> float | None:
        """This maximises the likelihood alone; the MAP estimate maximises likelihood times prior."""
        return self.mle

    @mistake(replaces=log_marginal_likelihood)
    def prior_not_normalised(self) -> float:
        """The prior's constant was left out; the integral is divided by $B(a, b)$ of the prior."""
        return _log_beta(self.a, self.b)


def _log_beta(a: float, b: float) -> float:
    if min(a, b) <= 0:
        raise Refusal("a beta density needs parameters above 0")
    return log_beta(a, b)
