"""`examgen grade`: from responses to grades, gradebook files, a report and feedback."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass, replace
from itertools import count
from pathlib import Path

from examgen.errors import ExamgenError, Place, Problem
from examgen.files.replacing import replacing, replacing_all, require_closed
from examgen.files.tables import csv_bytes
from examgen.garbage import collecting_seldom
from examgen.grading import gradebooks
from examgen.grading.analysis import analyse
from examgen.grading.ledger import LEDGER, Ledger, ledger_of, load_ledger
from examgen.grading.ledger import Change as Change
from examgen.grading.people import People
from examgen.grading.reading.response_files import read_responses
from examgen.grading.reading.responses import Responses
from examgen.grading.scores import Scores, score
from examgen.grading.totals import FROM_A_COLUMN
from examgen.progress import Progress, silent
from examgen.record.analysis import Analysis
from examgen.record.exam import Exam, Student
from examgen.record.folder import STAFF, load_exam, locked
from examgen.record.phrases import Phrases
from examgen.record.results import Correction, Result
from examgen.render.reports.report import report_page
from examgen.render.shared.render_options import RenderOptions
from examgen.text.shortening import some_of
from examgen.workflows import delivery
from examgen.workflows.arguments import Source, Sources, as_folder, as_list, own_templates
from examgen.workflows.corrections import marking_again
from examgen.workflows.corrections.finding_corrections import unused_corrections, usual_corrections
from examgen.workflows.own_code import load_solvers

GRADES = STAFF / "grades"
_FEEDBACK = "feedback"


@dataclass(frozen=True, kw_only=True)
class Grading:
    exam: Exam
    results: list[Result]
    """The rows of `grades.csv`."""
    problems: list[Problem]
    """What has to be settled before the grades are complete."""
    notes: list[Problem]
    """What was graded, but is worth a look."""
    analysis: Analysis
    changes: list[Change]
    """Since the last grading."""
    corrections: Path | None
    folder: Path
    """Where the files are."""
    feedback: dict[str, Path]
    """The PDFs, by student id, or by code for a sheet without one."""

    def result(self, student: str) -> Result:
        """Returns one student's result, found by their id, their name or their paper's code."""
        return _find(self.results, student)


@collecting_seldom()
def grade(
    folder: Path | str,
    responses: Sources,
    *,
    corrections: Path | str | None = None,
    drop_corrections: bool = False,
    allow_absent: bool = False,
    columns: Mapping[str, str] | None = None,
    scanner: str | None = None,
    encoding: str | None = None,
    feedback: bool = True,
    student: str | None = None,
    worksheet: Path | str | None = None,
    bank: Sources | None = None,
    solvers: Sources | None = None,
    templates: Source | None = None,
    fonts: Source | None = None,
    progress: Progress = silent,
) -> Grading:
    """Grades the exam in `folder`, and writes the results to its `staff/grades`.

    `responses` is one file or several, such as one for each room, or the reports of Moodle or Canvas.
    Sheets that are in doubt get no score and are listed in `problems`; the others are graded.
    `corrections` is by default the file of the last grading, or `staff/corrections.yaml`.
    If someone who was graded last time would now be absent, this stops, unless `allow_absent` is set.
    With `student`, everyone is graded, and only that student's feedback is written.
    `worksheet` is a Moodle assignment's grading worksheet, for which the feedback is then packed.
    `bank` holds the questions that corrections name by id, beside the built-in ones.
    """
    load_solvers(solvers)
    folder, options = Path(folder), RenderOptions(templates=own_templates(templates), fonts=as_folder(fonts))
    if corrections and drop_corrections:
        raise ExamgenError("corrections cannot be both given and dropped", "Choose one.")
    if worksheet and not feedback:
        raise ExamgenError("a worksheet is for the feedback", "Leave out --no-feedback.")
    participants = delivery.read_worksheet(Path(worksheet), encoding) if worksheet else None
    out, paths = folder / GRADES, [Path(each) for each in as_list(responses)]
    with locked(folder, progress):
        earlier = load_ledger(out / LEDGER)
        if not drop_corrections:
            corrections = corrections or usual_corrections(folder, earlier.corrections)
        corrections = Path(corrections) if corrections else None
        entries = _read_corrections(corrections)
        exam = load_exam(folder)
        claimed = [entry.name for entry in entries if entry.kind in FROM_A_COLUMN]
        sheets = read_responses(paths, columns, scanner, encoding, claimed, exam)
        if sheets.reports:
            from examgen.workflows.quiz_results.sheets import add_quiz_results

            add_quiz_results(exam, sheets)
        exam, scores = _scored(exam, sheets, entries, options, bank)
        if not allow_absent:
            _refuse_newly_absent(earlier, exam, scores.results, Place(paths[0]))
        nearby = [folder / STAFF, folder, out, *(path.parent for path in paths), Path()]
        unused = [] if drop_corrections else unused_corrections(nearby, corrections)
        wanted = scores.results if student is None else [_find(scores.results, student)]
        ledger = ledger_of(scores.results, corrections, folder)
        pdf_paths = {who: out / _FEEDBACK / e.feedback for who, e in ledger.students.items() if e.feedback}
        pdfs = {pdf_paths[r.who]: r for r in wanted if feedback and r.status == "graded"}
        grading = Grading(
            exam=exam,
            results=scores.results,
            problems=scores.problems + marking_again.problems(scores.results, Phrases(exam.settings)),
            notes=unused + scores.notes + gradebooks.moodle_notes(exam, scores.results),
            analysis=analyse(exam, scores.results),
            changes=ledger.changes_since(earlier),
            corrections=corrections,
            folder=out,
            feedback={result.who: path for path, result in pdfs.items()},
        )
        stale = ledger.stale_feedback(earlier)
        kept = {who: path for who, path in pdf_paths.items() if path.name not in stale and path.exists()}
        _write(out, _files(grading, kept | grading.feedback, options) | {LEDGER: ledger.as_json()}, stale)
        # What is left of the earlier feedback is still true, and stays unless it is to look different.
        due = {
            path: result for path, result in pdfs.items() if options != RenderOptions() or not path.exists()
        }
        grading = _with_feedback(grading, due, kept, options, progress) if due else grading
        return _delivered(grading, pdfs, due.keys(), participants)


def _delivered(
    grading: Grading,
    pdfs: Mapping[Path, Result],
    fresh: Collection[Path],
    participants: list[delivery.Participant] | None,
) -> Grading:
    """Puts the feedback PDFs into draft messages, and into an archive for Moodle's participants."""
    written = {pdf: result for pdf, result in pdfs.items() if pdf.exists()}
    undrafted = {
        pdf: result
        for pdf, result in written.items()
        if pdf in fresh or not delivery.draft_path(pdf).exists()
    }
    notes, problems = delivery.write_drafts(grading.exam.settings, undrafted), []
    if participants is not None:
        archive = grading.folder / delivery.MOODLE_ARCHIVE
        problems = delivery.write_moodle_archive(archive, participants, grading.results, written)
    return replace(grading, notes=grading.notes + notes, problems=grading.problems + problems)


