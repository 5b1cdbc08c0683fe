"""The mean of a function under a density, in symbols, checked against numeric integration."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.algebra import log_of, tidy, tidy_if_possible, treating_as_symbols
from examgen.solvers.symbolic.densities.model import Ends, Model, model_of, split_indicator
from examgen.solvers.symbolic.densities.quadrature import masses
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import WHOLE_LINE, Interval, Name, by_name
from examgen.solvers.symbolic.moments.integrals import Needs, integral, no_closed_form, series, terms_of
from examgen.text.formulas.values import Expr, evaluate

_SAFE_MARGIN = 0.3
"""Nearer than this to where an integral diverges, numeric integration is too slow to converge."""


@dataclass(frozen=True)
class Mean:
    formula: Expr
    positive: tuple[Expr, ...] = ()
    """What must be positive for the mean to exist, given that the density does."""
    lengths: tuple[Expr, ...] = ()
    """What must be positive for a kink or jump to lie where the formula takes it to be."""

    @property
    def conditions(self) -> tuple[Expr, ...]:
        return self.positive + self.lengths


class OfDensity(Solver):
    """The inputs of a solver that integrates over one density."""

    density: Formula
    """Of one observation. A constant factor may be left out."""
    variable: Name = sp.Symbol("x")
    """The symbol for the observation."""
    support: Interval | None = None
    """`[low, high]` for the variable. Needed, here or as an indicator, if it depends on a symbol."""
    discrete: bool | None = None
    """Whether the variable takes whole numbers only. By default, whichever makes the density add up to 1."""

    eliminates = "variable"

    @step
    def _model(self) -> Model:
        return distribution(self.density, self.variable, self.support, self.discrete)

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The variable, as a list."""
        return (self.variable,)

    @step
    def outcomes(self) -> dict[str, Any]:
        """The support that was given or found: its `low` and `high` end, and whether it is `discrete`."""
        return self._model.outcomes()

    def mean_of(self, function: Expr) -> Expr:
        return mean_under(self._model, function).formula


@derivation
def distribution(density: Expr, variable: Expr, support: Ends | None, discrete: bool | None) -> Model:
    """Returns the model of a density in which every symbol may vary, scaled so that it adds up to 1."""
    trials = {call.args[0] for call in density.atoms(sp.binomial)}
    symbols = sp.Tuple(density, *(support or ())).free_symbols - {variable, *trials}
    parameters = by_name(symbols) or (sp.Dummy(),)
    model = model_of(density, (variable,), parameters, (WHOLE_LINE,) * len(parameters), support, discrete)
    if discrete is None and model.discrete and model.weights.max(axis=1).min() > 1 - 1e-12:
        # x² adds up to 1 over 0 and 1, but nobody means a variable that has a single value.
        return distribution(density, variable, support, False)
    model = _with_both_signs(_with_scales_positive(model))
    if abs(model.total - 1) < 1e-3:
        return model
    forth, back = _assumptions(model)
    total = _total(model.density.xreplace(forth), model, forth, Needs())
    return replace(model, density=model.density / simplified(total).xreplace(back), total=1)


def _with_scales_positive(model: Model) -> Model:
    """Drops the probes at which a parameter that enters only as its square is negative."""
    kept = np.ones(len(model.points), bool)
    for parameter in model.parameters:
        if model.density.xreplace({parameter: -parameter}) == model.density:
            kept &= model.probes[parameter].ravel() > 0
    probes = {symbol: column[kept] for symbol, column in model.probes.items()}
    return replace(model, probes=probes, points=model.points[kept], weights=model.weights[kept])


def _with_both_signs(model: Model) -> Model:
    """Adds probes at which a parameter is negative, if the formula is another density there."""
    for parameter in model.parameters:
        mirrored = model.density.xreplace({parameter: -parameter})
        if mirrored == model.density or (model.probes[parameter] < 0).any():
            continue
        probes = model.probes | {parameter: -model.probes[parameter]}
        points, weights = np.broadcast_arrays(
            *masses(model.density, model.variables[0], model.support, model.discrete, probes)
        )
        kept = abs(weights.sum(axis=1) / model.total - 1) < 1e-3
        if points.shape == model.points.shape and kept.mean() > 0.5:
            probes = {s: np.vstack([model.probes[s], probes[s][kept]]) for s in probes}
            points, weights = (
                np.vstack([model.points, points[kept]]),
                np.vstack([model.weights, weights[kept] / model.total]),
            )
            model = replace(model, probes=probes, points=points, weights=weights)
    return model


