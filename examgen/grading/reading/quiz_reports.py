"""The reports that Moodle and Canvas write on a quiz, read as attempts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple
from unicodedata import normalize

from examgen.errors import ExamgenError, Problem
from examgen.files.tables import Row, Table
from examgen.grading.reading.columns import Columns, plain_name
from examgen.grading.reading.moodle_columns import MoodleColumns, Question, moodle_columns, number_in
from examgen.grading.reading.responses import CODES, writer_columns
from examgen.text.numbers import parse_number

Platform = Literal["Moodle", "Canvas"]

_EMAIL = re.compile(r"\S+@\S+")
_CANVAS_QUESTION = re.compile(r"\d+: ")
# How Moodle sums up an essay's pictures and files: "[a sketch]", or "Attachments: work.pdf (12.5 KB)".
_PICTURES_OR_FILES = re.compile(r"\A(?:\s*\[[^\[\]]*\])+\Z|\S\.\w+ \(\d[\d.,]*\s?[^\W\d]+\)\Z")
HOW_TO_DOWNLOAD = (
    "In the quiz's Results, choose Responses, tick 'question text' and 'response' under Display options, "
    "press Show report, and download it again."
)


class Score(NamedTuple):
    """A platform's marks for one question, which it may have scaled and rounded."""

    marks: Fraction
    out_of: Fraction


class Answer(NamedTuple):
    question_text: str
    response: str
    column: int
    score: Score | None = None
    has_unseen_work: bool = False
    """Whether, as an essay, it may hold a picture or a file, which no report shows."""


@dataclass(frozen=True)
class Attempt:
    row: Row
    id: str
    name: str
    email: str
    is_finished: bool
    answers: list[Answer]
    """Empty for a student who never began the quiz."""


@dataclass(frozen=True)
class Report:
    platform: Platform
    table: Table
    attempts: list[Attempt]
    notes: Sequence[Problem] = ()


def is_report(table: Table) -> bool:
    if not CODES.isdisjoint(map(plain_name, table.header.cells)):
        return False
    return bool(_canvas_questions(table)) or moodle_columns(table.header.cells) is not None


def read_reports(tables: Sequence[Table], *, has_roster: bool) -> list[Report]:
    """Returns the attempts in each table. Moodle's Grades reports add their marks to its Responses."""
    canvas = [table for table in tables if _canvas_questions(table)]
    moodle = [
        _MoodleTable(table, columns)
        for table in tables
        if table not in canvas and (columns := moodle_columns(table.header.cells))
    ]
    grades = [each for each in moodle if each.is_grades_report]
    responses = [each for each in moodle if not each.is_grades_report]
    if grades and not responses:
        raise ExamgenError(
            "this is Moodle's Grades report, which has marks but no answers",
            f"Give its Responses report too. {HOW_TO_DOWNLOAD}",
            grades[0].table.origin,
        )
    marks = {each.attempt_key(row): each.marks(row) for each in grades for row in each.table.rows}
    return [*(each.report(marks) for each in responses), *(_canvas(each, has_roster) for each in canvas)]


class _Mark(NamedTuple):
    """A cell of the Grades report. It holds a number, a dash, or words like "Requires grading"."""

    heading: str
    cell: str


