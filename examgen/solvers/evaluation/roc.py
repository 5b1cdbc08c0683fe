"""ROC and precision-recall curves, and the areas under them."""

from typing import Any

import numpy as np

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, Labels, Vector, require_same_length
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    sorted_classes,
)


def _from(start: float, values: Array) -> Array:
    return np.concatenate([[start], values])


def _widths(x: Array) -> Array:
    return x[1:] - x[:-1]


def _trapezoid(x: Array, y: Array) -> float:
    return float(_widths(x) @ (y[1:] + y[:-1]) / 2)


class Roc(Solver, name="roc", result="auc"):
    """The ROC and precision-recall curves of a scoring classifier.

    An example is predicted positive when its score is at least the threshold, and every distinct score
    is a threshold. Tied scores therefore move together, which gives a tied pair half credit in the AUC.
    """

    scores: Vector
    """Higher means more likely to be positive."""
    labels: Labels
    """The true classes, of which there are two."""
    positive: Label | None = None
    """The positive class. It may be left out if the labels are 0 and 1, −1 and 1, or false and true."""

    def check(self) -> None:
        require_same_length(scores=self.scores, labels=self.labels)
        require_one_spelling(labels=self.labels, positive=None if self.positive is None else [self.positive])
        classes = sorted_classes(self.labels)
        if len(classes) != 2:
            fix = "A curve needs both positive and negative examples, and no third kind."
            raise Refusal(f"'labels' should hold two classes, not {len(classes)}", fix, input="labels")
        if self.positive is None and classes not in ([0, 1], [-1, 1], ["false", "true"]):
            fix = f"Add 'positive: {classes[0]}' or 'positive: {classes[1]}'."
            raise Refusal("it is not clear which class is the positive one", fix, input="labels")
        if self.positive not in (None, *classes):
            fix = suggest(self.positive, classes)
            raise Refusal(f"'{self.positive}' is not among the labels", fix, input="positive")

    @step
    def positive_class(self) -> Label:
        """The label that counts as positive."""
        return sorted_classes(self.labels)[1] if self.positive is None else self.positive

    @step
    def _is_positive(self) -> Any:
        return np.array([label == self.positive_class for label in self.labels])

    @step
    def positives(self) -> int:
        """The number of positive examples."""
        return int(self._is_positive.sum())

    @step
    def negatives(self) -> int:
        """The number of negative examples."""
        return len(self.labels) - self.positives

    @step
    def _scores(self) -> Array:
        """The scores, with those made equal that differ only by binary rounding."""
        distinct, places = np.unique(self.scores, return_inverse=True)
        is_new = np.append(True, ~np.isclose(distinct[1:], distinct[:-1], rtol=1e-15, atol=0))
        return distinct[is_new][is_new.cumsum() - 1][places]

    @step
    def thresholds(self) -> Array:
        """The distinct scores, highest first."""
        ordered = np.sort(self._scores)[::-1]
        return ordered[_from(1, _widths(ordered)) != 0]

    def _passing(self, chosen: Any) -> Any:
        """Returns how many of the chosen examples reach each threshold."""
        scores = np.sort(self._scores[chosen])
        return len(scores) - scores.searchsorted(self.thresholds)

    @step
    def true_positives(self) -> Array:
        """The number of positives that reach each threshold."""
        return self._passing(self._is_positive)

    @step
    def false_positives(self) -> Array:
        """The number of negatives that reach each threshold."""
        return self._passing(~self._is_positive)

    @step
    def recall(self) -> Array:
        """The true positive rate at each threshold."""
        return self.true_positives / self.positives

    @step
    def precision(self) -> Array:
        """The share of true positives among the predicted positives at each threshold."""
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
    def tied_pairs(self) -> int:
        """The number of pairs of a positive and a negative with the same score."""
        return int(_widths(_from(0, self.true_positives)) @ _widths(_from(0, self.false_positives)))

    @step
    def ordered_pairs(self) -> int:
        """The number of pairs of a positive and a negative in which the positive scores higher."""
        return int(_from(0, self.true_positives)[:-1] @ _widths(_from(0, self.false_positives)))

    @step
    def auc(self) -> float:
        """The area under the ROC curve."""
        return _trapezoid(self.fpr, self.tpr)

    @step
    def average_precision(self) -> float:
        """The sum over the thresholds of precision times the rise in recall, without interpolation."""
        return float(_widths(self.tpr) @ self.precision)

    @step
    def pr_trapezoid(self) -> float:
        """The area under the precision-recall points joined by straight lines, from recall 0, precision 1."""
        return _trapezoid(self.tpr, _from(1, self.precision))

    def _predicted_at_half(self) -> Any:
        if not self.scores.min() < 0.5 <= self.scores.max() <= 1:
            raise Refusal("0.5 is no natural threshold for these scores")
        return self.scores >= 0.5

    @mistake(replaces=_is_positive)
    def classes_swapped(self) -> Any:
        """The negative class was taken as the positive one."""
        return ~self.right("_is_positive")

    @mistake(replaces=_scores)
    def sorted_upwards(self) -> Array:
        """The examples were ranked from the lowest score up; the ranking starts at the highest."""
        return -self.right("_scores")

    @mistake(replaces=recall)
    def tpr_over_all(self) -> Array:
        """The true positives were divided by the number of examples; divide by the number of positives."""
        return self.true_positives / len(self.labels)

    @mistake(replaces=recall)
    def tpr_over_negatives(self) -> Array:
        """The true positives were divided by the number of negatives; divide by the number of positives."""
        return self.true_positives / self.negatives

    @mistake(replaces=fpr)
    def fpr_over_all(self) -> Array:
        """The false positives were divided by the number of examples; divide by the number of negatives."""
        return _from(0, self.false_positives / len(self.labels))

    @mistake(replaces=fpr)
    def fpr_over_positives(self) -> Array:
        """The false positives were divided by the number of positives; divide by the number of negatives."""
        return _from(0, self.false_positives / self.positives)

    @mistake(replaces=precision)
    def accuracy_for_precision(self) -> Array:
        """Accuracy was computed at each threshold; precision looks only at the predicted positives."""
        return (self.true_positives + self.negatives - self.false_positives) / len(self.labels)

    @mistake(replaces=precision)
    def specificity_for_precision(self) -> Array:
        """Specificity was taken for precision, the share of the predicted positives that are right."""
        return 1 - self.false_positives / self.negatives

    @mistake(replaces=precision)
    def precision_interpolated(self) -> Array:
        """Each precision was raised to the best one at any later threshold; no interpolation is asked for."""
        return np.maximum.accumulate(self.right("precision")[::-1])[::-1]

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
        passed = int(np.sum(self.thresholds >= self._scores[self._predicted_at_half()].min()))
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
        return float(self.precision.mean())

    @mistake(replaces=average_precision)
    def precision_before_rise(self) -> float:
        """Each rise in recall was paired with the precision before it; take the precision after it."""
        return float(_widths(self.tpr) @ _from(1, self.precision[:-1]))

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
        return _trapezoid(self.tpr, _from(0, self.precision))

    @mistake(replaces=pr_trapezoid)
    def first_strip_missed(self) -> float:
        """The area starts at the first threshold's point; the curve starts at recall 0 and precision 1."""
        return _trapezoid(self.recall, self.precision)

    @mistake(replaces=pr_trapezoid)
    def drops_skipped(self) -> float:
        """Only the points where recall rises were joined; the points where precision drops count too."""
        rises = _widths(self.tpr) > 0
        return _trapezoid(_from(0, self.recall[rises]), _from(1, self.precision[rises]))
