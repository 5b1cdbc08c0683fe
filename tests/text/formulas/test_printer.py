import pytest
import sympy as sp

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.text.formulas.comparing import formula_latex, same_formula
from examgen.text.math.mathml import to_mathml


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("lam * theta1 * x_max", r"\lambda \theta_{1} x_{\mathrm{max}}"),
        ("xbar - mu0", r"\bar{x} - \mu_{0}"),
        ("log(theta / (1 - theta))", r"\ln \frac{\theta}{1 - \theta}"),
        ("1 / sqrt(2 * pi * v)", r"\frac{1}{\sqrt{2 \pi v}}"),
        ("lam^x * exp(-lam) / factorial(x)", r"\frac{\lambda^{x} e^{-\lambda}}{x!}"),
        ("3 * 2^M", r"3 \cdot 2^{M}"),
        ("(-2)^x", r"(-2)^{x}"),
        ("x^(1 / (2 * k))", r"x^{1/(2 k)}"),
        ("log(x)^2", r"(\ln x)^{2}"),
        ("n / Sum(x[i]^2, (i, 1, n))", r"\frac{n}{\sum_{i=1}^{n} x_{i}^{2}}"),
        ("Sum(x[i], (i, 1, n))^2", r"\left(\sum_{i=1}^{n} x_{i}\right)^{2}"),
        ("Sum(x[i] - 1, (i, 1, n))", r"\sum_{i=1}^{n} (x_{i} - 1)"),
        ("Sum(x[i], (i, 1, n)) - 3", r"\left(\sum_{i=1}^{n} x_{i}\right) - 3"),
        ("sigmoid(z) * (1 - sigmoid(z))", r"(1 - \sigma(z)) \sigma(z)"),
        ("learning_rate", r"\mathrm{learning}_{\mathrm{rate}}"),
    ],
)
def test_prints_like_a_textbook(text, latex):
    assert formula_latex(parse_formula(text)) == latex


@pytest.mark.parametrize(
    "text",
    [
        "indicator(0 <= x < 2) * abs(x)",
        "x if x > 0 or y == 1 else -x",
        "max(a, b)^2 + min(a, b)",
        "binomial(n, k)^2 * factorial(n - k)^2 / gamma(a + 1)^2",
        "floor(x) + ceil(x)^2 + sign(x)^2 + erf(x)^2 + atan(x)^2 + cosh(x)^2",
        "x_1_2^2 + _x + größe + s2^3 + x_hat_1",
        "exp(exp(x))^y * (a / b)^(1/3) + oo",
    ],
)
def test_everything_that_parses_typesets(text):
    value = parse_formula(text)
    assert "<math" in to_mathml(formula_latex(value))
    assert "<mtable" in to_mathml(formula_latex(sp.Matrix([[value, 1], [0, value]])))


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("exp(-z) / (1 + exp(-z))^2", "sigmoid(z) * (1 - sigmoid(z))", True),
        ("log(p / (1 - p))", "-log(1 / p - 1)", True),
        ("sqrt(-2 * a)", "1 / sqrt(-1 / (2 * a))", True),
        ("sqrt(s^2)", "s", True),
        ("gamma(a + 1)", "a * gamma(a)", True),
        ("sin(x)^2 + cos(x)^2 - 1", "0", True),
        ("lam", "lambda", True),
        ("Sum(2 * x[i] + 1, (i, 1, n))", "n + 2 * Sum(x[j], (j, 1, n))", True),
        ("Sum(x[i], (i, 1, n))", "Sum(x[i], (i, 0, n - 1))", False),
        ("Sum(x[i]^2, (i, 1, n))", "Sum(x[i], (i, 1, n))^2", False),
        ("max(m, b)", "m", False),
        ("abs(x - y)", "x - y", False),
        ("log(-a)", "log(a)", False),
        ("x / 10^15", "2 * x / 10^15", False),
        ("x / 10^15", "0", False),
        ("(a + n) / (b + s)", "(a + n) / (b + s + 0.001)", False),
    ],
)
def test_equality_is_mathematical(first, second, same):
    assert same_formula(parse_formula(first), parse_formula(second)) is same


def test_collections_and_numbers_are_compared_too():
    x = sp.Symbol("x")
    assert same_formula({"a": [x + x, 0.5]}, {"a": [2 * x, sp.Rational(1, 2)]})
    assert same_formula(sp.Matrix([[x, 1]]), [[x, 1.0]])
    assert not any(same_formula([x], other) for other in ([x, x], x, None, "x", {"x": x}))
