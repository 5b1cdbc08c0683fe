"""Formulas as Typst equations that have alt text and stay on the page."""

import re
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from examgen.errors import ExamgenError
from examgen.render.formats.pdf.math import GLUED, typst_math
from examgen.render.shared.environment import typst_literal
from examgen.render.shared.widths import math_width, text_width
from examgen.text.math.mathml import FormulaError, to_mathml
from examgen.text.math.unicode import to_unicode
from examgen.text.numbers import MINUS

_NUMBER = re.compile(r"-?[0-9]+(?:(?:\.|\{,\})[0-9]+)?")
_RELATIONS = set("=≈≤≥<>∝≡⟹⇒")
_LINES_KEPT_TOGETHER = 4
_SURELY_SHORT = 20
_NO_ALT = '" "'
_NEVER_BROKEN = 0.4
"""The share of a line up to which a formula in the text stays in one piece."""
_OTHER_RELATIONS = set("≠∈∼∣→←")
_QUADS = ("1em", "2em")
_BREAKS = (_RELATIONS, set("+−,"), set("⋅×"))


@lru_cache(maxsize=4096)
def inline_equation(latex: str, room: float, *, described: bool, roomy: bool = False) -> tuple[str, float]:
    """Returns Typst markup and its width. `roomy` sets fractions and matrices at a display's size."""
    if _NUMBER.fullmatch(latex):
        number = latex.replace("-", MINUS).replace("{,}", ",")
        return f'#"{number}"', text_width(number)
    math = fromstring(to_mathml(latex, display=roomy))
    width = math_width(math)
    is_short = width < _NEVER_BROKEN * room
    if width < room / 2:
        _glue_brackets(math, depth=int(is_short))
    if is_short:
        for node in math[1:-1]:
            if node.text in _RELATIONS | _OTHER_RELATIONS and not node.attrib:
                node.set(GLUED, "thick")
    source = f"display({_source(math, latex)})" if roomy else _source(math, latex)
    equation = f"#formula({_alt(latex)},${source}$)" if described else f"${source}$"
    if width > room and any(math_width(piece) > 0.7 * room for piece in math):
        return f"#fit[{equation}]", room
    return f"#snug[{equation}]" if roomy and width < room else equation, width


@lru_cache(maxsize=4096)
def narrowest_width(latex: str, room: float) -> float:
    """Returns the width that a long formula needs when it is broken into lines."""
    if len(latex) < _SURELY_SHORT:
        return room
    return max([room / 2, *map(math_width, fromstring(to_mathml(latex, display=False)))])


def _glue_brackets(row: Element, depth: int = 0) -> None:
    """Marks the operators inside brackets, so that no line ends there. A depth of 1 marks all."""
    for node in row:
        depth += (node.text in ("(", "[", "{")) - (node.text in (")", "]", "}"))
        if node.tag == "mrow":
            _glue_brackets(node, depth)
        elif node.tag in ("msub", "msup", "msubsup"):
            depth -= node[0].text in (")", "]", "}")
        elif depth > 0 and node.text in ("+", "−", "⋅", "×") and not node.attrib:
            node.set(GLUED, "med")


def display_equation(latex: str, room: float, *, described: bool) -> str:
    source, width, lines = _display(latex)
    arguments = f"{_alt(latex) if described else _NO_ALT},${source}$"
    if width > room:
        broken = _broken(fromstring(to_mathml(latex, display=True)), room)
        return f"#displayed-wide({arguments},${_source(broken, latex)}$)"
    equation = f"#displayed({arguments})"
    return f"#may-break[{equation}]" if lines > _LINES_KEPT_TOGETHER else equation


@lru_cache(maxsize=4096)
def _display(latex: str) -> tuple[str, float, int]:
    """Returns a display's source, width and number of lines, which a paper and its solutions share."""
    math = fromstring(to_mathml(latex, display=True))
    return _source(math, latex), math_width(math), len(math.findall(".//mtr"))


def _alt(latex: str) -> str:
    return typst_literal(to_unicode(latex).strip() or " ")


def _source(math: Element, latex: str) -> str:
    try:
        return typst_math(math)
    except ExamgenError as error:
        raise FormulaError(error.problems[0].message, "Write it another way.", latex) from None


def _broken(math: Element, room: float) -> Element:
    """Returns the formula broken into more lines, if it is one line or is aligned at one point."""
    if len(math) == 1 and math[0].tag == "mtable":
        if math[0].get("displaystyle") != "true" or any(len(row) != 2 for row in math[0]):
            return math
        rows = [(list(row[0]), list(row[1])) for row in math[0]]
    elif len(equations := _side_by_side(list(math))) > 1:
        rows = [([], row) for row in _packed(equations, room)]
    else:
        split = next((index for index, node in enumerate(math) if node.text in _RELATIONS), 0)
        split *= sum(map(math_width, math[:split])) < room / 3
        rows = [(math[:split], math[split:])]
    # The guessed widths are generous, so lines may be filled beyond the room.
    room = 1.15 * room - max(sum(map(math_width, left)) for left, _ in rows)
    table = Element("mtable", displaystyle="true")
    for left, right in rows:
        for index, line in enumerate(_lines(right, max(room, 10))):
            cells = Element("mtd"), Element("mtd")
            cells[0].extend([] if index else left)
            if index and line[0].text not in _RELATIONS:
                cells[1].extend([Element("mspace", width="1.1em"), Element("mtext")])
            cells[1].extend(line)
            table.append(Element("mtr"))
            table[-1].extend(cells)
    broken = Element("math", display="block")
    broken.append(table)
    return broken


def _side_by_side(nodes: list[Element]) -> list[list[Element]]:
    """Divides a list such as `a = 1, \\quad b = 2` into its equations, each with the space after it."""
    ends = [at + 1 for at, node in enumerate(nodes) if node.tag == "mspace" and node.get("width") in _QUADS]
    pieces = [nodes[start:end] for start, end in pairwise([0, *ends, len(nodes)])]
    return pieces if sum(any(node.text in _RELATIONS for node in piece) for piece in pieces) > 1 else [nodes]


def _packed(pieces: list[list[Element]], room: float) -> list[list[Element]]:
    """Returns rows that each hold as many whole pieces as fit."""
    rows = pieces[:1]
    for piece in pieces[1:]:
        if sum(map(math_width, rows[-1] + piece)) <= room:
            rows[-1] = rows[-1] + piece
        else:
            rows.append(piece)
    return rows


def _lines(nodes: list[Element], room: float, level: int = 0) -> list[list[Element]]:
    """Breaks before relations, then in sums, and last in products."""
    terms: list[list[Element]] = [[]]
    for node in nodes:
        breakable = node.tag == "mo" and node.text in _BREAKS[level] and node.get("rspace") != "0"
        if breakable and terms[-1] and node.text != ",":
            terms.append([])
        terms[-1].append(node)
        if breakable and node.text == ",":
            terms.append([])
    lines: list[list[Element]] = []
    free = 0.0
    for term in filter(None, terms):
        width = sum(map(math_width, term))
        if width > room and level + 1 < len(_BREAKS):
            lines += _lines(term, room, level + 1)
            free = room - sum(map(math_width, lines[-1]))
        elif lines and width <= free:
            lines[-1] += term
            free -= width
        else:
            lines.append(term)
            free = room - width
    return lines or [[]]
