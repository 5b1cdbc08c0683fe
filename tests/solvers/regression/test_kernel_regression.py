import numpy as np
import pytest
from pytest import approx
from sklearn import kernel_ridge
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF

from examgen.solvers.base import Refusal
from examgen.solvers.regression.kernel_regression import GaussianProcess, KernelRidge


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X, y, query = rng.normal(size=(9, 2)), rng.normal(size=9), rng.normal(size=2)
    model = kernel_ridge.KernelRidge(alpha=0.3, kernel="poly", degree=2, gamma=1).fit(X, y)
    ridge = KernelRidge(X=X, y=y, query=query, kernel="polynomial", penalty=0.3)
    assert [*ridge.coefficients, ridge.prediction] == approx([*model.dual_coef_, *model.predict([query])])

    model = GaussianProcessRegressor(2 * RBF(0.7), alpha=0.1, optimizer=None).fit(X, y - 1)
    (mean,), (sd,) = model.predict([query], return_std=True)
    kernel = {"kernel": "rbf", "bandwidth": 0.7, "amplitude": 2}
    process = GaussianProcess(X=X, y=y, query=query, noise_variance=0.1, prior_mean=1, **kernel)
    assert (process.prediction, process.predictive_variance) == approx((1 + mean, sd**2 + 0.1))
    assert process.log_marginal_likelihood == approx(model.log_marginal_likelihood_value_)


def test_without_noise_it_passes_through_the_data():
    process = GaussianProcess(X=[0, 1, 3], y=[2, 5, 1], kernel="rbf", gamma=1, query=1)
    assert (process.prediction, process.variance) == (approx(5), 0)


@pytest.mark.parametrize(
    ("given", "message"), [({"X": [1, 1]}, "singular"), ({"matrix": [[1, 2], [2, 1]]}, "no valid kernel")]
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        _ = GaussianProcess(y=[1, 2], **given).coefficients


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("diagonal-not-raised", "prediction", 3),
        ("added-to-every-entry", "prediction", 1.5),
        ("targets-for-coefficients", "prediction", 6),
        ("reduction-for-variance", "variance", 2 / 3),
        ("noise-left-out", "predictive_variance", 4 / 3),
    ],
)
def test_mistakes(mistake, step, value):
    process = GaussianProcess(matrix=[[2, 0, 1], [0, 2, 1], [1, 1, 2]], y=[2, 4], noise_variance=1)
    assert getattr(process.with_mistakes([mistake]), step) == approx(value)
