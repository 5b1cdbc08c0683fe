import numpy as np
import pytest

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.neighbourhood_size import NeighbourhoodSize


@pytest.mark.parametrize(("shape", "order"), [("cube", np.inf), ("ball", 2)])
def test_holds_the_share_of_random_points(shape, order):
    points = np.random.default_rng(0).uniform(-0.5, 0.5, size=(100_000, 4))
    solver = NeighbourhoodSize(neighbours=5, examples=50, dimensions=4, shape=shape)
    assert (np.linalg.norm(points, order, axis=1) <= solver.radius).mean() == pytest.approx(0.1, abs=0.004)
    back = NeighbourhoodSize(width=solver.side, dimensions=4, shape=shape, neighbours=3)
    assert (back.volume, back.examples_needed) == pytest.approx((0.1, 30))
    assert solver.empty_probability == pytest.approx(0.9**50)


@pytest.mark.parametrize(
    ("mistake", "side"),
    [
        ("power-for-root", 0.0081),
        ("divided-by-dimensions", 0.045),
        ("half-side", 0.15),
        ("dimensions-ignored", 0.09),
    ],
)
def test_mistakes(mistake, side):
    assert NeighbourhoodSize(fraction=0.09, dimensions=2).with_mistakes([mistake]).side == pytest.approx(side)


def test_refuses_a_volume_that_underflows():
    with pytest.raises(Refusal, match="too small"):
        _ = NeighbourhoodSize(width=0.1, dimensions=400).volume


def test_a_probability_that_underflows_is_refused():
    with pytest.raises(Refusal, match="too small"):
        _ = NeighbourhoodSize(dimensions=2, fraction=0.5, examples=5000).empty_probability
