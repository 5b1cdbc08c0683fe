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
    """Returns a note for each question with a part that cannot follow from the earlier ones."""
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
    steps = set(template.step_names)
    trials: dict[int, list[Entries]] = {}
    alone = []
    for index, (part, printed) in enumerate(zip(exact.template.parts, question.parts, strict=True)):
        letter = ascii_lowercase[index]
        if trials and not printed.is_marked_by_hand:
            usual, shown = outcome_of(part, exact), printed_steps(template, index)
            apart = [
                earlier
                for earlier, tried in trials.items()
                if all(outcome_of(part, OwnChain(exact, each, shown)) in (usual, None) for each in tried)
            ]
            blocked = [
                earlier
                for earlier in apart
                if not any(steps & each.keys() for each in trials[earlier])
                and _steps_behind(exact, earlier) & _steps_behind(exact, index) & steps
            ]
            for earlier in blocked:
                yield Problem(
                    f"({letter}) cannot follow from ({ascii_lowercase[earlier]}), "
                    "whose answer does not say which of its steps is wrong",
                    f"Make that answer a step, and compute ({letter}) from it.",
                    part.place,
                )
            if len(apart) == len(trials) and not blocked:
                alone.append(f"({letter})")
        if part.answer and carries_values(printed):
            trials[index] = [entries_behind(part.answer, each, exact) for each in _other_answers(printed)]
    if alone:
        yield Problem(
            f"{', '.join(alone)} cannot follow from an earlier part: no earlier answer is used there",
            "If students will use one, compute the answer from it under `steps`.",
            template.file.place("parts"),
        )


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
