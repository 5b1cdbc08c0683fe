"""What one grading leaves for the next: its corrections file, and everyone's score."""

import hashlib
import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.sizes import refuse_larger
from examgen.record.hashed_json import json_to_hash
from examgen.record.results import Result, score_text

LEDGER = "last-grading.json"
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)\.", re.IGNORECASE)
"""Windows takes a file name that starts like `con.murphy` for a device."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    name: str
    score: str
    """As in `17.5 of 20 (B)`, or else the status."""
    fingerprint: str
    """Of everything that the student's feedback shows."""
    feedback: str
    """The name of that file. Only a graded student has one."""

    def is_of_paper(self, code: str) -> bool:
        return self.feedback.removesuffix(".pdf").rstrip("_").endswith(code)


@dataclass(frozen=True)
class Change:
    student: str
    name: str
    before: str
    after: str


@dataclass(frozen=True, kw_only=True)
class Ledger:
    corrections: str | None = None
    """Relative to the exam's folder if it is inside, so that the folder can be moved."""
    students: dict[str, Entry] = field(default_factory=dict)

    def as_json(self) -> bytes:
        content, fix = (
            to_json(self),
            "Look for rows in the responses that are no students. Nothing was graded.",
        )
        refuse_larger(len(content), limits.NOTES_BYTES, fix, Path(LEDGER), "the list of students")
        return content

    def changes_since(self, earlier: "Ledger") -> list[Change]:
        changes = []
        for who, entry in (earlier.students | self.students).items() if earlier.students else ():
            before, after = (
                each[who].score if who in each else "no row" for each in (earlier.students, self.students)
            )
            if before != after:
                changes.append(Change(who, entry.name, before, after))
        return changes

    def lost_from(self, results: Sequence[Result], *, has_roster: bool) -> list[str]:
        """Returns who is graded here, and whose sheet is nowhere among these later results.

        A sheet whose id was corrected is not lost. With a roster its code shows that, since each paper
        is printed once. Without one, its answers turn up under a new id.
        """
        handed_in = [result for result in results if result.status != "absent"]
        present = {result.who for result in handed_in}
        codes = {result.code for result in handed_in if result.paper}
        newcomers = {(r.code, _fingerprint(r)) for r in handed_in if r.who not in self.students}

        def has_moved(entry: Entry) -> bool:
            same = (
                codes if has_roster else [code for code, hashed in newcomers if hashed == entry.fingerprint]
            )
            return any(map(entry.is_of_paper, same))

        graded = {who: entry for who, entry in self.students.items() if entry.feedback}
        return [who for who, entry in graded.items() if who not in present and not has_moved(entry)]

    def stale_feedback(self, earlier: "Ledger") -> set[str]:
        """Returns the names of the PDFs that may be untrue now: all but those of unchanged entries."""
        entries = [*earlier.students.items(), *self.students.items()]
        return {e.feedback for who, e in entries if earlier.students.get(who) != self.students.get(who)}


def load_ledger(path: Path) -> Ledger:
    if not path.exists():
        return Ledger()
    fix = "Delete it, and give the corrections file again if there is one."
    refuse_larger(path.stat().st_size, limits.NOTES_BYTES, fix, path)
    try:
        return TypeAdapter(Ledger).validate_json(path.read_bytes().removeprefix(BOM_UTF8))
    except ValidationError:
        raise ExamgenError("the notes of the last grading are damaged", fix, Place(path)) from None


def ledger_of(results: Sequence[Result], corrections: Path | None, folder: Path) -> Ledger:
    students: dict[str, Entry] = {}
    taken: set[str] = set()
    for result in results:
        if result.who and (result.who not in students or result.status == "graded"):
            students[result.who] = Entry(
                name=result.student.name if result.student else "",
                score=score_text(result),
                fingerprint=_fingerprint(result),
                feedback=_file_name(result, taken) if result.status == "graded" else "",
            )
    if corrections and (corrections := corrections.resolve()).is_relative_to(folder.resolve()):
        corrections = corrections.relative_to(folder.resolve())
    return Ledger(corrections=corrections.as_posix() if corrections else None, students=students)


def _fingerprint(result: Result) -> str:
    marks = [(mark.answer, mark.verdict, mark.comment, str(mark.points)) for mark in result.marks]
    corrections: list[object] = [(label, e.kind, e.reason, str(e.points)) for label, e in result.corrections]
    corrections += [str(each.credit) for _, each in result.corrections if each.credit != 1]
    corrections += [each.action for _, each in result.corrections if each.grades or each.margin]
    keys = [(mark.part.key, mark.part.answer_text) for mark in result.marks if mark.corrections]
    corrections += [(m.followed.sources, m.followed.value) for m in result.marks if m.followed]
    repaired = [
        (
            mark.question.solution,
            mark.question.mistakes,
            mark.part.solution,
            mark.part.rubric,
            [option.why for blank in mark.part.option_blanks for option in blank.options],
        )
        for mark in result.marks
        if mark.corrections and any(each.kind == "solve_with" for each in mark.corrections)
    ]
    return hashlib.sha256(json_to_hash([marks, corrections, keys, repaired])).hexdigest()[:16]


def _file_name(result: Result, taken: set[str]) -> str:
    stem = result.code
    if result.student:
        safe = "".join(sign if sign.isalnum() or sign in "@.-" else "_" for sign in result.student.id)
        stem = _DEVICE.sub(r"\1_", f"{safe[:60].lstrip('.-')}-{stem}")
    while stem.casefold() in taken:
        stem += "_"
    taken.add(stem.casefold())
    return f"{stem}.pdf"
