"""Building shaped formulas. Each function simplifies what it builds, so that equal terms cancel."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

import sympy as sp

from examgen.text.formulas.factoring import factored
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.nodes import (
    IDENTITY,
    ONES,
    SCALAR,
    Expr,
    Shape,
    array,
    is_named,
    is_scalar,
    parts_of,
    shape_of,
)


def identity(size: int) -> Expr:
    return array(IDENTITY, size, size, 1) if size > 1 else sp.S.One


def filled(formula: Expr, shape: Shape) -> Expr:
    """Returns the formula with this shape: a number is repeated in every entry."""
    return formula * array(ONES, *shape, 0) if is_scalar(formula) and shape != SCALAR else formula


def masked(formula: Expr) -> tuple[Expr, dict[Expr, Expr]]:
    """Returns one entry of the formula in plain real symbols, and what each of them stands for."""
    masks = {
        part: sp.S.One if is_named(part, ONES) else sp.Symbol(f"_{position:03}", real=True)
        for position, part in enumerate(parts_of(formula))
    }
    return formula.xreplace(masks), {mask: part for part, mask in masks.items() if mask != 1}


def on_entries(rewrite: Callable[[Expr], Expr], formula: Expr) -> Expr:
    """Returns the formula after a rewriting that holds for numbers."""
    entry, meanings = masked(formula)
    return filled(rewrite(entry).xreplace(meanings), shape_of(formula))


@lru_cache(maxsize=16384)
def split(formula: Expr) -> tuple[Expr, Expr]:
    """Returns the formula as a number times a vector or matrix. The latter is 1 if there is none."""
    if is_scalar(formula):
        return formula, sp.S.One
    entry, meanings = masked(formula)
    factors = [factor.xreplace(meanings) for factor in sp.Mul.make_args(sp.factor_terms(entry))]
    rest = sp.Mul(*(factor for factor in factors if not is_scalar(factor)))
    return sp.Mul(*filter(is_scalar, factors)), filled(rest, shape_of(formula))


def factors_of(formula: Expr) -> tuple[Expr, ...]:
    return tuple(formula.args) if isinstance(formula, nodes.product) else (formula,)


def multiplied(*factors: Expr) -> Expr:
    """Returns the matrix product. Numbers among the factors scale it."""
    number, chain = sp.S.One, list[Expr]()
    for factor in factors:
        scale, rest = split(factor)
        number *= scale
        chain += factors_of(rest) if rest != 1 else ()
    if number == 0 or not chain:
        return number
    sizes = [shape_of(chain[0])[0], *(shape_of(factor)[1] for factor in chain)]
    for start, end in combinations([k for k, size in enumerate(sizes) if size == 1], 2):
        if end - start < len(chain):
            return multiplied(number, multiplied(*chain[start:end]), *chain[:start], *chain[end:])
    if (shorter := _shortened(chain)) is not None:
        return multiplied(number, *shorter)
    if sizes[0] == sizes[-1] == 1:
        # A number equals its transpose, so one of the two is chosen.
        other = [piece for factor in reversed(chain) for piece in factors_of(transposed(factor))]
        return number * min(nodes.product(*chain), nodes.product(*other), key=_awkwardness)
    return number * (nodes.product(*chain) if len(chain) > 1 else chain[0])


def _awkwardness(formula: Expr) -> tuple[int, object]:
    return formula.count(nodes.transpose), sp.default_sort_key(formula)


def _shortened(chain: Sequence[Expr]) -> list[Expr] | None:
    """Returns the factors after one cancellation, or None if there is none."""
    for k, (left, right) in enumerate(pairwise(chain)):
        if is_named(left, IDENTITY) or is_named(right, IDENTITY):
            return [*chain[:k], right if is_named(left, IDENTITY) else left, *chain[k + 2 :]]
        if len(chain) == 2 and is_named(left, ONES) and is_named(right, ONES) and shape_of(left)[1] == 1:
            return [array(ONES, shape_of(left)[0], shape_of(right)[1], 0)]
        if nodes.inv(left) == right or nodes.inv(right) == left:
            return [*chain[:k], identity(shape_of(left)[0]), *chain[k + 2 :]]
        if isinstance(left, nodes.diag) and shape_of(left)[1] > 1 and shape_of(chain[-1])[1] == 1:
            return [*chain[:k], left.args[0] * multiplied(*chain[k + 1 :])]
    return None


@lru_cache(maxsize=16384)
def transposed(formula: Expr) -> Expr:
    number, rest = split(formula)
    if rest == 1:
        return formula
    return number * _transposed(rest)


def _transposed(formula: Expr) -> Expr:
    rows, columns = shape_of(formula)
    match formula:
        case array() if formula.args[3] or is_named(formula, ONES):
            return array(formula.args[0], columns, rows, formula.args[3])
        case nodes.diag() if columns > 1:
            return formula
        case nodes.transpose():
            return formula.args[0]
        case nodes.product():
            return multiplied(*map(transposed, reversed(formula.args)))
        case nodes.inv():
            return inverted(transposed(formula.args[0]))
        case sp.Sum():
            return summed(transposed(formula.function), *formula.limits)
        case sp.Add():
            by_term = sp.Add(*map(transposed, formula.args))
            if by_term == formula or by_term.count(nodes.transpose) <= formula.count(nodes.transpose):
                return by_term
    return nodes.transpose(formula)


def inverted(formula: Expr) -> Expr:
    number, rest = split(formula)
    if rest == 1 or is_named(rest, IDENTITY):
        return rest / number
    if rest.is_Add and all(is_named(split(term)[1], IDENTITY) for term in rest.args):
        return identity(shape_of(rest)[0]) / (number * sp.Add(*(split(term)[0] for term in rest.args)))
    return (rest.args[0] if isinstance(rest, nodes.inv) else nodes.inv(rest)) / number


def diagonal(formula: Expr) -> Expr:
    """Returns the diagonal matrix of a vector, or the diagonal of a matrix."""
    number, rest = split(formula)
    (rows, columns), chain = shape_of(rest), factors_of(rest)
    if rest == 1:
        return formula
    if columns == 1:
        return number * (identity(rows) if is_named(rest, ONES) else nodes.diag(rest))
    if is_named(rest, IDENTITY):
        return filled(number, (rows, 1))
    if rest.is_Add:
        return number * sp.Add(*(diagonal(filled(term, (rows, columns))) for term in rest.args))
    for k in range(1, len(chain)):
        if shape_of(chain[k])[0] == 1:
            return number * multiplied(*chain[:k]) * transposed(multiplied(*chain[k:]))
    return number * nodes.diag(rest)


def sum_of_entries(formula: Expr) -> Expr:
    number, rest = split(formula)
    rows, columns = shape_of(rest)
    if rest == 1 or isinstance(rest, nodes.softmax):
        return number
    if columns == 1 and rest.is_Mul and len(rest.args) == 2:
        return number * multiplied(transposed(rest.args[0]), rest.args[1])
    return multiplied(filled(sp.S.One, (1, rows)), formula, filled(sp.S.One, (columns, 1)))


def summed(term: Expr, *limits: Expr) -> Expr:
    """Returns the sum over examples, with its constant factors outside."""
    for index, low, high in limits:
        number, rest = split(term)
        constant, varying = sp.factor_terms(number).as_independent(index, as_Add=False)
        if term.has(index):
            chain = factors_of(rest)
            places = [k for k, factor in enumerate(chain) if factor.has(index)]
            start, end = (places[0], places[-1] + 1) if places else (0, 0)
            total = sp.Sum(multiplied(varying, *chain[start:end]), (index, low, high))
            term = multiplied(constant, *chain[:start], total, *chain[end:])
        else:
            term = (high - low + 1) * term
    return term


def expanded(formula: Expr) -> Expr:
    """Returns the formula with the brackets of its matrix products multiplied out."""
    terms = []
    for term in sp.Add.make_args(formula):
        number, rest = split(filled(term, shape_of(formula)))
        chain = factors_of(rest)
        bracket = next((k for k, factor in enumerate(chain) if factor.is_Add), None)
        if bracket is None:
            terms.append(number * rest)
            continue
        for piece in chain[bracket].args:
            piece = filled(piece, shape_of(chain[bracket]))
            terms.append(expanded(multiplied(number, *chain[:bracket], piece, *chain[bracket + 1 :])))
    return sp.Add(*terms)


def gathered(formula: Expr) -> Expr:
    """Returns a sum with common first or last factors taken out, as in (A + Aᵀ)x."""
    terms = [split(term) for term in sp.Add.make_args(formula)]
    for (k, (a, first)), (m, (b, second)) in combinations(enumerate(terms), 2):
        one, other = factors_of(first), factors_of(second)
        if first == 1 or (first != second and min(len(one), len(other)) < 2):
            continue
        if first == second:
            joined = factored(a + b) * first
        elif one[-1] == other[-1]:
            joined = multiplied(gathered(multiplied(a, *one[:-1]) + multiplied(b, *other[:-1])), one[-1])
        elif one[0] == other[0]:
            joined = multiplied(one[0], gathered(multiplied(a, *one[1:]) + multiplied(b, *other[1:])))
        else:
            continue
        others = [term for n, term in enumerate(sp.Add.make_args(formula)) if n not in (k, m)]
        if len(sp.Add.make_args(shorter := sp.Add(joined, *others))) < len(terms):
            return gathered(shorter)
    return formula
