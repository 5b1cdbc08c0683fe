"""Gradients of shaped matrix formulas, by the chain rule from the outside in."""

from typing import NamedTuple

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import tidy_if_possible, treating_as_symbols
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import (
    diagonal,
    expanded,
    filled,
    gathered,
    identity,
    inverted,
    masked,
    multiplied,
    on_entries,
    split,
    sum_of_entries,
    summed,
    transposed,
)
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr


class Link(NamedTuple):
    """A part of a function, and the gradient of the function by that part."""

    part: Expr
    gradient: Expr


@derivation
def gradient_of(function: Expr, variable: Expr) -> Expr:
    """Returns the gradient of a number, in the shape of the variable."""
    found = chain_of(function, variable)[-1].gradient
    return min(gathered(found), gathered(expanded(found)), key=_length)


def _length(formula: Expr) -> int:
    return int(formula.count(nodes.array))


@derivation
def chain_of(function: Expr, variable: Expr) -> list[Link]:
    """Returns the gradient by each part that has the variable, from the outermost to the variable itself."""
    waiting: dict[Expr, Expr] = {}

    def hand_on(formula: Expr, gradient: Expr) -> None:
        for part, slope in _slopes(formula, variable):
            share = _simplest(filled(gradient * slope, shape_of(formula)))
            waiting[part] = waiting.get(part, 0) + (sum_of_entries(share) if is_scalar(part) else share)

    hand_on(function, sp.S.One)
    links = []
    # A part is larger than all inside it, so each is complete when its turn comes.
    while parts := [part for part in waiting if part != variable]:
        part = max(parts, key=lambda each: (sum(1 for _ in sp.preorder_traversal(each)), str(each)))
        gradient = filled(_simplest(waiting.pop(part)), shape_of(part))
        if isinstance(part, sp.Sum):
            links += chain_of(part.function, variable)[:-1]
            inner = summed(gradient_of(part.function, variable), *part.limits)
            waiting[variable] = waiting.get(variable, 0) + gradient * _of_number(part, inner)
        elif gradient != 0:
            links.append(Link(part, gradient))
            for argument, share in _shares(part, gradient):
                hand_on(argument, share)
    return [*links, Link(variable, filled(_simplest(waiting.get(variable, sp.S.Zero)), shape_of(variable)))]


def _of_number(total: Expr, gradient: Expr) -> Expr:
    if not is_scalar(total):
        message = "a sum of vectors or matrices that has the variable cannot be differentiated"
        raise Refusal(message, "Move the sum outside, so that its terms are numbers.", input="function")
    return gradient


def _slopes(formula: Expr, variable: Expr) -> list[tuple[Expr, Expr]]:
    """Returns the derivative of each entry of the formula by that entry of each part with the variable."""
    entry, meanings = masked(formula)
    return [
        (part, entry.diff(mask).replace(sp.DiracDelta, lambda *_: sp.S.Zero).xreplace(meanings))
        for mask, part in meanings.items()
        if part.has(variable)
    ]


def _shares(part: Expr, outer: Expr) -> list[tuple[Expr, Expr]]:
    """Returns the gradient by each argument of an operation, from the gradient `outer` by its result."""
    inner = part.args[0]
    match part:
        case nodes.product():
            flipped = [transposed(factor) for factor in part.args]
            return [
                (factor, multiplied(*flipped[:k][::-1], outer, *flipped[k + 1 :][::-1]))
                for k, factor in enumerate(part.args)
            ]
        case nodes.applied():
            return [(part.args[1], multiplied(transposed(nodes.jacobian(*part.args)), outer))]
        case nodes.transpose():
            share = transposed(outer)
        case nodes.inv():
            share = -multiplied(transposed(part), outer, transposed(part))
        case nodes.det():
            share = outer * part * transposed(inverted(inner))
        case nodes.trace():
            share = outer * identity(shape_of(inner)[0])
        case nodes.norm():
            share = outer / part * inner
        case nodes.diag():
            share = diagonal(outer)
        case nodes.logsumexp():
            share = outer * nodes.softmax(inner)
        case nodes.softmax():
            weighted = _simplest(part * outer)
            share = weighted - sum_of_entries(weighted) * part
        case _:
            raise Refusal("second derivatives of an unknown function are not supported", input="function")
    return [(inner, share)]


def _simplest(formula: Expr) -> Expr:
    def shortest(entry: Expr) -> Expr:
        if not entry.has(sp.Add) or sp.count_ops(entry) > 60:
            return entry
        forms = [
            treating_as_symbols(rewrite, entry, sp.Function) for rewrite in (tidy_if_possible, sp.expand)
        ]
        return min([entry, *forms], key=sp.count_ops)

    return on_entries(shortest, formula)


@derivation
def matrix_of(linear: Expr, vector: Expr) -> Expr:
    """Returns the M for which a formula that is linear in the vector equals M times it, plus a constant."""
    total = sp.S.Zero
    for part, slope in _slopes(linear, vector):
        slope = filled(_simplest(slope), shape_of(linear))
        if slope.has(vector) or (shape_of(linear)[1] > 1 and not is_scalar(_without_ones(slope))):
            raise NotLinear
        weights = slope if is_scalar(part) else _as_factor(slope)
        total += multiplied(weights, _matrix_of_part(part, vector))
    return total


class NotLinear(Exception):
    """The formula is no matrix times the vector."""


def _without_ones(slope: Expr) -> Expr:
    entry, meanings = masked(slope)
    return entry.xreplace(meanings)


def _as_factor(slope: Expr) -> Expr:
    """Returns the matrix or number by which to multiply, to scale each entry by that of the slope."""
    number = _without_ones(slope)
    return number if is_scalar(number) else diagonal(slope)


def _matrix_of_part(part: Expr, vector: Expr) -> Expr:
    if part == vector:
        return identity(shape_of(vector)[0])
    if isinstance(part, sp.Sum):
        return summed(matrix_of(part.function, vector), *part.limits)
    if isinstance(part, nodes.product):
        flipped = [transposed(factor) for factor in reversed(part.args)]
        for *front, last in [part.args, flipped] if is_scalar(part) else [part.args]:
            if not sp.Tuple(*front).has(vector):
                return multiplied(*front, matrix_of(last, vector))
    raise NotLinear


@derivation
def jacobian_of(function: Expr, variable: Expr) -> Expr | None:
    """Returns the Jacobian of a vector by a vector, or None if it is no plain matrix formula."""
    rows = shape_of(function)[0]
    weights = nodes.array(sp.Symbol("_weights"), rows, 1, 0) if rows > 1 else sp.Symbol("_weights")
    try:
        # The gradient of wᵀf is Jᵀw.
        found = matrix_of(gradient_of(_weighted(weights, function), variable), weights)
    except NotLinear:
        return None
    return gathered(sp.Add(*map(transposed, sp.Add.make_args(found))))


def _weighted(weights: Expr, function: Expr) -> Expr:
    """Returns wᵀf, with w inside any sum over examples, so that the terms of that sum are numbers."""
    total = sp.S.Zero
    for term in sp.Add.make_args(function):
        term = filled(term, shape_of(function))
        number, rest = split(term)
        if isinstance(rest, sp.Sum):
            total += number * summed(_weighted(weights, rest.function), *rest.limits)
        elif rest.is_Add and rest.has(sp.Sum):
            total += number * _weighted(weights, rest)
        else:
            total += multiplied(transposed(weights), term)
    return total
