import numpy as np
import pytest
from pytest import approx
from scipy.optimize import approx_fprime
from sklearn import metrics

from examgen.solvers.base import Refusal
from examgen.solvers.regression.regression_loss import RegressionLoss

RANDOM = np.random.default_rng(0)
X, Y, W = RANDOM.normal(size=(12, 3)), RANDOM.normal(size=12), RANDOM.normal(size=4)


def test_agrees_with_scikit_learn():
    solver, fitted = RegressionLoss(X=X, y=Y, weights=W[:3], bias=W[3]), X @ W[:3] + W[3]
    assert solver.mse == solver.objective == approx(metrics.mean_squared_error(Y, fitted))
    assert solver.rmse == approx(metrics.root_mean_squared_error(Y, fitted))
    assert solver.mae == approx(metrics.mean_absolute_error(Y, fitted))
    assert solver.mape == approx(metrics.mean_absolute_percentage_error(Y, fitted))
    assert solver.r2 == approx(metrics.r2_score(Y, fitted))


@pytest.mark.parametrize(
    "given",
    [
        {"reduction": "half-sum", "penalise_bias": True},
        {"loss": "mae", "penalty_norm": "l1"},
        {"loss": "huber", "penalty_norm": "half-l2", "example_weights": [*range(1, 13)]},
        {"loss": "pinball", "quantile": 0.9},
        {"loss": "epsilon-insensitive", "epsilon": 0.5},
    ],
)
def test_the_step_goes_against_the_gradient_of_the_objective(given):
    def solver(w):
        return RegressionLoss(X=X, y=Y, weights=w[:3], bias=w[3], penalty=0.3, learning_rate=0.1, **given)

    expected = W - 0.1 * approx_fprime(W, lambda w: solver(w).objective)
    assert [*solver(W).next_weights, solver(W).next_bias] == approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"predictions": [1, 2], "penalty": 1}, "needs the 'weights'"),
        ({"predictions": [1, 2], "delta": 2}, "no 'delta'"),
        ({"X": [[1, 2]], "weights": [1, 2, 3]}, "2 features"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        RegressionLoss(**given)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("norm-not-squared", "objective", 2 + 5),
        ("bias-penalised", "objective", 2 + 29),
        ("sum-for-mean", "objective", 4 + 25),
        ("sum-for-mean", "mse", 10),
        ("signed-residuals-added", "objective", -1 + 25),
        ("bias-left-out", "fitted", [3, 4]),
        ("penalty-not-differentiated", "gradient", [-0.5, 0.5]),
        ("step-uphill", "next_weights", [8.5, 12.5]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = RegressionLoss(
        X=np.eye(2), y=[6, 3], weights=[3, 4], bias=2, loss="mae", penalty=1, learning_rate=1
    )
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "given",
    [
        {},
        {"loss": "mae"},
        {"loss": "huber"},
        {"loss": "pinball", "quantile": 0.8},
        {"loss": "epsilon-insensitive", "epsilon": 2},
    ],
)
def test_no_constant_has_a_lower_loss_than_the_best(seed, given):
    rng = np.random.default_rng(seed)
    given = given | {"y": rng.integers(-5, 9, 6), "example_weights": rng.integers(1, 4, 6)}
    least = min(RegressionLoss(**given, predictions=c).objective for c in np.linspace(-6, 9, 151))
    assert RegressionLoss(**given).objective <= least + 1e-10


def test_the_absolute_loss_is_least_at_the_median():
    assert RegressionLoss(y=[1, 2, 4, 9, 16], loss="mae").best_constant == 4
    assert RegressionLoss(y=[-3, 0, 0.1, 9], loss="mae").best_constant == 0.05
