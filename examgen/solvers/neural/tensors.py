"""Inputs with any number of axes or with formulas among their numbers, and arithmetic on them."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator, ValidationInfo, WrapValidator

from examgen.solvers.base import Refusal, adapter
from examgen.solvers.inputs import Array, Formula
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product

_MOST_AXES = 5


def _tensor(value: Any) -> Array:
    try:
        array = np.atleast_1d(value)
    except ValueError:
        raise ValueError("has rows that differ in length") from None
    is_numeric = array.dtype.kind in "biuf" and array.size and np.isfinite(array).all()
    if not is_numeric or array.ndim > _MOST_AXES:
        raise ValueError("should be a number, a list of numbers, or lists of such lists")
    return array.astype(float)


Tensor = Annotated[Array, PlainValidator(_tensor)]
"""Nested lists of numbers. One number counts as a list of one."""


def _with_formulas(value: Any, numeric: Any, info: ValidationInfo) -> Any:
    entries = np.array(value, dtype=object)
    if not any(isinstance(each, str) or hasattr(each, "evalf") for each in entries.flat):
        return numeric(value)
    parse = adapter(Formula).validate_python
    parsed = [parse(each, context=info.context) if isinstance(each, str) else each for each in entries.flat]
    # With 1 in place of each formula that has a symbol, the usual checks of shape and range apply.
    numbers = [
        1 if _has_symbols(each) else float(each) if hasattr(each, "evalf") else each for each in parsed
    ]
    checked = numeric(np.array(numbers, dtype=object).reshape(entries.shape).tolist())
    if not any(map(_has_symbols, parsed)):
        return checked
    return np.array(parsed, dtype=object).reshape(np.shape(checked))[()]


def _has_symbols(value: Any) -> bool:
    return bool(getattr(value, "free_symbols", None))


OR_FORMULAS = WrapValidator(_with_formulas)
"""Lets formulas stand for any numbers of an input. An array then has the dtype `object`."""


def has_formulas(*values: Any) -> bool:
    return any(value is not None and np.asarray(value).dtype == object for value in values)


def times(a: Array, b: Array) -> Array:
    """Returns a @ b, of formulas or of numbers without rounding noise."""
    return a @ b if has_formulas(a, b) else denoised_product(a, b)


def plus(a: Any, b: Any) -> Array:
    """Returns a + b, of formulas or of numbers without rounding noise."""
    return a + b if has_formulas(a, b) else denoised_difference(a, -b)


def shape_text(shape: Sequence[int]) -> str:
    return " × ".join(map(str, shape))


def shaped(name: str, array: Array, shape: Sequence[int], like: str) -> Array:
    """Returns the array in this shape, from which it may differ only by axes of length 1."""
    if [size for size in array.shape if size > 1] != [size for size in shape if size > 1]:
        message = f"'{name}' has the shape {shape_text(array.shape)}, but {like} has {shape_text(shape)}"
        raise Refusal(message, input=name)
    return array.reshape(shape)


def one_for_each(name: str, values: Array | None, count: int, things: str, default: float = 0) -> Array:
    """Returns `count` values of an input, in which one may stand for all."""
    if values is None:
        return np.full(count, float(default))
    if len(values) not in (1, count):
        message = f"'{name}' has {len(values)} entries, but there are {count} {things}"
        raise Refusal(message, "Give one for each, or one for all.", input=name)
    return np.broadcast_to(values, (count, *values.shape[1:]))
