import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.reinforcement.discounted_return import DiscountedReturn


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_the_definitions(seed):
    rng = np.random.default_rng(seed)
    r, v, powers = rng.normal(size=5), rng.normal(size=6), 0.8 ** np.arange(400)
    solver = DiscountedReturn(rewards=r.tolist(), values=v.tolist(), discount=0.8, n_steps=2, trace_decay=0.6)
    n_step = [r[:n] @ powers[:n] + powers[n] * v[n] for n in range(1, 6)]
    assert solver.n_step_returns[0] == approx(n_step[1])
    assert solver.lambda_returns[0] == approx(0.4 * 0.6 ** np.arange(4) @ n_step[:4] + 0.6**4 * n_step[4])
    assert solver.advantages[0] == approx((r + 0.8 * v[1:] - v[:-1]) @ 0.48 ** np.arange(5))
    endless = DiscountedReturn(rewards=r.tolist(), repeat=v.tolist(), discount=0.8)
    assert endless.total == approx(np.r_[r, np.tile(v, 70)][:400] @ powers)


def test_importance_ratios():
    chances = {"target_probabilities": [1, 0.5], "behaviour_probabilities": [0.5, 0.1]}
    assert DiscountedReturn(rewards=[0, 1], discount=1, **chances).importance_ratios == approx([10, 5])


@pytest.mark.parametrize(
    ("mistake", "given", "total"),
    [
        ("first-reward-discounted", {"rewards": [4, 8]}, 2 + 2),
        ("wrong-direction", {"rewards": [4, 8]}, 2 + 8),
        ("not-discounted", {"rewards": [4, 8]}, 12),
        ("cycle-as-one-step", {"rewards": [], "repeat": [4, 8]}, 8 / 0.5),
    ],
)
def test_mistakes(mistake, given, total):
    assert DiscountedReturn(**given, discount=0.5).with_mistakes([mistake]).total == approx(total)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"repeat": [1]}, "below 1"),
        ({"n_steps": 2}, "'values'"),
        ({"values": [1]}, "1 entries for 2 rewards"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        DiscountedReturn(rewards=[1, 2], discount=1, **given)
