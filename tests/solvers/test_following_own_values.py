"""Solvers with loops or logarithms go on from a student's own value, as the student would by hand."""

import math
from pathlib import Path

import numpy as np
import pytest
import yaml
from pytest import approx

from examgen.files.yaml_files import parse_yaml
from examgen.questions.chain import Chain
from examgen.questions.loading import load_question
from examgen.randomizer.following.links import entries_behind, outcome_of
from examgen.randomizer.following.own_chain import OwnChain


def followed(solver, given, earlier, own, later):
    """Returns the later answer of a student whose earlier answer was `own`."""
    parts = [{"text": "What?", "type": "numeric", "answer": answer} for answer in (earlier, later)]
    text = yaml.safe_dump({"solver": solver, "given": given, "parts": parts}, sort_keys=False)
    template = load_question(parse_yaml(text, Path("question.yaml")), "question")
    exact = Chain(template, dict(template.given))
    entries = entries_behind(template.parts[0].answer, dict(enumerate(np.ravel(own).tolist())), exact)
    return outcome_of(template.parts[1], OwnChain(exact, entries, ()))


NETWORK = {"x": [2], "weights": [[[0.5]], [[3]]], "target": 1}
LOGISTIC = NETWORK | {"loss_function": "cross_entropy"}
LOGITS = {"logits": [1, 0, 2], "y": [1]}
BLOCKS = {"layer": "dense", "inputs": 4, "units": 4, "repeats": 3, "outputs": 1}
STEPS = {"start": [1], "given_gradients": [[2], [4]], "steps": 2, "learning_rate": 0.1}
MOMENTUM = STEPS | {"method": "momentum", "momentum": 0.5}
ADAM = STEPS | {"method": "adam", "beta1": 0.5, "beta2": 0.75, "epsilon": 0}
RNN = {"inputs": [1, 2], "input_weights": 0.5, "recurrent_weights": -1}
NEURAL = [
    ("backprop", NETWORK, "output[0]", 0.7, "deltas[1][0]", -0.3 * 0.7 * 0.3),
    ("backprop", NETWORK | {"activations": ["tanh", "linear"]}, "layer_outputs[0]", 0.6, "deltas[0]", 1.536),
    ("backprop", LOGISTIC, "output[0]", 0.7, "loss", -math.log(0.7)),
    ("classification-loss", LOGITS, "class_probabilities", [0.3, 0.2, 0.5], "objective", -math.log(0.2)),
    ("classification-loss", LOGITS, "class_probabilities", [0.3, 0.2, 0.5], "gradient", [0.3, -0.8, 0.5]),
    ("layer-parameters", BLOCKS, "layer_totals[0]", 16, "parameters", 3 * 16 + 5),
    ("optimizer-steps", MOMENTUM, "velocities[0]", 3, "last_point", 1 - 0.3 - 0.55),
    ("optimizer-steps", ADAM, "squares[0]", 9, "path[0]", 1 - 0.1 * 2 / 6),
    ("optimizer-steps", ADAM, "corrected_velocities[0]", 3, "path[0]", 1 - 0.1 * 3 / 2),
    ("rnn", RNN, "pre_activations[0]", 0.2, "last_state", math.tanh(1 - math.tanh(0.2))),
    ("rnn", RNN | {"targets": [1]}, "states[1]", 0.6, "deltas[1]", -0.4 * 0.64),
    ("rnn", RNN | {"targets": [1], "activation": "linear"}, "state_gradients[1]", 3, "deltas[0]", -3),
    (
        "rnn",
        RNN | {"cell": "lstm", "inputs": [0]},
        "cell_states[0]",
        0.8,
        "last_state",
        0.5 * math.tanh(0.8),
    ),
]

CHAIN = {"transition": [[0.9, 0.1], [0.3, 0.7]], "start": [1, 0]}
HMM = CHAIN | {
    "states": ["a", "b"],
    "symbols": ["x", "y"],
    "emission": [[0.8, 0.2], [0.4, 0.6]],
    "observations": ["x", "y"],
}
SEQUENCES = [
    ("ngram", {"word_probabilities": [0.5, 0.2]}, "sentence_probability", 0.04, "perplexity", 5),
    ("markov-chain", CHAIN | {"n_steps": 2}, "distributions[1]", [0.5, 0.5], "distribution[0]", 0.6),
    ("hmm", HMM, "filtered[0]", [0.5, 0.5], "filtered[1]", [1 / 3, 2 / 3]),
]

