from itertools import product

import numpy as np
import pytest
import sympy as sp
from numpy.lib.stride_tricks import sliding_window_view

from examgen.solvers.base import Refusal
from examgen.solvers.neural.convolutional.cnn_size import CnnSize
from examgen.solvers.neural.convolutional.convolution import Convolution

CONV = {"type": "conv", "filters": 4, "kernel": 3}


@pytest.mark.parametrize(("kernel", "stride", "padding"), [*product([2, [3, 5]], [1, 2, 3], [0, 2])])
def test_a_convolution_agrees_with_sliding_the_window(kernel, stride, padding):
    padded = np.zeros((11 + 2 * padding, 14 + 2 * padding, 3))
    windows = sliding_window_view(padded, tuple(np.broadcast_to(kernel, 2)), axis=(0, 1))[::stride, ::stride]
    layer = CONV | {"kernel": kernel, "stride": stride, "padding": padding}
    solver = CnnSize(input_shape=[11, 14, 3], layers=[layer])
    assert solver.shapes == [[*windows.shape[:2], 4]]
    assert solver.parameters == [4 * (windows[0, 0].size + 1)]
    assert solver.multiplications == [4 * windows.size]


def test_same_padding_rounds_up_and_global_pooling_keeps_the_channels():
    layers = [CONV | {"padding": "same", "stride": 2}, {"type": "global-pool"}, {"type": "dense", "units": 2}]
    solver = CnnSize(input_shape=[7, 8], layers=layers)
    assert solver.shapes == [[4, 4, 4], [4], [2]]
    assert solver.parameters == [40, 0, 10]


def test_mistakes():
    solver = CnnSize(input_shape=[10, 10, 3], layers=[CONV, {"type": "pool", "size": 2}])
    assert solver.with_mistakes(["input-channels-forgotten", "biases-forgotten"]).total_parameters == 36
    assert solver.with_mistakes(["counted-after-pooling"]).total_multiplications == 4 * 4 * 108


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        (CONV | {"kernel": 9}, "more than its 8 × 8 input"),
        (CONV | {"kernel": 3, "dilation": 4}, "spans 9 × 9 cells"),
        ({"type": "conv", "filters": 4}, "needs 'kernel'"),
        (CONV | {"groups": 2}, "should divide"),
        (CONV | {"kernel": [3, 3, 3]}, "has 2 axes"),
        (CONV | {"padding": sp.Symbol("full")}, "unknown padding"),
        (CONV | {"units": 3}, "has no 'units'"),
        ({"type": "dense", "units": 3}, "cannot take an image"),
    ],
)
def test_refusals(layer, message):
    with pytest.raises(Refusal, match=message):
        CnnSize(input_shape=[8, 8, 1], layers=[layer])


def test_the_receptive_field_is_the_patch_that_reaches_an_output():
    layers = [{"stride": 2, "dilation": 1}, {"stride": 3, "dilation": 2}, {"stride": 1, "dilation": 3}]
    solver = CnnSize(input_shape=[90], spatial_axes=1, layers=[CONV | each for each in layers])
    patches = [{cell} for cell in range(90)]
    for layer, field, shape in zip(layers, solver.receptive_fields, solver.shapes, strict=True):
        gap = layer["dilation"]
        starts = range(0, len(patches) - 2 * gap, layer["stride"])
        patches = [patches[i] | patches[i + gap] | patches[i + 2 * gap] for i in starts]
        assert (field, shape) == (max(patches[0]) + 1, [len(patches), 4])


@pytest.mark.parametrize(
    "rest", [{}, {"stride": 2, "padding": 1, "output_padding": 1}, {"stride": 3, "padding": "same"}]
)
def test_a_transposed_convolution_has_the_size_of_its_values(rest):
    solver = CnnSize(input_shape=[4, 5, 2], layers=[CONV | {"type": "transposed-conv"} | rest])
    values = Convolution(image=np.ones((4, 5)), kernel=np.ones((3, 3)), transposed=True, **rest).output
    assert solver.shapes == [[*values.shape, 4]]
    assert (solver.parameters, solver.multiplications) == ([76], [72 * 20])


@pytest.mark.parametrize(("side", "padding", "expected"), [(112, 0, 56), (5, 1, 3)])
def test_pooling_that_rounds_up_drops_a_window_beyond_the_image(side, padding, expected):
    layer = {"type": "pool", "size": 3 - padding, "stride": 2, "padding": padding, "round_up": True}
    assert CnnSize(input_shape=[side, side], layers=[layer]).shapes[0][0] == expected


@pytest.mark.parametrize(("side", "evenly"), [(37, False), (38, False), (48, True)])
def test_symbolic_sizes_take_the_values_of_the_numeric_network(side, evenly):
    def sizes(n, filters):
        layers = [CONV | {"filters": filters, "padding": "same", "stride": 2}, CONV | {"padding": 1}]
        layers += [
            {"type": "pool", "size": 3, "stride": 2},
            {"type": "flatten"},
            {"type": "dense", "units": 2},
        ]
        solver = CnnSize(input_shape=[n, n, 3], layers=layers, divides_evenly=evenly)
        return [solver.shapes[2][0], solver.total_parameters, solver.total_multiplications]

    n, filters = sp.symbols("n F")
    assert [each.subs({n: side, filters: 5}) for each in sizes(n, filters)] == sizes(side, 5)


@pytest.mark.parametrize(
    ("mistakes", "parameters", "field"),
    [
        ([], 40 + 8 + 76, 11),
        (["running-statistics-counted", "dilation-ignored"], 40 + 16 + 76, 7),
        (["groups-ignored", "field-without-strides"], 40 + 8 + 148, 7),
    ],
)
def test_mistakes_of_norms_groups_and_fields(mistakes, parameters, field):
    layers = [CONV | {"stride": 2}, {"type": "batch-norm"}, CONV | {"groups": 2, "dilation": 2}]
    solver = CnnSize(input_shape=[20, 20], layers=layers).with_mistakes(mistakes)
    assert (solver.total_parameters, solver.receptive_fields[-1]) == (parameters, field)
