import numpy as np
import pytest
from scipy import stats

from examgen.solvers import Refusal
from examgen.solvers.bayesian.beta_binomial import BetaBinomial


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_prior_times_likelihood_on_a_grid(seed):
    rng = np.random.default_rng(seed)
    a, b = rng.uniform(2, 9, 2)
    trials = rng.integers(1, 12, 4)
    successes = rng.binomial(trials, rng.random())
    solver = BetaBinomial(prior_a=a, prior_b=b, successes=successes, trials=trials)
    grid = np.linspace(0, 1, 4001)
    density = stats.beta.pdf(grid, a, b)
    for batch in range(4):
        density *= stats.binom.pmf(successes[batch], trials[batch], grid)
        mean = np.average(grid, weights=density)
        weight = solver.running_weights[batch]
        assert solver.running_means[batch] == pytest.approx(mean, rel=1e-5)
        assert weight * a / (a + b) + (1 - weight) * solver.running_mles[batch] == pytest.approx(
            mean, rel=1e-5
        )
    assert solver.variance == pytest.approx(np.average((grid - mean) ** 2, weights=density), rel=1e-4)
    assert solver.mode == pytest.approx(grid[density.argmax()], abs=3e-4)


@pytest.mark.parametrize(
    ("a", "b", "successes", "trials", "mode"),
    [(1, 1, 3, 3, 1), (0.5, 0.5, 0, 2, 0), (1, 0.5, 0, 0, 1), (1, 1, 0, 0, None), (0.5, 0.7, 0, 0, None)],
)
def test_the_mode_may_be_an_end_or_not_exist(a, b, successes, trials, mode):
    assert BetaBinomial(prior_a=a, prior_b=b, successes=successes, trials=trials).mode == mode


def test_without_trials_the_posterior_is_the_prior():
    solver = BetaBinomial(prior_a=2, prior_b=6, successes=0, trials=0)
    assert (solver.mean, solver.mle) == (0.25, None)


@pytest.mark.parametrize(
    ("mistake", "mean"),
    [
        ("mode-for-mean", 12 / 28),
        ("trials-for-failures", 13 / 41),
        ("a-and-b-swapped", 19 / 30),
        ("last-batch-only", 7 / 20),
        ("weights-swapped", 2 / 3 * 0.2 + 1 / 3 * 0.55),
    ],
)
def test_mistakes(mistake, mean):
    solver = BetaBinomial(prior_a=2, prior_b=8, successes=[6, 5], trials=10)
    assert solver.with_mistakes([mistake]).mean == pytest.approx(mean)


@pytest.mark.parametrize(
    ("trials", "message"), [(5, "6 successes are impossible in 5"), ([9] * 3, "3 entries")]
)
def test_refusals(trials, message):
    with pytest.raises(Refusal, match=message):
        BetaBinomial(prior_a=1, prior_b=1, successes=[2, 6], trials=trials)


def test_the_evidence_is_that_of_one_order_of_the_outcomes():
    solver = BetaBinomial(prior_a=3, prior_b=2, successes=[1, 2], trials=[2, 3])
    assert solver.marginal_likelihood == pytest.approx(stats.betabinom.pmf(3, 5, 3, 2) / 10)
    mistaken = solver.with_mistakes(["prior-not-normalised"])
    assert mistaken.marginal_likelihood == pytest.approx(120 * 6 / 362880)
