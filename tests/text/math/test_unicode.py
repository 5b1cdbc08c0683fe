import math
import random
import re

import pytest
from support.commands import ROOT

from examgen.text.labels import Run, label_runs, label_text
from examgen.text.math.display import display_lines
from examgen.text.math.unicode import to_unicode

FORMULAS = (ROOT / "tests/reference/formulas.txt").read_text(encoding="utf-8").splitlines()


def test_no_reference_formula_shows_latex_or_loses_a_digit():
    digits = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉𝟙𝟏", "0123456789" * 2 + "11")
    for latex in FORMULAS:
        for text in (to_unicode(latex), "\n".join(display_lines(latex))):
            assert text and not re.search(r"\\|[_^]\{|&|[\U000f0000-\U000fffff]", text), latex
            assert sorted(re.findall(r"\d", text.translate(digits))) == sorted(
                re.findall(r"\d(?!em)", latex.translate(digits))
            ), latex
        assert "\n" not in to_unicode(latex)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{x_i - \overline{x}}{s}", "(xᵢ − x̄)/s"),
        (r"\frac{1}{2m} x", "(1/(2m))x"),
        (r"\frac{1}{p(1-p)}", "1/(p(1 − p))"),
        (r"\frac{p(x)}{q(x)}", "p(x)/q(x)"),
        (r"\frac{\frac{a}{b}}{c}", "(a/b)/c"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{\text{true hits}}{n}", "(true hits)/n"),
        (r"\log\frac{a}{b}", "log(a/b)"),
        (r"\frac{\log a}{b}", "(log a)/b"),
        (r"\frac{\partial}{\partial w} L", "(∂/∂w)L"),
        (r"e^{-x^2/2}", "e^(−x²/2)"),
        (r"{x^2}^3", "(x²)³"),
        (r"\sigma_\theta^2", "σ²_θ"),
        (r"\sqrt{x^2} + \sqrt{2} x", "√(x²) + √2 x"),
        (r"(\mathbf{x}-\mu)^\top \Sigma^{-1}", "(x − μ)ᵀΣ⁻¹"),
        (r"(-3) \cdot -2 - |a| - 1", "(−3) · −2 − |a| − 1"),
        (r"\frac{3{,}14}{2{,}5}", "3,14/2,5"),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ"),
        (r"\binom{n+1}{k}", "((n + 1) choose k)"),
        (r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}", "[1, −2; 3, 4]"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "a = b = c"),
        ("", ""),
    ],
)
def test_one_line(latex, text):
    assert to_unicode(latex) == text


def arithmetic(rng, depth):
    """LaTeX, its value, and how loosely it binds: 0 for a number, 2 for a sum."""
    if not depth:
        return str(value := rng.randint(2, 9)), value, 0
    (a, x, a_level), (b, y, b_level) = arithmetic(rng, depth - 1), arithmetic(rng, rng.randrange(depth))

    def within(latex, level, most):
        return rf"\left({latex}\right)" if level > most else latex

    return rng.choice(
        [
            (f"{a} + {within(b, b_level, 1)}", x + y, 2),
            (f"{a} - {within(b, b_level, 1)}", x - y, 2),
            (f"-{within(a, a_level, 1)}", -x, 2),
            (rf"{within(a, a_level, 1)} \cdot {within(b, b_level, 1)}", x * y, 1),
            (rf"\frac{{{a}}}{{{b}}}", x / y, 0) if abs(y) > 1e-6 else (a, x, a_level),
            (f"{{{within(a, a_level, 0)}}}^2", x**2, 0),
            (rf"\sqrt{{{a}}}", math.sqrt(x), 0) if x > 1e-6 else (a, x, a_level),
        ]
    )


def test_the_line_has_the_value_of_the_formula():
    rng = random.Random(0)
    for _ in range(500):
        latex, value, _ = arithmetic(rng, 4)
        line = to_unicode(latex).translate(str.maketrans({"−": "-", "·": "*", "²": "**2"}))
        python = re.sub(r"√(\d+)", r"√(\1)", line).replace("√", "sqrt")
        assert eval(python, {"sqrt": math.sqrt}) == pytest.approx(value, abs=1e-6), latex


def test_a_matrix_is_set_in_rows_on_the_decimal_point():
    latex = r"W = \begin{bmatrix} -0.25 & 1 \\ 12 & 0 \\ 1.5 & 10 \end{bmatrix}^\top"
    assert display_lines(latex) == ["    ⎡ −0.25   1 ⎤ᵀ", "W = ⎢ 12      0 ⎥", "    ⎣  1.5   10 ⎦"]
    assert display_lines(latex, width=12) == ["W = [−0.25, 1; 12, 0; 1.5, 10]ᵀ"]


def test_equations_and_cases_are_aligned():
    assert display_lines(r"\begin{aligned} f(x) &= a \\ &= b \end{aligned}") == ["f(x) = a", "     = b"]
    cases = r"\begin{cases} 10 & x > 0 \\ y & \text{else} \end{cases}"
    assert display_lines(cases) == ["⎧ 10  x > 0", "⎩ y   else"]


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("x_12", "x₁₂"),
        ("h^{(1)}", "h⁽¹⁾"),
        (r"\hat y", "y\u0302"),
        ("Weight w_1 in $\\mu$g", "Weight w₁ in μg"),
        *(
            (same, same)
            for same in ["petal_length", "not a spam", "50%", "$5 or $9", "a_", "1-3", "猫", "S1"]
        ),
    ],
)
def test_a_label_is_math_only_where_it_looks_like_it(label, text):
    assert label_text(label) == text


def test_a_labels_variables_are_italic():
    assert label_runs("θ_k^2") == (Run("θ", True, 0), Run("k", True, -1), Run("2", False, 1))
    assert label_runs("alarm") == (Run("alarm"),)
