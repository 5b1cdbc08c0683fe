"""Assembling an exam: each paper's draws and its code."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np

from examgen.errors import Problems, located
from examgen.parallel import in_batches
from examgen.progress import Progress, silent
from examgen.questions.chain import Chain
from examgen.questions.data_files import image_bytes
from examgen.questions.plans import Plan
from examgen.questions.template import Template
from examgen.questions.values import to_json_value
from examgen.randomizer.building import posing
from examgen.randomizer.figures.images import image_figure
from examgen.randomizer.following.sources import source_to_keep
from examgen.randomizer.guarantees.fair_draws import draw_question, drawing_question, naming_seed
from examgen.randomizer.recipients import Recipient, question_stream
from examgen.randomizer.slots import Slot, fill_slots, printed_order
from examgen.randomizer.stages import Staged, pausing_if, run_alone, run_together
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Question, Variant
from examgen.record.figures import Figure
from examgen.record.hashed_json import json_to_hash
from examgen.record.parts import Part
from examgen.record.points import exact
from examgen.record.settings import Settings
from examgen.text.numbers import as_decimal
from examgen.time_limit import limited_in_all

_Paper = tuple[tuple[Question, ...], dict[str, Figure]]
"""A paper's questions in printed order, and figures that the record may not have yet."""


def assemble(
    plan: Plan,
    recipients: Sequence[Recipient],
    seed: str,
    own_templates: Path | None = None,
    progress: Progress = silent,
) -> Exam:
    """Returns the exam with one paper for each recipient."""
    assembler = _Assembler(plan, seed, own_templates)
    settings = assembler.settings()
    figures = dict(assembler.writer.figures)
    variants: dict[str, Variant] = {}
    with closing(in_batches(assembler.papers, recipients)) as papers:
        for recipient, (questions, drawn) in zip(recipients, papers, strict=True):
            code = next(code for code in _codes(seed, recipient, questions) if code not in variants)
            variants[code] = Variant(code=code, student=recipient.student, questions=questions)
            figures.update(drawn)
            progress("Drawing", len(variants), len(recipients))
    # The order in which the figures were drawn depends on how the work was shared.
    figures = dict(sorted(figures.items()))
    return Exam(seed=seed, settings=settings, variants=tuple(variants.values()), figures=figures)


class _Draft:
    """A paper whose questions are being drawn."""

    def __init__(self, plan: Plan, seed: str, recipient: Recipient) -> None:
        self.recipient = recipient
        self.slots = fill_slots(plan, seed, recipient)
        self.order = printed_order(self.slots, plan, seed, recipient)
        self.questions: dict[int, Question] = {}
        """By the index of their slot."""
        self.problems = Problems()

    def finished(self) -> tuple[Question, ...]:
        self.problems.raise_any()
        return tuple(self.questions[index] for index in self.order)


