from itertools import repeat

import numpy as np
import pytest
from pytest import approx
from sklearn.tree import DecisionTreeRegressor

from examgen.solvers.mathematics.ties import watching
from examgen.solvers.trees.regression_tree import RegressionTree


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("depth", "leaf", "penalty"), [(1, 1, 0), (3, 4, 0), (None, 1, 1.5)])
def test_agrees_with_scikit_learn(seed, depth, leaf, penalty):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 3)).round(3)
    y = X[:, 0] ** 2 + X[:, 1] + rng.normal(size=40)
    model = DecisionTreeRegressor(max_depth=depth, min_samples_leaf=leaf, ccp_alpha=penalty / 40).fit(X, y)
    solver = RegressionTree(X=X, y=y, max_depth=depth, min_leaf=leaf, leaf_penalty=penalty, query=X[7])
    assert solver.fitted == approx(model.predict(X))
    assert (solver.leaves, solver.root) == (model.get_n_leaves(), f"x{model.tree_.feature[0] + 1}")
    assert solver.threshold == approx(model.tree_.threshold[0], abs=1e-6)
    assert solver.prediction == approx(model.predict(X)[7])


def test_large_targets_lose_no_digits():
    solver = RegressionTree(X=[1, 2, 3, 4], y=np.array([0, 1, 5, 6]) + 1e9, max_depth=1)
    assert (solver.threshold, solver.sse, solver.reduction) == (2.5, approx(1), approx(25))


@pytest.mark.parametrize("given", [{"y": [0, 1, 0]}, {"y": [0, 0, 1], "query": 2.5}])
def test_equal_splits_and_a_query_on_the_threshold_are_ties(given):
    with watching(repeat(0)) as ties:
        solver = RegressionTree(X=[1, 2, 3], max_depth=1, **given)
        _ = solver.tree, solver.prediction
    assert len(ties) == 1


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("median-in-leaf", "prediction", 1),
        ("errors-not-squared", "sse", 6),
        ("overall-mean", "prediction", 6.5),
    ],
)
def test_mistakes(mistake, step, value):
    solver = RegressionTree(X=[1, 2, 3, 4], y=[0, 1, 5, 20], max_depth=1, query=1)
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)


def test_adding_variances_picks_another_threshold():
    y = np.array([0, 0, 0, 4, 4, 7.0])
    wrong = min(range(1, 6), key=lambda cut: y[:cut].var() + y[cut:].var()) + 0.5
    solver = RegressionTree(X=[1, 2, 3, 4, 5, 6], y=y)
    assert solver.with_mistakes(["variances-added"]).threshold == wrong
    assert [each["sse"] for each in solver.with_mistakes(["variances-added"]).candidates][2] == approx(2)


def test_values_that_only_rounding_parts_stay_together():
    tree = RegressionTree(X=[0.3, 0.1 + 0.2, 1], y=[0, 10, 8])
    assert (tree.threshold, tree.fitted.tolist()) == (approx(0.65), [5, 5, 8])
