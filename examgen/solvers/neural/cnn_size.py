"""Shapes, parameters and multiplications of a convolutional network."""

from math import prod
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Count, PositiveCount

Shape = list[int]
Pair = Annotated[
    tuple[PositiveCount, PositiveCount],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else (value, value)),
]

_REQUIRED = {"conv": {"filters", "kernel"}, "pool": {"size"}, "dense": {"units"}}
_OPTIONAL = {"conv": {"stride", "padding", "bias"}, "pool": {"stride", "padding"}, "dense": {"bias"}}


class Layer(BaseModel, extra="forbid", defer_build=True):
    type: Literal["conv", "pool", "global-pool", "flatten", "dense", "dropout"]
    filters: PositiveCount = 0
    units: PositiveCount = 0
    kernel: Pair = (1, 1)
    size: Pair = (1, 1)
    stride: Pair | None = None
    padding: Literal["valid", "same"] | Count = "valid"
    bias: bool = True

    @model_validator(mode="after")
    def _has_the_keys_of_its_type(self) -> Self:
        required, given = _REQUIRED.get(self.type, set()), self.model_fields_set - {"type"}
        if missing := required - given:
            raise ValueError(f"is a {self.type} layer, so it needs '{min(missing)}'")
        if extra := given - required - _OPTIONAL.get(self.type, set()):
            raise ValueError(f"is a {self.type} layer, which has no '{min(extra)}'")
        return self

    @property
    def window(self) -> tuple[int, int]:
        return self.size if self.type == "pool" else self.kernel


