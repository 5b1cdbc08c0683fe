import numpy as np
import pytest
from numpy.linalg import inv
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal as normal
from support.solving.covariances import random_covariance

from examgen.solvers.base import Refusal
from examgen.solvers.gaussians.gaussian_mean_posterior import GaussianMeanPosterior
from examgen.solvers.gaussians.linear_gaussian import LinearGaussian


@pytest.mark.parametrize("seed", range(10))
def test_both_factorisations_give_the_same_joint_density(seed):
    rng = np.random.default_rng(seed)
    mean, A, b, x, y = (rng.normal(size=size) for size in (3, (2, 3), 2, 3, 2))
    precision, L = random_covariance(rng, 3), random_covariance(rng, 2)
    s = LinearGaussian(x_mean=mean, x_precision=precision, A=A, b=b, noise_precision=L, x=x, y=y)
    likelihood = normal(A @ x + b, inv(L)).logpdf(y)
    assert_allclose(normal(s.conditional_mean, s.conditional_covariance).logpdf(y), likelihood)
    assert_allclose(
        normal(s.y_mean, s.y_covariance).logpdf(y)
        + normal(s.posterior_mean, s.posterior_covariance).logpdf(x),
        normal(mean, inv(precision)).logpdf(x) + likelihood,
    )


@pytest.mark.parametrize("seed", range(10))
def test_posterior_of_the_mean_is_proportional_to_prior_times_likelihood(seed):
    rng = np.random.default_rng(seed)
    X, mean = rng.normal(size=(7, 3)), rng.normal(size=3)
    noise, prior = random_covariance(rng, 3), random_covariance(rng, 3)
    s = GaussianMeanPosterior(X=X, noise_covariance=noise, prior_mean=mean, prior_covariance=prior)
    logs = [
        normal(mean, prior).logpdf(m)
        + normal(m, noise).logpdf(X).sum()
        - normal(s.mean, s.covariance).logpdf(m)
        for m in rng.normal(size=(12, 3))
    ]
    assert_allclose(logs, logs[0])


def test_plain_numbers_stand_for_one_dimension():
    solver = GaussianMeanPosterior(X=[4, 6, 8], noise_covariance=4, prior_mean=2, prior_covariance=1)
    assert_allclose(solver.mean, [26 / 7])
    assert_allclose(solver.with_mistakes(["sample-size-forgotten"]).mean, [(2 + 6 / 4) / 1.25])
    assert_allclose(solver.with_mistakes(["variances-added"]).covariance, [[1 + 4 / 3]])


def test_refuses_a_matrix_that_does_not_fit():
    with pytest.raises(Refusal, match="'A' has 2 columns, but needs 1"):
        LinearGaussian(x_mean=0, x_precision=1, A=[[1, 2]], noise_precision=1)
    with pytest.raises(Refusal, match="'x_precision' is not positive definite"):
        LinearGaussian(x_mean=0, x_precision=0, A=1, noise_precision=1)


def test_a_sample_mean_and_its_size_stand_for_the_observations():
    given = {"noise_covariance": 1, "prior_mean": 0, "prior_covariance": 5}
    solver = GaussianMeanPosterior(X=[1.873], observations_per_row=10, **given)
    assert (solver.mean.item(), solver.covariance.item()) == pytest.approx((50 / 51 * 1.873, 5 / 51))
