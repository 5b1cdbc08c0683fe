"""Figures as text: a character plot, a list of edges, tables of weights or an outline."""

from collections.abc import Iterator
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from examgen.record.figures import (
    LINE_STYLES,
    Axis,
    CellGrid,
    Dendrogram,
    Figure,
    Graph,
    Network,
    Plot,
    Series,
    Tree,
    TreeNode,
)
from examgen.record.settings import Settings
from examgen.render.shared.captions import Captions
from examgen.render.terminal.cell_figures import cell_lines, dendrogram_lines
from examgen.render.terminal.layout import Grid, literal
from examgen.text.labels import label_text

_COLUMNS, _ROWS = 50, 13
_LINE_SIGNS, _POINT_SIGNS, _BAR_SIGNS = "*+xo#=", "●□△◆○▼", "█░▒▓#="
_SIGNS = {
    "guide": "·:¦'",
    "query": "★",
    "centres": "×",
    "points": _POINT_SIGNS,
    "stems": _POINT_SIGNS,
    "bars": _BAR_SIGNS,
}


def figure_as_text(figure: Figure, settings: Settings) -> RenderableType:
    captions = Captions.of(settings)
    match figure:
        case Plot() if figure.series:
            lines = _unwrapped(_plot(figure, captions))
            # Characters are too coarse to read coordinates from.
            has_points = any(each.marked or each.style in _SIGNS.keys() - {"guide"} for each in figure.series)
            return Group(*lines, literal(figure.alt, "dim")) if has_points else Group(*lines)
        case Dendrogram():
            return Group(*_unwrapped(dendrogram_lines(figure, captions)))
        case CellGrid():
            return Group(*_unwrapped(cell_lines(figure, captions)))
        case Graph():
            return literal("\n".join(_graph(figure, captions)))
        case Network() if any(layer.weights or layer.biases for layer in figure.layers):
            return Group(*list(_network(figure, captions))[1:])
        case Tree():
            return literal("\n".join(_tree(figure.root, captions)))
    return literal(f"[{figure.alt}]", "italic")


def _unwrapped(texts: Iterator[str]) -> list[Text]:
    lines = [literal(text) for text in texts]
    for line in lines:
        line.no_wrap, line.overflow = True, "crop"
    return lines


