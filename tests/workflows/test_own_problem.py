import json
import os
import shlex
import subprocess
import sys

import pytest
from support.commands import run

import examgen
from examgen.questions.solver_help.typed_inputs import typed_example
from examgen.solvers.modules import MODULES
from examgen.solvers.registry import find_solver

KMEANS = ("solve", "--solver", "kmeans", "X=1,2,8,9", "initial_centers=1,2")


@pytest.mark.parametrize("name", MODULES)
def test_the_plain_form_and_its_typed_values_have_the_same_answer(name, tmp_path):
    solver = find_solver(name)
    from_file = examgen.solve(examgen.new(tmp_path, solver=name, plain=True)[0], explain=False)
    typed = examgen.solve(solver=name, given={each: typed_example(solver, each) for each in solver.example})
    assert from_file.answer is not None
    assert typed.answer == from_file.answer
    assert typed.question.solution


def test_steps_and_expressions_in_them_can_be_asked_for():
    given = {"X": [1, 2, 8, 9], "Initial-Centers": "1 2"}
    assert examgen.solve(solver="kmeans", given=given).answer == [[1.5], [8.5]]
    assert examgen.solve(solver="kmeans", given=given, steps=["inertia", "centers[1][0]"]).answer == [1, 8.5]
    with pytest.raises(examgen.ExamgenError, match="no step 'inertai'\n  Did you mean 'inertia'"):
        examgen.solve(solver="kmeans", given=given, steps="inertai")


def test_an_answer_that_lacks_an_optional_input_names_it():
    solution = examgen.solve(solver="gda", given={"X": "1 2; 3 4; 1 1; 5 6; 7 4", "y": "a a a b b"})
    assert "`query`" in solution.question.parts[0].answer_text


def test_the_command_takes_inputs_as_arguments():
    assert json.loads(run(*KMEANS, "--step", "inertia", "--json").stdout)["answer"] == 1
    assert json.loads(run(*KMEANS[:3], "X=1", "2", "8", "9", KMEANS[4], "--json").stdout)["answer"][1] == [
        8.5
    ]


def test_all_bad_values_are_named_with_an_example():
    result = run(*KMEANS[:3], "X=1 2; 3", "iterations=many", "centres=1")
    assert result.returncode == 1
    for words in (
        "'X' should be",
        'For example: X="1 1; 2 1',
        "'iterations' should be",
        "no input 'centres'",
    ):
        assert words in result.stderr


def test_without_a_terminal_what_is_missing_is_listed():
    result = run("solve", "--solver", "hierarchical-clustering", input="")
    assert result.returncode == 1
    assert all(f"\n  {name}  " in result.stderr for name in ("X", "distances", "similarities"))
    assert "<inputs>" not in result.stderr


def test_a_solvers_name_alone_points_to_the_option():
    assert "examgen solve --solver kmeans" in run("solve", "kmeans", "X=1,2").stderr


def at_a_terminal(arguments, replies):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "examgen", *arguments]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, text=True) as process:
        os.write(ours, "".join(f"{reply}\n" for reply in replies).encode())
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:
            pass
        os.close(ours)
        return shown.decode() + process.stderr.read()


def test_at_a_terminal_it_asks_until_it_can_solve_and_prints_the_command():
    replies = ["distances", "0 x", "0 1 4; 1 0 2; 4 2 0", "linkage=complete", "", "\x04"]
    shown = at_a_terminal(["solve", "--solver", "hierarchical-clustering"], replies)
    assert "Which input? [X]" in shown
    assert "Example: 0 1; 1 0" in shown
    again = shlex.split(shown.partition("To repeat this: examgen")[2])
    assert json.loads(run(*again, "--json").stdout)["answer"] == [1, 4]


@pytest.mark.parametrize(
    ("x", "z", "answer"),
    [
        ("The cat saw the dog", "the dog", 3 / 14**0.5),
        ("the cat sat", "sat the cat", 1),
        ("the cat sat", '"well, the cat"', 2 / 3),
        ("light red, small", "dark red, small", 0.5),
    ],
)
def test_words_are_a_text_for_similarity_unless_commas_separate_them(x, z, answer):
    assert examgen.solve(solver="similarity", given={"x": x, "z": z}).answer == pytest.approx(answer)


def test_too_many_steps_are_refused_as_steps():
    with pytest.raises(examgen.ExamgenError, match="27 steps are asked for, and the limit is 26"):
        examgen.solve(solver="kmeans", steps=["inertia"] * 27)
