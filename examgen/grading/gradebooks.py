"""Results as the rows of CSV files: our own, Moodle's and Canvas's."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from examgen.errors import Problem
from examgen.record.exam import Exam, Student
from examgen.record.parts.base import Part, in_one_line
from examgen.record.results import Mark, Result, in_decimals

Rows = Iterator[Sequence[object]]

_DECIMALS = 9
_GRADEBOOK_DECIMALS = 5
_MOODLE_FIELDS = ("ID number", "Email address", "Username", "Full name")


def grade_rows(results: Sequence[Result], feedback: Mapping[str, Path]) -> Rows:
    """Yields the rows of `grades.csv`. `feedback` has the PDF of each student who has one."""
    scores = "points", "max_points", "percent", "grade"
    yield "student", "name", "code", *scores, "status", "note", "feedback", "email"
    for result in results:
        points = _number(result.points), _number(result.max_points), result.percent
        file = feedback[result.who].name if result.status == "graded" and result.who in feedback else ""
        yield (
            *_identity(result),
            result.code,
            *points,
            result.grade,
            result.status,
            result.note,
            file,
            email_of(result),
        )


def email_of(result: Result) -> str:
    """Returns the student's address from the roster or the responses, or nothing."""
    if not result.student:
        return ""
    return result.student.details.get("email") or (result.student.id if "@" in result.student.id else "")


def item_rows(results: Sequence[Result], *, follow_through: bool) -> Rows:
    yield (
        "student",
        "code",
        "item",
        "question",
        "answer",
        "key",
        "verdict",
        "points",
        "max_points",
        "mistakes",
        "corrections",
        *(("follows_from", "followed_key") if follow_through else ()),
    )
    for result in results:
        student = _identity(result)[0]
        for mark in result.marks:
            part = mark.part
            yield (
                student,
                result.code,
                part.label,
                mark.question.id,
                mark.answer,
                _key(part),
                mark.verdict,
                _number(mark.points),
                _number(mark.max_points),
                " ".join(mark.mistakes),
                "; ".join(each.reason for each in mark.corrections) if mark.corrections else "",
                *(_following(mark) if follow_through else ()),
            )


def _following(mark: Mark) -> tuple[str, object]:
    if not (mark.followed and mark.follows):
        return "", ""
    return " ".join(mark.followed.sources), _key(mark.followed.part)


def _key(part: Part) -> object:
    keys = ["" if blank.key_cell is None else blank.key_cell for blank in part.blanks]
    return keys[0] if len(keys) == 1 else in_one_line([str(key) for key in keys])


def moodle_rows(exam: Exam, results: Sequence[Result]) -> Rows:
    """Yields both points and percent, since a new grade item always has the maximum 100."""
    title, most = exam.settings.title, full_marks(results)
    entries = _entries(exam, results)
    fields = _moodle_fields([student for student, _ in entries])
    grades = {result.who: result.grade for result in results if result.grade}
    headings = [f"{title} (points out of {_rounded(most)})", f"{title} (percent)"]
    yield *fields, *([f"{title} (grade)"] if grades else []), *headings
    for student, share in entries:
        names = _moodle_names(student)
        if names[fields[0]]:
            # Moodle refuses a whole file for one grade outside the item's range.
            share = min(max(share, Fraction(0)), Fraction(1))
            grade = [grades.get(student.id)] if grades else []
            yield *(names[field] for field in fields), *grade, _rounded(share * most), _rounded(share * 100)


def moodle_notes(exam: Exam, results: Sequence[Result]) -> list[Problem]:
    """Returns a note for each student whose grade `moodle.csv` cannot hold as it is."""
    entries = _entries(exam, results)
    field = _moodle_fields([student for student, _ in entries])[0]
    notes = []
    for student, share in entries:
        if not _moodle_names(student)[field]:
            message = f"{student.id} has no {field}, and so is not in moodle.csv"
            notes.append(Problem(message, "If you use Moodle, enter their grade by hand."))
        elif not 0 <= share <= 1:
            message = f"{student.id} has {100 if share > 1 else 0}% in moodle.csv, the limit of a grade there"
            notes.append(Problem(message))
    return notes


def _moodle_fields(students: Sequence[Student]) -> list[str]:
    """Returns the headings that name a student, led by the fullest, since an empty cell fails an import."""
    counts = Counter(field for student in students for field, name in _moodle_names(student).items() if name)
    first = max(_MOODLE_FIELDS[:-1], key=counts.__getitem__)
    if students and not counts[first]:
        first = _MOODLE_FIELDS[-1]
    return sorted(_MOODLE_FIELDS, key=lambda field: field != first)


def _moodle_names(student: Student) -> dict[str, str | None]:
    email, username = student.details.get("email"), student.details.get("username")
    number = student.details.get(
        "id_number", None if student.id in (email, username, student.name) else student.id
    )
    login = username or student.details.get("sis_login_id")
    return dict(zip(_MOODLE_FIELDS, (number, email, login, student.name), strict=True))


def canvas_rows(exam: Exam, results: Sequence[Result]) -> Rows:
    # Canvas ignores a column whose title sounds like one of its own totals.
    title = re.sub(
        r"(final|current|override) (score|grade|points)", r"\1-\2", exam.settings.title, flags=re.IGNORECASE
    )
    # It reads the number in "Midterm (2027)" as the id of an assignment.
    title = re.sub(r"\((\d+)\)$", r"\1", title)
    most = full_marks(results)
    yield "Student", "ID", "SIS User ID", "SIS Login ID", "Section", title
    yield "    Points Possible", None, None, None, None, _rounded(most)
    for student, share in _entries(exam, results):
        # `ID` is Canvas's own number. A campus id there could name another student.
        details = student.details
        campus_id = details.get("sis_user_id", None if "canvas_id" in details else student.id)
        login = details.get("sis_login_id") or details.get("username")
        yield (
            student.name or student.id,
            details.get("canvas_id"),
            campus_id,
            login,
            details.get("section"),
            _rounded(share * most),
        )


def full_marks(results: Sequence[Result]) -> Fraction:
    return max((result.max_points for result in results if result.max_points), default=Fraction())


def _entries(exam: Exam, results: Sequence[Result]) -> list[tuple[Student, Fraction]]:
    """Returns each graded student whom the gradebook knows, with their share of their own maximum.

    An empty cell would erase a grade that is there, and Moodle refuses a whole file for one stranger.
    """
    listed = exam.papers_by_student
    return [
        (result.student, result.points / result.max_points)
        for result in results
        if result.student and result.points is not None and result.max_points
        if result.who in listed or not listed
    ]


def _rounded(points: Fraction) -> Decimal:
    return in_decimals(points, _GRADEBOOK_DECIMALS)


def _identity(result: Result) -> tuple[str, str]:
    return (result.student.id, result.student.name) if result.student else ("", "")


def _number(points: Fraction | None) -> int | Decimal | None:
    if points is None:
        return None
    numerator, denominator = points.as_integer_ratio()
    return numerator if denominator == 1 else in_decimals(points, _DECIMALS)
