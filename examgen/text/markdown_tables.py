"""Reading Markdown tables, and padding their numbers so that the decimals line up."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from examgen.errors import ExamgenError
from examgen.text import nodes as n
from examgen.text.numbers import MINUS, PRINTED_NUMBER

if TYPE_CHECKING:
    from markdown_it.token import Token

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_ALIGNS: dict[object, n.Align] = {
    "text-align:left": "left",
    "text-align:center": "center",
    "text-align:right": "right",
}


def table(tokens: Iterator["Token"], read_cell: Callable[["Token"], n.Inlines]) -> n.Table:
    """Reads the tokens that follow `table_open`."""
    aligns: list[n.Align | None] = []
    rows: list[list[n.Inlines]] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            aligns.append(_ALIGNS.get(token.attrs.get("style")))
        elif token.type == "inline":
            rows[-1].append(read_cell(token))
    # Without a header, labels in the first column show that each row is another quantity.
    column = partial(_column, runs_across=not any(rows[0]) and not any(_number(row[0]) for row in rows))
    columns, cells = zip(*map(column, aligns, zip(*rows, strict=True)), strict=True)
    header, *body = zip(*cells, strict=True)
    return n.Table(columns, header if any(rows[0]) else (), tuple(body))


def _column(
    align: n.Align | None, contents: tuple[n.Inlines, ...], *, runs_across: bool
) -> tuple[n.Column, list[n.Cell]]:
    # A number that heads a column names it, and is not one of its values.
    matches = [None, *map(_number, contents[1:])]
    numbers = [match for match in matches if match]
    if not numbers:
        return n.Column(align or "left"), [n.Cell(content) for content in contents]
    if (_number(contents[0]) or runs_across) and len({len(number[2]) for number in numbers}) > 1:
        # The table runs across: each row is another quantity, with its own decimals.
        return n.Column(align or "center"), [n.Cell(content) for content in contents]
    whole = max((number[1] for number in numbers), key=lambda text: (len(text), not text.isdigit()))
    fraction = max((number[2] for number in numbers), key=len)
    cells = [
        n.Cell((n.Text(match[0].replace("-", MINUS)),), fraction[len(match[2]) :])
        if match
        else n.Cell(content)
        for content, match in zip(contents, matches, strict=True)
    ]
    return n.Column(align or "right", whole.replace("-", MINUS) + fraction), cells


def _number(content: n.Inlines) -> re.Match[str] | None:
    match content:
        case (n.Text(text),):
            return PRINTED_NUMBER.fullmatch(text)
    return None


def refuse_surplus_cells(tokens: list["Token"], source: str) -> None:
    """Raises an error if a row has more cells than its header. Markdown would drop them."""
    lines = source.split("\n")
    width = 0
    for token in tokens:
        if token.type == "table_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and width and token.map:
            row = lines[token.map[0]].lstrip(" \t>").rstrip("| \t").removeprefix("|")
            if (count := len(_CELL_BORDER.split(row))) > width:
                raise ExamgenError(
                    f"a row of a table has {count} cells, and its header has {width}",
                    r"Add a heading, or write \| for a bar inside a cell.",
                )
