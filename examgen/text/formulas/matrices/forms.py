"""Converting between the written and the shaped form of a matrix formula."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, reduce

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.errors import ExamgenError
from examgen.text.formulas.matrices import algebra, nodes
from examgen.text.formulas.matrices.nodes import SCALAR, Expr, Shape, array, in_order, is_scalar, shape_of
from examgen.text.formulas.matrices.shapes import Reading, Size, unnumbered


def trial_shapes(reading: Reading, smallest: Sequence[Size] = (), real: bool = False) -> dict[Expr, Shape]:
    """Returns a shape in numbers for each symbol. Sizes that need not be equal differ.

    The sizes in `smallest` come first. With `real`, a size that is a number keeps its value.
    """
    shapes = reading.shapes()
    sizes = dict.fromkeys(
        [*map(reading.size, smallest), *(size for pair in shapes.values() for size in pair)]
    )
    kept = {size: size for size in sizes if isinstance(size, int) and (real or size == 1)}
    numbers: dict[Size, int] = {size: k for k, size in enumerate((s for s in sizes if s not in kept), 2)}
    numbers |= kept.items()
    return {symbol: (numbers[rows], numbers[columns]) for symbol, (rows, columns) in shapes.items()}


def shaped(formula: Expr, shapes: Mapping[Expr, Shape], symmetric: Collection[Expr] = ()) -> Expr:
    """Returns the shaped form of a written formula whose shapes fit."""
    if formula.is_Symbol or isinstance(formula, AppliedUndef):
        name = nodes.name_of(formula)
        shape = shapes.get(name, SCALAR)
        if "#" in name.name:
            is_identity = unnumbered(name) == nodes.IDENTITY
            return algebra.identity(shape[0]) if is_identity else algebra.filled(sp.S.One, shape)
        return formula if shape == SCALAR else array(formula, *shape, int(name in symmetric))
    if isinstance(formula, sp.Sum):
        return algebra.summed(shaped(formula.function, shapes, symmetric), *formula.limits)
    arguments = [shaped(argument, shapes, symmetric) for argument in formula.args]
    if isinstance(formula, nodes.Operation):
        return _operation(formula, *arguments)
    if formula.is_Pow and 1 not in shape_of(arguments[0]):
        return algebra.multiplied(*[arguments[0]] * int(formula.exp))
    return formula.func(*arguments) if arguments else formula


def _operation(formula: Expr, first: Expr, *others: Expr) -> Expr:
    match formula:
        case nodes.dot() if shape_of(first) == shape_of(others[0]) and shape_of(first)[1] == 1:
            return algebra.multiplied(algebra.transposed(first), *others)
        case nodes.product() | nodes.dot():
            return reduce(algebra.multiplied, others, first)
        case nodes.hadamard() | nodes.matrix():
            return sp.Mul(first, *others)
        case nodes.norm() if others == (2,) and 1 not in shape_of(first):
            raise ExamgenError(
                f"{formula} takes the 2-norm of a matrix, which may mean the spectral or the Frobenius norm",
                "For the Frobenius norm, write norm(W) or ||W||_F. The spectral norm is not supported.",
            )
        case nodes.norm() if others == (1,) or is_scalar(first):
            return algebra.sum_of_entries(algebra.on_entries(sp.Abs, first))
        case nodes.applied() | nodes.jacobian():
            return formula.func(first, *others)
        case nodes.softmax() if is_scalar(first):
            return sp.S.One
    if simplifying := _SIMPLIFYING.get(formula.func):
        return simplifying(first)
    return first if is_scalar(first) else formula.func(first)


_SIMPLIFYING: dict[Expr, Callable[[Expr], Expr]] = {
    nodes.transpose: algebra.transposed,
    nodes.inv: algebra.inverted,
    nodes.diag: algebra.diagonal,
    nodes.total: algebra.sum_of_entries,
}


@lru_cache(maxsize=4096)
def written(formula: Expr) -> Expr:
    """Returns a shaped formula as it is printed."""
    return nodes.matrix(_written(formula))


def _written(formula: Expr) -> Expr:
    if isinstance(formula, array):
        rows, columns = shape_of(formula)
        if formula.args[0] == nodes.ONES and columns > 1:
            return in_order(*[nodes.ONES] * (rows > 1), nodes.transpose(nodes.ONES))
        return formula.args[0]
    if isinstance(formula, sp.Sum):
        return sp.Sum(_written(formula.function), *formula.limits)
    if not formula.has(array):
        return formula
    number, rest = algebra.split(formula)
    if rest != 1 and number != 1:
        return in_order(_written(number), *algebra.factors_of(_written(rest)))
    if rest != 1 and (rest.is_Mul or rest.is_Pow):
        return _written_entry_by_entry(rest)
    formula = formula if rest == 1 else rest
    return formula.func(*map(_written, formula.args))


def _written_entry_by_entry(formula: Expr) -> Expr:
    sides: tuple[list[Expr], list[Expr]] = ([], [])
    for factor in sp.Mul.make_args(formula):
        base, exponent = factor.args if factor.is_Pow else (factor, sp.S.One)
        below = bool(exponent.is_negative)
        exponent = -exponent if below else exponent
        # A power of a matrix would be read as a matrix product.
        repeated = exponent.is_Integer and 1 not in shape_of(base)
        sides[below].extend(
            [_written(base)] * exponent if repeated else [_written(base) ** _written(exponent)]
        )
    top, bottom = (nodes.hadamard(*side) if len(side) > 1 else sp.Mul(*side) for side in sides)
    return top / bottom
