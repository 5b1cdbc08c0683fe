"""Corrections of whole results: further points for the total, and new grade boundaries."""

from collections.abc import Sequence
from dataclasses import replace

from examgen.errors import ExamgenError, Problem, suggest
from examgen.grading.matching import Script
from examgen.grading.reading.columns import Columns, plain_name
from examgen.grading.reading.responses import Layout
from examgen.record.blanks import is_empty
from examgen.record.results import Correction
from examgen.text.cells import all_readings
from examgen.text.numbers import parse_number

FROM_A_COLUMN = ("bonus", "deduct")
ON_THE_TOTAL = ("adjust", "grades", *FROM_A_COLUMN)


class Totals:
    """Collects these corrections, each for one student or for all, and hands them out by sheet."""

    def __init__(self, scripts: Sequence[Script]) -> None:
        self._layouts = list(dict.fromkeys(script.sheet.layout for script in scripts))
        self._entries: list[tuple[Correction, str | None]] = []
        self._columns: dict[tuple[Correction, Layout], int] = {}
        self.notes: list[Problem] = []

    def add(self, entry: Correction, who: str | None) -> None:
        for earlier, whose in self._entries:
            if _clash(earlier, whose, entry, who):
                raise repeated(earlier)
        if entry.kind in FROM_A_COLUMN:
            self._find_column(entry)
        self._entries.append((entry, who))

    def of(self, script: Script) -> tuple[Correction, ...]:
        """Returns those that apply to a sheet. A cell that cannot be read is added to its problems."""
        own = [entry for entry, who in self._entries if who in (None, script.who)]
        if any(entry.kind == "grades" and entry.student for entry in own):
            own = [entry for entry in own if entry.kind != "grades" or entry.student]
        filled = (self._with_points(each, script) if each.kind in FROM_A_COLUMN else each for each in own)
        return tuple(filter(None, filled))

    def _find_column(self, entry: Correction) -> None:
        headers = {layout: Columns(layout.table, {}, "") for layout in self._layouts}
        lacking = [layout for layout, header in headers.items() if plain_name(entry.name) not in header.plain]
        if len(lacking) == len(headers):
            known = {heading for header in headers.values() for heading in header.headings if heading}
            fix = suggest(entry.name, known, "Give the heading of a column in the responses file.")
            raise ExamgenError(f"the responses have no column '{entry.name}'", fix)
        for layout, header in headers.items():
            if layout in lacking:
                message = f"there is no column '{entry.name}' here, so it changes none of these totals"
                self.notes.append(Problem(message, "", header.place))
            else:
                self._columns[entry, layout] = header.named(entry.name)

    def _with_points(self, entry: Correction, script: Script) -> Correction | None:
        """Returns the correction with the points in the sheet's cell, or None if there are none."""
        sheet = script.sheet
        column = self._columns.get((entry, sheet.layout))
        if column is None or is_empty(cell := sheet.row.cells[column]):
            return None
        points = parse_number(cell, comma=True)
        if points is None or (len(all_readings(cell)) > 1 and "," in cell):
            script.problems.add(
                f"'{cell}' in the column '{entry.name}' of {script.who} cannot be read as points",
                "Type a number such as 2 or 1.5, or leave the cell empty.",
                sheet.place,
            )
            return None
        return replace(entry, points=-abs(points) if entry.kind == "deduct" else points) if points else None


def repeated(earlier: Correction) -> ExamgenError:
    """Returns the error for a correction that cannot stand beside an earlier one."""
    message = f"this contradicts or repeats the correction on line {earlier.place.line}"
    return ExamgenError(message, "Keep one of the two.")


def _clash(one: Correction, whose: str | None, other: Correction, who: str | None) -> bool:
    if one.kind in FROM_A_COLUMN and other.kind in FROM_A_COLUMN:
        return plain_name(one.name) == plain_name(other.name) and (None in (whose, who) or whose == who)
    return one.kind == other.kind == "grades" and whose == who
