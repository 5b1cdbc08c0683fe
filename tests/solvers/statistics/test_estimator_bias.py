from itertools import product

import numpy as np
import pytest
from scipy.stats import binom
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "estimator-bias"

LINEAR = {"coefficients": [0.5, 0.25], "observation_variances": 4, "target": 8, "noise_variance": 1}
STATISTICS = {
    "mean": np.mean,
    "median": np.median,
    "min": np.min,
    "max": np.max,
    "variance_mle": np.var,
    "variance_unbiased": lambda x: np.var(x, ddof=1),
}


@pytest.mark.parametrize("name", STATISTICS)
def test_agrees_with_listing_every_sample(write, name):
    chances = {5: 0.2, -1: 0.5, 2: 0.3}
    errors = [
        np.prod([chances[x] for x in sample]) * (2 * STATISTICS[name](sample) + 1 - 3) ** 2
        for sample in product(chances, repeat=4)
    ]
    given = {"outcomes": [*chances], "probabilities": [*chances.values()], "sample_size": 4, "target": 3}
    assert_solves(write, SOLVER, given | {"estimator": name, "scale": 2, "offset": 1}, mse=sum(errors))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"predictions": [[1, 4], [3, 8]], "target": [2, 4], "noise_variance": 1},
            {"bias": [0, 2], "variance": 2.5, "expected_error": 5.5},
        ),
        ({"coefficients": [0.5, 0.5], "observation_covariance": [[2, 1], [1, 2]], "target": 1}, {"mse": 1.5}),
        (
            {"estimator": "variance_unbiased", "observation_variances": 3, "sample_size": 10, "target": 3},
            {"mse": 2},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("coefficients-not-squared", LINEAR, {"variance": 3}),
        ("bias-not-squared", LINEAR, {"mse": 1.25 - 2}),
        ("noise-left-out", LINEAR, {"expected_error": 5.25}),
        (
            "other-divisor",
            {"estimator": "variance_mle", "outcomes": [0, 2], "sample_size": 2, "target": 1},
            {"bias": 0},
        ),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"estimator": "max", "outcomes": list(range(30)), "sample_size": 1001, "target": 1}, "1,000 draws"),
        ({"predictions": [[1, 2]], "target": 1}, "2 test points"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)


def test_the_median_of_many_draws(write):
    # The median of 100 zeros and ones is 1 with over 50 ones, and a half with exactly 50.
    given = {"estimator": "median", "sample_size": 100, "outcomes": [1, 0], "probabilities": [0.45, 0.55]}
    ones, half = binom.sf(50, 100, 0.45), binom.pmf(50, 100, 0.45)
    assert_solves(write, SOLVER, given | {"target": 0}, expectation=ones + half / 2, mse=ones + half / 4)
