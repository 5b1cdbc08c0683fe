from datetime import date

import pytest
from support.classes import CODES, STUDENTS, Class, choice, messages, paper
from support.workbooks import ods, xlsx

import examgen
from examgen.errors import ExamgenError
from examgen.record.parts.text import TextPart

HEADER = ["code", "Q1", "Q2"]


@pytest.fixture
def exam(tmp_path):
    """Three students, whose keys are all A and B."""
    pairs = zip(CODES, STUDENTS, strict=False)
    return Class(tmp_path, [paper(code, student, choice("A"), choice("B")) for code, student in pairs])


def grade(exam, *files, **options):
    return examgen.grade(exam.folder, files, feedback=False, **options)


def outcomes(grading):
    return [result.status if result.points is None else result.points for result in grading.results]


def notes(grading):
    return "\n".join(map(str, grading.notes))


def test_files_may_differ_in_layout(exam):
    first = exam.write("1.csv", "code,Q1,Q2\n{0},A,B\n")
    second = exam.write("2.csv", "Room 2\nQ2;Student ID;Q1;Code\nB;00456;C;{1}\n")
    third = exam.write("3.csv", "Quiz Name,Student ID,#1 Student Response,#2 Student Response\nQ,789,B,A\n")
    assert outcomes(grade(exam, first, second, third, first)) == [2, 1, 0]


def test_options_for_one_file_leave_the_others_alone(exam):
    own = exam.write("1.csv", "code,student,Q1,Q2\n{0},00123,A,B\n")
    renamed = exam.write("2.csv", "Form,Q1,Second\n{1},A,C\n")
    assert outcomes(grade(exam, own, renamed, columns={"code": "Form", "Q2": "Second"})) == [2, 1, "absent"]
    scanned = exam.write("3.csv", "Bo,00456,,A,B\n")
    assert outcomes(grade(exam, own, scanned, scanner="scantron")) == [2, 2, "absent"]


def test_a_student_in_two_files(exam):
    first = exam.write("1.csv", "code,Q1,Q2\n{0},A,B\n{1},A,B\n")
    second = exam.write("2.csv", "code,Q2,Q1\n{0},B,A\n{1},C,A\n")
    grading = grade(exam, first, second)
    assert outcomes(grading) == [2, "unresolved", "unresolved", "absent"]
    assert f"{first}:3 and {second}:3" in messages(grading)
    assert f"line 2 of {first} too" in messages(grading)


@pytest.mark.parametrize(("save", "name"), [(xlsx, "r.xlsx"), (ods, "r.ods")])
def test_each_sheet_is_read_or_reported(exam, save, name):
    sheets = {
        "Class": [["id", "name", "email"], ["789", "Cy", "cy@example.org"]],
        "Room 1": [HEADER, [CODES[0], "A", "B"]],
        "Room 2": [["Q2", "Q1", "code"], ["B", "D", CODES[1]]],
        "Old": [HEADER, [CODES[2], "A", "B"]],
        "Rest": [[CODES[2], "A", "B"]],
    }
    grading = grade(exam, save(exam.root / name, sheets, hidden=["Old"]))
    assert outcomes(grading) == [2, 1, "absent"]
    assert [problem.place.sheet for problem in grading.problems] == ["Old", "Rest"]
    assert "[Class]: this sheet was not read" in notes(grading)


def test_lists_that_were_pasted_together_keep_their_own_headers(exam):
    assert exam.points("code,Q1,Q2\n{0},A,B\ncode,Q2,Q1\n{1},B,A\ncode,Q2,Q1\n{2},A,B\n") == [2, 2, 0]


def test_a_row_above_the_header_is_not_taken_for_a_title(exam):
    with pytest.raises(ExamgenError, match="the header is below, on line 2"):
        exam.grade("{0},A,B\ncode,Q1,Q2\n{1},A,B\n")


@pytest.mark.parametrize("cell", ["#N/A", "#DIV/0!", "=A1", date(2027, 3, 4), None])
def test_a_cell_without_a_usable_value_is_not_a_blank(exam, cell):
    rows = [HEADER, [CODES[0], "A", cell], [CODES[1], "A", "B"]]
    grading = grade(exam, xlsx(exam.root / "r.xlsx", {"A": rows}, merged=["B2:C2"] * (cell is None)))
    assert outcomes(grading) == ["unresolved", 2, "absent"]
    assert "r.xlsx[A]:2" in messages(grading)


def test_absent_may_be_merged_over_the_row(exam):
    rows = [HEADER, [CODES[0], "absent"], [CODES[1], "A", "B"]]
    assert outcomes(grade(exam, xlsx(exam.root / "r.xlsx", {"A": rows}, merged=["B2:C2"])))[0] == "absent"


@pytest.mark.parametrize(
    ("cells", "outcome"),
    [("Missing,B", 2), ("missing,", 1), ("absent,B", 1), ("absent,", "absent"), ("absent,absent", "absent")],
)
def test_a_word_for_absence_may_answer_a_text_item(tmp_path, cells, outcome):
    word = TextPart(label="Q1", points=1, text="", answer="missing", spellings=("missing",))
    exam = Class(tmp_path, [paper(CODES[0], STUDENTS[0], word, choice("B"))])
    assert outcomes(exam.grade(f"code,Q1,Q2\n{{0}},{cells}\n")) == [outcome]


def test_absent_with_answers_or_points_is_in_doubt(exam):
    grading = exam.grade("code,status,Q1,Q2.points\n{0},,absent,1\n{1},absent,A,\n{2},,absent,0\n")
    assert outcomes(grading) == ["unresolved", "unresolved", "absent"]
    assert messages(grading).count("says absent, but") == 2


def test_every_column_is_used_or_reported(exam):
    text = "code,Q1,Q2,Q1 (points),Q2 Punkte,Q1 score,bonus,seat,\n{0},C,C,1,0.5,1,2,14,late\n"
    with pytest.raises(ExamgenError, match=r"(?s)'Q1 score' would be ignored.*'bonus' would be ignored"):
        exam.grade(text)
    grading = exam.grade(text, columns={"ignore": "Q1 score, bonus"})
    assert outcomes(grading)[0] == 1.5
    assert "the columns 'seat', '#9' are not used" in notes(grading)


@pytest.mark.parametrize("first", ["", "KEY,,,A,B\n", ",0000000,,A,B\n", "Name,ID,Form,1,2\n,,,A,B\n"])
def test_scantron_keeps_the_first_student_with_or_without_a_key(exam, first):
    assert exam.points(first + "Al,00123,,A,B\nBo,00456,,A,C\nCy,789,,A,B\n", scanner="scantron") == [2, 1, 2]


@pytest.mark.parametrize(
    "options", [{"scanner": "remark"}, {"columns": {"student": "#1", "code": "", "Q1": "#3", "Q2": "#4"}}]
)
def test_columns_by_position_need_no_header(exam, options):
    assert exam.points("00123,,a,b\n00456,,A,C\n789,,A,B\n", **options) == [2, 1, 2]
