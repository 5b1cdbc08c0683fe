import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.sequences.edit_distance import EditDistance


def cheapest(a, b):
    """Tries every alignment, with the costs 1 to insert, 2 to delete and 2.5 to substitute."""
    if not (a and b):
        return 2 * len(a) + len(b)
    return min(1 + cheapest(a, b[1:]), 2 + cheapest(a[1:], b), 2.5 * (a[0] != b[0]) + cheapest(a[1:], b[1:]))


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_trying_every_alignment(seed):
    rng = np.random.default_rng(seed)
    a, b = ("".join(rng.choice(list("abc"), rng.integers(6))) for _ in range(2))
    solver = EditDistance(source=a, target=b, deletion=2, substitution=2.5)
    counts = solver.edit_counts
    assert (
        solver.distance
        == cheapest(a, b)
        == counts["insert"] + 2 * counts["delete"] + 2.5 * counts["substitute"]
    )
    assert ["".join(edit[side] for edit in solver.alignment) for side in (1, 2)] == [a, b]


def test_variants():
    assert EditDistance(source="intention", target="execution", substitution=2).distance == 8
    assert EditDistance(source="form", target="from", transposition=1).distance == 1
    assert EditDistance(source="cat", target="cot", substitution_costs={"a": {"o": 0.5}}).distance == 0.5
    assert EditDistance(source="we go home now", target="we went home", unit="words").error_rate == 0.5


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("other-substitution-cost", "distance", 3),
        ("compared-by-position", "distance", 4),
        ("match-charged", "distance", 4),
        ("divided-by-target", "error_rate", 2 / 3),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(EditDistance(source="abcd", target="bcx").with_mistakes([mistake]), step) == value


def test_a_huge_table_is_refused():
    with pytest.raises(Refusal, match="the limit"):
        EditDistance(source="a" * 600, target="b" * 600)
