import numpy as np
import pytest
from pytest import approx
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from examgen.solvers.base import Refusal
from examgen.solvers.regression.logistic import Logistic


@pytest.mark.parametrize("features", [1, 2, 5])
def test_agrees_with_scikit_learn(features):
    rng = np.random.default_rng(features)
    X, y = rng.normal(size=(20, features)), rng.integers(0, 2, 20)
    model = LogisticRegression().fit(X, y)
    solver = Logistic(weights=model.coef_[0], bias=model.intercept_[0], X=X, y=y)
    assert solver.probabilities == approx(model.predict_proba(X)[:, 1])
    assert solver.predicted == model.predict(X).tolist()
    assert solver.log_loss == approx(log_loss(y, model.predict_proba(X)))


def test_a_plain_list_is_one_example_or_one_feature():
    assert Logistic(weights=[1, 2], X=[3, 4]).logits == approx([11])
    assert Logistic(weights=[2], X=[3, 4]).logits == approx([6, 8])


def test_the_loss_stays_finite_when_the_probability_underflows():
    assert Logistic(weights=[1], X=[-800], y=[1]).log_loss == approx(800)


def test_rounding_error_does_not_decide_a_class():
    assert Logistic(weights=[-0.1, -0.2], bias=0.3, X=[1, 1]).predicted == [1]


@pytest.mark.parametrize(("given", "message"), [({"X": [[1, 2, 3]]}, "3 features"), ({"y": [-1]}, "0 and 1")])
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        Logistic(**{"weights": [1, 2], "X": [[1, 2]]} | given)


@pytest.mark.parametrize(
    ("mistake", "value"),
    [("bias-dropped", expit(2)), ("zeros-as-minus-one", expit(-2)), ("odds-for-probability", np.e)],
)
def test_mistakes(mistake, value):
    assert Logistic(weights=[2, 3], bias=-1, X=[1, 0]).with_mistakes([mistake]).probabilities == approx(
        [value]
    )


def test_softmax_agrees_with_scikit_learn():
    X, y = np.random.default_rng(0).normal(size=(30, 2)), np.resize(list("abc"), 30)
    model = LogisticRegression(tol=1e-10).fit(X, y)
    solver = Logistic(weights=model.coef_, bias=model.intercept_, X=X, y=y.tolist())
    assert solver.probabilities == approx(model.predict_proba(X))
    assert solver.predicted == model.predict(X).tolist()
    assert solver.log_loss == approx(log_loss(y, model.predict_proba(X)))
    # At the optimum, the loss's gradient cancels that of the penalty.
    assert 30 * solver.gradient == approx(-model.coef_, abs=1e-5)


def test_odds_and_the_boundary():
    assert Logistic(given_odds=0.37).probabilities == approx([0.37 / 1.37])
    assert Logistic(given_probabilities=0.16).odds == approx([0.16 / 0.84])
    model = {"weights": [2, -4], "bias": 1, "decision_threshold": 0.8}
    slope, intercept = Logistic(**model).boundary_line
    assert Logistic(**model, X=[3, 3 * slope + intercept]).probabilities == approx([0.8])
    assert Logistic(weights=2, bias=-3).boundary == [1.5]


def test_labels_may_be_truth_values_or_names():
    given = {"weights": [1], "X": [2, 1]}
    expected = Logistic(**given, y=[1, 0]).log_loss
    assert Logistic(**given, y=[True, False]).log_loss == expected
    assert Logistic(**given, y=[1, -1], class_order=[-1, 1]).log_loss == expected
