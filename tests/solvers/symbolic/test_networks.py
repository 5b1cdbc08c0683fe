import numpy as np
import pytest
import sympy as sp
from support.solving.symbolic import assert_equal, solved

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.gaussian_network_symbolic import SymbolicGaussianNetwork


@pytest.mark.parametrize("seed", range(3))
def test_the_covariance_agrees_with_the_matrix_form(seed):
    edges = np.tril(np.random.default_rng(seed).random((5, 5)) < 0.6, -1)
    nodes = {f"x{i + 1}": {"parents": [f"x{j + 1}" for j in np.flatnonzero(edges[i])]} for i in range(5)}
    solver = solved("gaussian-network-symbolic", nodes=nodes)
    weights = sp.Matrix(5, 5, lambda i, j: sp.Symbol(f"w{i + 1}{j + 1}") if edges[i, j] else 0)
    paths = sum((weights**k for k in range(1, 5)), sp.eye(5))
    assert sp.Matrix(solver.mean) == (paths * sp.Matrix(sp.symbols("b1:6"))).expand()
    assert sp.Matrix(solver.covariance) == (paths * sp.diag(*sp.symbols("v1:6")) * paths.T).expand()


def test_own_symbols_and_mistakes():
    nodes = {"a": {"variance": "s^2"}, "b": {"variance": 1, "parents": {"a": "r + 1"}}}
    solver = solved("gaussian-network-symbolic", nodes=nodes, pair=["b", "b"])
    assert_equal(solver.outcome, "1 + (r + 1)**2 * s**2")
    assert_equal(solver.with_mistakes(["weight-not-squared", "own-noise-left-out"]).outcome, "(r + 1) * s**2")
    assert_equal(solver.outcome, "1 + (r + 1)**2 * s**2")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"nodes": {"a": {"parents": ["b"]}, "b": {"parents": ["a"]}}}, "cycle"),
        ({"nodes": {"a": {"parents": ["c"]}}}, "is no node"),
        ({"nodes": {"a": {}}, "pair": ["a", "b"]}, "is no node"),
        ({"nodes": {"a": {"variance": -1}}}, "negative"),
    ],
)
def test_an_impossible_gaussian_network_is_refused(given, message):
    with pytest.raises(Refusal, match=message):
        solved("gaussian-network-symbolic", **given)


@pytest.mark.parametrize(("m", "k"), [(1, 2), (3, 4), (6, 3)])
def test_a_count_agrees_with_counting_node_by_node(m, k):
    layers = {
        "cause": {"states": "K"},
        "hidden": {"size": "M", "states": 3, "parents": {"cause": 1, "hidden": "i - 1"}},
        "seen": {"size": "2 * M", "parents": ["cause", "hidden"]},
    }
    solver = solved("parameter-count", layers=layers)
    by_hand = k - 1 + sum(2 * k * 3**earlier for earlier in range(m)) + 2 * m * k * 3**m
    assert solver.parameters.subs({"M": m, "K": k}) == by_hand
    assert solver.full_joint.subs({"M": m, "K": k}) == k * 3**m * 4**m - 1


def test_mistakes_in_a_count():
    solver = solved("parameter-count", layers={"roots": {"size": "M"}, "child": {"parents": ["roots"]}})
    assert_equal(solver.with_mistakes(["parent-states-added"]).parameters, "3 * M")
    assert_equal(solver.with_mistakes(["all-entries-counted", "roots-forgotten"]).parameters, "2**(M + 1)")


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        ({"a": {"parents": ["b"]}, "b": {}}, "no layer listed before"),
        ({"a": {"size": "M", "parents": ["a"]}}, "no layer listed before"),
        ({"a": {"size": "M"}, "b": {"parents": {"a": "M + 1"}}}, "too few"),
        ({"a": {"size": "M", "parents": {"a": 1}}}, "first node"),
        ({"a": {"states": 1}}, "2 states"),
    ],
)
def test_impossible_layers_are_refused(layers, message):
    with pytest.raises(Refusal, match=message):
        solved("parameter-count", layers=layers)


def test_a_covariance_uses_only_the_entries_that_lead_to_it():
    nodes = {"x1": {}, "x2": {"parents": ["x1"]}, "x3": {"parents": ["x1"]}, "x4": {"parents": ["x3"]}}
    solver = SymbolicGaussianNetwork(nodes=nodes, pair=["x2", "x4"])
    assert solver.entries_used == {"x1": ["x1"], "x2": ["x1"], "x3": ["x2"], "x4": ["x2"]}


def test_a_dense_network_is_refused_by_the_length_of_its_formulas():
    names = [f"x{k}" for k in range(1, 21)]
    with pytest.raises(Refusal, match="more than 1,000 terms"):
        solved(
            "gaussian-network-symbolic", nodes={name: {"parents": names[:k]} for k, name in enumerate(names)}
        )
