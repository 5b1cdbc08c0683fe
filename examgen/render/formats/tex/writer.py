"""The parsed tree as LaTeX. It uses the commands that `templates/tex/preamble.tex` defines."""

import re
from functools import lru_cache

from examgen.render.figures.files import FigureFiles
from examgen.render.formats.tex.math import formula
from examgen.render.shared.environment import Source, escape_latex
from examgen.text import nodes as n
from examgen.text.markdown import parse, parse_inline, parse_option, plain_text

_LIGATURE = re.compile(r"([-,'])(?=\1)")
_LONG_CELL = 35
_ROWS_ON_A_PAGE = 30


class TexWriter:
    def __init__(self, figures: FigureFiles) -> None:
        self._figures = figures

    def prose(self, markdown: str) -> Source:
        return Source(self._blocks(parse(markdown)))

    def line(self, markdown: str) -> Source:
        return Source(self._inlines(parse_inline(markdown)))

    def option(self, markdown: str) -> Source:
        return Source(self._blocks(parse_option(markdown)))

    def _blocks(self, blocks: n.Blocks) -> str:
        written = ""
        for block in blocks:
            # A blank line before a display would add an empty line to the page.
            gap = "\n" if isinstance(block, n.DisplayMath) or written.endswith(r"\]") else "\n\n"
            text = self._block(block)
            written += (gap if written else "") + (
                rf"\begin{{center}}{text}\end{{center}}" if _is_centred(block) else text
            )
        return written

    def _inlines(self, inlines: n.Inlines) -> str:
        return "".join(map(self._inline, inlines))

    def _block(self, block: n.Block) -> str:
        match block:
            case n.DisplayMath(latex):
                return rf"\[\fitmath{{{formula(latex)}}}\]"
            case n.Paragraph(children):
                return self._inlines(children)
            case n.Heading(_, children):
                return rf"\textbf{{{self._inlines(children)}}}\nopagebreak"
            case n.Listing(text):
                # Not verbatim, which the code could end and which cannot stand in an option.
                lines = "".join(rf"\strut {_code(line.expandtabs(4))}\\" + "\n" for line in text.split("\n"))
                return "\\fit{\\ttfamily\\small\\begin{tabular}[t]{@{}l@{}}\n" + lines + r"\end{tabular}}"
            case n.Quote(children):
                return f"\\begin{{quote}}\n{self._blocks(children)}\n\\end{{quote}}"
            case n.ItemList(items, start):
                labels = ("{}" if start is None else f"[{start + index}.]" for index in range(len(items)))
                lines = "".join(f"\\item{a} {self._blocks(b)}\n" for a, b in zip(labels, items, strict=True))
                return f"\\begin{{itemize}}\n{lines}\\end{{itemize}}"
            case n.Rule():
                return r"\leavevmode\hrulefill"
            case n.Table():
                return self._table(block)
            case n.Picture():
                return self._inline(block)

    def _inline(self, node: n.Inline) -> str:
        match node:
            case n.Text(text):
                return _text(text)
            case n.Math(latex):
                return f"${formula(latex)}$"
            case n.Emphasis(children):
                return rf"\emph{{{self._inlines(children)}}}"
            case n.Strong(children):
                return rf"\textbf{{{self._inlines(children)}}}"
            case n.Code(text):
                return rf"\texttt{{{_code(text)}}}"
            case n.Link(url, children):
                address = rf"\texttt{{{_code(url)}}}".replace("/", r"/\allowbreak{}")
                return address if plain_text(children) == url else f"{self._inlines(children)} ({address})"
            case n.LineBreak():
                return r"\leavevmode\newline{}"
            case n.Picture(name, _):
                file, width = self._figures.use(name)
                return rf"\fit{{\includegraphics[width={width:.1f}bp]{{{file}}}}}"

    def _table(self, table: n.Table) -> str:
        rows = [row for row in (table.header, *table.rows) if row]
        long = [
            any(len(plain_text(cell.children)) > _LONG_CELL for cell in cells)
            for cells in zip(*rows, strict=True)
        ]
        columns = "".join(
            rf"p{{{0.7 / sum(long):.2f}\linewidth}}" if is_long else column.align[0]
            for column, is_long in zip(table.columns, long, strict=True)
        )
        # After \\, a * would be read as part of the command.
        lines = [re.sub(r"^\*", "{*}", " & ".join(map(self._cell, row))) + " \\\\\n" for row in rows]
        if table.header:
            lines.insert(1, "\\midrule\n")
        body = f"{{{columns}}}\n\\toprule\n{''.join(lines)}\\bottomrule\n"
        if len(rows) > _ROWS_ON_A_PAGE:
            return rf"\begin{{longtable}}{body}\end{{longtable}}"
        return rf"\fit{{\begin{{tabular}}{body}\end{{tabular}}}}"

    def _cell(self, cell: n.Cell) -> str:
        return self._inlines(cell.children) + (rf"\phantom{{{_text(cell.pad)}}}" if cell.pad else "")


def _is_centred(block: n.Block) -> bool:
    return isinstance(block, (n.Picture, n.Table))


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", escape_latex(text))


def _code(text: str) -> str:
    return _text(text).replace(" ", "\\ ").replace("'", r"\textquotesingle{}")
