import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.graphical.variable_elimination import VariableElimination

EXAMPLE = VariableElimination.example


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_the_full_joint_table(seed):
    rng = np.random.default_rng(seed)
    sizes, places = rng.integers(2, 5, 6).tolist(), rng.permutation(6).tolist()
    parents = {n: rng.permutation(n)[:2].tolist() for n in places}
    tables = {n: rng.dirichlet(np.ones(sizes[n]), [sizes[p] for p in up]) for n, up in parents.items()}
    first, second, seen, *hidden = rng.permutation(6).tolist()
    operands = [each for n, up in parents.items() for each in (tables[n], [*up, n])]
    joint = np.einsum(*operands, [seen, first, second])[1].ravel()
    solver = VariableElimination(
        parents=parents,
        node_values={n: list(range(size)) for n, size in enumerate(sizes)},
        tables={n: table.tolist() for n, table in tables.items()},
        evidence={seen: 1},
        query=[first, second],
        elimination_order=hidden[:2],
        drop_irrelevant=seed % 2,
    )
    assert list(solver.posterior.values()) == approx(joint / joint.sum())
    assert solver.p_evidence == approx(joint.sum())


@pytest.mark.parametrize(("order", "sizes"), [(["H"], [8, 4, 2]), (["A", "B"], [2, 2, 2])])
def test_the_order_decides_the_sizes(order, sizes):
    parents = {"H": [], "A": ["H"], "B": ["H"], "C": ["H"]}
    assert VariableElimination(parents=parents, query="C", elimination_order=order).factor_sizes == sizes


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("not-normalised", "posterior", {0: 0.04 + 0.054, 1: 0.24 + 0.018}),
        ("priors-left-out", "joint", {0: 0.05 + 0.27, 1: 0.3 + 0.09}),
        ("largest-term-kept", "joint", {0: 0.054, 1: 0.24}),
        ("eliminated-node-kept", "largest_factor", 4),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(VariableElimination(**EXAMPLE).with_mistakes([mistake]), step) == approx(value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"elimination_order": "B"}, "named twice"),
        ({"evidence": {"C": 2}}, "no value of"),
        ({"tables": {"A": 0.2}}, "is missing"),
        ({"tables": EXAMPLE["tables"] | {"A": [0.2, 0.2]}}, "table of 'A'"),
        ({"tables": EXAMPLE["tables"] | {"A": 1.5}}, "negative"),
        ({"tables": EXAMPLE["tables"] | {"B": [0.2, 0.2, 0.6]}}, "has 3 entries"),
        ({"tables": EXAMPLE["tables"] | {"C": [0, 0, 0, 0]}}, "probability 0"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        _ = VariableElimination(**EXAMPLE | change).posterior
