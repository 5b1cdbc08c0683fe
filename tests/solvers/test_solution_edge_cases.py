"""Worked solutions say what is special about inputs that no bank question draws."""

import json

import numpy as np
import pytest
import yaml

import examgen

POINTS = np.random.default_rng(0).normal(size=(300, 6)).round(2)
MANY = {"X": POINTS.tolist()}
LABELLED = MANY | {"y": np.where(POINTS[:, 0] > 0.005, 1, -1).tolist(), "query": [0.5] * 6}
CHAIN = {f"n{i}": {"variance": 1, "parents": {f"n{i - 1}": 1} if i else {}} for i in range(30)}


@pytest.mark.parametrize(
    ("solver", "given", "words"),
    [
        ("svm", LABELLED, "width of the margin"),
        ("svm", {"X": [1, 2, 5], "y": ["a", "a", "b"], "query": 3.5}, "on the boundary"),
        ("svm", {"X": [[0, 0], [0, 0]], "y": [1, -1], "C": 1}, "no margin"),
        ("perceptron", LABELLED | {"epochs": 1}, "passes are used up"),
        ("perceptron", {"X": [1, -2], "y": [1, -1], "initial_w": 1}, "After 0 updates"),
        ("kmeans", MANY | {"initial_centers": POINTS[:9].tolist()}, "runs for"),
        ("kmeans", {"X": [0, 2, 4], "initial_centers": [1, 3, 50]}, "without points"),
        ("pca", {"X": [[1, 0], [-1, 0], [0, 1], [0, -1]], "query": [1, 1]}, "no single direction"),
        ("knn", LABELLED | {"k": 31}, "Of the 300 points"),
        ("decision-tree", {"X": [["a"], ["b"]], "y": [0, 1], "query": ["c"]}, "No branch"),
        ("decision-tree", {"X": [["a"]], "y": ["b"]}, "one leaf"),
        ("sequential-covariance", MANY, "all 300 observations"),
        ("gaussian-mle", {"X": [1]}, "no unbiased estimate"),
        ("gaussian-conditional", {"joint_mean": [1], "joint_covariance": 2}, "Nothing is observed"),
        ("gaussian-network", {"nodes": CHAIN}, "follow in the same way"),
        ("lda", {"mean0": 1, "mean1": 2, "covariance0": 0, "covariance1": 0, "ridge": 1}, "no finite value"),
    ],
)
def test_the_solution_says_what_is_special_and_stays_short(tmp_path, solver, given, words):
    file = tmp_path / "question.yaml"
    file.write_text(yaml.safe_dump({"solver": solver, "given": given}, sort_keys=False), encoding="utf-8")
    solution = examgen.solve(file).question.solution
    assert words in solution
    assert len(solution) < 6000


BINARY_CHAIN = {
    "parents": {"a": [], "b": ["a"], "c": ["b"], "d": ["c"], "e": ["d"], "f": ["e"]},
    "tables": {"a": 0.5} | dict.fromkeys("bcdef", (0.1, 0.7)),
}


HMM = {"states": [0, 1], "symbols": [0, 1], "start": [0.5, 0.5], "transition": [[0.7, 0.3], [0.3, 0.7]]}


@pytest.mark.parametrize(
    ("solver", "given", "said"),
    [
        ("multinomial-naive-bayes", {"documents": [[1], [2]], "y": [0, 1], "query": [0]}, "dropped: 0."),
        (
            "multinomial-naive-bayes",
            {"documents": [[1], [2]], "y": [0, 1], "query": [1] * 2000},
            "logarithms",
        ),
        ("bernoulli-naive-bayes", {"X": [[1], [0]], "y": [0, 1]}, "no posterior"),
        ("gaussian-naive-bayes", {"X": [[1], [2], [1], [2]], "y": [0, 0, 1, 1], "query": [3]}, "tied"),
        ("bayes-net-query", BINARY_CHAIN | {"evidence": {"f": True}, "query": "a"}, "4 unobserved nodes"),
        ("bayes-decision", {"p_y1": 0.3, "p_x_given_y0": [1, 0], "p_x_given_y1": [1, 0]}, "never occurs"),
        ("beta-binomial", {"prior_a": 1, "prior_b": 1, "successes": 0, "trials": 0}, "no mode"),
        ("pareto-uniform", {"data": [100]}, "The mean does not exist"),
        ("hmm", HMM | {"emission": [[1, 0], [1, 0]], "observations": [0, 1]}, "impossible"),
        ("hmm", HMM | {"emission": [[0.5, 0.5]] * 2, "observations": [0] * 1000}, "too small"),
    ],
)
def test_a_worked_solution_puts_an_edge_into_words(tmp_path, solver, given, said):
    file = tmp_path / "question.yaml"
    file.write_text(json.dumps({"solver": solver, "given": given}), encoding="utf-8")
    assert said in examgen.solve(file).question.solution
