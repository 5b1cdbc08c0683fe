from itertools import combinations

import numpy as np
import pytest
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "feature-selection"

TABLE = {
    "errors": [
        [[], 9, 9],
        ["a", 6, 6],
        ["b", 7, 7],
        ["c", 8, 8],
        [["a", "b"], 5, 6.5],
        [["a", "c"], 4, 7],
        [["b", "c"], 6, 2],
        [["a", "b", "c"], 1, 5],
    ]
}


@pytest.mark.parametrize("direction", ["forward", "backward"])
def test_agrees_with_scikit_learn(write, direction):
    *columns, y = np.random.default_rng(1).normal(size=(5, 20))
    X = np.transpose(columns)
    rows = [
        [each, cross_val_score(LinearRegression(), X[:, each], y, cv=2).mean()]
        for size in range(1, 5)
        for each in combinations(range(4), size)
    ]
    search = SequentialFeatureSelector(LinearRegression(), n_features_to_select=2, direction=direction, cv=2)
    assert_solves(
        write,
        SOLVER,
        {"errors": rows, "direction": direction, "size": 2, "maximise": True},
        selected=search.fit(X, y).get_support(indices=True),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (TABLE | {"direction": "both"}, {"selected": ["a"], "models_compared": 6}),
        (TABLE | {"direction": "exhaustive"}, {"error": 2}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("training-error", TABLE, {"selected": ["a", "b", "c"]}),
        ("best-overall", TABLE, {"selected": ["b", "c"]}),
        ("one-step-too-many", TABLE, {"selected": ["a", "b"]}),
        ("stopped-early", TABLE | {"size": 2}, {"selected": ["a"]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"errors": [[[1], 3], [[2], 4]]}, "needs the error of"),
        ({"errors": [[[1], 3], [[1], 4]]}, "twice"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
