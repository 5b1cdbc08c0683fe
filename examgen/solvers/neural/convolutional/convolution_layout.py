"""The inputs of `convolution`, read into channels, filters and windows."""

from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import ONE_OR_MORE, Array, Count, PositiveCount, Real
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.neural.activations import NEGATIVE_SLOPE, Activation
from examgen.solvers.neural.convolutional.windows import (
    MOST_CELLS,
    Margins,
    Sides,
    Windows,
    same_margins,
    span,
)
from examgen.solvers.neural.tensors import Tensor, one_for_each, shape_text

Sizes = Annotated[list[PositiveCount], ONE_OR_MORE]
_DEPENDENT_INPUTS = {
    "kernel": ["bias", "flip", "depthwise", "transposed", "pool_stride"],
    "pool": ["size", "pool_stride"],
    "transposed": ["output_padding"],
}
_PADDING_MODES = {
    "zeros": "constant",
    "reflect": "reflect",
    "symmetric": "symmetric",
    "replicate": "edge",
    "circular": "wrap",
}


class ConvolutionLayout(Solver):
    image: Tensor
    """A signal, a matrix, or a list of them with one for each channel."""
    kernel: Tensor | None = None
    """One filter, with as many axes and channels as the image, or a list of filters."""
    bias: Point | None = None
    """One for each filter, or one for all."""
    stride: Sizes | None = None
    """How far the kernel moves; 1 by default. Without a kernel it is the pooling's, by default its size."""
    padding: Literal["valid", "same", "full", "causal"] | Annotated[list[Count], ONE_OR_MORE] = "valid"
    """The cells added on each side. `same` puts an odd cell at the end, and `causal` pads only the start."""
    padding_mode: Literal["zeros", "reflect", "symmetric", "replicate", "circular"] = "zeros"
    """What the added cells hold. `reflect` mirrors about the edge cell, which `symmetric` repeats."""
    dilation: Sizes | None = None
    """The distance between the cells that neighbouring weights meet; 1 by default."""
    flip: bool = False
    """Whether the kernel is turned by 180° first, as in signal processing."""
    depthwise: bool = False
    """Whether each channel is filtered alone. `kernel` then has one slice for each, or one for all."""
    transposed: bool = False
    """Whether each input adds a multiple of the kernel to the output. `padding` then crops the output."""
    output_padding: Count = 0
    """The cells that a transposed convolution adds at the end of each axis. `same` then crops half the kernel
    from each side, as in Keras."""
    activation: Activation = "linear"
    """What is applied after the bias. Softmax runs over the channels."""
    negative_slope: Real = NEGATIVE_SLOPE
    """The slope of `leaky_relu` below 0."""
    step_at_zero: Real | None = None
    """The value of `step` or `sign` at 0."""
    pool: Literal["max", "average", "min", "sum"] | None = None
    """Pooling of each channel, after any kernel and activation."""
    size: Sizes | None = None
    """The pooling window. Without it, the pooling is global."""
    pool_stride: Sizes | None = None
    """How far the pooling window moves after a kernel; its size by default."""
    dimensions: Literal[1, 2, 3] | None = None
    """The number of axes along which a window moves: 1 for a plain list, and otherwise 2 by default."""
    upstream: Tensor | None = None
    """The gradient of the loss with respect to the output, for the backward pass."""
    break_ties: bool = False
    """Whether the text states that ReLU's slope at 0 is 0, and that the first of equal maxima counts."""

    dependent_inputs = (
        only_with("negative_slope", activation="leaky_relu"),
        only_with("padding_mode", "padding"),
    )

    def check(self) -> None:
        if self.kernel is None and self.pool is None:
            raise Refusal("give a 'kernel', a 'pool', or both", input="image")
        for needed, names in _DEPENDENT_INPUTS.items():
            for name in names:
                if _is_set(getattr(self, name)) and not _is_set(getattr(self, needed)):
                    raise Refusal(f"'{name}' needs '{needed}'", input=name)
        if self.image.ndim - self.axes not in (0, 1):
            message = f"an image of {shape_text(self.image.shape)} is not {self.axes}-dimensional"
            raise Refusal(message, "Give one image, channels first, and check 'dimensions'.", input="image")
        if self.transposed and (self.padding_mode != "zeros" or self.output_padding >= min(self.strides)):
            message = "a transposed convolution pads with zeros, and 'output_padding' is less than its stride"
            raise Refusal(message, input="transposed")

    @step
    def axes(self) -> int:
        """The number of axes along which a window moves."""
        return self.dimensions or min(self.image.ndim, 2)

    def _along_axes(self, name: str, default: Any = (1,)) -> Sides:
        sizes = np.array(getattr(self, name) or default)
        return tuple(one_for_each(name, sizes, self.axes, "axes").tolist())

    @step
    def strides(self) -> Sides:
        """The stride along each axis."""
        pools_only = self.kernel is None and self.size
        return self._along_axes("stride", self._along_axes("size") if pools_only else (1,))

    @step
    def _channels(self) -> Array:
        """The image, with an axis of channels."""
        return self.image.reshape(-1, *self.image.shape[-self.axes :])

    @step
    def _slices(self) -> Any:
        """The kernel as filter, channel and its own axes. Depthwise, each channel is its own filter."""
        assert self.kernel is not None
        kernel, channels = self.kernel, len(self._channels)
        kernel = kernel.reshape((1,) * (self.axes - kernel.ndim) + kernel.shape)
        outer, size = kernel.shape[: -self.axes], kernel.shape[-self.axes :]
        if self.depthwise:
            return one_for_each("kernel", kernel.reshape(-1, 1, *size), channels, "channels")
        depth = outer[-1] if len(outer) == 2 or (outer and self.image.ndim > self.axes) else 1
        if len(outer) > 2 or depth != channels:
            message = f"a filter has {depth} channels, but the image has {channels}"
            raise Refusal(
                message, "Write channels first. To filter each alone, add `depthwise: true`.", input="kernel"
            )
        return kernel.reshape(-1, channels, *size)

    def _margins(self, sides: Sides, reach: Sides) -> Margins:
        if self.padding == "same" and self.transposed and self.output_padding:
            return tuple((each // 2, each // 2) for each in reach)
        if self.padding == "same":
            return tuple(map(same_margins, sides, reach, self.strides))
        if self.padding in ("full", "causal"):
            return tuple((each - 1, (each - 1) * (self.padding == "full")) for each in reach)
        given = (0,) * self.axes if self.padding == "valid" else self._along_axes("padding")
        return tuple((each, each) for each in given)

    def _first_windows(self, size: Sides, channels: int) -> Windows:
        """Returns the windows that `stride` and `padding` describe. Transposed, they lie on the output."""
        sides, dilation = self._channels.shape[1:], self._along_axes("dilation")
        reach = tuple(map(span, size, dilation))
        if self.transposed:
            margins = self._margins(tuple(np.multiply(sides, self.strides).tolist()), reach)
            sides = tuple(
                (side - 1) * stride + each - sum(margin) + self.output_padding
                for side, stride, each, margin in zip(sides, self.strides, reach, margins, strict=True)
            )
        else:
            margins = self._margins(sides, reach)
        return Windows(
            sides, size, self.strides, dilation, margins, channels, _PADDING_MODES[self.padding_mode]
        )

    @step
    def _kernel_windows(self) -> Windows:
        filters, channels = len(self._slices), len(self._channels)
        if filters * channels * self._slices[0, 0].size > MOST_CELLS:
            raise Refusal(f"the filters have more than {MOST_CELLS:,} weights", input="kernel")
        return self._first_windows(self._slices.shape[2:], max(filters, channels))

    def _pool_windows(self, maps: Array) -> Windows:
        size = self._along_axes("size", maps.shape[1:])
        if self.kernel is None:
            return self._first_windows(size, len(maps))
        stride = self._along_axes("pool_stride", size)
        return Windows(maps.shape[1:], size, stride, (1,) * self.axes, ((0, 0),) * self.axes, len(maps))

    def _as_given(self, maps: Array) -> Array:
        """Drops the axis of channels if the result comes from one filter, or from an image without it."""
        if self.kernel is None or self.depthwise:
            return maps if self.image.ndim > self.axes else maps[0]
        return maps if self.kernel.ndim > self.image.ndim else maps[0]


def _is_set(value: Any) -> bool:
    return isinstance(value, np.ndarray) or bool(value)
