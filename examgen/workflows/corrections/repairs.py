"""Solving recorded questions again with the repaired templates that corrections name."""

from dataclasses import replace
from pathlib import Path

from examgen.errors import ExamgenError, Problem
from examgen.files.names import path_from
from examgen.questions.bank import SUFFIXES, Bank
from examgen.questions.loading import load_question
from examgen.questions.template import Template
from examgen.randomizer.following.follower import Follower
from examgen.randomizer.rekey import rekey
from examgen.randomizer.writer import Writer
from examgen.record.exam import Exam, Question
from examgen.record.results import Correction
from examgen.render.shared.render_options import RenderOptions
from examgen.workflows.arguments import Sources, as_list

_INPUTS_ARE_KEPT = "The printed inputs are kept, so a change under `given` has no effect."


class Repairs:
    """Solves a recorded question again when called, and remembers what that changed."""

    def __init__(
        self, exam: Exam, options: RenderOptions, bank: Sources | None, follower: Follower | None
    ) -> None:
        self._follower = follower
        self._exam, self._bank = exam, Bank(as_list(bank))
        self._writer = Writer.for_exam(exam.settings, options.templates)
        self._templates: dict[Correction, Template] = {}
        self._changed: dict[Correction, list[bool]] = {}
        self._unsolved: dict[Correction, list[bool]] = {}

    def __call__(self, correction: Correction, question: Question) -> Question:
        if correction not in self._templates:
            self._templates[correction] = load_question(
                _path(correction, self._bank), question.id, self._exam.settings.macros
            )
        template = self._templates[correction]
        repaired = rekey(template, question, self._writer)
        if self._follower and question.source:
            self._follower.add(template)
            repaired = replace(repaired, source=template.file.text)
        self._changed.setdefault(correction, []).append(_keys(repaired) != _keys(question))
        is_unsolved = any(part.is_unanswerable and part.answer is None for part in repaired.parts)
        self._unsolved.setdefault(correction, []).append(is_unsolved)
        return repaired

    def refuse_broken(self) -> None:
        """Raises an error if a repair can solve no paper's inputs. It may fail on a few."""
        for correction, unsolved in self._unsolved.items():
            if all(unsolved) and not correction.student:
                raise ExamgenError(
                    f"{correction.name} has no answer for any paper's inputs",
                    "See why with `examgen solve`, or use `void`.",
                    correction.place,
                )

    @property
    def exam(self) -> Exam:
        """The record, with the figures of the new solutions added."""
        return replace(self._exam, figures=self._exam.figures | self._writer.figures)

    @property
    def notes(self) -> list[Problem]:
        notes = []
        for correction, changed in self._changed.items():
            message = f"solving again changed the key on {sum(changed)} of {len(changed)} sheets"
            notes.append(Problem(message, "" if any(changed) else _INPUTS_ARE_KEPT, correction.place))
        return notes


def _path(correction: Correction, bank: Bank) -> Path:
    if not correction.name.lower().endswith(SUFFIXES):
        return bank.path(correction.name)
    path = path_from(correction.place.file.parent, correction.name)
    if not path.is_file():
        raise ExamgenError(
            f"there is no file {path}", "Give its path from the folder of the corrections file."
        )
    return path


def _keys(question: Question) -> list[object]:
    return [part.answer if part.is_marked_by_hand else part.marking_key for part in question.parts]
