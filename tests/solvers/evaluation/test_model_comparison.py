import numpy as np
import pytest
from scipy import stats
from support.solving.posed import assert_mistake, assert_refuses, assert_solves

import examgen

SOLVER = "model-comparison"

A, B = np.random.default_rng(0).normal(size=(2, 8))
MEAN = {"sample_mean": 3, "sample_sd": 4, "examples": 16}


@pytest.mark.parametrize(
    ("given", "test"),
    [
        ({"other_scores": B}, stats.ttest_rel(A, B)),
        ({"null_value": 1}, stats.ttest_1samp(A, 1)),
        ({"other_scores": B[:5], "paired": False}, stats.ttest_ind(A, B[:5], equal_var=False)),
        ({"other_scores": B[:5], "paired": False, "method": "t"}, stats.ttest_ind(A, B[:5])),
    ],
)
def test_t_tests_agree_with_scipy(write, given, test):
    assert_solves(
        write,
        SOLVER,
        {"scores": A} | given,
        statistic=test.statistic,
        p_value=test.pvalue,
        interval=test.confidence_interval(),
    )


@pytest.mark.parametrize("correct", [0, 31, 40])
def test_shares_agree_with_scipy(write, correct):
    test = stats.binomtest(correct, 40)
    for method, interval in {
        "wilson": test.proportion_ci(0.9, "wilson"),
        "clopper-pearson": test.proportion_ci(0.9),
        "jeffreys": stats.beta(correct + 0.5, 40.5 - correct).interval(0.9),
    }.items():
        assert_solves(
            write,
            SOLVER,
            {"correct": correct, "examples": 40, "confidence": 0.9, "method": method},
            interval=interval,
        )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            {"accuracy": 0.8, "examples": 100, "given_critical_value": 2, "null_value": 0.5},
            {"interval": [0.72, 0.88], "statistic": 6},
        ),
        ({"accuracy": [0.8, 0.9], "examples": 100}, {"standard_error": 0.05, "statistic": -2}),
        ({"correct": 5, "examples": 50, "method": "hoeffding"}, {"margin": np.log(40) ** 0.5 / 10}),
        ({"agreement": [[30, 9], [2, 5]]}, {"p_value": stats.binomtest(2, 11).pvalue}),
        ({"agreement": [[30, 9], [2, 5]], "method": "corrected"}, {"p_value": stats.chi2(1).sf(36 / 11)}),
        ({"agreement": [[3, 0], [0, 5]]}, {"p_value": 1}),
        (MEAN | {"fold_correlation": 0.2}, {"standard_error": 5**0.5}),
    ],
)
def test_problems_worked_by_hand(write, given, expected):
    assert_solves(write, SOLVER, given, **expected)


@pytest.mark.parametrize(
    ("mistake", "given", "expected"),
    [
        ("size-left-out", MEAN, {"statistic": 0.75}),
        ("one-tail", MEAN, {"margin": stats.t(15).ppf(0.95)}),
        ("normal-for-t", MEAN, {"margin": stats.norm.ppf(0.975)}),
        ("not-doubled", MEAN, {"p_value": stats.t(15).sf(3)}),
    ],
)
def test_mistakes(mistake, given, expected):
    assert_mistake(SOLVER, mistake, given, **expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"correct": 5, "examples": 4}, "whole size"),
        (MEAN | {"method": "jeffreys"}, "one of t, normal"),
    ],
)
def test_refusals(write, given, message):
    assert_refuses(write, SOLVER, given, message)


@pytest.mark.parametrize(("first", "second"), [(20, 30), (30, 20), (25, 25)])
@pytest.mark.parametrize("alternative", ["less", "greater"])
def test_the_continuity_correction_brings_either_tail_close_to_the_exact_one(first, second, alternative):
    given = {"agreement": [[9, first], [second, 2]], "method": "corrected", "alternative": alternative}
    exact = stats.binomtest(first, first + second, alternative=alternative).pvalue
    assert examgen.solve(solver="model-comparison", given=given).answer == pytest.approx(exact, abs=0.001)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"agreement": [[9, 8], [2, 2]], "null_value": 0.2}, "only tests for equal accuracies"),
        ({"scores": [1, 2, 4], "sample_sd": 2}, "'sample_sd' needs 'sample_mean'"),
        ({"correct": 3, "examples": 9, "fold_correlation": 0.2}, "only a mean over folds"),
        ({"correct": 3, "examples": 9, "method": "jeffreys", "given_critical_value": 2}, "no critical value"),
    ],
)
def test_an_input_that_the_method_cannot_use_is_refused(given, message):
    with pytest.raises(examgen.ExamgenError, match=message):
        examgen.solve(solver="model-comparison", given=given)


def test_a_given_critical_value_is_not_said_to_belong_to_the_default_confidence():
    given = {"correct": 30, "examples": 40, "given_critical_value": 2.58}
    assert "95" not in examgen.solve(solver="model-comparison", given=given).question.solution
