import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.svm import Svm


def assert_optimal(solver, X, y, C=np.inf):
    """A feasible primal and a feasible dual solution with the same value are both optimal."""
    alpha, margins = solver.multipliers, y * (X @ solver.w + solver.b)
    assert ((alpha >= 0) & (alpha <= C)).all()
    assert abs(alpha @ y) <= 1e-9 * alpha.sum()
    primal = solver.w @ solver.w / 2
    if np.isinf(C):
        assert margins.min() > 1 - 1e-7
    else:
        primal += C * np.maximum(1 - margins, 0).sum()
    assert_allclose(alpha.sum() - np.sum(((alpha * y) @ X) ** 2) / 2, primal, rtol=1e-6)


def crowded_grid(seed):
    """Small whole numbers, so that points repeat and lie on common lines."""
    rng = np.random.default_rng(seed)
    X = rng.integers(-2, 3, (rng.integers(3, 25), rng.integers(1, 5))).astype(float)
    y = np.where(X @ rng.normal(size=X.shape[1]) + rng.normal(0, 0.3, len(X)) > 0, 1, -1)
    y[0] = -y[1]
    return X, y


@pytest.mark.parametrize("seed", range(40))
def test_is_optimal_on_degenerate_data_and_refuses_exactly_the_inseparable(seed):
    X, y = crowded_grid(seed)
    assert_optimal(Svm(X=X, y=y.tolist(), C=0.7), X, y, 0.7)
    signed = y[:, None] * np.column_stack([X, np.ones(len(X))])
    if linprog(np.zeros(signed.shape[1]), -signed, -np.ones(len(X)), bounds=(None, None)).success:
        assert_optimal(Svm(X=X, y=y.tolist()), X, y)
    else:
        with pytest.raises(Refusal, match="no hyperplane separates"):
            _ = Svm(X=X, y=y.tolist()).w


@pytest.mark.parametrize("C", [0.001, 1, 10])
def test_soft_margin_agrees_with_scikit_learn(C):
    rng = np.random.default_rng(1)
    y = np.repeat(["no", "yes"], 30)
    X = rng.normal(size=(60, 3)) + (y == "yes")[:, None]
    model, solver = SVC(kernel="linear", C=C, tol=1e-9).fit(X, y), Svm(X=X, y=y.tolist(), C=C)
    assert_allclose([*solver.w, solver.b], [*model.coef_[0], *model.intercept_], atol=1e-4)


def test_finds_the_hair_thin_margin_of_the_unscaled_breast_cancer_data():
    X, y = load_breast_cancer(return_X_y=True)
    assert_optimal(Svm(X=X, y=y.tolist()), X, 2 * y - 1)


def test_mistakes():
    solver = Svm(X=[[0, 0], [-2, 4], [4, 4]], y=[-1, 1, 1])
    assert_allclose(solver.margin_width, 4)
    assert_allclose(solver.with_mistakes(["nearest-pair-only"]).margin_width, 20**0.5)
    assert_allclose(solver.with_mistakes(["half-the-width"]).margin_width, 2)


@pytest.mark.parametrize("y", [[1, 1, 1], [0, 1, 2]])
def test_refuses_other_than_two_classes(y):
    with pytest.raises(Refusal, match="two classes"):
        Svm(X=[1, 2, 3], y=y)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("given", "theirs"),
    [
        ({"kernel": "rbf", "gamma": 0.5, "C": 2}, {"gamma": 0.5, "C": 2}),
        ({"kernel": "rbf", "gamma": 2}, {"gamma": 2, "C": 1e9}),
        ({"kernel": "polynomial", "C": 1}, {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1}),
    ],
)
def test_kernels_agree_with_scikit_learn(seed, given, theirs):
    rng = np.random.default_rng(seed)
    X, query = rng.normal(size=(30, 2)), rng.normal(size=2)
    y = np.where((X**2).sum(axis=1) + rng.normal(0, 0.3, 30) > 1.4, 1, -1)
    model = SVC(**theirs, tol=1e-9).fit(X, y)
    solver = Svm(X=X, y=y.tolist(), query=query, **given)
    assert_allclose(
        [solver.score, solver.b], [*model.decision_function([query]), *model.intercept_], atol=2e-3
    )
    assert solver.support_vectors == sorted(model.support_)
    assert_allclose(solver.dual_objective, solver.objective, rtol=1e-7)
    again = Svm(
        X=X,
        y=y.tolist(),
        query=query,
        given_multipliers=solver.multipliers,
        given_bias="from-margin",
        **given,
    )
    assert_allclose(again.score, solver.score, atol=1e-6)


def test_given_multipliers():
    solver = Svm(X=[1, 2], y=[1, -1], given_multipliers=[3, 1], given_bias=0.5, kernel="polynomial", query=1)
    assert solver.score == 3 * 4 - 9 + 0.5
    assert solver.with_mistakes(["labels-left-out-of-score"]).score == 3 * 4 + 9 + 0.5


@pytest.mark.parametrize("seed", range(20))
def test_without_a_bias_the_primal_and_dual_values_meet(seed):
    X, y = crowded_grid(seed)
    solver = Svm(X=X, y=y.tolist(), C=0.7, fit_intercept=False)
    w, alpha = solver.w, solver.multipliers
    assert solver.b == 0 and alpha.min() >= 0 and alpha.max() <= 0.7 + 1e-12
    primal = w @ w / 2 + 0.7 * np.maximum(1 - y * (X @ w), 0).sum()
    assert_allclose(alpha.sum() - np.sum(((alpha * y) @ X) ** 2) / 2, primal, rtol=1e-7)


def test_without_a_bias_one_point_is_enough():
    assert_allclose(Svm(X=[[3, 4]], y=[1], fit_intercept=False).w, [3 / 25, 4 / 25])


def test_features_of_very_different_scales_are_not_called_inseparable():
    X = [[0, 0], [2e16, 0], [1e16, 1], [3e16, 1]]
    with pytest.raises(Refusal, match="scales differ"):
        Svm(X=X, y=[-1, -1, 1, 1]).margins  # noqa: B018
    with pytest.raises(Refusal, match="no hyperplane"):
        Svm(X=X, y=[-1, 1, 1, -1]).margins  # noqa: B018
