"""Places a graph's nodes in layers, with edges that point down and cross little (Sugiyama's method)."""

from collections import defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter
from itertools import combinations, pairwise
from statistics import fmean

from examgen.render.figures.svg import Point

Pairs = tuple[tuple[int, int], ...]
Neighbours = defaultdict[int, list[int]]

_SWEEPS = 8
_LONE_NODES_IN_A_ROW = 8


def layered(count: int, pairs: Pairs) -> list[Point]:
    """Returns each node's column (the real part) and layer. Unconnected parts stand side by side."""
    edges = _without_cycles(pairs)
    places: dict[int, Point] = {}
    left = 0.0
    for start in range(count):
        if start not in places and any(start in edge for edge in edges):
            nodes = _reachable(start, [*edges, *((b, a) for a, b in edges)])
            own = _connected_layout([edge for edge in edges if edge[0] in nodes], first_free=count)
            places |= {node: place + left for node, place in own.items()}
            left = max(place.real for place in places.values()) + 1
    for index, node in enumerate([node for node in range(count) if node not in places]):
        row, column = divmod(index, _LONE_NODES_IN_A_ROW)
        places[node] = Point(left + column, row)
    return [places[node] for node in range(count)]


def has_round_trip(pairs: Pairs) -> bool:
    """Returns whether arrows lead from a node back to it, other than by going back the same way."""
    return any(a in _reachable(b, [pair for pair in pairs if pair != (b, a)]) for a, b in pairs if a != b)


def _reachable(start: int, edges: Sequence[tuple[int, int]]) -> set[int]:
    reached = {start}
    while further := {b for a, b in edges if a in reached} - reached:
        reached |= further
    return reached


def _without_cycles(pairs: Pairs) -> list[tuple[int, int]]:
    """Returns the edges without loops, and with each one that would close a cycle turned round."""
    edges: list[tuple[int, int]] = []
    for a, b in sorted(pairs):
        edge = (b, a) if a in _reachable(b, edges) else (a, b)
        if a != b and edge not in edges:
            edges.append(edge)
    return edges


def _connected_layout(edges: list[tuple[int, int]], first_free: int) -> dict[int, Point]:
    depths = _depths(edges)
    nodes = list(depths)
    above: Neighbours = defaultdict(list)
    below: Neighbours = defaultdict(list)
    for source, target in edges:
        # A long edge gets a stand-in node in each layer that it passes, which keeps room for it.
        passed = range(depths[source] + 1, depths[target])
        stand_ins = [first_free + len(depths) + index for index in range(len(passed))]
        depths |= zip(stand_ins, passed, strict=True)
        for upper, lower in pairwise([source, *stand_ins, target]):
            below[upper].append(lower)
            above[lower].append(upper)
    # With childless nodes first, a chain that branches, such as a hidden Markov model, runs to the right.
    ordered = sorted(depths, key=lambda node: (bool(below[node]), node))
    layers = [[n for n in ordered if depths[n] == depth] for depth in sorted(set(depths.values()))]
    columns = _columns(_untangled(layers, above, below), above, below)
    left = min(columns[node] for node in nodes)
    top = min(depths.values())
    return {node: Point(columns[node] - left, depths[node] - top) for node in nodes}


def _depths(edges: list[tuple[int, int]]) -> dict[int, int]:
    """Returns each node's layer: below all its parents, and as near to its children as shortens the edges."""
    parents = {node: [a for a, b in edges if b == node] for edge in edges for node in edge}
    order = list(TopologicalSorter(parents).static_order())
    leaves = {node for node in order if len(parents[node]) == 1 and all(a != node for a, _ in edges)}
    depths: dict[int, int] = {}
    for node in order:
        depths[node] = max((depths[parent] + 1 for parent in parents[node]), default=0)
    for node in reversed(order):
        children = [b for a, b in edges if a == node and b not in leaves]
        if len(children) > len(parents[node]):
            depths[node] = min(depths[child] for child in children) - 1
    return depths | {leaf: depths[parents[leaf][0]] + 1 for leaf in leaves}


def _untangled(layers: list[list[int]], above: Neighbours, below: Neighbours) -> list[list[int]]:
    """Returns the order that crosses least, of sweeps that sort each layer by its neighbours' mean rank."""
    orders = [layers]
    for sweep in range(_SWEEPS):
        neighbours, step = (below, -1) if sweep % 2 else (above, 1)
        ranks: dict[int, float] = {}
        swept = []
        for layer in orders[-1][::step]:
            ranks |= _centred(layer)
            pulls = {node: fmean(ranks[n] for n in neighbours[node] or [node]) for node in layer}
            swept.append(sorted(layer, key=pulls.__getitem__))
            ranks |= _centred(swept[-1])
        orders.append(swept[::step])
    return min(orders, key=lambda order: _crossings(order, below))


def _centred(layer: list[int]) -> dict[int, float]:
    return {node: rank - (len(layer) - 1) / 2 for rank, node in enumerate(layer)}


def _crossings(layers: list[list[int]], below: Neighbours) -> int:
    ranks = {node: rank for layer in layers for rank, node in enumerate(layer)}
    return sum(
        ranks[first] > ranks[second]
        for layer in layers
        for left, right in combinations(layer, 2)
        for first in below[left]
        for second in below[right]
    )


def _columns(layers: list[list[int]], above: Neighbours, below: Neighbours) -> dict[int, float]:
    """Centres each node on its neighbours, layer by layer, outwards from the widest layer."""
    widest = layers.index(max(layers, key=len))
    columns = _centred(layers[widest])
    for outer, neighbours in ((layers[widest + 1 :], above), (layers[:widest][::-1], below)):
        for layer in outer:
            wishes = [
                fmean(columns[n] for n in neighbours[node]) if neighbours[node] else None for node in layer
            ]
            columns |= zip(layer, _spaced(wishes), strict=True)
    return columns


def _spaced(wishes: list[float | None]) -> list[float]:
    """Returns rising places, at least 1 apart and nearest to the wishes. None stays by a neighbour."""
    # Less their ranks, the places only have to rise: pool those that do not.
    pools: list[list[float | None]] = []
    for rank, wish in enumerate(wishes):
        pools.append([None if wish is None else wish - rank])
        while len(pools) > 1 and not _mean(pools[-2], float("inf")) < _mean(pools[-1], float("-inf")):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = [round(2 * _mean(pool, 0)) / 2 for pool in pools for _ in pool]
    return [start + rank for rank, start in enumerate(starts)]


def _mean(values: list[float | None], default: float) -> float:
    return fmean([value for value in values if value is not None] or [default])
