"""The functions of expressions and text that involve no chance. docs/reference/functions.md lists them."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError
from examgen.questions.expressions.array_functions import ARRAY_FUNCTIONS, keeping_dimensions
from examgen.questions.expressions.comparisons import are_equal, count_of, truth
from examgen.questions.expressions.distributions import DISTRIBUTIONS
from examgen.questions.expressions.linear_algebra import LINEAR_ALGEBRA
from examgen.questions.expressions.namesakes import (
    extreme,
    in_order,
    items_of,
    refuse_number_keys,
    truth_summary,
    with_start,
)
from examgen.questions.expressions.operators import (
    denoised_sum,
    numeric,
    require_broadcastable,
    require_digits_kept,
    without_overflow,
)
from examgen.questions.expressions.orderings import argsort, index_of, position_of
from examgen.questions.values import allowed_size, leaves, plain, too_large
from examgen.solvers.mathematics.probability import sigmoid, softmax
from examgen.text.numbers import rounded
from examgen.text.values import as_text, is_formula

Function = Callable[..., Any]

_MAGNIFYING = ("log", "log2", "log10", "sqrt")
_LOG_NOISE = 0.01
"""The logarithm of a number that misses 1 by a few bits counts as 0."""


def _for_arrays_and_formulas(name: str, function: Function) -> Function:
    """Returns the function extended to arrays and formulas."""

    def apply(x: Any) -> Any:
        if is_formula(x):
            from examgen.questions.expressions.formula_builder import apply_function

            return apply_function(name, x)
        if name == "abs":
            return abs(x) if isinstance(x, int) else without_overflow(function, numeric(x))
        return require_digits_kept(function(numeric(x)), x) if name in _MAGNIFYING else function(numeric(x))

    return apply


def _entry_by_entry(function: Function, kind: type = float) -> Function:
    """Returns a function of single numbers, extended to arrays."""

    def apply(*arguments: Any, **options: Any) -> Any:
        if all(isinstance(each, (int, float)) for each in (*arguments, *options.values())):
            return function(*arguments, **options)
        if len(arguments) + len(options) > 1:
            require_broadcastable(*arguments, *options.values())
        if np.broadcast(*map(numeric, arguments)).size > limits.LOOP_ROUNDS:
            raise ExamgenError(f"this function takes at most {limits.LOOP_ROUNDS:,} entries at once")
        vectorized: Any = np.vectorize(function, otypes=[kind])
        return vectorized(*map(numeric, arguments), **options)

    return apply


def whole(value: Any) -> int:
    """Returns the value as an int. It raises TypeError if it is not a whole number."""
    if not isinstance(value, (int, float, np.number)) or not float(value).is_integer():
        raise TypeError(f"{value!r} is not a whole number")
    return int(value)


def shape_of(size: Any) -> tuple[int, ...]:
    """Returns a `size` argument as a shape. It raises if the array would be too large."""
    shape = tuple(map(whole, size)) if not isinstance(size, int) and np.ndim(size) else (whole(size),)
    allowed_size(*shape)
    return shape


def round_half_away(x: Any, decimals: int = 0) -> Any:
    if abs(whole(decimals)) > 300:
        raise ValueError("too many decimals")
    kind = float if decimals > 0 else int

    def round_one(value: float) -> Any:
        # `rounded` takes what follows the 13th digit for noise, and here that digit is asked for.
        is_long = isinstance(value, float) and abs(value) >= 10.0 ** (12 - decimals) and value % 1 != 0.5
        return kind(round(value, int(decimals)) if is_long else rounded(value, int(decimals)))

    return _entry_by_entry(round_one, kind)(x)


def _to_whole(function: Function) -> Function:
    """Returns floor, ceil or trunc, made to ignore binary noise: floor(0.3 / 0.1) is 3."""

    def to_whole(x: Any) -> Any:
        x = float(x) if is_formula(x) else x
        is_noise = abs(x - round(x)) <= min(1e-12 * abs(x), 1e-6)
        return round(x) if is_noise else function(x)

    return _entry_by_entry(to_whole, int)


def _periodic(function: Function) -> Function:
    """Returns sin, cos or tan, made exact at its zeros although a float misses pi."""
    return lambda x: denoised_sum(function(x), np.minimum(np.abs(x), 1e3))


def _log(x: Any, base: Any = None) -> Any:
    natural = _for_arrays_and_formulas("log", lambda x: denoised_sum(np.log(x), _LOG_NOISE))
    return natural(x) if base is None else natural(x) / natural(base)


def _factorial(n: float) -> int:
    if n > 170:
        raise too_large()
    return math.factorial(whole(n))


def _comb(n: float, k: float) -> int:
    if min(k, n - k) > limits.INTEGER_BITS:
        raise too_large()
    return math.comb(whole(n), whole(k))


def _mean(x: Any, axis: int | None = None) -> Any:
    return _without_noise(np.mean, numeric(x), axis)


def _without_noise(function: Function, array: Any, axis: int | None) -> Any:
    total = function(array, axis=axis)
    return denoised_sum(total, function(np.abs(array), axis=axis)) if array.dtype.kind == "f" else total


def _total(function: Function, exact: Function | None = None) -> Function:
    """Returns a sum or product of arrays. `exact` is Python's own, which serves for whole numbers."""

    def apply(x: Any, axis: int | None = None) -> Any:
        if exact:
            refuse_number_keys(exact.__name__, x)
        array = numeric(x)
        if exact and array.ndim == 1 and array.size <= limits.INTEGER_BITS and axis in (None, 0, -1):
            entries = leaves(x)
            if all(isinstance(entry, int) for entry in entries):
                return exact(entries)
        if array.size and array.dtype.kind == "f":
            return _without_noise(function, array, axis)
        return without_overflow(function, array, axis=axis) if array.size else int(function(array))

    return apply


