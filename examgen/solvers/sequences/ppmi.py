"""Pointwise mutual information of words and their contexts."""

from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    Matrix,
    NonNegative,
    NonNegativeVector,
    Positive,
    PositiveCount,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.logarithms import Base, log_to
from examgen.solvers.mathematics.matrices import without_noise
from examgen.solvers.sequences.words import Texts

MOST_CELLS = 100_000

CountTable = Annotated[
    Array | dict[Label, dict[Label, float]],
    either(
        "a matrix, or a mapping from words to their contexts' counts",
        Matrix,
        dict[Label, dict[Label, NonNegative]],
    ),
]


class Ppmi(Solver, name="ppmi", result="ppmi"):
    """The pointwise mutual information of each word and context, and its positive part.

    PMI is log P(word, context) / (P(word) P(context)). A pair that never occurs has no PMI, and a PPMI of 0.

    Also called: PMI, PPMI, positive pointwise mutual information, co-occurrence matrix, word-context matrix,
    term-term matrix, collocation, distributional semantics
    """

    counts: CountTable | None = None
    """The co-occurrence counts: a matrix with a row for each word, or a mapping by word and then context."""
    documents: Texts | None = None
    """In place of `counts`: texts in which to count."""
    window: PositiveCount = 1
    """How many words on each side are a word's context."""
    words: Labels | None = None
    """The names of the matrix's rows; 0, 1, … by default."""
    contexts: Labels | None = None
    """The names of its columns."""
    word_totals: NonNegativeVector | None = None
    """The sum of each row, if the table is part of a larger one."""
    context_totals: NonNegativeVector | None = None
    """The sum of each column of that larger table."""
    grand_total: Positive | None = None
    """The sum of that larger table."""
    pseudocount: NonNegative = 0
    """Added to every count."""
    alpha: Positive = 1
    """The power to which the contexts' counts are raised for P(context); often 0.75."""
    base: Base = "e"
    """The base of the logarithm; most books use 2."""

    example = {
        "counts": {"tea": {"cup": 6, "hot": 3, "road": 0}, "car": {"cup": 1, "hot": 2, "road": 8}},
        "base": 2,
    }

    def check(self) -> None:
        require_one_form(self, "counts", "documents")
        if (self.words or self.contexts) and not isinstance(self.counts, np.ndarray):
            raise Refusal("'words' and 'contexts' name the rows and columns of a matrix", input="counts")
        if len(self.row_names) * len(self.column_names) > MOST_CELLS:
            raise Refusal(f"the table is past the limit of {MOST_CELLS:,} cells")
        if (self.table < 0).any() or not self.table.any():
            raise Refusal("the counts should be from 0 up, and not all 0", input="counts")
        require_same_length(counts=self.table, words=self.words, word_totals=self.word_totals)
        require_same_length(counts=self.table.T, contexts=self.contexts, context_totals=self.context_totals)
        if any(len(set(names)) < len(names) for names in (self.row_names, self.column_names)):
            raise Refusal("'words' or 'contexts' lists a name twice", input="words")
        self.check_totals()

    def check_totals(self) -> None:
        given = [each is not None for each in (self.word_totals, self.context_totals, self.grand_total)]
        if not any(given):
            return
        if not all(given) or self.pseudocount or self.alpha != 1:
            raise Refusal(
                "part of a table needs 'word_totals', 'context_totals' and 'grand_total', and no smoothing"
            )
        if (self.table > np.minimum.outer(self.row_sums, self.column_sums)).any():
            raise Refusal("a count is larger than its row's or column's total", input="counts")

    @step
    def row_names(self) -> list[Label]:
        """The words."""
        if isinstance(self.counts, np.ndarray):
            return self.words or list(range(len(self.counts)))
        return list(self.counts or sorted({str(word) for words in self.documents or () for word in words}))

    @step
    def column_names(self) -> list[Label]:
        """The contexts."""
        if isinstance(self.counts, np.ndarray):
            return self.contexts or list(range(self.counts.shape[1]))
        if self.counts:
            return list(dict.fromkeys(context for row in self.counts.values() for context in row))
        return self.row_names

    @step
    def table(self) -> Array:
        """The counts with the pseudocount added, with a row for each word."""
        if isinstance(self.counts, np.ndarray):
            return self.counts + self.pseudocount
        if self.counts:
            rows = [[row.get(context, 0) for context in self.column_names] for row in self.counts.values()]
            return np.array(rows, float) + self.pseudocount
        after = np.zeros((len(self.row_names),) * 2)
        for words in self.documents or ():
            places = class_indices(words, self.row_names)
            for gap in range(1, min(self.window + 1, len(words))):
                np.add.at(after, (places[:-gap], places[gap:]), 1)
        return after + after.T + self.pseudocount

    @step
    def row_sums(self) -> Array:
        """The count of each word."""
        return self.table.sum(axis=1) if self.word_totals is None else self.word_totals

    @step
    def column_sums(self) -> Array:
        """The count of each context."""
        return self.table.sum(axis=0) if self.context_totals is None else self.context_totals

    @step
    def total(self) -> float:
        """The sum of all counts."""
        return self.grand_total or float(self.table.sum())

    @step
    def joint(self) -> Array:
        """P(word, context)."""
        return self.table / self.total

    @step
    def word_probabilities(self) -> Array:
        """P(word)."""
        return self.row_sums / self.total

    @step
    def context_probabilities(self) -> Array:
        """P(context), after the counts are raised to `alpha`."""
        raised = self.column_sums**self.alpha
        return raised / (self.grand_total or raised.sum())

    def logarithm(self, ratios: Array) -> Array:
        return log_to(self.base, ratios)

    @step
    def pmi(self) -> dict[Label, dict[Label, Any]]:
        """By word and then context."""
        expected = np.outer(self.word_probabilities, self.context_probabilities)
        ratios = np.divide(self.joint, expected, out=np.ones_like(expected), where=self.joint > 0)
        rows = np.where(self.joint > 0, without_noise(self.logarithm(ratios), 1), np.array(None)).tolist()
        return {
            w: dict(zip(self.column_names, row, strict=True))
            for w, row in zip(self.row_names, rows, strict=True)
        }

    def positive_part(self, value: float) -> float:
        return max(value, 0.0)

    @step
    def ppmi(self) -> dict[Label, dict[Label, float]]:
        """The PMI where it is positive, and otherwise 0."""
        return {
            w: {c: self.positive_part(pmi or 0.0) for c, pmi in row.items()} for w, row in self.pmi.items()
        }

    @mistake(replaces=positive_part)
    def negatives_kept(self, value: float) -> float:
        """A negative PMI was kept; PPMI replaces it by 0."""
        return value

    @mistake(replaces=logarithm)
    def logarithm_left_out(self, ratios: Array) -> Array:
        """This is the ratio of the probabilities; PMI is its logarithm."""
        return ratios

    @mistake(replaces=joint)
    def conditional_for_joint(self) -> Array:
        """The count was divided by its row's sum; the joint probability divides by the whole table's."""
        return self.table / np.where(self.row_sums > 0, self.row_sums, 1)[:, None]
