import numpy as np
import pytest
from scipy.stats import binom

from examgen.solvers import Refusal
from examgen.solvers.unsupervised.em_coins import EmCoins

COINS = {"heads": [2, 0], "tosses": 2, "initial_biases": [0.75, 0.25]}


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_em_on_scipys_binomial(seed):
    rng = np.random.default_rng(seed)
    tosses = rng.integers(1, 15, 9)
    heads, weights, biases = rng.binomial(tosses, rng.random(9)), rng.dirichlet([3] * 3), rng.random(3)
    solver = EmCoins(heads=heads, tosses=tosses, initial_biases=biases, weights=weights, iterations=seed + 1)
    for _ in range(seed + 1):
        joint = [
            weight * binom.pmf(heads, tosses, bias) for weight, bias in zip(weights, biases, strict=True)
        ]
        biases = [np.average(heads / tosses, weights=tosses * row / sum(joint)) for row in joint]
    assert solver.biases == pytest.approx(biases)


def test_long_sets_and_certain_coins_are_told_apart():
    solver = EmCoins(heads=[9000, 2000, 0], tosses=10_000, initial_biases=[0.7, 0.3, 0], iterations=3)
    assert solver.biases == pytest.approx([0.9, 0.2, 0])


@pytest.mark.parametrize(
    ("mistakes", "biases"),
    [([], [0.9, 0.1]), (["hard-assignment"], [1, 0]), (["divided-by-all-tosses"], [0.45, 0.05])],
)
def test_mistakes(mistakes, biases):
    assert EmCoins(**COINS).with_mistakes(mistakes).biases == pytest.approx(biases)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"heads": [3, 0]}, "3 heads are impossible in 2 tosses"),
        ({"weights": [0.5, 0.6]}, "sum to 1"),
        ({"initial_biases": [0, 0]}, "no coin can produce set 1"),
        ({"weights": [1, 0]}, "coin 2 gets no tosses"),
        ({"iterations": 10**9}, "at most 10000 iterations"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        _ = EmCoins(**COINS | change).biases
