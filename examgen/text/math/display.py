"""Display formulas as lines of Unicode, with matrices, cases and aligned equations laid out in rows."""

import re
import unicodedata
from collections import Counter
from xml.etree.ElementTree import Element

from examgen.text.math.pieces import Piece
from examgen.text.math.spans import COMMAND
from examgen.text.math.unicode import LineWriter, is_aligned, to_unicode
from examgen.text.numbers import PRINTED_NUMBER

# The top, middle and bottom of each tall bracket.
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩", "}": "⎫⎪⎭", "|": "│││", "‖": "║║║"}
# While the line is written, one character of the private use area stands for each block of rows.
_FIRST_BLOCK = 0xF0000
_BLOCK = re.compile("([\U000f0000-\U000ffffd])")
_BETWEEN_FORMULAS = re.compile(r"(?<=[,;])\s*\\q?quad\b")
_PAIRS = (("{", "}"), (r"\begin", r"\end"), (r"\left", r"\right"))


def display_lines(latex: str, width: int = 80) -> list[str]:
    """Returns a display formula as lines of text for a terminal of this width.

    Formulas side by side continue below if they do not fit. A matrix that is too wide becomes one line.
    """
    if _BLOCK.search(latex):
        return [to_unicode(latex)]
    rows: list[str] = []
    for piece in side_by_side(latex):
        if rows and _fits(both := rf"{rows[-1]}\quad {piece}", width):
            rows[-1] = both
        else:
            rows.append(piece)
    blocks = [_lines(row, matrices=_fits(row, width)) for row in rows]
    if all(len(block) == 1 for block in blocks):
        return [line for (line,) in blocks]
    return [line for block in blocks for line in ("", *block)][1:]


def _fits(latex: str, width: int) -> bool:
    return max(map(terminal_width, _lines(latex, matrices=True))) <= width


def _lines(latex: str, *, matrices: bool) -> list[str]:
    writer = _BlockWriter(matrices)
    return [line.rstrip() for line in writer.expanded(writer.write(latex))]


def side_by_side(latex: str) -> list[str]:
    r"""Splits `a = 1, \quad b = 2` into its formulas."""
    pieces = _BETWEEN_FORMULAS.split(latex)
    counts = [Counter(re.findall(rf"{COMMAND.pattern}|[{{}}]", piece)) for piece in pieces]
    are_whole = all(count[start] == count[end] for count in counts for start, end in _PAIRS)
    return pieces if are_whole else [latex]


def terminal_width(text: str) -> int:
    """Returns how many columns the text takes in a terminal."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


class _BlockWriter(LineWriter):
    def __init__(self, matrices: bool) -> None:
        self._matrices = matrices
        self._blocks: list[list[str]] = []

    def expanded(self, line: str) -> list[str]:
        parts = _BLOCK.split(line)
        return _beside([self._block(part) if n % 2 else [part] for n, part in enumerate(parts)])

    def _block(self, mark: str) -> list[str]:
        return self._blocks[ord(mark) - _FIRST_BLOCK]

    def attached(self, base: str, scripts: str) -> str:
        if not _BLOCK.fullmatch(base):
            return base + scripts
        self._block(base)[0] += scripts
        return base

    def table(self, element: Element, opening: str, closing: str) -> Piece:
        aligned = is_aligned(element)
        if len(element) < 2 or element.get("scriptlevel", "0") != "0" or not (aligned or self._matrices):
            return super().table(element, opening, closing)
        count = max(map(len, element))
        rows = [[self.piece(cell).text for cell in row] + [""] * (count - len(row)) for row in element]
        styles = [cell.get("style", "") for cell in max(element, key=len)]
        columns = []
        for style, column in zip(styles, zip(*rows, strict=True), strict=True):
            blocks = [self.expanded(text) for text in _decimals_aligned(column)]
            wide = max(terminal_width(block[0]) for block in blocks)
            columns.append([[_padded(line, wide, "align: left" not in style) for line in b] for b in blocks])
        gaps = [
            " │ " if "border-right" in s else " " if aligned and n % 2 == 0 else "  "
            for n, s in enumerate(styles)
        ]
        gaps[-1] = ""
        lines = [
            line
            for row in zip(*columns, strict=True)
            for line in _beside(
                [part for block, gap in zip(row, gaps, strict=True) for part in (block, [gap])]
            )
        ]
        left, right = _tall_bracket(opening, len(lines)), _tall_bracket(closing, len(lines))
        self._blocks.append([" ".join(filter(None, parts)) for parts in zip(left, lines, right, strict=True)])
        return Piece(chr(_FIRST_BLOCK + len(self._blocks) - 1), "group")


def _decimals_aligned(column: tuple[str, ...]) -> list[str]:
    """Returns a column of numbers padded so that their decimal points line up."""
    numbers = [PRINTED_NUMBER.fullmatch(text) for text in column]
    if not all(numbers):
        return list(column)
    decimals = [len(number[2]) for number in numbers if number]
    return [text + " " * (max(decimals) - own) for text, own in zip(column, decimals, strict=True)]


def _padded(line: str, width: int, right: bool = False) -> str:
    room = " " * (width - terminal_width(line))
    return room + line if right else line + room


def _tall_bracket(bracket: str, height: int) -> list[str]:
    """Returns a bracket as one character for each of `height` lines."""
    if bracket not in _TALL:
        return [bracket] * height
    top, middle, bottom = list(_TALL[bracket])
    parts = [top, *[middle] * (height - 2), bottom]
    if bracket in "{}" and height > 2:
        parts[(height - 1) // 2] = "⎨" if bracket == "{" else "⎬"
    return parts


def _beside(blocks: list[list[str]]) -> list[str]:
    """Sets blocks side by side, level at their middles."""
    height = max(map(len, blocks))
    lines = [""] * height
    for block in blocks:
        wide, above = max(map(terminal_width, block)), (height - 1) // 2 - (len(block) - 1) // 2
        for n in range(height):
            lines[n] += _padded(block[n - above] if 0 <= n - above < len(block) else "", wide)
    return lines
