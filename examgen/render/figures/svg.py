"""Shapes and labels on a growing sheet. Lengths are points."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from examgen.render.figures.lettering import Span, lettering

Point = complex
"""A place or direction x + yj, with y downwards. Multiplying by 1j turns it a quarter clockwise."""

LABEL, SMALL = 10.0, 9.0
_ANCHORS = {"start": 0.5, "middle": 0.0, "end": -0.5}
_MARGIN = 3


class Pen(NamedTuple):
    layer: int
    """Higher layers cover lower ones, and text covers all."""
    width: float = 0.7
    colour: str = "#000"
    fill: str = "none"
    dash: str = ""
    round: bool = False


class Box(NamedTuple):
    centre: Point
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        apart = self.centre - other.centre
        return (
            abs(apart.real) * 2 < self.width + other.width
            and abs(apart.imag) * 2 < self.height + other.height
        )

    def part_within(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Returns where a segment enters and leaves the box, from 0 to 1, or None if it misses it."""
        first, last = 0.0, 1.0
        offset, step = start - self.centre, end - start
        for at, by, size in ((offset.real, step.real, self.width), (offset.imag, step.imag, self.height)):
            if by:
                one, other = (-size / 2 - at) / by, (size / 2 - at) / by
                first, last = max(first, min(one, other)), min(last, max(one, other))
            elif abs(at) > size / 2:
                return None
        return (first, last) if first <= last else None


class Label(NamedTuple):
    transform: str
    anchor: str
    size: float
    spans: tuple[Span, ...]
    box: Box


EDGE = Pen(2)
_SOLID = Pen(6, 0, fill="#000")
CLEARING = Pen(8, 0, fill="#fff")


class Canvas:
    def __init__(self) -> None:
        self.texts: list[Label] = []
        self._outlines: dict[Pen, list[str]] = defaultdict(list)
        self._extent: list[Point] = []

    def line(self, pen: Pen, points: Sequence[Point], *, closed: bool = False) -> None:
        self._extent += points
        self._outlines[pen].append("M" + " ".join(map(_pair, points)) + ("Z" if closed else ""))

    def curve(self, pen: Pen, start: Point, control: Point, end: Point) -> None:
        self._extent += [start, end, (start + 2 * control + end) / 4]
        self._outlines[pen].append(f"M{_pair(start)}Q{_pair(control)} {_pair(end)}")

    def oval(self, pen: Pen, box: Box) -> None:
        self._hold(box)
        radius = round(box.width / 2, 1)
        arc = f"a{radius},{box.height / 2:.1f} 0 1 0 "
        self._outlines[pen].append(f"M{_pair(box.centre - radius)}{arc}{2 * radius},0{arc}{-2 * radius},0Z")

    def rectangle(self, pen: Pen, box: Box, direction: Point = 1) -> None:
        x, y = box.width / 2, box.height / 2 * 1j
        self.line(pen, [box.centre + c * direction for c in (-x - y, x - y, x + y, y - x)], closed=True)

    def arrowhead(self, tip: Point, towards: Point, size: float = 6.5) -> None:
        unit = towards / abs(towards) * size
        self.line(
            _SOLID, [tip, tip - unit * (1 + 0.36j), tip - 0.8 * unit, tip - unit * (1 - 0.36j)], closed=True
        )

    def text(
        self,
        label: str,
        at: Point,
        size: float = LABEL,
        anchor: str = "middle",
        *,
        direction: Point = 1,
        backing: Pen | None = None,
    ) -> None:
        """Draws a label with `at` level with the middle of its letters. `backing` hides lines behind it."""
        letters = lettering(label, size)
        if not letters.spans:
            return
        centre = at + direction * letters.width * _ANCHORS[anchor]
        across, down = abs(direction.real), abs(direction.imag)
        box = Box(
            centre,
            across * letters.width + down * letters.height,
            down * letters.width + across * letters.height,
        )
        self._hold(box)
        if backing:
            self.rectangle(backing, Box(centre, letters.width + 4, letters.height + 2), direction)
        transform = f"translate({_pair(at + direction * 0.3j * size)})"
        if direction != 1:
            transform += f"rotate({math.degrees(cmath.phase(direction)):.1f})"
        self.texts.append(Label(transform, anchor, size, letters.spans, box))

    def _hold(self, box: Box) -> None:
        half = Point(box.width, box.height) / 2
        self._extent += [box.centre - half, box.centre + half]

    def paths(self) -> list[tuple[Pen, str]]:
        return [
            (pen, "".join(self._outlines[pen])) for pen in sorted(self._outlines, key=lambda pen: pen.layer)
        ]

    def frame(self) -> dict[str, int]:
        xs, ys = [point.real for point in self._extent], [point.imag for point in self._extent]
        left, top = math.floor(min(xs)) - _MARGIN, math.floor(min(ys)) - _MARGIN
        right, bottom = math.ceil(max(xs)) + _MARGIN, math.ceil(max(ys)) + _MARGIN
        return {"left": left, "top": top, "width": right - left, "height": bottom - top}


def _pair(point: Point) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


def label_box(label: str, size: float, centre: Point = 0) -> Box:
    letters = lettering(label, size)
    return Box(centre, letters.width + 2, letters.height + 1)


def clearest_place(
    places: Iterable[Box], boxes: Sequence[Box], segments: Sequence[tuple[Point, Point]]
) -> Box:
    """Returns the first place that covers nothing, or else the one that covers least."""
    costs: list[tuple[int, int, Box]] = []
    for place in places:
        cost = 10 * sum(map(place.overlaps, boxes)) + any(place.part_within(*each) for each in segments)
        if not cost:
            return place
        costs.append((cost, len(costs), place))
    return min(costs)[2]


def oval_edge(node: Box, towards: Point) -> Point:
    """Returns where a line from the centre of an oval to a point leaves the oval."""
    step = towards - node.centre
    return node.centre + step / math.hypot(2 * step.real / node.width, 2 * step.imag / node.height)
