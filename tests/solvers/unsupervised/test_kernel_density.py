import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import norm
from sklearn.neighbors import KernelDensity as Reference

import examgen
from examgen.solvers.unsupervised.kernel_density import KernelDensity

RANDOM = np.random.default_rng(0)
X, POINTS = RANDOM.normal(size=(30, 2)), RANDOM.normal(size=(6, 2)) / 2


@pytest.mark.parametrize(
    ("kernel", "name", "width"),
    [
        ("gaussian", "gaussian", 0.8),
        ("box", "tophat", 0.4),
        ("uniform", "tophat", 0.8),
        ("triangular", "linear", 0.8),
        ("epanechnikov", "epanechnikov", 0.8),
        ("exponential", "exponential", 0.8),
    ],
)
def test_agrees_with_scikit_learn(kernel, name, width):
    expected = np.exp(Reference(kernel=name, bandwidth=width).fit(X[:, :1]).score_samples(POINTS[:, :1]))
    solver = KernelDensity(X=X[:, 0], kernel=kernel, bandwidth=0.8, X_test=POINTS[:, 0], query=POINTS[0, 0])
    assert_allclose([solver.density, *solver.densities], [expected[0], *expected])


def test_several_features_and_leave_one_out():
    expected = [Reference(bandwidth=0.5).fit(np.delete(X, i, 0)).score(X[i : i + 1]) for i in range(30)]
    assert_allclose(KernelDensity(X=X, variance=0.25, leave_one_out=True).log_likelihood, sum(expected))


def test_a_histogram_agrees_with_numpy():
    edges = np.arange(-4.25, 5)
    heights = np.histogram2d(*X.T, bins=[edges, 2 * edges], density=True)[0]
    expected = heights[np.digitize(POINTS[:, 0], edges) - 1, np.digitize(POINTS[:, 1], 2 * edges) - 1]
    solver = KernelDensity(X=X, kernel="histogram", bandwidth=[1, 2], origin=[-0.25, -0.5], X_test=POINTS)
    assert_allclose(solver.densities, expected)


def test_the_nearest_neighbour_estimate():
    radius = np.sort(np.linalg.norm(X, axis=1))[3]
    assert_allclose(KernelDensity(X=X, kernel="knn", k=4, query=[0, 0]).density, 4 / (30 * np.pi * radius**2))
    assert_allclose(
        KernelDensity(X=[0, 1, 3], kernel="knn", k=1, leave_one_out=True).densities, [1 / 4, 1 / 4, 1 / 8]
    )


def test_a_far_query_still_has_a_prediction():
    solver = KernelDensity(X=[0, 1], y=[5, 7], labels=["a", "b"], bandwidth=0.01, query=50)
    assert (solver.prediction, solver.predicted) == (7, "b")


def test_a_point_on_the_edge_counts_but_is_reported(write):
    file = write("solver: kernel-density\ngiven: {X: [0.1, 9], kernel: box, bandwidth: 0.6, query: 0.4}")
    solution = examgen.solve(file)
    assert solution.answer == pytest.approx(1 / 2 / 0.6)
    assert "edge" in solution.tie


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("not-divided-by-width", "density", norm.pdf([0.5, 1]).mean()),
        ("variance-and-width-confused", "density", norm.pdf([1, 2], scale=2**0.5).mean()),
        ("not-divided-by-count", "density", norm.pdf([1, 2], scale=2).sum()),
        ("own-point-kept", "densities", [norm.pdf([0, 3], scale=2).mean()] * 2),
        ("divided-by-all", "densities", [norm.pdf(3, scale=2) / 2] * 2),
        ("weights-not-normalised", "prediction", norm.pdf([0.5, 1]) @ [4, 6]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = KernelDensity(X=[0, 3], y=[4, 6], bandwidth=2, query=1, leave_one_out=True)
    assert_allclose(getattr(solver.with_mistakes([mistake]), step), value)
