import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.cluster import KMeans

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.kmeans import Kmeans


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_scikit_learn(seed):
    X = np.random.default_rng(seed).normal(size=(60, 3))
    model, solver = KMeans(4, init=X[:4], n_init=1, tol=0).fit(X), Kmeans(X=X, initial_centers=X[:4])
    assert_allclose(solver.centers, model.cluster_centers_)
    assert_allclose(solver.inertia, model.inertia_)
    assert solver.assignments == model.labels_.tolist()
    once = KMeans(4, init=X[:4], n_init=1, max_iter=1).fit(X)
    assert_allclose(Kmeans(X=X, initial_centers=X[:4], iterations=1).centers, once.cluster_centers_)


def test_a_tie_goes_to_the_first_centre_and_an_empty_one_stays():
    solver = Kmeans(X=[0, 2, 4], initial_centers=[1, 3, 50], iterations=1)
    assert (solver.centers.tolist(), solver.tie) == ([[1], [4], [50]], True)


def test_mistakes():
    solver = Kmeans(X=[0, 4, 20], initial_centers=[5, 20], iterations=1)
    assert solver.with_mistakes(["old-centre-averaged-in"]).centers.tolist() == [[3], [20]]
    assert solver.with_mistakes(["distances-not-squared"]).inertia == 4


def test_refuses_more_centres_than_points():
    with pytest.raises(Refusal, match="more centres"):
        Kmeans(X=[1], initial_centers=[1, 2])
