"""A printed question solved again by a repaired template: the same inputs and options, and a new key."""

from dataclasses import replace

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, to_json_value
from examgen.randomizer.building import needed_steps
from examgen.randomizer.parts import POSERS
from examgen.randomizer.parts.base import PartPoser
from examgen.randomizer.recorded_inputs import recorded_inputs
from examgen.randomizer.writer import Writer
from examgen.record.exam import Question
from examgen.record.parts import Part


def rekey(template: Template, question: Question, writer: Writer) -> Question:
    """Returns the question with new keys. A part may end with no right option, or with no answer."""
    if [part.keys.type for part in template.parts] != [part.type for part in question.parts]:
        fix = "Keep the number and the types of the parts as they were printed."
        raise ExamgenError(f"the parts differ from those of {question.id}", fix, template.file.place())
    with np.errstate(all="ignore"):
        chain = Chain(template, recorded_inputs(template, question))
        parts = [_rekeyed(*pair, chain, writer) for pair in zip(template.parts, question.parts, strict=True)]
        try:
            needed = needed_steps(chain)
            solutions = [writer.solution(each.solution, chain, needed) for each in template.parts]
            whys = {name: writer.solution(each.why, chain) for name, each in template.mistakes.items()}
            solution = writer.worked(chain, needed)
        except NoAnswer:
            needed, solutions, solution = {}, [""] * len(parts), ""
            whys = dict.fromkeys(template.mistakes, "")
    return replace(
        question,
        parts=tuple(replace(part, solution=text) for part, text in zip(parts, solutions, strict=True)),
        values=to_json_value(needed),
        solution=solution,
        mistakes={**question.mistakes, **whys},
    )


def _rekeyed(template: PartTemplate, printed: Part, chain: Chain, writer: Writer) -> Part:
    poser: PartPoser[PartTemplate, Part] = POSERS[printed.type](template, chain, writer)
    try:
        return poser.with_credits(poser.rekey(printed))
    except NoAnswer:
        return poser.with_credits(poser.without_answer(printed))
