"""One step of gradient descent on a fully connected network."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, NonNegative, Positive
from examgen.solvers.neural.activations import SLOPES_BY_VALUE, slope, through_softmax
from examgen.solvers.neural.forward_prop import ForwardProp
from examgen.solvers.neural.output_losses import LossName, output_loss, output_slope, require_targets
from examgen.solvers.neural.tensors import OR_FORMULAS, Tensor, plus, shaped, times


class Backprop(ForwardProp, name="backprop", result="next_weights"):
    """The gradients of a network's loss on an example or a batch, and the weights after one step.

    Every gradient uses the old weights. A loss is summed over the outputs, but `mean_squared` takes their
    mean. The cross-entropy is in natural logarithms, `huber` is linear beyond 1, and `hinge` takes targets
    of ±1. The derivative of ReLU at 0 is taken as 0. Weights, biases, inputs, targets, the upstream gradient
    and the learning rate may be formulas.

    Also called: backpropagation, backward pass, chain rule, delta rule, error signal, upstream gradient,
    weight update
    """

    commonest = (
        "error-reversed",
        "output-derivative-dropped",
        "hidden-derivative-dropped",
        "input-factor-dropped",
        "new-weights-used",
        "learning-rate-dropped",
    )

    target: Annotated[Tensor, OR_FORMULAS] | None = None
    """The wanted value of each output, with a row for each example of a batch."""
    upstream: Annotated[Tensor, OR_FORMULAS] | None = None
    """If there is no `target`: the gradient of the loss with respect to the output, after its activation."""
    learning_rate: Annotated[Positive, OR_FORMULAS] | None = None
    """η. Without it there is no step, and the result is the gradients."""
    loss_function: LossName = "half_squared"
    """The cross-entropy needs a sigmoid or softmax output."""
    batch_reduction: Literal["sum", "mean"] = "sum"
    """How the examples' losses and gradients are combined."""
    l2_penalty: NonNegative = 0
    """λ, which adds λ/2 times the squares of the layers' weights to the loss."""
    break_ties: bool = False
    """Whether the text states ReLU's derivative at 0. Otherwise no paper gets a key that depends on it."""

    example = {
        "x": [1.5, -1.5],
        "target": 1,
        "weights": [[[-0.4, -0.6], [-0.3, -0.7]], [[-1, 1.5]]],
        "biases": [[0.7, -1], [-0.1]],
    }

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "next_weights" if "learning_rate" in given else "gradients"

    def check(self) -> None:
        super().check()
        if self.target is None and self.upstream is None:
            raise Refusal("give the 'target', or the 'upstream' gradient", input="target")
        wanted = self._wanted
        if self.target is not None:
            require_targets("target", self.loss_function, self.layer_activations[-1], wanted)
        late_skips = [skip.end for skip in self.skips or () if not skip.before_activation]
        if self._slope_cancels and len(self.weights) in late_skips:
            message = "with the cross-entropy, a skip to the output must come before its activation"
            raise Refusal(message, "Add `before_activation: true`.", input="skips")

    def _given_numbers(self) -> list[Any]:
        return [*super()._given_numbers(), self.target, self.upstream, self.learning_rate]

    @step
    def _wanted(self) -> Array:
        """The target or the upstream gradient, shaped like the output."""
        name = "upstream" if self.target is None else "target"
        given, outputs = getattr(self, name), self._widths[-1]
        if self.x is not None and given.size != outputs:
            message = f"'{name}' has {given.size} entries, but the network has {outputs} outputs"
            raise Refusal(message, input=name)
        return self._cast(shaped(name, given, (*self._given_input.shape[:-1], outputs), "the output"))

    @property
    def _slope_cancels(self) -> bool:
        return self.target is not None and self.loss_function == "cross_entropy"

    @property
    def _has_half(self) -> bool:
        return self.target is not None and self.loss_function == "half_squared"

    @property
    def _has_own_values(self) -> bool:
        return self.is_revised("activated_values", "layer_outputs", "output")

    @step
    def _unit_values(self) -> list[Array]:
        """`activated_values`, read from the steps that repeat them, which may hold a student's numbers."""
        if self.skips or self.dropout_masks:
            return self.activated_values
        return [*self.layer_outputs[:-1], self.output]

    @step
    def _divisor(self) -> int:
        return len(self._given_input) if self.x is None and self.batch_reduction == "mean" else 1

    @step
    def loss(self) -> Any:
        """The loss before the step."""
        if self.target is None:
            return None
        z, name = None if self._has_own_values else self.pre_activations[-1], self.layer_activations[-1]
        loss = np.sum(output_loss(self.loss_function, name, z, self.output, self._wanted)) / self._divisor
        if self.l2_penalty:
            loss += self._cast(self.l2_penalty) / 2 * sum(np.sum(matrix**2) for matrix in self._weights)
        return loss

    @step
    def errors(self) -> Any:
        """Each output less its target."""
        return None if self.target is None else plus(self.output, -self._wanted)

    @step
    def loss_slopes(self) -> Array:
        """The derivative of each example's loss by its outputs; for the cross-entropy, by their z."""
        if self.target is None:
            return self._wanted
        return output_slope(self.loss_function, self.errors, self._wanted, self.break_ties)

    def _derivative(self, layer: int) -> Array:
        name, z = self.layer_activations[layer], self.pre_activations[layer]
        if self._has_own_values and name in SLOPES_BY_VALUE:
            return SLOPES_BY_VALUE[name](self._unit_values[layer])
        return slope(name, z, self.negative_slope, self.break_ties)

    @step
    def activation_slopes(self) -> list[Array | None]:
        """For each layer but a softmax, the derivative of its activation at each unit."""
        names = enumerate(self.layer_activations)
        return [None if name == "softmax" else self._derivative(layer) for layer, name in names]

    def _through(self, layer: int, by_output: Array) -> Array:
        """Turns the gradient with respect to a layer's values into that with respect to its z."""
        if self.layer_activations[layer] == "softmax":
            return through_softmax(self._unit_values[layer], by_output)
        return by_output * self._derivative(layer) + 0

    @step
    def _output_delta(self) -> Array:
        return self.loss_slopes if self._slope_cancels else self._through(-1, self.loss_slopes)

    def _passed_back(self, layer: int, delta: Array) -> Array:
        """Returns the gradient that a layer hands to the one before it."""
        return times(delta, self._weights[layer])

    def _hidden_delta(self, layer: int, arriving: Array) -> Array:
        return self._through(layer, arriving)

    @step
    def _backward(self) -> tuple[list[Array], list[Array]]:
        """The gradients by the values before dropout, from the input on, and by each layer's z."""
        depth = len(self.weights)
        by_value = {depth: self.loss_slopes}
        by_z = {depth: self.revised("deltas", depth - 1, self._output_delta)}
        for layer in reversed(range(depth)):
            arriving = self._passed_back(layer, by_z[layer + 1])
            for skip, matrix in self._skip_matrices:
                if skip.start == layer:
                    later = (by_z if skip.before_activation else by_value)[skip.end]
                    arriving = plus(arriving, times(later, matrix))
            by_value[layer] = self._dropped(layer, arriving)
            if layer:
                by_value[layer] = self.revised("hidden_gradients", layer - 1, by_value[layer])
                delta = self._hidden_delta(layer - 1, by_value[layer])
                by_z[layer] = self.revised("deltas", layer - 1, delta)
        return list(by_value.values())[::-1], list(by_z.values())[::-1]

    @step
    def hidden_gradients(self) -> list[Array]:
        """For each hidden layer, the gradient of each example's loss with respect to its activated values."""
        return self._backward[0][1:-1]

    @step
    def deltas(self) -> list[Array]:
        """For each layer, the gradient of each example's loss with respect to its z."""
        return self._backward[1]

    @step
    def input_gradient(self) -> Array:
        """The gradient of the loss with respect to `x` or `X`."""
        return self._backward[0][0] / self._divisor

    @step
    def _layer_inputs(self) -> list[Array]:
        return [self.network_input, *self.layer_outputs[:-1]]

    def _over_batch(self, delta: Array, values: Array) -> Array:
        """Returns the sum or mean of the examples' outer products."""
        return times(np.atleast_2d(delta).T, np.atleast_2d(values)) / self._divisor

    @step
    def gradients(self) -> list[Array]:
        """For each layer, the gradient of the loss with respect to its weights."""
        return [
            plus(self._over_batch(delta, values), self._cast(matrix) * self._cast(self.l2_penalty))
            for delta, values, matrix in zip(self.deltas, self._layer_inputs, self.weights, strict=True)
        ]

    @step
    def bias_gradients(self) -> list[Array]:
        """For each layer, the gradient of the loss with respect to its biases."""
        ones = self._cast(np.ones((len(np.atleast_2d(self._given_input)), 1)))
        return [self._over_batch(delta, ones)[:, 0] for delta in self.deltas]

    @step
    def _rate(self) -> float | None:
        return self.learning_rate

    def _stepped(self, values: list[Array], gradients: list[Array]) -> list[Array] | None:
        if self._rate is None:
            return None
        pairs = zip(values, gradients, strict=True)
        return [plus(self._cast(value), -gradient * self._cast(self._rate)) for value, gradient in pairs]

    @step
    def next_weights(self) -> list[Array] | None:
        """The weights after the step."""
        return self._stepped(self.weights, self.gradients)

    @step
    def next_biases(self) -> list[Array] | None:
        """The biases after the step, for a network that has some and trains them too."""
        return None if self.biases is None else self._stepped(self.biases, self.bias_gradients)

    @mistake(replaces=errors, only_if=lambda self: self.target is not None and self.loss_function != "hinge")
    def error_reversed(self) -> Any:
        """The error was taken as target less output; the derivative of the loss is output less target."""
        return -self.right("errors")

    @mistake(replaces=errors, only_if=lambda self: self._has_half)
    def half_forgotten(self) -> Any:
        """The 2 from differentiating the square was kept; the $1/2$ in the loss cancels it."""
        return self.right("errors") * 2

    @mistake(replaces=errors, only_if=lambda self: self._has_half)
    def half_kept(self) -> Any:
        """The $1/2$ of the loss stayed in its derivative; the 2 from the square cancels it."""
        return self.right("errors") / 2

    @mistake(replaces=_derivative)
    def derivative_at_output(self, layer: int) -> Array:
        """The activation's derivative was evaluated at the unit's value; it is evaluated at its $z$."""
        return slope(self.layer_activations[layer], self.activated_values[layer], self.negative_slope, True)

    @mistake(replaces=_derivative)
    def wrong_derivative(self, layer: int) -> Array:
        r"""Two derivatives were mixed up: that of the sigmoid is $a(1 - a)$, that of $\tanh$ is $1 - a^2$."""
        if other := {"sigmoid": "tanh", "tanh": "sigmoid"}.get(self.layer_activations[layer]):
            return SLOPES_BY_VALUE[other](self._unit_values[layer])
        return self.right("_derivative", layer)

    @mistake(replaces=_output_delta)
    def output_derivative_dropped(self) -> Array:
        """The derivative of the output's activation was left out of the chain rule."""
        return self.loss_slopes

    @mistake(replaces=_output_delta, only_if=lambda self: self._slope_cancels)
    def output_derivative_kept(self) -> Array:
        """The error was multiplied by the output activation's derivative; the cross-entropy cancels it."""
        return self._through(-1, self.loss_slopes)

    @mistake(replaces=_hidden_delta)
    def hidden_derivative_dropped(self, layer: int, arriving: Array) -> Array:
        """The derivative of the hidden activation was left out of the chain rule."""
        return arriving

    @mistake(replaces=_passed_back)
    def outgoing_weight_dropped(self, layer: int, delta: Array) -> Array:
        """The error was passed back unweighted; it is multiplied by the weight of the edge it goes along."""
        return times(delta, self._cast(np.ones(self.weights[layer].shape)))

    @mistake(replaces=_passed_back)
    def new_weights_used(self, layer: int, delta: Array) -> Array:
        """The error was passed back through weights already updated; all gradients use the old ones."""
        change = self._over_batch(delta, self._layer_inputs[layer]) * self._cast(self.learning_rate or 0)
        return times(delta, self._weights[layer] - change)

    @mistake(replaces=_layer_inputs)
    def input_factor_dropped(self) -> list[Array]:
        r"""The unit's $\delta$ was taken as the gradient; multiply it by the value the weight carries."""
        return [self._cast(np.ones(values.shape)) for values in self.right("_layer_inputs")]

    @mistake(replaces=_layer_inputs)
    def sum_for_value(self) -> list[Array]:
        """The gradient used a hidden unit's weighted sum; the weight carries the activated value."""
        return [self.network_input, *self.pre_activations[:-1]]

    @mistake(replaces=_rate)
    def learning_rate_dropped(self) -> float | None:
        """The whole gradient was subtracted; it is multiplied by the learning rate first."""
        return self.learning_rate and 1

    @mistake(replaces=_divisor, only_if=lambda self: self.x is None)
    def sum_and_mean_swapped(self) -> int:
        """The sum and the mean over the batch were mixed up."""
        return len(self._given_input) if self.batch_reduction == "sum" else 1
