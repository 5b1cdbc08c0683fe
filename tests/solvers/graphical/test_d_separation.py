from itertools import combinations

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.graphical.d_separation import DSeparation

COLLIDER = {"parents": {"A": [], "B": [], "C": ["A", "B"], "D": ["C"]}, "pair": ["A", "B"]}


@pytest.mark.parametrize("seed", range(25))
def test_agrees_with_the_partial_correlations_of_a_random_gaussian_network(seed):
    rng = np.random.default_rng(seed)
    weights = np.tril(rng.uniform(0.5, 1, (7, 7)) * (rng.random((7, 7)) < 0.35), -1)
    parents = {node: np.flatnonzero(row).tolist() for node, row in enumerate(weights)}
    mixing = np.linalg.inv(np.eye(7) - weights)
    covariance, observed = mixing @ mixing.T, rng.permutation(7)[: seed % 4].tolist()
    for pair in combinations(set(range(7)) - set(observed), 2):
        nodes = [*pair, *observed]
        solver = DSeparation(parents=parents, pair=pair, observed=observed)
        uncorrelated = abs(np.linalg.inv(covariance[np.ix_(nodes, nodes)])[0, 1]) < 1e-9
        assert solver.independent == uncorrelated == (not solver.open_paths) == (pair[1] in solver.separated)
        assert solver.independent or solver.open_path in solver.open_paths
        linked = np.flatnonzero(abs(np.linalg.inv(covariance)[pair[0]]) > 1e-9)
        assert set(solver.markov_blanket) == set(linked) - {pair[0]}


def test_sets_of_nodes_and_the_reasons():
    solver = DSeparation(**COLLIDER | {"pair": [["A", "B"], "D"]}, observed="C")
    assert solver.independent and [path["blockers"] for path in solver.paths] == [["C"], ["C"]]
    assert solver.moral_edges == [["A", "B"]]


def test_a_dense_graph_is_decided_without_listing_its_paths():
    solver = DSeparation(parents={n: list(range(n)) for n in range(40)}, pair=[0, 39])
    assert (solver.paths, solver.open_path) == (None, [0, 39])


@pytest.mark.parametrize(
    ("mistake", "observed", "step", "value"),
    [
        ("observed-collider-blocks", ["C"], "independent", True),
        ("descendants-overlooked", ["D"], "independent", True),
        ("arrows-ignored", [], "independent", False),
        ("co-parents-left-out", [], "markov_blanket", ["C"]),
    ],
)
def test_mistakes(mistake, observed, step, value):
    solver = DSeparation(**COLLIDER, observed=observed)
    assert getattr(solver.with_mistakes([mistake]), step) == value != getattr(solver, step)


def test_an_observed_end_is_refused():
    with pytest.raises(Refusal, match="also observed"):
        DSeparation(**COLLIDER, observed=["A"])


@pytest.mark.parametrize("seed", range(12))
def test_the_smallest_separators_agree_with_trying_every_set(seed):
    arrows = np.tril(np.random.default_rng(seed).random((7, 7)) < 0.4, -1)
    given = {"parents": {n: np.flatnonzero(row).tolist() for n, row in enumerate(arrows)}, "pair": [3, 5]}
    sets = [[*each] for size in range(6) for each in combinations([0, 1, 2, 4, 6], size)]
    working = [each for each in sets if DSeparation(**given, observed=each).independent]
    assert DSeparation(**given).smallest_separators == [s for s in working if len(s) == len(working[0])]


def test_three_long_chains_are_cut_once_each():
    chains = {f"{chain}{n}": [f"{chain}{n - 1}" if n else "start"] for chain in "abc" for n in range(6)}
    parents = {"start": [], **chains, "end": ["a5", "b5", "c5"]}
    separators = DSeparation(parents=parents, pair=["start", "end"]).smallest_separators
    assert separators == [[f"a{i}", f"b{j}", f"c{k}"] for i, j, k in np.ndindex(6, 6, 6)]


@pytest.mark.parametrize("seed", range(12))
def test_the_parents_in_a_new_order_agree_with_partial_correlations(seed):
    rng = np.random.default_rng(seed)
    weights = np.tril(rng.uniform(0.5, 1, (8, 8)) * (rng.random((8, 8)) < 0.35), -1)
    parents = {node: np.flatnonzero(row).tolist() for node, row in enumerate(weights)}
    mixing, order = np.linalg.inv(np.eye(8) - weights), rng.permutation(8).tolist()
    found = DSeparation(parents=parents, new_order=order).new_parents
    for place, node in enumerate(order):
        rows = mixing[order[: place + 1]]
        linked = np.flatnonzero(abs(np.linalg.inv(rows @ rows.T)[-1, :-1]) > 1e-9)
        assert found[node] == sorted(order[each] for each in linked)


def test_the_burglary_network_in_another_order():
    # Russell and Norvig build it in this order, and get these two more arrows.
    parents = {"B": [], "E": [], "A": ["B", "E"], "J": ["A"], "M": ["A"]}
    solver = DSeparation(parents=parents, new_order=list("MJABE"))
    assert solver.new_parents == {"M": [], "J": ["M"], "A": ["J", "M"], "B": ["A"], "E": ["A", "B"]}
    with pytest.raises(Refusal, match="needs 'pair'"):
        _ = solver.independent
