"""Each attempt at a quiz as a sheet, with the paper that the platform drew for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from examgen.errors import ExamgenError, Problem
from examgen.files.tables import Row, Table
from examgen.grading.reading.columns import plain_name
from examgen.grading.reading.quiz_reports import (
    HOW_TO_DOWNLOAD,
    Answer,
    Attempt,
    Report,
    Score,
    is_blank,
    read_reports,
)
from examgen.grading.reading.responses import NO_ANSWERS, Drawn, Layout, Responses, Sheet
from examgen.record.blanks import Line, Number
from examgen.record.exam import Exam, Variant
from examgen.record.points import exact
from examgen.text.cells import Notation
from examgen.workflows.quiz_results.cells import CellReader
from examgen.workflows.quiz_results.exported import Exported, ExportedQuiz

_HALF_A_HUNDREDTH = Fraction(1, 200)
_POINTS = ".points"
_HOW_TO_MARK = {
    "Moodle": "Mark it in Moodle, download the Grades report, and give that file beside this one.",
    "Canvas": "Mark it in Canvas, and download the report again.",
}


def add_quiz_results(exam: Exam, responses: Responses) -> None:
    """Adds the attempts of the platforms' reports among the files to the responses."""
    for report in read_reports(responses.reports, has_roster=bool(exam.students)):
        _ReportReader(exam, report, responses).read()


@dataclass
class _Read:
    """What one attempt holds."""

    attempt: Attempt
    drawn: list[Exported] = field(default_factory=list)
    cells: dict[str, str] = field(default_factory=dict)
    """By the heading that a responses file would have: Q3, Q4.2 or Q5b.points."""
    in_essays: set[str] = field(default_factory=set)
    doubt: Problem | None = None
    is_empty: bool = True


