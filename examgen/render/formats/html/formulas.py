"""Formulas that fit a narrow window or a printed page.

Browsers break no line inside `<math>`. So a wide formula is cut into several, between which a line may end.
A piece that is still wide carries its width, by which the style sheet shrinks it where room is short.
"""

from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring, tostring

from examgen.render.shared.widths import math_width
from examgen.text.math.display import side_by_side
from examgen.text.math.mathml import to_mathml
from examgen.text.math.unicode import is_aligned

Row = list[Element]

_NARROW = 10
"""In em. This much fits beside an option's letter on a phone."""
_PHONE_LINE = 18
_OPERATORS = ("=≈≠≤≥<>∝≡∼∈→←⟹⇒⟺⇔", ",;", "+−±", "⋅×")
"""Where to cut, the best first."""
_SIGNS = frozenset("".join(_OPERATORS))


def inline_formula(latex: str) -> str:
    mathml = to_mathml(latex)
    if math_width(math := fromstring(mathml)) <= _NARROW:
        return mathml
    if _has_aligned_rows(math):
        return _displayed(mathml)
    return "<wbr>".join(_elements(list(math), display=False))


def display_formula(latex: str) -> str:
    formulas = "".join(_displayed(to_mathml(each, display=True)) for each in side_by_side(latex))
    return f'<div class="wide formulas">{formulas}</div>'


def _displayed(mathml: str) -> str:
    math = fromstring(mathml)
    if (width := math_width(math)) <= _NARROW:
        return mathml
    if not _has_aligned_rows(math):
        return _wrapping(list(math))
    rows = "".join(f"<span>{_wrapping(list(left))}{_wrapping(list(right))}</span>" for left, right in math[0])
    return f'<span class="aligned{" stacked" if width > _PHONE_LINE else ""}">{rows}</span>'


def _has_aligned_rows(math: Element) -> bool:
    """Returns whether the formula is lines that are aligned at one point."""
    is_table = len(math) == 1 and math[0].tag == "mtable"
    return is_table and is_aligned(math[0]) and all(len(row) == 2 for row in math[0])


def _wrapping(row: Row) -> str:
    return f'<span class="pieces">{"".join(_elements(row, display=True))}</span>'


def _elements(row: Row, *, display: bool) -> Iterator[str]:
    """Yields the HTML of each piece."""
    for piece in _pieces(row, display=display):
        for node in (piece[0], piece[-1]):
            if node.text in _SIGNS:
                node.set("form", "infix")  # It keeps the space that it had in mid-formula.
        math = Element("math", {"display": "block"} if display else {})
        math.extend(piece)
        width = math_width(math)
        mathml = tostring(math, encoding="unicode", short_empty_elements=False)
        yield f'<span class="long" style="--width:{width:.1f}">{mathml}</span>' if width > _NARROW else mathml


def _pieces(row: Row, *, display: bool) -> list[Row]:
    """Cuts the row at the best kind of place that it has, and again in each piece that is still wide."""
    if sum(map(math_width, row)) <= _NARROW:
        return [row] if row else []
    for cuts in _cuts_by_rank(row, display=display):
        if inner := [cut for cut in cuts if 0 < cut < len(row)]:
            parts = (row[start:end] for start, end in pairwise([0, *inner, len(row)]))
            return [piece for part in parts for piece in _pieces(part, display=display)]
    if any(map(_is_plain_group, row)):
        opened = [inner for node in row for inner in (node if _is_plain_group(node) else [node])]
        return _pieces(opened, display=display)
    return [row]


def _cuts_by_rank(row: Row, *, display: bool) -> Iterator[list[int]]:
    """Yields lists of indices. As in print, a display breaks before an operator, and text after it."""
    depths = list(_depths(row))
    for depth in sorted(set(depths)):
        level = [(index, node) for index, node in enumerate(row) if depths[index] == depth]
        for signs in _OPERATORS:
            after = not display or "," in signs
            yield [index + after for index, node in level if _is_operator(node, signs)]
        yield [index for index, node in level if _starts_a_factor(row[index - 1], node)]


def _depths(row: Row) -> Iterator[int]:
    """Yields the number of brackets that are open before each node."""
    depth = 0
    for node in row:
        yield depth
        sign = _base(node).text
        depth += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))


def _base(node: Element) -> Element:
    return node[0] if node.tag in ("msub", "msup", "msubsup") else node


def _is_operator(node: Element, signs: str) -> bool:
    """Returns False for the sign of a negative number and for a decimal comma, which have no space after."""
    return node.tag == "mo" and node.text in set(signs) and node.get("rspace") != "0"


def _starts_a_factor(previous: Element, node: Element) -> bool:
    """Returns whether the two stand side by side with no sign between, and at least one is large."""
    is_large = max(math_width(previous), math_width(node)) > _NARROW / 3
    closes = _base(previous).text in (")", "]")
    ends = _base(previous).tag != "mo" or closes
    return ends and (is_large or closes) and (_base(node).tag != "mo" or node.text == "(")


def _is_plain_group(node: Element) -> bool:
    """Returns whether a wide node only groups others: it has no style, and no bracket that grows with it."""
    if node.tag != "mrow" or node.attrib or math_width(node) <= _NARROW / 2:
        return False
    return all(end.tag != "mo" or end.get("stretchy") == "false" for end in (node[0], node[-1]))