def _with_feedback(
    grading: Grading,
    due: Mapping[Path, Result],
    kept: dict[str, Path],
    options: RenderOptions,
    progress: Progress,
) -> Grading:
    """Writes the feedback PDFs. The grades are saved by now, so a failure only adds a problem."""
    from examgen.render.reports.feedback import write_feedback

    try:
        write_feedback(grading.exam, due, options, progress)
    except ExamgenError as error:
        written = {who: path for who, path in grading.feedback.items() if path.exists()}
        with replacing(grading.folder / "grades.csv") as draft:
            draft.write_bytes(csv_bytes(gradebooks.grade_rows(grading.results, kept | written)))
        return replace(grading, problems=grading.problems + error.problems, feedback=written)
    return grading


def _files(grading: Grading, feedback: Mapping[str, Path], options: RenderOptions) -> dict[str, bytes]:
    exam, results = grading.exam, grading.results
    report = report_page(exam, results, grading.analysis, grading.problems, options)
    files = {
        "grades.csv": csv_bytes(gradebooks.grade_rows(results, feedback)),
        "items.csv": csv_bytes(
            gradebooks.item_rows(results, follow_through=exam.settings.scoring.follow_through)
        ),
        "moodle.csv": csv_bytes(gradebooks.moodle_rows(exam, results), bom=False),
        "canvas.csv": csv_bytes(gradebooks.canvas_rows(exam, results), bom=False),
        "report.html": report.encode("utf-8"),
    }
    if grading.changes:
        header = ("student", "name", "before", "after")
        files["changes.csv"] = csv_bytes([header, *map(astuple, grading.changes)])
    if any(mark.outdated_by for result in results for mark in result.marks):
        files[marking_again.FILE] = csv_bytes(marking_again.rows(results, Phrases(exam.settings)))
    return files


