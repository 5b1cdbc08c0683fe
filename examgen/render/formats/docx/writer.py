"""Parsed Markdown as the XML of a Word document. Lengths are in twentieths of a point."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from examgen.record.exam import Exam
from examgen.render.figures import Drawing, draw
from examgen.render.figures.convert import as_png, thinned_for_print
from examgen.render.formats.docx.equations import Formula, stand_in
from examgen.render.shared.environment import Source, escape_xml
from examgen.render.shared.render_options import RenderOptions
from examgen.text import nodes as n
from examgen.text.direction import has_right_to_left_letter, runs
from examgen.text.markdown import parse, parse_inline, parse_option, plain_text


class Page(NamedTuple):
    width: int
    height: int
    margin: int = 1276

    @property
    def text_width(self) -> int:
        return self.width - 2 * self.margin


class Picture(NamedTuple):
    drawing: Drawing
    width: float
    """The widest that a document shows it, in points."""

    def bitmap(self) -> bytes:
        return thinned_for_print(as_png(self.drawing), self.width).content


PAGE_SIZES = {"a4": Page(11906, 16838), "letter": Page(12240, 15840)}
_INDENT = 480
_WIDEST_LOGO, _TALLEST_LOGO, _TALLEST_FIGURE = 130, 54, 520  # In points.
_EMU_A_POINT = 12700
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_LINE_BREAK = "<w:r><w:br/></w:r>"
_RTL = "<w:rtl/>"
_LEFT_TO_RIGHT = "\u200e"  # An expression between two of these invisible marks keeps its order.
_PARAGRAPH_START = re.compile(
    r'<w:p><w:pPr><w:pStyle w:val="\w+"/>(?:<w:pageBreakBefore/>)?(?=(.*?)</w:p>)', re.DOTALL
)
_RUN_STYLES = {"code": '<w:rStyle w:val="Code"/>', "bold": "<w:b/><w:bCs/>", "italic": "<w:i/><w:iCs/>"}


@dataclass(frozen=True)
class _Setting:
    """How the paragraphs of some blocks are set."""

    style: str
    indent: int = 0
    label: str = ""
    """XML that hangs in the margin of the first paragraph."""


class WordWriter:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self._exam, self._options = exam, options
        self._width = PAGE_SIZES[exam.settings.paper].text_width
        self.start_document()

    def start_document(self) -> None:
        """Starts new lists of what the document needs, so that a solution's figure stays out of a paper."""
        self.formulas: list[Formula] = []
        self.pictures: dict[str, Picture] = {}
        self._picture_numbers = count(1)

    def run(self, text: object, *styles: str) -> Source:
        """Returns plain text for use in a paragraph. The styles are `bold`, `italic` and `code`."""
        properties = "".join(xml for name, xml in _RUN_STYLES.items() if name in styles)
        if not (self._exam.settings.right_to_left and has_right_to_left_letter(str(text))):
            return Source(_run(text, properties))
        return Source(
            "".join(
                _run(f"{_LEFT_TO_RIGHT}{piece}{_LEFT_TO_RIGHT}", properties)
                if is_apart
                else _run(piece, properties + _RTL)
                for piece, is_apart in runs(str(text))
            )
        )

    def line(self, markdown: str, *styles: str) -> Source:
        """Returns one line of Markdown for use in a paragraph."""
        return Source(self._inlines(parse_inline(markdown), styles))

    def prose(self, markdown: str, style: str = "Normal") -> Source:
        """Returns paragraphs and tables."""
        return Source(self._blocks(parse(markdown), _Setting(style)))

    def option(self, markdown: str, label: str = "", style: str = "Normal") -> Source:
        """Returns at least one paragraph. A label, which `run` or `line` wrote, hangs before the first."""
        setting = _Setting(style, _INDENT if label else 0, label)
        return Source(self._blocks(parse_option(markdown) or (n.Paragraph(()),), setting))

    def logo(self, name: str) -> Source:
        return Source(
            self._picture(n.Picture(name, self._exam.figures[name].alt), _WIDEST_LOGO, _TALLEST_LOGO)
        )

    def _blocks(self, blocks: n.Blocks, setting: _Setting) -> str:
        if setting.label and not (blocks and isinstance(blocks[0], n.Paragraph)):
            blocks = (n.Paragraph(()), *blocks)
        later = replace(setting, label="")
        return "".join(self._block(block, later if index else setting) for index, block in enumerate(blocks))

    def _block(self, block: n.Block, setting: _Setting) -> str:
        indented = replace(setting, indent=setting.indent + _INDENT)
        match block:
            case n.Paragraph(children):
                return _paragraph(self._inlines(children), setting)
            case n.DisplayMath(latex):
                return _paragraph(self._formula(latex, is_displayed=True), setting, "center")
            case n.Heading(_, children):
                return _paragraph(self._inlines(children), replace(setting, style="Heading3"))
            case n.Listing(text):
                lines = (self.run(line, "code") for line in text.expandtabs(4).split("\n"))
                return _paragraph(_LINE_BREAK.join(lines), indented, "left")
            case n.Quote(children):
                return self._blocks(children, indented)
            case n.ItemList(items, start):
                marks = ("•" if start is None else f"{start + index}." for index in range(len(items)))
                return "".join(
                    self._blocks(item, replace(indented, label=self.run(mark)))
                    for mark, item in zip(marks, items, strict=True)
                )
            case n.Rule():
                return _paragraph("", _Setting("Rule"))
            case n.Table():
                return self._table(block)
            case n.Picture():
                return _paragraph(
                    self._picture(block, (self._width - setting.indent) / 20), setting, "center"
                )

    def _inlines(self, inlines: n.Inlines, styles: Iterable[str] = ()) -> str:
        return "".join(self._inline(node, tuple(styles)) for node in inlines)

    def _inline(self, node: n.Inline, styles: tuple[str, ...]) -> str:
        match node:
            case n.Text(text):
                return self.run(text.replace("\n", " "), *styles)
            case n.Math(latex):
                return self._formula(latex, is_displayed=False)
            case n.Emphasis(children):
                return self._inlines(children, (*styles, "italic"))
            case n.Strong(children):
                return self._inlines(children, (*styles, "bold"))
            case n.Code(text):
                return self.run(text, *styles, "code")
            case n.Link(url, children):
                # On paper a link is of no use without its address.
                address = url.removeprefix("mailto:")
                is_shown = plain_text(children) == address
                return self._inlines(children, styles) + (
                    "" if is_shown else self.run(f" ({address})", *styles)
                )
            case n.LineBreak():
                return _LINE_BREAK
            case n.Picture():
                return self._picture(node, self._width / 60)

    def _formula(self, latex: str, *, is_displayed: bool) -> str:
        self.formulas.append(Formula(latex, is_displayed))
        return stand_in(len(self.formulas) - 1)

    def _table(self, table: n.Table) -> str:
        widths = self._column_widths(table)

        def row(cells: tuple[n.Cell, ...], is_header: bool) -> str:
            rule = '<w:tcBorders><w:bottom w:val="single" w:sz="4"/></w:tcBorders>' if is_header else ""
            written = (
                f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{rule}<w:vAlign w:val="center"/></w:tcPr>'
                f"{_paragraph(self._inlines(cell.children), _Setting('Cell'), column.align)}</w:tc>"
                for cell, column, width in zip(cells, table.columns, widths, strict=True)
            )
            repeats = "<w:tblHeader/>" if is_header else ""
            return f"<w:tr><w:trPr><w:cantSplit/>{repeats}</w:trPr>{''.join(written)}</w:tr>"

        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        rows = (row(table.header, True) if table.header else "") + "".join(
            row(each, False) for each in table.rows
        )
        # Word would join two tables that have no paragraph between them.
        return (
            '<w:tbl><w:tblPr><w:tblStyle w:val="Data"/><w:tblW w:w="0" w:type="auto"/><w:jc w:val="center"/>'
            f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>{_paragraph('', _Setting('Gap'))}"
        )

    def _column_widths(self, table: n.Table) -> list[int]:
        """Returns a guess from the cells' lengths. On too narrow a page, the widest columns give way."""
        rows = [row for row in (table.header, *table.rows) if row]
        widths = [max(map(self._cell_width, cells)) for cells in zip(*rows, strict=True)]
        most = max(widths)
        while sum(min(width, most) for width in widths) > self._width:
            most = int(most * 0.97)
        return [min(width, most) for width in widths]

    def _cell_width(self, cell: n.Cell) -> int:
        if any(isinstance(node, n.Picture) for node in cell.children):
            return self._width // 3 + 200
        return 320 + 125 * len(plain_text(cell.children))

    def _picture(self, picture: n.Picture, widest: float, tallest: float = _TALLEST_FIGURE) -> str:
        drawing = draw(self._exam.figures[picture.name], self._exam.settings, self._options.templates)
        scale = min(1, widest / drawing.width, tallest / drawing.height)
        file = f"{picture.name}.{'png' if drawing.extension == 'svg' else drawing.extension}"
        if file not in self.pictures or self.pictures[file].width < drawing.width * scale:
            self.pictures[file] = Picture(drawing, drawing.width * scale)
        width, height = (round(side * scale * _EMU_A_POINT) for side in (drawing.width, drawing.height))
        size, names = f'cx="{width}" cy="{height}"', f'id="{next(self._picture_numbers)}" name="{file}"'
        return (
            f"<w:r><w:drawing><wp:inline><wp:extent {size}/>"
            f'<wp:docPr {names} descr="{escape_xml(picture.alt)}"/>'
            f'<a:graphic><a:graphicData uri="{_DRAWING}/picture"><pic:pic>'
            f"<pic:nvPicPr><pic:cNvPr {names}/><pic:cNvPicPr/></pic:nvPicPr>"
            f'<pic:blipFill><a:blip r:embed="picture-{file}"/>'
            "<a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
            f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            '<a:prstGeom prst="rect"/></pic:spPr>'
            "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )


def with_directions(document: str) -> str:
    """Returns the document with each paragraph that has right-to-left text starting at the right."""
    if _RTL not in document:
        return document
    return _PARAGRAPH_START.sub(lambda start: start[0] + "<w:bidi/>" * (_RTL in start[1]), document)


def _run(text: object, properties: str) -> str:
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape_xml(text)}</w:t></w:r>'


def _paragraph(content: str, setting: _Setting, align: str = "") -> str:
    hanging = f' w:hanging="{_INDENT}"' if setting.label else ""
    properties = f'<w:pStyle w:val="{setting.style}"/>'
    properties += f'<w:ind w:left="{setting.indent}"{hanging}/>' if setting.indent else ""
    properties += f'<w:jc w:val="{align}"/>' if align else ""
    label = setting.label and f"{setting.label}<w:r><w:tab/></w:r>"
    return f"<w:p><w:pPr>{properties}</w:pPr>{label}{content}</w:p>"
