"""Growing a regression tree greedily."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    Array,
    Count,
    Label,
    Labels,
    NonNegative,
    PositiveCount,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    centre,
    require_size,
    squared_lengths,
    without_noise,
)
from examgen.solvers.mathematics.ties import are_tied, choose, highest
from examgen.solvers.trees.nodes import Node, feature_names, nested, place_of, require_shallow
from examgen.solvers.trees.thresholds import all_splits, name_of_test, side_of

MOST_ENTRIES = 50_000


class RegressionTrees(Solver):
    """Fits trees whose splits leave the least sum of squared errors about the means of the two sides."""

    X: Rows
    """One row of numeric features for each example."""
    y: Vector
    """The target of each example."""
    features: Labels | None = None
    """The names of the columns; by default x1, x2 and so on."""
    query: Point | None = None
    """Where to predict."""
    max_depth: Count | None = None
    """The most tests on a path. A stump has 1."""
    min_leaf: PositiveCount = 1
    """The fewest examples that a leaf may hold."""
    break_ties: bool = False
    """Whether the text states the rules for ties: the first feature, the lowest threshold, and x ≤ t."""

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        require_size(len(self.names), query=self.query)
        if self.X.size > MOST_ENTRIES:
            raise Refusal(f"'X' has {self.X.size:,} entries; the limit is {MOST_ENTRIES:,}", input="X")

    @step
    def names(self) -> list[Label]:
        """The features' names."""
        return feature_names(self.features, self.X.shape[1])

    def leaf_value(self, targets: Array) -> float:
        return float(without_noise(centre(targets), abs(targets).max()))

    def cost(self, sizes: Array, errors: Array) -> Array:
        """Returns what each split is judged by, from the sizes and squared errors of its two sides."""
        return np.asarray(errors.sum(axis=1))

    def _allowed_splits(self, rows: Array, targets: Array) -> dict[str, Array]:
        """Returns the allowed splits of these examples, as a table with the columns of `candidates`."""
        mean = centre(targets)
        splits = all_splits(rows, (targets - mean)[:, None] ** np.arange(3))
        sizes, sums, squares = np.stack([splits.below, splits.above]).T
        errors = without_noise(squares - sums * sums / sizes, 10 * squares)
        table: dict[str, Any] = {
            "feature": splits.features,
            "threshold": splits.thresholds,
            "means": without_noise(mean + sums / sizes, abs(targets).max()),
            "errors": errors,
            "sse": self.cost(sizes, errors),
        }
        allowed = sizes.min(axis=1) >= self.min_leaf
        return {name: column[allowed] for name, column in table.items()}

    def _split_in_row(self, table: dict[str, Any], row: int) -> Node:
        split = {name: column[row].tolist() for name, column in table.items()}
        return split | {"feature": self.names[split["feature"]]}

    def _best_split(self, node: Node, targets: Array) -> Node | None:
        table = self._allowed_splits(self.X[node["rows"]], targets)
        if not len(costs := table["sse"]):
            return None
        rows = np.flatnonzero(are_tied(costs, costs.min(), 1e-12 * node["sse"]))
        best = [self._split_in_row(table, int(row)) for row in rows]
        names = [name_of_test(each["feature"], each["threshold"]) for each in best]
        return choose(best, f"the tests {{}} are equally good {node['place']}", self.break_ties, names=names)

    def _node(self, targets: Array, rows: Any, path: dict[Label, Label]) -> Node:
        """Returns the node that holds these rows, with its test unless it is a leaf."""
        own = targets[rows]
        node: Node = {
            "path": path,
            "place": place_of(path),
            "rows": rows.tolist(),
            "value": self.leaf_value(own),
            "sse": float(squared_lengths(without_noise(own - centre(own), abs(targets).max()))),
            "split": None,
        }
        if not node["sse"] or len(path) == self.max_depth or not (split := self._best_split(node, own)):
            return node
        require_shallow(path)
        return node | {
            "split": name_of_test(split["feature"], split["threshold"]),
            "feature": split["feature"],
            "threshold": split["threshold"],
            "remaining": split["sse"],
        }

    def _child(self, targets: Array, node: Node, answer: str) -> Node:
        rows = np.array(node["rows"])
        below = self.X[rows, self.names.index(node["feature"])] <= node["threshold"]
        return self._node(targets, rows[below == (answer == "yes")], node["path"] | {node["split"]: answer})

    def _subtree(self, targets: Array, node: Node) -> list[Node]:
        nodes = [node]
        for answer in () if node["split"] is None else ("yes", "no"):
            nodes += self._subtree(targets, self._child(targets, node, answer))
        return nodes

    def grow(self, targets: Array) -> list[Node]:
        """Returns the nodes of the tree for these targets, depth first."""
        return self._subtree(targets, self._node(targets, np.arange(len(targets)), {}))

    def _answer(self, node: Node, point: Array) -> str:
        return side_of(point[self.names.index(node["feature"])], node["threshold"], self.break_ties)

    def values_at_examples(self, nodes: list[Node]) -> Array:
        values = np.zeros(len(self.y))
        for node in nodes:
            values[node["rows"]] = node["value"]
        return values

    def leaf_of(self, nodes: list[Node], point: Array) -> Node:
        """Returns the leaf that a point reaches."""
        by_path = {tuple(node["path"].items()): node for node in nodes}
        node = nodes[0]
        while node["split"] is not None:
            node = by_path[(*node["path"].items(), (node["split"], self._answer(node, point)))]
        return node

    @mistake(replaces=leaf_value)
    def median_in_leaf(self, targets: Array) -> float:
        """A leaf was given the median of its targets; the squared error is least at their mean."""
        return float(np.median(targets))

    @mistake(replaces=cost)
    def variances_added(self, sizes: Array, errors: Array) -> Array:
        """The two sides' mean squared errors were added; add their sums of squared errors."""
        return np.asarray((errors / sizes).sum(axis=1))


