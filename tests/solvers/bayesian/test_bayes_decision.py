from itertools import product

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.bayesian.bayes_decision import BayesDecision

ALARM = {"p_y1": 0.2, "p_x_given_y0": [0.7, 0.3], "p_x_given_y1": [0.1, 0.9], "cost_false_negative": 4}


@pytest.mark.parametrize("seed", range(10))
def test_no_other_rule_is_cheaper(seed):
    rng = np.random.default_rng(seed)
    prior, (p0, p1), (fp, fn) = rng.random(), rng.dirichlet(np.ones(5), 2), rng.uniform(1, 9, 2)
    risks = {
        rule: sum(fp * (1 - prior) * p0[x] if rule[x] else fn * prior * p1[x] for x in range(5))
        for rule in product((0, 1), repeat=5)
    }
    solver = BayesDecision(
        p_y1=prior, p_x_given_y0=p0, p_x_given_y1=p1, cost_false_positive=fp, cost_false_negative=fn
    )
    assert tuple(solver.decision) == min(risks, key=risks.get)
    assert solver.risk == pytest.approx(min(risks.values()))


def test_a_tie_and_an_impossible_value_go_to_class_zero():
    # At the first value both decisions cost 0.27.
    solver = BayesDecision(
        p_y1=0.1, p_x_given_y0=[0.3, 0.7, 0], p_x_given_y1=[0.9, 0.1, 0], cost_false_negative=3
    )
    assert solver.decision == [0, 0, 0]
    assert solver.posterior[2] is None


@pytest.mark.parametrize(
    ("mistakes", "risk"),
    [
        ([], 0.24 + 4 * 0.02),
        (["threshold-one-half"], 4 * 0.2),
        (["error-rate-for-risk"], 0.24 + 0.02),
        (["rates-not-weighted"], 0.3 + 4 * 0.1),
    ],
)
def test_mistakes(mistakes, risk):
    assert BayesDecision(**ALARM).with_mistakes(mistakes).risk == pytest.approx(risk)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"p_x_given_y1": [0.5, 0.4]}, "sum to 1"),
        ({"p_x_given_y1": [1]}, "1 entries"),
        ({"cost_false_positive": 0, "cost_false_negative": 0}, "cost nothing"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        BayesDecision(**ALARM | change)
