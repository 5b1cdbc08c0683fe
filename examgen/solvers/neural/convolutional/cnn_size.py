"""Shapes, parameters and multiplications of a convolutional network."""

from math import prod
from typing import Any

from examgen.solvers.base import mistake, step
from examgen.solvers.neural.convolutional.cnn_layers import Layer
from examgen.solvers.neural.convolutional.cnn_shapes import CnnShapes, Shape


class CnnSize(CnnShapes, name="cnn-size", result="total_parameters"):
    """Output shape, parameters, multiplications and receptive field of each layer of a convolutional network.

    Shapes are height, width, channels. Sizes that do not divide are rounded down, and `same` padding gives
    the input size over the stride, rounded up. Batch norm has a scale and a shift for each channel.
    Multiplications are those of one forward pass; they include padded positions and exclude biases and batch
    norm. Any size may be a symbol or a formula.

    Also called: output size, feature map dimensions, number of parameters, receptive field, dilated, grouped,
    depthwise separable or transposed convolution, global average pooling, conv1d, conv3d, MACs, FLOPs
    """

    commonest = (
        "biases-forgotten",
        "input-channels-forgotten",
        "first-position-not-counted",
        "padding-on-one-side",
    )

    example = {
        "input_shape": [32, 32, 3],
        "layers": [{"type": "conv", "filters": 4, "kernel": 3, "padding": 1}],
    }

    @step
    def input_channels(self) -> list[int]:
        """The depth of each layer's input; for a dense layer, its length."""
        return [shape[-1] for shape in self._all_shapes[:-1]]

    @step
    def kernel_areas(self) -> list[int]:
        """Each layer's kernel height times width."""
        return [prod(self._per_axis(layer.kernel)) for layer in self.layers]

    def _filter_depth(self, layer: Layer, channels: Any) -> Any:
        """Returns the number of channels that one filter sees."""
        if isinstance(channels + layer.groups, int):
            return max(channels // layer.groups, 1)
        return channels / layer.groups

    @step
    def weights(self) -> list[int]:
        """The parameters of each layer without its biases or shifts."""
        return [
            channels
            if layer.type == "batch-norm"
            else area * self._filter_depth(layer, channels) * (layer.filters or layer.units)
            for layer, area, channels in zip(self.layers, self.kernel_areas, self.input_channels, strict=True)
        ]

    @step
    def biases(self) -> list[int]:
        """Each layer's number of biases or shifts."""
        return [
            shape[-1] if layer.bias and (layer.filters or layer.units or layer.type == "batch-norm") else 0
            for layer, shape in zip(self.layers, self._all_shapes[1:], strict=True)
        ]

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
        """How often each layer uses each of its weights: at each output position, or input if transposed."""
        return [
            0 if layer.type == "batch-norm" else prod((before if layer.enlarges else after)[:-1])
            for layer, before, after in zip(self.layers, self._all_shapes, self.shapes, strict=False)
        ]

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
        pairs = zip(self.layers, self.right("input_channels"), strict=True)
        return [1 if layer.filters else channels for layer, channels in pairs]

    @mistake(replaces=input_channels)
    def channels_of_the_image(self) -> list[int]:
        """A later convolution sees one channel for each filter before it, not the channels of the image."""
        pairs = zip(self.layers, self.right("input_channels"), strict=True)
        return [self._all_shapes[0][-1] if layer.filters else channels for layer, channels in pairs]

    @mistake(replaces=kernel_areas)
    def kernel_not_squared(self) -> list[int]:
        """A kernel has height times width weights for each channel, not just its side."""
        return [layer.kernel[0] for layer in self.layers]

    @mistake(replaces=parameters)
    def weights_not_shared(self) -> list[int]:
        """A filter uses the same weights at every position, so the image size is no factor."""
        return [count * (uses or 1) for count, uses in zip(self.right("parameters"), self.uses, strict=True)]

    @mistake(replaces=total_parameters)
    def dense_layers_only(self) -> int:
        """The parameters of the convolutions were left out of the total."""
        return sum(count for layer, count in zip(self.layers, self.parameters, strict=True) if layer.units)

    @mistake(replaces=total_parameters)
    def last_layer_left_out(self) -> int:
        """The parameters of the last layer were left out of the total."""
        return sum(self.parameters[:-1])

    @mistake(replaces=CnnShapes.padding_of)
    def padding_ignored(self, layer: Layer) -> Shape | None:
        """The padding was ignored, so the output came out too small."""
        return [0] * self.spatial_axes

    @mistake(replaces=CnnShapes.padding_of)
    def size_assumed_kept(self, layer: Layer) -> Shape | None:
        """The convolution was taken to have “same” padding; its output follows from the padding stated."""
        return None if layer.filters else self.right("padding_of", layer)

    @mistake(replaces=CnnShapes.padding_of)
    def padding_on_one_side(self, layer: Layer) -> Shape | None:
        """Padding is added on both sides, so it counts twice."""
        if isinstance(layer.padding, str):
            return self.right("padding_of", layer)
        return self._per_axis(layer.padding)

    @mistake(replaces=CnnShapes.positions)
    def first_position_not_counted(self, room: int, stride: int) -> int:
        """An output side is $\\lfloor (n + 2p - k)/s \\rfloor + 1$; the $+1$ was lost."""
        return self._quotient(room, stride)

    @mistake(replaces=CnnShapes.positions)
    def rounded_up(self, room: int, stride: int) -> int:
        """A window that does not fit is dropped, so the size is rounded down, not up."""
        return self._quotient(room + stride - 1, stride) + 1

    @mistake(replaces=CnnShapes.stride_of)
    def stride_ignored(self, layer: Layer) -> Shape:
        """The stride of the convolution was ignored; it divides the size of the output."""
        return [1] * self.spatial_axes if layer.filters else self.right("stride_of", layer)

    @mistake(replaces=uses)
    def counted_after_pooling(self) -> list[int]:
        """The convolution is computed at all of its own output positions, before pooling shrinks them."""
        uses = self.right("uses")
        for place, layer in enumerate(self.layers[1:], 1):
            if layer.type == "pool":
                uses[place - 1] = uses[place]
        return uses

    @mistake(replaces=uses)
    def counted_at_input_positions(self) -> list[int]:
        """A filter is applied once for each position of the output, not of the input."""
        return [prod(shape[:-1]) for shape in self._all_shapes[:-1]]

    @mistake(replaces=multiplications)
    def biases_multiplied(self) -> list[int]:
        """A bias is added, not multiplied, so only the weights count."""
        return [count * uses for count, uses in zip(self.parameters, self.uses, strict=True)]

    @mistake(replaces=parameters)
    def running_statistics_counted(self) -> list[int]:
        """Batch norm's running mean and variance were counted; only its scale and shift are trained."""
        pairs = zip(self.layers, self.right("parameters"), strict=True)
        return [2 * count if layer.type == "batch-norm" else count for layer, count in pairs]

    @mistake(replaces=_filter_depth, only_if=lambda self: any(layer.groups != 1 for layer in self.layers))
    def groups_ignored(self, layer: Layer, channels: Any) -> Any:
        """Each filter was given all channels; it sees only those of its own group."""
        return channels

    @mistake(
        replaces=CnnShapes.reach_of, only_if=lambda self: any(layer.dilation != (1,) for layer in self.layers)
    )
    def dilation_ignored(self, layer: Layer) -> Shape:
        """The dilation was ignored; it spreads a kernel of $k$ weights over $d(k - 1) + 1$ cells."""
        return self._per_axis(layer.window)

    @mistake(replaces=CnnShapes._next_jump)
    def field_without_strides(self, jump: Any, stride: Any) -> Any:
        """Each layer added $k - 1$ to the receptive field; that is multiplied by all earlier strides."""
        return jump
