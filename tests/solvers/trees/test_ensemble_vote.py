from itertools import product, repeat

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.trees.ensemble_vote import EnsembleVote


@pytest.mark.parametrize("members", [3, 25, 501])
def test_equal_members_follow_the_binomial_distribution(members):
    solver = EnsembleVote(members=members, error_rates=0.35)
    assert solver.error == approx(stats.binom.sf(members // 2, members, 0.35), rel=1e-9, abs=0)
    assert solver.error <= solver.error_bound


@pytest.mark.parametrize("seed", range(6))
def test_unequal_members_agree_with_listing_every_pattern(seed):
    rng = np.random.default_rng(seed)
    p, weights, variances = rng.uniform(0.3, 1, 6), rng.integers(1, 4, 6), rng.uniform(1, 3, 6)
    solver = EnsembleVote(accuracies=p, member_weights=weights / 10, variances=variances, correlation=0.3)
    patterns = np.array([*product((1, -1), repeat=6)])
    assert solver.accuracy == approx(
        np.where(patterns > 0, p, 1 - p).prod(1) @ np.heaviside(patterns @ weights, 0.5)
    )
    covariance = np.sqrt(np.outer(variances, variances)) * np.where(np.eye(6), 1, 0.3)
    assert solver.variance == approx(weights @ covariance @ weights / weights.sum() ** 2)


def test_an_even_split_needs_a_rule():
    with watching(repeat(0)) as ties:
        assert EnsembleVote(members=2, accuracies=0.9, even_split="wrong").accuracy == approx(0.81)
        assert not ties
        assert EnsembleVote(members=2, accuracies=0.9).accuracy == approx(0.9)
        assert ties


def test_the_vote_and_the_average_can_disagree():
    solver = EnsembleVote(probabilities=[0.1, 0.15, 0.2, 0.2, 0.55, 0.6, 0.6, 0.65, 0.7, 0.75])
    assert (solver.hard_vote, solver.soft_vote) == (1, 0)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"accuracies": 0.7}, "2 to 2000"),
        ({"accuracies": [0.7, 0.6], "members": 3}, "2 entries"),
        ({"variances": 1, "members": 3, "correlation": -0.6}, "cannot all"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        EnsembleVote(**given)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("bare-majority-only", "accuracy", 3 * 0.8**2 * 0.2),
        ("all-must-be-right", "accuracy", 0.8**3),
        ("correlation-ignored", "variance", 2),
        ("weights-not-squared", "variance", 6),
    ],
)
def test_mistakes(mistake, step, value):
    solver = EnsembleVote(members=3, accuracies=0.8, variances=6, correlation=0.5)
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)
