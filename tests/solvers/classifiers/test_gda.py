import numpy as np
import pytest
from pytest import approx
from scipy import special, stats
from sklearn.datasets import load_breast_cancer
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.gda import Gda

SMALL = {"X": [0, 2, 3, 4, 5], "y": ["a", "a", "b", "b", "b"], "query": 2, "covariance": "identity"}


def random_problem(seed):
    rng = np.random.default_rng(seed)
    classes, size = rng.integers(2, 5), rng.integers(1, 5)
    y = np.concatenate([np.arange(classes).repeat(2), rng.integers(0, classes, 20)])
    return rng, rng.normal(size=(len(y), size)) + y[:, None], y, rng.normal(size=size)


@pytest.mark.parametrize("seed", range(10))
def test_pooled_agrees_with_scikit_learn(seed):
    _, X, y, query = random_problem(seed)
    expected = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
    solver = Gda(X=X, y=y.tolist(), query=query)
    assert list(solver.posterior.values()) == approx(expected.predict_proba([query])[0])
    assert solver.predicted == expected.predict([query])[0]


@pytest.mark.parametrize("seed", range(10))
def test_given_covariance_and_priors_agree_with_scipy(seed):
    rng, X, y, query = random_problem(seed)
    root = rng.normal(size=(len(query), len(query) + 2))
    covariance, priors = root @ root.T, rng.dirichlet(np.ones(y.max() + 1))
    means = {c: X[y == c].mean(axis=0) for c in range(len(priors))}
    joint = priors * [stats.multivariate_normal(mean, covariance).pdf(query) for mean in means.values()]
    shared = {"query": query, "covariance": covariance, "class_priors": dict(enumerate(priors))}
    for solver in Gda(X=X, y=y.tolist(), **shared), Gda(class_means=means, **shared):
        assert list(solver.joint.values()) == approx(joint)
        assert list(solver.posterior.values()) == approx(joint / joint.sum())


def test_features_of_very_different_scales():
    X, y = load_breast_cancer(return_X_y=True)
    scaled = X / X.std(axis=0)
    expected = LinearDiscriminantAnalysis(solver="lsqr").fit(scaled, y).predict_proba(scaled[[13]])[0]
    assert list(Gda(X=X, y=y.tolist(), query=X[13]).posterior.values()) == approx(expected)


def test_unbiased_pooled_variance():
    solver = Gda(**SMALL | {"covariance": "pooled", "unbiased": True})
    assert solver.shared_covariance.item() == approx(4 / 3)


def test_a_tie_predicts_nothing():
    assert Gda(class_means={"a": 0, "b": 2}, query=1, covariance=3).predicted is None


def test_without_a_query_there_is_only_the_model():
    solver = Gda(X=SMALL["X"], y=SMALL["y"])
    assert (solver.priors, solver.posterior, solver.predicted) == ({"a": 0.4, "b": 0.6}, None, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": ["a"] * 5}, "two classes"),
        ({"query": [1, 2]}, "2 entries"),
        ({"covariance": "diagonal"}, "identity, pooled"),
        ({"covariance": [[-1]]}, "positive definite"),
        ({"class_priors": {"a": 0.5, "c": 0.5}}, "classes a, b"),
        ({"class_priors": {"a": 0.5, "b": 0.6}}, "sum to 1"),
        ({"X": [0.1, 0.1, 0.7, 0.7, 0.7], "covariance": "pooled"}, "singular"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        assert Gda(**SMALL | change).posterior


@pytest.mark.parametrize(
    ("mistake", "log_odds"),
    [
        ("priors-dropped", 1.5),
        ("priors-swapped", 1.5 + np.log(3 / 2)),
        ("half-dropped", 3 + np.log(2 / 3)),
        ("distance-not-squared", 0.5 + np.log(2 / 3)),
    ],
)
def test_mistakes(mistake, log_odds):
    assert Gda(**SMALL).with_mistakes([mistake]).posterior["a"] == approx(special.expit(log_odds))
