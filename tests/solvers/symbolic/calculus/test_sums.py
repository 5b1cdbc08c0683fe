import numpy as np
import pytest
from scipy.special import softmax
from support.solving.symbolic import solved

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.questions.values import to_json_value
from examgen.solvers.base import Refusal
from examgen.text.formulas.comparing import same_formula

SOFTMAX = "exp(z[i]) / Sum(exp(z[j]), (j, 1, K))"
Z = [1, 2, 0.5]


def test_the_softmax_jacobian():
    found = solved("gradient", function=SOFTMAX, variable="z[k]", at={"z": Z})
    s = softmax(Z)
    assert found.value == pytest.approx(np.diag(s) - np.outer(s, s))
    other = SOFTMAX.replace("[i]", "[k]")
    assert same_formula(found.derivative, parse_formula(f"{SOFTMAX} * (KroneckerDelta(i, k) - {other})"))
    assert not same_formula(found.derivative, parse_formula(f"-{SOFTMAX} * {other}"))
    assert parse_formula(to_json_value(found.derivative)) == found.derivative


def test_cross_entropy_and_its_hessian():
    loss = f"-Sum(y[i] * log({SOFTMAX}), (i, 1, K))"
    found = solved("gradient", function=loss, variable="z", at={"z": Z, "y": [0, 1, 0]})
    s = softmax(Z)
    assert found.value == pytest.approx(s - [0, 1, 0])
    assert found.hessian_value == pytest.approx(np.diag(s) - np.outer(s, s))


def test_least_squares_with_the_variable_named_by_the_index_of_a_sum():
    random = np.random.default_rng(0)
    x, y, w = random.normal(size=(30, 3)), random.normal(size=30), random.normal(size=3)
    loss = "Sum((y[i] - Sum(w[j]*x[i, j], (j, 1, d)) - b)^2, (i, 1, n)) / 2"
    at = {"x": x.tolist(), "y": y.tolist(), "w": w.tolist(), "b": 1}
    found = solved("gradient", function=loss, variable=["w[j]", "b"], at=at)
    design = np.column_stack([x, np.ones(30)])
    assert found.value == pytest.approx(design.T @ (x @ w + 1 - y))
    assert found.hessian_value == pytest.approx(design.T @ design)


def test_an_entry_outside_the_sum_has_no_slope():
    found = solved("gradient", function="Sum(w[j]^2, (j, 2, d))", variable="w", at={"w": [1, 2, 3]})
    assert found.value.tolist() == [0, 4, 6]


def test_jacobian_and_hessian_in_plain_symbols():
    at = {"x": 1, "y": 2}
    assert solved("gradient", function=["x*y", "x + y^2"], at=at).value.tolist() == [[2, 1], [1, 4]]
    assert solved("gradient", function="x^3*y", at=at).hessian_value.tolist() == [[12, 3], [3, 0]]


@pytest.mark.parametrize(
    ("function", "at", "words"),
    [
        ("Sum(w*x[i]*y[i], (i, 1, n))", {"x": [1, 2], "y": [1]}, "another list has"),
        ("Sum(w*x[i], (i, 0, 1))", {"x": [1, 2]}, "none with the index 0"),
        ("Sum(w*x[i], (i, 1, n))", {"x": [1, 2], "n": 3}, "none with the index 3"),
        ("Sum(w*x[i], (i, 1, n))", {"x": 1}, "should be a list"),
        ("w*x", {"x": [1, 2]}, "more indices"),
        ("Sum(max(0, 1 - w*x[i]), (i, 1, n))", {"x": [3, 1]}, "kink"),
        ("Sum(w*i, (i, 1, n))", {"n": 10**9}, "terms in all"),
    ],
)
def test_refusals(function, at, words):
    with pytest.raises(Refusal, match=words):
        solved("gradient", function=function, variable="w", at={"w": 1, **at})


def test_an_entry_outside_a_sum_is_not_counted_in_it():
    function = "Sum(w[i]^2, (i, 1, d)) + 3*w[0]"
    assert solved("gradient", function=function, variable="w[0]").derivative == 3
    with pytest.raises(Refusal, match=r"a sum leaves out w\[0\]"):
        solved("gradient", function=function, variable="w[k]")
