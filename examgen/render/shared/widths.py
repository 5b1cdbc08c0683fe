"""Generous guesses at widths, in em. Measuring is slow, so Typst measures only what may be too wide."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import TypeVar
from xml.etree.ElementTree import Element

from examgen.text.font_widths import font_width

T = TypeVar("T")

_STACKS = {"mfrac", "munder", "mover", "munderover"}
_SCRIPTS = {"msub", "msup", "msubsup"}
_TIGHT = set("()[]|,.;/!′\u2061\u2062\u2063")
_OPERATORS: dict[str | None, float] = {"⋅": 0.8, "+": 1.25, "−": 1.25}
_SAFETY = 1.08


def text_width(text: str) -> float:
    return _SAFETY * font_width(text, unknown=0.8)


def math_width(node: Element) -> float:
    tag = node.tag
    if tag == "mo":
        return 0.55 if node.text in _TIGHT else _OPERATORS.get(node.text, 1.45)
    if tag == "mi" and len(node.text or "") == 1:
        return 1.0 if (node.text or "").isupper() or node.text == "m" else 0.7
    if tag == "mn":
        return 1.05 * font_width(node.text or "")
    if tag in ("mi", "mtext"):
        return 1.1 * text_width("".join(node.itertext()))
    if tag == "mspace":
        width = node.get("width", "0em")
        return (
            float(width[:-2]) * {"em": 1, "pt": 0.1, "mm": 0.3, "cm": 3}.get(width[-2:], 7)
            if width != "0"
            else 0
        )
    if tag == "mtable":
        columns = zip_longest(*([math_width(cell) for cell in row] for row in node), fillvalue=0.0)
        return sum(max(column) + 1 for column in columns)
    widths = [math_width(child) for child in node]
    if tag in _STACKS:
        return max(widths) + 0.25
    if tag in _SCRIPTS:
        return widths[0] + 0.75 * max(widths[1:])
    return sum(widths) + (tag in ("msqrt", "mroot", "menclose", "mpadded"))


def packed(items: Iterable[T], width: Callable[[T], float], room: float) -> list[list[T]]:
    """Returns the items in order, in as few groups as fit the room."""
    groups: list[list[T]] = []
    free = 0.0
    for item in items:
        if not groups or width(item) > free:
            groups.append([])
            free = room
        groups[-1].append(item)
        free -= width(item)
    return groups
