import numpy as np
import pytest
from pytest import approx
from scipy import special, stats

from examgen.solvers.base import Refusal
from examgen.solvers.bayesian.poisson_discrete_prior import PoissonDiscretePrior


@pytest.mark.parametrize("size", [1, 2, 3, 10, 5000])
def test_agrees_with_scipy(size):
    rng = np.random.default_rng(size)
    rates, weights = rng.uniform(2.8, 3.2, (2, 4))
    exposures = rng.uniform(0.5, 2, size)
    counts = rng.poisson(3 * exposures)
    logs = stats.poisson.logpmf(counts, np.outer(rates, exposures)).sum(axis=1)
    expected = special.softmax(logs + np.log(weights))
    solver = PoissonDiscretePrior(
        rates=rates, prior_weights=weights, counts=counts, exposures=exposures, next_count=2
    )
    assert solver.log_likelihoods == approx(logs)
    assert solver.posterior == approx(expected)
    assert solver.mean == approx(expected @ rates)
    assert solver.mode == rates[expected.argmax()]
    assert solver.predictive == approx(expected @ stats.poisson.pmf(2, rates))


def test_a_rate_of_zero_allows_only_counts_of_zero():
    assert PoissonDiscretePrior(rates=[0, 1], counts=[0]).posterior[0] == approx(1 / (1 + np.exp(-1)))
    assert PoissonDiscretePrior(rates=[0, 1], counts=[0, 1]).posterior == approx([0, 1])


@pytest.mark.parametrize(
    ("rates", "weights", "message"),
    [
        ([0, 1], [1, 0], "impossible"),
        ([1, 1], [1, 1], "twice"),
        ([1, 2], [0, 0], "all 0"),
        ([1], [1, 1], "2 ent"),
    ],
)
def test_refusals(rates, weights, message):
    with pytest.raises(Refusal, match=message):
        assert PoissonDiscretePrior(rates=rates, prior_weights=weights, counts=[2]).mean


@pytest.mark.parametrize(
    ("mistake", "odds"),
    [("prior-dropped", 8 / np.e**2), ("one-exponential", 24 / np.e), ("first-count-only", 6 / np.e)],
)
def test_mistakes(mistake, odds):
    solver = PoissonDiscretePrior(rates=[1, 2], prior_weights=[1, 3], counts=[1, 2])
    assert solver.with_mistakes([mistake]).posterior[1] == approx(odds / (1 + odds))
