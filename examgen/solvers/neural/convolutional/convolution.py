"""The values of a convolution and of pooling, forwards and backwards."""

from typing import Any

import numpy as np

from examgen.solvers.base import mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.matrices import denoised_product, without_noise
from examgen.solvers.mathematics.ties import are_tied, choose
from examgen.solvers.neural.activations import activate, slope, through_softmax
from examgen.solvers.neural.convolutional.convolution_layout import ConvolutionLayout
from examgen.solvers.neural.convolutional.windows import Margins, Sides, Windows
from examgen.solvers.neural.tensors import one_for_each, plus, shaped

_SHOWN_WINDOWS = 4
_POOLS: dict[Any, Any] = {"max": np.max, "min": np.min, "average": np.mean, "sum": np.sum}


class Convolution(ConvolutionLayout, name="convolution", result="output"):
    """The output of a convolution, of pooling, or of one after the other, and its gradients.

    The kernel is not flipped, and windows that do not fit are dropped. Channels come first. A stride,
    padding, dilation or size is one number, or one for each axis. Padded cells count in pooling like any
    other. The output has an axis of channels if there is a list of filters.

    Also called: cross-correlation, filter, feature map, conv1d, conv2d, max pooling, average pooling, global
    pooling, dilated or atrous convolution, depthwise convolution, transposed convolution, deconvolution,
    upsampling, edge detection, CNN backpropagation
    """

    example = {"image": [[0, 1, 2], [3, 4, 5], [6, 7, 8]], "kernel": [[0, 1], [2, 3]]}

    def check(self) -> None:
        super().check()
        _ = self.output, self._upstream

    def _turned(self, kernels: Array) -> Array:
        return _flipped(kernels) if self.flip else kernels

    @step
    def _filters(self) -> Array:
        """The weights as filter, channel, cell. A depthwise filter is 0 on the other channels."""
        filters = self._turned(self._slices).reshape(*self._slices.shape[:2], -1)
        return filters * np.eye(len(filters))[:, :, None] if self.depthwise else filters

    @step
    def padded(self) -> Array | None:
        """The image with its padding."""
        if self.transposed:
            return None
        windows = self._pooling if self.kernel is None else self._kernel_windows
        padded = windows.padded(self._channels)
        return padded if self.image.ndim > self.axes else padded[0]

    def _slide(self, filters: Array, image: Array) -> Array:
        """Returns each filter's weighted sum in each window."""
        windows = self._kernel_windows
        seen = windows.gather(image).swapaxes(1, 2).reshape(filters[0].size, -1)
        return denoised_product(filters.reshape(len(filters), -1), seen).reshape(-1, *windows.shape)

    def _stamp(self, filters: Array, maps: Array) -> Array:
        """Returns the sum of the filters, each laid on each window and weighted by its entry of `maps`."""

        def stamped(weights: Array, values: Array) -> Array:
            return self._kernel_windows.scatter(
                np.einsum("fck,fw->cwk", weights, values.reshape(len(values), -1))
            )

        return without_noise(stamped(filters, maps), stamped(abs(filters), abs(maps)))

    @step
    def _biases(self) -> Array:
        bias = one_for_each("bias", self.bias, len(self._filters), "filters")
        return bias.reshape(-1, *[1] * self.axes)

    @step
    def _sums(self) -> Array:
        if self.kernel is None:
            return self._channels
        if self.transposed:
            return plus(self._stamp(self._filters.swapaxes(0, 1), self._channels), self._biases)
        return plus(self._slide(self._filters, self._channels), self._biases)

    @step
    def pre_activations(self) -> Array:
        """The weighted sums plus the bias."""
        return self._as_given(self._sums)

    def _with_channels(self, maps: Array) -> Array:
        return maps.reshape(-1, *maps.shape[-self.axes :])

    @step
    def feature_maps(self) -> Array:
        """The values after the activation, before any pooling."""
        # Transposing puts the channels last, where softmax works.
        sums = self._with_channels(self.pre_activations).T
        return self._as_given(activate(self.activation, sums, self.negative_slope, self.step_at_zero).T)

    @step
    def _pooling(self) -> Windows:
        return self._pool_windows(self._with_channels(self.feature_maps))

    @step
    def _pooled_cells(self) -> Array:
        return self._pooling.gather(self._with_channels(self.feature_maps))

    def _pool(self, cells: Array) -> Array:
        return without_noise(_POOLS[self.pool](cells, axis=-1), abs(cells).min(axis=-1))

    @step
    def output(self) -> Array:
        """The feature maps after any pooling."""
        if self.pool is None:
            return self.feature_maps
        return self._as_given(self._pool(self._pooled_cells).reshape(-1, *self._pooling.shape))

    @step
    def output_shape(self) -> list[int]:
        """The output's length along each of its axes."""
        return list(self.output.shape)

    @step
    def first_windows(self) -> dict[str, Any]:
        """For the first channel of the output: the `weights`, the `cells` that they meet in the first
        windows, the `sums` there, and the `pooled` cells of the first pooling windows with their `stride`."""
        shown: dict[str, Any] = {}
        if self.kernel is not None and not self.transposed:
            depth = 1 if self.depthwise else None
            cells = self._kernel_windows.gather(self._channels[:depth])[:, :_SHOWN_WINDOWS].swapaxes(0, 1)
            shown |= {"weights": self._filters[0, :depth].ravel(), "cells": cells.reshape(len(cells), -1)}
            shown["sums"] = self._sums[0].ravel()[:_SHOWN_WINDOWS]
        if self.pool:
            shown |= {"pooled": self._pooled_cells[0, :_SHOWN_WINDOWS], "stride": self._pooling.stride}
        return shown

    @step
    def _upstream(self) -> Any:
        if self.upstream is None:
            return None
        return self._with_channels(shaped("upstream", self.upstream, self.output.shape, "the output"))

    def _pool_shares(self) -> Array:
        """Returns the derivative of each pooled value by each cell of its window."""
        cells = self._pooled_cells
        if self.pool in ("average", "sum"):
            return np.full(cells.shape, 1 / cells.shape[-1] if self.pool == "average" else 1.0)
        is_best = are_tied(cells, _POOLS[self.pool](cells, axis=-1, keepdims=True))
        winners = is_best.argmax(axis=-1)
        if is_best.sum(axis=-1).max() > 1:
            last = cells.shape[-1] - 1 - is_best[..., ::-1].argmax(axis=-1)
            wording = "a pooling window has equal values, so its gradient could go to {}"
            winners = choose([winners, last], wording, self.break_ties, names=["the first", "the last"])
        return (np.arange(cells.shape[-1]) == winners[..., None]).astype(float)

    @step
    def feature_map_gradient(self) -> Any:
        """The gradient with respect to the feature maps."""
        gradient = self._upstream
        if gradient is not None and self.pool:
            gradient = self._pooling.scatter(self._pool_shares() * gradient.reshape(len(gradient), -1, 1))
        return None if gradient is None else self._as_given(gradient)

    @step
    def deltas(self) -> Any:
        """The gradient with respect to the weighted sums."""
        if (gradient := self.feature_map_gradient) is None:
            return None
        if self.activation == "softmax":
            maps, gradient = self._with_channels(self.feature_maps), self._with_channels(gradient)
            return self._as_given(through_softmax(maps.T, gradient.T).T)
        slopes = slope(self.activation, self.pre_activations, self.negative_slope, self.break_ties)
        return gradient * slopes + 0.0

    @step
    def kernel_gradient(self) -> Array | None:
        """The gradient with respect to the kernel, shaped like it."""
        if self.upstream is None or self.kernel is None:
            return None
        deltas, windows = self._with_channels(self.deltas), self._kernel_windows
        if self.transposed:
            sums = denoised_product(self._channels.reshape(len(self._channels), -1), windows.gather(deltas))
        else:
            by_channel = denoised_product(deltas.reshape(len(deltas), -1), windows.gather(self._channels))
            sums = by_channel.swapaxes(0, 1)
        if self.depthwise:
            sums = np.einsum("cck->ck", sums)
        turned = self._turned(sums.reshape(self._slices.shape))
        # A slice that serves all channels collects the gradient of each.
        return turned.reshape(-1, *self.kernel.shape).sum(axis=0)

    @step
    def bias_gradient(self) -> Array | None:
        """The gradient with respect to each filter's bias."""
        if self.upstream is None or self.kernel is None:
            return None
        deltas = self.deltas.reshape(len(self._filters), -1)
        return denoised_product(deltas, np.ones(deltas.shape[1]))

    @step
    def input_gradient(self) -> Array | None:
        """The gradient with respect to the image."""
        if self.upstream is None or self.kernel is None:
            return self.deltas
        deltas = self._with_channels(self.deltas)
        if self.transposed:
            return self._slide(self._filters.swapaxes(0, 1), deltas).reshape(self.image.shape)
        return self._stamp(self._filters, deltas).reshape(self.image.shape)

    @mistake(replaces=_turned)
    def kernel_flipped(self, kernels: Array) -> Array:
        """The kernel was laid on the wrong way round. It is turned only if the question says so."""
        return kernels if self.flip else _flipped(kernels)

    @mistake(replaces=ConvolutionLayout.strides)
    def stride_ignored(self) -> Sides:
        """The window moved by one cell at a time; it moves by the stride."""
        return (1,) * self.axes

    @mistake(replaces=ConvolutionLayout._margins, only_if=lambda self: self.padding != "valid")
    def one_side_padded(self, sides: Sides, reach: Sides) -> Margins:
        """Only the end of each axis was padded; the start is padded too."""
        return tuple((0, after) for _, after in self.right("_margins", sides, reach))

    @mistake(replaces=_biases)
    def bias_forgotten(self) -> Array:
        """The bias was left out; it is added once to each weighted sum."""
        return 0 * self.right("_biases")

    @mistake(replaces=feature_maps)
    def activation_skipped(self) -> Array:
        """The weighted sums were passed on as they are; the activation is applied first."""
        return self.pre_activations

    @mistake(replaces=_pool, only_if=lambda self: self.pool in ("max", "average"))
    def other_pooling(self, cells: Array) -> Array:
        """Max pooling and average pooling were mixed up."""
        return _POOLS["average" if self.pool == "max" else "max"](cells, axis=-1)

    @mistake(replaces=_pool_shares, only_if=lambda self: self.pool and self.upstream is not None)
    def gradient_to_every_cell(self) -> Array:
        """Each cell got its window's whole gradient. A maximum passes it to one cell; a mean divides it."""
        return np.ones_like(self._pooled_cells)


def _flipped(kernels: Array) -> Array:
    return np.flip(kernels, tuple(range(2, kernels.ndim)))
