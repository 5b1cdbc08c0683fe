import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.trees.decision_tree import DecisionTree

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": ["no", "yes", "yes", "no"]}


@pytest.mark.parametrize("criterion", ["entropy", "gini"])
@pytest.mark.parametrize("seed", range(4))
def test_on_binary_features_it_agrees_with_scikit_learn(seed, criterion):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 2, (500, 5))
    y = np.digitize(X @ rng.normal(size=5) + rng.normal(size=500), [-0.5, 0.5])
    model = DecisionTreeClassifier(criterion=criterion, max_depth=3, random_state=0).fit(X, y)
    tree = DecisionTree(X=X.tolist(), y=y.tolist(), query=X[0].tolist(), criterion=criterion, max_depth=3)
    assert tree.root == f"x{model.tree_.feature[0] + 1}"
    assert (tree.leaves, tree.training_accuracy) == (model.get_n_leaves(), model.score(X, y))
    assert tree.predicted == model.predict(X[:1])[0]


def test_splits_without_gain_until_pure_and_reports_the_tie():
    solver = DecisionTree(**XOR)
    assert solver.tree == {"x1": {0: {"x2": {0: "no", 1: "yes"}}, 1: {"x2": {0: "yes", 1: "no"}}}}
    assert solver.tie
    assert solver.predicted is None
    assert solver.with_mistakes(["stopped-after-one-split"]).training_accuracy == 0.5


def test_an_unseen_value_and_contradicting_rows_get_the_majority():
    given = {"X": [["a"], ["a"], ["a"], ["b"], ["b"]], "y": [0, 0, 1, 1, 1]}
    assert DecisionTree(**given, query=["c"]).predicted == 1
    assert DecisionTree(**given, query=["a"]).predicted == 0


@pytest.mark.parametrize(
    ("change", "message"), [({"query": [0]}, "'query' has 1"), ({"features": ["a", "a"]}, "twice")]
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        DecisionTree(**XOR | change)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("criterion", ["entropy", "gini"])
def test_numeric_features_agree_with_scikit_learn(seed, criterion):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(120, 2)).round(3)
    y = (np.hypot(*X.T) + rng.normal(0, 0.3, 120)).astype(int)
    model = DecisionTreeClassifier(criterion=criterion, max_depth=2).fit(X, y)
    solver = DecisionTree(X=X.tolist(), y=y.tolist(), criterion=criterion, max_depth=2, query=X[0].tolist())
    assert solver.threshold == pytest.approx(model.tree_.threshold[0], abs=1e-6)
    assert solver.training_accuracy == pytest.approx(model.score(X, y))
    assert solver.predicted == model.predict(X)[0]


def test_a_numeric_feature_is_tested_again():
    solver = DecisionTree(X=[1, 2, 3, 4, 5], y=list("aabba"), numeric=True, criterion="error", query=[4.2])
    assert solver.tree == {"x1 ≤ 2.5": {"yes": "a", "no": {"x1 ≤ 4.5": {"yes": "b", "no": "a"}}}}
    assert (solver.predicted, solver.depth, solver.root_gains) == ("b", 2, {"x1": pytest.approx(0.2)})


def test_the_gain_ratio_passes_over_a_feature_with_many_values():
    given = {"X": [[1, "p"], [2, "p"], [3, "q"], [4, "q"]], "y": list("aabb")}
    assert DecisionTree(**given, criterion="gain-ratio").root_gains == pytest.approx({"x1": 0.5, "x2": 1})
