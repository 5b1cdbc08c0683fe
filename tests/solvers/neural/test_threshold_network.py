from itertools import product

import numpy as np
import pytest

from examgen import solve
from examgen.solvers import Refusal
from examgen.solvers.neural.threshold_network import ThresholdNetwork


def labels_from(solver):
    values = solver.points
    for matrix, bias in zip(solver.weights, solver.biases, strict=True):
        scores = values @ np.transpose(matrix) + bias
        assert scores.all()
        values = 1 * (scores > 0)
    return values[:, 0].tolist()


def test_every_boolean_function_of_three_inputs():
    solvers = [ThresholdNetwork(y=list(y)) for y in product((0, 1), repeat=8) if 0 < sum(y) < 8]
    assert all(labels_from(solver) == solver.y for solver in solvers)
    # There are 104 threshold functions of three inputs, with the two constant ones.
    assert sum(solver.separable for solver in solvers) == 102


@pytest.mark.parametrize("seed", range(4))
def test_points_inside_a_circle(seed):
    X = np.random.default_rng(seed).normal(size=(40, 2)) * 10.0 ** (seed - 2)
    radii = np.linalg.norm(X, axis=1)
    y = (1 * (radii > np.median(radii))).tolist()
    assert labels_from(ThresholdNetwork(X=X, y=y)) == y


@pytest.mark.parametrize(
    ("mistakes", "bias"),
    [([], -1.5), (["threshold-for-bias"], 1.5), (["biases-left-out"], 0), (["or-for-and"], -0.5)],
)
def test_mistakes_in_an_and_gate(mistakes, bias):
    assert ThresholdNetwork(y=[0, 0, 0, 1]).with_mistakes(mistakes).units == [[1, 1, bias]]


def test_a_mistake_that_happens_to_work_is_no_wrong_answer():
    solver = ThresholdNetwork(X=[-1, 9], y=[0, 1])
    assert solver.with_mistakes(["biases-left-out"]).units == solver.units


def test_the_solution_of_xor(write):
    assert (
        "not enough" in solve(write("solver: threshold-network\ngiven: {y: [0, 1, 1, 0]}")).question.solution
    )


@pytest.mark.parametrize(
    ("given", "message"), [({"y": [0, 1, 1]}, "2, 4, 8"), ({"X": [1, 2, 3, 4], "y": [0, 1, 0, 1]}, "hull")]
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        _ = ThresholdNetwork(**given).units
