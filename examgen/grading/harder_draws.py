"""Tests of whether some of the drawn values made an item harder."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from examgen.grading.key_doubts import FEWEST_TO_JUDGE
from examgen.grading.statistics import chance_of_lead, residuals
from examgen.grading.tallies import Tally
from examgen.record.analysis import HarderDraw
from examgen.record.results import Mark
from examgen.text.shortening import cut_short

_MOST_LEVELS = 8
_MOST_ENTRIES = 6
_LONGEST_VALUE = 40


class _Split(NamedTuple):
    """Two groups of the students who had an item, and what the draws of each have in common."""

    is_inside: NDArray[np.bool_]
    inside: str
    outside: str


def harder_draws(items: Sequence[Tally], false_alarms: float) -> tuple[int, list[HarderDraw]]:
    """Returns how many items could be tested, and the clearest finding of each item that has one."""
    tested = [(item, splits) for item in items if (splits := _usable_splits(item))]
    found = []
    for item, splits in tested:
        clearest = _clearest(item, splits)
        if clearest.p_value < false_alarms / len(tested) / len(splits):
            found.append(clearest)
    return len(tested), found


def _clearest(item: Tally, splits: list[_Split]) -> HarderDraw:
    """Returns the group that is least likely to have done worse than the others by chance."""
    shares, beyond_ability = np.array(item.shares), residuals(item.shares, item.rests)
    worse_groups = (
        (is_inside, inside) if beyond_ability[is_inside].sum() < 0 else (~is_inside, outside)
        for is_inside, inside, outside in splits
    )
    tests = (
        (chance_of_lead(beyond_ability[~group], beyond_ability[group]), group, condition)
        for group, condition in worse_groups
    )
    chance, group, condition = min(tests, key=lambda test: test[0])
    return HarderDraw(
        item=item.name,
        question=item.example.question.id,
        condition=condition,
        count=int(group.sum()),
        difficulty=float(shares[group].mean()),
        others=float(shares[~group].mean()),
        gap=float(beyond_ability[~group].mean() - beyond_ability[group].mean()),
        p_value=min(2 * chance, 1),
    )


def _usable_splits(item: Tally) -> list[_Split]:
    """Returns the different ways to divide the students by what they drew, with enough on each side."""
    students = len(item.marks)
    if students < 2 * FEWEST_TO_JUDGE:
        return []
    usable: dict[bytes, _Split] = {}
    for name, values in _varying(item.marks):
        for split in _splits(name, values):
            if FEWEST_TO_JUDGE <= np.count_nonzero(split.is_inside) <= students - FEWEST_TO_JUDGE:
                usable.setdefault((split.is_inside == split.is_inside[0]).tobytes(), split)
    return list(usable.values())


def _varying(marks: list[Mark]) -> Iterator[tuple[str, Sequence[Any]]]:
    """Yields the name of each thing that differs between the papers, with each student's value."""
    questions = [mark.question for mark in marks]
    drawn: dict[str, Sequence[Any]] = {
        "the version": [each.version and str(each.version) for each in questions]
    }
    for name, first in questions[0].given.items():
        values = drawn[name] = [each.given.get(name) for each in questions]
        if isinstance(first, list) and len(first) <= _MOST_ENTRIES:
            entries = zip_longest(*(each if isinstance(each, list) else () for each in values))
            drawn |= {
                f"entry {n} of {name}": each for n, each in enumerate(entries, 1) if _are_numbers(each[:1])
            }
    if _are_numbers([marks[0].part.answer]):
        drawn["the answer"] = [mark.part.answer for mark in marks]
    return ((name, values) for name, values in drawn.items() if values.count(values[0]) < len(values))


def _splits(name: str, values: Sequence[Any]) -> Iterator[_Split]:
    """Yields a split for each of a few values, and for numbers at their sign, wholeness and quartiles."""
    if not _are_numbers(values):
        yield from _splits_by_level(name, map(str, values))
        return
    numbers = np.array(values, float)
    yield _Split(numbers < 0, f"{name} is negative", f"{name} is not negative")
    texts = {number: f"{number:.6g}" for number in set(values)}
    yield from _splits_by_level(name, map(texts.__getitem__, values))
    yield _Split(numbers % 1 == 0, f"{name} is whole", f"{name} is not whole")
    for cut in np.sort(numbers)[[len(numbers) * quarter // 4 for quarter in (1, 2, 3)]]:
        yield _Split(numbers < cut, f"{name} is below {cut:.6g}", f"{name} is {cut:.6g} or more")


def _splits_by_level(name: str, texts: Iterable[str]) -> Iterator[_Split]:
    """Yields a split for each of the different texts, unless there are many."""
    levels: dict[str, int] = {}
    students_levels = []
    for text in texts:
        students_levels.append(levels.setdefault(text, len(levels)))
        if len(levels) > _MOST_LEVELS:
            return
    drawn = np.array(students_levels)
    for text, level in sorted(levels.items()):
        shown = cut_short(text, _LONGEST_VALUE)
        yield _Split(drawn == level, f"{name} is {shown}", f"{name} is not {shown}")


def _are_numbers(values: Sequence[Any]) -> bool:
    return all(issubclass(kind, (int, float)) and kind is not bool for kind in set(map(type, values)))
