"""Comparisons and conditions that ignore binary noise, the same in expressions and in text."""

import math
import operator
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.expressions.operators import Binary, require_broadcastable
from examgen.questions.values import NoAnswer, plain


def _comparison(function: Binary) -> Binary:
    """Returns the comparison, extended to arrays and made to ignore binary noise."""

    def apply(left: Any, right: Any) -> Any:
        if isinstance(left, (int, float)) and isinstance(right, (int, float)):
            if math.isnan(left) or math.isnan(right):
                raise NoAnswer("this compares a value that is not a number, such as the root of −1")
            return function(*_without_noise(left, right))
        lists = [isinstance(side, (list, tuple)) for side in (left, right)]
        if left is None or right is None:
            if function not in (operator.eq, operator.ne):
                raise NoAnswer("this compares a value that does not exist")
            return function(left is None, right is None)
        if sum(lists) == 1 or isinstance(left, np.ndarray) or isinstance(right, np.ndarray):
            left, right = np.asarray(left), np.asarray(right)
            require_broadcastable(left, right)
            if left.dtype.kind + right.dtype.kind in ("ff", "fi", "if"):
                left = np.where(np.abs(left - right) < 1e-13 * np.abs(right), right, left)
        elif all(lists):
            # A name holds a tuple as a list, so the two must compare alike.
            left, right = plain(left), plain(right)
            left = right if are_equal(left, right) else left
        return function(left, right)

    return apply


def _without_noise(left: float, right: float) -> tuple[float, float]:
    """Returns the two numbers, made equal if only binary noise parts them, as 0.1 + 0.2 and 0.3."""
    inexact = isinstance(left, float) or isinstance(right, float)
    return (right, right) if inexact and math.isclose(left, right, rel_tol=1e-13) else (left, right)


def are_equal(left: Any, right: Any) -> bool:
    """Returns whether two plain values are equal, but for binary noise in their numbers."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(are_equal, left, right))
    if isinstance(left, (int, float)) and isinstance(right, (int, float)):
        left, right = _without_noise(left, right)
    return bool(left == right)


def count_of(items: Any, value: Any) -> int:
    """Returns how many of the items equal the value, as == judges it."""
    value = plain(value)
    return sum(are_equal(item, value) for item in plain(items))


def _contains(item: Any, items: Any) -> bool:
    if isinstance(items, (np.ndarray, list, tuple)):
        return count_of(items, item) > 0
    return item in items


COMPARISONS: dict[str, Binary] = {
    **{name: _comparison(getattr(operator, name)) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "in": _contains,
    "notin": lambda item, items: not _contains(item, items),
    "is": operator.is_,
    "isnot": operator.is_not,
}


def truth(value: Any) -> bool:
    """Returns a condition as a bool. It raises for an array of several."""
    if isinstance(value, np.ndarray) and not (
        value.size == 1 and (value.dtype.kind == "b" or value.ndim == 0)
    ):
        raise ExamgenError("this condition has one value for each entry", "Wrap it in all(...) or any(...).")
    return bool(value)
