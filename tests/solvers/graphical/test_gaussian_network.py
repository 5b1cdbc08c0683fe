import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose

from examgen.solvers.base import Refusal
from examgen.solvers.graphical.gaussian_network import GaussianNetwork, network_covariance, network_mean

TRIANGLE = {
    "a": {"variance": 2},
    "b": {"variance": 1, "parents": {"a": 3}},
    "c": {"variance": 4, "parents": {"a": 2, "b": -1}},
}


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_the_matrix_form_in_any_listed_order(seed):
    rng = np.random.default_rng(seed)
    W = np.tril(rng.normal(size=(6, 6)) * rng.integers(0, 2, (6, 6)), -1)
    offsets, variances, order = rng.normal(size=6), rng.uniform(0.1, 3, 6), rng.permutation(6)
    nodes = {
        f"n{i}": {
            "offset": offsets[i],
            "variance": variances[i],
            "parents": {f"n{j}": W[i, j] for j in np.flatnonzero(W[i])},
        }
        for i in order
    }
    network, total = GaussianNetwork(nodes=nodes), np.linalg.inv(np.eye(6) - W)[order]
    assert_allclose(network.mean, total @ offsets)
    assert_allclose(network.covariance, total @ np.diag(variances) @ total.T, atol=1e-12)


def test_the_recursion_works_on_symbols():
    w, u, v, b = sympy.symbols("w u v b")
    parents = {"x": {}, "y": {"x": w}}
    assert network_mean({"x": b, "y": 1}, parents) == [b, 1 + w * b]
    assert network_covariance({"x": u, "y": v}, parents) == [[u, w * u], [w * u, v + w**2 * u]]


@pytest.mark.parametrize(
    ("mistake", "variance"),
    [("parents-taken-as-independent", 4 + 8 + 19), ("cross-term-counted-once", 4 + 8 + 19 - 12)],
)
def test_mistakes(mistake, variance):
    assert GaussianNetwork(nodes=TRIANGLE).with_mistakes([mistake]).covariance[2, 2] == variance


@pytest.mark.parametrize(
    ("parents", "message"), [({"c": 1}, "cycle"), ({"a": 1}, "cycle"), ({"d": 1}, "is no node")]
)
def test_refuses_what_is_no_network(parents, message):
    with pytest.raises(Refusal, match=message):
        GaussianNetwork(nodes=TRIANGLE | {"a": {"variance": 1, "parents": parents}})