@derivation
def beside(model: Model, other: Model) -> Model:
    """Returns the model with trial values for the symbols of another, at which that is a density."""
    rows = np.linspace(0, len(other.points) - 1, len(model.points)).round().astype(int)
    return replace(
        model, probes={s: np.roll(v[rows], 1, axis=0) for s, v in other.probes.items()} | model.probes
    )


@derivation
def mean_under(model: Model, function: Expr) -> Mean:
    """Returns the mean of a function of the variable, or refuses if no confirmed formula is found."""
    (x,) = model.variables
    if not function.has(x):
        return Mean(function)
    others = by_name(function.free_symbols - {x, *model.probes})
    shares = np.linspace(0.04, 0.12, len(model.points))[:, None]
    model = replace(model, probes=model.probes | {s: shares * (1 + k) for k, s in enumerate(others)})
    forth, back = _assumptions(model, others)
    centred = forth | {x: forth[x] + _centre(model).xreplace(forth)}
    kernel = model.density.xreplace(centred).as_independent(forth[x], as_Add=False)[1]
    given, needs = Needs(), Needs()
    area = _total(kernel, model, forth, given)
    pieces = []
    for term in terms_of(_with_absolute_values(function.xreplace(centred))):
        constant, rest = term.as_independent(forth[x], as_Add=False)
        mean = 1 if rest == 1 else simplified(_total(rest * kernel, model, forth, needs) / area)
        pieces.append(constant * mean)
    if any(need.is_positive is False for need in needs.positive):
        raise Refusal(f"the mean of {function} is not finite", input="density")
    positive, lengths = _open(needs.positive, given.positive), _open(needs.lengths, given.lengths)
    found = Mean(
        simplified(sp.Add(*pieces)).xreplace(back),
        *(tuple(tidy(each).xreplace(back) for each in conditions) for conditions in (positive, lengths)),
    )
    _require_mean(model, function, found)
    return found


def _open(needed: list[Expr], given: list[Expr]) -> list[Expr]:
    """Returns those of the needed positive values that follow from nothing else."""
    left = dict.fromkeys(
        n for n in needed if not (n.is_extended_nonnegative or any((n - g).is_nonnegative for g in given))
    )
    return [n for n in left if not any((n - other).is_positive for other in left)]


def _centre(model: Model) -> Expr:
    """Returns the c of a density in (x - c)² on the whole line, or else 0. Integrals about it are simpler."""
    (x,) = model.variables
    bases = {p.base for p in model.density.atoms(sp.Pow) if p.exp == 2 and p.base.has(x)}
    if model.discrete or model.support != WHOLE_LINE or len(bases) != 1:
        return sp.S.Zero
    (base,) = bases
    return sp.S.Zero if (slope := base.diff(x)).has(x) else sp.expand(x - base / slope)


def _with_absolute_values(formula: Expr) -> Expr:
    """Returns the formula with each max and min written with |a - b|, at which an integral is split."""

    def rewritten(call: Expr) -> Expr:
        a, b = call.args
        return (a + b + abs(a - b) * (1 if isinstance(call, sp.Max) else -1)) / 2

    return formula.replace(lambda e: isinstance(e, (sp.Max, sp.Min)) and len(e.args) == 2, rewritten)


def _assumptions(model: Model, any_sign: tuple[Expr, ...] = ()) -> tuple[dict[Expr, Expr], dict[Expr, Expr]]:
    """Returns symbols that are known to be positive or real in place of the plain ones, and the way back."""
    (x,) = model.variables
    counts = sp.Tuple(*model.support).free_symbols if model.discrete else ()
    facts: dict[Expr, dict[str, bool]] = {
        symbol: {"positive" if (values > 0).all() and symbol not in any_sign else "real": True}
        | ({"integer": True} if symbol in counts else {})
        for symbol, values in model.probes.items()
    }
    is_positive = (evaluate(model.support[0], model.probes) >= 0).all()
    facts[x] = {"integer": True} if model.discrete else {"positive" if is_positive else "real": True}
    forth = {symbol: sp.Symbol(symbol.name, **known) for symbol, known in facts.items()}
    return forth, {assumed: plain for plain, assumed in forth.items()}


