"""Typed formulas get the same verdict in `grade`, in the terminal and on the practice page."""

import csv
import math
from random import Random

import pytest
from support.browser import open_page
from support.classes import Class, paper
from support.exported import exam_of
from support.formulas import (
    CASES,
    RIGHT,
    UNRESOLVED,
    WRONG,
    exercise_with_key,
    random_formula,
    random_typing,
    verdict,
)

from examgen.record.codes import paper_code
from examgen.render.formats.html import practice_page
from examgen.text.algebra.evaluation import value_at
from examgen.text.algebra.parser import Unreadable, readings
from examgen.text.algebra.symbols import Alphabet, Point, Symbol

X_AND_Y = Alphabet((Symbol(name="x"), Symbol(name="y")))
ANSWER_ALL = """
return arguments[0].map((answers, index) => answers.map(typed => {
  const form = document.forms[index];
  form.innerHTML = untouched[index];
  form.querySelector("input").value = typed;
  form.requestSubmit();
  return { right: "=", wrong: "x" }[form.querySelector(".verdict").classList[1]] ?? "?";
}));
"""


def on_the_page(answers_by_key, browser, folder):
    exam = exam_of([exercise_with_key(key).question for key in answers_by_key])
    open_page(browser, practice_page(exam), folder / "practice.html")
    found = browser.execute_script(ANSWER_ALL, [list(answers) for answers in answers_by_key.values()])
    pairs = zip(answers_by_key.items(), found, strict=True)
    return {key: dict(zip(answers, verdicts, strict=True)) for (key, answers), verdicts in pairs}


@pytest.mark.parametrize("key", CASES)
def test_the_verdicts(key):
    assert {typed: verdict(exercise_with_key(key), typed) for typed in CASES[key]} == CASES[key]


@pytest.mark.parametrize("key", CASES)
def test_the_key_is_right_both_as_typed_and_as_printed(key):
    exercise = exercise_with_key(key)
    (part,) = exercise.question.parts
    assert [verdict(exercise, each) for each in (part.typed_key, part.answer_text)] == [RIGHT, RIGHT]


def test_the_page(browser, tmp_path):
    assert on_the_page(CASES, browser, tmp_path) == CASES


def test_the_page_agrees_on_random_typing(browser, tmp_path):
    random = Random(1)
    typed = [random_typing(random) for _ in range(1500)] + [random_formula(random, 2)[0] for _ in range(200)]
    # The page takes no answer as a request to type one.
    typed = [each for each in typed if each.strip() not in ("", "-", "--")]
    keys = ("2*x where [y]", "Sum(x[i], (i, 1, n)) where [y]")
    expected = {key: {each: verdict(exercise_with_key(key), each) for each in typed} for key in keys}
    assert on_the_page(expected, browser, tmp_path) == expected
    assert set(expected[keys[0]].values()) == {RIGHT, WRONG, UNRESOLVED}


def test_grade(tmp_path):
    key = "exp(-z)/(1 + exp(-z))^2"
    part = exercise_with_key(key).question.parts[0]
    course = Class(tmp_path, [paper(paper_code("1", each.encode()), None, part) for each in CASES[key]])
    with (path := tmp_path / "typed.csv").open("w", encoding="utf-8", newline="") as file:
        rows = zip((each.code for each in course.exam.variants), CASES[key], strict=True)
        csv.writer(file).writerows([("code", "Q1"), *rows])
    points = course.points(path.read_text(encoding="utf-8").replace("{", "{{").replace("}", "}}"))
    assert [{1: RIGHT, 0: WRONG, None: UNRESOLVED}[each] for each in points] == list(CASES[key].values())


def test_random_formulas_have_the_value_that_python_gives_them():
    random = Random(2)
    for _ in range(500):
        typed, python = random_formula(random)
        values = {"x": random.uniform(-1, 1), "y": random.uniform(-1, 1)}
        (tree,) = readings(typed, X_AND_Y)
        if (value := value_at(tree, Point(values, [], False))) != "unknown":
            assert value.number == pytest.approx(eval(python, vars(math) | values), abs=1e-9), typed


def test_random_formulas_equal_their_keys_and_no_near_miss_does():
    random, found = Random(3), []
    for _ in range(60):
        typed, python = random_formula(random, 3)
        exercise = exercise_with_key(f"x + {python} where [x, y]")
        found.append(verdict(exercise, f"{typed} + x"))
        assert verdict(exercise, f"{typed} + x + 1e-7") == WRONG, typed
        assert verdict(exercise, f"{typed} + |x|") == WRONG, typed
    assert found == [RIGHT] * 60


def test_random_typing_is_marked_or_unresolved():
    random, exercise = Random(4), exercise_with_key("Sum(x[i], (i, 1, n)) where [y]")
    assert {verdict(exercise, random_typing(random)) for _ in range(5000)} >= {WRONG, UNRESOLVED}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("x+" * 5000 + "x", "longer than"),
        ("(" * 200 + "x" + ")" * 200, "nested too deeply"),
        ("-" * 500 + "x", "nested too deeply"),
        ("x^" * 200 + "x", "nested too deeply"),
        ("x" * 500, "too many terms"),
        ("1/2x+" * 30 + "1", "too many ways"),
        ("9" * 400, "too large"),
        ("2z", "'z' is none of its symbols"),
        ("(x", r"'\)' is missing"),
    ],
)
def test_what_is_refused_names_its_cause(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        readings(typed, X_AND_Y)
