import math
from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog

from examgen.solvers.base import Refusal
from examgen.solvers.evaluation.vc_dimension import VcDimension

DIAMOND = [[1, 0], [0, 1], [-1, 0], [0, -1]]


@pytest.mark.parametrize(
    ("given", "width"),
    [
        ({"hypotheses": "thresholds"}, 1),
        ({"hypotheses": "signed-thresholds"}, 1),
        ({"hypotheses": "intervals", "pieces": 2}, 1),
        ({"hypotheses": "halfspaces"}, 2),
        ({"hypotheses": "halfspaces-through-origin"}, 3),
        ({"hypotheses": "polynomials", "degree": 3}, 1),
    ],
)
def test_the_growth_function_counts_the_labellings_of_random_points(given, width):
    solver = VcDimension(**given, X=np.random.default_rng(1).normal(size=(6, width)))
    assert solver.dichotomies == solver.growth <= solver.sauer_bound
    assert len(solver.largest_shattered) == solver.vc


@pytest.mark.parametrize("seed", range(4))
def test_halfspaces_agree_with_linear_programming_on_a_crowded_grid(seed):
    X = np.random.default_rng(seed).integers(0, 3, (5, 2))
    rows = np.column_stack([X, np.ones(5)])
    possible = [
        [*y]
        for y in product((0, 1), repeat=5)
        if linprog([0] * 3, (1 - 2 * np.array(y))[:, None] * rows, [-1] * 5, bounds=(None, None)).success
    ]
    assert VcDimension(hypotheses="halfspaces", X=X).labellings == possible


@pytest.mark.parametrize(
    ("hypotheses", "X", "dichotomies", "vc"),
    [
        ("rectangles", DIAMOND, 16, 4),
        ("on-hyperplane", DIAMOND, 11, 2),
        ("balls", DIAMOND, 14, 3),
        ("balls", [[0, 0], [1, 0], [2, 0]], 7, 3),
        ("convex-sets", [*DIAMOND, [0, 0]], 25, "infinite"),
        ("stumps", [[0, 0], [1, 1], [2, 2]], 6, 3),
        ("stumps", [[0, 1], [1, 2], [2, 0]], 8, 3),
        ("conjunctions", [[0, 0], [0, 1], [1, 0], [1, 1]], 10, 2),
    ],
)
def test_labellings_that_were_counted_by_hand(hypotheses, X, dichotomies, vc):
    solver = VcDimension(hypotheses=hypotheses, X=X)
    assert (solver.dichotomies, solver.vc) == (dichotomies, vc)
    assert solver.shattered == (dichotomies == 2 ** len(X))


def test_one_labelling_and_a_finite_class():
    assert not VcDimension(hypotheses="halfspaces", X=DIAMOND, y=[1, -1, 1, -1]).realisable
    solver = VcDimension(table=[[1, 1, -1], [1, -1, 1], [-1, 1, 1], [-1, -1, -1], [1, 1, -1]])
    assert (solver.vc, solver.class_size, solver.vc_limit) == (2, 4, 2)


def test_bounds_give_the_figures_of_the_textbooks():
    # Mitchell, section 7.3; Abu-Mostafa, Magdon-Ismail and Lin, examples 2.6 and 2.7.
    assert VcDimension(hypothesis_count=973, epsilon=0.1, delta=0.05).realisable_samples == 99
    assert (
        VcDimension(hypotheses="conjunctions", dimensions=10, epsilon=0.1, delta=0.05).realisable_samples
        == 140
    )
    assert VcDimension(given_vc=3, epsilon=0.1, delta=0.1, vc_bound="growth").vc_gap_samples == approx(
        29_300, abs=5
    )
    assert VcDimension(given_vc=1, examples=100, delta=0.1, vc_bound="growth").vc_gap == approx(
        0.848, abs=5e-4
    )


@pytest.mark.parametrize("two_sided", [True, False])
def test_the_three_forms_of_hoeffdings_bound_agree(two_sided):
    given = {"hypothesis_count": 50, "two_sided": two_sided, "delta": 0.05, "epsilon": 0.03}
    n = VcDimension(**given).agnostic_samples
    enough, too_few = VcDimension(**given, examples=n), VcDimension(**given, examples=n - 1)
    assert enough.failure_probability <= 0.05 < too_few.failure_probability
    assert enough.gap <= 0.03 < too_few.gap
    assert enough.failure_probability == approx(50 * (1 + two_sided) * math.exp(-2 * n * 0.03**2))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hypotheses": "intervals", "X": DIAMOND}, "1 coordinates"),
        ({"hypotheses": "polygons", "X": DIAMOND}, "cannot be tested"),
        ({"hypotheses": "balls", "X": [*range(11)]}, "limit is 10"),
        ({"hypotheses": "halfspaces", "degree": 3}, "belongs to"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        VcDimension(**given)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("break-point-for-vc", "vc", 4),
        ("features-for-vc", "vc", 2),
        ("all-labellings-counted", "growth", 32),
        ("union-bound-dropped", "agnostic_samples", math.ceil(math.log(20) / 0.02)),
        ("epsilon-not-squared", "agnostic_samples", math.ceil(math.log(2000) / 0.2)),
        ("logarithm-to-base-ten", "realisable_samples", 30),
    ],
)
def test_mistakes(mistake, step, value):
    solver = VcDimension(hypotheses="halfspaces", examples=5, hypothesis_count=100, epsilon=0.1, delta=0.1)
    assert getattr(solver.with_mistakes([mistake]), step) == value
