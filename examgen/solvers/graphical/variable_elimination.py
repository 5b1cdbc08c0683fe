"""Variable elimination in a Bayesian network, factor by factor."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Annotated, Any, NamedTuple

import numpy as np

from examgen.solvers.base import Refusal, mistake, out_of_range, step
from examgen.solvers.graphical.bayes_net import BayesNet
from examgen.solvers.graphical.discrete_joint import Table, shaped
from examgen.solvers.graphical.factors import MOST_AXES
from examgen.solvers.graphical.separation import Nodes
from examgen.solvers.inputs import ONE_OR_MORE, Array, Label, Labels
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.members import Members

MOST_NODES = 200
MOST_ENTRIES = 2**16
_MOST_LISTED = 16


class Factor(NamedTuple):
    name: str
    nodes: list[Label]


class Elimination(NamedTuple):
    node: Label
    used: list[Factor]
    made: Factor


class VariableElimination(BayesNet, name="variable-elimination", result="posterior"):
    """The factors that variable elimination makes in a given order, and the posterior of the query.

    Nodes may have any number of values. A factor has no axis for an observed node, and its other nodes are
    in the order of `parents`. Rounded probabilities are used as they are. Questions about the factors'
    sizes need no `tables`.

    Also called: variable elimination, elimination order, intermediate factor, largest factor, induced
    width, sum-product, exact inference, Bayesian network with multi-valued nodes, marginalisation
    """

    node_values: dict[Label, Labels] | None = None
    """The values of each node that does not have 0 and 1."""
    tables: dict[Label, Annotated[Table, ONE_OR_MORE]] | None = None
    """For each node, a distribution for each combination of its parents' values, the last parent changing
    fastest. For a node with two values, the probability of the second is enough."""
    evidence: dict[Label, Label] | None = None
    """The observed nodes, each with its value."""
    query: Nodes
    """The node, or nodes, to ask about."""
    elimination_order: Nodes | None = None
    """The nodes to sum out first. The others follow in the order of `parents`."""
    drop_irrelevant: bool = False
    """Whether nodes that are no ancestors of the query or the evidence are removed at the start."""

    example = {
        "parents": {"A": [], "B": ["A"], "C": ["A", "B"]},
        "tables": {"A": 0.2, "B": [0.5, 0.1], "C": [0.1, 0.6, 0.3, 0.9]},
        "evidence": {"C": 1},
        "query": "B",
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return cls.result if "tables" in given else "largest_factor"

    def check(self) -> None:
        super().check()
        if len(self.parents) > MOST_NODES:
            raise Refusal(f"there are more than {MOST_NODES} nodes", input="parents")
        for name in ("node_values", "tables", "evidence", "query", "elimination_order"):
            self.require_nodes(name, getattr(self, name) or ())
        named = [*self.query, *self._observed, *(self.elimination_order or ())]
        if twice := [node for node in named if named.count(node) > 1]:
            fix = "A node is asked about, observed or summed out, and only once."
            raise Refusal(f"'{twice[0]}' is named twice", fix, input="query")
        for node, values in self.levels.items():
            if len(set(values)) < len(values):
                raise Refusal(f"'{node}' has the same value twice", input="node_values")
            if (value := self._observed.get(node, values[0])) not in values:
                fix = f"Its values are: {', '.join(map(str, values))}."
                raise Refusal(f"'{value}' is no value of '{node}'", fix, input="evidence")
        if self.tables is not None:
            _ = self._conditionals

    @step
    def _observed(self) -> dict[Label, Label]:
        return self.evidence or {}

    @step
    def levels(self) -> dict[Label, list[Label]]:
        """Each node with its values."""
        return {node: (self.node_values or {}).get(node, [0, 1]) for node in self.parents}

    def shape_of(self, nodes: list[Label]) -> list[int]:
        return [len(self.levels[node]) for node in nodes]

    def _conditional(self, node: Label) -> Array:
        what, shape = f"the table of '{node}'", self.shape_of([*self.parents[node], node])
        if (table := (self.tables or {}).get(node)) is None:
            raise Refusal(f"{what} is missing", "Add it under 'tables'.", input="tables")
        if shape[-1] == 2 and 2 * table.size == math.prod(shape):
            table = np.stack([1 - table.ravel(), table.ravel()], axis=-1)
        if table.shape[-1] == shape[-1]:
            table = table.ravel()
        table = shaped(table, shape, what, "tables")
        for row in table.reshape(-1, shape[-1]):
            require_rounded_distribution("tables", row, f"a row of {what}")
        return table

    @step
    def _conditionals(self) -> dict[Label, Array]:
        return {node: self._conditional(node) for node in self.parents}

    def free(self, nodes: Any) -> list[Label]:
        """Returns those of the nodes that are not observed, in the order of `parents`."""
        return [node for node in self.parents if node in nodes and node not in self._observed]

    @step
    def _start(self) -> dict[Label, Factor]:
        relevant = self.with_ancestors([*self.query, *self._observed])
        factors = {}
        for node, parents in self.parents.items():
            own, *given = (
                f"{n} = {self._observed[n]}" if n in self._observed else n for n in (node, *parents)
            )
            name = f"P({own} | {', '.join(map(str, given))})" if given else f"P({own})"
            if node in relevant or not self.drop_irrelevant:
                factors[node] = Factor(name, self.free([node, *parents]))
        return factors

    @step
    def order(self) -> list[Label]:
        """The nodes in the order in which they are summed out."""
        nodes = dict.fromkeys([*(self.elimination_order or ()), *self.free(self.parents)])
        return [node for node in nodes if node in self._start and node not in self.query]

    @step
    def _eliminations(self) -> list[Elimination]:
        factors, done = list(self._start.values()), []
        for number, node in enumerate(self.order, 1):
            used = [factor for factor in factors if node in factor.nodes]
            nodes = self.free({each for factor in used for each in factor.nodes} - {node})
            done.append(Elimination(node, used, Factor(f"f{number}({', '.join(map(str, nodes))})", nodes)))
            factors = [factor for factor in factors if node not in factor.nodes] + [done[-1].made]
        return done

    @step
    def _remaining(self) -> list[Factor]:
        factors = [*self._start.values(), *(each.made for each in self._eliminations)]
        return [factor for factor in factors if set(factor.nodes) <= set(self.query)]

    @step
    def eliminations(self) -> list[dict[str, Any]]:
        """For each `node` of the order, the names of the factors `used` and of the one `made`."""
        return [
            {"node": node, "used": [factor.name for factor in used], "made": made.name}
            for node, used, made in self._eliminations
        ]

    @step
    def remaining(self) -> Members[str]:
        """The names of the factors that are left at the end."""
        return [factor.name for factor in self._remaining]

    @step
    def factor_nodes(self) -> list[Members[Label]]:
        """The nodes of each new factor."""
        return [each.made.nodes for each in self._eliminations]

    @step
    def factor_sizes(self) -> list[int]:
        """The number of entries of each new factor, after its node is summed out."""
        return [math.prod(self.shape_of(nodes)) for nodes in self.factor_nodes]

    @step
    def largest_factor(self) -> int:
        """The largest of these sizes, or 0 if no node is summed out."""
        return max(self.factor_sizes, default=0)

    def start_table(self, node: Label) -> Array:
        """Returns the entries of a node's table that agree with the evidence."""
        own = [*self.parents[node], node]
        places = [
            self.levels[n].index(self._observed[n]) if n in self._observed else slice(None) for n in own
        ]
        axes = [each for each in own if each not in self._observed]
        return np.transpose(self._conditionals[node][tuple(places)], list(map(axes.index, self.free(own))))

    def _product(self, factors: list[Factor], tables: dict[str, Array]) -> tuple[list[Label], Array]:
        nodes = self.free({node for factor in factors for node in factor.nodes})
        if math.prod(self.shape_of(nodes)) > MOST_ENTRIES or len(nodes) > MOST_AXES:
            message = f"this order needs a table with more than {MOST_ENTRIES:,} entries"
            raise Refusal(message, "Sum out the nodes with few neighbours first.", input="elimination_order")
        table = np.ones(self.shape_of(nodes))
        for name, own in factors:
            try:
                with np.errstate(under="raise"):
                    table *= np.expand_dims(tables[name], [i for i, n in enumerate(nodes) if n not in own])
            except FloatingPointError:
                raise out_of_range() from None
        return nodes, table

    def sum_out(self, table: Array, axis: int) -> Array:
        return table.sum(axis=axis)

    @step
    def _tables(self) -> dict[str, Array]:
        tables = {factor.name: self.start_table(node) for node, factor in self._start.items()}
        for number, (node, used, made) in enumerate(self._eliminations):
            nodes, table = self._product(used, tables)
            summed = self.revised("factor_tables", number, self.sum_out(table, nodes.index(node)))
            tables[made.name] = np.asarray(summed)
        return tables

    @step
    def factor_tables(self) -> list[Any]:
        """The entries of each new factor, with an axis for each of its nodes."""
        return [self._tables[each.made.name].tolist() for each in self._eliminations]

    def _assignments(self, nodes: list[Label]) -> list[Label]:
        if len(nodes) == 1:
            return self.levels[nodes[0]]
        return [", ".join(map(str, values)) for values in product(*(self.levels[node] for node in nodes))]

    @step
    def factor_rows(self) -> list[list[dict[str, Any]]]:
        """For each new factor of up to 16 entries: each `assignment`, with its `terms` and their `total`."""
        listed = []
        for (node, used, made), size in zip(self._eliminations, self.factor_sizes, strict=True):
            nodes, table = self._product(used, self._tables)
            terms = np.moveaxis(table, nodes.index(node), -1).reshape(size, -1)
            rows = zip(self._assignments(made.nodes), terms, self._tables[made.name].flat, strict=True)
            is_short = max(terms.shape) <= _MOST_LISTED
            listed.append([{"assignment": a, "terms": t, "total": float(s)} for a, t, s in rows if is_short])
        return listed

    @step
    def joint(self) -> dict[Label, float]:
        """P(query, evidence) by the query's value. The values of several nodes are joined, as in `0, 1`."""
        nodes, table = self._product(self._remaining, self._tables)
        entries = table.transpose([nodes.index(node) for node in self.query]).ravel().tolist()
        return dict(zip(self._assignments(self.query), entries, strict=True))

    @step
    def p_evidence(self) -> float:
        """The sum of `joint`."""
        return sum(self.joint.values())

    @step
    def posterior(self) -> dict[Label, float]:
        """P(query | evidence), laid out like `joint`."""
        if not self.p_evidence:
            raise Refusal("the evidence has probability 0, so nothing follows from it", input="evidence")
        return {value: p / self.p_evidence for value, p in self.joint.items()}

    @mistake(replaces=posterior)
    def not_normalised(self) -> dict[Label, float]:
        """The last factors give the joint probability with the evidence; divide it by its sum."""
        return self.joint

    @mistake(replaces=start_table)
    def priors_left_out(self, node: Label) -> Array:
        """The table of a node without parents was left out; it is a factor like the others."""
        table = self.right("start_table", node)
        return table if self.parents[node] else np.ones_like(table)

    @mistake(replaces=sum_out)
    def largest_term_kept(self, table: Array, axis: int) -> Array:
        """Only the largest product was kept; a node is eliminated by adding over all its values."""
        return table.max(axis=axis)

    @mistake(replaces=factor_nodes)
    def eliminated_node_kept(self) -> list[list[Label]]:
        """The node that is summed out was counted; the new factor no longer depends on it."""
        return [self.free([each.node, *each.made.nodes]) for each in self._eliminations]
