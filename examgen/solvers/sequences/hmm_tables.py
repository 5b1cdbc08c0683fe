"""The tables of a hidden Markov model: given, given as logarithms, or counted from tagged sequences."""

from itertools import pairwise
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, Matrix, NonNegative, Vector, require_same_length
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution

MOST_STATES = 500


def _as_pairs(sequence: Any) -> Any:
    if not isinstance(sequence, str):
        return sequence
    if not all("/" in word for word in sequence.split()):
        raise ValueError("should have a tag on every word, as in the/DET")
    return [word.rsplit("/", 1) for word in sequence.split()]


Tagged = Annotated[list[tuple[Label, Label]], Field(min_length=1), BeforeValidator(_as_pairs)]
Observed = Annotated[Labels, BeforeValidator(lambda text: text.split() if isinstance(text, str) else text)]


class HmmTables(Solver):
    states: Labels = []
    """The names of the hidden states. With `tagged` they may be left out, and are then sorted."""
    symbols: Labels = []
    """The possible observations, likewise."""
    start: Vector | None = None
    """The distribution of the first state."""
    transition: Matrix | None = None
    """`transition[from][to]`."""
    emission: Matrix | None = None
    """`emission[state][symbol]`."""
    end: Vector | None = None
    """The probability that each state ends the sequence, if the model has an end state."""
    observations: Observed = []
    """The observed sequence. With `tagged`, by default the first of those."""
    log_inputs: bool = False
    """Whether the tables hold natural logarithms. They need not add up then."""
    partial: bool = False
    """Whether the tables are parts of larger ones or hold densities, and so need not sum to 1."""
    tagged: list[Tagged] | None = None
    """In place of the tables: sequences of [symbol, state], or texts such as `the/DET dog/N`."""
    pseudocount: NonNegative = 0
    """Added to every start, transition and emission count."""
    count_ends: bool = False
    """Whether the end of a tagged sequence counts as a transition to an end state."""

    def check(self) -> None:
        if self.tagged:
            self.complete_from_tagged(self.tagged)
        else:
            self.require_tables()
        for name, labels in ("states", self.states), ("symbols", self.symbols):
            if len(set(labels)) < len(labels):
                raise Refusal(f"'{name}' lists a name twice", input=name)
        if len(self.states) > MOST_STATES:
            raise Refusal(
                f"there are {len(self.states):,} states; the limit is {MOST_STATES}", input="states"
            )
        require_one_spelling(self.symbols, observations=self.observations)
        require_among("observations", self.observations, self.symbols, "symbols")
        if not self.tagged:
            self.check_tables()

    def require_tables(self) -> None:
        for name in ("states", "symbols", "start", "transition", "emission", "observations"):
            if getattr(self, name) is None or not len(getattr(self, name)):
                raise Refusal(f"the solver hmm needs '{name}'", "Or give 'tagged' sequences.", input=name)
        for name in ("pseudocount", "count_ends"):
            if getattr(self, name):
                raise Refusal(f"'{name}' needs 'tagged' sequences", input=name)

    def complete_from_tagged(self, tagged: list[Tagged]) -> None:
        for name in ("start", "transition", "emission", "end"):
            if getattr(self, name) is not None:
                raise Refusal(f"give '{name}' or 'tagged', not both", input=name)
        symbols, states = zip(*(pair for sequence in tagged for pair in sequence), strict=True)
        require_one_spelling(self.symbols, tagged=symbols)
        require_one_spelling(self.states, tagged=states)
        self.symbols = self.symbols or sorted_classes(symbols)
        self.states = self.states or sorted_classes(states)
        self.observations = self.observations or [symbol for symbol, _ in tagged[0]]
        require_among("tagged", symbols, self.symbols, "symbols")
        require_among("tagged", states, self.states, "states")

    def check_tables(self) -> None:
        require_same_length(states=self.states, start=self.start, end=self.end)
        size = len(self.states)
        for name, columns, kind in ("transition", size, "state"), ("emission", len(self.symbols), "symbol"):
            if getattr(self, name).shape != (size, columns):
                fix = f"Give a row for each state and a column for each {kind}."
                raise Refusal(f"'{name}' should have {size} rows of {columns} numbers", fix, input=name)
        moves = self.fitted_transition
        if self.end is not None:
            moves = np.c_[moves, np.asarray(self.fitted_end)]
        for name, rows in (
            ("start", [self.fitted_start]),
            ("transition", moves),
            ("emission", self.fitted_emission),
        ):
            for number, row in enumerate(rows, 1):
                self.check_row(name, row, "'start'" if name == "start" else f"row {number} of '{name}'")

    def check_row(self, name: str, row: Array, what: str) -> None:
        if (row < 0).any():
            fix = "If the tables hold logarithms, add `log_inputs: true`."
            raise Refusal(f"{what} has a negative probability", fix, input=name)
        if not (self.log_inputs or self.partial):
            try:
                require_rounded_distribution(name, row, what)
            except Refusal as refusal:
                refusal.fix = "If it is only a part of the table, add `partial: true`."
                raise
        elif row.max() > 1 and name != "emission":
            raise Refusal(f"{what} has a probability above 1", input=name)

    @step
    def counts(self) -> dict[str, Array] | None:
        """The `start`, `transition`, `emission` and `end` counts of `tagged`."""
        if not self.tagged:
            return None
        size = len(self.states)
        counts = {"start": np.zeros(size), "transition": np.zeros((size, size)), "end": np.zeros(size)}
        counts["emission"] = np.zeros((size, len(self.symbols)))
        for sequence in self.tagged:
            symbols, states = zip(*sequence, strict=True)
            rows = class_indices(states, self.states)
            counts["start"][rows[0]] += 1
            counts["end"][rows[-1]] += 1
            np.add.at(counts["emission"], (rows, class_indices(symbols, self.symbols)), 1)
            for move in pairwise(rows):
                counts["transition"][move] += 1
        return counts

    def smoothed_shares(self, counts: Array) -> Array:
        """Returns each row over its sum. A row without counts stays 0: that state is never left, or seen."""
        totals = (counts + self.pseudocount).sum(axis=-1, keepdims=True)
        return (counts + self.pseudocount) / np.where(totals > 0, totals, 1)

    def table(self, name: str) -> Array:
        if self.counts is None:
            return np.exp(getattr(self, name)) if self.log_inputs else getattr(self, name)
        if self.count_ends and name in ("transition", "end"):
            moves = self.smoothed_shares(np.c_[self.counts["transition"], self.counts["end"]])
            return moves[:, -1] if name == "end" else moves[:, :-1]
        return self.smoothed_shares(self.counts[name])

    @step
    def fitted_start(self) -> Array:
        """The start probabilities that are used: counted from `tagged`, or else as given."""
        return self.table("start")

    @step
    def fitted_transition(self) -> Array:
        """The transition probabilities that are used."""
        return self.table("transition")

    @step
    def fitted_emission(self) -> Array:
        """The emission probabilities that are used."""
        return self.table("emission")

    @step
    def fitted_end(self) -> Array | None:
        """The end probabilities that are used, if there is an end state."""
        return self.table("end") if self.count_ends or self.end is not None else None

    @mistake(replaces=smoothed_shares, only_if=lambda self: self.pseudocount)
    def totals_not_smoothed(self, counts: Array) -> Array:
        """Only the counts on top were smoothed; the row's total grows by all their pseudocounts."""
        return (counts + self.pseudocount) / np.maximum(counts.sum(axis=-1, keepdims=True), 1)


def require_among(name: str, labels: Any, known: list[Label], kind: str) -> None:
    """Refuses a label that is not among the known states or symbols."""
    if unknown := set(labels) - set(known):
        fix = f"Correct it, or list it under '{kind}'."
        raise Refusal(f"'{sorted_classes(unknown)[0]}' is not among the {kind}", fix, input=name)
