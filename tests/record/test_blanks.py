"""A part with several blanks, or with a line, works everywhere without any code of its own."""

import csv
import io
from dataclasses import replace
from fractions import Fraction as F
from zipfile import ZipFile

import pytest
from PIL import ImageDraw
from pypdfium2 import PdfDocument
from support.blanks import GRID, PAIRS, WORD
from support.browser import open_page
from support.classes import Class, alike, messages
from support.exported import CODES, choice, exam_of, export, question
from support.platforms import read_moodle

import examgen
from examgen.cli.practice_dialogue import Dialogue
from examgen.errors import ExamgenError
from examgen.record.folder import save_exam
from examgen.record.settings import Scoring
from examgen.render.formats.html import practice_page
from examgen.render.shared.sheet_layout import with_answer_sheets
from examgen.workflows.practising.practice import Exercise, Practice

HEADER = "code,Q1.1,Q1.2,Q1.3,Q1.4,Q2.1,Q2.2,Q3\n"
RIGHT = "{0},1.5,-2,1/4,8,B,A,Weight  Decay\n"
SOME_RIGHT = "{1},0.75,-2,,8,C,A,lasso\n"


def exam(**settings):
    return exam_of([question(f"t/{part.type}", part) for part in (GRID, PAIRS, WORD)], **settings)


@pytest.fixture
def sat(tmp_path, monkeypatch):
    def sat(**scoring):
        group = Class(tmp_path, alike(GRID, PAIRS, WORD), **scoring)
        monkeypatch.setattr("examgen.workflows.grade.load_exam", lambda folder: group.exam)
        return group

    return sat


@pytest.mark.parametrize(
    ("scoring", "points"),
    [({}, 0), ({"partial_credit": True}, F(3, 2)), ({"partial_credit": True, "penalty": 1}, F(3, 2))],
)
def test_blanks_earn_equal_shares_or_all_or_nothing(sat, scoring, points):
    assert sat(**scoring).points(HEADER + RIGHT + SOME_RIGHT)[:2] == [4, points]


def test_the_mistake_in_one_blank_is_named_and_can_be_accepted(sat):
    group = sat(partial_credit=True)
    mark = group.grade(HEADER + SOME_RIGHT, feedback=True).results[1].marks[0]
    assert (mark.answer, mark.verdict, mark.mistakes) == ("0.75; -2; –; 8", "partly right", ("halved",))
    fix = "- {{question: Q1, accept_mistake: halved, reason: Unclear.}}"
    assert group.points(HEADER + SOME_RIGHT, fix)[1] == 2


def test_a_blank_that_cannot_be_read_holds_the_sheet_back(sat):
    grading = sat().grade(HEADER + RIGHT.replace("-2", "minus"))
    assert grading.results[0].status == "unresolved"
    assert "'minus' cannot be read as a number" in messages(grading)


def test_a_missing_column_is_named(sat):
    with pytest.raises(ExamgenError, match=r"no column for Q2\.2"):
        sat().grade(HEADER.replace(",Q2.2", "") + RIGHT.replace("B,A", "B"))


def test_each_choice_has_a_row_of_bubbles_and_the_rest_has_points():
    (sheet,) = with_answer_sheets(exam()).sheets.values()
    columns = [field.column for field in sheet.pages[0].fields if field.kind != "digit"]
    assert columns == ["Q2.1", "Q2.2", "Q1.points", "Q3.points"]


