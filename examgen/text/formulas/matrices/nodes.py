"""The operations of matrix formulas, as sympy functions that never rearrange their arguments."""

from functools import lru_cache
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.printing.precedence import PRECEDENCE

Expr = Any
Shape = tuple[int, int]
SCALAR = (1, 1)
IDENTITY, ONES = sp.Symbol("I"), sp.Symbol("ones")


class Operation(sp.Function):  # type: ignore[misc]
    """An operation that does not work entry by entry."""


class matrix(Operation):
    """Marks a whole written formula as one in matrix notation."""


class array(Operation):
    """A vector or matrix in a shaped formula: its name, rows, columns, and 1 if it is symmetric."""


class product(Operation):
    """The matrix product."""

    precedence = PRECEDENCE["Mul"]

    def _sympystr(self, printer: Any) -> str:
        first, *others = self.args
        texts = [printer.parenthesize(factor, self.precedence) for factor in others]
        return "*".join([printer.parenthesize(first, self.precedence, strict=True), *texts])


class transpose(Operation):
    precedence = PRECEDENCE["Pow"]

    def _sympystr(self, printer: Any) -> str:
        return f"{printer.parenthesize(self.args[0], self.precedence)}^T"


class inv(Operation):
    """The inverse."""


class det(Operation):
    """The determinant."""


class trace(Operation):
    """The sum of the diagonal."""


class norm(Operation):
    """The Euclidean or Frobenius norm. In the written form, a second argument is the order, 1 or 2."""


class diag(Operation):
    """The diagonal matrix of a vector, or the diagonal of a matrix."""


class softmax(Operation):
    """exp(z) divided by the sum of its entries."""


class logsumexp(Operation):
    """The logarithm of the sum of the entries of exp(z)."""


class applied(Operation):
    """An unknown function of a vector: its name, which has the shape of its result, and its argument."""

    def _sympystr(self, printer: Any) -> str:
        return f"{printer.doprint(self.args[0])}({printer.doprint(self.args[1])})"


class jacobian(Operation):
    """The Jacobian of an unknown function, with the same arguments as `applied`."""


class total(Operation):
    """The sum of all entries. Only the written form has it."""


class dot(Operation):
    """The inner product of two vectors, or else the plain product. Only the written form has it."""


class hadamard(Operation):
    """The product entry by entry. Only the written form has it."""


def in_order(*factors: Expr) -> Expr:
    """Returns the written product of the factors, with their minus signs in front."""
    negative = [factor.as_coeff_Mul()[0].is_negative for factor in factors]
    kept = [-factor if minus else factor for factor, minus in zip(factors, negative, strict=True)]
    kept = [factor for factor in kept if factor != 1] or [sp.S.One]
    return (-1) ** sum(map(bool, negative)) * (product(*kept) if len(kept) > 1 else kept[0])


def terms_in_order(formula: Expr) -> list[Expr]:
    """Returns the terms of a written sum as a textbook orders them: XᵀX + λI, Xw - y and 1 - σ(z)."""

    def place(term: Expr) -> tuple[bool, bool, int, str]:
        size = sum(not part.is_number and part != IDENTITY for part in sp.preorder_traversal(term))
        is_identity = isinstance(term, product) and term.args[-1] == IDENTITY
        is_plain = not term.has(Operation, sp.Sum) or term.as_coeff_Mul()[1].func == transpose
        return bool(term.as_coeff_Mul()[0] < 0), is_identity, size if is_plain else -size, str(term)

    return sorted(formula.args, key=place)


@lru_cache(maxsize=16384)
def parts_of(formula: Expr) -> tuple[Expr, ...]:
    """Returns the largest parts that the formula combines entry by entry, in a fixed order."""
    if formula.is_Symbol or isinstance(formula, (Operation, sp.Sum, AppliedUndef, sp.KroneckerDelta)):
        return (formula,)
    return tuple(sp.ordered({part for argument in formula.args for part in parts_of(argument)}))


@lru_cache(maxsize=16384)
def shape_of(formula: Expr) -> Shape:
    """Returns the rows and columns of a shaped formula."""
    if isinstance(formula, array):
        return int(formula.args[1]), int(formula.args[2])
    if formula.is_Atom or isinstance(formula, (det, trace, norm, logsumexp, AppliedUndef)):
        return SCALAR
    rows, columns = shape_of(formula.args[0])
    if isinstance(formula, product):
        return rows, shape_of(formula.args[-1])[1]
    if isinstance(formula, (applied, jacobian)):
        return rows, shape_of(formula.args[1])[0] if isinstance(formula, jacobian) else 1
    if isinstance(formula, transpose):
        return columns, rows
    if isinstance(formula, diag):
        return rows, rows if columns == 1 else 1
    return max(map(shape_of, formula.args))


def is_scalar(formula: Expr) -> bool:
    return shape_of(formula) == SCALAR


def is_named(formula: Expr, name: Expr) -> bool:
    return isinstance(formula, array) and formula.args[0] == name


def name_of(leaf: Expr) -> Expr:
    """Returns the symbol x for x or for x[i]."""
    return sp.Symbol(leaf.name)
