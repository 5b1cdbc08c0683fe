"""How each series of a plot looks. No two differ by colour alone."""

import cmath
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from examgen.record.figures import LINE_STYLES, Series
from examgen.render.figures.svg import Box, Canvas, Pen, Point

_COLOURS = ("#000", "#1b559b", "#a83a12", "#1d6b3c", "#69398f", "#555")
_DASHES = ("", "5.5 3", "0.1 3", "7 3 0.1 3", "11 3.5", "2.5 3")
_GUIDE_DASHES = ("3 2.5", "", "0.8 1.6", "8 2 1 2")
_BAR_FILLS = ("#8c8c8c", "#fff", "#222", "#d9d9d9", "#595959", "#b3b3b3")
_MARKERS = ("disc", "square", "triangle", "diamond", "ring", "wedge")


def _ring_of(radii: Sequence[float], turn: float = 0) -> list[Point]:
    return [cmath.rect(r, cmath.tau * (n / len(radii) + turn - 0.25)) for n, r in enumerate(radii)]


_OUTLINES = {
    "square": _ring_of([4.7] * 4, 1 / 8),
    "triangle": _ring_of([5] * 3),
    "diamond": _ring_of([3.8] * 4),
    "wedge": _ring_of([4.2] * 3, 1 / 2),
    "star": _ring_of([6.2, 2.5] * 5),
}
# The styles of a family share one round of colours and markers.
_FAMILIES = {**dict.fromkeys(LINE_STYLES[:3], "curve"), "stems": "points"}


class Look(NamedTuple):
    pen: Pen
    marker: str = ""


def looks(series: Sequence[Series]) -> list[Look]:
    """Returns the pen and marker of each series."""
    seen: Counter[str] = Counter()
    taken = {_DASHES[LINE_STYLES.index(each.style)] for each in series if each.style in ("dashed", "dotted")}
    free = [dash for dash in _DASHES if dash not in taken]
    found = []
    for each in series:
        family = _FAMILIES.get(each.style, each.style)
        nth = seen[family] % len(_COLOURS)
        colour = _COLOURS[nth]
        if each.style == "guide":
            look = Look(Pen(3, 0.6, "#333", dash=_GUIDE_DASHES[nth % 4 if each.label else 0]))
        elif each.style in ("contour", "words"):
            look = Look(Pen(1, 0.5, "#777"))
        elif family == "curve":
            if each.style != "line" and not seen[each.style]:
                dash = _DASHES[LINE_STYLES.index(each.style)]
            else:
                dash = free.pop(0) if free else ""
            width = 1.6 if dash == _DASHES[2] else 1.3
            pen = Pen(4, width, _COLOURS[_DASHES.index(dash)], dash=dash, round=True)
            look = Look(pen, _MARKERS[nth] if each.marked else "")
            seen[each.style] += 1
        elif each.style == "bars":
            look = Look(Pen(2, 0.6, fill=_BAR_FILLS[nth]))
        else:
            marker = {"query": "star", "centres": "cross"}.get(each.style, _MARKERS[nth])
            look = Look(Pen(4, 1, colour), marker)
        seen[family] += 1
        found.append(look)
    return found


def mark(canvas: Canvas, look: Look, at: Point, scale: float = 1) -> None:
    """Draws a marker. Open ones are larger than solid ones, so that both show where points coincide."""
    colour = look.pen.colour
    is_open = look.marker in ("square", "triangle", "ring")
    pen = Pen(5, 1, colour) if is_open else Pen(6, 0, fill=colour)
    if look.marker == "cross":
        for arm in (3.8 + 3.8j, 3.8 - 3.8j):
            canvas.line(Pen(7, 1.7), [at - arm, at + arm])
    elif look.marker in ("disc", "ring"):
        size = (8.4 if is_open else 5.2) * scale
        canvas.oval(pen, Box(at, size, size))
    else:
        canvas.line(pen, [at + corner * scale for corner in _OUTLINES[look.marker]], closed=True)
