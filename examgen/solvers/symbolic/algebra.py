"""The few algebraic moves that the derivations need. sympy's `simplify` and `solve` are far slower."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.factoring import factored, require_few_terms
from examgen.text.formulas.values import Expr

Solution = dict[Expr, Expr]
Pairs = tuple[tuple[Expr, Expr], ...]
"""A mapping in a form that can be the argument of a derivation."""


@derivation
def log_of(product: Expr) -> Expr:
    """Returns the logarithm of a product as a sum, taking each factor as positive."""
    if product.is_Add:
        factored = sp.factor_terms(sp.together(product))
        product = product if factored.as_coeff_Mul()[0].is_negative else factored
    if product.is_Mul and not product.as_coeff_Mul()[0].is_negative:
        return sp.Add(*map(log_of, product.args))
    if isinstance(product, sp.exp):
        return product.args[0]
    if product.is_Pow:
        return sp.Add(*(product.exp * term for term in sp.Add.make_args(log_of(product.base))))
    return sp.log(product)


@derivation
def exp_of(total: Expr) -> Expr:
    """The inverse of `log_of`: each multiple of a logarithm becomes a power."""
    powers, rest = [], []
    for term in sp.Add.make_args(total):
        logs = [factor for factor in sp.Mul.make_args(term) if isinstance(factor, sp.log)]
        if len(logs) == 1:
            powers.append(logs[0].args[0] ** (term / logs[0]))
        else:
            rest.append(term)
    return sp.Mul(*powers, sp.exp(sp.Add(*rest)))


@derivation
def substituted(formula: Expr, pairs: Pairs) -> Expr:
    return formula.xreplace(dict(pairs))


@derivation
def multiplied_out(formula: Expr) -> Expr:
    """Returns a sum of products, with no sum as a factor. Powers and functions stay as they are."""
    if formula.is_Add:
        total = sp.Add(*map(multiplied_out, formula.args))
        require_few_terms(len(total.args))
        return total
    if not (formula.is_Mul and any(factor.is_Add for factor in formula.args)):
        return formula
    terms = [sp.Add.make_args(multiplied_out(factor)) for factor in formula.args]
    require_few_terms(math.prod(map(len, terms)))
    return sp.Add(*(sp.Mul(*chosen) for chosen in itertools.product(*terms)))


@derivation
def slope_of(formula: Expr, symbol: Expr) -> Expr:
    """Returns the derivative term by term, so that terms which differ in a factor alone share the work."""
    if formula.is_Add:
        return sp.Add(*(slope_of(term, symbol) for term in formula.args))
    factor, function = formula.as_independent(symbol, as_Add=False)
    return (
        formula.diff(symbol)
        if factor == 1 or not function.has(symbol)
        else factor * slope_of(function, symbol)
    )


def is_root(formula: Expr) -> bool:
    return bool(formula.is_Pow and not formula.exp.is_Integer)


def root(base: Expr, exponent: Expr) -> Expr:
    """Returns the power in one piece. sympy would pull a factor such as √2 out of it."""
    return sp.Pow(base, exponent, evaluate=bool(base.is_Atom or exponent.is_Integer))


@derivation
def tidy(formula: Expr) -> Expr:
    """Returns a factored fraction with few minus signs. Right and wrong formulas all get this form."""
    if is_root(formula):
        return root(tidy(formula.base), formula.exp)
    return treating_as_symbols(lambda masked: _with_few_minus_signs(factored(masked)), formula, sp.Sum)


def tidy_if_possible(formula: Expr) -> Expr:
    """Returns the tidy form, or the formula as it is if one fraction would have too many terms."""
    try:
        return tidy(formula)
    except Refusal:
        return formula


def treating_as_symbols(rewrite: Callable[[Expr], Expr], formula: Expr, *kinds: Any) -> Expr:
    """Rewrites a formula, but not inside its parts of these kinds."""
    masks = masks_for(formula, *kinds)
    number, rest = rewrite(formula.xreplace(masks)).as_coeff_Mul()
    rest = rest.xreplace({mask: part for part, mask in masks.items()})
    return sp.Mul(number, rest, evaluate=not rest.is_Add or abs(number) == 1)


def masks_for(formula: Expr, *kinds: Any) -> dict[Expr, Expr]:
    """Returns a new symbol for each part of these kinds.

    sympy's own dummies are numbered as they are made, so a result would depend on what was derived before.
    """
    taken = formula.atoms(sp.Symbol)
    unused = (mask for k in itertools.count() if (mask := sp.Symbol(f"_M{k:03}")) not in taken)
    return dict(zip(sp.ordered(formula.atoms(*kinds)), unused, strict=False))


def _with_few_minus_signs(product: Expr) -> Expr:
    """Moves a leading minus into a bracket, so that -1/(θ - 1) becomes 1/(1 - θ)."""
    number, rest = product.as_coeff_Mul()
    if not number.is_negative:
        return product
    factors = list(sp.Mul.make_args(rest))
    for position, factor in enumerate(factors):
        base, exponent = factor.as_base_exp()
        if base.is_Add and exponent.is_odd and any(term.could_extract_minus_sign() for term in base.args):
            factors[position] = (-base) ** exponent
            return sp.Mul(-number, *factors)
    return product


def solutions(equations: Sequence[Expr], unknowns: Sequence[Expr]) -> list[Solution]:
    """Returns values that may make the equations 0, found by elimination. The caller checks them."""
    if not unknowns:
        return [{}]
    for equation in equations:
        for unknown in unknowns:
            if roots := list(_roots(equation, unknown)):
                others = [other for other in equations if other is not equation]
                left = [other for other in unknowns if other != unknown]
                return [
                    {unknown: tidy(value.xreplace(rest)), **rest}
                    for value in roots
                    for rest in solutions([_put_in(other, unknown, value) for other in others], left)
                ]
    return []


def _put_in(equation: Expr, unknown: Expr, value: Expr) -> Expr:
    """Tidying each time keeps the values from nesting, which would double the size with each unknown."""
    return tidy(equation.xreplace({unknown: value})) if equation.has(unknown) else equation


def _roots(equation: Expr, unknown: Expr) -> Iterator[Expr]:
    for factor in sp.Mul.make_args(sp.numer(tidy(equation))):
        factor = factor.base if factor.is_Pow else factor
        if factor == unknown or not factor.has(unknown):
            continue
        if factor.count(unknown) == 1:
            yield from _isolated(factor, sp.S.Zero, unknown)
            continue
        if len(terms := coefficients_by(factor, unknown)) == 2:
            (first, a), (second, b) = terms.items()
            if roots := list(_isolated(sp.powsimp(first / second), -b / a, unknown)):
                yield from roots
                continue
        parts = {part for part in factor.atoms(sp.exp, sp.log, sp.Pow) if part.has(unknown)}
        parts = {part for part in parts if not (part.is_Pow and part.exp.is_Integer)}
        part, hidden = next(sp.ordered(parts), unknown), sp.Dummy()
        polynomial = factor.xreplace({part: hidden})
        if not polynomial.has(unknown):
            for value in _quadratic_roots(polynomial, hidden):
                yield from _isolated(part, value, unknown)


def _quadratic_roots(polynomial: Expr, unknown: Expr) -> list[Expr]:
    terms = coefficients_by(polynomial, unknown)
    constant = terms.pop(sp.S.One, sp.S.Zero)
    if terms.keys() == {unknown, unknown**2}:
        a, b = terms[unknown**2], terms[unknown]
        return [(sign * sp.sqrt(sp.expand(b**2 - 4 * a * constant)) - b) / (2 * a) for sign in (1, -1)]
    return []


def _isolated(side: Expr, value: Expr, unknown: Expr) -> Iterator[Expr]:
    """Solves side = value by undoing one operation after another."""
    if side == unknown:
        yield value
    elif side.is_Add or side.is_Mul:
        known, rest = side.as_independent(unknown)
        if rest != side:
            yield from _isolated(rest, value - known if side.is_Add else value / known, unknown)
    elif isinstance(side, sp.exp):
        yield from _isolated(side.args[0], sp.log(tidy(value)), unknown)
    elif isinstance(side, sp.log):
        yield from _isolated(side.args[0], sp.exp(value), unknown)
    elif side.is_Pow and not side.exp.has(unknown):
        sign = -1 if side.exp.could_extract_minus_sign() else 1
        yield from _isolated(side.base, root(tidy(value**sign), sign / side.exp), unknown)
    elif side.is_Pow and not side.base.has(unknown):
        yield from _isolated(side.exp, sp.log(tidy(value)) / sp.log(side.base), unknown)


def coefficients_by(formula: Expr, *symbols: Expr) -> dict[Expr, Expr]:
    """Multiplies out the brackets round the symbols, and returns the coefficient of each function of them."""
    found: dict[Expr, Expr] = {}
    for term in sp.Add.make_args(formula):
        outer, inner = term.as_independent(*symbols, as_Add=False)
        for piece in sp.Add.make_args(sp.expand(inner, force=True)):
            coefficient, function = piece.as_independent(*symbols, as_Add=False)
            if any(power.base.is_Pow for power in coefficient.atoms(sp.Pow)):
                coefficient = sp.powdenest(coefficient, force=True)
            found[function] = found.get(function, 0) + outer * coefficient
    return {function: coefficient for function, coefficient in found.items() if coefficient != 0}


def by_logarithm(terms: Iterable[Expr]) -> dict[Expr, Expr]:
    """Returns the coefficient of each logarithm in a sum. A term without a logarithm is its own key."""
    weights: dict[Expr, Expr] = {}
    for term in terms:
        if term != 0:
            logarithm = next(
                (factor for factor in sp.Mul.make_args(term) if isinstance(factor, sp.log)), term
            )
            weights[logarithm] = weights.get(logarithm, 0) + term / logarithm
    return weights


def without_numeric_factors(total: Expr) -> Expr:
    """Drops the number in front of each term but keeps its sign, as when a student overlooks a 2 or a ½."""
    terms = [term.as_coeff_Mul() for term in sp.Add.make_args(total)]
    return sp.Add(*(sp.sign(number) * rest for number, rest in terms))
