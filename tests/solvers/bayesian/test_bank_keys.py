"""The keys of the Bayesian derivation questions agree with the reference."""

from pathlib import Path

import pytest
import sympy
import yaml

import examgen

DERIVATIONS = Path(__file__).parents[2] / "reference" / "derivations.yaml"


EXPECTED = {case["id"]: case["expect"] for case in yaml.safe_load(DERIVATIONS.read_text(encoding="utf-8"))}


def posed(id):
    question = examgen.generate([id], seed=1).variants[0].questions[0]
    return question.given, [part.answer for part in question.parts if part.type == "numeric"]


def derived(case, name, **values):
    return float(sympy.sympify(EXPECTED[case][name]).subs(values))


def test_the_taxicab_keys_follow_the_reference():
    given, keys = posed("taxicab/one-sighting-derivation")
    names = ["median", "predictive_x_le_m", "predictive_x_le_m", "predictive_x_gt_m"]
    assert keys == pytest.approx(
        [derived("K5-symbolic", n, m=given["m"], x=given["query"][2]) for n in names]
    )


def test_the_decision_keys_follow_the_reference():
    given, keys = posed("bayes-decision/unequal-costs-derivation")
    values = {name: given[name] for name in ("c_fp", "c_fn", "p", "q")}
    assert keys == pytest.approx(
        [derived("K3-symbolic", n, **values) for n in ("threshold", "bernoulli_risk")]
    )


def test_the_beta_keys_follow_the_reference():
    given, keys = posed("beta-binomial/mixing-weight")
    ones = sum(given["successes"])
    values = {"a": given["prior_a"], "b": given["prior_b"], "m": ones, "l": sum(given["trials"]) - ones}
    expected = [derived("K2i-convex-combination", name, **values) for name in ("mean", "weight_on_prior")]
    assert keys[2:] == pytest.approx(expected)
