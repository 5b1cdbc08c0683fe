"""Assembling an exam: each paper's draws and its code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import to_json

from examgen.errors import Problems, located
from examgen.parallel import in_parallel
from examgen.progress import Progress, silent
from examgen.questions.chain import Chain
from examgen.questions.data_files import image_bytes
from examgen.questions.plans import Plan
from examgen.questions.template import Template
from examgen.questions.values import to_json_value
from examgen.randomizer.building import pose
from examgen.randomizer.figures.images import image_figure
from examgen.randomizer.following.sources import source_to_keep
from examgen.randomizer.guarantees.fair_draws import draw_question, naming_seed
from examgen.randomizer.recipients import Recipient, question_stream
from examgen.randomizer.slots import Slot, fill_slots, printed_order
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Question, Variant
from examgen.record.figures import Figure
from examgen.record.parts import Part
from examgen.record.points import exact
from examgen.record.settings import Settings


def assemble(
    plan: Plan,
    recipients: Sequence[Recipient],
    seed: str,
    own_templates: Path | None = None,
    progress: Progress = silent,
) -> Exam:
    assembler = _Assembler(plan, seed, own_templates)
    settings = assembler.settings()
    figures = dict(assembler.writer.figures)
    variants: dict[str, Variant] = {}
    papers = in_parallel(assembler.paper, recipients)
    for recipient, (questions, drawn) in zip(recipients, papers, strict=True):
        code = next(code for code in _codes(seed, recipient, questions) if code not in variants)
        variants[code] = Variant(code=code, student=recipient.student, questions=questions)
        figures.update(drawn)
        progress("Drawing", len(variants), len(recipients))
    return Exam(seed=seed, settings=settings, variants=tuple(variants.values()), figures=figures)


class _Assembler:
    def __init__(self, plan: Plan, seed: str, own_templates: Path | None) -> None:
        self.plan, self.seed, self.writer = plan, seed, Writer.for_exam(plan.settings, own_templates)
        self.versions: dict[tuple[Template, int], list[Chain]] = {}
        self.without_options: dict[tuple[Chain, int], Question] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _Assembler, (self.plan, self.seed, self.writer.own_templates)

    def settings(self) -> Settings:
        plan, written = self.plan, self.writer.fixed_text
        logo = None
        if plan.logo:
            name, place = plan.logo
            with located(place):
                image = image_figure(image_bytes(place.file, name), name, plan.settings.course or "Logo")
                logo = self.writer.keep(image)
        sections = zip(plan.settings.sections, plan.section_texts, strict=True)
        return replace(
            plan.settings,
            cover=written(plan.cover),
            instructions=written(plan.instructions),
            formula_sheet=written(plan.formula_sheet),
            sections=tuple(replace(section, text=written(text)) for section, text in sections),
            logo=logo,
        )

    @np.errstate(all="ignore")
    def paper(self, recipient: Recipient) -> tuple[tuple[Question, ...], dict[str, Figure]]:
        """The questions in printed order, and the figures that no earlier paper here has used."""
        known = len(self.writer.figures)
        slots = fill_slots(self.plan, self.seed, recipient)
        seen = list(recipient.earlier)
        problems = Problems()
        order = printed_order(slots, self.plan, self.seed, recipient)
        questions = {}
        for slot in slots:
            with problems.collect(), naming_seed(self.seed, slot.template):
                number = order.index(slot.index) + 1
                question = questions[slot.index] = self._question(slot, recipient, seen, number)
                seen.append(question)
        problems.raise_any()
        return tuple(questions[index] for index in order), _added(self.writer.figures, known)

    def _question(self, slot: Slot, recipient: Recipient, seen: list[Question], number: int) -> Question:
        template = slot.template
        stream = question_stream(self.seed, recipient, template, slot.occurrence)
        earlier = [question for question in seen if question.id == template.id]
        met = [question.given for question in earlier]
        version = None
        if versions := slot.pool.versions or template.keys.versions:
            chains = self._versions(template, slot.occurrence, versions)
            turns = stream.of("version").for_choices().sample(range(versions), versions)
            version = next((turn for turn in turns if not _among(chains[turn].inputs, met)), turns[0])
            question = self._posed_version(chains[version], stream, number, earlier)
        else:
            is_repeat = partial(_among, others=met)
            _, question = draw_question(
                template, stream, self.writer, number=number, earlier=earlier, is_repeat=is_repeat
            )
        question = with_points(question, slot.pool.points_each)
        return replace(
            question,
            source=source_to_keep(template, self.plan.settings),
            slot=slot.index,
            pool=slot.pool_index,
            section=slot.pool.section,
            version=None if version is None else version + 1,
        )

    def _posed_version(self, chain: Chain, stream: Stream, number: int, earlier: list[Question]) -> Question:
        """Returns a version's question. One without options is the same on every paper, and is kept."""
        if (chain, number) in self.without_options:
            return self.without_options[chain, number]
        fresh = Chain(chain.template, chain.inputs)
        question = pose(fresh, stream, self.writer, number=number, earlier=earlier)
        if not any(part.options or part.option_blanks for part in question.parts):
            self.without_options[chain, number] = question
        return question

    def _versions(self, template: Template, occurrence: int, versions: int) -> list[Chain]:
        chains = self.versions.setdefault((template, occurrence), [])
        while len(chains) < versions:
            so_far = (each for (owner, _), each in self.versions.items() if owner is template)
            made = [to_json_value(chain.inputs) for each in so_far for chain in each]
            stream = Stream((self.seed, "version", len(chains), template.id, occurrence))
            scratch = self.writer.scratch()
            chains.append(draw_question(template, stream, scratch, is_repeat=partial(_among, others=made))[0])
        return chains


def _codes(seed: str, recipient: Recipient, questions: tuple[Question, ...]) -> Iterator[str]:
    """A hash of the inputs, the option order and the key, but of no prose; then spares for a clash."""
    content = [(question.id, question.given, [*map(_outline, question.parts)]) for question in questions]
    return (paper_code(seed, to_json([recipient.key, clashes, content])) for clashes in count())


def _outline(part: Part) -> object:
    # Machines differ in the last digits of a float.
    answer = f"{part.answer:.6g}" if isinstance(part.answer, float) else None
    return part.type, part.key, answer, [(option.value, option.statement) for option in part.options]


def _among(inputs: dict[str, Any], others: list[dict[str, Any]]) -> bool:
    return bool(others) and any(to_json_value(inputs).items() <= other.items() for other in others)


def with_points(question: Question, points: Fraction) -> Question:
    """Returns the question with these points, shared among its parts in proportion."""
    if question.points == points:
        return question
    parts = []
    for part in question.parts:
        share = exact(part.points) / question.points if question.points else Fraction(1, len(question.parts))
        parts.append(part.worth(points * share))
    return replace(question, parts=tuple(parts))


def _added(figures: dict[str, Figure], known: int) -> dict[str, Figure]:
    newest_first = list(islice(reversed(figures.items()), len(figures) - known))
    return dict(reversed(newest_first))
