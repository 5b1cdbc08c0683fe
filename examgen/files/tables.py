"""The one reader of users' CSV files and spreadsheets, and the one writer of CSV."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from statistics import mode

from examgen import limits
from examgen.errors import ExamgenError, Place, Problem, located
from examgen.files.delimited import SAMPLE_ROWS, cleaned, split_text
from examgen.files.delimited import Row as Row
from examgen.files.sizes import refuse_larger
from examgen.files.used_files import note_use
from examgen.text.cells import MERGED, is_number
from examgen.text.shortening import some_of

_UNICODE = ["utf_8", "utf_16"]
_SPREADSHEETS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_FORMULA_SIGNS = frozenset("=+-@\t\r")
_MOST_LISTED = 8
_NO_HEADER = Row(0, [])
OTHER_ENCODINGS = "cp1250 (Central European), cp1254 (Turkish), cp1251 (Cyrillic) or gbk (Chinese)"

HeaderTest = Callable[[list[str]], bool]


@dataclass(frozen=True, kw_only=True, eq=False)
class Table:
    """A header and the rows below it."""

    origin: Place
    """The file, and the sheet if it is a workbook."""
    header: Row = _NO_HEADER
    typed_rows: list[Row]
    """As long as they are in the file."""
    above: Sequence[Row] = ()
    """What stands above the header, such as a title."""
    separator: str | None = None
    """None for a spreadsheet."""
    is_hidden: bool = False
    notes: tuple[Problem, ...] = ()
    """What the user should know of how the file was read."""

    @cached_property
    def rows(self) -> list[Row]:
        """The rows, each as long as the header unless it has filled cells beyond it."""
        return [Row(line, _fitted(cells, len(self.header.cells))) for line, cells in self.typed_rows]

    @cached_property
    def cut_short(self) -> dict[int, int]:
        """By line, how many cells a row of a text file had before it was padded to the header's."""
        return {line: len(cells) for line, cells in self.typed_rows if len(cells) < len(self.header.cells)}

    def place(self, row: Row) -> Place:
        return Place(self.origin.file, row.line, self.origin.sheet)

    def refuse_overflow(self, row: Row) -> None:
        if len(row.cells) > len(self.header.cells):
            raise ExamgenError(
                f"this row has {len(row.cells)} cells, and the header has {len(self.header.cells)}",
                f"Put quotes around a cell that contains {self.separator!r}." if self.separator else "",
                self.place(row),
            )

    def headless(self) -> "Table":
        """Returns the table with its header as one more row, under the headings `#1`, `#2` and so on."""
        rows = [self.header, *self.typed_rows]
        width = max(len(self.header.cells), mode(len(row.cells) for row in rows))
        header = Row(self.header.line, [f"#{index + 1}" for index in range(width)])
        return replace(self, header=header, typed_rows=rows)

    def unread(self, reason: str) -> Problem:
        """Returns the report that this sheet was left out. Being hidden overrules the `reason`."""
        if self.is_hidden:
            return Problem("this sheet is hidden, and was not read", "If it counts, unhide it.", self.origin)
        return Problem(f"this sheet was not read: {reason}", "", self.origin)

    def unused_columns(self, used: Iterable[int | None]) -> list[Problem]:
        """Returns a report of the other columns that have something in them, if there are any."""
        others = sorted(set(range(len(self.header.cells))).difference(used))
        filled = [i for i in others if any(row.cells[i] not in ("", MERGED) for row in self.rows)]
        if not filled:
            return []
        headings = listed([self.header.cells[index] or f"#{index + 1}" for index in filled])
        message = f"the column {headings} is" if len(filled) == 1 else f"the columns {headings} are"
        return [Problem(f"{message} not used", "", self.place(self.header))]


def listed(cells: Sequence[str]) -> str:
    """Returns the first few cells in quotes, for a message."""
    return some_of((f"'{cell}'" for cell in cells), _MOST_LISTED)


