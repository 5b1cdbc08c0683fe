from itertools import product

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from examgen.solvers.base import Refusal
from examgen.solvers.neural.cnn_size import CnnSize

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
        (CONV | {"kernel": 9}, "larger than its 8 × 8 input"),
        ({"type": "conv", "filters": 4}, "needs 'kernel'"),
        (CONV | {"units": 3}, "has no 'units'"),
        ({"type": "dense", "units": 3}, "cannot take an image"),
    ],
)
def test_refusals(layer, message):
    with pytest.raises(Refusal, match=message):
        CnnSize(input_shape=[8, 8, 1], layers=[layer])