def _spread(function: Function) -> Function:
    return lambda x, ddof=0, axis=None: function(numeric(x), ddof=ddof, axis=axis)


def _correlation(x: Any, y: Any) -> Any:
    # The scale does not matter, and squares of very small numbers would vanish.
    scaled = [each / (np.abs(each).max() or 1) for each in (numeric(x).ravel(), numeric(y).ravel())]
    return denoised_sum(np.corrcoef(scaled)[0, 1], 1)


def _softmax(x: Any, axis: int = -1) -> Any:
    return np.moveaxis(softmax(np.moveaxis(numeric(x).astype(float), axis, -1)), -1, axis)


def _entropy(p: Any, axis: int | None = None) -> Any:
    shares = numeric(p) / numeric(p).sum(axis, dtype=float, keepdims=True)
    return -(shares * np.log2(np.where(shares == 0, 1, shares))).sum(axis) + 0.0


def _reshape(x: Any, shape: Any) -> Any:
    return np.asarray(x).reshape([whole(side) for side in np.ravel(shape)])


def _cov(X: Any, ddof: int = 0) -> Any:
    allowed_size(*np.shape(X)[1:] * 2)
    return np.cov(numeric(X), rowvar=False, ddof=ddof)


def _range(*ends: float) -> list[int]:
    numbers = range(*map(whole, ends))
    allowed_size(len(numbers))
    return list(numbers)


def _repeat(items: Any, counts: Any) -> list[Any]:
    items = plain(items) if np.ndim(items) else [items]
    times = [whole(count) for count in np.broadcast_to(counts, len(items))]
    allowed_size(sum(map(abs, times)))
    return [item for item, count in zip(items, times, strict=True) for _ in range(count)]


def _unique(items: Any) -> list[Any]:
    distinct = {tuple(item) if isinstance(item, list) else item for item in plain(items)}
    ordered = sorted(distinct, key=lambda item: (isinstance(item, str), item))
    return ordered[:1] + [item for before, item in pairwise(ordered) if not are_equal(before, item)]


def _broadcasting(function: Function) -> Function:
    def apply(first: Any, second: Any, third: Any) -> Any:
        require_broadcastable(first, second, third)
        return function(first, second, third)[()]

    return apply


def _iterate(step: Function, start: Any, times: int) -> Any:
    if not callable(step):
        raise ExamgenError("iterate() needs a function first", "Write it as `lambda x: ...`.")
    for _ in range(whole(times)):
        start = step(start)
    return start


def _formula(text: str, /, **values: Any) -> Any:
    from examgen.questions.expressions.formula_builder import formula

    return formula(text, **values)


