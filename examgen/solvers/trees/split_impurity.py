"""The impurity of a decision tree's nodes, and what a split gains."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Label, NonNegativeVector
from examgen.solvers.mathematics.ties import choose, highest

SAME_GAIN = 1e-12

NodeCounts = Annotated[
    list[NonNegativeVector],
    Field(min_length=1),
    BeforeValidator(
        lambda rows: [rows] if isinstance(rows, list) and rows and np.isscalar(rows[0]) else rows
    ),
]
BySplit = dict[Label, float]


def gain_between(before: float, after: float) -> float:
    return 0.0 if abs(before - after) < SAME_GAIN else before - after


def best_of(gains: Mapping[Any, float]) -> list[Any]:
    """Returns all splits that have the highest gain, in their order."""
    return highest(gains, noise=SAME_GAIN)


class Impurities(Solver):
    """The two measures, from the class counts of one node. An empty node has no impurity."""

    def shares(self, counts: list[float]) -> list[float]:
        total = sum(counts)
        return [count / total for count in counts if count]

    def logarithm(self, share: float) -> float:
        return math.log2(share)

    def entropy_of(self, counts: list[float]) -> float:
        return abs(sum(p * self.logarithm(p) for p in self.shares(counts)))

    def gini_of(self, counts: list[float]) -> float:
        return float(sum(p * (1 - p) for p in self.shares(counts)))

    @mistake(replaces=shares)
    def minority_classes_merged(self, counts: list[float]) -> list[float]:
        """The largest class was set against all others together; each class has its own share."""
        return self.right("shares", [max(counts), sum(counts) - max(counts)] if counts[2:] else counts)

    @mistake(replaces=shares)
    def smallest_class_dropped(self, counts: list[float]) -> list[float]:
        """The smallest class was left out; it counts in the total and has its own share."""
        return self.right("shares", sorted(counts)[1:] if counts[2:] else counts)

    @mistake(replaces=entropy_of)
    def logarithm_to_number_of_classes(self, counts: list[float]) -> float:
        """The number of classes was used as the base of the logarithm; entropy in bits needs base 2."""
        return abs(sum(p * math.log(p, max(len(counts), 2)) for p in self.shares(counts)))

    @mistake(replaces=logarithm)
    def natural_logarithm(self, share: float) -> float:
        """The natural logarithm was used; entropy in bits needs base 2."""
        return math.log(share)

    @mistake(replaces=logarithm)
    def logarithm_to_base_ten(self, share: float) -> float:
        """The logarithm to base 10 was used; entropy in bits needs base 2."""
        return math.log10(share)

    @mistake(replaces=entropy_of)
    def gini_for_entropy(self, counts: list[float]) -> float:
        """The Gini impurity was used in place of the entropy."""
        return self.right("gini_of", counts)

    @mistake(replaces=entropy_of)
    def last_class_left_out(self, counts: list[float]) -> float:
        """The sum for the entropy has a term for every class; the last one was left out."""
        return abs(sum(p * self.logarithm(p) for p in self.shares(counts)[:-1]))

    @mistake(replaces=entropy_of)
    def logarithms_averaged(self, counts: list[float]) -> float:
        """In the entropy, each logarithm is weighted by the share of its class, not equally."""
        shares = self.shares(counts)
        return abs(sum(map(self.logarithm, shares))) / max(len(shares), 1)

    @mistake(replaces=gini_of)
    def squares_not_subtracted(self, counts: list[float]) -> float:
        """The sum of the squared shares measures purity; the Gini impurity is 1 minus that sum."""
        return 1 - self.right("gini_of", counts)

    @mistake(replaces=gini_of)
    def error_rate_for_gini(self, counts: list[float]) -> float:
        """One minus the largest share is the error rate; the Gini impurity is $1 - \\sum_k p_k^2$."""
        return 1 - max(self.shares(counts), default=1)

    @mistake(replaces=gini_of)
    def entropy_for_gini(self, counts: list[float]) -> float:
        """The entropy was used in place of the Gini impurity."""
        return self.right("entropy_of", counts)

    @mistake(replaces=gini_of)
    def last_square_left_out(self, counts: list[float]) -> float:
        """The Gini impurity subtracts the squared share of every class; the last one was left out."""
        return 1 - sum(p * p for p in self.shares(counts)[:-1])

    @mistake(replaces=gini_of)
    def pairs_counted_once(self, counts: list[float]) -> float:
        """The Gini impurity counts each pair of classes in both orders: $2p(1 - p)$ for two classes."""
        return self.right("gini_of", counts) / 2


class Impurity(Impurities, name="impurity", result="entropy"):
    """Entropy in bits, with $0 \\log 0 = 0$, and Gini impurity $1 - \\sum_k p_k^2$ of one or more nodes."""

    class_counts: NodeCounts
    """For each node, how many examples of each class it holds."""

    def check(self) -> None:
        if not all(counts.any() for counts in self.class_counts):
            raise Refusal("a node without examples has no impurity", input="class_counts")

    @step
    def entropy(self) -> Array:
        """Each node's entropy, in bits."""
        return np.array([self.entropy_of(counts.tolist()) for counts in self.class_counts])

    @step
    def gini(self) -> Array:
        """Each node's Gini impurity."""
        return np.array([self.gini_of(counts.tolist()) for counts in self.class_counts])


