"""Markdown as Typst content for a paper in Hebrew or Arabic, whose numbers still run left to right."""

from dataclasses import replace

from examgen.render.formats.pdf.flow import Piece
from examgen.render.formats.pdf.prose import Prose
from examgen.render.formats.pdf.tables import Line
from examgen.text import nodes as n
from examgen.text.direction import END_ISOLATE, ISOLATE, has_right_to_left_letter, is_left_to_right, isolated


def in_reading_order(text: str) -> str:
    """Returns a template's text with its expressions set apart. File names and the like stay as they are."""
    return isolated(text) if has_right_to_left_letter(text) or text.startswith(tuple("−-+([")) else text


class RightToLeftProse(Prose):
    def _piece(self, block: n.Block) -> Piece:
        if not isinstance(block, n.Table):
            return super()._piece(block)
        if is_left_to_right(block):
            # A table of numbers may stand for a matrix, so its columns keep their order.
            piece = super()._piece(block)
            return piece._replace(source=f"#text(dir:ltr)[{piece.source}]")
        # The padding that lines up decimals is measured from the left.
        rows = tuple(tuple(replace(cell, pad=None) for cell in row) for row in block.rows)
        return super()._piece(replace(block, rows=rows))

    def _formula_alone(self, latex: str, room: float) -> Line:
        line = super()._formula_alone(latex, room)
        return line._replace(source=_set_apart(line.source))

    def _line(self, inlines: n.Inlines) -> str:
        if is_left_to_right(*inlines):
            return _set_apart(super()._line(inlines))
        return super()._line(
            tuple(n.Text(isolated(each.text)) if isinstance(each, n.Text) else each for each in inlines)
        )

    def _inline(self, node: n.Inline) -> str:
        source = super()._inline(node)
        return _set_apart(source) if isinstance(node, n.Math | n.Code) else source


def _set_apart(source: str) -> str:
    return f'#"{ISOLATE}"{source}#"{END_ISOLATE}"'
