"""The parsed tree as Markdown again, in which nothing that was text can be read as markup."""

import re
from functools import lru_cache
from textwrap import indent

from examgen.render.figures.files import FigureFiles
from examgen.render.shared.portable_latex import for_mathjax, respell
from examgen.text import nodes as n
from examgen.text.markdown import code_span, fence_for, parse, parse_inline, parse_option

_TEXT = str.maketrans(
    {sign: "\\" + sign for sign in "`*_[]|~#"}
    | {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "&#92;", "$": r"<span>\$</span>", "\n": " "}
)
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= |$))", re.MULTILINE)

# GitHub reads a formula as Markdown first: it drops the backslash before a sign, and pairs * and _.
_WITHOUT_SIGNS = {
    "\\\\": r"\cr",
    r"\,": r"\thinspace",
    r"\:": r"\mskip4mu ",
    r"\;": r"\mskip5mu ",
    r"\!": r"\negthinspace",
    r"\|": r"\Vert",
    r"\_": r"\underline{\ }",
    r"\&": r"\And",
    r"\%": r"\text{％}",
    r"\#": r"\text{＃}",
    r"\$": r"\text{＄}",
    "*": r"\ast",
    "<": r"\lt",
    ">": r"\gt",
    "~": r"\space",
}
_OPERATOR = re.compile(r"\\operatorname(\*?)\s*(\{(?:[^{}]|\{[^{}]*\})*\})")
_OPENS_MARKUP = re.compile(r"(?<![^\W_])_|\](?=\()")
_IN_A_CELL = {"|": r"\vert"}
_RULES = {"left": ":--", "center": ":-:", "right": "--:"}


def escape(text: str) -> str:
    return str(text).translate(_TEXT)


class MarkdownWriter:
    def __init__(self, figures: FigureFiles) -> None:
        self._figures = figures

    def prose(self, markdown: str) -> str:
        """Returns the text rewritten, ending in a blank line unless it is empty."""
        text = self._blocks(parse(markdown))
        return text and text + "\n\n"

    def line(self, markdown: str) -> str:
        return self._inlines(parse_inline(markdown))

    def item(self, markdown: str) -> str:
        """Returns the text indented, to follow a label in a list item."""
        blocks = parse_option(markdown)
        text = indent(self._blocks(blocks), "  ")
        return text.lstrip() if isinstance(blocks[0], n.Paragraph) else "\n\n" + text

    def _blocks(self, blocks: n.Blocks) -> str:
        return "\n\n".join(map(self.block, blocks))

    def _inlines(self, inlines: n.Inlines) -> str:
        return "".join(map(self._inline, inlines))

    def block(self, block: n.Block) -> str:
        match block:
            case n.DisplayMath(latex):
                # A line that starts with a minus would start a list.
                return "$$\n" + re.sub(r"^([-+])\s*", r"\1", _formula(latex)) + "\n$$"
            case n.Paragraph(children):
                return _STARTS_A_BLOCK.sub(r"\1\\\2", self._inlines(children))
            case n.Heading(level, children):
                return f"{'#' * min(level + 3, 6)} {self._inlines(children)}"
            case n.Listing(text, language):
                return f"{fence_for(text)}{language}\n{text}\n{fence_for(text)}"
            case n.Quote(children):
                return indent(self._blocks(children), "> ", lambda _: True)
            case n.ItemList(items, start):
                marks = ("- " if start is None else f"{start + index}. " for index in range(len(items)))
                return "\n".join(
                    mark + indent(self._blocks(item), " " * len(mark)).lstrip()
                    for mark, item in zip(marks, items, strict=True)
                )
            case n.Rule():
                return "***"
            case n.Table(columns, header, rows):
                lines = [
                    [self._cell(cell) for cell in header] or [""] * len(columns),
                    [_RULES[column.align] for column in columns],
                    *([self._cell(cell) for cell in row] for row in rows),
                ]
                return "\n".join(f"| {' | '.join(line)} |" for line in lines)
            case n.Picture():
                return self._inline(block)

    def _inline(self, node: n.Inline) -> str:
        match node:
            case n.Text(text):
                return escape(text)
            case n.Math(latex):
                return f"${_formula(latex)}$"
            case n.Emphasis(children):
                return f"*{self._inlines(children)}*"
            case n.Strong(children):
                return f"**{self._inlines(children)}**"
            case n.Code(text):
                return code_span(text)
            case n.Link(url, children):
                return f"[{self._inlines(children)}](<{url}>)"
            case n.LineBreak():
                return "<br>"
            case n.Picture(name, alt):
                return f"![{escape(alt.replace('$', '＄'))}]({self._figures.use(name)[0]})"

    def _cell(self, cell: n.Cell) -> str:
        """Returns a cell with each `|` respelt, as a bare one would end it even in a formula or in code."""
        written = (
            f"${respell(_formula(each.latex), _IN_A_CELL)}$"
            if isinstance(each, n.Math)
            else self._inline(each)
            for each in cell.children
        )
        return re.sub(r"(?<!\\)\|", r"\\|", "".join(written))


@lru_cache(maxsize=4096)
def _formula(latex: str) -> str:
    # GitHub refuses \operatorname.
    latex = _OPERATOR.sub(
        lambda m: rf"\mathop{{\mathrm{m[2]}}}" + ("" if m[1] else r"\nolimits "), for_mathjax(latex)
    )
    latex = _OPENS_MARKUP.sub(r"\g<0> ", respell(latex, _WITHOUT_SIGNS))
    return latex + "{}" if latex.endswith("\\ ") else latex.strip()
