"""numpy's spellings, such as np.exp(x) and x.sum(1). Each gives numpy's result, or is refused with advice."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np

from examgen.errors import ExamgenError, suggest
from examgen.questions.expressions.access import attribute
from examgen.questions.expressions.array_functions import ARRAY_FUNCTIONS, as_array
from examgen.questions.expressions.comparisons import count_of
from examgen.questions.expressions.functions import FUNCTIONS, SUMMARIES
from examgen.questions.expressions.operators import numeric
from examgen.questions.values import Group, allowed_size, plain, to_runtime

Function = Callable[..., Any]
Functions = Mapping[str, Function]

MODULES = ("np", "numpy", "math", "np.linalg", "numpy.linalg")
MODULE_CONSTANTS = {"pi": np.pi, "e": np.e, "inf": np.inf, "newaxis": None}

_SAME_NAME = (
    "abs", "sqrt", "exp", "log", "log2", "log10", "sin", "cos", "tan", "tanh", "sign", "floor", "ceil",
    "round", "clip", "where", "factorial", "comb", "gamma", "gcd", "cumsum", "argsort", "diff", "linspace",
    "dot", "outer", "transpose", "inv", "det", "trace", "solve", "diag", "eye", "ones", "zeros",
    "reshape", "cond", "matrix_power", "full", *SUMMARIES, *ARRAY_FUNCTIONS,
)  # fmt: skip
_RENAMED = {
    "power": "pow",
    "float64": "float",
    "matmul": "dot",
    "identity": "eye",
    "ravel": "flatten",
}
_BUILDERS = ("array", "asarray", "zeros", "ones", "eye", "full", "arange", "zeros_like", "ones_like")
_ADVICE = {
    "cov": "Write cov(X, ddof=1), in which each row of X is a point.",
    "corrcoef": "Write corr(x, y).",
    "allclose": "Write all(isclose(a, b)).",
    "pinv": "For independent columns, write inv(X.T @ X) @ X.T.",
    "lstsq": "Write solve(X.T @ X, X.T @ y).",
    "isclose": "Write isclose(a, b), which allows only for binary noise.",
    "einsum": "Write it with @, * and sum(..., axis=).",
    "set": "Use unique(xs), which gives the distinct items in order.",
    "tuple": "Use list(xs).",
    **dict.fromkeys(("eig", "eigh", "eigvals"), "eigenvalues(A) gives them, largest first."),
    **dict.fromkeys(("randint", "integers"), "Under `draw`, write integer(low, high), which includes both."),
    **dict.fromkeys(("rand", "random"), "Under `draw`, write uniform(0, 1)."),
    "randn": "Under `draw`, write normal(size=3).",
    "permutation": "Under `draw`, write shuffle(items).",
}
_OWN_CODE = "Your own solvers and figures are loaded with --solvers FILE.py."


def no_such_function(name: str, known: Any = ()) -> ExamgenError:
    """Returns the error for a call of a function that does not exist."""
    last = name.rpartition(".")[2]
    if ".random." in name and last not in _ADVICE:
        fix = "Draw under `draw`, with integer(), uniform(), normal(), choice() or shuffle()."
    elif last in _ADVICE or ("." in name and last in FUNCTIONS):
        fix = _ADVICE.get(last, f"Write {last}(...).")
    elif name in _ONLY_WITH_PREFIX:
        fix = f"Write np.{name}(...)."
    else:
        fix = f"{suggest(last, [*FUNCTIONS, *known], ' ')} {_OWN_CODE}".strip()
    return ExamgenError(f"there is no function '{name}'", fix)


def module_function(dotted: str) -> Function:
    """Returns the function for a name such as np.exp. It takes the scope's functions, then its arguments."""
    name = dotted.rpartition(".")[2]
    if dotted.rpartition(".")[0] not in MODULES or name not in {*_SAME_NAME, *_RENAMED, *_ONLY_WITH_PREFIX}:
        raise no_such_function(dotted)
    return _on_arrays(name)


@cache
def _on_arrays(name: str) -> Function:
    """Returns the function under numpy's conventions: lists are arrays, and a second argument is an axis."""

    def apply(functions: Functions, /, *arguments: Any, **options: Any) -> Any:
        options = {
            key: _read_only(each) if isinstance(each, np.ndarray) else each for key, each in options.items()
        }
        given = [np.array(each) if isinstance(each, Group) else to_runtime(each) for each in arguments]
        given = [_read_only(each) if isinstance(each, np.ndarray) else each for each in given]
        if name in SUMMARIES and len(given) == 2:
            options["axis"] = given.pop()
        elif name in SUMMARIES and len(given) > 2:
            raise TypeError("name its further arguments, as in ddof=1")
        function = _ONLY_WITH_PREFIX.get(name) or functions[_RENAMED.get(name, name)]
        kind = options.pop("dtype", None) if name in _BUILDERS else None
        result = to_runtime(function(*given, **options))
        result = _astype(result, kind) if kind else result
        return np.asarray(result) if isinstance(result, np.ndarray) else result

    return apply


