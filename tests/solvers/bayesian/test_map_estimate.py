import numpy as np
import pytest
from scipy import stats
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "map-estimate"

WEAK = {"data": [1, 3], "noise_variance": 6, "prior": "laplace", "prior_scale": 1}


@pytest.mark.parametrize(("prior", "family"), [("normal", stats.norm), ("laplace", stats.laplace)])
def test_is_the_peak_of_the_posterior(write, prior, family):
    data, grid = np.array([[3, 1.5, -4], [5, 1, -2]]), np.arange(-500, 501) / 100
    peaks = [
        grid[(stats.norm(grid, 2**0.5).logpdf(x[:, None]).sum(0) + family(1, 2).logpdf(grid)).argmax()]
        for x in data.T
    ]
    assert_solves(
        write,
        SOLVER,
        {"data": data, "noise_variance": 2, "prior": prior, "prior_scale": 2, "prior_mean": 1},
        estimate=peaks,
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"sample_mean": 6, "sample_size": 4, "noise_variance": 8, "prior_variance": 1},
            {"estimate": 6 * (4 / 8) / (4 / 8 + 1)},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("half-lost", WEAK, {"estimate": 0.5}),
        ("shrunk-past-centre", WEAK, {"estimate": -1}),
        ("prior-left-out", WEAK, {"estimate": 2}),
        ("one-observation", WEAK, {"threshold": 6}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (WEAK | {"prior_mean": [1, 2]}, "each dimension"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
