"""ROC and precision-recall curves, and the areas under them."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.evaluation.roc_counts import RocCounts
from examgen.solvers.inputs import Array, NonNegative
from examgen.solvers.mathematics.ties import choose, highest


def _from(start: float, values: Array) -> Array:
    return np.concatenate([[start], values])


def _widths(x: Array) -> Array:
    return x[1:] - x[:-1]


def _trapezoid(x: Array, y: Array) -> float:
    return float(_widths(x) @ (y[1:] + y[:-1]) / 2)


class Roc(RocCounts, name="roc", result="auc"):
    """The ROC and precision-recall curves of a scoring classifier.

    An example is predicted positive when its score is at least the threshold, and every distinct score
    is a threshold. Tied scores therefore move together, which gives a tied pair half credit in the AUC.

    Also called: receiver operating characteristic, AUC, AUROC, precision-recall curve, average precision,
    best threshold, operating point, Youden's index, equal error rate, Gini coefficient
    """

    commonest = (
        "sorted-upwards",
        "ties-as-wrong",
        "ties-as-right",
        "trapezoid-for-steps",
        "steps-for-trapezoid",
        "fpr-over-all",
    )

    best_by: Literal["accuracy", "youden", "f1", "cost"] | None = None
    """What the best threshold is best at. Youden's index is TPR − FPR."""
    error_costs: tuple[NonNegative, NonNegative] | None = None
    """The cost of a false positive and of a false negative; 1 each by default."""
    break_ties: bool = False
    """Whether the text says that the highest of equally good thresholds is taken."""

    dependent_inputs = (only_with("error_costs", best_by="cost"),)

    example = {"scores": [0.9, 0.7, 0.6, 0.4, 0.2], "labels": [1, 0, 1, 0, 0]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "best_merit" if "best_by" in given else "auc"

    def check(self) -> None:
        super().check()
        if self.best_by not in (None, "youden") and not (self.labels or self.class_sizes):
            raise Refusal(f"'best_by: {self.best_by}' needs 'class_sizes'", input="best_by")

    @step
    def recall(self) -> Array:
        """The true positive rate at each threshold."""
        return self.true_positives / self.positives

    @step
    def precision(self) -> Array | None:
        """The share of true positives among the predicted positives at each threshold."""
        if not (self.labels or self.class_sizes):
            return None
        return self.true_positives / (self.true_positives + self.false_positives)

    @step
    def fpr(self) -> Array:
        """The false positive rates of the ROC curve: 0, then one for each threshold."""
        return _from(0, self.false_positives / self.negatives)

    @step
    def tpr(self) -> Array:
        """The true positive rates of the ROC curve: 0, then one for each threshold."""
        return _from(0, self.recall)

    @step
    def tied_pairs(self) -> int | None:
        """The number of pairs of a positive and a negative with the same score."""
        return (
            int(_widths(_from(0, self.true_positives)) @ _widths(_from(0, self.false_positives)))
            if self.labels
            else None
        )

    @step
    def ordered_pairs(self) -> int | None:
        """The number of pairs of a positive and a negative in which the positive scores higher."""
        return (
            int(_from(0, self.true_positives)[:-1] @ _widths(_from(0, self.false_positives)))
            if self.labels
            else None
        )

    @step
    def auc(self) -> float:
        """The area under the ROC curve."""
        return _trapezoid(self.fpr, self.tpr)

    @step
    def average_precision(self) -> float | None:
        """The sum over the thresholds of precision times the rise in recall, without interpolation."""
        return None if self.precision is None else float(_widths(self.tpr) @ self.precision)

    @step
    def pr_trapezoid(self) -> float | None:
        """The area under the precision-recall points joined by straight lines, from recall 0, precision 1."""
        return None if self.precision is None else _trapezoid(self.tpr, _from(1, self.precision))

    @step
    def equal_error_rate(self) -> float:
        """The false positive rate where the curve has an equal false negative rate."""
        return float(np.interp(1, self.fpr + self.tpr, self.fpr))

    @step
    def merits(self) -> Array | None:
        """The value of `best_by` at each point of the ROC curve."""
        found, alarms = _from(0, self.true_positives), _from(0, self.false_positives)
        alarm_cost, miss_cost = self.error_costs or (1, 1)
        return {
            "accuracy": (found + self.negatives - alarms) / (self.positives + self.negatives),
            "youden": self.tpr - self.fpr,
            "f1": 2 * found / (found + alarms + self.positives),
            "cost": alarm_cost * alarms + miss_cost * (self.positives - found),
        }.get(self.best_by or "")

    @step
    def best_index(self) -> int | None:
        """The place of the best point in `fpr`, `tpr` and `merits`."""
        if self.merits is None:
            return None
        scores = self.merits * (-1 if self.best_by == "cost" else 1)
        best = highest(dict(enumerate(scores.tolist())), noise=1e-13 * abs(scores).max())
        names = [f"({self.fpr[each]:.3g}, {self.tpr[each]:.3g})" for each in best]
        return choose(best, "the points {} are equally good", self.break_ties, names=names)

    @step
    def best_threshold(self) -> float | None:
        """The least score that is predicted positive there. It does not exist if none is."""
        return (
            float(self.thresholds[self.best_index - 1])
            if self.best_index and self.thresholds is not None
            else None
        )

    @step
    def best_merit(self) -> float | None:
        """The value of `best_by` there."""
        return None if self.merits is None else float(self.merits[self.best_index or 0])

    def _known_precision(self) -> Array:
        if self.precision is None:
            raise Refusal("precision needs 'class_sizes'")
        return self.precision

    def _predicted_at_half(self) -> Any:
        if self.scores is None or not self.scores.min() < 0.5 <= self.scores.max() <= 1:
            raise Refusal("0.5 is no natural threshold for these scores")
        return self.scores >= 0.5

    @mistake(replaces=RocCounts._is_positive)
    def classes_swapped(self) -> Any:
        """The negative class was taken as the positive one."""
        return ~self.right("_is_positive")

    @mistake(replaces=RocCounts._scores)
    def sorted_upwards(self) -> Array:
        """The examples were ranked from the lowest score up; the ranking starts at the highest."""
        return -self.right("_scores")

    @mistake(replaces=recall)
    def tpr_over_all(self) -> Array:
        """The true positives were divided by the number of examples; divide by the number of positives."""
        return self.true_positives / (self.positives + self.negatives)

    @mistake(replaces=recall)
    def tpr_over_negatives(self) -> Array:
        """The true positives were divided by the number of negatives; divide by the number of positives."""
        return self.true_positives / self.negatives

    @mistake(replaces=fpr)
    def fpr_over_all(self) -> Array:
        """The false positives were divided by the number of examples; divide by the number of negatives."""
        return _from(0, self.false_positives / (self.positives + self.negatives))

    @mistake(replaces=fpr)
    def fpr_over_positives(self) -> Array:
        """The false positives were divided by the number of positives; divide by the number of negatives."""
        return _from(0, self.false_positives / self.positives)

    @mistake(replaces=precision)
    def accuracy_for_precision(self) -> Array:
        """Accuracy was computed at each threshold; precision looks only at the predicted positives."""
        return (self.true_positives + self.negatives - self.false_positives) / (
            self.positives + self.negatives
        )

    @mistake(replaces=precision)
    def specificity_for_precision(self) -> Array:
        """Specificity was taken for precision, the share of the predicted positives that are right."""
        return 1 - self.false_positives / self.negatives

    @mistake(replaces=precision)
    def precision_interpolated(self) -> Array | None:
        """Each precision was raised to the best one at any later threshold; no interpolation is asked for."""
        return (
            None if (right := self.right("precision")) is None else np.maximum.accumulate(right[::-1])[::-1]
        )

    @mistake(replaces=auc)
    def ties_as_wrong(self) -> float:
        """A tie between a positive and a negative got no credit; such a pair counts half."""
        return float(_widths(self.fpr) @ self.tpr[:-1])

    @mistake(replaces=auc)
    def ties_as_right(self) -> float:
        """A tie between a positive and a negative got full credit; such a pair counts half."""
        return float(_widths(self.fpr) @ self.tpr[1:])

    @mistake(replaces=auc)
    def accuracy_at_half(self) -> float:
        """This is the accuracy at the threshold 0.5; the AUC takes in every threshold."""
        return float(np.mean(self._predicted_at_half() == self._is_positive))

    @mistake(replaces=auc)
    def one_threshold(self) -> float:
        """The curve was drawn through the point for the threshold 0.5 alone; every score is a threshold."""
        predicted = self._predicted_at_half()
        passed = int(np.sum(np.asarray(self.thresholds) >= self._scores[predicted].min()))
        return _trapezoid(self.fpr[[0, passed, -1]], self.tpr[[0, passed, -1]])

    @mistake(replaces=auc)
    def heights_averaged(self) -> float:
        """The true positive rates were averaged over the thresholds; weight each by its strip's width."""
        return float(self.recall.mean())

    @mistake(replaces=auc)
    def last_strip_missed(self) -> float:
        """The area stops where the last positive is found; the curve runs on to the corner $(1, 1)$."""
        end = int(self.tpr.argmax()) + 1
        return _trapezoid(self.fpr[:end], self.tpr[:end])

    @mistake(replaces=auc)
    def precision_recall_area(self) -> float:
        """This is the average precision; the ROC curve sets the true against the false positive rate."""
        return self.right("average_precision")

    @mistake(replaces=average_precision)
    def trapezoid_for_steps(self) -> float:
        """This is the trapezoid area; take each rise in recall at the precision that it reaches."""
        return self.right("pr_trapezoid")

    @mistake(replaces=average_precision)
    def all_thresholds_averaged(self) -> float:
        """Precision was averaged over all the thresholds; only those at which recall rises count."""
        return float(self._known_precision().mean())

    @mistake(replaces=average_precision)
    def precision_before_rise(self) -> float:
        """Each rise in recall was paired with the precision before it; take the precision after it."""
        return float(_widths(self.tpr) @ _from(1, self._known_precision()[:-1]))

    @mistake(replaces=average_precision)
    def roc_area(self) -> float:
        """This is the area under the ROC curve; the question is about precision against recall."""
        return self.right("auc")

    @mistake(replaces=pr_trapezoid, part_of=roc_area)
    def roc_area_for_trapezoid(self) -> float:
        return self.right("auc")

    @mistake(replaces=pr_trapezoid)
    def steps_for_trapezoid(self) -> float:
        """This is the average precision; a trapezoid's height is the mean of its two ends."""
        return self.right("average_precision")

    @mistake(replaces=pr_trapezoid)
    def started_at_zero(self) -> float:
        """The curve was started at precision 0; it starts at recall 0 and precision 1."""
        return _trapezoid(self.tpr, _from(0, self._known_precision()))

    @mistake(replaces=pr_trapezoid)
    def first_strip_missed(self) -> float:
        """The area starts at the first threshold's point; the curve starts at recall 0 and precision 1."""
        return _trapezoid(self.recall, self._known_precision())

    @mistake(replaces=pr_trapezoid)
    def drops_skipped(self) -> float:
        """Only the points where recall rises were joined; the points where precision drops count too."""
        rises = _widths(self.tpr) > 0
        return _trapezoid(_from(0, self.recall[rises]), _from(1, self._known_precision()[rises]))
