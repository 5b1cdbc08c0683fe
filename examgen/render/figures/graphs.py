"""Graphs, in layers or a ring, with an edge bent where it would run through a node."""

import cmath
import math
from itertools import pairwise

from examgen.record.figures import Graph
from examgen.render.figures.graph_layers import Pairs, has_round_trip, layered
from examgen.render.figures.svg import (
    CLEARING,
    EDGE,
    LABEL,
    SMALL,
    Box,
    Canvas,
    Pen,
    Point,
    clearest_place,
    label_box,
    oval_edge,
)
from examgen.render.shared.captions import Captions

_DIAMETER = 25
_PLAIN, _SHADED = Pen(4, 0.9, fill="#fff"), Pen(4, 0.9, fill="#c8c8c8")
_BENDS = (0, *(side * size for size in (22, 36, 52, 72, 96, 130, 170) for side in (1, -1)))
_STEPS = 12
_MOST_IN_A_RING = 8
_LOOP_RADIUS = 8.5


def draw_graph(graph: Graph, captions: Captions) -> Canvas:
    canvas, pairs = Canvas(), tuple((edge.source, edge.target) for edge in graph.edges)
    names = [captions.label(name) for name in graph.nodes]
    labels = [captions.label(edge.label) for edge in graph.edges]
    nodes = _nodes(
        graph, pairs, names, max((label_box(label, SMALL).width for label in labels if label), default=0)
    )
    for index, (name, node) in enumerate(zip(names, nodes, strict=True)):
        canvas.oval(_SHADED if index in graph.observed else _PLAIN, node)
        canvas.text(name, node.centre)
    middle = sum(node.centre for node in nodes) / len(nodes)
    routes = []
    for source, target in pairs:
        if source == target:
            linked = [nodes[a + b - source] for a, b in pairs if a != b and source in (a, b)]
            routes.append(_draw_loop(canvas, nodes[source], linked, graph.directed))
            continue
        others = [node for index, node in enumerate(nodes) if index not in (source, target)]
        control = _control_point(
            nodes[source].centre, nodes[target].centre, others, middle, (target, source) in pairs
        )
        start, end = oval_edge(nodes[source], control), oval_edge(nodes[target], control)
        heading = (end - control) / abs(end - control)
        canvas.curve(EDGE, start, control, end - 3 * heading * graph.directed)
        if graph.directed:
            canvas.arrowhead(end - 0.4 * heading, heading)
        routes.append(_curve_points(start, control, end))
    taken = list(nodes)
    segments = [segment for route in routes for segment in pairwise(route)]
    for label, route, (source, target) in zip(labels, routes, pairs, strict=True):
        if label:
            # The label of a loop, or of one of two opposite arrows, belongs on the outside of its curve.
            inside = (route[0] + route[-1]) / 2 if (target, source) in pairs else middle
            taken.append(
                clearest_place(_label_places(route, label_box(label, SMALL), inside), taken, segments)
            )
            canvas.text(label, taken[-1].centre, SMALL, backing=CLEARING)
    return canvas


def _draw_loop(canvas: Canvas, node: Box, linked: list[Box], has_arrow: bool) -> list[Point]:
    """Draws an edge from a node to itself on its freest side, and returns points along it."""
    headings = [(other.centre - node.centre) / abs(other.centre - node.centre) for other in linked]
    sides = [cmath.rect(1, cmath.tau * eighth / 8) for eighth in (6, 2, 4, 0, 5, 7, 3, 1)]
    side = max(sides, key=lambda side: round(min((abs(side - each) for each in headings), default=0), 1))
    centre = oval_edge(node, node.centre + side) + 0.62 * _LOOP_RADIUS * side
    turns = (2.45 * (step / (2 * _STEPS) - 1) for step in range(4 * _STEPS + 1))
    points = [centre + side * cmath.rect(_LOOP_RADIUS, turn) for turn in turns]
    canvas.line(EDGE, points)
    if has_arrow:
        canvas.arrowhead(points[-3], points[-3] - points[-9], 5.5)
    return points[::4]


def _nodes(graph: Graph, pairs: Pairs, names: list[str], label_width: float) -> list[Box]:
    letters = [label_box(name, LABEL).width for name in names]
    # Short names share one size of circle; words get ovals.
    height = max(_DIAMETER, max(letters) + 7) if max(letters) < 24 else _DIAMETER
    widths = [height if max(letters) < 24 else max(width + 16, height) for width in letters]
    if graph.directed and not graph.rows and len(names) <= _MOST_IN_A_RING and has_round_trip(pairs):
        apart = max(widths) + (max(24 * len(names), 1.6 * label_width) if label_width else 32)
        radius = apart / 2 / math.sin(math.pi / len(names))
        turns = ((n - 0.5) / len(names) - 0.25 for n in range(len(names)))
        return [Box(cmath.rect(radius, math.tau * t), w, height) for t, w in zip(turns, widths, strict=True)]
    if graph.rows:
        given = {
            n: Point(x, y) for y, row in enumerate(graph.rows) for x, n in enumerate(row) if n is not None
        }
        places = [given[n] for n in range(len(names))]
    else:
        places = [Point(p.imag, p.real) if graph.across else p for p in layered(len(names), pairs)]
    has_level_edges = any(places[a].imag == places[b].imag for a, b in pairs if a != b) or graph.across
    gap_without_edges = 26 if max(widths) == height else 12
    gap = max(30 if has_level_edges else gap_without_edges, label_width + 20 if label_width else 0)
    for_loops = 18 * any(a == b for a, b in pairs)
    column, row = max(widths) + gap + for_loops, height + (38 if label_width else 27) + for_loops
    return [Box(Point(p.real * column, p.imag * row), w, height) for p, w in zip(places, widths, strict=True)]


def _control_point(start: Point, end: Point, others: list[Box], middle: Point, two_way: bool) -> Point:
    """Returns the control point of the least bent curve that misses other nodes, preferably outwards."""
    centre, normal = (start + end) / 2, (end - start) / abs(end - start) * 1j
    if not two_way and ((centre - middle) / normal).real < 0:
        normal = -normal
    hits: list[tuple[int, int, Point]] = []
    for bend in (12, *_BENDS[1::2]) if two_way else _BENDS:
        control = centre + bend * normal
        points = _curve_points(start, control, end) if bend else [start, end]
        count = sum(_passes(node, points) for node in others)
        if not count:
            return control
        hits.append((count, len(hits), control))
    return min(hits)[2]


def _passes(node: Box, points: list[Point]) -> bool:
    """Returns whether a line comes near an oval."""
    x, y = node.width / 2 + 5, node.height / 2 + 5
    scaled = [Point((p - node.centre).real / x, (p - node.centre).imag / y) for p in points]
    return any(abs(a + (b - a) * min(max((-a / (b - a)).real, 0), 1)) < 1 for a, b in pairwise(scaled))


def _curve_points(start: Point, control: Point, end: Point) -> list[Point]:
    """Returns points along a quadratic Bézier curve."""
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares]


def _label_places(route: list[Point], label: Box, middle: Point) -> list[Box]:
    """Returns places for a label next to an edge, the best first."""
    places = []
    for step in (6, 5, 7, 4, 8, 3, 9, 2):
        heading = route[step + 1] - route[step - 1]
        normal = heading / abs(heading) * 1j
        if ((route[step] - middle + 0.01 - 0.1j) / normal).real < 0:
            normal = -normal
        distance = (abs(normal.real) * label.width + abs(normal.imag) * label.height) / 2 + 1.5
        places += [label._replace(centre=route[step] + side * distance * normal) for side in (1, -1)]
    return places
