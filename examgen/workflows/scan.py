"""Reading scanned answer sheets into a responses file."""

import sys
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from examgen.errors import ExamgenError, Place, Problems
from examgen.files.replacing import replacing
from examgen.grading.scan.findings import findings_of, missing_students
from examgen.grading.scan.journal import writing_journal
from examgen.grading.scan.merging import merge, settle_blanks
from examgen.grading.scan.responses_file import ResponsesFile
from examgen.progress import Progress, silent
from examgen.record.exam import Exam, Variant
from examgen.record.folder import load_exam, locked
from examgen.record.scans import Finding, ScannedPage
from examgen.render.reports.key import in_order
from examgen.render.reports.review import review_page
from examgen.workflows.arguments import Sources, as_list, own_templates
from examgen.workflows.own_files import refuse_other_file

_LIBRARIES = ("cv2", "zxingcpp")
_SUFFIXES = {".pdf", ".tif", ".tiff", ".png", ".jpg", ".jpeg", ".bmp", ".webp", ".heic", ".heif"}


@dataclass(frozen=True)
class Scanning:
    responses: Path
    review: Path
    rows: int
    pages: tuple[ScannedPage, ...]
    """Every page that was given this time."""
    repeats: tuple[ScannedPage, ...]
    """Those answer sheets among them that had been read already, pixel for pixel."""
    findings: tuple[Finding, ...]
    """What is open in the whole responses file."""
    missing: tuple[Variant, ...]
    """The papers of students on the roster who have no row."""


def scan(
    folder: Path | str,
    scans: Sources,
    out: Path | str = "responses.csv",
    *,
    trust_blanks: bool = False,
    encoding: str | None = None,
    templates: Path | str | None = None,
    progress: Progress = silent,
) -> Scanning:
    """Adds the sheets in `scans`, files or folders, to `out`, and writes a review page beside it.

    A blank on a black-and-white scan is in doubt, as light pencil may be lost, unless `trust_blanks` is set.
    """
    if not all(map(find_spec, _LIBRARIES)):
        raise ExamgenError(
            "reading scans needs libraries that are not installed",
            f'Add them to this installation: {sys.executable} -m pip install "examgen-cli[scan]"',
        )
    from examgen.grading.scan.reader import Reader
    from examgen.grading.scan.stack import read_stack

    exam, out = load_exam(folder), Path(out)
    if not exam.sheets:
        fix = "Make exams with --answer-sheet. For this one, type the answers into a responses file."
        raise ExamgenError("this exam has no answer sheets", fix, Place(Path(folder)))
    files = _files(as_list(scans))
    columns = _item_columns(exam)
    ResponsesFile(out, exam, columns, encoding)  # An unfit file is refused before the long wait.
    archive, review = out.with_name(f"{out.stem}-scans.dat"), out.with_name(f"{out.stem}-review.html")
    if not archive.exists():
        refuse_other_file(review, b": review of scans</title>", "a review page")
    with locked(Path(folder), progress):
        with writing_journal(archive) as journal:
            # Pillow warns of damaged files, which are reported anyway, and of large photos.
            with warnings.catch_warnings(action="ignore"):
                pages = read_stack(Reader(exam, journal.keep, trust_blanks=trust_blanks), files, progress)
            # Read again, for what was saved to it meanwhile.
            responses = ResponsesFile(out, exam, columns, encoding)
            known = {} if responses.is_new else journal.take_over()
            entered = {id_ for entry in responses.entries for _, id_ in entry.scans}
            new, repeats = _new_and_repeated(pages, entered | known.keys())
            merge(exam, responses, new, known)
            settle_blanks(responses, repeats, known)
            known = {page.id: page for page in reversed(pages) if page.kind != "broken"} | known
            journal.list_pages(known.values())
            responses.save()
        findings = findings_of(exam, responses.entries, known)
        missing = missing_students(exam, responses.entries)
        given = {page.id for page in pages}
        listed = [*(page for page in known.values() if page.id not in given), *pages]
        own = own_templates(templates)
        with ZipFile(archive) as pictures, replacing(review) as draft, draft.open("wb") as file:
            file.writelines(
                review_page(exam, Path(folder), out, listed, repeats, findings, missing, own, pictures.read)
            )
    return Scanning(
        out, review, len(responses.entries), tuple(pages), tuple(repeats), tuple(findings), tuple(missing)
    )


def _files(scans: Iterable[Path | str]) -> list[Path]:
    files: list[Path] = []
    problems = Problems()
    for path in map(Path, scans):
        if path.is_dir():
            inside = [
                each for each in path.iterdir() if each.suffix.lower() in _SUFFIXES and each.name[0] != "."
            ]
            files += sorted(inside)
            if not inside:
                problems.add("this folder has no PDF, TIFF, PNG or JPEG file", place=Place(path))
        elif path.is_file():
            files.append(path)
        else:
            problems.add("there is no such file", "Check its name and folder.", Place(path))
    problems.raise_any()
    if not files:
        raise ExamgenError("there is nothing to read", "Give at least one scan.")
    return files


def _item_columns(exam: Exam) -> list[str]:
    """Returns the columns for answers and points. A typed answer can stand in for a marker's points."""
    parts = [part for variant in exam.variants for part in variant.parts]
    answers = {name for part in parts if not part.is_marked_by_hand for name in part.columns}
    return in_order(answers | {f"{part.label}.points" for part in parts if not part.is_bubbled})


def _new_and_repeated(
    pages: Sequence[ScannedPage], seen: set[str]
) -> tuple[list[ScannedPage], list[ScannedPage]]:
    """Returns the answer sheets that are new, and those that were read before."""
    new: list[ScannedPage] = []
    repeats: list[ScannedPage] = []
    for page in pages:
        if page.kind in ("sheet", "no code"):
            (repeats if page.id in seen else new).append(page)
            seen.add(page.id)
    return new, repeats
