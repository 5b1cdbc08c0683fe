"""Which independences the graph of a Bayesian network implies."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.graphical.bayes_net import BayesNet
from examgen.solvers.graphical.separation import Nodes, Pair, require_apart, simple_paths
from examgen.solvers.inputs import Label
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.paths import explore, route_to
from examgen.solvers.members import Members

MOST_SETS_TIMES_ARROWS = 100_000
MOST_REORDERED = 200

Hop = tuple[Label | None, Label]
"""A node on a path, after the node before it."""


class Given(NamedTuple):
    observed: set[Label]
    opened: set[Label]
    """The nodes that let a path through as colliders."""


class DSeparation(BayesNet, name="d-separation", result="independent"):
    """Whether a network's graph makes two nodes, or sets of nodes, independent given the observed nodes.

    An observed node blocks a path unless it is a collider on it. A collider blocks the path unless it or
    one of its descendants is observed. Lists of nodes are in alphabetical order.

    Also called: d-separation, conditional independence, Bayes ball, active trail, active path, collider,
    v-structure, explaining away, Markov blanket, moral graph, moralisation, belief network, minimal I-map,
    variable ordering
    """

    pair: Pair | None = None
    """The two nodes. Each may be a list of nodes. Only `new_order` makes it unnecessary."""
    observed: Nodes | None = None
    """The nodes that are given."""
    new_order: Nodes | None = None
    """All nodes, in the order in which another network for the same distribution is to be built."""

    dependent_inputs = (only_with("observed", "pair"),)

    example = {
        "parents": {"A": [], "B": [], "C": ["A", "B"], "D": ["C"]},
        "pair": ["A", "B"],
        "observed": ["D"],
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "new_parents" if "new_order" in given and "pair" not in given else cls.result

    def check(self) -> None:
        super().check()
        if not (self.pair or self.new_order):
            raise Refusal("give 'pair', or 'new_order'", input="pair")
        if self.new_order and sorted_classes(self.new_order) != sorted_classes(self.parents):
            raise Refusal("'new_order' should list every node", input="new_order")
        if self.new_order and not len(self.new_order) == len(self.parents) <= MOST_REORDERED:
            raise Refusal(
                f"'new_order' takes each node once, and {MOST_REORDERED} at most", input="new_order"
            )
        self.require_nodes("observed", self.observed or ())
        if self.pair:
            self.require_nodes("pair", [*self.pair[0], *self.pair[1]])
            require_apart(self.pair, self.observed or ())

    @property
    def _pair(self) -> Pair:
        if self.pair is None:
            raise Refusal("this needs 'pair'", input="pair")
        return self.pair

    @step
    def children(self) -> dict[Label, list[Label]]:
        """The nodes that each node points to."""
        children: dict[Label, list[Label]] = {node: [] for node in self.parents}
        for node, parents in self.parents.items():
            for parent in parents:
                children[parent].append(node)
        return children

    def neighbours(self, node: Label) -> list[Label]:
        return [*self.parents[node], *self.children[node]]

    def given(self, observed: Collection[Label]) -> Given:
        return Given(set(observed), self.with_ancestors(observed))

    @step
    def _given(self) -> Given:
        return self.given(self.observed or ())

    def is_collider(self, before: Label, node: Label, after: Label) -> bool:
        return before in self.parents[node] and after in self.parents[node]

    def blocks(self, given: Given, before: Label, node: Label, after: Label) -> bool:
        if self.is_collider(before, node, after):
            return node not in given.opened
        return node in given.observed

    def open_hops(self, starts: list[Label], given: Given) -> dict[Hop, Hop | None]:
        """Returns every hop that an open path from these nodes can make."""

        def onward(hop: Hop) -> Iterator[Hop]:
            before, node = hop
            for after in self.neighbours(node):
                if before is None or not (after == before or self.blocks(given, before, node, after)):
                    yield node, after

        return explore([(None, node) for node in starts], onward)

    def reached_from(self, starts: list[Label], given: Given) -> set[Label]:
        return {node for _, node in self.open_hops(starts, given)}

    def open_path_under(self, given: Given) -> list[Label] | None:
        hops = self.open_hops(self._pair[0], given)
        last = next((hop for hop in hops if hop[1] in self._pair[1]), None)
        return last and [node for _, node in route_to(last, hops)]

    @step
    def open_path(self) -> list[Label] | None:
        """A shortest path between the pair that nothing blocks."""
        return self.open_path_under(self._given)

    @step
    def independent(self) -> bool:
        """Whether every path is blocked. Otherwise the graph does not guarantee independence."""
        return self.open_path is None

    @step
    def paths(self) -> list[dict[str, Any]] | None:
        """Each path between the pair, with its `nodes`, `colliders` and `blockers`; none past 200."""
        found = simple_paths(self._pair, self.neighbours)
        if found is None:
            return None
        triples = [list(zip(path, path[1:], path[2:], strict=False)) for path in found]
        return [
            {
                "nodes": path,
                "colliders": [each[1] for each in inner if self.is_collider(*each)],
                "blockers": [each[1] for each in inner if self.blocks(self._given, *each)],
            }
            for path, inner in zip(found, triples, strict=True)
        ]

    @step
    def open_paths(self) -> Members[list[Label]] | None:
        """The paths that nothing blocks."""
        return None if self.paths is None else [path["nodes"] for path in self.paths if not path["blockers"]]

    @step
    def separated(self) -> Members[Label]:
        """All unobserved nodes that are independent of the first of the pair."""
        reached = self.reached_from(self._pair[0], self._given)
        return sorted_classes(self.parents.keys() - reached - self._given.observed)

    @step
    def smallest_separators(self) -> Members[Members[Label]]:
        """The smallest sets that make the pair independent, beside `observed`.

        The list is empty if no set does, and holds the empty set if nothing more has to be observed.
        """
        observed = self._given.observed
        fixed = {*self._pair[0], *self._pair[1], *observed}
        # A smallest separator holds only ancestors of these nodes, and if any set separates, they all do.
        ancestors = self.with_ancestors(fixed) - fixed
        if self.open_path_under(self.given(observed | ancestors)):
            return []
        candidates: set[frozenset[Label]] = {frozenset()}
        allowed = MOST_SETS_TIMES_ARROWS // max(sum(map(len, self.parents.values())), 1)
        while 0 < len(candidates) <= allowed:
            allowed -= len(candidates)
            paths = {nodes: self.open_path_under(self.given(observed | nodes)) for nodes in candidates}
            if found := [nodes for nodes, path in paths.items() if not path]:
                order = sorted_classes(ancestors)
                return sorted(map(sorted_classes, found), key=lambda nodes: [*map(order.index, nodes)])
            # A set that leaves a path open can become a separator only with a node of that path.
            candidates = {
                nodes | {node}
                for nodes, path in paths.items()
                for node in (ancestors - nodes).intersection(path or ())
            }
        message = "there are too many sets to try for the smallest separators"
        raise Refusal(message, "Observe some nodes, or use a smaller network.", input="pair")

    def blanket_of(self, node: Label) -> list[Label]:
        return [
            *self.neighbours(node),
            *(other for child in self.children[node] for other in self.parents[child]),
        ]

    @step
    def markov_blanket(self) -> Members[Label]:
        """The parents, children and children's other parents of the first of the pair."""
        return sorted_classes(
            {other for node in self._pair[0] for other in self.blanket_of(node)} - {*self._pair[0]}
        )

    @step
    def moral_edges(self) -> Members[Members[Label]]:
        """The edges that moralising adds: between parents of one child that no arrow joins."""
        couples = (
            each for parents in self.parents.values() for each in combinations(sorted_classes(parents), 2)
        )
        return [[a, b] for a, b in dict.fromkeys(couples) if b not in self.neighbours(a)]

    @step
    def new_parents(self) -> dict[Label, list[Label]] | None:
        """For each node of `new_order`, the fewest earlier nodes that separate it from the other ones."""
        if not self.new_order:
            return None
        new_parents = {}
        for place, node in enumerate(self.new_order):
            earlier = self.given(self.new_order[:place])
            new_parents[node] = sorted_classes(self.reached_from([node], earlier) & earlier.observed)
        return new_parents

    @mistake(replaces=blocks)
    def observed_collider_blocks(self, given: Given, before: Label, node: Label, after: Label) -> bool:
        """An observed collider was taken to block its path; observing a collider opens it."""
        return node in given.observed or self.right("blocks", given, before, node, after)

    @mistake(replaces=given)
    def descendants_overlooked(self, observed: Collection[Label]) -> Given:
        """Only the collider itself was checked; an observed descendant opens it too."""
        return Given(set(observed), set(observed))

    @mistake(replaces=is_collider)
    def arrows_ignored(self, before: Label, node: Label, after: Label) -> bool:
        """Colliders were treated like other nodes; a collider blocks a path until something opens it."""
        return False

    @mistake(replaces=blanket_of)
    def co_parents_left_out(self, node: Label) -> list[Label]:
        """Only parents and children were listed; the children's other parents belong to the blanket too."""
        return self.neighbours(node)
