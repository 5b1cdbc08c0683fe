"""The joint distribution of a linear-Gaussian network."""

from collections.abc import Callable, Mapping
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, NonNegative, Real

MOST_NODES = 200

Weights = Mapping[str, Any]
"""The weight of each parent of one node. Here and below, values are numbers or sympy expressions."""
Covariances = dict[str, dict[str, Any]]


def parents_first(parents: Mapping[str, Weights]) -> list[str]:
    """Returns the nodes in an order in which each follows its parents."""
    for node, weights in parents.items():
        if unknown := [parent for parent in weights if parent not in parents]:
            message = f"'{unknown[0]}', a parent of '{node}', is no node"
            raise Refusal(message, suggest(unknown[0], parents), input="nodes")
    try:
        return list(TopologicalSorter(parents).static_order())
    except CycleError as error:
        cycle = " → ".join(error.args[1])
        raise Refusal(f"the network has the cycle {cycle}", "Remove one edge.", input="nodes") from None


def network_mean(
    offsets: Mapping[str, Any],
    parents: Mapping[str, Weights],
    revised: Callable[[int, Any], Any] = lambda row, value: value,
) -> list[Any]:
    """Returns the mean of each node, in the order of `parents`."""
    mean: dict[str, Any] = {}
    for node in parents_first(parents):
        value = offsets[node] + sum(w * mean[parent] for parent, w in parents[node].items())
        mean[node] = revised(list(parents).index(node), value)
    return [mean[node] for node in parents]


def _from_each_parent(weights: Weights, known: Covariances) -> Any:
    return sum(w**2 * known[parent][parent] for parent, w in weights.items())


def _from_pairs_of_parents(weights: Weights, known: Covariances) -> Any:
    return sum(2 * weights[a] * weights[b] * known[a][b] for a, b in combinations(weights, 2))


def _node_variance(noise: Any, weights: Weights, known: Covariances) -> Any:
    return noise + _from_each_parent(weights, known) + _from_pairs_of_parents(weights, known)


def _with_earlier_node(weights: Weights, earlier: str, known: Covariances) -> Any:
    return sum(w * known[parent][earlier] for parent, w in weights.items())


def network_covariance(
    variances: Mapping[str, Any],
    parents: Mapping[str, Weights],
    node_variance: Callable[[Any, Weights, Covariances], Any] = _node_variance,
    with_earlier_node: Callable[[Weights, str, Covariances], Any] = _with_earlier_node,
    fixed: Mapping[frozenset[str], Any] = {},
) -> list[list[Any]]:
    """Returns the rows of the joint covariance, in the order of `parents`. Some entries may be `fixed`."""
    known: Covariances = {}
    for node in parents_first(parents):
        row = {}
        for earlier in known:
            value = with_earlier_node(parents[node], earlier, known)
            row[earlier] = known[earlier][node] = fixed.get(frozenset({node, earlier}), value)
        variance = node_variance(variances[node], parents[node], known)
        known[node] = row | {node: fixed.get(frozenset({node}), variance)}
    return [[known[a][b] for b in parents] for a in parents]


class Node(BaseModel, extra="forbid", allow_inf_nan=False, defer_build=True):
    offset: Real = 0
    variance: NonNegative
    parents: dict[str, Real] = {}