class _ReportReader:
    def __init__(self, exam: Exam, report: Report, responses: Responses) -> None:
        self._report, self._responses, self._has_roster = report, responses, bool(exam.students)
        self._quiz, self._cells = ExportedQuiz(exam, report.platform), CellReader(exam, report.platform)
        self._claimed = {
            each: index
            for index, each in enumerate(report.table.header.cells)
            if plain_name(each) in responses.claimed
        }
        self._unknown_columns: set[int] = set()
        self._known_columns: set[int] = set()
        self._numbers: list[str] = []
        self._zeros: set[str] = set()

    def read(self) -> None:
        table, attempts = self._report.table, [self._attempt(each) for each in self._report.attempts]
        if not any(each.drawn for each in attempts):
            doubts = [each.doubt for each in attempts if each.doubt]
            fix = f"Give the folder from which the quiz was exported. {HOW_TO_DOWNLOAD}"
            raise ExamgenError.of(
                doubts[:1] or [Problem("no question here is from this exam", fix, table.origin)]
            )
        self._report_gaps(attempts)
        layout = self._layout(attempts)
        self._responses.layouts.append(layout)
        self._responses.notes.extend([*table.notes, *self._report.notes])
        for each, row in zip(attempts, layout.table.rows, strict=True):
            self._responses.sheets.append(self._sheet(each, layout, row))

    def _attempt(self, attempt: Attempt) -> _Read:
        read = _Read(attempt)
        read.cells |= {heading: attempt.row.cells[index] for heading, index in self._claimed.items()}
        for answer in attempt.answers:
            try:
                self._add(read, answer)
            except ExamgenError as error:
                read.doubt = read.doubt or replace(
                    error.problems[0], place=self._report.table.place(attempt.row)
                )
        return read

    def _add(self, read: _Read, answer: Answer) -> None:
        if not (candidates := self._quiz.find(answer.question_text)):
            self._unknown_columns.add(answer.column)
            return
        self._known_columns.add(answer.column)
        exported, cells = self._settled(candidates, answer)
        if any(each.group is exported.group for each in read.drawn):
            raise ExamgenError(
                f"{exported.group.label} was asked twice", "Delete one of them from the report."
            )
        read.drawn.append(exported)
        parts = exported.parts
        blanks = [blank for part in parts for blank in part.blanks]
        is_for_marker = answer.has_unseen_work or bool(answer.score and answer.score.marks)
        if is_for_marker and self._cells.is_essay(exported):
            cells = None  # The report has no text for an essay that is only a picture.
        read.is_empty &= cells is not None and not any(cells)
        if cells is None:
            # A formula goes out as an essay, but what was typed there can be marked here.
            is_typed = len(blanks) == 1 and isinstance(blanks[0], Line)
            cells = [answer.response if is_typed and not answer.has_unseen_work else ""] * len(blanks)
            if is_for_marker or not is_typed:
                read.cells |= self._marker_cells(exported, answer.score)
                read.in_essays |= {part.label for part in parts}
        elif is_blank(answer.response):
            cells = ["-"] * len(blanks)
            if self._report.platform == "Canvas" and self._cells.is_essay(exported):
                self._zeros.add(exported.group.label)  # It may be a picture that is not marked yet.
        read.cells |= zip([column for part in parts for column in part.columns], cells, strict=True)
        self._numbers += [
            cell for cell, blank in zip(cells, blanks, strict=True) if isinstance(blank, Number)
        ]

    def _settled(self, candidates: list[Exported], answer: Answer) -> tuple[Exported, list[str] | None]:
        """Returns the variant and the response's cells. Variants with one text must have one key."""
        readings, errors = [], []
        for each in candidates:
            try:
                readings.append((each, self._cells.cells(each, answer.response)))
            except ExamgenError as error:
                errors.append(error)
        if not readings:
            raise errors[0]
        is_ambiguous = len(readings) > 1 and len({_key_of(each) for each, _ in readings}) > 1
        if is_ambiguous and not is_blank(answer.response):
            raise ExamgenError(
                f"the text of {readings[0][0].group.label} fits variants with different keys",
                "Look up the question's name on the platform, and put its marker before the text in the "
                f"report, as in {readings[0][0].item.marker}.",
            )
        return readings[0]

    def _marker_cells(self, exported: Exported, score: Score | None) -> dict[str, str]:
        """Returns each part's points. A platform has one mark for an essay, which its parts share."""
        parts, most = exported.parts, exported.item.points
        if score and not score.marks and self._report.platform == "Canvas":
            self._zeros.add(exported.group.label)
        share = _unscaled(score, most) / most if score and most else None
        return {
            part.label + _POINTS: "" if share is None else str(share * exact(part.points)) for part in parts
        }

    def _report_gaps(self, attempts: Sequence[_Read]) -> None:
        """Reports the questions that only the quiz has, or only the exam."""
        table, responses = self._report.table, self._responses
        asked = {exported.group.label for each in attempts for exported in each.drawn}
        for column in sorted(self._unknown_columns - self._known_columns):
            message = f"the question under '{table.header.cells[column][:40]}' is not from this exam"
            fix = "Its points are not counted. Add them with an `adjust` correction, and empty the column."
            responses.problems.append(Problem(message, fix, table.place(table.header)))
        for each in attempts:
            missing = sorted(asked - {exported.group.label for exported in each.drawn})
            if each.attempt.answers and missing and not each.doubt:
                fix = "If its text was edited on the platform, put the original text into the report."
                message = f"{missing[0]} is not among the questions of this attempt"
                each.doubt = Problem(message, fix, table.place(each.attempt.row))
        if unasked := [group.label for group in self._quiz.groups if group.label not in asked]:
            message = f"the quiz did not ask {', '.join(unasked)}, so the maximum is lower than the exam's"
            responses.notes.append(Problem(message, "", table.origin))
        if self._zeros:
            message = f"some essays of {', '.join(sorted(self._zeros))} have 0 points, as unmarked ones do"
            responses.notes.append(Problem(message, "Make sure that all are marked.", table.origin))

    def _layout(self, attempts: Sequence[_Read]) -> Layout:
        """Returns the attempts as a table like a responses file, on the lines of the report."""
        table = self._report.table
        headings = list(dict.fromkeys(heading for each in attempts for heading in each.cells))
        rows = [Row(each.attempt.row.line, _cells_of(each, headings)) for each in attempts]
        places = {heading: index for index, heading in enumerate(headings) if heading not in self._claimed}
        return Layout(
            table=Table(origin=table.origin, header=Row(table.header.line, headings), typed_rows=rows),
            has_codes=True,
            answers={name: index for name, index in places.items() if not name.endswith(_POINTS)},
            numbered={},
            points={name.removesuffix(_POINTS): i for name, i in places.items() if name.endswith(_POINTS)},
            comments={},
            notation=Notation.of(self._numbers, None),
            how_to_mark=_HOW_TO_MARK[self._report.platform],
        )

    def _sheet(self, read: _Read, layout: Layout, row: Row) -> Sheet:
        attempt = read.attempt
        drawn = sorted(read.drawn, key=lambda each: (each.group.number, each.item.asked))
        paper = Variant(code=self._report.platform, questions=tuple(each.question for each in drawn))
        return Sheet(
            layout=layout,
            row=row,
            code="",
            student=attempt.id or ("" if attempt.answers or self._has_roster else attempt.email),
            name=attempt.name,
            email=attempt.email,
            version="",
            absent=not attempt.answers,
            note="",
            doubt=read.doubt,
            drawn=Drawn(
                paper, [each.item.asked for each in drawn], attempt.is_finished, frozenset(read.in_essays)
            ),
        )


def _cells_of(read: _Read, headings: list[str]) -> list[str]:
    """Returns the attempt's row. Unlike an empty sheet, an empty attempt cannot be a slip of the staff."""
    cells = [read.cells.get(heading, "") for heading in headings]
    if read.drawn and read.is_empty:
        first_answer = read.drawn[0].parts[0].columns[0]
        cells[headings.index(first_answer)] = NO_ANSWERS[0]
    return cells


def _key_of(exported: Exported) -> str:
    """Returns what decides the marks, whatever the order of the options."""
    return str(
        [
            sorted(option.text for option in part.options if option.correct) or part.marking_key
            for part in exported.item.parts
            if not part.is_marked_by_hand
        ]
    )


def _unscaled(score: Score, most: Fraction) -> Fraction:
    """Returns the points behind marks that Moodle scaled to the quiz's maximum, and rounded to hundredths."""
    points = score.marks / score.out_of * most
    error = 0 if score.out_of == most else 2 * _HALF_A_HUNDREDTH / score.out_of * most
    simple = (Fraction(round(points * steps), steps) for steps in (1, 2, 4, 10, 100))
    return next((each for each in simple if abs(each - points) <= error), points)
