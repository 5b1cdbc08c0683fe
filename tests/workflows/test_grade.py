import gc
from dataclasses import replace
from pathlib import Path

import pytest
from support.classes import CODES, STUDENTS, Class, alike, choice, messages, numeric
from support.commands import files_in, run
from support.papers import text_of
from support.windows import held_open

import examgen
from examgen import ExamgenError, limits

BONUS = "- {student: 00123, adjust: 1, reason: Late start}"
DOUBLE = """title: Double
draw: {a: 'integer(11, 90)'}
steps: {r: FORMULA}
text: Double << a >>.
parts:
  - {text: Give it., type: numeric, answer: r}
  - text: Show how.
    type: open
    rubric: [{points: 1, text: Method}, {points: 2, text: Gets << r >>}]
  - {text: Halve it again., type: numeric, answer: a}
"""


@pytest.fixture
def exam(tmp_path):
    return Class(tmp_path, alike(choice()))


def test_a_second_room_does_not_make_the_first_absent(exam):
    (pdf,) = exam.grade("code,Q1\n{0},B\n", feedback=True).feedback.values()
    before = exam.rows()
    with pytest.raises(ExamgenError, match=r"(?s)absent: 00123 Søren Example\n.*--allow-absent"):
        exam.grade("code,Q1\n{1},B\n", allow_absent=False)
    assert pdf.exists()
    assert exam.rows() == before
    assert exam.points("code,Q1\n{1},B\n", allow_absent=True) == [None, 1, None]


def test_without_a_roster_a_shared_code_does_not_hide_the_loss(tmp_path):
    exam = Class(tmp_path, alike(choice(), students=[None]))
    exam.grade("code,student,Q1\n{0},7,B\n{0},8,A\n")
    assert exam.points("code,student,Q1\n{0},7,B\n{0},18,A\n", allow_absent=False) == [1, 0]
    with pytest.raises(ExamgenError, match="absent: 18"):
        exam.grade("code,student,Q1\n{0},9,B\n", allow_absent=False)


def test_giving_a_sheet_to_its_real_writer_is_no_loss(exam):
    exam.grade("code,student,Q1\n{0},,B\n{3},,A\n")
    assert exam.points("code,student,Q1\n{0},456,B\n{3},789,A\n", allow_absent=False) == [None, 1, 0]


@pytest.mark.parametrize("name", ["corrections.yaml", "corrections.yml", "Corrections.YAML"])
def test_corrections_are_found_under_their_usual_names(exam, name):
    (exam.folder / "staff" / name).write_text(BONUS, encoding="utf-8")
    assert exam.points("code,Q1\n{0},B\n")[0] == 2


@pytest.mark.parametrize(
    "names",
    [
        "corrections.yaml.txt",
        "correction.yaml",
        "corections.ymal",
        "corrections",
        "corrections.yaml corrections.yml",
    ],
)
def test_a_nearly_right_name_stops_the_grading(exam, names):
    for name in names.split():
        (exam.folder / "staff" / name).write_text(BONUS, encoding="utf-8")
    with pytest.raises(ExamgenError, match="corrections"):
        exam.grade("code,Q1\n{0},B\n")
    assert exam.points("code,Q1\n{0},B\n", drop_corrections=True)[0] == 1


@pytest.mark.parametrize("path", ["corrections.yml", "exam/corrections.yaml"])
def test_corrections_in_another_folder_are_reported(exam, path):
    (exam.root / path).write_text(BONUS, encoding="utf-8")
    (note,) = exam.grade("code,Q1\n{0},B\n").notes
    assert (note.place.file, note.message.endswith("was not used")) == (exam.root / path, True)


def test_points_given_under_the_old_key_wait_to_be_marked_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("q.yaml").write_text(DOUBLE.replace("FORMULA", "a + 2"), encoding="utf-8")
    Path("fixed.yaml").write_text(DOUBLE.replace("FORMULA", "a * 2"), encoding="utf-8")
    examgen.make(["q.yaml"], seed="1", formats=["json"], out="exam")
    (paper,) = examgen.load_exam("exam").variants
    double = 2 * paper.questions[0].given["a"]
    Path("r.csv").write_text(f"code,Q1a.points,Q1b.points,Q1c.points\n{paper.code},1,2,1\n", encoding="utf-8")
    fixes, listed = Path("fixes.yaml"), Path("exam/staff/grades/mark-again.csv")
    fixes.write_text("- question: Q1\n  solve_with: fixed.yaml\n  reason: Wrong key\n", encoding="utf-8")

    grading = examgen.grade("exam", "r.csv", corrections=fixes)
    assert [mark.points for mark in grading.results[0].marks] == [None, None, 1]
    assert f"Q1a of {paper.code}: {double}" in messages(grading)
    for text in (messages(grading), listed.read_text(encoding="utf-8")):
        assert f"Method (1); Gets {double} (2)" in text

    fixes.write_text(fixes.read_text(encoding="utf-8") + "  marked_again: true\n", encoding="utf-8")
    grading = examgen.grade("exam", "r.csv")
    assert (grading.results[0].points, grading.problems, listed.exists()) == (4, [], False)
    assert f"Gets {double}" in text_of(grading.feedback[paper.code])


