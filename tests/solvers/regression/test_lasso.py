import numpy as np
import pytest
from pytest import approx
from sklearn import linear_model

from examgen.solvers.base import Refusal
from examgen.solvers.regression.lasso import Lasso, SoftThreshold


def correlated(seed, rows=20):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 6)) + 3 * rng.normal(size=(rows, 1))
    return X, X @ [2, 0, -1, 0, 0, 0.5] + rng.normal(size=rows)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("rows", "ridge"), [(20, 0), (20, 0.2), (5, 0)])
def test_agrees_with_scikit_learn(seed, rows, ridge):
    X, y = correlated(seed, rows)
    model = linear_model.ElasticNet(
        0.2 + 2 * ridge, l1_ratio=0.2 / (0.2 + 2 * ridge), tol=1e-12, max_iter=10**6
    )
    solver = Lasso(X=X, y=y, penalty=0.2, ridge_penalty=ridge, reduction="half-mean", query=X[0])
    assert solver.coefficients == approx(model.fit(X, y).coef_, abs=1e-6)
    assert solver.nonzero == np.count_nonzero(model.coef_)
    assert solver.prediction == approx(model.predict(X)[0], abs=1e-6)


@pytest.mark.filterwarnings("ignore:Objective did not converge")
def test_sweeps_are_those_of_coordinate_descent():
    X, y = correlated(0)
    model = linear_model.Lasso(0.1, max_iter=2).fit(X, y)
    assert Lasso(X=X, y=y, penalty=4, sweeps=2).coefficients == approx(model.coef_)


def test_the_least_penalty_that_zeroes_everything():
    X, y = correlated(0)
    least = Lasso(X=X, y=y, penalty=1).zeroing_penalty
    assert [Lasso(X=X, y=y, penalty=least * factor).nonzero for factor in (0.999, 1)] == [1, 0]


def test_refuses_a_fit_that_is_not_unique():
    with pytest.raises(Refusal, match="not unique"):
        _ = Lasso(X=[[1, 1], [2, 2], [4, 4]], y=[1, 2, 3], penalty=1).coefficients


def test_soft_thresholding_is_the_lasso_for_orthonormal_features():
    v = [3, -0.4, -2]
    model = linear_model.Lasso(1 / 6, fit_intercept=False).fit(np.eye(3), v)
    solver = SoftThreshold(weights=v, penalty=1, half=False)
    assert solver.lasso == approx(model.coef_)
    assert solver.ridge == approx(linear_model.Ridge(1, fit_intercept=False).fit(np.eye(3), v).coef_)


@pytest.mark.parametrize(
    ("mistake", "value"),
    [("threshold-doubled", [1, 0]), ("survivors-not-shrunk", [3, 0]), ("shrunk-past-zero", [2, 0.6])],
)
def test_mistakes(mistake, value):
    assert SoftThreshold(weights=[3, -0.4], penalty=1).with_mistakes([mistake]).lasso == approx(value)
    solver = Lasso(X=np.eye(2), y=[3, -0.4], penalty=2, fit_intercept=False)
    assert solver.with_mistakes([mistake]).coefficients == approx(value)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "given",
    [{"X": np.random.default_rng(0).normal(size=(30, 60))}, {"X": np.arange(30) / 5, "feature_degree": 5}],
)
def test_wide_and_nearly_dependent_features_meet_the_conditions_of_a_minimum(seed, given):
    solver = Lasso(**given, y=np.random.default_rng(seed).normal(size=30), penalty=0.01)
    pulls, w = 2 * solver.features.T @ solver.residuals, solver.coefficients
    assert pulls[w != 0] == approx(0.01 * np.sign(w[w != 0]), abs=1e-6)
    assert abs(pulls).max() <= 0.01 + 1e-6


def test_zeroing_negative_values_is_a_mistake():
    solver = SoftThreshold(weights=[3, -2], penalty=1)
    assert solver.with_mistakes(["negative-values-zeroed"]).lasso == approx([2, 0])
