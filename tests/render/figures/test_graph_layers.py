import random
from itertools import combinations

import pytest

from examgen.render.figures.graph_layers import layered


@pytest.mark.parametrize(
    ("pairs", "places"),
    [
        (((0, 1), (1, 2)), [0, 1j, 2j]),
        (((0, 1), (0, 2), (1, 3), (2, 3)), [0.5, 1j, 1 + 1j, 0.5 + 2j]),
        (((0, 3), (1, 2)), [0, 1, 1 + 1j, 1j]),
        (((0, 1), (1, 2), (3, 2)), [0, 1j, 0.5 + 2j, 1 + 1j]),
        (((0, 0), (0, 1), (1, 0)), [0, 1j]),
        ((), [0, 1]),
    ],
)
def test_small_graphs_are_placed_as_one_would_draw_them(pairs, places):
    assert layered(len(places), pairs) == places


@pytest.mark.parametrize("has_cycles", [False, True])
def test_nodes_stay_apart_and_edges_point_down(has_cycles):
    rng = random.Random(1)
    for _ in range(150):
        nodes = rng.sample(range(count := rng.randint(1, 14)), count)
        pairs = tuple(pair for pair in combinations(nodes, 2) if rng.random() < 0.25)
        back = tuple((b, a) for a, b in combinations(nodes, 2) if has_cycles and rng.random() < 0.1)
        places = layered(count, pairs + back)
        assert all(abs(a - b) >= 1 for a, b in combinations(places, 2))
        assert has_cycles or all(places[a].imag < places[b].imag for a, b in pairs)


def test_no_edges_of_a_tree_cross():
    rng = random.Random(2)
    for _ in range(100):
        nodes = rng.sample(range(12), 12)
        pairs = tuple((rng.choice(nodes[:at]), nodes[at]) for at in range(1, 12))
        at = layered(12, pairs)
        for (a, b), (c, d) in combinations(pairs, 2):
            assert at[a].imag != at[c].imag or (at[a] - at[c]).real * (at[b] - at[d]).real >= 0
