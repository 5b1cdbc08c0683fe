"""The values of a question: numbers, arrays, labels, formulas, and lists and mappings of them."""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError
from examgen.text.values import is_formula

_SCALARS = frozenset({int, float, bool, str, type(None)})
_COLLECTIONS = (list, tuple, dict)
_NUMBERS = (int, float, np.number, np.bool_)


class NoAnswer(ExamgenError):
    """These inputs have no usable answer. A random question draws again; a fixed one fails."""


class TupleRows(np.ndarray[Any, Any]):
    """A matrix that was written as a list of tuples, so that `min` and `max` compare whole rows."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """Makes the result of any arithmetic an ordinary array."""
        result = np.asarray(array)
        return result[()] if result.ndim == 0 else result


class Group(list[Any]):
    """A cluster that began as a row of [[i] for i in ...]. It stays a list, so + joins two."""


class GroupRows(np.ndarray[Any, Any]):
    """A column that was written as [[i] for i in ...]. As a whole it is a matrix, and each row a `Group`."""

    __array_wrap__ = TupleRows.__array_wrap__

    def __getitem__(self, key: Any) -> Any:
        found = np.asarray(self)[key]
        if self.shape[1:] != (1,) or isinstance(key, tuple):
            return found
        return Group(found.tolist()) if np.ndim(found) == 1 else [Group(row) for row in found.tolist()]

    def tolist(self) -> Any:
        return self[:] if self.shape[1:] == (1,) else super().tolist()


def is_number(value: Any) -> bool:
    return type(value) is float or (isinstance(value, (int, float)) and not isinstance(value, bool))


def has_formula(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype == object and any(map(is_formula, value.flat))
    if isinstance(value, (list, tuple, dict)):
        return any(map(has_formula, value.values() if isinstance(value, dict) else value))
    return is_formula(value)


def to_runtime(value: Any) -> Any:
    """Returns the value as expressions use it: lists of numbers as arrays, numpy's scalars as Python's."""
    if type(value) in _SCALARS or type(value) is Group:
        return value
    if isinstance(value, np.ndarray):
        return value if value.ndim and value.dtype.kind in "biuf" else to_runtime(value.tolist())
    if isinstance(value, (list, tuple)):
        kinds = set(map(type, value))
        if kinds == {str}:
            return list(value)
        if kinds == {Group} and all(len(group) == 1 for group in value):
            return np.array(value).view(GroupRows)
        if kinds and kinds <= {int, float} and (array := np.array(value)).dtype.kind in "if":
            return array
        items = (
            value
            if all(isinstance(item, _NUMBERS) for item in value)
            else [to_runtime(item) for item in value]
        )
        shapes = {
            item.shape if isinstance(item, np.ndarray) else isinstance(item, _NUMBERS) for item in items
        }
        if len(shapes) == 1 and shapes != {False} and (array := np.array(items)).dtype.kind in "biuf":
            return array.view(TupleRows) if kinds == {tuple} else array
        return list(items)
    if isinstance(value, dict):
        return {scalar(key): to_runtime(item) for key, item in value.items()}
    return scalar(value)


def scalar(value: Any) -> Any:
    """Returns a number as Python's own int, float or bool, and any other value unchanged."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, (int, float)):
        return int(value) if isinstance(value, int) else float(value)
    return value


def plain(value: Any) -> Any:
    """Returns the value in lists and dicts, with no arrays."""
    if type(value) in _SCALARS or type(value) is Group:
        return value
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {scalar(key): plain(item) for key, item in value.items()}
    return scalar(value)


