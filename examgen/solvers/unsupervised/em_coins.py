"""Expectation-maximisation for a mixture of binomials."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, PositiveCount, Probabilities, require_same_length
from examgen.solvers.mathematics.batches import Batches, trials_per_batch
from examgen.solvers.mathematics.probability import log, log_power, require_distribution, softmax

MOST_ITERATIONS = 10_000
MOST_UPDATES = 20_000_000


class EmCoins(Solver, name="em-coins", result="biases"):
    """EM for the biases of several coins, when it is not known which coin made each set of tosses.

    The mixing weights stay fixed. An iteration is one E-step and then one M-step. Tables have a row for each
    set and a column for each coin, and belong to the last iteration.

    Also called: expectation-maximisation, EM algorithm, two coins, binomial mixture, hidden coin, E-step,
    M-step
    """

    commonest = (
        "hard-assignment",
        "not-normalised",
        "divided-by-all-tosses",
        "weights-ignored",
        "tails-ignored",
    )

    heads: Batches
    """The number of heads in each set."""
    tosses: Batches
    """The number of tosses in each set, or one number for them all."""
    initial_biases: Probabilities
    """Each coin's probability of heads at the start."""
    weights: Probabilities | None = None
    """The probability that a set uses each coin; equal by default."""
    iterations: PositiveCount = 1
    """How many iterations to run."""

    example = {"heads": [5, 9, 4], "tosses": 10, "initial_biases": [0.6, 0.5]}

    def check(self) -> None:
        require_same_length(initial_biases=self.initial_biases, weights=self.weights)
        require_distribution("weights", self.mixing_weights)
        most = min(MOST_ITERATIONS, max(MOST_UPDATES // (len(self.tails) * len(self.initial_biases)), 1))
        if self.iterations > most:
            raise Refusal(f"at most {most} iterations are run on data of this size", input="iterations")

    @step
    def tails(self) -> Array:
        """The number of tails in each set."""
        return trials_per_batch(heads=self.heads, tosses=self.tosses) - self.heads

    @step
    def mixing_weights(self) -> Array:
        """The weights that are used."""
        coins = len(self.initial_biases)
        return np.full(coins, 1 / coins) if self.weights is None else self.weights

    def log_likelihoods(self, biases: Array) -> Array:
        return _log_powers(biases, self.heads) + _log_powers(1 - biases, self.tails)

    def e_step(self, biases: Array) -> Array:
        scores = log(self.mixing_weights) + self.log_likelihoods(biases)
        if (impossible := scores.max(axis=1) == -np.inf).any():
            message = f"no coin can produce set {impossible.argmax() + 1}"
            raise Refusal(message, "Start from biases strictly between 0 and 1.", input="initial_biases")
        return softmax(scores)

    def m_step(self, responsibilities: Array) -> Array:
        heads, tails = self.heads @ responsibilities, self.tails @ responsibilities
        if not (heads + tails).all():
            message = f"coin {(heads + tails).argmin() + 1} gets no tosses, so its bias cannot be estimated"
            raise Refusal(message, "Start it nearer to the data, or leave it out.", input="initial_biases")
        return heads / (heads + tails)

    @step
    def history(self) -> Array:
        """The biases that each iteration starts from, one row for each."""
        rows = [self.initial_biases]
        for _ in range(self.iterations - 1):
            rows.append(self.revised("history", len(rows), self.m_step(self.e_step(rows[-1]))))
        return np.array(rows)

    @step
    def likelihoods(self) -> Array:
        """The probability of each set's tosses, in their order, under each coin."""
        return np.exp(self.log_likelihoods(self.history[-1]))

    @step
    def responsibilities(self) -> Array:
        """The posterior probability that each set came from each coin."""
        if self.is_revised("likelihoods"):
            return softmax(log(self.mixing_weights * self.likelihoods))
        return self.e_step(self.history[-1])

    @step
    def expected_heads(self) -> Array:
        """Each coin's share of the heads."""
        return self.heads @ self.responsibilities

    @step
    def expected_tosses(self) -> Array:
        """Each coin's share of the tosses."""
        return (self.heads + self.tails) @ self.responsibilities

    @step
    def biases(self) -> Array:
        """The estimates after the last iteration."""
        if self.is_revised("expected_heads", "expected_tosses"):
            return self.expected_heads / self.expected_tosses
        return self.m_step(self.responsibilities)

    @mistake(replaces=mixing_weights)
    def weights_ignored(self) -> Array:
        """The mixing weights were left out; they are the prior in the E-step."""
        return np.full(len(self.initial_biases), 1 / len(self.initial_biases))

    @mistake(replaces=mixing_weights)
    def weights_swapped(self) -> Array:
        """The mixing weights were given to the wrong coins."""
        return self.right("mixing_weights")[::-1]

    @mistake(replaces=log_likelihoods)
    def each_outcome_once(self, biases: Array) -> Array:
        """Heads and tails each got one factor; the likelihood has one for every toss."""
        return _log_powers(biases, np.sign(self.heads)) + _log_powers(1 - biases, np.sign(self.tails))

    @mistake(replaces=log_likelihoods)
    def tosses_for_tails(self, biases: Array) -> Array:
        r"""$1 - \theta$ was raised to the number of tosses; its exponent is the number of tails."""
        return _log_powers(biases, self.heads) + _log_powers(1 - biases, self.heads + self.tails)

    @mistake(replaces=log_likelihoods)
    def tails_ignored(self, biases: Array) -> Array:
        r"""The likelihood covers only the heads; each tail contributes a factor $1 - \theta$."""
        return _log_powers(biases, self.heads)

    @mistake(replaces=log_likelihoods)
    def exponents_swapped(self, biases: Array) -> Array:
        r"""The exponents were swapped; $\theta$ is raised to the number of heads."""
        return self.right("log_likelihoods", 1 - biases)

    @mistake(replaces=log_likelihoods)
    def multiplied_for_power(self, biases: Array) -> Array:
        """The tosses' probabilities were added up; independent tosses multiply."""
        return log(np.outer(self.heads, biases) + np.outer(self.tails, 1 - biases))

    @mistake(replaces=e_step)
    def hard_assignment(self, biases: Array) -> Array:
        """Each set went wholly to its likeliest coin; EM shares it out by the posterior probabilities."""
        return np.eye(len(biases))[self.right("e_step", biases).argmax(axis=1)]

    @mistake(replaces=e_step)
    def not_normalised(self, biases: Array) -> Array:
        """Weight times likelihood was used as it is; for each set these must be scaled to sum to 1."""
        return self.mixing_weights * np.exp(self.log_likelihoods(biases))

    @mistake(replaces=e_step)
    def data_ignored(self, biases: Array) -> Array:
        """Every set was shared out by the mixing weights alone; the tosses change these probabilities."""
        return np.tile(self.mixing_weights, (len(self.heads), 1))

    @mistake(replaces=m_step)
    def divided_by_all_tosses(self, responsibilities: Array) -> Array:
        """A coin's expected heads were divided by all tosses; divide by its own expected tosses."""
        return self.heads @ responsibilities / (self.heads + self.tails).sum()

    @mistake(replaces=m_step)
    def tosses_split_evenly(self, responsibilities: Array) -> Array:
        """Each coin was given an equal share of the tosses; they are weighted just like the heads."""
        return np.minimum(self.divided_by_all_tosses(responsibilities) * len(self.initial_biases), 1)

    @mistake(replaces=m_step)
    def weights_for_biases(self, responsibilities: Array) -> Array:
        """The average responsibility estimates a mixing weight; a bias is expected heads over tosses."""
        return responsibilities.mean(axis=0)

    @mistake(replaces=m_step)
    def tails_for_heads(self, responsibilities: Array) -> Array:
        """The expected tails were counted; the bias is the probability of heads."""
        return 1 - self.right("m_step", responsibilities)


def _log_powers(probabilities: Array, counts: Array) -> Array:
    """Returns ln(p ** count) with a row for each count and a column for each p."""
    return log_power(probabilities, counts[:, None])
