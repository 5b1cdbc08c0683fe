"""Checks that an estimate maximises the likelihood. They use only the density, never the derivation."""

from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.symbolic.algebra import Pairs
from examgen.solvers.symbolic.densities.model import Model, Probes
from examgen.solvers.symbolic.densities.samples import Sample, trial_samples
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr

Limits = tuple[float, float]

_MOVES = np.outer([1, -1], [1e-4, 1e-2, 0.1, 0.5, 0.9, 1.5, 2, 4, 30]).ravel()
"""How far a rival lies from the estimate, as a multiple of the estimate."""
_LEAST_SAMPLES = 3


def require_maximum(model: Model, estimate: dict[Expr, float], limits: Limits, data: Probes) -> None:
    """Refuses an estimate unless it makes these data at least as likely as every rival does."""
    best = np.array([[estimate[parameter] for parameter in model.parameters]])
    if not np.isfinite(best).all():
        fix = "If the parameter has a range, give it as 'bounds'."
        raise Refusal("the likelihood of these data has no maximum at a finite value", fix, input="data")
    values = {constant: model.probes[constant][:1] for constant in model.constants}
    own, beaten = _contest(model, best, limits, values | {s: column[None] for s, column in data.items()})
    if own[0] == -np.inf:
        raise Refusal("the data are impossible for every allowed value of the parameter", input="data")
    if not np.isfinite(own[0]):
        message = "the likelihood of these data is unbounded or undefined, so it has no maximum"
        raise Refusal(message, input="data")
    if beaten[0]:
        message = "no maximum was found: another value makes the data more likely than the one derived"
        raise Refusal(message, "Give 'bounds' that hold only one peak of the likelihood.", input="data")


@derivation
def maximises_trial_samples(sample: Sample, estimators: Pairs, limits: Limits) -> bool:
    """Whether the formulas give the maximum, within the limits, for every trial sample."""
    known, best = _trial_estimates(sample, estimators)
    data = known[sample.known[0]]
    own, beaten = _contest(sample.model, best, limits, known)
    inside = (limits[0] - 1e-9 <= best[:, 0]) & (best[:, 0] <= limits[1] + 1e-9)
    confirmed = np.isfinite(own) & inside & ~beaten
    # Equal observations often have no maximum, and a formula may rightly be infinite.
    without_maximum = ~np.isfinite(own) & ((np.ptp(data, axis=1) == 0) | np.isinf(best).any(axis=1))
    return bool((confirmed | without_maximum).all() and confirmed.sum() >= _LEAST_SAMPLES)


@derivation
def fit_to_trial_samples(sample: Sample, estimators: Pairs) -> tuple[int, float]:
    """Returns for how many trial samples the formulas give allowed values, and their log posteriors' sum."""
    known, best = _trial_estimates(sample, estimators)
    own, _ = _contest(sample.model, best, (-np.inf, np.inf), known)
    allowed = np.isfinite(own)
    return int(allowed.sum()), float(own[allowed].sum())


def _trial_estimates(sample: Sample, estimators: Pairs) -> tuple[Probes, Array]:
    """Returns the trial samples' data and constants, and a row of the formulas' values for each."""
    parameters, formulas = sample.model.parameters, dict(estimators)
    known = {symbol: values for symbol, values in trial_samples(sample).items() if symbol not in parameters}
    zeros = np.zeros((len(known[sample.known[0]]), 1))
    return known, np.hstack([sample.value(formulas[p], known) + zeros for p in parameters])


def _contest(model: Model, best: Array, limits: Limits, known: Probes) -> tuple[Array, Any]:
    """Returns each sample's log likelihood at its estimate, and whether a rival has a higher one."""
    with np.errstate(all="ignore"):
        entrants = np.concatenate([best[:, None], _rivals(model, best, limits)], axis=1)
        # The axes are the sample, the entrant and the observation.
        values = {symbol: column[:, None] for symbol, column in known.items()}
        values |= {parameter: entrants[:, :, [k]] for k, parameter in enumerate(model.parameters)}
        heights = model.log_posterior(values)
        own = heights[:, :1]
        higher = np.isfinite(heights) & (heights > own + 1e-9 * (1 + abs(own)))
    if higher.any():
        shape = (*higher.shape, 1)
        winners = {s: np.broadcast_to(values[s][..., :1], shape)[higher] for s in model.probes}
        higher[higher.copy()] = model.is_density_at(winners)
    return own[:, 0], higher.any(axis=1)


def _rivals(model: Model, best: Array, limits: Limits) -> Array:
    """Returns allowed values of the parameters, near to each sample's estimate and far from it."""
    count = len(model.parameters)
    moves = np.kron(np.eye(count), _MOVES[:, None])
    near = best[:, None] + np.where(abs(best) < 1e-9, 1, best)[:, None] * moves
    neighbours = best[:, None] + np.kron(np.eye(count), [[1], [-1]])
    far = np.hstack([model.probes[parameter] for parameter in model.parameters])
    rivals = np.concatenate([near, neighbours, np.broadcast_to(far, (len(best), *far.shape))], axis=1)
    rivals = np.where([parameter in model.whole for parameter in model.parameters], rivals.round(), rivals)
    rivals[..., 0] = rivals[..., 0].clip(*limits)
    return rivals
