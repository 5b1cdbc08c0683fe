"""Writing an exam's documents again, from its record alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from examgen.errors import ExamgenError, Place, suggest
from examgen.files.replacing import replacing_all
from examgen.grading.people import People
from examgen.parallel import keeping_workers
from examgen.progress import Progress, silent
from examgen.record.exam import Exam, Variant
from examgen.record.folder import RECORD, load_exam, locked
from examgen.render.formats.table import FORMATS, format_names, write
from examgen.render.shared.render_options import RenderOptions
from examgen.workflows.arguments import own_templates


@dataclass(frozen=True)
class Rendered:
    files: tuple[Path, ...]
    notes: tuple[str, ...]
    """What the user must know about a format, such as where a learning platform marks differently."""


@keeping_workers()
def render_exam(
    folder: Path | str,
    formats: Iterable[str] = ("pdf",),
    *,
    student: str | None = None,
    large: bool = False,
    templates: Path | str | None = None,
    fonts: Path | str | None = None,
    progress: Progress = silent,
) -> Rendered:
    """Writes documents into the exam's folder. If anything fails, no file there changes.

    With `student`, an id or a paper's code, only that paper's own files are written.
    """
    folder = Path(folder)
    chosen = format_names(formats)
    _refuse_unsupported(chosen, one_paper=student is not None, large=large)
    for name in filter(None, (FORMATS[each].filled_in for each in chosen)):
        if (folder / name).exists():
            fix = "Move it away, or delete it, to get an empty one."
            raise ExamgenError(
                "this file may have been filled in, and is not replaced", fix, Place(folder / name)
            )
    exam = load_exam(folder)
    paper = None if student is None else _paper_of(exam, student, folder)
    options = RenderOptions(
        templates=own_templates(templates), fonts=Path(fonts) if fonts else None, large=large
    )
    with locked(folder, progress), replacing_all(folder) as draft:
        subject = replace(exam, variants=(paper,)) if paper else exam
        notes = [note for each in chosen for note in write(each, subject, draft, options, progress)]
        written = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
        wanted = [path for path in written if paper is None or _belongs_to(paper, path)]
        for path in set(written) - set(wanted):
            (draft / path).unlink()
    return Rendered(tuple(folder / path for path in wanted), tuple(dict.fromkeys(notes)))


def _refuse_unsupported(formats: list[str], *, one_paper: bool, large: bool) -> None:
    for each in formats:
        if large and not FORMATS[each].has_large_print:
            raise ExamgenError(f"large print is for PDF, not for {each}", "Render the two separately.")
        if one_paper and FORMATS[each].is_whole_exam:
            raise ExamgenError(f"a {each} file holds the whole exam, not one paper", "Leave out --student.")


def _paper_of(exam: Exam, wanted: str, folder: Path) -> Variant:
    by_id = exam.papers_by_student
    by_code = {variant.code: variant for variant in exam.variants}
    student = People(exam.students).find(wanted.strip())
    paper = by_id[student.id] if student else by_code.get(wanted.strip().upper())
    if paper:
        return paper
    raise ExamgenError(
        f"no student has the id '{wanted}', and no paper has that code",
        suggest(wanted, [*by_id, *by_code], "The exam's key lists the ids and codes."),
        Place(folder / RECORD),
    )


def _belongs_to(paper: Variant, path: Path) -> bool:
    """Returns whether the file is this paper's own, and not a key or print file of the whole exam."""
    return path.name.startswith(paper.code) or "figures" in path.parts
