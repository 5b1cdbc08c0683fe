"""Checks a derivative of a matrix formula against finite differences."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.symbolic.calculus.points import Values
from examgen.solvers.symbolic.calculus.slope_check import failed_check, unchecked
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr

_DIRECTIONS = 3


@derivation
def require_derivative(function: Expr, variable: Expr, derivative: Expr) -> None:
    """Refuses a gradient or Jacobian that is wrong at a trial point, or that none can confirm."""
    whole = sp.Tuple(function, variable)
    trials = [trial_values(whole, signed=signed, seed=seed) for seed in (0, 1) for signed in (False, True)]
    verdicts = {is_derivative_at(function, variable, derivative, values) for values in trials}
    if False in verdicts:
        raise failed_check()
    if True not in verdicts:
        raise unchecked()


def is_derivative_at(function: Expr, variable: Expr, derivative: Expr, values: Values) -> bool | None:
    """Returns whether the derivative predicts small changes of the function, or None if those are unclear."""
    name = variable.args[0] if isinstance(variable, nodes.array) else variable
    centre = np.reshape(values[name], shape_of(variable))
    slope = value_of(derivative, values)
    verdict = None
    for move in np.random.RandomState(0).normal(size=(_DIRECTIONS, *centre.shape)):
        is_symmetric = isinstance(variable, nodes.array) and variable.args[3]
        move = (move + move.T if is_symmetric else move) * 1e-6 * (abs(centre).max() or 1)
        a, b, c, d = (value_of(function, values | {name: centre + k * move}) for k in (10, -10, 1, -1))
        with np.errstate(all="ignore"):
            coarse, fine, rounding = (a - b) / 20, (c - d) / 2, 1e-13 * (1 + np.max(abs(c)))
            size = np.max(abs(fine))
            if np.max(abs(coarse - fine)) <= 1e-5 * size + rounding and np.isfinite(slope).all():
                if np.max(abs(_change(function, slope, move) - fine)) > 1e-4 * size + 10 * rounding:
                    return False
                verdict = True
    return verdict


def _change(function: Expr, slope: Any, move: Any) -> Any:
    if is_scalar(function):
        return np.sum(slope * move)
    return slope @ move if np.ndim(slope) and move.size > 1 else slope * move.ravel()[0]