def _write(out: Path, files: Mapping[str, bytes], stale_feedback: set[str]) -> None:
    """Writes all files before it replaces any, so that a full disk cannot leave them inconsistent."""
    outdated = [out / marking_again.FILE, *([out / delivery.MOODLE_ARCHIVE] if stale_feedback else [])]
    for file in [*(out / _FEEDBACK).glob("*.pdf"), *(out / delivery.MAIL).glob("*.eml")]:
        if f"{file.stem}.pdf" in stale_feedback:
            outdated.append(file)
    require_closed([*(out / name for name in files), *outdated])
    with replacing_all(out) as draft:
        for name, content in files.items():
            (draft / name).write_bytes(content)
        _keep_earlier_grades(out, files["grades.csv"])
        for file in outdated:
            file.unlink(missing_ok=True)


def _refuse_newly_absent(earlier: Ledger, exam: Exam, results: list[Result], place: Place) -> None:
    """Raises an error if someone who was graded last time would now be absent."""
    lost = earlier.lost_from(results, has_roster=bool(exam.students))
    if lost:
        named = some_of((f"{who} {earlier.students[who].name}".strip() for who in lost), 5)
        raise ExamgenError(
            f"{len(lost)} of those who were graded last time would now be absent: {named}",
            "Give all the responses files in one command, as in `examgen grade DIR room-1.csv room-2.csv`. "
            "If they really were absent, add --allow-absent. Nothing was changed.",
            place,
        )


def _read_corrections(path: Path | None) -> list[Correction]:
    if path is None:
        return []
    from examgen.grading.corrections_file import read_corrections

    return read_corrections(path)


def _scored(
    exam: Exam,
    sheets: Responses,
    entries: list[Correction],
    options: RenderOptions,
    bank: Sources | None,
) -> tuple[Exam, Scores]:
    follower = None
    if exam.settings.scoring.follow_through:
        from examgen.randomizer.following.follower import Follower

        follower = Follower(exam.settings)
    if not any(entry.kind == "solve_with" for entry in entries):
        return exam, score(exam, sheets, entries, None, follower)
    from examgen.workflows.corrections.repairs import Repairs

    repairs = Repairs(exam, options, bank, follower)
    scores = score(exam, sheets, entries, repairs, follower)
    repairs.refuse_broken()
    return repairs.exam, replace(scores, notes=repairs.notes + scores.notes)


def _find(results: list[Result], typed: str) -> Result:
    student = People(result.student or Student(id=result.code, name="") for result in results).find(typed)
    found = [r for r in results if (r.who == student.id if student else r.code == typed.upper())]
    if len({result.who for result in found}) != 1:
        raise ExamgenError(f"there is no one student '{typed}'", "Give the id as in grades.csv.")
    return found[0]


def _keep_earlier_grades(out: Path, new: bytes) -> None:
    """Copies a differing `grades.csv` to `earlier/`, as it may have been announced or edited."""
    path = out / "grades.csv"
    if path.exists() and (content := path.read_bytes()) != new:
        copies = (out / "earlier" / f"grades-{number}.csv" for number in count(1))
        with replacing(next(copy for copy in copies if not copy.exists())) as draft:
            draft.write_bytes(content)
