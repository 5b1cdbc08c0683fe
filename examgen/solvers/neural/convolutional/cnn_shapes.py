"""The shapes and receptive fields of a convolutional network's layers."""

from math import prod
from typing import Annotated, Any, Literal

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.neural.convolutional.cnn_layers import Layer, Size
from examgen.solvers.neural.convolutional.windows import span
from examgen.solvers.neural.tensors import shape_text

_MOST_SYMBOLIC_LAYERS = 40

Shape = list[Any]
"""Whole numbers, or formulas."""


class CnnShapes(Solver):
    input_shape: Annotated[list[Size], Field(min_length=1, max_length=4)]
    """Height, width and channels (1 if left out), or one number for a vector."""
    layers: Annotated[list[Layer], Field(min_length=1, max_length=1000)]
    """Each has a `type`. `conv` has `filters`, `kernel`, `stride` (1), `padding`, `dilation` (1), `groups`
    (1) and `bias` (true), and `transposed-conv` also `output_padding` (0). `pool` has `size`, `stride` (its
    size), `padding`, `dilation` and `round_up` (false). `upsample` has the factor as `size`. `dense` has
    `units` and `bias`. `flatten`, `global-pool`, `batch-norm`, `dropout` and `activation` have nothing more.
    `padding` is `valid` (the default), `same`, or the zeros on each side. A kernel, size, stride, padding or
    dilation is one number, or one for each axis. Beside `output_padding`, `same` is half the kernel on each
    side, as in Keras.
    """
    spatial_axes: Literal[1, 2, 3] = 2
    """1 for a sequence, whose shape is length and channels, and 3 for a volume."""
    divides_evenly: bool = False
    """Whether sizes that are symbols are multiples of the strides, so that formulas need no rounding."""

    def check(self) -> None:
        if len(self.input_shape) not in (1, self.spatial_axes, self.spatial_axes + 1):
            message = f"'input_shape' should have {self.spatial_axes} sides and the channels"
            raise Refusal(message, "Leave out the batch size, or set 'spatial_axes'.", input="input_shape")
        _ = self.shapes

    def _per_axis(self, sizes: tuple[Any, ...]) -> Shape:
        if len(sizes) not in (1, self.spatial_axes):
            message = f"a layer lists {len(sizes)} sizes, but the input has {self.spatial_axes} axes"
            raise Refusal(message, "Give one number, or one for each axis.", input="layers")
        return list(sizes) * (self.spatial_axes // len(sizes))

    def stride_of(self, layer: Layer) -> Shape:
        return self._per_axis(layer.stride or layer.size)

    def reach_of(self, layer: Layer) -> Shape:
        """Returns how many cells the window spans along each axis, with the gaps of its dilation."""
        return list(map(span, self._per_axis(layer.window), self._per_axis(layer.dilation)))

    def padding_of(self, layer: Layer) -> Shape | None:
        """Returns the zeros added to each side's length, or None for `same` padding."""
        if layer.padding == "same":
            return None
        return [2 * each for each in self._per_axis((0,) if layer.padding == "valid" else layer.padding)]

    def _quotient(self, dividend: Any, divisor: Any) -> Any:
        if isinstance(dividend + divisor, int):
            return dividend // divisor
        from examgen.solvers.neural.formula_arrays import whole_quotient

        return whole_quotient(dividend, divisor, self.divides_evenly)

    def positions(self, room: Any, stride: Any) -> Any:
        """Returns how often a window fits along a side on which it can move by `room`."""
        return self._quotient(room, stride) + 1

    def _side(self, layer: Layer, side: Any, reach: Any, stride: Any, padding: Any) -> Any:
        if layer.enlarges:
            if padding is None and layer.output_padding:
                padding = 2 * self._quotient(reach, 2)
            grown = side * stride if padding is None else (side - 1) * stride + reach - padding
            return grown + layer.output_padding
        if padding is None:
            is_exact = self.divides_evenly and not isinstance(stride, int)
            return side / stride if is_exact else self.positions(side - 1, stride)
        if not layer.round_up:
            return self.positions(side + padding - reach, stride)
        count = self.positions(side + padding - reach + stride - 1, stride)
        # A last window that would start beyond the image is dropped all the same.
        is_beyond = isinstance(count, int) and (count - 1) * stride >= side + padding // 2
        return count - 1 if is_beyond else count

    def _output(self, layer: Layer, shape: Shape, number: int) -> Shape:
        if layer.keeps_shape or layer.type == "flatten":
            return shape if layer.keeps_shape else [prod(shape)]
        if (layer.type == "dense") != (len(shape) == 1):
            found, fix = ("an image", "Put a flatten layer before it.") if shape[1:] else ("a vector", "")
            raise Refusal(f"layer {number} ({layer.type}) cannot take {found}", fix, input="layers")
        if layer.type in ("dense", "global-pool"):
            return [layer.units or shape[-1]]
        if any(
            isinstance(each + layer.groups, int) and each % layer.groups
            for each in (shape[-1], layer.filters)
        ):
            message = f"the groups of layer {number} should divide its filters and its {shape[-1]} channels"
            raise Refusal(message, input="layers")
        padding = self.padding_of(layer) or [None] * self.spatial_axes
        axes = zip(shape, self.reach_of(layer), self.stride_of(layer), padding, strict=False)
        sides = [self._side(layer, *axis) for axis in axes]
        if any(isinstance(side, int) and side < 1 for side in sides):
            span, image = shape_text(self.reach_of(layer)), shape_text(shape[:-1])
            message = f"the window of layer {number} spans {span} cells, more than its {image} input"
            if layer.enlarges:
                message = f"the padding of layer {number} crops its whole output"
            raise Refusal(message, "Change the window, the padding or the image.", input="layers")
        return [*sides, layer.filters or shape[-1]]

    @step
    def _all_shapes(self) -> list[Shape]:
        lacks_channels = len(self.input_shape) == self.spatial_axes
        shapes = [[*self.input_shape, 1] if lacks_channels else self.input_shape]
        for number, layer in enumerate(self.layers, 1):
            if number > _MOST_SYMBOLIC_LAYERS and not isinstance(sum(shapes[-1]), int):
                raise Refusal(f"with symbols, the limit is {_MOST_SYMBOLIC_LAYERS} layers", input="layers")
            shapes.append(self.revised("shapes", number - 1, self._output(layer, shapes[-1], number)))
        return shapes

    @step
    def settings(self) -> list[dict[str, Any]]:
        """Each layer's type, input shape, window, reach, stride, padding and groups, defaults included."""
        return [
            {
                "type": layer.type,
                "padding": layer.padding[0] if len(layer.padding) == 1 else layer.padding,
                "input": shape,
                "window": self._per_axis(layer.window),
                "reach": self.reach_of(layer),
                "stride": self.stride_of(layer),
                "groups": layer.groups,
            }
            for layer, shape in zip(self.layers, self._all_shapes, strict=False)
        ]

    @step
    def shapes(self) -> list[Shape]:
        """The output of each layer."""
        return self._all_shapes[1:]

    @step
    def output_sizes(self) -> list[int]:
        """The number of values in each layer's output."""
        return [prod(shape) for shape in self.shapes]

    def _next_jump(self, jump: Any, stride: Any) -> Any:
        return jump * stride

    @step
    def receptive_fields(self) -> list[Any]:
        """For each layer, the side of the input patch that one output value depends on, ignoring padding.

        It is a list if the patch is not square, and does not exist once a layer has enlarged the image.
        """
        found: list[Any] = []
        field = jump = [1] * self.spatial_axes
        for layer, shape in zip(self.layers, self._all_shapes, strict=False):
            if layer.enlarges or len(self._all_shapes[0]) == 1:
                break
            if len(shape) > 1:
                reach = shape[:-1] if layer.type in ("flatten", "global-pool") else self.reach_of(layer)
                field = [side + (k - 1) * gap for side, k, gap in zip(field, reach, jump, strict=True)]
                jump = list(map(self._next_jump, jump, self.stride_of(layer)))
            found.append(field[0] if len(set(field)) == 1 else field)
        return found + [None] * (len(self.layers) - len(found))
