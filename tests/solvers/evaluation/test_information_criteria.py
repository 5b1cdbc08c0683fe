import numpy as np
import pytest
from sklearn.mixture import GaussianMixture
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "information-criteria"

TWO = {"log_likelihoods": [-10, -9], "parameters": [1, 3], "examples": 20}


def test_agrees_with_scikit_learn(write):
    X = np.random.default_rng(0).normal(size=(40, 1))
    model = GaussianMixture().fit(X)
    assert_solves(
        write,
        SOLVER,
        {"log_likelihoods": 40 * model.score(X), "parameters": 2, "examples": 40},
        aic=[model.aic(X)],
        bic=[model.bic(X)],
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (TWO | {"form": "likelihood"}, {"aic": [-11, -12], "selected": 0}),
        (
            {"rss": [16], "parameters": [2], "examples": 10, "noise_variance": 2, "tss": 36},
            {"cp": [2.4], "adjusted_r2": [0.5], "aicc": [8 + 40 / 7]},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("factor-two-lost", TWO, {"aic": [12, 15]}),
        ("penalty-left-out", TWO, {"bic": [20, 18]}),
        ("wrong-direction", TWO, {"selected": 1}),
        ("aic-for-bic", TWO, {"bic": [22, 24]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (TWO | {"criterion": "cp"}, "needs 'rss'"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