def test_the_bubbles_are_scanned_into_a_column_for_each_blank(tmp_path, monkeypatch):
    filler = [question(f"t/{number}", choice()) for number in range(11)]
    made = with_answer_sheets(exam_of([*filler, question("t/pairs", PAIRS, GRID)], answer_sheet=True))
    save_exam(made, tmp_path)
    monkeypatch.setattr("examgen.workflows.scan.load_exam", lambda folder: made)
    export("pdf", made, tmp_path)
    per_mm, (sheet,) = 8, made.sheets.values()
    paper = PdfDocument((tmp_path / f"handout/papers/{CODES[0]}.pdf").read_bytes())
    page = paper[len(paper) - 1].render(scale=per_mm * 25.4 / 72).to_pil().convert("L")
    fields = {field.label: field for field in sheet.pages[0].fields}
    for bubble in (fields["Q12a.1"].bubbles[1], fields["Q12a.2"].bubbles[2]):
        edges = (bubble.x - 2, bubble.y - 2, bubble.x + 2, bubble.y + 2)
        ImageDraw.Draw(page).ellipse([per_mm * edge for edge in edges], fill=30)
    page.save(tmp_path / "scan.png")
    examgen.scan(tmp_path, [tmp_path / "scan.png"], out=tmp_path / "responses.csv")
    with (tmp_path / "responses.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert [row[name] for name in ("Q12a.1", "Q12a.2", "Q12b.4")] == ["B", "C", ""]


@pytest.mark.parametrize("format", ["pdf", "html", "md", "tex"])
def test_papers_show_each_blank_and_the_options_once(format, tmp_path):
    export(format, exam(), tmp_path)
    path = tmp_path / f"handout/papers/{CODES[0]}.{format}"
    if format == "pdf":
        text = " ".join(page.get_textpage().get_text_range() for page in PdfDocument(path.read_bytes()))
    else:
        text = path.read_text(encoding="utf-8")
    assert [text.count(each) for each in ("Lasso", "Ridge", "Adds noise", "weight decay")] == [1, 1, 1, 0]
    with (tmp_path / "staff/key.csv").open(encoding="utf-8-sig", newline="") as file:
        (key,) = csv.DictReader(file)
    assert [key[name] for name in ("Q1.2", "Q1.2.tolerance", "Q2.1", "Q3")] == [
        "-2",
        "0.01",
        "B",
        "weight decay",
    ]


def test_moodle_has_a_gap_for_each_blank(tmp_path):
    notes = export("moodle", exam(scoring=Scoring(penalty=0.5)), tmp_path)
    (grid,), (pairs,), (word,) = read_moodle(tmp_path).values()
    assert grid.score(1.5, -2, 0.25, 7) / grid.points == 3 / 4
    assert [pairs.score(*letters) / pairs.points for letters in ("BA", "BC", "CC")] == [1, 1 / 2, 0]
    assert [word.score(each) for each in ("l2", "L1")] == [1, 0]
    assert "all or nothing" in " ".join(notes)


def test_canvas_leaves_to_a_marker_what_it_cannot_mark(tmp_path):
    notes = export("canvas", exam(), tmp_path)
    with ZipFile(tmp_path / "staff/canvas.zip") as package:
        xml = package.read(f"examgen_{CODES[0]}/examgen_{CODES[0]}.xml").decode()
    assert xml.count("essay_question") == 2
    assert all(each in xml for each in ("Ridge", "Adds noise", "Ridge → Shrinks all", "weight decay"))
    assert "key for the marker" in " ".join(notes)


def test_the_terminal_asks_for_each_blank(monkeypatch, capsys):
    whole, practice = exam(), Practice(topics="gda", questions=3)
    (paper,) = whole.variants
    alone = [replace(whole, variants=(replace(paper, questions=(each,)),)) for each in paper.questions]
    monkeypatch.setattr(practice, "_exercises", map(Exercise, alone))
    monkeypatch.setattr("sys.stdin", io.StringIO("1.5\nmany\n-2\n.25\n8\nn\nb\nc\nn\nl2\nn\n"))
    Dialogue(practice).run()
    assert [(each.answer, each.right) for each in practice.outcomes] == [
        ("1.5; -2; .25; 8", True),
        ("B; C", False),
        ("l2", True),
    ]
    assert "(2) Ridge" in capsys.readouterr().out


ANSWER = """
const form = document.querySelector("form:not([hidden])");
const blanks = [...form.querySelectorAll(".blank")];
arguments[0].forEach((answer, index) => {
  const blank = blanks[index] ?? form, field = blank.querySelector("[type=text]");
  field ? (field.value = answer) : blank.querySelector(`[value=${answer}]`).click();
});
form.requestSubmit();
const verdict = form.querySelector(".verdict").textContent;
if (!form.querySelector("details").hidden) form.requestSubmit();
return verdict;
"""


@pytest.mark.parametrize(
    ("answers", "verdicts"),
    [
        ([["1.5", "-2"]], ["Type a number, such as 0.75 or 3/4."]),
        ([["1.5", "-2", "1/4", "8"], ["B", "C"], [" l2"]], ["Right.", "Not right.", "Right."]),
        ([["1.5", "-2", "1/4", "4"], ["B", "A"]], ["Not right.", "Right."]),
    ],
)
def test_the_practice_page_marks_each_blank(browser, tmp_path, answers, verdicts):
    afresh = practice_page(exam()).replace("<script>", "<script>localStorage.clear();", 1)
    open_page(browser, afresh, tmp_path / "practice.html")
    assert [browser.execute_script(ANSWER, each) for each in answers] == verdicts
