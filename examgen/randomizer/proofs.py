"""Drawing the proof copy: every question that a paper can get, with all its statements and pairs."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from examgen.errors import Problems
from examgen.questions.plans import Plan, Pool
from examgen.questions.template import Template
from examgen.randomizer.guarantees.fair_draws import draw_question, naming_seed
from examgen.randomizer.papers import with_points
from examgen.randomizer.parts import POSERS
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.exam import Exam, Proof


def with_proofs(exam: Exam, plan: Plan, own_templates: Path | None = None) -> Exam:
    """Returns the exam with one further draw of each question. The papers stay as they are."""
    writer = Writer.for_exam(exam.settings, own_templates)
    proofs: dict[Template, Proof] = {}
    problems = Problems()
    slot = 0
    for index, pool in enumerate(plan.pools):
        for template in (member for member in pool.drawn_members if member not in proofs):
            with problems.collect(), naming_seed(exam.seed, template), np.errstate(all="ignore"):
                proof = _proof(template, pool, slot + 1, exam.seed, writer)
                placed = replace(proof.question, slot=slot, pool=index, section=pool.section)
                proofs[template] = replace(proof, question=placed)
        slot += pool.count
    problems.raise_any()
    return replace(exam, proofs=tuple(proofs.values()), figures=exam.figures | writer.figures)


def _proof(template: Template, pool: Pool, number: int, seed: str, writer: Writer) -> Proof:
    chain, question = draw_question(template, Stream((seed, "proof", template.id)), writer, number=number)
    parts, listed = [], {}
    for part_template, part in zip(template.parts, question.parts, strict=True):
        items = POSERS[part_template.keys.type](part_template, chain, writer).whole_pool()
        if items:
            listed[part.label] = tuple(items)
        # The text of a true-false part would repeat the one statement that this draw picked.
        parts.append(replace(part, text=writer.text(part_template.text, chain)) if items else part)
    return Proof(
        question=with_points(replace(question, parts=tuple(parts)), pool.points_each),
        minutes=template.keys.minutes,
        listed=listed,
    )
