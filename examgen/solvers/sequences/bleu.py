"""BLEU and ROUGE: how many of a translation's n-grams its references share."""

import math
from collections import Counter
from functools import reduce
from operator import or_
from typing import Literal

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Label, NonNegative, NonNegativeVector, PositiveCount
from examgen.solvers.sequences.words import Gram, Texts, Words, ngram_counts, require_same_case

MOST_ORDER = 10


class Bleu(Solver, name="bleu", result="bleu"):
    """The BLEU score of one candidate, from 0 to 1, and its ROUGE-N recalls.

    Text is split at spaces. An n-gram counts at most as often as in the one reference that has it most.
    The score is the brevity penalty times the product of each precision to the power of its weight.

    Also called: BLEU, modified n-gram precision, clipped precision, brevity penalty, ROUGE, machine
    translation evaluation
    """

    candidate: Words
    """The translation to score: a list of words, or text."""
    references: Texts
    """The reference translations."""
    weights: NonNegativeVector | None = None
    """The weight of each order, unigrams first. By default they are equal."""
    order: PositiveCount | None = None
    """In place of `weights`: the length of the longest n-grams, 4 by default."""
    length_rule: Literal["closest", "shortest", "mean"] = "closest"
    """Which reference length the penalty uses. Of two equally close ones, the shorter."""
    pseudocount: NonNegative = 0
    """Added to the matches and the total of each order from 2 up."""
    lowercase: bool | None = None
    """Whether case is ignored. By default, a word that differs only in case is refused."""

    example = {
        "candidate": "the cat the cat sat down",
        "references": ["the cat sat down on the mat", "a cat sat on the mat today quietly"],
        "weights": [0.5, 0.5],
    }

    def check(self) -> None:
        if not self.candidate or not all(self.references):
            name = "references" if self.candidate else "candidate"
            raise Refusal(f"'{name}' has a text without words", input=name)
        if self.lowercase is None:
            require_same_case(self.references, candidate=self.candidate)
        if self.weights is not None and self.order not in (None, len(self.weights)):
            raise Refusal(f"'weights' needs {self.order} entries, one for each order", input="weights")
        if (self.order or len(self.order_weights)) > MOST_ORDER:
            raise Refusal(f"n-grams are limited to {MOST_ORDER} words", input="order")

    @step
    def order_weights(self) -> list[float]:
        """The weights that are used."""
        order = self.order or 4
        return [1 / order] * order if self.weights is None else self.weights.tolist()

    def grams(self, words: list[Label]) -> list[Counter[Gram]]:
        spelt = [str(word).lower() if self.lowercase else str(word) for word in words]
        return [ngram_counts(spelt, order + 1) for order in range(len(self.order_weights))]

    @step
    def _in_references(self) -> list[tuple[Counter[Gram], ...]]:
        """For each order, the n-grams of each reference."""
        return list(zip(*map(self.grams, self.references), strict=True))

    def clipped(self, own: Counter[Gram], references: tuple[Counter[Gram], ...]) -> Counter[Gram]:
        return own & reduce(or_, references)

    @step
    def matched(self) -> list[dict[str, int]]:
        """For each order, the candidate's n-grams that count, each with its clipped count."""
        pairs = zip(self.grams(self.candidate), self._in_references, strict=True)
        return [{" ".join(gram): count for gram, count in self.clipped(*pair).items()} for pair in pairs]

    @step
    def matches(self) -> list[int]:
        """For each order, the sum of the clipped counts."""
        return [sum(counts.values()) for counts in self.matched]

    @step
    def totals(self) -> list[int]:
        """For each order, the number of n-grams in the candidate."""
        return [counts.total() for counts in self.grams(self.candidate)]

    @step
    def precisions(self) -> list[float]:
        """Matches over totals, unigrams first. It is 0 if the candidate is too short for the order."""
        added = [0, *[self.pseudocount] * (len(self.totals) - 1)]
        rows = zip(self.matches, self.totals, added, strict=True)
        return [(matches + more) / (total + more) if total + more else 0.0 for matches, total, more in rows]

    @step
    def reference_length(self) -> float:
        """The length r with which the candidate's length c is compared."""
        lengths = sorted(map(len, self.references))
        if self.length_rule == "closest":
            return min(lengths, key=lambda length: abs(length - len(self.candidate)))
        return lengths[0] if self.length_rule == "shortest" else sum(lengths) / len(lengths)

    @step
    def brevity_penalty(self) -> float:
        """exp(1 − r/c) if c is less than r, and otherwise 1."""
        return math.exp(min(1 - self.reference_length / len(self.candidate), 0))

    @step
    def mean_precision(self) -> float:
        """The weighted geometric mean of the precisions."""
        return math.prod(p**weight for p, weight in zip(self.precisions, self.order_weights, strict=True))

    @step
    def bleu(self) -> float:
        """The penalty times the mean precision."""
        return self.brevity_penalty * self.mean_precision

    @step
    def recalls(self) -> list[float]:
        """ROUGE-N for each order: the share of all references' n-grams that the candidate has."""
        return [
            sum((own & each).total() for each in references)
            / max(sum(each.total() for each in references), 1)
            for own, references in zip(self.grams(self.candidate), self._in_references, strict=True)
        ]

    @mistake(replaces=clipped)
    def not_clipped(self, own: Counter[Gram], references: tuple[Counter[Gram], ...]) -> Counter[Gram]:
        """A repeated n-gram was counted every time; it counts only as often as one reference has it."""
        return Counter({gram: own[gram] for gram in self.right("clipped", own, references)})

    @mistake(replaces=mean_precision)
    def arithmetic_mean(self) -> float:
        """The weighted precisions were added; BLEU multiplies them, each to the power of its weight."""
        return sum(p * weight for p, weight in zip(self.precisions, self.order_weights, strict=True))

    @mistake(replaces=brevity_penalty)
    def penalty_left_out(self) -> float:
        """The brevity penalty was left out; it lowers the score of a candidate that is too short."""
        return 1

    @mistake(replaces=brevity_penalty)
    def lengths_swapped(self) -> float:
        """The penalty was given for being too long, with $c/r$; it is for being too short, with $r/c$."""
        return math.exp(min(1 - len(self.candidate) / self.reference_length, 0))
