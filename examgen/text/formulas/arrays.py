"""The value of a formula whose symbols stand for lists, vectors and matrices, with its sums added up."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, reduce
from typing import Any
from zlib import crc32

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.nodes import Expr, name_of, parts_of, shape_of
from examgen.text.formulas.values import evaluate, outermost_sum

_WORST_CONDITION = 1e12
_SPARE_ENTRIES = 6
"""A trial list is longer than the sums over it, so that x[i + 1] and x[5] have values."""


def value_of(formula: Expr, values: Mapping[Expr, Any]) -> Any:
    """Returns the value, or NaN. x[i] is entry i of the value of x, counted from 1."""
    with np.errstate(all="ignore"):
        return evaluate(formula, {part: _of_part(part, values) for part in parts_of(formula)})


def terms_of_sum(total: Expr, values: Mapping[Expr, Any]) -> Iterator[tuple[Expr, dict[Expr, Any]]]:
    """Yields the sum's term with the values, once for each position of its index."""
    term, index, low, high = outermost_sum(total)
    for position in range(int(value_of(low, values)), int(value_of(high, values)) + 1):
        yield term, {**values, index: position}


def _of_part(part: Expr, values: Mapping[Expr, Any]) -> Any:
    if part.is_Symbol:
        return values.get(part, np.nan)
    if isinstance(part, sp.Sum):
        return sum(value_of(term, at_index) for term, at_index in terms_of_sum(part, values))
    if isinstance(part, nodes.array):
        shape = shape_of(part)
        if part.args[0] in (nodes.IDENTITY, nodes.ONES):
            return np.ones(shape) if part.args[0] == nodes.ONES else np.eye(shape[0])
        return np.reshape(_of_part(part.args[0], values), shape)
    arguments = [values[each] if each in values else value_of(each, values) for each in part.args]
    if isinstance(part, AppliedUndef):
        return values[name_of(part)][tuple(int(position) - 1 for position in arguments)]
    result = _OPERATIONS[part.func](*arguments)
    return np.reshape(result, ()) if np.size(result) == 1 else result


def _inverse(square: Any) -> Any:
    if not np.isfinite(square).all():
        return square * np.nan
    # Scaling first keeps a matrix of mixed units from counting as singular.
    scale = 1 / np.sqrt(np.maximum(abs(square).max(axis=1), 1e-300))
    singular = np.linalg.cond(square * np.outer(scale, scale)) > _WORST_CONDITION
    return square * np.nan if singular else np.linalg.inv(square)


def _stand_in(scales: Any, argument: Any) -> tuple[Any, Any]:
    """Returns the value and the Jacobian of an arbitrary smooth function, which stands for an unknown one."""
    scales, argument = np.reshape(scales, (-1, 1)), np.reshape(argument, (-1, 1))
    mixing = np.cos(np.outer(7 * scales, np.arange(1, len(argument) + 1)))
    return scales * (1 + np.sin(mixing @ argument) / 9), scales * np.cos(mixing @ argument) / 9 * mixing


_OPERATIONS: dict[Any, Callable[..., Any]] = {
    sp.KroneckerDelta: lambda i, j: float(i == j),
    nodes.product: lambda *factors: reduce(np.matmul, factors),
    nodes.transpose: np.transpose,
    nodes.applied: lambda *arguments: _stand_in(*arguments)[0],
    nodes.jacobian: lambda *arguments: _stand_in(*arguments)[1],
    nodes.inv: _inverse,
    nodes.det: np.linalg.det,
    nodes.trace: np.trace,
    nodes.norm: np.linalg.norm,
    nodes.diag: lambda a: np.diagflat(a) if a.shape[1] == 1 else np.diag(a)[:, None],
    nodes.logsumexp: lambda z: np.logaddexp.reduce(z, axis=None),
    nodes.softmax: lambda z: np.exp(z - np.logaddexp.reduce(z, axis=None)),
}


@lru_cache(maxsize=4096)
def counts_in(formula: Expr) -> frozenset[Expr]:
    """Returns the free symbols that stand in the limits of a sum or in an index."""
    places = [limit for each in formula.atoms(sp.Sum) for limit in each.limits]
    places += [index for each in formula.atoms(AppliedUndef, sp.KroneckerDelta) for index in each.args]
    return frozenset(sp.Tuple(*places).free_symbols & formula.free_symbols)


@lru_cache(maxsize=1024)
def _arbitrary(symbol: Expr, seed: int, sizes: tuple[int, ...], signed: bool) -> Any:
    random = np.random.RandomState(crc32(f"{symbol}{seed}".encode()))
    return random.uniform(0.1, 0.9, sizes) * (random.choice([-1, 1], sizes) if signed and sizes else 1)


@lru_cache(maxsize=256)
def trial_values(formula: Expr, count: int = 7, signed: bool = False, seed: int = 0) -> dict[Expr, Any]:
    """Returns arbitrary but fixed values for the symbols of a formula. Each sum has `count` terms.

    Entries lie between 0 and 1 unless they are `signed`. Square matrices are positive definite.
    The result is shared, so it must not be changed.
    """
    arrays = {name_of(each.args[0]): each for each in formula.atoms(nodes.array)}
    depths = {name_of(entry): len(entry.args) for entry in formula.atoms(AppliedUndef)}
    longest = max(
        [count, *(int(n) for each in formula.atoms(sp.Sum) for n in each.limits[0][1:] if n.is_Integer)]
    )
    values: dict[Expr, Any] = {}
    for symbol in (formula.free_symbols | {*depths}) - {nodes.ONES, *arrays.keys() & {nodes.IDENTITY}}:
        shape = shape_of(arrays[symbol]) if symbol in arrays else ()
        sizes = (*[longest + _SPARE_ENTRIES] * depths.get(symbol, 0), *shape)
        value = _arbitrary(symbol, seed, sizes, signed).copy()
        if shape and shape[0] == shape[1]:
            value = (value + value.swapaxes(-1, -2)) / 2 if arrays[symbol].args[3] else value
            value = value / shape[0] + np.eye(shape[0])
        values[symbol] = value
    limits = sp.Tuple(*(limit[2] for each in formula.atoms(sp.Sum) for limit in each.limits)).free_symbols
    return values | {symbol: count if symbol in limits else 2 for symbol in counts_in(formula)}
