import pytest
from sklearn.model_selection import KFold, LeaveOneOut
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "resampling-count"

NESTED = {"outer_folds": 2, "folds": 5, "candidates": [3, 4]}


@pytest.mark.parametrize("folds", [3, "loo"])
def test_agrees_with_running_the_loops(write, folds):
    inner, fits = LeaveOneOut() if folds == "loo" else KFold(folds), []
    for train, test in KFold(4).split(range(23)):
        fits += [*inner.split(train)] * 2 + [(train, test)]
    given = {
        "examples": 23,
        "outer_folds": 4,
        "folds": folds,
        "candidates": 2,
        "train_time": 5,
        "test_time": 1,
    }
    assert_solves(
        write,
        SOLVER,
        given | {"time_per_example": True},
        fits=len(fits),
        total_time=sum(5 * len(a) + len(b) for a, b in fits),
        fold_sizes=[6, 6, 6, 5],
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"examples": 100, "test_share": 0.1, "folds": "loo", "refit": True}, {"fits": 91}),
        (
            NESTED | {"train_time": 20, "test_time": 1, "budget": 1000},
            {"total_time": 122 * 21, "most_candidates": 4},
        ),
        ({"examples": 2, "bootstrap": True, "draws": 3}, {"expected_distinct": 1.75}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("refit-left-out", NESTED, {"fits": 120}),
        ("folds-added", NESTED, {"fits": 2 * (5 + 12 + 1)}),
        ("grid-added", NESTED, {"fits": 72}),
        ("out-of-bag", {"examples": 2, "bootstrap": True}, {"in_bag_probability": 0.25}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"folds": "loo"}, "examples"),
        ({"folds": 5, "examples": 3}, "too few"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
