import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, log_softmax
from support.solving.networks import numeric_gradient

from examgen.solvers.base import Refusal
from examgen.solvers.neural.rnn import Rnn

BLOCKS = {
    "rnn": ["state"],
    "lstm": ["forget", "input", "candidate", "output"],
    "gru": ["update", "reset", "candidate"],
}
SMALL = {
    "inputs": [1, 2],
    "input_weights": 2,
    "recurrent_weights": 3,
    "initial_state": -1,
    "activation": "relu",
}
LINEAR = {
    "inputs": [1],
    "input_weights": 0.5,
    "recurrent_weights": 0,
    "activation": "linear",
    "gate_activation": "linear",
}


def next_state(options, W, U, b, x, h, c):
    z = {block: W[block] @ x + U[block] @ h + b[block] for block in W}
    if options["cell"] == "rnn":
        return np.tanh(z["state"]), c
    if options["cell"] == "lstm":
        c = expit(z["forget"]) * c + expit(z["input"]) * np.tanh(z["candidate"])
        return expit(z["output"]) * np.tanh(c), c
    r, u = expit(z["reset"]), expit(z["update"])
    earlier = r * (U["candidate"] @ h) if "reset_after" in options else U["candidate"] @ (r * h)
    new = np.tanh(W["candidate"] @ x + earlier + b["candidate"])
    return ((1 - u) * h + u * new if "update_weighs" in options else u * h + (1 - u) * new), c


@pytest.mark.parametrize("judged", [1, 4])
@pytest.mark.parametrize(
    "options",
    [
        {"cell": "rnn"},
        {"cell": "lstm"},
        {"cell": "gru"},
        {"cell": "gru", "reset_after": True, "update_weighs": "new"},
    ],
)
def test_agrees_with_the_equations_and_their_finite_differences(options, judged):
    rng = np.random.default_rng(0)
    W, U, b = (
        {block: rng.normal(size=shape) for block in BLOCKS[options["cell"]]} for shape in [(3, 2), (3, 3), 3]
    )
    inputs, start, V, offset = (rng.normal(size=shape) for shape in [(4, 2), 3, (2, 3), 2])
    targets = np.eye(2)[[0, 1, 1, 0]][-judged:]

    def loss():
        h, c, logs = start, np.zeros(3), []
        for x in inputs:
            h, c = next_state(options, W, U, b, x, h, c)
            logs.append(log_softmax(V @ h + offset))
        return -np.sum(targets * logs[-judged:]) / judged

    named = {"input_weights": W, "recurrent_weights": U, "bias": b}
    solver = Rnn(
        **{name: blocks.get("state", blocks) for name, blocks in named.items()}, **options, inputs=inputs,
        initial_state=start, output_weights=V, output_bias=offset, output_activation="softmax",
        targets=targets, loss_function="cross_entropy", reduction="mean",
    )  # fmt: skip
    assert solver.loss == approx(loss())
    pairs = [(solver.input_gradients, inputs), (solver.initial_state_gradient, start)]
    pairs += [(solver.output_weight_gradient, V), (solver.output_bias_gradient, offset)]
    for found, blocks in [
        (solver.input_weight_gradient, W),
        (solver.recurrent_weight_gradient, U),
        (solver.bias_gradient, b),
    ]:
        pairs += [(found if block == "state" else found[block], values) for block, values in blocks.items()]
    for found, values in pairs:
        assert found == approx(numeric_gradient(loss, values), abs=1e-6)


@pytest.mark.parametrize(
    ("given", "mistake", "state"),
    [
        (SMALL, "sum-carried-on", 1),
        (SMALL, "matrices-swapped", 8),
        (SMALL, "started-from-zero", 10),
        (SMALL | {"bias": 5}, "bias-forgotten", 4),
        (
            LINEAR | {"cell": "lstm", "initial_cell": 4, "bias": {"forget": 0.25}},
            "forget-gate-reversed",
            0.625,
        ),
        (
            LINEAR | {"cell": "lstm", "initial_cell": 4, "activation": "tanh"},
            "cell-state-not-squashed",
            1 + np.tanh(0.5) / 4,
        ),
        (
            LINEAR | {"cell": "gru", "initial_state": 4, "bias": {"update": 0.25}},
            "update-gate-reversed",
            1.375,
        ),
    ],
)
def test_mistakes(given, mistake, state):
    assert Rnn(**given).with_mistakes([mistake]).last_state == approx([state])


@pytest.mark.parametrize(
    ("mistakes", "gradient"), [([], 6), (["later-times-ignored"], 3), (["last-time-only"], 2)]
)
def test_mistakes_of_the_gradient(mistakes, gradient):
    solver = Rnn(**SMALL | {"activation": "linear", "upstream": [1, 1]}).with_mistakes(mistakes)
    assert solver.input_weight_gradient.item() == gradient


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"input_weights": [[1, 2]]}, "a column for each input has 1 × 1"),
        ({"cell": "gru", "input_weights": {"update": 1}}, "update, reset, candidate"),
        ({"initial_cell": 1}, "only an LSTM"),
        ({"targets": [1, 2, 3]}, "outputs has 2 × 1"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Rnn(**SMALL | change)
