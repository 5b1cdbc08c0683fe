"""Every form of input has a worked solution that is short, and that can be typeset."""

import numpy as np
import pytest
from support.solving.networks import solved

from examgen.solvers.registry import find_solver
from examgen.workflows.solve import write_solutions


def numbers(*shape):
    return np.random.default_rng(0).normal(size=shape).round(1).tolist()


BOWL = find_solver("optimizer-steps").example
NET = {
    "weights": [[[1, 2], [-3, 1]], [[2, 0.5]]],
    "biases": [[1, 1], [-1]],
    "activations": ["tanh", "sigmoid"],
}
SYMBOLS = {
    "weights": [[["a", "b"], [1, 0.5]], [["c", 2]]],
    "x": ["x1", "x2"],
    "activations": ["relu", "sigmoid"],
}
IMAGE = {"image": numbers(4, 4), "kernel": [[1, 0], [-1, 2]]}
CELL = {"inputs": [1, 2], "input_weights": 0.5, "recurrent_weights": -1, "bias": 0.2, "targets": [1, 0]}
TOKENS = {"X": numbers(3, 4), "W_Q": numbers(4, 4), "W_V": numbers(4, 2), "W_O": numbers(2, 2)}
CONV = {"type": "conv", "filters": 4, "kernel": 3}
FORMS = [
    ("descent-convergence", find_solver("descent-convergence").example, "steps converge"),
    ("descent-convergence", {"function": "a*x^2/2 + b*y^2/2", "variable": ["x", "y"]}, "condition number"),
    ("descent-convergence", {"function": "x^4", "start": {"x": "c"}}, "no range"),
    ("optimizer-steps", BOWL, "against the gradient"),
    ("optimizer-steps", BOWL | {"method": "nesterov", "momentum": 0.5, "clip_norm": 2}, "old velocity alone"),
    ("optimizer-steps", BOWL | {"method": "adamw", "weight_decay": 0.1, "steps": 200}, "later steps"),
    ("optimizer-steps", BOWL | {"method": "newton", "learning_rate": None}, "second derivatives"),
    ("optimizer-steps", BOWL | {"method": "coordinate", "learning_rate": None}, "Only one variable"),
    (
        "optimizer-steps",
        BOWL | {"schedule": "cosine", "decay_steps": 4, "data": {"y": [1, 2]}, "start": 1},
        "mean over",
    ),
    (
        "optimizer-steps",
        {"given_gradients": [2, -1], "start": 1, "steps": 2, "method": "rmsprop", "learning_rate": 1},
        "squared",
    ),
    (
        "convolution",
        IMAGE | {"padding": 1, "stride": 2, "bias": -1, "activation": "relu"},
        "With its padding",
    ),
    (
        "convolution",
        IMAGE | {"pool": "max", "size": 2, "upstream": 1, "activation": "leaky_relu"},
        "one cell",
    ),
    ("convolution", IMAGE | {"transposed": True, "stride": 2, "flip": True}, "overlap"),
    ("convolution", {"image": [1, 2, 3, 4], "kernel": [1, -1], "dilation": 2}, "dilation"),
    ("convolution", {"image": numbers(3, 32, 32), "kernel": numbers(6, 3, 5, 5)}, "other channels"),
    ("convolution", {"image": numbers(2, 3, 3), "pool": "average"}, "whole channel"),
    (
        "layer-parameters",
        {"layer": ["embedding", "gru"], "inputs": 90, "units": 8, "bidirectional": True},
        "three blocks",
    ),
    ("layer-parameters", {"layer": "transformer", "inputs": 64, "heads": 4, "repeats": 96}, "96 such layers"),
    ("layer-parameters", {"layer": ["dense", "batch-norm"], "inputs": 4, "units": 3}, "not trained"),
    ("rnn", CELL | {"output_weights": 2, "output_bias": 1, "output_activation": "sigmoid"}, "sums over time"),
    ("rnn", CELL | {"cell": "lstm"}, "forget gate"),
    ("rnn", CELL | {"cell": "gru", "targets": 1}, "reset gate"),
    (
        "rnn",
        {"inputs": numbers(50, 20), "input_weights": numbers(30, 20), "recurrent_weights": numbers(30, 30)},
        "later times",
    ),
    ("attention", find_solver("attention").example, "dot product"),
    ("attention", TOKENS | {"heads": 2, "causal": True, "add_positions": True}, "side by side"),
    (
        "attention",
        {"Q": [1, 0], "K": numbers(3, 2), "additive_weights": [1, 2], "mask": [1, 1, 0]},
        "hidden key",
    ),
    ("attention", {"given_scores": [1, 2, 900]}, "add up to 1"),
    ("attention", {"X": numbers(60, 64), "heads": 8}, "other heads"),
    ("positional-encoding", {"positions": 3, "width": 512}, "radians"),
    (
        "normalization",
        find_solver("normalization").example | {"upstream": numbers(3, 2)},
        "moves the statistics",
    ),
    ("normalization", {"X": [1, 2, 6], "kind": "rms", "epsilon": 0.1}, "no mean"),
    (
        "normalization",
        {"X": [1, 2], "training": False, "running_mean": 1, "running_variance": 4},
        "test time",
    ),
    ("normalization", {"X": numbers(40, 30), "kind": "layer"}, "first 8"),
    ("classification-loss", find_solver("classification-loss").example | {"temperature": 2}, "temperature"),
    ("classification-loss", {"logits": [1, 2, 3]}, "Softmax"),
    ("classification-loss", {"probabilities": [0.33, 0.33, 0.33], "y": [0, 1, 0], "base": 2}, "wanted"),
    ("classification-loss", {"logits": [2, -1], "y": [1, 0], "loss": "logistic"}, "sigmoid"),
    ("classification-loss", {"logits": [2, -0.5], "y": [-1, -1], "loss": "exponential"}, "margins"),
    (
        "classification-loss",
        {"logits": numbers(50, 10), "y": [1] * 50, "loss": "multiclass-hinge"},
        "wrong class",
    ),
    ("forward-prop", NET | {"X": numbers(100, 2), "activations": "step", "step_at_zero": 1}, "1 at 0"),
    ("forward-prop", SYMBOLS | {"activations": ["step", "softmax"]}, "step function"),
    (
        "backprop",
        SYMBOLS | {"target": "t", "learning_rate": "alpha", "loss_function": "cross_entropy"},
        "cancels",
    ),
    ("backprop", NET | {"X": numbers(3, 2), "upstream": [1, 0, 2], "learning_rate": 0.1}, "summed over"),
    (
        "backprop",
        NET | {"x": [1, 2], "target": 1, "dropout_masks": {1: [1, 0]}, "keep_probability": 0.5},
        "mask",
    ),
    (
        "backprop",
        NET | {"x": [1, 2], "target": 1, "skips": [{"start": 0, "end": 1}], "loss_function": "huber"},
        "skip",
    ),
    (
        "cnn-size",
        {"input_shape": ["H", "W", "C"], "layers": [CONV | {"stride": 2, "filters": "F"}]},
        "parameters",
    ),
    (
        "cnn-size",
        {"input_shape": [9, 4], "spatial_axes": 1, "layers": [CONV | {"dilation": 2, "groups": 2}]},
        "spans",
    ),
    (
        "cnn-size",
        {"input_shape": [4, 4], "layers": [CONV | {"type": "transposed-conv"}, {"type": "batch-norm"}]},
        "other way",
    ),
]


@pytest.mark.parametrize(("solver", "given", "words"), FORMS, ids=[f"{each[0]}: {each[2]}" for each in FORMS])
def test_the_solution_says_what_is_special_and_stays_short(write, solver, given, words):
    solution = solved(write, solver, given).question.solution
    assert words in solution
    assert len(solution) < 7000


def test_all_of_them_can_be_typeset(write, tmp_path):
    write_solutions([solved(write, solver, given) for solver, given, _ in FORMS], tmp_path / "solutions.pdf")
    assert (tmp_path / "solutions.pdf").read_bytes().startswith(b"%PDF")
