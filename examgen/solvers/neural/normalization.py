"""Batch normalisation and its relatives, forwards and backwards."""

from math import prod
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Array, NonNegative, PositiveCount, Probability
from examgen.solvers.mathematics.matrices import Point, column_means, denoised_difference, without_noise
from examgen.solvers.neural.tensors import Tensor, one_for_each, shaped


class Normalization(Solver, name="normalization", result="output"):
    """The output of a normalisation layer, its running statistics, and its gradients.

    Each value becomes γ (x − mean) / √(variance + ε) + β, and the variance divides by the number of values.
    Batch norm takes the statistics of each feature over the batch, layer norm those of each example,
    instance norm those of each channel of each example, and group norm those of each group of channels of
    each example. RMS norm is layer norm without the mean.

    Also called: batch normalisation, batchnorm, layer normalisation, layernorm, instance norm, group norm,
    RMSNorm, running mean, moving average, scale and shift
    """

    X: Tensor
    """A row for each example or token, or images as example, channel, row, column. A plain list is one
    feature for batch norm, and otherwise one example."""
    kind: Literal["batch", "layer", "rms", "instance", "group"] = "batch"
    """Which values share their statistics."""
    gamma: Point | None = None
    """The scale γ of each feature or channel, or one for all; 1 by default."""
    beta: Point | None = None
    """The shift β, likewise; 0 by default."""
    epsilon: NonNegative = 0
    """ε, which is added to the variance."""
    ddof: Literal[0, 1] = 0
    """1 divides the variance by n − 1."""
    groups: PositiveCount = 1
    """The number of groups, for group norm."""
    training: bool = True
    """With `false`, batch norm uses the running statistics in place of the batch's."""
    running_mean: Point | None = None
    """Batch norm's running mean before this batch; in training, 0 by default."""
    running_variance: Point | None = None
    """Its running variance; in training, 1 by default."""
    momentum: Probability = 0.9
    """The weight of the old value in a running statistic. PyTorch's `momentum` is 1 less this."""
    running_ddof: Literal[0, 1] | None = None
    """1 has the running variance take the batch's with the divisor n − 1, as in PyTorch."""
    upstream: Tensor | None = None
    """The gradient of the loss with respect to the output, shaped like `X`."""

    dependent_inputs = (only_with("running_mean running_variance momentum running_ddof", kind="batch"),)

    example = {"X": [[1, 2], [3, 6], [5, 13]], "gamma": [2, 1], "beta": [1, -1]}

    def check(self) -> None:
        if self.kind != "batch" and not self.training:
            raise Refusal("only batch norm has running statistics", "Remove 'training'.", input="training")
        if not self.training and (self.running_mean is None or self.running_variance is None):
            raise Refusal("at test time, give 'running_mean' and 'running_variance'", input="training")
        if self.groups > 1 and (self.kind != "group" or self._channels % self.groups):
            message = f"'groups' needs `kind: group`, and must divide the {self._channels} channels"
            raise Refusal(message, input="groups")
        if self.training and self.count <= max(self.ddof, self.running_ddof or 0):
            raise Refusal("one value has no variance with the divisor n − 1", input="X")
        if self._each("running_variance", 1).min() < 0:
            raise Refusal("a variance cannot be negative", input="running_variance")
        _ = self.output, self._upstream, self._each("running_mean", 0)

    @step
    def _channels(self) -> int:
        if self.X.ndim > 1:
            return self.X.shape[1]
        return 1 if self.kind == "batch" else len(self.X)

    def _each(self, name: str, default: float) -> Array:
        """Returns an input's value for each channel."""
        return one_for_each(name, getattr(self, name), self._channels, "features", default)

    def _by_channel(self, values: Array) -> Array:
        """Returns values that are shaped like `X` as example, channel, position."""
        return values.reshape(-1, self._channels, prod(self.X.shape[2:]))

    def _pooling(self) -> str:
        return self.kind

    def _pools(self, values: Array) -> Array:
        """Returns values that are shaped like `X` in one row for each set that shares its statistics."""
        cube = self._by_channel(values)
        if self._pooling() == "batch":
            return cube.swapaxes(0, 1).reshape(self._channels, -1)
        return cube.reshape(len(cube) * (self._channels if self.kind == "instance" else self.groups), -1)

    def _unpooled(self, pools: Array) -> Array:
        if self._pooling() == "batch":
            pools = pools.reshape(self._channels, -1, prod(self.X.shape[2:])).swapaxes(0, 1)
        return pools.reshape(self.X.shape)

    @step
    def pooled(self) -> Array:
        """The values that share their statistics, with a row for each such set."""
        return self._pools(self.X)

    @step
    def count(self) -> int:
        """The number of values in each set."""
        return self.pooled.shape[1]

    @step
    def mean(self) -> Array:
        """The mean that is subtracted in each set."""
        if not self.training:
            return self._each("running_mean", 0)
        return column_means(self.pooled.T) * (self.kind != "rms") + 0.0

    @step
    def deviations(self) -> Array:
        """The values of each set less its mean."""
        return denoised_difference(self.pooled, self.mean[:, None])

    @step
    def variance(self) -> Array:
        """The variance of each set; for RMS norm, its mean square."""
        if not self.training:
            return self._each("running_variance", 1)
        return (self.deviations**2).sum(axis=1) / (self.count - self.ddof)

    @step
    def sd(self) -> Array:
        """√(variance + ε) for each set."""
        return np.sqrt(self.variance + self.epsilon)

    @step
    def normalized(self) -> Array:
        """The values before the scale and shift, shaped like `X`."""
        if not self.sd.all():
            message = "values that share their statistics have the variance 0, so this divides by zero"
            raise Refusal(message, "Give an 'epsilon' above 0, or check 'kind'.", input="X")
        return self._unpooled(self.deviations / self.sd[:, None])

    def _scaled(self, values: Array, gamma: Array, beta: Array) -> Array:
        scaled = self._by_channel(values) * gamma[:, None]
        return denoised_difference(scaled, -beta[:, None]).reshape(self.X.shape)

    @step
    def output(self) -> Array:
        """γ times the normalised values, plus β."""
        return self._scaled(self.normalized, self._each("gamma", 1), self._each("beta", 0))

    def _running(self, old: Array, new: Array) -> Array:
        return self.momentum * old + (1 - self.momentum) * new

    def _keeps_running_statistics(self) -> bool:
        return self._pooling() == "batch" and self.kind == "batch"

    @step
    def next_running_mean(self) -> Array | None:
        """Batch norm's running mean after this batch."""
        if not self._keeps_running_statistics():
            return None
        return self._running(self._each("running_mean", 0), self.mean)

    @step
    def next_running_variance(self) -> Array | None:
        """Batch norm's running variance after this batch."""
        if not self._keeps_running_statistics():
            return None
        variance = self.variance
        if self.training and self.running_ddof is not None:
            variance = variance * (self.count - self.ddof) / (self.count - self.running_ddof)
        return self._running(self._each("running_variance", 1), variance)

    @step
    def _upstream(self) -> Any:
        return None if self.upstream is None else shaped("upstream", self.upstream, self.X.shape, "'X'")

    def _channel_sums(self, values: Array) -> Array:
        cube = self._by_channel(values)
        return without_noise(cube.sum(axis=(0, 2)), abs(cube).sum(axis=(0, 2)))

    @step
    def beta_gradient(self) -> Array | None:
        """The gradient with respect to each channel's β."""
        return None if self.upstream is None else self._channel_sums(self._upstream)

    @step
    def gamma_gradient(self) -> Array | None:
        """The gradient with respect to each channel's γ."""
        return None if self.upstream is None else self._channel_sums(self._upstream * self.normalized)

    @step
    def normalized_gradient(self) -> Array | None:
        """The gradient with respect to the normalised values: γ times `upstream`."""
        if self.upstream is None:
            return None
        return self._scaled(self._upstream, self._each("gamma", 1), np.zeros(1))

    def _through_statistics(self, gradient: Array) -> Array:
        """Returns the part of each set's gradient that is lost as its mean and variance move along."""
        if not self.training:
            return np.zeros_like(gradient)
        normalized = self._pools(self.normalized)
        by_variance = column_means((gradient * normalized).T) * self.count / (self.count - self.ddof)
        return column_means(gradient.T)[:, None] * (self.kind != "rms") + normalized * by_variance[:, None]

    @step
    def input_gradient(self) -> Array | None:
        """The gradient with respect to `X`."""
        if self.normalized_gradient is None:
            return None
        gradient = self._pools(self.normalized_gradient)
        direct = without_noise(gradient - self._through_statistics(gradient), abs(gradient).max())
        return self._unpooled(direct / self.sd[:, None])

    @mistake(replaces=sd)
    def divided_by_variance(self) -> Array:
        """The deviations were divided by the variance; they are divided by its square root."""
        return self.variance + self.epsilon

    @mistake(replaces=variance, only_if=lambda self: self.training and self.count > 1)
    def other_divisor(self) -> Array:
        """The variance has the wrong divisor: $n$ and $n - 1$ were mixed up."""
        return (self.deviations**2).sum(axis=1) / (self.count - 1 + self.ddof)

    @mistake(replaces=_pooling, only_if=lambda self: self.training and self.X.ndim > 1)
    def other_axis(self) -> str:
        """The statistics were taken along the wrong axis: batch norm takes them for each feature, and layer
        norm for each example."""
        return "layer" if self.kind == "batch" else "batch"

    @mistake(replaces=output)
    def scale_and_shift_forgotten(self) -> Array:
        r"""The normalised values were given; they are still multiplied by $\gamma$, and $\beta$ is added."""
        return self.normalized

    @mistake(replaces=_running)
    def momentum_reversed(self, old: Array, new: Array) -> Array:
        """In the running statistic, the weights of the old value and of the batch were swapped."""
        return self.right("_running", new, old)

    @mistake(replaces=_through_statistics, only_if=lambda self: self.upstream is not None)
    def statistics_held_constant(self, gradient: Array) -> Array:
        """The mean and variance were treated as constants; they depend on the inputs too."""
        return np.zeros_like(gradient)
