"""The equations of a worked solution are true with the numbers that they show."""

import re

import pytest

import examgen

NOISE = re.compile(r"10\^\{-(1[4-9]|[23]\d)\}")
LINE = {"X": [0.1, 0.2, 0.3, 0.4], "y": [0.3, 0.1, 0.1, 0.3]}
BALANCED = [0.1, 0.2, -0.3]
CLASSES = {"X": [[each] for each in [*BALANCED, 1, 2, 4]], "y": list("aaabbb"), "query": [0]}


def solution_of(solver, given, steps):
    return examgen.solve(solver=solver, given=given, steps=steps).question.solution


@pytest.mark.parametrize(
    ("solver", "given", "step"),
    [
        ("linear-regression", LINE, "slope"),
        ("linear-regression", {"X": BALANCED, "y": [1, 2, 4]}, "slope"),
        ("linear-regression", {"X": [1, 2, 3], "y": [0.2, 0.1, 0], "query": 3}, "prediction"),
        ("lasso", LINE | {"penalty": 1}, "coefficients"),
        ("regression-loss", {"y": BALANCED}, "best_constant"),
        ("cross-validation", {"y": [*BALANCED, 5]}, "error"),
        ("cross-validation", {"X": [*LINE["X"], 9], "y": [0.1, -0.1, -0.1, 0.1, 5]}, "error"),
        ("gda", CLASSES, "posterior"),
        ("gaussian-naive-bayes", CLASSES, "means"),
        ("summary-statistics", {"X": [-0.1, 0.9], "quartile_rule": "linear", "levels": 0.1}, "quantiles"),
    ],
)
def test_terms_that_cancel_are_printed_as_zero(solver, given, step):
    assert not NOISE.search(solution_of(solver, given, step))


def test_a_truly_tiny_mean_is_kept():
    solution = examgen.solve(solver="regression-loss", given={"y": [1e-20, 3e-20]})
    assert solution.values["best_constant"] == pytest.approx(2e-20, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("given", "formulas"),
    [
        ({"logits": [2, 1], "y": 0}, [r"-\sum_k c_k t_k", r"p_k \sum_j c_j t_j - c_k t_k"]),
        ({"logits": [2], "y": [1], "loss": "logistic"}, ["-c_+ t", "c_- (1 - t) p - c_+ t (1 - p)"]),
        ({"logits": [0.5], "y": [1], "loss": "hinge"}, [r"c_y \, \max(0, 1 - m) = 1.5"]),
    ],
)
def test_a_weighted_loss_has_the_weights_in_its_formulas(given, formulas):
    solution = solution_of(
        "classification-loss", given | {"class_weights": [2, 3]}, ["objective", "gradient"]
    )
    assert [each for each in formulas if each not in solution] == []


def test_a_far_tail_is_not_the_difference_of_two_ones():
    given = {"family": "normal", "at": 6, "between": [4, 5]}
    solution = solution_of("distribution", given, ["above", "interval_probability"])
    # The tails of the standard normal distribution beyond 4, 5 and 6, as tables give them.
    assert r"3.167 \times 10^{-5} - 2.867 \times 10^{-7} = 3.138 \times 10^{-5}" in solution
    assert r"P(X > 6) = 9.866 \times 10^{-10}" in solution


def test_the_objective_of_an_elastic_net_shows_both_penalties():
    # (6 − 2θ)² + 8 |θ| + 4θ² is least at θ = 1.
    given = {"X": [2], "y": [6], "penalty": 8, "ridge_penalty": 4, "fit_intercept": False}
    assert r"16 + 8 \cdot 1 + 4 \cdot 1 = 28" in solution_of("lasso", given, "objective")


def test_means_over_the_classes_say_what_becomes_of_a_missing_rate():
    given = {"actual": list("aabb"), "predicted": list("acaa")}
    solution = solution_of("confusion-matrix", given, ["balanced_accuracy", "recall_macro"])
    assert "recalls that exist, $0.25$" in solution
    assert "counts as 0" in solution


def test_classes_with_one_density_have_constant_log_odds_and_no_equation():
    given = {"class_means": {"a": 1, "b": 1}, "covariance": 2, "class_priors": {"a": 0.3, "b": 0.7}}
    solution = solution_of("gda", given, "boundary")
    assert "$0.8473$ at every point" in solution  # ln(7 / 3)
    assert "= 0.$$" not in solution