class SplitGain(Impurities, name="split-gain", result="best_by_entropy"):
    """Information gain in bits, and Gini impurity, of candidate splits. Children are weighted by their size.

    The parent of a split is the sum of its children. A tie goes to the split that is listed first.
    """

    among: ClassVar[Mapping[str, str]] = {"best_by_entropy": "candidates", "best_by_gini": "candidates"}

    splits: Annotated[dict[Label, NodeCounts], Field(min_length=1)]
    """For each candidate, the class counts of each of its children."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        for name, children in self.splits.items():
            if len({len(child) for child in children}) > 1:
                fix = "Give every child a count for every class, with 0 for those it lacks."
                raise Refusal(f"the children of '{name}' differ in their classes", fix, input="splits")
            if not any(child.any() for child in children):
                raise Refusal(f"the split '{name}' has no examples", input="splits")

    @step
    def candidates(self) -> list[Label]:
        """The names of the splits."""
        return list(self.splits)

    @step
    def parent_counts(self) -> dict[Label, list[float]]:
        """For each split, the class counts before it."""
        return {name: np.sum(children, axis=0).tolist() for name, children in self.splits.items()}

    @step
    def child_weights(self) -> dict[Label, Array]:
        """The share of the examples that goes to each child."""
        sizes = {name: np.sum(children, axis=1) for name, children in self.splits.items()}
        return {name: size / size.sum() for name, size in sizes.items()}

    @step
    def parent_entropy(self) -> BySplit:
        """The entropy before each split."""
        return {name: self.entropy_of(counts) for name, counts in self.parent_counts.items()}

    @step
    def child_entropy(self) -> dict[Label, list[float]]:
        """The entropy of each child of each split."""
        return {name: [self.entropy_of(c.tolist()) for c in split] for name, split in self.splits.items()}

    @step
    def weighted_entropy(self) -> BySplit:
        """The entropy that remains after the split."""
        return {name: float(self.child_weights[name] @ each) for name, each in self.child_entropy.items()}

    @step
    def information_gain(self) -> BySplit:
        """The parent's entropy less the weighted entropy."""
        return {s: gain_between(self.parent_entropy[s], self.weighted_entropy[s]) for s in self.splits}

    @step
    def parent_gini(self) -> BySplit:
        """The Gini impurity before each split."""
        return {name: self.gini_of(counts) for name, counts in self.parent_counts.items()}

    @step
    def child_gini(self) -> dict[Label, list[float]]:
        """The Gini impurity of each child of each split."""
        return {name: [self.gini_of(c.tolist()) for c in split] for name, split in self.splits.items()}

    @step
    def weighted_gini(self) -> BySplit:
        """The Gini impurity that remains after the split."""
        return {name: float(self.child_weights[name] @ each) for name, each in self.child_gini.items()}

    @step
    def gini_gain(self) -> BySplit:
        """The parent's Gini impurity less the weighted one."""
        return {s: gain_between(self.parent_gini[s], self.weighted_gini[s]) for s in self.splits}

    @step
    def best_by_entropy(self) -> Any:
        """The split with the highest information gain."""
        return choose(best_of(self.information_gain), "the splits {} gain equally much", self.break_ties)

    @step
    def best_by_gini(self) -> Any:
        """The split that lowers the Gini impurity most."""
        return choose(best_of(self.gini_gain), "the splits {} gain equally much", self.break_ties)

    @step
    def tie(self) -> dict[str, bool]:
        """For `entropy` and for `gini`, whether several splits are best."""
        return {"entropy": len(best_of(self.information_gain)) > 1, "gini": len(best_of(self.gini_gain)) > 1}

    @mistake(replaces=child_weights)
    def children_not_weighted(self) -> dict[Label, Array]:
        """The children were averaged equally; each is weighted by its share of the examples."""
        return {name: np.full(len(children), 1 / len(children)) for name, children in self.splits.items()}

    @mistake(replaces=child_weights)
    def weights_in_reverse(self) -> dict[Label, Array]:
        """The weights were mixed up; each child is weighted by its own share of the examples."""
        return {name: weights[::-1] for name, weights in self.right("child_weights").items()}

    @mistake(replaces=parent_counts)
    def parent_taken_as_balanced(self) -> dict[Label, list[float]]:
        """The parent's classes were taken to be equally frequent; add up the children's counts."""
        return {name: [1.0] * len(children[0]) for name, children in self.splits.items()}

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
