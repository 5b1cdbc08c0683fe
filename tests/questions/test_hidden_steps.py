"""A question's own step may have the name of a step of its solver."""

import pytest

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


def test_a_name_is_refused_if_the_solver_works_with_it(write):
    with pytest.raises(examgen.ExamgenError, match="'distances' is a step of the solver"):
        examgen.solve(write(QUESTION.replace("NAME", "distances")))
