import numpy as np
import pytest
from scipy import stats
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "summary-statistics"


@pytest.mark.parametrize("rows", [7, 200])
def test_agrees_with_scipy(write, rows):
    X = np.random.default_rng(rows).integers(20, size=(rows, 4))
    assert_solves(
        write,
        SOLVER,
        {"X": X, "quartile_rule": "linear"},
        covariance=np.cov(X.T),
        spearman=stats.spearmanr(X)[0],
        iqr=stats.iqr(X, 0),
        standardised=stats.zscore(X, ddof=1),
        standard_error=stats.sem(X),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"X": [1, 2, 3, 4, 5, 6, 30]}, {"quartiles": [[2, 6]], "outliers": [[30]], "whiskers": [[1, 6]]}),
        (
            {"X": [1, 2, 3, 4, 5], "quartile_rule": "hinges", "query": 2, "new_range": [-1, 1]},
            {"iqr": [2], "min_max_query": [-0.5]},
        ),
        ({"X": list(range(1, 26)), "quartile_rule": "nearest-rank", "levels": 0.28}, {"quantiles": [[7]]}),
        (
            {"X": [[1, 7], [2, 7], [5, 7]], "frequencies": [2, 2, 1]},
            {"modes": [[1, 2], [7]], "correlation": [[1, None], [None, None]]},
        ),
        ({"sample_mean": 3, "sample_sd": 2, "query": 0}, {"z_score": [-1.5]}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("other-divisor", {"X": [0, 4]}, {"variance": [4]}),
        ("divided-by-variance", {"X": [0, 4], "query": 6}, {"z_score": [0.5]}),
        ("covariance-as-correlation", {"X": [0, 4]}, {"correlation": [[8]]}),
        ("root-not-taken", {"X": [0, 4]}, {"sd": [8]}),
        ("not-sorted", {"X": [1, 5, 2]}, {"median": [5]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"X": [1]}, "one observation"),
        ({"X": [1, 2], "levels": 0.1}, "only quartiles"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
