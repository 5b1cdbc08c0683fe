"""Confusion matrices from rates, scores and groups, and ROC curves from points."""

import numpy as np
import pytest
import yaml
from sklearn import metrics
from support.solving.posed import assert_refuses, assert_solves

import examgen


def test_averages_agree_with_scikit_learn(write):
    y, guess = np.random.default_rng(0).integers(4, size=(2, 60))
    assert_solves(
        write,
        "confusion-matrix",
        {"actual": y, "predicted": guess, "beta": 2},
        kappa=metrics.cohen_kappa_score(y, guess),
        mcc=metrics.matthews_corrcoef(y, guess),
        f_beta=metrics.fbeta_score(y, guess, beta=2, average=None),
        precision_macro=metrics.precision_score(y, guess, average="macro"),
        f1_micro=metrics.f1_score(y, guess, average="micro"),
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"known_figures": {"total": 1000, "prevalence": 0.1, "sensitivity": 0.8, "fpr": 0.05}},
            {"confusion": [[855, 45], [20, 80]]},
        ),
        ({"known_figures": {"prevalence": 0.5, "recall": 0.6, "precision": 0.75}}, {"accuracy": 0.7}),
        (
            {"actual": ["a", "b", "a"], "positive_class": "a", "predicted_scores": [0.5, 0.7, 0.1]},
            {"confusion": [[1, 1], [1, 0]]},
        ),
        (
            {"counts": [[5, 1], [2, 4]], "counts_by_row": "predicted", "cost_matrix": [[0, 10], [1, 0]]},
            {"total_cost": 12, "recall": [5 / 7, 0.8], "positive_rates": None},
        ),
        (
            {"group_counts": {"f": [[1, 1], [1, 1]], "m": [[1, 1], [0, 3]]}, "positive_class": 1},
            {"disparate_impact": 0.625},
        ),
        (
            {"actual": [1, 0, 1, 1], "predicted": [1, 0, 1, 1], "example_groups": ["x", "x", "y", "y"]},
            {"disparate_impact": 0.5},
        ),
    ],
)
def test_confusion_matrices_worked_by_hand(write, given, expected):
    assert_solves(write, "confusion-matrix", given, **expected)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"curve_points": [[0.5, 1], [0.25, 0.5]]},
            {"auc": 0.75, "precision": None, "equal_error_rate": 1 / 3},
        ),
        (
            {"curve_points": [[0.5, 1], [0.25, 0.5]], "class_sizes": [4, 8], "best_by": "f1"},
            {"average_precision": 0.5, "best_merit": 2 / 3},
        ),
        (
            {"scores": [4, 3, 2, 1], "labels": [1, 0, 1, 0], "best_by": "cost", "error_costs": [1, 5]},
            {"best_threshold": 2},
        ),
    ],
)
def test_curves_worked_by_hand(write, given, expected):
    assert_solves(write, "roc", given, **expected)


@pytest.mark.parametrize(
    ("solver", "given", "message"),
    [
        ("confusion-matrix", {"known_figures": {"tp": 3, "fp": 1}}, "does not determine"),
        ("confusion-matrix", {"known_figures": {"tp": 3, "fp": 1, "fn": 1, "total": 2}}, "contradict"),
        ("roc", {"curve_points": [[0.1, 0.9], [0.5, 0.6]]}, "cannot fall"),
    ],
)
def test_refusals(write, solver, given, message):
    assert_refuses(write, solver, given, message)


def test_a_question_may_have_scores_of_its_own(write):
    steps = {"scores": "[0.2, 0.9]", "predicted": "where(scores > 0.5, 1, 0)"}
    question = {
        "solver": "confusion-matrix",
        "given": {"actual": [1, 1]},
        "steps": steps,
        "answer": "accuracy",
    }
    assert examgen.solve(write(yaml.safe_dump(question, sort_keys=False))).answer == 0.5
