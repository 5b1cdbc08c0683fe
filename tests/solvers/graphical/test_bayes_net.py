from itertools import combinations, product

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.graphical.bayes_net import BayesNetSize
from examgen.solvers.graphical.bayes_net_query import BayesNetQuery

CHAIN = {
    "parents": {"a": [], "b": ["a"], "c": ["b"]},
    "tables": {"a": 0.2, "b": [0.1, 0.7], "c": [0.3, 0.9]},
    "evidence": {"c": 1},
    "query": "a",
}


@pytest.mark.parametrize("seed", range(25))
def test_a_query_agrees_with_the_full_joint(seed):
    rng = np.random.default_rng(seed)
    parents = {
        node: rng.permutation(node)[: rng.integers(4)].tolist() for node in rng.permutation(7).tolist()
    }
    tables = {node: rng.random(2 ** len(above)).tolist() for node, above in parents.items()}
    query, *seen = rng.permutation(7)[: rng.integers(1, 6)].tolist()
    evidence = {node: int(rng.integers(2)) for node in seen}
    joint = [0, 0]
    for state in product((0, 1), repeat=7):
        if all(state[node] == value for node, value in evidence.items()):
            ones = [tables[n][int("0" + "".join(str(state[p]) for p in parents[n]), 2)] for n in range(7)]
            joint[state[query]] += np.where(state, ones, 1 - np.array(ones)).prod()
    solver = BayesNetQuery(parents=parents, tables=tables, evidence=evidence, query=query)
    assert solver.p_evidence == pytest.approx(sum(joint))
    assert solver.probability == pytest.approx(joint[1] / sum(joint))
    if solver.terms:
        assert sum(term["factors"].prod() for term in solver.terms) == pytest.approx(sum(joint))


def test_a_long_chain_reaches_its_stationary_distribution():
    parents = {0: []} | {node: [node - 1] for node in range(1, 200)}
    tables = dict.fromkeys(parents, (0.1, 0.7)) | {0: [1]}
    assert BayesNetQuery(parents=parents, tables=tables, query=199).probability == pytest.approx(0.25)


def test_much_evidence_that_cancels_out_leaves_the_prior():
    children = range(1, 1201)
    solver = BayesNetQuery(
        parents={0: []} | {child: [0] for child in children},
        tables={0: [0.3]} | dict.fromkeys(children, (0.1, 0.9)),
        evidence={child: child % 2 for child in children},
        query=0,
    )
    assert solver.probability == pytest.approx(0.3)


def test_a_network_too_dense_to_solve_is_refused():
    pairs = {f"{a}-{b}": [a, b] for a, b in combinations(range(24), 2)}
    solver = BayesNetQuery(
        parents={root: [] for root in range(24)} | pairs,
        tables=dict.fromkeys(range(24), 0.5) | dict.fromkeys(pairs, (0.1, 0.2, 0.3, 0.4)),
        evidence=dict.fromkeys(pairs, 1),
        query=0,
    )
    with pytest.raises(Refusal, match="too densely linked"):
        _ = solver.probability


@pytest.mark.parametrize(
    ("mistake", "probability"),
    [
        ("conditional-reversed", 0.72),
        ("not-normalised", 0.144),
        ("prior-ignored", 0.72 / (0.72 + 0.36)),
        ("hidden-fixed-at-one", 0.14 / (0.14 + 0.08)),
    ],
)
def test_query_mistakes(mistake, probability):
    assert BayesNetQuery(**CHAIN).with_mistakes([mistake]).probability == pytest.approx(probability)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"parents": {"a": ["c"], "b": ["a"], "c": ["b"]}}, "has a cycle"),
        ({"parents": {"b": ["a"], "c": ["b"]}}, "'a' in 'parents' is no node"),
        ({"tables": CHAIN["tables"] | {"b": [0.1]}}, "has 1 entries, but needs 2"),
        ({"tables": CHAIN["tables"] | {"c": [0, 0]}}, "probability 0"),
        ({"evidence": {"d": 1}}, "'d' in 'evidence'"),
        ({"evidence": {"c": 2}}, "should be 0 or 1"),
        ({"query": "c"}, "also observed"),
    ],
)
def test_query_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        _ = BayesNetQuery(**CHAIN | change).probability


@pytest.mark.parametrize("seed", range(5))
def test_a_fully_connected_network_is_as_large_as_the_joint(seed):
    sizes = np.random.default_rng(seed).integers(1, 6, 6).tolist()
    solver = BayesNetSize(parents={node: [*range(node)] for node in range(6)}, states=dict(enumerate(sizes)))
    assert solver.parameters == solver.full_joint == np.prod(sizes) - 1


def test_sizes_stay_exact_beyond_floating_point():
    solver = BayesNetSize(parents={root: [] for root in range(80)} | {"sink": [*range(80)]})
    assert solver.parameters == 80 + 2**80


@pytest.mark.parametrize(
    ("mistake", "count"),
    [("all-entries-counted", 3 + 4 + 24), ("parent-states-added", 2 + 3 + 7), ("roots-forgotten", 12)],
)
def test_size_mistakes(mistake, count):
    solver = BayesNetSize(parents={"a": [], "b": [], "c": ["a", "b"]}, states={"a": 3, "b": 4})
    assert solver.with_mistakes([mistake]).parameters == count
