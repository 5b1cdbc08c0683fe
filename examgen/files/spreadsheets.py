"""The cells of a workbook as text, for `examgen.files.tables`."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from examgen import limits
from examgen.errors import ExamgenError
from examgen.text.cells import MERGED, UNCALCULATED

_EXACT_DIGITS = 15
_AS_CSV = "Save it as CSV."


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    rows: list[list[str]]
    """From A1."""


def worksheets(content: bytes) -> list[Worksheet]:
    """Returns each sheet as a CSV export would show it, but with numbers in full."""
    try:
        parts = _part_names(content)
        is_ods = "content.xml" in parts
        book = CalamineWorkbook.from_filelike(io.BytesIO(_ods_as_shown(content) if is_ods else content))
        listed = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        sheets = [book.get_sheet_by_name(each.name, load_merged_cells=not is_ods) for each in listed]
        if sum((each.end[0] + 1) * (each.end[1] + 1) for each in sheets if each.end) > limits.WORKBOOK_CELLS:
            raise ExamgenError(f"this spreadsheet has more than {limits.WORKBOOK_CELLS:,} cells", _AS_CSV)
        cells = {sheet.name: _cells(sheet, has_merges=not is_ods) for sheet in sheets}
        if "xl/workbook.xml" in parts:
            _apply_xlsx_formats(content, cells)
    except (CalamineError, BadZipFile, SyntaxError, KeyError, TypeError, ValueError) as error:
        fix = "Save it again as xlsx or CSV, without a password."
        raise ExamgenError(f"this spreadsheet cannot be read ({error})", fix) from None
    return [
        Worksheet(each.name, each.visible != SheetVisibleEnum.Visible, _rows(cells[each.name]))
        for each in listed
    ]


def _part_names(content: bytes) -> list[str]:
    """Returns the files within a workbook that is a zip, as all are but `.xls`."""
    parts = ZipFile(io.BytesIO(content)).infolist() if is_zipfile(io.BytesIO(content)) else []
    if sum(part.file_size for part in parts) > limits.WORKBOOK_UNPACKED_BYTES:
        megabytes = limits.WORKBOOK_UNPACKED_BYTES // 10**6
        raise ExamgenError(f"unpacked, this spreadsheet is larger than {megabytes} MB", _AS_CSV)
    return [part.filename for part in parts]


_Cells = dict[tuple[int, int], object]
"""The values that a sheet stores, by row and column from 0."""


def _cells(sheet: CalamineSheet, has_merges: bool) -> _Cells:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    cells: _Cells = {
        (y, x): value for y, row in enumerate(rows) for x, value in enumerate(row) if value is not None
    }
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if has_merges else ():
        if (top, left) in cells:
            ys, xs = range(top, min(bottom + 1, len(rows))), range(left, min(right + 1, len(rows[0])))
            cells |= {(y, x): MERGED for y in ys for x in xs if (y, x) != (top, left)}
    return cells


def _rows(cells: _Cells) -> list[list[str]]:
    height, width = (1 + max((position[axis] for position in cells), default=-1) for axis in (0, 1))
    return [[_text(cells.get((y, x), "")) for x in range(width)] for y in range(height)]


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    return f"{value:.{_EXACT_DIGITS}g}" if isinstance(value, float) else str(value)


def _apply_xlsx_formats(content: bytes, sheets: dict[str, _Cells]) -> None:
    """Adds what calamine does not report: formulas with no value, and formats like `00000` and `0%`."""
    # Programs that cannot calculate store 0 for a formula, and ask the next one to do it.
    is_uncalculated = b'fullCalcOnLoad="1"' in ZipFile(io.BytesIO(content)).read("xl/workbook.xml")
    for name, position, is_formula, number_format in _xlsx_cells(content):
        cells = sheets.get(name, {})
        value = cells.get(position)
        if is_formula and (value is None or (is_uncalculated and _text(value) == "0")):
            cells[position] = UNCALCULATED
        elif isinstance(value, (int, float)) and not isinstance(value, bool):
            if re.fullmatch("00+", number_format) and _text(value).isdigit():
                cells[position] = _text(value).zfill(len(number_format))
            elif re.fullmatch(r"[0#.,\\ ]+%", number_format) and not number_format.endswith("\\%"):
                cells[position] = _text(100.0 * value) + "%"


def _xlsx_cells(content: bytes) -> Iterator[tuple[str, tuple[int, int], bool, str]]:
    """Yields each filled cell's sheet and position, whether it is a formula, and its number format."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # They are about features that saving would lose.
        for sheet in load_workbook(io.BytesIO(content), read_only=True, keep_links=False).worksheets:
            sheet.reset_dimensions()  # Some programs state them wrongly.
            for y, row in enumerate(sheet.iter_rows()):
                for x, cell in enumerate(row):
                    if cell.value is not None:
                        yield sheet.title, (y, x), cell.data_type == "f", cell.number_format


def _ods_as_shown(content: bytes) -> bytes:
    """Returns the workbook with text in the cells whose stored value hides what they show."""
    # Unlike ElementTree, lxml keeps the prefixes by which calamine knows the tags.
    from lxml import etree  # type: ignore[import-untyped]

    original, changed = ZipFile(io.BytesIO(content)), io.BytesIO()
    try:
        document = etree.fromstring(original.read("content.xml"), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        return content
    office, calcext = (f"{{{document.nsmap.get(prefix)}}}" for prefix in ("office", "calcext"))
    for cell in document.iter("{*}table-cell", "{*}covered-table-cell"):
        if (shown := _shown_in_ods(cell, office, calcext)) is not None:
            cell.attrib.pop(f"{office}value", None)
            cell.attrib.update({f"{office}value-type": "string", f"{office}string-value": shown})
    with ZipFile(changed, "w") as copy:
        for name in original.namelist():
            copy.writestr(name, etree.tostring(document) if name == "content.xml" else original.read(name))
    return changed.getvalue()


def _shown_in_ods(cell: Any, office: str, calcext: str) -> str | None:
    """Returns the text to read in place of a cell's stored value, or None if that value is right."""
    if cell.tag.endswith("covered-table-cell"):
        return MERGED
    kind = cell.get(f"{calcext}value-type") or cell.get(f"{office}value-type")
    if kind == "percentage":
        return _text(100 * float(cell.get(f"{office}value"))) + "%"
    if not kind and not len(cell) and any(name.endswith("}formula") for name in cell.attrib):
        return UNCALCULATED
    shown = "".join(text for line in cell.iterfind("{*}p") for text in line.itertext())
    return shown if kind == "error" or (kind == "float" and re.fullmatch(r"0\d+", shown)) else None
