"""Credit for a mistake, from the question or from a correction."""

import json
from dataclasses import replace
from fractions import Fraction as F

import pytest
from support.classes import Class, alike, multi
from support.one_question import OneQuestion
from support.platforms import read_canvas, read_moodle

import examgen
from examgen.errors import ExamgenError
from examgen.render.shared.sheet_layout import point_scale

# The key is 100/3. Doubling gives 200/3, the square 1000/3, both 2000/3, and the tiny one 1/30.
MISTAKES = """
text: Divide << a >> squared by 3.
given: {a: 10}
steps: {square: a^2, third: square / 3}
answer: third
mistakes:
  twice: {why: Doubled it., instead: {third: 2 * square / 3}}
  doubled: {why: Took two thirds., instead: {third: 2 / 3 * square}, credit: 50%}
  cubed: {why: Cubed it., instead: {square: a^3}, credit: 1/3}
  tiny: {why: Inverted it., instead: {square: 1 / a}, credit: 0.2}
  whole: {why: Did not divide., instead: {third: square}}
"""
NUMERIC = "type: numeric" + MISTAKES
CHOICE = "shuffle: false\noptions: [33.33, 66.67, 333.3, 666.7, 100, 5]" + MISTAKES


def test_a_mistake_earns_its_share_and_the_best_of_two_that_agree(tmp_path):
    marks = OneQuestion(tmp_path, NUMERIC).marks("33.33", "66.67", "333.3", "100", "7")
    assert marks == [(1,), (F(1, 2), "doubled"), (F(1, 3), "cubed"), (0, "whole"), (0,)]


def test_a_relative_tolerance_is_taken_of_the_mistakes_own_number(tmp_path):
    marks = OneQuestion(tmp_path, NUMERIC).marks("332", "0.0333", "0", "0.2")
    assert marks == [(F(1, 3), "cubed"), (F(1, 5), "tiny"), (0,), (0,)]


def test_credit_takes_the_place_of_the_penalty(tmp_path):
    marks = OneQuestion(tmp_path, CHOICE, scoring={"penalty": 0.25}).marks(*"ABCEF")
    assert marks == [(1,), (F(1, 2), "doubled"), (F(1, 3), "cubed"), (F(-1, 4), "whole"), (F(-1, 4),)]


def test_mistakes_made_together_earn_the_product_of_their_credits(tmp_path):
    made = OneQuestion(tmp_path, CHOICE.replace("  twice:", "  # twice:"))
    assert made.marks("D") == [(F(1, 6), "doubled", "cubed")]
    assert made.marks("D", corrections=[{"accept_mistake": "cubed"}])[0][0] == F(1, 2)
    assert made.marks("D", corrections=[{"accept_mistake": "cubed", "credit": 0}])[0][0] == 0


def test_a_correction_overrules_the_question_and_a_students_own_overrules_that(tmp_path):
    corrections = [
        {"accept_mistake": "whole", "credit": "3/4", "student": "s1"},
        {"accept_mistake": "whole", "credit": "25%"},
        {"accept_mistake": "cubed", "credit": 0.1},
    ]
    marks = OneQuestion(tmp_path, NUMERIC).marks("100", "100", "333.3", "66.67", corrections=corrections)
    assert [each[0] for each in marks] == [F(1, 4), F(3, 4), F(1, 10), F(1, 2)]


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ([{"credit": 0.5}], "`credit` is for a mistake"),
        ([{"accept_mistake": "whole", "credit": 50}], "at most 1"),
        ([{"accept_mistake": "whole", "credit": 0.5}, {"accept_mistake": "whole"}], "contradicts"),
    ],
)
def test_a_faulty_correction_is_refused(tmp_path, corrections, message):
    with pytest.raises(ExamgenError, match=message):
        OneQuestion(tmp_path, NUMERIC).grade("100", corrections=corrections)


def test_feedback_says_why_the_points_were_given(tmp_path):
    made = OneQuestion(tmp_path, NUMERIC)
    assert "Partly right, 0.5 of 1 Took two thirds. The method earns 50%" in made.feedback("66.67")
    text = made.feedback("100", corrections=[{"accept_mistake": "whole", "credit": 0.25}])
    assert "Did not divide. The method earns 25% of the points." in text
    assert "earns 25% of the points. Decided later." in text


