import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal
from support.solving.covariances import random_covariance

from examgen.solvers.base import Refusal
from examgen.solvers.gaussians.gaussian_conditional import GaussianConditional

PAIR = {"joint_mean": [1, 2], "joint_covariance": [[5, 2], [2, 4]], "observed": {"x2": 6}}


@pytest.mark.parametrize("seed", range(10))
def test_density_is_the_joint_over_that_of_the_observed(seed):
    rng = np.random.default_rng(seed)
    mean, covariance, x = rng.normal(size=5), random_covariance(rng, 5), rng.normal(size=5)
    solver = GaussianConditional(
        joint_mean=mean, joint_covariance=covariance, observed={"x5": x[4], "x2": x[1]}, query=["x4", "x1"]
    )

    def marginal(at):
        return multivariate_normal(mean[at], covariance[np.ix_(at, at)]).logpdf(x[at])

    conditional = multivariate_normal(solver.mean, solver.covariance).logpdf(x[[3, 0]])
    assert_allclose(conditional, marginal([0, 1, 3, 4]) - marginal([1, 4]))


def test_without_observations_it_is_the_marginal():
    solver = GaussianConditional(**PAIR | {"observed": {}, "query": ["x2"]})
    assert (solver.mean.tolist(), solver.covariance.tolist()) == ([2], [[4]])


def test_mistakes():
    solver = GaussianConditional(**PAIR)
    assert solver.with_mistakes(["observation-not-centred"]).mean == [1 + 0.5 * 6]
    assert solver.with_mistakes(["correction-added"]).covariance == [[5 + 1]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"joint_covariance": [[1, 2], [2, 1]]}, "not positive semidefinite"),
        ({"joint_covariance": [[5, 2], [1, 4]]}, "not symmetric"),
        ({"joint_covariance": [[5, 0], [0, 0]]}, "singular"),
        ({"observed": {"x3": 1}}, "no variable 'x3'"),
        ({"query": ["x2"]}, "both observed and queried"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        GaussianConditional(**PAIR | change)
