"""The practice page, practice in the terminal and `grade` read a typed number alike."""

import random

import pytest
from support.browser import open_page
from support.classes import Class, alike, numeric
from support.exported import exam_of, question

from examgen.errors import ExamgenError
from examgen.record.settings import Settings
from examgen.render.formats.html import practice_page
from examgen.workflows.practising.practice import Exercise

RIGHT, WRONG, AGAIN = "right", "wrong", "again"

# What is typed, the key, and the verdict in an exam with a decimal point and in one with a decimal comma.
CASES = [
    ("-1.364", -1.364, RIGHT, RIGHT),
    ("−1,364", -1.364, AGAIN, RIGHT),
    ("1,364", 1364, RIGHT, AGAIN),
    ("1.364", 1364, AGAIN, RIGHT),
    ("1,364", 7, WRONG, WRONG),
    ("0,364", 0.364, RIGHT, RIGHT),
    ("1,36", 1.36, RIGHT, RIGHT),
    ("1 250", 1250, RIGHT, RIGHT),
    ("1\u202f250,5", 1250.5, RIGHT, RIGHT),
    ("1’250", 1250, RIGHT, RIGHT),
    ("1.250,5", 1250.5, RIGHT, RIGHT),
    ("1,250.5", 1250.5, RIGHT, RIGHT),
    ("1,250,000", 1250000, RIGHT, RIGHT),
    ("１２．５", 12.5, RIGHT, RIGHT),
    (" +.5 ", 0.5, RIGHT, RIGHT),
    ("5.", 5, RIGHT, RIGHT),
    ("–1,5E-3", -0.0015, RIGHT, RIGHT),
    ("−3 / 4", -0.75, RIGHT, RIGHT),
    ("0.7501", 0.75, RIGHT, RIGHT),
    ("0.7502", 0.75, WRONG, WRONG),
    ("1e999", 1, WRONG, WRONG),
    ("DNE", None, RIGHT, RIGHT),
    ("does not exist", 0, WRONG, WRONG),
    ("0", None, WRONG, WRONG),
    *(
        (typed, 0.5, AGAIN, AGAIN)
        for typed in ("1.5/3", "1/0", "0/0", "1/2/3", "1 2", "1,2,3", "50%", "0x1", "½")
    ),
    *((typed, 0.5, AGAIN, AGAIN) for typed in ("Infinity", "NaN", "x=0.5", ".", "1_0", "1e", "--1")),
]

ANSWER_ALL = """
return arguments[0].map((typed, index) => {
  const form = document.forms[index];
  form.hidden = false;
  form.querySelector("input").value = typed;
  form.requestSubmit();
  const verdict = form.querySelector(".verdict");
  return verdict.classList[1] ?? (verdict.textContent.includes("Type") && "again");
});
"""

both_notations = pytest.mark.parametrize("comma", [False, True])


def item(key):
    return numeric(key, tolerance=0.0001)


def in_the_terminal(typed, key, comma):
    exercise = Exercise(exam_of([question("t/q", item(key))], decimal_comma=comma))
    try:
        return RIGHT if exercise.answer(exercise.question.parts[0], typed).right else WRONG
    except ExamgenError:
        assert exercise.outcomes == []
        return AGAIN


def on_the_page(cases, comma, browser, folder):
    exam = exam_of([question("t/q", item(key), solution="") for _, key, *_ in cases], decimal_comma=comma)
    open_page(browser, practice_page(exam), folder / "practice.html")
    return browser.execute_script(ANSWER_ALL, [typed for typed, *_ in cases])


def expected(comma):
    return [(typed, verdicts[comma]) for typed, _, *verdicts in CASES]


@both_notations
def test_the_terminal(comma):
    assert [(typed, in_the_terminal(typed, key, comma)) for typed, key, *_ in CASES] == expected(comma)


@both_notations
def test_the_page(comma, browser, tmp_path):
    verdicts = on_the_page(CASES, comma, browser, tmp_path)
    assert [(case[0], verdict) for case, verdict in zip(CASES, verdicts, strict=True)] == expected(comma)


@both_notations
def test_grade(comma, tmp_path):
    """Each file also has 0.5, which shows `grade` its decimal sign."""
    verdicts = []
    for index, (typed, key, *_) in enumerate(CASES):
        (folder := tmp_path / str(index)).mkdir()
        course = Class(folder, alike(item(key), item(9)), Settings(decimal_comma=comma))
        points = course.points(f'code,Q1,Q2\n{{0}},"{typed}",0.5\n')[0]
        verdicts.append((typed, {1: RIGHT, 0: WRONG, None: AGAIN}[points]))
    assert verdicts == expected(comma)


@both_notations
def test_the_page_and_the_terminal_agree_on_random_typing(comma, browser, tmp_path):
    rng = random.Random(1)
    signs = ["", "", "", "-", "−", "+"]
    joints = [".", ".", ",", ",", " ", "'", "/", " / ", "e", "e-", ""]
    cases = []
    for _ in range(300):
        groups = [rng.choice(["1", "1", "0", "250", "250", "25"]) for _ in range(rng.randint(1, 3))]
        typed = rng.choice(signs) + groups[0] + "".join(rng.choice(joints) + group for group in groups[1:])
        cases.append((typed, rng.choice([1.25, 1250, -1.25, -1250])))
    assert on_the_page(cases, comma, browser, tmp_path) == [in_the_terminal(*case, comma) for case in cases]
