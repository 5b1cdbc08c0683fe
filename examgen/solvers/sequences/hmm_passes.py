"""The forward, backward and Viterbi algorithms."""

import math

import numpy as np

from examgen.solvers.base import mistake, step
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.probability import log, log_sum, softmax
from examgen.solvers.mathematics.ties import choose, highest
from examgen.solvers.sequences.hmm_tables import HmmTables

_TIED_WITHIN = 1e-10


class HmmPasses(HmmTables):
    transition_first: bool = False
    """Whether `start` is of time 0, so that a transition comes before the first observation."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    @step
    def emitted(self) -> Array:
        """The probability that each state emits each time's observation."""
        return self.fitted_emission.T[class_indices(self.observations, self.symbols)]

    # The recursions add logarithms where the book multiplies, so that long sequences do not underflow.

    @step
    def first_state(self) -> Array:
        """π: the distribution of the state that emits the first observation."""
        return self.fitted_start @ self.fitted_transition if self.transition_first else self.fitted_start

    @step
    def _log_end(self) -> Array:
        return np.zeros(len(self.states)) if self.fitted_end is None else log(self.fitted_end)

    @step
    def _log_a(self) -> Array:
        return log(self.fitted_transition)

    def _revised_logs(self, name: str, t: int, logs: Array) -> Array:
        """Returns a row of logarithms with a student's own entries of the table `name` in it."""
        return log(self.revised(name, t, np.exp(logs))) if self.is_revised(name) else logs

    def _revised_alpha(self, t: int, logs: Array) -> Array:
        logs = self._revised_logs("forward", t, logs)
        if not self.is_revised("filtered"):
            return logs
        return log_sum(logs) + self._revised_logs("filtered", t, logs - log_sum(logs))

    @step
    def log_forward(self) -> Array:
        """ln α, where α₁(j) = πⱼ bⱼ(o₁), and αₜ(j) = bⱼ(oₜ) Σᵢ αₜ₋₁(i) aᵢⱼ."""
        b = log(self.emitted)
        alpha = [self._revised_alpha(0, log(self.first_state) + b[0])]
        for t in range(1, len(b)):
            alpha.append(self._revised_alpha(t, b[t] + log_sum(alpha[t - 1] + self._log_a.T)))
        return np.array(alpha)

    @step
    def forward(self) -> Array:
        """α: the joint probability of the state and the observations so far."""
        return np.exp(self.log_forward)

    @step
    def log_likelihood(self) -> float | None:
        """None if the observations are impossible, and then so are all steps that condition on them."""
        total = float(log_sum(self.log_forward[-1] + self._log_end))
        return None if total == -math.inf else total

    @step
    def likelihood(self) -> float:
        """The probability of all the observations."""
        return float(self.forward[-1] @ np.exp(self._log_end))

    @step
    def filtered(self) -> Array | None:
        """The distribution of the state, given the observations so far."""
        return None if self.log_likelihood is None else softmax(self.log_forward)

    @step
    def _log_beta(self) -> Array:
        """β is 1, or the end probability, at the last time, and βₜ(i) = Σⱼ aᵢⱼ bⱼ(oₜ₊₁) βₜ₊₁(j)."""
        b = log(self.emitted)
        beta = np.zeros_like(b) + self._log_end
        for t in reversed(range(len(b) - 1)):
            beta[t] = self._revised_logs("backward", t, log_sum(self._log_a + b[t + 1] + beta[t + 1]))
        return beta

    @step
    def backward(self) -> Array:
        """β: the probability of the later observations, given the state."""
        return np.exp(self._log_beta)

    @step
    def smoothed(self) -> Array | None:
        """The distribution of the state, given all the observations."""
        return None if self.log_likelihood is None else softmax(self.log_forward + self._log_beta)

    @step
    def log_viterbi(self) -> Array:
        """ln δ, where δ₁(j) = πⱼ bⱼ(o₁), and δₜ(j) = bⱼ(oₜ) maxᵢ δₜ₋₁(i) aᵢⱼ."""
        b = log(self.emitted)
        delta = [self._revised_logs("viterbi", 0, log(self.first_state) + b[0])]
        for t in range(1, len(b)):
            delta.append(self._revised_logs("viterbi", t, b[t] + (delta[t - 1] + self._log_a.T).max(axis=1)))
        return np.array(delta)

    @step
    def viterbi(self) -> Array:
        """δ: the joint probability of the best path into the state and the observations so far."""
        return np.exp(self.log_viterbi)

    @step
    def viterbi_probability(self) -> float:
        """The joint probability of the best path and all the observations."""
        return float((self.viterbi[-1] * np.exp(self._log_end)).max())

    def _best_states(self, t: int, following: Label | None) -> list[Label]:
        """Returns the states at time t that are best, given the state that follows, if any does."""
        onward = self._log_end if following is None else self._log_a[:, self.states.index(following)]
        scores = (self.log_viterbi[t] + onward).tolist()
        return highest(dict(zip(self.states, scores, strict=True)), noise=_TIED_WITHIN)

    @step
    def viterbi_path(self) -> list[Label] | None:
        """The most probable sequence of states. Of equally good states, the first listed is taken."""
        if (self.log_viterbi[-1] + self._log_end).max() == -math.inf:
            return None
        path: list[Label] = []
        for t in reversed(range(len(self.observations))):
            best = self._best_states(t, path[-1] if path else None)
            wording = f"at time {t + 1}, the states {{}} lie on equally probable paths"
            path.append(choose(best, wording, self.break_ties))
        return path[::-1]

    @step
    def backpointers(self) -> list[list[Label | None]]:
        """For each time after the first and each state, the best state before it, if any is possible."""
        times = range(len(self.observations) - 1)
        return [[self._backpointer(t, state) for state in self.states] for t in times]

    def _backpointer(self, t: int, following: Label) -> Label | None:
        if (self.log_viterbi[t] + self._log_a[:, self.states.index(following)]).max() == -math.inf:
            return None
        wording = f"at time {t + 1}, the states {{}} are equally good"
        return choose(self._best_states(t, following), wording, self.break_ties)

    @step
    def viterbi_tied(self) -> bool:
        """Whether another path is just as probable."""
        if self.viterbi_path is None:
            return False
        following = [*self.viterbi_path[1:], None]
        return any(len(self._best_states(t, state)) > 1 for t, state in enumerate(following))

    @mistake(replaces=first_state)
    def start_ignored(self) -> Array:
        """All first states were taken as equally likely; use the start distribution."""
        return np.full(len(self.states), 1 / len(self.states))

    @mistake(replaces=first_state, only_if=lambda self: not self.transition_first)
    def transition_before_start(self) -> Array:
        """A transition was made before the first observation; the start distribution is that of its state."""
        return self.fitted_start @ self.fitted_transition

    @mistake(replaces=first_state, only_if=lambda self: self.transition_first)
    def first_transition_skipped(self) -> Array:
        """The start distribution is that of time 0; one transition comes before the first observation."""
        return self.fitted_start

    @mistake(replaces=_log_end, only_if=lambda self: self.count_ends or self.end is not None)
    def end_left_out(self) -> Array:
        """The transition to the end state was left out; it is one more factor after the last observation."""
        return np.zeros(len(self.states))

    @mistake(replaces=_log_a)
    def transition_transposed(self) -> Array:
        """The transition table was read the wrong way round; a row is the state that the chain leaves."""
        return log(self.fitted_transition.T)

    @mistake(replaces=_log_a)
    def states_independent(self) -> Array:
        """The start distribution was used at every time; later states depend on the state before."""
        return log(np.tile(self.fitted_start, (len(self.states), 1)))

    @mistake(replaces=_log_a)
    def state_never_changes(self) -> Array:
        """The transitions were left out, as if the state never changed; it can change at every step."""
        return log(np.eye(len(self.states)))

    @mistake(replaces=emitted)
    def first_observation_skipped(self) -> Array:
        """The first observation was not used; the first state emits it."""
        return np.vstack([np.ones(len(self.states)), self.right("emitted")[1:]])

    @mistake(replaces=emitted)
    def last_observation_skipped(self) -> Array:
        """The last observation was not used; after the last transition comes one more emission."""
        return np.vstack([self.right("emitted")[:-1], np.ones(len(self.states))])

    @mistake(replaces=emitted)
    def observations_reversed(self) -> Array:
        """The observations were taken from last to first; the first state emits the first of them."""
        return self.right("emitted")[::-1]

    @mistake(replaces=log_forward)
    def maximum_for_sum(self) -> Array:
        """Only the best previous state was kept, as in Viterbi; the forward pass sums over all of them."""
        return self.right("log_viterbi")

    @mistake(replaces=log_viterbi)
    def sum_for_maximum(self) -> Array:
        """The previous states were summed, as in the forward pass; Viterbi keeps only the best."""
        return self.right("log_forward")

    @mistake(replaces=likelihood)
    def last_states_not_summed(self) -> float:
        """Only the larger forward value was reported; the likelihood sums over the last state."""
        return float((self.forward[-1] * np.exp(self._log_end)).max())

    @mistake(replaces=viterbi_probability)
    def best_paths_summed(self) -> float:
        """The last Viterbi values were added; the best path has only the largest of them."""
        return float(self.viterbi[-1] @ np.exp(self._log_end))

    @mistake(replaces=filtered)
    def not_normalised(self) -> Array:
        """The forward value is a joint probability; divide it by the sum over the states."""
        return self.forward

    @mistake(replaces=smoothed)
    def filtered_for_smoothed(self) -> Array | None:
        """Only the observations up to that time were used; the later ones also tell about the state."""
        return self.filtered

    @mistake(replaces=smoothed)
    def backward_only(self) -> Array | None:
        """Only the backward values were used; multiply them by the forward values before normalising."""
        return None if self.log_likelihood is None else softmax(self._log_beta)
