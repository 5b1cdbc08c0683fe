"""Tests of whether an item's key is wrong."""

from collections.abc import Iterator, Sequence

from examgen.grading.statistics import (
    chance_of_at_most,
    chance_of_lead,
    correlation,
    normal_tail,
    standard_errors,
)
from examgen.grading.tallies import Tally
from examgen.record.blanks import AnyOf

FEWEST_TO_JUDGE = 10
_FEWEST_TAKERS = 5
_WORTH_NAMING = 0.05
"""Once an item is flagged, weaker signs help to find the cause."""

Test = tuple[float, str]
"""A p-value, and what it shows if it is small."""


def key_doubts(items: Sequence[Tally], false_alarms: float) -> list[tuple[str, ...]]:
    """Returns each item's reasons for doubt. The items share the chance `false_alarms`, as do their tests."""
    known = [item.verdicts.count("right") - sum(item.chances) for item in items]
    open_to_skill = [len(item.answered) - sum(item.chances) for item in items]
    tests = []
    for index, item in enumerate(items):
        skill = (sum(known) - known[index]) / (sum(open_to_skill) - open_to_skill[index] or 1)
        tests.append(list(_tests(item, max(skill, 0))) if len(item.answered) >= FEWEST_TO_JUDGE else [])
    tested = sum(map(bool, tests))
    flagged = [own if any(p < false_alarms / tested / len(own) for p, _ in own) else [] for own in tests]
    return [tuple(why for p, why in own if p < _WORTH_NAMING) for own in flagged]


def _tests(item: Tally, skill: float) -> Iterator[Test]:
    """Yields the item's tests. `skill` is the share of the other items that the class knew."""
    if (discrimination := correlation(item.shares, item.rests)) is not None:
        yield (
            normal_tail(-standard_errors(discrimination, len(item.shares))),
            "stronger students do worse on it",
        )
    right = [index for index in item.answered if item.verdicts[index] == "right"]
    yield _too_few(item, right, skill)
    for name, takers in item.takers.items():
        if len(takers) >= _FEWEST_TAKERS:
            mark = item.witnesses[name]
            # A near miss may draw better students than the other wrong answers do, but not than the key.
            is_ticked_apart = isinstance(mark.part.blanks[0], AnyOf) and name in mark.beliefs
            rivals = (
                right if right and not is_ticked_apart else {*item.offers.get(name, ())} & {*item.answered}
            )
            others = sorted(set(rivals).difference(takers))
            p = chance_of_lead([item.rests[each] for each in takers], [item.rests[each] for each in others])
            yield p, f"stronger students {name if name in mark.beliefs else f'prefer the mistake {name}'}"


def _too_few(item: Tally, right: list[int], skill: float) -> Test:
    """Tests the number of right answers against guessing, or else against a very hard item."""
    count = len(item.answered)
    least = sum(item.chances) / count if item.chances else skill**2 / 2
    why = "fewer got it right than by guessing" if item.chances else "hardly anybody got it right"
    # If the few are the stronger students, the item is just hard, or has a tempting mistake.
    # Where they are far too few, that must show clearly.
    r = correlation([each == "right" for each in item.verdicts], item.rests)
    is_far_too_few = len(right) < least * count / 2
    is_just_hard = standard_errors(r, len(item.rests)) > (2 if is_far_too_few else 0)
    p = 1 if is_just_hard else chance_of_at_most(len(right), count, least)
    return p, why if right else "nobody got it right"
