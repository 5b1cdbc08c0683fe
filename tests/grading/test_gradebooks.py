from support.classes import STUDENTS, Class, alike, choice, written

from examgen.record.exam import Student
from examgen.record.settings import Settings

FROM_CANVAS = Student(
    id="be2", name="Example, Bea", details={"canvas_id": "56", "sis_login_id": "be2", "section": "B"}
)
BY_ADDRESS = Student(id="c@example.org", name="=Cy", details={"email": "c@example.org"})


def test_gradebooks_name_students_as_each_system_matches_them(tmp_path):
    papers = alike(choice(points=2.5), students=[STUDENTS[0], FROM_CANVAS, BY_ADDRESS, None])
    exam = Class(tmp_path, papers, Settings(title="Final grade"))
    exam.grade("code,student,Q1\n{0},,B\n{1},,A\n{3},stranger,B\n")
    assert (exam.grades / "canvas.csv").read_text(encoding="utf-8").splitlines()[:4] == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Final-grade",
        "    Points Possible,,,,,2.5",
        "Søren Example,,00123,,,2.5",
        '"Example, Bea",56,,be2,B,0',
    ]
    assert [len(exam.rows(name)) for name in ("grades.csv", "moodle.csv")] == [4, 2]
    assert exam.rows()[2]["name"] == "'=Cy"


def lines(exam, name):
    return (exam.grades / name).read_text(encoding="utf-8").splitlines()


def test_absent_and_unresolved_students_keep_the_grade_that_they_have(tmp_path):
    exam = Class(tmp_path, alike(written(14)), Settings(title="Midterm (2027)"))
    exam.grade("code,Q1.points\n{0},11.5\n{1},?\n")
    assert lines(exam, "moodle.csv") == [
        "ID number,Email address,Username,Full name,"
        "Midterm (2027) (points out of 14),Midterm (2027) (percent)",
        "00123,,,Søren Example,11.5,82.14286",
    ]
    assert lines(exam, "canvas.csv") == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Midterm 2027",
        "    Points Possible,,,,,14",
        "Søren Example,,00123,,,11.5",
    ]


def test_moodle_is_led_by_a_column_that_everyone_has(tmp_path):
    with_number = Student(id="7", name="Al", details={"id_number": "7", "email": "a@example.org"})
    exam = Class(tmp_path, alike(choice(), students=[with_number, BY_ADDRESS]))
    exam.grade("code,Q1\n{0},B\n{1},A\n")
    assert [line.split(",")[:2] for line in lines(exam, "moodle.csv")] == [
        ["Email address", "ID number"],
        ["a@example.org", "7"],
        ["c@example.org", ""],
    ]


def test_what_would_fail_the_whole_import_is_kept_from_moodle_and_reported(tmp_path):
    exam = Class(tmp_path, alike(choice(), students=[*STUDENTS[:2], BY_ADDRESS]))
    grading = exam.grade("code,Q1\n{0},B\n{1},A\n{2},B\n", "- {{student: 123, adjust: 1, reason: Bonus}}")
    assert [(row["ID number"], row["Exam (percent)"]) for row in exam.rows("moodle.csv")] == [
        ("00123", "100"),
        ("00456", "0"),
    ]
    assert [note.message.split(" in ")[0] for note in grading.notes] == [
        "00123 has 100%",
        "c@example.org has no ID number, and so is not",
    ]


def test_items_list_every_mark(tmp_path):
    exam = Class(tmp_path, alike(choice(mistakes={"C": "slip"})), penalty=0.25)
    exam.grade("code,Q1\n{0},c\n")
    (row,) = exam.rows("items.csv")
    assert list(row.values())[2:] == ["Q1", "own/q1", "C", "B", "wrong", "-0.25", "1", "slip", ""]