class GaussianNetwork(Solver, name="gaussian-network", result="covariance"):
    """Mean and covariance of a network in which each node is linear in its parents, plus Gaussian noise.

    Node $x_i$ is $N(b_i + \\sum_j w_{ij} x_j, v_i)$ given its parents, and $v_i$ is a variance.
    Results follow the order in which the nodes are listed.

    Also called: linear-Gaussian network, Gaussian Bayesian network, structural equation model, joint
    covariance
    """

    nodes: Annotated[dict[str, Node], Field(min_length=1, max_length=MOST_NODES)]
    """For each name, its `variance`, its `offset` (0 by default) and the weight of each of its `parents`."""

    example = {"nodes": {"x1": {"variance": 1}, "x2": {"variance": 2, "parents": {"x1": 1.5}}}}

    def check(self) -> None:
        parents_first({name: node.parents for name, node in self.nodes.items()})

    @step
    def order(self) -> list[str]:
        """The nodes, each after its parents."""
        return parents_first(self.weights)

    @step
    def offsets(self) -> dict[str, float]:
        """Each node's constant term."""
        return {name: node.offset for name, node in self.nodes.items()}

    @step
    def noise(self) -> dict[str, float]:
        """The variance of each node given its parents."""
        return {name: node.variance for name, node in self.nodes.items()}

    @step
    def weights(self) -> dict[str, dict[str, float]]:
        """For each node, the weight of each parent."""
        return {name: node.parents for name, node in self.nodes.items()}

    def own_part(self, noise: float, weights: Weights) -> float:
        return noise

    def from_each_parent(self, weights: Weights, known: Covariances) -> Any:
        return _from_each_parent(weights, known)

    def from_pairs(self, weights: Weights, known: Covariances) -> Any:
        return _from_pairs_of_parents(weights, known)

    def with_earlier(self, weights: Weights, earlier: str, known: Covariances) -> Any:
        return _with_earlier_node(weights, earlier, known)

    @step
    def mean(self) -> Array:
        """The mean of the joint distribution."""
        return np.array(network_mean(self.offsets, self.weights, partial(self.revised, "mean")), dtype=float)

    @step
    def covariance(self) -> Array:
        """The covariance of the joint distribution."""

        def variance(noise: float, weights: Weights, known: Covariances) -> Any:
            inherited = self.from_each_parent(weights, known) + self.from_pairs(weights, known)
            return self.own_part(noise, weights) + inherited

        rows = network_covariance(self.noise, self.weights, variance, self.with_earlier, self._own_entries())
        return np.array(rows, float)

    def _own_entries(self) -> dict[frozenset[str], float]:
        """Returns the covariances that follow-through has taken from a student, by their nodes."""
        blank: list[float | None] = [None] * len(self.nodes)
        return {
            frozenset({node, other}): value
            for row, node in enumerate(self.nodes)
            for other, value in zip(self.nodes, self.revised("covariance", row, blank), strict=True)
            if value is not None
        }

    @mistake(replaces=from_each_parent)
    def weight_not_squared(self, weights: Weights, known: Covariances) -> Any:
        """A weight enters a variance squared: $\\operatorname{var}(wx) = w^2 \\operatorname{var}(x)$."""
        return sum(abs(w) * known[parent][parent] for parent, w in weights.items())

    @mistake(replaces=from_each_parent)
    def noise_of_parent_only(self, weights: Weights, known: Covariances) -> Any:
        """A parent passes on its whole variance, not only that of its own noise."""
        return sum(w**2 * self.noise[parent] for parent, w in weights.items())

    @mistake(replaces=own_part)
    def own_noise_left_out(self, noise: float, weights: Weights) -> float:
        """A node with parents still adds the variance of its own noise."""
        return 0 if weights else noise

    @mistake(replaces=from_pairs)
    def parents_taken_as_independent(self, weights: Weights, known: Covariances) -> Any:
        """The covariance between two parents was ignored; it adds $2 w_j w_k \\Sigma_{jk}$."""
        return 0

    @mistake(replaces=from_pairs)
    def cross_term_counted_once(self, weights: Weights, known: Covariances) -> Any:
        """The covariance between two parents enters the variance of their sum twice."""
        return _from_pairs_of_parents(weights, known) / 2

    @mistake(replaces=with_earlier)
    def unlinked_taken_as_uncorrelated(self, weights: Weights, earlier: str, known: Covariances) -> Any:
        """Only direct edges were followed, but a longer path or a common ancestor also gives covariance."""
        return weights.get(earlier, 0) * known[earlier][earlier]

    @mistake(replaces=with_earlier)
    def weight_squared_in_covariance(self, weights: Weights, earlier: str, known: Covariances) -> Any:
        """A covariance is linear in each variable, so the weight is not squared there."""
        return sum(w**2 * known[parent][earlier] for parent, w in weights.items())

    @mistake(replaces=noise)
    def variances_squared(self) -> dict[str, float]:
        """The noise variances were squared, as if they were standard deviations."""
        return {name: node.variance**2 for name, node in self.nodes.items()}

    @mistake(replaces=noise)
    def deviations_for_variances(self) -> dict[str, float]:
        """Standard deviations of the noise were added up; it is variances that add."""
        return {name: node.variance**0.5 for name, node in self.nodes.items()}

    @mistake(replaces=weights)
    def signs_dropped(self) -> dict[str, dict[str, float]]:
        """A negative weight lost its sign, which counts in means and covariances."""
        return {name: {p: abs(w) for p, w in node.parents.items()} for name, node in self.nodes.items()}

    @mistake(replaces=offsets)
    def offsets_of_children_dropped(self) -> dict[str, float]:
        """A node with parents still adds its own offset to the mean."""
        return {name: 0 if node.parents else node.offset for name, node in self.nodes.items()}

    @mistake(replaces=mean)
    def offset_for_mean_of_parent(self) -> Array:
        """A parent passes on its whole mean, not only its offset."""
        offsets = self.offsets
        passed = {name: sum(w * offsets[p] for p, w in ws.items()) for name, ws in self.weights.items()}
        return np.array([offsets[name] + passed[name] for name in self.nodes], dtype=float)
