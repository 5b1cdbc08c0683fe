"""The transition matrix of a Markov chain: given, counted from sequences, or made from links."""

from itertools import pairwise
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import never_with, only_with
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    Matrix,
    NonNegative,
    Probabilities,
    Probability,
    either,
)
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.sequences.words import Words
from examgen.text.shortening import some_of

MOST_STATES = 500

Transition = Annotated[
    Array | dict[Label, dict[Label, float]],
    either(
        "a matrix, or a mapping from states to their next states' probabilities",
        Matrix,
        dict[Label, dict[Label, Probability]],
    ),
]
Start = Annotated[
    Label | Array | dict[Label, float],
    either("a state, or probabilities as a list or by state", Label, Probabilities, dict[Label, Probability]),
]


class MarkovModel(Solver):
    states: Labels | None = None
    """The names of the states. By default, those of the other inputs, or 0, 1, … for a matrix."""
    transition: Transition | None = None
    """`transition[from][to]`, as a matrix or a mapping."""
    by_columns: bool = False
    """Whether the given matrix has a column, rather than a row, for the state that is left."""
    sequences: list[Words] | None = None
    """In place of `transition`: sequences of states to count it from."""
    pseudocount: NonNegative = 0
    """Added to the count of each transition and each first state."""
    links: dict[Label, list[Label]] | None = None
    """In place of `transition`: the pages that each page links to. A page without links leads to all."""
    damping: Probability = 1
    """The probability of following the chain. Otherwise it jumps; PageRank often has 0.85."""
    teleport: Start | None = None
    """Where a jump lands. By default all states are equally likely."""
    start: Start | None = None
    """The state or distribution at time 0. By default, counted from `sequences` or uniform for `links`."""

    dependent_inputs = (never_with("pseudocount", "transition"), only_with("teleport", "damping"))

    def check(self) -> None:
        require_one_form(self, "transition", "sequences", "links")
        if not 0 < len(self.all_states) <= MOST_STATES:
            raise Refusal(f"there are {len(self.all_states):,} states; a chain needs 1 to {MOST_STATES}")
        if len(self._place) < len(self.all_states):
            raise Refusal("'states' lists a name twice", input="states")
        if self.by_columns and not isinstance(self.transition, np.ndarray):
            raise Refusal("'by_columns' needs 'transition' as a matrix", input="by_columns")
        _ = self.matrix, self.start_distribution

    @step
    def all_states(self) -> list[Label]:
        """The states, in the order of the rows and columns."""
        if self.states:
            return self.states
        if isinstance(self.transition, np.ndarray):
            return list(range(len(self.transition)))
        if self.sequences:
            seen = (str(state) for each in self.sequences for state in each)
            return sorted_classes(int(s) if s.isdecimal() and str(int(s)) == s else s for s in seen)
        rows: dict[Label, Any] = self.transition or self.links or {}
        return list(dict.fromkeys([*rows, *(state for row in rows.values() for state in row)]))

    @step
    def _place(self) -> dict[str, int]:
        return {str(state): index for index, state in enumerate(self.all_states)}

    def places(self, name: str, states: Any) -> list[int]:
        for state in states:
            if str(state) not in self._place:
                fix = f"The states are: {some_of(self._place, 20)}. In a text, put spaces between."
                raise Refusal(f"'{state}' in '{name}' is no state", fix, input=name)
        return [self._place[str(state)] for state in states]

    def as_vector(self, name: str, given: Any) -> Array:
        if isinstance(given, np.ndarray):
            if len(given) != len(self.all_states):
                raise Refusal(
                    f"'{name}' needs {len(self.all_states)} entries, one for each state", input=name
                )
            return given
        by_state = given if isinstance(given, dict) else {given: 1}
        vector = np.zeros(len(self.all_states))
        vector[self.places(name, by_state)] = list(by_state.values())
        return vector

    def uniform(self) -> Array:
        return np.full(len(self.all_states), 1 / len(self.all_states))

    @step
    def counts(self) -> Array | None:
        """How often each transition occurs in `sequences`, or each link in `links`."""
        if self.transition is not None:
            return None
        counts = np.zeros((len(self.all_states),) * 2)
        for each in self.sequences or ():
            for move in pairwise(self.places("sequences", each)):
                counts[move] += 1
        for page, others in (self.links or {}).items():
            counts[self.places("links", [page]), self.places("links", others)] = 1
        return counts

    def given_rows(self) -> Array:
        size = len(self.all_states)
        if isinstance(self.transition, np.ndarray):
            if self.transition.shape != (size, size):
                raise Refusal(f"'transition' should have {size} rows of {size} numbers", input="transition")
            rows = self.transition.T if self.by_columns else self.transition
        else:
            rows = np.zeros((size, size))
            for state, row in (self.transition or {}).items():
                rows[self.places("transition", [state])] = self.as_vector("transition", row)
        if not np.allclose(rows.sum(axis=1), 1, atol=0.03) and np.allclose(rows.sum(axis=0), 1):
            fix = "Check the matrix, and set 'by_columns' to whether a column is the state that is left."
            raise Refusal("'transition' sums to 1 in the wrong direction", fix, input="transition")
        names = (f"the transitions from '{state}'" for state in self.all_states)
        return np.array([rescaled("transition", row, name) for row, name in zip(rows, names, strict=True)])

    @step
    def followed(self) -> Array:
        """The transition matrix before damping."""
        if self.counts is None:
            return self.given_rows()
        counts = self.counts + self.pseudocount
        if self.sequences and not counts.any(axis=1).all():
            message = f"the state '{self.all_states[counts.any(axis=1).argmin()]}' is never left"
            fix = "Use a 'pseudocount', or let it follow itself if it ends the sequences."
            raise Refusal(f"{message}, so its transitions cannot be estimated", fix, input="sequences")
        counts[~counts.any(axis=1)] = 1
        return counts / counts.sum(axis=1, keepdims=True)

    @step
    def matrix(self) -> Array:
        """P[from][to]."""
        jump = self.uniform()
        if self.teleport is not None:
            jump = rescaled("teleport", self.as_vector("teleport", self.teleport))
        return self.damping * self.followed + (1 - self.damping) * jump

    @step
    def start_distribution(self) -> Array | None:
        """The distribution at time 0."""
        if self.start is not None:
            return rescaled("start", self.as_vector("start", self.start))
        if self.sequences:
            firsts = self.places("sequences", [each[0] for each in self.sequences if each])
            counts = np.bincount(firsts, minlength=len(self.all_states)) + self.pseudocount
            return counts / counts.sum()
        return self.uniform() if self.links else None

    @mistake(replaces=matrix)
    def matrix_transposed(self) -> Array:
        """The table was read the wrong way round, with the next state in place of the present one."""
        return self.right("matrix").T

    @mistake(replaces=matrix)
    def jumps_left_out(self) -> Array:
        """The random jumps were left out; the chain follows a link only with the damping probability."""
        return self.followed