class _MoodleTable:
    def __init__(self, table: Table, columns: MoodleColumns) -> None:
        self.table, self._columns = table, columns
        self.is_grades_report = bool(columns.marks) and not columns.questions
        self._writer = writer_columns(table, Columns(table, {}, "--column"))

    def _identity(self, row: Row) -> tuple[str, str, str]:
        """Returns the student's id, name and email address."""
        cells, writer = row.cells, self._writer
        first, last = writer.first_name, writer.last_name
        if first is None or last is None:
            first, last = (0, 1) if first == 0 else (1, 0)
        fields = cells[: self._columns.times.started]
        if writer.email is not None:
            fields = [cells[writer.email], *fields]
        email = next((cell for cell in fields if _EMAIL.fullmatch(cell)), "")
        return "" if writer.student is None else cells[writer.student], f"{cells[first]} {cells[last]}", email

    def attempt_key(self, row: Row) -> tuple[str, ...]:
        """Returns what tells an attempt from others, and is the same in both reports."""
        cells = (*self._identity(row), *(row.cells[index] for index in self._columns.times))
        return tuple(normalize("NFC", cell) for cell in cells)

    def marks(self, row: Row) -> list[_Mark]:
        return [_Mark(self.table.header.cells[index], row.cells[index]) for index in self._columns.marks]

    def report(self, marks: dict[tuple[str, ...], list[_Mark]]) -> Report:
        if not self._columns.questions:
            raise ExamgenError(
                "this report lacks the questions' texts or the responses, so it cannot be marked",
                HOW_TO_DOWNLOAD,
                self.table.place(self.table.header),
            )
        attempts = [self._attempt(row, marks.get(self.attempt_key(row), [])) for row in self.table.rows]
        lacking = [each.row for each in attempts if each.answers and self.attempt_key(each.row) not in marks]
        message = f"the Grades report lacks {len(lacking)} of these attempts, or has other names or times"
        fix = "Download both reports again, and save neither in a spreadsheet."
        notes = [Problem(message, fix, self.table.place(row)) for row in lacking[:1] if marks]
        return Report("Moodle", self.table, attempts, notes)

    def _attempt(self, row: Row, marks: list[_Mark]) -> Attempt:
        self.table.refuse_overflow(row)
        cells, (times, questions, _) = row.cells, self._columns
        if not all(
            is_blank(cells[i]) or re.search(r"\d", cells[i]) for i in (times.started, times.completed)
        ):
            raise ExamgenError(
                "the times at which this attempt began and ended are not where Moodle puts them",
                "Download the report again, and leave its columns in their order.",
                self.table.place(row),
            )
        answers = [
            _moodle_answer(cells[each.text], cells[each.response], each.text, mark)
            for each, mark in zip(questions, _marks_of(questions, marks), strict=True)
            if not is_blank(cells[each.text])
        ]
        return Attempt(row, *self._identity(row), not is_blank(cells[times.completed]), answers)


def _marks_of(questions: list[Question], marks: list[_Mark]) -> list[_Mark | None]:
    """Returns each question's mark, by its number."""
    by_number = {number_in(each.heading): each for each in marks}
    if all(each.number in by_number for each in questions):
        return [by_number[each.number] for each in questions]
    # Only the Grades report shows a teacher's own numbers. Further grade items stand before the questions.
    return [*[None] * len(questions), *marks][-len(questions) :]


def _moodle_answer(text: str, response: str, column: int, mark: _Mark | None) -> Answer:
    score = _score(mark.cell, mark.heading.rpartition("/")[2]) if mark else None
    if not is_blank(response):
        has_unseen_work = bool(_PICTURES_OR_FILES.search(response))
    elif mark and not score:
        has_unseen_work = not is_blank(mark.cell)
    else:
        # Moodle writes a dash if nothing was saved, and nothing if what was saved has no text.
        has_unseen_work = not response
    return Answer(text, response, column, score, has_unseen_work)


def _canvas_questions(table: Table) -> list[int]:
    """Returns the columns like `1234: What is ...`. The points possible head the next column of each."""
    headings = table.header.cells
    return [
        index
        for index, heading in enumerate(headings[:-1])
        if _CANVAS_QUESTION.match(heading) and parse_number(headings[index + 1], comma=True) is not None
    ]


def _canvas(table: Table, has_roster: bool) -> Report:
    """Reads a Student Analysis, which has two columns for each variant that anyone drew."""
    headings, questions = table.header.cells, _canvas_questions(table)
    # The second column is Canvas's own number for the student, which tells namesakes apart.
    sis_id = next(
        (i for i in range(2, questions[0]) if plain_name(headings[i]) == plain_name("sis_id")), None
    )
    attempts = []
    for row in table.rows:
        table.refuse_overflow(row)
        cells = row.cells
        answers = [
            Answer(headings[index], cells[index], index, _score(cells[index + 1], headings[index + 1]))
            for index in questions
            if cells[index] or cells[index + 1]
        ]
        id_ = ("" if sis_id is None else cells[sis_id]) or ("" if has_roster else cells[1])
        attempts.append(Attempt(row, id_, cells[0], "", is_finished=True, answers=answers))
    return Report("Canvas", table, attempts)


def _score(marks: str, out_of: str) -> Score | None:
    given, most = parse_number(marks, comma=True), parse_number(out_of.strip(), comma=True)
    return Score(given, most) if given is not None and most else None


def is_blank(cell: str) -> bool:
    return cell in ("", "-")
