"""Large problems for the solvers of neural networks."""

from itertools import pairwise

from problems import large


def numbers(rng, *shape):
    return rng.normal(scale=0.5, size=shape).round(1)


def network(rng, widths):
    return {
        "weights": [numbers(rng, units, inputs) for inputs, units in pairwise(widths)],
        "biases": [numbers(rng, units) for units in widths[1:]],
        "activations": "tanh",
    }


@large("forward-prop")
def twenty_layers(rng):
    return network(rng, [3] * 21) | {"x": numbers(rng, 3)}


@large("forward-prop")
def wide_layers(rng):
    return network(rng, [30, 30, 20]) | {"x": numbers(rng, 30)}


@large("backprop")
def deep_network(rng):
    return network(rng, [3] * 21) | {"x": numbers(rng, 3), "target": [1, 0, 1], "learning_rate": 0.1}


@large("backprop")
def wide_batch(rng):
    return network(rng, [20, 20, 10]) | {"X": numbers(rng, 30, 20), "target": numbers(rng, 30, 10)}


@large("attention")
def forty_tokens(rng):
    projections = {name: numbers(rng, 32, 32) for name in ("W_Q", "W_K", "W_V", "W_O")}
    return projections | {"X": numbers(rng, 40, 32), "heads": 4, "causal": True}


@large("positional-encoding")
def forty_positions(rng):
    return {"positions": list(range(40)), "width": 64}


@large("classification-loss", "objective", "gradient")
def thirty_classes(rng):
    return {"logits": 10 * numbers(rng, 40, 30), "y": rng.integers(30, size=40)}


@large("normalization", "output", "input_gradient")
def forty_examples(rng):
    return {"X": numbers(rng, 40, 30), "upstream": numbers(rng, 40, 30), "epsilon": 1e-5}


@large("cnn-size", "total_parameters", "total_multiplications", "receptive_fields")
def fifty_layers(rng):
    block = [{"type": "conv", "filters": 64, "kernel": 3, "padding": "same"}, {"type": "batch-norm"}] * 4
    head = [{"type": "flatten"}, {"type": "dense", "units": 4096}, {"type": "dense", "units": 1000}]
    return {"input_shape": [224, 224, 3], "layers": [*block, {"type": "pool", "size": 2}] * 5 + head}


@large("convolution", "output", "kernel_gradient")
def forty_by_forty(rng):
    return {
        "image": rng.integers(9, size=(3, 40, 40)),
        "kernel": rng.integers(-2, 3, size=(4, 3, 3, 3)),
        "pool": "average",
        "size": 2,
        "upstream": numbers(rng, 4, 19, 19),
    }


@large("layer-parameters")
def forty_layers(rng):
    return {"layer": "dense", "inputs": 784, "units": rng.integers(10, 500, size=40)}


@large("optimizer-steps")
def thirty_steps(rng):
    function = "(1 - x)^2 + 100*(y - x^2)^2"
    return {"function": function, "start": [-1, 2], "method": "adam", "learning_rate": 0.1, "steps": 30}


@large("optimizer-steps")
def twenty_variables(rng):
    function = " + ".join(f"(w{i} - w{i + 1} + {rng.integers(1, 9)})^2 + w{i}^4" for i in range(19))
    return {"function": function, "start": numbers(rng, 20), "method": "newton", "steps": 3}


def quadratic(rng, size):
    squares = [f"{rng.integers(2, 9)}*w{i}^2" for i in range(size)]
    return {"function": " + ".join([*squares, *(f"w{i}*w{i + 1}" for i in range(size - 1))])}


@large("descent-convergence")
def ten_variables(rng):
    return quadratic(rng, 10)


@large("descent-convergence", refused=True)
def too_many_variables(rng):
    return quadratic(rng, 20)


@large("rnn", "states", "recurrent_weight_gradient")
def lstm_of_forty_steps(rng):
    blocks = ("forget", "input", "candidate", "output")
    return {
        "cell": "lstm",
        "inputs": numbers(rng, 40, 10),
        "input_weights": {block: numbers(rng, 20, 10) for block in blocks},
        "recurrent_weights": {block: numbers(rng, 20, 20) for block in blocks},
        "targets": numbers(rng, 40, 20),
    }


@large("rnn", "states", "recurrent_weight_gradient")
def one_unit(rng):
    inputs = {"inputs": numbers(rng, 40), "targets": numbers(rng, 40)}
    return inputs | {"input_weights": 0.5, "recurrent_weights": -0.9}


@large("threshold-network")
def truth_table_of_64_rows(rng):
    return {"y": rng.integers(2, size=64)}
