"""Frequent subsequences of a database of sequences of itemsets."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import ONE_OR_MORE, Label, PositiveCount, Probability
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.members import Members

MOST_TESTS = 300_000

Pattern = tuple[tuple[str, ...], ...]
"""Elements in order of time. An element holds the items of one moment, in alphabetical order."""


def _as_elements(sequence: Any) -> Any:
    if not isinstance(sequence, str):
        return sequence
    text = sequence.strip("<>⟨⟩ ").replace("{", "(").replace("}", ")")
    if not re.fullmatch(r"(\([^()]+\)|[^()])+", text):
        raise ValueError("should be items with closed brackets around those of one moment, as in a(bc)d")
    item = r"[^\s,()]+" if re.search(r"[\s,]", text) else r"[^()]"
    return [re.findall(item, element) for element in re.findall(rf"\([^()]+\)|{item}", text)]


Element = Annotated[list[Label], Field(min_length=1), ONE_OR_MORE]
Elements = Annotated[list[Element], Field(min_length=1), BeforeValidator(_as_elements)]


class SequentialPatterns(Solver, name="sequential-patterns", result="frequent_patterns"):
    """Finds frequent subsequences by the GSP algorithm, and projects a database as PrefixSpan does.

    In `a(bc)d`, b and c happen at one moment. Each character is an item, unless the text has spaces or
    commas. A sequence holds a pattern if it has each element's items at one moment, in order, with any gaps.
    The length of a pattern is its number of items.

    Also called: sequential pattern mining, GSP, generalized sequential patterns, PrefixSpan, SPADE,
    projected database, subsequence support, closed sequential patterns
    """

    sequences: Annotated[list[Elements], Field(min_length=1)]
    """Each is text such as `a(bc)d`, or a list of elements, which are items or lists of items."""
    min_count: PositiveCount | None = None
    """How many sequences must hold a frequent pattern."""
    min_support: Annotated[Probability, Field(gt=0)] | None = None
    """That threshold as a share of the sequences, in place of `min_count`."""
    pattern: Elements | None = None
    """A pattern whose support is asked, or the prefix of a projection."""

    example = {"sequences": ["a(bc)d", "(ab)cd", "bad"], "min_count": 2}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "support_count" if "pattern" in given else "frequent_patterns"

    def check(self) -> None:
        require_at_most_one(self, "min_count", "min_support")
        if not (self.min_count or self.min_support or self.pattern):
            raise Refusal("give 'min_count', 'min_support' or 'pattern'", input="sequences")

    @step
    def _ranks(self) -> dict[str, int]:
        elements = [element for sequence in [*self.sequences, self.pattern or []] for element in sequence]
        items = {str(item) for element in elements for item in element}
        ordered = sorted(items, key=int) if all(map(str.isdecimal, items)) else sorted_classes(items)
        return {str(item): rank for rank, item in enumerate(ordered)}

    def ordered(self, sequence: list[list[Label]]) -> Pattern:
        return tuple(tuple(sorted({*map(str, each)}, key=self._ranks.__getitem__)) for each in sequence)

    @step
    def _database(self) -> list[Pattern]:
        return list(map(self.ordered, self.sequences))

    @step
    def _separator(self) -> str:
        return " " if any(len(item) > 1 for item in self._ranks) else ""

    def written(self, pattern: Pattern) -> str:
        join = self._separator.join
        return join(each[0] if len(each) == 1 else f"({join(each)})" for each in pattern)

    def holds(self, sequence: Pattern, pattern: Pattern) -> bool:
        return _end_of_match(sequence, pattern) is not None

    def count(self, pattern: Pattern) -> int:
        return sum(self.holds(sequence, pattern) for sequence in self._database)

    @step
    def needed_count(self) -> int | None:
        """The threshold as a number of sequences."""
        if self.min_support is None:
            return self.min_count
        return max(math.ceil(round(self.min_support * len(self.sequences), 9)), 1)

    def next_candidates(self, frequent: list[Pattern]) -> list[Pattern]:
        """Returns the patterns with one more item, all of whose shorter subsequences are frequent."""
        known = set(frequent)
        items = sorted({item for each in frequent for item in each[-1]}, key=self._ranks.__getitem__)
        self._require_few(len(frequent) * len(items))
        longer = [(*each, (item,)) for each in frequent for item in items]
        longer += [
            (*each[:-1], (*each[-1], item))
            for each in frequent
            for item in items
            if self._ranks[item] > self._ranks[each[-1][-1]]
        ]
        return [each for each in longer if known.issuperset(_without_one_item(each))]

    def _require_few(self, tests: int) -> None:
        if tests > MOST_TESTS:
            message = f"there are too many candidates; the limit is {MOST_TESTS:,} candidates times sequences"
            raise Refusal(message, "Raise the threshold.", input="sequences")

    @step
    def _counts(self) -> list[dict[Pattern, int]]:
        levels: list[dict[Pattern, int]] = []
        candidates: list[Pattern] = [((item,),) for item in self._ranks]
        while candidates and self.needed_count:
            self._require_few((len(candidates) + sum(map(len, levels))) * len(self.sequences))
            levels.append({each: self.count(each) for each in candidates})
            frequent = [each for each, count in levels[-1].items() if count >= self.needed_count]
            candidates = self.next_candidates(frequent)
        return levels

    @step
    def candidates(self) -> list[dict[str, int]] | None:
        """For each length, the candidates that are left after pruning, with their counts."""
        return [{self.written(each): n for each, n in level.items()} for level in self._counts] or None

    @step
    def _frequent(self) -> dict[Pattern, int]:
        needed = self.needed_count or 0
        return {each: count for level in self._counts for each, count in level.items() if count >= needed}

    def _listed(self, patterns: Iterable[Pattern]) -> list[str] | None:
        return None if self.needed_count is None else list(map(self.written, patterns))

    @step
    def frequent_patterns(self) -> Members[str] | None:
        """The patterns that reach the threshold, shortest first."""
        return self._listed(self._frequent)

    @step
    def _extensions(self) -> list[tuple[Pattern, Pattern]]:
        return [(shorter, each) for each in self._frequent for shorter in _without_one_item(each)]

    @step
    def closed_patterns(self) -> Members[str] | None:
        """The frequent patterns that are in no longer one with the same count."""
        counts = self._frequent
        absorbed = {short for short, long in self._extensions if counts.get(short) == counts[long]}
        return self._listed(each for each in counts if each not in absorbed)

    @step
    def maximal_patterns(self) -> Members[str] | None:
        """The frequent patterns that are in no longer frequent one."""
        absorbed = {short for short, _ in self._extensions}
        return self._listed(each for each in self._frequent if each not in absorbed)

    @step
    def support_count(self) -> int | None:
        """The number of sequences that hold `pattern`."""
        return self.count(self.ordered(self.pattern)) if self.pattern else None

    @step
    def support(self) -> float | None:
        """Their share."""
        return None if self.support_count is None else self.support_count / len(self.sequences)

    def suffix(self, sequence: Pattern, prefix: Pattern) -> str | None:
        end = _end_of_match(sequence, prefix)
        if end is None:
            return None
        rest = sequence[end][sequence[end].index(prefix[-1][-1]) + 1 :]
        later = sequence[end + 1 :]
        return self.written((("_", *rest), *later) if rest else later)

    @step
    def suffixes(self) -> list[str | None] | None:
        """What follows the first match of `pattern` in each sequence. `_` stands for the matched items."""
        prefix = self.ordered(self.pattern or [])
        return [self.suffix(sequence, prefix) for sequence in self._database] if prefix else None

    @step
    def projected(self) -> Members[str] | None:
        """The projected database: the suffixes that are not empty."""
        return None if self.suffixes is None else [each for each in self.suffixes if each]

    @mistake(replaces=_database)
    def brackets_ignored(self) -> list[Pattern]:
        """Items in brackets were read as following each other; they happen at one moment."""
        return [tuple((item,) for element in each for item in element) for each in self.right("_database")]

    @mistake(replaces=holds)
    def gaps_forbidden(self, sequence: Pattern, pattern: Pattern) -> bool:
        """Only neighbouring elements were matched; other elements may lie between those of a pattern."""
        windows = (sequence[start : start + len(pattern)] for start in range(len(sequence)))
        return any(self.right("holds", window, pattern) for window in windows)

    @mistake(replaces=holds)
    def order_ignored(self, sequence: Pattern, pattern: Pattern) -> bool:
        """The elements were matched in any order; they must come in the order of the pattern."""
        return len(pattern) <= len(sequence) and all(self.right("holds", sequence, (e,)) for e in pattern)


def _end_of_match(sequence: Pattern, pattern: Pattern) -> int | None:
    """Returns the place of the element at which the earliest match of the pattern ends."""
    matched = 0
    for place, element in enumerate(sequence):
        matched += all(item in element for item in pattern[matched])
        if matched == len(pattern):
            return place
    return None


def _without_one_item(pattern: Pattern) -> list[Pattern]:
    return [
        tuple(filter(None, (*pattern[:i], element[:j] + element[j + 1 :], *pattern[i + 1 :])))
        for i, element in enumerate(pattern)
        for j in range(len(element))
    ]
