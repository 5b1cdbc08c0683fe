"""Undirected graphical models: a product of factors, and the graph that they span."""

from itertools import combinations
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.graphical.discrete_joint import DiscreteJoint, Table, shaped
from examgen.solvers.graphical.factors import Factor, aligned, marginal, product, sum_out
from examgen.solvers.graphical.separation import Nodes, Pair, require_apart
from examgen.solvers.inputs import Array, Label, Labels
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.paths import explore, route_to
from examgen.solvers.mathematics.probability import log
from examgen.solvers.members import Members

MOST_NODES = 500
MOST_CLIQUES = 1000


class GivenFactor(BaseModel, extra="forbid", arbitrary_types_allowed=True, defer_build=True):
    nodes: Nodes
    table: Table


class MarkovRandomField(DiscreteJoint, name="markov-random-field", result="partition_function"):
    """The partition function, probabilities, MAP assignment and independences of a Markov random field.

    The probability of an assignment is the product of all factors, divided by the partition function Z.
    Questions about the graph alone need only `edges`.

    Also called: Markov random field, MRF, Markov network, undirected graphical model, factor graph, Gibbs
    distribution, Ising model, Boltzmann machine, clique potential, partition function, sum-product, belief
    propagation, conditional random field, CRF, graph separation
    """

    factors: list[GivenFactor] | None = None
    """Each has its `nodes` and a `table` with an axis for each, or a flat list with the last node fastest."""
    edges: list[tuple[Label, Label]] | None = None
    """Pairs of neighbours, beside those that share a factor."""
    edge_potential: Table | None = None
    """One table for all of `edges`. The first node of an edge picks the row."""
    node_potentials: dict[Label, Table] | None = None
    """Factors of single nodes."""
    form: Literal["potential", "log", "energy"] = "potential"
    """What the tables hold: the factor φ itself, ln φ, or −ln φ."""
    variables: dict[Label, Labels] | None = None
    """The values of each node that does not have the `default_values`."""
    default_values: Labels | None = None
    """The values of the other nodes: 0 and 1 by default. An Ising model has −1 and 1."""
    pair: Pair | None = None
    """Two nodes, or lists of nodes, whose independence is asked about."""
    observed: Nodes | None = None
    """The nodes that are given for that question. By default, those of `evidence`."""

    example = {
        "factors": [
            {"nodes": ["A", "B"], "table": [[3, 1], [1, 3]]},
            {"nodes": ["B", "C"], "table": [[1, 2], [4, 1]]},
        ],
        "event": {"A": 1},
        "evidence": {"C": 0},
        "pair": ["A", "C"],
        "observed": ["B"],
    }

    def check(self) -> None:
        if not 0 < len(self.levels) <= MOST_NODES:
            raise Refusal(f"give 'factors' or 'edges' over 1 to {MOST_NODES} nodes", input="factors")
        if self.edge_potential is not None and not self.edges:
            raise Refusal("'edge_potential' needs 'edges'", input="edge_potential")
        if any(len(set(scope)) < len(scope) for scope in self._scopes):
            raise Refusal(
                "a factor or edge has the same node twice", input="factors" if self.factors else "edges"
            )
        super().check()
        self.require_variables("pair", [node for side in self.pair or () for node in side])
        self.require_variables("observed", self.observed or ())
        if self.pair:
            require_apart(self.pair, self.given_nodes)
        _ = self._given_factors

    @step
    def _scopes(self) -> list[list[Label]]:
        scopes = [each.nodes for each in self.factors or ()] + [list(edge) for edge in self.edges or ()]
        return scopes + [[node] for node in self.node_potentials or ()]

    @step
    def levels(self) -> dict[Label, list[Label]]:
        """Each node with its values, in alphabetical order."""
        given = self.variables or {}
        nodes = sorted_classes([*given, *(node for scope in self._scopes for node in scope)])
        return {node: given.get(node) or self.default_values or [0, 1] for node in nodes}

    def as_logs(self, table: Array) -> Array:
        if self.form == "potential":
            return log(table)
        return table if self.form == "log" else -table

    @step
    def _given_factors(self) -> list[Factor]:
        given = [(each.nodes, each.table, "factors") for each in self.factors or ()]
        if self.edge_potential is not None:
            given += [(list(edge), self.edge_potential, "edge_potential") for edge in self.edges or ()]
        given += [([node], table, "node_potentials") for node, table in (self.node_potentials or {}).items()]
        factors = []
        for nodes, table, name in given:
            shape = [len(self.levels[node]) for node in nodes]
            what = f"the table of {', '.join(map(str, nodes))}"
            logs = self.as_logs(shaped(table, shape, what, name, signed=self.form != "potential"))
            factors.append(Factor(nodes, logs))
        return factors

    @step
    def _factors(self) -> list[Factor]:
        return self._given_factors

    def normalised(self, logs: Array) -> Array:
        if self.is_revised("partition_function") and self.partition_function:
            return np.exp(logs) / self.partition_function
        return super().normalised(logs)

    def _spread_out(self) -> Array:
        """Returns the logarithms of each given factor, with an axis for every node."""
        nodes = list(self.levels)
        whole = product([self.indicator(*each) for each in self.levels.items()]).logs
        return np.array([whole + aligned(each, nodes) for each in self._given_factors])

    @step
    def potentials(self) -> list[list[float]] | None:
        """For each of `cells`, the value of each factor."""
        if self.joint is None:
            return None
        return np.exp(self._spread_out()).reshape(-1, self.joint.size).T.tolist()

    @step
    def _log_z(self) -> float | None:
        # Not a public step: a student adds the weights, so Z must not inherit the rounding of ln Z.
        return self._log_total if self._factors else None

    @step
    def log_partition(self) -> float | None:
        """ln Z."""
        return self._log_z

    @step
    def partition_function(self) -> float | None:
        """Z: the product of the factors, summed over all assignments."""
        return None if self._log_z is None else float(np.exp(self._log_z))

    @step
    def neighbours(self) -> dict[Label, list[Label]]:
        """Each node's neighbours, which are its Markov blanket."""
        found: dict[Label, set[Label]] = {node: set() for node in self.levels}
        for a, b in (each for scope in self._scopes for each in combinations(scope, 2)):
            found[a].add(b)
            found[b].add(a)
        return {node: sorted_classes(others) for node, others in found.items()}

    @step
    def cliques(self) -> Members[Members[Label]] | None:
        """The maximal cliques; none if there are over 1,000."""
        cliques: set[frozenset[Label]] = {frozenset()}
        for node, others in self.neighbours.items():
            shared = {clique.intersection(others) for clique in cliques}
            largest = {each for each in shared if not any(each < other for other in shared)}
            cliques = (cliques - largest) | {each | {node} for each in largest}
            if len(cliques) > MOST_CLIQUES:
                return None
        place = {node: index for index, node in enumerate(self.levels)}
        return sorted(map(sorted_classes, cliques), key=lambda clique: [place[node] for node in clique])

    @step
    def given_nodes(self) -> Members[Label]:
        """The nodes that block paths."""
        fixed = [node for node, values in (self.evidence or {}).items() if len(values) == 1]
        return fixed if self.observed is None else self.observed

    @step
    def open_path(self) -> list[Label] | None:
        """A shortest path between the pair that avoids the given nodes."""
        starts, ends = self.pair or ([], [])
        given = set(self.given_nodes)
        reached = explore(starts, lambda node: [each for each in self.neighbours[node] if each not in given])
        return next((route_to(node, reached) for node in reached if node in ends), None)

    @step
    def independent(self) -> bool | None:
        """Whether the given nodes separate the pair in the graph."""
        return self.open_path is None if self.pair else None

    @step
    def messages(self) -> dict[Label, dict[Label, Any]] | None:
        """In a tree, each node's sum-product message to each neighbour, not normalised."""
        if not self._factors or (edges := self._tree_edges()) is None:
            return None
        factors = self._given_factors + [self.indicator(*each) for each in (self.evidence or {}).items()]
        sent: dict[tuple[Label, Label], Factor] = {}
        for node, to in [*reversed(edges), *(edge[::-1] for edge in edges)]:
            own = [each for each in factors if each.nodes in ([node], [node, to], [to, node])]
            received = [sent[other, node] for other in self.neighbours[node] if other != to]
            ones = [self.indicator(each, self.levels[each]) for each in (node, to)]
            sent[node, to] = Factor([to], marginal([*own, *received, *ones], [to]))
        return {
            node: {to: np.exp(sent[node, to].logs).tolist() for to in others}
            for node, others in self.neighbours.items()
        }

    def _tree_edges(self) -> list[tuple[Label, Label]] | None:
        """Returns each node with its neighbour towards the root, nearest first; None if there is a loop."""
        towards_root: dict[Label, Label | None] = {}
        for root in self.levels:
            if root not in towards_root:
                towards_root |= explore([root], self.neighbours.__getitem__)
        edges = [(node, parent) for node, parent in towards_root.items() if parent is not None]
        return edges if 2 * len(edges) == sum(map(len, self.neighbours.values())) else None

    @mistake(replaces=normalised)
    def not_normalised(self, logs: Array) -> Array:
        """The product of the factors was taken as a probability; it must be divided by $Z$."""
        return np.exp(logs)

    @mistake(replaces=_factors)
    def factors_added(self) -> list[Factor]:
        """The factors of an assignment were added; they multiply."""
        return self._given_factors and [Factor(list(self.levels), sum_out(self._spread_out()))]

    @mistake(replaces=_log_z)
    def factors_summed_apart(self) -> float | None:
        """Each factor was summed alone and the sums were multiplied; factors that share a node are linked."""
        return float(sum(marginal([each], []) for each in self._factors)) if self._factors else None

    @mistake(replaces=as_logs, only_if=lambda self: self.form != "potential")
    def energy_sign(self, table: Array) -> Array:
        """The sign in the exponent is wrong; a lower energy means a higher probability."""
        return -self.right("as_logs", table)
