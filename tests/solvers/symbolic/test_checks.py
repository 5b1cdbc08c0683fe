"""The numeric checks catch faulty algebra. Each of a solver's own mistakes stands in for a fault."""

import pytest
import sympy as sp
from support.solving.symbolic import solved

import examgen
from examgen.errors import ExamgenError, OutOfTime
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.densities import mle
from examgen.solvers.symbolic.densities.exponential_check import has_means
from examgen.solvers.symbolic.densities.maximum_check import maximises_trial_samples

RAYLEIGH = "x / t^2 * exp(-x^2 / (2 * t^2))"
GAMMA_UPDATE = {"density": "t^3 * x^2 * exp(-t * x)", "prior": "t^(a - 1) * exp(-b * t)"}
CHAIN = {"x1": {}, "x2": {"parents": ["x1"]}, "x3": {"parents": ["x2"]}}
LAYERS = {"roots": {"size": "M"}, "child": {"parents": ["roots"]}}


@pytest.mark.parametrize(
    ("name", "given", "fault"),
    [
        ("mle", {"density": RAYLEIGH, "data": [1, 3]}, "root-not-taken"),
        ("conjugate-posterior", GAMMA_UPDATE, "exponent-for-shape"),
        ("conjugate-posterior", GAMMA_UPDATE, "prior-dropped"),
        ("conjugate-posterior", GAMMA_UPDATE, "average-for-sum"),
        ("exponential-family", {"density": RAYLEIGH}, "sign-of-log-partition"),
        ("gradient", {"function": "log(3 * w - 100)"}, "inner-factor-lost"),
        ("signal-amplitude", {"signal": "cos(w * n)"}, "divided-by-count"),
        ("signal-amplitude", {"signal": "cos(n)", "samples": [1, 2]}, "half-left-over"),
        ("parameter-count", {"layers": LAYERS}, "roots-forgotten"),
        ("gaussian-network-symbolic", {"nodes": CHAIN}, "offset-for-mean-of-parent"),
        ("gaussian-network-symbolic", {"nodes": CHAIN}, "weight-not-squared"),
    ],
)
def test_a_faulty_step_is_refused(name, given, fault):
    faulty = type(solved(name, **given).with_mistakes([fault]))
    with pytest.raises(Refusal, match=r"numeric check|no maximum was found"):
        faulty(parse_formula, **given)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"density": RAYLEIGH}, "one-observation-fewer"),
        ({"density": "t^x * (1 - t)^(1 - x)", "bounds": [0.5, 1]}, "bounds-ignored"),
        ({"density": "1 / t", "support": [0, "t"]}, "wrong-end"),
    ],
)
def test_a_faulty_estimator_loses_on_the_trial_samples(given, fault):
    solver = solved("mle", **given)
    verdicts = [
        maximises_trial_samples(solver._sample, [(sp.Symbol("t"), each.estimator)], solver._limits)
        for each in (solver, solver.with_mistakes([fault]))
    ]
    assert verdicts == [True, False]


def test_a_faulty_mean_of_the_statistic_is_noticed():
    solver = solved("exponential-family", density="t * exp(-t * x)")
    (eta,), natural = solver.names, [*zip(solver.names, solver.eta, strict=True)]
    assert [has_means(solver._model, natural, solver.u, [k / eta]) for k in (-1, -1.05)] == [True, False]


@pytest.mark.parametrize("slow_step", ["solved_score", "reciprocal"])
def test_running_out_of_time_stops_the_exam(tmp_path, monkeypatch, slow_step):
    """Once is enough, in the right solution or in a mistake: neither may be passed over for another draw."""
    question = tmp_path / "rate.yaml"
    question.write_text(
        "solver: mle\ndraw: {k: 'integer(2, 9)'}\nsteps: {density: 'formula(\"k*t*exp(-k*t*x)\", k=k)'}\n"
        "text: Which formula estimates $t$ in $<< density >>$?\nanswer: estimator\n"
    )
    usual = getattr(mle, slow_step)

    def slow_once(*arguments):
        monkeypatch.setattr(mle, slow_step, usual)
        raise OutOfTime("no result was found within 8 seconds")

    monkeypatch.setattr(mle, slow_step, slow_once)
    with pytest.raises(ExamgenError, match="within 8 seconds"):
        examgen.make(question, seed="1")
