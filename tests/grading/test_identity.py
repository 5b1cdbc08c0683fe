import pytest
from support.classes import CODES, Class, alike, choice, messages, paper

from examgen.record.exam import Student

ROSTER = [
    Student(id="00123", name="Anna Berg", details={"email": "anna@example.org", "username": "ab7"}),
    Student(id="00456", name="Ben José Cole", details={"email": "ben@example.org", "username": "bc9"}),
    Student(id="10789", name="Kim Lee"),
    Student(id="20111", name="Kim Lee"),
]


@pytest.fixture
def exam(tmp_path):
    return Class(tmp_path, alike(choice(), students=[*ROSTER, None]))


def graded(grading):
    return [result.who for result in grading.results if result.status == "graded"]


@pytest.mark.parametrize(
    ("heading", "cell", "writer"),
    [
        ("name", "Ben José Cole", "00456"),
        ("Full name", '"COLE, Ben Jose"', "00456"),
        ("first name,last name", "Ben José,Cole", "00456"),
        ("email", "Ben@Example.org", "00456"),
        ("username", "bc9", "00456"),
        ("student,name", ",Ben José Cole", "00456"),
        ("student,name", "456,Ben Cole", "00456"),
        ("name,email", "Ben,ben@example.org", "00456"),
        ("name", "Anna", "00123"),
        ("name", "Ana Berg", "00123"),
        ("name", "", "00123"),
        ("student,name", "123,Анна Берг", "00123"),
        ("seat,marker", "456,Dr Who", "00123"),
    ],
)
def test_the_points_go_to_whom_the_row_names(exam, heading, cell, writer):
    assert graded(exam.grade(f"code,{heading},Q1\n{CODES[0]},{cell},B\n")) == [writer]


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("student,name", "00123,Ben Cole", "'00123' (00123 Anna Berg) and 'Ben Cole' (00456 Ben José Cole)"),
        ("name,email", "Anna Berg,ben@example.org", "are different students"),
        ("email,username", "anna@example.org,bc9", "00456 Ben José Cole"),
        ("name", "Kim Lee", "may be 10789 Kim Lee or 20111 Kim Lee"),
        ("name", "Ben Jose Kole", "may be 00456"),
        ("name", "Zoe Young", "'Zoe Young' is not on the roster"),
        ("email", "zoe@example.org", "is not on the roster"),
        ("Prüfling", "Ben José Cole", "in the column 'Prüfling' is 00456"),
        ("Kennung", "00456", "in the column 'Kennung' is 00456"),
    ],
)
def test_a_row_that_leaves_the_writer_in_doubt_is_held_back(exam, heading, cell, said):
    grading = exam.grade(f"code,{heading},Q1\n{CODES[0]},{cell},B\n")
    assert graded(grading) == []
    assert grading.results[0].status == "unresolved"
    assert said in messages(grading)


def test_a_shared_name_means_the_owner_and_a_name_claims_a_spare(exam):
    assert graded(exam.grade("code,name,Q1\n{3},Kim Lee,B\n{4},Anna Berg,B\n")) == ["00123", "20111"]


def test_without_a_roster_names_tell_students_apart(tmp_path):
    exam = Class(tmp_path, alike(choice(), students=[None, None]))
    fixes = "- {{student: {1}, adjust: 2, reason: Late start}}"
    grading = exam.grade("code,name,Q1\n{0},Al,B\n{0},Bo,A\n{1},Cy,A\n", fixes)
    assert [(result.who, result.points) for result in grading.results] == [("Al", 1), ("Bo", 0), ("Cy", 2)]


def test_a_sheet_without_a_code_that_fits_another_paper_is_held_back(tmp_path):
    keys = ["ABCDABCD", "BCDABCDA", "CCAADDBB"]
    exam = Class(tmp_path, [paper(CODES[i], ROSTER[i], *map(choice, key)) for i, key in enumerate(keys)])
    header = "student,version," + ",".join(f"Q{number}" for number in range(1, 9))
    rows = f"\n456,,{','.join('BCDABCAA')}\n10789,,{','.join('DDDDDDDD')}\n123,VERSION,{','.join(keys[2])}\n"
    grading = exam.grade(header + rows.replace("VERSION", ""), columns={"code": ""})
    assert [result.points for result in grading.results] == [None, 7, 2]
    assert f"00123 fit the paper {CODES[2]} far better than {CODES[0]}" in messages(grading)
    assert exam.points(header + rows.replace("VERSION", CODES[0]), columns={"code": ""})[0] == 0
