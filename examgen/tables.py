"""The one reader of users' CSV files and spreadsheets, and the one writer of CSV."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Place, located, suggest
from examgen.text.cells import Notation, is_number, plain_numbers
from examgen.used_files import note_use

MAX_BYTES = 20_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SPREADSHEETS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_SEPARATORS = "\t;,|"  # On a tie the first wins: a comma is the likeliest to be part of a cell.
_SAMPLE_ROWS = 60
_FORMULA_SIGNS = frozenset("=+-@\t\r")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([=+\-@].*|\d+)""", re.DOTALL)


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    origin: Place
    """The file, and the sheet if it is a workbook."""
    header: Row
    rows: list[Row]
    """None is empty or shorter than the header. One is longer only if it has cells beyond the header's."""
    separator: str | None
    """None for a spreadsheet."""
    cut_short: dict[int, int]
    """By line, how many cells a row of a text file had before it was padded to the header's."""

    def place(self, row: Row) -> Place:
        return Place(self.origin.file, row.line, self.origin.sheet)

    def refuse_overflow(self, row: Row) -> None:
        if len(row.cells) > len(self.header.cells):
            raise ExamgenError(
                f"this row has {len(row.cells)} cells, and the header has {len(self.header.cells)}",
                f"Put quotes around a cell that contains {self.separator!r}." if self.separator else "",
                self.place(row),
            )


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with any line ends as `\\n`."""
    from charset_normalizer import from_bytes

    # Ranked by how they look, a short file with mathematical signs loses to its garbled reading in cp1252.
    matches = from_bytes(_bytes_of(path), cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise ExamgenError("this is not text in a known encoding", "Save it as UTF-8.", Place(path))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_table(path: Path, is_header: Callable[[list[str]], bool] | None = None) -> Table:
    """Reads CSV, TSV, xlsx or ods as text cells, from the header down.

    The header is the first row that `is_header` accepts, or else the first that is about as full as the rest.
    """
    separator = None
    if path.suffix.lower() in _SPREADSHEETS:
        sheets = _sheets(path)
    else:
        separator, rows = _delimited(path)
        sheets = [rows]
    sheets = [rows for rows in sheets if rows]
    if not sheets:
        raise ExamgenError("this file is empty", "It needs a header row and data.", Place(path))
    headers = (
        (rows, index)
        for rows in sheets
        for index, row in enumerate(rows[:_SAMPLE_ROWS])
        if is_header and is_header(row.cells)
    )
    rows, start = next(headers, None) or (sheets[0], _first_full(sheets[0]))
    header = rows[start]
    width = max(len(row.cells) for row in rows[start:]) if separator is None else len(header.cells)
    cut_short = {row.line: len(row.cells) for row in rows[start:] if separator and len(row.cells) < width}
    header, *body = (Row(row.line, _fitted(row.cells, width)) for row in rows[start:])
    return Table(
        Place(path), header, [row for row in body if row.cells != header.cells], separator, cut_short
    )


def read_columns(
    path: Path, only: Sequence[str] | None = None, without: Collection[str] = ()
) -> dict[str, list[int | float | str]]:
    """A data file's columns by name, each all numbers or all text. Those not asked for are not read."""
    table = read_table(path)
    header, place = table.header.cells, table.place(table.header)
    if all(is_number(name) for name in header if name):
        raise ExamgenError("the first row has numbers, not column names", "Add a header row.", place)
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
    return {name: _typed_column(table, header.index(name)) for name in names}


