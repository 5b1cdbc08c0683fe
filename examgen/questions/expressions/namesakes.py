"""The functions that share a name with Python's, such as `max`. Each gives Python's result or an error."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.expressions.operators import numeric, require_broadcastable
from examgen.questions.expressions.orderings import first_by_key
from examgen.questions.values import NoAnswer, TupleRows, leaves, plain

Function = Callable[..., Any]


def items_of(items: Any) -> list[Any]:
    """Returns the items as Python's own values. Tuples stay tuples."""
    if isinstance(items, TupleRows) and items.ndim == 2:
        return [tuple(row) for row in items.tolist()]
    entries = items.tolist() if isinstance(items, np.ndarray) else items
    return [tuple(plain(item)) if isinstance(item, tuple) else plain(item) for item in entries]


def refuse_mapping(name: str, items: Any) -> None:
    """Raises an error for a mapping, whose keys Python takes while authors mean its values."""
    if isinstance(items, dict):
        fix = f"Write {name}(p.values()) or {name}(p.keys())."
        raise ExamgenError(f"{name}() of a mapping could mean its keys or its values", fix)


def refuse_number_keys(name: str, items: Any) -> None:
    """Raises an error for a mapping from numbers, whose keys or values could be meant."""
    if isinstance(items, dict) and not any(isinstance(key, str) for key in items):
        refuse_mapping(name, items)


def extreme(python: Function, of_array: Function, of_two: Function) -> Function:
    """Returns `min` or `max`: numpy's for vectors and matrices, and Python's for all else."""
    name = python.__name__

    def apply(
        *arguments: Any, axis: int | None = None, key: Function | None = None, break_ties: bool = False
    ) -> Any:
        is_one = len(arguments) == 1
        candidates = arguments[0] if is_one else arguments
        if axis is not None:
            if key or not is_one:
                raise TypeError("`axis` goes with one array and no `key`")
            return of_array(numeric(candidates), axis=axis)
        refuse_mapping(name, candidates)
        has_tuples = isinstance(candidates, TupleRows) and candidates.ndim == 2
        if isinstance(candidates, np.ndarray) and not (key or has_tuples):
            return of_array(numeric(candidates))
        if not (is_one or key) and _is_entry_by_entry(arguments):
            require_broadcastable(*arguments)
            return reduce(of_two, map(numeric, arguments))
        items = items_of(candidates)
        if key and items:
            return first_by_key(name, items, key, 1, python is max, break_ties)[0]
        _refuse_unordered(name, items)
        return python(items)

    return apply


def in_order(
    items: Any, reverse: bool = False, key: Function | None = None, break_ties: bool = False
) -> list[Any]:
    """Returns the sorted items. Equal keys are a tie, and keep their order."""
    items = items_of(items)
    return (
        first_by_key("sorted", items, key, len(items), reverse, break_ties)
        if key
        else sorted(items, reverse=reverse)
    )


def _is_entry_by_entry(arguments: tuple[Any, ...]) -> bool:
    """Returns whether there is an array, or a list beside a number as in max([1, -2], 0)."""
    kinds = (np.ndarray, int | float, list | tuple)
    has_array, has_number, has_list = (any(isinstance(each, kind) for each in arguments) for kind in kinds)
    return has_array or (has_number and has_list)


def _refuse_unordered(name: str, items: list[Any]) -> None:
    if any(item is None or item != item for item in items):
        raise NoAnswer("this uses a value that does not exist")
    if (
        items
        and all(isinstance(item, list) for item in items)
        and not any(isinstance(leaf, str) for leaf in leaves(items))
    ):
        raise ExamgenError(
            f"{name}() of lists of numbers could compare whole lists or single entries",
            "To compare them whole, write tuples: (7, 3). For entries, wrap the lists in array(...).",
        )


def truth_summary(python: Function, of_array: Function) -> Function:
    """Returns `any` or `all`."""

    def apply(items: Any, axis: int | None = None) -> Any:
        refuse_mapping(python.__name__, items)
        has_tuples = isinstance(items, TupleRows) and items.ndim > 1
        has_rows = isinstance(items, (list, tuple)) and any(isinstance(row, (list, tuple)) for row in items)
        if axis is None and (has_tuples or has_rows):
            fix = "For all their entries, wrap the rows in array(...)."
            raise ExamgenError(f"{python.__name__}() of rows could test whole rows or single entries", fix)
        return of_array(numeric(items), axis=axis)

    return apply


def with_start(total: Function) -> Function:
    """Returns `sum`, whose second argument is Python's start for a vector and numpy's axis for a matrix."""

    def apply(items: Any, start: Any = None, *, axis: int | None = None) -> Any:
        if start is None:
            return total(items, axis)
        if axis is None and numeric(items).ndim > 1 and isinstance(start, int):
            return total(items, start)
        if not isinstance(start, (int, float)):
            raise TypeError("the start of a sum must be a number")
        return total(items, axis) + start

    return apply
