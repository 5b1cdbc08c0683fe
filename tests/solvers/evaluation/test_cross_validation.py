import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "cross-validation"

FOLDS = {"fold_errors": [1, 4], "fold_sizes": [2, 1]}
NESTED = {"fold_errors": [[1, 4], [6, 2]], "inner_errors": [[[5, 1], [1, 3]], [2, 7]]}


@pytest.mark.parametrize(("folds", "penalty", "intercept"), [(4, 0, True), (30, 2, True), (7, 0.5, False)])
def test_agrees_with_scikit_learn(write, folds, penalty, intercept):
    X, y = np.random.default_rng(0).normal(3, size=(30, 2)), np.random.default_rng(1).normal(size=30)
    model = Ridge(penalty, fit_intercept=intercept)
    errors = [np.mean((cross_val_predict(model, each, y, cv=folds) - y) ** 2) for each in (X, np.c_[X, X**2])]
    assert_solves(
        write,
        SOLVER,
        {"X": X, "y": y, "folds": folds, "penalty": penalty, "degree": [1, 2], "intercept": intercept},
        model_errors=errors,
        selected=1 + int(np.argmin(errors)),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (FOLDS, {"error": 2}),
        (FOLDS | {"totals": True}, {"error": 5 / 3}),
        (NESTED, {"selected_by_fold": [1, 0], "error": 5}),
        ({"y": [0, 2, 4]}, {"error": 6}),
        ({"y": [0, 2, 4], "folds": ["a", "b", "a"], "loss": "mae"}, {"error": 4 / 3}),
        ({"fold_errors": [[9, 3, 1], [9, 3, 4]], "one_standard_error": True}, {"selected": 1, "limit": 4}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("sizes-ignored", FOLDS, {"error": 2.5}),
        ("fold-not-held-out", {"y": [0, 2, 4]}, {"error": 8 / 3}),
        ("selected-on-test-data", NESTED, {"error": 1.5}),
        ("best-fold", FOLDS, {"error": 1}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"X": [1, 1, 2], "y": [1, 2, 3]}, "without fold 3"),
        ({"y": [1, 2], "folds": 3}, "a row for each"),
        ({"X": [1, 2, 3], "y": [1, 2, 6], "degree": [0, 1], "maximise": True}, "the worst model"),
        ({"y": [1, 2, 6, 3], "folds": 2, "fold_sizes": [1, 3]}, "differs from the sizes"),
        (NESTED | {"one_standard_error": True}, "'one_standard_error' cannot be used"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)


@pytest.mark.parametrize(
    ("compared", "simplest"),
    [
        ({"penalty": [0, 1, 2]}, 2),
        ({"penalty": [2, 0, 1]}, 2),
        ({"degree": [2, 1]}, 1),
    ],
)
def test_the_one_standard_error_rule_takes_the_simplest_model_in_any_order(write, compared, simplest):
    # Noise of this size leaves every one of these models within a standard error of the best.
    data = {"X": [1, 2, 3, 4, 5, 6, 7, 8], "y": [3, 0, 5, 1, 6, 4, 11, 9], "one_standard_error": True}
    assert_solves(write, SOLVER, data | compared, selected=simplest)
