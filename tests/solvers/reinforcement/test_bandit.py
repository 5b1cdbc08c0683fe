import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.reinforcement.bandit import Bandit

PLAYED = {"rewards": {"A": [1, 3, 8], "B": [2]}, "epsilon": 0.2, "c": 2}


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_means_and_the_formula_of_the_bound(seed):
    rng = np.random.default_rng(seed)
    arms, rewards = rng.integers(3, size=40), rng.normal(size=40)
    pulls = list(zip(arms.tolist(), rewards.tolist(), strict=True))
    solver, counts = Bandit(pulls=pulls, arms=[0, 1, 2], initial=5, c=1.5), np.bincount(arms)
    bounds = np.bincount(arms, rewards) / counts + 1.5 * np.sqrt(np.log(40) / counts)
    assert list(solver.ucb.values()) == approx(bounds)
    assert solver.ucb_arm == bounds.argmax()
    own = rewards[arms == 0][::-1]
    recent = 5 * 0.9 ** len(own) + own @ (0.1 * 0.9 ** np.arange(len(own)))
    assert Bandit(pulls=pulls, initial=5, learning_rate=0.1).estimates[0] == approx(recent)


def test_the_pulls_that_must_have_explored():
    assert Bandit(pulls=[[1, -1], [2, 1], [2, -2], [2, 2], [3, 0]], arms=[1, 2, 3, 4]).explored == [4, 5]


def test_it_starts_from_means_and_counts_and_tries_a_new_arm_first():
    solver = Bandit(initial={"A": 2, "B": 0}, initial_counts={"A": 3}, pulls=[["A", 6]], c=1)
    assert (solver.estimates["A"], solver.ucb["B"], solver.ucb_arm) == (3, None, "B")


def test_probabilities_and_regret():
    solver = Bandit(**PLAYED, true_means={"A": 1, "B": 3})
    assert solver.probabilities == approx({"A": 0.9, "B": 0.1})
    assert (solver.expected_reward, solver.regret) == approx((1.2, 6))
    assert Bandit(initial={"A": np.log(9), "B": 0}, temperature=2).probabilities["A"] == approx(0.75)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("greedy-share-confused", "probabilities", 0.8),
        ("initial-counted-as-pull", "estimates", 12 / 4),
        ("last-reward-only", "estimates", 8),
        ("root-forgotten", "ucb", 4 + 2 * np.log(4) / 3),
        ("common-logarithm", "ucb", 4 + 2 * np.sqrt(np.log10(4) / 3)),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(Bandit(**PLAYED).with_mistakes([mistake]), step)["A"] == approx(value)


def test_an_unlisted_arm_is_refused():
    with pytest.raises(Refusal, match="'arms' lacks the arm 'B'"):
        Bandit(**PLAYED, arms=["A"])
