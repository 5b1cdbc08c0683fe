import numpy as np
import pytest
from pytest import approx
from sklearn import linear_model

from examgen.solvers.base import Refusal
from examgen.solvers.regression.linear_regression import LinearRegression, RidgeRegression


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed, fit_intercept):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(2, 1, (12, seed % 4 + 1)), rng.normal(size=12)
    given = {"X": X, "y": y, "query": X[0] + 1, "fit_intercept": fit_intercept}
    for solver, model in [
        (LinearRegression(**given), linear_model.LinearRegression(fit_intercept=fit_intercept)),
        (RidgeRegression(**given, penalty=2.5), linear_model.Ridge(2.5, fit_intercept=fit_intercept)),
    ]:
        model.fit(X, y)
        assert solver.coefficients == approx(model.coef_)
        assert solver.intercept == approx(model.intercept_)
        assert solver.prediction == approx(model.predict([X[0] + 1])[0])
        assert solver.r2 == approx(model.score(X, y))


def test_years_and_their_squares_keep_their_digits():
    years = np.arange(2000, 2020)
    solver = LinearRegression(X=np.column_stack([years, years**2]), y=(years - 2005) ** 2)
    assert solver.coefficients == approx([-4010, 1])


def test_only_ridge_fits_collinear_features():
    given = {"X": [[1, 1], [2, 2], [3, 3]], "y": [1, 2, 3]}
    assert RidgeRegression(**given, penalty=1).coefficients == approx([0.4, 0.4])
    with pytest.raises(Refusal, match="not unique"):
        assert LinearRegression(**given).sse


def test_what_does_not_exist():
    solver = LinearRegression(X=[1, 2, 4], y=[0.1, 0.1, 0.1])
    assert (solver.r2, solver.prediction, solver.sse) == (None, None, 0)


@pytest.mark.parametrize(
    ("mistake", "slope"),
    [("penalty-ignored", 4 / 5), ("penalty-times-n", 4 / 17), ("through-the-origin", 39 / 33)],
)
def test_mistakes(mistake, slope):
    solver = RidgeRegression(X=[1, 2, 3, 4], y=[2, 3, 5, 4], penalty=3)
    assert solver.with_mistakes([mistake]).slope == approx(slope)
