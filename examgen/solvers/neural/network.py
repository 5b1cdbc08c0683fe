"""The inputs that describe a fully connected network, and their checks."""

from math import prod
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import (
    Array,
    Count,
    Matrix,
    PositiveCount,
    Real,
    Vector,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import Rows
from examgen.solvers.neural.activations import NAMES, NEGATIVE_SLOPE, Activation
from examgen.solvers.neural.tensors import OR_FORMULAS, Tensor, has_formulas, plus, shaped, times

_MOST_PATHS = 200
"""A formula for the output has a term for each path through the network."""
_MOST_SYMBOLIC_LAYERS = 6

Activations = Annotated[
    str | list[str], either(f"one of {', '.join(NAMES)}, or a list of them", Activation, list[Activation])
]


class Skip(BaseModel, extra="forbid", arbitrary_types_allowed=True, defer_build=True):
    start: Count
    end: PositiveCount
    weights: Matrix | None = None
    before_activation: bool = False


class Network(Solver):
    weights: Annotated[list[Annotated[Matrix, OR_FORMULAS]], Field(min_length=1)]
    """One matrix for each layer, with a row for each unit and a column for each of its inputs."""
    biases: list[Annotated[Vector, OR_FORMULAS]] | None = None
    """One list for each layer; 0 by default."""
    x: Annotated[Vector, OR_FORMULAS] | None = None
    """The input."""
    X: Annotated[Rows, OR_FORMULAS] | None = None
    """If there is no `x`: a batch, with a row for each example. Each layer's values then have such rows."""
    activations: Activations = "sigmoid"
    """`sigmoid`, `tanh`, `relu`, `softmax`, `linear`, `step`, `sign`, `leaky_relu`, `elu`, `softplus`, `gelu`
    or `silu`: one for all layers, or a list with one for each."""
    step_at_zero: Real | None = None
    """The value of `step` or `sign` at 0. Without it, no paper gets a key that depends on it."""
    negative_slope: Real = NEGATIVE_SLOPE
    """The slope of `leaky_relu` below 0."""
    dropout_masks: dict[Count, Tensor] | None = None
    """By layer, the factors on its values: 0 for a dropped unit. A batch may have a row for each example."""
    keep_probability: Annotated[Real, Field(gt=0, le=1)] = 1
    """The masked values are divided by this, as in inverted dropout."""
    skips: list[Skip] | None = None
    """Each adds the values of layer `start`, times any `weights`, to those of layer `end`. With
    `before_activation`, they are added to its z."""

    dependent_inputs = (only_with("negative_slope", activations="leaky_relu"),)

    def check(self) -> None:
        if self.x is None and self.X is None:
            raise Refusal("give the input as 'x', or a batch as 'X'", input="x")
        require_same_length(weights=self.weights, biases=self.biases, activations=self.layer_activations)
        for layer, (matrix, bias) in enumerate(zip(self.weights, self.layer_biases, strict=True)):
            if matrix.shape[1] != (width := self._widths[layer]):
                raise Refusal(
                    f"'weights[{layer}]' has {matrix.shape[1]} columns, but the layer has {width} inputs",
                    "Write a row for each unit, with a weight for each of its inputs.",
                    input="weights",
                )
            if len(bias) != len(matrix):
                message = f"'biases[{layer}]' has {len(bias)} entries, but the layer has {len(matrix)} units"
                raise Refusal(message, input="biases")
        if self.is_symbolic and (
            prod(self._widths) > _MOST_PATHS or len(self.weights) > _MOST_SYMBOLIC_LAYERS
        ):
            message = f"with formulas, the limit is {_MOST_SYMBOLIC_LAYERS} layers and {_MOST_PATHS} paths"
            raise Refusal(message, "Put in numbers, or use a smaller network.", input="weights")
        if self.keep_probability != 1 and not self.dropout_masks:
            raise Refusal("'keep_probability' needs 'dropout_masks'", input="keep_probability")
        _ = self._masks, self._skip_matrices

    @property
    def _given_input(self) -> Any:
        return self.X if self.x is None else self.x

    def _given_numbers(self) -> list[Any]:
        return [*self.weights, *(self.biases or ()), self._given_input]

    @step
    def is_symbolic(self) -> bool:
        """Whether the results are formulas."""
        return has_formulas(*self._given_numbers())

    def _cast(self, numbers: Any) -> Any:
        """Returns numbers as they are, or as exact fractions if they are to meet formulas."""
        if not self.is_symbolic:
            return numbers
        from examgen.solvers.neural.formula_arrays import exact

        return exact(numbers)

    @step
    def _widths(self) -> list[int]:
        return [self._given_input.shape[-1], *map(len, self.weights)]

    @step
    def _masks(self) -> dict[int, Array]:
        masks = {}
        for layer, mask in (self.dropout_masks or {}).items():
            if layer >= len(self.weights):
                message = f"dropout applies to the input, 0, and the hidden layers, so not to layer {layer}"
                raise Refusal(message, input="dropout_masks")
            rows = self._given_input.shape[:-1] if mask.ndim > 1 else ()
            masks[layer] = shaped("dropout_masks", mask, (*rows, self._widths[layer]), f"layer {layer}")
        return masks

    def _dropped(self, layer: int, values: Array) -> Array:
        if layer not in self._masks:
            return values
        return plus(values * self._cast(self._masks[layer]) / self._cast(self.keep_probability), 0)

    @step
    def _skip_matrices(self) -> list[tuple[Skip, Array]]:
        found = []
        for skip in self.skips or ():
            if not skip.start < skip.end <= len(self.weights):
                message = f"a skip should lead forwards, between the layers 0 and {len(self.weights)}"
                raise Refusal(message, input="skips")
            shape = (self._widths[skip.end], self._widths[skip.start])
            matrix = np.eye(shape[1]) if skip.weights is None else skip.weights
            if matrix.shape != shape:
                message = f"the skip to layer {skip.end} needs 'weights' of {shape[0]} × {shape[1]}"
                raise Refusal(message, input="skips")
            found.append((skip, self._cast(matrix)))
        return found

    @step
    def skip_settings(self) -> list[dict[str, Any]]:
        """Each skip's `start`, `end` and `before_activation`, with the default filled in."""
        return [skip.model_dump(exclude={"weights"}) for skip in self.skips or ()]

    def _with_skips(self, values: Array, earlier: list[Array], before_activation: bool) -> Array:
        """Adds what skips into the layer that follows the `earlier` ones."""
        for skip, matrix in self._skip_matrices:
            if (skip.end, skip.before_activation) == (len(earlier), before_activation):
                values = plus(values, times(earlier[skip.start], matrix.T))
        return values

    @step
    def layer_activations(self) -> list[str]:
        """The name of each layer's activation."""
        named = self.activations
        return [named] * len(self.weights) if isinstance(named, str) else named

    @step
    def layer_biases(self) -> list[Array]:
        """Each layer's biases."""
        biases = [np.zeros(len(matrix)) for matrix in self.weights] if self.biases is None else self.biases
        return list(map(self._cast, biases))

    @step
    def _weights(self) -> list[Array]:
        return list(map(self._cast, self.weights))

    @step
    def network_input(self) -> Array:
        """`x` or `X`, after any dropout."""
        return self._dropped(0, self._cast(self._given_input))
