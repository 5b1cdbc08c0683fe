"""Alt text for figures, with values only as exact as a reader could see them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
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
from examgen.text.words import english, filled_in

_MOST_LISTED = 40
_NOUNS = {
    "guide": "alt_guide",
    "points": "alt_points",
    "stems": "alt_stems",
    "bars": "alt_bars",
    "words": "alt_regions",
}
_words: ContextVar[Mapping[str, str] | None] = ContextVar("words", default=None)


@contextmanager
def in_words(words: Mapping[str, str]) -> Iterator[None]:
    """Labels and describes the figures that are made inside the block with these fixed words."""
    token = _words.set(words)
    try:
        yield
    finally:
        _words.reset(token)


def word(key: str, /, **values: object) -> str:
    """Returns a fixed word of the enclosing `in_words` block, or else the English one."""
    return filled_in((_words.get() or english())[key], values)


def describe_plot(title: str, plot: Plot) -> str:
    sentences = [title, _axis("alt_horizontal", plot.x), _axis("alt_vertical", plot.y)]
    if levels := [label_text(each.label) for each in plot.series if each.style == "contour"]:
        sentences.append(word("alt_contours", levels=", ".join(levels)))
    return (
        ". ".join(sentences + [_series(each, plot) for each in plot.series if each.style != "contour"]) + "."
    )


def _axis(direction: str, axis: Axis) -> str:
    title = f"{label_text(axis.label)}, " if axis.label else ""
    if axis.names and axis.low < axis.ticks[0]:
        return word(direction, values=title + ", ".join(map(label_text, axis.names)))
    ends = word("alt_range", low=_value(axis.low, axis), high=_value(axis.high, axis))
    return word(direction, values=title + ends)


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
    noun = word(_NOUNS.get(series.style, "alt_line" if is_line else "alt_marked"))
    heading = f"{noun} ({label_text(series.label)})" if series.label else noun
    if not shown:
        return word("alt_outside", series=heading)
    if not is_line:
        # The order of the data is not in the picture, and may be what the question asks for.
        shown.sort()
    if len(shown) > _MOST_LISTED and not is_line:
        xs, ys = [point[0] for point in shown], [point[1] for point in shown]
        corners = [f"({_value(end(xs), plot.x)}, {_value(end(ys), plot.y)})" for end in (min, max)]
        return word("alt_many", series=heading, count=len(shown), first=corners[0], last=corners[1])
    if len(shown) > (_MOST_LISTED if series.marked else 16) and is_line:
        shown = [shown[index] for index in _points_to_list([point[1] for point in shown])]
    listed = ", ".join(
        f"{label_text(name)} ({_value(x, plot.x)}, {_value(y, plot.y)})".strip() for x, y, name in shown
    )
    text = word("alt_through" if is_line else "alt_at", series=heading, points=listed)
    return f"{text}, {word('alt_filled')}" if series.filled else text


def _points_to_list(heights: list[float]) -> list[int]:
    """Returns the indices of evenly spaced points of a long curve, and of its highest and lowest."""
    even = {round(n * (len(heights) - 1) / 8) for n in range(9)}
    return sorted(even | {heights.index(max(heights)), heights.index(min(heights))})


def describe_graph(graph: Graph) -> str:
    names = [label_text(node) for node in graph.nodes]
    kind = "alt_arrow" if graph.directed else "alt_edge"
    links = []
    for edge in graph.edges:
        link = word(kind, source=names[edge.source], target=names[edge.target])
        links.append(word("alt_labelled", link=link, label=label_text(edge.label)) if edge.label else link)
    sentences = [
        word("alt_graph", nodes=", ".join(names)),
        word("alt_arrows" if graph.directed else "alt_edges", links="; ".join(links) or word("alt_none")),
    ]
    if graph.observed:
        sentences.append(word("alt_shaded", nodes=", ".join(names[n] for n in graph.observed)))
    return ". ".join(sentences) + "."


def describe_network(network: Network) -> str:
    sizes = ", ".join(
        f"{layer.size}" + (f" ({label_text(layer.title)})" if layer.title else "") for layer in network.layers
    )
    sentences = [word("alt_network", sizes=sizes)]
    for before, layer in pairwise(network.layers):
        for index, unit in enumerate(layer.units if layer.weights or layer.biases else ()):
            row = layer.weights[index] if layer.weights else ()
            inputs = [
                word("alt_weight", weight=_weight(w), unit=label_text(u))
                for w, u in zip(row, before.units, strict=False)
            ]
            inputs += [word("alt_bias", bias=_weight(layer.biases[index]))] if layer.biases else []
            sentences.append(word("alt_into", unit=label_text(unit), inputs=", ".join(inputs)))
    return ". ".join(sentences) + "."


def _weight(weight: float | str) -> str:
    return label_text(weight) if isinstance(weight, str) else plain(shortened(weight))


def describe_tree(root: TreeNode) -> str:
    def paths(node: TreeNode, tests: list[str]) -> list[str]:
        if not node.children:
            outcome = label_text(node.label)
            all_tests = f" {word('alt_and')} ".join(tests)
            return [word("alt_rule" if tests else "alt_leaf", tests=all_tests, outcome=outcome)]
        feature = label_text(node.label)
        return [
            sentence
            for child in node.children
            for sentence in paths(
                child, [*tests, word("alt_test", feature=feature, value=label_text(child.branch))]
            )
        ]

    return ". ".join([word("alt_tree"), *paths(root, [])]) + "."


def describe_dendrogram(figure: Dendrogram) -> str:
    clusters = [label_text(leaf) for leaf in figure.leaves]
    sentences = [word("alt_dendrogram", leaves="; ".join(clusters))]
    for merge in figure.merges:
        first, second = (clusters[part] for part in merge.parts)
        sentences.append(
            word("alt_merge", height=_value(merge.height, figure.axis), first=first, second=second)
        )
        clusters.append(f"({first}, {second})")
    if figure.cut is not None:
        sentences.append(word("alt_cut", height=_value(figure.cut, figure.axis)))
    return ". ".join(sentences) + "."


def describe_heat_map(figure: CellGrid) -> str:
    down, across = (f" ({label_text(title)})" if title else "" for title in (figure.y_label, figure.x_label))
    columns = f"{across} {', '.join(map(label_text, figure.columns))}".strip()
    return _by_row(f"{word('alt_heat_map', columns=columns)}. {word('alt_by_row')}{down}", figure)


def describe_grid_world(figure: CellGrid) -> str:
    return _by_row(word("alt_grid_world"), figure)


def _by_row(heading: str, figure: CellGrid) -> str:
    rows = zip(figure.rows, figure.cells, strict=True)
    return (
        ". ".join([heading, *(f"{label_text(head)}: {'; '.join(map(_cell, row))}" for head, row in rows)])
        + "."
    )


def _cell(cell: Cell) -> str:
    kinds = [
        word(key) for key, applies in (("alt_wall", cell.is_wall), ("alt_exit", cell.is_exit)) if applies
    ]
    moves = f" {word('alt_or')} ".join(word(f"alt_{move}") for move in cell.moves)
    words = (*kinds, cell.name, cell.text, moves)
    return " ".join(label_text(each) for each in words if each) or word("alt_empty")
