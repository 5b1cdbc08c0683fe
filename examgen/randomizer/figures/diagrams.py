"""Figures of nodes and edges."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from examgen.errors import suggest
from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.descriptions import describe_graph, describe_network, describe_tree
from examgen.record.figures import Edge, Graph, Layer, Network, Tree, TreeNode

MOST_UNITS_DRAWN = 8
MOST_WEIGHTS_BETWEEN_LAYERS = 16


def graph_diagram(
    parents: Any,
    *,
    observed: Any = (),
    labels: Any = None,
    edge_labels: Any = None,
    directed: bool = True,
    across: bool | None = None,
    rows: Any = None,
    alt: str = "",
) -> Graph:
    """Returns the graph in which each node has these parents.

    `edge_labels` is keyed like `parents`: {child: {parent: label}}, or {child: [label, ...]}.
    """
    parents_of = {
        check.label(child): check.labels([own] if isinstance(own, str) else _keys(own), "parents")
        for child, own in check.mapping(parents, "parents", '{"a": [], "b": ["a"]}').items()
    }
    names = list(dict.fromkeys([*parents_of, *(parent for own in parents_of.values() for parent in own)]))
    check.at_most(len(names), 30, "nodes")

    edges = {
        (names.index(parent), names.index(child)): "" for child, own in parents_of.items() for parent in own
    }
    check.at_most(len(edges), 60, "edges")
    if not directed:
        edges = {(a, b): "" for a, b in edges if a <= b or (b, a) not in edges}
    _label_edges(edges, edge_labels, parents_of, names, directed)
    renamed = {
        _node_index(names, k, "labels"): check.label(v)
        for k, v in _optional(labels, "labels", '{"a": "x_1"}').items()
    }
    shaded = [observed] if isinstance(observed, str) else check.items(_keys(observed), "observed")
    grid = _grid(rows, names)
    links = [(a, b) for a, b in edges if a < b or (b, a) not in edges]
    is_chain = len({a for a, _ in links}) == len({b for _, b in links}) == len(links) == len(names) - 1
    graph = Graph(
        alt="",
        nodes=tuple(renamed.get(n, name) for n, name in enumerate(names)),
        edges=tuple(Edge(source=a, target=b, label=text) for (a, b), text in edges.items()),
        observed=tuple(sorted({_node_index(names, name, "observed") for name in shaded})),
        directed=bool(directed),
        across=is_chain if across is None else bool(across),
        rows=grid,
    )
    return replace(graph, alt=check.description(alt, describe_graph(graph)))


def _node_index(names: list[str], name: Any, argument: str) -> int:
    if (text := check.label(name)) not in names:
        raise cannot_draw(f"`{argument}` names '{text}', which is not a node", suggest(text, names))
    return names.index(text)


def _label_edges(
    edges: dict[tuple[int, int], str],
    edge_labels: Any,
    parents_of: Mapping[str, tuple[str, ...]],
    names: list[str],
    directed: bool,
) -> None:
    """Puts the author's labels into `edges`."""
    for child, own in _optional(edge_labels, "edge_labels", '{"b": {"a": 0.5}}').items():
        target = _node_index(names, child, "edge_labels")
        if not isinstance(own, Mapping):
            sources = parents_of.get(names[target], ())
            own = dict(zip(sources, check.items(own, "edge_labels", len(sources)), strict=True))
        for parent, text in own.items():
            pair = (_node_index(names, parent, "edge_labels"), target)
            pair = pair if directed or pair in edges else (pair[1], pair[0])
            if pair not in edges:
                raise cannot_draw(
                    f"`edge_labels` names an edge from '{parent}' to '{child}' that is not there"
                )
            edges[pair] = check.label(text)


def _grid(rows: Any, names: list[str]) -> tuple[tuple[int | None, ...], ...]:
    """Returns the author's rows as indices of nodes, with None for an empty place."""
    grid = tuple(
        tuple(
            None if name in (None, "") else _node_index(names, name, "rows")
            for name in check.items(row, "rows")
        )
        for row in (() if rows is None else check.items(rows, "rows"))
    )
    if grid and sorted(n for row in grid for n in row if n is not None) != list(range(len(names))):
        raise cannot_draw("`rows` must hold every node once")
    check.at_most(max([len(grid), *map(len, grid)]), 12, "rows or places in a row")
    return grid


def _keys(value: Any) -> Any:
    if value is None:
        return ()
    return list(value) if isinstance(value, Mapping) else value


def _optional(value: Any, name: str, example: str) -> Mapping[Any, Any]:
    return (
        {}
        if value is None or (isinstance(value, Mapping) and not value)
        else check.mapping(value, name, example)
    )


