"""Class lists, as Excel, Moodle and Canvas save them."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from examgen.errors import ExamgenError, Problems, suggest
from examgen.grading.columns import (
    EMAILS,
    FIRST_NAMES,
    FULL_NAMES,
    LAST_NAMES,
    STUDENT_IDS,
    USERNAMES,
    Columns,
    names,
    plain_name,
)
from examgen.record.exam import Student
from examgen.tables import Row, Table, read_table

FIELDS = ("id", "name", "first", "last", "email")
_STUDENT = names("student")
_KNOWN = STUDENT_IDS | FULL_NAMES | FIRST_NAMES | LAST_NAMES | EMAILS | USERNAMES | _STUDENT
_MOODLE_ID = names("id number, ID-Nummer, numéro d'identification, número de ID")
_CANVAS = {"sis_user_id": "sisuserid", "sis_login_id": "sisloginid", "canvas_id": "id", "section": "section"}
# What other scripts turn into when a file was saved in, or once opened as, the wrong encoding.
_GARBLED = re.compile("[¡-©¬®-³µ¶¸¹¼-¿×÷\ufffd]|[À-ÿ]{5}|^[?, ]+$")
_CANVAS_TEST_STUDENT = names("student test, test student")


def read_roster(path: Path, columns: Mapping[str, str] | None = None) -> list[Student]:
    """The students in the file's order. `columns` gives the heading of any of `FIELDS`."""
    chosen = dict(columns or {})
    for field in chosen.keys() - set(FIELDS):
        raise ExamgenError(f"a roster has no field '{field}'", suggest(field, FIELDS))
    known = (_KNOWN | set(map(plain_name, chosen.values()))) - {""}
    table = read_table(path, lambda cells: _is_header(cells, known))
    layout = _Layout(table, Columns(table, chosen, "--roster-column"))
    students: dict[str, tuple[Student, int]] = {}
    problems = Problems()
    for row in table.rows:
        with problems.collect():
            if student := layout.student(row):
                first, line = students.setdefault(student.id.casefold(), (student, row.line))
                if first is not student:
                    raise ExamgenError(
                        f"the id {student.id} is used twice: here, and for {first.name} on line {line}",
                        "Remove one row, or correct its id.",
                        table.place(row),
                    )
    problems.raise_any()
    if not students:
        raise ExamgenError("the roster has no students", "Add a row for each.", table.place(table.header))
    return [student for student, _ in students.values()]


def _is_header(cells: list[str], known: frozenset[str]) -> bool:
    # One known word is not enough: a title block may hold `Name, Midterm`.
    return sum(plain_name(cell) in known for cell in cells) >= 2


class _Layout:
    def __init__(self, table: Table, columns: Columns) -> None:
        self._table = table
        self._is_canvas = "id" in columns.plain and (
            not {"sisuserid", "sisloginid"}.isdisjoint(columns.plain)
            or any(plain_name(row.cells[0]) == "pointspossible" for row in table.rows[:3])
        )
        details = {"email": columns.find("email", EMAILS)} if "email" in columns.chosen else {}
        wanted = {"email": EMAILS, "username": USERNAMES, "id_number": _MOODLE_ID}
        if self._is_canvas:
            wanted |= {key: frozenset([name]) for key, name in _CANVAS.items()}
        for key, known in wanted.items():
            details.setdefault(key, next((i for i, name in enumerate(columns.plain) if name in known), None))
        self._details = {key: index for key, index in details.items() if index is not None}
        self._ids = self._id_columns(columns)
        self._names = self._name_columns(columns)
        unused = len(list(filter(None, columns.plain))) > len(
            {*self._ids, *self._names, *self._details.values()}
        )
        if not self._ids and (unused or not self._names):
            raise columns.missing("id")
        if not self._names and unused and "name" not in columns.chosen:
            raise columns.missing("name", "For papers that show only the id, leave HEADING out.")

    def _id_columns(self, columns: Columns) -> list[int]:
        """The first of these that is filled gives a student's id: an LMS often lacks some campus ids."""
        if self._is_canvas and "id" not in columns.chosen:
            return self._detail_columns("sis_user_id", "sis_login_id", "canvas_id")
        has_names = not (FULL_NAMES | LAST_NAMES).isdisjoint(columns.plain)
        index = columns.find("id", STUDENT_IDS, _STUDENT if has_names else ())
        others = self._detail_columns("username", "email")
        if index is None:
            return others
        return [index, *others] if index == self._details.get("id_number") else [index]

    def _detail_columns(self, *keys: str) -> list[int]:
        return [self._details[key] for key in keys if key in self._details]

    def _name_columns(self, columns: Columns) -> list[int]:
        return [index for index in self._name_candidates(columns) if index is not None]

    def _name_candidates(self, columns: Columns) -> list[int | None]:
        if "name" in columns.chosen:
            return [columns.find("name")]
        first, last = columns.find("first", FIRST_NAMES), columns.find("last", LAST_NAMES)
        if first is not None and last is not None:
            return [first, last]
        full = columns.find("name", FULL_NAMES, _STUDENT)
        if full is None or full in self._ids:
            return [first, last]
        if columns.plain[full] in names("full name, student name, student"):
            return [full]
        # Beside a first or a last name alone, a bare "Name" is the other one.
        return [full, last] if first is None else [first, full]

    def student(self, row: Row) -> Student | None:
        cells, place = row.cells, self._table.place(row)
        name = unicodedata.normalize("NFC", " ".join(" ".join(cells[i] for i in self._names).split()))
        details = {key: cells[index] for key, index in self._details.items() if cells[index]}
        if self._is_canvas and (
            (plain_name(name) in ("", "pointspossible") and "canvas_id" not in details)
            or (plain_name(name) in _CANVAS_TEST_STUDENT and "sis_user_id" not in details)
        ):
            return None
        self._table.refuse_overflow(row)
        id_ = next((cells[i] for i in self._ids if cells[i]), "") if self._ids else name
        if not id_:
            raise ExamgenError(f"{name or 'this row'} has no id", "Fill it in, or remove the row.", place)
        if self._names and not name:
            raise ExamgenError(f"'{id_}' has no name", "Fill it in, or remove the row.", place)
        if _GARBLED.search(name):
            raise ExamgenError(
                f"the name '{name}' is garbled", "Save the list as CSV UTF-8 or as xlsx.", place
            )
        if re.fullmatch(r"\d[.,]\d+E\+\d+", id_, re.IGNORECASE):
            raise ExamgenError(
                f"the id {id_} has lost digits in a spreadsheet",
                "Export the list again, with the ids formatted as text.",
                place,
            )
        return Student(id=id_, name=name, details=details)