def _plot(plot: Plot, captions: Captions) -> Iterator[str]:
    width, height = _length(plot.x, _COLUMNS), _length(plot.y, _ROWS)
    cells: dict[tuple[int, int], str] = {}
    legend, used = [], ""
    # Contours would fill nearly every character.
    drawn = [each for each in plot.series if each.style != "contour"]
    for series in sorted(drawn, key=lambda s: (s.style != "guide", s.style != "words", s.style in _SIGNS)):
        signs = _SIGNS.get(series.style, _LINE_SIGNS)
        sign = next((each for each in signs if each not in used), signs[0]) if series.label else signs[0]
        used += sign
        shift = sum(map(used.count, _BAR_SIGNS[:4])) - 1 if series.style == "bars" else 0
        cells |= {(x + shift, y): each for x, y, each in _cells(series, plot, width, height, sign)}
        if series.label:
            legend.append(f"{sign} {label_text(captions.label(series.label))}")
    up = dict(_ticks(plot.y, height, captions))
    margin = max(map(len, up.values()), default=0)
    if plot.y.label:
        yield label_text(captions.label(plot.y.label))
    for y in range(height, -1, -1):
        row = "".join(cells.get((x, y), " ") for x in range(width + 1))
        yield f"{up.get(y, ''):>{margin}} {'┤' if y in up else '│'}{row}"
    across = dict(_ticks(plot.x, width, captions))
    yield " " * margin + " └" + "".join("┬" if x in across else "─" for x in range(width + 1))
    numbers = ""
    for x, text in across.items():
        if (start := max(margin + 2 + x - len(text) // 2, 0)) > len(numbers) or not numbers:
            numbers = numbers.ljust(start) + text
    yield numbers
    if plot.x.label:
        yield " " * margin + label_text(captions.label(plot.x.label)).center(width + 4)
    if legend:
        yield from legend if sum(map(len, legend)) > _COLUMNS else [" " * margin + "  " + "   ".join(legend)]


def _length(axis: Axis, about: int) -> int:
    """Returns a number of cells near `about` at which the ticks are evenly spaced."""
    steps = (axis.high - axis.low) / (axis.ticks[1] - axis.ticks[0]) if len(axis.ticks) > 1 else 1
    return round(steps * max(about // steps, 1))


def _ticks(axis: Axis, length: int, captions: Captions) -> Iterator[tuple[int, str]]:
    for tick, text in zip(axis.ticks, captions.ticks(axis), strict=True):
        yield round(axis.share(tick) * length), label_text(text)


def _cells(series: Series, plot: Plot, width: int, height: int, sign: str) -> Iterator[tuple[int, int, str]]:
    points = [
        None if y is None else complex(plot.x.share(x) * width, plot.y.share(y) * height)
        for x, y in zip(series.x, series.y, strict=True)
    ]
    if series.style == "words":
        for name, at in zip(map(label_text, series.names), points, strict=True):
            left = max(round(at.real) - len(name) // 2, 0) if at is not None else 0
            yield from ((left + n, round(at.imag), letter) for n, letter in enumerate(name) if at is not None)
        return
    if series.style in LINE_STYLES:
        for start, end in pairwise(points):
            if start is not None and end is not None:
                steps = min(round(max(abs((end - start).real), abs((end - start).imag))), 4 * width) or 1
                between = (start + (end - start) * step / steps for step in range(steps))
                yield from ((round(at.real), round(at.imag), sign) for at in between)
    floor = min(max(round(plot.y.share(0) * height), 0), height)
    for point in points:
        if point is not None:
            x, y = round(point.real), round(point.imag)
            if series.style in ("stems", "bars"):
                stem = "│" if series.style == "stems" else sign
                yield from ((x, level, stem) for level in range(min(y, floor), max(y, floor) + 1))
            yield x, y, sign


def _graph(graph: Graph, captions: Captions) -> Iterator[str]:
    """Yields a line for each edge and lone node. An observed node stands between shaded signs."""
    names = [
        f"▒{label_text(n)}▒" if at in graph.observed else label_text(n) for at, n in enumerate(graph.nodes)
    ]
    wide = max((len(names[edge.source]) for edge in graph.edges), default=0)
    for edge in graph.edges:
        weight = f"   ({label_text(captions.label(edge.label))})" if edge.label else ""
        yield f"{names[edge.source]:>{wide}} {'→' if graph.directed else '—'} {names[edge.target]}{weight}"
    linked = {node for edge in graph.edges for node in (edge.source, edge.target)}
    yield from (f"{name:>{wide}}" for at, name in enumerate(names) if at not in linked)


def _network(network: Network, captions: Captions) -> Iterator[RenderableType]:
    """Yields a table for each layer, with a row of weights and the bias for each unit."""
    for before, layer in pairwise(network.layers):
        sources = [f"{label_text(unit)} →" for unit in before.units] if layer.weights else []
        rows = [[literal(text, "bold") for text in ["", *sources, *(["b"] if layer.biases else [])]]]
        for at, unit in enumerate(layer.units):
            values = [*(layer.weights[at] if layer.weights else ()), *layer.biases[at : at + 1]]
            rows.append([literal(label_text(captions.label(each))) for each in (unit, *values)])
            rows[-1][0] = literal("→ ") + rows[-1][0]
        yield Text()
        yield Grid(rows, ["right"] * len(rows[0]))


def _tree(node: TreeNode, captions: Captions) -> Iterator[str]:
    yield label_text(captions.label(node.label)) + ("?" if node.children else "")
    for at, child in enumerate(node.children, 1):
        is_last = at == len(node.children)
        first, *rest = _tree(child, captions)
        yield f"{'└' if is_last else '├'}─ {label_text(captions.label(child.branch))} → {first}"
        yield from (("   " if is_last else "│  ") + line for line in rest)
