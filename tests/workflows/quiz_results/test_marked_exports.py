"""Reports made here from the exported files, in the layouts that the platforms' sources describe."""

import csv
import re
from html import unescape
from zipfile import ZipFile

import pytest

import examgen

QUESTIONS = {
    "sum": "draw: {a: 'integer(11, 99)'}\ntype: numeric\ntext: Add 1 to << a >>.\nanswer: a + 1",
    "primes": """
        type: multi
        text: Which are prime?
        options:
          - {text: "2, say", correct: true}
          - {text: "3; or so", correct: true}
          - {text: "4", correct: false}
    """,
    "pairs": """
        type: matching
        text: Match them.
        pairs: [{left: Lasso, right: L1}, {left: Ridge, right: L2}, {left: Dropout, right: Noise}]
    """,
    "slope": "type: formula\ntext: Differentiate $x^3$.\nanswer: formula('3*x^2')",
}


@pytest.fixture
def exam(write, tmp_path):
    files = [write(text, f"{name}.yaml") for name, text in QUESTIONS.items()]
    return examgen.make(files, n=3, seed=1, formats=["moodle", "canvas"], out=tmp_path / "exam")


def texts_in(xml, pattern):
    """The plain text of each exported question, by paper code and label."""
    texts = (unescape(re.sub("<[^>]*>", "", html)) for html in re.findall(pattern, xml, re.DOTALL))
    return {found.groups(): text for text in texts if (found := re.match(r"\[examgen (\w+) (\w+)\]", text))}


