"""Sums over examples or classes, and variables with an index, such as z[k]."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import sympy as sp
from pydantic import AfterValidator, BeforeValidator, Field
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.algebra import tidy_if_possible, treating_as_symbols
from examgen.solvers.symbolic.calculus.points import depths_in
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import listed, require_among, unused_symbol
from examgen.text.formulas.arrays import counts_in
from examgen.text.formulas.matrices.nodes import name_of, parts_of
from examgen.text.formulas.matrices.shapes import symbols_in
from examgen.text.formulas.values import Expr

_INDICES = "k j l m i r s t p q"


def _variable(value: Expr) -> Expr:
    if not (value.is_Symbol or (isinstance(value, AppliedUndef) and all(i.is_Atom for i in value.args))):
        raise ValueError("should be the name of a symbol, or an entry such as w[j]")
    return value


Variables = Annotated[
    tuple[Annotated[Formula, AfterValidator(_variable)], ...], BeforeValidator(listed), Field(min_length=1)
]


def variables_in(formula: Expr, stated: Sequence[Expr] | None) -> tuple[Expr, ...]:
    """Returns the variables, with an index for each that has one in the formula."""
    depths, counts = depths_in(formula), counts_in(formula)
    if not (stated := stated or sorted(formula.free_symbols - counts, key=str) or list(depths)):
        raise Refusal("the function has no variable", input="function")
    if len({*stated}) < len(stated):
        raise Refusal("a variable is listed twice", input="variable")
    require_among({*map(name_of, stated)}, {*symbols_in(formula)}, "function", "variable")
    found = []
    for variable in stated:
        depth = depths.get(name_of(variable), 0)
        if variable in counts or len(variable.args) not in (0, depth):
            message = f"'{name_of(variable)}' is an index or a count, or has other indices in the function"
            raise Refusal(message, input="variable")
        found.append(with_new_indices(variable, depth, formula) if depth and not variable.args else variable)
    return tuple(found)


def with_new_indices(variable: Expr, depth: int, formula: Expr) -> Expr:
    """Returns an entry of the variable, with indices that the formula does not use."""
    indices: list[Expr] = []
    for _ in range(depth):
        indices.append(unused_symbol(_INDICES, {*formula.atoms(sp.Symbol), *symbols_in(formula), *indices}))
    return sp.Function(variable.name)(*indices) if depth else variable


def marker(variable: Expr) -> Expr:
    """Returns what a formula has if it depends on the variable: for z[k], that is any entry of z."""
    return variable.func if variable.args else variable


def apart_from(formula: Expr, indices: Iterable[Expr]) -> Expr:
    """Returns the formula with other letters for those indices of its sums that are among these."""
    clashing = {*indices}
    taken = {*clashing, *formula.atoms(sp.Symbol), *symbols_in(formula)}

    def renamed(term: Expr, *limits: Expr) -> Expr:
        total = sp.Sum(term, *limits)
        for index in sp.ordered(clashing & {*total.variables}):
            total = total.xreplace({index: unused_symbol("i j l m r s t", taken | total.atoms(sp.Symbol))})
        return total

    return formula.replace(sp.Sum, renamed)


def collapsed(term: Expr, limits: Sequence[Expr]) -> Expr:
    """Returns the sum of the term. Where the term has a δ in the index, only one value of it counts."""
    for limit in limits:
        term = _collapsed(term, *limit)
    return term


def _collapsed(term: Expr, index: Expr, low: Expr, high: Expr) -> Expr:
    if term == 0:
        return term
    deltas = [part for part in parts_of(term) if isinstance(part, sp.KroneckerDelta) and index in part.args]
    # In any other range the one term may be missing.
    if deltas and low in (0, 1) and high.is_Atom:
        delta, (other,) = deltas[0], {*deltas[0].args} - {index}
        without = term.xreplace({delta: sp.S.Zero})
        if other.is_Integer and ((other - low).is_negative or (high - other).is_negative):
            return _collapsed(without, index, low, high)
        single = apart_from(term.xreplace({delta: sp.S.One}) - without, [index]).xreplace({index: other})
        return sp.factor_terms(sp.expand_mul(single)) + _collapsed(without, index, low, high)
    return sum_of(
        min(term, treating_as_symbols(tidy_if_possible, term, sp.Sum, sp.Function), key=sp.count_ops),
        index,
        low,
        high,
    )


def sum_of(term: Expr, index: Expr, low: Expr, high: Expr) -> Expr:
    """Returns the sum with its constant factors in front."""
    factors = sp.Mul.make_args(treating_as_symbols(sp.factor_terms, term, sp.Sum, sp.Function))
    varying = sp.Mul(*(factor for factor in factors if index in factor.free_symbols))
    constant = sp.Mul(*(factor for factor in factors if index not in factor.free_symbols))
    return constant * (high - low + 1 if varying == 1 else sp.Sum(varying, (index, low, high)))


@derivation
def opened(formula: Expr) -> Expr:
    """Returns the formula with each sum multiplied out, so that only what varies stays inside."""

    def by_terms(term: Expr, *limits: Expr) -> Expr:
        for limit in limits:
            pieces = sp.Add.make_args(treating_as_symbols(sp.expand, term, sp.Sum))
            term = sp.Add(*(sum_of(piece, *limit) for piece in pieces))
        return term

    return formula.replace(sp.Sum, by_terms)
