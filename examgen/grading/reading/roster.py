"""Class lists, as Excel, Moodle and Canvas save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from examgen.errors import ExamgenError, Place, Problem, Problems, suggest
from examgen.files.tables import OTHER_ENCODINGS, Row, Table, read_tables
from examgen.grading.reading.columns import (
    EMAILS,
    FIRST_NAMES,
    FULL_NAMES,
    LAST_NAMES,
    STUDENT_IDS,
    USERNAMES,
    Columns,
    chosen_by_table,
    chosen_names,
    is_by_position,
    names,
    plain_name,
    refuse_students_above,
    with_first_row,
)
from examgen.record.exam import Student
from examgen.remarks import remark
from examgen.text.cells import is_mangled_id, spreadsheet_fault

FIELDS = ("id", "name", "first", "last", "email", "room", "seat")
_STUDENT = names("student")
_KNOWN = STUDENT_IDS | FULL_NAMES | FIRST_NAMES | LAST_NAMES | EMAILS | USERNAMES | _STUDENT
_MOODLE_ID = names("id number, ID-Nummer, numéro d'identification, número de ID")
_ROOMS = names(
    "room, exam room, room no, room number, hall, exam hall, lecture hall, venue, Raum, Raumnummer, Hörsaal,"
    "Saal, Prüfungsraum, Klausurraum, salle, amphi, aula, sala, zaal, lokaal, lokale, sal, sali,"
    "učebna, derslik, аудитория, 考场, 教室, 고사장"
)
_SEATS = names(
    "seat, seat no, seat number, desk, desk no, desk number, Platz, Platznummer, Platznr, Sitz, Sitzplatz,"
    "Sitzplatznummer, place, numéro de place, asiento, puesto, posto, lugar, assento, zitplaats, plaats,"
    "plads, plats, paikka, miejsce, místo, место, 座位, 座位号, 座席, 좌석"
)
_CANVAS = {"sis_user_id": "sisuserid", "sis_login_id": "sisloginid", "canvas_id": "id", "section": "section"}
# What other scripts turn into when a file was saved in, or once opened as, the wrong encoding.
_GARBLED = re.compile(r"[¡-©¬®-³µ¶¸¹¼-¿×÷\ufffd]|[À-ÿ]{5}|\w\?|\?\w|^[?, ]+$")
_CANVAS_TEST_STUDENT = names("student test, test student")


def read_roster(
    path: Path, columns: Mapping[str, str] | None = None, encoding: str | None = None
) -> list[Student]:
    """Returns the students in the file's order, and remarks on whatever else the file holds.

    `columns` gives the heading of any of `FIELDS`.
    """
    chosen = dict(columns or {})
    for field in chosen.keys() - set(FIELDS):
        raise ExamgenError(f"a roster has no field '{field}'", suggest(field, FIELDS))
    tables = _class_lists(path, chosen, encoding)
    students: dict[str, tuple[Student, Place]] = {}
    problems = Problems()
    for table, own in chosen_by_table(tables, chosen).items():
        layout = _Layout(table, Columns(table, own, "--roster-column"))
        remark(*table.notes, *table.unused_columns(layout.used))
        for row in table.rows:
            with problems.collect():
                if student := layout.student(row):
                    _add(students, student, table.place(row))
    problems.raise_any()
    if not students:
        raise ExamgenError("the roster has no students", "Add a row for each.", tables[0].origin)
    remark(*_shared_seats(students.values()))
    counts = Counter(place.sheet for _, place in students.values())
    if len(counts) > 1:
        sheets = ", ".join(f"'{sheet}' ({count})" for sheet, count in counts.items())
        remark(Problem(f"the students are from the sheets {sheets}", "", Place(path)))
    return [student for student, _ in students.values()]


def _class_lists(path: Path, chosen: Mapping[str, str], encoding: str | None) -> list[Table]:
    """Returns the tables of the file that list students."""
    known = _KNOWN | chosen_names(chosen)
    tables = read_tables(path, lambda cells: _is_header(cells, known), encoding=encoding)
    shown = [table for table in tables if not table.is_hidden]

    def fits(table: Table) -> bool:
        headings = {plain_name(cell) for cell in table.header.cells if cell}
        if is_by_position(chosen):
            return len(table.header.cells) >= max(int(each[1:]) for each in chosen.values() if each)
        return _is_header(table.header.cells, known) or headings <= known

    fitting = list(filter(fits, shown)) or shown[:1]
    remark(*(table.unread("it has no header with ids and names") for table in tables if table not in fitting))
    if is_by_position(chosen):
        return [with_first_row(table, chosen.get("id", ""), known) for table in fitting]
    return fitting


def _add(students: dict[str, tuple[Student, Place]], student: Student, place: Place) -> None:
    """Adds a student once. They may be on two sheets, such as the class's and their group's."""
    first, first_place = students.setdefault(student.id.casefold(), (student, place))
    if first is student:
        return
    if first_place.sheet == place.sheet or first.name != student.name:
        earlier = first_place.seen_from(place)
        raise ExamgenError(
            f"the id {student.id} is used twice: here, and for {first.name} on {earlier}",
            "Remove one row, or correct its id.",
            place,
        )
    remark(
        Problem(
            f"students who are also on '{first_place.sheet}' get one paper", "", replace(place, line=None)
        )
    )


def _shared_seats(students: Iterable[tuple[Student, Place]]) -> Iterator[Problem]:
    """Yields one note if students share seats. That is no error, as they may sit at different times."""
    first: dict[tuple[str, str], Student] = {}
    clashes = []
    for student, place in students:
        room, seat = (student.details.get(key, "").casefold() for key in ("room", "seat"))
        if seat and (other := first.setdefault((room, seat), student)) is not student:
            clashes.append((student, other, place))
    for student, other, place in clashes[:1]:
        more = f", and {len(clashes) - 1} more share a seat" if len(clashes) > 1 else ""
        yield Problem(
            f"{student.id} has the same seat as {other.id}{more}", "Check the rooms and seats.", place
        )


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
        details = {"room": columns.find("room", _ROOMS), "seat": columns.find("seat", _SEATS)}
        if "email" in columns.chosen:
            details["email"] = columns.find("email", EMAILS)
        wanted = {"email": EMAILS, "username": USERNAMES, "id_number": _MOODLE_ID}
        if self._is_canvas:
            wanted |= {key: frozenset([name]) for key, name in _CANVAS.items()}
        for key, known in wanted.items():
            details.setdefault(key, next((i for i, name in enumerate(columns.plain) if name in known), None))
        self._details = {key: index for key, index in details.items() if index is not None}
        self._ids = self._id_columns(columns)
        self._names = self._name_columns(columns)
        self.used = {*self._ids, *self._names, *self._details.values()}
        unused = len(list(filter(None, columns.plain))) > len(self.used)
        if not self._ids and (unused or not self._names):
            raise columns.missing("id")
        if not self._names and unused and "name" not in columns.chosen:
            raise columns.missing("name", "For papers that show only the id, leave HEADING out.")
        if self._ids:
            refuse_students_above(table, self._ids[0])

    def _id_columns(self, columns: Columns) -> list[int]:
        """Returns the columns whose first filled cell is a student's id. Platforms often lack campus ids."""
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
            if plain_name(name) in _CANVAS_TEST_STUDENT:
                remark(Problem("Canvas's test student gets no paper", "", place))
            return None
        self._table.refuse_overflow(row)
        for cell in (cells[index] for index in sorted(self.used)):
            if fault := spreadsheet_fault(cell):
                raise ExamgenError(f"'{cell}' is {fault.cause}", fault.fix, place)
        id_ = next((cells[i] for i in self._ids if cells[i]), "") if self._ids else name
        if not id_:
            raise ExamgenError(f"{name or 'this row'} has no id", "Fill it in, or remove the row.", place)
        if self._names and not name:
            raise ExamgenError(f"'{id_}' has no name", "Fill it in, or remove the row.", place)
        if _GARBLED.search(name):
            raise ExamgenError(
                f"the name '{name}' is garbled",
                f"Save the list as CSV UTF-8 or as xlsx, or give its --encoding, such as {OTHER_ENCODINGS}.",
                place,
            )
        if is_mangled_id(id_):
            raise ExamgenError(
                f"the id {id_} has lost digits or become a date in a spreadsheet",
                "Export the list again, with the ids formatted as text.",
                place,
            )
        return Student(id=id_, name=name, details=details)
