import numpy as np
import pytest
from pytest import approx
from scipy import ndimage, signal
from support.solving.networks import numeric_gradient

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.neural.convolutional.cnn_size import CnnSize
from examgen.solvers.neural.convolutional.convolution import Convolution

SMALL = {"image": [[0, 1, 2], [3, 4, 5], [6, 7, 8]], "kernel": [[0, 1], [2, 3]]}


def numbers(*shape):
    return np.random.default_rng(shape).normal(size=shape)


@pytest.mark.parametrize("axes", [1, 2, 3])
@pytest.mark.parametrize("padding", ["valid", "same", "full"])
@pytest.mark.parametrize("flip", [False, True])
def test_agrees_with_scipy(axes, padding, flip):
    image, kernel = numbers(*(6, 7, 5)[:axes]), numbers(*(3, 5, 3)[:axes])
    solver = Convolution(image=image, kernel=kernel, padding=padding, flip=flip, dimensions=axes)
    assert solver.output == approx((signal.convolve if flip else signal.correlate)(image, kernel, padding))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("reflect", "mirror"), ("symmetric", "reflect"), ("replicate", "nearest"), ("circular", "wrap")],
)
def test_padding_modes(ours, theirs):
    image, kernel = numbers(4, 5), numbers(3, 3)
    solver = Convolution(image=image, kernel=kernel, padding=1, padding_mode=ours)
    assert solver.output == approx(ndimage.correlate(image, kernel, mode=theirs))


def test_channels_filters_stride_dilation_and_bias():
    image, kernels, spread = numbers(3, 9, 8), numbers(2, 3, 2, 3), np.zeros((2, 3, 3, 5))
    spread[:, :, ::2, ::2] = kernels
    padded = np.pad(image, ((0, 0), (1, 1), (2, 2)))
    sums = [
        signal.correlate(padded, each, "valid")[0, ::2, ::3] + b
        for each, b in zip(spread, (1, -1), strict=True)
    ]
    solver = Convolution(
        image=image,
        kernel=kernels,
        bias=[1, -1],
        stride=[2, 3],
        padding=[1, 2],
        dilation=2,
        activation="relu",
    )
    assert solver.output == approx(np.maximum(sums, 0))


def test_depthwise_filters_each_channel_alone():
    image, kernels = numbers(2, 4, 4), numbers(2, 3, 3)
    expected = [signal.correlate(*pair, "valid") for pair in zip(image, kernels, strict=True)]
    assert Convolution(image=image, kernel=kernels, depthwise=True).output == approx(np.array(expected))


def test_transposed_is_a_full_convolution_of_the_spread_image():
    image, kernel, spread = numbers(3, 4), numbers(3, 2), np.zeros((5, 7))
    spread[::2, ::2] = image
    solver = Convolution(image=image, kernel=kernel, transposed=True, stride=2, padding=1, output_padding=1)
    assert solver.output == approx(signal.convolve(spread, kernel)[1:, 1:])


@pytest.mark.parametrize(
    ("pool", "function"), [("max", np.max), ("min", np.min), ("average", np.mean), ("sum", np.sum)]
)
def test_pooling(pool, function):
    image = numbers(2, 5, 6)
    expected = function(image[:, :4].reshape(2, 2, 2, 3, 2), axis=(2, 4))
    assert Convolution(image=image, pool=pool, size=2, stride=2).output == approx(expected)
    assert Convolution(image=image, pool=pool).output.ravel() == approx(function(image, axis=(1, 2)))


@pytest.mark.parametrize(
    ("kernel", "rest"),
    [
        ((3, 2, 2, 3), {"stride": 2, "padding": 1, "activation": "tanh", "flip": True}),
        ((3, 2, 2, 2), {"pool": "max", "size": 2, "pool_stride": 1, "dilation": 2, "activation": "softmax"}),
        ((2, 3, 3), {"pool": "average", "size": 2, "padding": "same", "padding_mode": "reflect"}),
        ((3, 2, 3, 2), {"transposed": True, "stride": 2, "padding": 1}),
        ((2, 2, 2), {"depthwise": True}),
        ((2, 2), {"depthwise": True, "transposed": True}),
    ],
)
def test_the_backward_pass_agrees_with_finite_differences(kernel, rest):
    given = {"image": numbers(2, 4, 5), "kernel": numbers(*kernel)} | rest
    output = Convolution(**given).output
    given["bias"] = numbers(len(output) if output.ndim == 3 else 1)
    upstream = numbers(*output.shape)
    solver = Convolution(**given, upstream=upstream)
    for name, found in [
        ("image", solver.input_gradient),
        ("kernel", solver.kernel_gradient),
        ("bias", solver.bias_gradient),
    ]:
        expected = numeric_gradient(lambda: (Convolution(**given).output * upstream).sum(), given[name])
        assert found == approx(expected, abs=1e-6)


def test_equal_maxima_are_a_tie_only_for_the_gradient():
    with watching(iter([1])) as ties:
        solver = Convolution(image=[3, 1, 3], pool="max", upstream=2)
        assert solver.output == [3] and not ties
        assert solver.input_gradient.tolist() == [0, 0, 2]


@pytest.mark.parametrize(
    ("change", "mistake", "output"),
    [
        ({}, "kernel-flipped", [[5, 11], [23, 29]]),
        ({"stride": 2}, "stride-ignored", [[19, 25], [37, 43]]),
        ({"stride": 2, "padding": 1}, "one-side-padded", [[19, 10], [7, 0]]),
        ({"bias": -20}, "bias-forgotten", [[19, 25], [37, 43]]),
        ({"bias": -20, "activation": "relu"}, "activation-skipped", [[-1, 5], [17, 23]]),
        ({"pool": "max"}, "other-pooling", [[31]]),
    ],
)
def test_mistakes(change, mistake, output):
    assert Convolution(**SMALL | change).with_mistakes([mistake]).output.tolist() == output


def test_a_pooled_gradient_is_mistakenly_handed_to_every_cell():
    solver = Convolution(image=[1, 3], pool="max", upstream=2).with_mistakes(["gradient-to-every-cell"])
    assert solver.input_gradient.tolist() == [2, 2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kernel": None}, "give a 'kernel'"),
        ({"dilation": 3}, "4 × 4 does not fit on 3 × 3"),
        ({"image": np.ones((2, 3, 3))}, "1 channels, but the image has 2"),
        ({"size": 2}, "needs 'pool'"),
        ({"upstream": [1, 2, 3]}, "the output has 2 × 2"),
        ({"padding": 10**6}, "more than 5,000,000"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Convolution(**SMALL | change)


@pytest.mark.parametrize(("kernel", "extra", "side"), [(3, 0, 14), (3, 1, 14), (5, 1, 14), (4, 1, 13)])
def test_a_transposed_convolution_with_same_padding_has_the_size_of_keras(kernel, extra, side):
    layer = {"stride": 2, "padding": "same", "output_padding": extra}
    values = Convolution(image=[1] * 7, kernel=[1] * kernel, transposed=True, **layer).output
    layers = [{"type": "transposed-conv", "filters": 1, "kernel": kernel, **layer}]
    assert len(values) == CnnSize(input_shape=[7, 7], layers=layers).shapes[0][0] == side


def test_a_pooling_window_moves_by_its_size_with_or_without_a_kernel():
    given = {"image": [1, 5, 2, 3, 9, 4], "pool": "max", "size": 2}
    assert Convolution(**given).output.tolist() == [5, 3, 9]
    assert Convolution(**given, kernel=[1]).output.tolist() == [5, 3, 9]
    assert Convolution(**given, stride=1).output.tolist() == [5, 5, 3, 9, 9]
