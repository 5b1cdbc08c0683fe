"""Who wrote a sheet, by every cell of its row that names a student of the roster."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from examgen.errors import ExamgenError
from examgen.grading.people import LOGINS, People
from examgen.grading.reading.columns import plain_name
from examgen.grading.reading.responses import Sheet
from examgen.record.exam import Student

# Under an unknown heading, a shorter number is more likely a seat or a score than an id.
_SHORTEST_STRAY_ID = 4


class _Clue(NamedTuple):
    """A name, address or login, and the ids of the students whom it may mean."""

    cell: str
    ids: set[str]
    is_exact: bool
    is_checkable: bool
    """Whether the roster has such data at all."""


class Roll:
    def __init__(self, students: Sequence[Student]) -> None:
        self.people = People(students)
        self._students = {student.id: student for student in students}
        self._by_name: dict[frozenset[str], set[str]] = {}
        for student in students:
            if words := _words(student.name):
                self._by_name.setdefault(words, set()).add(student.id)
        self._has_logins = any(key in student.details for student in students for key in LOGINS)

    def writer(self, sheet: Sheet, by_id: Student | None, owner: Student | None) -> Student | None:
        """Returns the student on whom the row's id, name and address agree, or else the paper's owner."""
        clues = list(self._clues(sheet))
        telling = [clue for clue in clues if clue.ids]
        if by_id:
            telling.insert(0, _Clue(sheet.student, {by_id.id}, is_exact=True, is_checkable=True))
        if not telling:
            if unknown := [clue.cell for clue in clues if clue.is_checkable]:
                raise ExamgenError(
                    f"'{unknown[0]}' is not on the roster", "Put the writer's id in a column 'student'."
                )
            return owner
        ids = set.intersection(*(clue.ids for clue in telling))
        if not ids:
            said = " and ".join(f"'{clue.cell}' ({self._listed(clue.ids)})" for clue in telling)
            raise ExamgenError(
                f"{said} are different students", "Look at the sheet, and correct or empty the wrong cell."
            )
        if owner and owner.id in ids:
            return owner
        if len(ids) > 1 or not any(clue.is_exact for clue in telling):
            raise ExamgenError(
                f"'{telling[0].cell}' may be {self._listed(ids)}",
                "Put the writer's id in a column 'student'.",
            )
        return self._students[ids.pop()]

    def unknown_names(self, sheet: Sheet) -> list[str]:
        """Returns the row's name or address if it is nobody's on the roster."""
        return [clue.cell for clue in self._clues(sheet) if clue.is_checkable and not clue.ids]

    def refuse_others(self, sheet: Sheet, writer: Student | None) -> None:
        """Raises if a cell under any heading names a student other than the writer."""
        layout = sheet.layout
        items = (layout.answers, layout.numbered, layout.points, layout.comments)
        answered = {index for columns in items for index in columns.values()}
        for index, (heading, cell) in enumerate(
            zip(layout.table.header.cells, sheet.row.cells, strict=False)
        ):
            is_used = (
                index in answered or cell in (sheet.student, sheet.code, sheet.version) or cell in sheet.name
            )
            if is_used or (len(cell) < _SHORTEST_STRAY_ID and cell.isdigit()):
                continue
            ids = self._exactly(cell)
            if ids and not (writer and writer.id in ids):
                raise ExamgenError(
                    f"'{cell}' in the column '{heading}' is {self._listed(ids)}, "
                    f"but the sheet would count for {writer.id if writer else 'nobody'}",
                    "If they wrote it, put their id in a column 'student'. Otherwise empty that cell.",
                )

    def _clues(self, sheet: Sheet) -> Iterator[_Clue]:
        for cell, is_checkable in ((sheet.email, self._has_logins), (sheet.name, bool(self._by_name))):
            if _words(cell):
                ids = self._exactly(cell)
                yield _Clue(cell, ids or self._nearly(cell.partition("@")[0]), bool(ids), is_checkable)

    def _exactly(self, cell: str) -> set[str]:
        student = self.people.find(cell)
        return {student.id} if student else set(self._by_name.get(_words(cell), ()))

    def _nearly(self, cell: str) -> set[str]:
        """Returns the ids of those whose name has a word more or fewer, or else a slip of the pen."""
        if student := self.people.find(cell):
            return {student.id}
        words = _words(cell)
        names = [name for name in self._by_name if words and (words <= name or name <= words)]
        if names:
            return {id_ for name in names for id_ in self._by_name[name]}
        spelt = {self._students[min(ids)].name.casefold(): ids for ids in self._by_name.values()}
        return {id_ for name in get_close_matches(cell.casefold(), spelt, 1, 0.8) for id_ in spelt[name]}

    def _listed(self, ids: set[str]) -> str:
        return " or ".join(f"{id_} {self._students[id_].name}".strip() for id_ in sorted(ids)[:4])


def _words(name: str) -> frozenset[str]:
    """Returns a name's words, so that `COLE, Ben` equals `Ben Cole`."""
    return frozenset(filter(None, map(plain_name, re.split(r"[\s,._-]+", name))))
