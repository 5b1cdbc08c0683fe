import numpy as np
import pytest
from sklearn.metrics import average_precision_score, ndcg_score
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

SOLVER = "ranking-metrics"

FOUND = {"relevance": [0, 1, 1], "total_relevant": 4}


def test_agrees_with_scikit_learn(write):
    rng = np.random.default_rng(0)
    grades, scores = rng.integers(3, size=(6, 30)), rng.normal(size=(6, 30))
    given = {"relevance": grades, "scores": scores}
    assert_solves(write, SOLVER, given, average_precision=[*map(average_precision_score, grades > 0, scores)])
    assert_solves(
        write,
        SOLVER,
        given | {"k": 5, "gain": "exponential"},
        mean_ndcg=ndcg_score(2**grades - 1, scores, k=5),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            FOUND,
            {
                "mean_average_precision": 7 / 24,
                "r_precision": [0.5],
                "interpolated_precision": [[2 / 3] * 6 + [0] * 5],
            },
        ),
        (
            {"ranking": [["a", "b"], ["c"]], "relevant": [["b", "x"], []]},
            {"mean_reciprocal_rank": 0.25, "recall_at_k": [0.5, 0]},
        ),
        ({"ranking": ["a", "b"], "relevant": {"b": 2, "x": 3}, "discount": "log-rank"}, {"ndcg": [0.4]}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("missed-items-ignored", FOUND, {"mean_average_precision": 7 / 12}),
        ("not-normalised", FOUND, {"ndcg": [1 / np.log2(3) + 0.5]}),
        ("recall-for-precision", FOUND, {"precision_at_k": [0.5]}),
        ("rank-as-discount", FOUND, {"dcg": [5 / 6]}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (FOUND | {"total_relevant": 1}, "at least"),
        ({"ranking": ["a", "a"], "relevant": ["a"]}, "twice"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)
