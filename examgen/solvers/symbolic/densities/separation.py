"""Splitting a log density into what depends on the data and what depends on the parameters."""

from dataclasses import dataclass

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import Solution, coefficients_by, exp_of, log_of, slope_of
from examgen.solvers.symbolic.densities.model import Model, Probes
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.values import Expr, evaluate

CLOSE = 0.01
"""The relative error up to which a formula counts as reproducing a parameter from numeric integrals."""


@dataclass(frozen=True)
class Separation:
    """ln p = ln h(x) + Σ coefficient(θ) · statistic(x) + log_normaliser(θ)"""

    statistics: tuple[Expr, ...]
    coefficients: tuple[Expr, ...]
    log_normaliser: Expr
    h: Expr


@derivation
def separate(
    model: Model, variables: tuple[Expr, ...], parameters: tuple[Expr, ...], minimal: bool = True
) -> Separation | Expr:
    """Returns the separation, or else a term of the log density that ties data and parameters together."""
    h, rest = model.density.as_independent(*parameters, as_Add=False)
    terms: dict[Expr, Expr] = {}
    for term in sp.Add.make_args(log_of(rest)):
        coefficient, statistic = term.as_independent(*variables, as_Add=False)
        opened = statistic.has(*parameters) or (minimal and statistic.is_Add)
        pieces = coefficients_by(statistic, *variables) if opened else {statistic: sp.S.One}
        for piece, factor in pieces.items():
            if piece.has(*parameters):
                return term
            terms[piece] = terms.get(piece, 0) + coefficient * factor
    log_h, log_normaliser = sp.expand_mul(terms.pop(sp.S.One, sp.S.Zero), deep=False).as_independent(
        *parameters, as_Add=True
    )
    pairs: list[list[Expr]] = []
    for statistic in sorted(terms, key=lambda each: (sp.count_ops(each), sp.default_sort_key(each))):
        # The 3^x of (3λ)^x belongs to h.
        parts = sp.Add.make_args(terms[statistic])
        known = sp.Add(*(part for part in parts if part.has(sp.log) and not part.has(*parameters)))
        log_h += known * statistic + _absorb(pairs, statistic, terms[statistic] - known, parameters)
    statistics, coefficients = (tuple(pair[k] for pair in pairs) for k in (0, 1))
    found = Separation(statistics, coefficients, log_normaliser, h * exp_of(log_h))
    rebuilt = log_normaliser + sp.Add(*(c * s for s, c in pairs))
    require_density(model, log_value(found.h, model.typical) + evaluate(rebuilt, model.typical))
    return found


def _absorb(
    pairs: list[list[Expr]], statistic: Expr, coefficient: Expr, parameters: tuple[Expr, ...]
) -> Expr:
    """Adds a term to `pairs`, merged with one of proportional coefficient. Returns the rest, for ln h."""
    if not coefficient.has(*parameters):
        return coefficient * statistic
    for pair in pairs:
        parameter = next(each for each in parameters if pair[1].has(each))
        ratio = sp.cancel(slope_of(coefficient, parameter) / slope_of(pair[1], parameter))
        if not ratio.has(*parameters) and not (left := sp.expand(coefficient - ratio * pair[1])).has(
            *parameters
        ):
            pair[0] += ratio * statistic
            return left * statistic
    pairs.append([statistic, coefficient])
    return sp.S.Zero


def require_density(model: Model, logs: object) -> None:
    """Refuses a rewritten log density whose values at the typical observations are not the model's."""
    expected = log_value(model.density, model.typical)
    possible = np.isfinite(expected)
    found, expected = np.broadcast_to(np.asarray(logs, float), expected.shape)[possible], expected[possible]
    # ln θ² is written 2 ln θ, which is undefined at the few probes where θ is negative.
    defined = np.isfinite(found)
    if defined.mean() < 0.5 or not np.allclose(found[defined], expected[defined], rtol=1e-7, atol=1e-7):
        message = "the density could not be rewritten in a way that passes the numeric check"
        raise Refusal(message, "Write it as a product in which every factor is positive.", input="density")


def error(candidate: Solution, truth: Probes, values: Probes) -> float:
    """Returns the median relative error with which the formulas give back the true parameters."""
    with np.errstate(all="ignore"):
        errors = [abs(evaluate(formula, values) / truth[name] - 1) for name, formula in candidate.items()]
        return float(np.median(np.nan_to_num(np.max(errors, axis=0), nan=np.inf, posinf=np.inf)))
