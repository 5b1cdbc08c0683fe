"""The conditions under which a function in matrix notation is least where its gradient is 0."""

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.calculus.linear_systems import cleared, linear_system
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import factors_of, split
from examgen.text.formulas.values import Expr


@derivation
def definite_for_minimum(gradient: Expr, variable: Expr, solution: Expr) -> tuple[Expr, ...]:
    """Returns the matrices that must be positive definite, and the numbers that must be above 0."""
    shortened = map(_without_plain_factors, _matrices(gradient, variable, solution))
    return tuple(dict.fromkeys(each for each in shortened if not each.is_positive))


def _matrices(gradient: Expr, variable: Expr, solution: Expr) -> list[Expr]:
    def slope_of(formula: Expr) -> Expr:
        return linear_system(formula, variable, "function").left

    if gradient.has(nodes.inv(variable)):
        # c log det S + tr(S⁻¹A) needs c > 0, and tr(AP) − c log det P needs a positive definite A.
        return [slope_of(cleared(gradient, variable)), solution]
    try:
        return [slope_of(gradient)]
    except Refusal:
        # The gradient is A(WB − C), whose derivative is the Kronecker product of B and A.
        number, product = split(gradient)
        return [number * factors_of(product)[0], slope_of(cleared(gradient, variable))]


def _without_plain_factors(matrix: Expr) -> Expr:
    """Returns the matrix without a positive numeric factor, and a multiple of the identity as that number."""
    matrix = matrix.as_content_primitive()[1]
    identities = {each for each in matrix.atoms(nodes.array) if each.args[0] == nodes.IDENTITY}
    terms = sp.Add.make_args(sp.expand_mul(matrix, deep=False))
    is_multiple = all(not nodes.is_scalar(term) and split(term)[1] in identities for term in terms)
    return sp.Add(*(split(term)[0] for term in terms)) if is_multiple else matrix
