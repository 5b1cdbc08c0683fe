import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn.mixture import GaussianMixture

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.mixture_em import MixtureEm


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    ("kind", "name", "precisions"),
    [
        ("full", "full", [np.eye(3) / 2] * 2),
        ("tied", "tied", np.eye(3) / 2),
        ("diagonal", "diag", np.full((2, 3), 0.5)),
        ("spherical", "spherical", [0.5, 0.5]),
    ],
)
def test_rounds_agree_with_scikit_learn(kind, name, precisions):
    X = np.random.default_rng(0).normal(size=(40, 3))
    start = {"weights_init": [0.3, 0.7], "means_init": X[:2], "precisions_init": precisions}
    model = GaussianMixture(
        2, covariance_type=name, max_iter=3, tol=0, reg_covar=0, init_params="random", **start
    )
    model.fit(X)
    solver = MixtureEm(X=X, weights=[0.3, 0.7], means=X[:2], variances=2, iterations=3, covariance_type=kind)
    assert_allclose(solver.next_weights, model.weights_)
    assert_allclose(solver.next_means, model.means_)
    assert_allclose(solver.next_log_likelihood, model.score(X) * 40)
    assert_allclose(solver.log_likelihood, model.lower_bound_ * 40)
    counted = MixtureEm(components=2, dimensions=3, covariance_type=kind).parameters
    assert counted == pytest.approx(model.aic(X) / 2 + model.score(X) * 40)


@pytest.mark.parametrize(
    ("given", "density", "step", "fitted"),
    [
        (
            {"family": "poisson", "rates": [1, 4]},
            lambda x: stats.poisson.pmf(x, [1, 4]),
            "rates",
            lambda m: m,
        ),
        (
            {"family": "exponential", "rates": [1, 4]},
            lambda x: stats.expon.pdf(x, scale=[1, 0.25]),
            "rates",
            lambda m: 1 / m,
        ),
        (
            {"family": "binomial", "trials": 6, "probabilities": [0.2, 0.6]},
            lambda x: stats.binom.pmf(x, 6, [0.2, 0.6]),
            "probabilities",
            lambda m: m / 6,
        ),
    ],
)
def test_other_families_agree_with_scipy(given, density, step, fitted):
    x = np.array([0, 1, 1, 1, 5, 5])
    joint = density(x[:, None]) * [0.4, 0.6]
    shares = joint / joint.sum(axis=1, keepdims=True)
    solver = MixtureEm(X=[0, 1, 5], frequencies=[1, 3, 2], weights=[0.4, 0.6], **given)
    assert_allclose(solver.log_likelihood, np.log(joint.sum(axis=1)).sum())
    assert_allclose(solver.expected_log_likelihood, (shares * np.log(joint)).sum())
    assert_allclose(solver.next_weights, shares.mean(axis=0))
    assert_allclose(getattr(solver, f"next_{step}"), fitted(x @ shares / shares.sum(axis=0)))


def test_bernoulli_and_categorical_components():
    bits = MixtureEm(X=[[1, 0], [1, 1]], family="bernoulli", probabilities=[[1, 0.5], [0.5, 0]])
    assert_allclose(bits.responsibilities, [[0.5, 0.5], [1, 0]])
    assert_allclose(bits.next_probabilities, [[1, 2 / 3], [1, 0]])
    given = {"family": "categorical", "probabilities": [[0.8, 0.2], [0.2, 0.8]]}
    for data in ({"X": [*"aab"], "categories": [*"ab"]}, {"X": [0, 0, 1]}, {"X": [[1, 0], [1, 0], [0, 1]]}):
        assert_allclose(MixtureEm(**given, **data).next_probabilities, [[8 / 9, 1 / 9], [1 / 3, 2 / 3]])


def test_starts_from_densities_or_responsibilities():
    assert_allclose(
        MixtureEm(given_densities=[0.2, 0.1], weights=[0.25, 0.75]).responsibilities, [[0.4, 0.6]]
    )
    for table in ([[1, 0], [0.4, 0.6], [0, 1]], [1, 0.4, 0]):
        solver = MixtureEm(X=[1, 10, 20], given_responsibilities=table)
        assert_allclose([*solver.next_weights, *solver.next_means], [1.4 / 3, 1.6 / 3, 5 / 1.4, 26 / 1.6])


def test_the_mean_and_variance_of_a_mixture():
    solver = MixtureEm(weights=[0.25, 0.75], means=[0, 4], sds=[1, 2])
    assert (solver.mixture_mean, solver.mixture_covariance) == (3, 0.25 * 1 + 0.75 * 20 - 3**2)


def test_hard_known_and_fixed_parts():
    given = {"X": [0, 2, 9, 11], "means": [1, 8], "sds": 3}
    solver = MixtureEm(**given, hard=True, known_components=[None, None, 0, None], keep_fixed="variances")
    assert_allclose([*solver.next_means, *solver.next_variances], [11 / 3, 11, 9, 9])


def test_a_flat_list_is_one_point_of_several_features_and_far_points_keep_their_shares():
    solver = MixtureEm(X=[0, 500], means=[[0, 0], [0, 1]], covariances=[[1, 0], [0, 1]])
    assert_allclose(solver.responsibilities, [[0, 1]], atol=1e-12)


X = np.array([0.0, 1, 3, 5])


def shares_of(weights=(0.4, 0.6), sds=(1, 2), factors=1):
    joint = stats.norm.pdf(X[:, None], [1, 4], sds) * weights * factors
    return joint / joint.sum(axis=1, keepdims=True)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("weights-dropped", "responsibilities", shares_of(weights=1)),
        ("scale-factor-dropped", "responsibilities", shares_of(factors=np.array([1, 2]))),
        ("variance-and-sd-confused", "responsibilities", shares_of(sds=(1, 4))),
        ("not-normalised", "responsibilities", stats.norm.pdf(X[:, None], [1, 4], [1, 2]) * [0.4, 0.6]),
        ("divided-by-all", "next_means", X @ shares_of() / 4),
        ("old-means-used", "next_variances", np.average((X[:, None] - [1, 4]) ** 2, 0, shares_of())),
        ("all-weights-counted", "parameters", 6),
    ],
)
def test_mistakes(mistake, step, value):
    solver = MixtureEm(X=X, weights=[0.4, 0.6], means=[1, 4], variances=[1, 4])
    assert_allclose(getattr(solver.with_mistakes([mistake]), step), value)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"means": [1, 2], "variances": 1, "weights": [0.5, 0.6]}, "sum to 1"),
        ({"means": [1, 2], "variances": [1, 2, 3]}, "3 entries for 2"),
        ({"means": [1, 2], "variances": 1, "sds": 1}, "not both"),
        ({"rates": [1, 2]}, "have no 'rates'"),
        ({"family": "bernoulli", "probabilities": [0.1, 0.2]}, "cannot produce"),
    ],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        MixtureEm(X=X, **given)


@pytest.mark.parametrize(
    ("rule", "message"),
    [({"hard": True}, "should be 0 or 1"), ({"known_components": [None, 1]}, "should be 1 for each")],
)
def test_given_responsibilities_must_obey_the_rule_of_the_e_step(rule, message):
    with pytest.raises(Refusal, match=message):
        MixtureEm(X=[1, 5], given_responsibilities=[0.9, 0.2], **rule)
    assert_allclose(MixtureEm(X=[1, 5], given_responsibilities=[1, 0], **rule).next_weights, [0.5, 0.5])
