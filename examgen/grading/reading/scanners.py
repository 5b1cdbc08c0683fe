"""The layouts of scanner programs' exports."""

import re
from collections.abc import Mapping
from dataclasses import replace

from examgen.errors import ExamgenError, Problem
from examgen.files.tables import Table, listed
from examgen.grading.reading.columns import is_position, plain_name

SCANNERS = {
    "zipgrade": {"answers": "Stu{n}"},
    "gradescope": {"answers": "Question {n} Student Response(s)"},
    "remark": {"student": "#1", "version": "#2", "answers": "#3"},
    "scantron": {"student": "#2", "answers": "#4"},
}
_ZIPGRADE_OTHER_ANSWERS = "#{n} Student Response"
_KEY_WORDS = re.compile(r"(answer|master)?(key|answers)(sheet)?[a-z0-9]?|master")
_NO_ID = re.compile(r"0+|9{4,}")


def scanner_columns(table: Table, scanner: str | None) -> Mapping[str, str]:
    """Returns the columns of the named scanner, or else of the one that the header shows, if any."""
    headings = set(map(plain_name, table.header.cells))
    patterns = [preset["answers"] for preset in SCANNERS.values()] + [_ZIPGRADE_OTHER_ANSWERS]
    found = [each for each in patterns if not is_position(each) and plain_name(each.format(n=1)) in headings]
    if found and scanner in (None, "zipgrade"):
        return {"answers": found[0]}
    if {"code", "q1"} <= headings or {"code", "q1a"} <= headings:
        return {}  # A file in our own layout, given beside the scanner's.
    return SCANNERS.get(scanner or "", {})


def refuse_points_only(table: Table) -> None:
    """Refuses the export of ZipGrade whose columns Q1, Q2, … hold points."""
    if "quizname" in map(plain_name, table.header.cells):
        raise ExamgenError(
            "this ZipGrade export has points, not the students' answers",
            "Export the full format, with student responses.",
            table.place(table.header),
        )


def without_key_row(table: Table, id_column: int) -> Table:
    """Returns a Scantron table without its first row if that is the key: it says so, or it has no writer."""
    key = table.rows[0] if table.rows else table.header
    who = [plain_name(cell) for cell in key.cells[: max(id_column + 1, 3)]]
    if table.rows and (
        any(map(_KEY_WORDS.fullmatch, who))
        or _NO_ID.fullmatch(who[id_column])
        or not any(who[: id_column + 1])
    ):
        note = Problem(f"this row was taken for the key: {listed(key.cells)}", "", table.place(key))
        return replace(table, typed_rows=table.typed_rows[1:], notes=(*table.notes, note))
    return table
