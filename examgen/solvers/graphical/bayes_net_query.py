"""Exact inference in a Bayesian network."""

from itertools import product
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.graphical.bayes_net import BayesNet
from examgen.solvers.graphical.factors import Factor, marginal, sum_out
from examgen.solvers.inputs import ONE_OR_MORE, Array, Label, Probabilities
from examgen.solvers.mathematics.probability import log, softmax
from examgen.solvers.members import Members

MOST_NODES_SUMMED_BY_HAND = 3

Table = Annotated[Probabilities, ONE_OR_MORE]


def _state(value: Any) -> int:
    if value not in (0, 1):
        raise ValueError("should be 0 or 1")
    return int(value)


State = Annotated[int, PlainValidator(_state)]


class BayesNetQuery(BayesNet, name="bayes-net-query", result="probability"):
    """P(query = 1 | evidence) in a network of binary nodes, exactly. Unobserved nodes are summed out.

    Also called: Bayesian network inference, belief network, inference by enumeration, variable elimination,
    conditional probability table, CPT, alarm network
    """

    commonest = (
        "not-normalised",
        "conditional-reversed",
        "complement-forgotten",
        "absence-ignored",
        "prior-ignored",
    )

    tables: dict[Label, Table]
    """For each node, P(node = 1) by its parents' values in binary order, first parent most significant."""
    evidence: dict[Label, State] | None = None
    """The observed nodes, each with 0 or 1."""
    query: Label
    """The node to ask about."""

    example = {
        "parents": {"F": [], "S": [], "A": ["F", "S"]},
        "tables": {"F": [0.15], "S": [0.2], "A": [0.1, 0.5, 0.65, 0.95]},
        "evidence": {"A": 1},
        "query": "F",
    }

    def check(self) -> None:
        super().check()
        for name, nodes in ("tables", self.tables), ("evidence", self.observed), ("query", [self.query]):
            self.require_nodes(name, nodes)
        for node, parents in self.parents.items():
            if (found := len(self.tables.get(node, ()))) != 2 ** len(parents):
                message = f"the table of '{node}' has {found} entries, but needs {2 ** len(parents)}"
                raise Refusal(
                    message, "Give one for each combination of its parents' values.", input="tables"
                )
        if self.query in self.observed:
            raise Refusal(f"'{self.query}' is asked for, but is also observed", input="query")

    @step
    def observed(self) -> dict[Label, int]:
        """The evidence that is used."""
        return dict(self.evidence or {})

    @step
    def relevant(self) -> Members[Label]:
        """The query, the evidence and their ancestors. Every other node sums to 1."""
        found = self.with_ancestors([self.query, *self.observed])
        return [node for node in self.parents if node in found]

    @step
    def hidden(self) -> Members[Label]:
        """The relevant nodes that are summed out."""
        return [node for node in self.relevant if node != self.query and node not in self.observed]

    def table(self, node: Label) -> Array:
        """Returns P(node | parents), with an axis for each parent and a last one for the node."""
        ones = self.tables[node]
        return np.array([1 - ones, ones]).T.reshape((2,) * (len(self.parents[node]) + 1))

    def factor(self, node: Label) -> Factor:
        nodes = [*self.parents[node], node]
        table = self.table(node)[tuple(self.observed.get(each, slice(None)) for each in nodes)]
        return Factor([each for each in nodes if each not in self.observed], log(table))

    def sum_out(self, logs: Array) -> Array:
        return sum_out(logs)

    @step
    def _log_joint(self) -> Array:
        logs = marginal([self.factor(node) for node in self.relevant], [self.query], self.sum_out)
        if logs.max() == -np.inf:
            raise Refusal("the evidence has probability 0, so nothing follows from it", input="evidence")
        return logs

    @step
    def terms(self) -> list[dict[str, Any]] | None:
        """The `values` of the query and the hidden nodes, and the `factors`, of each product in the sum.

        None if there are too many to write out.
        """
        if len(self.hidden) > MOST_NODES_SUMMED_BY_HAND:
            return None
        terms = []
        for values in product((1, 0), repeat=len(self.hidden) + 1):
            state = self.observed | dict(zip([self.query, *self.hidden], values, strict=True))
            factors = [self.table(n)[tuple(state[m] for m in (*self.parents[n], n))] for n in self.relevant]
            terms.append({"values": list(values), "factors": np.array(factors)})
        return terms

    @step
    def joint(self) -> Array:
        """P(query = 0, evidence) and P(query = 1, evidence)."""
        return np.exp(self._log_joint)

    @step
    def p_evidence(self) -> float:
        """The probability of the evidence."""
        return float(self.joint.sum())

    @step
    def probability(self) -> float:
        """P(query = 1 | evidence)."""
        if self.is_revised("joint", "p_evidence"):
            return float(self.joint[1] / self.p_evidence)
        return float(softmax(self._log_joint)[1])

    @mistake(replaces=observed)
    def last_observation_overlooked(self) -> dict[Label, int]:
        """One observation was not used; condition on all of the evidence."""
        return dict(list((self.evidence or {}).items())[:-1])

    @mistake(replaces=observed)
    def first_observation_overlooked(self) -> dict[Label, int]:
        """One observation was not used; condition on all of the evidence."""
        return dict(list((self.evidence or {}).items())[1:])

    @mistake(replaces=observed)
    def absence_ignored(self) -> dict[Label, int]:
        """A node that was observed to be 0 was treated as unobserved; an absence is evidence too."""
        return {node: value for node, value in (self.evidence or {}).items() if value}

    @mistake(replaces=observed)
    def complement_forgotten(self) -> dict[Label, int]:
        """A node that was observed to be 0 got the table's entry $p$; it needs $1 - p$."""
        return dict.fromkeys(self.evidence or (), 1)

    def unobserved_leaves(self) -> list[Label]:
        taken = {self.query, *(self.evidence or ()), *(p for above in self.parents.values() for p in above)}
        return [node for node in self.parents if node not in taken]

    @mistake(replaces=observed)
    def unobserved_taken_as_absent(self) -> dict[Label, int]:
        """A node that was not observed was taken to be 0; its two values sum to 1, so it drops out."""
        return dict.fromkeys(self.unobserved_leaves(), 0) | (self.evidence or {})

    @mistake(replaces=observed)
    def unobserved_taken_as_present(self) -> dict[Label, int]:
        """The table entry of an unobserved node was used; its two values sum to 1, so it drops out."""
        return dict.fromkeys(self.unobserved_leaves(), 1) | (self.evidence or {})

    @mistake(replaces=table)
    def prior_ignored(self, node: Label) -> Array:
        """The queried node's own probability was left out, as if both its values were equally likely."""
        table = self.right("table", node)
        return np.full_like(table, 0.5) if node == self.query else table

    @mistake(replaces=table)
    def hidden_values_averaged(self, node: Label) -> Array:
        """An unobserved node's two values were averaged; weight each by its probability."""
        table = self.right("table", node)
        return np.full_like(table, 0.5) if node in self.hidden else table

    @mistake(replaces=table)
    def parents_swapped(self, node: Label) -> Array:
        """A table was read with its parents swapped; check which column belongs to which parent."""
        table = self.right("table", node)
        return table.swapaxes(0, 1) if table.ndim > 2 else table

    @mistake(replaces=sum_out)
    def hidden_fixed_at_one(self, logs: Array) -> Array:
        """An unobserved node was fixed at 1; sum over both of its values."""
        return logs[1]

    @mistake(replaces=sum_out)
    def hidden_fixed_at_zero(self, logs: Array) -> Array:
        """An unobserved node was fixed at 0; not observing it does not make it 0, so sum over both values."""
        return logs[0]

    @mistake(replaces=probability)
    def not_normalised(self) -> float:
        """This is the joint probability with the evidence; divide it by the probability of the evidence."""
        return float(self.joint[1])

    @mistake(replaces=probability)
    def conditional_reversed(self) -> float:
        """This is the probability of the evidence given the queried node; Bayes' rule turns it round."""
        prior = BayesNetQuery(parents=self.parents, tables=self.tables, query=self.query).probability
        return float(self.joint[1] / prior) if prior else 0

    @mistake(replaces=probability)
    def other_value(self) -> float:
        """This is the probability that the queried node is 0; the question asks for 1."""
        return 1 - self.right("probability")
