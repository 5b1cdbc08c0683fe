"""The numeric value of a formula, at many points at once."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from typing import Any, TypeAlias
from zlib import crc32

import mpmath
import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen import limits

Expr: TypeAlias = Any
"""A sympy expression. sympy has no type annotations."""
Values = Mapping[Expr, Any]


class sigmoid(sp.Function):  # type: ignore[misc]
    """The logistic function, kept whole so that it and its derivative print with σ."""

    def fdiff(self, argindex: int = 1) -> Expr:
        return self * (1 - self)

    def _eval_evalf(self, precision: int) -> Expr:
        return (1 / (1 + sp.exp(-self.args[0])))._eval_evalf(precision)

    def _sympystr(self, printer: Any) -> str:
        return f"(1/(1 + exp({printer.doprint(-self.args[0])})))"


class zeta(sp.Function):  # type: ignore[misc]
    """ζ(s, q), the sum of k⁻ˢ over k = q, q + 1, ... sympy's own becomes a difference that cancels."""

    def _eval_evalf(self, precision: int) -> Expr:
        if not all(argument.is_number for argument in self.args):
            return None
        s, q = map(float, self.args)
        # mpmath's error is absolute, and the sum is as small as its first term.
        with mpmath.workprec(precision + 20 + int(abs(s * math.log2(q)))):
            return sp.Float(mpmath.zeta(s, q), precision=precision)


def _on_arrays(function: Callable[..., float], failure: float = math.nan) -> Callable[..., Any]:
    def guarded(*arguments: float) -> float:
        try:
            return float(function(*arguments))
        except (ArithmeticError, TypeError, ValueError):
            return failure

    return np.vectorize(guarded, otypes=[float])


log_gamma = _on_arrays(math.lgamma, math.inf)
_gamma = _on_arrays(math.gamma)

_OPERATIONS: dict[Any, Callable[..., Any]] = {
    **{getattr(sp, name): getattr(np, name) for name in ("exp", "log", "sign", "floor", "sin", "cos", "tan")},
    **{getattr(sp, name): getattr(np, name) for name in ("sinh", "cosh", "tanh", "atan")},
    sp.Add: lambda *terms: reduce(np.add, terms),
    sp.Mul: lambda *factors: reduce(np.multiply, factors),
    sp.Max: lambda *values: reduce(np.maximum, values),
    sp.Min: lambda *values: reduce(np.minimum, values),
    sp.And: lambda *values: reduce(np.logical_and, values),
    sp.Or: lambda *values: reduce(np.logical_or, values),
    sp.Pow: np.power,
    sp.Abs: np.abs,
    sp.ceiling: np.ceil,
    sp.Heaviside: np.heaviside,
    sp.Lt: np.less,
    sp.Le: np.less_equal,
    sp.Gt: np.greater,
    sp.Ge: np.greater_equal,
    sp.Eq: np.equal,
    sp.Ne: np.not_equal,
    # A stand-in, like that for a sum: trial indices are never equal, and the term must not vanish.
    sp.KroneckerDelta: lambda i, j: 1 / (1 + (i - j) ** 2),
    sp.erf: _on_arrays(math.erf),
    sp.gamma: _gamma,
    sp.loggamma: log_gamma,
    sp.factorial: lambda n: _gamma(n + 1),
    sp.binomial: lambda n, k: _gamma(n + 1) / (_gamma(k + 1) * _gamma(n - k + 1)),
    sp.polygamma: _on_arrays(lambda order, x: mpmath.psi(int(order), x) if x > 0 else math.nan),
    zeta: _on_arrays(lambda s, q: zeta(s, q).evalf() if s > 1 and q > 0 else math.nan),
    sigmoid: lambda z: 1 / (1 + np.exp(-z)),
}


def evaluate(formula: Expr, values: Values) -> Any:
    """Returns the formula's value, or NaN. `values` has a number or an array for each symbol.

    A short sum of known terms is added up. Any other sum, or an undefined function, gets a stand-in value
    unless it is among `values`. That is linear in the terms of the sum, so equal formulas get equal values.
    """
    with np.errstate(all="ignore"):
        return _value(formula, values)


def outermost_sum(total: Expr) -> tuple[Expr, Expr, Expr, Expr]:
    """Returns the term, index, and first and last position of a sum. The term may be a sum too."""
    *inner, (index, low, high) = total.limits
    return sp.Sum(total.function, *inner) if inner else total.function, index, low, high


def has_known_terms(total: Expr) -> bool:
    """Returns whether a sum runs between two whole numbers, and has no indexed symbols such as x[i]."""
    _, low, high = total.limits[-1]
    return bool(low.is_Integer and high.is_Integer and low <= high and not total.has(AppliedUndef))


@lru_cache(maxsize=4096, typed=True)
def _of_atom(atom: Expr) -> Any:
    if atom in (sp.true, sp.false):
        return bool(atom)
    return np.float64(atom if atom.is_extended_real and atom.is_number else math.nan)


def _value(formula: Expr, values: Values) -> Any:
    if formula in values:
        return np.asarray(values[formula], float)
    if formula.is_Atom:
        return _of_atom(formula)
    if isinstance(formula, sp.Piecewise):
        tests = [np.asarray(_value(test, values), bool) for _, test in formula.args]
        return np.select(tests, [_value(piece, values) for piece, _ in formula.args], math.nan)
    if isinstance(formula, sp.Sum):
        term, index, low, high = outermost_sum(formula)
        if has_known_terms(formula) and high - low < limits.SUM_TERMS and not term.has(sp.Sum):
            return sum(_value(term, {**values, index: at}) for at in range(low, high + 1))
        low, high = _value(low, values), _value(high, values)
        terms = [_value(term, {**values, index: low + share * (high - low)}) for share in (0, 0.37, 1)]
        return (high - low + 1) * sum(terms) / len(terms)
    arguments = [_value(argument, values) for argument in formula.args]
    if isinstance(formula, AppliedUndef):
        phase = crc32(formula.name.encode()) % 1000
        return 0.55 + 0.4 * np.sin(phase + sum((7 + k) * argument for k, argument in enumerate(arguments)))
    return _OPERATIONS[formula.func](*arguments) if formula.func in _OPERATIONS else np.float64(math.nan)
