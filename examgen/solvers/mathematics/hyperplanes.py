"""Linear scores w · x + b for two classes or several, and the boundary at which a score is 0."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Label, Matrix, Real, Vector, either
from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.matrices import Point, without_noise

Weights = Annotated[Array, either("a list of numbers, or a row of them for each class", Point, Matrix)]
Biases = Annotated[float | Array, either("a number, or one for each class", Real, Vector)]


def examples_for(weights: Array, X: Array) -> Array:
    """Returns a row for each example. A plain list with an entry for each weight is one example."""
    rows = X.T if X.shape == (weights.shape[-1], 1) else X
    if rows.shape[1] != weights.shape[-1]:
        message = f"'X' has {rows.shape[1]} features, but there are {weights.shape[-1]} 'weights'"
        raise Refusal(message, "Give the intercept as 'bias'.", input="X")
    return rows


def require_matching_bias(weights: Array, bias: float | Array) -> None:
    if weights.ndim == 2 and len(weights) == 1:
        raise Refusal("'weights' has a single row", "Give a plain list for two classes.", input="weights")
    if np.shape(bias) not in ((), weights.shape[:-1]):
        raise Refusal("'bias' should be one number, or one for each row of 'weights'", input="bias")


def linear_scores(rows: Any, weights: Any, bias: Any) -> Array:
    """Returns w · x + b for each row, with a column for each class if the weights are a matrix."""
    return without_noise(rows @ weights.T + bias, abs(rows) @ abs(weights.T))


def classes_of(labels: Sequence[Label] | None, count: int, names: Sequence[Label] | None) -> list[Label]:
    """Returns the `count` classes in order, where the labels need not include them all."""
    seen = set(labels or ())
    if names is not None:
        if len(names) != count or len(set(names)) != count or not seen <= set(names):
            raise Refusal(f"'class_order' should list {count} classes, with all of 'y'", input="class_order")
        return list(names)
    if len(seen) == count:
        return sorted_classes(seen)
    numberings = [range(-1, 2, 2), range(2)] if count == 2 else [range(count), range(1, count + 1)]
    fitting = [numbers for numbers in numberings if seen <= set(numbers)]
    if len(fitting) == 1 or (fitting and (count == 2 or not seen)):
        return [*fitting[0]]
    fix = "List the classes under 'class_order', in the order of the weights."
    raise Refusal(f"the model has {count} classes, but 'y' has {len(seen)}", fix, input="y")


def boundary_points(w: Array, b: Any) -> list[float] | None:
    """Returns the x at which w x + b = 0, as a list; None unless there is one weight."""
    if w.shape != (1,):
        return None
    return [float(-b / w[0]) + 0.0] if w[0] else []


def boundary_line_of(w: Array, b: Any) -> list[float] | None:
    """Returns the slope and intercept of w · x + b = 0, solved for x₂; None if that cannot be done."""
    return [float(-w[0] / w[1]) + 0.0, float(-b / w[1]) + 0.0] if w.shape == (2,) and w[1] else None
