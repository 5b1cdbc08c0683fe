"""The mean of a polynomial in independent observations, and a check of it by simulation."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.utilities.iterables import multiset_partitions

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.symbolic.algebra import treating_as_symbols
from examgen.solvers.symbolic.calculus.sums import opened
from examgen.solvers.symbolic.densities.model import Model
from examgen.solvers.symbolic.densities.quadrature import masses
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import by_name
from examgen.solvers.symbolic.moments.means import mean_under, simplified
from examgen.text.formulas.arrays import value_of
from examgen.text.formulas.values import Expr, evaluate

_MOST_SUMS_IN_A_TERM = 6
_MOST_WRITTEN_OUT = 12
_TRIAL_SIZE = 6
_SIMULATIONS = 20_000


def extreme_symbols(x: Expr) -> tuple[Expr, Expr]:
    return sp.Symbol(f"{x}_min"), sp.Symbol(f"{x}_max")


def _unsupported() -> Refusal:
    message = "no closed form was found: the estimator should be a polynomial in observations and their sums"
    return Refusal(
        message, "A function of the largest or least observation alone works too.", input="estimator"
    )


@derivation
def mean_over_samples(model: Model, statistic: Expr, size: Expr) -> Expr:
    """Returns the mean of a formula in x[1], x[2], ..., in sums over them, or in one of their extremes."""
    (x,) = model.variables
    for extreme in extreme_symbols(x):
        if statistic.has(extreme):
            function = statistic.xreplace({extreme: x})
            if function.has(AppliedUndef, *extreme_symbols(x)) or model.discrete:
                raise _unsupported()
            return _mean_of_extreme(model, function, size, is_largest=extreme == extreme_symbols(x)[1])
    try:
        return _mean_of_polynomial(model, statistic)
    except Refusal:
        if not (size.is_Integer and size <= _MOST_WRITTEN_OUT):
            raise
    # Written out, the sums may have weights that depend on the index, or different ranges.
    return _mean_of_polynomial(model, statistic.doit())


def _mean_of_polynomial(model: Model, statistic: Expr) -> Expr:
    (x,) = model.variables
    terms = sp.Add.make_args(treating_as_symbols(sp.expand, opened(statistic), sp.Sum))
    return simplified(
        sp.Add(*(_mean_of_term(term, x, lambda f: mean_under(model, f).formula) for term in terms))
    )


def _mean_of_term(term: Expr, x: Expr, mean: Callable[[Expr], Expr]) -> Expr:
    """Returns the mean of a product of sums and of functions of single observations."""
    constant, sums, singles = sp.S.One, list[Expr](), dict[Expr, Expr]()
    for factor in sp.Mul.make_args(term):
        base, power = factor.as_base_exp()
        entries = factor.atoms(AppliedUndef)
        if not entries:
            constant *= factor.doit()
        elif isinstance(base, sp.Sum) and power.is_Integer and power > 0:
            sums += [base] * power
        elif len(entries) == 1 and not factor.has(sp.Sum):
            (entry,) = entries
            singles[entry.args[0]] = singles.get(entry.args[0], 1) * factor.xreplace({entry: x})
        else:
            raise _unsupported()
    ranges = {total.limits[0][1:] for total in sums}
    functions = [total.function.xreplace({sp.Function(x.name)(total.variables[0]): x}) for total in sums]
    varies = any(
        f.has(AppliedUndef, sp.Sum, *total.variables) for f, total in zip(functions, sums, strict=True)
    )
    if len(ranges) > 1 or varies or len(sums) > _MOST_SUMS_IN_A_TERM:
        raise _unsupported()
    low, high = ranges.pop() if ranges else (1, 0)
    inside = [f for i, f in singles.items() if not ((i - low).is_negative or (high - i).is_negative)]
    outside = [mean(f) for i, f in singles.items() if (i - low).is_negative or (high - i).is_negative]
    return constant * sp.Mul(*outside) * _over_coincidences(inside, functions, high - low + 1, mean)


def _over_coincidences(
    singles: list[Expr], summed: list[Expr], count: Expr, mean: Callable[[Expr], Expr]
) -> Expr:
    """Adds up over the ways in which the factors can fall on the same observation or on different ones."""
    functions = singles + summed
    total = sp.S.Zero if functions else sp.S.One
    for groups in multiset_partitions(len(functions)) if functions else ():
        if all(sum(member < len(singles) for member in group) <= 1 for group in groups):
            ways = sp.Mul(*(count - taken for taken in range(len(singles), len(groups))))
            total += ways * sp.Mul(*(mean(sp.Mul(*(functions[k] for k in group))) for group in groups))
    return total


def _mean_of_extreme(model: Model, function: Expr, size: Expr, is_largest: bool) -> Expr:
    """Returns the mean under n p(x) F(x)ⁿ⁻¹, where F is the probability of lying on the near side of x."""
    (x,), (low, high) = model.variables, model.support
    antiderivative = sp.integrate(model.density, x, conds="none", heurisch=False)
    end = low if is_largest else high
    start = 0 if end.is_infinite else antiderivative.xreplace({x: end})
    share = sp.factor((antiderivative - start) * (1 if is_largest else -1))
    if share.has(sp.Integral, sp.erf):
        raise _unsupported()
    density = size * model.density * sp.expand_power_base(share ** (size - 1), force=True)
    counts = {symbol: np.full((len(model.points), 1), 4.0) for symbol in size.free_symbols}
    points, weights = np.broadcast_arrays(*masses(density, x, model.support, False, model.probes | counts))
    extreme = replace(model, density=density, probes=model.probes | counts, points=points, weights=weights)
    return mean_under(extreme, function).formula


@derivation
def require_simulated(model: Model, statistic: Expr, size: Expr, mean: Expr) -> None:
    """Refuses a mean that simulated samples contradict for most trial values."""
    (x,) = model.variables
    others = by_name(sp.Tuple(statistic, size).free_symbols - {*model.probes, *extreme_symbols(x)})
    fixed: dict[Expr, Any] = {s: _TRIAL_SIZE if size.has(s) else 2 + k for k, s in enumerate(others)}
    count = int(evaluate(size, fixed))
    verdicts = []
    for row, draws in _simulated(model, count).items():
        values = fixed | {symbol: column[row, 0] for symbol, column in model.probes.items()}
        values |= dict(
            zip((x, *extreme_symbols(x)), (draws, draws.min(axis=0), draws.max(axis=0)), strict=True)
        )
        results = value_of(statistic, values)
        with np.errstate(all="ignore"):
            slack = 5 * np.std(results) / np.sqrt(draws.shape[1]) + 0.005 * np.mean(abs(results))
            verdicts.append(abs(np.mean(results) - evaluate(mean, values)) <= slack + 1e-12)
    if np.mean(verdicts) < 0.4:
        raise Refusal("the mean that was found fails the numeric check by simulation", input="estimator")


@lru_cache(maxsize=4)
def _simulated(model: Model, count: int) -> dict[int, Array]:
    """Returns random samples of this size, one a column, for a few of the model's probes."""
    random = np.random.RandomState(0)
    shape = count, _SIMULATIONS * _TRIAL_SIZE // max(count, _TRIAL_SIZE)
    rows = np.unique(np.linspace(0, len(model.points) - 1, 5).astype(int))
    return {row: random.choice(model.points[row], shape, p=model.weights[row]) for row in rows}
