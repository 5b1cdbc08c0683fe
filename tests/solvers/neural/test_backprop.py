import numpy as np
import pytest
from pytest import approx
from scipy import special

from examgen.solvers.base import Refusal
from examgen.solvers.neural.backprop import Backprop

FUNCTIONS = {
    "sigmoid": special.expit,
    "tanh": np.tanh,
    "relu": lambda z: z.clip(0),
    "softmax": special.softmax,
    "linear": lambda z: z,
}
SMALL = {"weights": [[[2]], [[3]]], "x": [2], "target": 10, "activations": "linear", "learning_rate": 0.1}


def loss_of(given):
    a, t = given["x"], given["target"]
    for matrix, bias, name in zip(given["weights"], given["biases"], given["activations"], strict=True):
        a = FUNCTIONS[name](matrix @ a + bias)
    if given["loss_function"] == "half_squared":
        return np.sum((a - t) ** 2) / 2
    return -t @ np.log(a) - (0 if name == "softmax" else (1 - t) @ np.log(1 - a))


def finite_differences(given, parameters):
    gradient = np.zeros_like(parameters)
    for index in np.ndindex(parameters.shape):
        for change, sign in (1e-6, 1), (-2e-6, -1), (1e-6, 0):
            parameters[index] += change
            gradient[index] += sign * loss_of(given) / 2e-6
    return gradient


@pytest.mark.parametrize("hidden", FUNCTIONS)
@pytest.mark.parametrize(
    ("last", "loss"),
    [
        *((name, "half_squared") for name in FUNCTIONS),
        ("sigmoid", "cross_entropy"),
        ("softmax", "cross_entropy"),
    ],
)
def test_agrees_with_finite_differences(hidden, last, loss):
    rng = np.random.default_rng(1)
    given = {
        "weights": [rng.normal(size=shape) for shape in [(3, 2), (4, 3), (2, 4)]],
        "biases": [rng.normal(size=size) for size in [3, 4, 2]],
        "x": rng.normal(size=2),
        "target": np.array([0.3, 0.7]),
        "activations": [hidden, hidden, last],
        "loss_function": loss,
    }
    solver = Backprop(**given, learning_rate=0.5)
    assert solver.loss == approx(loss_of(given))
    before, after = given["weights"] + given["biases"], solver.next_weights + solver.next_biases
    for old, new in zip(before, after, strict=True):
        assert new == approx(old - 0.5 * finite_differences(given, old), abs=1e-6)


def test_a_saturated_output_has_a_finite_cross_entropy():
    assert Backprop(weights=[[[900]]], x=[1], target=0, loss_function="cross_entropy").loss == approx(900)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"target": [1, 2]}, "1 outputs"),
        ({"loss_function": "cross_entropy"}, "sigmoid or softmax"),
        ({"loss_function": "cross_entropy", "activations": "sigmoid"}, "from 0 to 1"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Backprop(**SMALL | change)


@pytest.mark.parametrize(
    ("mistakes", "weight"),
    [([], 0.8), (["error-reversed"], 3.2), (["new-weights-used"], 1.12), (["input-factor-dropped"], 1.4)],
)
def test_mistakes(mistakes, weight):
    assert Backprop(**SMALL).with_mistakes(mistakes).next_weights[0].item() == approx(weight)