FUNCTIONS: dict[str, Function] = {
    **{
        name: _for_arrays_and_formulas(name, getattr(np, name))
        for name in ("abs", "sqrt", "exp", "log2", "log10", "tanh", "sign")
    },
    **{name: _for_arrays_and_formulas(name, _periodic(getattr(np, name))) for name in ("sin", "cos", "tan")},
    "log": _log,
    "ln": _log,
    "sigmoid": _for_arrays_and_formulas("sigmoid", sigmoid),
    "relu": lambda x: np.maximum(numeric(x), 0),
    "floor": _to_whole(math.floor),
    "ceil": _to_whole(math.ceil),
    "int": _to_whole(math.trunc),
    "float": _entry_by_entry(float),
    "round": round_half_away,
    "clip": _broadcasting(np.clip),
    "where": _broadcasting(np.where),
    "factorial": _entry_by_entry(_factorial),
    "comb": _entry_by_entry(_comb),
    "gamma": _entry_by_entry(math.gamma),
    "gcd": lambda *numbers: math.gcd(*map(whole, numbers)),
    "isclose": _entry_by_entry(lambda a, b: math.isclose(a, b, abs_tol=0 if a and b else 1e-12), bool),
    "sum": with_start(_total(np.sum, sum)),
    "prod": _total(np.prod, math.prod),
    "cumsum": _total(np.cumsum),
    "any": truth_summary(any, np.any),
    "all": truth_summary(all, np.all),
    "median": lambda x, axis=None: np.median(numeric(x), axis=axis),
    "mean": _mean,
    "var": _spread(np.var),
    "std": _spread(np.std),
    "min": extreme(min, np.min, np.minimum),
    "max": extreme(max, np.max, np.maximum),
    "argmin": position_of("argmin", np.min),
    "argmax": position_of("argmax", np.max),
    "cov": _cov,
    "corr": _correlation,
    "softmax": _softmax,
    "entropy": _entropy,
    **{name: _entry_by_entry(density) for name, density in DISTRIBUTIONS.items()},
    "len": len,
    "bool": truth,
    "map": lambda function, *lists: [function(*each) for each in zip(*map(items_of, lists), strict=True)],
    "filter": lambda test, items: [item for item in items_of(items) if truth(test(item))],
    "range": _range,
    "list": items_of,
    "dict": lambda pairs=(), /, **entries: dict(
        plain(pairs) if isinstance(pairs, dict) else items_of(pairs), **entries
    ),
    "zip": lambda *lists: list(zip(*map(items_of, lists), strict=True)),
    "enumerate": lambda items, start=0: list(enumerate(items_of(items), start)),
    "sorted": in_order,
    "reversed": lambda items: items_of(items)[::-1],
    "argsort": argsort,
    "unique": _unique,
    "count": count_of,
    "index": index_of,
    "concat": lambda *lists: [
        item for each in map(plain, lists) for item in (each if isinstance(each, list) else [each])
    ],
    "repeat": _repeat,
    "diff": lambda x, *, axis=-1: without_overflow(np.diff, numeric(x), axis=axis),
    "linspace": lambda low, high, n: np.linspace(float(low), float(high), shape_of(n)[0]),
    "str": as_text,
    "array": numeric,
    **LINEAR_ALGEBRA,
    "eye": lambda n: np.eye(*shape_of([n, n]), dtype=int),
    "ones": lambda size: np.ones(shape_of(size), dtype=int),
    "zeros": lambda size: np.zeros(shape_of(size), dtype=int),
    "columns": lambda *vectors: np.column_stack([numeric(vector) for vector in vectors]),
    "flatten": lambda x: np.asarray(x).ravel(),
    "reshape": _reshape,
    "full": lambda size, value: np.full(shape_of(size), numeric(value)),
    **ARRAY_FUNCTIONS,
    "iterate": _iterate,
    "formula": _formula,
}
SUMMARIES = ("sum", "prod", "mean", "median", "min", "max", "argmin", "argmax", "var", "std", "any", "all")
FUNCTIONS |= {name: keeping_dimensions(FUNCTIONS[name]) for name in (*SUMMARIES, "norm")}
