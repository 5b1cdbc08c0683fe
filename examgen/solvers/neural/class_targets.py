"""Reads labels, in the forms in which exams give them, as wanted probabilities."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.neural.tensors import shaped
from examgen.text.shortening import some_of


def require_shares(name: str, values: Array, *, in_rows: bool) -> None:
    """Refuses what are not probabilities and, with `in_rows`, rows that miss 1 by more than rounding."""
    if values.min() < 0 or values.max() > 1:
        raise Refusal(f"'{name}' should lie from 0 to 1", input=name)
    try:
        for row in np.atleast_2d(values) if in_rows else ():
            require_rounded_distribution(name, row)
    except Refusal as refusal:
        refusal.fix = "For one probability of each example, use `loss: binary-cross-entropy`."
        raise


def _places(y: Any, classes: Sequence[Label]) -> Array:
    """Returns each label's place among the classes."""
    labels = np.array(y, dtype=object, ndmin=1)
    if unknown := [label for label in labels.flat if label not in classes]:
        label = f"{unknown[0]:g}" if isinstance(unknown[0], float) else unknown[0]
        message = f"the label {label} is none of the classes {some_of(classes, 10)}"
        raise Refusal(message, "List the classes under 'classes', in the order of the scores.", input="y")
    return np.array([classes.index(label) for label in labels.flat], float).reshape(labels.shape)


def _require_count(classes: Sequence[Label] | None, count: int) -> None:
    if classes and not len(classes) == len(set(classes)) == count:
        raise Refusal(f"'classes' should list {count} different names", input="classes")


def class_targets(y: Any, classes: Sequence[Label] | None, shape: tuple[int, ...]) -> Array:
    """Returns a row of wanted probabilities for each example, from labels or from such rows."""
    _require_count(classes, shape[-1])
    if isinstance(y, np.ndarray) and y.size == np.prod(shape):
        rows = shaped("y", y, shape, "the table of scores")
        require_shares("y", rows, in_rows=True)
        return rows
    places = _places(y, classes or range(shape[-1]))
    examples = shape[0] if len(shape) > 1 else 1
    if places.size != examples:
        fix = "Write a row of scores for each example, or use `loss: binary-cross-entropy`."
        raise Refusal(f"'y' has {places.size} labels, but the scores are of {examples}", fix, input="y")
    return (places.reshape(-1, 1) == np.arange(shape[-1])).astype(float).reshape(shape)


def binary_targets(y: Any, classes: Sequence[Label] | None, shape: tuple[int, ...]) -> Array:
    """Returns the wanted probability of the positive class for each score."""
    _require_count(classes, 2)
    if classes or not isinstance(y, np.ndarray) or y.min() < 0:
        y = _places(y, classes or [-1, 1])
    require_shares("y", y, in_rows=False)
    return shaped("y", y, shape, "the list of scores")
