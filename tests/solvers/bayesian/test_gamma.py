import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examgen.solvers.base import Refusal
from examgen.solvers.bayesian.gamma import GammaExponential, GammaPoisson

GRID = np.linspace(1e-6, 40, 40_001)


def assert_matches_grid(solver, prior, likelihoods):
    density = prior.pdf(GRID) * likelihoods.prod(axis=0)
    density /= density.sum()
    mean = density @ GRID
    assert solver.mean == approx(mean, rel=1e-6)
    assert solver.sd == approx(np.sqrt(density @ (GRID - mean) ** 2), rel=1e-6)
    assert solver.mode == approx(GRID[density.argmax()], abs=1e-3)
    return density


@pytest.mark.parametrize("seed", range(5))
def test_waits_agree_with_numerical_integration(seed):
    rng = np.random.default_rng(seed)
    shape, scale = rng.uniform(1, 5), rng.uniform(0.3, 1)
    times, multipliers = rng.uniform(0.2, 2, (2, 4))
    solver = GammaExponential(prior_shape=shape, prior_scale=scale, times=times, multipliers=multipliers)
    likelihoods = stats.expon.pdf(times[:, None], scale=1 / np.outer(multipliers, GRID))
    density = assert_matches_grid(solver, stats.gamma(shape, scale=scale), likelihoods)
    assert solver.mean_wait == approx(density @ (1 / GRID), rel=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_counts_agree_with_numerical_integration(seed):
    rng = np.random.default_rng(seed)
    shape, rate = rng.uniform(1, 5, 2)
    counts, exposures = rng.integers(1, 7, 4), rng.uniform(0.5, 2, 4)
    solver = GammaPoisson(prior_shape=shape, prior_rate=rate, counts=counts, exposures=exposures)
    likelihoods = stats.poisson.pmf(counts[:, None], np.outer(exposures, GRID))
    assert_matches_grid(solver, stats.gamma(shape, scale=1 / rate), likelihoods)


def test_small_shapes():
    assert GammaPoisson(prior_shape=0.5, prior_rate=1, counts=[0]).mode == 0
    assert GammaExponential(prior_shape=0, prior_rate=0, times=[2]).mean_wait is None


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"prior_shape": 0, "prior_rate": 1, "counts": [0, 0]}, "improper"),
        ({"prior_shape": 1, "counts": [1]}, "exactly one"),
        ({"prior_shape": 1, "prior_rate": 1, "prior_scale": 1, "counts": [1]}, "exactly one"),
        ({"prior_shape": 1, "prior_rate": 1, "counts": [1.5]}, "whole numbers"),
        ({"prior_shape": 1, "prior_rate": 1, "counts": [1], "exposures": [1, 2]}, "2 entries"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        GammaPoisson(**given)


@pytest.mark.parametrize(
    ("mistakes", "mean"),
    [
        ([], 6 / 7),
        (["mode-for-mean"], 5 / 7),
        (["poisson-update"], 9 / 4),
        (["prior-ignored"], 2 / 5),
        (["rate-and-scale-swapped", "mode-for-mean"], 5 / 5.5),
    ],
)
def test_mistakes(mistakes, mean):
    solver = GammaExponential(prior_shape=4, prior_rate=2, times=[2, 3])
    assert solver.with_mistakes(mistakes).mean == approx(mean)
