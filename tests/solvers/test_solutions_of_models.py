"""Worked solutions of the linear, kernel, tree and boosting solvers, for every form of their inputs."""

import numpy as np
import pytest
import yaml

import examgen
from examgen.solvers.registry import find_solver

POINTS = np.random.default_rng(0).normal(size=(200, 5)).round(2)
LABELLED = {"X": POINTS.tolist(), "y": np.where(POINTS[:, 0] > POINTS[:, 1] ** 2 - 0.5, 1, -1).tolist()}
TARGETS = {"X": POINTS.tolist(), "y": (POINTS**2).sum(axis=1).round(2).tolist(), "query": [0.123] * 5}
XOR = {"X": [[1, 1], [-1, -1], [1, -1], [-1, 1]], "y": [-1, -1, 1, 1]}
LINE = {"X": [1, 2, 3, 5], "y": [1, 4, 8, 26], "query": 4.2}
THREE = {"X": [[1, 2], [2, 0]], "y": [0, 2], "weights": [[1, 0], [0, 2], [1, 1]], "bias": [0, 0.2, 0.5]}

FORMS = [
    ("adaboost", {"given_next_weights": [0.5, 0.25, 0.25]}, "that gained are 1"),
    ("impurity", {"class_counts": [1, 3], "log_base": "e"}, r"\ln"),
    ("split-gain", {"splits": {"a": [[1, 3], [2, 0]]}, "log_base": 10}, r"\log_{10}"),
    ("regression-loss", {"y": [1, 2, 9], "loss": "mae"}, "median"),
    ("svm", {"X": [[1, 1], [2, -1]], "y": [1, -1], "fit_intercept": False}, "no bias"),
    ("adaboost", {"X": [1, 2, 3, 4, 5], "y": list("aabba"), "rounds": 3, "query": 3.2}, "stump"),
    ("adaboost", LABELLED | {"rounds": 30}, "other rounds"),
    ("adaboost", {"misclassified": [1, 2], "initial_weights": [4, 1, 2, 3], "half": False}, "given weights"),
    ("adaboost", {"given_errors": [0.3, 0.2, 0.1], "query_predictions": [1, 1, -1]}, "gets the vote"),
    ("adaboost", {"given_alphas": [0.3, 0.2, 0.6], "query_predictions": list("abc")}, "Class c"),
    (
        "adaboost",
        {"y": [0, 1, 1], "predictions": [[1, 0, 1], [0, 0, 1]], "choose_best": True},
        "Classifier 2",
    ),
    ("bayes-decision", {"given_posterior": [0.2, 0.8], "loss_matrix": [[0, 9, 1], [4, 0, 1]]}, "action is 2"),
    ("bayes-decision", {"class_likelihoods": [[0.9, 0.1], [0.3, 0.7]], "reject_cost": 0.2}, "are rejected"),
    ("bayes-decision", {"class_densities": ["2*x", "1"], "support": [0, 1], "query": 0.2}, "cross"),
    ("best-threshold", {"x": [0.1, 0.4, 0.5, 0.9], "y": [0, 1, 0, 1], "criterion": "f1"}, "TP"),
    ("best-threshold", {"x": POINTS[:, 0].tolist(), "y": LABELLED["y"], "criterion": "gini"}, "best 15"),
    ("decision-tree", LABELLED | {"criterion": "gain-ratio", "query": [0.123] * 5}, "gain ratio"),
    ("ensemble-vote", {"accuracies": [0.9, 0.6, 0.7], "member_weights": [2, 1, 1], "variances": 2}, "coin"),
    ("ensemble-vote", {"members": 1001, "error_rates": 0.48}, "binomial"),
    ("ensemble-vote", {"probabilities": [0.1, 0.6, 0.7]}, "favours class 0"),
    ("ensemble-vote", {"votes": list("aba")}, "class a wins"),
    ("gaussian-process", {"matrix": [[2, 1], [1, 2]], "y": [3], "prior_mean": 1}, "lower the variance"),
    ("gda", {"X": [-1, 1, -2, 4], "y": [0, 0, 1, 1], "covariance": "per-class", "query": 1}, "not cancel"),
    ("gda", {"class_means": {"a": [0, 0], "b": [2, 1]}, "covariance": "identity"}, "the line"),
    ("gda", {"class_means": {0: 0, 1: 2, 2: 5}, "class_covariances": {0: 1, 1: 2, 2: 1}}, "no third"),
    ("gda", LABELLED | {"covariance": "per-class", "query": [0] * 5}, "log odds"),
    ("gradient-boosting", TARGETS | {"rounds": 20, "max_depth": 2, "loss": "absolute"}, "median"),
    ("gradient-boosting", LINE | {"y": [0, 0, 1, 1], "loss": "logistic"}, "probability of class 1"),
    ("gradient-step", {"X": [1, 2], "y": [1, 5], "weights": [0, 1, 1], "feature_degree": 2}, "monomials"),
    ("kernel-matrix", {"x": [1, 2], "z": [0, 1], "kernel": "rbf", "bandwidth": 2}, "square root"),
    ("kernel-matrix", {"matrix": [[1, 2], [2, 1]]}, "no valid kernel"),
    ("kernel-matrix", {"matrix": [[1, 2], [0, 1]]}, "not symmetric"),
    ("kernel-matrix", {"X": [1, 2, 3], "kernel_formula": "min(x, z)", "query": 2}, "mean of their features"),
    ("kernel-matrix", {"X": XOR["X"], "feature_map": ["x1^2", "sqrt(2)*x1*x2", "x2^2"]}, "With the features"),
    ("kernel-ridge", TARGETS | {"kernel": "laplacian", "gamma": 1, "penalty": 1}, "its coefficient"),
    ("lasso", LINE | {"feature_degree": 2, "penalty": 1, "sweeps": 2, "ridge_penalty": 1}, "A sweep"),
    ("lasso", TARGETS | {"penalty": 0.1, "reduction": "half-mean"}, "reaches the minimum"),
    ("linear-classifier", THREE | {"loss": "hinge-sum", "penalty": 0.1, "learning_rate": 1}, "highest wins"),
    ("linear-classifier", {"X": [3, 4], "weights": [1, 2], "bias": -1}, "signed distance"),
    ("linear-classifier", {"weights": [2], "bias": -1}, "The boundary is where"),
    ("linear-classifier", LABELLED | {"weights": [1, 0, 0, 0, 2], "loss": "exponential"}, "class is wrong"),
    ("linear-regression", LINE | {"feature_centres": [1, 4], "bandwidth": 2}, "the centres"),
    ("logistic", THREE, "exponentials sum"),
    ("logistic", {"given_odds": 0.37}, "give the probability"),
    ("logistic", {"weights": [1, 2], "bias": 3, "decision_threshold": 0.8}, "the line"),
    (
        "multiclass-perceptron",
        {"X": [-2, 0, 2], "y": list("abc"), "initial_biases": [0] * 3, "query": 1},
        "biases",
    ),
    ("perceptron", XOR | {"epochs": 1, "fit_intercept": False, "on_boundary": "positive"}, "no bound"),
    ("regression-loss", {"predictions": 4, "y": [1, 2, 9], "loss": "huber", "delta": 2}, "beyond"),
    ("regression-loss", {"X": [1, 2], "weights": [3, 1], "feature_degree": 2}, "The predictions are"),
    (
        "regression-loss",
        {"X": [1, 2], "y": 2, "weights": [3, 1], "loss": "pinball", "learning_rate": 1},
        "A step",
    ),
    ("regression-tree", TARGETS | {"leaf_penalty": 5}, "best 12"),
    ("regression-tree", {"X": [1, 1], "y": [2, 3]}, "single leaf"),
    ("ridge-regression", LINE | {"feature_map": ["x", "ln(x)"], "penalty": 1}, "The features are"),
    (
        "soft-threshold",
        {"weights": [1, 2], "penalty": 1, "gradient": [2, 1], "learning_rate": 0.4},
        "gradient step",
    ),
    ("split-gain", {"X": [["a", 1], ["a", 2], ["b", 2]], "y": [0, 0, 1]}, "gain ratio"),
    ("svm", XOR | {"kernel": "polynomial", "query": [2, 1]}, "maximise"),
    ("svm", XOR | {"feature_map": ["x1", "x1*x2"], "query": [2, 1]}, "stands for them"),
    ("svm", XOR | {"kernel": "sigmoid", "given_multipliers": [1, 0, 2, 1], "query": [2, 1]}, "contributes"),
    (
        "svm",
        {"X": [1, 3], "y": [0, 1], "given_multipliers": [0.5, 0.5], "given_bias": "from-margin"},
        "b = -2",
    ),
    ("svm", LABELLED | {"kernel": "rbf", "gamma": 0.5, "C": 1}, "linear equations"),
    (
        "vc-dimension",
        {"hypothesis_count": 973, "epsilon": 0.1, "delta": 0.05, "examples": 500},
        "union bound",
    ),
    ("vc-dimension", {"given_vc": 3, "epsilon": 0.1, "delta": 0.05, "examples": 10_000}, "Sauer"),
    ("vc-dimension", {"table": [[0, 0, 1], [1, 0, 1], [1, 1, 0]], "examples": 2}, "best choice"),
    ("vc-dimension", {"hypotheses": "intervals", "pieces": 2, "examples": 6}, "gaps"),
    ("vc-dimension", {"hypotheses": "sines", "examples": 6}, "infinite"),
    ("vc-dimension", {"hypotheses": "conjunctions", "dimensions": 4}, "literal"),
]


def solution_of(write, solver, given, **keys):
    return examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given} | keys))).question.solution


@pytest.mark.parametrize(("solver", "given", "words"), FORMS)
def test_the_solution_says_what_is_special_and_stays_short(write, solver, given, words):
    solution = solution_of(write, solver, given)
    assert words in solution
    assert len(solution) < 9000


@pytest.mark.parametrize(
    ("solver", "answer", "shown", "left_out"),
    [
        ("adaboost", "errors[0]", "Round 1", "final classifier"),
        ("ensemble-vote", "variance", "covariance", "binomial"),
        ("kernel-matrix", "valid", "eigenvalues", "centre"),
        ("linear-classifier", "geometric_margin", "smallest margin", "objective"),
        ("perceptron", "mistake_bound", "at most", "The rule starts"),
        ("regression-loss", "mae", "MAE", "penalty"),
        ("vc-dimension", "shattered", "not shattered", "Radon"),
    ],
)
def test_only_the_work_for_the_asked_step_is_shown(write, solver, answer, shown, left_out):
    solution = solution_of(write, solver, dict(find_solver(solver).example), answer=answer)
    assert shown in solution and left_out not in solution
