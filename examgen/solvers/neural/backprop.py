"""One step of gradient descent on a fully connected network."""

from typing import Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Positive
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.mathematics.probability import require_distribution, sigmoid
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.neural.forward_prop import ForwardProp


def _slope(name: str, z: Array) -> Array:
    """Returns the derivative of an activation that works on each unit alone."""
    if name == "sigmoid":
        return sigmoid(z) * sigmoid(-z)
    if name == "tanh":
        return 4 * _slope("sigmoid", 2 * z)
    return (z > 0).astype(float) if name == "relu" else np.ones(len(z))


class Backprop(ForwardProp, name="backprop", result="next_weights"):
    """The gradients of a network's loss on one example, and the weights after one step against them.

    Every gradient uses the old weights. The loss is half the summed squared error, or the cross-entropy
    in natural logarithms. The derivative of ReLU at 0 is taken as 0.
    """

    target: Point
    """The wanted value of each output."""
    learning_rate: Positive | None = None
    """η. Without it there are gradients, but no step."""
    loss_function: Literal["half_squared", "cross_entropy"] = "half_squared"
    """The cross-entropy needs a sigmoid or softmax output."""
    break_ties: bool = False
    """Whether the text states ReLU's derivative at 0. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        super().check()
        if len(self.target) != (outputs := len(self.weights[-1])):
            message = f"'target' has {len(self.target)} entries, but the network has {outputs} outputs"
            raise Refusal(message, input="target")
        if self.loss_function == "half_squared":
            return
        if self.layer_activations[-1] == "softmax":
            require_distribution("target", self.target)
        elif self.layer_activations[-1] != "sigmoid":
            raise Refusal("the cross-entropy needs a sigmoid or softmax output", input="loss_function")
        if self.target.min() < 0 or self.target.max() > 1:
            raise Refusal("for the cross-entropy, 'target' should lie from 0 to 1", input="target")

    @step
    def loss(self) -> float:
        """The loss before the step."""
        z, target = self.pre_activations[-1], self.target
        if self.loss_function == "half_squared":
            return float(np.sum((self.output - target) ** 2) / 2)
        if self.layer_activations[-1] == "softmax":
            return float(target @ (np.logaddexp.reduce(z) - z))
        return float(target @ np.logaddexp(0, -z) + (1 - target) @ np.logaddexp(0, z))

    @step
    def errors(self) -> Array:
        """Each output less its target."""
        return self.output - self.target

    def _derivative(self, layer: int) -> Array:
        name, z = self.layer_activations[layer], self.pre_activations[layer]
        slopes = _slope(name, z)
        if name == "relu" and not z.all():
            slopes[z == 0] = choose(
                [0, 1], "a ReLU unit gets the input 0, where it has the slopes {}", self.break_ties
            )
        return slopes

    def _through(self, layer: int, by_output: Array) -> Array:
        """Turns the gradient with respect to a layer's values into that with respect to its z."""
        if self.layer_activations[layer] == "softmax":
            a = self.layer_outputs[layer]
            return a * (by_output - a @ by_output)
        return by_output * self._derivative(layer)

    @step
    def _output_delta(self) -> Array:
        return self.errors if self.loss_function == "cross_entropy" else self._through(-1, self.errors)

    def _hidden_delta(self, layer: int, later_delta: Array) -> Array:
        return self._through(layer, later_delta @ self._weights[layer + 1])

    @step
    def deltas(self) -> list[Array]:
        """For each layer, the gradient of the loss with respect to its z, and so to its biases."""
        deltas = [self._output_delta]
        for layer in reversed(range(len(self.weights) - 1)):
            deltas.append(self._hidden_delta(layer, deltas[-1]))
        return deltas[::-1]

    @step
    def _layer_inputs(self) -> list[Array]:
        return [self.x, *self.layer_outputs[:-1]]

    @step
    def gradients(self) -> list[Array]:
        """For each layer, the gradient of the loss with respect to its weights."""
        return [np.outer(delta, a) for delta, a in zip(self.deltas, self._layer_inputs, strict=True)]

    @step
    def _rate(self) -> float | None:
        return self.learning_rate

    def _stepped(self, values: list[Array], gradients: list[Array]) -> list[Array] | None:
        if self._rate is None:
            return None
        return [value - self._rate * gradient for value, gradient in zip(values, gradients, strict=True)]

    @step
    def next_weights(self) -> list[Array] | None:
        """The weights after the step."""
        return self._stepped(self.weights, self.gradients)

    @step
    def next_biases(self) -> list[Array] | None:
        """The biases after the step, for a network that has some and trains them too."""
        return None if self.biases is None else self._stepped(self.biases, self.deltas)

    @mistake(replaces=errors)
    def error_reversed(self) -> Array:
        """The error was taken as target less output; the derivative of the loss is output less target."""
        return self.target - self.output

    @mistake(replaces=errors)
    def half_forgotten(self) -> Array:
        """The 2 from differentiating the square was kept; the $1/2$ in the loss cancels it."""
        return (self.output - self.target) * (2 if self.loss_function == "half_squared" else 1)

    @mistake(replaces=errors)
    def half_kept(self) -> Array:
        """The $1/2$ of the loss stayed in its derivative; the 2 from the square cancels it."""
        return (self.output - self.target) / (2 if self.loss_function == "half_squared" else 1)

    @mistake(replaces=_derivative)
    def derivative_at_output(self, layer: int) -> Array:
        """The activation's derivative was evaluated at the unit's value; it is evaluated at its $z$."""
        return _slope(self.layer_activations[layer], self.layer_outputs[layer])

    @mistake(replaces=_derivative)
    def wrong_derivative(self, layer: int) -> Array:
        r"""Two derivatives were mixed up: that of the sigmoid is $a(1 - a)$, that of $\tanh$ is $1 - a^2$."""
        a = self.layer_outputs[layer]
        swapped = {"sigmoid": 1 - a * a, "tanh": a * (1 - a)}
        return swapped.get(self.layer_activations[layer], self.right("_derivative", layer))

    @mistake(replaces=_output_delta)
    def output_derivative_dropped(self) -> Array:
        """The derivative of the output's activation was left out of the chain rule."""
        return self.errors

    @mistake(replaces=_output_delta)
    def output_derivative_kept(self) -> Array:
        """The error was multiplied by the output activation's derivative; the cross-entropy cancels it."""
        return self._through(-1, self.errors)

    @mistake(replaces=_hidden_delta)
    def hidden_derivative_dropped(self, layer: int, later_delta: Array) -> Array:
        """The derivative of the hidden activation was left out of the chain rule."""
        return later_delta @ self._weights[layer + 1]

    @mistake(replaces=_hidden_delta)
    def outgoing_weight_dropped(self, layer: int, later_delta: Array) -> Array:
        """The error was passed back unweighted; it is multiplied by the weight of the edge it goes along."""
        return self._through(layer, np.full(len(self.weights[layer]), later_delta.sum()))

    @mistake(replaces=_hidden_delta)
    def new_weights_used(self, layer: int, later_delta: Array) -> Array:
        """The error was passed back through weights already updated; all gradients use the old ones."""
        change = (self.learning_rate or 0) * np.outer(later_delta, self.layer_outputs[layer])
        return self._through(layer, later_delta @ (self._weights[layer + 1] - change))

    @mistake(replaces=_layer_inputs)
    def input_factor_dropped(self) -> list[Array]:
        r"""The unit's $\delta$ was taken as the gradient; multiply it by the value the weight carries."""
        return [np.ones(matrix.shape[1]) for matrix in self.weights]

    @mistake(replaces=_layer_inputs)
    def sum_for_value(self) -> list[Array]:
        """The gradient used a hidden unit's weighted sum; the weight carries the activated value."""
        return [self.x, *self.pre_activations[:-1]]

    @mistake(replaces=_rate)
    def learning_rate_dropped(self) -> float | None:
        """The whole gradient was subtracted; it is multiplied by the learning rate first."""
        return self.learning_rate and 1
