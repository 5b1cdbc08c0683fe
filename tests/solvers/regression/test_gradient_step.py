import numpy as np
import pytest
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.metrics import log_loss, mean_squared_error

from examgen.solvers.base import Refusal
from examgen.solvers.regression.gradient_step import GradientStep

LOSSES = {
    "sum_squared": lambda y, z: len(y) * mean_squared_error(y, z),
    "half_sum_squared": lambda y, z: len(y) * mean_squared_error(y, z) / 2,
    "mean_squared": mean_squared_error,
    "half_mean_squared": lambda y, z: mean_squared_error(y, z) / 2,
    "sum_log_loss": lambda y, z: log_loss(y, expit(z), normalize=False),
    "mean_log_loss": lambda y, z: log_loss(y, expit(z)),
}
SMALL = {"X": [1, 2], "y": [3, 1], "weights": [1, 1], "loss": "sum_squared", "learning_rate": 0.1}


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("loss", LOSSES)
def test_agrees_with_finite_differences(loss, fit_intercept):
    rng = np.random.default_rng(0)
    X, y, weights = rng.normal(size=(8, 3)), np.arange(8) % 2, rng.normal(size=3 + fit_intercept)

    def loss_at(w):
        return LOSSES[loss](y, X @ w[-3:] + w[0] * fit_intercept)

    solver = GradientStep(
        X=X, y=y, weights=weights, loss=loss, learning_rate=0.1, fit_intercept=fit_intercept
    )
    stepped = weights - 0.1 * approx_fprime(weights, loss_at)
    assert solver.next_weights == approx(stepped, abs=1e-6)
    assert (solver.loss_before, solver.loss_after) == approx((loss_at(weights), loss_at(stepped)), rel=1e-5)


@pytest.mark.parametrize(
    ("change", "message"), [({"weights": [1]}, "model has 2"), ({"loss": "sum_log_loss"}, "0 and 1")]
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        GradientStep(**SMALL | change)


@pytest.mark.parametrize(
    ("mistakes", "weights"),
    [
        ([], [0.8, 0.4]),
        (["wrong-sign"], [1.2, 1.6]),
        (["factor-two"], [0.9, 0.7]),
        (["bias-not-updated"], [1, 0.4]),
        (["one-example-at-a-time"], [0.68, 0.16]),
    ],
)
def test_mistakes(mistakes, weights):
    assert GradientStep(**SMALL).with_mistakes(mistakes).next_weights == approx(weights)
