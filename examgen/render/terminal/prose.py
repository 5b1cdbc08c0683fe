"""The Markdown tree as rich renderables."""

import re
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from examgen.errors import ExamgenError
from examgen.record.exam import Exam
from examgen.render.terminal.layout import Grid, Hanging, indented, literal
from examgen.text import nodes as n
from examgen.text.markdown import parse, parse_option
from examgen.text.math.display import display_lines
from examgen.text.math.unicode import to_unicode

_RELATION = re.compile("[=≈∝] ")
_BEFORE_RELATION = re.compile(" (?=[=≈∝] )")
_BEFORE_TERM = re.compile(" (?=[+−] )")
# Rich breaks lines even at a no-break space, so a noncharacter holds a formula together meanwhile.
_GLUE = "\ufdd0"
_SHORT = 30


class Prose:
    """Turns one exam's Markdown into what a rich console prints."""

    def __init__(self, exam: Exam) -> None:
        self.exam = exam

    def text(self, markdown: str) -> RenderableType:
        return self.blocks(parse(markdown))

    def option(self, markdown: str) -> RenderableType:
        """Returns an option like `text`, but "- 3" is no list, and a lone matrix is set in rows."""
        match parse_option(markdown):
            case (n.Paragraph((n.Math(latex),)),):
                return _Formula(latex)
            case blocks:
                return self.blocks(blocks)

    def blocks(self, blocks: n.Blocks, *, tight: bool = False) -> RenderableType:
        parts: list[RenderableType] = []
        for block in blocks:
            parts += [Text(), self._block(block)] if parts and not tight else [self._block(block)]
        return Group(*parts)

    def _block(self, block: n.Block) -> RenderableType:
        match block:
            case n.Paragraph(children):
                return _Paragraph(self.line(children, glued=True))
            case n.Heading(_, children):
                return self.line(children, "bold")
            case n.DisplayMath(latex):
                return indented(_Formula(latex), 4)
            case n.Listing(text):
                return Hanging(Text("  │ ", "dim"), literal(text.expandtabs(4)), every=True)
            case n.Quote(children):
                return Hanging(Text("▌ ", "dim"), self.blocks(children), every=True)
            case n.ItemList(items, start):
                marks = ["•" if start is None else f"{start + index}." for index in range(len(items))]
                bodies = (self.blocks(item, tight=True) for item in items)
                wide = max(map(len, marks), default=0) + 2
                return Group(*(Hanging(Text(f"{m:>{wide}} "), b) for m, b in zip(marks, bodies, strict=True)))
            case n.Rule():
                return Text("─" * 24, "dim")
            case n.Table():
                return indented(self._table(block))
            case n.Picture(name):
                from examgen.render.terminal.figures import figure_as_text

                if name not in self.exam.figures:
                    raise ExamgenError(f"the record has no figure '{name}'")
                return indented(figure_as_text(self.exam.figures[name], self.exam.settings))

    def line(self, inlines: n.Inlines, style: str = "", *, glued: bool = False) -> Text:
        line = Text(style=style)
        for node in inlines:
            match node:
                case n.Text(text):
                    line.append(literal(text))
                case n.Code(text):
                    line.append(literal(text, "cyan"))
                case n.Math(latex):
                    line.append(literal(_with_few_breaks(to_unicode(latex)) if glued else to_unicode(latex)))
                case n.Emphasis(children) | n.Strong(children):
                    line.append(self.line(children, "bold" if isinstance(node, n.Strong) else "italic"))
                case n.Link(url, children):
                    line.append(words := self.line(children, "underline"))
                    if words.plain != url.removeprefix("mailto:"):
                        line.append(literal(f" ({url})"))
                case n.LineBreak():
                    line.append("\n")
                case n.Picture(_, alt):
                    line.append(literal(f"[{alt}]"))
        return line

    def _table(self, table: n.Table) -> RenderableType:
        rows = [
            [self.line(cell.children, style) + " " * len(cell.pad or "") for cell in row]
            for row, style in [(table.header, "bold"), *((row, "") for row in table.rows)]
            if row
        ]
        return Grid(rows, [column.align for column in table.columns], bool(table.header))


class _Paragraph(NamedTuple):
    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for segment in console.render(self.text, options):
            yield segment._replace(text=segment.text.replace(_GLUE, " "))


class _Formula(NamedTuple):
    latex: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in display_lines(self.latex, options.max_width):
            if cell_len(line) <= options.max_width:
                yield literal(line)
                continue
            # A long chain of equalities breaks before its signs, under the first one.
            first, *steps = _BEFORE_RELATION.split(line)
            indent = min(cell_len(first) + 1, options.max_width // 4)
            lines = [f"{first} {steps.pop(0)}" if steps else first]
            for step in steps:
                is_inside = sum(map(lines[-1].count, "([{")) > sum(map(lines[-1].count, ")]}"))
                if is_inside or indent + cell_len(f"{lines[-1]} {step}") <= options.max_width:
                    lines[-1] += f" {step}"
                else:
                    lines.append(step)
            text = lines[0].lstrip()
            yield indented(_step(text, indent), min(len(lines[0]) - len(text), indent))
            yield from (indented(_step(each, indent), indent) for each in lines[1:])


def _step(text: str, indent: int) -> RenderableType:
    """Returns one step of a chain of equalities, which wraps behind its first relation."""
    start = _RELATION.search(text, endpos=indent + 2)
    head, rest = (text[: start.end()], text[start.end() :]) if start else ("", text)
    return Hanging(literal(head), _Paragraph(literal(_with_few_breaks(rest))))


def _with_few_breaks(formula: str) -> str:
    """Returns a formula that can break only if it is long: before a relation, or else before a term."""
    if len(formula) <= _SHORT:
        return formula.replace(" ", _GLUE)
    for boundary in (_BEFORE_RELATION, _BEFORE_TERM):
        if len(pieces := boundary.split(formula)) > 1:
            return " ".join(map(_with_few_breaks, pieces))
    return formula
