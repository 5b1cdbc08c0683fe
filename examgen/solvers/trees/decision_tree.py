"""Growing a decision tree greedily on categorical features."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Count, Label, Labels, require_same_length
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    require_one_spelling_per_feature,
    sorted_classes,
)
from examgen.solvers.mathematics.ties import choose, highest
from examgen.solvers.trees.split_impurity import Impurities, best_of, gain_between

MOST_FEATURES = 100

Indices = NDArray[np.intp]
Node = dict[str, Any]


def _place(path: dict[Label, Label]) -> str:
    tests = " and ".join(f"{name} is {value}" for name, value in path.items())
    return f"where {tests}" if tests else "at the root"


class DecisionTree(Impurities, name="decision-tree", result="tree"):
    """Grows a tree with one branch for each value of a feature (ID3), and classifies a query.

    A node becomes a leaf with its majority class when it is pure, at `max_depth`, or when no feature tells
    its rows apart. Ties go to the feature that is listed first and to the smaller label. A query whose value
    has no branch gets the majority class of that node.
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes", "root": "names"}

    features: Labels | None = None
    """The names of the columns; by default x1, x2 and so on."""
    X: Annotated[list[Labels], Field(min_length=1)]
    """Rows of categories: text or whole numbers."""
    y: Labels
    """The class of each example."""
    query: Labels | None = None
    """The feature values of an example to classify."""
    criterion: Literal["entropy", "gini"] = "entropy"
    """The impurity that a split should lower."""
    max_depth: Count | None = None
    """The most tests on a path."""
    break_ties: bool = False
    """Whether the text states the rules for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y)
        width = len(self.X[0])
        if width > MOST_FEATURES:
            raise Refusal(f"'X' has {width} columns; the limit is {MOST_FEATURES}", input="X")
        if any(len(row) != width for row in self.X):
            raise Refusal("the rows of 'X' differ in length", input="X")
        for name, entries in (("features", self.features), ("query", self.query)):
            if entries and len(entries) != width:
                raise Refusal(f"'{name}' has {len(entries)} entries, but 'X' has {width} columns", input=name)
        if len(set(self.names)) < width:
            raise Refusal("'features' names a feature twice", input="features")
        require_one_spelling(y=self.y)
        require_one_spelling_per_feature(self.X, self.query)

    @step
    def names(self) -> list[Label]:
        """The features' names."""
        return self.features or [f"x{i + 1}" for i in range(len(self.X[0]))]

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

    def impurity(self, counts: list[float]) -> float:
        return self.entropy_of(counts) if self.criterion == "entropy" else self.gini_of(counts)

    def remaining(self, children: list[list[float]]) -> float:
        return sum(sum(child) * self.impurity(child) for child in children) / sum(map(sum, children))

    def best(self, gains: dict[Label, float]) -> list[Any]:
        return best_of(gains)

    def depth_limit(self) -> int:
        return len(self.names) if self.max_depth is None else self.max_depth

    def _children(self, name: Label, rows: Indices) -> dict[Label, list[float]]:
        """Returns the class counts for each value that the feature takes in these rows."""
        (values, codes), size = self._columns[name], len(self.classes)
        counts = np.bincount(codes[rows] * size + self._targets[rows], minlength=len(values) * size)
        table: Any = counts.reshape(-1, size).tolist()
        return {value: row for value, row in zip(values, table, strict=True) if any(row)}

    def _grow(self, rows: Indices, counts: list[float], path: dict[Label, Label]) -> list[Node]:
        most = max(counts)
        node: Node = {"path": path, "counts": counts, "impurity": self.impurity(counts), "split": None}
        node |= {"majority": self.classes[counts.index(most)], "tie": counts.count(most) > 1}
        if most == len(rows) or len(path) >= self.depth_limit():
            return [node]
        splits = {name: self._children(name, rows) for name in self.names if name not in path}
        splits = {name: children for name, children in splits.items() if len(children) > 1}
        if not splits:
            return [node]
        left = {name: self.remaining([*children.values()]) for name, children in splits.items()}
        gains = {name: gain_between(node["impurity"], left[name]) for name in splits}
        best = self.best(gains)
        name = choose(best, f"the features {{}} gain equally much {_place(path)}", self.break_ties)
        nodes = [node | {"split": name, "children": splits, "gains": gains, "tie": len(best) > 1}]
        values, codes = self._columns[name]
        for code, value in enumerate(values):
            if child := splits[name].get(value):
                nodes += self._grow(rows[codes[rows] == code], child, path | {name: value})
        return nodes

    def _majority(self, node: Node) -> Label:
        most = highest(dict(zip(self.classes, node["counts"], strict=True)))
        return choose(most, f"the classes {{}} are equally frequent {_place(node['path'])}", self.break_ties)

    @step
    def nodes(self) -> list[Node]:
        """Each node, depth first: its `path`, class `counts`, `impurity`, `majority`, `split` and `gains`."""
        return self._grow(np.arange(len(self.y)), np.bincount(self._targets).tolist(), {})

    @step
    def tree(self) -> Any:
        """A class for a leaf, and otherwise `{feature: {value: subtree}}`."""
        top: dict[Any, Any] = {}
        for node in self.nodes:
            branches, key = top, None
            for name, value in node["path"].items():
                branches, key = branches[key][name], value
            branches[key] = self._majority(node) if node["split"] is None else {node["split"]: {}}
        return top[None]

    @step
    def root(self) -> Any:
        """The feature that is tested first."""
        return self.nodes[0]["split"]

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
        answers = dict(zip(self.names, self.query, strict=True)).items()
        return [node for node in self.nodes if node["path"].items() <= answers][-1]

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

    @mistake(replaces=remaining)
    def children_not_weighted(self, children: list[list[float]]) -> float:
        """The children were averaged equally; each is weighted by its share of the examples."""
        return sum(map(self.impurity, children)) / len(children)

    @mistake(replaces=best)
    def lowest_gain_chosen(self, gains: dict[Label, float]) -> list[Any]:
        """The split with the lowest gain was chosen; it is the remaining impurity that should be lowest."""
        return best_of({name: -gain for name, gain in gains.items()})

    @mistake(replaces=best)
    def features_in_listed_order(self, gains: dict[Label, float]) -> list[Any]:
        """The features were tested in the order of the table; a node takes the one that gains most."""
        return [next(iter(gains))]

    @mistake(replaces=depth_limit)
    def stopped_after_one_split(self) -> int:
        """The tree was not grown beyond its root; a child that is not pure is split again."""
        return min(self.right("depth_limit"), 1)

    @mistake(replaces=depth_limit)
    def grown_too_deep(self) -> int:
        """The tree was grown beyond its greatest allowed depth."""
        return len(self.names)
