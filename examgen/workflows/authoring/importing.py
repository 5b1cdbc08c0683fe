"""Importing questions from Moodle and Canvas."""

import os
import shutil
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from examgen.errors import ExamgenError, Place
from examgen.files.replacing import write_once
from examgen.files.work_folders import temporary_folder
from examgen.importing.arrangement import Placed, exam_files, place
from examgen.importing.formats import read_items
from examgen.progress import Progress, silent
from examgen.workflows.arguments import Source
from examgen.workflows.authoring.import_trials import DRAFT, Outcome, write_and_try

REPORT = "import-report.txt"


@dataclass(frozen=True)
class ImportedQuestion:
    name: str
    """As it was called on the platform."""
    category: str
    file: Path | None = None
    """Its question file. If it is left out, a draft to mend or None."""
    changes: tuple[str, ...] = ()
    left_out: str = ""
    """Why it is not imported, or nothing if it is."""


@dataclass(frozen=True)
class Imported:
    folder: Path
    questions: tuple[ImportedQuestion, ...]
    """Every question of the file, in its order."""
    exams: tuple[Path, ...]
    pools: int

    @property
    def files(self) -> list[Path]:
        return [each.file for each in self.questions if each.file and not each.left_out]

    @property
    def changed(self) -> list[ImportedQuestion]:
        return [each for each in self.questions if each.changes and not each.left_out]

    @property
    def left_out(self) -> list[ImportedQuestion]:
        return [each for each in self.questions if each.left_out]

    def report(self) -> str:
        """Returns the questions that were left out or changed, by name and with the reasons."""
        lines = []
        for heading, questions in (("Left out", self.left_out), ("Changed", self.changed)):
            lines += [f"{heading} ({len(questions)}):"] if questions else []
            for each in questions:
                where = each.file or each.category
                lines.append(f"  {each.name} ({where})" if where else f"  {each.name}")
                lines += [f"    {reason}" for reason in ([each.left_out] if each.left_out else each.changes)]
        return "".join("".join(filter(str.isprintable, line)) + "\n" for line in lines)


def import_questions(
    file: Source, out: Source, *, pools: bool = False, progress: Progress = silent
) -> Imported:
    """Writes the questions of a Moodle XML, GIFT or Canvas QTI file to the folder `out`, with an exam file.

    A category of variants becomes a pool; with `pools`, every category does. No existing file is replaced.
    """
    source, folder = Path(file), Path(out)
    if folder.exists() and not folder.is_dir():
        raise ExamgenError("this is a file", "Name a folder for the questions.", Place(folder))
    placed = place(read_items(source))
    _require_free(folder, [Path(each.path) for each in placed if not each.item.left_out])
    with temporary_folder() as staging:
        outcomes = write_and_try(placed, staging, progress)
        penalty = _usual_penalty(outcomes)
        kept = [each for each, outcome in zip(placed, outcomes, strict=True) if not outcome.left_out]
        exams = list(exam_files(kept, source.name.partition(".")[0], penalty, pools=pools))
        for exam in exams:
            write_once(staging / exam.name, exam.text.encode())
        imported = Imported(
            folder,
            tuple(_described(*pair, folder, penalty) for pair in zip(placed, outcomes, strict=True)),
            tuple(folder / exam.name for exam in exams),
            sum(exam.pools for exam in exams),
        )
        if any(outcome.is_written for outcome in outcomes) and (report := imported.report()):
            write_once(staging / REPORT, report.encode())
        _deliver(staging, folder)
    return imported


def _usual_penalty(outcomes: list[Outcome]) -> float:
    """Returns the penalty that most questions have, since an exam has one for all."""
    counts = Counter(penalty for outcome in outcomes for penalty in outcome.penalties)
    return min(max(sorted(counts), key=counts.__getitem__, default=0), 1)


def _described(placed: Placed, outcome: Outcome, folder: Path, penalty: float) -> ImportedQuestion:
    question = ImportedQuestion(placed.name, "/".join(placed.item.group.path), left_out=outcome.left_out)
    if not outcome.is_written:
        return question
    others = [
        f"a wrong option cost {each:.0%} of the points, and the exam file's `penalty` is {penalty:.0%}"
        for each in sorted(outcome.penalties - {penalty})
    ]
    file = folder / f"{placed.path}{DRAFT if outcome.left_out else ''}"
    return replace(question, file=file, changes=(*outcome.notes, *others))


def _require_free(folder: Path, paths: list[Path]) -> None:
    """Raises unless each path can be made within the folder, without replacing anything."""
    fix = "Nothing was written. Import into a new folder."
    for parent in {parent for path in paths for parent in path.parents[:-1]}:
        if (folder / parent).is_symlink() or (folder / parent).is_file():
            raise ExamgenError("this is a link or a file, and not a folder", fix, Place(folder / parent))
    for path in paths:
        if os.path.lexists(folder / path):
            raise ExamgenError("this file exists already", fix, Place(folder / path))


def _deliver(staging: Path, folder: Path) -> None:
    """Copies all the files, or none."""
    paths = [path.relative_to(staging) for path in staging.rglob("*") if path.is_file()]
    _require_free(folder, paths)
    with ExitStack() as undo:
        for path in paths:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (staging / path).open("rb") as content, (folder / path).open("xb") as copy:
                undo.callback((folder / path).unlink)
                shutil.copyfileobj(content, copy)
        undo.pop_all()
