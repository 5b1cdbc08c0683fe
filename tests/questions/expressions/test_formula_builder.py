import operator

import pytest
import sympy as sp

from examgen.errors import ExamgenError
from examgen.questions.expressions.formula_builder import apply_function, combine, formula, parse_formula

x, y, theta = sp.symbols("x y theta")
lam = sp.Symbol("lambda")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("-x^2 + 2^3^2", 512 - x**2),
        ("0.1 * x + 1e-3", x / 10 + sp.Rational(1, 1000)),
        ("lambda * λ * θ * theta", lam**2 * theta**2),
        ("θ² − 2·x", theta**2 - 2 * x),
        ("e^(-x) / sqrt(2 * pi)", sp.exp(-x) / sp.sqrt(2 * sp.pi)),
        ("gamma * gamma(x)", sp.Symbol("gamma") * sp.gamma(x)),
        ("E * S * N * I * beta", sp.Mul(*sp.symbols("E S N I beta"))),
        ("beta(2, 3) + comb(5, 2)", sp.Rational(121, 12)),
        ("Sum(x[i] * y(i), (i, 1, 2))", sp.sympify("Sum(x(i) * y(i), (i, 1, 2))")),
    ],
)
def test_reads_what_people_type(text, wanted):
    assert parse_formula(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "indicator(0 <= x <= 4) / 4",
        "(0 <= x <= 4) / 4",
        "1/4 if x >= 0 and x <= 4 else 0",
        "Piecewise((1/4, (x >= 0) & (x <= 4)), (0, True))",
        "Heaviside(x) * Heaviside(4 - x) / 4",
    ],
)
def test_a_bounded_density_in_any_spelling(text):
    assert [parse_formula(text).subs(x, at) * 4 for at in (-1, 0, 4, 5)] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("2x + 1", r"2\*x"),
        ("2(x + 1)", r"2\*\("),
        ("x(1 - x)", r"x\*\("),
        ("(1 - x)(1 + x)", "product"),
        ("sqr(x)", "sqrt"),
        (r"\frac{1}{x}", "LaTeX"),
        ("log(x, 2, 3)", "argument"),
        ("1 / (x - x)", "no real value"),
        ("sqrt(-1) < 2", "real"),
        ("x.real", "cannot stand"),
        ("'x'", "cannot stand"),
        ("[x for x in y]", "cannot stand"),
        ("open(x)", "no function"),
        ("9^9^9", "at most"),
        ("((2 * x)^1000)^1000", "too large"),
        ("2^(x + 10^9)", "at most"),
        ("exp(10^9 * log(2))", "at most"),
        ("exp(exp(exp(100)))", "at most"),
        ("factorial(10^6)", "at most"),
        ("beta(10^6, 2)", "at most"),
        ("x+" * 1500 + "x", "longer"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_no_formula_gets_a_hint(text, hint):
    with pytest.raises(ExamgenError, match=hint):
        parse_formula(text)


def test_values_are_put_in_exactly_and_all_at_once():
    assert formula("a * x^k + b", a=0.25, k=2, b=1 / 3) == x**2 / 4 + sp.Rational(1, 3)
    assert formula(x - 2 * y, x="y", y="x") == y - 2 * x
    assert formula("λ * x", λ=3) == 3 * x


@pytest.mark.parametrize("text", ["k^k", "factorial(k)", "1 / (k - 1000000)"])
def test_values_are_held_to_the_same_limits(text):
    with pytest.raises(ExamgenError):
        formula(text, k=10**6)


def test_arithmetic_and_functions_of_formulas():
    assert combine(operator.mul, [0.5, 2], x) == [x / 2, 2 * x]
    assert apply_function("log", x, 2) == sp.log(x) / sp.log(2)
    for operation, other in ((operator.add, "y"), (operator.pow, 10**9), (operator.truediv, 0)):
        with pytest.raises(ExamgenError):
            combine(operation, x, other)
