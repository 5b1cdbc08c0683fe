"""Arithmetic, the same in expressions and in text."""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError
from examgen.questions.values import Group, NoAnswer, allowed_size, too_large
from examgen.solvers.base import out_of_range
from examgen.solvers.inputs import MOST_COUNTED
from examgen.solvers.mathematics.matrices import NOISE, without_noise
from examgen.text.values import is_formula

Binary = Callable[[Any, Any], Any]
_LAST_BITS = 4e-16
_SAFE_IN_INT64 = 2**62
_LEAST_PRECISE = 1e-312
"""Below this, a float holds fewer than 11 digits."""


def numeric(value: Any) -> Any:
    """Returns the value as an array that arithmetic works on."""
    try:
        array = np.asarray(list(value.values()) if isinstance(value, dict) else value)
    except ValueError:
        raise ValueError("its rows differ in length") from None
    if array.dtype.kind == "b":
        return array.astype(int)
    if array.dtype.kind in "iuf" or (array.size and any(map(is_formula, array.flat))):
        return array
    if array.dtype.kind == "O" and all(isinstance(item, (int, float)) for item in array.flat):
        return array.astype(float)
    if array.dtype.kind == "O" and any(item is None for item in array.flat):
        raise NoAnswer("this uses a value that does not exist")
    raise TypeError(f"{str(value)[:40]!r} is text, not a number")


def without_overflow(function: Callable[..., Any], *arrays: Any, **options: Any) -> Any:
    """Applies the function in floats, as numpy's whole numbers wrap round, and keeps exact results whole."""
    if not all(array.dtype.kind in "iu" for array in arrays):
        return function(*arrays, **options)
    result = function(*(array.astype(float) for array in arrays), **options)
    if not ((largest := abs(result).max(initial=0)) < _SAFE_IN_INT64) or np.count_nonzero(result % 1):
        return result
    if largest < MOST_COUNTED and not any(np.count_nonzero(abs(each) >= MOST_COUNTED) for each in arrays):
        return result.astype(int)
    # Floats have dropped digits here, and the result fits numpy's whole numbers.
    return function(*arrays, **options)


def require_digits_kept(result: Any, *operands: Any) -> Any:
    """Returns the result. It raises if that enlarges an operand so tiny that it has lost digits."""
    if isinstance(result, float) or (isinstance(result, np.ndarray) and result.dtype.kind == "f"):
        for operand in operands:
            size: Any = abs(operand if isinstance(operand, (int, float)) else numeric(operand))
            is_tiny = (size > 0) & (size < _LEAST_PRECISE)
            has_tiny = is_tiny if isinstance(is_tiny, bool) else np.count_nonzero(is_tiny)
            if has_tiny and np.any(is_tiny & (np.abs(result) > np.finfo(float).tiny)):
                raise out_of_range()
    return result


def _scaling(function: Binary) -> Binary:
    apply = _arithmetic(function)
    return lambda left, right: require_digits_kept(apply(left, right), left, right)


def denoised_sum(total: Any, size: Any) -> Any:
    """Returns a sum of terms of this `size` without binary noise: 0.1 + 0.2 − 0.3 gives exactly 0."""
    if isinstance(total, float):
        if not 0 < abs(total) < size / 100 < math.inf:
            return total + 0.0
        # 1000.83 − 1000.82 is 0.01. Noise that stayed would outlive its terms, and pass for a tiny answer.
        short = round(total, 10 - math.floor(math.log10(size)))
        is_short = abs(short - total) < _LAST_BITS * size
        return 0.0 if abs(total) < NOISE * size else short if is_short else total
    if isinstance(total, np.ndarray) and total.dtype.kind == "f":
        return without_noise(total, size)
    return total


def _adding(function: Binary) -> Binary:
    apply = _arithmetic(function)

    def add(left: Any, right: Any) -> Any:
        total = apply(left, right)
        if isinstance(total, int) or is_formula(total):
            return total
        size = abs(left) if isinstance(left, (int, float)) else None
        if size is None and np.asarray(total).dtype.kind == "f":
            size = np.abs(numeric(left))
        return denoised_sum(total, size)

    return add


def _dividing(exact: Binary, of_numbers: Binary) -> Binary:
    ways = _arithmetic(of_numbers), _arithmetic(exact)
    return lambda left, right: ways[is_formula(left) or is_formula(right)](left, right)


def _floor_quotient(left: Any, right: Any) -> Any:
    """Returns left // right without binary noise: 0.3 // 0.1 is 3."""
    quotient = left // right
    if np.asarray(quotient).dtype.kind != "f":
        return quotient
    return quotient + (abs((quotient + 1) * right - left) < NOISE * abs(left))


def _remainder(left: Any, right: Any) -> Any:
    return denoised_sum(left - right * _floor_quotient(left, right), abs(left))


