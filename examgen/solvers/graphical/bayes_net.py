"""The graph of a discrete Bayesian network, and how many numbers its tables need."""

import math
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from typing import Annotated

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Label, PositiveCount
from examgen.solvers.mathematics.labels import require_one_spelling
from examgen.solvers.mathematics.paths import explore


class BayesNet(Solver):
    parents: Annotated[dict[Label, list[Label]], Field(min_length=1)]
    """Every node, with the list of its parents."""

    def check(self) -> None:
        self.require_nodes("parents", [each for parents in self.parents.values() for each in parents])
        for node, parents in self.parents.items():
            if len(set(parents)) < len(parents):
                raise Refusal(f"'{node}' has the same parent twice", input="parents")
        try:
            TopologicalSorter(self.parents).prepare()
        except CycleError as error:
            cycle = " → ".join(map(str, error.args[1]))
            raise Refusal(f"the network has a cycle: {cycle}", "Remove an arrow.", input="parents") from None

    def require_nodes(self, name: str, nodes: Iterable[Label]) -> None:
        require_one_spelling(self.parents, **{name: nodes})
        for node in nodes:
            if node not in self.parents:
                fix = "Every node needs an entry under 'parents': [] if it has none."
                raise Refusal(f"'{node}' in '{name}' is no node of the network", fix, input=name)

    def with_ancestors(self, nodes: Iterable[Label]) -> set[Label]:
        return set(explore(nodes, self.parents.__getitem__))


class BayesNetSize(BayesNet, name="bayes-net-size", result="parameters"):
    """The free parameters of a network with full tables. A row sums to 1, so its last entry is not free.

    Also called: number of parameters of a Bayesian network, independent parameters, size of the conditional
    probability tables
    """

    commonest = ("all-entries-counted", "parent-states-added", "roots-forgotten", "full-joint-reported")

    states: dict[Label, PositiveCount] | None = None
    """The number of states of each node that is not binary."""

    example = {"parents": {"A": [], "B": ["A"], "C": ["A", "B"]}}

    def check(self) -> None:
        super().check()
        self.require_nodes("states", self.states or ())

    @step
    def node_states(self) -> dict[Label, int]:
        """The number of states of every node."""
        return dict.fromkeys(self.parents, 2) | (self.states or {})

    def combinations(self, nodes: Iterable[Label]) -> int:
        return math.prod(self.node_states[node] for node in nodes)

    @step
    def rows(self) -> dict[Label, int]:
        """For each node, the number of combinations of its parents' states."""
        return {node: self.combinations(parents) for node, parents in self.parents.items()}

    @step
    def node_parameters(self) -> dict[Label, int]:
        """The free parameters of each node's table."""
        return {node: (self.node_states[node] - 1) * rows for node, rows in self.rows.items()}

    @step
    def parameters(self) -> int:
        """The free parameters of all nodes."""
        return sum(self.node_parameters.values())

    @step
    def full_joint(self) -> int:
        """The free parameters of one table over all nodes."""
        return self.combinations(self.parents) - 1

    @mistake(replaces=node_states)
    def all_binary(self) -> dict[Label, int]:
        """Every node was taken to be binary; some have more states."""
        return dict.fromkeys(self.parents, 2)

    @mistake(replaces=rows)
    def parent_states_added(self) -> dict[Label, int]:
        """The parents' numbers of states were added; a table has a row for each combination, so multiply."""
        return {
            node: sum(self.node_states[p] for p in parents) or 1 for node, parents in self.parents.items()
        }

    @mistake(replaces=rows)
    def parent_states_reduced(self) -> dict[Label, int]:
        """One state of each parent was dropped too; only the node's own last state is fixed by the others."""
        return {node: math.prod(self.node_states[p] - 1 for p in up) for node, up in self.parents.items()}

    @mistake(replaces=rows)
    def arrows_reversed(self) -> dict[Label, int]:
        """The arrows were read backwards; a node's table is conditioned on the nodes that point to it."""
        return {
            node: self.combinations(child for child, parents in self.parents.items() if node in parents)
            for node in self.parents
        }

    @mistake(replaces=rows)
    def one_row_per_arrow(self) -> dict[Label, int]:
        """Each parent added one row, as if it added a weight; a full table has a row for each combination."""
        return {node: 1 + len(parents) for node, parents in self.parents.items()}

    @mistake(replaces=rows)
    def grandparents_counted(self) -> dict[Label, int]:
        """The parents' own parents were counted too; a table depends only on the node's direct parents."""
        return {
            node: self.combinations({*parents, *(above for p in parents for above in self.parents[p])})
            for node, parents in self.parents.items()
        }

    @mistake(replaces=node_parameters)
    def all_entries_counted(self) -> dict[Label, int]:
        """Every entry of the tables was counted; a row sums to 1, so its last entry is not free."""
        return {node: self.node_states[node] * rows for node, rows in self.rows.items()}

    @mistake(replaces=node_parameters)
    def one_constraint_per_table(self) -> dict[Label, int]:
        """One entry was subtracted for each table; every row sums to 1, so subtract one for each row."""
        return {node: self.node_states[node] * rows - 1 for node, rows in self.rows.items()}

    @mistake(replaces=node_parameters)
    def one_number_per_row(self) -> dict[Label, int]:
        """Each row got one parameter; a node with $k$ states needs $k - 1$ in each row."""
        return self.rows

    @mistake(replaces=parameters)
    def roots_forgotten(self) -> int:
        """The nodes without parents were left out; each needs a distribution of its own."""
        return sum(count for node, count in self.node_parameters.items() if self.parents[node])

    @mistake(replaces=parameters)
    def root_entries_counted(self) -> int:
        """A node without parents got a parameter for every state; its probabilities sum to 1 as well."""
        return self.right("parameters") + sum(not parents for parents in self.parents.values())

    @mistake(replaces=parameters)
    def one_subtracted_at_the_end(self) -> int:
        """One was subtracted from the total; once each row sums to 1, the joint distribution does too."""
        return self.right("parameters") - 1

    @mistake(replaces=parameters)
    def full_joint_reported(self) -> int:
        """This is the size of one table over all nodes; the network needs only a table for each node."""
        return self.full_joint