def to_json_value(value: Any) -> Any:
    """Returns the value as JSON data. A formula becomes text, and infinity and NaN become None."""
    if type(value) is str or type(value) is int:
        return value
    if isinstance(value, np.ndarray):
        if value.dtype.kind == "b" or holds_finite_numbers(value):
            return value.tolist()
        return to_json_value(value.tolist())
    if isinstance(value, (list, tuple)):
        return [to_json_value(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_json_value(item) for key, item in value.items()}
    value = scalar(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if type(value) in _SCALARS:
        return value
    if hasattr(value, "tolist"):
        return to_json_value(value.tolist())
    return _formula_text(value) if is_formula(value) else str(value)


@lru_cache(maxsize=8192, typed=True)
def _formula_text(formula: Any) -> str:
    """Returns a formula in sympy's syntax. It is cached, since formulas recur and are slow to print."""
    from examgen.text.formulas.plain_text import formula_text

    # sympy's spelling, as it cannot read Python's word.
    return re.sub(r"\blambda\b", "lamda", formula_text(formula))


def leaves(value: Any) -> list[Any]:
    """Returns every scalar in the value, in order."""
    if type(value) in _SCALARS:
        return [value]
    if isinstance(value, np.ndarray):
        return list(value.ravel().tolist())
    if not isinstance(value, _COLLECTIONS):
        return [scalar(value)]
    found = []
    for item in value.values() if isinstance(value, dict) else value:
        found += leaves(item)
    return found


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    """Returns lists and mappings like those of a plain value, with each scalar changed."""
    if isinstance(value, list):
        return [map_leaves(item, change) for item in value]
    if isinstance(value, dict):
        return {key: map_leaves(item, change) for key, item in value.items()}
    return change(value)


def refilled(shape: Any, entries: Iterator[Any]) -> Any:
    """Returns a plain value like `shape`, with these entries in place of its own."""
    return map_leaves(shape, lambda _: next(entries))


def grid_shape(value: Any) -> tuple[int, ...]:
    """Returns the shape of a vector or a matrix of numbers, and () for any other value."""
    array = to_runtime(value)
    is_grid = isinstance(array, np.ndarray) and array.dtype.kind in "iuf" and array.size and array.ndim < 3
    return array.shape if is_grid else ()


def holds_finite_numbers(array: np.ndarray[Any, Any]) -> bool:
    kind = array.dtype.kind
    return kind in "iu" or (kind == "f" and np.count_nonzero(np.isfinite(array)) == array.size)


def is_finite(value: Any) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return all(math.isfinite(leaf) for leaf in leaves(value) if isinstance(leaf, float))


def size_of(value: Any) -> int:
    """Returns how many entries the value holds. It raises as soon as they pass the limit."""
    if type(value) is float or type(value) is int:
        return 1
    if isinstance(value, np.ndarray):
        return size_of(value.tolist()) if value.dtype.kind == "O" else _within_limit(value.size)
    if isinstance(value, str):
        return _within_limit(len(value))
    if not isinstance(value, _COLLECTIONS):
        return formula_size(value) if is_formula(value) else 1
    total = 1 + len(value)
    for item in value.values() if isinstance(value, dict) else value:
        kind = type(item)
        total += 0 if kind is float or kind is int else len(item) if kind is str else size_of(item)
        if total > limits.ARRAY_SIZE:
            break
    return _within_limit(total)


def formula_size(formula: Any) -> int:
    """Returns how many numbers, names and operations the formula has when written out, up to the limit."""
    is_matrix = getattr(formula, "is_Matrix", False) and hasattr(formula, "tolist")
    size, level = 0, list(formula) if is_matrix else [formula]
    while level:
        size += len(level)
        if size > limits.FORMULA_SIZE:
            raise ExamgenError(
                f"this formula is past the limit of {limits.FORMULA_SIZE:,} numbers, names and operations",
                "Take fewer steps, or put in numbers for its names first.",
            )
        level = [inner for outer in level for inner in getattr(outer, "args", ())]
    return size


def _within_limit(size: int) -> int:
    return size if size <= limits.ARRAY_SIZE else allowed_size(size)


def allowed_size(*lengths: float) -> int:
    """Returns the number of entries in an array of this shape. It raises if they pass the limit."""
    size = math.prod(lengths)
    if size > limits.ARRAY_SIZE or max(lengths, default=0) > limits.ARRAY_SIZE:
        raise ExamgenError(
            f"this value would have more than {limits.ARRAY_SIZE:,} entries, which is the limit"
        )
    return int(size)


class Budget:
    """Bounds the work and memory of one draw's expressions and text."""

    # What each costs, counted in entries of an array.
    _ROUND = 100
    _LIST_ENTRY = 10
    _FORMULA_PIECE = 200

    def __init__(self) -> None:
        self.left = limits.LOOP_ROUNDS * self._ROUND

    def spend(self, entries: int = _ROUND) -> None:
        self.left -= entries
        if self.left < 0:
            raise ExamgenError(
                f"this is too much work: the limit is {limits.LOOP_ROUNDS:,} rounds of a loop in a draw",
                "Use shorter loops and smaller arrays.",
            )

    def admit(self, value: Any) -> Any:
        """Returns a value that has just been computed, after charging the budget for its size."""
        kind = type(value)
        if kind is float or kind is bool or (kind is int and value.bit_length() <= limits.INTEGER_BITS):
            return value
        if kind is np.ndarray or kind is str:
            self.spend(size_of(value))
            return value
        if kind is np.float64:
            return float(value)
        value = scalar(value)
        if isinstance(value, int) and value.bit_length() > limits.INTEGER_BITS:
            raise too_large()
        cost = self._LIST_ENTRY if isinstance(value, _COLLECTIONS) else 1
        self.spend(size_of(value) * (self._FORMULA_PIECE if is_formula(value) else cost))
        return value


def too_large() -> NoAnswer:
    return NoAnswer(f"this number is too large: the limit is 2^{limits.INTEGER_BITS}")
