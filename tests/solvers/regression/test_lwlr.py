import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression

from examgen.solvers.base import Refusal
from examgen.solvers.regression.lwlr import Lwlr


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("seed", range(9))
def test_agrees_with_scikit_learn(seed, fit_intercept):
    rng = np.random.default_rng(seed)
    x, y, tau = rng.normal(3, 2, (30, seed % 3 + 1)), rng.normal(size=30), rng.uniform(0.4, 3)
    query = x.mean(axis=0)
    weights = np.exp(-(np.linalg.norm(x - query, axis=1) ** 2) / (2 * tau**2))
    expected = LinearRegression(fit_intercept=fit_intercept).fit(x, y, sample_weight=weights)
    solver = Lwlr(x=x, y=y, query=query, tau=tau, fit_intercept=fit_intercept)
    assert solver.weights == approx(weights)
    assert solver.coefficients == approx(expected.coef_)
    assert solver.prediction == approx(expected.predict([query])[0])


@pytest.mark.parametrize("tau", [1, 0.3, 0.001])
def test_far_from_the_data_the_line_joins_the_two_nearest_points(tau):
    solver = Lwlr(x=[0.1, 3.1, 1.1, 2.1], y=[9, 5, -4, 3], query=60.1, tau=tau)
    assert not solver.weights.any()
    assert solver.prediction == approx(5 + 2 * 57)


def test_repeated_nearest_points_are_averaged():
    assert Lwlr(x=[3, 3, 2, 0], y=[4.1, 5.9, 3, 7], query=50, tau=0.5).slope == approx(2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": [0.1] * 3}, "do not determine"),
        ({"query": [1, 2]}, "2 entries"),
        ({"tau": 0}, "greater than 0"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        assert Lwlr(**{"x": [1, 2, 3], "y": [1, 3, 2], "query": 2, "tau": 1} | change).prediction


@pytest.mark.parametrize(
    ("mistake", "prediction"),
    [
        ("unweighted", 7 / 5),
        ("two-dropped", (1 + 6 / np.e) / (1 + 4 / np.e)),
        ("weighted-mean", (1 + 3 * np.e**-0.5) / (1 + np.e**-0.5)),
        ("intercept-added", 1),
    ],
)
def test_mistakes(mistake, prediction):
    solver = Lwlr(x=[1, 2], y=[1, 3], query=1, tau=1, fit_intercept=False)
    assert solver.with_mistakes([mistake]).prediction == approx(prediction)
