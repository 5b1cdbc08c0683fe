"""Growing a decision tree greedily on categorical and numeric features."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    ONE_OR_MORE_COLUMNS,
    Array,
    Count,
    Label,
    Labels,
    PositiveCount,
    Real,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    require_one_spelling_per_feature,
    sorted_classes,
)
from examgen.solvers.mathematics.ties import choose, choose_highest
from examgen.solvers.trees.nodes import Node, feature_names, last_node, nested, place_of, require_shallow
from examgen.solvers.trees.split_impurity import Impurities, best_of, gain_between
from examgen.solvers.trees.thresholds import all_splits, is_below, name_of_test

MOST_FEATURES = 100
MOST_NUMBERS = 20_000

Indices = NDArray[np.intp]
Values = Annotated[list[Annotated[Any, either("text or a number", Label, Real)]], Field(min_length=1)]


class DecisionTree(Impurities, name="decision-tree", result="tree"):
    """Grows a tree greedily, and classifies a query.

    A categorical feature has a branch for each value. A numeric one is tested as x ≤ t, with t halfway
    between two neighbouring values, and may be tested again further down.

    A node becomes a leaf with its majority class when it is pure, at `max_depth`, or when no feature tells
    its rows apart. Ties go to the feature that is listed first, the lower threshold and the smaller label. A
    query whose value has no branch gets the majority class of that node.

    Also called: ID3, C4.5, CART, classification tree, Hunt's algorithm, decision stump, gain ratio.
    """

    commonest = ("children-not-weighted", "lowest-gain-chosen", "natural-logarithm")

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes", "root": "names"}

    features: Labels | None = None
    """The names of the columns; by default x1, x2 and so on."""
    X: Annotated[list[Values], Field(min_length=1), ONE_OR_MORE_COLUMNS]
    """A row of text and numbers for each example."""
    numeric: bool | list[Label] | None = None
    """The numeric features, or true for all columns of numbers. By default, true if `X` has decimals."""
    y: Labels
    """The class of each example."""
    query: Annotated[Values, ONE_OR_MORE] | None = None
    """The feature values of an example to classify."""
    criterion: Literal["entropy", "gini", "error", "gain-ratio"] = "entropy"
    """The impurity to lower. `gain-ratio` divides the gain in entropy by the split information."""
    max_depth: Count | None = None
    """The most tests on a path."""
    min_split: PositiveCount = 2
    """The fewest examples that a node needs in order to be split."""
    break_ties: bool = False
    """Whether the text states the rules for ties. Otherwise no paper gets a key that depends on it."""

    example = {
        "X": [["sun", 30], ["sun", 18], ["rain", 20], ["sun", 22]],
        "y": ["no", "yes", "no", "yes"],
        "numeric": True,
    }

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        width = len(self.X[0])
        if width > MOST_FEATURES:
            raise Refusal(f"'X' has {width} columns; the limit is {MOST_FEATURES}", input="X")
        if any(len(row) != width for row in self.X):
            raise Refusal("the rows of 'X' differ in length", input="X")
        if self.query and len(self.query) != width:
            raise Refusal(
                f"'query' has {len(self.query)} entries, but 'X' has {width} columns", input="query"
            )
        require_one_spelling(y=self.y)
        require_one_spelling_per_feature(self.X, self.query)
        for name in self.numeric_features:
            if name not in self._number_columns:
                raise Refusal(f"'{name}' is no column of numbers", input="numeric")
            if self.query and isinstance(self.query[self.names.index(name)], str):
                raise Refusal(f"the query's {name} should be a number", input="query")
        if len(self.numeric_features) * len(self.X) > MOST_NUMBERS:
            raise Refusal(f"the numeric features have over {MOST_NUMBERS:,} entries", input="X")

    @step
    def names(self) -> list[Label]:
        """The features' names."""
        return feature_names(self.features, len(self.X[0]))

    @step
    def _number_columns(self) -> dict[Label, Array]:
        columns = zip(self.names, zip(*self.X, strict=True), strict=True)
        return {name: np.array(each, float) for name, each in columns if str not in map(type, each)}

    @step
    def numeric_features(self) -> list[Label]:
        """Those that are tested against a threshold."""
        if isinstance(self.numeric, list):
            return self.numeric
        has_decimals = any((column % 1).any() for column in self._number_columns.values())
        return list(self._number_columns) if self.numeric or (self.numeric is None and has_decimals) else []

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y)

    @step
    def _columns(self) -> dict[Label, tuple[list[Label], Indices]]:
        """For each feature, its values and the index of each row's value."""
        columns = {}
        for name, column in zip(self.names, map(list, zip(*self.X, strict=True)), strict=True):
            values = list(dict.fromkeys(column))
            columns[name] = values, class_indices(column, values)
        return columns

    @step
    def _targets(self) -> Indices:
        return class_indices(self.y, self.classes)

    def best(self, gains: dict[Label, float]) -> list[Any]:
        return best_of(gains)

    def depth_limit(self) -> float:
        return math.inf if self.max_depth is None else self.max_depth

    def _children(self, name: Label, rows: Indices) -> dict[Label, list[float]]:
        """Returns the class counts for each value that the feature takes in these rows."""
        (values, codes), size = self._columns[name], len(self.classes)
        counts = np.bincount(codes[rows] * size + self._targets[rows], minlength=len(values) * size)
        table: Any = counts.reshape(-1, size).tolist()
        return {value: row for value, row in zip(values, table, strict=True) if any(row)}

    def _gain(self, impurity: float, children: list[list[float]]) -> float:
        gain = gain_between(impurity, self.remaining(self.criterion, children))
        return gain / self.entropy_of([*map(sum, children)]) if self.criterion == "gain-ratio" else gain

    def _tests(self, name: Label, rows: Indices) -> dict[Any, dict[Label, list[float]]]:
        """Returns the children of each way to test a feature, by threshold. A category has the key None."""
        if name not in self.numeric_features:
            children = self._children(name, rows)
            return {None: children} if len(children) > 1 else {}
        one_hot = np.eye(len(self.classes))[self._targets[rows]]
        _, thresholds, below, above = all_splits(self._number_columns[name][rows, None], one_hot)
        sides = zip(thresholds.tolist(), below.tolist(), above.tolist(), strict=True)
        return {threshold: {"yes": lower, "no": upper} for threshold, lower, upper in sides}

    def _best_split(self, node: Node, rows: Indices) -> Node:
        """Returns the node with its best test, and with the gain and children of each feature's best."""
        tests = {name: found for name in self.names if (found := self._tests(name, rows))}
        if not tests:
            return node
        by_test = {
            name: {t: self._gain(node["impurity"], [*children.values()]) for t, children in found.items()}
            for name, found in tests.items()
        }
        cuts = {name: best_of(each) for name, each in by_test.items()}
        gains = {name: by_test[name][each[0]] for name, each in cuts.items()}
        best, place = self.best(gains), node["place"]
        name = choose(best, f"the features {{}} gain equally much {place}", self.break_ties)
        thresholds = {feature: each[0] for feature, each in cuts.items()}
        thresholds[name] = choose(
            cuts[name], f"the thresholds {{}} gain equally much {place}", self.break_ties
        )
        return node | {
            "split": name if thresholds[name] is None else name_of_test(name, thresholds[name]),
            "feature": name,
            "thresholds": thresholds,
            "children": {feature: tests[feature][t] for feature, t in thresholds.items()},
            "gains": gains,
            "tie": len(best) > 1 or len(cuts[name]) > 1,
        }

    def _grow(self, rows: Indices, counts: list[float], path: dict[Label, Label]) -> list[Node]:
        most = max(counts)
        node: Node = {"path": path, "counts": counts, "impurity": self.impurity_of(self.criterion, counts)}
        node |= {
            "place": place_of(path),
            "split": None,
            "majority": self.classes[counts.index(most)],
            "tie": counts.count(most) > 1,
        }
        if most < len(rows) and len(rows) >= self.min_split and len(path) < self.depth_limit():
            node = self._best_split(node, rows)
        if node["split"] is None:
            return [node]
        require_shallow(path)
        nodes, name = [node], node["feature"]
        if (threshold := node["thresholds"][name]) is None:
            values, codes = self._columns[name]
        else:
            values, codes = ["yes", "no"], 1 * (self._number_columns[name] > threshold)
        for code, value in enumerate(values):
            if child := node["children"][name].get(value):
                nodes += self._grow(rows[codes[rows] == code], child, path | {node["split"]: value})
        return nodes

    def _majority(self, node: Node) -> Label:
        wording = f"the classes {{}} are equally frequent {node['place']}"
        return choose_highest(self.classes, node["counts"], wording, self.break_ties)

    @step
    def nodes(self) -> list[Node]:
        """Each node, depth first: its `path`, class `counts`, `impurity`, `majority`, `split` and `gains`."""
        return self._grow(np.arange(len(self.y)), np.bincount(self._targets).tolist(), {})

    @step
    def tree(self) -> Any:
        """A class for a leaf, and otherwise `{feature: {value: subtree}}` or `{test: {yes: …, no: …}}`."""
        return nested(self.nodes, self._majority)

    @step
    def root(self) -> Any:
        """The feature that is tested first."""
        return self.nodes[0].get("feature")

    @step
    def root_gains(self) -> Any:
        """What each feature gains at the root, at its best threshold if it is numeric."""
        return self.nodes[0].get("gains")

    @step
    def threshold(self) -> Any:
        """The threshold of the first test, if its feature is numeric."""
        return self.nodes[0].get("thresholds", {}).get(self.root)

    @step
    def depth(self) -> int:
        """The most tests on a path."""
        return max(len(node["path"]) for node in self.nodes)

    @step
    def leaves(self) -> int:
        """The number of leaves."""
        return sum(node["split"] is None for node in self.nodes)

    @step
    def training_accuracy(self) -> float:
        """The share of the training examples that the tree gets right."""
        return float(sum(max(node["counts"]) for node in self.nodes if node["split"] is None) / len(self.y))

    @step
    def reached(self) -> Node | None:
        """The node at which the query ends."""
        if self.query is None:
            return None
        values = dict(zip(self.names, self.query, strict=True))

        def answer(node: Node) -> Any:
            value, threshold = values[node["feature"]], node["thresholds"][node["feature"]]
            if threshold is None:
                return value
            return "yes" if is_below(value, threshold, self.break_ties) else "no"

        return last_node(self.nodes, answer)

    @step
    def predicted(self) -> Any:
        """The majority class of the node that the query reaches."""
        return self.reached and self._majority(self.reached)

    @step
    def tie(self) -> bool:
        """Whether a tie rule chose a split or a class."""
        if self.reached and self.reached["counts"].count(max(self.reached["counts"])) > 1:
            return True
        return any(node["tie"] for node in self.nodes)

    @mistake(replaces=Impurities.remaining)
    def children_not_weighted(self, criterion: str, children: list[list[float]]) -> float:
        """The children were averaged equally; each is weighted by its share of the examples."""
        return sum(self.impurity_of(criterion, child) for child in children) / len(children)

    @mistake(replaces=best)
    def lowest_gain_chosen(self, gains: dict[Label, float]) -> list[Any]:
        """The split with the lowest gain was chosen; it is the remaining impurity that should be lowest."""
        return best_of({name: -gain for name, gain in gains.items()})

    @mistake(replaces=best)
    def features_in_listed_order(self, gains: dict[Label, float]) -> list[Any]:
        """The features were tested in the order of the table; a node takes the one that gains most."""
        return [next(iter(gains))]

    @mistake(replaces=depth_limit)
    def stopped_after_one_split(self) -> float:
        """The tree was not grown beyond its root; a child that is not pure is split again."""
        return min(self.right("depth_limit"), 1)

    @mistake(replaces=depth_limit)
    def grown_too_deep(self) -> float:
        """The tree was grown beyond its greatest allowed depth."""
        return math.inf