def read_text(path: Path, encoding: str | None = None) -> str:
    """Returns the text of a file in Unicode or else in `encoding`, with any line ends as `\\n`."""
    return _decoded(path, encoding, "--encoding")[0]


def read_tables(
    path: Path,
    is_header: HeaderTest | None = None,
    *,
    starts_at_top: bool = False,
    encoding: str | None = None,
    encoding_option: str = "--encoding",
) -> list[Table]:
    """Returns the table of a CSV file, or of each sheet of a workbook that is not empty, as text cells.

    The header is the first row that `is_header` accepts, or else the first that is about as full as the rest.
    A further header with other columns, as where two lists were pasted together, starts a further table.
    With `starts_at_top`, for files that may lack a header, it is the first row with two cells instead.
    `encoding_option` is how the user can give an `encoding`.
    """
    tables = [
        table
        for whole in (
            _sheets(path) if path.suffix.lower() in _SPREADSHEETS else _csv(path, encoding, encoding_option)
        )
        for table in (_from_top(whole) if starts_at_top else _under_headers(whole, is_header))
    ]
    if all(table.is_hidden for table in tables):
        raise ExamgenError("this file is empty", "It needs a header row and data.", Place(path))
    return tables


def csv_bytes(rows: Iterable[Sequence[object]], *, bom: bool = True, separator: str = ",") -> bytes:
    """Returns CSV in which no text can run as a formula. Excel needs the `bom` to read UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_formula_proof, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if bom else "utf-8")


def _formula_proof(cell: object) -> object:
    """Returns the cell with an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(cell, str) and cell[:1] in _FORMULA_SIGNS and not re.fullmatch(r"-\d+(\.\d+)?", cell):
        return f"'{cell}"
    return f"{cell:f}" if isinstance(cell, Decimal) else cell


def _bytes_of(path: Path) -> bytes:
    note_use(path)
    if not path.is_file():
        raise ExamgenError("there is no such file", "Check its name and folder.", Place(path))
    refuse_larger(path.stat().st_size, limits.TABLE_BYTES, "Split it.", path)
    return path.read_bytes()


def _decoded(path: Path, encoding: str | None, option: str) -> tuple[str, str]:
    """Returns the text and its encoding."""
    from charset_normalizer import from_bytes

    fix = f"Save it as UTF-8, or name its encoding with {option}, such as {OTHER_ENCODINGS}."
    try:
        candidates = [*_UNICODE, codecs.lookup(encoding or "cp1252").name]
    except LookupError:
        raise ExamgenError(f"there is no encoding '{encoding}'", fix, Place(path)) from None
    # A sample of one byte leaves the choice to what decodes: judged by its looks, UTF-8 with a − loses.
    match = from_bytes(
        _bytes_of(path),
        cp_isolation=candidates,
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise ExamgenError(f"this is not text in {encoding or 'a known encoding'}", fix, Place(path))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), match.encoding


def _encoding_note(path: Path, rows: list[Row], option: str) -> Problem:
    """Returns the note that the encoding was guessed, with cells that might be misread."""
    cells = [cell for row in rows for cell in row.cells if not cell.isascii()]
    examples = {sign: cell for cell in reversed(cells) for sign in cell if not sign.isascii()}
    shown = listed(list(dict.fromkeys(examples[sign] for sign in sorted(examples, reverse=True))))
    return Problem(
        "this file is not UTF-8, and was read as Windows-1252 (cp1252)" + (f": {shown}" if shown else ""),
        f"If that is misspelt, name the encoding with {option}, such as {OTHER_ENCODINGS}.",
        Place(path),
    )


