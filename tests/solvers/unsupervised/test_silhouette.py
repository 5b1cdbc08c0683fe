import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist
from sklearn import metrics

from examgen.solvers.unsupervised.silhouette import Silhouette


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    X, clusters = random.normal(size=(21, 3)), [*random.integers(0, 3, 20).tolist(), 7]
    solver = Silhouette(X=X, assignments=clusters, row=4)
    assert_allclose(solver.silhouettes, metrics.silhouette_samples(X, clusters))
    assert_allclose(solver.point_silhouette, metrics.silhouette_samples(X, clusters)[4])
    assert_allclose(solver.calinski_harabasz, metrics.calinski_harabasz_score(X, clusters))
    assert_allclose(solver.davies_bouldin, metrics.davies_bouldin_score(X, clusters), rtol=1e-6)
    assert_allclose(solver.total_ss, X.var(axis=0).sum() * 21)
    from_table = Silhouette(distances=cdist(X, X, "cityblock"), assignments=clusters)
    assert_allclose(from_table.silhouette, metrics.silhouette_score(X, clusters, metric="manhattan"))


def test_sums_of_squares_and_the_dunn_index():
    solver = Silhouette(X=[1, 2, 4, 5], assignments=[*"aabb"])
    assert (solver.within_ss, solver.between_ss, solver.dunn) == (1, 9, 2)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("own-point-counted", "point_silhouette", (6 - 1) / 6),
        ("nearest-point-for-b", "point_silhouette", (5 - 2) / 5),
        ("all-other-clusters", "point_silhouette", (9 - 2) / 9),
        ("divided-by-sum", "point_silhouette", (6 - 2) / 8),
        ("sizes-left-out", "between_ss", 4.8**2 + 0.2**2 + 9.2**2),
        ("distances-not-squared", "within_ss", 4),
    ],
)
def test_mistakes(mistake, step, value):
    solver = Silhouette(X=[0, 2, 5, 7, 15], assignments=[1, 1, 2, 2, 3], row=0)
    assert getattr(solver.with_mistakes([mistake]), step) == pytest.approx(value)
