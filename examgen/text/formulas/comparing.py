"""Printing and comparing formulas. Importing this loads sympy."""

from collections.abc import Mapping
from functools import cache, lru_cache
from numbers import Real
from typing import Any
from zlib import crc32

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.text.formulas.matrices.nodes import matrix
from examgen.text.formulas.matrices.printer import MatrixPrinter
from examgen.text.formulas.printer import TextbookPrinter, symbol_latex
from examgen.text.formulas.values import Expr, evaluate

POINTS = 48
_LEAST_POINTS = 4
_SINGLE: Any = (sp.Expr, Real)
_SEQUENCES = (list, tuple, np.ndarray)


def formula_latex(value: Any) -> str:
    """Returns a formula, or a vector, matrix or mapping of them, as LaTeX without dollars."""
    value = value.tolist() if isinstance(value, (sp.MatrixBase, np.ndarray)) else value
    if isinstance(value, Mapping):
        return r",\quad ".join(f"{symbol_latex(str(k))} = {formula_latex(v)}" for k, v in value.items())
    if not isinstance(value, _SEQUENCES):
        return _latex(value)
    if len(value) and isinstance(value[0], _SEQUENCES):
        rows = r" \\ ".join(" & ".join(map(formula_latex, row)) for row in value)
        return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
    return r"\left(" + r",\; ".join(map(formula_latex, value)) + r"\right)"


def _latex(value: Any) -> str:
    return symbol_latex(value) if isinstance(value, str) else _printer(_has_matrices(value)).latex(value)


@cache
def _printer(for_matrices: bool) -> TextbookPrinter:
    return MatrixPrinter() if for_matrices else TextbookPrinter()


@lru_cache(maxsize=8192, typed=True)
def _has_matrices(value: Any) -> bool:
    return isinstance(value, sp.Basic) and bool(value.has(matrix))


def same_formula(first: Any, second: Any) -> bool:
    """Returns whether two formulas, or collections of them, are mathematically equal.

    Symbols are taken as positive where both formulas allow that, so √(σ²) equals σ.
    """
    if isinstance(first, sp.MatrixBase) or isinstance(second, sp.MatrixBase):
        return same_formula(*(each.tolist() if hasattr(each, "tolist") else each for each in (first, second)))
    if isinstance(first, _SINGLE) and isinstance(second, _SINGLE):
        return _same(first, second)
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.keys() == second.keys() and all(same_formula(first[key], second[key]) for key in first)
    if isinstance(first, _SEQUENCES) and isinstance(second, _SEQUENCES):
        return len(first) == len(second) and all(map(same_formula, first, second))
    return type(first) is type(second) and bool(first == second)


@lru_cache(maxsize=8192, typed=True)
def _same(first: Expr, second: Expr) -> bool:
    if first == second:
        return True
    if _has_matrices(first) or _has_matrices(second):
        from examgen.text.formulas.matrices.comparing import same_matrix_formula

        return same_matrix_formula(first, second)
    return _agree_at_probes(first, second) and not _differ_in_a_case(first, second)


def _agree_at_probes(first: Expr, second: Expr) -> bool:
    for a, b in zip(_fingerprint(first), _fingerprint(second), strict=True):
        shared = np.isfinite(a) & np.isfinite(b) & ((a != 0) | (b != 0))
        if shared.sum() >= _LEAST_POINTS:
            a, b = a[shared], b[shared]
            gaps = abs(a - b)
            cancelled = ((a == 0) | (b == 0)) & (gaps < 1e-12)
            may_cancel = cancelled.any() and sp.Tuple(first, second).has(sp.Add)
            return bool(np.all((gaps <= 1e-8 * np.maximum(abs(a), abs(b))) | (cancelled & may_cancel)))
    # Too few points suit both, so they are equal only if they are 0 or undefined together.
    a, b = _fingerprint(first), _fingerprint(second)
    return bool((a == 0).any() and np.array_equal(a, b, equal_nan=True))


def _differ_in_a_case(first: Expr, second: Expr) -> bool:
    """Returns whether a max, min or condition makes them differ at negative or extreme values."""
    both = sp.Tuple(first, second)
    if not both.has(sp.Max, sp.Min, sp.Piecewise):
        return False
    wide = np.outer([1, -1], np.logspace(-4, 4, POINTS))
    values = {symbol: probe_values(symbol.name) for symbol in both.free_symbols}
    if observations := both.atoms(AppliedUndef):
        values = {symbol: abs(column) for symbol, column in values.items()}
        values |= {each: wide * abs(probe_values(each.name)) for each in observations}
    a, b = (evaluate(each, values) for each in both)
    with np.errstate(all="ignore"):
        return bool(np.any(np.isfinite(a - b) & ~np.isclose(a, b, rtol=1e-6, atol=1e-9)))


@lru_cache(maxsize=8192)
def _fingerprint(value: Expr) -> Any:
    """Returns the values at fixed points: a row with all symbols positive, and one with any sign."""
    if isinstance(value, sp.Basic):
        value = evaluate(value, {symbol: probe_values(symbol.name) for symbol in value.free_symbols})
    return np.broadcast_to(np.asarray(value, float), (2, POINTS))


@lru_cache(maxsize=1024)
def probe_values(name: str) -> Any:
    """Returns arbitrary but fixed values for a symbol. The first third can be probabilities."""
    # Names that print alike, such as lam and lambda, are one symbol to the reader.
    random = np.random.RandomState(crc32(symbol_latex(name).encode()))
    highest = np.repeat([0.3, 1, 6], POINTS // 3)
    positive = random.uniform(0.1, 1, POINTS) * highest
    return np.array([positive, positive * random.choice([-1, 1], POINTS)])
