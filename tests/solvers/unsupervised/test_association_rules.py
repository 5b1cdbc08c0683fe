from itertools import combinations

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.association_rules import AssociationRules


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_brute_force(seed):
    X = np.random.default_rng(seed).random((10, 6)) < 0.6
    subsets = [each for size in range(1, 7) for each in combinations(range(6), size)]
    counts = {each: int(X[:, each].all(axis=1).sum()) for each in subsets}
    frequent = [each for each in subsets if counts[each] >= 3]
    above = {each: [other for other in frequent if set(each) < set(other)] for each in frequent}
    rules = [(a, b) for a in frequent for b in above[a] if 4 * counts[b] >= 3 * counts[a]]
    baskets = [np.flatnonzero(row).tolist() for row in X]
    for given in ({"X": X, "min_support": 0.3}, {"transactions": baskets, "min_count": 2, "strict": True}):
        solver = AssociationRules(**given, min_confidence=0.749 if "strict" in given else 0.75)
        assert [*map(tuple, solver.frequent_itemsets)] == frequent
        assert [*map(tuple, solver.maximal_itemsets)] == [each for each in frequent if not above[each]]
        closed = [each for each in frequent if all(counts[other] < counts[each] for other in above[each])]
        assert [*map(tuple, solver.closed_itemsets)] == closed
        assert len(solver.rules) == len(rules)


def test_a_share_is_compared_without_binary_noise():
    assert AssociationRules(X=np.ones((100, 1)), min_support=0.07).needed_count == 7
    assert AssociationRules(X=np.ones((100, 1)), min_support=0.29, strict=True).needed_count == 30


def test_measures_from_a_table_of_counts():
    table = [[150, 50], [650, 150]]
    solver = AssociationRules(counts=table)
    found = [solver.confidence, solver.lift, solver.leverage, solver.conviction, solver.kulczynski]
    assert found == pytest.approx([0.75, 0.75 / 0.8, 0.15 - 0.16, 0.2 / 0.25, (0.75 + 150 / 800) / 2])
    assert solver.chi_square == pytest.approx(chi2_contingency(table, correction=False).statistic)


def test_candidates_are_joined_and_pruned():
    solver = AssociationRules(given_frequent=["1, 2, 3", [1, 2, 4], [4, 3, 1], [1, 3, 5], [2, 3, 4]])
    assert solver.candidates == [[1, 2, 3, 4]]
    assert solver.with_mistakes(["not-pruned"]).candidates == [[1, 2, 3, 4], [1, 3, 4, 5]]


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("support-for-confidence", "confidence", 2 / 5),
        ("rule-reversed", "confidence", 2 / 4),
        ("larger-itemsets-missed", "frequent_itemsets", [["a"], ["b"]]),
        ("threshold-misread", "needed_count", 3),
        ("left-side-only", "support", 3 / 5),
        ("lift-over-left-side", "lift", pytest.approx(2 / 3 / (3 / 5))),
    ],
)
def test_mistakes(mistake, step, value):
    baskets = {"T1": "a, b", "T2": "a, b", "T3": "a", "T4": "b", "T5": "b, c"}
    solver = AssociationRules(transactions=baskets, min_count=2, antecedent="a", consequent="b")
    assert getattr(solver.with_mistakes([mistake]), step) == value


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"X": np.ones((2, 40))}, "more than 20,000"),
        ({"transactions": ["Tea", "tea"]}, "differ only in case"),
        ({"transactions": ["tea, jam"], "antecedent": "milk"}, "no item 'milk'"),
        ({"X": [[1, 2]]}, "only 0 and 1"),
    ],
)
def test_refusals(given, words):
    with pytest.raises(Refusal, match=words):
        _ = AssociationRules(**given, min_count=1).frequent_itemsets


@pytest.mark.parametrize(
    ("rule", "unions"), [("prefix", "ABD BCD"), ("overlap", "ABC ABD ACD BCD"), ("item", "ABC ABD BCD")]
)
def test_each_way_to_join_leaves_the_same_candidates(rule, unions):
    solver = AssociationRules(given_frequent=list(map(list, ["AB", "AD", "BC", "BD", "CD"])), join_rule=rule)
    assert solver.joined_candidates == list(map(list, unions.split()))
    assert solver.candidates == [list("ABD"), list("BCD")]


@pytest.mark.parametrize("transactions", [["ABC", "AC"], ["bread milk", "milk"]])
def test_items_without_commas_are_not_taken_for_one_item(transactions):
    with pytest.raises(Refusal, match="only one item"):
        AssociationRules(transactions=transactions, min_count=2)
