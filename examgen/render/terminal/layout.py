"""Literal text, tables, and indenting that leaves no spaces at the ends of lines."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.text import Text

from examgen.render.shared.widths import packed
from examgen.text.nodes import Align

_GAP = 3
_BETWEEN = Text(" " * _GAP)
_LONGEST_LINE = 100
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def literal(text: str, style: str = "") -> Text:
    """Returns text that rich prints as it is, with control characters replaced."""
    return Text(_CONTROL.sub("\ufffd", text), style)


class Hanging(NamedTuple):
    """The body, indented behind a mark that stands on its first line, or on `every` line."""

    mark: Text
    body: RenderableType
    every: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = self.mark.cell_len
        inner = options.update(width=max(options.max_width - indent, 8), height=None)
        for n, line in enumerate(console.render_lines(self.body, inner, pad=False) or [[]]):
            mark = Text(" " * indent) if n and not self.every else self.mark
            segments = [Segment(mark.plain, console.get_style(mark.style) if mark.style else None), *line]
            while segments and not segments[-1].text.strip(" "):
                segments.pop()
            yield from segments[:-1]
            yield from (Segment(last.text.rstrip(" "), last.style) for last in segments[-1:])
            yield Segment.line()


def indented(body: RenderableType, by: int = 2) -> Hanging:
    return Hanging(Text(" " * by), body)


def marked(mark: str, style: str, body: RenderableType) -> Hanging:
    """Returns the body behind a mark, such as an option's letter."""
    return Hanging(literal(mark + (" " if mark.endswith(":") else "  "), style), body)


def show(console: Console, body: RenderableType) -> None:
    """Prints the body at a readable width, and a blank line."""
    console.print(indented(body, 0), width=min(console.width, _LONGEST_LINE))
    console.line()


class Grid(NamedTuple):
    """A table. If it is too wide, it goes on below under its first column, so that no number is cut."""

    rows: list[list[Text]]
    aligns: list[Align]
    has_header: bool = True

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = [[row[index] for row in self.rows] for index in range(len(self.aligns))]
        widths = [max((cell.cell_len for cell in column), default=0) for column in columns]
        if sum(widths) + _GAP * (len(widths) - 1) > options.max_width:
            widths = [min(width, max(options.max_width // 2 - 2, 2)) for width in widths]
        room = options.max_width - widths[0]
        for number, page in enumerate(
            packed(range(1, len(widths)), lambda at: widths[at] + _GAP, room) or [[]]
        ):
            if number:
                yield Text()
            yield from self._lines(console, {at: widths[at] for at in (0, *page)})

    def _lines(self, console: Console, widths: dict[int, int]) -> Iterator[Text]:
        """Yields the lines of the columns whose indices have a width here."""
        for number, row in enumerate(self.rows):
            cells = [_cell_lines(console, row[at], width, self.aligns[at]) for at, width in widths.items()]
            for pieces in zip_longest(*cells):
                yield _BETWEEN.join(
                    piece or Text(" " * width) for piece, width in zip(pieces, widths.values(), strict=True)
                )
            if self.has_header and not number:
                yield _BETWEEN.join(Text("─" * width, "dim") for width in widths.values())


def _cell_lines(console: Console, cell: Text, width: int, align: Align) -> list[Text]:
    """Returns the cell as lines of this width. Each keeps the cell's end spaces, which line up decimals."""
    text = cell[: len(cell.plain.rstrip(" "))]
    spaces = min(len(cell) - len(text), max(width - 1, 0))
    lines = text.wrap(console, width - spaces, justify=align, overflow="fold")
    return [line + " " * spaces for line in lines]