class CnnSize(Solver, name="cnn-size", result="total_parameters"):
    """Output shape, parameters and multiplications of each layer of a convolutional network.

    Shapes are height, width, channels. Sizes that do not divide are rounded down, and `same` padding gives
    the input size over the stride, rounded up. Multiplications are those of one forward pass; they include
    padded positions and exclude biases.
    """

    input_shape: Annotated[list[PositiveCount], Field(min_length=1, max_length=3)]
    """Height, width and channels (1 if left out), or one number for a vector."""
    layers: Annotated[list[Layer], Field(min_length=1, max_length=1000)]
    """Each has a `type`. `conv` has `filters`, `kernel`, `stride` (1), `padding` and `bias` (true). `pool`
    has `size`, `stride` (its size) and `padding`. `dense` has `units` and `bias`. `flatten`, `global-pool`
    and `dropout` have nothing more. `padding` is `valid` (the default), `same`, or the zeros on each side. A
    kernel, size or stride is one number, or a height and a width.
    """

    def check(self) -> None:
        _ = self.shapes

    def stride_of(self, layer: Layer) -> tuple[int, int]:
        return layer.stride or layer.size

    def padding_of(self, layer: Layer) -> int | None:
        """Returns the zeros added to a side's length, or None for `same` padding."""
        return (
            {"same": None, "valid": 0}[layer.padding] if isinstance(layer.padding, str) else 2 * layer.padding
        )

    def positions(self, room: int, stride: int) -> int:
        """Returns how often a window fits along a side on which it can move by `room`."""
        return room // stride + 1

    def _output(self, layer: Layer, shape: Shape, number: int) -> Shape:
        if layer.type in ("flatten", "dropout"):
            return [prod(shape)] if layer.type == "flatten" else shape
        if (layer.type == "dense") != (len(shape) == 1):
            found, fix = ("an image", "Put a flatten layer before it.") if shape[1:] else ("a vector", "")
            raise Refusal(f"layer {number} ({layer.type}) cannot take {found}", fix, input="layers")
        if layer.type in ("dense", "global-pool"):
            return [layer.units or shape[-1]]
        padding = self.padding_of(layer)
        sides = [
            self.positions(side - 1 if padding is None else side + padding - window, stride)
            for side, window, stride in zip(shape, layer.window, self.stride_of(layer), strict=False)
        ]
        if min(sides) < 1:
            message = f"the window of layer {number} is larger than its {shape[0]} × {shape[1]} input"
            raise Refusal(message, "Use a smaller window, padding or a larger image.", input="layers")
        return [*sides, layer.filters or shape[-1]]

    @step
    def _all_shapes(self) -> list[Shape]:
        shapes = [[*self.input_shape, 1] if len(self.input_shape) == 2 else self.input_shape]
        for number, layer in enumerate(self.layers, 1):
            shapes.append(self._output(layer, shapes[-1], number))
        return shapes

    @step
    def settings(self) -> list[dict[str, Any]]:
        """Each layer's type, input shape, window, stride and padding, with the defaults filled in."""
        return [
            layer.model_dump(include={"type", "padding"})
            | {"input": shape, "window": list(layer.window), "stride": list(self.stride_of(layer))}
            for layer, shape in zip(self.layers, self._all_shapes, strict=False)
        ]

    @step
    def shapes(self) -> list[Shape]:
        """The output of each layer."""
        return self._all_shapes[1:]

    @step
    def input_channels(self) -> list[int]:
        """The depth of each layer's input; for a dense layer, its length."""
        return [shape[-1] for shape in self._all_shapes[:-1]]

    @step
    def kernel_areas(self) -> list[int]:
        """Each layer's kernel height times width."""
        return [prod(layer.kernel) for layer in self.layers]

    @step
    def weights(self) -> list[int]:
        """The parameters of each layer without its biases."""
        return [
            area * channels * (layer.filters or layer.units)
            for layer, area, channels in zip(self.layers, self.kernel_areas, self.input_channels, strict=True)
        ]

    @step
    def biases(self) -> list[int]:
        """Each layer's number of biases."""
        return [layer.bias * (layer.filters or layer.units) for layer in self.layers]

    @step
    def parameters(self) -> list[int]:
        """Each layer's weights plus biases."""
        return [weights + biases for weights, biases in zip(self.weights, self.biases, strict=True)]

    @step
    def total_parameters(self) -> int:
        """The sum over the layers."""
        return sum(self.parameters)

    @step
    def uses(self) -> list[int]:
        """How often each layer uses each of its weights: once for each output position."""
        return [prod(shape[:-1]) for shape in self.shapes]

    @step
    def multiplications(self) -> list[int]:
        """Each layer's weights times their uses."""
        return [weights * uses for weights, uses in zip(self.weights, self.uses, strict=True)]

    @step
    def total_multiplications(self) -> int:
        """The sum over the layers."""
        return sum(self.multiplications)

    @mistake(replaces=biases)
    def biases_forgotten(self) -> list[int]:
        """The biases were forgotten: one for each filter or unit."""
        return [0] * len(self.layers)

    @mistake(replaces=biases)
    def bias_for_each_channel(self) -> list[int]:
        """A filter has one bias in all, not one for each input channel."""
        right = zip(self.layers, self.right("biases"), self.input_channels, strict=True)
        return [biases * (channels if layer.filters else 1) for layer, biases, channels in right]

    @mistake(replaces=input_channels)
    def input_channels_forgotten(self) -> list[int]:
        """A filter spans all channels of its input, so their number is a factor."""
        return [shape[0] if len(shape) == 1 else 1 for shape in self._all_shapes[:-1]]

    @mistake(replaces=input_channels)
    def channels_of_the_image(self) -> list[int]:
        """A later convolution sees one channel for each filter before it, not the channels of the image."""
        return [shape[0] if len(shape) == 1 else self._all_shapes[0][-1] for shape in self._all_shapes[:-1]]

    @mistake(replaces=kernel_areas)
    def kernel_not_squared(self) -> list[int]:
        """A kernel has height times width weights for each channel, not just its side."""
        return [layer.kernel[0] for layer in self.layers]

    @mistake(replaces=parameters)
    def weights_not_shared(self) -> list[int]:
        """A filter uses the same weights at every position, so the image size is no factor."""
        return [count * uses for count, uses in zip(self.right("parameters"), self.uses, strict=True)]

    @mistake(replaces=total_parameters)
    def dense_layers_only(self) -> int:
        """The parameters of the convolutions were left out of the total."""
        return sum(count for layer, count in zip(self.layers, self.parameters, strict=True) if layer.units)

    @mistake(replaces=total_parameters)
    def last_layer_left_out(self) -> int:
        """The parameters of the last layer were left out of the total."""
        return sum(self.parameters[:-1])

    @mistake(replaces=padding_of)
    def padding_ignored(self, layer: Layer) -> int | None:
        """The padding was ignored, so the output came out too small."""
        return 0

    @mistake(replaces=padding_of)
    def size_assumed_kept(self, layer: Layer) -> int | None:
        """The convolution was taken to have “same” padding; its output follows from the padding stated."""
        return None if layer.filters else self.right("padding_of", layer)

    @mistake(replaces=padding_of)
    def padding_on_one_side(self, layer: Layer) -> int | None:
        """Padding is added on both sides, so it counts twice."""
        return layer.padding if isinstance(layer.padding, int) else self.right("padding_of", layer)

    @mistake(replaces=positions)
    def first_position_not_counted(self, room: int, stride: int) -> int:
        """An output side is $\\lfloor (n + 2p - k)/s \\rfloor + 1$; the $+1$ was lost."""
        return room // stride

    @mistake(replaces=positions)
    def rounded_up(self, room: int, stride: int) -> int:
        """A window that does not fit is dropped, so the size is rounded down, not up."""
        return -(-room // stride) + 1

    @mistake(replaces=stride_of)
    def stride_ignored(self, layer: Layer) -> tuple[int, int]:
        """The stride of the convolution was ignored; it divides the size of the output."""
        return (1, 1) if layer.filters else self.right("stride_of", layer)

    @mistake(replaces=uses)
    def counted_after_pooling(self) -> list[int]:
        """The convolution is computed at all of its own output positions, before pooling shrinks them."""
        uses = self.right("uses")
        return [
            uses[i + 1] if after.type == "pool" else uses[i] for i, after in enumerate(self.layers[1:])
        ] + [uses[-1]]

    @mistake(replaces=uses)
    def counted_at_input_positions(self) -> list[int]:
        """A filter is applied once for each position of the output, not of the input."""
        return [prod(shape[:-1]) for shape in self._all_shapes[:-1]]

    @mistake(replaces=multiplications)
    def biases_multiplied(self) -> list[int]:
        """A bias is added, not multiplied, so only the weights count."""
        return [count * uses for count, uses in zip(self.parameters, self.uses, strict=True)]
