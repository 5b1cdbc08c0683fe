"""Markov chains: where they are after some steps, and in the long run."""

import math
from itertools import pairwise
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE, Array, Count, Label, Labels
from examgen.solvers.mathematics.paths import explore, reachable
from examgen.solvers.members import Members
from examgen.solvers.sequences.markov_model import MarkovModel
from examgen.solvers.sequences.words import Words

MOST_STEPS_LISTED = 100

ByState = dict[Label, Any]


class MarkovChain(MarkovModel, name="markov-chain", result="stationary"):
    """A Markov chain's distribution after n steps and in the long run, and the probability of a sequence.

    A row of the matrix is the state that is left. Rounded rows are rescaled to sum to 1. PageRank is the
    stationary distribution of `links` with `damping`, so the ranks sum to 1.

    Also called: Markov chain, Markov model, transition matrix, stationary distribution, steady state,
    equilibrium, mini-forward algorithm, PageRank, random surfer, power iteration, absorbing chain, hitting
    time, first passage, gambler's ruin, ergodic, detailed balance
    """

    n_steps: Count = 1
    """How many transitions are made."""
    sequence: Words | None = None
    """A sequence of states from time 0. Without a start distribution, its first state is given."""
    targets: Annotated[Labels, ONE_OR_MORE] | None = None
    """The states to be reached. By default, the absorbing states."""

    example = {
        "states": ["sun", "rain"],
        "transition": [[0.9, 0.1], [0.3, 0.7]],
        "start": [0.5, 0.5],
        "n_steps": 2,
        "sequence": ["sun", "sun", "rain"],
    }

    def check(self) -> None:
        super().check()
        self.places("sequence", self.sequence or ())
        self.places("targets", self.targets or ())
        if self.n_steps > 10**6:
            raise Refusal("'n_steps' is limited to a million", "Ask for 'stationary'.", input="n_steps")

    def by_state(self, values: Any) -> ByState:
        return dict(zip(self.all_states, np.asarray(values).tolist(), strict=True))

    def power(self, steps: int) -> Array:
        return np.linalg.matrix_power(self.matrix, steps)

    @step
    def n_step_matrix(self) -> Array:
        """Pⁿ[from][to]."""
        return self.power(self.n_steps)

    @step
    def distribution(self) -> ByState | None:
        """Each state's probability after n steps."""
        if self.is_revised("distributions") and self.distributions is not None:
            return self.by_state(self.distributions[-1])
        start = self.start_distribution
        return None if start is None else self.by_state(start @ self.power(self.n_steps))

    @step
    def distributions(self) -> Array | None:
        """A row for each time from 0 to n; none past 100 steps."""
        if self.start_distribution is None or self.n_steps > MOST_STEPS_LISTED:
            return None
        rows = [self.start_distribution]
        for _ in range(self.n_steps):
            rows.append(self.revised("distributions", len(rows), rows[-1] @ self.matrix))
        return np.array(rows)

    @step
    def factors(self) -> list[float] | None:
        """The probability of the sequence's first state, if there is a start, and of each transition."""
        if not (places := self.places("sequence", self.sequence or ())):
            return None
        first = [] if self.start_distribution is None else [float(self.start_distribution[places[0]])]
        return first + [float(self.matrix[move]) for move in pairwise(places)]

    @step
    def sequence_probability(self) -> float | None:
        """The product of the factors."""
        return None if self.factors is None else float(np.prod(self.factors))

    @step
    def log_probability(self) -> float | None:
        """The natural logarithm of that product; none if it is 0."""
        return sum(map(math.log, self.factors)) if self.factors and all(self.factors) else None

    @step
    def _reaches(self) -> Any:
        """Whether one state can lead to another, in no steps or more."""
        reaches = (self.matrix > 0) | np.eye(len(self.matrix), dtype=bool)
        for middle in range(len(reaches)):
            reaches |= reaches[:, middle, None] & reaches[middle]
        return reaches

    @step
    def recurrent_classes(self) -> Members[Members[Label]]:
        """The sets of states that are never left, and within which each leads to each."""
        closed = self._reaches[(self._reaches <= self._reaches.T).all(axis=1)]
        classes = dict.fromkeys(tuple(np.flatnonzero(row)) for row in closed)
        return [[self.all_states[index] for index in each] for each in classes]

    @step
    def irreducible(self) -> bool:
        """Whether every state leads to every other."""
        return bool(self._reaches.all())

    @step
    def period(self) -> int | None:
        """The greatest common divisor of the lengths of all cycles, if the chain is irreducible."""
        if not self.irreducible:
            return None
        depth = np.zeros(len(self.matrix), int)
        for state, before in explore([0], lambda each: np.flatnonzero(self.matrix[each]).tolist()).items():
            depth[state] = 0 if before is None else depth[before] + 1
        left, entered = np.nonzero(self.matrix)
        return int(np.gcd.reduce(depth[left] + 1 - depth[entered]))

    @step
    def stationary(self) -> ByState | None:
        """The π with πP = π; none if there are several."""
        if len(self.recurrent_classes) > 1:
            return None
        kept = self.places("states", self.recurrent_classes[0])
        shares = np.zeros(len(self.matrix))
        shares[kept] = _balanced(self.matrix[np.ix_(kept, kept)])
        return self.by_state(shares)

    @step
    def return_times(self) -> ByState | None:
        """1/π: the mean number of steps between visits to each state."""
        return self.stationary and {state: 1 / p if p else None for state, p in self.stationary.items()}

    @step
    def reversible(self) -> bool | None:
        """Whether detailed balance holds: πᵢPᵢⱼ = πⱼPⱼᵢ."""
        if self.stationary is None:
            return None
        flows = np.array(list(self.stationary.values()))[:, None] * self.matrix
        return bool(np.allclose(flows, flows.T, rtol=1e-9, atol=0))

    @step
    def stay_times(self) -> ByState:
        """1/(1 − Pᵢᵢ): the mean length of a stay in each state."""
        return {
            state: 1 / (1 - p) if p < 1 else None
            for state, p in self.by_state(self.matrix.diagonal()).items()
        }

    @step
    def goals(self) -> list[Label]:
        """The targets that are used."""
        given = [
            self.all_states[place] for place in dict.fromkeys(self.places("targets", self.targets or ()))
        ]
        return given or [each[0] for each in self.recurrent_classes if len(each) == 1]

    def before_goal(self, among: Any, right_side: Array) -> Array:
        """Returns the solution of x = right_side + Px over some states, with x = 0 in the others."""
        solution = np.zeros_like(right_side)
        system = np.eye(among.sum()) - self.matrix[np.ix_(among, among)]
        try:
            solution[among] = np.linalg.solve(system, right_side[among])
        except np.linalg.LinAlgError:
            raise Refusal(
                "the targets are too unlikely to be reached to compute with", input="targets"
            ) from None
        return solution

    @step
    def _is_goal(self) -> Any:
        return np.isin(np.arange(len(self.matrix)), self.places("targets", self.goals))

    @step
    def hitting_probabilities(self) -> ByState | None:
        """From each state, the probability that each target is the first to be reached."""
        if not (columns := self.places("targets", self.goals)):
            return None
        can_reach = reachable(self.matrix.T > 0, self._is_goal)
        chances = self.before_goal(can_reach & ~self._is_goal, self.matrix[:, columns])
        chances[columns, range(len(columns))] = 1
        return {
            state: dict(zip(self.goals, row, strict=True)) for state, row in self.by_state(chances).items()
        }

    @step
    def hitting_times(self) -> ByState | None:
        """From each state, the mean number of steps until a target is reached; none if it may never be."""
        if not self.goals:
            return None
        backward = (self.matrix.T > 0) & ~self._is_goal
        may_miss = reachable(backward, ~reachable(backward, self._is_goal))
        times = self.before_goal(~may_miss & ~self._is_goal, np.ones(len(self.matrix)))
        return self.by_state(np.where(may_miss, np.array(None), times))

    @mistake(replaces=power)
    def entries_raised(self, steps: int) -> Array:
        """Each entry was raised to the power; $n$ steps need the matrix product, which sums over routes."""
        return self.matrix**steps

    @mistake(replaces=power)
    def one_step_short(self, steps: int) -> Array:
        """One transition is missing; the start is time 0."""
        return self.right("power", max(steps - 1, 0))

    @mistake(replaces=factors, only_if=lambda self: self.sequence and self.start_distribution is not None)
    def start_left_out(self) -> list[float] | None:
        """Only the transitions were multiplied; the first state has a probability too."""
        return self.right("factors")[1:]

    @mistake(replaces=stationary)
    def columns_averaged(self) -> ByState:
        r"""This is one step from equal probabilities; the stationary distribution solves $\pi P = \pi$."""
        return self.by_state(self.matrix.mean(axis=0))


def _balanced(matrix: Array) -> Array:
    """Returns the stationary distribution of an irreducible chain.

    It eliminates one state after another without subtracting, so rare transitions lose no digits.
    """
    rest, shares = matrix.copy(), np.ones(len(matrix))
    for last in range(len(rest) - 1, 0, -1):
        rest[:last, last] /= rest[last, :last].sum()
        rest[:last, :last] += np.outer(rest[:last, last], rest[last, :last])
    for state in range(1, len(rest)):
        shares[state] = shares[:state] @ rest[:state, state]
    return shares / shares.sum()
