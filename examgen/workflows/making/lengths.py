"""How long an exam takes: filling a length with questions, and comparing the papers with the `duration`."""

from collections.abc import Iterator, Sequence

from examgen import limits
from examgen.errors import ExamgenError, Problem
from examgen.questions.plans import Plan
from examgen.questions.template import Template
from examgen.record.durations import minutes_in
from examgen.record.exam import Exam
from examgen.remarks import remark

_LONGEST_EXAM = 24 * 60
_LEAST_SHARE_FILLED, _LEAST_SHARE_OF_DURATION = 0.9, 0.5
_ADD_MINUTES = "Add `minutes`, the time that a student needs, to each question file."


def questions_filling(candidates: Sequence[Template], minutes: int) -> list[Template]:
    """Returns questions that take as near to `minutes` as possible, and no longer.

    Earlier candidates are preferred. One comes again, with new numbers, only after all have come.
    """
    if not 1 <= minutes <= _LONGEST_EXAM:
        raise ExamgenError(f"an exam takes from 1 to {_LONGEST_EXAM} minutes", "Change --minutes.")
    timed = [each for each in candidates if each.keys.minutes]
    if not timed:
        raise ExamgenError("none of these questions says how long it takes", _ADD_MINUTES)
    if untimed := sorted({each.id for each in candidates if not each.keys.minutes}):
        remark(Problem(f"questions without `minutes` are left out: {', '.join(untimed)}", _ADD_MINUTES))
    chosen: list[Template] = []
    offered, room = timed, 60 * minutes
    while taken := _best_fit(offered, room):
        chosen += taken
        room -= sum(map(_seconds, taken))
        if len(chosen) > limits.QUESTIONS:
            raise ExamgenError(f"that takes more than {limits.QUESTIONS} questions", "Lower --minutes.")
        offered = [each for each in offered if each.can_repeat] if taken == offered else []
    if not chosen:
        shortest = min(map(_seconds, timed)) / 60
        raise ExamgenError(f"the shortest question takes {shortest:g} minutes", "Raise --minutes.")
    if (filled := minutes - room / 60) < _LEAST_SHARE_FILLED * minutes:
        remark(
            Problem(f"the questions fill only {filled:g} of {minutes} minutes", "Add topics or questions.")
        )
    return chosen


def _seconds(template: Template) -> int:
    return max(1, round(60 * min(template.keys.minutes or 0, 2 * _LONGEST_EXAM)))


def _best_fit(candidates: list[Template], room: int) -> list[Template]:
    """Returns the earliest candidates whose seconds add up to the largest possible sum within `room`."""
    # Bit s of sums[i] is set if some of the candidates from i on take exactly s seconds.
    sums, within_room = [1], (2 << room) - 1
    for each in reversed(candidates):
        sums.append((sums[-1] | sums[-1] << _seconds(each)) & within_room)
    sums.reverse()
    left = sums[0].bit_length() - 1
    taken = []
    for each, later_sums in zip(candidates, sums[1:], strict=True):
        rest = left - _seconds(each)
        if rest >= 0 and later_sums >> rest & 1:
            taken.append(each)
            left = rest
    return taken


def notes_on_length(plan: Plan, exam: Exam) -> Iterator[Problem]:
    """Yields a note if the longest paper takes more than the exam's `duration`, or less than half of it."""
    if not (allowed := minutes_in(plan.settings.duration)):
        return
    minutes = {member.id: member.keys.minutes for pool in plan.pools for member in pool.members}
    lengths = {round(sum(minutes[each.id] or 0 for each in paper.questions), 1) for paper in exam.variants}
    untimed = sorted({each.id for paper in exam.variants for each in paper.questions if not minutes[each.id]})
    longest = max(lengths)
    facts = (
        f"the questions take {'up to ' if len(lengths) > 1 else ''}{longest:g} minutes, "
        f"but the duration is {plan.settings.duration}"
    )
    if longest > allowed:
        uncounted = f" Not counted, as they have no `minutes`: {', '.join(untimed)}." if untimed else ""
        yield Problem(facts, f"Remove questions, or allow more time.{uncounted}", plan.duration_place)
    elif longest < _LEAST_SHARE_OF_DURATION * allowed and not untimed:
        yield Problem(facts, "Add questions, or allow less time.", plan.duration_place)
