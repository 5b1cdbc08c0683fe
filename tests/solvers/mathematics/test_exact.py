"""Badly scaled problems, against sympy's rational arithmetic or their own construction."""

import numpy as np
import pytest
import sympy
from pytest import approx

from examgen.errors import ExamgenError
from examgen.questions.expressions.linear_algebra import LINEAR_ALGEBRA
from examgen.solvers import Refusal
from examgen.solvers.registry import find_solver

det, inv, solve, eigenvalues, norm = map(LINEAR_ALGEBRA.get, ("det", "inv", "solve", "eigenvalues", "norm"))
YEARS = np.arange(2000, 2021)


def close(expected):
    return approx(np.array(expected, float), rel=1e-7, abs=0)


def test_whole_determinants_are_exact():
    assert det([[100000001, 100000000], [100000000, 99999999]]) == -1
    assert det([[100000.001, 100000], [100000, 99999.999]]) == close(-1e-6)
    rng = np.random.default_rng(1)
    for size in range(1, 8):
        for high in (2, 10**9):
            matrix = rng.integers(-high, high, (size, size))
            assert det(matrix) == sympy.Matrix(matrix).det()


@pytest.mark.parametrize("seed", range(10))
def test_the_scales_of_rows_and_columns_do_not_matter(seed):
    rng = np.random.default_rng(seed)
    core = rng.integers(1, 9, (3, 3)) + 20 * np.eye(3, dtype=int)[rng.permutation(3)]
    rows, columns = 10.0 ** rng.integers(-30, 30, (2, 3))
    matrix, expected = rows[:, None] * core * columns, np.array(sympy.Matrix(core).inv(), float)
    assert inv(matrix) == close(expected / columns[:, None] / rows)
    assert solve(matrix, rows) == close(expected.sum(axis=1) / columns)
    assert det(matrix) == close(sympy.Matrix(core).det() * rows.prod() * columns.prod())


@pytest.mark.parametrize(
    "matrix", [[[0.1, 0.2], [0.3, 0.6]], [[1 / 3, 1], [1, 3]], np.arange(9).reshape(3, 3) / 7]
)
def test_a_singular_matrix_stays_singular_despite_rounding(matrix):
    assert det(matrix) == 0
    with pytest.raises(ExamgenError, match="singular"):
        inv(matrix)


def test_small_eigenvalues_and_lengths_keep_their_digits():
    assert eigenvalues([[1e10, 0.5], [0.5, 1e-10]]) == close([1e10, 0.75e-10])
    assert eigenvalues([[1e10, 1], [1, 1e-10]])[1] == eigenvalues(np.full((3, 3), 0.1))[1] == 0
    assert find_solver("pca")(sample_covariance=[[1e10, 0], [0, 1e-10]]).eigenvalues == close([1e10, 1e-10])
    assert [norm([3e200, 4e200]), norm([3e-200, 4e-200])] == close([5e200, 5e-200])
    with pytest.raises(ValueError, match="not symmetric"):
        eigenvalues([[1e-9, 2e-9], [0, 1e-9]])


@pytest.mark.parametrize("degree", [2, 3, 4])
@pytest.mark.parametrize(
    ("solver", "more"),
    [("linear-regression", {}), ("ridge-regression", {"penalty": 0}), ("lwlr", {"tau": 1e15})],
)
def test_a_polynomial_in_years_is_fitted(solver, more, degree):
    y, powers = np.random.default_rng(degree).normal(50, 2, 21).round(1), np.arange(1, degree + 1)
    rows = {"x" if solver == "lwlr" else "X": YEARS[:, None] ** powers}
    fit = find_solver(solver)(**rows, y=y, query=2010.5**powers, **more)
    assert fit.prediction == approx(np.polynomial.Polynomial.fit(YEARS, y, degree)(2010.5), rel=1e-6)


