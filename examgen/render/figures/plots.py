"""Plots: axes, series, the names of points and the legend."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from examgen.record.figures import LINE_STYLES, Axis, Plot, Series
from examgen.render.figures.marks import Look, looks, mark
from examgen.render.figures.svg import (
    CLEARING,
    LABEL,
    SMALL,
    Box,
    Canvas,
    Pen,
    Point,
    clearest_place,
    label_box,
)
from examgen.render.shared.captions import Captions

_WIDE, _HIGH, _SQUARE, _TO_DRAW_ON = 250, 145, 170, 200
_FRAME, _GRID, _SHADE = Pen(3, 0.6), Pen(1, 0.4, "#c4c4c4"), Pen(0, 0, fill="#e6e9ee")
_TINY = 7
_AROUND = (1 - 1j, 1 + 1j, -1 - 1j, -1 + 1j, 1, -1, -1j, 1j)


def draw_plot(plot: Plot, captions: Captions) -> Canvas:
    drawer = _PlotDrawer(plot, captions)
    drawer.axes()
    styled = list(zip(plot.series, looks(plot.series), strict=True))
    for series, look in styled:
        drawer.series(series, look)
    drawer.names()
    drawer.contour_labels()
    drawer.legend([(series, look) for series, look in styled if series.label and series.style != "contour"])
    return drawer.canvas


class _PlotDrawer:
    """Draws one plot, with the origin at the lower left corner of its axes."""

    def __init__(self, plot: Plot, captions: Captions) -> None:
        self.plot, self.captions, self.canvas = plot, captions, Canvas()
        self.width, self.height = _size(plot)
        self._area = Box(Point(self.width, -self.height) / 2, self.width + 0.5, self.height + 0.5)
        self._segments: list[tuple[Point, Point]] = []
        self._contours: dict[str, list[tuple[Point, Point]]] = {}
        self._markers: list[Box] = []
        self._names: dict[Point, list[str]] = {}

    def at(self, x: float, y: float) -> Point:
        return Point(self.plot.x.share(x) * self.width, -self.plot.y.share(y) * self.height)

    def axes(self) -> None:
        canvas, x, y = self.canvas, self.plot.x, self.plot.y
        right, top = Point(self.width), -self.height * 1j
        outline = [top, 0, right, right + top] if self.plot.grid else [top, 0, right]
        canvas.line(_FRAME, outline, closed=self.plot.grid)
        self._segments += [(0, top), (0, right)]
        if self.plot.grid:
            self._segments += [(top, right + top), (right, right + top)]
        below = self._ticks(x, right, top)
        beside = self._ticks(y, top, right)
        canvas.text(self.captions.label(x.label), right / 2 + (below + 10) * 1j)
        title = self.captions.label(y.label)
        if label_box(title, LABEL).width < 20:
            canvas.text(title, top / 2 - beside - 6, anchor="end")
        else:
            canvas.text(title, top / 2 - beside - 11, direction=-1j)

    def _ticks(self, axis: Axis, along: Point, across: Point) -> float:
        """Draws an axis's ticks and grid lines, and returns how far their labels reach from it."""
        labels = self.captions.ticks(axis)
        places = [axis.share(tick) * along for tick in axis.ticks]
        widest = max((label_box(label, SMALL).width for label in labels), default=0)
        room = abs(places[1] - places[0]) if len(places) > 1 else abs(along)
        is_level = not along.imag
        slanted = is_level and bool(axis.names) and widest > room
        every = 1 if slanted else int((widest + 5 if is_level else 11) // room) + 1
        first = axis.ticks.index(0) if 0 in axis.ticks else 0
        outwards = -across / abs(across)
        for n, (label, place) in enumerate(zip(labels, places, strict=True)):
            self.canvas.line(_FRAME, [place, place + 3 * outwards])
            if axis.ticks[n] == 0 and axis.low < 0 and not axis.names and (self.plot.grid or not is_level):
                self.canvas.line(Pen(2, 0.5, "#666"), [place, place + across])
            elif self.plot.grid:
                self.canvas.line(_GRID, [place, place + across])
            if slanted:
                self.canvas.text(label, place + 8j, SMALL, "end", direction=0.6 - 0.8j)
            elif (n - first) % every == 0:
                offset, anchor = (10.5j, "middle") if is_level else (-6, "end")
                self.canvas.text(label, place + offset, SMALL, anchor)
        if slanted:
            return 10 + 0.8 * widest
        return 15 if is_level else 4 + widest

    def series(self, series: Series, look: Look) -> None:
        points = [None if y is None else self.at(x, y) for x, y in zip(series.x, series.y, strict=True)]
        known = [point for point in points if point is not None]
        floor = self.at(0, min(max(0, self.plot.y.low), self.plot.y.high)).imag * 1j
        if series.style == "words":
            for place, name in zip(known, series.names, strict=True):
                self.canvas.text(self.captions.label(name), place, SMALL, backing=CLEARING)
            return
        if series.style in LINE_STYLES:
            for stroke in self._strokes(points):
                self.canvas.line(look.pen, stroke)
                if series.style == "contour":
                    self._contours.setdefault(series.label, []).extend(pairwise(stroke))
                else:
                    self._segments += pairwise(stroke)
            if series.filled and known:
                edge = [
                    Point(min(max(p.real, 0), self.width), min(max(p.imag, -self.height), 0)) for p in known
                ]
                self.canvas.line(_SHADE, [edge[0].real + floor, *edge, edge[-1].real + floor], closed=True)
        elif series.style == "stems":
            for point in known:
                self.canvas.line(look.pen, [point.real + floor, point])
        elif series.style == "bars":
            self._bars(series, look, known, floor)
        self._mark_points(series, look, points)

    def _mark_points(self, series: Series, look: Look, points: list[Point | None]) -> None:
        known = [point for point in points if point is not None]
        if look.marker:
            small = series.style in LINE_STYLES or len(known) > 40
            for point, count in Counter(known).items():
                if self._area.part_within(point, point):
                    mark(self.canvas, look, point, 0.75 if small else 1)
                    self._markers.append(Box(point, 8, 8))
                    if count > 1 and not small and not series.names:
                        self._names.setdefault(point, []).append(f"×{count}")
        for place, name in zip(points, series.names, strict=False):
            if name and place is not None:
                self._names.setdefault(place, []).append(self.captions.label(name))

    def _strokes(self, points: list[Point | None]) -> Iterator[list[Point]]:
        """Yields the unbroken stretches of a line within the axes."""
        stroke: list[Point] = []
        right, top = self.width + 0.25, -self.height - 0.25
        for start, end in pairwise(points):
            if start is None or end is None:
                continue
            if not (
                stroke and stroke[-1] == start and -0.25 <= end.real <= right and top <= end.imag <= 0.25
            ):
                if not (part := self._area.part_within(start, end)):
                    continue
                step = end - start
                start, end = start + part[0] * step, end - (1 - part[1]) * step
                if stroke and stroke[-1] != start:
                    yield stroke
                    stroke = []
            stroke += [end] if stroke else [start, end]
        if stroke:
            yield stroke

    def _bars(self, series: Series, look: Look, tops: list[Point], floor: Point) -> None:
        all_bars = [each for each in self.plot.series if each.style == "bars"]
        places = sorted({self.at(x, 0).real for each in all_bars for x in each.x})
        width = 0.76 * min((b - a for a, b in pairwise(places)), default=self.width / 2) / len(all_bars)
        shift = ([each is series for each in all_bars].index(True) - (len(all_bars) - 1) / 2) * width
        for top in tops:
            bar = Box((top + top.real + floor) / 2 + shift, width, abs(top.imag - floor.imag))
            self.canvas.rectangle(look.pen, bar)
            self._markers.append(bar)

    def names(self) -> None:
        """Draws the names of points where they cover least."""
        taken = [*self._markers, *(text.box for text in self.canvas.texts)]
        for point, names in self._names.items():
            label = self.captions.separator.join(names)
            _, width, height = label_box(label, SMALL)
            places = (
                Box(point + Point(side.real * (width / 2 + x), side.imag * (height / 2 + y)), width, height)
                for x, y in ((4.1, 1), (4.1, 4.1), (9, 9))
                for side in _AROUND
            )
            taken.append(clearest_place(places, taken, self._segments))
            self.canvas.text(label, taken[-1].centre, SMALL)

    def contour_labels(self) -> None:
        """Writes each contour's level on it, where there is room."""
        for level, segments in self._contours.items():
            label, taken = self.captions.label(level), [*self._markers, *(t.box for t in self.canvas.texts)]
            middles = sorted(
                ((a + b) / 2 for a, b in segments), key=lambda at: abs(at - self._area.centre.real)
            )
            for place in (label_box(label, LABEL, middle) for middle in middles):
                inside = Box(self._area.centre, self.width - place.width, self.height - place.height)
                is_clear = not any(map(place.overlaps, taken)) and not any(
                    place.part_within(*each) for each in self._segments
                )
                if is_clear and inside.part_within(place.centre, place.centre):
                    self.canvas.text(label, place.centre, _TINY, backing=CLEARING)
                    break

    def legend(self, entries: list[tuple[Series, Look]]) -> None:
        """Draws the legend beside the axes, where it can hide nothing."""
        left = max(
            [
                self.width,
                *(t.box.centre.real + t.box.width / 2 for t in self.canvas.texts if t.box.centre.imag < 0),
            ]
        )
        length = 22 if any(series.style in LINE_STYLES for series, _ in entries) else 9
        for row, (series, look) in enumerate(entries):
            start = Point(left + 12, 7 + 14 * row - self.height)
            if series.style in LINE_STYLES:
                self.canvas.line(look.pen, [start, start + length])
            elif series.style == "bars":
                self.canvas.rectangle(look.pen, Box(start + length / 2, 9, 8))
            if look.marker:
                mark(self.canvas, look, start + length / 2, 0.75 if series.style in LINE_STYLES else 1)
            self.canvas.text(self.captions.label(series.label), start + length + 5, SMALL, "start")


def _size(plot: Plot) -> tuple[float, float]:
    side = _SQUARE if plot.series else _TO_DRAW_ON
    if not plot.equal:
        return _WIDE, side if plot.grid else _HIGH
    ratio = (plot.x.high - plot.x.low) / (plot.y.high - plot.y.low)
    width = min(side * ratio, _WIDE + 30) if ratio >= 1 else min(side * ratio**0.5, 230 * ratio)
    return width, width / ratio
