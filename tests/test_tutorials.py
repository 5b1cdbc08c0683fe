"""The manual's tutorials and tasks work as written."""

import csv
import re
from html import unescape
from pathlib import Path

import pytest
from support.manual import blocks, follow
from support.simulation import sit

import examgen

ROSTER = "id,name\n" + "".join(f"{n:05},Student {n}\n" for n in range(1, 13))


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def commands(name):
    """A page's blocks of commands, with at most three papers, to save time."""
    return [re.sub(r"-n \d\d+", "-n 3", each) for each in blocks(name, "sh")]


def test_the_first_exam(write):
    write(blocks("first-exam.md", "yaml")[0], "quiz.yaml")
    assert "decision-trees/node-gini" in follow("".join(commands("first-exam.md")))
    assert all(
        Path(name).is_file() for name in ("midterm/staff/key.pdf", "bank.html", "quiz/handout/exam.pdf")
    )
    assert [part.points for part in examgen.load_exam("quiz").variants[0].questions[1].parts] == [2]


def test_exam_day(write):
    plan, correction, appeal = blocks("exam-day.md", "yaml")
    make, large, _scan, first, publish, show, resit = commands("exam-day.md")
    write(plan, "midterm.yaml")
    write(ROSTER, "class.csv")
    write(blocks("exam-day.md", "csv")[0], "resit.csv")
    follow(make, "--seed", "1", "--format", "json")
    follow(large)
    responses, earned = sit(examgen.load_exam("midterm"))
    write(responses, "responses.csv")
    assert "12 graded" in follow(first)
    results = examgen.grade("midterm", "responses.csv", feedback=False).results
    assert [result.points for result in results] == [sum(points.values()) for points in earned]
    write(correction + appeal, "midterm/staff/corrections.yaml")
    assert "00002 Student 2: " in follow(publish, "--no-feedback")
    assert "The second split was right." in follow(show)
    follow(resit, "--format", "json")


def write_moodle_report(paper, first_answer):
    """Writes the report of one attempt, in which only the first question is answered."""
    xml = Path("quiz/staff/moodle.xml").read_text(encoding="utf-8")
    shown = re.findall(r"<questiontext[^>]*><text><!\[CDATA\[(.*?)\]\]>", xml, re.DOTALL)
    texts = [unescape(re.sub("<[^>]*>", "", each)) for each in shown if paper.code in each]
    row = {"Last name": "Lovelace", "First name": "Ada", "Email address": "ada@example.org"}
    row |= {"Status": "Finished", "Started": "9:00", "Completed": "9:30", "Duration": "30 mins"}
    row["Grade/4.00"] = "1"
    for number, text in enumerate(texts, start=1):
        row |= {f"Question {number}": text, f"Response {number}": first_answer if number == 1 else "-"}
    with Path("responses.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row.keys(), row.values()])


def test_the_moodle_quiz(write):
    plan, correction = blocks("moodle-quiz.md", "yaml")
    make, grade = commands("moodle-quiz.md")
    write(plan, "quiz.yaml")
    follow(make, "--seed", "1")
    paper = examgen.load_exam("quiz").variants[0]
    (right,) = [option for option in paper.parts[0].options if option.correct]
    write_moodle_report(paper, rf"\({right.text.strip('$')}\)")
    follow(grade)
    assert "Ada Lovelace,1,25" in Path("quiz/staff/grades/moodle.csv").read_text(encoding="utf-8-sig")
    write(correction, "quiz/staff/corrections.yaml")
    follow(grade)
    assert "Ada Lovelace,2,50" in Path("quiz/staff/grades/moodle.csv").read_text(encoding="utf-8-sig")


def test_the_first_question_and_a_bank_of_it(write):
    start, check, *later = commands("first-question.md")
    question, additions = blocks("first-question.md", "yaml")
    follow(start)
    write(question.replace("<< false_alarm >>", "") + additions, "spam.yaml")
    assert follow(check, status=1).startswith(blocks("first-question.md", "text")[0])
    for text in (question, question + additions):
        write(text, "spam.yaml")
        assert follow(check).startswith("spam.yaml: ok")
    solution = examgen.solve("spam.yaml")
    prior, hit, false_alarm = solution.question.given.values()
    assert solution.answer == pytest.approx(1 / (1 + (1 - prior) / prior * false_alarm / hit))
    follow("".join(later + commands("own-bank.md")))
    assert len(examgen.load_exam("quiz").variants) == 3
    assert examgen.load_exam("second-quiz").variants[0].questions[0].id == "bayes/spam"
    assert Path("schemas/question.schema.json").is_file()


def test_revising():
    solve, practise, overview, mock = commands("revising.md")
    assert blocks("revising.md", "text")[0] in follow(solve)
    assert "Question 1 of 5" in follow(practise, "--type", "choice", typed="b\nn\nq\n")
    assert re.search(r"conjugate-gamma +[01] of 1 right", follow(overview))
    follow(mock)
    assert examgen.load_exam("mock").settings.duration == "30 minutes"


def test_choosing_mending_and_a_resit(write):
    write(ROSTER.partition("00003")[0], "class.csv")
    write(ROSTER.partition("00002")[0], "resit.csv")
    follow("".join(commands("planning.md")))
    assert examgen.load_exam("final-mended").variants == examgen.load_exam("final").variants
    assert len(examgen.load_exam("four").variants[0].questions) == 4
    assert examgen.load_exam("resit").variants[0].student.id == "00001"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("exports.md", ["midterm/handout/papers/*.docx", "midterm/staff/solutions/*.tex"]),
        ("moodle-and-canvas.md", ["quiz/staff/moodle.mbz", "quiz/staff/canvas.zip"]),
        ("practice.md", ["roc.html"]),
    ],
)
def test_the_tasks_that_start_from_the_examples(name, written):
    follow("".join(commands(name)), typed="q\n")
    assert [pattern for pattern in written if not any(Path().glob(pattern))] == []


