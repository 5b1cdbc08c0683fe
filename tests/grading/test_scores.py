from fractions import Fraction as F

import pytest
from support.classes import Class, alike, choice, messages, multi, numeric, question, true_false, written

from examgen.errors import ExamgenError
from examgen.record.blanks import Rules
from examgen.record.settings import Scoring, Settings
from examgen.text.cells import Notation


def share(part, cell, signs="", settings=None, **scoring):
    rules = Rules(settings or Settings(scoring=Scoring(**scoring)), Notation(frozenset(signs), ","))
    return part.mark([cell], rules).share


@pytest.mark.parametrize(
    ("part", "right", "wrong"),
    [
        (choice("B"), ["B", "b", "(b)", "B."], ["A", "AB", "", "-", "BLANK"]),
        (multi("AC"), ["AC", "ca", "A,C", "A; C", "(A,C)"], ["A", "ABC", "BD", ""]),
        (true_false("A"), ["A", "T", "true", "TRUE"], ["B", "f", "False"]),
        (
            numeric(45.8, 0.2),
            ["46", "45.6", "45,8", "4.58e1", "229/5", "≈ 45,8", "=45.8"],
            ["46.000001", "45.59", "-45.8", "DNE"],
        ),
        (numeric(-0.3, 0), ["−0.3", "-.3", "-3/10"], ["0.3", "-0.3000001"]),
        (numeric(1234, 0), ["1234", "1 234", "1,234.0"], ["1235", "2,234"]),
        (numeric(None, None), ["Does not exist", "dne"], ["0"]),
    ],
)
def test_answers_as_people_type_them(part, right, wrong):
    assert [share(part, cell) for cell in right + wrong] == [1] * len(right) + [0] * len(wrong)


@pytest.mark.parametrize(
    ("part", "cells"),
    [
        (choice(), ["E", "2", "?", "?B", "B?", "B/C", "BB", "*"]),
        (multi(), ["AE", "?AC", "A-C"]),
        (true_false(), ["C", "yes"]),
        (numeric(1.234, 0.001), ["B", "1,234", "12%", "1/0", "03-Jan", "nan", "?1.234"]),
    ],
)
def test_an_unreadable_cell_is_never_counted_as_wrong(part, cells):
    for cell in cells:
        with pytest.raises(ExamgenError):
            share(part, cell)


def test_the_file_or_the_exam_settles_a_decimal_comma():
    part = numeric(1.234, 0.001)
    assert share(part, "1,234", signs=",") == share(part, "1.234", signs=",") == 1
    assert share(part, "1,234", settings=Settings(decimal_comma=True)) == 1
    assert share(true_false("B"), "falsch", settings=Settings(words={"false": "Falsch"})) == 1


def test_penalty_and_partial_credit():
    assert [share(choice("B"), cell, penalty=1 / 3) for cell in ("B", "A", "")] == [1, F(-1, 3), 0]
    assert share(numeric(), "1", penalty=0.5) == share(multi(), "B", penalty=0.5) == 0
    ticks = ("ABC", "AB", "ABCD", "AD", "D")
    assert [share(multi("ABC"), cell, partial_credit=True) for cell in ticks] == [1, F(2, 3), F(2, 3), 0, 0]


@pytest.mark.parametrize(
    ("floor", "points"), [("none", [F(-1, 2), -2]), ("paper", [0, 0]), ("question", [F(1, 2), 0])]
)
def test_floors(tmp_path, floor, points):
    papers = alike(question("a", choice(), choice()), choice(points=2))
    responses = "code,Q1a,Q1b,Q2\n{0},B,A,A\n{1},A,A,A\n"
    assert Class(tmp_path, papers, penalty=0.5, floor=floor).points(responses)[:2] == points


def test_thirds_add_up_and_reach_the_pass_mark(tmp_path):
    exam = Class(tmp_path, alike(*[choice(points=1 / 3)] * 6), grades={"fail": 0, "top": 100, "pass": 50})
    exam.grade("code,Q1,Q2,Q3,Q4,Q5,Q6\n{0},B,B,B,B,B,B\n{1},B,B,B,A,A,A\n{2},B,B,,,,\n")
    assert [(r["points"], r["max_points"], r["percent"], r["grade"]) for r in exam.rows()] == [
        ("2", "2", "100.00", "top"),
        ("1", "2", "50.00", "pass"),
        ("0.666666667", "2", "33.33", "fail"),
    ]


