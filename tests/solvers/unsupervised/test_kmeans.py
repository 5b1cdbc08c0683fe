from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.cluster import KMeans

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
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


def test_weighted_points_agree_with_scikit_learn():
    random = np.random.default_rng(0)
    X, weights = random.normal(size=(40, 2)), random.integers(1, 5, 40)
    model = KMeans(3, init=X[:3], n_init=1, tol=0).fit(X, sample_weight=weights)
    solver = Kmeans(X=X, initial_centers=X[:3], point_weights=weights)
    assert_allclose(solver.centers, model.cluster_centers_)
    assert_allclose(solver.inertia, model.inertia_)


@pytest.mark.parametrize(("features", "count"), [(1, 1), (1, 3), (2, 1), (2, 2), (2, 3)])
def test_the_best_clustering_agrees_with_brute_force(features, count):
    X = np.random.default_rng(count).normal(size=(6, features))
    ways = map(np.array, product(range(count), repeat=6))
    least = min(sum(X[way == c].var(axis=0).sum() * sum(way == c) for c in set(way)) for way in ways)
    assert_allclose(Kmeans(X=X, cluster_count=count).inertia, least)


def test_the_best_clustering_of_many_weighted_points_on_a_line_beats_scikit_learn():
    rng = np.random.default_rng(0)
    X, weights = rng.normal(size=(150, 1)), rng.integers(1, 4, size=150)
    reached = KMeans(5, n_init=20, random_state=0).fit(X, sample_weight=weights).inertia_
    assert 0.99 * reached < Kmeans(X=X, point_weights=weights, cluster_count=5).inertia < reached + 1e-9


def test_equally_good_cuts_on_a_line_are_a_tie():
    with watching(iter([1])) as ties:
        assert Kmeans(X=[2, 0, 1], cluster_count=2).assignments == [1, 0, 0]
    assert str(ties[0]) == "cuts after the lowest 1 and 2 points are equally good"


def test_given_clusters_keep_their_labels():
    solver = Kmeans(X=[0, 1, 9, 10], initial_assignments=[2, 2, 2, 1])
    assert (solver.assignments, solver.stable, solver.inertia) == ([2, 2, 1, 1], False, 1)
    assert solver.initial_cost == pytest.approx(np.var([0, 1, 9]) * 3)


def test_medians_and_medoids():
    given = {"X": [[0, 3], [1, 0], [5, 1], [20, 20]], "initial_centers": [[0, 3], [20, 20]]}
    medians, medoids = Kmeans(**given, method="medians"), Kmeans(**given, method="medoids", norm="l1")
    assert (medians.centers[0].tolist(), medians.total_distance) == ([1, 1], 3 + 1 + 4)
    assert (medoids.centers[0].tolist(), medoids.total_distance) == ([1, 0], 4 + 5)
    assert (medoids.initial_cost, medoids.swap_costs[0, :3].tolist()) == (11, [11, 9, 12])
    assert_allclose(medoids.with_mistakes(["mean-for-other-centre"]).centers[0], [2, 4 / 3])


@pytest.mark.parametrize(
    ("mistakes", "weights"),
    [([], [0, 4, 9, 0]), (["seeding-not-squared"], [0, 2, 3, 0]), (["last-centre-only"], [100, 64, 9, 0])],
)
def test_seeding(mistakes, weights):
    solver = Kmeans(X=[0, 2, 7, 10], chosen_centers=[0, 10]).with_mistakes(mistakes)
    assert_allclose(solver.seeding_probabilities, np.divide(weights, sum(weights)))
