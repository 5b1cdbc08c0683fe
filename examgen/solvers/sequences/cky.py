"""Chart parsing with a context-free grammar."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, out_of_range, step
from examgen.solvers.mathematics.rounded_probabilities import require_part_of_distribution
from examgen.solvers.mathematics.ties import choose, highest
from examgen.solvers.members import Members
from examgen.solvers.sequences.grammars import Rule, RuleLines, bottom_up, read_rules, shows_probabilities
from examgen.solvers.sequences.words import Words

MOST_WORDS = 60
MOST_SPLITS = 2_000_000


class Span(NamedTuple):
    """A symbol over the words between two positions."""

    symbol: str
    start: int
    end: int


class Way(NamedTuple):
    rule: Rule
    parts: tuple[Span, ...]


class Cky(Solver, name="cky", result="parse_count"):
    """The CKY chart of a sentence, its number of parses, and its most probable parse.

    Rules may have any length, and need not be in Chomsky normal form. A symbol without rules is a word.
    Positions lie between the words and count from 0. Rules that the sentence does not need may be left out.

    Also called: CKY, CYK, chart parsing, context-free grammar, CFG, PCFG, probabilistic CKY, inside
    algorithm, constituency parse, parse tree, syntactic ambiguity
    """

    grammar: RuleLines
    """The rules, as a list or as lines of text, such as `NP -> Det N [0.6]`. A bar parts alternatives."""
    sentence: Words
    """The words to parse."""
    start_symbol: str | None = None
    """The root of a parse. By default it is the left side of the first rule."""
    break_ties: bool = False
    """Whether the text says that a tie goes to the earlier rule, and then to the earlier split."""

    example = {
        "grammar": [
            "S -> NP VP [1]",
            "VP -> V NP [0.7] | VP PP [0.3]",
            "NP -> NP PP [0.2] | we [0.4] | fish [0.3] | nets [0.1]",
            "PP -> P NP [1]",
            "V -> catch [1]",
            "P -> with [1]",
        ],
        "sentence": "we catch fish with nets",
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "best_probability" if shows_probabilities(given.get("grammar")) else cls.result

    def check(self) -> None:
        if not 0 < len(self.sentence) <= MOST_WORDS:
            raise Refusal(f"the sentence should have from 1 to {MOST_WORDS} words", input="sentence")
        if self.root not in self._rules_of:
            fix = suggest(self.root, self._rules_of)
            raise Refusal(f"there is no rule for '{self.root}'", fix, input="start_symbol")
        words = {symbol for rule in self._rules for symbol in rule.right} - self._rules_of.keys()
        for word in self.sentence:
            if word not in words:
                raise Refusal(f"'{word}' is no word of the grammar", suggest(word, words), input="sentence")
        for symbol, rules in self._rules_of.items():
            probabilities = [rule.probability or 0 for rule in rules]
            require_part_of_distribution("grammar", probabilities, f"the rules for {symbol}")

    @step
    def _rules(self) -> list[Rule]:
        return read_rules(self.grammar)

    @step
    def _rules_of(self) -> dict[str, list[Rule]]:
        return bottom_up(self._rules)

    @step
    def root(self) -> str:
        """The start symbol."""
        return self.start_symbol or self._rules[0].left

    @step
    def has_probabilities(self) -> bool:
        """Whether the rules have probabilities."""
        return self._rules[0].probability is not None

    @step
    def _whole(self) -> Span:
        return Span(self.root, 0, len(self.sentence))

    @step
    def _ways(self) -> dict[Span, list[Way]]:
        """All ways to build each constituent, with its parts listed before it."""
        size, found, tried = len(self.sentence), {}, 0
        ends = {(word, start): [start + 1] for start, word in enumerate(self.sentence)}

        def splits(symbols: tuple[str, ...], start: int, end: int) -> Iterator[tuple[Span, ...]]:
            nonlocal tried
            middles = ends.get((symbols[0], start), [])
            if (tried := tried + 1) > MOST_SPLITS:
                message = f"there are more than {MOST_SPLITS:,} splits to try"
                raise Refusal(message, "Use a shorter sentence or fewer rules.", input="sentence")
            if len(symbols) == 1:
                yield from [(Span(symbols[0], start, end),)] if end in middles else []
                return
            for middle in (each for each in middles if each < end):
                for rest in splits(symbols[1:], middle, end):
                    yield Span(symbols[0], start, middle), *rest

        for start, end in ((i, i + width) for width in range(1, size + 1) for i in range(size - width + 1)):
            for symbol, rules in self._rules_of.items():
                if ways := [Way(rule, parts) for rule in rules for parts in splits(rule.right, start, end)]:
                    found[Span(symbol, start, end)] = ways
                    ends.setdefault((symbol, start), []).append(end)
        return found

    def factors(self, way: Way, known: dict[Span, float]) -> list[float]:
        """Returns the probability of the rule, and those of the parts that are not words."""
        return [way.rule.probability or 1, *(known[part] for part in way.parts if part in known)]

    def _probabilities(self, combine: Callable[[Iterable[float]], float]) -> dict[Span, float]:
        if not self.has_probabilities:
            fix = "Add them, as in `NP -> Det N [0.6]`."
            raise Refusal("this needs the rules' probabilities", fix, input="grammar")
        known: dict[Span, float] = {}
        for span, ways in self._ways.items():
            known[span] = combine(math.prod(self.factors(way, known)) for way in ways)
            if known[span] < sys.float_info.min:
                raise out_of_range()
        return known

    @step
    def _best(self) -> dict[Span, float]:
        return self._probabilities(max)

    @step
    def _inside(self) -> dict[Span, float]:
        return self._probabilities(sum)

    @step
    def chart(self) -> list[list[Members[str]]]:
        """`chart[i][j]` lists the symbols that cover the words between the positions i and j."""
        size = len(self.sentence)
        chart: list[list[list[str]]] = [[[] for _ in range(size + 1)] for _ in range(size)]
        for symbol, start, end in self._ways:
            chart[start][end].append(symbol)
        return chart

    def _by_cell(self, values: dict[Span, float]) -> list[list[dict[str, float]]]:
        return [
            [{symbol: values[Span(symbol, start, end)] for symbol in cell} for end, cell in enumerate(row)]
            for start, row in enumerate(self.chart)
        ]

    @step
    def best_chart(self) -> list[list[dict[str, float]]]:
        """The chart with the probability of each symbol's best subtree."""
        return self._by_cell(self._best)

    @step
    def inside_chart(self) -> list[list[dict[str, float]]]:
        """The chart with the sum of the probabilities of each symbol's subtrees."""
        return self._by_cell(self._inside)

    @step
    def derivations(self) -> list[dict[str, Any]]:
        """Each way to fill a cell: its `start`, `end`, `rule` and `splits`, and the `factors` of its best."""
        known = self._best if self.has_probabilities else {}
        return [
            {"start": span.start, "end": span.end, "symbol": span.symbol, "rule": str(way.rule)}
            | {"splits": [part.end for part in way.parts[:-1]], "factors": self.factors(way, known)}
            for span, ways in self._ways.items()
            for way in ways
        ]

    @step
    def accepted(self) -> bool:
        """Whether the grammar produces the sentence."""
        return self._whole in self._ways

    @step
    def parse_count(self) -> int:
        """The number of parse trees."""
        counts: dict[Span, int] = {}
        for span, ways in self._ways.items():
            counts[span] = sum(math.prod(counts.get(part, 1) for part in way.parts) for way in ways)
        return counts.get(self._whole, 0)

    @step
    def best_probability(self) -> float:
        """The probability of the most probable parse, or 0 if there is none."""
        return self._best.get(self._whole, 0.0)

    @step
    def sentence_probability(self) -> float:
        """The sum of the probabilities of all parses."""
        return self._inside.get(self._whole, 0.0)

    @step
    def best_tree(self) -> str | None:
        """The most probable parse, in brackets. Without probabilities, all parses are tied."""
        return self._bracketed(self._whole) if self.accepted else None

    def _bracketed(self, span: Span) -> str:
        if span not in self._ways:
            return span.symbol
        tied = self._ways[span]
        if self.has_probabilities:
            tied = highest({way: math.prod(self.factors(way, self._best)) for way in tied})
        names = [f"{way.rule} (split at {way.parts[0].end})" for way in tied]
        wording = f"between the positions {span.start} and {span.end}, {{}} are equally good"
        way = choose(tied, wording, self.break_ties, names=names)
        return f"({span.symbol} {' '.join(map(self._bracketed, way.parts))})"

    @mistake(replaces=factors)
    def word_rules_ignored(self, way: Way, known: dict[Span, float]) -> list[float]:
        """The rules that produce the words were left out; every rule of a tree is a factor."""
        return self.right("factors", way, known) if any(part in known for part in way.parts) else [1]

    @mistake(replaces=factors)
    def joining_rules_ignored(self, way: Way, known: dict[Span, float]) -> list[float]:
        """Only the parts' probabilities were multiplied; the rule that joins them is a factor too."""
        rule, *parts = self.right("factors", way, known)
        return parts or [rule]

    @mistake(replaces=_best)
    def parses_added(self) -> dict[Span, float]:
        """The ways to build a constituent were added up; the best parse keeps only the largest."""
        return self._probabilities(sum)

    @mistake(replaces=_inside)
    def best_parse_only(self) -> dict[Span, float]:
        """Only the best parse was counted; the probability of a sentence adds up all its parses."""
        return self._probabilities(max)

    @mistake(replaces=parse_count)
    def top_cell_only(self) -> int:
        """Only the ways to fill the last cell were counted; its parts can have several trees themselves."""
        return len(self._ways.get(self._whole, []))
