from itertools import repeat
from typing import get_args

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import approx_fprime
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.linear_classifier import LinearClassifier
from examgen.solvers.mathematics.losses import MarginLoss
from examgen.solvers.mathematics.ties import watching

X = np.random.default_rng(0).normal(size=(24, 3))


@pytest.mark.parametrize("classes", [2, 4])
def test_agrees_with_scikit_learn(classes):
    y = np.resize(list("abcd"[:classes]), 24)
    model = LogisticRegression().fit(X, y)
    weights, bias = model.coef_.squeeze(), model.intercept_.squeeze().tolist()
    solver = LinearClassifier(
        X=X, y=y.tolist(), weights=weights, bias=bias, loss="logistic", reduction="mean"
    )
    assert solver.scores == approx(model.decision_function(X))
    assert solver.predicted == model.predict(X).tolist()
    assert solver.error_rate == approx(1 - model.score(X, y))
    assert solver.hinge_loss == approx(24 * metrics.hinge_loss(y, model.decision_function(X)))
    assert solver.objective == approx(metrics.log_loss(y, model.predict_proba(X)))


@pytest.mark.parametrize("loss", [*get_args(MarginLoss), "hinge-sum"])
@pytest.mark.parametrize("shape", [(4,), (3, 4)])
def test_the_gradient_is_that_of_the_objective(loss, shape):
    y = np.resize(range(len(shape) + 1), 24).tolist()

    def solver(flat):
        table = flat.reshape(shape)
        return LinearClassifier(
            X=X, y=y, weights=table[..., :3], bias=table[..., 3].tolist(), loss=loss, C=0.7
        )

    at = np.random.default_rng(1).normal(0, 0.5, shape).ravel()
    numeric = approx_fprime(at, lambda flat: solver(flat).objective, 1e-7).reshape(shape)
    assert solver(at).gradient == approx(numeric[..., :3], rel=1e-4, abs=1e-4)
    assert np.array(solver(at).bias_gradient) == approx(numeric[..., 3], rel=1e-4, abs=1e-4)


def test_geometry():
    solver = LinearClassifier(X=[7, 1], y=[1], weights=[3, 4], bias=-5, C=2)
    assert (solver.distances, solver.margin_width, solver.objective) == ([4], 0.4, 12.5)
    assert solver.projections[0] == approx([4.6, -2.2])
    assert solver.boundary_line == [-0.75, 1.25]


def test_a_point_on_the_margin_has_several_subgradients():
    with watching(repeat(0)) as ties:
        assert LinearClassifier(X=[[0.1, 0.2]], y=[1], weights=[1, 1], bias=0.7).gradient.tolist() == [0, 0]
    with watching(repeat(1)):
        assert LinearClassifier(X=[[0.1, 0.2]], y=[1], weights=[1, 1], bias=0.7).gradient == approx(
            [-0.1, -0.2]
        )
    assert len(ties) == 1


def test_refuses_to_guess_whether_classes_count_from_zero():
    with pytest.raises(Refusal, match="3 classes"):
        LinearClassifier(X=[[1, 2]], y=[1], weights=np.ones((3, 2)))


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("length-ignored", "geometric_margin", -2),
        ("bias-in-length", "geometric_margin", -2 / 26**0.5),
        ("slack-only-if-misclassified", "hinge_loss", 3),
        ("bias-left-out", "scores", [1.5, 3]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = LinearClassifier(X=[[0.5, 0], [1, 0]], y=[1, -1], weights=[3, 4], bias=-1)
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)
