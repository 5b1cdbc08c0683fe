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


def gain_between(before: Any, after: Any) -> Any:
    """Returns by how much the impurity falls, with an exact 0 where only rounding would remain."""
    return (before - after) * (abs(before - after) >= SAME_GAIN) + 0.0


def best_of(gains: Mapping[Any, float]) -> list[Any]:
    """Returns all splits that have the highest gain, in their order."""
    return highest(gains, noise=SAME_GAIN)


class Impurities(Solver):
    """The three measures, from the class counts along the last axis. An empty node has no impurity."""

    log_base: Base = 2
    """The base of the logarithm in the entropy: a number, or e."""

    def shares(self, counts: Array) -> Array:
        totals = counts.sum(axis=-1, keepdims=True)
        return counts / np.where(totals, totals, 1)

    def logarithm(self, shares: Array) -> Array:
        return np.log2(shares) / math.log2(math.e if isinstance(self.log_base, str) else self.log_base)

    def surprises(self, shares: Array) -> Array:
        """Returns −log p, or 0 for a class that does not occur."""
        return abs(self.logarithm(np.where(shares, shares, 1)))

    def entropy_of(self, counts: Array) -> Array:
        p = self.shares(counts)
        return (p * self.surprises(p)).sum(axis=-1)

    def gini_of(self, counts: Array) -> Array:
        p = self.shares(counts)
        return (p * (1 - p)).sum(axis=-1)

    def error_of(self, counts: Array) -> Array:
        totals = counts.sum(axis=-1)
        return (totals - counts.max(axis=-1)) / np.where(totals, totals, 1)

    def impurity_of(self, criterion: str, counts: Array) -> Array:
        return {"gini": self.gini_of, "error": self.error_of}.get(criterion, self.entropy_of)(counts)

    def remaining(self, criterion: str, children: Array) -> Array:
        """Returns the mean impurity of the children, which are the rows, each weighted by its size."""
        sizes = children.sum(axis=-1)
        return (sizes * self.impurity_of(criterion, children)).sum(axis=-1) / sizes.sum(axis=-1)

    def _is_in_bits(self) -> bool:
        return self.log_base == 2

    def _shares_but_last(self, counts: Array) -> Array:
        """Returns the shares, with 0 for the last class that occurs."""
        p = self.shares(counts)
        occurring = (p > 0).cumsum(axis=-1)
        return np.where(occurring < occurring[..., -1:], p, 0)

    @mistake(replaces=shares)
    def minority_classes_merged(self, counts: Array) -> Array:
        """The largest class was set against all others together; each class has its own share."""
        largest = counts.max(axis=-1)
        merged = np.stack([largest, counts.sum(axis=-1) - largest], axis=-1)
        return self.right("shares", merged if counts.shape[-1] > 2 else counts)

    @mistake(replaces=shares)
    def smallest_class_dropped(self, counts: Array) -> Array:
        """The smallest class was left out; it counts in the total and has its own share."""
        return self.right("shares", np.sort(counts)[..., 1:] if counts.shape[-1] > 2 else counts)

    @mistake(replaces=entropy_of, only_if=_is_in_bits)
    def logarithm_to_number_of_classes(self, counts: Array) -> Array:
        """The number of classes was used as the base of the logarithm; entropy in bits needs base 2."""
        return self.right("entropy_of", counts) / math.log2(max(counts.shape[-1], 2))

    @mistake(replaces=logarithm, only_if=_is_in_bits)
    def natural_logarithm(self, shares: Array) -> Array:
        """The natural logarithm was used; entropy in bits needs base 2."""
        return np.log(shares)

    @mistake(replaces=logarithm, only_if=_is_in_bits)
    def logarithm_to_base_ten(self, shares: Array) -> Array:
        """The logarithm to base 10 was used; entropy in bits needs base 2."""
        return np.log10(shares)

    @mistake(replaces=logarithm, only_if=lambda self: not self._is_in_bits())
    def logarithm_to_base_two(self, shares: Array) -> Array:
        """The logarithm to base 2 was used; this question states another base."""
        return np.log2(shares)

    @mistake(replaces=entropy_of)
    def gini_for_entropy(self, counts: Array) -> Array:
        """The Gini impurity was used in place of the entropy."""
        return self.right("gini_of", counts)

    @mistake(replaces=entropy_of)
    def last_class_left_out(self, counts: Array) -> Array:
        """The sum for the entropy has a term for every class; the last one was left out."""
        p = self._shares_but_last(counts)
        return (p * self.surprises(p)).sum(axis=-1)

    @mistake(replaces=entropy_of)
    def logarithms_averaged(self, counts: Array) -> Array:
        """In the entropy, each logarithm is weighted by the share of its class, not equally."""
        p = self.shares(counts)
        return self.surprises(p).sum(axis=-1) / np.maximum(np.count_nonzero(p, axis=-1), 1)

    @mistake(replaces=gini_of)
    def squares_not_subtracted(self, counts: Array) -> Array:
        """The sum of the squared shares measures purity; the Gini impurity is 1 minus that sum."""
        return 1 - self.right("gini_of", counts)

    @mistake(replaces=gini_of)
    def error_rate_for_gini(self, counts: Array) -> Array:
        """One minus the largest share is the error rate; the Gini impurity is $1 - \\sum_k p_k^2$."""
        return self.right("error_of", self.shares(counts))

    @mistake(replaces=gini_of)
    def entropy_for_gini(self, counts: Array) -> Array:
        """The entropy was used in place of the Gini impurity."""
        return self.right("entropy_of", counts)

    @mistake(replaces=gini_of)
    def last_square_left_out(self, counts: Array) -> Array:
        """The Gini impurity subtracts the squared share of every class; the last one was left out."""
        return 1 - (self._shares_but_last(counts) ** 2).sum(axis=-1)

    @mistake(replaces=gini_of)
    def pairs_counted_once(self, counts: Array) -> Array:
        """The Gini impurity counts each pair of classes in both orders: $2p(1 - p)$ for two classes."""
        return self.right("gini_of", counts) / 2

    @mistake(replaces=error_of)
    def accuracy_for_error(self, counts: Array) -> Array:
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
        return np.array([self.entropy_of(counts) for counts in self.class_counts])

    @step
    def gini(self) -> Array:
        """Each node's Gini impurity."""
        return np.array([self.gini_of(counts) for counts in self.class_counts])

    @step
    def error(self) -> Array:
        """Each node's misclassification impurity, which is 1 less the largest share."""
        return np.array([self.error_of(counts) for counts in self.class_counts])