def require_broadcastable(*values: Any) -> None:
    """Raises an error if the values' shapes do not fit together, or give too large a result."""
    shapes = [np.shape(value) for value in values]
    try:
        allowed_size(*np.broadcast_shapes(*shapes))
    except ValueError:
        raise TypeError(
            f"the sizes {' and '.join(str(list(shape)) for shape in shapes)} do not fit"
        ) from None


def _arithmetic(function: Binary) -> Binary:
    """Returns the operator, extended to arrays and formulas."""

    def apply(left: Any, right: Any) -> Any:
        if isinstance(left, (int, float)) and isinstance(right, (int, float)):
            result = function(left, right)
            if isinstance(result, float) and (not result or math.isinf(result)):
                # Python passes over an underflow or overflow, and numpy reports it.
                return float(function(np.float64(left), float(right)))
            return result
        if is_formula(left) or is_formula(right):
            from examgen.questions.expressions.formula_builder import combine

            return combine(function, left, right)
        left, right = numeric(left), numeric(right)
        if left.ndim and right.ndim and left.shape != right.shape:
            require_broadcastable(left, right)
        return without_overflow(function, left, right)

    return apply


_sum, _product, _plain_power = _adding(operator.add), _scaling(operator.mul), _arithmetic(operator.pow)


def _add(left: Any, right: Any) -> Any:
    sides = (left, right)
    if Group in map(type, sides) and all(isinstance(side, list) for side in sides):
        return Group([*left, *right])
    for vector, items in (sides, sides[::-1]):
        if isinstance(vector, np.ndarray) and isinstance(items, list) and len(items) == 1 < vector.size:
            fix = "To append, write concat(xs, [x]). To add to each entry, leave the brackets out."
            raise ExamgenError("a vector plus a list of one entry could be joined or added", fix)
    joins = type(left) is type(right) and isinstance(left, (list, tuple, str))
    return left + right if joins else _sum(left, right)


def _multiply(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if type(items) is list and isinstance(times, int):
            allowed_size(len(items), times)
            return items * times
        if isinstance(items, (tuple, Group)) and isinstance(times, int):
            fix = "To scale its entries, write array(...) round it. To repeat it, write a list in [ ]."
            raise ExamgenError("a tuple or group times a whole number could be scaled or repeated", fix)
    return _product(left, right)


def _power(base: Any, exponent: Any) -> Any:
    whole = isinstance(base, int) and isinstance(exponent, int)
    if whole and abs(base) > 1 and exponent > limits.INTEGER_BITS / math.log2(abs(base)):
        raise too_large()
    result = _plain_power(base, exponent)
    if isinstance(result, complex):
        raise NoAnswer("a negative number is raised to a fractional power")
    return require_digits_kept(result, base)


def matrix_product(left: Any, right: Any) -> Any:
    if is_formula(left) or is_formula(right):
        return left @ right
    left, right = numeric(left), numeric(right)
    if not (left.ndim and right.ndim and left.shape[-1] == right.shape[-min(right.ndim, 2)]):
        raise TypeError(f"the sizes {list(left.shape)} and {list(right.shape)} do not fit a matrix product")
    stacked = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    allowed_size(*stacked, *left.shape[-2:-1], *right.shape[1:][-1:])
    product = without_overflow(np.matmul, left, right)
    return (
        denoised_sum(product, np.abs(left) @ np.abs(right))
        if np.asarray(product).dtype.kind == "f"
        else product
    )


def _conditions(sign: str, *values: Any) -> list[Any]:
    arrays = [np.asarray(value) for value in values]
    if any(array.dtype.kind != "b" for array in arrays):
        fix = "Put each comparison in brackets, as in (x > 0) & (y > 0)."
        raise ExamgenError(f"{sign} takes conditions, not numbers", fix)
    require_broadcastable(*arrays)
    return arrays


def invert(value: Any) -> Any:
    if not np.ndim(value):
        raise ExamgenError("~ takes an array of conditions", "For a single one, write `not`.")
    return ~_conditions("~", value)[0]


BINARY: dict[str, Binary] = {
    "+": _add,
    "-": _adding(operator.sub),
    "*": _multiply,
    "/": _scaling(operator.truediv),
    "//": _dividing(operator.floordiv, _floor_quotient),
    "%": _dividing(operator.mod, _remainder),
    "**": _power,
    "@": matrix_product,
    "&": lambda left, right: np.logical_and(*_conditions("&", left, right)),
    "|": lambda left, right: np.logical_or(*_conditions("|", left, right)),
}


def negate(value: Any) -> Any:
    if isinstance(value, (int, float)) or is_formula(value):
        return -value
    return without_overflow(np.negative, numeric(value))
