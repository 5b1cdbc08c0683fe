"""Finding questions that give away the answer of another on the same paper.

One may print the other's key. Or the two are set in the same situation, and a statement of the first speaks
of what the second asks. Both are found in the printed text, so questions need no tags for it.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple

from examgen.errors import Place, Problem
from examgen.questions.values import is_number
from examgen.record.exam import Exam, Question
from examgen.text.numbers import decimals_of, rounded

_MOST_PAPERS_READ, _LEAST_PAPERS_READ = 40, 3
_MOST_PAIRS_READ = 100_000
"""A long exam has so many pairs of questions that fewer of its papers are read."""
_MOST_PAPERS = 0.6
"""A key that is printed on a larger share of the papers may be no coincidence."""
_SAME_SETTING, _LEAST_SHARED_WORDS = 0.3, 3
_SAME_STATEMENT = 0.7
_STEM = 5
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_NO_WORDS = re.compile(r"!\[.*?\]\(.*?\)|\$\$.*?\$\$|\$.*?\$", re.DOTALL)
_VALUE = re.compile(r"[\d$]")
_WORD = re.compile(r"[^\W\d_]+")
_FILLER = re.compile(
    r"which|what|that|this|these|those|with|without|from|have|each|every|their|there|they|them|does|than|then"
    r"|when|where|while|many|more|most|only|also|into|will|would|about|both|other|same|your|here|were|been"
    r"|statements?|true|false|following|select|apply|given?|take|value"
)


class _Words(NamedTuple):
    stems: frozenset[str]
    phrases: frozenset[tuple[str, str]]
    """The pairs of stems that stand side by side."""

    def shared_with(self, other: "_Words") -> float:
        """Returns the share of the shorter text's words that the other has, or 0 if those are few."""
        shared = len(self.stems & other.stems)
        return shared / min(len(self.stems), len(other.stems)) if shared >= _LEAST_SHARED_WORDS else 0


@lru_cache(maxsize=4096)
def _words(markdown: str) -> _Words:
    words = _WORD.findall(_NO_WORDS.sub(" x ", markdown).casefold())
    stems = [w.removesuffix("s")[:_STEM] if len(w) > 3 and not _FILLER.fullmatch(w) else "" for w in words]
    return _Words(frozenset(filter(None, stems)), frozenset(filter(all, pairwise(stems))))


class _Reading:
    """What is compared of one question, worked out once for all the others on its paper."""

    def __init__(self, question: Question) -> None:
        self.id, self.words = question.id, _words(question.text)
        self.texts = [question.text, *(part.text for part in question.parts)]
        self.statements = {text: _words(text) for text in _statements(question)}
        self.statement_stems = {stem for each in self.statements.values() for stem in each.stems}
        self.is_calculation = all(is_number(part.answer) for part in question.parts)
        self.unprinted_keys = [
            part.answer
            for part in question.parts
            if is_number(part.answer) and printed_as(f"{question.text} {part.text}", part.answer) is None
        ]

    @cached_property
    def asked_phrases(self) -> frozenset[tuple[str, str]]:
        """The phrases of the parts and the statements, and of the text's sentences that ask."""
        asking = [each for each in re.split(r"(?<=[.?!])\s+", self.texts[0]) if each.endswith("?")]
        texts = [*asking, *self.texts[1:], *self.statements]
        return frozenset().union(*(_words(text).phrases for text in texts))


def telltales(exam: Exam, places: Mapping[str, Place]) -> Iterator[Problem]:
    """Yields a problem for each pair of questions in which one gives the other away. `places` is by id."""
    together: Counter[tuple[str, str]] = Counter()
    keys: dict[tuple[str, str], list[Decimal]] = defaultdict(list)
    statements: dict[tuple[str, str], str] = {}
    alike = set()
    affordable = _MOST_PAIRS_READ // len(exam.variants[0].questions) ** 2
    for paper in exam.variants[: min(_MOST_PAPERS_READ, max(_LEAST_PAPERS_READ, affordable))]:
        readings = {each.id: _Reading(each) for each in paper.questions}
        for telling, asking in permutations(readings.values(), 2):
            pair = telling.id, asking.id
            together[pair] += 1
            is_alike = telling.words.shared_with(asking.words) >= _SAME_SETTING
            if is_alike:
                alike.add(pair)
            if key := _printed_key(telling, asking):
                keys[pair].append(key)
            is_known = pair in statements or pair[::-1] in statements
            if not is_known and (statement := _telling_statement(telling, asking, is_alike=is_alike)):
                statements[pair] = statement
    for pair, papers in together.items():
        if pair in statements:
            how = f'its statement "{statements[pair]}" speaks of what that asks'
        elif _is_no_coincidence(keys[pair], papers, is_alike=pair in alike):
            how = f"its text has that question's key, {keys[pair][0]}"
        else:
            continue
        yield Problem(
            f"'{pair[0]}' may give away '{pair[1]}' on the same paper: {how}",
            "Read the two together. If it does, drop one, or put both in a `pool` so that a paper gets one.",
            places.get(pair[0]),
        )


def _statements(question: Question) -> list[str]:
    found = []
    for part in question.parts:
        if isinstance(part.answer, bool):
            found.append(part.text.removeprefix("> ") or question.text)
        else:
            found += [option.text for option in part.options if option.statement and not option.last]
    return found


def _telling_statement(telling: _Reading, asking: _Reading, *, is_alike: bool) -> str | None:
    """Returns a statement that the other question has too, or that names what it asks in a like setting."""
    if not is_alike and len(telling.statement_stems & asking.statement_stems) < _LEAST_SHARED_WORDS:
        return None
    asked = asking.asked_phrases - telling.words.phrases if is_alike else frozenset()
    for statement, own in telling.statements.items():
        # A remark in words alone does not do a calculation.
        answers_it = own.phrases & asked and (not asking.is_calculation or _VALUE.search(statement))
        if answers_it or any(_say_the_same(own, rival) for rival in asking.statements.values()):
            return " ".join(statement.split())
    return None


def _say_the_same(one: _Words, other: _Words) -> bool:
    shared = len(one.stems & other.stems)
    return shared >= _LEAST_SHARED_WORDS and shared >= _SAME_STATEMENT * len(one.stems | other.stems)


def _printed_key(telling: _Reading, asking: _Reading) -> Decimal | None:
    """Returns a key of `asking` as `telling` prints it, unless `asking` prints it too."""
    for key in asking.unprinted_keys:
        for text in telling.texts:
            if found := printed_as(text, key):
                return found
    return None


def _is_no_coincidence(keys: list[Decimal], papers: int, *, is_alike: bool) -> bool:
    """Returns whether the keys are printed too often, or with too many digits, for chance."""
    if len(keys) <= _MOST_PAPERS * papers:
        return False
    digits = min(len(key.normalize().as_tuple().digits) for key in keys)
    return digits + is_alike + (len(keys) >= 3) >= 4


def printed_as(text: str, number: float) -> Decimal | None:
    """Returns the number as the text has it: in full, or rounded to at least two digits."""
    for value, found in _numbers(text):
        is_rounded = abs(value - abs(number)) <= 0.5 and found == rounded(abs(number), decimals_of(found))
        if is_rounded and (len(found.as_tuple().digits) > 1 or math.isclose(found, abs(number))):
            return found
    return None


@lru_cache(maxsize=1024)
def _numbers(text: str) -> list[tuple[float, Decimal]]:
    return [(float(each), Decimal(each)) for each in _NUMBER.findall(text.replace("{,}", "."))]
