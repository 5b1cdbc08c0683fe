"""Writing out the terms of finite sums, so that solvers need not know of them."""

from functools import lru_cache

import sympy as sp

from examgen import limits
from examgen.errors import ExamgenError
from examgen.questions.expressions.formula_builder import formula
from examgen.text.formulas.matrices.nodes import matrix
from examgen.text.formulas.values import Expr, has_known_terms, outermost_sum


@lru_cache(maxsize=4096, typed=True)
def written_out(value: Expr) -> Expr:
    """Returns the formula with its terms in place of each sum that `has_known_terms`."""
    if not value.has(sp.Sum) or value.has(matrix):
        return value
    terms_left = limits.SUM_TERMS

    def rebuilt(part: Expr) -> Expr:
        nonlocal terms_left
        if not isinstance(part, sp.Sum):
            return part.func(*map(rebuilt, part.args)) if part.has(sp.Sum) else part
        if not has_known_terms(part):
            return part
        term, index, low, high = outermost_sum(part)
        if (terms_left := terms_left - (high - low + 1)) < 0:
            raise ExamgenError(f"the sums of a formula may have at most {limits.SUM_TERMS} terms in all")
        return sp.Add(*(rebuilt(formula(term, **{index.name: at})) for at in range(low, high + 1)))

    return rebuilt(value)
