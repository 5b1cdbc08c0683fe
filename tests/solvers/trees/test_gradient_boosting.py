import numpy as np
import pytest
from pytest import approx
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

from examgen.solvers.trees.gradient_boosting import GradientBoosting


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("depth", [1, 2])
def test_agrees_with_scikit_learn(seed, depth):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(60, 2)).round(3)
    y = X[:, 0] * X[:, 1] + rng.normal(size=60)
    settings = {"learning_rate": 0.3, "max_depth": depth}
    model = GradientBoostingRegressor(n_estimators=5, **settings).fit(X, y)
    solver = GradientBoosting(X=X, y=y, rounds=5, query=X[3], **settings)
    assert solver.fitted == approx(model.predict(X))
    assert solver.prediction == approx(model.predict(X)[3])
    assert solver.mean_loss == approx(model.train_score_[-1])


def test_the_logistic_loss_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(60, 2)).round(3)
    y = 1 * (X.sum(axis=1) + rng.normal(size=60) > 0.5)
    model = GradientBoostingClassifier(n_estimators=4, learning_rate=0.5, max_depth=1).fit(X, y)
    solver = GradientBoosting(X=X, y=y, rounds=4, learning_rate=0.5, loss="logistic", query=X[0])
    assert solver.fitted == approx(model.decision_function(X))
    assert solver.probability == approx(model.predict_proba(X)[0, 1])


def test_the_absolute_loss_takes_medians():
    solver = GradientBoosting(X=[1, 2, 3, 4, 5, 6], y=[1, 2, 4, 10, 11, 50], loss="absolute")
    assert solver.fitted == approx([2, 2, 2, 11, 11, 11])


def test_goes_on_from_given_predictions():
    assert GradientBoosting(X=[1, 2, 3], y=[1, 3, 9], initial=[0, 0, 1]).fitted == approx([2, 2, 9])


@pytest.mark.parametrize(
    ("mistakes", "fitted"),
    [
        ([], [1, 7]),
        (["learning-rate-dropped"], [0, 8]),
        (["residuals-not-updated"], [0, 8]),
        (["residual-sign"], [9, -1]),
    ],
)
def test_mistakes(mistakes, fitted):
    solver = GradientBoosting(X=[1, 2], y=[0, 8], rounds=2, learning_rate=0.5)
    assert solver.with_mistakes(mistakes).fitted == approx(fitted)
