"""Hidden Markov models: what follows from the forward and backward passes."""

from itertools import pairwise

import numpy as np

from examgen.solvers.base import step
from examgen.solvers.inputs import Array, Label, require_same_length
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.ties import choose_highest
from examgen.solvers.sequences.hmm_passes import HmmPasses
from examgen.solvers.sequences.hmm_tables import Observed, require_among


class Hmm(HmmPasses, name="hmm", result="likelihood"):
    """Filtering, smoothing, decoding and learning in a hidden Markov model with discrete observations.

    By default the first state is drawn from `start` and emits the first observation, and there is no end
    state. Rounded probabilities are used as they are. Results have a row for each time and a column for each
    state.

    Also called: HMM, hidden Markov model, forward algorithm, forward-backward, Viterbi, trellis, filtering,
    smoothing, decoding, Baum-Welch, part-of-speech tagging, POS tagging
    """

    commonest = (
        "transition-transposed",
        "maximum-for-sum",
        "sum-for-maximum",
        "not-normalised",
        "filtered-for-smoothed",
    )

    path: Observed | None = None
    """A state for each observation, whose probability is asked for."""

    example = {
        "states": ["idle", "busy"],
        "symbols": ["fast", "slow"],
        "start": [0.4, 0.6],
        "transition": [[0.5, 0.5], [0.4, 0.6]],
        "emission": [[0.9, 0.1], [0.2, 0.8]],
        "observations": ["fast", "slow"],
    }

    def check(self) -> None:
        super().check()
        require_same_length(observations=self.observations, path=self.path)
        require_among("path", self.path or (), self.states, "states")

    @step
    def _log_path_factors(self) -> Array | None:
        if not self.path:
            return None
        rows = class_indices(self.path, self.states)
        moves = [log(self.first_state[rows[0]]), *(self._log_a[move] for move in pairwise(rows))]
        factors = np.c_[moves, log(self.emitted[range(len(rows)), rows])].ravel()
        return factors if self.fitted_end is None else np.r_[factors, self._log_end[rows[-1]]]

    @step
    def path_factors(self) -> Array | None:
        """Along `path`, the probability of entering each state and of its emission, in turn."""
        return None if self._log_path_factors is None else np.exp(self._log_path_factors)

    @step
    def path_probability(self) -> float | None:
        """The joint probability of `path` and the observations."""
        return None if self.path_factors is None else float(self.path_factors.prod())

    @step
    def path_posterior(self) -> float | None:
        """The probability of `path`, given the observations."""
        if self._log_path_factors is None or self.log_likelihood is None:
            return None
        return float(np.exp(self._log_path_factors.sum() - self.log_likelihood))

    @step
    def predicted_states(self) -> Array | None:
        """After each time, the distribution of the next state, given the observations so far."""
        return None if self.filtered is None else self.filtered @ np.exp(self._log_a)

    @step
    def next_symbol(self) -> Array | None:
        """The probability of each symbol after the last observation."""
        return None if self.predicted_states is None else self.predicted_states[-1] @ self.fitted_emission

    @step
    def posterior_path(self) -> list[Label] | None:
        """The most probable state at each time by itself, given all the observations."""
        if self.smoothed is None:
            return None
        wording = "the states {} are equally probable"
        return [choose_highest(self.states, row, wording, self.break_ties, 1e-10) for row in self.smoothed]

    def xi(self, t: int) -> Array:
        later = log(self.emitted[t + 1]) + self._log_beta[t + 1]
        return np.exp(self.log_forward[t][:, None] + self._log_a + later - (self.log_likelihood or 0))

    @step
    def pair_posteriors(self) -> Array | None:
        """ξ[t][i][j]: the probability of state i at t and j next, given all; none past 100,000 entries."""
        if self.log_likelihood is None or len(self.observations) * len(self.states) ** 2 > 100_000:
            return None
        return np.array([self.xi(t) for t in range(len(self.observations) - 1)])

    @step
    def expected_transitions(self) -> Array | None:
        """ξ summed over time."""
        if self.log_likelihood is None:
            return None
        return sum(map(self.xi, range(len(self.observations) - 1)), np.zeros_like(self.fitted_transition))

    @step
    def expected_emissions(self) -> Array | None:
        """For each state and symbol, the smoothed probabilities summed over the times with that symbol."""
        if self.smoothed is None:
            return None
        counts = np.zeros_like(self.fitted_emission)
        np.add.at(counts.T, class_indices(self.observations, self.symbols), self.smoothed)
        return counts

    @step
    def next_start(self) -> Array | None:
        """The start distribution after one round of Baum-Welch; none with `transition_first`."""
        return None if self.smoothed is None or self.transition_first else self.smoothed[0]

    @step
    def next_transition(self) -> Array | None:
        """The transitions after that round. A state that is never left keeps its row."""
        if self.next_start is None or self.expected_transitions is None or self.smoothed is None:
            return None
        visits = self.smoothed[:-1] if self.fitted_end is None else self.smoothed
        return _shares(self.expected_transitions, visits.sum(axis=0), self.fitted_transition)

    @step
    def next_emission(self) -> Array | None:
        """The emissions after that round."""
        if self.next_start is None or self.expected_emissions is None:
            return None
        return _shares(self.expected_emissions, self.expected_emissions.sum(axis=1), self.fitted_emission)


def _shares(counts: Array, totals: Array, otherwise: Array) -> Array:
    return np.divide(counts, totals[:, None], out=otherwise.copy(), where=totals[:, None] > 0)
