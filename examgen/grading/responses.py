"""The responses file: our own layout, or a scanner's export."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Place, Problem, suggest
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
from examgen.tables import Row, Table, read_table
from examgen.text.cells import Notation

FIELDS = ("code", "student", "version", "answers")
SCANNERS = {
    "zipgrade": {"answers": "Stu{n}"},
    "gradescope": {"answers": "Question {n} Student Response(s)"},
    "remark": {"student": "#1", "version": "#2", "answers": "#3"},
    "scantron": {"student": "#2", "answers": "#4"},
}
_ITEM = re.compile(
    r"(?:q|question)?[ _]?0*(\d{1,4}) ?\(?([a-z])?\)?(?:[._ ]+(?:(points?|pts|marks?)|(comments?)))?",
    re.IGNORECASE,
)
_DOTTED = re.compile(r"(Q\d+[a-z]?)\.(\w+)", re.IGNORECASE)
_CODES = names("code, paper code, exam code")
_VERSIONS = names("version, key version")
_IDS = (names("student"), STUDENT_IDS, names("custom id, external id"), names("zipgrade id"))
_ABSENT = {"absent", "missing"}
_MARK = re.compile(r"[A-Z]{0,5}|\(?[A-Z]([,;][A-Z])+\)?")


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout:
    """What the columns of one file, or of one sheet of a workbook, hold."""

    table: Table
    has_codes: bool
    answers: dict[str, int]
    """The column of each item, by its label."""
    numbered: dict[int, int]
    """In a scanner's export, the column of a paper's first, second and later items, from 1."""
    points: dict[str, int]
    comments: dict[str, int]
    notation: Notation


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

    @property
    def place(self) -> Place:
        return self.layout.table.place(self.row)

    def entries(self) -> frozenset[tuple[object, ...]]:
        """Returns the filled answers and points by item, which compare alike whatever the columns' order."""
        kinds = (self.layout.answers, self.layout.numbered, self.layout.points)
        return frozenset(
            (kind, item, cell.upper())
            for kind, columns in enumerate(kinds)
            for item, index in columns.items()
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


def read_responses(
    paths: Sequence[Path],
    columns: Mapping[str, str] | None = None,
    scanner: str | None = None,
    encoding: str | None = None,
) -> Responses:
    """`columns` gives the heading of any of `FIELDS`, or of an item such as `Q3a` or `Q3a.points`."""
    if scanner is not None and scanner not in SCANNERS:
        raise ExamgenError(f"there is no scanner '{scanner}'", suggest(scanner, SCANNERS))
    chosen = {**SCANNERS.get(scanner or "", {}), **(columns or {})}
    for field in chosen:
        if field not in FIELDS and not _ITEM.fullmatch(field):
            raise ExamgenError(
                f"responses have no field '{field}'", suggest(field, [*FIELDS, "Q1", "Q1.points"])
            )
    tables = [read_table(path, lambda cells: _is_header(cells, chosen)) for path in paths]
    sheets = [sheet for table in tables for sheet in _read(table, chosen, scanner)]
    layouts = list(dict.fromkeys(sheet.layout for sheet in sheets))
    return Responses(layouts=layouts, sheets=sheets, problems=[], notes=[])


def _read(table: Table, chosen: Mapping[str, str], scanner: str | None) -> list[Sheet]:
    if scanner is None and (scanner := _recognised(table)):
        chosen = {**SCANNERS[scanner], **chosen}
    header = Columns(table, chosen, "--column")
    # Remark may write no header, and then its first row is a student's.
    is_headless = scanner == "remark" and all(map(_MARK.fullmatch, table.header.cells[2:]))
    rows = [table.header, *table.rows] if is_headless else table.rows
    if not rows:
        raise ExamgenError(
            "there are no responses below the header", "Add a row for each sheet.", header.place
        )
    code = header.find("code", _CODES)
    if code is None and not (scanner or chosen.keys() & {"code", "version", "answers"}):
        raise header.missing("code", "If the sheets have no codes, leave HEADING out to go by student id.")
    numbered = _numbered_columns(header)
    answers, points, comments = _item_columns(header, skip=set(numbered.values()))
    _refuse_misspelt(
        header, rows, {code, *numbered.values(), *answers.values(), *points.values(), *comments.values()}
    )
    numbers = (row.cells[index] for index in (*answers.values(), *points.values()) for row in rows)
    layout = Layout(
        table=table,
        has_codes=code is not None,
        answers=answers,
        numbered=numbered,
        points=points,
        comments=comments,
        notation=Notation.of(numbers, table.separator),
    )
    return _sheets(layout, rows, header, code, {*answers.values(), *numbered.values()})


def _is_header(cells: list[str], chosen: Mapping[str, str]) -> bool:
    if chosen.get("answers", "").startswith("#"):
        return len(cells) > 1  # With columns by position, no row may pass for a title.
    known = _CODES.union(*_IDS, map(plain_name, chosen.values())) - {""}
    has_items = sum(map(bool, cells)) > 2 or any(cell[:1] in "Qq" and _ITEM.fullmatch(cell) for cell in cells)
    return has_items and not known.isdisjoint(map(plain_name, cells))


def _recognised(table: Table) -> str | None:
    headings = set(map(plain_name, table.header.cells))
    if "quizname" in headings and "stu1" not in headings:
        raise ExamgenError(
            "this ZipGrade export has points, not the students' answers",
            "Export the full format, with student responses.",
            table.place(table.header),
        )
    firsts = {plain_name(preset["answers"].format(n=1)): name for name, preset in SCANNERS.items()}
    return next((name for first, name in firsts.items() if first in headings and not first.isdigit()), None)


def _refuse_misspelt(header: Columns, rows: list[Row], used: set[int | None]) -> None:
    """Other columns are ignored, which must not happen to markers' points or to the students' ids."""
    has_ids = "student" in header.chosen or any(not ids.isdisjoint(header.plain) for ids in _IDS)
    for index, heading in enumerate(header.headings):
        if index in used or heading in header.chosen.values():
            continue
        dotted = _DOTTED.fullmatch(heading)
        if dotted and get_close_matches(dotted[2].casefold(), ("points", "score"), cutoff=0.65):
            meant = f"{dotted[1]}.points"
        elif not has_ids and get_close_matches(header.plain[index], ("student", "studentid"), cutoff=0.85):
            meant = "student"
        else:
            continue
        if any(row.cells[index] for row in rows):
            fix = f"If it means '{meant}', head it so. Otherwise remove it. Nothing was graded."
            raise ExamgenError(f"the column '{heading}' would be ignored", fix, header.place)


def _sheets(
    layout: Layout, rows: list[Row], header: Columns, code: int | None, answers: set[int]
) -> list[Sheet]:
    def filled(known: frozenset[str]) -> set[str]:
        return {
            name for i, name in enumerate(header.plain) if name in known and any(r.cells[i] for r in rows)
        }

    def first(known: frozenset[str]) -> int | None:
        return next((index for index, name in enumerate(header.plain) if name in known), None)

    wanted = (
        code,
        header.find("student", *map(filled, _IDS)),
        header.find("version", _VERSIONS),
        *map(
            first, (FULL_NAMES, FIRST_NAMES, LAST_NAMES, EMAILS | USERNAMES, names("status"), names("note"))
        ),
    )
    sheets = []
    for row in rows:
        paper, student, version, *name, email, status, note = (
            "" if i is None else row.cells[i] for i in wanted
        )
        said = {text.casefold() for text in (status, note, paper)}
        typed = {row.cells[index].casefold() for index in answers} - {"", "-", "--"}
        absent = typed <= _ABSENT and not _ABSENT.isdisjoint(said | typed)
        sheets.append(
            Sheet(layout, row, paper, student, " ".join(filter(None, name)), email, version, absent, note)
        )
    return sheets


def _numbered_columns(header: Columns) -> dict[int, int]:
    pattern = header.chosen.get("answers")
    if not pattern:
        return {}
    if "{n}" not in pattern:
        rest = range(header.named(pattern), len(header.headings))
        own = [
            i for i in rest if not ((item := _ITEM.fullmatch(header.headings[i])) and (item[3] or item[4]))
        ]
        return dict(enumerate(own, start=1))
    headings = {n: pattern.replace("{n}", str(n)) for n in range(1, len(header.headings) + 1)}
    present = set(header.plain)
    return {
        n: header.named(heading)
        for n, heading in headings.items()
        if n == 1 or plain_name(heading) in present
    }


def _item_columns(header: Columns, skip: set[int]) -> list[dict[str, int]]:
    """The columns of answers, of markers' points and of their comments."""
    mapped = {header.named(h): field for field, h in header.chosen.items() if h and field != "answers"}
    answers: dict[str, int] = {}
    points: dict[str, int] = {}
    comments: dict[str, int] = {}
    for index, heading in (*mapped.items(), *enumerate(header.headings)):
        item = _ITEM.fullmatch(heading)
        if not item or index in skip or mapped.get(index, heading) != heading:
            continue
        label = f"Q{item[1]}{(item[2] or '').lower()}"
        columns = points if item[3] else comments if item[4] else answers
        earlier = columns.setdefault(label, index)
        if earlier != index and earlier not in mapped:
            raise ExamgenError(
                f"columns {earlier + 1} and {index + 1} are both '{heading}'", "Remove one.", header.place
            )
    return [answers, points, comments]
