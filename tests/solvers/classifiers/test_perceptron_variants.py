import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Perceptron as Reference
from sklearn.linear_model import SGDClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.perceptron import Perceptron
from examgen.solvers.classifiers.perceptron_variants import KernelPerceptron, MulticlassPerceptron

X = np.random.default_rng(0).normal(size=(25, 2))
Y = np.where(X @ [1, 2] > 0, 1, -1)


def test_without_a_bias_and_averaged_it_agrees_with_scikit_learn():
    settings = {
        "fit_intercept": False,
        "shuffle": False,
        "max_iter": 3,
        "tol": None,
        "eta0": 1,
        "penalty": None,
    }
    solver = Perceptron(X=X, y=Y.tolist(), fit_intercept=False, epochs=3)
    assert [*solver.w, solver.b] == approx([*Reference(**settings).fit(X, Y).coef_[0], 0])
    averaged = SGDClassifier(loss="perceptron", learning_rate="constant", average=True, **settings).fit(X, Y)
    assert solver.averaged[:2] == approx(averaged.coef_[0])


def test_the_mistake_bound_has_the_best_margin_of_all_directions():
    solver = Perceptron(X=X, y=Y.tolist(), fit_intercept=False)
    angles = np.linspace(0, np.pi, 50_000)
    margin = (Y[:, None] * X @ [np.cos(angles), np.sin(angles)]).min(axis=0).max()
    assert solver.best_margin == approx(margin, abs=1e-4)
    assert (
        solver.update_count <= solver.mistake_bound == approx((np.hypot(*X.T).max() / margin) ** 2, rel=1e-2)
    )


@pytest.mark.parametrize(("rule", "rows"), [("wrong", [1, 1]), ("positive", [0, 1]), ("negative", [1, 0])])
def test_a_score_of_zero_follows_the_stated_rule(rule, rows):
    assert Perceptron(X=np.eye(2), y=[1, -1], fit_intercept=False, on_boundary=rule).updates_by_row == rows


def test_the_kernel_form_is_the_perceptron_on_the_features():
    y = np.where(X.prod(axis=1) > 0.1, 1, -1)
    features = np.column_stack([X**2, 2**0.5 * X.prod(axis=1)])
    model = Reference(shuffle=False, max_iter=4, tol=None).fit(features, y)
    solver = KernelPerceptron(
        X=X, y=y.tolist(), kernel="polynomial", offset=0, fit_intercept=True, epochs=4, query=X[0]
    )
    assert solver.score == approx(model.decision_function(features)[0])


def test_several_classes_end_with_every_point_right():
    y = (X @ [[1, -1, 0], [1, 1, -1]]).argmax(axis=1)
    solver = MulticlassPerceptron(X=X, y=y.tolist())
    assert ((X @ solver.weights.T).argmax(axis=1) == y).all()
    assert solver.weights.sum(axis=0) == approx([0, 0])


def test_refuses_to_run_for_ever():
    with pytest.raises(Refusal, match="has not stopped"):
        _ = MulticlassPerceptron(X=[1, 1], y=[0, 1]).weights


@pytest.mark.parametrize(
    ("mistakes", "weights"),
    [
        ([], [1, 1, 3]),
        (["predicted-class-not-lowered"], [1, 3, 3]),
        (["every-other-class-lowered"], [-1, 1, 3]),
        (["started-from-zero"], [-2, 0, 2]),
    ],
)
def test_mistakes_with_several_classes(mistakes, weights):
    solver = MulticlassPerceptron(
        X=[2], y=["c"], class_order=list("abc"), initial_weights=[[1], [3], [1]], epochs=1
    )
    assert solver.with_mistakes(mistakes).weights.ravel() == approx(weights)


@pytest.mark.parametrize(
    ("mistakes", "score"),
    [([], 2), (["labels-left-out-of-score"], 4), (["boundary-taken-as-right"], 0), (["bias-subtracted"], 2)],
)
def test_mistakes_with_a_kernel(mistakes, score):
    assert KernelPerceptron(X=np.eye(2), y=[1, -1], query=[3, 1]).with_mistakes(mistakes).score == score
