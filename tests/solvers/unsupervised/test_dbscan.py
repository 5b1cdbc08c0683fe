import numpy as np
import pytest
from sklearn.cluster import DBSCAN

from examgen.solvers.unsupervised.dbscan import Dbscan


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    X = np.random.default_rng(seed).integers(0, 14, size=(50, 2))
    model = DBSCAN(eps=2, min_samples=4, metric="manhattan").fit(X)
    solver = Dbscan(X=X, eps=2, min_points=4, norm="l1")
    assert solver.assignments == model.labels_.tolist()
    assert solver.core == model.core_sample_indices_.tolist()
    assert solver.noise == np.flatnonzero(model.labels_ == -1).tolist()
    assert Dbscan(X=X, eps=2, min_points=3, norm="l1", count_self=False).kinds == solver.kinds


def test_a_decimal_distance_of_exactly_eps_is_inside():
    assert Dbscan(X=[100.1, 100.4], eps=0.3, min_points=2).assignments == [0, 0]


def test_a_border_point_between_two_clusters_is_a_tie():
    solver = Dbscan(X=[-0.5, -0.5, 0, 1, 2, 2.5, 2.5], eps=1, min_points=4, names=[*"abcdefg"])
    assert (solver.tie, solver.members) == (True, [[*"abcd"], [*"efg"]])


@pytest.mark.parametrize(
    ("mistake", "kinds"),
    [
        (None, "border core core border noise"),
        ("own-point-miscounted", "noise noise noise noise noise"),
        ("edge-left-out", "border core border noise noise"),
        ("border-taken-for-noise", "noise core core noise noise"),
        ("border-taken-for-core", "core core core core noise"),
    ],
)
def test_mistakes(mistake, kinds):
    solver = Dbscan(X=[0, 1.5, 3, 5, 9], eps=2, min_points=3)
    assert solver.with_mistakes(filter(None, [mistake])).kinds == kinds.split()
