"""Markdown tables as Typst tables, ruled as in a book and with their decimals aligned."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from examgen.render.formats.pdf.flow import Piece
from examgen.render.shared.environment import typst_literal
from examgen.render.shared.widths import packed
from examgen.text import nodes as n
from examgen.text.font_widths import font_width

_ROWS_KEPT_TOGETHER = 14
_ROWS_BESIDE_A_PICTURE = 20
_FEWEST_ROWS_IN_A_FOLD, _MOST_FOLDS, _FOLD_GUTTER = 4, 3, 2
_SURELY_ONE_LINE = 12
_USUAL_GAP, _LEAST_GAP = 1.3, 0.6


class Line(NamedTuple):
    """Inline content as Typst markup, with its guessed size in em."""

    source: str
    width: float
    narrowest: float
    """Its width when wrapped as far as looks well."""
    tall: bool = False


def typst_table(table: n.Table, line: Callable[[n.Inlines], Line], room: float) -> Piece:
    """Returns a table as Typst. A long narrow one is folded, and one too wide is cut into several."""
    rows = [row for row in (table.header, *table.rows) if row]
    columns = [
        [_cell(row[index], column, line) for row in rows] for index, column in enumerate(table.columns)
    ]
    widths = [max(cell.narrowest for cell in column) for column in columns]
    if sum(widths) + _LEAST_GAP * len(widths) > room:
        labels = _label_columns(table, widths, room)
        free = room - sum(widths[index] + 1 for index in labels)
        others = packed(range(len(labels), len(widths)), lambda index: widths[index] + 1, free)
        cuts = (_piece(table, labels + each, columns, room) for each in others)
        return Piece("table", "".join(cuts))
    whole = _piece(table, range(len(columns)), columns, room)
    width = sum(max(cell.width for cell in column) + _USUAL_GAP for column in columns)
    folded = _folded(table, columns, width, room)
    return Piece("table", folded or whole, width if len(rows) <= _ROWS_BESIDE_A_PICTURE else None, whole)


def _label_columns(table: n.Table, widths: Sequence[float], room: float) -> list[int]:
    """Returns the first columns, as many as tell the rows apart. Each cut of a wide table repeats them."""
    if len(widths) <= 2 or (table.columns[0].widest and not table.header):
        return []
    count = 1
    while count < len(widths) - 2 and sum(widths[: count + 1]) < room / 3:
        if len({row[:count] for row in table.rows}) == len(table.rows):
            break
        count += 1
    return list(range(count))


def _folded(table: n.Table, columns: list[list[Line]], width: float, room: float) -> str:
    """Returns the rows in runs that stand side by side under the same header, or "" if they should not."""
    count = len(table.rows)
    folds = min(int(room / (width + _FOLD_GUTTER)), count // _FEWEST_ROWS_IN_A_FOLD, _MOST_FOLDS)
    # A row that leaves its first cell empty belongs under the one before.
    if folds < 2 or not table.header or not all(row[0].children for row in table.rows):
        return ""
    length = -(-count // folds)
    if length > _ROWS_KEPT_TOGETHER:
        return ""
    runs = (
        [[column[0], *column[first : first + length]] for column in columns]
        for first in range(1, count + 1, length)
    )
    tables = "".join(f"[{_piece(table, range(len(columns)), run, room)}]" for run in runs)
    return f"#abreast({width + _FOLD_GUTTER:.2f}em){tables}"


def _cell(cell: n.Cell, column: n.Column, line: Callable[[n.Inlines], Line]) -> Line:
    """Returns a cell, with a number padded to the column's widest so that the decimals line up."""
    match cell.children:
        case (n.Text(number),) if cell.pad is not None:
            width, after = font_width(column.widest), font_width(cell.pad)
            before = width - after - font_width(number)
            shift = before if column.align == "left" else before - after
            space = f"#h({abs(shift):.3f}em)" if abs(shift) > 0.001 else ""
            return Line(f'{space}#"{number}"' if shift > 0 else f'#"{number}"{space}', width, width)
    return line(cell.children)


def _align(column: n.Column) -> n.Align:
    """Returns the column's alignment. Padded numbers are centred under their heading."""
    return "center" if column.widest and column.align == "right" else column.align


def _piece(table: n.Table, chosen: Sequence[int], all_columns: list[list[Line]], room: float) -> str:
    columns = [all_columns[index] for index in chosen]
    widths = [max(cell.width for cell in column) for column in columns]
    gap = min(_USUAL_GAP, (room - sum(widths)) / len(widths))
    if gap >= _LEAST_GAP:
        # With its sizes given, Typst sets each cell once instead of three times.
        sizes = "".join(f"{width + gap:.2f}em," for width in widths)
        tall = any(cell.tall or cell.width > _SURELY_ONE_LINE for column in columns for cell in column)
        shape = f"({sizes}),{'auto' if tall else 'row-height'},{0.8 * gap:.2f}em"
    else:
        shape = "auto,auto,1em"
    aligns = "".join(f"{_align(table.columns[index])}," for index in chosen)
    rows = ["".join(f"[{cell.source}]," for cell in row) for row in zip(*columns, strict=True)]
    header = rows.pop(0) if table.header else ""
    short = typst_literal(len(rows) <= _ROWS_KEPT_TOGETHER)
    return f"#data-table(({aligns}),{shape},{short},({header}),{''.join(rows)})"
