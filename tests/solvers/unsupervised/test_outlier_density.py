import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.neighbors import LocalOutlierFactor, NearestNeighbors

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.outlier_density import OutlierDensity


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_scikit_learn(seed):
    X, query = np.random.default_rng(seed).normal(size=(25, 2)), [2, 1]
    model = LocalOutlierFactor(3, novelty=True, p=1).fit(X)
    distances, rows = NearestNeighbors(n_neighbors=3, p=1).fit(X).kneighbors()
    densities = 1 / distances.mean(axis=1)
    solver = OutlierDensity(X=X, k=3, norm="l1")
    assert_allclose(solver.lofs, -model.negative_outlier_factor_)
    assert_allclose(solver.k_distances, distances[:, -1])
    assert_allclose(solver.relative_density, min(densities / densities[rows].mean(axis=1)))
    assert_allclose(OutlierDensity(X=X, k=3, norm="l1", query=query).lof, -model.score_samples([query])[0])


def test_neighbours_at_the_k_distance_can_all_count():
    solver = OutlierDensity(X=[0, 2, 4, 5], k=1, row="b", names=[*"abcd"], include_ties=True)
    assert (solver.neighbours, solver.tie) == (["a", "c"], False)
    assert solver.lof == pytest.approx((1 / 2 + 1) / 2 / (1 / 2))


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("ratio-upside-down", "relative_density", (1 / 2.5 + 1 / 1.5) / 2 * 8),
        ("distance-not-inverted", "relative_density", 8 / 2),
        ("own-point-counted", "density", 1 / 3.5),
        ("sum-for-mean", "density", 1 / 16),
        ("plain-distance-for-reachability", "lof", (1 / 2.5 + 1 / 1.5) / 2 * 8),
    ],
)
def test_mistakes(mistake, step, value):
    solver = OutlierDensity(X=[0, 1, 3, 10], k=2, row=3)
    assert getattr(solver.with_mistakes([mistake]), step) == pytest.approx(value)


def test_refuses_an_infinite_density_and_an_unknown_point():
    with pytest.raises(Refusal, match="infinite"):
        _ = OutlierDensity(X=[1, 1, 5], k=1, row=0).density
    with pytest.raises(Refusal, match="no point 3"):
        OutlierDensity(X=[1, 2, 5], k=1, row=3)
