"""Writing a workbook that people fill in."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from io import BytesIO
from itertools import groupby
from typing import NamedTuple
from zipfile import ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range

from examgen import limits

_MOST_COLUMNS = 16_384  # Excel's limit. XlsxWriter drops further ones in silence.
_TYPED_BYTES = 25
"""What a typed answer adds to a cell."""


class WorkbookTooLarge(Exception):
    """The workbook could not be read back, once it is filled in."""


class Limit(NamedTuple):
    """Allows the numbers from 0 to this."""

    most: float


class Cell(NamedTuple):
    text: str = ""
    is_given: bool = False
    """It is shaded, as nothing is to be typed there."""
    allowed: tuple[str, ...] | Limit = ()
    """What may be typed, if not anything."""


def workbook_bytes(
    title: str, widths: Mapping[str, int], rows: Sequence[Sequence[Cell]], *, fixed_columns: int
) -> bytes:
    """Returns a workbook of one sheet. `widths` has the headings, and the first columns stay in view."""
    cell_count = (len(rows) + 1) * len(widths)
    if cell_count > limits.WORKBOOK_CELLS or len(widths) > _MOST_COLUMNS:
        raise WorkbookTooLarge(
            f"its {len(rows) + 1:,} rows of {len(widths):,} cells are too many to read back"
        )
    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # So that the same rows give the same bytes.
        sheet = book.add_worksheet(title)
        # As text, 3/4 does not become a date, nor does 007 lose its zeros.
        text, number = book.add_format({"num_format": "@"}), book.add_format()
        given = book.add_format({"num_format": "@", "bg_color": "#E7E7E7", "align": "left"})
        heading = book.add_format({"bold": True, "bottom": 1})
        for column, (name, width) in enumerate(widths.items()):
            sheet.write_string(0, column, name, heading)
            sheet.set_column(column, column, width)
        sheet.freeze_panes(1, fixed_columns)
        for row, cells in enumerate(rows, start=1):
            for column, cell in enumerate(cells):
                look = given if cell.is_given else number if isinstance(cell.allowed, Limit) else text
                if cell.text:
                    sheet.write_string(row, column, cell.text, look)
                else:
                    sheet.write_blank(row, column, None, look)
        for allowed, runs in _runs(rows).items():
            ranges = " ".join(xl_range(*run) for run in runs)
            sheet.data_validation(*runs[0], {**_validation(allowed), "multi_range": ranges})
    unpacked = sum(part.file_size for part in ZipFile(content).infolist()) + _TYPED_BYTES * cell_count
    if unpacked > limits.WORKBOOK_UNPACKED_BYTES or len(content.getvalue()) > limits.TABLE_BYTES // 2:
        raise WorkbookTooLarge("it would be too large to read back")
    return content.getvalue()


def _runs(rows: Sequence[Sequence[Cell]]) -> dict[tuple[str, ...] | Limit, list[tuple[int, int, int, int]]]:
    """Returns, for each rule, the stretches of columns that have it: first row, column, last row, column."""
    found = defaultdict(list)
    for column, cells in enumerate(zip(*rows, strict=True)):
        first = 1
        for allowed, run in groupby(cell.allowed for cell in cells):
            count = len(list(run))
            if allowed:
                found[allowed].append((first, column, first + count - 1, column))
            first += count
    return found


def _validation(allowed: tuple[str, ...] | Limit) -> dict[str, object]:
    if isinstance(allowed, Limit):
        bounds = {"criteria": "between", "minimum": 0, "maximum": allowed.most}
        return {"validate": "decimal", **bounds, "error_message": f"Type points from 0 to {allowed.most:g}."}
    # Only a warning, since a student may have marked two options, or one that cannot be read.
    return {"validate": "list", "source": list(allowed), "error_type": "warning"}