def test_gaussians_of_years_and_their_cubes_are_those_of_the_centred_years():
    # The two sets of features differ by an affine map of determinant 1, which changes none of these values.
    def values(years):
        X = years[:, None] ** [1, 2, 3]
        gda = find_solver("gda")(X=X, y=list("aab" * 7), query=X[3])
        return gda.posterior["a"], gda.evidence, find_solver("gaussian-bic")(X=X).log_determinant["full"]

    assert values(YEARS) == approx(values(YEARS - 2010), rel=1e-5)
    assert find_solver("gaussian-mle")(X=YEARS[:, None] ** [1, 2, 3]).positive_definite


def test_large_numbers_do_not_swallow_small_results():
    assert find_solver("polynomial-kernel")(x=1e8, z=1e8 + 1, degree=1).squared_distance == 1
    posterior = find_solver("beta-binomial")(prior_a=1e120, prior_b=1e120, successes=0, trials=0)
    assert posterior.variance == close(1 / 8e120)


def test_features_that_only_rounding_keeps_apart_are_refused():
    with pytest.raises(Refusal, match="not unique"):
        assert find_solver("linear-regression")(X=np.column_stack([YEARS, YEARS / 7]), y=YEARS % 3).slope


@pytest.mark.parametrize("unit", [1e-200, 1e-160, 1e-20, 1e20, 1e160, 1e200])
@pytest.mark.parametrize(
    ("solver", "given", "scaled", "step"),
    [
        ("knn", {"y": list("abab")}, {"X": [3, 1, 7, 9], "query": [0.5]}, "neighbours"),
        ("kmeans", {}, {"X": [3, 1, 7, 9], "initial_centers": [1, 8]}, "assignments"),
        ("gda", {"y": list("aabb")}, {"X": [3, 1, 7, 9], "query": [4]}, "posterior"),
        ("gaussian-naive-bayes", {"y": list("aabb")}, {"X": [[3], [1], [7], [9]], "query": [4]}, "posterior"),
        ("linear-regression", {"y": [1, 2, 2, 5]}, {"X": [3, 1, 7, 9], "query": [4]}, "prediction"),
        ("linear-regression", {"X": [1, 2, 2, 5]}, {"y": [3, 1, 7, 9]}, "r2"),
        ("lwlr", {"y": [1, 2, 2, 5]}, {"x": [3, 1, 7, 9], "query": [4], "tau": 2}, "prediction"),
        ("pca", {}, {"X": [[3, 1], [1, 2], [7, 7]]}, "variance_ratio"),
        ("gaussian-bic", {}, {"X": [[3, 1], [1, 2], [7, 7]]}, "bic_difference"),
        ("svm", {"y": list("aabb")}, {"X": [[3, 1], [1, 2], [7, 7], [9, 5]], "query": [4, 4]}, "score"),
        ("roc", {"labels": [0, 1, 0, 1]}, {"scores": [3, 2, 7, 9]}, "auc"),
        ("impurity", {}, {"class_counts": [3, 1]}, "gini"),
    ],
)
def test_other_units_give_the_same_result_or_a_refusal(solver, given, scaled, step, unit):
    def result(factor):
        inputs = {name: (factor * np.array(value)).tolist() for name, value in scaled.items()}
        return getattr(find_solver(solver)(**given, **inputs), step)

    try:
        with np.errstate(all="ignore"):
            assert result(unit) == approx(result(1))
    except Refusal as refusal:
        assert not 1e-100 < unit < 1e100 and "too large or too small" in str(refusal)


@pytest.mark.parametrize(
    ("solver", "given"),
    [
        ("confusion-matrix", {"counts": [[6 * 10**18, 2 * 10**18], [2 * 10**18, 6 * 10**18]]}),
        ("beta-binomial", {"prior_a": 1, "prior_b": 1, "successes": 1e17, "trials": 1e17}),
        ("impurity", {"class_counts": [1e308, 1e308]}),
        ("gaussian-mle", {"X": [10**17 + 1, 10**17 + 3]}),
    ],
)
def test_whole_numbers_beyond_floats_are_refused(solver, given):
    with pytest.raises(Refusal, match="the limit is"):
        find_solver(solver)(**given)
