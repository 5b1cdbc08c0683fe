"""In a right-to-left paper, numbers and formulas still run left to right."""

import re
from html import unescape

import pypdfium2
import pytest

import examgen
from examgen.text.direction import runs

QUESTION = """
title: סכום
text: |
  נתונים << -8 >> והנקודה (4, −6), וגם $x = 7 - 9$.

  | שם | ערך |
  | --- | ---: |
  | ראשון | << -3 >> |
options: [-5, 55]
answer: -5
"""


@pytest.mark.parametrize(
    ("text", "expressions"),
    [
        ("המספר −8, ואז -2.5.", ["−8", "-2.5"]),
        ("בין 3 ו-7 או ב־5", []),
        ("הנקודה (1, −2) (בדיוק)", ["(1, −2)"]),
        ("כי 3 − 5 = −2 וגם f(x) = 1", ["3 − 5 = −2", "f(x) = 1"]),
        ("القيمة 1.5 ± 0.2 فقط", ["1.5 ± 0.2"]),
    ],
)
def test_expressions_are_found(text, expressions):
    assert [piece for piece, apart in runs(text) if apart] == expressions
    assert "".join(piece for piece, _ in runs(text)) == text


@pytest.fixture(scope="module", params=["he", "ar"])
def folder(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    (folder / "q.yaml").write_text(QUESTION, "utf-8")
    (folder / "exam.yaml").write_text(f"language: {request.param}\nquestions: [q.yaml]", "utf-8")
    return examgen.make(folder / "exam.yaml", out=folder / "out", formats=["pdf", "html", "moodle"]).folder


def as_seen(path):
    """Returns the first page's characters, each line from left to right."""
    text = pypdfium2.PdfDocument(path)[0].get_textpage()
    placed = [(text.get_charbox(i, loose=True), text.get_text_range(i, 1)) for i in range(text.count_chars())]
    signs = [(box[0], (box[1] + box[3]) / 2, sign) for box, sign in placed if sign in "0123456789−,=.±"]
    lines = {
        tuple(sorted((x, sign) for x, y, sign in signs if abs(y - height) < 5)) for _, height, _ in signs
    }
    return "\n".join("".join(sign for _, sign in line) for line in lines)


@pytest.mark.parametrize("place", ["handout/papers", "staff/solutions"])
def test_a_pdf_prints_the_minus_on_the_left(folder, place):
    [path] = (folder / place).glob("*.pdf")
    seen = as_seen(path)
    assert ".=7−9,4,−6−8" in seen
    assert "−3" in seen and "−5" in seen


def test_the_key_prints_a_number_before_its_tolerance(tmp_path):
    question = "text: כמה?\ntype: numeric\nanswer: -8.25\ntolerance: 0.5"
    (tmp_path / "q.yaml").write_text(question, "utf-8")
    (tmp_path / "exam.yaml").write_text("language: he\nquestions: [q.yaml]", "utf-8")
    made = examgen.make(tmp_path / "exam.yaml", out=tmp_path / "out")
    assert "−8.25±0.5" in as_seen(made.folder / "staff/key.pdf")


@pytest.mark.parametrize("pattern", ["handout/papers/*.html", "staff/moodle.xml"])
def test_html_sets_the_numbers_apart(folder, pattern):
    [path] = folder.glob(pattern)
    html = unescape(path.read_text("utf-8"))
    assert re.search(r'<(html|div)[^>]* dir="rtl"', html)
    assert all(f'<span dir="ltr">{each}</span>' in html for each in ("−8", "(4, −6)", "−3"))


@pytest.mark.parametrize("beside", ["", "<< plot([1, 2], [3, 4]) >>"])
def test_a_table_of_numbers_keeps_its_column_order_on_paper(write, tmp_path, beside):
    table = '<< table({"$x$": [55, 55], "$y$": [77, 77]}) >>'
    write(f"type: numeric\nanswer: 1\ntext: |\n  מהו הערך?\n\n  {table}\n\n  {beside}\n", "q.yaml")
    exam = write("{language: he, questions: [q.yaml]}", "exam.yaml")
    folder = examgen.make(exam, seed=1, out=tmp_path / "out").folder
    text = pypdfium2.PdfDocument(folder / "handout/exam.pdf")[0].get_textpage()
    first, second = (text.get_charbox(text.search(number).get_next()[0])[0] for number in ("55", "77"))
    assert first < second