def test_markers_points(tmp_path):
    exam = Class(tmp_path, alike(choice(), written(3)))
    assert exam.points("code;Q1;Q2.points;q1 points\n{0};B;2,5;\n{1};A;2/3;1\n{2};B;0;\n") == [
        3.5,
        F(5, 3),
        1,
    ]
    grading = exam.grade("code,Q1,Q2,Q2.points\n{0},B,,\n{1},B,,4\n{2},B,-,\n")
    assert [result.points for result in grading.results] == [None, None, 1]
    assert "Q2 is not marked yet for 00123" in messages(grading)
    assert ":3: Q2 of 00456: 4 points are not between 0 and 3" in messages(grading)


@pytest.mark.parametrize("cells", [",,", ",,0", "-,BLANK,0", "--,--,-"])
def test_a_row_without_any_answer_waits_to_be_confirmed(tmp_path, cells):
    exam = Class(tmp_path, alike(choice(), choice(), written()))
    grading = exam.grade("code,Q1,Q2,Q3.points\n{0}," + cells + "\n{1},absent,,\n{2},,,1\n")
    assert [(r["points"], r["status"]) for r in exam.rows()] == [
        ("", "unresolved"),
        ("", "absent"),
        ("1", "graded"),
    ]
    assert ":2: the sheet of 00123 has no answer at all" in messages(grading)
    assert [row["ID number"] for row in exam.rows("moodle.csv")] == ["789"]


@pytest.mark.parametrize(
    ("cells", "points"), [("No answers,,", 0), ("no answers,-,0", 0), ("no answers,B,", None)]
)
def test_no_answers_confirms_a_sheet_that_is_empty(tmp_path, cells, points):
    exam = Class(tmp_path, alike(choice(), choice(), written()))
    assert exam.points("code,Q1,Q2,Q3.points\n{0}," + cells + "\n")[0] == points


def test_a_cell_in_doubt_holds_back_one_student(tmp_path):
    exam = Class(tmp_path, alike(choice(), multi()))
    grading = exam.grade("code,Q1,Q2,Q3,source,note\n{0},B,?AC,,a.pdf,faint\n{1},B,AC,,,\n{2},B,AC,D,,\n")
    assert [result.points for result in grading.results] == [None, 2, None]
    assert ":2: Q2 of 00123: '?AC' is in doubt" in messages(grading)
    assert ":4: 'D' is in the column 'Q3'" in messages(grading)


def test_a_row_that_ends_early_may_have_slipped(tmp_path):
    grading = Class(tmp_path, alike(choice(), choice())).grade("code,Q1,Q2,note\n{0},B\n{1},B,\n")
    assert [result.points for result in grading.results[:2]] == [None, 1]
    assert ":2: Q2 of 00123: the row ends before this" in messages(grading)


@pytest.mark.parametrize(
    ("responses", "message"),
    [
        ("code,Q1,Q3\n{0},B,\n", "there is no column for Q2"),
        ("code,Q1,Q2,q2\n{0},B,B,B\n", "columns 3 and 4 are both"),
        ("student,Q1,Q2\n00123,B,B\n", "is the code"),
        ("code,Q1,Q2\n", "no responses"),
    ],
)
def test_a_file_of_the_wrong_shape_grades_nobody(tmp_path, responses, message):
    exam = Class(tmp_path, alike(choice(), choice()))
    with pytest.raises(ExamgenError, match=message):
        exam.grade(responses)
    assert not exam.grades.exists()


def test_a_negative_total_gets_the_lowest_grade(tmp_path):
    exam = Class(tmp_path, alike(choice()), penalty=0.5, floor="none", grades={"Pass": 50, "Fail": 0})
    result = exam.grade("code,Q1\n{0},A\n").results[0]
    assert (result.points, result.grade) == (-0.5, "Fail")


def test_a_comment_on_one_item_does_not_declare_the_sheet_empty(tmp_path):
    exam = Class(tmp_path, alike(written(), written()))
    grading = exam.grade("code,Q1.points,Q1.comment,Q2.points\n{0},0,No answer,\n")
    assert grading.results[0].points is None
    assert "Q2 is not marked yet" in messages(grading)
