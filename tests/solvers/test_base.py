"""What every solver gets from its base class."""

from contextlib import suppress

import numpy as np
import pytest

from examgen.errors import ExamgenError
from examgen.questions.bank import Bank
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.randomizer.draws import draw
from examgen.randomizer.streams import Stream
from examgen.solvers import Solver, mistake, step
from examgen.solvers.modules import MODULES
from examgen.solvers.registry import find_solver
from examgen.workflows.sources import open_question

QUESTIONS = {entry.solver: entry.id for entry in Bank([]).entries()}
NUMERIC = [name for name, module in MODULES.items() if not module.startswith("symbolic.")]


def values_of(solver):
    values = {}
    for name in type(solver).steps():
        with suppress(ExamgenError, ArithmeticError, ValueError), np.errstate(all="ignore"):
            values[name] = getattr(solver, name)
    return values


@pytest.mark.parametrize("name", NUMERIC)
def test_reusing_cached_steps_gives_what_a_fresh_solver_does(name):
    if name in QUESTIONS:
        solver = draw(open_question(QUESTIONS[name], LoadedQuestions(Bank([]))), Stream(("test",))).solver
    else:
        solver = find_solver(name)(parse_formula, **find_solver(name).example)
    values_of(solver)
    unused = solver.with_mistakes()
    assert vars(unused).keys() <= {*type(solver).inputs(), "_values"}
    for each in solver.mistakes():
        reused, fresh = solver.with_mistakes([each]), unused.with_mistakes([each])
        np.testing.assert_equal(values_of(reused), values_of(fresh), err_msg=each)


class Interval(Solver):
    name = "interval"
    left: float
    right: float


class Square(Solver):
    side: float

    @step
    def area(self):
        return self.side**2

    @mistake(replaces=area)
    def halved(self):
        """The area was halved."""
        return self.right("area") / 2


def test_a_mistake_reaches_the_right_value():
    assert Square(side=4).with_mistakes(["halved"]).area == 8


def test_an_input_may_be_named_like_a_method():
    assert Interval(left=1, right=2).right == 2
    with pytest.raises(ValueError, match="needs 'right'"):
        Interval(left=1)
