"""What the examiner should know about the parts that follow-through does not reach."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

import numpy as np

from examgen.errors import Problem
from examgen.questions.chain import Chain
from examgen.questions.plans import Plan
from examgen.questions.template import Template
from examgen.questions.values import is_number, leaves
from examgen.randomizer.following.links import entries_behind, for_following, outcome_of, printed_steps
from examgen.randomizer.following.own_answers import carries_values
from examgen.randomizer.following.own_chain import Entries, OwnChain
from examgen.randomizer.recorded_inputs import recorded_inputs
from examgen.record.exam import Exam, Question
from examgen.record.parts import Part


def following_notes(plan: Plan, exam: Exam) -> list[Problem]:
    """Returns a note for each question with a part that cannot follow from an earlier one."""
    if not exam.settings.scoring.follow_through:
        return []
    templates = {member.id: member for pool in plan.pools for member in pool.members}
    questions = {each.id: each for paper in exam.variants for each in paper.questions if each.source}
    with np.errstate(all="ignore"):
        notes = [note for id, question in questions.items() for note in _notes(templates[id], question)]
    if not questions:
        notes.append(
            Problem("follow-through has no effect, as no question has a later part that `grade` marks")
        )
    elif exam.settings.answer_sheet and any(
        not part.is_bubbled for question in questions.values() for part in question.parts
    ):
        message = "an answer sheet holds a marker's points for a box, and not the number in it"
        notes.append(
            Problem(message, "Markers must follow through by hand, or type the numbers as responses.")
        )
    return notes


def _notes(template: Template, question: Question) -> Iterator[Problem]:
    exact = Chain(for_following(template), recorded_inputs(template, question))
    trials: dict[int, list[Entries]] = {}
    alone, partly = [], []
    for index, (part, printed) in enumerate(zip(exact.template.parts, question.parts, strict=True)):
        if trials and not printed.is_marked_by_hand:
            usual, shown = outcome_of(part, exact), printed_steps(template, index)
            unused = []
            for earlier, tried in trials.items():
                if any(outcome_of(part, OwnChain(exact, each, shown)) not in (usual, None) for each in tried):
                    continue
                if _hides_shared_steps(template, exact, earlier, index, tried):
                    yield Problem(
                        f"{_label(index)} cannot follow from {_label(earlier)}, "
                        "whose answer does not say which of its steps is wrong",
                        f"Make that answer a step, and compute {_label(index)} from it.",
                        part.place,
                    )
                else:
                    unused.append(_label(earlier))
            if len(unused) == len(trials):
                alone.append(_label(index))
            elif unused:
                partly.append(f"{_label(index)} cannot follow from {' or '.join(unused)}")
        if part.answer and carries_values(printed):
            trials[index] = [entries_behind(part.answer, each, exact) for each in _other_answers(printed)]
    gaps = [f"{', '.join(alone)} cannot follow from an earlier part", *partly] if alone else partly
    if gaps:
        yield Problem(
            f"{', and '.join(gaps)}: the earlier answer is not used there",
            "If students will use it, compute the later answer from it under `steps`.",
            template.file.place("parts"),
        )


def _hides_shared_steps(
    template: Template, exact: Chain, earlier: int, later: int, tried: list[Entries]
) -> bool:
    """Returns whether two parts share steps, but the earlier answer stands for none of the steps."""
    steps = set(template.step_names)
    if any(steps & entries.keys() for entries in tried):
        return False
    return bool(steps & _steps_behind(exact, earlier) & _steps_behind(exact, later))


def _label(index: int) -> str:
    return f"({ascii_lowercase[index]})"


def _other_answers(part: Part) -> list[dict[int, Any]]:
    """Returns some wrong answers, near and far, as their entries."""
    key = leaves(part.answer)
    if not all(map(is_number, key)):
        return [dict(enumerate(leaves(each.literal))) for each in part.options if each.literal is not None]
    moves = ((1, 1), (1, -1), (0.9, 0.01), (0.01, 0), (-1, 0), (100, 1))
    return [
        {at: factor * entry + shift * (at + 1) for at, entry in enumerate(key)} for factor, shift in moves
    ]


def _steps_behind(exact: Chain, index: int) -> set[str]:
    fresh = exact.with_mistakes()
    outcome_of(exact.template.parts[index], fresh)
    return set(fresh.computed())
