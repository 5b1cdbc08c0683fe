import numpy as np
import pytest
from scipy.spatial.distance import cdist

from examgen.solvers.mathematics.distances import Metric
from examgen.solvers.mathematics.nearest import nearest_rows

COVARIANCE = np.array([[4, 1.5], [1.5, 1]])


@pytest.mark.parametrize(
    ("metric", "name", "options"),
    [
        (Metric("l1"), "cityblock", {}),
        (Metric("l2"), "euclidean", {}),
        (Metric("linf"), "chebyshev", {}),
        (Metric("squared"), "sqeuclidean", {}),
        (Metric(3), "minkowski", {"p": 3}),
        (Metric("cosine"), "cosine", {}),
        (Metric("mahalanobis", COVARIANCE), "mahalanobis", {"VI": np.linalg.inv(COVARIANCE)}),
    ],
)
def test_the_nearest_rows_are_those_of_scipy(metric, name, options):
    random = np.random.default_rng(0)
    places, points = random.normal(size=(700, 2)), random.normal(size=(150, 2))
    table = cdist(places, points, name, **options)
    rows, distances = nearest_rows(metric, places, points, 5)
    assert (rows == table.argsort(axis=1)[:, :5]).all()
    assert np.allclose(distances, np.sort(table, axis=1)[:, :5])


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_of_equal_points_the_earlier_comes_first_in_any_unit(unit):
    points = unit * np.array([[5.0, 5], [1, 1], [1, 1], [2, 2]])
    assert nearest_rows(Metric(), np.zeros((1, 2)), points, 3)[0].tolist() == [[1, 2, 3]]
