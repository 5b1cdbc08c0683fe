import numpy as np
import pytest
import sympy as sp
from pytest import approx
from scipy import special, stats
from support.solving.networks import numeric_gradient, solved

from examgen.solvers.base import Refusal
from examgen.solvers.neural.backprop import Backprop

FUNCTIONS = {
    "sigmoid": special.expit,
    "tanh": np.tanh,
    "relu": lambda z: z.clip(0),
    "softmax": special.softmax,
    "linear": lambda z: z,
    "leaky_relu": lambda z: np.maximum(z, z / 100),
    "elu": lambda z: z.clip(0) + np.exp(z.clip(None, 0)) - 1,
    "softplus": lambda z: np.log(1 + np.exp(z)),
    "gelu": lambda z: z * stats.norm.cdf(z),
    "silu": lambda z: z * special.expit(z),
}
SMALL = {"weights": [[[2]], [[3]]], "x": [2], "target": 10, "activations": "linear", "learning_rate": 0.1}


def loss_of(given):
    a, t = given["x"], given["target"]
    for matrix, bias, name in zip(given["weights"], given["biases"], given["activations"], strict=True):
        a = FUNCTIONS[name](matrix @ a + bias)
    if given["loss_function"] == "half_squared":
        return np.sum((a - t) ** 2) / 2
    return -t @ np.log(a) - (0 if name == "softmax" else (1 - t) @ np.log(1 - a))


@pytest.mark.parametrize("hidden", FUNCTIONS)
@pytest.mark.parametrize(
    ("last", "loss"),
    [
        *((name, "half_squared") for name in list(FUNCTIONS)[:5]),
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
        assert new == approx(old - 0.5 * numeric_gradient(lambda: loss_of(given), old), abs=1e-6)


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


@pytest.mark.parametrize(
    ("name", "losses"),
    [
        ("squared", lambda y, t: (y - t) ** 2),
        ("mean_squared", lambda y, t: (y - t) ** 2 / 2),
        ("absolute", lambda y, t: abs(y - t)),
        ("huber", lambda y, t: special.huber(1, y - t)),
        ("hinge", lambda y, t: (1 - t * y).clip(0)),
    ],
)
def test_a_batch_with_dropout_skips_and_a_penalty_agrees_with_finite_differences(name, losses):
    rng = np.random.default_rng(2)
    X, W1, W2, W3, S = (rng.normal(size=shape) for shape in [(5, 3), (3, 3), (3, 3), (2, 3), (2, 3)])
    biases = [rng.normal(size=size) for size in (3, 3, 2)]
    masks, target = {0: np.array([1, 0, 1]), 2: rng.integers(0, 2, (5, 3))}, rng.choice([-1, 1], (5, 2))

    def loss():
        x = X * masks[0] / 0.8
        first = np.tanh(x @ W1.T + biases[0])
        second = (np.tanh(first @ W2.T + biases[1]) + x) * masks[2] / 0.8
        y = second @ W3.T + first @ S.T + biases[2]
        return losses(y, target).sum() / 5 + 0.05 * sum((W**2).sum() for W in (W1, W2, W3))

    solver = Backprop(
        weights=[W1, W2, W3], biases=biases, X=X, target=target, activations=["tanh", "tanh", "linear"],
        dropout_masks=masks, keep_probability=0.8, loss_function=name, batch_reduction="mean", l2_penalty=0.1,
        skips=[{"start": 0, "end": 2}, {"start": 1, "end": 3, "weights": S, "before_activation": True}],
    )  # fmt: skip
    assert solver.loss == approx(loss())
    found = [*solver.gradients, *solver.bias_gradients, solver.input_gradient]
    for gradient, values in zip(found, [W1, W2, W3, *biases, X], strict=True):
        assert gradient == approx(numeric_gradient(loss, values), abs=1e-6)


@pytest.mark.parametrize("hidden", [*FUNCTIONS, "step", "sign"])
@pytest.mark.parametrize(("last", "loss"), [("sigmoid", "cross_entropy"), ("tanh", "mean_squared")])
def test_formulas_take_the_values_of_the_numeric_network(hidden, last, loss):
    def network(w, x, t):
        weights = [[[w, 0.5], [-1, 2]], [[1.5, w]]]
        rest = {"activations": [hidden, last], "loss_function": loss, "learning_rate": 0.1}
        solver = Backprop(weights=weights, x=[x, 0.2], target=[t], **rest)
        return [solver.loss, *solver.next_weights[0].flat, *solver.next_weights[1].flat]

    point = dict(zip(sp.symbols("w x t"), (0.7, 1.3, 0.25), strict=True))
    assert [float(each.subs(point)) for each in network(*point)] == approx(network(*point.values()))


def test_formulas_are_typed_as_text(write):
    given = {"weights": [[["w"]]], "x": ["1/2"], "target": "t", "activations": "linear", "learning_rate": "a"}
    (((found,),),) = solved(write, "backprop", given).values["next_weights"]
    assert sp.expand(sp.sympify(found) - sp.sympify("w - a*(w/2 - t)/2")) == 0


def test_the_sum_over_a_batch_is_mistaken_for_the_mean():
    solver = Backprop(weights=[[[1]]], X=[1, 3], upstream=[2, 4], activations="linear")
    assert solver.gradients[0].item() == 14
    assert solver.with_mistakes(["sum-and-mean-swapped"]).gradients[0].item() == 7
