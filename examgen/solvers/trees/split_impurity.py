"""The impurity of a decision tree's nodes."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE_ROWS, Array, NonNegativeVector
from examgen.solvers.mathematics.logarithms import Base
from examgen.solvers.mathematics.ties import highest

SAME_GAIN = 1e-12

NodeCounts = Annotated[list[NonNegativeVector], Field(min_length=1), ONE_OR_MORE_ROWS]


def gain_between(before: float, after: float) -> float:
    return 0.0 if abs(before - after) < SAME_GAIN else before - after


def best_of(gains: Mapping[Any, float]) -> list[Any]:
    """Returns all splits that have the highest gain, in their order."""
    return highest(gains, noise=SAME_GAIN)


class Impurities(Solver):
    """The three measures, from the class counts of one node. An empty node has no impurity."""

    log_base: Base = 2
    """The base of the logarithm in the entropy: a number, or e."""

    def shares(self, counts: list[float]) -> list[float]:
        total = sum(counts)
        return [count / total for count in counts if count]

    def logarithm(self, share: float) -> float:
        return math.log2(share) / math.log2(math.e if isinstance(self.log_base, str) else self.log_base)

    def _require_bits(self) -> None:
        if self.log_base != 2:
            raise Refusal("this mistake needs the base 2")

    def entropy_of(self, counts: list[float]) -> float:
        return abs(sum(p * self.logarithm(p) for p in self.shares(counts)))

    def gini_of(self, counts: list[float]) -> float:
        return float(sum(p * (1 - p) for p in self.shares(counts)))

    def error_of(self, counts: list[float]) -> float:
        return (sum(counts) - max(counts)) / sum(counts) if any(counts) else 0.0

    def impurity_of(self, criterion: str, counts: list[float]) -> float:
        return {"gini": self.gini_of, "error": self.error_of}.get(criterion, self.entropy_of)(counts)

    def remaining(self, criterion: str, children: list[list[float]]) -> float:
        """Returns the mean impurity of the children, each weighted by its size."""
        total = sum(map(sum, children))
        return sum(sum(each) * self.impurity_of(criterion, each) for each in children) / total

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
        self._require_bits()
        return abs(sum(p * math.log(p, max(len(counts), 2)) for p in self.shares(counts)))

    @mistake(replaces=logarithm)
    def natural_logarithm(self, share: float) -> float:
        """The natural logarithm was used; entropy in bits needs base 2."""
        self._require_bits()
        return math.log(share)

    @mistake(replaces=logarithm)
    def logarithm_to_base_ten(self, share: float) -> float:
        """The logarithm to base 10 was used; entropy in bits needs base 2."""
        self._require_bits()
        return math.log10(share)

    @mistake(replaces=logarithm)
    def logarithm_to_base_two(self, share: float) -> float:
        """The logarithm to base 2 was used; this question states another base."""
        return math.log2(share)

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

    @mistake(replaces=error_of)
    def accuracy_for_error(self, counts: list[float]) -> float:
        """The largest share is the accuracy; the misclassification impurity is 1 minus it."""
        return 1 - self.right("error_of", counts)


class Impurity(Impurities, name="impurity", result="entropy"):
    """The entropy, Gini impurity and misclassification impurity of one or more nodes.

    The entropy is in bits by default, with $0 \\log 0 = 0$. The Gini impurity is $1 - \\sum_k p_k^2$.

    Also called: Gini index, entropy, classification error, class error, node purity, information.
    """

    commonest = ("natural-logarithm", "logarithm-to-base-ten", "squares-not-subtracted", "pairs-counted-once")

    class_counts: NodeCounts
    """For each node, how many examples of each class it holds, or their shares."""

    example = {"class_counts": [9, 5]}

    def check(self) -> None:
        if not all(counts.any() for counts in self.class_counts):
            raise Refusal("a node without examples has no impurity", input="class_counts")

    @step
    def entropy(self) -> Array:
        """Each node's entropy."""
        return np.array([self.entropy_of(counts.tolist()) for counts in self.class_counts])

    @step
    def gini(self) -> Array:
        """Each node's Gini impurity."""
        return np.array([self.gini_of(counts.tolist()) for counts in self.class_counts])

    @step
    def error(self) -> Array:
        """Each node's misclassification impurity, which is 1 less the largest share."""
        return np.array([self.error_of(counts.tolist()) for counts in self.class_counts])
