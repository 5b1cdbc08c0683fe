"""The derivative of a log likelihood, and the ways in which students get it and its root wrong."""

import sympy as sp

from examgen.solvers.symbolic.algebra import is_root, root, slope_of, tidy
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr


@derivation
def reciprocal(formula: Expr) -> Expr:
    return tidy(root(1 / formula.base, formula.exp) if is_root(formula) else 1 / formula)


@derivation
def score_of(log_likelihood: Expr, parameters: tuple[Expr, ...]) -> tuple[Expr, ...]:
    return tuple(slope_of(log_likelihood, parameter) for parameter in parameters)


@derivation
def with_falling_logs_negated(total: Expr, parameters: tuple[Expr, ...]) -> Expr:
    falling = [log for log in total.atoms(sp.log) if any(log.args[0].coeff(p) == -1 for p in parameters)]
    return total.xreplace({log: -log for log in falling})


@derivation
def score_with_exponents_kept(total: Expr, parameters: tuple[Expr, ...]) -> tuple[Expr, ...]:
    def derivative(term: Expr, parameter: Expr) -> Expr:
        function = term.as_independent(parameter, as_Add=False)[1]
        return slope_of(term, parameter) * (
            parameter if function.is_Pow and function.base == parameter else 1
        )

    return tuple(sp.Add(*(derivative(term, p) for term in sp.Add.make_args(total))) for p in parameters)
