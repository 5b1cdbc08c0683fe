import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import PolynomialFeatures

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.solvers.regression.linear_regression import LinearRegression, RidgeRegression

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(size=(21, 2)), RANDOM.normal(size=20)


@pytest.mark.parametrize(
    ("given", "features"),
    [
        ({"feature_degree": 3}, PolynomialFeatures(3, include_bias=False).fit_transform(X)),
        ({"feature_centres": X[:4], "bandwidth": 2}, rbf_kernel(X, X[:4], gamma=1 / 8)),
        ({"feature_map": ["sin(x1)", "x1*x2", 2]}, np.column_stack([np.sin(X[:, 0]), X.prod(1), [2] * 21])),
    ],
)
def test_a_fit_on_mapped_features_agrees_with_scikit_learn(given, features):
    model = Ridge(0.5).fit(features[:20], Y)
    solver = RidgeRegression(parse_formula, X=X[:20], y=Y, query=X[20], penalty=0.5, **given)
    assert solver.coefficients == approx(model.coef_)
    assert solver.prediction == approx(model.predict(features)[20])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"feature_degree": 2, "feature_map": "x1"}, "not both"),
        ({"feature_centres": X}, "need both"),
        ({"feature_degree": 99}, "monomials"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        _ = LinearRegression(parse_formula, X=X[:20], y=Y, **given).coefficients
