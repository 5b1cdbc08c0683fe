from math import sqrt

import numpy as np
import pytest

from examgen import ExamgenError
from examgen.questions.solver_help.typed_inputs import read_input, typed_example
from examgen.solvers.registry import all_solvers, find_solver

SQUARE = [[1, 2], [3, 4]]
READ = [
    *(
        ("kmeans X", text, SQUARE)
        for text in ("1 2; 3 4", "1,2;3,4", "[1 2; 3 4]", "[[1,2],[3,4]]", "1 2\n3 4")
    ),
    *(("kmeans X", text, SQUARE) for text in ("(1,2),(3,4)", "(1, 2) (3, 4)", "{(1,2), (3,4)}", "1 2, 3 4")),
    *(("roc scores", text, [1, -2, 3]) for text in ("[1,-2,3]", "1,-2,3", "1 −2 3", "1, -2, 3,", "1;-2;3")),
    ("roc scores", "5", [5]),
    ("roc scores", "1/4, 20%, 1e-3, .5", [0.25, 0.2, 0.001, 0.5]),
    ("roc scores", "1/sqrt(2), 2^3", [1 / sqrt(2), 8]),
    ("mdp discount", "9/10", 0.9),
    ("mdp grid", ". . G=10; . # -1", [[".", ".", "G=10"], [".", "#", -1]]),
    ("mdp transitions", "A: {go: [[B, 1, 5]]}", {"A": {"go": [["B", 1, 5]]}}),
    ("perceptron y", "yes no yes", ["yes", "no", "yes"]),
    ("perceptron y", "+,-,+", ["+", "-", "+"]),
    ("perceptron y", '"not spam", spam', ["not spam", "spam"]),
    ("perceptron y", "not spam, spam", ["not spam", "spam"]),
    ("knn leave_one_out", "No", False),
    ("knn norm", "l1", "l1"),
    ("knn leave_one_out", "true", True),
    ("attention Q", "1;2", [[1], [2]]),
    *(("gda class_priors", text, {"a": 0.25, "b": 0.75}) for text in ("a:1/4,b:3/4", "a=0.25 b=0.75")),
    *(("gda class_means", text, {0: [1, 2], 1: [3, 4]}) for text in ("0: 1 2; 1: 3 4", "{0:[1,2], 1:[3,4]}")),
    ("gda class_means", "a:1,2,b:3,4", {"a": [1, 2], "b": [3, 4]}),
    ("d-separation parents", "A:; B:A; C:A,B", {"A": [], "B": ["A"], "C": ["A", "B"]}),
    ("optimizer-steps function", "max(0, x) + 1/3", "max(0, x) + 1/3"),
    ("svm feature_map", "x1^2, sqrt(2)*x1*x2, x1 + 1/3", ["x1^2", "sqrt(2)*x1*x2", "x1 + 1/3"]),
    ("edit-distance source", "kitten", "kitten"),
    ("bleu candidate", "Well, it's 5 (or so", "Well, it's 5 (or so"),
    (
        "multinomial-naive-bayes documents",
        "buy now; hello; see you",
        [["buy", "now"], ["hello"], ["see", "you"]],
    ),
]


def read(where, text):
    solver, name = where.split()
    return read_input(find_solver(solver), name, text)


@pytest.mark.parametrize(("where", "text", "value"), READ)
def test_a_value_is_read_as_it_was_meant(where, text, value):
    assert read(where, text) == value


@pytest.mark.parametrize(
    ("where", "text", "message"),
    [
        ("roc scores", "0,5 0,7", "commas that may be part of a number"),
        ("roc scores", "0,5, 0,7", "commas that may be part of a number"),
        ("roc scores", "1,000", "commas that may be part of a number"),
        ("roc scores", "1,,2", "two commas"),
        ("roc scores", "[1,2", "[ that is not closed"),
        ("roc scores", "1,2)", ") that closes nothing"),
        ("roc scores", "1,two", "should be a list of numbers"),
        ("roc scores", "1/0", "should be a list of numbers"),
        ("roc scores", "", "has no value"),
        ("mdp discount", "0,9", "should be a number"),
        ("kmeans X", "1 2; 3", "rows differ in length"),
        ("gda class_priors", "a:0.5,a:0.5", "names 'a' twice"),
        ("optimizer-steps function", "x^^2", "is no formula"),
    ],
)
def test_a_bad_value_is_refused_by_name(where, text, message):
    with pytest.raises(ExamgenError) as caught:
        read(where, text)
    assert message in str(caught.value)
    assert f"'{where.split()[1]}" in str(caught.value)


def test_a_table_gives_all_its_columns_or_some(tmp_path):
    path = tmp_path / "my data.csv"
    path.write_text("a,b,label\n1,2,x\n3,4,y\n", encoding="utf-8")
    assert read("knn X", f"{path}:a,b") == read("knn X", f"{path}:-label") == SQUARE
    assert read("knn y", f"{path}:label") == ["x", "y"]
    with pytest.raises(ExamgenError, match="Choose columns with"):
        read("knn X", path)
    path.write_text("a,b\n1,2\n3,4\n", encoding="utf-8")
    assert read("knn X", path) == read("knn X", np.array(SQUARE)) == SQUARE


def test_every_input_has_an_example_that_it_takes():
    for solver in all_solvers().values():
        for name in solver.inputs() if solver.__module__.startswith("examgen.") else ():
            assert read_input(solver, name, typed_example(solver, name)) is not None, (solver.name, name)
