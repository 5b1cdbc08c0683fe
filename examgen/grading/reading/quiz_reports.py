"""The reports that Moodle and Canvas write on a quiz, read as attempts.

Their headings are in the site's language, so columns are found by their shape and position.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple
from unicodedata import normalize

from examgen.errors import ExamgenError, Problem
from examgen.files.tables import Row, Table
from examgen.grading.reading.columns import Columns, plain_name
from examgen.grading.reading.responses import CODES, writer_columns
from examgen.text.numbers import parse_number

Platform = Literal["Moodle", "Canvas"]

_OUT_OF = re.compile(r"/\s*(\d+(?:[.,]\d+)?)$")
_NUMBER = re.compile(r"\d+[a-z]*")
_CANVAS_QUESTION = re.compile(r"\d+: ")
# Moodle has these between a student's identity and the grade.
_STATUS, _STARTED, _COMPLETED, _DURATION = range(-4, 0)
_NAMES = 2
_RIGHT_ANSWER = re.compile(
    "right|correc|corret|richtig|juste|bonne|juist|rätt|rigtig|oikea|popraw|správ|doğru|прав|верн|正|정답|נכונ|صحيح",
    re.IGNORECASE,
)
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
    return bool(_canvas_questions(table)) or _moodle_grade_column(table) is not None


def read_reports(tables: Sequence[Table], *, has_roster: bool) -> list[Report]:
    """Returns the attempts in each table. Moodle's Grades reports add their marks to its Responses."""
    canvas = [table for table in tables if _canvas_questions(table)]
    moodle = [_MoodleTable(table) for table in tables if table not in canvas]
    grades = [each for each in moodle if each.mark_columns]
    responses = [each for each in moodle if not each.mark_columns]
    if grades and not responses:
        raise ExamgenError(
            "this is Moodle's Grades report, which has marks but no answers",
            f"Give its Responses report too. {HOW_TO_DOWNLOAD}",
            grades[0].table.origin,
        )
    scores = {each.attempt_key(row): each.scores(row) for each in grades for row in each.table.rows}
    return [*(each.report(scores) for each in responses), *(_canvas(each, has_roster) for each in canvas)]


def _moodle_grade_column(table: Table) -> int | None:
    """Returns the column like `Grade/10.00`, which the questions' columns follow."""
    headings = table.header.cells
    found = next((index for index, heading in enumerate(headings) if _OUT_OF.search(heading)), 0)
    return found if found + _STATUS >= _NAMES and any(map(_NUMBER.search, headings[found + 1 :])) else None


class _MoodleTable:
    def __init__(self, table: Table) -> None:
        self.table, headings = table, table.header.cells
        self._grade = _moodle_grade_column(table) or 0
        later = [i for i in range(self._grade + 1, len(headings)) if _NUMBER.search(headings[i])]
        is_grades_report = _OUT_OF.search(headings[later[-1]])
        self.mark_columns = [i for i in later if is_grades_report and _OUT_OF.search(headings[i])]
        self._by_heading: dict[str, list[int]] = defaultdict(list)
        for index in later:
            if not _OUT_OF.search(headings[index]):
                self._by_heading[_NUMBER.sub("", headings[index])].append(index)

    def attempt_key(self, row: Row) -> tuple[str, ...]:
        """Returns what tells an attempt from others, and is the same in both reports."""
        cells = (*row.cells[: self._grade + _STATUS], *row.cells[self._grade + _STARTED : self._grade])
        return tuple(normalize("NFC", cell) for cell in cells)

    def scores(self, row: Row) -> list[Score | None]:
        headings = self.table.header.cells
        return [_score(row.cells[index], headings[index].rpartition("/")[2]) for index in self.mark_columns]

    def report(self, scores: dict[tuple[str, ...], list[Score | None]]) -> Report:
        pairs, grade = self._question_columns(), self._grade
        writer = writer_columns(self.table, Columns(self.table, {}, "--column"))
        attempts = []
        for row in self.table.rows:
            self.table.refuse_overflow(row)
            cells, identity = row.cells, row.cells[: grade + _STATUS]
            # A mark's position says which question it is for. Further grade items stand before them.
            own = ([None] * len(pairs) + scores.get(self.attempt_key(row), []))[-len(pairs) :]
            answers = [
                Answer(cells[text], cells[response], text, score)
                for (text, response), score in zip(pairs, own, strict=True)
                if not is_blank(cells[text])
            ]
            attempts.append(
                Attempt(
                    row=row,
                    id="" if writer.student is None else cells[writer.student],
                    name=f"{identity[1]} {identity[0]}" if writer.first_name != 0 else " ".join(identity[:2]),
                    email=next((cell for cell in identity if "@" in cell), ""),
                    is_finished=not is_blank(cells[grade + _COMPLETED]),
                    answers=answers,
                )
            )
        lacking = [each.row for each in attempts if each.answers and self.attempt_key(each.row) not in scores]
        message = f"the Grades report lacks {len(lacking)} of these attempts, or has other names or times"
        fix = "Download both reports again, and save neither in a spreadsheet."
        notes = [Problem(message, fix, self.table.place(row)) for row in lacking[:1] if scores]
        return Report("Moodle", self.table, attempts, notes)

    def _question_columns(self) -> list[tuple[int, int]]:
        """Returns the column of each question's text, and that of its response."""
        kinds = [
            columns for heading, columns in self._by_heading.items() if not _RIGHT_ANSWER.search(heading)
        ]
        if len(kinds) < 2 or len(kinds[0]) != len(kinds[1]):
            raise ExamgenError(
                "this report lacks the questions' texts or the responses, so it cannot be marked",
                HOW_TO_DOWNLOAD,
                self.table.place(self.table.header),
            )
        return list(zip(kinds[0], kinds[1], strict=True))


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
