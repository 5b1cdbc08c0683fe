"""The joint distribution of a linear-Gaussian network, in symbols."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BaseModel, BeforeValidator, Field

from examgen.errors import suggest
from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.graphical.gaussian_network import (
    Covariances,
    GaussianNetwork,
    Weights,
    network_covariance,
    network_mean,
    parents_first,
)
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.algebra import multiplied_out
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.comparing import probe_values
from examgen.text.formulas.values import Expr, evaluate

MOST_NODES = 20


def _without_weights(parents: Any) -> Any:
    return dict.fromkeys(map(str, parents)) if isinstance(parents, (list, tuple, np.ndarray)) else parents


class SymbolicNode(BaseModel, extra="forbid", defer_build=True):
    offset: Formula | None = None
    variance: Formula | None = None
    parents: Annotated[dict[str, Formula | None], BeforeValidator(_without_weights)] = {}


@dataclass(frozen=True)
class _Network:
    """Wraps a solver so that derivations are cached by its network and its mistakes."""

    key: tuple[Any, ...]
    solver: "SymbolicGaussianNetwork" = field(compare=False)


class SymbolicGaussianNetwork(GaussianNetwork, name="gaussian-network-symbolic", result="outcome"):
    """Mean and covariance of a linear-Gaussian network as multiplied-out formulas.

    Node $x_i$ is $N(b_i + \\sum_j w_{ij} x_j, v_i)$ given its parents, and $v_i$ is a variance. What a node
    leaves out gets those symbols, numbered by the end of its name or else by its place.

    Also called: linear-Gaussian model, Gaussian Bayesian network, covariance recursion.
    """

    nodes: Annotated[dict[str, SymbolicNode], Field(min_length=1, max_length=MOST_NODES)]  # type: ignore[assignment]
    """For each name, optionally `offset`, `variance` and `parents`: a list, or a weight for each."""
    pair: Annotated[list[str], Field(min_length=2, max_length=2)] | None = None
    """The two nodes whose covariance is asked; one node twice for its variance."""

    example = {"nodes": {"x1": {}, "x2": {"parents": ["x1"]}}}

    def check(self) -> None:
        parents_first(self.weights)
        for name in self.pair or ():
            if name not in self.nodes:
                raise Refusal(f"'{name}' is no node", suggest(name, self.nodes), input="pair")
        if any(variance.is_negative for variance in self.noise.values()):
            raise Refusal("a variance cannot be negative", input="nodes")
        for name, node in self.nodes.items():
            given = sp.Tuple(
                *(f for f in (node.offset, node.variance, *node.parents.values()) if f is not None)
            )
            if used := [other for other, symbol in self.symbols.items() if given.has(symbol)]:
                message = f"'{name}' has the node '{used[0]}' in its offset, variance or weights"
                raise Refusal(message, "List it under 'parents', or rename the constant.", input="nodes")
        _require_matrix_form(self._network)

    @step
    def _numbers(self) -> dict[str, str]:
        endings = {name: re.sub(r".*\D", "", name) for name in self.nodes}
        if all(endings.values()) and len({*endings.values()}) == len(endings):
            return endings
        return {name: str(place) for place, name in enumerate(self.nodes, 1)}

    def _or_symbol(self, value: Expr | None, letter: str, *names: str) -> Expr:
        numbers = [self._numbers.get(name, name) for name in names]
        between = "_" if any(len(number) > 1 for number in numbers) else ""
        return sp.Symbol(between.join([letter, *numbers])) if value is None else value

    @step
    def offsets(self) -> dict[str, Expr]:
        """Each node's constant term."""
        return {name: self._or_symbol(node.offset, "b", name) for name, node in self.nodes.items()}

    @step
    def noise(self) -> dict[str, Expr]:
        """The variance of each node given its parents."""
        return {name: self._or_symbol(node.variance, "v", name) for name, node in self.nodes.items()}

    @step
    def weights(self) -> dict[str, dict[str, Expr]]:
        """For each node, the weight of each parent."""
        return {
            name: {parent: self._or_symbol(w, "w", name, parent) for parent, w in node.parents.items()}
            for name, node in self.nodes.items()
        }

    @step
    def symbols(self) -> dict[str, Expr]:
        """Each node's name as a formula."""
        return {name: sp.Symbol(name) for name in self.nodes}

    @step
    def _network(self) -> _Network:
        edges = tuple((name, *weights.items()) for name, weights in self.weights.items())
        return _Network((type(self), edges, *self.noise.values(), *self.offsets.values()), self)

    @step
    def mean(self) -> Any:
        """The mean of the joint distribution."""
        return _mean(self._network)

    @step
    def covariance(self) -> Any:
        """The covariance of the joint distribution."""
        return _covariance(self._network)

    @step
    def entry(self) -> Expr | None:
        """The covariance of the `pair`."""
        if self.pair is None:
            return None
        row, column = map(list(self.nodes).index, self.pair)
        return self.covariance[row][column]

    @step
    def entries_used(self) -> dict[str, list[str]]:
        """For each node, the nodes up to it whose covariance with it the `pair` needs; all without a pair."""
        order = list(parents_first(self.weights))
        entries = [(node, other) for i, node in enumerate(order) for other in order[: i + 1]]
        needed = {frozenset(entry) for entry in ([self.pair] if self.pair else entries)}
        for node, other in reversed(entries):
            if frozenset((node, other)) in needed:
                needed |= {frozenset((parent, other)) for parent in self.weights[node]}
        used: dict[str, list[str]] = {}
        for node, other in entries:
            if frozenset((node, other)) in needed:
                used.setdefault(node, []).append(other)
        return used

    @step
    def outcome(self) -> Any:
        """The entry if a pair is named, or else the whole covariance."""
        return self.covariance if self.pair is None else self.entry

    signs_dropped = None  # type: ignore[assignment]
    deviations_for_variances = None  # type: ignore[assignment]

    @mistake(replaces=GaussianNetwork.from_each_parent)
    def weight_not_squared(self, weights: Weights, known: Covariances) -> Any:
        """A weight enters a variance squared: $\\operatorname{var}(wx) = w^2 \\operatorname{var}(x)$."""
        return sum(w * known[parent][parent] for parent, w in weights.items())

    @mistake(replaces=GaussianNetwork.with_earlier)
    def noise_for_variance_of_parent(self, weights: Weights, earlier: str, known: Covariances) -> Any:
        """The covariance with a parent is the weight times its whole variance, not only that of its noise."""
        return sum(w * (self.noise[p] if p == earlier else known[p][earlier]) for p, w in weights.items())

    @mistake(replaces=noise)
    def variances_squared(self) -> dict[str, Expr]:
        """The noise variances were squared, as if they were standard deviations."""
        return {name: v**2 for name, v in self.right("noise").items()}

    @mistake(replaces=offsets)
    def offsets_of_children_dropped(self) -> dict[str, Expr]:
        """A node with parents still adds its own offset to the mean."""
        offsets = self.right("offsets")
        return {name: sp.S.Zero if self.nodes[name].parents else b for name, b in offsets.items()}

    @mistake(replaces=mean)
    def offset_for_mean_of_parent(self) -> Any:
        """A parent passes on its whole mean, not only its offset."""
        b = self.offsets
        return [b[name] + sum(w * b[p] for p, w in weights.items()) for name, weights in self.weights.items()]


