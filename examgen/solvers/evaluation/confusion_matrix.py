"""The rates that are read off a confusion matrix."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import MOST_COUNTED, Array, Label, Labels, Matrix, require_same_length
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
)

MOST_CLASSES = 1000
Rates = list[float | None]


def _rates(parts: Array, wholes: Array) -> Rates:
    return [
        part / whole if whole else None for part, whole in zip(parts.tolist(), wholes.tolist(), strict=True)
    ]


def _existing(rates: Rates) -> Array:
    """Returns the rates with 0 for each that does not exist."""
    return np.array([rate or 0.0 for rate in rates])


class ConfusionMatrix(Solver, name="confusion-matrix", result="accuracy"):
    """Accuracy, and each class's precision, recall, specificity and F1 against the rest.

    Rows are true classes and columns predicted ones. Lists follow the order of `classes`. A rate that
    would be 0/0 does not exist. A macro average is the plain mean over the classes.
    """

    actual: Labels | None = None
    """The true class of each example."""
    predicted: Labels | None = None
    """Its predicted class."""
    counts: Matrix | None = None
    """The confusion matrix itself, in place of `actual` and `predicted`."""
    labels: Labels | None = None
    """The classes in the order wanted. By default they are sorted, or numbered from 0 for `counts`."""

    def check(self) -> None:
        if (self.actual is None) != (self.predicted is None) or (self.actual is None) == (
            self.counts is None
        ):
            raise Refusal("give either 'actual' and 'predicted', or 'counts'", input="actual")
        if (counts := self.counts) is None:
            require_same_length(actual=self.actual, predicted=self.predicted)
            require_one_spelling(self.labels, actual=self.actual, predicted=self.predicted)
        else:
            require_same_length(counts=counts, labels=self.labels)
        if counts is not None and (len(counts) != len(counts.T) or counts.min() < 0 or (counts % 1).any()):
            raise Refusal("'counts' should be a square matrix of whole numbers from 0 up", input="counts")
        if counts is not None and counts.sum() > MOST_COUNTED:
            message = "the 'counts' are too large to add up exactly: the limit is 9e15 in all"
            raise Refusal(message, "Divide them all by the same number.", input="counts")
        if len(self.classes) > MOST_CLASSES:
            raise Refusal(f"there are over {MOST_CLASSES} classes", input="actual")
        if self.labels and (len(set(self.labels)) < len(self.labels) or self._seen - set(self.labels)):
            raise Refusal("'labels' should list every class once", input="labels")
        for label, uses in zip(self.classes, self._true_sizes + self.confusion.sum(axis=0), strict=True):
            if not uses:
                blamed = "labels" if counts is None else "counts"
                raise Refusal(f"class {label} neither occurs nor is predicted", "Leave it out.", input=blamed)

    @step
    def _seen(self) -> set[Label]:
        return {*(self.actual or ()), *(self.predicted or ())}

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        if self.labels:
            return self.labels
        return sorted_classes(list(self._seen)) if self.counts is None else list(range(len(self.counts)))

    @step
    def confusion(self) -> Array:
        """How many examples of each true class (row) got each prediction (column)."""
        if self.counts is not None:
            return self.counts.astype(int)
        matrix = np.zeros((len(self.classes),) * 2, dtype=int)
        rows, columns = (class_indices(each or [], self.classes) for each in (self.actual, self.predicted))
        np.add.at(matrix, (rows, columns), 1)
        return matrix

    @step
    def _true_sizes(self) -> Array:
        return self.confusion.sum(axis=1)

    @step
    def total(self) -> int:
        """The number of examples."""
        return int(self.confusion.sum())

    @step
    def tp(self) -> Array:
        """Each class's true positives."""
        return self.confusion.diagonal()

    @step
    def fp(self) -> Array:
        """Each class's false positives."""
        return self.confusion.sum(axis=0) - self.tp

    @step
    def fn(self) -> Array:
        """Each class's false negatives."""
        return self._true_sizes - self.tp

    @step
    def tn(self) -> Array:
        """Each class's true negatives."""
        return self.total - self._true_sizes - self.confusion.sum(axis=0) + self.tp

    @step
    def accuracy(self) -> float:
        """The share of examples that are classified rightly."""
        return float(self.tp.sum() / self.total)

    @step
    def precision(self) -> Rates:
        """TP / (TP + FP)."""
        return _rates(self.tp, self.tp + self.fp)

    @step
    def recall(self) -> Rates:
        """TP / (TP + FN), also called sensitivity or the true positive rate."""
        return _rates(self.tp, self.tp + self.fn)

    @step
    def specificity(self) -> Rates:
        """TN / (TN + FP), which is 1 less the false positive rate."""
        return _rates(self.tn, self.tn + self.fp)

    @step
    def f1(self) -> Array:
        """The harmonic mean of precision and recall, 2 TP / (2 TP + FP + FN)."""
        precision, recall = _existing(self.precision), _existing(self.recall)
        return _existing(_rates(2 * precision * recall, precision + recall))

    @step
    def f1_macro(self) -> float:
        """The plain mean of the classes' F1."""
        return float(self.f1.mean())

    @step
    def f1_weighted(self) -> float:
        """The mean of the classes' F1, weighted by their numbers of true examples."""
        return float(self.f1 @ self._true_sizes / self.total)

    @step
    def balanced_accuracy(self) -> float:
        """The plain mean of the recalls that exist."""
        return float(_existing(self.recall)[self._true_sizes > 0].mean())

    @mistake(replaces=fp)
    def errors_swapped(self) -> Array:
        """False positives and false negatives were swapped; a false positive is wrongly given the class."""
        return self.right("fn")

    @mistake(replaces=fn, part_of=errors_swapped)
    def errors_swapped_in_fn(self) -> Array:
        return self.right("fp")

    @mistake(replaces=precision)
    def precision_over_all(self) -> Rates:
        """Precision was computed over all examples; it divides by the predicted positives."""
        return _rates(self.tp, np.full(len(self.tp), self.total))

    @mistake(replaces=precision)
    def specificity_for_precision(self) -> Rates:
        """Specificity was taken for precision, the share of the predicted positives that are right."""
        return self.specificity

    @mistake(replaces=precision)
    def accuracy_for_precision(self) -> Rates:
        """Accuracy was taken for precision, which is the share of the predicted positives that are right."""
        return [self.accuracy] * len(self.tp)

    @mistake(replaces=precision)
    def false_discovery_rate(self) -> Rates:
        """Precision was computed with the false positives on top; its numerator is the true positives."""
        return _rates(self.fp, self.tp + self.fp)

    @mistake(replaces=recall)
    def specificity_for_recall(self) -> Rates:
        """Specificity was taken for recall, which is the share of the actual positives that are found."""
        return self.specificity

    @mistake(replaces=recall)
    def recall_over_all(self) -> Rates:
        """For recall, the true positives were divided by all examples; divide by the actual positives."""
        return _rates(self.tp, np.full(len(self.tp), self.total))

    @mistake(replaces=recall)
    def miss_rate(self) -> Rates:
        """Recall was computed with the false negatives on top; its numerator is the true positives."""
        return _rates(self.fn, self.tp + self.fn)

    @mistake(replaces=specificity)
    def false_positive_rate(self) -> Rates:
        """This uses the false positive rate; specificity is 1 less that."""
        return _rates(self.fp, self.tn + self.fp)

    @mistake(replaces=f1)
    def arithmetic_mean(self) -> Array:
        """Precision and recall were averaged; $F_1$ is their harmonic mean."""
        return (_existing(self.precision) + _existing(self.recall)) / 2

    @mistake(replaces=f1)
    def no_factor_two(self) -> Array:
        """The factor 2 of the harmonic mean was lost."""
        return self.right("f1") / 2

    @mistake(replaces=f1)
    def true_positives_once(self) -> Array:
        """The true positives were counted once; $F_1$ counts them twice, above and below the line."""
        return _existing(_rates(self.tp, self.tp + self.fp + self.fn))

    @mistake(replaces=f1_macro)
    def weighted_for_macro(self) -> float:
        """The classes were weighted by their sizes; the macro average gives each the same weight."""
        return self.f1_weighted

    @mistake(replaces=f1_macro)
    def micro_for_macro(self) -> float:
        """This is the micro average, which equals the accuracy; average the classes' own $F_1$ scores."""
        return self.accuracy
