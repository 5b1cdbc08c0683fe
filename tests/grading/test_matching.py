import pytest
from support.classes import CODES, FOREIGN, STUDENTS, Class, choice, messages, paper

from examgen.errors import ExamgenError
from examgen.grading.reading.response_files import read_responses
from examgen.record.codes import paper_code


def papers(students):
    """The keys are A, B, C and D."""
    return [paper(code, s, choice(key)) for code, s, key in zip(CODES, students, "ABCD", strict=False)]


@pytest.fixture
def named(tmp_path):
    return Class(tmp_path, papers([*STUDENTS, None]))


@pytest.fixture
def unnamed(tmp_path):
    return Class(tmp_path, papers([None] * 4))


def outcomes(grading):
    return [(r.who, r.status if r.points is None else r.points) for r in grading.results]


def test_ids_and_codes_as_typed(named):
    loose = f"{CODES[0][:3]} {CODES[0][3:]}".lower()
    assert named.points(f"Code,Student ID,q1\n{{2}},Cy Example,C\n{loose},123,A\n{{1}},,A\n") == [1, 0, 1]


def test_another_exams_sheets_are_refused_and_leave_the_grades_alone(named):
    named.grade("code,Q1\n{0},A\n")
    with pytest.raises(ExamgenError, match="belong to another exam"):
        named.grade(f"code,student,Q1\n{FOREIGN},00123,B\n")
    assert named.rows()[0]["points"] == "1"


def test_unknown_codes_are_reported_and_kept(named):
    mistyped = CODES[1][1] + CODES[1][0] + CODES[1][2:]
    grading = named.grade(f"code,student,Q1\n{{0}},,A\n{mistyped},00456,B\n{FOREIGN},,C\n")
    assert outcomes(grading) == [
        ("00123", 1),
        ("00456", "unresolved"),
        ("789", "absent"),
        (FOREIGN, "unresolved"),
    ]
    assert f":3: the code {mistyped} is mistyped" in messages(grading)
    assert f"printed for 00456 is {CODES[1]}" in messages(grading)
    assert f":4: the code {FOREIGN} belongs to another exam" in messages(grading)


def test_duplicates(named):
    grading = named.grade("code,Q1\n{0},A\n{1},B\n{0},B\n{2},C\n{2},c\n")
    assert outcomes(grading) == [("00123", "unresolved"), ("00123", "unresolved"), ("00456", 1), ("789", 1)]
    assert "on lines 2 and 4" in messages(grading)
    assert "on line 5 too, answered alike" in messages(grading)


def test_an_unknown_or_unreadable_id_is_not_given_to_the_papers_owner(named):
    grading = named.grade("code,student,Q1\n{0},999,A\n{1},00?56,B\n{2},789,C\n")
    held = [(who, "unresolved") for who in ("00123", "00456", "999", "00?56")]
    assert outcomes(grading) == [*held[:2], ("789", 1), *held[2:]]
    assert len(grading.problems) == 2
    assert outcomes(named.grade("code,student,Q1\n{0},999 (new),A\n"))[::3] == [
        ("00123", "absent"),
        ("999", 1),
    ]


def test_the_code_decides_the_key_and_the_id_who_gets_the_points(named):
    grading = named.grade("code,student,Q1\n{1},00123,B\n{0},00456,B\n{3},789,D\n")
    assert outcomes(grading) == [("00123", 1), ("00456", 0), ("789", 1)]
    assert (len(grading.notes), grading.problems) == (3, [])


def test_a_named_paper_has_one_writer(named):
    grading = named.grade("code,student,Q1\n{0},00123,A\n{0},00456,B\n")
    assert outcomes(grading)[:2] == [("00123", 1), ("00456", "unresolved")]


def test_a_spare_without_an_id_is_scored_and_reported(named):
    grading = named.grade("code,student,Q1\n{3},,D\n")
    assert outcomes(grading)[3] == (CODES[3], 1)
    assert "names no student" in messages(grading)


def test_without_a_roster_many_students_share_a_paper(unnamed):
    grading = unnamed.grade("code,student,Q1\n{0},01,A\n{0},02,A\n{1},,A\n{0},03,B,C\n")
    assert outcomes(grading) == [("01", 1), ("02", 1), (CODES[1], 0), ("03", "unresolved")]


@pytest.mark.parametrize(
    ("export", "options"),
    [
        (
            "QuizName,FirstName,StudentID,CustomID,Key Version,Stu1,PriKey1,Points1,Mark1,Stu2\n"
            "Q,Al,7,,A,A,B,0,X,\nQ,Bo,8,,B,A,A,1,C,\n",
            {},
        ),
        (
            "First Name,Student ID,Status,Version,Question 1 Score,Question 1 Student Response(s)\n"
            "Al,7,Graded,A,0,A\nBo,8,Graded,B,1,C\nCy,9,Missing,,--,--\n",
            {},
        ),
        ("7,1,A\n8,2,C\n", {"scanner": "remark"}),
        ("ID,Form,One\n7,1,A\n8,2,C\n", {"scanner": "remark"}),
        ("KEY,,,A\nAl,7,A,A\nBo,8,B,A\n", {"scanner": "scantron", "columns": {"version": "#3"}}),
        (
            "Who,Form,R1\n7,{0},A\n8,{1},C\n",
            {"columns": {"student": "Who", "code": "Form", "answers": "R{n}"}},
        ),
        ("student,code,Q1,Antwort\n7,{0},B,A\n8,{1},B,C\n", {"columns": {"Q1": "Antwort"}}),
    ],
)
def test_scanner_exports(unnamed, export, options):
    grading = unnamed.grade(export, **options)
    assert outcomes(grading)[:2] == [("7", 1), ("8", 0)]
    assert outcomes(grading)[2:] in ([], [("9", "absent")])


def test_without_codes_answers_at_chance_are_refused(tmp_path):
    variants = [paper(paper_code("1", bytes([n])), s, *[choice("A")] * 24) for n, s in enumerate(STUDENTS)]
    exam = Class(tmp_path, variants)

    def export(answers):
        rows = [["QuizName", "StudentID", *(f"Stu{n + 1}" for n in range(24))]]
        return "\n".join(map(",".join, rows + [["Q", student.id, *answers] for student in STUDENTS]))

    assert exam.points(export("AABC" * 6)) == [12, 12, 12]
    with pytest.raises(ExamgenError, match="18 of 72 choices are right"):
        exam.grade(export("ABCD" * 6))


@pytest.mark.parametrize("heading", ["Q1.pionts", "Q1.score", "studnet"])
def test_a_misspelt_column_is_not_ignored(write, heading):
    with pytest.raises(ExamgenError, match=f"'{heading}' would be ignored"):
        read_responses([write(f"code,Q1,Q1.tolerance,{heading}\nK7Q4M2,A,0.1,1", "r.csv")])
