"""Writing imported questions to a scratch folder, and trying each as `check` would."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from examgen.errors import ExamgenError, Problem
from examgen.files.replacing import write_once
from examgen.importing.arrangement import Placed
from examgen.importing.items import NoEquivalent
from examgen.importing.question import QuestionFile, question_file
from examgen.parallel import in_parallel
from examgen.progress import Progress
from examgen.questions.loading import load_question, require_text
from examgen.randomizer.audit.question import audit
from examgen.record.exam import Exam
from examgen.render.formats.pdf.glyphs import MissingGlyph
from examgen.workflows.authoring.import_typesetting import Draw, unprintable

DRAFT = ".draft"
_DRAWS_OF_A_TABLE = 100


@dataclass(frozen=True)
class Outcome:
    is_written: bool = False
    left_out: str = ""
    notes: Sequence[str] = ()
    penalties: set[float] = field(default_factory=set)
    drawn: Draw | None = None
    """One draw, if the question is imported."""


def write_and_try(placed: Sequence[Placed], folder: Path, progress: Progress) -> list[Outcome]:
    """Writes each question. One that fails `check`, or has another key than the original, stays a draft."""
    outcomes = []
    for outcome in in_parallel(partial(_convert, folder=folder), placed):
        outcomes.append(outcome)
        progress("Converting", len(outcomes), len(placed))
    draws = {index: outcome.drawn for index, outcome in enumerate(outcomes) if outcome.drawn}
    for index, error in unprintable(draws, progress).items():
        outcomes[index] = _after_failing(outcomes[index], error, folder / placed[index].path)
    return outcomes


def _convert(placed: Placed, folder: Path) -> Outcome:
    if placed.item.left_out:
        return Outcome(left_out=placed.item.left_out)
    path = folder / placed.path
    try:
        written = question_file(placed.item)
        tried = _try(written, path)
        if isinstance(tried, Problem) and written.has_mistakes:
            written = question_file(placed.item, uses_mistakes=False)
            tried = _try(written, path)
    except NoEquivalent as reason:
        return Outcome(left_out=str(reason))
    if isinstance(tried, Problem):
        return _as_draft(path, tried)
    return Outcome(True, "", written.notes, written.penalties, Draw.of(tried, written.text))


def _try(written: QuestionFile, path: Path) -> Exam | Problem:
    """Writes the files, and returns a draw of the question, or what is wrong with it."""
    for name, content in written.files.items():
        write_once(path.parent / name, content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(written.text.encode())
    try:
        template = load_question(path, path.stem)
        require_text(template)
        draws = _DRAWS_OF_A_TABLE if template.draw else 1
        report, records = audit(template, path.stem, [str(seed + 1) for seed in range(draws)])
    except ExamgenError as error:
        return error.problems[0]
    if report.errors:
        return report.errors[0].problem
    parts = records[0].variants[0].parts
    if not all(key.is_that_of(part) for key, part in zip(written.keys, parts, strict=True)):
        return Problem("its key or its options would not be those of the original")
    return records[0]


def _after_failing(outcome: Outcome, error: ExamgenError, path: Path) -> Outcome:
    """Returns the outcome for a question that cannot be typeset. A missing font is no fault of its file."""
    problem = error.problems[0]
    if isinstance(error, MissingGlyph):
        return replace(outcome, notes=[*outcome.notes, f"for a PDF, {problem.message}. {problem.fix}"])
    return _as_draft(path, problem)


def _as_draft(path: Path, problem: Problem) -> Outcome:
    path.rename(path.with_name(path.name + DRAFT))
    sentences = (f"{problem.message}.", problem.fix, f"Once it is mended, take {DRAFT} off the file's name.")
    return Outcome(True, " ".join(filter(None, sentences)))
