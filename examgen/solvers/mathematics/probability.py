"""Probabilities that survive underflow, and the classes that they are about."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Label


def sigmoid(z: ArrayLike) -> Array:
    return np.asarray(np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z))))


def softmax(log_scores: ArrayLike) -> Array:
    """Scores given as logarithms, scaled to sum to 1 along the last axis. At least one must be finite."""
    logs = np.asarray(log_scores, dtype=float)
    scores = np.exp(logs - logs.max(axis=-1, keepdims=True))
    return np.asarray(scores / scores.sum(axis=-1, keepdims=True))


def log(p: ArrayLike) -> Array:
    """The natural logarithm, which is minus infinity at 0."""
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(p))


def sorted_classes(labels: Sequence[Label]) -> list[Label]:
    """The distinct labels: numbers first, then text."""
    return sorted(set(labels), key=lambda label: (isinstance(label, str), label))


def class_indices(labels: Sequence[Label], classes: Sequence[Label]) -> Any:
    """An integer array with each label's place among the classes."""
    place = {label: index for index, label in enumerate(classes)}
    return np.array([place[label] for label in labels])


def require_distribution(name: str, probabilities: Any) -> None:
    """Refuses probabilities whose sum is not 1."""
    total = float(np.sum(probabilities))
    if abs(total - 1) > 1e-6:
        raise Refusal(f"'{name}' should sum to 1, but sums to {total:.7g}", input=name)
