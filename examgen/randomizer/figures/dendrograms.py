"""The tree of a hierarchical clustering."""

from dataclasses import replace
from typing import Any

import numpy as np

from examgen.randomizer.figures import arguments as check
from examgen.randomizer.figures import cannot_draw
from examgen.randomizer.figures.axes import fit_axis
from examgen.randomizer.figures.descriptions import describe_dendrogram
from examgen.record.figures import Dendrogram, Merge

Cluster = tuple[str, ...]


def dendrogram(
    merges: Any,
    heights: Any,
    *,
    names: Any = None,
    cut: Any = None,
    similarity: bool = False,
    y_label: Any = "",
    alt: str = "",
) -> Dendrogram:
    """Returns the tree of merges. Each is two clusters, given by their points or by any one of them."""
    pairs = [
        [_cluster(each, names) for each in check.items(m, "merges", 2)] for m in check.items(merges, "merges")
    ]
    levels = check.numbers(heights, "heights")
    if len(levels) != len(pairs):
        raise cannot_draw(f"there are {len(pairs)} merges and {len(levels)} heights")
    check.at_most(len(pairs) + 1, 30, "leaves")
    leaves, joined = _tree(pairs)
    numbers = {leaf: number for number, leaf in enumerate(leaves)}
    at = None if cut is None else check.number(cut, "cut")
    shown = np.array([*levels, 1 if similarity else 0, *([] if at is None else [at])])
    axis = fit_axis(
        np.append(shown, shown + (shown - shown[len(levels)]) * 0.08), "y", y_label, None, ticks=6
    )
    figure = Dendrogram(
        alt="",
        leaves=tuple(check.label(", ".join(leaf)) for leaf in leaves),
        merges=tuple(
            Merge(
                parts=tuple(len(leaves) + each if isinstance(each, int) else numbers[each] for each in parts),
                height=level,
            )
            for parts, level in zip(joined, levels.tolist(), strict=True)
        ),
        axis=replace(axis, low=axis.high, high=axis.low) if similarity else axis,
        cut=at,
    )
    return replace(figure, alt=check.description(alt, describe_dendrogram(figure)))


def _cluster(members: Any, names: Any) -> Cluster:
    listed: list[Any] = [members] if np.isscalar(members) else check.items(members, "merges")
    if names is not None:
        known = check.items(names, "names")
        if not all(isinstance(row, (int, np.integer)) and 0 <= row < len(known) for row in listed):
            raise cannot_draw(f"with `names`, `merges` must hold rows from 0 to {len(known) - 1}")
        listed = [known[row] for row in listed]
    if not listed:
        raise cannot_draw("a merge has an empty cluster")
    return check.labels(listed, "merges")


def _tree(pairs: list[list[Cluster]]) -> tuple[list[Cluster], list[list[Cluster | int]]]:
    """Returns the leaves in an order without crossings, and each merge's two leaves or earlier merges."""
    top: dict[str, Cluster | int] = {}
    below: dict[Cluster | int, list[Cluster]] = {}
    joined = []
    for number, pair in enumerate(pairs):
        parts = [top.get(cluster[0], cluster) for cluster in pair]
        if parts[0] == parts[1]:
            raise cannot_draw(f"merge {number + 1} joins a cluster with itself")
        below[number] = [
            leaf for part in parts for leaf in below.pop(part, None) or [pair[parts.index(part)]]
        ]
        top |= {point: number for leaf in below[number] for point in leaf}
        joined.append(parts)
    return [leaf for leaves in below.values() for leaf in leaves], joined
