"""Later steps go on from a student's own number. The expected values are worked by hand."""

import math

import pytest

from examgen.questions.bank import Bank
from examgen.questions.chain import Chain
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.randomizer.following.links import entries_behind
from examgen.randomizer.following.own_chain import OwnChain
from examgen.workflows.sources import open_question

BOOSTING = "{y: [1, 1, -1, -1], misclassified: [[0], [1]]}"
RESIDUALS = "{X: [1, 2, 3, 4], y: [2, 4, 9, 13], learning_rate: 0.5}"
LASSO = "{X: [[1, 1], [0, 1]], y: [4, 2], penalty: 2, sweeps: 2, fit_intercept: false}"
NORMAL = "{X: [4], noise_covariance: 1, prior_mean: 2, prior_covariance: 1}"
TABLES = (
    "{class_priors: {a: 0.5, b: 0.5}, feature_probabilities: {a: [0.2, 0.5], b: [0.1, 0.1]}, query: [1, 1]}"
)
DIE = "{outcomes: [1, 3]}"


@pytest.mark.parametrize(
    ("solver", "given", "first", "own", "second", "expected"),
    [
        # With the error 0.2, e^α is 2: the weights are in proportion to 2, ½, ½ and ½.
        ("adaboost", BOOSTING, "errors[0]", 0.2, "next_weights[0][0]", 4 / 7),
        ("adaboost", BOOSTING, "alphas[0]", math.log(2), "errors[1]", 1 / 7),
        ("adaboost", BOOSTING, "next_weights[0][1]", 0.5, "errors[1]", 0.5 / (4 / 3)),
        ("gradient-boosting", RESIDUALS, "start[0]", 6, "fitted[3]", 6 + 0.5 * (3 + 7) / 2),
        ("gradient-boosting", RESIDUALS, "residuals[0][3]", 4, "fitted[3]", 7 + 0.5 * (2 + 4) / 2),
        ("linear-regression", "{X: [1, 3], y: [2, 6], query: 4}", "slope", 1.5, "prediction", 4 + 1.5 * 2),
        ("lasso", LASSO, "path[0][1]", 0.5, "path[1][0]", 4 - 0.5 - 1),
        ("sequential-covariance", "{X: [2, 4, 9]}", "means[1][0]", 6, "means[2][0]", 7),
        (
            "sequential-covariance",
            "{X: [2, 4], known_mean: 0}",
            "covariances[0][0][0]",
            2,
            "covariance[0][0]",
            9,
        ),
        ("gaussian-mean-posterior", NORMAL, "covariance[0][0]", 2, "mean[0]", 2 * (2 + 4)),
        ("bernoulli-naive-bayes", TABLES, "factors['a'][0]", 0.8, "joint['a']", 0.5 * 0.8 * 0.5),
        ("svm", "{X: [0, 2], y: [-1, 1]}", "b", -1.5, "slack", 0.5),
        ("distribution", "{family: normal, at: 3}", "z_score", 1.959964, "cumulative", 0.975),
        ("moments", DIE, "mean[0]", 1.5, "second_moments[0][0]", 5),
        ("moments", DIE, "mean[0]", 1.5, "variance[0]", 5 - 1.5**2),
        ("moments", DIE, "second_moments[0][0]", 10, "variance[0]", 10 - 2**2),
    ],
)
def test_a_later_step_follows(write, solver, given, first, own, second, expected):
    parts = ", ".join(f'{{text: Find it., type: numeric, answer: "{each}"}}' for each in (first, second))
    path = write(f"solver: {solver}\ngiven: {given}\nparts: [{parts}]")
    template = open_question(path, LoadedQuestions(Bank([])))
    exact = Chain(template, template.given)
    earlier, later = (part.answer for part in template.parts)
    student = OwnChain(exact, entries_behind(earlier, {0: own}, exact), ())
    assert student.evaluate(later) == pytest.approx(expected)
