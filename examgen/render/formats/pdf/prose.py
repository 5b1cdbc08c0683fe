"""Markdown as Typst content. An author's text only ever appears in string literals."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from examgen.record.blanks import Option
from examgen.render.formats.pdf.equations import display_equation, inline_equation, narrowest_width
from examgen.render.formats.pdf.flow import Piece, side_by_side, stays_with_next
from examgen.render.formats.pdf.tables import Line, typst_table
from examgen.render.shared.environment import Source, typst_literal
from examgen.render.shared.widths import text_width
from examgen.text import nodes as n
from examgen.text.markdown import parse_option, parse_passage
from examgen.text.math.spans import passages

_APOSTROPHE = re.compile(r"(?<=\w)'(?=[^\W\d_])")
_PLURAL_OWNER = re.compile(r"^([^']*[a-z]s)'(?= [^']*$)")
_ENDLESS_WORD = re.compile(r"\S{30}(?=\S{10})")
_TALL_MATH = re.compile(r"frac|binom|\\begin|\\sum|\\prod|\\int|\\sqrt|brace")
_LETTER_WIDTH = 3.0


class Art(NamedTuple):
    """A figure as a file that Typst can read, with its width on the page in em."""

    path: str
    alt: str
    width: float
    shape: float
    """Width over height."""
    is_empty: bool = False
    """Axes for a student to draw on."""
    labels: str | None = None
    """The file of a layer that lies on top."""


class Prose:
    def __init__(self, room: float, art: Callable[[str], Art], *, described: bool) -> None:
        """`room` is a line's width in em, `art` finds a figure by name, and `described` adds alt text."""
        self.room = room
        self.art = art
        self.described = described
        self._passage = lru_cache(maxsize=1024)(self._passage_pieces)
        self._option = lru_cache(maxsize=1024)(self._measured_option)

    def markdown(self, text: str) -> Source:
        return _content(self._pieces(text))

    def restated(self, text: str) -> Source:
        """Returns a question's text for those who read its answer, without the axes to draw on."""
        return _content([each for each in self._pieces(text) if each.kind != "empty-axes"])

    def working(self, text: str, *, is_continued: bool = False) -> Source:
        """Returns the arguments of Typst's `working` after its head. The result follows if `is_continued`."""
        pieces = self._pieces(text)
        sticky = stays_with_next(pieces, is_continued=is_continued)
        if pieces and pieces[0].kind != "paragraph":  # The head gets a line of its own.
            pieces, sticky = [Piece("paragraph", ""), *pieces], [True, *sticky]
        return Source(typst_literal(sticky) + "".join(f",[{piece.source}]" for piece in pieces))

    def _pieces(self, text: str) -> list[Piece]:
        return side_by_side([piece for each in passages(text) for piece in self._passage(each)], self.room)

    def _passage_pieces(self, passage: str) -> list[Piece]:
        return [self._piece(block) for block in parse_passage(passage)]

    def _piece(self, block: n.Block) -> Piece:
        if isinstance(block, n.Table):
            return typst_table(block, self._measured, self.room)
        source = self._block(block, self.room)
        match block:
            case n.Paragraph():
                return Piece("paragraph", source)
            case n.DisplayMath():
                return Piece("formula", source)
            case n.Picture(name):
                art = self.art(name)
                return Piece("empty-axes" if art.is_empty else "picture", source, art.width)
        return Piece("other", source)

    def option(self, text: str) -> Source:
        """Returns the arguments of Typst's `option`: the content, and whether it is one paragraph."""
        option = self._option(text)
        return Source(f"[{option.source}],{typst_literal(not option.tall)}")

    def columns(self, options: Sequence[Option]) -> int:
        """Returns how many options fit side by side."""
        widest = max(self._option(option.text).width for option in options)
        fitting = int(self.room / (widest + _LETTER_WIDTH)) or 1
        if fitting >= 4 > len(options):
            return 4
        rows = -(-len(options) // fitting)
        columns = -(-len(options) // rows)
        return 1 if columns == 2 and len(options) == 3 else columns

    def _measured_option(self, text: str) -> Line:
        room = self.room - _LETTER_WIDTH
        match parse_option(text):
            case (n.Paragraph((n.Math(latex),)),):
                return self._formula_alone(latex, room)
            case (n.Paragraph(children),):
                line = self._measured(children)
                return line._replace(tall="#fit[" in line.source)
            case blocks:
                return Line(self._blocks(blocks, room), room, room, tall=True)

    def _formula_alone(self, latex: str, room: float) -> Line:
        roomy = bool(_TALL_MATH.search(latex))
        source, width = inline_equation(latex, room, described=self.described, roomy=roomy)
        return Line(source, width, width, tall=source.startswith("#fit"))

    def _blocks(self, blocks: n.Blocks, room: float) -> str:
        return "\n\n".join([self._block(block, room) for block in blocks])

    def _block(self, block: n.Block, room: float) -> str:
        match block:
            case n.Paragraph(children):
                return self._line(children)
            case n.DisplayMath(latex):
                return display_equation(latex, room, described=self.described)
            case n.Table():
                return typst_table(block, self._measured, room).source
            case n.Picture():
                return f"#picture({self._image(block)})"
            case n.Heading(_, children):
                return f"#subheading[{self._line(children)}]"
            case n.Listing(text):
                return f"#listing({_literal(text.expandtabs(4))})"
            case n.Quote(children):
                return f"#quotation[{self._blocks(children, room - 2)}]"
            case n.ItemList(items, start):
                contents = "".join(f"[{self._blocks(item, room - 2)}]" for item in items)
                return f"#list(){contents}" if start is None else f"#enum(start:{start}){contents}"
            case n.Rule():
                return "#rule()"

    def _line(self, inlines: n.Inlines) -> str:
        return "".join(map(self._inline, inlines))

    def _inline(self, node: n.Inline) -> str:
        match node:
            case n.Text(text):
                return "#" + _literal(
                    _PLURAL_OWNER.sub(r"\1’", _APOSTROPHE.sub("’", text)) if "'" in text else text
                )
            case n.Math(latex):
                return self._formula(latex)[0]
            case n.Emphasis(children):
                return f"#emph[{self._line(children)}]"
            case n.Strong(children):
                return f"#strong[{self._line(children)}]"
            case n.Code(text):
                return f"#raw({_literal(text)})"
            case n.Link(url, children):
                hidden = children != (n.Text(url.removeprefix("mailto:")),)
                return f"#address({typst_literal(url)},{typst_literal(hidden)})[{self._line(children)}]"
            case n.LineBreak():
                return "#linebreak()"
            case n.Picture():
                return f"#small-picture({self._image(node)})"

    def _formula(self, latex: str) -> tuple[str, float]:
        return inline_equation(latex, self.room - _LETTER_WIDTH, described=self.described)

    def _image(self, picture: n.Picture) -> str:
        art = self.art(picture.name)
        width = min(art.width, self.room - _LETTER_WIDTH)
        texts = (art.path, art.labels, art.alt or picture.alt or "–")
        return f"{','.join(map(typst_literal, texts))},{width:.2f}em"

    def _measured(self, inlines: n.Inlines) -> Line:
        sizes = [(0.0, 0.0, False), *map(self._size, inlines)]
        widths, narrowest, tall = zip(*sizes, strict=True)
        return Line(self._line(inlines), sum(widths), max(narrowest), any(tall))

    def _size(self, node: n.Inline) -> tuple[float, float, bool]:
        """Returns a node's width, its width when wrapped, and whether it is taller than a line."""
        match node:
            case n.Text(text):
                return text_width(text), max(map(text_width, text.split(" "))), False
            case n.Code(text):
                return 0.55 * len(text), 0.55 * len(text), False
            case n.Math(latex):
                width, wrapped = self._formula(latex)[1], narrowest_width(latex, self.room - _LETTER_WIDTH)
                return width, min(width, wrapped), bool(_TALL_MATH.search(latex))
            case n.Emphasis(children) | n.Strong(children) | n.Link(_, children):
                inner = self._measured(children)
                width = self.room if isinstance(node, n.Link) else 1.15 * inner.width
                return width, 1.15 * inner.narrowest, inner.tall
            case n.Picture(name):
                return self.art(name).width, self.art(name).width, True
            case n.LineBreak():
                return 0, 0, True


def _content(pieces: Sequence[Piece]) -> Source:
    return Source("[" + "\n\n".join([piece.source for piece in pieces]) + "]")


def _literal(text: str) -> str:
    """Returns a Typst string, with places to break in a word that is longer than a line."""
    endless = len(text) >= 40 and max(map(len, text.split(" "))) >= 40
    return typst_literal(_ENDLESS_WORD.sub("\\g<0>\u200b", text) if endless else text)
