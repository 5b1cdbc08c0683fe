import numpy as np
import pytest
from scipy.spatial.distance import correlation, cosine
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "collaborative-filtering"

GIVEN = {
    "ratings": [[4, "?"], [1, 3], [None, 5]],
    "user": 0,
    "item": 1,
    "given_similarities": [1, 0.6, 0.2],
    "centring": "mean",
}


def test_similarities_agree_with_scipy(write):
    R = np.random.default_rng(0).integers(6, size=(15, 12))
    R[0, 0], given = 0, {"missing": 0, "user": 0, "item": 0}
    shared = (R > 0) & (R[0] > 0)
    pearson = [1 - correlation(R[0, both], row[both]) for row, both in zip(R, shared, strict=True)]
    assert_solves(write, SOLVER, given | {"ratings": R}, similarities=pearson)
    centred = [np.where(row, row - row[row > 0].mean(), 0) for row in R]
    assert_solves(
        write,
        SOLVER,
        given | {"ratings": R.T, "based_on": "item", "similarity": "centred-cosine"},
        similarities=[1 - cosine(centred[0], row) for row in centred],
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (GIVEN, {"prediction": 4.75}),
        (GIVEN | {"k": 1, "centring": "none"}, {"prediction": 3, "neighbours": [1]}),
        (
            {
                "ratings": {"ann": {"x": 1}, "bo": {"x": 2, "y": 4}},
                "user": "ann",
                "item": "y",
                "similarity": "jaccard",
            },
            {"similarities": [1, 0.5], "prediction": 4},
        ),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("divided-by-count", GIVEN, {"prediction": 4.3}),
        ("mean-not-added-back", GIVEN, {"prediction": 0.75}),
        ("missing-as-zero", GIVEN, {"prediction": 2 + 1.1 / 0.8}),
        ("not-weighted", GIVEN, {"prediction": 4.5}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (GIVEN | {"user": 3}, "one of the users"),
        (GIVEN | {"given_similarities": [1]}, "each user"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)


def test_a_user_without_ratings_has_no_mean_to_add_back(write):
    given = GIVEN | {"ratings": [[None, "?"], [1, 3], [None, 5]], "centring": "mean"}
    assert_refuses(write, SOLVER, given, "no mean to add back")
