"""Checks a posterior against prior times likelihood, both computed from the formulas as they were given."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.symbolic.densities.families import Family, a, b
from examgen.solvers.symbolic.densities.model import Ends, Probes
from examgen.solvers.symbolic.densities.quadrature import log_value, masses
from examgen.solvers.symbolic.densities.samples import Sample, trial_samples
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import by_name
from examgen.text.formulas.values import Expr, evaluate

_MOVES = np.outer([1, -1], [1e-3, 0.03, 0.2, 0.6, 0.95, 1.5, 2, 5]).ravel()
_TRIAL_CONSTANTS = (2.0, 0.3, 20.0)
_TERMS_ADDED_SINGLY = 500


@dataclass(frozen=True)
class Claim:
    """A problem, and the posterior that was derived for it."""

    sample: Sample
    prior: Expr
    bounds: Ends
    family: Family
    hyperparameters: tuple[Expr, ...]
    domain: Ends


@derivation
def require_posterior(claim: Claim) -> None:
    """Refuses a posterior that is wrong for a trial sample: in its shape, range, total or mean."""
    trials = trial_samples(claim.sample)
    varied = np.ptp(trials[claim.sample.known[0]], axis=1) > 0
    row = {symbol: values[varied.argmax()] for symbol, values in trials.items()}
    values = _with_constants(claim, {symbol: row[symbol] for symbol in claim.sample.known})
    found = _numbers(claim, values, [claim.sample.value(each, values) for each in claim.hyperparameters])
    if not (_is_proportional(claim, values, found) and _has_total_and_mean(claim, found)):
        raise _unconfirmed("prior")


def require_posterior_of_data(claim: Claim, data: Probes, hyperparameters: list[Any]) -> None:
    """Refuses hyperparameters that do not give prior times likelihood for these data."""
    values = _with_constants(claim, data)
    model = claim.sample.model
    if {*model.constants} - {*data}:
        trials = {parameter: model.probes[parameter] for parameter in model.parameters}
        if not np.isfinite(model.log_density(values | trials).sum(axis=1)).any():
            return  # The trial constants do not suit these data, so the check on a trial sample has to do.
    numbers = [each if isinstance(each, float) else evaluate(each, values) for each in hyperparameters]
    if not _is_proportional(claim, values, _numbers(claim, values, numbers)):
        raise _unconfirmed("data")


def _unconfirmed(input: str) -> Refusal:
    message = "the posterior that was found fails the numeric check against prior times likelihood"
    fix = "Give the range of the parameter as 'bounds'. A covariate that scales the support must be positive."
    return Refusal(message, fix, input=input)


def _with_constants(claim: Claim, data: Probes) -> dict[Expr, Any]:
    """Returns the data with a value for each constant, chosen so that the prior is defined."""
    model = claim.sample.model
    values = {constant: model.probes[constant][0, 0] for constant in model.constants} | data
    free = by_name(sp.Tuple(claim.prior, *claim.bounds).free_symbols - {*model.probes})
    for start in _TRIAL_CONSTANTS:
        trial = values | {symbol: start * (1 + k / 2) for k, symbol in enumerate(free)}
        if not free or np.isfinite(log_value(claim.prior, model.probes | trial)).any():
            break
    return trial


@dataclass(frozen=True)
class _Numbers:
    hyperparameters: dict[Expr, float]
    low: float
    high: float
    centre: float


def _numbers(claim: Claim, values: dict[Expr, Any], hyperparameters: list[Any]) -> _Numbers:
    named = {symbol: float(np.squeeze(each)) for symbol, each in zip((a, b), hyperparameters, strict=True)}
    low, high = (float(np.squeeze(claim.sample.value(end, values))) for end in claim.domain)
    mode = float(evaluate(claim.family.mode, named))
    return _Numbers(named, low, high, mode if low < mode < high else low + min(1, (high - low) / 2))


def _is_proportional(claim: Claim, values: dict[Expr, Any], found: _Numbers) -> bool:
    """Whether the posterior is a constant multiple of prior times likelihood, and 0 only where that is."""
    model = claim.sample.model
    (theta,) = model.parameters
    near_ends = [end + side * 1e-6 * (abs(end) or 1) for end in (found.low, found.high) for side in (-1, 1)]
    points = np.concatenate([found.centre + (abs(found.centre) or 1) * _MOVES, near_ends])
    if model.whole:
        points = np.append(points.round(), [found.low - 1, found.low])
    points = points[np.isfinite(points)]

    def log_likelihood(at: Array) -> Any:
        return model.log_density(values | {theta: at[:, None]}).sum(axis=1)

    with np.errstate(all="ignore"):
        low, high = (evaluate(end, values) for end in claim.bounds)
        joint = log_likelihood(points) + log_value(claim.prior, values | {theta: points})
        joint = np.where((low <= points) & (points <= high), joint, -np.inf)
        shape = claim.family.density.as_independent(theta, as_Add=False)[1]
        claimed = log_value(shape, found.hyperparameters | {theta: points}) + np.zeros_like(points)
        inside = (found.low <= points) & (points <= found.high)
        compared = inside & np.isfinite(claimed)
        gaps = (joint - claimed)[compared]
        slack = 1e-6 * (1 + abs(joint[compared] - joint[compared].max(initial=-np.inf)))
        if len(gaps) < 3 or not np.all(abs(gaps - gaps[joint[compared].argmax()]) <= slack + 1e-4):
            return False
        missed = points[~inside & np.isfinite(joint)]
        if missed.size:
            # A scale that enters only as its square is positive by convention.
            missed = missed[~((missed < 0) & np.isclose(log_likelihood(missed), log_likelihood(-missed)))]
    first = {constant: np.ravel(values[constant])[0] for constant in model.constants}
    return not (missed.size and model.is_density_at(first | {theta: missed[:, None]}).any())


def _has_total_and_mean(claim: Claim, found: _Numbers) -> bool:
    """Whether the posterior adds up to 1 and has the family's mean, where those converge well enough."""
    family, named = claim.family, found.hyperparameters
    if any(evaluate(each, named) < 0.5 for each in family.positive if each != b or family.name == "beta"):
        return True
    if not named[b] > 0:
        return True  # Improper for so small a sample.
    (theta,) = claim.sample.model.parameters
    singles = found.low + np.arange(_TERMS_ADDED_SINGLY) if claim.sample.model.whole else np.empty(0)
    ends = sp.Float(singles[-1] + 0.5 if singles.size else found.low), sp.Float(found.high)
    start = None if singles.size else found.centre
    points, weights = masses(family.density, theta, ends, False, named, peak=start)
    points = np.append(points, singles)
    weights = np.append(weights, np.exp(log_value(family.density, named | {theta: singles})))
    if not abs(weights.sum() - 1) < 0.01:
        return False
    if evaluate(family.has_mean, named) < 0.5:
        return True
    return bool(abs(points @ weights - family.mean_at(*named.values())) < 0.01 * (abs(points) @ weights))
