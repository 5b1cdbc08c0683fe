"""The true and false positives at each threshold, from scores or from the points of a curve."""

from typing import Any

import numpy as np

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import require_one_form, require_with
from examgen.solvers.inputs import Array, Label, Labels, Matrix, Positive, Vector, require_same_length
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes, usual_positive_class


class RocCounts(Solver):
    scores: Vector | None = None
    """Higher means more likely to be positive."""
    labels: Labels | None = None
    """The true classes, of which there are two."""
    positive: Label | None = None
    """The positive class. It may be left out if the labels are 0 and 1, −1 and 1, or false and true."""
    curve_points: Matrix | None = None
    """In place of scores, the curve's points as [FPR, TPR], in any order. The two corners may be left out."""
    class_sizes: tuple[Positive, Positive] | None = None
    """With `curve_points`, the numbers or shares of positives and of negatives, for precision."""

    def check(self) -> None:
        require_one_form(self, "scores", "curve_points")
        require_with(self, "scores", "labels")
        require_with(self, "class_sizes", "curve_points")
        if self.labels:
            require_with(self, "labels", "scores")
            self._check_labels(self.labels)
        elif (points := self.curve_points) is not None and (
            points.shape[1] != 2 or points.min() < 0 or points.max() > 1
        ):
            raise Refusal(
                "'curve_points' should be pairs [FPR, TPR] of numbers from 0 to 1", input="curve_points"
            )
        elif (np.diff(self.true_positives) < 0).any():
            fix = "Give the points of one classifier, each as [FPR, TPR]."
            raise Refusal(
                "a ROC curve cannot fall as the false positive rate rises", fix, input="curve_points"
            )

    def _check_labels(self, labels: list[Label]) -> None:
        require_same_length(scores=self.scores, labels=labels)
        require_one_spelling(labels=self.labels, positive=None if self.positive is None else [self.positive])
        classes = sorted_classes(labels)
        if len(classes) != 2:
            fix = "A curve needs both positive and negative examples, and no third kind."
            raise Refusal(f"'labels' should hold two classes, not {len(classes)}", fix, input="labels")
        if self.positive is None and usual_positive_class(classes) is None:
            fix = f"Add 'positive: {classes[0]}' or 'positive: {classes[1]}'."
            raise Refusal("it is not clear which class is the positive one", fix, input="labels")
        if self.positive not in (None, *classes):
            fix = suggest(self.positive, classes)
            raise Refusal(f"'{self.positive}' is not among the labels", fix, input="positive")

    @step
    def positive_class(self) -> Label | None:
        """The label that counts as positive."""
        return sorted_classes(self.labels)[1] if self.labels and self.positive is None else self.positive

    @step
    def _is_positive(self) -> Any:
        return np.array([label == self.positive_class for label in self.labels or ()])

    @step
    def positives(self) -> float:
        """The number of positive examples, or 1 if only rates are known."""
        return int(self._is_positive.sum()) if self.labels else (self.class_sizes or (1, 1))[0]

    @step
    def negatives(self) -> float:
        """The number of negative examples, or 1 if only rates are known."""
        return len(self.labels) - self.positives if self.labels else (self.class_sizes or (1, 1))[1]

    @step
    def _scores(self) -> Array:
        """The scores, with those made equal that differ only by binary rounding."""
        if self.scores is None:
            raise Refusal("this needs the scores")
        ordered = np.sort(self.scores)
        is_new = ordered[1:] - ordered[:-1] > 1e-15 * abs(ordered[:-1])
        distinct = np.concatenate([ordered[:1], ordered[1:][is_new]])
        return distinct[distinct.searchsorted(self.scores, side="right") - 1]

    @step
    def thresholds(self) -> Array | None:
        """The distinct scores, highest first."""
        return None if self.scores is None else np.array(sorted(set(self._scores.tolist()), reverse=True))

    def _passing(self, chosen: Any) -> Any:
        """Returns how many of the chosen examples reach each threshold."""
        scores = np.sort(self._scores[chosen])
        return len(scores) - scores.searchsorted(np.asarray(self.thresholds))

    @step
    def _given_curve(self) -> Array:
        """The given points in order, from the first one after (0, 0) up to (1, 1)."""
        return np.unique(np.vstack([[0, 0], np.asarray(self.curve_points), [1, 1]]), axis=0)[1:]

    @step
    def true_positives(self) -> Array:
        """The number of positives that reach each threshold."""
        return self._passing(self._is_positive) if self.labels else self._given_curve[:, 1] * self.positives

    @step
    def false_positives(self) -> Array:
        """The number of negatives that reach each threshold."""
        return self._passing(~self._is_positive) if self.labels else self._given_curve[:, 0] * self.negatives
