"""What the examiner should know about the parts that follow-through does not reach."""

from collections.abc import Iterator
from string import ascii_lowercase

import numpy as np

from examgen.errors import ExamgenError, Problem
from examgen.questions.chain import Chain
from examgen.questions.plans import Plan
from examgen.questions.template import Template
from examgen.questions.values import leaves
from examgen.randomizer.following.links import entries_behind, for_following, names_behind
from examgen.randomizer.following.own_answers import carries_values
from examgen.randomizer.recorded_inputs import recorded_inputs
from examgen.record.exam import Exam, Question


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
    parts = exact.template.parts
    steps = set(template.step_names)
    behind = [names_behind(part, exact) for part in parts]
    reached: dict[int, set[str]] = {}
    alone = []
    for index, (part, printed) in enumerate(zip(parts, question.parts, strict=True)):
        letter = ascii_lowercase[index]
        if reached and not printed.is_marked_by_hand:
            apart = [earlier for earlier, names in reached.items() if names.isdisjoint(behind[index])]
            blocked = [
                each for each in apart if not reached[each] & steps and behind[each] & behind[index] & steps
            ]
            for earlier in blocked:
                answer = template.parts[earlier].answer
                yield Problem(
                    f"({letter}) cannot follow from ({ascii_lowercase[earlier]}): "
                    f"its answer `{answer and answer.source}` does not say which step is wrong",
                    f"Make that answer a step, and compute ({letter}) from it.",
                    part.place,
                )
            if len(apart) == len(reached) and not blocked:
                alone.append(f"({letter})")
        if part.answer and carries_values(printed):
            try:
                reached[index] = {
                    *entries_behind(part.answer, dict(enumerate(leaves(printed.answer))), exact)
                }
            except ExamgenError:
                reached[index] = set()
    if alone:
        yield Problem(
            f"{', '.join(alone)} cannot follow from an earlier part: no earlier answer is used there",
            "If students will use one, compute the answer from it under `steps`.",
            template.file.place("parts"),
        )