def _read_only(array: Any) -> Any:
    """Returns a plain view of the array, which numpy's `out` cannot change."""
    view = np.asarray(array).view()
    view.flags.writeable = False
    return view


def _norm(x: Any, ord: float | None = None, axis: int | None = None, keepdims: bool = False) -> Any:
    if ord is not None and axis is None and np.ndim(x) > 1:
        raise TypeError("the norm of a matrix is Frobenius's here, so leave `ord` out, or give `axis`")
    return FUNCTIONS["norm"](x, ord, axis=axis, keepdims=keepdims)


def _astype(x: Any, kind: Function) -> Any:
    if kind not in (FUNCTIONS["int"], FUNCTIONS["float"], FUNCTIONS["bool"]):
        raise TypeError("astype takes int, float or bool")
    return numeric(x) != 0 if kind is FUNCTIONS["bool"] else kind(numeric(x))


def _join(between: Any, items: Any) -> str:
    if not isinstance(between, str):
        raise TypeError('join follows a text, as in ", ".join(names)')
    return between.join(items)


def _repeat(x: Any, counts: Any, axis: int | None = None) -> Any:
    allowed_size(np.size(x), int(np.max(counts)))
    return np.repeat(x, counts, axis)


def _pad(x: Any, width: Any, mode: str = "constant", **options: Any) -> Any:
    allowed_size(*(side + 2 * int(np.max(width)) for side in np.shape(x)))
    return np.pad(x, width, mode, **options)  # type: ignore[call-overload]


def _of_all_pairs(function: Function) -> Function:
    def apply(a: Any, b: Any, *arguments: Any, **options: Any) -> Any:
        allowed_size(np.size(a), np.size(b))
        return function(numeric(a), numeric(b), *arguments, **options)

    return apply


_AS_IN_NUMPY = (
    "arcsin", "arccos", "arctan", "sinh", "cosh", "expm1", "append", "delete", "isin", "argwhere",
    "array_equal", "logical_not", "percentile", "quantile", "diagonal", "swapaxes", "fliplr", "flipud",
)  # fmt: skip
_ONLY_WITH_PREFIX: dict[str, Function] = {
    **{name: getattr(np, name) for name in _AS_IN_NUMPY},
    **{name: _of_all_pairs(getattr(np, name)) for name in ("kron", "convolve", "correlate")},
    **dict.fromkeys(("array", "asarray"), as_array),
    "repeat": _repeat,
    "pad": _pad,
    "eigvalsh": lambda matrix: FUNCTIONS["eigenvalues"](matrix)[::-1],
    "norm": _norm,
    "unique": lambda x: FUNCTIONS["unique"](np.ravel(x)),
    "column_stack": lambda vectors: FUNCTIONS["columns"](*vectors),
}
_PYTHON_METHODS: dict[str, Function] = {
    "keys": lambda mapping: attribute(mapping, "keys")(),
    "values": lambda mapping: attribute(mapping, "values")(),
    "items": lambda mapping: attribute(mapping, "items")(),
    "get": lambda mapping, key, default=None: dict.get(mapping, key, default),
    "index": FUNCTIONS["index"],
    "count": lambda items, value: items.count(value) if isinstance(items, str) else count_of(items, value),
    "join": _join,
    "tolist": plain,
    "copy": lambda value: value,
    "astype": _astype,
    "reshape": lambda x, *shape: FUNCTIONS["reshape"](x, shape[0] if len(shape) == 1 else shape),
    "transpose": lambda x, *axes: np.asarray(x).transpose(*axes),
}
_ARRAY_METHODS = (
    *SUMMARIES, "cumsum", "argsort", "round", "clip", "dot", "trace", "flatten", "ravel", "squeeze",
)  # fmt: skip


def method(name: str) -> Function:
    """Returns a method as a function. It takes the scope's functions, then the value and its arguments."""
    if name in _PYTHON_METHODS:
        return lambda functions, /, *arguments, **options: _PYTHON_METHODS[name](*arguments, **options)
    if name not in _ARRAY_METHODS:
        known = [*_PYTHON_METHODS, *_ARRAY_METHODS]
        fix = f"Write {name}(x)." if name in FUNCTIONS else suggest(name, known, "Use a function.")
        raise ExamgenError(f"the method .{name}() is not allowed in an expression", fix)
    return _on_arrays(name)
