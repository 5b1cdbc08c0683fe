"""Markdown as Typst content for a paper in Hebrew or Arabic, whose numbers still run left to right."""

import re
from dataclasses import replace

from examgen.render.formats.pdf.flow import Piece
from examgen.render.formats.pdf.prose import Prose
from examgen.render.formats.pdf.tables import Line
from examgen.text import nodes as n
from examgen.text.direction import END_ISOLATE, ISOLATE, has_right_to_left_letter, is_left_to_right, isolated

# A signed number, or several numbers. File names, codes and SVG do not match.
_NUMBERS = re.compile(r"[-−+(\[].*\d.*|[^<]*\d.*[ ,;=].*", re.DOTALL)


def in_reading_order(value: object) -> object:
    """Returns a template's value, with the numbers in its plain texts set apart."""
    if isinstance(value, (list, tuple)):
        return [in_reading_order(each) for each in value]
    if not isinstance(value, str) or hasattr(value, "__html__"):
        return value
    if has_right_to_left_letter(value):
        return isolated(value)
    return f"{ISOLATE}{value}{END_ISOLATE}" if _NUMBERS.fullmatch(value) else value


class RightToLeftProse(Prose):
    def _piece(self, block: n.Block) -> Piece:
        if not isinstance(block, n.Table):
            return super()._piece(block)
        if is_left_to_right(block):
            # A table of numbers may stand for a matrix, so its columns keep their order.
            piece = super()._piece(block)
            return piece._replace(
                source=_left_to_right(piece.source), unfolded=_left_to_right(piece.unfolded)
            )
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
        return _set_apart(source) if isinstance(node, (n.Math, n.Code)) else source


def _left_to_right(source: str) -> str:
    return source and f"#text(dir:ltr)[{source}]"


def _set_apart(source: str) -> str:
    return f'#"{ISOLATE}"{source}#"{END_ISOLATE}"'