def _csv(path: Path, encoding: str | None, option: str) -> Iterator[Table]:
    """Yields all the file's rows as a table that has no header yet, unless there are none."""
    text, found = _decoded(path, encoding, option)
    separator, rows = split_text(text, path)
    if len(rows) * max((len(row.cells) for row in rows), default=0) > limits.TABLE_CELLS:
        message = f"this table has more than {limits.TABLE_CELLS:,} cells, counting empty ones"
        raise ExamgenError(message, "Delete the columns that are not needed, or split it.", Place(path))
    is_guess = encoding is None and found not in _UNICODE and not text.isascii()
    notes = (_encoding_note(path, rows, option),) if is_guess else ()
    if rows:
        yield Table(origin=Place(path), typed_rows=rows, separator=separator, notes=notes)


def _sheets(path: Path) -> Iterator[Table]:
    """Yields each sheet that is not empty as a table that has no header yet."""
    from examgen.files.spreadsheets import worksheets

    with located(Place(path)):
        sheets = worksheets(_bytes_of(path))
    for sheet in sheets:
        rows = (Row(line, list(map(cleaned, cells))) for line, cells in enumerate(sheet.rows, start=1))
        if filled := [row for row in rows if any(_unmerged(row).cells)]:
            yield Table(origin=Place(path, sheet=sheet.name), typed_rows=filled, is_hidden=sheet.is_hidden)


def _from_top(whole: Table) -> Iterator[Table]:
    """Yields the table with its first row of two or more cells as the header."""
    rows = whole.typed_rows
    start = next((index for index, row in enumerate(rows) if sum(map(bool, _unmerged(row).cells)) > 1), 0)
    yield replace(_with_title(whole, rows[:start]), header=rows[start], typed_rows=rows[start + 1 :])


def _under_headers(whole: Table, is_header: HeaderTest | None) -> Iterator[Table]:
    """Yields a table for each header among the rows."""
    rows = whole.typed_rows
    accepted = (index for index, row in enumerate(rows) if is_header and is_header(_unmerged(row).cells))
    start = next(accepted, None)
    start = _first_below_titles(rows) if start is None else start
    whole = _with_title(whole, rows[:start])
    header, body = _unmerged(rows[start]), list[Row]()
    for row in rows[start + 1 :]:
        if row.cells == header.cells and (is_header or len(row.cells) > 1):
            continue  # A repeated header. In one column of data it may be a label.
        if is_header and _shares_headings(row, header) and is_header(row.cells):
            yield replace(whole, header=header, typed_rows=body)
            whole, header, body = replace(whole, above=()), _unmerged(row), []
        else:
            body.append(row)
    yield replace(whole, header=header, typed_rows=body)


def _with_title(table: Table, above: list[Row]) -> Table:
    if not above:
        return table
    title = listed([cell for row in above for cell in _unmerged(row).cells if cell])
    note = Problem(f"what stands above the table was skipped: {title}", "", table.place(above[0]))
    return replace(table, above=above, notes=(*table.notes, note))


def _shares_headings(row: Row, header: Row) -> bool:
    words = {cell.casefold() for cell in row.cells if cell}
    return 2 * len(words.intersection(map(str.casefold, header.cells))) >= max(len(words), 2)


def _unmerged(row: Row) -> Row:
    """Returns the row with the covered cells of a merged one empty, as titles and headers need."""
    return Row(row.line, ["" if cell == MERGED else cell for cell in row.cells])


def _first_below_titles(rows: list[Row]) -> int:
    """Returns the index of the first row below any titles, which fill at most half the usual cells."""
    filled = [sum(map(bool, _unmerged(row).cells)) for row in rows[:SAMPLE_ROWS]]
    usual = sorted(filled)[len(filled) * 3 // 4]
    start = next(index for index, count in enumerate(filled) if 2 * count > usual or count == usual)
    if start and any(map(is_number, rows[start].cells)) and filled[start - 1] == usual - 1:
        return start - 1  # A header over an unnamed index column.
    return start


def _fitted(cells: list[str], width: int) -> list[str]:
    """Returns the cells padded or cut to `width`, unless that would drop a filled one."""
    if any(cells[width:]):
        return cells
    return cells[:width] + [""] * (width - len(cells))
