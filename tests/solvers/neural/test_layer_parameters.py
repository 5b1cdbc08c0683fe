import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from examgen.solvers.base import Refusal
from examgen.solvers.neural.layer_parameters import LayerParameters

LSTM = {"layer": "lstm", "inputs": 4, "units": 10}
HEADS = {"layer": "attention", "inputs": 8, "heads": 2, "bias": False}


def test_dense_layers_agree_with_scikit_learn():
    model = MLPRegressor(hidden_layer_sizes=(7, 3), random_state=0).partial_fit(np.eye(5), np.ones((5, 2)))
    solver = LayerParameters(layer="dense", inputs=5, units=[7, 3], outputs=2)
    assert solver.weights == sum(each.size for each in model.coefs_)
    assert solver.biases == sum(each.size for each in model.intercepts_)


def test_the_published_size_of_the_smallest_gpt_2():
    layers = {"layer": ["embedding", "transformer", "layer-norm"], "repeats": [1, 12, 1]}
    assert (
        LayerParameters(**layers, inputs=50257, units=768, heads=12, positions=1024).parameters == 124_439_808
    )


def test_the_published_size_of_the_base_transformer_without_embeddings():
    layers = {
        "layer": ["transformer", "layer-norm", "transformer-decoder", "layer-norm"],
        "repeats": [6, 1, 6, 1],
    }
    assert LayerParameters(**layers, inputs=512, heads=8).parameters == 44_140_544


@pytest.mark.parametrize(
    ("given", "parameters"),
    [
        (LSTM | {"layer": "gru", "biases_per_gate": 2}, 3 * (40 + 100 + 20)),
        (LSTM | {"bidirectional": True, "repeats": 2, "outputs": 3}, 8 * 150 + 8 * 310 + 63),
        (HEADS | {"head_size": 3, "key_value_heads": 1, "output_projection": False}, 48 + 2 * 24),
        (
            {
                "layer": ["embedding", "conv1d", "highway"],
                "inputs": 96,
                "units": [50, 256, None],
                "kernel": 5,
            },
            4800 + 64256 + 131584,
        ),
        ({"layer": ["dense", "batch-norm", "rms-norm"], "inputs": 4, "units": 3}, 15 + 6 + 3),
    ],
)
def test_counts_worked_by_hand(given, parameters):
    assert LayerParameters(**given).parameters == parameters


def test_multiply_adds_of_a_transformer_block():
    n, d = 10, 16
    solver = LayerParameters(layer="transformer", inputs=d, heads=4, sequence_length=n)
    assert solver.multiply_adds == 12 * n * d**2 + 2 * n**2 * d


@pytest.mark.parametrize(
    ("given", "mistake", "parameters"),
    [
        (LSTM, "biases-forgotten", 560),
        (LSTM, "recurrent-matrix-left-out", 200),
        (LSTM | {"sequence_length": 5}, "multiplied-by-sequence-length", 3000),
        (LSTM, "candidate-not-counted", 450),
        (LSTM | {"bidirectional": True, "outputs": 1}, "one-direction-passed-on", 1211),
        (HEADS, "full-width-for-each-head", 512),
        (HEADS, "output-projection-left-out", 192),
    ],
)
def test_mistakes(given, mistake, parameters):
    assert LayerParameters(**given).with_mistakes([mistake]).parameters == parameters


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (HEADS | {"heads": 3}, "cannot share 8"),
        (LSTM | {"layer": "transformer"}, "which is 4 and not 10"),
        (LSTM | {"units": None}, "give the width"),
        (LSTM | {"repeats": 10**9}, "the limit is 1000"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        LayerParameters(**given)
