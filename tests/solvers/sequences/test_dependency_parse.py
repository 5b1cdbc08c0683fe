from contextlib import suppress
from itertools import product
from math import comb

import pytest

from examgen.solvers import Refusal
from examgen.solvers.sequences.dependency_parse import DependencyParse

SCORED = {
    "sentence": "a b c d",
    "heads": [2, 0, 4, 2],
    "predicted_heads": [2, 0, 2, 2],
    "relations": "subj root mod obj",
    "predicted_relations": "subj root mod mod",
}


@pytest.mark.parametrize("system", ["arc-standard", "arc-eager"])
def test_the_transitions_build_every_projective_tree_of_four_words(system):
    words, built = ["ROOT", *"abcd"], 0
    for heads in product(range(5), repeat=4):
        with suppress(Refusal):
            moves = DependencyParse(sentence=words[1:], heads=heads, system=system).transitions
            arcs = DependencyParse(sentence=words[1:], given_transitions=moves, system=system).arcs
            assert sorted(arcs) == sorted([words[head], words[i]] for i, head in enumerate(heads, 1))
            built += 1
    # The number of non-crossing trees on five points.
    assert built == comb(12, 4) // 9


def test_attachment_scores():
    solver = DependencyParse(**SCORED)
    assert (solver.uas, solver.las, solver.transition_count) == (0.75, 0.5, 8)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("left-and-right-swapped", "arcs", [["a", "b"], ["c", "d"], ["d", "b"], ["b", "ROOT"]]),
        ("root-arc-left-out", "transition_count", 7),
        ("shifts-not-counted", "transition_count", 4),
        ("labels-alone", "las", 0.75),
    ],
)
def test_mistakes(mistake, step, value):
    assert getattr(DependencyParse(**SCORED).with_mistakes([mistake]), step) == value


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"heads": [2, 1, 0]}, "circle"),
        ({"heads": [3, 0, 2]}, "cross"),
        ({"given_transitions": ["SHIFT", "LEFT-ARC"]}, "transition 2"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        _ = DependencyParse(sentence="a b c", **given).arcs