def test_markers_get_the_credited_answers_and_bubbles_for_them(tmp_path):
    made = OneQuestion(tmp_path, NUMERIC, formats=["pdf"])
    assert list((made.folder / "staff/marking").glob("*.pdf"))
    assert point_scale(made.part) == [0, F(1, 5), F(1, 3), F(1, 2), 1]
    corrections = [{"accept_mistake": "whole", "credit": 0.25}]
    (result,) = made.grade("0", columns=["Q1.points"], corrections=corrections).results
    assert result.status == "unresolved"
    assert "100 earns 25%" in (made.folder / "staff/grades/mark-again.csv").read_text(encoding="utf-8")


def test_a_repair_can_change_a_credit_but_an_edit_of_the_record_cannot(tmp_path):
    made = OneQuestion(tmp_path, NUMERIC)
    assert made.marks("66.67", corrections=made.repair(NUMERIC.replace("50%", "75%")))[0][0] == F(3, 4)
    record = json.loads((path := made.folder / "staff/exam.json").read_text(encoding="utf-8"))
    record["variants"][0]["questions"][0]["parts"][0]["credits"]["doubled"] = 1
    path.write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(ExamgenError, match=made.exam.variants[0].code):
        made.grade("66.67")


# Ridge through the origin gives Σxy / (Σx² + λ) = 11 / 8. With 2λ it is 1.
RIDGE = """
type: numeric
text: Fit << X >> to << y >> with << penalty >>.
solver: ridge-regression
given: {X: [[1], [2]], y: [3, 4], penalty: 3, fit_intercept: false}
answer: coefficients[0]
mistakes:
  penalty-doubled: {credit: 0.5}
"""


def test_a_solvers_mistake_needs_only_its_credit(tmp_path):
    made = OneQuestion(tmp_path, RIDGE)
    assert made.marks("1.375", "1") == [(1,), (F(1, 2), "penalty-doubled")]
    assert "was added" in made.questions[0].mistakes["penalty-doubled"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RIDGE.replace("penalty-doubled", "penalty-dubled"), "has no 'instead'"),
        (RIDGE + "ignore_mistakes: [penalty-doubled]", "also under `ignore_mistakes`"),
        (RIDGE.replace("0.5", "-0.5"), "at least 0"),
        (NUMERIC.replace("why: Cubed it., ", ""), "has no 'why'"),
    ],
)
def test_a_faulty_mistake_is_refused(tmp_path, text, message):
    with pytest.raises(ExamgenError, match=message):
        OneQuestion(tmp_path, text)


def test_practice_gives_the_credit_too(write):
    exercise = next(examgen.Practice([write(NUMERIC)]))
    assert exercise.answer(exercise.question.parts[0], "66.67").share == F(1, 2)


@pytest.mark.parametrize(
    ("text", "answers"), [(NUMERIC, [33.33, 66.67, 332, 100]), (CHOICE, "ABCE")], ids=["numeric", "choice"]
)
def test_moodle_gives_the_credit_and_canvas_says_that_it_cannot(tmp_path, text, answers):
    made = OneQuestion(tmp_path, text, formats=["moodle", "canvas"])
    ((question,),), ((_, (item,)),) = read_moodle(made.folder).values(), read_canvas(made.folder)
    assert [question.score(each) for each in answers] == [1, 0.5, 0.33333, 0]
    right, feedback = item.respond(answers[1])
    assert not right and "earns" not in feedback
    assert "Canvas: a mistake earns no `credit`" in made.notes


def test_a_share_that_moodle_does_not_list_goes_into_a_gap(tmp_path):
    made = OneQuestion(tmp_path, NUMERIC.replace("50%", "37%"), formats=["moodle"])
    ((question,),) = read_moodle(made.folder).values()
    assert (question.type, question.score(66.67)) == ("cloze", 0.37)


def test_a_formula_earns_its_mistakes_credit_however_it_is_written(tmp_path):
    text = """
type: formula
text: Differentiate $x^3$.
steps: {slope: formula("3 * x^2")}
answer: slope
mistakes:
  same-power: {why: The power stayed., instead: {slope: formula("3 * x^3")}, credit: 0.5}
"""
    marks = OneQuestion(tmp_path, text).marks("3x^2", "x^3+2x^3", "x")
    assert marks == [(1,), (F(1, 2), "same-power"), (0,)]


def test_ticking_a_mistakes_option_earns_its_share_of_the_accepted_score(tmp_path):
    ticks = multi("AB", mistakes={"C": "slip"})
    group = Class(tmp_path, alike(replace(ticks, credits={"slip": 0.5})))
    assert group.points("code,Q1\n{0},ABC\n{1},ABCD\n{2},AB\n")[:3] == [F(1, 2), 0, 1]
