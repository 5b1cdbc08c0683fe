"""A question's data file, as columns of numbers or of text."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from examgen.errors import ExamgenError, Place, suggest
from examgen.files.delimited import SAMPLE_ROWS
from examgen.files.tables import Row, Table, read_tables
from examgen.remarks import remark
from examgen.text.cells import Notation, is_date, is_number, plain_numbers, spreadsheet_fault

Column = list[int | float | str]


def read_columns(
    path: Path,
    only: Sequence[str] | None = None,
    without: Collection[str] = (),
    *,
    sheets: Sequence[str] = (),
    encoding: str | None = None,
) -> dict[str, Column]:
    """Returns the columns by name, each all numbers or all text. Those not asked for are not read.

    The rows of several `sheets` of a workbook follow each other.
    """
    tables = read_tables(path, encoding=encoding, encoding_option="'encoding:' beside 'csv:'")
    chosen = (
        _named_sheets(tables, sheets) if sheets else [_only_data_sheet(tables, [*(only or ()), *without])]
    )
    first, *further = (_columns(table, only, without) for table in chosen)
    for table, columns in zip(chosen[1:], further, strict=True):
        if columns.keys() != first.keys():
            fix = f"Give it the columns {', '.join(first)}."
            raise ExamgenError("this sheet has other columns than the first", fix, table.place(table.header))
    remark(*(note for table in chosen for note in table.notes))
    return {name: [cell for columns in (first, *further) for cell in columns[name]] for name in first}


def _named_sheets(tables: list[Table], names: Sequence[str]) -> list[Table]:
    by_name = {table.origin.sheet: table for table in tables if table.origin.sheet}
    for name in names:
        if name not in by_name:
            fix = suggest(name, by_name) or "Leave out 'sheet'."
            raise ExamgenError(f"there is no sheet '{name}'", fix, Place(tables[0].origin.file))
    return [by_name[name] for name in names]


def _only_data_sheet(tables: list[Table], names: Sequence[str]) -> Table:
    """Returns the one sheet that has data.

    Two are refused: they may be one table, or a training and a test set.
    """
    shown = [table for table in tables if not table.is_hidden]
    fitting = [table for table in shown if table.rows and set(names) <= set(table.header.cells)]
    numeric = [table for table in fitting if any(is_number(cell) for row in table.rows for cell in row.cells)]
    wide = [table for table in fitting if len(table.header.cells) > 1]
    first, *others = (fitting if names else numeric or wide or fitting) or shown
    if others and fitting:
        sheets = [table.origin.sheet for table in (first, *others)]
        raise ExamgenError(
            f"the sheets {' and '.join(map(repr, sheets))} each have data",
            f"Beside 'csv:', choose one with 'sheet: {sheets[0]}', or join them with 'sheet: {sheets}'.",
            Place(first.origin.file),
        )
    remark(*(table.unread("'sheet:' does not name it") for table in tables if table is not first))
    return first


def _columns(table: Table, only: Sequence[str] | None, without: Collection[str]) -> dict[str, Column]:
    header, place = table.header.cells, table.place(table.header)
    if not (only or without) and _starts_with_data(table):
        fix = "Add a header row. If this is one, name the columns that you want with 'columns:'."
        raise ExamgenError("the first row has data, not column names", fix, place)
    if not table.rows:
        raise ExamgenError("there is no data below the header", "Add some rows.", place)
    for row in table.rows:
        table.refuse_overflow(row)
    for name in (*(only or ()), *without):
        if name not in header:
            raise ExamgenError(f"there is no column '{name}'", suggest(name, filter(None, header)), place)
    names = [name for name in (header if only is None else only) if name and name not in without]
    if twice := [name for name in names if header.count(name) > 1]:
        raise ExamgenError(f"two columns are named '{twice[0]}'", "Rename one.", place)
    if only is None:
        remark(*table.unused_columns(index for index, name in enumerate(header) if name))
    if table.separator is None:
        table = replace(
            table, typed_rows=[Row(line, list(map(_without_percent, cells))) for line, cells in table.rows]
        )
    return {name: _typed_column(table, header.index(name)) for name in names}


def _starts_with_data(table: Table) -> bool:
    """Returns whether the header has a number over each column of numbers, or else repeats the labels."""
    columns = {
        name: [row.cells[i] for row in table.rows] for i, name in enumerate(table.header.cells) if name
    }
    numeric = [name for name, cells in columns.items() if all(map(is_number, cells[:SAMPLE_ROWS]))]
    return all(map(is_number, numeric)) if numeric else all(name in cells for name, cells in columns.items())


def _without_percent(cell: str) -> str:
    """Returns 0.75 for a workbook's 75%, and any other cell unchanged."""
    digits = cell.removesuffix("%")
    return (
        f"{Decimal(digits) / 100:f}"
        if digits != cell and "," not in digits and plain_numbers([digits, "0.5"])
        else cell
    )


def _typed_column(table: Table, index: int) -> Column:
    cells = [row.cells[index] for row in table.rows]
    if plain := plain_numbers(cells):
        return list(plain)
    for row, cell in zip(table.rows, cells, strict=True):
        if fault := spreadsheet_fault(cell):
            message = f"'{cell}' in column '{table.header.cells[index]}' is {fault.cause}"
            raise ExamgenError(message, fault.fix, table.place(row))
    filled = [cell for cell in cells if cell]
    numeric = sum(map(is_number, filled))
    # A spreadsheet may have turned most numbers, such as 1.5, into dates.
    if not numeric or 2 * (numeric + sum(map(is_date, filled))) < len(filled):
        return list(cells)
    notation = Notation.of(filled, table.separator)
    if not notation.signs:
        notation = Notation.of((cell for row in table.rows for cell in row.cells), table.separator)
    numbers: Column = []
    for row, cell in zip(table.rows, cells, strict=True):
        readings = notation.readings(cell)
        if len(readings) != 1 or not math.isfinite(number := float(readings[0])):
            what = f"could be {' or '.join(readings)}" if len(readings) > 1 else "is not a number"
            raise ExamgenError(
                f"{repr(cell) if cell else 'an empty cell'} in column '{table.header.cells[index]}' {what}",
                "Write every number of the column like 1234.5, with no thousands separator.",
                table.place(row),
            )
        numbers.append(int(readings[0]) if readings[0].lstrip("+-").isdigit() else number)
    return numbers
