"""Tests of whether some of the drawn values made an item harder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from examgen.grading.key_doubts import FEWEST_TO_JUDGE
from examgen.grading.statistics import chance_of_lead, residuals
from examgen.grading.tallies import Tally
from examgen.record.analysis import HarderDraw
from examgen.record.results import Mark

_MOST_LEVELS = 8
_MOST_ENTRIES = 6
_LONGEST_VALUE = 40


class _Split(NamedTuple):
    """Two groups of the students who had an item, and what the draws of each have in common."""

    members: tuple[bool, ...]
    inside: str
    outside: str


def harder_draws(items: Sequence[Tally], false_alarms: float) -> tuple[int, list[HarderDraw]]:
    """Returns how many items could be tested, and the clearest finding of each item that has one."""
    tested = [(item, splits) for item in items if (splits := _usable_splits(item))]
    found = []
    for item, splits in tested:
        beyond_ability = residuals(item.shares, item.rests)
        best = min((_compare(item, split, beyond_ability) for split in splits), key=lambda each: each.p_value)
        if best.p_value < false_alarms / len(tested) / len(splits):
            found.append(best)
    return len(tested), found


def _compare(item: Tally, split: _Split, beyond_ability: list[float]) -> HarderDraw:
    def of(values: list[float], side: bool) -> list[float]:
        return [value for value, member in zip(values, split.members, strict=True) if member == side]

    harder = fmean(of(beyond_ability, True)) < 0
    low, high = of(beyond_ability, harder), of(beyond_ability, not harder)
    return HarderDraw(
        item=item.name,
        question=item.example.question.id,
        condition=split.inside if harder else split.outside,
        count=len(low),
        difficulty=fmean(of(item.shares, harder)),
        others=fmean(of(item.shares, not harder)),
        gap=fmean(high) - fmean(low),
        p_value=min(2 * chance_of_lead(high, low), 1),
    )


def _usable_splits(item: Tally) -> list[_Split]:
    """Returns the different ways to divide the students by what they drew, with enough on each side."""
    if len(item.marks) < 2 * FEWEST_TO_JUDGE:
        return []
    drawn = [dict(_drawn(mark)) for mark in item.marks]
    usable: dict[tuple[bool, ...], _Split] = {}
    for name in drawn[0]:
        for split in _splits(name, [each.get(name) for each in drawn]):
            if FEWEST_TO_JUDGE <= sum(split.members) <= len(drawn) - FEWEST_TO_JUDGE:
                usable.setdefault(tuple(each == split.members[0] for each in split.members), split)
    return list(usable.values())


def _drawn(mark: Mark) -> Iterator[tuple[str, Any]]:
    """Yields the values that may differ between papers, by name. A short list also gives its entries."""
    yield "the version", mark.question.version and str(mark.question.version)
    for name, value in mark.question.given.items():
        yield name, value
        if isinstance(value, list) and len(value) <= _MOST_ENTRIES:
            yield from ((f"entry {n} of {name}", each) for n, each in enumerate(value, 1) if _is_number(each))
    if _is_number(mark.part.answer):
        yield "the answer", mark.part.answer


def _splits(name: str, values: list[Any]) -> Iterator[_Split]:
    """Yields a split for each of a few values, and for numbers at their sign, wholeness and quartiles."""
    if values.count(values[0]) == len(values):
        return
    are_numbers = all(map(_is_number, values))
    if are_numbers:
        yield _Split(tuple(each < 0 for each in values), f"{name} is negative", f"{name} is not negative")
    texts = [f"{each:.6g}" if are_numbers else str(each) for each in values]
    if len(levels := Counter(texts)) <= _MOST_LEVELS:
        for level in sorted(levels):
            shown = level if len(level) <= _LONGEST_VALUE else f"{level[:_LONGEST_VALUE]}…"
            yield _Split(
                tuple(each == level for each in texts), f"{name} is {shown}", f"{name} is not {shown}"
            )
    if are_numbers:
        yield _Split(tuple(each % 1 == 0 for each in values), f"{name} is whole", f"{name} is not whole")
        rising = sorted(values)
        for cut in (rising[len(rising) * quarter // 4] for quarter in (1, 2, 3)):
            below = tuple(each < cut for each in values)
            yield _Split(below, f"{name} is below {cut:.6g}", f"{name} is {cut:.6g} or more")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