class _Assembler:
    """Draws the papers of one exam. A worker process gets its own, with empty stores."""

    def __init__(self, plan: Plan, seed: str, own_templates: Path | None) -> None:
        self.plan, self.seed, self.writer = plan, seed, Writer.for_exam(plan.settings, own_templates)
        self._versions: dict[tuple[Template, int], list[Chain]] = defaultdict(list)
        """The draws of each question with `versions`, by its template and that number."""
        self._version_inputs: dict[tuple[Template, int], list[dict[str, Any]]] = defaultdict(list)
        self._unchanging: dict[tuple[Template | Chain, int], Question] = {}
        """Fixed questions and versions that have no options to shuffle, by their number on the paper."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _Assembler, (self.plan, self.seed, self.writer.own_templates)

    def settings(self) -> Settings:
        """Returns the plan's settings with the exam's own prose and its logo."""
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
    def papers(self, recipients: Sequence[Recipient]) -> list[_Paper]:
        """Returns a paper for each recipient. Each question is drawn for all of them together."""
        drafts = [_Draft(self.plan, self.seed, recipient) for recipient in recipients]
        known = len(self.writer.figures)
        by_question: dict[tuple[int, Template], list[Staged[None]]] = defaultdict(list)
        for draft in drafts:
            for slot in draft.slots:
                by_question[slot.occurrence, slot.template].append(self._filling(slot, draft))
        for question in sorted(by_question, key=itemgetter(0)):
            with limited_in_all():
                run_together(by_question[question])
        figures = _figures_after(self.writer.figures, known)
        return [(draft.finished(), figures if draft is drafts[0] else {}) for draft in drafts]

    def _filling(self, slot: Slot, draft: _Draft) -> Staged[None]:
        with draft.problems.collect(), naming_seed(self.seed, slot.template):
            draft.questions[slot.index] = yield from self._question(slot, draft)

    def _question(self, slot: Slot, draft: _Draft) -> Staged[Question]:
        """Returns the question of one slot, unlike those that the recipient has had so far."""
        recipient, number = draft.recipient, draft.order.index(slot.index) + 1
        seen = (*recipient.earlier, *draft.questions.values())
        template = slot.template
        stream = question_stream(self.seed, recipient, template, slot.occurrence)
        earlier = [question for question in seen if question.id == template.id]
        met = [question.given for question in earlier]
        source: Template | Chain = template
        version = None
        if versions := slot.pool.versions or template.keys.versions:
            chains = self._drawn_versions(template, slot.occurrence, versions)
            turns = stream.of("version").for_choices().sample(range(versions), versions)
            version = next((turn for turn in turns if not _is_among(chains[turn].inputs, met)), turns[0])
            source = chains[version]
        is_fixed = version is not None or not template.draw
        if (source, number) in self._unchanging:
            question = self._unchanging[source, number]
        elif isinstance(source, Chain):
            chain = Chain(template, source.inputs)
            question = run_alone(posing(chain, stream, self.writer, number=number, earlier=earlier))
        else:
            is_repeat = partial(_is_among, others=met)
            work = drawing_question(
                template, stream, self.writer, number=number, earlier=earlier, is_repeat=is_repeat
            )
            # The next paper may reuse a fixed question, but only a finished one.
            _, question = yield from pausing_if(not is_fixed, work)
        if is_fixed and not any(part.options or part.option_blanks for part in question.parts):
            self._unchanging[source, number] = question
        question = with_points(question, slot.pool.points_each)
        return replace(
            question,
            source=source_to_keep(template, self.plan.settings),
            slot=slot.index,
            pool=slot.pool_index,
            section=slot.pool.section,
            version=None if version is None else version + 1,
        )

    def _drawn_versions(self, template: Template, occurrence: int, versions: int) -> list[Chain]:
        """Returns that many different draws, which all papers share. Each occurrence gets the next ones."""
        chains, made = self._versions[template, versions], self._version_inputs[template, versions]
        while len(chains) < versions * (occurrence + 1):
            its_occurrence, version = divmod(len(chains), versions)
            stream = Stream((self.seed, "version", version, template.id, its_occurrence))
            is_repeat = partial(_is_among, others=made)
            chain, _ = draw_question(template, stream, self.writer.scratch(), is_repeat=is_repeat)
            chains.append(chain)
            made.append(to_json_value(chain.inputs))
        return chains[versions * occurrence :][:versions]


def _codes(seed: str, recipient: Recipient, questions: tuple[Question, ...]) -> Iterator[str]:
    """Yields a paper's code, and then others to use if that is taken.

    A code is a hash of the inputs, the options' order and the key. Prose is left out, so that mending a typo
    keeps it.
    """
    content = [(question.id, question.given, [*map(_outline, question.parts)]) for question in questions]
    return (paper_code(seed, json_to_hash([recipient.key, clashes, content])) for clashes in count())


def _outline(part: Part) -> object:
    """Returns what a part adds to the paper's code."""
    # Machines and versions of Python differ in the last digits of a float.
    answer = f"{float(as_decimal(part.answer)):.6g}" if isinstance(part.answer, float) else None
    return part.type, part.key, answer, [(option.value, option.statement) for option in part.options]


def _is_among(inputs: dict[str, Any], others: list[dict[str, Any]]) -> bool:
    """Returns whether one of the `others`, which are in their JSON form, has all these inputs."""
    stored = to_json_value(inputs) if others else {}
    return any(stored.items() <= other.items() for other in others)


def with_points(question: Question, points: Fraction) -> Question:
    """Returns the question with these points, shared among its parts in proportion."""
    if question.points == points:
        return question
    parts = []
    for part in question.parts:
        share = exact(part.points) / question.points if question.points else Fraction(1, len(question.parts))
        parts.append(part.worth(points * share))
    return replace(question, parts=tuple(parts))


def _figures_after(figures: dict[str, Figure], known: int) -> dict[str, Figure]:
    """Returns the figures that follow the first `known` ones."""
    newest_first = list(islice(reversed(figures.items()), len(figures) - known))
    return dict(reversed(newest_first))
