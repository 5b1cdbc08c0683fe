"""Evaluating and integrating densities numerically, for the checks on the derivations."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.inputs import Array
from examgen.text.formulas.values import Expr, Values, evaluate, log_gamma, zeta

MOST_OUTCOMES = 5000
OUTCOMES_OF_ENDLESS_SUPPORT = 800

_HUGE = 500
"""Logarithms are cut off here, so that a divergent total is large and does not overflow."""

# Double-exponential rules, which cope with singular ends and heavy tails.
_STEP = 1 / 16
_T = np.arange(-4, 4 + _STEP, _STEP)
_U, _DU = np.pi / 2 * np.sinh(_T), np.pi / 2 * np.cosh(_T) * _STEP


def log_value(formula: Expr, values: Values) -> Any:
    """The logarithm of a product, without overflow. 0⁰ is 1."""
    with np.errstate(all="ignore"):
        if formula.is_Mul and not formula.as_coeff_Mul()[0].is_negative:
            return sum(log_value(factor, values) for factor in formula.args)
        if isinstance(formula, sp.exp):
            return evaluate(formula.args[0], values)
        if formula.is_Pow:
            exponent = evaluate(formula.exp, values)
            signed = formula.exp.is_even and not isinstance(formula.base, (sp.gamma, sp.factorial))
            base = np.log(abs(evaluate(formula.base, values))) if signed else log_value(formula.base, values)
            return np.where((exponent == 0) & np.isinf(base), 0, exponent * base)
        if isinstance(formula, sp.gamma):
            argument = evaluate(formula.args[0], values)
            return np.where((argument > 0) | (argument % 1 == 0), log_gamma(argument), np.nan)
        if isinstance(formula, zeta):
            s, q = (float(evaluate(argument, values)) for argument in formula.args)
            return float(sp.log(zeta(s, q).evalf())) if s > 1 and q > 0 else np.nan
        if isinstance(formula, sp.factorial):
            return log_gamma(evaluate(formula.args[0], values) + 1)
        if isinstance(formula, sp.binomial):
            n, k = (evaluate(argument, values) for argument in formula.args)
            return log_gamma(n + 1) - log_gamma(k + 1) - log_gamma(n - k + 1)
        return np.log(evaluate(formula, values))


def masses(
    density: Expr, variable: Expr, ends: tuple[Expr, Expr], discrete: bool, values: Values, peak: Any = None
) -> tuple[Array, Array]:
    """Returns points of the support and the probability at or near each, with a row for each row of `values`.

    `peak` is a first guess at where the density is highest.
    """
    low, high = (np.atleast_2d(evaluate(end, values)) for end in ends)

    def logs_at(points: Array) -> Any:
        return log_value(density, {**values, variable: points}) + np.zeros_like(points)

    with np.errstate(all="ignore"):
        if discrete:
            points = _outcomes(low, high)
            return points, np.where(points <= high, np.exp(logs_at(points).clip(max=_HUGE)), 0)
        margin = np.minimum(1, (high - low) / 2)
        peak = np.clip(0.5, low + margin, high - margin) if peak is None else np.atleast_2d(peak)
        for _ in range(3):
            # Splitting at the highest point so far resolves a narrow peak or a kink.
            halves = np.broadcast_arrays(*_rule(peak, low), *_rule(peak, high))
            points, widths = np.hstack(halves[::2]), np.hstack(halves[1::2])
            logs = np.where((low < points) & (points < high), logs_at(points), -np.inf)
            points = np.broadcast_to(points, logs.shape)
            peak = np.take_along_axis(points, logs.argmax(axis=1)[:, None], axis=1)
        return points, np.exp(logs.clip(max=_HUGE)) * widths


def _outcomes(low: Array, high: Array) -> Array:
    span = np.max(high - low) + 1
    count = int(np.clip(span, 1, MOST_OUTCOMES)) if np.isfinite(span) else OUTCOMES_OF_ENDLESS_SUPPORT
    return np.where(np.isfinite(low), np.ceil(low), -(count // 2)) + np.arange(count)


def _rule(start: Array, end: Array) -> tuple[Array, Array]:
    if np.isinf(end).all():
        return start + np.sign(end) * np.exp(_U), np.exp(_U) * _DU
    return end + (start - end) / (1 + np.exp(2 * _U)), abs(end - start) * _DU / (2 * np.cosh(_U) ** 2)
