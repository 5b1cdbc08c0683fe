"""An input that a solver would ignore is refused."""

import re

import pytest
import yaml

import examgen
from examgen.errors import ExamgenError
from examgen.solvers.base import adapter
from examgen.solvers.registry import all_solvers, find_solver

ROC = {"scores": [4, 3, 2, 1], "labels": [1, 0, 1, 0]}
CHAIN = {"transition": [[0.5, 0.5], [0.2, 0.8]], "start": [1, 0]}


@pytest.fixture
def solve(write):
    return lambda solver, given, **more: examgen.solve(
        write(yaml.safe_dump({"solver": solver, "given": given, **more}))
    )


@pytest.mark.parametrize(
    ("solver", "given", "message"),
    [
        ("roc", ROC | {"error_costs": [1, 5]}, "'error_costs' has no effect without `best_by: cost`"),
        ("roc", ROC | {"error_costs": [1, 1], "best_by": "f1"}, "without `best_by: cost`"),
        ("markov-chain", CHAIN | {"teleport": [1, 0]}, "'teleport' has no effect without `damping`"),
        ("markov-chain", CHAIN | {"pseudocount": 1}, "'pseudocount' has no effect beside `transition`"),
        ("ensemble-vote", {"members": 3, "accuracies": 0.7, "correlation": 0.5}, "without `variances`"),
        ("mdp", {"grid": [". . 1"], "discount": 0.9, "slip_to": "any"}, "without `slip`"),
        (
            "forward-prop",
            {"weights": [[[1]]], "x": [-1], "activations": ["relu"], "negative_slope": 0.2},
            "without `activations: leaky_relu`",
        ),
    ],
)
def test_an_input_without_its_partner_is_refused(solve, solver, given, message):
    with pytest.raises(ExamgenError, match=re.escape(message)):
        solve(solver, given)


def test_costs_count_with_their_setting(solve):
    # From the strictest threshold on, the costs are 10, 5, 6, 1 and 2.
    assert solve("roc", ROC | {"error_costs": [1, 5], "best_by": "cost"}).answer == 1


def test_one_leaky_layer_is_enough_for_its_slope(solve):
    given = {"weights": [[[1]], [[1]]], "x": [-1], "activations": ["leaky_relu", "linear"]}
    assert solve("forward-prop", given | {"negative_slope": 0.2}, answer="output[0]").answer == -0.2


def test_a_value_that_the_question_uses_itself_is_kept(solve):
    given = {"weights": [[[2]]], "x": [-1], "activations": "linear", "negative_slope": 0.25}
    assert solve("forward-prop", given, answer="negative_slope * output[0]").answer == -0.5


def test_a_drawn_setting_may_leave_an_input_unused(solve):
    question = {"draw": {"best_by": "choice(['youden'])"}, "answer": "auc"}
    assert solve("roc", ROC | {"error_costs": [1, 5]}, **question).answer == 0.75


def test_zero_and_the_default_are_not_refused(solve):
    given = {"weights": [[[2]]], "x": [1], "activations": "relu"}
    for slope in (0, 0.01):
        assert solve("forward-prop", given | {"negative_slope": slope}, answer="output[0]").answer == 2


@pytest.mark.parametrize("name", [name for name, solver in all_solvers().items() if solver.dependences()])
def test_rules_name_real_inputs_and_values(name):
    inputs = find_solver(name).inputs()
    for dependent, rule in find_solver(name).dependences():
        assert {dependent, *rule.partners} <= inputs.keys()
        for setting, values in rule.settings.items():
            for value in values:
                assert adapter(inputs[setting].annotation).validate_python(value) in (value, [value])