def csv_bytes(rows: Iterable[Sequence[object]], *, bom: bool = True, separator: str = ",") -> bytes:
    """CSV in which no text can run as a formula. Excel needs the byte-order mark to read UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [cell if type(cell) is str and cell[:1] not in _FORMULA_SIGNS else _guarded(cell) for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig" if bom else "utf-8")


def _guarded(cell: object) -> object:
    if isinstance(cell, str) and cell[:1] in _FORMULA_SIGNS and not re.fullmatch(r"-\d+(\.\d+)?", cell):
        return f"'{cell}"
    return f"{cell:f}" if isinstance(cell, Decimal) else cell


def _typed_column(table: Table, index: int) -> list[int | float | str]:
    cells = [row.cells[index] for row in table.rows]
    if plain := plain_numbers(cells):
        return list(plain)
    filled = [cell for cell in cells if cell]
    if 2 * sum(map(is_number, filled)) < len(filled) or not filled:
        return list(cells)
    notation = Notation.of(filled, table.separator)
    if not notation.signs:
        notation = Notation.of((cell for row in table.rows for cell in row.cells), table.separator)
    numbers: list[int | float | str] = []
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


def _bytes_of(path: Path) -> bytes:
    note_use(path)
    if not path.is_file():
        raise ExamgenError("there is no such file", "Check its name and folder.", Place(path))
    if path.stat().st_size > MAX_BYTES:
        raise ExamgenError(f"this file is larger than {MAX_BYTES // 10**6} MB", "Split it.", Place(path))
    return path.read_bytes()


def _delimited(path: Path) -> tuple[str, list[Row]]:
    lines = io.StringIO(read_text(path)).readlines()
    try:
        if lines and (declared := re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0], re.IGNORECASE)):
            separator, lines[0] = declared[1], "\n"
        else:
            separator = _separator_of(lines)
        return separator, list(_parsed(lines, separator, strict=path))
    except csv.Error:
        raise ExamgenError(
            "a cell is too long", "Look for a quote that is never closed.", Place(path)
        ) from None


def _separator_of(lines: list[str]) -> str:
    """The one that splits most rows alike. A tab stands for none, in a file with one column."""

    def regularity(separator: str) -> int:
        rows = [row.cells for row in islice(_parsed(lines, separator), _SAMPLE_ROWS)]
        split = [cells for cells in rows if len(cells) > 1]
        if not split or (separator == "," and len(split[0]) == 2 and all(map(is_number, split[0]))):
            return 0  # Those were decimal commas.
        # The header counts extra, since rows typed by hand may stop short.
        return max(Counter(map(len, split)).values()) + len(split) + 2 * (len(rows[0]) > 1)

    return max(_SEPARATORS, key=regularity)


def _parsed(lines: list[str], separator: str, strict: Path | None = None) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for cells in reader:
        if strict and any("\n" in cell for cell in cells):
            try:
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            except csv.Error:
                place = Place(strict, start + 1)
                raise ExamgenError("a quote is never closed", "Close or remove it.", place) from None
        if any(cleaned := [_cleaned(cell) for cell in cells]):
            yield Row(start + 1, cleaned)
        start = reader.line_num


def _cleaned(cell: str) -> str:
    cell = cell.strip().strip("\u200b\u200e\u200f\ufeff")
    if cell.startswith(("=", "'")) and (kept := _KEPT_AS_TEXT.fullmatch(cell)):
        return kept[1] or kept[2] or ""
    return cell


def _sheets(path: Path) -> list[list[Row]]:
    from examgen.spreadsheets import visible_sheets

    with located(Place(path)):
        grids = visible_sheets(_bytes_of(path))
    cleaned = ([[_cleaned(cell) for cell in row] for row in grid] for grid in grids)
    return [[Row(line, cells) for line, cells in enumerate(grid, start=1) if any(cells)] for grid in cleaned]


def _first_full(rows: list[Row]) -> int:
    """Skips titles: rows that fill at most half as many cells as is usual below."""
    filled = [sum(map(bool, row.cells)) for row in rows[:_SAMPLE_ROWS]]
    usual = sorted(filled)[len(filled) * 3 // 4]
    start = next(index for index, count in enumerate(filled) if 2 * count > usual or count == usual)
    if start and any(map(is_number, rows[start].cells)) and filled[start - 1] == usual - 1:
        return start - 1  # A header over an unnamed index column.
    return start


def _fitted(cells: list[str], width: int) -> list[str]:
    if any(cells[width:]):
        return cells
    return cells[:width] + [""] * (width - len(cells))
