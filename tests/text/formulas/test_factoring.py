import random

import pytest
import sympy as sp

from examgen.text.formulas.factoring import factored

SYMBOLS = sp.symbols("x n theta N")


def random_formula(rng, depth):
    if not depth:
        return rng.choice([*SYMBOLS, sp.Integer(rng.randint(-3, 3) or 4), sp.Rational(1, 2)])
    a, b = random_formula(rng, depth - 1), random_formula(rng, rng.randrange(depth))
    return rng.choice([a + b, a - b, a * b, sp.expand(a * b), a / b if sp.cancel(b) else a, a**2 - b])


def test_agrees_with_sympy():
    rng = random.Random(0)
    for _ in range(150):
        formula = random_formula(rng, 3)
        assert factored(formula) == sp.factor(formula), formula


@pytest.mark.parametrize(
    ("text", "factors"),
    [
        ("a*x + a*y + b*x + b*y", "(a + b)*(x + y)"),
        ("(a + 1)**2 - a**2 - 2*a - 1", "0"),
        ("exp(a) + a*exp(a)", "(a + 1)*exp(a)"),
    ],
)
def test_known_factors(text, factors):
    assert factored(sp.sympify(text)) == sp.sympify(factors)
