"""The ways to give a confusion matrix, for all examples and for groups of them."""

from typing import Any, Literal

import numpy as np

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.evaluation.binary_rates import rates_of, table_from
from examgen.solvers.forms import given, require_one_form, require_with
from examgen.solvers.inputs import (
    MOST_COUNTED,
    Array,
    Label,
    Labels,
    Matrix,
    NonNegative,
    Real,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
    usual_positive_class,
)
from examgen.solvers.mathematics.matrices import denoised_difference

MOST_CLASSES = 1000
MOST_GROUPS = 1000


class ConfusionTable(Solver):
    actual: Labels | None = None
    """The true class of each example."""
    predicted: Labels | None = None
    """Its predicted class."""
    counts: Matrix | None = None
    """The confusion matrix itself, in place of `actual` and `predicted`."""
    labels: Labels | None = None
    """The classes in the order wanted. By default they are sorted, or numbered from 0 for `counts`."""
    counts_by_row: Literal["actual", "predicted"] = "actual"
    """What the rows of the given matrices stand for."""
    positive_class: Label | None = None
    """It may be left out for `known_figures`, and for the classes 0 and 1, −1 and 1, or false and true.
    Matrices of counts need it, or such `labels`."""
    predicted_scores: Vector | None = None
    """In place of `predicted`: an example is predicted positive if its score is at least the threshold."""
    decision_threshold: Real = 0.5
    """The threshold for `predicted_scores`."""
    known_figures: dict[str, NonNegative] | None = None
    """Or any facts that determine a two-class matrix: `tp`, `fp`, `fn`, `tn`, `total`, `positives`,
    `negatives`, `predicted_positives`, `predicted_negatives`, and the rates of `positive_rates`. Without a
    count, the cells are shares. Beside a cell's count, rates may be rounded to two or more decimals. The
    negative class comes first."""
    example_groups: Labels | None = None
    """The group of each example, to compare rates between groups."""
    group_counts: dict[Label, Matrix] | None = None
    """Or a confusion matrix for each group, in place of `counts`."""

    def check(self) -> None:
        has_predictions = bool(given(self, "predicted", "predicted_scores"))
        has_table = bool(given(self, "counts", "known_figures", "group_counts"))
        if bool(self.actual) != has_predictions or has_predictions == has_table:
            fix = "'predicted_scores' may replace 'predicted', and 'known_figures' may replace 'counts'."
            raise Refusal("give either 'actual' and 'predicted', or 'counts'", fix, input="actual")
        require_one_form(self, "predicted", "predicted_scores", "counts", "known_figures", "group_counts")
        require_with(self, "example_groups", "actual")
        require_same_length(
            actual=self.actual,
            predicted=self.predicted,
            predicted_scores=self.predicted_scores,
            example_groups=self.example_groups,
        )
        require_one_spelling(self.labels, actual=self.actual, predicted=self.predicted)
        require_one_spelling(example_groups=self.example_groups)
        self._check_tables()
        self._check_classes()
        uses = self.confusion.sum(axis=0) + self.confusion.sum(axis=1)
        if not uses.all():
            blamed = given(self, "counts", "known_figures", "group_counts", "labels")[0]
            message = f"class {self.classes[uses.argmin()]} neither occurs nor is predicted"
            raise Refusal(message, "Leave it out.", input=blamed)

    def _check_tables(self) -> None:
        name = "counts" if self.group_counts is None else "group_counts"
        if self.group_counts is not None and len({table.shape for table in self._tables}) != 1:
            raise Refusal("'group_counts' should hold matrices of one size", input=name)
        for table in self._tables:
            require_same_length(**{name: table}, labels=self.labels)
            if len(table) != len(table.T) or table.min() < 0 or (table % 1).any():
                raise Refusal(f"'{name}' should be a square matrix of whole numbers from 0 up", input=name)
        if (
            np.sum(self._tables) > MOST_COUNTED
            or max((self.known_figures or {}).values(), default=0) > MOST_COUNTED
        ):
            message = "the 'counts' are too large to add up exactly: the limit is 9e15 in all"
            raise Refusal(message, "Divide them all by the same number.", input="counts")

    def _check_classes(self) -> None:
        if len(self.classes) > MOST_CLASSES:
            raise Refusal(f"there are over {MOST_CLASSES} classes", input="actual")
        if len(set(self.example_groups or ())) > MOST_GROUPS:
            raise Refusal(f"there are over {MOST_GROUPS} groups", input="example_groups")
        if self.labels and (len(set(self.labels)) < len(self.labels) or self._seen - set(self.labels)):
            raise Refusal("'labels' should list every class once", input="labels")
        if self.positive_class not in (None, *self.classes):
            fix = suggest(self.positive_class, self.classes)
            raise Refusal(f"'{self.positive_class}' is not among the classes", fix, input="positive_class")
        if (binary := given(self, "predicted_scores", "known_figures")) and len(self.classes) != 2:
            raise Refusal(f"'{binary[0]}' needs two classes", "List both in 'labels'.", input=binary[0])
        needing = given(self, "predicted_scores", "example_groups", "group_counts")
        if needing and self._positive_index is None:
            raise Refusal(
                "it is not clear which class is the positive one", "Add 'positive_class'.", input=needing[0]
            )

    @step
    def _tables(self) -> list[Array]:
        return [*(self.group_counts or {}).values()] if self.counts is None else [self.counts]

    @step
    def _seen(self) -> set[Label]:
        return {*(self.actual or ()), *(self.predicted or ())}

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return (
            self.labels
            or sorted_classes(self._seen)
            or list(range(len(self._tables[0]) if self._tables else 2))
        )

    @step
    def _positive_index(self) -> int | None:
        if self.positive_class is not None:
            return self.classes.index(self.positive_class)
        if self.known_figures is not None:
            return 1
        # A bare matrix does not say which of its rows is the positive one.
        positive = usual_positive_class(self.classes) if self.labels or self.actual else None
        return None if positive is None else self.classes.index(positive)

    def oriented(self, table: Array) -> Array:
        """Returns a given matrix with a row for each true class."""
        return table if self.counts_by_row == "actual" else table.T

    @step
    def _cells(self) -> tuple[Any, Any]:
        """The row and the column of each example."""
        rows = class_indices(self.actual or [], self.classes)
        if self.predicted_scores is None:
            return rows, class_indices(self.predicted or [], self.classes)
        positive = self._positive_index or 0
        return rows, np.where(
            denoised_difference(self.predicted_scores, self.decision_threshold) >= 0, positive, 1 - positive
        )

    @step
    def confusion(self) -> Array:
        """How many examples of each true class (row) got each prediction (column)."""
        if self.known_figures is not None:
            table = table_from(self.known_figures)
            return table if self._positive_index else np.flip(table)
        if self._tables:
            return self.oriented(np.sum(self._tables, axis=0)).astype(int)
        matrix = np.zeros((len(self.classes),) * 2, dtype=int)
        np.add.at(matrix, self._cells, 1)
        return matrix

    @step
    def group_tables(self) -> dict[Label, Array] | None:
        """Each group's [[TN, FP], [FN, TP]]."""
        if self.example_groups:
            names = sorted_classes(self.example_groups)
            tables = np.zeros((len(names), 2, 2), dtype=int)
            sides = ((each == self._positive_index).astype(int) for each in self._cells)
            np.add.at(tables, (class_indices(self.example_groups, names), *sides), 1)
            return dict(zip(names, tables, strict=True))
        merge = np.equal.outer([False, True], np.arange(len(self.classes)) == self._positive_index)
        given_tables = (self.group_counts or {}).items()
        return {
            name: (merge @ self.oriented(table) @ merge.T).astype(int) for name, table in given_tables
        } or None

    @step
    def group_rates(self) -> dict[Label, dict[str, float | None]] | None:
        """Each group's rates, named as in `positive_rates`."""
        return {name: rates_of(table) for name, table in (self.group_tables or {}).items()} or None

    def _across_groups(self, rate: str) -> list[float]:
        """Returns the rate of every group, or nothing if one of them has none."""
        rates = [each[rate] for each in (self.group_rates or {}).values()]
        return [] if None in rates else [each or 0.0 for each in rates]

    @step
    def rate_gaps(self) -> dict[str, float | None] | None:
        """Each rate's greatest minus its least value over the groups. Demographic parity compares
        `selection_rate`, equal opportunity `recall`, and equalised odds `recall` and `fpr`."""
        if not self.group_rates:
            return None
        rates = {name: self._across_groups(name) for name in next(iter(self.group_rates.values()))}
        return {name: max(each) - min(each) if each else None for name, each in rates.items()}

    @step
    def disparate_impact(self) -> float | None:
        """The least selection rate of a group over the greatest."""
        rates = self._across_groups("selection_rate")
        return min(rates) / max(rates) if any(rates) else None