def network_diagram(
    sizes: Any = None,
    *,
    weights: Any = None,
    biases: Any = None,
    labels: Any = None,
    titles: Any = None,
    alt: str = "",
) -> Network:
    """Returns a fully connected network.

    `weights[layer][unit][input]` and `biases[layer][unit]` are numbers or labels.
    """
    matrices = [
        tuple(_weights(row, "weights") for row in check.items(matrix, "weights[layer]"))
        for matrix in (() if weights is None else check.items(weights, "weights"))
    ]
    if sizes is None:
        if not matrices or not all(matrices):
            raise cannot_draw("a network needs its layers' sizes or its `weights`")
        sizes = [len(matrices[0][0]), *map(len, matrices)]
    given = check.numbers(sizes, "sizes")
    if len(given) < 2 or (given < 1).any() or (given % 1).any():
        raise cannot_draw("a network needs two or more layers, each a whole number of units")
    counts = [int(size) for size in given]
    check.at_most(len(counts), 7, "layers")
    depth = len(counts) - 1
    rows = (
        [()] * depth
        if biases is None
        else [_weights(b, "biases") for b in check.items(biases, "biases", depth)]
    )
    matrices = check.items(matrices, "weights", depth) if matrices else [()] * depth
    names = [None] * len(counts) if labels is None else check.items(labels, "labels", len(counts))
    headings = ("",) * len(counts) if titles is None else check.labels(titles, "titles", len(counts))
    layers = []
    for n, size in enumerate(counts):
        matrix, bias = (matrices[n - 1], rows[n - 1]) if n else ((), ())
        if n and weights is not None:
            if len(matrix) != size or any(len(row) != counts[n - 1] for row in matrix):
                raise cannot_draw(f"`weights[{n - 1}]` must have {size} rows of {counts[n - 1]}")
            check.at_most(size * counts[n - 1], MOST_WEIGHTS_BETWEEN_LAYERS, "weights between two layers")
        if n and biases is not None:
            check.items(bias, f"biases[{n - 1}]", size)
        if weights is not None or biases is not None or not isinstance(names[n], str | None):
            check.at_most(size, MOST_UNITS_DRAWN, "labelled units in a layer")
        units = _unit_labels(names[n], size, n, depth) if size <= MOST_UNITS_DRAWN else ()
        layers.append(Layer(size=size, units=units, title=headings[n], weights=matrix, biases=bias))
    network = Network(alt="", layers=tuple(layers))
    return replace(network, alt=check.description(alt, describe_network(network)))


def _weights(row: Any, name: str) -> tuple[float | str, ...]:
    return tuple(
        check.label(each) if isinstance(each, str) else float(check.printed_number(each, name))
        for each in check.items(row, name)
    )


def _usual_letter(layer: int, depth: int) -> str:
    if layer == 0:
        return "x"
    if layer == depth:
        return "y"
    return "h" if depth == 2 else f"h^{{({layer})}}"


def _unit_labels(given: Any, size: int, layer: int, depth: int) -> tuple[str, ...]:
    if not isinstance(given, str | None):
        return check.labels(given, "labels", size)
    letter = check.label(_usual_letter(layer, depth) if given is None else given)
    if size == 1 or not letter:
        return (letter,) * size
    inner, closing = (letter[:-1], "$") if letter.endswith("$") else (letter, "")
    return tuple(check.label(f"{inner}_{unit}{closing}") for unit in range(1, size + 1))


def tree_diagram(tree: Any, *, alt: str = "") -> Tree:
    """Returns a decision tree. A test is {feature: {value: subtree}}; anything else is a leaf."""
    nodes, leaves = count(1), count(1)

    def node(subtree: Any, branch: str) -> TreeNode:
        check.at_most(next(nodes), 40, "nodes or more")
        if not isinstance(subtree, Mapping):
            check.at_most(next(leaves), 16, "leaves or more")
            return TreeNode(label=check.label(subtree), branch=branch)
        example = '{"age": {"new": "read", "old": "skip"}}'
        if len(subtree) != 1:
            raise cannot_draw("each test of a tree has exactly one feature", f"For example: {example}")
        [(feature, branches)] = subtree.items()
        children = check.mapping(branches, str(feature), example).items()
        return TreeNode(
            label=check.label(feature),
            branch=branch,
            children=tuple(node(child, check.label(value)) for value, child in children),
        )

    root = node(tree, "")
    return Tree(alt=check.description(alt, describe_tree(root)), root=root)
