"""The functions that build and rearrange arrays, under numpy's names and with its results."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from examgen.questions.expressions.operators import BINARY, numeric, require_broadcastable, without_overflow
from examgen.questions.values import allowed_size

Function = Callable[..., Any]


def keeping_dimensions(summary: Function) -> Function:
    """Returns the summary with numpy's `keepdims`."""

    @wraps(summary)
    def apply(*arguments: Any, keepdims: bool = False, **options: Any) -> Any:
        result = summary(*arguments, **options)
        if not keepdims:
            return result
        if (axis := options.get("axis")) is None:
            raise TypeError("`keepdims` goes with `axis=`")
        return np.expand_dims(result, axis)

    return apply


def as_array(value: Any) -> Any:
    """Returns the value as an array in which conditions and labels stay what they are."""
    array = numeric(value) if isinstance(value, dict) else np.asarray(value)
    return array if array.dtype.kind in "bU" else numeric(value)


def _of_one(function: Function) -> Function:
    return lambda x, *arguments, **options: function(as_array(x), *arguments, **options)


def _of_two(function: Function) -> Function:
    def apply(a: Any, b: Any) -> Any:
        require_broadcastable(a, b)
        return function(numeric(a), numeric(b))

    return apply


def _joining(function: Function) -> Function:
    def apply(arrays: Any, axis: int | None = None) -> Any:
        return function([as_array(each) for each in arrays], **({} if axis is None else {"axis": axis}))

    return apply


def _arange(first: float, stop: float | None = None, step: float = 1) -> Any:
    start, stop = (0, first) if stop is None else (first, stop)
    allowed_size(max((stop - start) / step, 0))
    return np.arange(start, stop, step)


def _tile(x: Any, times: Any) -> Any:
    allowed_size(np.size(x), *np.ravel(times).tolist())
    return np.tile(as_array(x), times)


def _bincount(x: Any, minlength: int = 0) -> Any:
    allowed_size(max(numeric(x).max(initial=0), minlength))
    return np.bincount(numeric(x), minlength=minlength)


def _logsumexp(x: Any, axis: int | None = None) -> Any:
    return np.logaddexp.reduce(numeric(x).astype(float), axis=axis)


ARRAY_FUNCTIONS: dict[str, Function] = {
    **{name: _of_two(getattr(np, name)) for name in ("maximum", "minimum", "logical_and", "logical_or")},
    **{name: _of_one(getattr(np, name)) for name in ("sort", "flip", "roll", "tril", "triu", "squeeze")},
    **{name: _of_one(getattr(np, name)) for name in ("expand_dims", "count_nonzero", "flatnonzero")},
    **{name: _joining(getattr(np, name)) for name in ("stack", "vstack", "hstack", "concatenate")},
    "arange": _arange,
    "tile": _tile,
    "bincount": _bincount,
    "zeros_like": lambda x: np.zeros_like(as_array(x)),
    "ones_like": lambda x: np.ones_like(as_array(x)),
    "log1p": lambda x: np.log1p(numeric(x)),
    "square": lambda x: BINARY["**"](x, 2),
    "pow": lambda base, exponent: BINARY["**"](base, exponent),
    "cumprod": lambda x, axis=None: without_overflow(np.cumprod, numeric(x), axis=axis),
    "average": lambda x, axis=None, weights=None: np.average(numeric(x), axis, weights),
    "logsumexp": keeping_dimensions(_logsumexp),
}
