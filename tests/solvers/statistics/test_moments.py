import numpy as np
import pytest
from scipy.integrate import quad
from scipy.special import erf
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "moments"

PAIR = {"given_mean": [1, 2], "given_covariance": [[2, 1], [1, 3]], "coefficients": [2, 3]}


@pytest.mark.parametrize("size", [1, 3, 6])
def test_agrees_with_numpy(write, size):
    rng = np.random.default_rng(size)
    X, p, A = rng.normal(size=(40, size)), rng.dirichlet(np.ones(40)), rng.normal(size=(2, size))
    assert_solves(
        write,
        SOLVER,
        {"outcomes": X, "probabilities": p, "coefficients": A, "offset": [1, 2]},
        transformed_mean=np.average(X @ A.T + [1, 2], 0, p),
        transformed_covariance=np.cov(A @ X.T, aweights=p, ddof=0),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"joint": [[0.1, 0.3], [0.2, 0.4]], "row_values": [1, 5], "condition": [None, 1]},
            {"mean": [23 / 7, 1]},
        ),
        (
            {"independent": [[[0, 1], [0.5, 0.5]], [[1, 2, 3], [0.33] * 3]], "function": "x*y"},
            {"function_mean": 1, "function_variance": 4 / 3},
        ),
        ({"density": "x^2", "support": [0, 1]}, {"normaliser": 3, "mean": [0.75], "variance": [3 / 80]}),
        (
            {"density": "exp(-2*x)", "support": [0, "inf"], "condition": [[1, None]]},
            {"mean": [1.5], "variance": [0.25]},
        ),
        (
            {"density": "exp(-(x-3)^2/8)", "support": ["-inf", "inf"], "function": "x^2"},
            {"sd": [2], "function_mean": 13},
        ),
        ({"density": "erf(x)", "support": [0, 1]}, {"normaliser": 1 / quad(erf, 0, 1)[0]}),
        ({"density": "1 - abs(x)", "support": [-1, 0, 1]}, {"mean": [0], "variance": [1 / 6]}),
        (PAIR, {"transformed_covariance": [[47]]}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("means-not-subtracted", {"outcomes": [1, 3]}, {"variance": [5]}),
        ("factor-not-squared", PAIR, {"transformed_covariance": [[13]]}),
        ("covariances-left-out", PAIR, {"transformed_covariance": [[35]]}),
        ("not-renormalised", {"outcomes": [1, 3], "condition": [3]}, {"mean": [1.5]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"density": "1/(1+x^2)", "support": ["-inf", "inf"]}, "does not settle"),
        ({"density": "x", "support": [-1, 2]}, "negative"),
        ({"outcomes": [1, 2], "condition": [3]}, "probability 0"),
        ({"outcomes": [1, 2], "probabilities": [0.5, 0.4]}, "sum to 1"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