def test_solving(write):
    write(blocks("solving.md", "yaml")[0], "waits.yaml")
    # The posterior has the shape 4 + 5 and the rate 2.2 + 2.8.
    assert re.search(r"Answer: C +1\.8\n", follow("".join(commands("solving.md"))))


def test_printing_and_templates(write):
    write("questions: [gda/identity-covariance]", "midterm.yaml")
    write(blocks("printing.md", "csv")[0], "class.csv")
    follow("".join(commands("printing.md") + commands("templates.md")))
    assert all(Path(name).is_file() for name in ("draft/staff/proof.pdf", "look/pdf/style.typ"))
    assert len(list(Path("midterm/handout").rglob("*-large.pdf"))) == 1


@pytest.mark.parametrize("text", blocks("corrections.md", "yaml"))
def test_each_correction_applies(write, text):
    number = "type: numeric\ndraw: {a: 'integer(5, 50)'}\ntext: Double << a >>.\nanswer: "
    write(number + "a + 2", "number.yaml")
    write("type: text\ntext: Which penalty gives zeros?\naccept: [lasso]", "word.yaml")
    write("type: open\npoints: 3\ntext: Why?\nmodel_answer: Because.", "why.yaml")
    ids = ["gda/identity-covariance", "conjugate-gamma/dripping-tap"]
    questions = [*ids, "number.yaml", "word.yaml", "number.yaml", "why.yaml"]
    roster = write("id,name\n00123,Ada\n", "class.csv")
    examgen.make(questions, roster=roster, spares=0, seed=1, formats="json", out="midterm")
    (paper,) = examgen.load_exam("midterm").variants
    write(f"code,Q1,Q2,Q3,Q4,Q5,Q6.points,Homework\n{paper.code},A,A,1,ridge,1,0,1\n", "responses.csv")
    write(number + "2 * a", "midterm/staff/repaired.yaml")
    write(text, "midterm/staff/corrections.yaml")
    shown = " ".join(follow(commands("corrections.md")[0], "--no-feedback").split())
    assert [reason for reason in re.findall(r"reason: (.*)", text) if reason not in shown] == []
