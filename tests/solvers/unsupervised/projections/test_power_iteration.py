import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.unsupervised.projections.power_iteration import PowerIteration


@pytest.mark.parametrize(("scaling", "order"), [("length", 2), ("max", np.inf), ("sum", 1)])
def test_reaches_the_decompositions_of_numpy(scaling, order):
    matrix = np.random.default_rng(0).uniform(size=(4, 3))
    u, values, v = np.linalg.svd(matrix)
    pair = PowerIteration(matrix=matrix, iterations=40, kind="singular", scaling=scaling)
    assert pair.vector == approx(abs(u[:, 0]) / np.linalg.norm(u[:, 0], order))
    assert pair.right_vector == approx(abs(v[0]) / np.linalg.norm(v[0], order))
    assert pair.normalised_matrix == approx(matrix / values[0])
    negative = PowerIteration(matrix=-matrix @ matrix.T, iterations=40, scaling=scaling)
    assert negative.estimate == approx(-(values[0] ** 2))


@pytest.mark.parametrize(
    ("mistake", "vector"),
    [("not-rescaled", [7, 1]), ("one-round-too-few", [1, 1 / 3]), ("transposed", [1, 1])],
)
def test_mistakes(mistake, vector):
    solver = PowerIteration(matrix=[[2, 1], [0, 1]], iterations=2, scaling="max")
    assert solver.with_mistakes([mistake]).vector == approx(vector)


def test_a_start_in_the_null_space_is_refused():
    with pytest.raises(Refusal, match="to 0"):
        _ = PowerIteration(matrix=[[1, -1], [1, -1]], iterations=1).vector
