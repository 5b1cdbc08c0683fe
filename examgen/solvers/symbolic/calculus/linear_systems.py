"""A zero gradient as a linear equation in a vector or matrix, and its solution."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.calculus.differentials import NotLinear, matrix_of
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import (
    expanded,
    factors_of,
    gathered,
    inverted,
    multiplied,
    split,
    summed,
    transposed,
)
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr


@dataclass(frozen=True)
class System:
    """The equation left · variable = right, or variable · left = right if it is `flipped`."""

    left: Expr
    right: Expr
    flipped: bool = False


@derivation
def linear_system(formula: Expr, variable: Expr, input: str) -> System:
    """Returns the equation formula = 0 with the variable on the left, or refuses one that is not linear."""
    formula = _opened(formula, variable)
    constant = sp.Add(*(term for term in sp.Add.make_args(formula) if not term.has(variable)))
    right = gathered(-constant)
    try:
        left = matrix_of(formula - constant, variable)
        has_steps = any(call.has(variable) for call in formula.atoms(sp.sign, sp.Heaviside))
        if left != 0 and not has_steps:
            return System(gathered(left), gathered(-_at_zero(formula, variable)))
    except NotLinear:
        if shape_of(variable)[1] > 1 and not formula.has(sp.sign, sp.Heaviside):
            row = nodes.array(sp.Symbol("_flipped"), *shape_of(variable)[::-1], 0)
            terms = sp.Add.make_args((formula - constant).xreplace({variable: nodes.transpose(row)}))
            with suppress(NotLinear):
                left = matrix_of(sp.Add(*map(transposed, terms)), row)
                return System(sp.Add(*map(transposed, sp.Add.make_args(left))), right, flipped=True)
    degree = "quadratic" if input == "function" else "linear"
    fix = "The solver 'minimiser' takes other functions, written out in single numbers."
    raise Refusal(f"no closed form was found: the {input} is not {degree} in the variable", fix, input=input)


@derivation
def cleared(gradient: Expr, variable: Expr) -> Expr:
    """Returns a multiple of the gradient without the variable's inverse, or without a symmetric factor."""
    inverse = nodes.inv(variable)
    if gradient.has(inverse):
        once = expanded(multiplied(gradient, variable))
        return expanded(multiplied(variable, once)) if once.has(inverse) else once
    first, *others = factors_of(split(gradient)[1])
    is_symmetric = isinstance(first, nodes.array) and first.args[3]
    return multiplied(*others) if is_symmetric and others and first != variable else gradient


def _opened(formula: Expr, variable: Expr) -> Expr:
    """Returns the formula multiplied out, also inside the sums that have the variable."""
    return expanded(
        formula.xreplace(
            {s: _sum_by_terms(s.function, s.limits) for s in formula.atoms(sp.Sum) if s.has(variable)}
        )
    )


def _sum_by_terms(term: Expr, limits: tuple[Expr, ...]) -> Expr:
    return sp.Add(*(summed(piece, *limits) for piece in sp.Add.make_args(expanded(term))))


def _at_zero(formula: Expr, variable: Expr) -> Expr:
    """Returns a linear formula for a variable of 0."""
    if formula == variable or not formula.has(variable):
        return formula if formula != variable else sp.S.Zero
    if isinstance(formula, sp.Sum):
        return summed(_at_zero(formula.function, variable), *formula.limits)
    simplifying: dict[Expr, Any] = {nodes.product: multiplied, nodes.transpose: transposed}
    rebuild = simplifying.get(formula.func, formula.func)
    return rebuild(*(_at_zero(argument, variable) for argument in formula.args))


@derivation
def without_common_factor(system: System) -> System:
    """Divides both sides by the number that stands before the longest term of the matrix."""
    longest = max(
        sp.Add.make_args(system.left),
        key=lambda term: (term.count(nodes.array), not term.has(nodes.IDENTITY), str(term)),
    )
    factor = longest.as_coeff_Mul()[0] if is_scalar(longest) else split(longest)[0]
    left, right = (sp.Add(*(t / factor for t in sp.Add.make_args(s))) for s in (system.left, system.right))
    return System(left, right, system.flipped)


@derivation
def solved(system: System, inverse: Expr, condition: System | None) -> Expr:
    free = multiplied(system.right, inverse) if system.flipped else multiplied(inverse, system.right)
    if condition is None:
        return free
    # Hw + Cᵀν = b gives w in terms of ν, and Cw = d then gives ν.
    spread = multiplied(inverse, transposed(condition.left))
    shortfall = condition.right - multiplied(condition.left, free)
    return free + multiplied(spread, inverted(multiplied(condition.left, spread)), shortfall)
