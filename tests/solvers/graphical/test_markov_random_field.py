from itertools import combinations, pairwise, product

import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.graphical.markov_random_field import MarkovRandomField

CHAIN = {"edges": [["A", "B"], ["B", "C"]], "edge_potential": [[1, 2], [3, 4]], "event": {"A": 1}}


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_einsum(seed):
    rng = np.random.default_rng(seed)
    ca, ab, bd, d = (rng.random(shape) for shape in ((2, 3), (3, 2), (2, 2), 2))
    tables = {"CA": ca, "AB": ab.ravel(), "BD": bd}
    solver = MarkovRandomField(
        factors=[{"nodes": list(nodes), "table": table.tolist()} for nodes, table in tables.items()],
        node_potentials={"D": d.tolist()},
        variables={"A": [0, 1, 2]},
        event={"A": [0, 2]},
        evidence={"D": 1},
    )
    weights = np.einsum("ca,ab,bd,d->abcd", ca, ab, bd, d)
    given = weights[..., 1]
    assert solver.partition_function == approx(weights.sum())
    assert solver.probability == approx(given[[0, 2]].sum() / given.sum())
    assert list(solver.most_probable.values()) == [*np.unravel_index(given.argmax(), given.shape), 1]
    assert solver.messages["B"]["A"] == approx(ab @ bd[:, 1] * d[1])


def test_the_loop_of_koller_and_friedman():
    tables = {"AB": [30, 5, 1, 10], "BC": [100, 1, 1, 100], "CD": [1, 100, 100, 1], "DA": [100, 1, 1, 100]}
    factors = [{"nodes": list(nodes), "table": table} for nodes, table in tables.items()]
    solver = MarkovRandomField(factors=factors, pair=["A", "C"], observed="B")
    assert solver.partition_function == approx(7_201_840)
    assert (solver.open_path, solver.messages) == (["A", "D", "C"], None)
    assert MarkovRandomField(factors=factors, pair=["A", "C"], observed=["B", "D"]).independent


@pytest.mark.parametrize("seed", range(6))
def test_maximal_cliques_agree_with_trying_every_set(seed):
    rng = np.random.default_rng(seed)
    edges = [edge for edge in combinations(range(6), 2) if rng.random() < 0.6]
    nodes = sorted({node for edge in edges for node in edge})
    cliques = [
        c for k in range(2, 7) for c in combinations(nodes, k) if set(combinations(c, 2)) <= set(edges)
    ]
    largest = [list(each) for each in cliques if not any(set(each) < set(other) for other in cliques)]
    assert MarkovRandomField(edges=edges).cliques == sorted(largest)


@pytest.mark.parametrize("seed", range(20))
def test_loops_zeros_and_ties_agree_with_trying_every_assignment(seed):
    rng = np.random.default_rng(seed)
    scopes = [rng.permutation(6)[: rng.integers(1, 4)].tolist() for _ in range(5)]
    tables = [rng.integers(3, size=[2] * len(scope)) for scope in scopes]
    for table in tables:
        table.flat[-1] = 1
    weights = np.zeros([2] * 7)
    for values in product((0, 1), repeat=7):
        entries = [
            table[tuple(values[n] for n in scope)] for scope, table in zip(scopes, tables, strict=True)
        ]
        weights[values] = np.prod(entries)
    solver = MarkovRandomField(
        factors=[{"nodes": scope, "table": table} for scope, table in zip(scopes, tables, strict=True)],
        variables={node: [0, 1] for node in range(7)},
        evidence={0: 1},
    )
    given = weights[1] / weights[1].sum()
    assert solver.partition_function == approx(weights.sum())
    for node in range(1, 7):
        assert solver.marginals[node][1] == approx(weights.take(1, node).sum() / weights.sum())
        assert solver.conditionals[node][1] == approx(given.take(1, node - 1).sum())
    assert list(solver.most_probable.values()) == [1, *np.unravel_index(given.argmax(), given.shape)]
    assert solver.highest_probability == approx(given.max())


def test_a_long_chain_agrees_with_the_powers_of_its_table():
    table = np.array([[3.0, 1], [2, 5]])
    solver = MarkovRandomField(edges=list(pairwise(range(61))), edge_potential=table)
    power = np.linalg.matrix_power(table, 30)
    assert solver.partition_function == approx((power @ power).sum())
    assert solver.messages[29][30] == approx(power.sum(axis=0))
    assert solver.marginals[30][0] == approx(power[:, 0].sum() * power[0].sum() / (power @ power).sum())
    assert set(solver.most_probable.values()) == {1}


def test_large_energies_do_not_overflow():
    solver = MarkovRandomField(node_potentials={"A": [-1000, -1000 - np.log(3)]}, form="energy")
    assert (solver.marginals["A"][1], solver.log_partition) == approx((0.75, 1000 + np.log(4)))


@pytest.mark.parametrize(
    ("mistake", "change", "step", "value"),
    [
        ("not-normalised", {}, "probability", 3 * 3 + 4 * 7),
        ("factors-added", {}, "partition_function", 2 * 10 + 2 * 10),
        ("factors-summed-apart", {}, "partition_function", 100),
        (
            "energy-sign",
            {"form": "energy", "edges": [["A", "B"]]},
            "partition_function",
            np.exp([1, 2, 3, 4]).sum(),
        ),
    ],
)
def test_mistakes(mistake, change, step, value):
    assert getattr(MarkovRandomField(**CHAIN | change).with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"edge_potential": [1, 2, 3]}, "has 3 entries, but its variables need 2 × 2"),
        ({"edge_potential": [0, 1, 0, 0]}, "0 for every assignment"),
        ({"event": {"A": 2}}, "no value of 'A'"),
        ({"edges": list(combinations(range(23), 2)), "event": None}, "too densely linked"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        MarkovRandomField(**CHAIN | change).partition_function  # noqa: B018
