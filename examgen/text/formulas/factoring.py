"""Factoring a formula. sympy's search for factors is slow, and most sums need none."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen import limits
from examgen.text.formulas.values import Expr

Polynomial = Any
Factors = tuple[Any, Counter[Polynomial]]
"""A number, and the exponent of each irreducible polynomial that it is multiplied by."""


class TooManyTerms(OverflowError):
    """A formula has grown past what anybody could read, and further work on it would take long."""


def require_few_terms(count: int) -> None:
    if count > limits.FORMULA_TERMS:
        raise TooManyTerms


def factored(formula: Expr) -> Expr:
    """Returns what sympy's `factor` does: one fraction, with its top and bottom as products."""
    if formula.is_Atom:
        return formula
    leaves = frozenset(_leaves(formula))
    if not (leaves and all(map(_is_independent, leaves))):
        return sp.factor(formula)
    number, powers = _factors(formula, _ring(leaves))
    number, rest = sp.QQ.to_sympy(number), sp.Mul(*(_as_formula(base) ** k for base, k in powers.items()))
    return sp.Mul(number, rest, evaluate=not rest.is_Add or number in (-1, 0, 1))


def _leaves(formula: Expr) -> Iterator[Expr]:
    """Yields the parts, other than fractions, that the formula adds, multiplies and divides."""
    if formula.is_Add or formula.is_Mul or (formula.is_Pow and formula.exp.is_Integer):
        for argument in formula.args:
            yield from _leaves(argument)
    elif not formula.is_Rational:
        yield formula


def _is_independent(leaf: Expr) -> bool:
    """Returns whether no other leaf can be a power of this one, as exp(2x) is of exp(x), and x of √x."""
    is_call = isinstance(leaf, (sp.exp, sp.log, AppliedUndef))
    return bool(leaf.is_Symbol or (is_call and all(argument.is_Symbol for argument in leaf.args)))


@lru_cache(maxsize=1024)
def _ring(leaves: frozenset[Expr]) -> Any:
    """Returns the polynomials in these leaves, in the order by which sympy chooses each factor's sign."""
    return sp.sring(list(leaves), domain=sp.QQ)[0]


@lru_cache(maxsize=4096)
def _as_formula(polynomial: Polynomial) -> Expr:
    return polynomial.as_expr()


def _factors(formula: Expr, ring: Any) -> Factors:
    if formula.is_Rational:
        return sp.QQ.from_sympy(formula), Counter()
    if _is_independent(formula):
        return sp.QQ.one, Counter([ring.gens[ring.symbols.index(formula)]])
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
    rest = ring.zero
    for number, powers in terms:
        term = ring(number)
        for base, least in shared.items():
            for _ in range(powers[base] - least):
                term *= base
                require_few_terms(len(term))
        rest += term
    require_few_terms(len(rest))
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
    return _of_product([(number, +symbols), _of_primitive(rest)])


def _of_primitive(polynomial: Polynomial) -> Factors:
    """Factors a polynomial with a positive leading term, which no number and no symbol divides."""
    linear = [x for x, degree in zip(polynomial.ring.gens, polynomial.degrees(), strict=True) if degree == 1]
    if not linear:
        number, found = polynomial.factor_list()
        return number, Counter(dict(found))
    # In ax + b, one factor has x. Any other divides both a and b, so the shorter one shows the candidates.
    shortest = min((polynomial.coeff_wrt(x, power) for x in linear for power in (0, 1)), key=len)
    powers: Counter[Polynomial] = Counter()
    for candidate in _of_polynomial(shortest)[1] if len(shortest) > 1 else ():
        while not (division := polynomial.div(candidate))[1]:
            polynomial = division[0]
            powers[candidate] += 1
    return sp.QQ.one, powers + Counter([polynomial])
