"""Activation functions and their derivatives."""

import math
from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.probability import sigmoid, softmax
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.neural.tensors import has_formulas

NEGATIVE_SLOPE = 0.01

Name = Literal[
    "sigmoid", "tanh", "relu", "softmax", "linear", "step", "sign", "leaky_relu", "elu", "softplus", "gelu",
    "silu",
]  # fmt: skip
NAMES = get_args(Name)
_SYNONYMS = {"logistic": "sigmoid", "identity": "linear", "none": "linear", "threshold": "step"}
_SYNONYMS |= {"heaviside": "step", "swish": "silu", "leakyrelu": "leaky_relu"}


def _usual_name(name: Any) -> Any:
    if not isinstance(name, str):
        return name
    name = name.lower().replace("-", "_").replace(" ", "_")
    return _SYNONYMS.get(name, name)


Activation = Annotated[Name, BeforeValidator(_usual_name)]


def _normal_cdf(z: Array) -> Array:
    return np.vectorize(math.erfc)(-z / math.sqrt(2)) / 2


def _sigmoid_slope(z: Array) -> Array:
    return sigmoid(z) * sigmoid(-z)


_VALUES: dict[str, Callable[[Array], Array]] = {
    "sigmoid": sigmoid,
    "tanh": np.tanh,
    "relu": lambda z: np.maximum(z, 0),
    "softmax": softmax,
    "linear": lambda z: z,
    "elu": lambda z: np.where(z > 0, z, np.expm1(np.minimum(z, 0))),
    "softplus": lambda z: np.logaddexp(0, z),
    "gelu": lambda z: z * _normal_cdf(z),
    "silu": lambda z: z * sigmoid(z),
}
_SLOPES: dict[str, Callable[[Array], Array]] = {
    "sigmoid": _sigmoid_slope,
    "tanh": lambda z: 4 * _sigmoid_slope(2 * z),
    "linear": np.ones_like,
    "step": np.zeros_like,
    "sign": np.zeros_like,
    "elu": lambda z: np.exp(np.minimum(z, 0)),
    "softplus": sigmoid,
    "gelu": lambda z: _normal_cdf(z) + z * np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi),
    "silu": lambda z: sigmoid(z) + z * _sigmoid_slope(z),
}
SLOPES_BY_VALUE: dict[str, Callable[[Array], Array]] = {
    "sigmoid": lambda a: a * (1 - a),
    "tanh": lambda a: 1 - a**2,
}
"""The derivatives that students compute from a unit's value. They lose their digits where it saturates."""


def activate(
    name: str, z: Array, negative_slope: float = NEGATIVE_SLOPE, step_at_zero: float | None = None
) -> Array:
    """Returns the activation of each entry. Softmax works along the last axis."""
    if has_formulas(z):
        from examgen.solvers.neural import formula_arrays

        return formula_arrays.activate(name, z, negative_slope, step_at_zero)
    if name == "leaky_relu":
        return np.where(z > 0, z, negative_slope * z)
    if name not in ("step", "sign"):
        return _VALUES[name](z)
    low = 0 if name == "step" else -1
    if step_at_zero is None and not z.all():
        wording = f"a {name} unit gets the input 0, where courses give it the values {{}}"
        step_at_zero = choose([low, 1], wording, False, fix="add `step_at_zero` under `given`")
    return np.select([z > 0, z < 0], [1.0, float(low)], step_at_zero or 0.0)


def slope(name: str, z: Array, negative_slope: float = NEGATIVE_SLOPE, break_ties: bool = False) -> Array:
    """Returns the derivative of an activation that works on each unit alone, so not of softmax."""
    if has_formulas(z):
        from examgen.solvers.neural import formula_arrays

        return formula_arrays.slope(name, z, negative_slope)
    if name not in ("relu", "leaky_relu"):
        return _SLOPES[name](z)
    left = at_zero = 0 if name == "relu" else negative_slope
    if not z.all():
        at_zero = choose([left, 1], "a ReLU unit gets the input 0, where it has the slopes {}", break_ties)
    return np.select([z > 0, z < 0], [1.0, float(left)], at_zero)


def through_softmax(values: Array, gradient: Array) -> Array:
    """Returns the gradient with respect to a softmax's inputs, from that with respect to its values."""
    return values * (gradient - (values * gradient).sum(axis=-1, keepdims=True))
