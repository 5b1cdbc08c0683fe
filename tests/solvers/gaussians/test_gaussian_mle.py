import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.mixture import GaussianMixture

from examgen.solvers.base import Refusal
from examgen.solvers.gaussians.gaussian_mle import GaussianBic, GaussianMle


@pytest.mark.parametrize("seed", range(5))
def test_estimates_agree_with_numpy_in_any_units(seed):
    X = np.random.default_rng(seed).normal(5, 1, (20, 3)) * [1e-8, 1, 1e8]
    solver = GaussianMle(X=X)
    assert_allclose(solver.covariance, np.cov(X.T, ddof=0))
    assert_allclose(solver.unbiased_covariance, np.cov(X.T))
    assert solver.positive_definite


def test_a_constant_column_is_singular_despite_rounding():
    assert not GaussianMle(X=[[0.1, 1], [0.1, 2], [0.1, 4]]).positive_definite


def test_one_observation_has_an_unbiased_estimate_only_about_a_known_mean():
    assert GaussianMle(X=[3]).unbiased_covariance is None
    assert GaussianMle(X=[3], known_mean=1).unbiased_covariance == [[4]]


@pytest.mark.parametrize("seed", range(5))
def test_bic_is_minus_half_of_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(30, 4)) @ rng.normal(size=(4, 4))
    for model, kind in (("full", "full"), ("diagonal", "diag")):
        fitted = GaussianMixture(covariance_type=kind, reg_covar=0, init_params="random", random_state=0).fit(
            X
        )
        assert_allclose(GaussianBic(X=X).bic[model], -fitted.bic(X) / 2)


def test_bic_from_a_summary_and_its_mistakes():
    solver = GaussianBic(sample_covariance=[[2, 1], [1, 2]], sample_size=20)
    gain = 10 * math.log(4 / 3)
    assert_allclose(solver.bic_difference, gain - math.log(20) / 2)
    assert_allclose(solver.with_mistakes(["aic-penalty", "all-entries-counted"]).bic_difference, gain - 2)


def test_bic_refuses_collinear_data_and_half_a_summary():
    with pytest.raises(Refusal, match="no maximum"):
        GaussianBic(X=[[1, 2], [2, 4], [3, 6]])
    with pytest.raises(Refusal, match="give either"):
        GaussianBic(sample_covariance=2)
