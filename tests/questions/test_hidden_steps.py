"""A question's own value may have the name of a step of its solver."""

import pytest
import yaml

import examgen

QUESTION = """
solver: knn
given: {X: [0, 1, 5], y: [a, a, b], query: 0.2, k: 2, price: [10, 20, 90]}
steps:
  NAME: mean([price[row] for row in neighbours])
mistakes:
  summed: {why: The prices were added., instead: {NAME: 2 * NAME}}
answer: NAME
options: [15, 30]
"""


def test_the_own_step_gives_the_answer_and_takes_mistakes(write):
    solution = examgen.solve(write(QUESTION.replace("NAME", "prediction")))
    assert solution.answer == solution.values["prediction"] == 15
    assert solution.question.parts[0].options[1].mistakes == ("summed",)


def test_the_solvers_solution_shows_its_own_value(write):
    solution = examgen.solve(write(QUESTION.replace("NAME", "radius")))
    assert "within the distance $0.8$" in solution.question.solution


@pytest.mark.parametrize("section", ["given", "draw", "steps"])
@pytest.mark.parametrize("name", ["distances", "neighbours", "radius"])
def test_the_solver_keeps_its_own_step_wherever_the_name_is_defined(write, section, name):
    def solved(own):
        keys = {"solver": "knn", "given": {"X": [0, 1, 5], "y": ["a", "a", "b"], "query": 4, "k": 1}}
        keys[section] = keys.get(section, {}) | {own: 77}
        keys["parts"] = [
            {"text": f"It costs << {own} >>.", "answer": "predicted"},
            {"text": "Twice that?", "type": "numeric", "answer": f"2 * {own}"},
        ]
        return examgen.solve(write(yaml.safe_dump(keys)), seed=1)

    hiding, plain = solved(name), solved("cost")
    assert hiding.answer == ["b", 154]
    assert hiding.question.parts[0].text == "It costs 77."
    assert hiding.question.solution == plain.question.solution
    assert hiding.values[f"solver.{name}"] == plain.values[name]


def test_the_default_answer_cannot_be_hidden(write):
    text = "solver: knn\ngiven: {X: [0, 1, 5], y: [a, a, b], query: 4, k: 1, predicted: a}"
    with pytest.raises(examgen.ExamgenError, match="'predicted' is a step of the solver, and its default"):
        examgen.solve(write(text))
