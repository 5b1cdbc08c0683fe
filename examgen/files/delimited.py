"""The rows of CSV and similar text, for `examgen.files.tables`."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Place
from examgen.text.cells import is_number

SAMPLE_ROWS = 60
_SEPARATORS = "\t;,|"  # On a tie the first wins: a comma is the likeliest to be part of a cell.
_QUOTED_CELL = re.compile(rf'[{_SEPARATORS}]"[^"]*"')
_OPENED_CELL = re.compile(rf'^[^"]*(?:"[^"]*"[^"]*)*[{_SEPARATORS}]"[^"]*$')
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([=+\-@].*|\d+)""", re.DOTALL)


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_text(text: str, path: Path) -> tuple[str, list[Row]]:
    """Returns the separator, and the rows that are not empty."""
    lines = io.StringIO(text).readlines()
    try:
        if lines and (declared := re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0], re.IGNORECASE)):
            separator, lines[0] = declared[1], "\n"
        else:
            separator = _separator_of(lines)
        return separator, list(_parsed(lines, separator, strict=path))
    except csv.Error:
        message = f"a cell is too long: it has more than {csv.field_size_limit():,} characters"
        raise ExamgenError(message, "Look for a quote that is never closed.", Place(path)) from None


def _separator_of(lines: list[str]) -> str:
    """Returns the separator that splits most rows alike, or a tab for a file with one column."""

    def fit(separator: str) -> tuple[bool, bool, int]:
        try:
            rows = [row.cells for row in islice(_parsed(lines, separator), SAMPLE_ROWS)]
        except csv.Error:  # It leaves a long row as one cell, which is past the limit.
            return False, False, -1
        # A wrong separator makes many rows of a quoted cell with line breaks, which would outvote the rest.
        breaks_cells = any(_OPENED_CELL.search(cell) for cells in rows for cell in cells)
        regularity = _regularity(rows, separator)
        is_even = regularity > 0 and len(rows) > 1 and len(set(map(len, rows))) == 1
        return not breaks_cells, is_even, regularity

    return max(_SEPARATORS, key=fit)


def _regularity(rows: list[list[str]], separator: str) -> int:
    if any(len(cells) == 1 and len(_QUOTED_CELL.findall(cells[0])) > 1 for cells in rows[:1]):
        return -1  # The first row is plainly split by another one.
    split = [cells for cells in rows if len(cells) > 1]
    if not split or (separator == "," and len(split[0]) == 2 and all(map(is_number, split[0]))):
        return 0  # Those were decimal commas.
    # The header counts extra, since rows typed by hand may stop short.
    return max(Counter(map(len, split)).values()) + len(split) + 2 * (len(rows[0]) > 1)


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
        if any(tidy := [cleaned(cell) for cell in cells]):
            yield Row(start + 1, tidy)
        start = reader.line_num


def cleaned(cell: str) -> str:
    """Returns the cell without spaces around it, and without the signs that keep it text in a spreadsheet."""
    cell = cell.strip().strip("\u200b\u200e\u200f\ufeff")
    if cell.startswith(("=", "'")) and (kept := _KEPT_AS_TEXT.fullmatch(cell)):
        return kept[1] or kept[2] or ""
    return cell
