import pytest
from support.classes import CODES, Class, alike, choice, multi, numeric, question, written
from support.papers import text_of
from typer.testing import CliRunner

from examgen.cli.app import app

RESPONSES = """code,student,Q1,Q2a,Q2b,Q3.points,Q3.comment
{0},,C,A,40,2,"#lorem(3) *not* $x$"
{3},00456,B,AC,46,3,
{2},,?,AC,46,3,
"""
FIXES = """- question: Q2b
  accept_mistake: slip
  reason: The wording allowed it.
- student: 00123
  adjust: 1/3
  reason: The fire alarm went off.
"""


@pytest.fixture
def exam(tmp_path):
    papers = alike(choice(mistakes={"C": "scale"}), question("two", multi(), numeric(slip=40)), written())
    return Class(tmp_path, papers, grades={"pass": 50})


def test_feedback_shows_answers_mistakes_solutions_and_corrections(exam):
    written = exam.grade(RESPONSES, FIXES, feedback=True).feedback
    assert [path.name for path in written.values()] == [f"00123-{CODES[0]}.pdf", f"00456-{CODES[3]}.pdf"]
    text = text_of(written["00123"])
    for expected in (
        "Søren Example",
        "Total: 3 1/3 of 6 (55.55%)",
        "Grade: pass",
        "Your answer: C Wrong, 0 of 1 The reason for scale.",
        "The solution of q1.",
        "Accepted, 1 of 1",
        "The wording allowed it.",
        "Adjusted by +1/3. The fire alarm went off.",
        "#lorem(3) *not* $x$",
    ):
        assert expected in text
    on_spare = text_of(written["00456"])
    assert "=Bea Example" in on_spare and "fire alarm" not in on_spare


def test_feedback_that_is_no_longer_true_is_removed(exam):
    written = exam.grade(RESPONSES, feedback=True).feedback
    exam.grade(RESPONSES.replace("{0},,C", "{0},,D"))
    assert [path.exists() for path in written.values()] == [False, True]


def test_grading_again_sets_only_the_feedback_that_changed(exam):
    for path in exam.grade(RESPONSES, feedback=True).feedback.values():
        path.write_bytes(b"kept")
    again = exam.grade(RESPONSES.replace("lorem", "ipsum"), feedback=True).feedback
    assert [path.read_bytes()[:4] for path in again.values()] == [b"%PDF", b"kept"]


def test_feedback_that_cannot_be_set_leaves_the_grades(exam):
    grading = exam.grade(RESPONSES.replace("lorem", "\U0010fffd").replace("?", "B"), feedback=True)
    assert len(grading.problems) == 1 and "00123" not in grading.feedback
    assert exam.rows()[0]["points"] == "2"


def run(exam, responses, *options):
    arguments = ["grade", str(exam.folder), str(exam.write("responses.csv", responses)), *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_the_command_exits_with_1_until_all_is_settled(exam):
    unsettled = run(exam, RESPONSES, "--no-feedback")
    assert unsettled.exit_code == 1
    assert "2 graded, 1 unresolved" in unsettled.stdout
    assert "1 of 2 (50%) Q1 scale: The reason for scale." in unsettled.stdout
    assert "responses.csv:4: Q1 of 789: '?' is in doubt" in unsettled.stderr
    settled = run(exam, RESPONSES.replace("?", "B"), "--no-feedback")
    assert settled.exit_code == 0
    assert "789 Cy Example: unresolved -> 6 of 6 (pass)" in settled.stdout
    assert run(exam, RESPONSES, "--column", "code").exit_code == 2


def test_an_appeal_shows_one_students_marks_and_corrections(exam):
    shown = run(
        exam, RESPONSES, "--student", "123", "--corrections", str(exam.write("fixes.yaml", FIXES))
    ).stdout
    assert "wrong (scale)" in shown
    assert "Q2b, accept_mistake: slip" in shown and "The fire alarm went off." in shown
    assert len(list((exam.grades / "feedback").iterdir())) == 1
