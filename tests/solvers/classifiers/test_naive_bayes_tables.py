"""Naive Bayes from given tables, and with features of mixed kinds."""

from contextlib import suppress

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examgen.solvers import Refusal
from examgen.solvers.registry import find_solver

PRIORS = {"class_priors": {"b": 0.75, "a": 0.25}}
TABLES = {
    "multinomial": ({"word_counts": {"a": {"x": 3, "z": 1}, "b": {"z": 2}}, "query": "x z"}, 4 / 6 * 2 / 6),
    "bernoulli": ({"feature_probabilities": {"a": [0.1, 0.3], "b": [0.8, 0.5]}, "query": [1, 0]}, 0.07),
    "categorical": ({"level_probabilities": {"a": [{"x": 0.1}], "b": [{"x": 0.3}]}, "query": ["x"]}, 0.1),
    "gaussian": (
        {"class_means": {"a": 0, "b": 1}, "class_sds": {"a": 2, "b": 1}, "query": [1]},
        stats.norm.pdf(1, 0, 2),
    ),
    "mixed": (
        {
            "distributions": {"f": {"a": 0.2, "b": 0.5}, "g": {c: {"mean": 0, "sd": 3} for c in "ab"}},
            "query": {"f": False, "g": 1.5},
        },
        0.8 * stats.norm.pdf(1.5, 0, 3),
    ),
}
Mixed = find_solver("mixed-naive-bayes")
LOANS = {"X": [["x", 0], ["x", 4], ["z", 5], ["x", 7]], "y": list("aabb"), "query": ["x", 4]}


@pytest.mark.parametrize("kind", TABLES)
def test_given_tables_are_used_and_no_mistake_breaks_on_them(kind):
    given, likelihood = TABLES[kind]
    solver = find_solver(f"{kind}-naive-bayes")(**given, **PRIORS)
    assert solver.joint["a"] == approx(0.25 * likelihood)
    for mistake in solver.mistakes():
        with suppress(Refusal):
            assert solver.with_mistakes([mistake]).posterior.keys() == {"a", "b"}


@pytest.mark.parametrize("kind", TABLES)
def test_given_tables_need_the_priors_of_their_classes(kind):
    solver = find_solver(f"{kind}-naive-bayes")
    with pytest.raises(Refusal, match="'class_priors' is needed"):
        solver(**TABLES[kind][0])
    with pytest.raises(Refusal, match="one entry for each class"):
        solver(**TABLES[kind][0], class_priors={"a": 1})


def test_a_binarised_model_that_counts_every_occurrence():
    solver = find_solver("multinomial-naive-bayes")(documents=["x x z"], y=["a"], query="x x", binarise=True)
    assert solver.likelihood["a"] == approx(1 / 2)
    assert solver.with_mistakes(["not-binarised"]).likelihood["a"] == approx((3 / 5) ** 2)


@pytest.mark.parametrize("seed", range(4))
def test_mixed_features_agree_with_scipy(seed):
    rng = np.random.default_rng(seed)
    columns = [rng.choice(list("uvw"), 30), rng.normal(size=30), rng.poisson(3, 30), rng.exponential(2, 30)]
    X = [list(row) for row in zip(*(column.tolist() for column in columns), strict=True)]
    kinds = {2: "poisson", 3: "exponential"}
    solver = Mixed(X=X, y=[0] * 12 + [1] * 18, kinds=kinds, ddof=1, query=["u", 0.5, 2, 1.5])
    level, real, count, wait = (column[:12] for column in columns)
    factors = [
        ((level == "u").sum() + 1) / 15,
        stats.norm.pdf(0.5, real.mean(), real.std(ddof=1)),
        stats.poisson.pmf(2, count.mean()),
        stats.expon.pdf(1.5, scale=wait.mean()),
    ]
    assert solver.joint[0] == approx(0.4 * np.prod(factors))


def test_missing_values_and_count_tables():
    solver = Mixed(X=[["x", 1], [None, 3], ["z", 5], ["x", 9]], y=list("aabb"), query={0: "x"}, pseudocount=0)
    assert solver.posterior["a"] == approx(2 / 3)
    counts = {"sky": {"a": {"sun": 2, "rain": 7}, "b": {"sun": 3, "rain": 2}}}
    assert Mixed(level_counts=counts, query=["sun"], pseudocount=0).posterior["a"] == approx(2 / 5)


@pytest.mark.parametrize(
    ("mistake", "likelihood"),
    [
        ("sd-for-variance", 3 / 4 * stats.norm.pdf(4, 2, np.sqrt(2))),
        ("normaliser-dropped", 3 / 4 * np.exp(-0.5)),
        ("other-divisor", 3 / 4 * stats.norm.pdf(4, 2, np.sqrt(8))),
        ("not-smoothed", stats.norm.pdf(4, 2, 2)),
    ],
)
def test_mistakes_with_mixed_features(mistake, likelihood):
    assert Mixed(**LOANS).with_mistakes([mistake]).likelihood["a"] == approx(likelihood)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"query": ["q", 4]}, "no level"),
        ({"query": {"age": 4}}, "no feature"),
        ({"kinds": ["gaussian", "gaussian"]}, "no value of the gaussian feature"),
        ({"X": [["x", 1], ["x", 2], ["z", 3], ["x", 1]]}, "levels or measurements"),
        ({"y": list("abbb")}, "no variance"),
    ],
)
def test_refusals_of_mixed_features(change, message):
    with pytest.raises(Refusal, match=message):
        Mixed(**LOANS | change)


def test_only_a_feature_with_a_count_of_zero_is_smoothed_on_request():
    given = {"X": [["a", "u"], ["a", "v"], ["b", "u"], ["b", "u"], ["b", "v"]], "y": [0, 0, 1, 1, 1]}
    solver = find_solver("mixed-naive-bayes")(**given, query=["a", "u"], smooth_only_zeros=True)
    assert solver.likelihood == approx({0: 3 / 4 * 1 / 2, 1: 1 / 5 * 2 / 3})
