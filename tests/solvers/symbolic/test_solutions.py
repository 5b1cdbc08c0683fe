"""The worked solutions of the symbolic solvers render for each way to pose a problem."""

from pathlib import Path

import pytest
import yaml

import examgen

FORMS = yaml.safe_load((Path(__file__).parents[2] / "reference/symbolic-forms.yaml").read_text("utf-8"))


@pytest.mark.parametrize(("solver", "answer", "words", "given"), FORMS)
def test_the_solution_fits_the_form(write, solver, answer, words, given):
    question = yaml.safe_dump({"solver": solver, "answer": answer, "given": given}, sort_keys=False)
    assert words in examgen.solve(write(question)).question.solution
