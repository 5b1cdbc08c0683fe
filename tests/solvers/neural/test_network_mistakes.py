"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
import pytest
from scipy.special import expit, softmax
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved

x, W, V = np.array([1.0, -2]), np.array([[0.5, -0.3], [0.2, 0.8]]), np.array([[0.7, -0.4], [0.1, 0.9]])
b, c, target = np.array([0.1, 0.3]), np.array([-0.2, 0.4]), np.array([1.0, 0])
z = W @ x + b
NETWORK = {"weights": [W.tolist(), V.tolist()], "biases": [b.tolist(), c.tolist()], "x": x.tolist()}


@pytest.mark.parametrize(("name", "more"), [("forward-prop", {}), ("backprop", {"target": [1, 0]})])
def test_forward_pass(name, more):
    def network(*activations, **given):
        return solved(name, **NETWORK, **more, activations=list(activations), **given)

    hidden = np.tanh(z)
    assert_mistakes(
        network("tanh", "sigmoid"),
        "output",
        {
            "biases-dropped": expit(V @ np.tanh(W @ x)),
            "hidden-biases-dropped": expit(V @ np.tanh(W @ x) + c),
            "output-bias-dropped": expit(V @ hidden),
            "biases-subtracted": expit(V @ np.tanh(W @ x - b) - c),
            "bias-after-activation": expit(V @ (np.tanh(W @ x) + b)) + c,
            "weights-transposed": expit(V.T @ np.tanh(W.T @ x + b) + c),
            "sigmoid-sign": expit(-V @ hidden - c),
            "sigmoid-for-tanh": expit(V @ expit(z) + c),
            "hidden-activation-skipped": expit(V @ z + c),
            "hidden-step": expit(V @ (z > 0) + c),
            "output-activation-skipped": V @ hidden + c,
            "hidden-activation-at-output": np.tanh(V @ hidden + c),
        },
    )
    hidden = np.maximum(z, 0)
    assert_mistakes(
        network("relu", "softmax"),
        "output",
        {
            "absolute-for-relu": softmax(V @ abs(z) + c),
            "hidden-sigmoid": softmax(V @ expit(z) + c),
            "sigmoid-for-softmax": expit(V @ hidden + c),
            "softmax-without-exp": shares(V @ hidden + c),
        },
    )
    assert_mistakes(
        network("relu", "linear", dropout_masks={1: [1, 0]}, keep_probability=0.5),
        "output",
        {"kept-units-not-scaled": V @ hidden + c},
    )
    assert_mistakes(
        network("relu", "linear", skips=[{"start": 0, "end": 2}]), "output", {"skip-left-out": V @ hidden + c}
    )


def test_backward_pass():
    hidden = np.tanh(z)
    output = expit(V @ hidden + c)
    errors, slopes, hidden_slopes = output - target, output * (1 - output), 1 - hidden**2

    def step(delta=errors * slopes, hidden_slopes=hidden_slopes, back=V, inputs=(x, hidden), rate=0.3):
        return [
            W - rate * np.outer(delta @ back * hidden_slopes, inputs[0]),
            V - rate * np.outer(delta, inputs[1]),
        ]

    given = NETWORK | {"activations": ["tanh", "sigmoid"], "target": [1, 0], "learning_rate": 0.3}
    assert_mistakes(
        solved("backprop", **given),
        "next_weights",
        {
            "error-reversed": step(-errors * slopes),
            "half-forgotten": step(2 * errors * slopes),
            "half-kept": step(errors * slopes / 2),
            "derivative-at-output": step(errors * expit(output) * expit(-output), 1 - np.tanh(hidden) ** 2),
            "wrong-derivative": step(errors * (1 - output**2), hidden * (1 - hidden)),
            "output-derivative-dropped": step(errors),
            "hidden-derivative-dropped": step(hidden_slopes=1),
            "outgoing-weight-dropped": step(back=np.ones((2, 2))),
            "new-weights-used": step(back=step()[1]),
            "input-factor-dropped": step(inputs=np.ones((2, 2))),
            "sum-for-value": step(inputs=(x, z)),
            "learning-rate-dropped": step(rate=1),
        },
    )
    assert_mistakes(
        solved("backprop", **given, loss_function="cross_entropy"),
        "next_weights",
        {"output-derivative-kept": step()},
    )
    twice = given | {"X": [x.tolist()] * 2, "target": [[1, 0]] * 2}
    del twice["x"]
    assert_mistakes(solved("backprop", **twice), "next_weights", {"sum-and-mean-swapped": step()})


def test_size_of_a_convolutional_network():
    # The sides are 20, then 10 (rounded down from 10.5), 5 and 3.
    model = solved(
        "cnn-size",
        input_shape=[20, 20, 3],
        layers=[
            {"type": "conv", "filters": 4, "kernel": 5, "stride": 2, "padding": 2},
            {"type": "pool", "size": 2},
            {"type": "conv", "filters": 6, "kernel": 3},
            {"type": "flatten"},
            {"type": "dense", "units": 2},
        ],
    )
    first, second, dense = 25 * 3 * 4, 9 * 4 * 6, 54 * 2
    assert_mistakes(
        model,
        "total_parameters",
        {
            "biases-forgotten": first + second + dense,
            "bias-for-each-channel": first + 12 + second + 24 + dense + 2,
            "input-channels-forgotten": 25 * 4 + 9 * 6 + dense + 12,
            "channels-of-the-image": first + 9 * 3 * 6 + dense + 12,
            "kernel-not-squared": 5 * 3 * 4 + 3 * 4 * 6 + dense + 12,
            "weights-not-shared": (first + 4) * 100 + (second + 6) * 9 + dense + 2,
            "dense-layers-only": dense + 2,
            "last-layer-left-out": first + second + 10,
        },
    )
    assert_mistakes(
        model,
        "total_multiplications",
        {
            "counted-after-pooling": first * 25 + second * 9 + dense,
            "counted-at-input-positions": first * 400 + second * 25 + dense,
            "biases-multiplied": (first + 4) * 100 + (second + 6) * 9 + dense + 2,
        },
    )
    assert_mistakes(
        model, lambda solver: solver.receptive_fields[2], {"field-without-strides": 1 + 4 + 1 + 2}
    )
    layer = {"type": "conv", "filters": 4, "kernel": 4, "stride": 2, "padding": 3, "dilation": 3, "groups": 2}
    model = solved("cnn-size", input_shape=[21, 21, 6], layers=[layer, {"type": "batch-norm"}])
    assert_mistakes(
        model,
        lambda solver: solver.shapes[0][0],
        {
            "padding-ignored": (21 - 10) // 2 + 1,
            "size-assumed-kept": 11,
            "padding-on-one-side": (24 - 10) // 2 + 1,
            "first-position-not-counted": (27 - 10) // 2,
            "rounded-up": 9 + 1,
            "stride-ignored": 27 - 10 + 1,
            "dilation-ignored": (27 - 4) // 2 + 1,
        },
    )
    assert_mistakes(
        model,
        "parameters",
        {"groups-ignored": [16 * 6 * 4 + 4, 8], "running-statistics-counted": [16 * 3 * 4 + 4, 16]},
    )
