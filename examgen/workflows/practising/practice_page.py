"""A self-marking page for a course site."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.replacing import replacing
from examgen.render.formats.html import PRACTICE_MARK, practice_page
from examgen.workflows.arguments import Source, Sources
from examgen.workflows.own_code import load_solvers
from examgen.workflows.own_files import refuse_other_file
from examgen.workflows.practising.practice import Practice

_LEAST_QUESTIONS = 20


@dataclass(frozen=True)
class PracticePage:
    path: Path
    questions: int
    notes: tuple[str, ...]


def write_practice_page(
    sources: Sources = (),
    *,
    out: Source = "practice.html",
    topics: str | Sequence[str] = (),
    types: str | Sequence[str] = (),
    difficulties: str | Sequence[str] = (),
    questions: int | None = None,
    seed: str | int | None = None,
    bank: Sources | None = None,
    solvers: Sources | None = None,
) -> PracticePage:
    """Writes one HTML file, with draws that no exam has. It replaces nothing but another such page."""
    load_solvers(solvers)
    if questions is not None and not 1 <= questions <= limits.QUESTIONS:
        raise ExamgenError(f"a page has from 1 to {limits.QUESTIONS} questions", "Change --questions.")
    refuse_other_file(path := Path(out), PRACTICE_MARK, "a practice page")
    practice = Practice(sources, topics=topics, types=types, difficulties=difficulties, seed=seed, bank=bank)
    notes = []
    if practice.exam_file:
        for fixed in [each for each in practice.templates if not each.draw]:
            practice.leave_out(fixed)
            notes.append(f"{fixed.id} is left out: it draws nothing, so its key is the exam's.")
        if not practice.templates:
            fix = "Give questions that have a `draw`."
            raise ExamgenError("every question would show the exam's own key", fix, Place(practice.exam_file))
    practice.questions = questions or min(max(len(practice.templates), _LEAST_QUESTIONS), limits.QUESTIONS)
    records = [exercise.exam for exercise in practice]
    if questions and len(records) < questions:
        notes.append(f"There are only {len(records)} different questions.")
    exam = replace(
        records[0],
        variants=tuple(record.variants[0] for record in records),
        figures={name: figure for record in records for name, figure in record.figures.items()},
    )
    if any(each.source for paper in exam.variants for each in paper.questions):
        notes.append("The page cannot follow through: it marks each part by its own key. The terminal can.")
    page = practice_page(exam)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
        refuse_other_file(path, PRACTICE_MARK, "a practice page")
    return PracticePage(path, len(records), tuple(notes))
