"""The forward pass of a fully connected network."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Matrix, Vector, either, require_same_length
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product, ratio
from examgen.solvers.mathematics.probability import sigmoid, softmax

ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "sigmoid": sigmoid,
    "tanh": np.tanh,
    "relu": lambda z: np.maximum(z, 0),
    "softmax": softmax,
    "linear": lambda z: z,
}

_Activation = Annotated[
    Literal["sigmoid", "tanh", "relu", "softmax", "linear"],
    BeforeValidator(lambda name: name.lower() if isinstance(name, str) else name),
]
Activations = Annotated[
    str | list[str],
    either(f"one of {', '.join(ACTIVATIONS)}, or a list of them", _Activation, list[_Activation]),
]


class ForwardProp(Solver, name="forward-prop", result="output"):
    """The output of a feed-forward network.

    Each layer computes z = W a + b from the values a of the layer before, and applies its activation.
    The sigmoid is the logistic function 1 / (1 + exp(−z)).
    """

    weights: Annotated[list[Matrix], Field(min_length=1)]
    """One matrix for each layer, with a row for each unit and a column for each of its inputs."""
    biases: list[Vector] | None = None
    """One list for each layer; 0 by default."""
    x: Vector
    """The input."""
    activations: Activations = "sigmoid"
    """`sigmoid`, `tanh`, `relu`, `softmax` or `linear`: one for all layers, or a list with one for each."""

    def check(self) -> None:
        require_same_length(weights=self.weights, biases=self.biases, activations=self.layer_activations)
        width = len(self.x)
        for layer, (matrix, bias) in enumerate(zip(self.weights, self.layer_biases, strict=True)):
            if matrix.shape[1] != width:
                raise Refusal(
                    f"'weights[{layer}]' has {matrix.shape[1]} columns, but the layer has {width} inputs",
                    "Write a row for each unit, with a weight for each of its inputs.",
                    input="weights",
                )
            width = len(matrix)
            if len(bias) != width:
                message = f"'biases[{layer}]' has {len(bias)} entries, but the layer has {width} units"
                raise Refusal(message, input="biases")

    @step
    def layer_activations(self) -> list[str]:
        """The name of each layer's activation."""
        named = self.activations
        return [named] * len(self.weights) if isinstance(named, str) else named

    @step
    def layer_biases(self) -> list[Array]:
        """Each layer's biases."""
        return [np.zeros(len(matrix)) for matrix in self.weights] if self.biases is None else self.biases

    @step
    def _weights(self) -> list[Array]:
        return self.weights

    def _activate(self, name: str, z: Array) -> Array:
        return ACTIVATIONS[name](z)

    def _hidden(self, name: str, z: Array) -> Array:
        return self._activate(name, z)

    def _last(self, name: str, z: Array) -> Array:
        return self._activate(name, z)

    def _layer(self, activate: Callable[[Array], Array], sums: Array, bias: Array) -> tuple[Array, Array]:
        z = denoised_difference(sums, -bias)
        return z, activate(z)

    @step
    def _layers(self) -> list[tuple[Array, Array]]:
        layers: list[tuple[Array, Array]] = []
        a = self.x
        for matrix, bias, name in zip(self._weights, self.layer_biases, self.layer_activations, strict=True):
            activate = self._hidden if len(layers) + 1 < len(self.weights) else self._last
            z, a = self._layer(partial(activate, name), denoised_product(matrix, a), bias)
            layers.append((z, a))
        return layers

    @step
    def pre_activations(self) -> list[Array]:
        """Each layer's z."""
        return [z for z, _ in self._layers]

    @step
    def layer_outputs(self) -> list[Array]:
        """Each layer's values after its activation."""
        return [a for _, a in self._layers]

    @step
    def output(self) -> Array:
        """The values of the last layer."""
        return self.layer_outputs[-1]

    def _scaled_biases(self, hidden: float, last: float) -> list[Array]:
        *others, final = self.right("layer_biases")
        return [*(hidden * bias for bias in others), last * final]

    @mistake(replaces=layer_biases)
    def biases_dropped(self) -> list[Array]:
        """The biases were left out; each unit adds its own to the weighted sum."""
        return self._scaled_biases(0, 0)

    @mistake(replaces=layer_biases)
    def hidden_biases_dropped(self) -> list[Array]:
        """The hidden units' biases were left out; each unit adds its own to the weighted sum."""
        return self._scaled_biases(0, 1)

    @mistake(replaces=layer_biases)
    def output_bias_dropped(self) -> list[Array]:
        """The bias of the output layer was left out; it is added there as in the other layers."""
        return self._scaled_biases(1, 0)

    @mistake(replaces=layer_biases)
    def biases_subtracted(self) -> list[Array]:
        """The biases were subtracted, like thresholds; they are added."""
        return self._scaled_biases(-1, -1)

    @mistake(replaces=_layer)
    def bias_after_activation(
        self, activate: Callable[[Array], Array], sums: Array, bias: Array
    ) -> tuple[Array, Array]:
        """The bias was added after the activation; it is part of the sum that goes into it."""
        return sums, activate(sums) + bias

    @mistake(replaces=_weights)
    def weights_transposed(self) -> list[Array]:
        """A weight matrix was read by columns; each row holds the weights into one unit."""
        return [matrix.T if matrix.shape[0] == matrix.shape[1] else matrix for matrix in self.weights]

    @mistake(replaces=_activate)
    def sigmoid_sign(self, name: str, z: Array) -> Array:
        """The sigmoid was computed with $e^{z}$ in its denominator; it has $e^{-z}$."""
        return ACTIVATIONS[name](-z if name == "sigmoid" else z)

    @mistake(replaces=_activate)
    def sigmoid_for_tanh(self, name: str, z: Array) -> Array:
        r"""The sigmoid was used where the network has $\tanh$, which runs from $-1$ to $1$."""
        return ACTIVATIONS["sigmoid" if name == "tanh" else name](z)

    @mistake(replaces=_activate)
    def absolute_for_relu(self, name: str, z: Array) -> Array:
        """A negative input of ReLU lost its sign; ReLU turns it into 0."""
        return abs(z) if name == "relu" else ACTIVATIONS[name](z)

    @mistake(replaces=_hidden)
    def hidden_activation_skipped(self, name: str, z: Array) -> Array:
        """The hidden units passed on their weighted sums; the activation is applied first."""
        return z

    @mistake(replaces=_hidden)
    def hidden_step(self, name: str, z: Array) -> Array:
        """The hidden units were treated as switches that give 0 or 1; they apply their activation."""
        return (z > 0).astype(float)

    @mistake(replaces=_hidden)
    def hidden_sigmoid(self, name: str, z: Array) -> Array:
        """The sigmoid was applied in a ReLU layer, whose units pass on a positive input unchanged."""
        return self._activate("sigmoid" if name == "relu" else name, z)

    @mistake(replaces=_last)
    def output_activation_skipped(self, name: str, z: Array) -> Array:
        """The output layer's weighted sum was taken as the output; its activation is applied too."""
        return z

    @mistake(replaces=_last)
    def hidden_activation_at_output(self, name: str, z: Array) -> Array:
        """The hidden layer's activation was applied at the output too; the output layer has its own."""
        return self._activate(self.layer_activations[-2:][0], z)

    @mistake(replaces=_last)
    def sigmoid_for_softmax(self, name: str, z: Array) -> Array:
        """Each output went through its own sigmoid; softmax divides by a sum over all the outputs."""
        return self._activate("sigmoid" if name == "softmax" else name, z)

    @mistake(replaces=_last)
    def softmax_without_exp(self, name: str, z: Array) -> Array:
        """The weighted sums were divided by their total; softmax exponentiates them first."""
        return z * ratio(1, z.sum()) if name == "softmax" else self._activate(name, z)
