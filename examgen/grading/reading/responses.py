"""The rows of responses files: who wrote which paper, and where their answers are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from examgen.errors import Place, Problem
from examgen.files.tables import Row, Table
from examgen.grading.reading.columns import (
    EMAILS,
    FIRST_NAMES,
    FULL_NAMES,
    LAST_NAMES,
    STUDENT_IDS,
    USERNAMES,
    Columns,
    names,
)
from examgen.record.exam import Variant
from examgen.record.parts import Part
from examgen.text.cells import MERGED, Notation, is_mangled_id, spreadsheet_fault

CODES = names("code, paper code, exam code")
_VERSIONS = names("version, key version")
IDS = (names("student"), STUDENT_IDS, names("custom id, external id, external ref"), names("zipgrade id"))
NO_ANSWERS = ("no answers", "no answer")
_ABSENT = {"absent", "missing"}
_NOTHING = {"", "-", "--", MERGED.casefold()}


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout:
    """What the columns of one file, or of one sheet of a workbook, hold."""

    table: Table
    has_codes: bool
    answers: dict[str, int]
    """The column of each blank, by its name: Q3, or Q3.1."""
    numbered: dict[int, int]
    """In a scanner's export, the column of a paper's first, second and later blanks, from 1."""
    points: dict[str, int]
    comments: dict[str, int]
    notation: Notation
    how_to_mark: str = ""
    """How to supply a marker's points, if not by typing them into this table."""

    def answer_columns(self, parts: Iterable[Part]) -> dict[str, list[int | None]]:
        """Returns, by a part's label, the column of each of its blanks, or None where the file has none."""
        positions = count(1)
        return {
            part.label: [self.answers.get(name, self.numbered.get(next(positions))) for name in part.columns]
            for part in parts
        }


class Drawn(NamedTuple):
    """What a learning platform drew for one attempt at a quiz."""

    paper: Variant
    """Each of its questions may come from another printed paper."""
    asked: Sequence[Sequence[int]]
    """For each question, the indices of the parts that were asked. Its other parts were drawn apart."""
    is_finished: bool
    in_essays: frozenset[str]
    """The labels of the parts that were answered in an essay which only a marker can read."""


class Sheet(NamedTuple):
    """One row: the answers of one student."""

    layout: Layout
    row: Row
    code: str
    student: str
    name: str
    email: str
    """An address or a login."""
    version: str
    absent: bool
    note: str
    doubt: Problem | None = None
    """Why the row cannot be graded as it stands."""
    drawn: Drawn | None = None

    @property
    def place(self) -> Place:
        return self.layout.table.place(self.row)

    def entries(self) -> frozenset[tuple[object, ...]]:
        """Returns the filled answers and points by item, which compare alike whatever the columns' order."""
        kinds = (self.layout.answers.items(), self.layout.numbered.items(), self.layout.points.items())
        return frozenset(
            (kind, item, cell.upper())
            for kind, columns in enumerate(kinds)
            for item, index in columns
            if (cell := self.row.cells[index])
        )


@dataclass(frozen=True, kw_only=True)
class Responses:
    """The rows of all the files."""

    layouts: list[Layout]
    sheets: list[Sheet]
    problems: list[Problem]
    """What was not read, and may change a grade."""
    notes: list[Problem]
    """What else was not read."""
    reports: list[Table] = field(default_factory=list)
    """The reports of learning platforms, whose rows become sheets only with the exam at hand."""
    claimed: frozenset[str] = frozenset()
    """The plain names of the columns that corrections read."""
    word_columns: frozenset[str] = frozenset()
    """The names of the blanks whose answer is a word or a formula."""


class WriterColumns(NamedTuple):
    """The columns that say who wrote which paper."""

    code: int | None
    student: int | None
    version: int | None
    email: int | None
    status: int | None
    note: int | None
    full_name: int | None
    first_name: int | None
    last_name: int | None


def writer_columns(table: Table, header: Columns) -> WriterColumns:
    filled = [name if any(row.cells[i] for row in table.rows) else "" for i, name in enumerate(header.plain)]

    def first(known: frozenset[str]) -> int | None:
        return next((index for index, name in enumerate(filled) if name in known), None)

    return WriterColumns(
        code=header.find("code", CODES),
        student=header.find("student", *(ids.intersection(filled) for ids in IDS)),
        version=header.find("version", _VERSIONS),
        email=first(EMAILS | USERNAMES),
        status=first(names("status")),
        note=first(names("note")),
        full_name=first(FULL_NAMES),
        first_name=first(FIRST_NAMES),
        last_name=first(LAST_NAMES),
    )


def sheet_of(layout: Layout, row: Row, columns: WriterColumns, word_columns: frozenset[str]) -> Sheet:
    cells = row.cells
    code, student, version, email, status, note, full, first, last = (
        "" if index is None else cells[index] for index in columns
    )
    # Beside a first or a last name alone, a bare "Name" is the other one.
    parts = (first, last) if first and last else (first, full, last)
    name = " ".join(part for part in parts if part and not spreadsheet_fault(part))
    others, words = _entries(layout, row, word_columns)
    # "Missing" may answer a question, and so may "absent" beside other answers.
    entered = others - _ABSENT or words - {"absent"}
    remarks = {status.casefold(), note.casefold(), code.casefold()}
    is_said_absent = bool(_ABSENT & (remarks | others)) or ("absent" in words and not entered)
    if is_said_absent and entered:
        doubt: Problem | None = Problem(
            "this row says absent, but it has answers or points",
            "Remove the one or the other.",
            layout.table.place(row),
        )
    else:
        doubt = _fault(layout, row, columns)
    return Sheet(
        layout, row, code, student, name, email, version, is_said_absent and not entered, note, doubt
    )


def _entries(layout: Layout, row: Row, word_columns: frozenset[str]) -> tuple[set[str], set[str]]:
    """Returns the row's points and answers in lower case, with the answers in `word_columns` second."""
    others = {row.cells[index].casefold() for index in layout.points.values()} - {"0"}
    words: set[str] = set()
    for name, index in (*layout.answers.items(), *layout.numbered.items()):
        (words if name in word_columns else others).add(row.cells[index].casefold())
    return others - _NOTHING, words - _NOTHING


def _fault(layout: Layout, row: Row, writer: WriterColumns) -> Problem | None:
    """Returns a problem that names the cells that count and that a spreadsheet has spoilt."""
    has_id = writer.student is not None and row.cells[writer.student]
    if writer.student is not None and is_mangled_id(id_ := row.cells[writer.student]):
        message = f"the id {id_} has lost digits or become a date in a spreadsheet"
        return Problem(message, "Format the column as text, and type the id again.", layout.table.place(row))
    items = (layout.answers, layout.numbered, layout.points, layout.comments)
    who = (writer.code, writer.student) if has_id else writer
    faults = {
        f"'{row.cells[index]}' in the column '{layout.table.header.cells[index]}' is {fault.cause}": fault.fix
        for index in (*who, *(index for columns in items for index in columns.values()))
        if index is not None and (fault := spreadsheet_fault(row.cells[index]))
    }
    fixes = " ".join(dict.fromkeys(faults.values()))
    return Problem("; ".join(faults), fixes, layout.table.place(row)) if faults else None
