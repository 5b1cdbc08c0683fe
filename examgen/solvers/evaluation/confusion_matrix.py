"""The rates that are read off a confusion matrix."""

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.evaluation.binary_rates import rates_of
from examgen.solvers.evaluation.confusion_table import ConfusionTable
from examgen.solvers.inputs import Array, Matrix, Positive
from examgen.solvers.mathematics.matrices import denoised_difference

Rates = list[float | None]


def _rates(parts: Array, wholes: Array) -> Rates:
    return [
        part / whole if whole else None for part, whole in zip(parts.tolist(), wholes.tolist(), strict=True)
    ]


def _existing(rates: Rates) -> Array:
    """Returns the rates with 0 for each that does not exist."""
    return np.array([rate or 0.0 for rate in rates])


class ConfusionMatrix(ConfusionTable, name="confusion-matrix", result="accuracy"):
    """Accuracy, and each class's precision, recall, specificity and F1 against the rest.

    Rows are true classes and columns predicted ones. Lists follow the order of `classes`. A rate that
    would be 0/0 does not exist. A macro average is the plain mean over the classes. With one label
    for each example, the micro averages of precision, recall and F1 all equal the accuracy.

    Also called: contingency table, precision, recall, sensitivity, specificity, false positive rate, F1,
    F-measure, macro average, micro average, Cohen's kappa, Matthews correlation, cost matrix, fairness,
    demographic parity, equalised odds, equal opportunity, disparate impact
    """

    commonest = (
        "errors-swapped",
        "arithmetic-mean",
        "accuracy-for-precision",
        "false-positive-rate",
        "specificity-for-recall",
    )

    cost_matrix: Matrix | None = None
    """The cost of each cell, laid out like `counts`."""
    beta: Positive | None = None
    """The β of the F-score, which weights recall β times as much as precision."""

    example = {"counts": [[40, 10], [5, 45]]}

    def check(self) -> None:
        super().check()
        if self.cost_matrix is not None and self.cost_matrix.shape != self.confusion.shape:
            raise Refusal("'cost_matrix' should have a row and a column for each class", input="cost_matrix")

    @step
    def _true_sizes(self) -> Array:
        return self.confusion.sum(axis=1)

    @step
    def total(self) -> float:
        """The number of examples."""
        return self.confusion.sum().item()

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

    @step
    def error_rate(self) -> float:
        """The share of examples that are classified wrongly."""
        return float(self.fn.sum() / self.total)

    @step
    def precision_macro(self) -> float:
        """The plain mean of the precisions, with 0 for a class that is never predicted."""
        return float(_existing(self.precision).mean())

    @step
    def recall_macro(self) -> float:
        """The plain mean of the recalls, with 0 for a class that never occurs."""
        return float(_existing(self.recall).mean())

    @step
    def f1_micro(self) -> float:
        """F1 of the counts summed over the classes. It is the micro precision and recall too."""
        return float(2 * self.tp.sum() / (2 * self.tp + self.fp + self.fn).sum())

    @step
    def f_beta(self) -> Array | None:
        """(1 + β²) TP / ((1 + β²) TP + β² FN + FP)."""
        if self.beta is None:
            return None
        found = (1 + self.beta**2) * self.tp
        return _existing(_rates(found, found + self.beta**2 * self.fn + self.fp))

    @step
    def chance_accuracy(self) -> float:
        """The accuracy of predictions that are as frequent as these, but independent of the truth."""
        return float(self._true_sizes / self.total @ self.confusion.sum(axis=0) / self.total)

    @step
    def kappa(self) -> float | None:
        """Cohen's κ: (accuracy − chance) / (1 − chance)."""
        chance = self.chance_accuracy
        return float(denoised_difference(self.accuracy, chance)) / (1 - chance) if chance < 1 else None

    @step
    def mcc(self) -> float | None:
        """Matthews's correlation coefficient."""
        true, predicted = (1 - np.sum((self.confusion.sum(axis) / self.total) ** 2) for axis in (1, 0))
        gain = denoised_difference(self.accuracy, self.chance_accuracy)
        return float(gain / np.sqrt(true * predicted)) if true and predicted else None

    @step
    def cell_costs(self) -> Array | None:
        """The costs, with a row for each true class."""
        return None if self.cost_matrix is None else self.oriented(self.cost_matrix)

    @step
    def total_cost(self) -> float | None:
        """The sum of each cell's count times its cost."""
        return None if self.cell_costs is None else float(np.sum(self.cell_costs * self.confusion))

    @step
    def mean_cost(self) -> float | None:
        """The cost for each example."""
        return None if self.total_cost is None else self.total_cost / self.total

    @step
    def positive_rates(self) -> dict[str, float | None] | None:
        """Of the positive class: `accuracy`, `error_rate`, `prevalence`, `selection_rate`, `precision`,
        `recall`, `specificity`, `fpr`, `fnr`, `npv` and `f1`."""
        if (i := self._positive_index) is None:
            return None
        return rates_of(np.array([[self.tn[i], self.fp[i]], [self.fn[i], self.tp[i]]]))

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
