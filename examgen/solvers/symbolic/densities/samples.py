"""Samples of a model: the symbols that sum one up, their values, and trial samples for the checks."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import solutions
from examgen.solvers.symbolic.densities.model import Ends, Model, Probes
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr, evaluate

# For each trial sample, the share of the probability below each observation: spread out, low and high.
_TRIAL_SHARES = (
    [0.62, 0.08, 0.93, 0.35, 0.71],
    [0.11, 0.002, 0.3, 0.04, 0.01],
    [0.9, 0.998, 0.65, 0.97, 0.99],
)
_COVARIATE_FACTORS = [1, 2, 9, 5, 7]


@dataclass(frozen=True)
class Sample:
    """A model, and the symbols in which its sums are written."""

    model: Model
    known: tuple[Expr, ...]
    """The variables, and then the covariates."""
    index: Expr
    size: Expr
    counted: bool = False
    """Whether the variables count the outcomes of a table, so that each stands for its own sum."""

    def indexed(self, formula: Expr) -> Expr:
        """Returns the formula with xᵢ in place of x."""
        return formula.xreplace({symbol: sp.Function(symbol.name)(self.index) for symbol in self.known})

    def basic_values(self, columns: Probes) -> dict[Expr, Any]:
        """Returns the observations, their number, extremes and median. Each row is a sample."""
        variable = self.known[0]
        data = columns[variable]
        values: dict[Expr, Any] = {self.size: data.shape[-1]}
        least, greatest = extremes(variable)
        by_row: dict[str, Any] = {"axis": -1, "keepdims": data.ndim > 1}
        values |= {least: data.min(**by_row), greatest: data.max(**by_row)}
        values[median_of(variable)] = np.median(data, **by_row)
        if self.counted:
            return values | {symbol: columns[symbol].sum(**by_row) for symbol in self.known}
        return values | {self.indexed(symbol): columns[symbol] for symbol in self.known}

    def value(self, formula: Expr, columns: Probes) -> Any:
        """Returns the formula's value for each row of observations and constants."""
        values = columns | self.basic_values(columns)
        for summary in summaries_in(formula):
            values[summary] = summarised(summary, values)
        return evaluate(formula, values)


def extremes(variable: Expr) -> Ends:
    """Returns symbols for the least and greatest observation. Being real, they are never a user's."""
    return sp.Symbol(f"{variable.name}_min", real=True), sp.Symbol(f"{variable.name}_max", real=True)


def median_of(variable: Expr) -> Expr:
    return sp.Function("median")(variable)


def is_extreme(part: Expr) -> bool:
    """Whether this is the least or greatest value of a formula over the observations."""
    return isinstance(part, AppliedUndef) and part.name.startswith(("min_", "max_"))


@derivation
def summaries_in(formula: Expr) -> tuple[Expr, ...]:
    """Returns the formula's sums and extremes over the observations, inner ones first."""
    parts = sp.postorder_traversal(formula)
    return tuple(dict.fromkeys(part for part in parts if isinstance(part, sp.Sum) or is_extreme(part)))


def summarised(summary: Expr, values: dict[Expr, Any]) -> Any:
    """Returns the value of one sum or extreme."""
    terms = np.atleast_1d(evaluate(summary.args[0], values))
    if isinstance(summary, sp.Sum):
        return terms.sum(axis=-1, keepdims=terms.ndim > 1)
    extreme = np.max if summary.name.startswith("max") else np.min
    return extreme(terms, axis=-1, keepdims=terms.ndim > 1)


@derivation
def limits_from_data(sample: Sample, parameter: Expr) -> Ends:
    """Returns the range of the parameter in which each observation lies within its own support."""
    model, variable = sample.model, sample.known[0]
    lows, highs = [-sp.oo], [sp.oo]
    for end, extreme, outward in zip(model.support, extremes(variable), (-1, 1), strict=True):
        if not end.has(parameter):
            continue
        slopes = outward * evaluate(end.diff(parameter), model.probes)
        roots = solutions([end - extreme], [parameter])
        widens = bool(np.all(slopes > 0))
        steady = widens or np.all(slopes < 0)
        if len(roots) != 1 or not steady or len(end.free_symbols & {*model.parameters}) > 1:
            message = "each end of the support should rise or fall with at most one parameter"
            fix = f"If it does so within the range of {parameter}, give that range as 'bounds'."
            raise Refusal(message, fix, input="support")
        limit = roots[0][parameter]
        if limit.has(*sample.known):
            tightest = sp.Function(f"{'max' if widens else 'min'}_{sample.index}")
            limit = tightest(sample.indexed(limit.xreplace({extreme: variable})))
        (lows if widens else highs).append(limit)
    return sp.Max(*lows), sp.Min(*highs)


@derivation
def trial_samples(sample: Sample) -> Probes:
    """Returns small samples that the model can give, one a row, with the parameters that gave them."""
    model, variable = sample.model, sample.known[0]
    values = {symbol: np.vstack([column] * len(_TRIAL_SHARES)) for symbol, column in model.probes.items()}
    values[variable] = np.vstack([model.quantiles(shares) for shares in _TRIAL_SHARES])
    if model.is_joint:
        # Small positive entries suit a count, a 0 or 1, a share and a real number alike.
        entries = np.random.RandomState(0).uniform(0.05, 1, (len(model.variables), len(values[variable]), 8))
        values |= dict(zip(model.variables, entries / len(model.variables), strict=True))
    for power, covariate in enumerate(sample.known[len(model.variables) :], 1):
        usual = values[covariate]
        pattern = np.resize(_COVARIATE_FACTORS, values[variable].shape[1]) ** (1 / power)
        pattern = pattern if power == 1 else np.random.RandomState(power).permutation(pattern).round() + 1
        factors = np.array([np.roll(pattern, row * power) for row in range(len(usual))])
        varied = np.where(usual < 1, usual / factors, usual * factors)
        possible = np.isfinite(model.log_density(values | {covariate: varied}))
        values[covariate] = np.where(possible, varied, usual)
    return values
