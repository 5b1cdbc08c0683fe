"""Item analysis: how hard and how telling each item was, what looks wrong, and what the class believes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median, mode, stdev

from examgen.grading.harder_draws import harder_draws
from examgen.grading.key_doubts import FEWEST_TO_JUDGE, key_doubts
from examgen.grading.statistics import alpha, anova_p_value, correlation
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
from examgen.record.phrases import Phrases
from examgen.record.results import Result

_MOST_OTHER_ANSWERS = 8
# The chance that a sound exam gets a flag of each kind. Their sum leaves room below one in twenty,
# because the p-values are approximate.
_KEY_FALSE_ALARMS, _POOL_FALSE_ALARMS, _DRAW_FALSE_ALARMS = 0.025, 0.01, 0.01


def analyse(exam: Exam, results: Sequence[Result]) -> Analysis:
    graded = [result for result in results if result.status == "graded"]
    sheets = [result.marks for result in graded] or [result.marks for result in results if result.marks]
    tallies = Tallies(sheets, Phrases(exam.settings), without_open=not graded)
    percents = sorted(
        float(100 * r.points / r.max_points) for r in graded if r.points is not None and r.max_points
    )
    corrected = (each.grades for r in graded for each in r.adjustments if each.grades and not each.student)
    boundaries = dict(
        sorted(next(corrected, exam.settings.scoring.grades.items()), key=lambda each: -each[1])
    )
    drawn_items, harder = harder_draws(tallies.items, _DRAW_FALSE_ALARMS)
    earned = Counter(result.grade for result in graded)
    held = [each for item in tallies.items for each in _misconceptions(item)]
    return Analysis(
        percents=tuple(percents),
        mean=fmean(percents) if percents else None,
        median=median(percents) if percents else None,
        deviation=stdev(percents) if len(percents) > 1 else None,
        grades={name: earned[name] for name in boundaries},
        boundaries=boundaries,
        drawn_items=drawn_items,
        harder_draws=tuple(harder),
        alpha=alpha(tallies.columns),
        items=tuple(map(_statistics, tallies.items, key_doubts(tallies.items, _KEY_FALSE_ALARMS))),
        pools=tuple(_pools(tallies)),
        misconceptions=tuple(sorted(held, key=lambda each: (-each.count, -each.share))),
        other_answers=tuple(each for item in tallies.items for each in _other_answers(item)),
        provisional=bool(sheets) and not graded,
    )


def _statistics(item: Tally, doubts: tuple[str, ...]) -> ItemStatistics:
    return ItemStatistics(
        name=item.name,
        question=item.example.question.id,
        title=item.example.question.title,
        part=item.letter,
        count=len(item.shares),
        difficulty=fmean(item.shares),
        discrimination=correlation(item.shares, item.rests),
        blank=item.verdicts.count("blank") / len(item.verdicts),
        key_doubts=doubts,
    )


def _misconceptions(item: Tally) -> Iterator[Misconception]:
    for name, takers in item.takers.items():
        mark = item.witnesses[name]
        yield Misconception(
            item=item.name,
            question=item.example.question.id,
            name=name,
            why=mark.beliefs.get(name) or mark.question.mistakes.get(name, ""),
            count=len(takers),
            offered=len({*item.offers.get(name, ()), *takers}),
        )


def _other_answers(item: Tally) -> list[OtherAnswer]:
    found = (
        OtherAnswer(
            item=item.name, question=item.example.question.id, key=key, answer=mode(typed), count=len(typed)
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
            is_enough = sum(member.count for member in members) >= FEWEST_TO_JUDGE
            yield PoolComparison(
                members=tuple(sorted(members, key=lambda member: member.difficulty)),
                p_value=p_value,
                unequal=is_enough and p_value < _POOL_FALSE_ALARMS / len(drawn),
            )
