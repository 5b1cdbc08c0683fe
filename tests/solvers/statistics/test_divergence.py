import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import jensenshannon
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "divergence"

PAIR = {"p": [0.5, 0.5], "q": [0.25, 0.75], "base": 2}


def test_counts_agree_with_scipy(write):
    p, q = np.random.default_rng(0).integers(1, 20, size=(2, 50))
    assert_solves(
        write,
        SOLVER,
        {"p": p, "q": q, "base": 2},
        kl=stats.entropy(p, q, 2),
        reverse_kl=stats.entropy(q, p, 2),
        jensen_shannon=jensenshannon(p, q, 2) ** 2,
    )


def test_normals_agree_with_integration(write):
    p, q = [[1, 0], [[2, 1], [1, 2]]], [[0, 2], [[1, -0.5], [-0.5, 3]]]
    grid = np.mgrid[-12:12:0.2, -12:12:0.2].reshape(2, -1).T
    a, b = (stats.multivariate_normal(*each).logpdf(grid) for each in (p, q))
    assert_solves(
        write,
        SOLVER,
        {"normal_p": p, "normal_q": q},
        kl=0.04 * np.exp(a) @ (a - b),
        cross_entropy=-0.04 * np.exp(a) @ b,
        entropy=stats.multivariate_normal(*p).entropy(),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"p": [1, 1, 1, 1, 0]}, {"perplexity": 4}),
        (
            {"p": {"a": 1}, "q": {"b": 3, "a": 1}, "base": 2},
            {"kl": 2, "total_variation": 0.75, "reverse_kl": None},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("arguments-swapped", PAIR, {"cross_entropy": 1, "kl": 0.75 * np.log2(1.5) - 0.25}),
        ("cross-entropy-for-kl", PAIR, {"kl": 1 - np.log2(0.75) / 2}),
        ("wrong-base", PAIR, {"entropy": np.log(2)}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"p": [0.5, 0.2]}, "sum to 1"),
        ({"normal_p": [0, -1]}, "positive"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
