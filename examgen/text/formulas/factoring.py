"""Factoring a formula. sympy's search for factors is slow, and most sums plainly have none."""

from collections import Counter
from functools import lru_cache
from math import prod
from typing import Any

import sympy as sp

from examgen.text.formulas.values import Expr

Polynomial = Any
Factors = tuple[Any, Counter[Polynomial]]
"""A number, and the exponent of each irreducible polynomial that it is multiplied by."""


def factored(formula: Expr) -> Expr:
    """Returns what sympy's `factor` does: one fraction, with its top and bottom as products."""
    if formula.is_Atom:
        return formula
    if not _is_fraction_of_polynomials(formula):
        return sp.factor(formula)
    ring = _ring(frozenset(formula.free_symbols))
    number, powers = _factors(formula, ring)
    number, rest = sp.QQ.to_sympy(number), sp.Mul(*(_as_formula(base) ** k for base, k in powers.items()))
    return sp.Mul(number, rest, evaluate=not rest.is_Add or number in (-1, 0, 1))


def _is_fraction_of_polynomials(formula: Expr) -> bool:
    if formula.is_Add or formula.is_Mul or (formula.is_Pow and formula.exp.is_Integer):
        return all(map(_is_fraction_of_polynomials, formula.args))
    return bool(formula.is_Symbol or formula.is_Rational)


@lru_cache(maxsize=1024)
def _ring(symbols: frozenset[Expr]) -> Any:
    """Returns the polynomials in these symbols, in the order by which sympy chooses each factor's sign."""
    return sp.sring(list(symbols), domain=sp.QQ)[0]


@lru_cache(maxsize=4096)
def _as_formula(polynomial: Polynomial) -> Expr:
    return polynomial.as_expr()


def _factors(formula: Expr, ring: Any) -> Factors:
    if formula.is_Rational:
        return sp.QQ.from_sympy(formula), Counter()
    if formula.is_Symbol:
        return sp.QQ.one, Counter({ring(formula): 1})
    if formula.is_Pow:
        number, powers = _factors(formula.base, ring)
        exponent = int(formula.exp)
        return number**exponent, Counter({base: k * exponent for base, k in powers.items()})
    parts = [_factors(argument, ring) for argument in formula.args]
    return _of_product(parts) if formula.is_Mul else _of_sum(parts, ring)


def _of_product(parts: list[Factors]) -> Factors:
    powers: Counter[Polynomial] = Counter()
    for _, more in parts:
        powers.update(more)
    return prod(number for number, _ in parts), powers


def _of_sum(terms: list[Factors], ring: Any) -> Factors:
    """Takes out what all terms share, which includes their common denominator, and factors the rest."""
    bases = {base for _, powers in terms for base in powers}
    shared = Counter({base: min(powers[base] for _, powers in terms) for base in bases})
    rest = sum(
        (prod((base ** (powers[base] - k) for base, k in shared.items()), start=ring(number)))
        for number, powers in terms
    )
    return _of_product([(sp.QQ.one, shared), _of_polynomial(rest)])


def _of_polynomial(polynomial: Polynomial) -> Factors:
    ring = polynomial.ring
    if polynomial.is_ground:
        return polynomial.LC, Counter()
    lowest = polynomial.tail_degrees()
    number, rest = polynomial.quo_term((lowest, sp.QQ.one)).primitive()
    symbols = Counter(dict(zip(ring.gens, lowest, strict=True)))
    if rest.LC < 0:
        number, rest = -number, -rest
    more, powers = (1, [(rest, 1)]) if _is_plainly_irreducible(rest) else rest.factor_list()
    return _of_product([(number, +symbols), (more, Counter(dict(powers)))])


def _is_plainly_irreducible(polynomial: Polynomial) -> bool:
    """Returns whether it is ax + b for some symbol x, where a and b can have no factor in common.

    No symbol may divide the polynomial.
    """
    for place, degree in enumerate(polynomial.degrees()):
        if degree == 1:
            sides = [[term for term in polynomial if term[place] == k] for k in (0, 1)]
            one, other = ({k for term in side for k, power in enumerate(term) if power} for side in sides)
            if min(map(len, sides)) == 1 or one.isdisjoint(other):
                return True
    return False
