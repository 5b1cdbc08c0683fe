"""The table of built-in solvers, and solvers from other packages, such as the one that the manual shows."""

import sys
import tomllib
from importlib import import_module
from pkgutil import walk_packages

import pytest
from support.commands import problems_of
from support.manual import blocks

import examgen
from examgen.solvers.base import Solver
from examgen.solvers.modules import MODULES

(SOURCE, _), (PROJECT,), (QUESTION,) = (blocks("extending.md", each) for each in ("python", "toml", "yaml"))
NAME = "line-through-origin"


def test_the_table_lists_every_built_in_solver_in_order():
    prefix = "examgen.solvers."
    found = [
        (each.name, module.name.removeprefix(prefix))
        for module in walk_packages(import_module("examgen.solvers").__path__, prefix)
        for each in vars(import_module(module.name)).values()
        if isinstance(each, type) and issubclass(each, Solver)
        if each.__module__ == module.name and "name" in vars(each)
    ]
    assert list(MODULES.items()) == sorted(found), "Update examgen/solvers/modules.py."


@pytest.fixture
def install(write, tmp_path, monkeypatch):
    """Lays the package out as pip would, with some of its source replaced."""

    def install(old="", new=""):
        assert old in SOURCE
        ((group, entries),) = tomllib.loads(PROJECT)["project"]["entry-points"].items()
        write(SOURCE.replace(old, new), "site/line_fit.py")
        write("Metadata-Version: 2.1\nName: line-fit\nVersion: 1.0\n", "site/line_fit-1.0.dist-info/METADATA")
        write(f"[{group}]\n{NAME} = {entries[NAME]}\n", "site/line_fit-1.0.dist-info/entry_points.txt")
        monkeypatch.syspath_prepend(tmp_path / "site")

    yield install
    sys.modules.pop("line_fit", None)
    for name in [name for name, solver in Solver.registered.items() if solver.__module__ == "line_fit"]:
        del Solver.registered[name]


def test_its_steps_mistakes_and_worked_solution_reach_the_question(install, write):
    install()
    solution = examgen.solve(write(f"solver: {NAME}\ngiven: {{x: [1, 2], y: [3, 6]}}\noptions: [3, 5]\n"))
    assert (solution.answer, solution.option) == (3, "A")
    assert solution.question.parts[0].options[1].mistakes == ("not-squared",)
    assert "The slope is their ratio, $3$" in solution.question.solution
    assert examgen.check(write(QUESTION), draws=30).reports[0].findings == ()


@pytest.mark.parametrize("removed", ["", 'example = {"x": [1, 2, 4], "y": [2, 3, 9]}'])
def test_new_starts_a_question_on_it_with_or_without_an_example(install, tmp_path, removed):
    install(removed, "")
    (path,) = examgen.new(tmp_path, solver=NAME)
    assert "x (list of numbers; required). The inputs." in path.read_text(encoding="utf-8")
    assert examgen.check(path, draws=3).errors == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from examgen.solvers.inputs", "from nowhere", "No module named 'nowhere'"),
        ("class LineThroughOrigin", "class Other", "has no attribute 'LineThroughOrigin'"),
        (f'(Solver, name="{NAME}", result="slope")', "", "no subclass"),
        (f'name="{NAME}"', 'name="other"', f'name="{NAME}"'),
        ('result="slope"', 'result="slop"', "one of its steps"),
    ],
)
def test_a_broken_package_is_named_with_the_cause(install, write, old, new, cause):
    install(old, new)
    for _ in range(2):
        ((line, message),) = problems_of(examgen.solve, write(QUESTION))
        assert line == 2 and "the package line-fit" in message and cause in message