def saved(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def sum_on(paper):
    return str(paper.questions[0].given["a"] + 1)


def points_by_item(grading):
    return {result.who: [mark.points for mark in result.marks] for result in grading.results}


def moodle_report(exam, path, attempts):
    xml = (exam.folder / "staff/moodle.xml").read_text(encoding="utf-8")
    texts = texts_in(xml, r"<questiontext[^>]*><text><!\[CDATA\[(.*?)\]\]>")
    header = [
        "Last name",
        "First name",
        "Email address",
        "Status",
        "Started",
        "Completed",
        "Duration",
        "Grade/4.00",
    ]
    rows = [header + [f"{kind} {number}" for number in "1234" for kind in ("Question", "Response")]]
    for name, (paper, responses) in attempts.items():
        pairs = [(texts[paper.code, f"Q{number}"], each) for number, each in enumerate(responses, start=1)]
        rows += [
            [name, name, f"{name}@example.org", "Finished", "9:00", "9:30", "30 mins", "0", *sum(pairs, ())]
        ]
    return saved(path, rows)


def test_moodle_attempts_are_marked_by_the_exams_own_rules(exam, tmp_path):
    one, two, _ = exam.exam.variants
    letters = "; ".join(f"part {n}: {blank.key}" for n, blank in enumerate(one.parts[2].blanks, start=1))
    attempts = {
        "a": (one, [sum_on(one), "3; or so\n; 2, say", letters, "3x*x"]),
        "b": (two, [sum_on(one), "2, say", "part 1: ; part 2: ; part 3: ", "3x"]),
        "c": (two, ["-", "-", "part 1: ; part 2: ; part 3: ", "-"]),
    }
    grading = examgen.grade(
        exam.folder, moodle_report(exam, tmp_path / "report.csv", attempts), feedback=False
    )
    assert not grading.problems
    assert points_by_item(grading) == {
        "a@example.org": [1, 1, 1, 1],
        "b@example.org": [0, 0, 0, 0],
        "c@example.org": [0, 0, 0, 0],
    }


def test_the_report_of_another_exam_is_refused(exam, tmp_path):
    report = moodle_report(exam, tmp_path / "report.csv", {"a": (exam.exam.variants[0], ["-"] * 4)})
    other = examgen.make(tmp_path / "sum.yaml", seed=2, formats="json", out=tmp_path / "other")
    with pytest.raises(examgen.ExamgenError, match="not from this exam"):
        examgen.grade(other.folder, report)


def test_a_canvas_student_analysis_is_marked(exam, tmp_path):
    with ZipFile(exam.folder / "staff/canvas.zip") as package:
        xml = "".join(package.read(name).decode() for name in package.namelist())
    texts = texts_in(unescape(xml), r"<mattext[^>]*>(.*?)</mattext>")
    one, two, _ = exam.exam.variants
    right = [sum_on(one), r"2\, say,3; or so", "Ridge=>L2,Lasso=>L1,Dropout=>Noise", "3 x^2"]
    wrong = [sum_on(one), "4", "Ridge=>L1,Lasso=>L2", ""]
    columns = [(paper.code, f"Q{number}") for number in range(1, 5) for paper in (one, two)]

    def row(id_, paper, responses):
        pairs = [
            (responses[int(label[1]) - 1], "0.0") if code == paper.code else ("", "")
            for code, label in columns
        ]
        return [
            "Same Name",
            id_,
            "",
            "Section",
            "1",
            "2027-01-02 09:00:00 UTC",
            "1",
            *sum(pairs, ()),
            0,
            0,
            0,
        ]

    headings = [cell for n, column in enumerate(columns) for cell in (f"{500 + n}: {texts[column]}", "1.0")]
    header = ["name", "id", "sis_id", "section", "section_id", "submitted", "attempt", *headings]
    rows = [[*header, "n correct", "n incorrect", "score"], row(71, one, right), row(72, two, wrong)]
    grading = examgen.grade(exam.folder, saved(tmp_path / "analysis.csv", rows), feedback=False)
    assert not grading.problems
    assert points_by_item(grading) == {"71": [1, 1, 1, 1], "72": [0, 0, 0, 0]}


def test_an_empty_attempt_keeps_its_bonus(exam, tmp_path, write):
    empty = ["-", "-", "part 1: ; part 2: ; part 3: ", "-"]
    report = moodle_report(exam, tmp_path / "report.csv", {"a": (exam.exam.variants[0], empty)})
    with report.open(encoding="utf-8", newline="") as file:
        header, row = csv.reader(file)
    saved(report, [[*header, "Homework"], [*row, "2"]])
    corrections = write("- {bonus: Homework, reason: Done.}", "corrections.yaml")
    grading = examgen.grade(exam.folder, report, corrections=corrections, feedback=False)
    assert grading.result("a@example.org").points == 2


def one_attempt(write, tmp_path, question, responses, marks, scoring="{}"):
    """Grades Moodle's two reports of one attempt at the first paper's question."""
    write(question, "question.yaml")
    file = write(f"scoring: {scoring}\nquestions: [question.yaml]", "exam.yaml")
    exam = examgen.make(file, n=2, seed=1, formats="moodle", out=tmp_path / "quiz")
    xml = (exam.folder / "staff/moodle.xml").read_text(encoding="utf-8")
    texts = texts_in(xml, r"<questiontext[^>]*><text><!\[CDATA\[(.*?)\]\]>")
    asked = [text for (code, _), text in texts.items() if code == exam.exam.variants[0].code]
    header = ["Last name", "First name", "Email", "Status", "Started", "Completed", "Duration", "Grade/4.00"]
    who, numbers = ["A", "A", "a@example.org", "Finished", "9:00", "9:30", "30", "0"], range(len(asked))
    answers = [
        header + [f"{kind} {n + 1}" for n in numbers for kind in ("Question", "Response")],
        [*who, *sum(zip(asked, responses, strict=True), ())],
    ]
    grades = [header + [f"Q. {n + 1} /2.00" for n in numbers], who + marks]
    files = [saved(tmp_path / "responses.csv", answers), saved(tmp_path / "grades.csv", grades)]
    return examgen.grade(exam.folder, files, feedback=False).results[0]


@pytest.mark.parametrize(
    ("response", "marks", "points"), [("", "1.50", 1.5), ("-", "1.50", 1.5), ("-", "-", 0)]
)
def test_an_essay_without_text_keeps_its_markers_points(write, tmp_path, response, marks, points):
    sketch = "type: open\npoints: 2\ntext: Sketch the boundary.\nmodel_answer: A line."
    assert one_attempt(write, tmp_path, sketch, [response], [marks]).points == points


def test_the_floor_of_a_question_covers_parts_that_were_drawn_apart(write, tmp_path):
    question = """
        text: Two things.
        parts:
          - {text: Prime, points: 2, options: [{text: seven, correct: true}, {text: eight, correct: false}]}
          - {text: Why, type: open, points: 2, model_answer: It has no divisor.}
    """
    scoring = "{penalty: 0.5, floor: question}"
    assert one_attempt(write, tmp_path, question, ["eight", "So."], ["0", "2.00"], scoring).points == -1 + 2


@pytest.mark.parametrize(("marks", "points"), [("Requires grading", None), ("0.00", 0), ("1.50", 1.5)])
def test_formulas_that_share_an_essay_wait_for_its_marker(write, tmp_path, marks, points):
    question = """
        text: Differentiate.
        parts:
          - {text: $x^2$, type: formula, answer: "formula('2*x')"}
          - {text: $x^3$, type: formula, answer: "formula('3*x^2')"}
    """
    result = one_attempt(write, tmp_path, question, ["2x and 3x^2"], [marks])
    assert result.points == points
    assert ("no points yet for Q1a" in result.note) == (points is None)


@pytest.mark.parametrize(
    "keys", ["type: open\nmodel_answer: A line.", "type: formula\nanswer: formula('2*x')"]
)
@pytest.mark.parametrize("response", ["", "[my sketch]", "Attachments: IMG_1.jpg (1.2\xa0MB)"])
def test_a_picture_or_file_waits_for_its_marker(write, tmp_path, keys, response):
    result = one_attempt(write, tmp_path, f"text: Find it.\n{keys}", [response], ["Requires grading"])
    assert result.points is None
    assert "no points yet for Q1" in result.note


def test_without_the_grades_report_an_essay_saved_without_text_waits(exam, tmp_path):
    paper, pairs = exam.exam.variants[0], "part 1: ; part 2: ; part 3: "
    attempts = {"a": (paper, ["-", "-", pairs, ""]), "b": (paper, ["-", "-", pairs, "-"])}
    grading = examgen.grade(exam.folder, moodle_report(exam, tmp_path / "r.csv", attempts), feedback=False)
    assert [result.points for result in grading.results] == [None, 0]
