"""Losses of single examples and penalties on weights, each with its slope.

At a corner, where there is no derivative, the slope is the subgradient that is nearest to 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.matrices import without_noise
from examgen.solvers.mathematics.probability import sigmoid
from examgen.solvers.mathematics.ties import choose


@dataclass(frozen=True)
class Loss:
    """A function and its derivative, both taken entry by entry."""

    value: Callable[[Array], Any]
    slope: Callable[[Array], Any]
    corners: tuple[float, ...] = ()
    """Where the slope jumps."""


def subgradients(loss: Loss, values: Array, what: str, break_ties: bool) -> Array:
    """Returns the slopes of a loss. At a corner several are right, which counts as a tie."""
    if not loss.corners or not (at_corner := np.isin(values, loss.corners)).any():
        return np.asarray(loss.slope(values))
    wording = f"{what} is at a corner, where the slopes {{}} are subgradients"
    names = ["0", "that on the left", "that on the right"]
    side = choose([0, -1e-9, 1e-9], wording, break_ties, names=names)
    return np.asarray(loss.slope(values + side * at_corner))


SQUARED = Loss(np.square, lambda r: 2 * r)
HALF_SQUARED = Loss(lambda r: r * r / 2, lambda r: r)
ABSOLUTE = Loss(np.abs, np.sign, corners=(0,))


def huber(delta: float) -> Loss:
    """Returns the loss of a residual r that is r² / 2 up to |r| = δ, and goes on in a straight line."""
    return Loss(
        lambda r: np.minimum(abs(r), delta) * (abs(r) - np.minimum(abs(r), delta) / 2),
        lambda r: np.clip(r, -delta, delta),
    )


def insensitive(epsilon: float) -> Loss:
    """Returns the loss max(0, |r| − ε) of support vector regression."""
    return Loss(
        lambda r: abs(soft_threshold(r, epsilon)),
        lambda r: np.sign(soft_threshold(r, epsilon)),
        corners=(-epsilon, epsilon),
    )


def pinball(quantile: float) -> Loss:
    """Returns the loss of r = target − prediction whose minimiser is this quantile."""
    return Loss(lambda r: r * (quantile - (r < 0)), lambda r: (quantile - (r < 0)) * (r != 0), corners=(0,))


MarginLoss = Literal["hinge", "squared-hinge", "zero-one", "perceptron", "logistic", "exponential", "squared"]
MARGIN_LOSSES: dict[MarginLoss, Loss] = {
    "hinge": Loss(lambda m: np.maximum(1 - m, 0), lambda m: 0.0 - (m < 1), corners=(1,)),
    "squared-hinge": Loss(lambda m: np.maximum(1 - m, 0) ** 2, lambda m: 2 * np.minimum(m - 1, 0)),
    "zero-one": Loss(lambda m: 1.0 * (m <= 0), np.zeros_like),
    "perceptron": Loss(lambda m: np.maximum(0 - m, 0), lambda m: 0.0 - (m < 0), corners=(0,)),
    "logistic": Loss(lambda m: np.logaddexp(0, -m), lambda m: -sigmoid(-m)),
    "exponential": Loss(lambda m: np.exp(-m), lambda m: -np.exp(-m)),
    "squared": Loss(lambda m: (1 - m) ** 2, lambda m: 2 * (m - 1)),
}
"""Losses of the margin m = y · score, for labels y of −1 and 1."""

Penalty = Literal["l2", "half-l2", "l1", "l0"]
PENALTIES: dict[Penalty, Loss] = {
    "l2": SQUARED,
    "half-l2": HALF_SQUARED,
    "l1": ABSOLUTE,
    "l0": Loss(lambda w: 1.0 * (w != 0), np.zeros_like),
}
"""What each weight adds to a penalty. So `l2` is the squared norm."""

Reduction = Literal["sum", "mean", "half-sum", "half-mean"]


def divisor_of(reduction: Reduction, examples: int) -> int:
    """Returns what the sum of the examples' losses is divided by."""
    return (2 if "half" in reduction else 1) * (examples if "mean" in reduction else 1)


def log_losses(logits: Array, labels: Array) -> Array:
    """Returns −ln of the probability of each label, 0 or 1. It stays finite where that rounds to 0."""
    return np.asarray(MARGIN_LOSSES["logistic"].value(np.where(labels == 1, logits, -logits)))


def cross_entropies(logits: Array, targets: Array) -> Array:
    """Returns −Σ target · ln softmax(logits) along the last axis, for one-hot or soft targets."""
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray((targets * (np.logaddexp.reduce(shifted, axis=-1, keepdims=True) - shifted)).sum(-1))


def soft_threshold(values: Any, threshold: Any) -> Array:
    """Returns the values moved towards 0 by the threshold, and 0 for those that are no further from it."""
    shrunk = abs(values) - threshold
    return np.where(shrunk > 1e-13 * abs(values), np.sign(values) * shrunk, 0.0)


def least_loss_range(loss: Loss, targets: Array, weights: Array) -> tuple[float, float]:
    """Returns the lowest and highest c that minimise Σ weight × loss(target − c), for a convex loss."""
    reach = max(map(abs, loss.corners), default=0) + float(np.ptp(targets))
    low, high = np.full(2, targets.min() - reach), np.full(2, targets.max() + reach)
    for _ in range(100):
        middle = (low + high) / 2
        slopes = loss.slope(targets - middle[:, None])
        pull = without_noise(slopes @ weights, abs(slopes) @ weights)
        rises = np.array([pull[0] > 0, pull[1] >= 0])
        low, high = np.where(rises, middle, low), np.where(rises, high, middle)
    first, last = (float(f"{end:.12g}") for end in without_noise(low, reach))
    return first, last
