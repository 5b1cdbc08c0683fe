"""What the candidate splits of a decision tree's node gain."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE_COLUMNS, Array, Label, Labels, require_same_length
from examgen.solvers.mathematics.labels import (
    require_one_spelling,
    require_one_spelling_per_feature,
    sorted_classes,
)
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.trees.nodes import feature_names
from examgen.solvers.trees.split_impurity import Impurities, NodeCounts, best_of, gain_between

BySplit = dict[Label, float]


class SplitGain(Impurities, name="split-gain", result="best_by_entropy"):
    """What candidate splits gain in entropy, Gini impurity and misclassification impurity.

    The parent of a split is the sum of its children, which are weighted by their size. A tie goes to the
    split that is listed first. The entropy is in bits by default.

    Also called: information gain, mutual information, conditional entropy, gain ratio, split information,
    purity gain, Gini index, attribute selection, Hunt's algorithm.
    """

    commonest = (
        "children-not-weighted",
        "remaining-entropy-for-gain",
        "remaining-gini-for-gain",
        "natural-logarithm",
    )

    among: ClassVar[Mapping[str, str]] = {
        f"best_by_{each}": "candidates" for each in ("entropy", "gini", "error", "gain_ratio")
    }

    splits: Annotated[dict[Label, NodeCounts], Field(min_length=1)] | None = None
    """For each candidate, the class counts of each of its children."""
    X: Annotated[list[Labels], Field(min_length=1), ONE_OR_MORE_COLUMNS] | None = None
    """In place of `splits`: rows of categories. Each column is a candidate, with a child for each value."""
    y: Labels | None = None
    """The class of each row."""
    features: Labels | None = None
    """The names of the columns; by default x1, x2 and so on."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    example = {"splits": {"wind": [[6, 2], [3, 3]], "humidity": [[3, 4], [6, 1]]}}

    def check(self) -> None:
        if (self.splits is None) == (self.X is None) or (self.X is None) != (self.y is None):
            raise Refusal("give either 'splits', or 'X' and 'y'", input="splits")
        if self.X:
            require_same_length(X=self.X, y=self.y)
            if len(set(map(len, self.X))) > 1:
                raise Refusal("the rows of 'X' differ in length", input="X")
            require_one_spelling(y=self.y)
            require_one_spelling_per_feature(self.X, None)
        for name, children in self.child_counts.items():
            if len({len(child) for child in children}) > 1:
                fix = "Give every child a count for every class, with 0 for those it lacks."
                raise Refusal(f"the children of '{name}' differ in their classes", fix, input="splits")
            if not any(child.any() for child in children):
                raise Refusal(f"the split '{name}' has no examples", input="splits")

    @step
    def classes(self) -> list[Label] | None:
        """The labels of `y`, in the order of the counts."""
        return sorted_classes(self.y) if self.y else None

    @step
    def child_counts(self) -> dict[Label, list[Array]]:
        """For each split, the class counts of its children. A column's values keep their order."""
        if not (self.X and self.y and self.classes):
            return self.splits or {}
        splits = {}
        for name, column in zip(
            feature_names(self.features, len(self.X[0])), zip(*self.X, strict=True), strict=True
        ):
            counts = Counter(zip(column, self.y, strict=True))
            splits[name] = [
                np.array([counts[v, k] for k in self.classes], float) for v in dict.fromkeys(column)
            ]
        return splits

    @step
    def candidates(self) -> list[Label]:
        """The names of the splits."""
        return list(self.child_counts)

    @step
    def parent_counts(self) -> dict[Label, list[float]]:
        """For each split, the class counts before it."""
        return {name: np.sum(children, axis=0).tolist() for name, children in self.child_counts.items()}

    @step
    def child_weights(self) -> dict[Label, Array]:
        """The share of the examples that goes to each child."""
        sizes = {name: np.sum(children, axis=1) for name, children in self.child_counts.items()}
        return {name: size / size.sum() for name, size in sizes.items()}

    @step
    def parent_entropy(self) -> BySplit:
        """The entropy before each split."""
        return {name: float(self.entropy_of(np.array(counts))) for name, counts in self.parent_counts.items()}

    @step
    def child_entropy(self) -> dict[Label, list[float]]:
        """The entropy of each child of each split."""
        return {name: self.entropy_of(np.array(split)).tolist() for name, split in self.child_counts.items()}

    @step
    def weighted_entropy(self) -> BySplit:
        """The entropy that remains after the split."""
        return {name: float(self.child_weights[name] @ each) for name, each in self.child_entropy.items()}

    @step
    def information_gain(self) -> BySplit:
        """The parent's entropy less the weighted entropy."""
        return {s: gain_between(self.parent_entropy[s], self.weighted_entropy[s]) for s in self.child_counts}

    @step
    def parent_gini(self) -> BySplit:
        """The Gini impurity before each split."""
        return {name: float(self.gini_of(np.array(counts))) for name, counts in self.parent_counts.items()}

    @step
    def child_gini(self) -> dict[Label, list[float]]:
        """The Gini impurity of each child of each split."""
        return {name: self.gini_of(np.array(split)).tolist() for name, split in self.child_counts.items()}

    @step
    def weighted_gini(self) -> BySplit:
        """The Gini impurity that remains after the split."""
        return {name: float(self.child_weights[name] @ each) for name, each in self.child_gini.items()}

    @step
    def gini_gain(self) -> BySplit:
        """The parent's Gini impurity less the weighted one."""
        return {s: gain_between(self.parent_gini[s], self.weighted_gini[s]) for s in self.child_counts}

    @step
    def parent_error(self) -> BySplit:
        """The misclassification impurity before each split."""
        return {name: float(self.error_of(np.array(counts))) for name, counts in self.parent_counts.items()}

    @step
    def child_error(self) -> dict[Label, list[float]]:
        """The misclassification impurity of each child of each split."""
        return {name: self.error_of(np.array(split)).tolist() for name, split in self.child_counts.items()}

    @step
    def weighted_error(self) -> BySplit:
        """The misclassification impurity that remains after the split."""
        return {name: float(self.child_weights[name] @ each) for name, each in self.child_error.items()}

    @step
    def error_gain(self) -> BySplit:
        """The parent's misclassification impurity less the weighted one."""
        return {s: gain_between(self.parent_error[s], self.weighted_error[s]) for s in self.child_counts}

    @step
    def split_accuracy(self) -> BySplit:
        """The share of the examples that is right if each child predicts its majority."""
        return {name: 1 - error for name, error in self.weighted_error.items()}

    @step
    def split_information(self) -> BySplit:
        """The entropy of the children's sizes."""
        return {name: float(self.entropy_of(shares)) for name, shares in self.child_weights.items()}

    @step
    def gain_ratio(self) -> BySplit:
        """The information gain over the split information; 0 for a split with a single child."""
        return {
            s: self.information_gain[s] / size if size else 0.0 for s, size in self.split_information.items()
        }

    def _best(self, gains: BySplit) -> Any:
        return choose(best_of(gains), "the splits {} gain equally much", self.break_ties)

    @step
    def best_by_error(self) -> Any:
        """The split that leaves the fewest examples misclassified."""
        return self._best(self.error_gain)

    @step
    def best_by_gain_ratio(self) -> Any:
        """The split with the highest gain ratio."""
        return self._best(self.gain_ratio)

    @step
    def best_by_entropy(self) -> Any:
        """The split with the highest information gain."""
        return self._best(self.information_gain)

    @step
    def best_by_gini(self) -> Any:
        """The split that lowers the Gini impurity most."""
        return self._best(self.gini_gain)

    @step
    def tie(self) -> dict[str, bool]:
        """For `entropy` and for `gini`, whether several splits are best."""
        return {"entropy": len(best_of(self.information_gain)) > 1, "gini": len(best_of(self.gini_gain)) > 1}

    @mistake(replaces=child_weights)
    def children_not_weighted(self) -> dict[Label, Array]:
        """The children were averaged equally; each is weighted by its share of the examples."""
        return {
            name: np.full(len(children), 1 / len(children)) for name, children in self.child_counts.items()
        }

    @mistake(replaces=child_weights)
    def weights_in_reverse(self) -> dict[Label, Array]:
        """The weights were mixed up; each child is weighted by its own share of the examples."""
        return {name: weights[::-1] for name, weights in self.right("child_weights").items()}

    @mistake(replaces=parent_counts)
    def parent_taken_as_balanced(self) -> dict[Label, list[float]]:
        """The parent's classes were taken to be equally frequent; add up the children's counts."""
        return {name: [1.0] * len(children[0]) for name, children in self.child_counts.items()}

    @mistake(replaces=information_gain)
    def remaining_entropy_for_gain(self) -> BySplit:
        """This uses the entropy that remains; the gain is the parent's entropy minus that."""
        return self.weighted_entropy

    @mistake(replaces=gini_gain)
    def remaining_gini_for_gain(self) -> BySplit:
        """This uses the impurity that remains; the decrease is the parent's impurity minus that."""
        return self.weighted_gini

    @mistake(replaces=weighted_gini)
    def parent_gini_reported(self) -> BySplit:
        """This uses the impurity before the split, not that of the children."""
        return self.parent_gini