def test_an_accepted_mistake_reopens_what_a_marker_counted_wrong(tmp_path):
    exam = Class(tmp_path, alike(numeric(45.8, slip=12.5)))
    fixes = "- {{question: Q1, accept_mistake: slip, reason: The notes}}"
    grading = exam.grade("code,Q1,Q1.points\n{0},,0\n{1},,1\n{2},12.5,\n", fixes)
    assert [result.points for result in grading.results] == [None, 1, 1]
    assert "Q1 of 00123: 45.8 or 12.5 ± 0.2" in messages(grading)


def test_an_appeal_shows_that_student_alone(exam):
    exam.grade("code,Q1\n{0},A\n{1},A\n{2},?\n")
    fixes = exam.write("fixes.yaml", "- {{question: Q1, void: full-credit, reason: Misprint}}")
    exam.write("responses.csv", "code,Q1\n{0},A\n{1},A\nXXX,B\n")
    options = "--corrections", fixes.name, "--student", "123", "--no-feedback"
    shown = run("grade", "exam", "responses.csv", *options, cwd=exam.root)
    assert "0 of 1 -> 1 of 1" in shown.stdout
    assert "Problems left in the class: 1" in shown.stderr
    assert not any(other in shown.stdout + shown.stderr for other in ("00456", "Bea", "Cy", "XXX"))


def named_pdfs(exam):
    return [row["feedback"] for row in exam.rows()]


def test_the_grades_name_only_feedback_that_is_there(exam):
    first, second = f"00123-{CODES[0]}.pdf", f"00456-{CODES[1]}.pdf"
    exam.grade("code,Q1\n{0},B\n{1},B\n")
    assert named_pdfs(exam) == ["", "", ""]
    exam.grade("code,Q1\n{0},B\n{1},B\n", feedback=True, student="456")
    assert named_pdfs(exam) == ["", second, ""]
    exam.grade("code,Q1\n{0},B\n{1},B\n", feedback=True)
    assert named_pdfs(exam) == [first, second, ""]
    exam.grade("code,Q1\n{0},B\n{1},A\n")
    assert named_pdfs(exam) == [first, "", ""]
    assert [path.name for path in (exam.grades / "feedback").iterdir()] == [first]


def test_grades_that_are_open_in_excel_stop_a_grading_before_it_deletes_feedback(exam):
    exam.grade("code,Q1\n{0},B\n", feedback=True)
    before = files_in(exam.grades)
    with held_open(exam.grades / "grades.csv"), pytest.raises(PermissionError, match=r"grades\.csv"):
        exam.grade("code,Q1\n{0},A\n")
    assert files_in(exam.grades) == before


def test_feedback_is_not_named_like_a_device_of_windows(tmp_path):
    exam = Class(tmp_path, alike(choice(), students=[replace(STUDENTS[0], id="Con.Murphy@example.org")]))
    (pdf,) = exam.grade("code,Q1\n{0},B\n", feedback=True).feedback.values()
    assert pdf.name == f"Con_Murphy@example.org-{CODES[0]}.pdf"


def test_grading_leaves_the_callers_garbage_collection_as_it_was(exam):
    before = gc.get_threshold()
    exam.grade("code,Q1\n{0},B\n")
    assert gc.get_threshold() == before


def test_a_mistyped_folder_of_templates_is_refused(exam):
    with pytest.raises(ExamgenError, match="no such folder"):
        exam.grade("code,Q1\n{0},B\n", templates=exam.root / "mistyped")


def test_feedback_that_could_not_be_typeset_is_not_named(exam):
    (exam.root / "own/pdf").mkdir(parents=True)
    exam.write("own/pdf/feedback.typ", "#no-such-function()")
    assert exam.grade("code,Q1\n{0},B\n", feedback=True, templates=exam.root / "own").problems
    assert (exam.rows()[0]["points"], named_pdfs(exam)) == ("1", ["", "", ""])


@pytest.mark.parametrize(
    ("limit", "said"),
    [
        ("RECORD_BYTES", "exam.json: this file is larger"),
        ("NOTES_BYTES", "last-grading.json: this file is larger"),
        ("TABLE_BYTES", "responses.csv: this file is larger"),
        ("CORRECTIONS", "more than 0 corrections"),
    ],
)
def test_a_file_past_its_limit_changes_no_grade(exam, monkeypatch, limit, said):
    exam.grade("code,Q1\n{0},B\n")
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(ExamgenError, match=said):
        exam.grade("code,Q1\n{0},A\n", "- {{adjust: 5, reason: Noise}}")
    assert exam.rows()[0]["points"] == "1"


def test_nothing_is_stored_that_is_too_large_to_read_back(exam, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "NOTES_BYTES", 10)
    with pytest.raises(ExamgenError, match="list of students is larger"):
        exam.grade("code,Q1\n{0},B\n")
    assert not exam.grades.exists()
    monkeypatch.setattr(limits, "RECORD_BYTES", 10)
    with pytest.raises(ExamgenError, match="record is larger"):
        examgen.make("lwlr/with-intercept", formats="json", out=tmp_path / "new")
    assert not (tmp_path / "new").exists()
