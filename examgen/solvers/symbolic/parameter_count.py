"""The number of parameters of a discrete Bayesian network whose size is a symbol."""

from itertools import islice, product
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BaseModel, Field

from examgen.errors import suggest
from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import by_name
from examgen.text.formulas.values import Expr, evaluate

POSITION = sp.Symbol("i")
_TRIAL_VALUES = (12, 4, 3, 2, 5, 60, 7, 16, 1)
_MOST_TRIALS = 500
_MOST_TRIAL_NODES = 1_000_000


class Layer(BaseModel, extra="forbid", defer_build=True):
    size: Formula = sp.S.One
    states: Formula = sp.Integer(2)
    parents: dict[str, Formula] | list[str] = []


Parents = tuple[tuple[Expr, Expr], ...]
"""For each layer that a node has parents in, their states and how many they are."""
Description = tuple[str, Expr, Expr, tuple[tuple[str, Expr], ...]]
"""A layer as it was given: its name, size, states, and its parents in each layer."""


class ParameterCount(Solver, name="parameter-count", result="parameters"):
    """The free parameters of a network with full probability tables, as a formula in its size.

    A node with $K$ states has $K - 1$ of them for each combination of its parents' states.

    Also called: number of free parameters, size of a Bayesian network, conditional probability tables.
    """

    layers: Annotated[dict[str, Layer], Field(min_length=1, max_length=50)]
    """For each group of like nodes, its `size` (1 by default), each node's `states` (2) and its `parents`: a
    list of layers whose every node is one, or how many it has in each layer. That count may use `i`, the
    node's place in its own layer, from 1."""

    example = {"layers": {"roots": {"size": "M"}, "last": {"parents": ["roots"]}}}

    def check(self) -> None:
        for position, (name, layer) in enumerate(self.layers.items()):
            allowed = [*self.layers][: position + isinstance(layer.parents, dict)]
            if wrong := [parent for parent in layer.parents if parent not in allowed]:
                message = f"'{name}' has parents in '{wrong[0]}', which is no layer listed before it"
                raise Refusal(message, suggest(wrong[0], allowed), input="layers")
            if layer.size.has(POSITION) or layer.states.has(POSITION):
                raise Refusal(f"only the parents of '{name}' may use the place i", input="layers")
            counts = [(layer.size, 1), (layer.states, 2), *((n, 0) for n in self.parents[name].values())]
            if any(n.is_number and not (n.is_Integer and n >= least) for n, least in counts):
                raise Refusal(
                    f"'{name}' needs whole numbers, and at least 1 node and 2 states", input="layers"
                )
            for parent, count in self.parents[name].items():
                if parent != name and _exceeds(count, self.layers[parent].size):
                    raise Refusal(
                        f"'{parent}' has too few nodes to be the parents of '{name}'", input="layers"
                    )
        for position, (name, layer) in enumerate(self.layers.items()):
            alike = any(each.states == layer.states for each in [*self.layers.values()][:position])
            if self.parents[name].get(name, sp.S.Zero).xreplace({POSITION: sp.S.One}) != 0 and not alike:
                fix = "Put the nodes that begin the chain in a layer of their own, before this one."
                raise Refusal(f"the first node of '{name}' has no node before it", fix, input="layers")
        layers = [
            (name, each.size, each.states, (*self.parents[name].items(),))
            for name, each in self.layers.items()
        ]
        _require_count(tuple(layers), self.parameters)

    @step
    def parents(self) -> dict[str, dict[str, Expr]]:
        """For a node of each layer, how many parents it has in each layer."""
        return {
            name: layer.parents
            if isinstance(layer.parents, dict)
            else {p: self.sizes[p] for p in layer.parents}
            for name, layer in self.layers.items()
        }

    @step
    def sizes(self) -> dict[str, Expr]:
        """The number of nodes in each layer."""
        return {name: layer.size for name, layer in self.layers.items()}

    @step
    def free(self) -> dict[str, Expr]:
        """The free numbers in one row of a node's table."""
        return {name: layer.states - 1 for name, layer in self.layers.items()}

    def _parents_of(self, name: str) -> Parents:
        return tuple((self.layers[parent].states, count) for parent, count in self.parents[name].items())

    @step
    def rows(self) -> dict[str, Expr]:
        """The combinations of the states of a node's parents."""
        return {name: sp.Mul(*(k**count for k, count in self._parents_of(name))) for name in self.layers}

    @step
    def per_node(self) -> dict[str, Expr]:
        """The free parameters of one node of each layer."""
        return {name: self.free[name] * self.rows[name] for name in self.layers}

    @step
    def per_layer(self) -> dict[str, Expr]:
        """The free parameters of each layer."""
        return {name: _over_layer(self.per_node[name], self.sizes[name]) for name in self.layers}

    @step
    def parameters(self) -> Expr:
        """The free parameters of the whole network."""
        return _total(tuple(self.per_layer.values()))

    @step
    def full_joint(self) -> Expr:
        """The free parameters of one table over all nodes."""
        return _total((sp.Mul(*(layer.states**layer.size for layer in self.layers.values())), -sp.S.One))

    @mistake(replaces=free)
    def all_entries_counted(self) -> dict[str, Expr]:
        """Every entry of the tables was counted, but each row sums to 1, so one entry of it is not free."""
        return {name: layer.states for name, layer in self.layers.items()}

    @mistake(replaces=rows)
    def parent_states_added(self) -> dict[str, Expr]:
        """The parents' numbers of states were added; their combinations are the product."""
        return {name: sum(k * n for k, n in self._parents_of(name)) or sp.S.One for name in self.layers}

    @mistake(replaces=rows)
    def one_row_for_each_parent(self) -> dict[str, Expr]:
        """A table needs a row for each combination of the parents' states, not for each parent."""
        return {name: sum(n for _, n in self._parents_of(name)) or sp.S.One for name in self.layers}

    @mistake(replaces=per_node)
    def one_subtracted_for_each_table(self) -> dict[str, Expr]:
        """One entry was subtracted from each table, but every row of it sums to 1."""
        return {name: (self.free[name] + 1) * self.rows[name] - 1 for name in self.layers}

    @mistake(replaces=per_layer)
    def roots_forgotten(self) -> dict[str, Expr]:
        """The nodes without parents were left out, but each has a table too."""
        counted = self.right("per_layer")
        return {name: count if self.parents[name] else sp.S.Zero for name, count in counted.items()}

    @mistake(replaces=per_layer)
    def tables_shared(self) -> dict[str, Expr]:
        """One table was counted for a whole layer, but each node has its own."""
        return {name: each.xreplace({POSITION: self.sizes[name]}) for name, each in self.per_node.items()}

    @mistake(replaces=parameters)
    def full_joint_reported(self) -> Expr:
        """This counts one table over all nodes, and ignores the independences of the graph."""
        return self.full_joint