COINS = {"heads": [3, 1], "tosses": 4, "initial_biases": [0.6, 0.5]}
MIXTURE = {"X": [0, 3], "weights": [0.25, 0.75], "means": [1, 4], "variances": 1}
LINKS = {"matrix": [[0, 1], [1, 1]], "kind": "singular", "scaling": "sum", "iterations": 1}
POINTS = {"X": [0, 2, 7, 9], "initial_centers": [0, 9], "iterations": 1}
UNSUPERVISED = [
    ("em-coins", COINS, "likelihoods[0]", [0.3, 0.1], "responsibilities[0]", [0.75, 0.25]),
    ("em-coins", COINS | {"iterations": 2}, "history[1]", [0.8, 0.5], "likelihoods[0]", [0.1024, 0.0625]),
    ("mixture-em", MIXTURE, "densities[0]", [0.3, 0.1], "responsibilities[0]", [0.5, 0.5]),
    ("mixture-em", MIXTURE, "joint[0]", [0.3, 0.1], "responsibilities[0]", [0.75, 0.25]),
    ("mixture-em", MIXTURE, "mixture_densities", [0.3, 0.1], "log_likelihood", math.log(0.03)),
    ("power-iteration", LINKS, "right_vector", [0.75, 0.25], "vector", [0.2, 0.8]),
    ("kmeans", POINTS, "assignments", [0, 0, 0, 1], "centers", [3, 9]),
    ("kmeans", POINTS, "assignments", [0, 0, 0, 1], "inertia", 9 + 1 + 16),
]

LEARNER = {
    "method": "td0",
    "experience": [["A", 1, "B"], ["B", 2, "A"]],
    "learning_rate": 0.5,
    "discount": 0.5,
}
REINFORCEMENT = [
    ("discounted-return", {"rewards": [1, 2, 4], "discount": 0.5}, "returns[2]", 6, "total", 3.5),
    ("td-learning", LEARNER, "updated[0]", 4, "updated[1]", 2),
    ("td-learning", LEARNER, "targets[0]", 8, "updated", [4, 2]),
    ("td-learning", LEARNER, "errors[0]", 8, "table['B']", 2),
]

GAUSSIANS = {
    "nodes": {
        "a": {"variance": 1},
        "b": {"variance": 1, "parents": {"a": 2}},
        "c": {"variance": 1, "parents": {"a": 1, "b": 1}},
    }
}
FIELD = {"edges": [["A", "B"]], "edge_potential": [[1, 2], [3, 4]], "event": {"A": 1}}
NET = {
    "parents": {"A": [], "B": ["A"], "C": ["B"]},
    "tables": {"A": 0.2, "B": [0.5, 0.1], "C": [0.1, 0.6]},
    "evidence": {"C": 1},
    "query": "A",
}
BITS = {"table": [[0.4, 0.1], [0.1, 0.4]], "base": 2}
OTHERS = [
    ("gaussian-network", GAUSSIANS, "covariance[0][1]", 3, "covariance[2][2]", 1 + 1 + 5 + 2 * 3),
    ("gaussian-network", GAUSSIANS, "covariance[1][1]", 3, "covariance[2][2]", 1 + 1 + 3 + 2 * 2),
    ("markov-random-field", FIELD, "partition_function", 14, "probability", 0.5),
    ("variable-elimination", NET, "factor_tables[0]", [0.1, 0.4], "posterior[1]", 0.5),
    ("joint-table", BITS, "joint_entropy", 1.5, "mutual_information", 0.5),
    ("vae", {"latent_mean": 1, "latent_log_variance": 1, "noise": 2}, "variance", 9, "z", 7),
]


@pytest.mark.parametrize(
    ("solver", "given", "earlier", "own", "later", "expected"),
    NEURAL + SEQUENCES + UNSUPERVISED + REINFORCEMENT + OTHERS,
)
def test_a_later_step_follows(solver, given, earlier, own, later, expected):
    assert followed(solver, given, earlier, own, later) == approx(np.ravel(expected))
