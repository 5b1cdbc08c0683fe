"""Markdown as HTML. A subclass says how its target shows formulas and figures."""

from abc import ABC, abstractmethod
from functools import lru_cache
from html import escape

from examgen.render.shared.environment import Source
from examgen.text import nodes as n
from examgen.text.direction import is_left_to_right, runs
from examgen.text.markdown import parse_inline, parse_option, parse_passage
from examgen.text.math.spans import passages


class HtmlWriter(ABC):
    table_start = "<table>"
    table_end = "</table>"
    cell_style = ""

    def __init__(self, *, right_to_left: bool = False) -> None:
        self.right_to_left = right_to_left
        # Variants repeat most of their words, formulas and options.
        self._text = lru_cache(maxsize=8192)(self.text)
        self._math = lru_cache(maxsize=8192)(self.math)
        self._passage = lru_cache(maxsize=2048)(lambda passage: self._blocks(parse_passage(passage)))
        self.option = lru_cache(maxsize=8192)(self._option)

    @abstractmethod
    def math(self, latex: str, *, display: bool) -> str: ...

    @abstractmethod
    def picture(self, picture: n.Picture) -> str: ...

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def prose(self, markdown: str) -> Source:
        return Source(markdown and "".join(map(self._passage, passages(markdown))))

    def line(self, markdown: str) -> Source:
        return Source(self._inlines(parse_inline(markdown)))

    def _option(self, markdown: str) -> Source:
        """Returns an option as HTML, without a paragraph around a single line."""
        return Source(self._compact(parse_option(markdown)))

    def _compact(self, blocks: n.Blocks) -> str:
        if len(blocks) == 1 and isinstance(blocks[0], n.Paragraph):
            return self._inlines(blocks[0].children)
        return self._blocks(blocks)

    def _blocks(self, blocks: n.Blocks) -> str:
        return "".join(map(self._directed_block if self.right_to_left else self._block, blocks))

    def _inlines(self, inlines: n.Inlines) -> str:
        if not self.right_to_left:
            return "".join(map(self._inline, inlines))
        if is_left_to_right(*inlines):
            return _span("".join(map(self._inline, inlines)), "ltr")
        return _span("".join(map(self._directed_inline, inlines)), "rtl")

    def _directed_block(self, block: n.Block) -> str:
        """Returns a block of a right-to-left text. Formulas, code and tables of numbers keep their order."""
        keeps_order = isinstance(block, (n.DisplayMath, n.Listing)) or (
            isinstance(block, n.Table) and is_left_to_right(block)
        )
        return f'<div dir="ltr">{self._block(block)}</div>' if keeps_order else self._block(block)

    def _directed_inline(self, node: n.Inline) -> str:
        if isinstance(node, n.Text):
            return "".join(
                _span(self._text(piece), "ltr") if apart else self._text(piece)
                for piece, apart in runs(node.text)
            )
        return _span(self._inline(node), "ltr") if isinstance(node, (n.Math, n.Code)) else self._inline(node)

    def _block(self, block: n.Block) -> str:
        match block:
            case n.Paragraph(children):
                return f"<p>{self._inlines(children)}</p>"
            case n.DisplayMath(latex):
                return self._math(latex, display=True)
            case n.Heading(level, children):
                tag = f"h{min(level + 3, 6)}"
                return f"<{tag}>{self._inlines(children)}</{tag}>"
            case n.Listing(text):
                return f"<pre><code>{self.text(text)}</code></pre>"
            case n.Quote(children):
                return f"<blockquote>{self._blocks(children)}</blockquote>"
            case n.ItemList(items, start):
                entries = "".join(f"<li>{self._compact(item)}</li>" for item in items)
                return f"<ul>{entries}</ul>" if start is None else f'<ol start="{start}">{entries}</ol>'
            case n.Rule():
                return "<hr>"
            case n.Table():
                return self._table(block)
            case n.Picture():
                return self._inline(block)

    def _inline(self, node: n.Inline) -> str:
        match node:
            case n.Text(text):
                return self._text(text)
            case n.Math(latex):
                return self._math(latex, display=False)
            case n.Emphasis(children):
                return f"<em>{self._inlines(children)}</em>"
            case n.Strong(children):
                return f"<strong>{self._inlines(children)}</strong>"
            case n.Code(text):
                return f"<code>{self.text(text)}</code>"
            case n.Link(url, children):
                return f'<a href="{escape(url)}" rel="noopener noreferrer">{self._inlines(children)}</a>'
            case n.LineBreak():
                return "<br>"
            case n.Picture():
                return self.picture(node)

    def _table(self, table: n.Table) -> str:
        sides = {"left": "start", "right": "end"} if self.right_to_left else {}
        aligns = (sides.get(column.align, column.align) for column in table.columns)
        styles = [f'style="{self.cell_style}text-align:{align}"' for align in aligns]

        def row(cells: tuple[n.Cell, ...], tag: str, scope: str = "") -> str:
            pairs = zip(styles, map(self.cell, cells), strict=True)
            return (
                "<tr>" + "".join([f"<{tag}{scope} {style}>{text}</{tag}>" for style, text in pairs]) + "</tr>"
            )

        head = "<thead>" + row(table.header, "th", ' scope="col"') + "</thead>" if table.header else ""
        body = "".join(row(cells, "td") for cells in table.rows)
        return f"{self.table_start}{head}<tbody>{body}</tbody>{self.table_end}"

    def cell(self, cell: n.Cell) -> str:
        return self._inlines(cell.children)


def _span(html: str, direction: str) -> str:
    return html and f'<span dir="{direction}">{html}</span>'
