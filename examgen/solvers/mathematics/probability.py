"""Probabilities that survive underflow."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.ties import highest


def sigmoid(z: ArrayLike) -> Array:
    z = np.asarray(z)
    return np.asarray(np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z))))


def softmax(log_scores: ArrayLike) -> Array:
    """Returns exp(log_scores), scaled to sum to 1 along the last axis. At least one must be finite."""
    logs = np.asarray(log_scores, dtype=float)
    scores = np.exp(logs - logs.max(axis=-1, keepdims=True))
    return np.asarray(scores / scores.sum(axis=-1, keepdims=True))


@np.errstate(divide="ignore")
def log(p: ArrayLike) -> Array:
    """Returns the natural logarithm, which is minus infinity at 0."""
    return np.asarray(np.log(np.asarray(p)))


def from_logarithm(logarithm: float) -> float:
    """Returns the probability or density, or refuses one that would underflow."""
    if logarithm < np.log(np.finfo(float).tiny):
        raise Refusal("this probability is too small to compute with", "Ask for its logarithm.")
    return float(np.exp(logarithm))


def log_power(probabilities: Array, counts: Array | float) -> Array:
    """Returns ln(p ** count), where 0 ** 0 is 1."""
    return counts * np.where(counts > 0, log(probabilities), 0)


def log_sum(logs: ArrayLike) -> Array:
    """Returns the logarithm of a sum along the last axis, from the logarithms of its terms."""
    return np.logaddexp.reduce(np.asarray(logs), axis=-1)


def most_probable(probabilities: Mapping[Any, float]) -> Any:
    """Returns the key with the highest probability, or None if there is a tie."""
    # Probabilities come from logarithms, which makes their rounding errors larger than usual.
    best, *equals = highest(probabilities, noise=1e-9 * max(probabilities.values()))
    return None if equals else best


def require_distribution(name: str, probabilities: Any) -> None:
    """Refuses probabilities whose sum is not 1."""
    total = float(np.sum(probabilities))
    if abs(total - 1) > 1e-6:
        raise Refusal(f"'{name}' should sum to 1, but sums to {total:.7g}", input=name)
