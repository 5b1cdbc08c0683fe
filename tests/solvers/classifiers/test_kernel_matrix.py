import math

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import cosine_similarity, pairwise_kernels
from sklearn.preprocessing import KernelCenterer

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.kernel_matrix import KernelMatrix

X = np.random.default_rng(0).normal(size=(7, 2))


@pytest.mark.parametrize(
    ("given", "theirs"),
    [
        ({}, {"metric": "linear"}),
        ({"kernel": "rbf", "bandwidth": 2}, {"metric": "rbf", "gamma": 1 / 8}),
        ({"kernel": "polynomial", "degree": 3, "gamma": 2}, {"metric": "poly", "degree": 3, "gamma": 2}),
        ({"kernel": "sigmoid", "offset": -1}, {"metric": "sigmoid", "gamma": 1, "coef0": -1}),
        ({"kernel": "laplacian", "bandwidth": 2}, {"metric": lambda a, b: math.exp(-math.dist(a, b) / 2)}),
        ({"kernel_formula": "(x1*z1 + x2*z2 + 1)^2"}, {"metric": "poly", "degree": 2, "gamma": 1}),
    ],
)
def test_agrees_with_scikit_learn(given, theirs):
    solver, gram = KernelMatrix(parse_formula, X=X, **given), pairwise_kernels(X, **theirs)
    assert solver.gram == approx(gram)
    assert solver.centred == approx(KernelCenterer().fit_transform(gram))
    assert solver.valid == (given.get("kernel") != "sigmoid")


def test_the_geometry_is_that_of_the_explicit_features():
    solver = KernelMatrix(X=X[1:], query=X[0], kernel="polynomial", offset=0)
    query, *features = np.column_stack([X**2, 2**0.5 * X.prod(axis=1)])
    assert solver.squared_distances == approx(cdist(features, features, "sqeuclidean"))
    assert solver.normalised == approx(cosine_similarity(features))
    assert solver.squared_distance_to_mean == approx(math.dist(query, np.mean(features, axis=0)) ** 2)
    mapped = KernelMatrix(parse_formula, X=X[1:], feature_map=["x1^2", "x2^2", "sqrt(2)*x1*x2"])
    assert mapped.gram == approx(solver.gram)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"gamma": 2}, "linear kernel has no 'gamma'"),
        ({"kernel": "rbf"}, "needs one of"),
        ({"kernel_formula": "x1*y1"}, "unknown symbol y1"),
        ({"feature_map": "ln(x1)"}, "no value"),
        ({"feature_map": "Sum(x1^k, (k, 1, 4))"}, "cannot have a sum"),
        ({"feature_map": "x[1]"}, "indexed symbol"),
        ({"kernel_formula": "KroneckerDelta(x1, z1)"}, "cannot have a KroneckerDelta"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        _ = KernelMatrix(parse_formula, X=X, **given).gram


@pytest.mark.parametrize(
    ("mistake", "given", "step", "value"),
    [
        ("kernel-distance-not-squared", {"kernel": "rbf", "gamma": 1}, "value", math.exp(-3)),
        ("kernel-two-dropped", {"kernel": "rbf", "bandwidth": 3}, "value", math.exp(-1)),
        ("kernel-offset-dropped", {"kernel": "polynomial"}, "value", 4),
        ("cross-term-once", {}, "distance", 7**0.5),
        ("root-forgotten", {}, "distance", 9),
        ("entries-for-eigenvalues", {}, "valid", False),
    ],
)
def test_mistakes(mistake, given, step, value):
    assert getattr(KernelMatrix(x=-1, z=2, **given).with_mistakes([mistake]), step) == approx(value)
