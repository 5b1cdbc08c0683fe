import pytest
import sympy as sp
from support.solving.symbolic import assert_equal, expected, solved

from examgen.solvers.base import Refusal


@pytest.mark.parametrize(
    "function",
    [
        "u**2 * exp(-3 * u * v) / (1 + v**2)",
        "u**v + 2**(u * v) + log(u + v, 2)",
        "tanh(2 * u - v)**2 * sin(u * v) + sqrt(u + atan(v))",
        "log(gamma(u + v)) * erf(u) + factorial(v)",
        "log(exp(u) + exp(v)) - u",
    ],
)
def test_agrees_with_sympys_own_rules(function):
    solver = solved("gradient", function=function, at={"u": 0.7, "v": 1.3})
    wanted = [expected(function).diff(name) for name in "uv"]
    for found, entry in zip(solver.gradient, wanted, strict=True):
        assert_equal(found, entry)
    assert solver.value == pytest.approx([float(entry.subs({"u": 0.7, "v": 1.3})) for entry in wanted])


@pytest.mark.parametrize(("w", "slope"), [(-2, -4), (0.1, -2), (1, 1)])
def test_a_hinge_and_an_absolute_value_away_from_their_kinks(w, slope):
    assert solved("gradient", function="relu(1 - 3 * w) + abs(w)", at={"w": w}).outcome == slope


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"function": "relu(w - 1)", "at": {"w": 1}}, "kink"),
        ({"function": "abs(w)", "at": {"w": 0}}, "kink"),
        ({"function": "log(w)", "at": {"w": -1}}, "undefined"),
        ({"function": "w * x", "at": {"w": 1}}, "no value for 'x'"),
        ({"function": "w * x", "variable": "v"}, "does not occur"),
        ({"function": "3"}, "no variable"),
    ],
)
def test_refuses(given, message):
    with pytest.raises(Refusal, match=message):
        solved("gradient", **given)


def test_a_mistake_replaces_one_rule_everywhere():
    solver = solved("gradient", function="w^2 * exp(-3 * w)")
    assert_equal(solver.with_mistakes(["inner-sign-lost"]).derivative, "(2 * w + 3 * w**2) * exp(-3 * w)")
    assert_equal(
        solver.with_mistakes(["derivatives-multiplied", "exponent-not-lowered"]).derivative,
        "-6 * w**2 * exp(-3 * w)",
    )


def test_the_sigmoid_is_stored_in_plain_sympy_syntax():
    derivative = solved("gradient", function="sigmoid(2 * z)^2").derivative
    assert_equal(sp.sympify(str(derivative)), expected("(1 + exp(-2 * z))**-2").diff("z"))


def test_a_sum_of_many_fractions_is_not_put_over_one_denominator():
    function = " + ".join(f"log(a{k}*x + b{k})" for k in range(12))
    slope = " + ".join(f"a{k}/(a{k}*x + b{k})" for k in range(12))
    assert_equal(solved("gradient", function=function, variable="x").derivative, slope)
