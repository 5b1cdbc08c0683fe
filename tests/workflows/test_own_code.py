import base64
import csv
import sys

import pytest
from support.commands import run
from support.manual import blocks

import examgen
from examgen.errors import ExamgenError
from examgen.solvers import own_code
from examgen.solvers.base import Solver

SOLVER, FIGURE = blocks("extending.md", "python")
QUESTION = """
    solver: line-through-origin
    given: {x: [1, 2, 4], y: [2, 3, 9]}
    text: Fit $<< y >>$ to $<< x >>$. FIGURE
    parts:
      - {type: numeric, text: The sum of products, answer: products}
      - {type: numeric, text: The slope, answer: slope}
"""


@pytest.fixture(autouse=True)
def forget_what_is_loaded(monkeypatch):
    monkeypatch.setattr(own_code, "_loaded", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    Solver.registered.pop("line-through-origin", None)
    own_code.OWN_FIGURES.clear()


def test_only_the_option_runs_the_file(write):
    code, question = write(SOLVER, "line_fit.py"), write(QUESTION.replace("FIGURE", ""))
    with pytest.raises(ExamgenError, match=r"--solvers FILE\.py"):
        examgen.solve(question)
    assert examgen.solve(question, solvers=code).answer == pytest.approx([44, 44 / 21])
    assert "line-through-origin" in str(examgen.search("slope through the origin", solvers=code))


def test_a_changed_file_is_run_again(write):
    question = write(QUESTION.replace("FIGURE", ""))
    examgen.load_solvers(write(SOLVER, "line_fit.py"))
    changed = write(SOLVER.replace("self.products / self.squares", "self.products / 2"), "line_fit.py")
    assert examgen.solve(question, solvers=changed).answer == [44, 22]


def test_a_matplotlib_figure_is_kept_and_is_the_same_each_time(write):
    files = [write(SOLVER, "line_fit.py"), write(FIGURE, "plots.py")]
    question = write(QUESTION.replace("FIGURE", "<< residual_plot(x, y, 2, width=8) >>"))
    first, second = (examgen.generate(question, seed=1, solvers=files).figures for _ in range(2))
    (image,) = first.values()
    assert first == second
    assert (image.alt, round(image.width)) == ("The residuals of the fit, as stems.", 227)
    assert b"<path" in base64.b64decode(image.data)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("self.x @ self.y", "self.z @ self.y", r"line_fit.py:\d\d: AttributeError"),
        ("def squares(self)", "def squares(self", r"line_fit.py:\d\d: SyntaxError"),
        ("from examgen.solvers.inputs", "from nowhere", "line_fit.py:2: ModuleNotFoundError"),
        ('name="line-through-origin"', 'name="knn"', "name of a built-in solver"),
        (', result="slope"', "", "must name one of its steps"),
        (', name="line-through-origin"', "", "defines no solver and no figure"),
    ],
)
def test_a_fault_in_the_file_is_named(write, old, new, message):
    code = write(SOLVER.replace(old, new), "line_fit.py")
    with pytest.raises(ExamgenError, match=message):
        examgen.solve(write(QUESTION.replace("FIGURE", "")), solvers=code)
    assert "own" not in getattr(Solver.registered.get("knn"), "__module__", "")


def test_grading_works_without_the_file_and_says_what_it_cannot_follow(write, tmp_path):
    def grade(*options):
        done = run("grade", "out", "answers.csv", "--column", "code=", *options, cwd=tmp_path)
        rows = csv.DictReader((tmp_path / "out/staff/grades/grades.csv").read_text("utf-8-sig").splitlines())
        return done.stdout + done.stderr, [row["points"] for row in rows]

    code = write(SOLVER, "line_fit.py")
    write(QUESTION.replace("FIGURE", ""))
    exam = write("scoring: {follow_through: true}\nspares: 0\nquestions: [question.yaml]", "exam.yaml")
    roster = write("id,name\n1,Ann\n2,Ben", "class.csv")
    examgen.make(exam, roster=roster, out=tmp_path / "out", formats="md", solvers=code)
    write("id,Q1a,Q1b\n1,44,2.095\n2,63,3", "answers.csv")
    said, points = grade()
    assert "--solvers FILE.py" in said
    assert points == ["2", ""]
    assert grade("--solvers", "line_fit.py")[1] == ["2", "1"]
    write(SOLVER.replace("self.products / self.squares", "self.products / 2"), "line_fit.py")
    said, points = grade("--solvers", "line_fit.py")
    assert "now gives another 'slope'" in " ".join(said.split())
    assert points == ["2", ""]


POSTPONED = "from __future__ import annotations"
WITH_HINTS = """\
from typing import TYPE_CHECKING

from examgen.solvers.base import Solver, step
from examgen.solvers.members import Members

if TYPE_CHECKING:
    from collections.abc import Sequence

class Ends(Solver, name="line-through-origin", result="ends"):
    x: list[int]

    @step
    def ends(self) -> HINT:
        return [self.x[0], self.x[-1]]
"""
SINCE_3_14 = pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are evaluated at once")


@pytest.mark.parametrize(
    ("first_line", "hint", "key"),
    [
        ("", "Members[int]", "A"),
        ("", "'Members[int]'", "A"),
        (POSTPONED, "Members[int]", "A"),
        (POSTPONED, "Sequence[int]", "B"),
        pytest.param("", "Sequence[int]", "B", marks=SINCE_3_14),
    ],
)
def test_a_step_is_a_set_however_its_annotation_is_evaluated(write, first_line, hint, key):
    code = write(f"{first_line}\n{WITH_HINTS.replace('HINT', hint)}", "ends.py")
    question = write(
        "{solver: line-through-origin, given: {x: [1, 2, 4]}, text: The ends, shuffle: false,"
        " options: [[4, 1], None of the above]}"
    )
    assert examgen.generate(question, seed=1, solvers=code).variants[0].parts[0].key == key
