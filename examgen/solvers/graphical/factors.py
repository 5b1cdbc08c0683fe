"""Products of factors, and variable elimination. Tables hold logarithms, so that nothing underflows."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Label

MOST_ENTRIES = 2**22
MOST_AXES = 30

Combine = Callable[[Array], Array]
"""Removes the first axis of a table, by a sum or a maximum."""


class Factor(NamedTuple):
    nodes: list[Label]
    logs: Array
    """A table with an axis for each of the nodes."""


def sum_out(logs: Array) -> Array:
    return np.asarray(np.logaddexp.reduce(logs))


def max_out(logs: Array) -> Array:
    return logs.max(axis=0)


def aligned(factor: Factor, nodes: list[Label]) -> Array:
    """Returns the factor's table with an axis for each of these nodes, of length 1 where it lacks one."""
    sizes = dict(zip(factor.nodes, factor.logs.shape, strict=True))
    axes = [factor.nodes.index(node) for node in nodes if node in sizes]
    return factor.logs.transpose(axes).reshape([sizes.get(node, 1) for node in nodes])


def product(factors: Sequence[Factor], first: Iterable[Label] = ()) -> Factor:
    """Returns the product of the factors. Its axes start with those of the nodes `first`."""
    sizes = {node: size for each in factors for node, size in zip(each.nodes, each.logs.shape, strict=True)}
    nodes = list(dict.fromkeys([*first, *sizes]))
    if math.prod(sizes.values()) > MOST_ENTRIES or len(nodes) > MOST_AXES:
        message = f"the network is too densely linked: it needs a table over {len(nodes)} nodes at once"
        raise Refusal(message, f"The limit is {MOST_ENTRIES:,} entries.")
    return Factor(nodes, sum((aligned(each, nodes) for each in factors), np.zeros(())))


def eliminate(
    factors: Sequence[Factor], nodes: Iterable[Label], combine: Combine
) -> tuple[list[Factor], list[Factor]]:
    """Returns the factors that remain without these nodes, and the product that each node was removed from.

    The next node is always one with the fewest neighbours. It is the first node of its product.
    """
    linked: dict[Label, set[Label]] = {node: set() for node in nodes}
    for factor in factors:
        for node in linked.keys() & factor.nodes:
            linked[node].update(factor.nodes)
    remaining, products = list(factors), []
    while linked:
        node = min(linked, key=lambda each: len(linked[each]))
        del linked[node]
        products.append(joined := product([each for each in remaining if node in each.nodes], [node]))
        remaining = [each for each in remaining if node not in each.nodes]
        remaining.append(Factor(joined.nodes[1:], combine(joined.logs)))
        for other in linked.keys() & joined.nodes:
            linked[other] = (linked[other] | {*joined.nodes}) - {node}
    return remaining, products


def marginal(factors: Sequence[Factor], kept: list[Label], combine: Combine = sum_out) -> Array:
    """Returns the product of the factors with all nodes but those `kept` summed or maximised out."""
    others = [node for factor in factors for node in factor.nodes if node not in kept]
    return product(eliminate(factors, others, combine)[0], kept).logs


def all_marginals(factors: Sequence[Factor], combine: Combine) -> dict[Label, Array]:
    """Returns `marginal` for each node alone, from one elimination and one pass back through its products."""
    remaining, products = eliminate(factors, [node for each in factors for node in each.nodes], combine)
    beliefs: dict[Label, Factor] = {}
    for own in reversed(products):
        node, *neighbours = own.nodes
        # The neighbour that was eliminated next has all the others in its product.
        later = next(([beliefs[each]] for each in reversed(beliefs) if each in neighbours), remaining)
        of_neighbours, sent = marginal(later, neighbours, combine), combine(own.logs)
        beliefs[node] = Factor(own.nodes, own.logs + of_neighbours - np.where(sent > -np.inf, sent, 0))
    return {node: marginal([belief], [node], combine) for node, belief in beliefs.items()}
