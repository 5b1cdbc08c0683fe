"""Alt text for figures, with values only as exact as a reader could see them."""

from itertools import pairwise

from examgen.randomizer.figures.axes import decimals_on
from examgen.record.figures import (
    LINE_STYLES,
    Axis,
    Cell,
    CellGrid,
    Dendrogram,
    Graph,
    Network,
    Plot,
    Series,
    TreeNode,
)
from examgen.text.labels import label_text
from examgen.text.numbers import plain, rounded, shortened

_MOST_LISTED = 40
_NOUNS = {
    "guide": "Thin dashed line",
    "points": "Points",
    "stems": "Stems",
    "bars": "Bars",
    "words": "Regions",
}


def describe_plot(title: str, plot: Plot) -> str:
    sentences = [title, _axis("Horizontal", plot.x), _axis("Vertical", plot.y)]
    if levels := [label_text(each.label) for each in plot.series if each.style == "contour"]:
        sentences.append(f"Contours at {', '.join(levels)}")
    return (
        ". ".join(sentences + [_series(each, plot) for each in plot.series if each.style != "contour"]) + "."
    )


def _axis(direction: str, axis: Axis) -> str:
    title = f"{label_text(axis.label)}, " if axis.label else ""
    if axis.names and axis.low < axis.ticks[0]:
        return f"{direction} axis: {title}{', '.join(map(label_text, axis.names))}"
    return f"{direction} axis: {title}from {_value(axis.low, axis)} to {_value(axis.high, axis)}"


def _value(value: float, axis: Axis) -> str:
    if axis.names and value in axis.ticks:
        return label_text(axis.names[axis.ticks.index(value)])
    return plain(rounded(value, decimals_on(axis, 40)).normalize())


def _series(series: Series, plot: Plot) -> str:
    is_line = series.style in LINE_STYLES
    names = series.names or ("",) * len(series.x)
    shown = [
        (x, y, name)
        for x, y, name in zip(series.x, series.y, names, strict=True)
        if y is not None and plot.x.low <= x <= plot.x.high and plot.y.low <= y <= plot.y.high
    ]
    noun = _NOUNS.get(series.style, "Line" if is_line else "Marked")
    heading = f"{noun} ({label_text(series.label)})" if series.label else noun
    if not shown:
        return f"{heading} with no point inside the axes"
    if not is_line:
        # The order of the data is not in the picture, and may be what the question asks for.
        shown.sort()
    if len(shown) > _MOST_LISTED and not is_line:
        xs, ys = [point[0] for point in shown], [point[1] for point in shown]
        corners = [f"({_value(end(xs), plot.x)}, {_value(end(ys), plot.y)})" for end in (min, max)]
        return f"{heading}: {len(shown)} of them, between {corners[0]} and {corners[1]}"
    if len(shown) > (_MOST_LISTED if series.marked else 16) and is_line:
        shown = [shown[index] for index in _landmarks([point[1] for point in shown])]
    listed = ", ".join(
        f"{label_text(name)} ({_value(x, plot.x)}, {_value(y, plot.y)})".strip() for x, y, name in shown
    )
    return f"{heading} {'through' if is_line else 'at'} {listed}" + (
        ", shaded below" if series.filled else ""
    )


def _landmarks(heights: list[float]) -> list[int]:
    """Returns the indices of evenly spaced points of a long curve, and of its highest and lowest."""
    even = {round(n * (len(heights) - 1) / 8) for n in range(9)}
    return sorted(even | {heights.index(max(heights)), heights.index(min(heights))})


def describe_graph(graph: Graph) -> str:
    names = [label_text(node) for node in graph.nodes]
    link = "to" if graph.directed else "with"
    edges = [
        f"{names[edge.source]} {link} {names[edge.target]}"
        + (f" labelled {label_text(edge.label)}" if edge.label else "")
        for edge in graph.edges
    ]
    text = f"Graph with the nodes {', '.join(names)}. "
    text += f"{'Arrows' if graph.directed else 'Edges'}: {'; '.join(edges) or 'none'}."
    return text + (f" Shaded: {', '.join(names[n] for n in graph.observed)}." if graph.observed else "")


def describe_network(network: Network) -> str:
    sizes = ", ".join(
        f"{layer.size}" + (f" ({label_text(layer.title)})" if layer.title else "") for layer in network.layers
    )
    sentences = [f"Fully connected network. Units in each layer, from input to output: {sizes}"]
    for before, layer in pairwise(network.layers):
        for index, unit in enumerate(layer.units if layer.weights or layer.biases else ()):
            row = layer.weights[index] if layer.weights else ()
            inputs = [f"{_weight(w)} from {label_text(u)}" for w, u in zip(row, before.units, strict=False)]
            inputs += [f"bias {_weight(layer.biases[index])}"] if layer.biases else []
            sentences.append(f"Into {label_text(unit)}: {', '.join(inputs)}")
    return ". ".join(sentences) + "."


def _weight(weight: float | str) -> str:
    return label_text(weight) if isinstance(weight, str) else plain(shortened(weight))


def describe_tree(root: TreeNode) -> str:
    def paths(node: TreeNode, tests: list[str]) -> list[str]:
        if not node.children:
            outcome = label_text(node.label)
            return [f"If {' and '.join(tests)}, then {outcome}." if tests else f"One leaf: {outcome}."]
        return [
            sentence
            for child in node.children
            for sentence in paths(child, [*tests, f"{label_text(node.label)} is {label_text(child.branch)}"])
        ]

    return " ".join(["Decision tree.", *paths(root, [])])


def describe_dendrogram(figure: Dendrogram) -> str:
    clusters = [label_text(leaf) for leaf in figure.leaves]
    sentences = [f"Dendrogram with the leaves {'; '.join(clusters)}"]
    for merge in figure.merges:
        first, second = (clusters[part] for part in merge.parts)
        sentences.append(f"At {_value(merge.height, figure.axis)}, {first} joins {second}")
        clusters.append(f"({first}, {second})")
    if figure.cut is not None:
        sentences.append(f"A dashed line cuts at {_value(figure.cut, figure.axis)}")
    return ". ".join(sentences) + "."


def describe_heat_map(figure: CellGrid) -> str:
    down, across = (f" ({label_text(title)})" if title else "" for title in (figure.y_label, figure.x_label))
    heading = f"Heat map with the columns{across} {', '.join(map(label_text, figure.columns))}. By row{down}"
    return _by_row(heading, figure)


def describe_grid_world(figure: CellGrid) -> str:
    return _by_row("Grid world. By row from the top, and from left to right", figure)


def _by_row(heading: str, figure: CellGrid) -> str:
    rows = zip(figure.rows, figure.cells, strict=True)
    return (
        ". ".join([heading, *(f"{label_text(head)}: {'; '.join(map(_cell, row))}" for head, row in rows)])
        + "."
    )


def _cell(cell: Cell) -> str:
    words = ("wall" * cell.is_wall, "exit" * cell.is_exit, cell.name, cell.text, " or ".join(cell.moves))
    return " ".join(label_text(each) for each in words if each) or "empty"
