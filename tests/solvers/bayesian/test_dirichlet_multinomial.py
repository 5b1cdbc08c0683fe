import numpy as np
import pytest
from scipy import special, stats

from examgen.solvers import Refusal
from examgen.solvers.bayesian.dirichlet_multinomial import DirichletMultinomial

DIE = {"counts": {"a": 3, "b": 1}, "total": 10, "categories": 4, "alpha": 2, "query": ["a", "a", "b"]}


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    counts, alpha, query = rng.integers(9, size=4), rng.uniform(0.2, 5), rng.integers(4, size=6)
    solver = DirichletMultinomial(counts=dict(enumerate(counts.tolist())), alpha=alpha, query=query.tolist())
    drawn = np.bincount(query, minlength=4)
    in_any_order = stats.dirichlet_multinomial.pmf(drawn, counts + alpha, 6)
    orders = special.factorial(6) / special.factorial(drawn).prod()
    assert solver.probability == pytest.approx(in_any_order / orders)
    assert solver.with_mistakes(["any-order"]).probability == pytest.approx(in_any_order)


def test_an_unlisted_outcome_was_never_seen_if_the_counts_are_complete():
    assert DirichletMultinomial(counts={"a": 3}, categories=2, query="b").probability == pytest.approx(1 / 5)


@pytest.mark.parametrize(
    ("mistake", "probability"),
    [("counts-not-updated", 5 * 5 * 3 / 18**3), ("alpha-added-once", 5 * 6 * 3 / (12 * 13 * 14))],
)
def test_mistakes(mistake, probability):
    assert DirichletMultinomial(**DIE).with_mistakes([mistake]).probability == pytest.approx(probability)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"total": 3}, "more than the total"),
        ({"query": "c"}, "'c' has no count"),
        ({"categories": 2}, "more than 2"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        DirichletMultinomial(**DIE | change)
