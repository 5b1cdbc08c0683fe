import numpy as np
import pytest
from sklearn.linear_model import Ridge
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "matrix-factorisation"

ONE = {
    "user_factors": [2],
    "item_factors": [1, 3],
    "ratings": [[5, "?"]],
    "penalty": 0.5,
    "learning_rate": 0.1,
}


def test_alternating_least_squares_agrees_with_ridge(write):
    P, Q, R = np.random.default_rng(0).normal(size=(3, 4, 4))
    users = Ridge(2, fit_intercept=False).fit(Q, R.T).coef_
    assert_solves(
        write,
        SOLVER,
        {"user_factors": P, "item_factors": Q, "ratings": R, "penalty": 2, "update": "als"},
        next_user_factors=users,
        next_item_factors=Ridge(2, fit_intercept=False).fit(users, R).coef_,
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (ONE, {"loss": 8, "rmse": 3, "next_user_factors": [[2.2]], "next_item_factors": [[1.55], [2.85]]}),
        (
            ONE | {"entry": [0, 0], "half": False, "user_biases": 1},
            {"next_item_factors": [[1.7], [3]], "next_user_biases": [1.3]},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("missing-as-zero", ONE, {"squared_error": 45}),
        ("penalty-left-out", ONE, {"next_user_factors": [[2.3]]}),
        ("step-uphill", ONE, {"next_user_factors": [[1.8]]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (ONE | {"entry": [0, 1]}, "known rating"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
