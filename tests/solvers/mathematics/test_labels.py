import pytest

from examgen.solvers import Refusal
from examgen.solvers.registry import find_solver

ROWS = [[0], [1], [1], [0]]
COIN = {"start": [1], "transition": [[1]], "emission": [[1]], "states": ["s"]}


def uses(a, b):
    """Each solver that reads labels, with these two where they would be one."""
    y, fine = [a, b, "no", "no"], ["p", "p", "n", "n"]
    for solver in ("gda", "svm", "perceptron", "decision-tree"):
        yield solver, {"X": ROWS, "y": y}
    for solver in ("gaussian", "bernoulli", "categorical"):
        yield f"{solver}-naive-bayes", {"X": ROWS, "y": y}
    for solver in ("decision-tree", "categorical-naive-bayes"):
        yield solver, {"X": [[each] for each in y], "y": fine}
        yield solver, {"X": [[a]] * 4, "y": fine, "query": [b]}
    yield "knn", {"X": ROWS, "y": y, "query": 0}
    rows = {f"X_{each}": ROWS for each in ("train", "validation", "test")}
    yield "knn-selection", {**rows, "y_train": [a] * 4, "y_validation": [a] * 4, "y_test": y, "ks": [1]}
    yield "multinomial-naive-bayes", {"documents": [[a], ["x"]], "y": ["p", "n"], "query": [b]}
    yield "multinomial-naive-bayes", {"documents": ["x"] * 4, "y": y}
    yield "gda", {"class_means": {a: 0, "no": 1}, "class_priors": {b: 0.5, "no": 0.5}, "covariance": 1}
    yield "confusion-matrix", {"actual": [a, "no"], "predicted": [b, "no"]}
    yield "roc", {"scores": [1, 2], "labels": [a, b], "positive": a}
    yield "dirichlet-multinomial", {"counts": {a: 2}, "categories": 3, "query": b}
    yield "hmm", {**COIN, "symbols": [a], "observations": [b]}
    yield "bayes-net-size", {"parents": {a: [], "x": [b]}}


@pytest.mark.parametrize(("a", "b"), [("Yes", "yes"), ("yes", "yes "), ("not  spam", "Not\xa0spam")])
def test_labels_that_differ_only_in_case_or_spaces_are_named(a, b):
    for solver, given in uses(a, b):
        with pytest.raises(Refusal) as caught:
            find_solver(solver)(**given)
        assert repr(a) in str(caught.value) and repr(b) in str(caught.value), solver


def test_a_number_and_its_text_are_named():
    with pytest.raises(Refusal, match="1 and '1'"):
        find_solver("confusion-matrix")(actual=[1, 0], predicted=["1", "0"])


def test_labels_that_are_listed_side_by_side_may_differ_in_case():
    solver = find_solver("confusion-matrix")(actual=["Aa", "aa"], predicted=["aa", "aa"], labels=["Aa", "aa"])
    assert solver.accuracy == 0.5
    assert find_solver("hmm")(**COIN, symbols=["S"], observations=["S"]).likelihood == 1
