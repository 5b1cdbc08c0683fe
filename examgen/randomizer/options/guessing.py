"""Measuring how often rules that look only at the options find the key."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, pairwise
from statistics import fmean

from examgen.questions.values import is_number, leaves
from examgen.record.blanks import Option
from examgen.record.parts import Part
from examgen.text.numbers import as_decimal, decimals_of

_HEDGE = re.compile(
    r"\b(may|might|can|could|often|usually|typically|generally|tends?|sometimes|likely|possibl[ey]|some|roughly)\b",
    re.IGNORECASE,
)
_ABSOLUTE = re.compile(
    r"\b(always|never|only|all|every|any|no|none|must|cannot|guarantee[sd]?)\b", re.IGNORECASE
)
_TOKEN = re.compile(r"\\[a-zA-Z]+|[\d.]+|\w+|[-+/^]")

Pick = Sequence[Option]
"""The options among which a rule guesses at random. None of them means all."""


@dataclass(frozen=True)
class Guessing:
    chance: float
    scores: dict[str, float]
    """By rule: the share of draws in which it finds the key."""
    ranks: Counter[int]
    """How often a numeric key is the lowest option (1), the second lowest, and so on."""
    named_mistakes: float
    """Wrong options that come from named mistakes, on average."""

    @property
    def best(self) -> tuple[str, float]:
        return max(self.scores.items(), key=lambda rule: rule[1])


def guessing(draws: Sequence[Part]) -> Guessing:
    """Returns how well each rule does on many draws of one part with options."""
    chances = [_hit(part.options) for part in draws]
    gains: dict[str, float] = {}
    ranks: Counter[int] = Counter()
    for part, chance in zip(draws, chances, strict=True):
        for rule, picked in _picks(part).items():
            gain = _hit(picked or part.options) - chance
            gains[rule] = gains.get(rule, 0) + gain
        ranks.update(rank for rank, option in enumerate(_by_value(part), start=1) if option.correct)
    scores = {rule: fmean(chances) + gain / len(draws) for rule, gain in gains.items()}
    named = fmean(sum(bool(option.mistakes) for option in part.options) for part in draws)
    return Guessing(fmean(chances), scores, ranks, named)


def _hit(options: Pick) -> float:
    """Returns the chance that a random one of these options is right."""
    return sum(option.correct for option in options) / len(options)


def _by_value(part: Part) -> list[Option]:
    return sorted((option for option in part.options if option.value is not None), key=lambda o: o.value or 0)


def _most(options: Pick, measure: Callable[[Option], float]) -> Pick:
    """Returns the options for which the measure is greatest."""
    measures = [round(measure(option), 12) for option in options]
    return [option for option, each in zip(options, measures, strict=True) if each == max(measures)]


def _picks(part: Part) -> dict[str, Pick]:
    """Returns, by rule, the options that it picks."""
    picks: dict[str, Pick] = {f"letter {option.label}": [option] for option in part.options}
    if len(ordered := _by_value(part)) > 2:
        return picks | _number_picks(ordered)
    if part.text_is_statement:
        true, false = part.options
        hedged = len(_HEDGE.findall(part.text)) - len(_ABSOLUTE.findall(part.text))
        guess = [true if hedged > 0 else false] if hedged else []
        return picks | {"true if hedged, false if absolute": guess}
    vectors = [option for option in part.options if isinstance(option.literal, (list, dict))]
    if len(vectors) > 2 and all(is_number(leaf) for option in vectors for leaf in leaves(option.literal)):
        points = {option.label: leaves(option.literal) for option in vectors}
        picks["most central"] = _most(
            vectors, lambda option: -sum(math.dist(points[option.label], p) for p in points.values())
        )
    picks |= {
        f"the option {o.text}": [o]
        for o in part.options
        if isinstance(o.literal, (str, bool)) or o.value is not None
    }
    return picks | _text_picks([option for option in part.options if not option.last] or part.options)


def _number_picks(ordered: list[Option]) -> dict[str, Pick]:
    value = {option.label: option.value or 0.0 for option in ordered}
    mean = fmean(value.values())
    digits = {option.label: as_decimal(value[option.label]).normalize() for option in ordered}
    slack = (
        1.5 * 10.0 ** -max(map(decimals_of, digits.values())) * any(number % 1 for number in digits.values())
    )

    def nearest(option: Option) -> float:
        return min(abs(value[option.label] - value[other.label]) for other in ordered if other is not option)

    def pairs(related: Callable[[float, float], bool]) -> Pick:
        return [
            o
            for pair in combinations(ordered, 2)
            if related(*(value[each.label] for each in pair))
            for o in pair
        ]

    gaps = [value[high.label] - value[low.label] for low, high in pairwise(ordered)]
    return {
        **{f"rank {rank}": [option] for rank, option in enumerate(ordered, start=1)},
        "nearest the mean": _most(ordered, lambda option: -abs(value[option.label] - mean)),
        "closest pair": [option for option in ordered if math.isclose(nearest(option), min(gaps))],
        "loner": _most(ordered, nearest),
        "complement pair": pairs(lambda a, b: abs(a + b - 1) <= slack),
        "reciprocal pair": pairs(lambda a, b: abs(a * b - 1) <= slack * abs(a + b)),
        "opposite pair": pairs(lambda a, b: a == -b),
        "roundest": _most(ordered, lambda option: -_fineness(digits[option.label])),
        "least round": _most(ordered, lambda option: _fineness(digits[option.label])),
    }


def _fineness(number: Decimal) -> int:
    return decimals_of(number) if number else -9


def tokens_of(text: str) -> Counter[str]:
    return Counter(_TOKEN.findall(text))


def likeness(one: Counter[str], other: Counter[str]) -> float:
    """Returns the share of their tokens that two texts have in common."""
    shared = sum(min(times, other[token]) for token, times in one.items())
    return shared / (one.total() + other.total() - shared or 1)


def _text_picks(options: Pick) -> dict[str, Pick]:
    tokens = {option.label: tokens_of(option.text) for option in options}

    def in_common(option: Option) -> float:
        return sum(likeness(tokens[option.label], other) for other in tokens.values())

    return {
        "longest": _most(options, lambda option: len(option.text)),
        "shortest": _most(options, lambda option: -len(option.text)),
        "most hedged": _most(options, lambda option: len(_HEDGE.findall(option.text))),
        "least hedged": _most(options, lambda option: -len(_HEDGE.findall(option.text))),
        "most absolute": _most(options, lambda option: len(_ABSOLUTE.findall(option.text))),
        "least absolute": _most(options, lambda option: -len(_ABSOLUTE.findall(option.text))),
        "most like the others": _most(options, in_common),
        "least like the others": _most(options, lambda option: -in_common(option)),
    }
