import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.preprocessing import PolynomialFeatures

from examgen.solvers.base import Refusal
from examgen.solvers.classifiers.polynomial_kernel import PolynomialKernel


@pytest.mark.parametrize("offset", [0, 1.5])
@pytest.mark.parametrize("degree", [1, 2, 5])
def test_the_feature_map_gives_scikit_learns_kernel(degree, offset):
    x, z = np.random.default_rng(degree).normal(size=(2, 3))
    solver = PolynomialKernel(x=x, z=z, degree=degree, offset=offset, scale=0.5)
    expected = polynomial_kernel([x], [z], degree, 0.5, offset).item()
    assert_allclose([solver.value, solver.x_features @ solver.z_features], expected)
    assert_allclose(solver.squared_distance, np.sum((solver.x_features - solver.z_features) ** 2))
    monomials = PolynomialFeatures((0 if offset else degree, degree), include_bias=offset > 0).fit([x])
    assert solver.dimension == len(solver.x_features) == monomials.n_output_features_


def test_a_huge_feature_space_is_counted_but_not_listed():
    solver = PolynomialKernel(x=[1] * 100, z=[1] * 100, degree=3)
    assert (solver.dimension, solver.x_features) == (103 * 102 * 101 // 6, None)


def test_mistakes():
    solver = PolynomialKernel(x=[1, 2], z=[3, 1])
    assert solver.with_mistakes(["power-of-each-term"]).value == 26
    assert solver.with_mistakes(["orders-counted"]).dimension == 9


def test_refuses_overflow():
    with pytest.raises(Refusal, match="too large"):
        PolynomialKernel(x=[1e9], z=[1], degree=50)
