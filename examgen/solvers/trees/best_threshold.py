"""The best place to cut one numeric feature, or a classifier's score."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    NonNegative,
    PositiveVector,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.members import Members
from examgen.solvers.trees.split_impurity import Impurities, best_of, gain_between
from examgen.solvers.trees.thresholds import midpoints, totals_by_side

MOST_COUNTS = 100_000


class BestThreshold(Impurities, name="best-threshold", result="threshold"):
    """Tries every threshold on one numeric feature or score, and takes the best.

    For `entropy`, `gini` and `error` the sides are x ≤ t and x > t, and the candidates lie halfway between
    neighbouring values. For the other criteria an example is predicted positive when x ≥ t, and the
    candidates are the values themselves and one that is 1 above them all.

    Also called: split point, cut-off, continuous attribute, decision stump, discretisation, operating point,
    Youden's index, threshold tuning.
    """

    x: Vector
    """The feature or score of each example."""
    y: Labels
    """Their classes."""
    criterion: Literal["entropy", "gini", "error", "accuracy", "f1", "youden", "cost"] = "entropy"
    """The impurity to lower, or the measure of a classifier. `youden` is TPR − FPR."""
    thresholds: Point | None = None
    """The candidates, if the question lists them."""
    positive: Label | None = None
    """The positive class. By default it is the label that sorts last."""
    cost_false_positive: NonNegative = 1
    """For `cost`, the price of each false positive."""
    cost_false_negative: NonNegative = 1
    """And that of each false negative."""
    example_weights: PositiveVector | None = None
    """How much each example counts; 1 by default."""
    break_ties: bool = False
    """Whether the text states that the lowest of equally good thresholds is taken."""

    example = {"x": [1, 2, 4, 5, 7, 8], "y": ["no", "no", "no", "yes", "no", "yes"]}

    def check(self) -> None:
        require_same_length(x=self.x, y=self.y, example_weights=self.example_weights)
        require_one_spelling(y=self.y)
        if not self.is_split and len(self.classes) != 2:
            raise Refusal(f"{self.criterion} needs two classes, but 'y' has {len(self.classes)}", input="y")
        if self.positive not in (None, *self.y):
            raise Refusal(f"'{self.positive}' is not among the labels", input="positive")
        if self.criterion != "cost" and self.cost_false_positive != self.cost_false_negative:
            raise Refusal("the costs count only with 'criterion: cost'", input="criterion")
        if not len(self.candidates):
            raise Refusal("all of 'x' is equal, so no threshold divides it", input="x")
        if max(len(self.x), len(self.candidates)) * len(self.classes) > MOST_COUNTS:
            raise Refusal(f"the examples times the classes exceed {MOST_COUNTS:,}", input="x")

    @step
    def is_split(self) -> bool:
        """Whether the criterion is an impurity."""
        return self.criterion in ("entropy", "gini", "error")

    @step
    def classes(self) -> list[Label]:
        """The class labels in order, with the positive one last."""
        return sorted(sorted_classes(self.y), key=lambda label: label == self.positive)

    @step
    def candidates(self) -> Array:
        """The thresholds that are tried, in ascending order."""
        if self.thresholds is not None:
            return np.unique(self.thresholds)
        return midpoints(self.x) if self.is_split else np.unique([*self.x, self.x.max() + 1])

    @step
    def _sides(self) -> tuple[Array, Array]:
        amounts = np.eye(len(self.classes))[class_indices(self.y, self.classes)]
        if self.example_weights is not None:
            amounts *= self.example_weights[:, None]
        cuts = self.candidates if self.is_split else np.nextafter(self.candidates, -np.inf)
        return totals_by_side(self.x, amounts, cuts)

    @step
    def counts_below(self) -> Array:
        """For each candidate, the class counts on its lower side."""
        return self._sides[0]

    @step
    def counts_above(self) -> Array:
        """The same on its upper side."""
        return self._sides[1]

    @step
    def values(self) -> Array:
        """For each candidate, the weighted impurity that remains, or the measure of the classifier."""
        if self.is_split:
            return self.remaining(self.criterion, np.stack([self.counts_below, self.counts_above], axis=1))
        (tn, fn), (fp, tp) = self.counts_below.T, self.counts_above.T
        measures = {
            "accuracy": (tp + tn) / (tp + tn + fp + fn),
            "f1": 2 * tp / (2 * tp + fp + fn),
            "youden": tp / (tp + fn) - fp / (fp + tn),
            "cost": self.cost_false_positive * fp + self.cost_false_negative * fn,
        }
        return np.asarray(measures[self.criterion])

    @step
    def _merits(self) -> Array:
        return -self.values if self.is_split or self.criterion == "cost" else self.values

    @step
    def best_thresholds(self) -> Members[float]:
        """All candidates that are best."""
        return best_of(dict(zip(self.candidates.tolist(), self._merits.tolist(), strict=True)))

    @step
    def threshold(self) -> float:
        """The best candidate."""
        return choose(self.best_thresholds, "the thresholds {} are equally good", self.break_ties)

    @step
    def best_value(self) -> float:
        """Its value."""
        return float(self.values[self.candidates == self.threshold][0])

    @step
    def parent_impurity(self) -> float | None:
        """The impurity before the split."""
        counts = self.counts_below[0] + self.counts_above[0]
        return float(self.impurity_of(self.criterion, counts)) if self.is_split else None

    @step
    def gain(self) -> Any:
        """By how much the best split lowers the impurity."""
        return None if self.parent_impurity is None else gain_between(self.parent_impurity, self.best_value)

    @mistake(replaces=Impurities.remaining)
    def children_not_weighted(self, criterion: str, children: Array) -> Array:
        """The two sides were averaged equally; each is weighted by its share of the examples."""
        return self.impurity_of(criterion, children).mean(axis=-1)

    @mistake(replaces=_merits)
    def worst_chosen(self) -> Array:
        """The worst threshold was taken: impurity and cost should be low, and the other measures high."""
        return np.asarray(-self.right("_merits"))

    @mistake(replaces=_sides)
    def sides_swapped(self) -> tuple[Array, Array]:
        """Low scores were predicted positive; it is those at or above the threshold that are."""
        below, above = self.right("_sides")
        return above, below
