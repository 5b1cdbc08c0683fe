from fractions import Fraction as F

import pytest
from support.classes import CODES, STUDENTS, Class, alike, choice, multi, numeric, paper, question

from examgen.errors import ExamgenError

# Everyone takes the slip and statement 2, and gets the number wrong by the same slip.
RESPONSES = "code,Q1,Q2,Q1a,Q1b,Q2a,Q2b\n{0},C,,,,B,40\n{1},,A,D,40,,\n{2},B,,,,D,45.8\n"


@pytest.fixture
def exam(tmp_path):
    """The second paper has another order of questions and options, and the third is all right."""

    def questions(key, mistakes, statements):
        two = (choice("D" if key == "B" else "A", statements=statements), numeric(slip=40))
        return question("one", choice(key, mistakes=mistakes), slot=0), question("two", *two, slot=1)

    usual = questions("B", {"C": "slip", "D": "slip other"}, "3241")
    shuffled = questions("D", {"A": "slip"}, "1342")[::-1]
    return Class(tmp_path, map(paper, CODES, STUDENTS, *zip(usual, shuffled, usual, strict=True)))


def scores(exam, fixes, responses=RESPONSES):
    return [(result.points, result.max_points) for result in exam.grade(responses, fixes).results]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("question: own/one, void: full-credit", [(1, 3), (1, 3), (3, 3)]),
        ("question: own/two, void: remove", [(0, 1), (0, 1), (1, 1)]),
        ("question: own/two, part: b, void: remove", [(0, 2), (0, 2), (2, 2)]),
        ("question: own/one, accept_mistake: slip", [(1, 3), (1, 3), (3, 3)]),
        ("question: own/two, accept_mistake: slip", [(1, 3), (1, 3), (3, 3)]),
        ("question: own/two, accept_statement: 2", [(1, 3), (1, 3), (3, 3)]),
        ("student: 00456, adjust: +1/3", [(0, 3), (F(1, 3), 3), (3, 3)]),
        ("student: 00123, adjust: -1", [(0, 3), (0, 3), (3, 3)]),
        ("student: 00456, question: Q1b, points: 0.5", [(0, 3), (0.5, 3), (3, 3)]),
        ("student: 00456, question: Q2, void: remove", [(0, 3), (0, 2), (3, 3)]),
    ],
)
def test_each_kind_works_across_shuffles_and_leaves_the_record(exam, entry, expected):
    record = (exam.folder / "staff" / "exam.json").read_bytes()
    assert scores(exam, f"- {{{{{entry}, reason: Why}}}}") == expected
    assert (exam.folder / "staff" / "exam.json").read_bytes() == record


def test_a_forgiven_mistake_does_not_forgive_a_second_one(exam):
    responses = RESPONSES.replace("{0},C", "{0},D")
    slip, other = (
        f"- question: own/one\n  accept_mistake: {name}\n  reason: R\n" for name in ("slip", "other")
    )
    assert scores(exam, slip, responses)[0] == (0, 3)
    assert scores(exam, slip + other, responses)[0] == (1, 3)


def test_a_disputed_statement_counts_either_way_in_a_multi(tmp_path):
    exam = Class(tmp_path, alike(multi("AC", statements="wxyz")), partial_credit=True)
    fixes = "- question: Q1\n  accept_statement: x\n  reason: R"
    assert exam.points("code,Q1\n{0},ABC\n{1},AC\n{2},AB\n", fixes) == [1, 1, F(2, 3)]


def test_voiding_needs_no_readable_answer_and_gives_the_absent_nothing(tmp_path):
    exam = Class(tmp_path, alike(choice()))
    assert exam.points("code,Q1\n{0},?\n", "- question: Q1\n  void: full-credit\n  reason: R") == [
        1,
        None,
        None,
    ]


def test_a_gradebook_scales_whoever_lost_a_question(exam):
    exam.grade(RESPONSES, "- student: 789\n  question: own/two\n  void: remove\n  reason: R")
    assert [row["Exam (points out of 3)"] for row in exam.rows("moodle.csv")] == ["0", "0", "3"]


@pytest.mark.parametrize(
    ("fixes", "message"),
    [
        ("- question: Q1\n  void: remove\n  reason: R", "(?s):1: Q1 is not the same.*own/one, own/two"),
        ("\n- question: own/onee\n  void: remove\n  reason: R", "(?s):2: there is no question.*'own/one'"),
        ("- question: own/one\n  accept_mistake: slap\n  reason: R", "Did you mean 'slip'"),
        ("- question: own/one\n  accept_mistake: unoffered\n  reason: R", "(?s)no paper offers.*delete this"),
        ("- question: own/one\n  void: remove", "'reason' is missing"),
        ("- question: own/one\n  viod: remove\n  reason: R", "(?s):2: unknown key.*'void'"),
        ("- question: own/one\n  reason: R", "no actions"),
        ("- adjust: 0,5\n  reason: R", "Write a decimal point"),
        ("- question: own/two\n  part: c\n  void: remove\n  reason: R", "no part 'c'"),
        ("- student: 5\n  adjust: 1\n  reason: R", "no student '5'"),
        ("- student:\n  question: own/one\n  void: remove\n  reason: R", "'student' has no value"),
        ("- question: own/one\n  points: 1\n  reason: R", "for one student"),
        ("- student: 789\n  question: Q1\n  points: 2\n  reason: R", "between 0 and 1"),
        ("- student: 789\n  question: Q2\n  points: 1\n  reason: R", "Q2a, Q2b"),
        ("- question: own/one\n  void: remove\n  reason: R\n" * 2, ":4: this contradicts or repeats"),
        ("question: own/one\nvoid: remove\nreason: R", "not a list"),
    ],
)
def test_a_faulty_correction_grades_nobody(exam, fixes, message):
    with pytest.raises(ExamgenError, match=message):
        exam.grade(RESPONSES, fixes)
    assert not exam.grades.exists()


def test_grading_again_lists_changes_and_remembers_the_corrections(exam):
    assert exam.grade(RESPONSES).changes == []
    changes = exam.grade(RESPONSES, "- student: 00123\n  adjust: 2\n  reason: R").changes
    assert [(each.student, each.before, each.after) for each in changes] == [("00123", "0 of 3", "2 of 3")]
    assert exam.rows("earlier/grades-1.csv")[0]["points"] == "0"
    again = exam.grade(RESPONSES)
    assert (again.results[0].points, again.changes) == (2, [])
    (exam.root / "corrections.yaml").unlink()
    with pytest.raises(ExamgenError, match="the file is gone"):
        exam.grade(RESPONSES)
    assert exam.points(RESPONSES, drop_corrections=True)[0] == 0


def test_corrections_in_the_staff_folder_apply_by_themselves(exam):
    exam.write("exam/staff/corrections.yaml", "- student: 00123\n  adjust: 2\n  reason: R")
    assert exam.points(RESPONSES)[0] == 2
    exam.grade(RESPONSES, "")
    with pytest.raises(ExamgenError, match="used other corrections"):
        exam.grade(RESPONSES)
