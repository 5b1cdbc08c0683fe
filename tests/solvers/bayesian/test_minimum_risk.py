from itertools import product, repeat

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.solvers.bayesian.bayes_decision import BayesDecision
from examgen.solvers.mathematics.ties import watching


def normal(mean, variance):
    return f"exp(-(x - {mean})^2 / (2 * {variance})) / sqrt(2 * pi * {variance})"


@pytest.mark.parametrize("seed", range(6))
def test_no_rule_has_a_lower_risk(seed):
    rng = np.random.default_rng(seed)
    priors, table, losses = rng.dirichlet([3] * 3), rng.dirichlet([1] * 4, 3), rng.uniform(0, 5, (3, 3))
    solver = BayesDecision(
        class_priors=priors, class_likelihoods=table, loss_matrix=losses, reject_cost=2, query=1
    )
    costs = np.column_stack([losses, [2] * 3])
    risks = {rule: priors @ (table * costs[:, rule]).sum(axis=1) for rule in product(range(4), repeat=4)}
    best = min(risks, key=risks.get)
    assert solver.risk == approx(risks[best])
    assert solver.rule == [[0, 1, 2, "reject"][action] for action in best]
    assert solver.action == solver.rule[1]


def test_gaussian_densities_with_costs():
    solver = BayesDecision(
        parse_formula, class_densities=[normal(100, 4), normal(104, 4)], cost_false_negative=3
    )
    cut = 102 - np.log(3)
    assert solver.boundary == approx([cut], rel=1e-10)
    assert solver.risk == approx((stats.norm.sf(cut, 100, 2) + 3 * stats.norm.cdf(cut, 104, 2)) / 2, rel=1e-9)


def test_rejection_between_two_gaussians():
    solver = BayesDecision(parse_formula, class_densities=[normal(-1, 1), normal(1, 1)], reject_cost=0.2)
    cut = np.log(4) / 2
    assert (solver.boundary, solver.rule) == (approx([-cut, cut]), [0, "reject", 1])
    assert solver.reject_rate == approx(stats.norm.cdf(cut, 1) - stats.norm.cdf(-cut, 1))
    assert (solver.error_rate, solver.reject_threshold) == approx((stats.norm.cdf(-cut, 1), 0.8))


@pytest.mark.parametrize(
    ("densities", "support", "boundary", "risk"),
    [
        (["indicator(0 <= x <= 3) / 3", "indicator(2 <= x <= 4) / 2"], [None, None], [2], 1 / 6),
        (["exp(-x)", "2 * exp(-2 * x)"], [0, None], [np.log(2)], 3 / 8),
        (["1 / (pi * (1 + (x - 3)^2))", "1 / (pi * (1 + (x - 5)^2))"], [None, np.inf], [4], 1 / 4),
        (["2 * x", "3 * x^2"], [0, 1], [2 / 3], 23 / 54),
    ],
)
def test_densities_with_jumps_ends_and_heavy_tails(densities, support, boundary, risk):
    with watching(repeat(0)) as ties:
        solver = BayesDecision(parse_formula, class_densities=densities, support=support)
        assert (solver.boundary, solver.risk) == (approx(boundary), approx(risk, rel=1e-9))
    assert not ties


@pytest.mark.parametrize("second", ["indicator(1 <= x <= 3) / 2", "indicator(5 <= x <= 6)"])
def test_an_overlap_of_equal_densities_or_a_gap_is_a_tie(second):
    with watching(repeat(0)) as ties:
        _ = BayesDecision(parse_formula, class_densities=["indicator(0 <= x <= 2) / 2", second]).boundary
    assert len(ties) == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"class_densities": ["exp(-x)", "1"]}, "integrates to"),
        ({"class_densities": ["a", "1"], "support": [0, 1]}, "unknown symbol a"),
        ({"class_priors": [0.5, 0.4], "class_likelihoods": [0.1, 0.2]}, "sum to 1"),
        ({"given_posterior": [0.5, 0.5], "loss_matrix": [[0, 1]]}, "1 entries"),
        ({"p_y1": 0.5, "p_x_given_y0": [1], "p_x_given_y1": [1], "reject_cost": 1}, "does not go with"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(Refusal, match=message):
        BayesDecision(parse_formula, **given)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("class-priors-ignored", "class_posterior", [0.25, 0.75]),
        ("joint-for-posterior", "class_posterior", [0.08, 0.06]),
        ("losses-transposed", "conditional_risks", [3 / 7, 20 / 7]),
    ],
)
def test_mistakes(mistake, step, value):
    solver = BayesDecision(
        class_priors=[0.8, 0.2], class_likelihoods=[0.1, 0.3], loss_matrix=[[0, 1], [5, 0]]
    )
    assert getattr(solver.with_mistakes([mistake]), step) == approx(value)


def test_the_boundary_between_far_gaussians_is_halfway():
    assert BayesDecision(parse_formula, class_densities=[normal(0, 1), normal(100, 1)]).boundary == [50]
