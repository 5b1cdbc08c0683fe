"""The forward pass of a fully connected network."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.neural.activations import activate
from examgen.solvers.neural.network import Network
from examgen.solvers.neural.tensors import plus, times


class LayerValues(NamedTuple):
    z: Array
    activated: Array
    passed_on: Array
    """After any skip connection and dropout."""


def _uses(activation: str) -> Callable[["ForwardProp"], bool]:
    return lambda network: activation in network.layer_activations


class ForwardProp(Network, name="forward-prop", result="output"):
    """The output of a feed-forward network.

    Each layer computes z = W a + b from the values a of the layer before, and applies its activation.
    The sigmoid is the logistic function 1 / (1 + exp(−z)). Weights, biases and inputs may be formulas, and
    the results are then formulas too. Dropout masks and skips number the layers from 1, and the input as 0.

    Also called: forward pass, multilayer perceptron, MLP, artificial neural network, threshold unit, logic
    gate, activation function, dropout, residual or skip connection
    """

    commonest: ClassVar[tuple[str, ...]] = (
        "biases-dropped",
        "output-activation-skipped",
        "hidden-activation-skipped",
        "weights-transposed",
        "sigmoid-sign",
    )

    example = {
        "x": [1, 2],
        "weights": [[[0.1, 0.8], [0.3, -0.8]], [[0.2, 0.7]]],
        "activations": ["relu", "linear"],
    }

    def _activate(self, name: str, z: Array) -> Array:
        return activate(name, z, self.negative_slope, self.step_at_zero)

    def _hidden(self, name: str, z: Array) -> Array:
        return self._activate(name, z)

    def _last(self, name: str, z: Array) -> Array:
        return self._activate(name, z)

    def _layer(self, activate: Callable[[Array], Array], sums: Array, bias: Array) -> tuple[Array, Array]:
        z = plus(sums, bias)
        return z, activate(z)

    @step
    def _layers(self) -> list[LayerValues]:
        layers: list[LayerValues] = []
        values = [self.network_input]
        for matrix, bias, name in zip(self._weights, self.layer_biases, self.layer_activations, strict=True):
            function = self._hidden if len(values) < len(self.weights) else self._last
            sums = self._with_skips(times(values[-1], matrix.T), values, True)
            z, a = self._layer(partial(function, name), sums, bias)
            if self.is_revised("pre_activations"):
                z = self.revised("pre_activations", len(layers), z)
                a = function(name, z)
            a = self.revised("activated_values", len(layers), a)
            passed_on = self._dropped(len(values), self._with_skips(a, values, False))
            values.append(self.revised("layer_outputs", len(layers), passed_on))
            layers.append(LayerValues(z, a, values[-1]))
        return layers

    @step
    def pre_activations(self) -> list[Array]:
        """Each layer's z."""
        return [layer.z for layer in self._layers]

    @step
    def activated_values(self) -> list[Array]:
        """Each layer's values right after its activation."""
        return [layer.activated for layer in self._layers]

    @step
    def layer_outputs(self) -> list[Array]:
        """Each layer's values after its activation, and after any skip connection and dropout."""
        return [layer.passed_on for layer in self._layers]

    @step
    def output(self) -> Array:
        """The values of the last layer."""
        return self.layer_outputs[-1]

    def _scaled_biases(self, hidden: int, last: int) -> list[Array]:
        *others, final = self.right("layer_biases")
        return [*(hidden * bias for bias in others), last * final]

    @mistake(replaces=Network.layer_biases)
    def biases_dropped(self) -> list[Array]:
        """The biases were left out; each unit adds its own to the weighted sum."""
        return self._scaled_biases(0, 0)

    @mistake(replaces=Network.layer_biases)
    def hidden_biases_dropped(self) -> list[Array]:
        """The hidden units' biases were left out; each unit adds its own to the weighted sum."""
        return self._scaled_biases(0, 1)

    @mistake(replaces=Network.layer_biases)
    def output_bias_dropped(self) -> list[Array]:
        """The bias of the output layer was left out; it is added there as in the other layers."""
        return self._scaled_biases(1, 0)

    @mistake(replaces=Network.layer_biases)
    def biases_subtracted(self) -> list[Array]:
        """The biases were subtracted, like thresholds; they are added."""
        return self._scaled_biases(-1, -1)

    @mistake(replaces=_layer)
    def bias_after_activation(
        self, activate: Callable[[Array], Array], sums: Array, bias: Array
    ) -> tuple[Array, Array]:
        """The bias was added after the activation; it is part of the sum that goes into it."""
        return sums, activate(sums) + bias

    @mistake(replaces=Network._weights)
    def weights_transposed(self) -> list[Array]:
        """A weight matrix was read by columns; each row holds the weights into one unit."""
        return [
            matrix.T if matrix.shape[0] == matrix.shape[1] else matrix for matrix in self.right("_weights")
        ]

    @mistake(replaces=_activate, only_if=_uses("sigmoid"))
    def sigmoid_sign(self, name: str, z: Array) -> Array:
        """The sigmoid was computed with $e^{z}$ in its denominator; it has $e^{-z}$."""
        return self.right("_activate", name, -z if name == "sigmoid" else z)

    @mistake(replaces=_activate, only_if=_uses("tanh"))
    def sigmoid_for_tanh(self, name: str, z: Array) -> Array:
        r"""The sigmoid was used where the network has $\tanh$, which runs from $-1$ to $1$."""
        return self.right("_activate", "sigmoid" if name == "tanh" else name, z)

    @mistake(replaces=_activate, only_if=_uses("relu"))
    def absolute_for_relu(self, name: str, z: Array) -> Array:
        """A negative input of ReLU lost its sign; ReLU turns it into 0."""
        return abs(z) if name == "relu" else self.right("_activate", name, z)

    @mistake(replaces=_hidden)
    def hidden_activation_skipped(self, name: str, z: Array) -> Array:
        """The hidden units passed on their weighted sums; the activation is applied first."""
        return z

    @mistake(replaces=_hidden)
    def hidden_step(self, name: str, z: Array) -> Array:
        """The hidden units were treated as switches that give 0 or 1; they apply their activation."""
        return activate("step", z, step_at_zero=self.step_at_zero or 0)

    @mistake(replaces=_hidden, only_if=_uses("relu"))
    def hidden_sigmoid(self, name: str, z: Array) -> Array:
        """The sigmoid was applied in a ReLU layer, whose units pass on a positive input unchanged."""
        return self._activate("sigmoid" if name == "relu" else name, z)

    @mistake(replaces=_last)
    def output_activation_skipped(self, name: str, z: Array) -> Array:
        """The output layer's weighted sum was taken as the output; its activation is applied too."""
        return z

    @mistake(replaces=_last, only_if=lambda self: len(set(self.layer_activations)) > 1)
    def hidden_activation_at_output(self, name: str, z: Array) -> Array:
        """The hidden layer's activation was applied at the output too; the output layer has its own."""
        return self._activate(self.layer_activations[-2:][0], z)

    @mistake(replaces=_last, only_if=_uses("softmax"))
    def sigmoid_for_softmax(self, name: str, z: Array) -> Array:
        """Each output went through its own sigmoid; softmax divides by a sum over all the outputs."""
        return self._activate("sigmoid" if name == "softmax" else name, z)

    @mistake(replaces=_last, only_if=_uses("softmax"))
    def softmax_without_exp(self, name: str, z: Array) -> Array:
        """The weighted sums were divided by their total; softmax exponentiates them first."""
        if name != "softmax":
            return self._activate(name, z)
        if np.any((totals := z.sum(axis=-1, keepdims=True)) == 0):
            raise Refusal("this divides by zero")
        return z / totals

    @mistake(replaces=Network._dropped, only_if=lambda self: self.dropout_masks)
    def kept_units_not_scaled(self, layer: int, values: Array) -> Array:
        """The units that dropout keeps were not scaled up; they are divided by the keep probability."""
        return values * self._cast(self._masks.get(layer, 1))

    @mistake(replaces=Network._with_skips, only_if=lambda self: self.skips)
    def skip_left_out(self, values: Array, earlier: list[Array], before_activation: bool) -> Array:
        """The skip connection was left out; its values are added to the layer that it leads to."""
        return values