def _total(product: Expr, model: Model, forth: dict[Expr, Expr], needs: Needs) -> Expr:
    x, (low, high) = forth[model.variables[0]], (end.xreplace(forth) for end in model.support)
    if model.discrete:
        return series(product, x, low, high, needs)
    product, narrower = split_indicator(product, x, (low, high), "function")
    if narrower and narrower != (low, high):
        low, high = narrower
        needs.lengths += [b - a for a in _candidates(low, sp.Max) for b in _candidates(high, sp.Min)]
    return integral(product, x, low, high, needs)


def _candidates(end: Expr, extreme: Any) -> tuple[Expr, ...]:
    return tuple(end.args) if isinstance(end, extreme) else (end,)


@derivation
def simplified(formula: Expr) -> Expr:
    """Returns the shortest of a few forms of a result."""
    if formula.has(sp.Max, sp.Min, sp.Piecewise):
        return formula
    plain = sp.expand_func(formula.replace(sp.gamma, lambda a: sp.gamma(sp.expand(a)))).replace(
        sp.log, log_of
    )
    plain = plain.replace(lambda e: e.is_Pow and not e.exp.is_number, _split_power)
    plain = sp.expand(plain, log=False)
    if plain.has(sp.exp) or not all(power.exp.is_Integer for power in plain.atoms(sp.Pow)):
        plain = sp.powsimp(plain, combine="exp")
    plain = plain.replace(sp.exp, lambda z: sp.exp(tidy(z)))
    logs = sorted(plain.atoms(sp.log, sp.polygamma), key=str)
    by_logs = (
        sp.Add(*(tidy(c) * f for f, c in sp.collect(plain, logs, evaluate=False).items())) if logs else plain
    )
    forms = [treating_as_symbols(tidy_if_possible, plain, sp.exp), by_logs, plain]
    if any(power.exp.is_negative and power.base.has(sp.exp) for power in plain.atoms(sp.Pow)):
        forms.append(tidy_if_possible(plain))  # Only this sees that exp(2z) is the square of exp(z).
    return min(forms, key=sp.count_ops)


def _split_power(power: Expr) -> Expr:
    """Returns (a/b)ⁿ as aⁿ b⁻ⁿ, so that equal bases cancel."""
    return sp.Mul(*(factor**power.exp for factor in sp.Mul.make_args(tidy(power.base))))


def _require_mean(model: Model, function: Expr, found: Mean) -> None:
    with np.errstate(all="ignore"):
        numeric, size = _numeric_mean(model, function), _numeric_mean(model, sp.Abs(function, evaluate=False))
        claimed = evaluate(found.formula, model.probes) + np.zeros_like(numeric)
        usable = np.isfinite(numeric)
        for conditions, margin in ((found.positive, _SAFE_MARGIN), (found.lengths, 0)):
            for condition in conditions:
                usable &= evaluate(condition, model.probes) > margin
        agree = abs(claimed - numeric)[usable] <= 5e-3 * size[usable] + 1e-12
    # Numeric integration misses a few extreme probes, but not all at which a symbol is negative.
    at_negative = (agree[(column < 0)[usable]] for column in model.probes.values())
    if not agree.size or agree.mean() < 0.8 or any(some.size > 1 and not some.any() for some in at_negative):
        raise no_closed_form()


def _numeric_mean(model: Model, function: Expr) -> Any:
    (x,) = model.variables
    if model.discrete or not function.has(sp.Piecewise):
        return model.expectation(function)
    # The nodes of the whole support would straddle the jump.
    total = 0
    for term in terms_of(function.args[0] if isinstance(function, sp.Abs) else function):
        inside, ends = split_indicator(term, x, model.support, "function")
        points, weights = masses(model.density, x, ends or model.support, False, model.probes)
        values = evaluate(inside, model.probes | {x: points})
        total += np.where(weights > 0, values * weights, 0).sum(axis=1, keepdims=True)
    return abs(total) if isinstance(function, sp.Abs) else total
