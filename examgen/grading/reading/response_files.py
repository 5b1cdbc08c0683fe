"""Reading responses files: our own layout, or a scanner's export."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from examgen.errors import ExamgenError, Problem, suggest
from examgen.files.tables import Table, read_tables
from examgen.grading.reading.columns import (
    EMAILS,
    FULL_NAMES,
    USERNAMES,
    Columns,
    chosen_by_table,
    chosen_names,
    is_by_position,
    is_position,
    names,
    plain_name,
    refuse_students_above,
    with_first_row,
)
from examgen.grading.reading.item_columns import ITEM, item_columns, numbered_columns, refuse_lost_points
from examgen.grading.reading.printed_labels import record_headings, with_record_headings
from examgen.grading.reading.quiz_reports import is_report
from examgen.grading.reading.responses import CODES, IDS, Layout, Responses, sheet_of, writer_columns
from examgen.grading.reading.scanners import SCANNERS, refuse_points_only, scanner_columns, without_key_row
from examgen.record.blanks import Line
from examgen.record.codes import is_well_formed
from examgen.record.exam import Exam, Variant
from examgen.record.phrases import Phrases
from examgen.record.settings import Settings
from examgen.text.cells import Notation

FIELDS = ("code", "student", "version", "answers", "ignore")
_WRITTEN_BY_SCAN = names("source, scan")
_FOR_MARKERS = re.compile(r"Q\d+[a-z]?\.(key|version)")
_ANY_ID = CODES.union(*IDS, EMAILS, USERNAMES)


def read_responses(
    paths: Sequence[Path],
    columns: Mapping[str, str] | None = None,
    scanner: str | None = None,
    encoding: str | None = None,
    claimed: Collection[str] = (),
    exam: Exam | None = None,
) -> Responses:
    """Returns the rows of each file, and of each sheet of a workbook that has responses.

    `columns` gives the heading of any of `FIELDS`, or of an item such as `Q3a` or `Q3a.points`.
    `claimed` has the headings of the columns that corrections read.
    With the `exam`, items may be headed as its papers print them.
    """
    phrases = Phrases(exam.settings if exam else Settings())
    given = {phrases.record_label(field): heading for field, heading in (columns or {}).items()}
    _refuse_unknown(given, scanner)
    if not paths:
        raise ExamgenError("there is nothing to grade", "Give at least one responses file.")
    responses = Responses(
        layouts=[],
        sheets=[],
        problems=[],
        notes=[],
        claimed=frozenset(map(plain_name, claimed)),
        word_columns=_word_columns(exam.variants if exam else ()),
    )
    preset = {**SCANNERS.get(scanner or "", {}), **given}
    read = partial(
        read_tables,
        is_header=lambda cells: _is_header(record_headings(cells, preset, phrases), preset),
        starts_at_top=_needs_no_header(preset),
        encoding=encoding,
    )
    files = [read(path) for path in {path.resolve(): path for path in paths}.values()]
    if not preset:
        responses.reports.extend(table for tables in files for table in tables if is_report(table))
        files = [[table for table in tables if table not in responses.reports] for tables in files]
    files = [[with_record_headings(table, preset, phrases) for table in tables] for tables in files]
    by_table = chosen_by_table([table for tables in files for table in tables], given)
    chosen = {table: {**scanner_columns(table, scanner), **own} for table, own in by_table.items()}
    for tables in files:
        shown = [table for table in tables if not table.is_hidden]
        fitting = [table for table in shown if _has_responses(table, chosen[table])] or shown[:1]
        for table in tables:
            if table in fitting:
                _read(responses, _without_heading_rows(table, chosen[table], scanner), chosen[table])
            else:
                report = responses.problems if _may_have_responses(table, chosen[table]) else responses.notes
                report.append(table.unread("it has no responses under a header such as code, student, Q1"))
    if not responses.sheets and not responses.reports:
        place = responses.layouts[0].table.origin
        raise ExamgenError("there are no responses below the header", "Add a row for each sheet.", place)
    return responses


def _word_columns(papers: Iterable[Variant]) -> frozenset[str]:
    parts = (part for paper in papers for question in paper.questions for part in question.parts)
    named = (
        pair for part in parts if not part.options for pair in zip(part.columns, part.blanks, strict=True)
    )
    return frozenset(name for name, blank in named if isinstance(blank, Line))


def _refuse_unknown(columns: Mapping[str, str], scanner: str | None) -> None:
    if scanner is not None and scanner not in SCANNERS:
        raise ExamgenError(f"there is no scanner '{scanner}'", suggest(scanner, SCANNERS))
    for field in columns:
        if field not in FIELDS and not ITEM.fullmatch(field):
            fix = suggest(field, [*FIELDS, "Q1", "Q1.points"])
            raise ExamgenError(f"responses have no field '{field}'", fix)


def _needs_no_header(chosen: Mapping[str, str]) -> bool:
    return is_by_position(chosen) and any(field == "answers" or ITEM.fullmatch(field) for field in chosen)


def _is_label(cell: str) -> bool:
    return cell[:1] in "Qq" and bool(ITEM.fullmatch(cell))


def _is_header(cells: list[str], chosen: Mapping[str, str]) -> bool:
    filled = sum(map(bool, cells))
    has_items = filled > 2 or any(map(_is_label, cells))
    return has_items and not (_ANY_ID | chosen_names(chosen)).isdisjoint(map(plain_name, cells))


def _has_responses(table: Table, chosen: Mapping[str, str]) -> bool:
    """Returns whether the table has items, unlike a class list or a sheet of instructions."""
    headings = table.header.cells
    if _needs_no_header(chosen):
        return len(headings) >= max(int(each[1:]) for each in chosen.values() if is_position(each))
    items = {
        plain_name(each.replace("{n}", "1"))
        for field, each in chosen.items()
        if field == "answers" or ITEM.fullmatch(field)
    }
    has_items = any(ITEM.fullmatch(heading) or plain_name(heading) in items - {""} for heading in headings)
    return _is_header(headings, chosen) and (has_items or is_position(chosen.get("answers", "")))


def _may_have_responses(table: Table, chosen: Mapping[str, str]) -> bool:
    """Returns whether leaving the table out may cost a student their grade."""
    rows = [*table.above, table.header, *table.rows]
    is_class_list = _is_header(table.header.cells, chosen) and len(table.header.cells) < 5
    has_codes = any(is_well_formed(cell.upper()) for row in rows for cell in row.cells)
    return _has_responses(table, chosen) or (has_codes and not is_class_list)


def _without_heading_rows(table: Table, chosen: Mapping[str, str], scanner: str | None) -> Table:
    """Returns the table with just the students' rows: columns given by position need no header."""
    if not _needs_no_header(chosen):
        return table
    id_position = chosen.get("student") or chosen.get("code", "")
    if scanner == "scantron" and id_position:
        id_column = Columns(table, chosen, "--column").named(id_position)
        rest = without_key_row(table.headless(), id_column)
        if rest.notes != table.notes:
            return rest
        return without_key_row(with_first_row(table, id_position, _ANY_ID), id_column)
    return with_first_row(table, id_position, _ANY_ID | FULL_NAMES | {"q1"})


