import numpy as np
import pytest
from support.solving.symbolic import solved

from examgen.solvers.base import Refusal


@pytest.mark.parametrize("first", [0, 1, -3])
def test_agrees_with_least_squares(first):
    samples, n = np.random.default_rng(0).normal(size=30), first + np.arange(30)
    solver = solved("signal-amplitude", signal="0.9^n * cos(0.4 * n + 1)", samples=samples, first_index=first)
    signal = 0.9**n * np.cos(0.4 * n + 1)
    assert solver.amplitude == pytest.approx(np.linalg.lstsq(signal[:, None], samples)[0][0])


def test_a_constant_signal_gives_the_average():
    assert solved("signal-amplitude", signal=1, samples=[1, 2, 6]).amplitude == 3


def test_mistakes_by_hand():
    solver = solved("signal-amplitude", signal="n + 1", samples=[3, 5])
    by_hand = {"divided-by-count": 13 / 2, "denominator-not-squared": 13 / 3, "index-shifted": 21 / 13}
    assert {name: solver.with_mistakes([name]).amplitude for name in by_hand} == pytest.approx(by_hand)


@pytest.mark.parametrize(
    ("signal", "message"),
    [
        ("sin(pi * n)", "0 at every sample"),
        ("1 / n", "n = 0"),
        ("sin(a * n)", "'a'"),
        ("sin(t)", "not occur"),
    ],
)
def test_refuses(signal, message):
    with pytest.raises(Refusal, match=message):
        solved("signal-amplitude", signal=signal, samples=[1, 2, 3])
