"""Running the symbolic solvers, and comparing formulas by sympy's own evaluation."""

import random

import sympy as sp

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.registry import find_solver


def solved(name, **given):
    return find_solver(name)(parse_formula, **given)


def expected(text, **names):
    """Only for the tests' own texts: sympify runs its input."""
    return sp.sympify(text, locals={name: sp.Symbol(name) for name in ("N", "S", "lam")} | names)


def over(formula, data, size="n"):
    """An estimator with its sums written out for the data."""
    count = {sp.Symbol(size): len(data)}
    formula = formula.xreplace({total: total.subs(count).doit() for total in formula.atoms(sp.Sum)} | count)
    return formula.subs({sp.Function("x")(i): value for i, value in enumerate(data, 1)})


def assert_equal(found, wanted, **fixed):
    wanted = expected(wanted) if isinstance(wanted, str) else wanted
    symbols = sorted(sp.Tuple(found, wanted).free_symbols, key=str)
    rng = random.Random(0)
    for _ in range(3):
        point = {s: fixed.get(s.name, rng.uniform(0.1, 0.45)) for s in symbols}
        a, b = (complex(sp.sympify(each).evalf(subs=point)) for each in (found, wanted))
        assert abs(a - b) <= 1e-9 * abs(b) + 1e-14, f"{found} is not {wanted}"
