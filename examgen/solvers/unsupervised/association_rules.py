"""Frequent itemsets and association rules."""

from collections.abc import Mapping
from typing import Any, Literal

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import Label, PositiveCount, Probability
from examgen.solvers.mathematics.matrices import ratio
from examgen.solvers.members import Members
from examgen.solvers.unsupervised.itemsets import (
    Itemset,
    extended,
    joined,
    pruned,
    require_few,
    splits,
    with_one_less,
)
from examgen.solvers.unsupervised.transactions import Items, Transactions

Itemsets = Members[Members[Label]]


class AssociationRules(Transactions, name="association-rules", result="frequent_itemsets"):
    """Finds frequent itemsets by the Apriori algorithm, and measures association rules.

    Supports are shares of the transactions. A value that equals its threshold passes, unless `strict`.
    Itemsets are ordered by size and then by their items. The empty set is not listed.

    Also called: Apriori, market basket analysis, frequent pattern mining, support, confidence, lift, closed
    itemset, maximal itemset, candidate generation, leverage, conviction, Kulczynski
    """

    min_support: Probability | None = None
    """The share of the transactions that a frequent itemset must be in."""
    min_count: PositiveCount | None = None
    """That threshold as a number of transactions, in place of `min_support`."""
    min_confidence: Probability = 0
    """The confidence that `rules` must have."""
    strict: bool = False
    """Whether a value must be above its threshold."""
    join_rule: Literal["prefix", "overlap", "item"] = "prefix"
    """What is joined before pruning: two itemsets that differ only in their last item, two that differ in
    any one item, or an itemset and a later frequent item."""
    antecedent: Items | None = None
    """The items on the left of a rule. Alone, they are an itemset whose `support` is asked."""
    consequent: Items | None = None
    """The items on the right of the rule."""

    dependent_inputs = (only_with("consequent", "antecedent"),)

    example = {
        "transactions": ["bread, milk", "bread, eggs, milk", "bread, eggs", "eggs, milk", "bread, milk, tea"],
        "min_support": 0.4,
        "antecedent": "eggs",
        "consequent": "bread",
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if "given_frequent" in given:
            return "candidates"
        if given.keys() & {"min_support", "min_count"}:
            return "frequent_itemsets"
        return "confidence" if given.keys() & {"consequent", "counts"} else "support"

    def check(self) -> None:
        super().check()
        require_at_most_one(self, "min_support", "min_count")
        if self.antecedent is not None and set(self._sides[0]) & set(self._sides[1]):
            raise Refusal("an item is on both sides of the rule", input="consequent")
        if len({len(set(itemset)) for itemset in self.given_frequent or []}) > 1:
            raise Refusal("the itemsets of 'given_frequent' should have one size", input="given_frequent")

    def passes(self, value: float, threshold: float) -> bool:
        margin = 1e-12 * threshold
        return value > threshold + margin if self.strict else value >= threshold - margin

    @step
    def needed_count(self) -> int:
        """The fewest transactions that make an itemset frequent."""
        if self.min_support is None and self.min_count is None:
            message = "frequent itemsets need a threshold"
            raise Refusal(message, "Give 'min_support' or 'min_count'.", input="min_support")
        threshold = self.min_count or (self.min_support or 0) * self.size
        nearest = round(threshold)
        return max(nearest if self.passes(nearest, threshold) else nearest + 1, 1)

    def unions_of(self, frequent: list[Itemset]) -> list[Itemset]:
        if self.join_rule == "prefix":
            return joined(frequent)
        return extended(frequent, by_later_items=self.join_rule == "item")

    def candidates_from(self, frequent: list[Itemset]) -> list[Itemset]:
        return pruned(joined(frequent), frequent)

    @step
    def _levels(self) -> list[dict[Itemset, int]]:
        """For each size, the candidates and their counts."""
        levels: list[dict[Itemset, int]] = []
        candidates: list[Itemset] = [(item,) for item in range(len(self.item_names))]
        while candidates:
            require_few(len(candidates) + sum(map(len, levels)), "itemsets")
            levels.append({itemset: self.count_of(itemset) for itemset in candidates})
            frequent = [each for each, count in levels[-1].items() if count >= self.needed_count]
            candidates = self.candidates_from(frequent)
        return levels

    @step
    def levels(self) -> list[dict[str, Any]]:
        """For each size from 1, the `candidates` that Apriori counts, and their `counts`."""
        return [{"candidates": self.named(level), "counts": [*level.values()]} for level in self._levels]

    @step
    def _frequent(self) -> dict[Itemset, int]:
        return {each: n for level in self._levels for each, n in level.items() if n >= self.needed_count}

    @step
    def frequent_itemsets(self) -> Itemsets:
        """The itemsets that pass the threshold of support."""
        return self.named(self._frequent)

    @step
    def frequent_counts(self) -> list[int]:
        """The number of transactions that hold each of them."""
        return [*self._frequent.values()]

    @step
    def closed_itemsets(self) -> Itemsets:
        """The frequent itemsets that have no superset with the same support."""
        counts = self._frequent
        absorbed = {
            part for each in counts for part in with_one_less(each) if counts.get(part) == counts[each]
        }
        return self.named(each for each in counts if each not in absorbed)

    @step
    def maximal_itemsets(self) -> Itemsets:
        """The frequent itemsets that have no frequent superset."""
        absorbed = {part for each in self._frequent for part in with_one_less(each)}
        return self.named(each for each in self._frequent if each not in absorbed)

    @step
    def _given_level(self) -> list[Itemset]:
        return sorted({self.numbered(names, "given_frequent") for names in self.given_frequent or []})

    @step
    def joined_candidates(self) -> Itemsets | None:
        """The unions that `join_rule` makes from `given_frequent`."""
        return self.named(self.unions_of(self._given_level)) if self.given_frequent else None

    @step
    def candidates(self) -> Itemsets:
        """Those unions that survive pruning. With transactions, all itemsets that Apriori counts."""
        if self.given_frequent:
            return self.named(self.candidates_from(self._given_level))
        return self.named(each for level in self._levels for each in level)

    def confidence_of(self, left: Itemset, right: Itemset) -> float | None:
        return self.count_of(left + right) / count if (count := self.count_of(left)) else None

    @step
    def rules(self) -> list[dict[str, Any]]:
        """The rules of the frequent itemsets that pass `min_confidence`.

        Each has its `antecedent`, `consequent`, `support` and `confidence`.
        """
        require_few(sum(2 ** len(each) - 2 for each in self._frequent), "rules")
        return [
            dict(zip(("antecedent", "consequent"), self.named(sides), strict=True))
            | {"support": count / self.size, "confidence": confidence}
            for itemset, count in self._frequent.items()
            for sides in splits(itemset)
            if self.passes(confidence := self.confidence_of(*sides) or 0, self.min_confidence)
        ]

    @step
    def _sides(self) -> tuple[Itemset, Itemset]:
        if self.antecedent is None and self.counts is not None:
            return (0,), (1,)
        if self.antecedent is None:
            raise Refusal("this needs a rule", "Give 'antecedent' and 'consequent'.", input="antecedent")
        left = self.numbered(self.antecedent, "antecedent")
        return left, self.numbered(self.consequent or [], "consequent")

    @step
    def support_count(self) -> int:
        """The number of transactions that hold both sides of the rule."""
        return self.count_of(self._sides[0] + self._sides[1])

    @step
    def support(self) -> float:
        """Their share."""
        return self.support_count / self.size

    @step
    def side_counts(self) -> tuple[int, int]:
        """The number of transactions that hold the left side, and the number that hold the right side."""
        left, right = self._sides
        if not right:
            raise Refusal("this needs the right side of the rule", "Give 'consequent'.", input="consequent")
        return self.count_of(left), self.count_of(right)

    @step
    def confidence(self) -> float | None:
        """Of the transactions that hold the left side, the share that hold the right side too."""
        return self.confidence_of(*self._sides) if self.side_counts[0] else None

    @step
    def lift(self) -> float | None:
        """The confidence over the support of the right side."""
        right = self.side_counts[1]
        return self.confidence * self.size / right if self.confidence is not None and right else None

    @step
    def leverage(self) -> float:
        """The support minus the product of the supports of the two sides."""
        left, right = self.side_counts
        return (self.support_count * self.size - left * right) / self.size**2

    @step
    def conviction(self) -> float | None:
        """1 minus the support of the right side, over 1 minus the confidence."""
        if self.confidence is None or self.confidence == 1:
            return None
        return (1 - self.side_counts[1] / self.size) / (1 - self.confidence)

    @step
    def kulczynski(self) -> float | None:
        """The mean of the confidences of the rule and of its reverse."""
        return sum(self.support_count / n for n in self.side_counts) / 2 if all(self.side_counts) else None

    @step
    def chi_square(self) -> float | None:
        r"""The $\chi^2$ statistic for the independence of the two sides."""
        left, right = self.side_counts
        product = left * right * (self.size - left) * (self.size - right)
        return self.size**5 * self.leverage**2 / product if product else None

    @mistake(replaces=confidence_of)
    def support_for_confidence(self, left: Itemset, right: Itemset) -> float:
        """The count was divided by all transactions; confidence divides by those that hold the left side."""
        return self.count_of(left + right) / self.size

    @mistake(replaces=confidence_of)
    def rule_reversed(self, left: Itemset, right: Itemset) -> float | None:
        """The count was divided by the transactions that hold the right side; it should be the left side."""
        return self.right("confidence_of", right, left)

    @mistake(replaces=_frequent)
    def larger_itemsets_missed(self) -> dict[Itemset, int]:
        """The search stopped one size too early; the largest frequent itemsets are missing."""
        frequent = self.right("_frequent")
        largest = max(map(len, frequent), default=0)
        return {each: count for each, count in frequent.items() if len(each) < largest}

    @mistake(replaces=passes)
    def threshold_misread(self, value: float, threshold: float) -> bool:
        """A value equal to the threshold was misjudged: "at least" includes it, and "above" does not."""
        return self.right("passes", value, threshold) != (abs(value - threshold) <= 1e-12 * threshold)

    @mistake(replaces=candidates_from)
    def not_pruned(self, frequent: list[Itemset]) -> list[Itemset]:
        """All joined itemsets were kept; one with a subset that is not frequent is pruned."""
        return self.unions_of(frequent)

    @mistake(replaces=support)
    def left_side_only(self) -> float:
        """This is the support of the left side; the support of a rule needs both sides in a transaction."""
        return self.side_counts[0] / self.size

    @mistake(replaces=lift)
    def lift_over_left_side(self) -> float:
        """The confidence was divided by the support of the left side; lift divides by that of the right."""
        return ratio((self.confidence or 0) * self.size, self.side_counts[0])