def _read(responses: Responses, table: Table, chosen: Mapping[str, str]) -> None:
    """Adds the table's rows to `responses`, with notes on what else it holds."""
    if "answers" not in chosen:
        refuse_points_only(table)
    header = Columns(table, chosen, "--column")
    writer = writer_columns(table, header)
    if writer.code is None and not chosen.keys() & {"code", "version", "answers"}:
        raise header.missing("code", "If the sheets have no codes, leave HEADING out to go by student id.")
    for index in (writer.code, writer.student):
        if index is not None:
            refuse_students_above(table, index)
    unwanted = set(map(plain_name, chosen.get("ignore", "").split(","))) - {""}
    unwanted |= _WRITTEN_BY_SCAN | responses.claimed
    ignored = {index for index, name in enumerate(header.plain) if name in unwanted}
    ignored |= {index for index, heading in enumerate(header.headings) if _FOR_MARKERS.fullmatch(heading)}
    numbered = {n: i for n, i in numbered_columns(header).items() if header.plain[i] not in responses.claimed}
    answers, points, comments = item_columns(header, skip={*numbered.values(), *ignored})
    used = {*writer, *ignored, *numbered.values(), *answers.values(), *points.values(), *comments.values()}
    scanners_own = {i for i, name in enumerate(header.plain) if numbered and name.startswith("question")}
    has_ids = "student" in chosen or any(not ids.isdisjoint(header.plain) for ids in IDS)
    refuse_lost_points(table, header, used | scanners_own, has_ids)
    numbers = (row.cells[index] for index in (*answers.values(), *points.values()) for row in table.rows)
    layout = Layout(
        table=table,
        has_codes=writer.code is not None,
        answers=answers,
        numbered=numbered,
        points=points,
        comments=comments,
        notation=Notation.of(numbers, table.separator),
    )
    responses.layouts.append(layout)
    responses.sheets.extend(sheet_of(layout, row, writer, responses.word_columns) for row in table.rows)
    responses.notes.extend([*table.notes, *table.unused_columns(used)])
    if not table.rows:
        responses.notes.append(Problem("there are no responses below this header", "", header.place))
