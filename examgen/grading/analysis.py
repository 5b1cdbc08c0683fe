"""Item analysis: how hard and how telling each item was, what looks wrong, and what the class believes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, median, mode, stdev
from string import ascii_lowercase

from examgen.grading.statistics import alpha, anova_p_value, correlation, standard_errors
from examgen.grading.tallies import Tallies, Tally
from examgen.record.analysis import (
    Analysis,
    ItemStatistics,
    Misconception,
    OtherAnswer,
    PoolComparison,
    PoolMember,
)
from examgen.record.exam import Exam
from examgen.record.results import Result

_FEWEST_TO_JUDGE = 10
_MOST_OTHER_ANSWERS = 8
_ONE_SIDED_5_PERCENT, _ONE_SIDED_1_PERCENT = 1.645, 2.326
_POOL_FALSE_ALARMS = 0.05
"""Shared between all pools of an exam."""


def analyse(exam: Exam, results: Sequence[Result]) -> Analysis:
    graded = [result for result in results if result.status == "graded"]
    sheets = [result.marks for result in graded] or [result.marks for result in results if result.marks]
    tallies = Tallies(sheets, without_open=not graded)
    percents = sorted(
        float(100 * r.points / r.max_points) for r in graded if r.points is not None and r.max_points
    )
    boundaries = exam.settings.scoring.grades
    earned = Counter(result.grade for result in graded)
    held = [each for item in tallies.items for each in _misconceptions(item)]
    return Analysis(
        percents=tuple(percents),
        mean=fmean(percents) if percents else None,
        median=median(percents) if percents else None,
        deviation=stdev(percents) if len(percents) > 1 else None,
        grades={name: earned[name] for name in sorted(boundaries, key=boundaries.__getitem__, reverse=True)},
        alpha=alpha(tallies.columns),
        items=tuple(map(_statistics, tallies.items)),
        pools=tuple(_pools(tallies)),
        misconceptions=tuple(sorted(held, key=lambda each: (-each.count, -each.share))),
        other_answers=tuple(each for item in tallies.items for each in _other_answers(item)),
        provisional=bool(sheets) and not graded,
    )


def _name(item: Tally) -> str:
    return min(item.labels) if len(item.labels) == 1 else f"#{min(item.slots) + 1}{_letter(item)}"


def _letter(item: Tally) -> str:
    return ascii_lowercase[item.part] if len(item.example.question.parts) > 1 else ""


def _statistics(item: Tally) -> ItemStatistics:
    discrimination = correlation(item.shares, item.rests)
    return ItemStatistics(
        name=_name(item),
        question=item.example.question.id,
        title=item.example.question.title,
        part=_letter(item),
        count=len(item.shares),
        difficulty=fmean(item.shares),
        discrimination=discrimination,
        blank=item.verdicts.count("blank") / len(item.verdicts),
        key_doubts=tuple(_key_doubts(item, discrimination)),
    )


def _key_doubts(item: Tally, discrimination: float | None) -> Iterator[str]:
    if sum(map(item.verdicts.count, ("right", "partly right", "wrong"))) < _FEWEST_TO_JUDGE:
        return
    if standard_errors(discrimination, len(item.shares)) < -_ONE_SIDED_5_PERCENT:
        yield "stronger students do worse on it"
    right = [rest for rest, verdict in zip(item.rests, item.verdicts, strict=True) if verdict == "right"]
    spread = sqrt(sum(chance * (1 - chance) for chance in item.chances))
    if not right:
        yield "nobody got it right"
    elif len(right) + 0.5 < sum(item.chances) - _ONE_SIDED_1_PERCENT * spread:
        yield "fewer got it right than by guessing"
    for name, takers in item.takers.items():
        if right and len(takers) >= _FEWEST_TO_JUDGE / 2 and fmean(takers) > fmean(right):
            r = correlation([1] * len(takers) + [0] * len(right), takers + right)
            if standard_errors(r, len(takers) + len(right)) > _ONE_SIDED_1_PERCENT:
                is_statement = name in item.witnesses[name].beliefs
                yield f"stronger students {name if is_statement else f'prefer the mistake {name}'}"


def _misconceptions(item: Tally) -> Iterator[Misconception]:
    offered = Counter(item.offers)
    for name, takers in item.takers.items():
        mark = item.witnesses[name]
        yield Misconception(
            item=_name(item),
            question=item.example.question.id,
            name=name,
            why=mark.beliefs.get(name) or mark.question.mistakes.get(name, ""),
            count=len(takers),
            offered=offered[name],
        )


def _other_answers(item: Tally) -> list[OtherAnswer]:
    found = (
        OtherAnswer(
            item=_name(item), question=item.example.question.id, key=key, answer=mode(typed), count=len(typed)
        )
        for (key, _), typed in item.other_answers.items()
    )
    return sorted(found, key=lambda each: (-each.count, each.answer))[:_MOST_OTHER_ANSWERS]


def _pools(tallies: Tallies) -> Iterator[PoolComparison]:
    # Where everyone wrote every member, a difference between them is unfair to nobody.
    drawn = [pool for pool in tallies.pools.values() if len(set(map(frozenset, pool.values()))) > 1]
    for pool in drawn:
        shares = {id_: [earned / most for earned, most in copies.values()] for id_, copies in pool.items()}
        if (p_value := anova_p_value(list(shares.values()))) is not None:
            members = [
                PoolMember(question=id_, count=len(each), difficulty=fmean(each))
                for id_, each in shares.items()
            ]
            is_enough = sum(member.count for member in members) >= _FEWEST_TO_JUDGE
            yield PoolComparison(
                members=tuple(sorted(members, key=lambda member: member.difficulty)),
                p_value=p_value,
                unequal=is_enough and p_value < _POOL_FALSE_ALARMS / len(drawn),
            )
