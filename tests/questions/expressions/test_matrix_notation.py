import pytest
import sympy as sp

from examgen.errors import ExamgenError
from examgen.questions.expressions.formula_builder import formula, parse_formula

MATRIX_FORMULAS = """
x^T*A*x; (X*w-y)^T*(X*w-y); w**T * x; w ^ (T) * x; A^-T; x'*A*x; x’*x; (X*w)'*y; xᵀ*A*x; x^⊤*x; x.T*x; w @ x;
x^t*A*x; (x-m)^t*S*(x-m); xT*A*x; x^top*x; dot(w, x); ||w||^2; log(det(A)); norm(z); x1^T*x2
"""


@pytest.mark.parametrize("text", MATRIX_FORMULAS.split(";"))
def test_matrix_notation_is_refused(text):
    with pytest.raises(ExamgenError, match="matrix notation"):
        parse_formula(text.strip())


@pytest.mark.parametrize(
    "text", ["2**T", "g**(+T)", "g**(T - 1)", "g**t * r", "x**T1", "exp(-x / T)", "k*T*x"]
)
def test_powers_and_the_symbol_t_stay(text):
    assert parse_formula(text) == sp.sympify(text)


def test_an_exponent_that_gets_a_value_is_a_power():
    assert formula("g^T + g^-T", T=3) == sp.sympify("g**3 + g**-3")
