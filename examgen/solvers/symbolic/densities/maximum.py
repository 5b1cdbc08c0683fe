"""Finding the maximum of a likelihood: at an end of the support, a root of the score, or a bound."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.symbolic.algebra import Pairs, Solution, log_of, solutions
from examgen.solvers.symbolic.densities.maximum_check import fit_to_trial_samples, maximises_trial_samples
from examgen.solvers.symbolic.densities.model import Ends, Model, Probes
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.densities.samples import (
    Sample,
    extremes,
    is_extreme,
    limits_from_data,
    median_of,
    summaries_in,
)
from examgen.solvers.symbolic.densities.separation import error
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import WHOLE_LINE
from examgen.text.formulas.values import Expr, evaluate

_IDEAL_SIZE = 12.0
_NEWTON_STEPS = 200


@derivation
def at_edges_or_median(sample: Sample) -> Pairs:
    """Returns the estimators that no derivative gives: of an end of the support, or a Laplace location."""
    model = sample.model
    found = []
    for parameter in model.parameters:
        if any(end.has(parameter) for end in model.support):
            found.append((parameter, _at_edge(sample, parameter)))
        elif _is_laplace_location(model, parameter):
            found.append((parameter, median_of(model.variables[0])))
    return tuple(found)


def _at_edge(sample: Sample, parameter: Expr) -> Expr:
    """Returns the least value that the data allow if the density falls with it, or else the greatest."""
    model = sample.model
    low, high = limits_from_data(sample, parameter)
    slope = evaluate(
        log_of(model.density).diff(parameter), {**model.probes, model.variables[0]: model.points}
    )
    slopes = np.broadcast_to(slope, model.points.shape)[model.weights > 0]
    slopes = slopes[np.isfinite(slopes)]
    if slopes.size and not slopes.any():
        message = f"the estimator is not unique: every {parameter} that can give the data is equally likely"
        raise Refusal(message, "Ask for the range of such values in a question of your own.", input="support")
    if (slopes <= 0).all():
        best = low
    elif (slopes >= 0).all():
        best = high
    else:
        best = sp.oo
    if best.is_infinite or not slopes.size:
        message = f"no closed form was found: the support depends on {parameter}, and the likelihood "
        raise Refusal(message + "need not be largest where the data touch its end", input="support")
    return best


def _is_laplace_location(model: Model, parameter: Expr) -> bool:
    variable = model.variables[0]
    if model.is_joint or not model.density.has(sp.Abs):
        return False
    term = log_of(model.density).as_independent(parameter, as_Add=True)[1]
    factor, distance = term.as_independent(parameter, as_Add=False)
    return model.support == WHOLE_LINE and distance == abs(variable - parameter) and not factor.has(variable)


def chosen_median(data: Any, limits: tuple[float, float], by_rule: bool) -> float:
    """Returns a most likely Laplace location. For an even number of observations, that may be a tie."""
    middle = np.sort(data)[[(len(data) - 1) // 2, len(data) // 2]]
    low, high = middle.clip(*limits)
    ends = [low, high] if low < high else []
    wording = "every location between {} is equally likely"
    fix = "add `break_ties: true` under `given` for the midpoint"
    names = [f"{end:g}" for end in ends]
    chosen = choose(ends or [low], wording, by_rule, fix=fix, names=names)
    # The first of the candidates stands for the midpoint, which is the usual rule.
    return float(middle.mean() if chosen == low else high)


@derivation
def reachable_bounds(sample: Sample, bounds: Ends) -> Ends:
    """Returns the bounds of the first parameter, with ±∞ for one that no estimate can pass anyway."""
    model, parameter = sample.model, sample.model.parameters[0]
    edge = dict(at_edges_or_median(sample)).get(parameter)
    # Data that push an end of the support past a bound are impossible.
    pushed = [edge == limit for limit in reversed(limits_from_data(sample, parameter))]
    low, high = (
        far if bound.is_infinite or impossible or _ends_density(model, float(bound), outward) else bound
        for bound, far, impossible, outward in zip(bounds, WHOLE_LINE, pushed, (-1, 1), strict=True)
    )
    return low, high


def _ends_density(model: Model, bound: float, outward: int) -> bool:
    """Whether the density is undefined at this bound or just past it, whatever the constants are."""

    def logs_at(value: float) -> Any:
        scaled = {c: model.probes[c] * np.array([1, 1e-3, 1e3])[:, None, None] for c in model.constants}
        return log_value(model.density, model.typical | scaled | {model.parameters[0]: value})

    past = bound + outward * 1e-6 * (abs(bound) or 1)
    return bool(np.isnan(logs_at(past)).all() or np.isnan(logs_at(bound)).all())


@derivation
def clipped(formula: Expr, bounds: Ends) -> Expr:
    """Returns the formula held within the bounds."""
    low, high = bounds
    formula = formula if high.is_infinite else sp.Min(high, formula, evaluate=False)
    return formula if low.is_infinite else sp.Max(low, formula, evaluate=False)


@derivation
def solved_score(
    sample: Sample, score: tuple[Expr, ...], unknowns: tuple[Expr, ...], fixed: Pairs
) -> Solution | None:
    """Returns the root of the score that comes nearest to the true parameters for an ideal sample."""
    roots = [
        {parameter: formula.xreplace(dict(fixed)) for parameter, formula in found.items()} | dict(fixed)
        for found in solutions(score, unknowns)
    ]
    if not unknowns:
        return roots[0]
    if sample.model.is_joint or sample.model.prior != 1:
        # No ideal sample gives back the parameters here, so the trial samples decide.
        return _best_in_trials(sample, roots) if len(roots) > 1 else next(iter(roots), None)
    if len(roots) == 1 and len(unknowns) > 1 and len(sample.known) > 1:
        return roots[0]  # The ideal sample has one value of the covariate, so it cannot fit a slope too.
    if len(roots) == 2 and len(sample.model.parameters) == 1 and (either := _root_by_sign(sample, *roots)):
        return either
    plausible = [found for found in roots if all(each.mean() > 0.5 for each in _signs_agree(sample, found))]
    if len(plausible) < 2:
        return next(iter(plausible), None)
    return min(plausible, key=lambda found: error(found, sample.model.probes, _ideal_sums(sample, found)))


def _best_in_trials(sample: Sample, roots: list[Solution]) -> Solution:
    """Returns the root that is the trial samples' maximum, or else the one that fits them best.

    No root of a mistaken score is the maximum, but a student would still take the one in the allowed range.
    """
    for root in roots:
        if maximises_trial_samples(sample, tuple(root.items()), (-np.inf, np.inf)):
            return root
    return max(roots, key=lambda root: fit_to_trial_samples(sample, tuple(root.items())))


def _signs_agree(sample: Sample, found: Solution) -> list[Any]:
    """For each parameter and probe, whether the formula has the sign of the true value."""
    values = _ideal_sums(sample, found)
    return [evaluate(formula, values) * sample.model.probes[p] > 0 for p, formula in found.items()]


def _root_by_sign(sample: Sample, first: Solution, second: Solution) -> Solution | None:
    """Returns both roots as cases, if each is right for some data and the sign of a sum says which."""
    (parameter,) = first
    (for_first,), (for_second,) = _signs_agree(sample, first), _signs_agree(sample, second)
    if for_first.all() or for_second.all() or (for_first == for_second).any():
        return None
    values = _ideal_sums(sample, first)
    for total in summaries_in(first[parameter]):
        for right, one, other in ((for_first, first, second), (for_second, second, first)):
            if ((values[total] > 0) == right).all():
                return {parameter: sp.Piecewise((one[parameter], total >= 0), (other[parameter], True))}
    return None


def _ideal_sums(sample: Sample, formulas: Solution) -> Probes:
    """Returns the sums of a sample that matches the density exactly, for each probe."""
    model, variable = sample.model, sample.known[0]
    values: dict[Expr, Any] = {**model.probes, sample.size: _IDEAL_SIZE}
    values |= {
        name: evaluate(end, values) for name, end in zip(extremes(variable), model.support, strict=True)
    }
    plain = {sample.indexed(symbol): symbol for symbol in sample.known}
    for parameter, estimator in at_edges_or_median(sample):
        if estimator == median_of(variable):
            values[estimator] = model.quantiles([0.5])
        values |= {part: model.probes[parameter] for part in summaries_in(estimator) if is_extreme(part)}
        plain[estimator] = parameter
    for total in set().union(*(formula.atoms(sp.Sum) for formula in formulas.values())):
        values[total] = _IDEAL_SIZE * _expectation(model, total.function.xreplace(plain))
    return values


@derivation
def _expectation(model: Model, function: Expr) -> Any:
    return model.expectation(function)


@derivation
def _derivatives(function: Expr, parameters: tuple[Expr, ...]) -> tuple[Any, Any]:
    gradient = [function.diff(parameter) for parameter in parameters]
    return gradient, [[entry.diff(parameter) for parameter in parameters] for entry in gradient]


def newton(model: Model, log_likelihood: Expr, sums: dict[Expr, float]) -> dict[Expr, float]:
    """Returns a stationary point of the log likelihood, found by Newton's method."""
    parameters = model.parameters
    if log_likelihood.free_symbols - {*parameters, *sums}:
        message = "no closed form was found, and a numeric search needs a value for every constant"
        raise Refusal(message, input="density")

    def at(formula: Expr, point: Any) -> Any:
        return evaluate(formula, sums | dict(zip(parameters, point, strict=True)))

    gradient, hessian = _derivatives(log_likelihood, parameters)
    starts = np.array([model.probes[parameter].ravel() for parameter in parameters])
    point = starts[:, np.nan_to_num(at(log_likelihood, starts), nan=-np.inf).argmax()]
    for _ in range(_NEWTON_STEPS):
        slope = np.array([at(entry, point) for entry in gradient])
        curvature = np.array([[at(entry, point) for entry in row] for row in hessian])
        if not np.isfinite(curvature).all():
            break
        sizes, directions = np.linalg.eigh(curvature)
        move = directions @ (directions.T @ slope / np.maximum(abs(sizes), 1e-300))
        if (abs(move) <= 1e-7 * abs(point)).all():
            return dict(zip(parameters, (point + move).tolist(), strict=True))
        trials = point[:, None] + move[:, None] * 0.5 ** np.arange(30)
        heights = np.where(np.isfinite(at(gradient[0], trials)), at(log_likelihood, trials), -np.inf)
        point = trials[:, np.nan_to_num(heights, nan=-np.inf).argmax()]
    raise Refusal("the likelihood of these data seems to have no maximum", input="data")
