"""Checks an exponential-family form against the density as it was given."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from examgen.solvers.symbolic.algebra import Pairs
from examgen.solvers.symbolic.densities.model import Model, Probes
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.densities.separation import CLOSE, require_density
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr, evaluate

Formulas = tuple[Expr, ...]

_GRID_POINTS = 10_000
_LEAST_PROBES = 2


@derivation
def require_product(model: Model, h: Expr, g: Expr, names: Formulas, eta: Formulas, u: Formulas) -> None:
    """Refuses unless h(x) g(η) exp(ηᵀu(x)) equals the density."""
    values = model.typical
    natural = {name: evaluate(value, values) for name, value in zip(names, eta, strict=True)}
    with np.errstate(all="ignore"):
        exponent = sum(natural[name] * evaluate(each, values) for name, each in zip(names, u, strict=True))
        # The factors of g may be negative in pairs, as in η₁η₂.
        log_g = log_value(g, values | natural)
        log_g = np.where(np.isnan(log_g), np.log(evaluate(g, values | natural)), log_g)
        require_density(model, log_value(h, values) + log_g + exponent)


@derivation
def has_means(model: Model, natural: Pairs, statistics: Formulas, means: Formulas) -> bool:
    """Whether the formulas in η are the means of the statistics, at most of the probes that can tell."""
    at_eta = model.probes | {name: evaluate(value, model.probes) for name, value in natural}
    with np.errstate(all="ignore"):
        for points, weights in _distributions(model):
            agree, usable = True, True
            for statistic, mean in zip(statistics, means, strict=True):
                terms = np.where(weights > 0, evaluate(statistic, model.probes | points), 0) * weights
                gap = abs(terms.sum(axis=1) - np.ravel(evaluate(mean, at_eta)))
                agree &= gap <= CLOSE * abs(terms).sum(axis=1)
                usable &= np.isfinite(gap)
            if np.sum(agree) >= max(_LEAST_PROBES, np.sum(usable) / 2):
                return True
    return False


def _distributions(model: Model) -> Iterator[tuple[Probes, Any]]:
    """Yields points and their probabilities. For several variables, each usual support is tried."""
    count = len(model.variables)
    if count == 1:
        yield {model.variables[0]: model.points}, model.weights
        return
    side = int(np.clip(_GRID_POINTS ** (1 / count), 2, 40))
    if side**count > _GRID_POINTS:
        return
    counts = np.indices([side] * count, float).reshape(count, -1)
    one_hot = np.eye(count, count + 1)
    for grid in (counts, one_hot, counts - side // 2, (counts + 0.5) / 2):
        points = dict(zip(model.variables, grid, strict=True))
        logs = log_value(model.density, model.probes | points)
        weights = np.exp(np.nan_to_num(logs, nan=-np.inf, neginf=-np.inf))
        yield points, weights / weights.sum(axis=1, keepdims=True)
