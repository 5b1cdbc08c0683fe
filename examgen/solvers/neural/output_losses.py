"""The loss at a network's output, for each example."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.losses import (
    ABSOLUTE,
    HALF_SQUARED,
    MARGIN_LOSSES,
    SQUARED,
    cross_entropies,
    huber,
    subgradients,
)
from examgen.solvers.mathematics.probability import log, require_distribution
from examgen.solvers.neural.tensors import has_formulas, plus

LossName = Literal["half_squared", "squared", "mean_squared", "absolute", "huber", "cross_entropy", "hinge"]
_OF_ERRORS = {
    "half_squared": HALF_SQUARED,
    "squared": SQUARED,
    "mean_squared": SQUARED,
    "absolute": ABSOLUTE,
    "huber": huber(1),
}


def require_targets(name: str, loss: str, activation: str, targets: Any) -> None:
    """Refuses targets, or an output activation, that do not suit the loss."""
    if loss == "cross_entropy" and activation not in ("sigmoid", "softmax"):
        raise Refusal("the cross-entropy needs a sigmoid or softmax output", input="loss_function")
    if has_formulas(targets):
        if loss in ("absolute", "huber", "hinge"):
            raise Refusal(f"the {loss} loss needs numbers, not formulas", input="loss_function")
        if any(each.free_symbols for each in targets.flat):
            return
        targets = targets.astype(float)
    if loss == "hinge" and not np.isin(targets, (-1, 1)).all():
        raise Refusal(f"for the hinge loss, '{name}' should be 1 or -1", input=name)
    if loss != "cross_entropy":
        return
    for row in np.atleast_2d(targets) if activation == "softmax" else ():
        require_distribution(name, row)
    if targets.min() < 0 or targets.max() > 1:
        raise Refusal(f"for the cross-entropy, '{name}' should lie from 0 to 1", input=name)


def _divisor(loss: str, outputs: Array) -> int:
    return outputs.shape[-1] if loss == "mean_squared" else 1


def _logarithms(values: Array) -> Any:
    if not has_formulas(values):
        return log(values)
    from examgen.solvers.neural.formula_arrays import logarithms

    return logarithms(values)


def output_loss(loss: str, activation: str, z: Array | None, outputs: Array, targets: Array) -> Any:
    """Returns the loss of each row of outputs. `z`, before the activation, keeps a cross-entropy precise."""
    if loss == "hinge":
        return MARGIN_LOSSES["hinge"].value(targets * outputs).sum(axis=-1)
    if loss != "cross_entropy":
        return _OF_ERRORS[loss].value(plus(outputs, -targets)).sum(axis=-1) / _divisor(loss, outputs)
    if z is None or has_formulas(outputs):
        others = 0 if activation == "softmax" else (1 - targets) * _logarithms(1 - outputs)
        return -(targets * _logarithms(outputs) + others).sum(axis=-1)
    if activation == "softmax":
        return cross_entropies(z, targets)
    logistic = MARGIN_LOSSES["logistic"].value
    return (targets * logistic(z) + (1 - targets) * logistic(-z)).sum(axis=-1)


def output_slope(loss: str, errors: Array, targets: Array, break_ties: bool) -> Array:
    """Returns the loss's derivative by each output, from output − target.

    For the cross-entropy it is the derivative by z, since the activation's derivative cancels.
    """
    if loss == "cross_entropy":
        return errors
    if loss == "hinge":
        margins = targets * errors + 1
        return targets * subgradients(MARGIN_LOSSES["hinge"], margins, "the hinge loss", break_ties) + 0.0
    return subgradients(_OF_ERRORS[loss], errors, "the loss", break_ties) / _divisor(loss, errors)
