import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from examgen.solvers.base import Refusal, validated
from examgen.solvers.mathematics.distance_tables import DistanceTable, SimilarityTable
from examgen.solvers.mathematics.distances import Metric, Norm, lengths, log_unit_ball

RANDOM = np.random.default_rng(0)
REAL, BINARY = RANDOM.normal(size=(12, 4)), RANDOM.integers(0, 2, size=(12, 7)).astype(float)
WHOLE = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]


@pytest.mark.parametrize(
    ("norm", "X", "name", "options"),
    [
        ("Manhattan", REAL, "cityblock", {}),
        (2, REAL, "euclidean", {}),
        ("linf", REAL, "chebyshev", {}),
        ("squared", REAL, "sqeuclidean", {}),
        ("L3", REAL, "minkowski", {"p": 3}),
        (1.5, REAL, "minkowski", {"p": 1.5}),
        ("cosine", REAL, "cosine", {}),
        ("correlation", REAL, "correlation", {}),
        ("mahalanobis", REAL, "mahalanobis", {"VI": np.linalg.inv(np.cov(REAL.T))}),
        ("jaccard", BINARY, "jaccard", {}),
        ("smc", BINARY, "hamming", {}),
    ],
)
def test_agrees_with_scipy(norm, X, name, options):
    metric = Metric.for_points(X, validated("norm", Norm, norm, None), None)
    assert_allclose(metric.between(X[:5], X), cdist(X[:5], X, name, **options), atol=1e-12)
    assert not metric.between(X, X).diagonal().any()


def test_powers_of_extreme_lengths_stay_in_range():
    assert_allclose(lengths(np.array([[3e200, 4e200], [3e-200, 4e-200], [0, 0]])), [5e200, 5e-200, 0])
    assert lengths(np.array([1e5, 2e5]), 500) == pytest.approx(2e5)


def test_the_volumes_of_unit_balls():
    assert_allclose(np.exp([log_unit_ball(d) for d in (1, 2, 3)]), [2, np.pi, 4 * np.pi / 3])


@pytest.mark.parametrize(
    "table",
    [
        WHOLE,
        [[0], [1, 0], [2, 4, 0], [3, 5, 6, 0]],
        [[1], [2, 4], [3, 5, 6]],
        [[], [1], [2, 4], [3, 5, 6]],
        [[0, 1, 2, 3], [0, 4, 5], [0, 6], [0]],
        [[1, 2, 3], [4, 5], [6]],
        np.triu(WHOLE).tolist(),
        [[None, 1, 2, 3], [None, None, 4, 5], [None, None, None, 6], [None] * 4],
        [[entry or "-" for entry in row] for row in WHOLE],
    ],
)
def test_every_layout_of_a_table_means_the_same(table):
    assert validated("distances", DistanceTable, table, None).tolist() == WHOLE


@pytest.mark.parametrize("table", [[[0.9], [0.1, 0.7]], [[1], [0.9, 1], [0.1, 0.7, 1]]])
def test_a_triangle_of_similarities_has_ones_on_its_diagonal(table):
    whole = [[1, 0.9, 0.1], [0.9, 1, 0.7], [0.1, 0.7, 1]]
    assert validated("similarities", SimilarityTable, table, None).tolist() == whole


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ([[0, 1], [2, 0]], "row 1 has 1 in column 2"),
        ([[1, 0.5], [0.5, 1]], "zeros on its diagonal"),
        ([[0, 1, 2], [1, 0, 3]], "square or a triangle"),
        ([[-1]], "negative"),
    ],
)
def test_refuses_what_is_no_table_of_distances(table, words):
    with pytest.raises(Refusal, match=words):
        validated("distances", DistanceTable, table, None)