@derivation
def _exceeds(count: Expr, size: Expr) -> bool:
    return bool((count - size).is_positive)


@derivation
def _over_layer(per_node: Expr, size: Expr) -> Expr:
    if not per_node.has(POSITION):
        return size * per_node
    terms = (term.as_independent(POSITION, as_Add=False) for term in sp.Add.make_args(sp.expand(per_node)))
    total = sp.Add(*(factor * _sum_over_places(function, size) for factor, function in terms))
    if total.has(sp.Sum, sp.Piecewise):
        raise Refusal(f"no closed form was found for the sum of {per_node} over a layer", input="layers")
    return total


def _sum_over_places(function: Expr, size: Expr) -> Expr:
    ratio = sp.powsimp(function.xreplace({POSITION: POSITION + 1}) / function)
    if ratio == 1 or ratio.has(POSITION):
        return sp.summation(function, (POSITION, 1, size))
    return function.xreplace({POSITION: sp.S.One}) * (ratio**size - 1) / (ratio - 1)


@derivation
def _total(counts: tuple[Expr, ...]) -> Expr:
    total = sp.Add(*map(_expanded, counts))
    if any(power.exp.is_negative for power in total.atoms(sp.Pow)):
        total = sp.cancel(total)
    return sp.Add(*map(_with_powers_joined, sp.Add.make_args(total)))


_expanded = derivation(sp.expand)


@derivation
def _with_powers_joined(term: Expr) -> Expr:
    return sp.powsimp(term) if term.has(sp.Pow) else term


@derivation
def _require_count(layers: tuple[Description, ...], total: Expr) -> None:
    """Compares the total with a count node by node, at trial values for which the network exists."""
    formulas = [f for _, size, states, parents in layers for f in (size, states, *dict(parents).values())]
    symbols = by_name(sp.Tuple(*formulas).free_symbols - {POSITION})
    mixed = islice(product(_TRIAL_VALUES, repeat=len(symbols)), _MOST_TRIALS)
    falling = [12 - k % 9 for k in range(len(symbols))]
    for trial in (falling, *([value] * len(symbols) for value in _TRIAL_VALUES), *mixed):
        values = dict(zip(symbols, trial, strict=True))
        if (counted := _count_by_node(layers, values)) is not None:
            if not np.isclose(counted, evaluate(total, values), rtol=1e-9):
                raise Refusal("the count that was found fails the numeric check", input="layers")
            return
    message = "no size was found at which every node can have the parents that it is given"
    fix = "Each count must be whole, at least 0, and at most the number of nodes before it. Look at i = 1."
    raise Refusal(message, fix, input="layers")


def _count_by_node(layers: tuple[Description, ...], values: dict[Expr, Any]) -> float | None:
    """Returns the number of free parameters, or None if no such network exists for these values."""
    sizes: dict[str, float] = {}
    states: dict[str, float] = {}
    total = 0.0
    for name, size, own_states, parents in layers:
        nodes, states[name] = float(evaluate(size, values)), float(evaluate(own_states, values))
        if not (nodes >= 1 and nodes.is_integer() and states[name] >= 2):
            return None
        # Nodes that are all alike are counted as the first one, times their number.
        alike = not any(count.has(POSITION) for _, count in parents)
        places = np.arange(1, 2 if alike else min(nodes, _MOST_TRIAL_NODES) + 1)
        # A chain may begin in earlier layers whose nodes have as many states.
        earlier = places - 1 + sum(sizes[other] for other in sizes if states[other] == states[name])
        rows = np.ones(len(places))
        for parent, formula in parents:
            count = evaluate(formula, values | {POSITION: places})
            if not np.all((count >= 0) & (count % 1 == 0) & (count <= sizes.get(parent, earlier))):
                return None
            with np.errstate(over="ignore"):
                rows = rows * states[parent] ** count
        total += (states[name] - 1) * rows.mean() * nodes
        sizes[name] = nodes
    return total
