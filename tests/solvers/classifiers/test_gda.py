import numpy as np
import pytest
from pytest import approx
from scipy import special, stats
from scipy.special import ndtr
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


@pytest.mark.parametrize("unbiased", [False, True])
def test_a_covariance_for_each_class_agrees_with_scipy(unbiased):
    rng = np.random.default_rng(0)
    y = np.repeat([0, 1], [12, 8])
    X, query = rng.normal(size=(20, 3)) * (1 + y[:, None]), rng.normal(size=3)
    solver = Gda(X=X, y=y.tolist(), covariance="per-class", unbiased=unbiased, query=query)
    fitted = [
        stats.multivariate_normal(X[y == k].mean(0), np.cov(X[y == k].T, ddof=unbiased)) for k in (0, 1)
    ]
    joint = np.array([0.6, 0.4]) * [each.pdf(query) for each in fitted]
    assert [*solver.joint.values()] == pytest.approx(joint)
    log_odds = query @ solver.odds_matrix @ query + solver.odds_weights @ query + solver.odds_bias
    assert log_odds == pytest.approx(np.log(joint[1] / joint[0]))


@pytest.mark.parametrize("seed", range(6))
def test_boundary_and_bayes_error_agree_with_a_grid(seed):
    rng = np.random.default_rng(seed)
    means, variances, priors = rng.normal(0, 2, 3), rng.uniform(0.3, 3, 3) * [1, 2, 4], rng.dirichlet([5] * 3)
    given = {"class_means": means, "class_covariances": variances, "class_priors": priors}
    solver = Gda(**{name: dict(enumerate(values)) for name, values in given.items()})
    x = np.linspace(-200, 200, 200_001)
    logs = np.log(priors) + stats.norm.logpdf(x[:, None], means, variances**0.5)
    assert solver.boundary == pytest.approx(x[np.flatnonzero(np.diff(logs.argmax(1)))], abs=3e-3)
    assert solver.bayes_error == pytest.approx(1 - np.exp(logs.max(1)).sum() * 0.002, abs=1e-5)


def test_the_bayes_error_in_the_plane_is_that_along_the_line_between_the_means():
    priors = {"class_priors": {0: 0.8, 1: 0.2}, "covariance": 4}
    plane, line = Gda(class_means={0: [0, 0], 1: [3, 4]}, **priors), Gda(class_means={0: 0, 1: 5}, **priors)
    assert plane.class_errors == pytest.approx(line.class_errors)


def test_mistakes_of_boundaries_and_separate_covariances():
    shared = Gda(class_means={0: 0, 1: 4}, class_priors={0: 0.9, 1: 0.1}, covariance=1)
    assert shared.with_mistakes(["priors-left-out-of-boundary"]).boundary == [2]
    solver = Gda(X=[-1, 1, 1, 5], y=[0, 0, 1, 1], covariance="per-class")
    assert solver.with_mistakes(["determinants-dropped"]).boundary == pytest.approx([-3, 1])
    assert solver.with_mistakes(["other-class-divisor"]).covariances == {0: 2, 1: 8}


@pytest.mark.parametrize("means", [{"a": 0, "b": 20}, {"a": [0, 0], "b": [12, 16]}])
def test_the_bayes_error_of_distant_classes_keeps_its_digits(means):
    error = Gda(class_means=means, covariance="identity").bayes_error
    assert error == pytest.approx(ndtr(-10), rel=1e-9, abs=0)
