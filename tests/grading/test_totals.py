"""Corrections of grades, tolerances and totals."""

from fractions import Fraction as F

import pytest
from pypdfium2 import PdfDocument
from support.classes import Class, alike, choice, messages, numeric

from examgen.errors import ExamgenError
from examgen.record.parts.numeric import Box, NumericPart

# Of 4 points the students have 1, 0 and 4. The key of Q2 is 50 ± 0.2.
RESPONSES = "code,Q1,Q2\n{0},B,51\n{1},A,48.9\n{2},B,50\n"
WITH_BONUS = 'code,Q1,Q2,Bonus\n{0},B,51,"1,5"\n{1},A,48.9,\n{2},B,50,-1\n'


@pytest.fixture
def exam(tmp_path):
    return Class(tmp_path, alike(choice(), numeric(50, points=3, slip=55)), grades={"P": 50, "F": 0})


def fix(*entries):
    return "".join(f"- {{{entry}, reason: Why}}\n" for entry in entries).replace("{", "{{").replace("}", "}}")


def text_of(path):
    with PdfDocument(path) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())


@pytest.mark.parametrize(
    ("entries", "responses", "expected"),
    [
        (["question: Q2, tolerance: 1"], RESPONSES, [4, 0, 4]),
        (["question: Q2, tolerance: 2%"], RESPONSES, [4, 0, 4]),
        (["question: Q2, tolerance: ± 2.2 %"], RESPONSES, [4, 3, 4]),
        (["question: Q2, tolerance: 2, student: 00456"], RESPONSES, [1, 3, 4]),
        (["adjust: 1/2"], RESPONSES, [1.5, 0.5, 4.5]),
        (["adjust: -2", "adjust: 2, student: 789"], RESPONSES, [0, 0, 4]),
        (["bonus: bonus"], WITH_BONUS, [F(5, 2), 0, 3]),
        (["deduct: Bonus"], WITH_BONUS, [0, 0, 3]),
    ],
)
def test_the_points(exam, entries, responses, expected):
    assert exam.points(responses, fix(*entries)) == expected


def test_new_grades_reach_every_file_and_rewrite_the_feedback(exam):
    exam.grade(RESPONSES, feedback=True)
    for least in (25, 20):
        grading = exam.grade(RESPONSES, fix(f"grades: {{F: 0, A: 80%, B: {least}}}"), feedback=True)
        assert f"now: A from 80%; B from {least}%; F from 0%. Why" in text_of(grading.feedback["00123"])
    assert [row["after"] for row in exam.rows("changes.csv")] == ["1 of 4 (B)", "4 of 4 (A)"]
    assert [row["grade"] for row in exam.rows()] == ["B", "F", "A"]
    assert [row["Exam (grade)"] for row in exam.rows("moodle.csv")] == ["B", "F", "A"]


def test_a_students_own_grades_overrule_those_for_all(exam):
    results = exam.grade(RESPONSES, fix("student: 00123, grades: {X: 10}", "grades: {Y: 0}")).results
    assert [result.grade for result in results] == ["X", "Y", "Y"]


def test_feedback_names_the_tolerance_and_follows_the_bonus_column(exam):
    fixes = fix("question: Q2, tolerance: 2%", "bonus: Bonus", "adjust: 1")
    exam.grade(WITH_BONUS, fixes, feedback=True)
    text = text_of(exam.grade(WITH_BONUS.replace("1,5", "2"), fixes, feedback=True).feedback["00123"])
    assert all(each in text for each in ("within 2% of the key", "Bonus: +2.", "Adjusted by +1.", "7 of 4"))
    assert [row["Exam"] for row in exam.rows("canvas.csv")] == ["4", "7", "1", "4"]


def test_a_tolerance_holds_for_each_box_of_a_vector(tmp_path):
    boxes = tuple(Box(answer=key, answer_text=str(key), tolerance=0.01) for key in (10, -100))
    exam = Class(tmp_path, alike(NumericPart(label="", points=1, shape=(2,), boxes=boxes)))
    responses = "code,Q1.1,Q1.2\n{0},10.1,-101\n{1},11,-100\n{2},10,-100\n"
    assert exam.points(responses, fix("question: Q1, tolerance: 1%")) == [1, 0, 1]


def test_a_wider_tolerance_names_the_mistakes_inside_and_sets_a_markers_zero_aside(exam):
    grading = exam.grade("code,Q1,Q2.points\n{0},B,0\n{1},A,3\n", fix("question: Q2, tolerance: 10%"))
    assert [result.status for result in grading.results] == ["unresolved", "graded", "absent"]
    assert "the mistake 'slip'" in str(grading.notes)
    assert "50 ± 5" in str(exam.rows("mark-again.csv"))


def test_a_bonus_that_is_no_number_holds_only_that_student_back(exam):
    grading = exam.grade(WITH_BONUS.replace("-1", "yes"), fix("bonus: Bonus"))
    assert [result.points for result in grading.results] == [2.5, 0, None]
    assert "'yes' in the column 'Bonus' of 789" in messages(grading)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([], "put `- {bonus: Bonus, reason: ...}` in staff/corrections.yaml"),
        (["bonus: Bonus", "bonus: Bonsu"], "(?s)no column 'Bonsu'.*'Bonus'"),
        (["bonus: 2"], "use `adjust`"),
        (["bonus: Bonus", "bonus: BONUS"], "contradicts or repeats"),
        (["bonus: Bonus", "grades: {A: 50}", "grades: {A: 60}"], "contradicts or repeats"),
        (["grades: {A: 0.8, B: 0}"], "are percentages"),
        (["grades: {A: 50, B: 50}"], "of its own"),
        (["grades: {A: 50}, question: Q1"], "about the total"),
        (["bonus: Bonus", "question: Q1, tolerance: 1"], "no number is typed"),
        (["bonus: Bonus", "question: Q2, tolerance: 0.1"], "no wider"),
        (["question: Q2, tolerance: wide"], "is no tolerance"),
    ],
)
def test_what_is_refused(exam, entries, message):
    with pytest.raises(ExamgenError, match=message):
        exam.grade(WITH_BONUS, fix(*entries))
