"""The types of solvers' inputs. Any other type that pydantic validates works too."""

import math
from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter, ValidationError, ValidationInfo

from examgen.solvers.base import Refusal

Array = NDArray[np.float64]
MOST_COUNTED = 2**53
"""Floats hold every whole number up to this."""
_LARGEST = 1e300
_TOO_LARGE = "is too large to compute with: the limit is 1e300"


def _array(dimensions: int, expected: str, allowed: Callable[[Array], Any] | None = None) -> PlainValidator:
    def validate(value: Any) -> Array:
        try:
            array = np.asarray(value)
        except ValueError:
            raise ValueError(f"should be {expected}, but its rows differ in length") from None
        if array.dtype.kind in "iuO" and any(map(_loses_digits, array.ravel().tolist())):
            raise ValueError("has a whole number with more digits than can be computed with: the limit is 15")
        if array.dtype.kind == "O" and all(type(entry) in (int, float) for entry in array.flat):
            array = array.astype(float)
        if array.dtype.kind not in "biuf" or array.ndim != dimensions or not array.size:
            raise ValueError(f"should be {expected}")
        array = array.astype(float)
        largest = abs(array).max()
        if not math.isfinite(largest) or (allowed and not allowed(array).all()):
            raise ValueError(f"should be {expected}")
        if largest > _LARGEST:
            raise ValueError(_TOO_LARGE)
        return array

    return PlainValidator(validate)


def _loses_digits(value: Any) -> bool:
    """Returns whether this is a long whole number that a float cannot stand for, unlike 6e18 or 1e30."""
    return isinstance(value, int) and abs(value) > MOST_COUNTED and Decimal(f"{Decimal(value):.15g}") != value


def _are_counts(array: Array) -> Any:
    if array.max() > MOST_COUNTED / array.size:
        raise ValueError("has counts that are too large to add up exactly: the limit is 9e15 in all")
    return (array >= 0) & (array % 1 == 0)


def _label(value: Any) -> int | str:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, (int, str)):
        raise ValueError("should be a label: text or a whole number")
    return value


def _usable_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    if isinstance(value, float) and _LARGEST < abs(value) < np.inf:
        raise ValueError(_TOO_LARGE)
    return value


def _formula(value: Any, info: ValidationInfo) -> Any:
    if hasattr(value, "free_symbols"):
        return value
    if isinstance(value, bool) or not isinstance(value, (str, int, float)) or not info.context:
        raise ValueError("should be a formula")
    return info.context(str(value))


def either(expected: str, *types: Any) -> PlainValidator:
    """Accepts the first of the types that fits, with one message for them all."""
    adapters = [
        TypeAdapter(each, config={"arbitrary_types_allowed": True, "allow_inf_nan": False}) for each in types
    ]

    def validate(value: Any) -> Any:
        for adapter in adapters:
            try:
                return adapter.validate_python(value)
            except ValidationError:
                continue
        raise ValueError(f"should be {expected}")

    return PlainValidator(validate)


def other_names(usual: dict[str, str]) -> BeforeValidator:
    """Accepts a name in any case, and the keys of `usual` in place of its values."""
    return BeforeValidator(lambda name: usual.get(str(name).lower(), str(name).lower()))


ONE_OR_MORE = BeforeValidator(lambda value: [value] if np.isscalar(value) else value)
"""Lets a single value stand for a list of one."""
ONE_OR_MORE_COLUMNS = BeforeValidator(
    lambda rows: [[each] for each in rows] if isinstance(rows, list) and all(map(np.isscalar, rows)) else rows
)
"""Lets a plain list stand for rows of one entry each."""
ONE_OR_MORE_ROWS = BeforeValidator(
    lambda rows: [rows] if isinstance(rows, list) and rows and np.isscalar(rows[0]) else rows
)
"""Lets a plain list stand for a list of one row."""

Real = Annotated[float, BeforeValidator(_usable_number)]
Positive = Annotated[Real, Field(gt=0)]
NonNegative = Annotated[Real, Field(ge=0)]
Probability = Annotated[Real, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0), BeforeValidator(_usable_number)]
PositiveCount = Annotated[int, Field(gt=0), BeforeValidator(_usable_number)]

Vector = Annotated[Array, _array(1, "a list of numbers")]
PositiveVector = Annotated[Array, _array(1, "a list of positive numbers", lambda a: a > 0)]
NonNegativeVector = Annotated[Array, _array(1, "a list of numbers, none negative", lambda a: a >= 0)]
Counts = Annotated[Array, _array(1, "a list of whole numbers from 0 up", _are_counts)]
Probabilities = Annotated[Array, _array(1, "a list of numbers from 0 to 1", lambda a: (a >= 0) & (a <= 1))]
Matrix = Annotated[Array, _array(2, "a list of rows of numbers")]

Label = Annotated[int | str, PlainValidator(_label)]
Labels = Annotated[list[Label], Field(min_length=1)]

Formula = Annotated[Any, PlainValidator(_formula)]
"""A sympy expression. Text from a file is parsed before the solver sees it."""


def require_same_length(**named: Any) -> None:
    """Refuses lists that should pair up and do not. Inputs that were left out (None) are passed over."""
    sizes = [(name, len(value)) for name, value in named.items() if value is not None]
    for (first, size), (name, other) in pairwise(sizes):
        if other != size:
            raise Refusal(f"'{name}' has {other} entries, but '{first}' has {size}", input=name)


def require_one_for_each(count: int, things: str, /, **named: Any) -> None:
    """Refuses lists without one entry for each of the things. Inputs that were left out are passed over."""
    for name, value in named.items():
        if value is not None and len(value) != count:
            raise Refusal(f"'{name}' has {len(value)} entries, but there are {count} {things}", input=name)