class RegressionTree(RegressionTrees, name="regression-tree", result="tree"):
    """Grows a tree whose leaves predict the mean of their targets (CART).

    Each test is x ≤ t, with t halfway between two neighbouring values, and leaves the least sum of squared
    errors. A node is a leaf when its targets are equal, at `max_depth`, or when it has no allowed split.

    Also called: CART, regression stump, variance reduction, recursive binary splitting, RSS,
    cost-complexity pruning, weakest link.
    """

    among: ClassVar[Mapping[str, str]] = {"root": "names"}

    leaf_penalty: NonNegative = 0
    """α. The grown tree is pruned to the smallest subtree with the least SSE + α × leaves."""

    example = {"X": [1, 2, 3, 4, 5], "y": [2, 3, 7, 8, 12], "max_depth": 1, "query": 4}

    @step
    def candidates(self) -> list[Node]:
        """Each split of the root: `feature`, `threshold`, the sides' `means` and `errors`, and `sse`."""
        table = self._allowed_splits(self.X, self.y)
        return [self._split_in_row(table, row) for row in range(len(table["sse"]))]

    @step
    def nodes(self) -> list[Node]:
        """Each node, depth first: its `path`, `rows`, `value`, `sse` and `split`."""
        grown = self.grow(self.y)
        if not self.leaf_penalty:
            return grown
        subtrees: list[tuple[float, list[Node]]] = []
        for node in reversed(grown):
            options = {"pruning": (node["sse"] + self.leaf_penalty, [node | {"split": None}])}
            if node["split"] is not None:
                (cost, lower), (other_cost, upper) = subtrees.pop(), subtrees.pop()
                options["keeping the split"] = (cost + other_cost, [node, *lower, *upper])
            best = highest({name: -cost for name, (cost, _) in options.items()})
            subtrees.append(options[choose(best, f"{{}} cost the same {node['place']}", self.break_ties)])
        return subtrees[0][1]

    @step
    def tree(self) -> Any:
        """A number for a leaf, and otherwise `{test: {yes: subtree, no: subtree}}`."""
        return nested(self.nodes, lambda leaf: leaf["value"])

    @step
    def root(self) -> Any:
        """The feature that is tested first."""
        return self.nodes[0]["split"] and self.nodes[0]["feature"]

    @step
    def threshold(self) -> Any:
        """The threshold of the first test."""
        return self.nodes[0]["split"] and self.nodes[0]["threshold"]

    @step
    def reduction(self) -> Any:
        """By how much the first test lowers the sum of squared errors."""
        top = self.nodes[0]
        return top["split"] and float(without_noise(top["sse"] - top["remaining"], 10 * top["sse"]))

    @step
    def leaves(self) -> int:
        """The number of leaves."""
        return sum(node["split"] is None for node in self.nodes)

    @step
    def fitted(self) -> Array:
        """The tree's value at each example."""
        return self.values_at_examples(self.nodes)

    @step
    def sse(self) -> float:
        """The sum of squared errors on the training examples."""
        return float(squared_lengths(self.y - self.fitted))

    @step
    def mse(self) -> float:
        """Their mean."""
        return self.sse / len(self.y)

    @step
    def cost_complexity(self) -> float:
        """SSE + α × leaves."""
        return self.sse + self.leaf_penalty * self.leaves

    @step
    def reached(self) -> Node | None:
        """The leaf at which the query ends."""
        if self.query is None:
            return None
        if self.leaf_penalty:
            return self.leaf_of(self.nodes, self.query)
        # Only the query's path is grown, so that ties elsewhere in the tree need not be tried.
        node = self._node(self.y, np.arange(len(self.y)), {})
        while node["split"] is not None:
            node = self._child(self.y, node, self._answer(node, self.query))
        return node

    @step
    def prediction(self) -> float | None:
        """That leaf's value."""
        return None if self.reached is None else self.reached["value"]

    @mistake(replaces=sse)
    def errors_not_squared(self) -> float:
        """The sizes of the errors were summed; a regression tree sums their squares."""
        return float(abs(self.y - self.fitted).sum())

    @mistake(replaces=prediction)
    def overall_mean(self) -> float | None:
        """This is the mean of all targets; the tree predicts the mean of those in the query's leaf."""
        return None if self.query is None else float(self.y.mean())