@derivation
def _mean(network: _Network) -> list[Expr]:
    return [multiplied_out(mean) for mean in network_mean(network.solver.offsets, network.solver.weights)]


@derivation
def _covariance(network: _Network) -> list[list[Expr]]:
    solver = network.solver

    def variance(noise: Expr, weights: Weights, known: Covariances) -> Expr:
        inherited = solver.from_each_parent(weights, known) + solver.from_pairs(weights, known)
        return multiplied_out(sp.S.Zero + solver.own_part(noise, weights) + inherited)

    def with_earlier(weights: Weights, earlier: str, known: Covariances) -> Expr:
        return multiplied_out(sp.S.Zero + solver.with_earlier(weights, earlier, known))

    return network_covariance(solver.noise, solver.weights, variance, with_earlier)


@derivation
def _require_matrix_form(network: _Network) -> None:
    """Compares the recursion with (I - W)⁻¹ b and (I - W)⁻¹ V (I - W)⁻ᵀ at a trial point."""
    solver = network.solver
    weights = [[row.get(parent, 0) for parent in solver.nodes] for row in solver.weights.values()]
    given = [*weights, [*solver.offsets.values()], [*solver.noise.values()]]
    for scale in (1, 100, -1, 1e4):
        *matrix, offsets, noise = numbers = _at_trial_point(given, scale)
        if np.isfinite(numbers).all():
            paths = np.linalg.inv(np.eye(len(matrix)) - matrix)
            expected = np.vstack([paths @ offsets, paths * noise @ paths.T])
            found = _at_trial_point([solver.mean, *solver.covariance], scale)
            if np.allclose(found, expected, atol=1e-9 * abs(expected).max()):
                return
    message = "the mean and covariance that were found fail the numeric check"
    raise Refusal(message, "Look for a weight or variance that has no real value.", input="nodes")


def _at_trial_point(rows: list[list[Expr]], scale: float) -> Any:
    rows = [[sp.S.Zero + entry for entry in row] for row in rows]
    symbols = set().union(*(entry.free_symbols for row in rows for entry in row))
    point = {symbol: scale * probe_values(symbol.name)[0, 0] for symbol in symbols}
    return np.array([[evaluate(entry, point) for entry in row] for row in rows])
