"""Growing a decision tree greedily on categorical and numeric features."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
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
from examgen.solvers.trees.examples import Examples, Indices
from examgen.solvers.trees.nodes import Node, feature_names, nested, place_of, require_shallow
from examgen.solvers.trees.split_impurity import Impurities, best_of, gain_between
from examgen.solvers.trees.thresholds import name_of_test, side_of

MOST_FEATURES = 100
MOST_NUMBERS = 20_000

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
    def _table(self) -> Examples:
        return Examples(self.names, self.X, self.numeric_features, class_indices(self.y, self.classes))

    def best(self, gains: dict[Label, float]) -> list[Any]:
        return best_of(gains)

    def depth_limit(self) -> float:
        return math.inf if self.max_depth is None else self.max_depth

    def _gains(self, impurity: float, children: Array) -> Array:
        gains = gain_between(impurity, self.remaining(self.criterion, children))
        return gains / self.entropy_of(children.sum(axis=-1)) if self.criterion == "gain-ratio" else gains

    def _with_best_split(self, node: Node, rows: Indices) -> Node:
        """Returns the node with its best test, and with the gain and children of each feature's best."""
        tests = self._table.best_tests(rows, partial(self._gains, node["impurity"]))
        if not tests:
            return node
        place, chosen = node["place"], {name: each[0] for name, each in tests.items()}
        gains = {name: test.gain for name, test in chosen.items()}
        best = self.best(gains)
        name = choose(best, f"the features {{}} gain equally much {place}", self.break_ties)
        thresholds = [each.threshold for each in tests[name]]
        wording = f"the thresholds {{}} gain equally much {place}"
        test = chosen[name] = choose(tests[name], wording, self.break_ties, names=thresholds)
        return node | {
            "split": name if test.threshold is None else name_of_test(name, test.threshold),
            "feature": name,
            "thresholds": {feature: each.threshold for feature, each in chosen.items()},
            "children": {feature: each.children for feature, each in chosen.items()},
            "gains": gains,
            "tie": len(best) > 1 or len(thresholds) > 1,
        }

    def _node(self, rows: Indices, path: dict[Label, Label]) -> Node:
        """Returns the node that holds these rows, with its test unless it is a leaf."""
        counts = self._table.class_counts(rows)
        node: Node = {
            "path": path,
            "counts": counts.tolist(),
            "impurity": float(self.impurity_of(self.criterion, counts)),
            "place": place_of(path),
            "split": None,
            "majority": self.classes[counts.argmax()],
            "tie": bool((counts == counts.max()).sum() > 1),
        }
        if counts.max() < len(rows) and len(rows) >= self.min_split and len(path) < self.depth_limit():
            node = self._with_best_split(node, rows)
        if node["split"] is not None:
            require_shallow(path)
        return node

    def _branches(self, node: Node, rows: Indices) -> dict[Label, Indices]:
        if node["split"] is None:
            return {}
        return self._table.branches(rows, node["feature"], node["thresholds"][node["feature"]])

    def _grow(self, rows: Indices, path: dict[Label, Label]) -> list[Node]:
        nodes = [node := self._node(rows, path)]
        for answer, child in self._branches(node, rows).items():
            nodes += self._grow(child, path | {node["split"]: answer})
        return nodes

    def _query_answer(self, node: Node) -> Any:
        value = (self.query or [])[self.names.index(node["feature"])]
        threshold = node["thresholds"][node["feature"]]
        return value if threshold is None else side_of(value, threshold, self.break_ties)

    def _majority(self, node: Node) -> Label:
        wording = f"the classes {{}} are equally frequent {node['place']}"
        return choose_highest(self.classes, node["counts"], wording, self.break_ties)

    @step
    def nodes(self) -> list[Node]:
        """Each node, depth first: its `path`, class `counts`, `impurity`, `majority`, `split` and `gains`."""
        return self._grow(np.arange(len(self.y)), {})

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
        # Only the query's path is grown, so that ties elsewhere in the tree need not be tried.
        node = self._node(rows := np.arange(len(self.y)), {})
        while (branches := self._branches(node, rows)) and (answer := self._query_answer(node)) in branches:
            node = self._node(rows := branches[answer], node["path"] | {node["split"]: answer})
        return node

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
    def children_not_weighted(self, criterion: str, children: Array) -> Array:
        """The children were averaged equally; each is weighted by its share of the examples."""
        return np.average(self.impurity_of(criterion, children), axis=-1, weights=children.any(axis=-1))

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
