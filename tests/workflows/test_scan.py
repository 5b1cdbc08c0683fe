import base64
import csv
import io
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from support.classes import FOREIGN
from support.scanning.scans import PER_MM, Printed, cross, disc
from support.scanning.sheets import PrintedExam, item

import examgen
from examgen import ExamgenError, limits
from examgen.record.exam import Student
from examgen.text.words import language

STUDENTS = [
    Student(id="00123", name="Søren <b>"),
    Student(id="00456", name="=Bea"),
    Student(id="789", name="Cy"),
]
PAPER = [item(1), item(2, "multi"), item(3, "numeric", points=2 / 3), item(4, "open", points=2.5)]
ALL_RIGHT = {"Q1": "B", "Q2": "B", "Q3": ["2/3"], "Q4": ["5/2"]}


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    return PrintedExam(tmp_path_factory.mktemp("named"), *[PAPER] * 4, students=STUDENTS)


@pytest.fixture(scope="module")
def copied(tmp_path_factory):
    """One paper for everyone, whose answer sheet has two pages."""
    return PrintedExam(tmp_path_factory.mktemp("copied"), [item(n) for n in range(1, 61)])


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet(printed, paper, marks, *, number=1, student="", dpi=150):
    page, fields = printed.page(paper, number)
    marks = {**marks, **{str(place): digit for place, digit in enumerate(student, start=1)}}
    for field in fields:
        for bubble in field.bubbles:
            if bubble.value in marks.get(field.label, ""):
                page.draw(bubble, *((cross(),) if field.kind == "points" else (disc(), 0)))
    return picture(page, dpi)


def picture(page, dpi=150):
    return Image.fromarray(
        cv2.resize(page.grey, None, fx=dpi / 300, fy=dpi / 300, interpolation=cv2.INTER_AREA)
    )


def scan(printed, *pages, name="stack.tif"):
    pages[0].save(name, save_all=True, append_images=pages[1:])
    return examgen.scan(printed.folder, name)


def rows(*columns, separator=","):
    with open("responses.csv", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        return [tuple(row[name] for name in columns) for row in csv.DictReader(file, delimiter=separator)]


def scores(printed):
    return {
        each.who: each.points
        for each in examgen.grade(printed.folder, "responses.csv", feedback=False, allow_absent=True).results
    }


def test_a_stack_is_graded_and_a_doubt_withholds_the_score(named):
    first, second, _, spare = named.codes
    question_page = picture(Printed(named.folder / "handout" / "exam.pdf", 0))
    scanning = scan(
        named,
        sheet(named, 3, {**ALL_RIGHT, "Q1": "A", "Q3": ["1/3"]}, student="789").rotate(180),
        question_page,
        sheet(named, 0, {**ALL_RIGHT, "Q1": "AB"}),
        Image.new("L", question_page.size, 255),
        name="stack.pdf",
    )
    assert [page.kind for page in scanning.pages] == ["sheet", "other", "sheet", "blank"]
    assert rows("code", "student", "Q1", "Q3.points", "source") == [
        (spare, "789", "A", "0.333333333", "stack.pdf, page 1"),
        (first, "00123", "?AB", "0.666666667", "stack.pdf, page 3"),
    ]
    assert [(each.line, each.column) for each in scanning.findings] == [(3, "Q1")]
    assert [paper.code for paper in scanning.missing] == [second]
    assert scores(named) == {"00123": None, "00456": None, "789": Fraction(23, 6)}
    page = scanning.review.read_text(encoding="utf-8")
    assert "More than one mark" in page
    assert "=Bea" in page
    assert "Søren &lt;b&gt;" in page
    assert {source[:23] for source in re.findall(r'(?:src|href)="([^"]*)', page)} == {
        "data:image/jpeg;base64,"
    }


def test_the_review_page_says_what_settles_each_doubt_and_what_to_run_next(named, browser):
    scanning = scan(named, sheet(named, 0, {**ALL_RIGHT, "Q2": "", "Q1": "AB", "Q4": ["1", "5/2"]}))
    browser.get(scanning.review.absolute().as_uri())
    letters, points = browser.find_elements("tag name", "article")
    assert "empty the cell" in letters.text
    assert "0 for none" in points.text and "empty the cell" not in points.text
    for case in (letters, points):
        scanned, frame = (case.find_element("tag name", tag).rect for tag in ("img", "mark"))
        assert 10 < frame["height"] <= scanned["height"] and abs(frame["width"] - scanned["width"]) < 2
    command = browser.find_element("class name", "command").text
    assert command.startswith("examgen grade ") and command.endswith(" responses.csv")
    assert str(named.folder) in command
    text = scanning.responses.read_text(encoding="utf-8")
    scanning.responses.write_text(re.sub(r"\?[\d. ]+", "0", text.replace("?AB", "")), encoding="utf-8")
    grading = examgen.grade(named.folder, "responses.csv", feedback=False, allow_absent=True)
    assert grading.results[0].points == Fraction(2, 3)


def test_edits_survive_a_spreadsheet_and_further_scans(named):
    doubtful, other = sheet(named, 0, {**ALL_RIGHT, "Q1": "AB"}), sheet(named, 1, ALL_RIGHT)
    path = scan(named, doubtful).responses
    header, row = csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")))
    edits = {"?AB": "B", "00123": "123", "2.5": "1,5"}
    edited = [
        "Midterm",
        ";".join([*header, "remark"]),
        ";".join([*(edits.get(c, c) for c in row), "prüfen"]),
        "",
    ]
    path.write_bytes("\r\n".join(edited).encode("cp1252"))
    before = path.read_bytes()
    assert len(scan(named, doubtful, name="renamed.tif").repeats) == 1
    assert path.read_bytes() == before
    scanning = scan(named, other, sheet(named, 0, {**ALL_RIGHT, "Q1": "AB"}, dpi=160))
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    assert lines[:2] == edited[:2]
    assert lines[2].startswith(f"{named.codes[0]};123;Søren <b>;B;B;;0.666666667;1,5;")
    assert lines[2].endswith(";prüfen")
    assert [each.kind for each in scanning.findings] == ["scanned twice"]
    assert scores(named) == {"00123": Fraction(25, 6), "00456": Fraction(31, 6), "789": None}


def test_two_different_sheets_of_one_paper_are_both_held_and_a_deleted_one_stays_deleted(named):
    stack = sheet(named, 0, ALL_RIGHT), sheet(named, 0, {**ALL_RIGHT, "Q1": "C"})
    scanning = scan(named, *stack)
    assert [(each.kind, each.line) for each in scanning.findings] == [("duplicate", 2), ("duplicate", 3)]
    assert scores(named)["00123"] is None
    scanning.responses.write_bytes(b"".join(scanning.responses.read_bytes().splitlines(keepends=True)[:2]))
    assert scan(named, *stack).findings == ()
    assert rows("Q1") == [("B",)]
    scanning.responses.unlink()
    assert scan(named, *stack).rows == 2


def test_an_open_doubt_keeps_its_picture_through_later_scans(named, tmp_path):
    def pictures(scanning):
        page = scanning.review.read_text(encoding="utf-8")
        return [base64.b64decode(each) for each in re.findall(r'base64,([^"]*)', page)]

    [jpeg] = pictures(scan(named, sheet(named, 0, {**ALL_RIGHT, "Q1": "AB"})))
    assert Image.open(io.BytesIO(jpeg)).format == "JPEG"
    assert pictures(scan(named, sheet(named, 1, ALL_RIGHT))) == [jpeg]
    journal = tmp_path / "responses-scans.dat"
    journal.write_bytes(journal.read_bytes()[:-100])
    with pytest.raises(examgen.ExamgenError, match="damaged"):
        scan(named, sheet(named, 2, ALL_RIGHT))
    assert len(rows("code")) == 2


def test_points_that_are_not_marked_yet_come_with_a_later_scan(named):
    scan(named, sheet(named, 0, {"Q1": "B"}))
    assert rows("Q1", "Q2", "Q3.points", "Q4.points") == [("B", "", "?", "?")]
    assert scores(named)["00123"] is None
    scan(named, sheet(named, 0, {"Q1": "B", "Q3": ["0"], "Q4": ["1/2"]}))
    assert scores(named)["00123"] == Fraction(3, 2)


def test_a_blank_in_black_and_white_is_settled_by_trust_or_by_a_grey_scan(named):
    grey = [sheet(named, paper, {**ALL_RIGHT, "Q2": ""}) for paper in (0, 1)]
    scan(named, *(page.convert("1", dither=Image.Dither.NONE) for page in grey))
    scan(named, grey[0], name="grey.tif")
    assert rows("Q1", "Q2") == [("B", ""), ("B", "?")]
    examgen.scan(named.folder, "stack.tif", trust_blanks=True)
    assert rows("Q1", "Q2") == [("B", ""), ("B", "")]


def test_a_grey_scan_settles_the_doubts_about_pencil_except_where_they_were_edited(named):
    page, fields = named.page(0)
    for field in fields[:2]:
        page.draw(field.bubbles[1], disc(), 0, darkness=0.42, grain=0.3, rng=np.random.default_rng(1))
        page.draw(field.bubbles[1], disc(), 0, darkness=0.15)
    scan(named, Image.fromarray(page.grey > 120))
    assert rows("Q1", "Q2") == [("?B", "?B")]
    responses = Path("responses.csv")
    responses.write_bytes(responses.read_bytes().replace(b"?B,?B", b"?B,?BC"))
    scan(named, picture(page), name="grey.tif")
    assert rows("Q1", "Q2") == [("B", "?BC")]


def test_pages_of_a_copied_paper_are_joined_by_id_and_never_by_their_order(copied):
    def page(number, student, letter):
        return sheet(copied, 0, {"Q1": letter, "Q60": letter}, number=number, student=student)

    scanning = scan(copied, page(2, "22", "C"), page(1, "11", "A"), page(2, "", "E"), page(1, "22", "D"))
    assert rows("student", "Q1", "Q60") == [("11", "A", "?"), ("22", "D", "C"), ("", "?", "E")]
    assert scanning.findings[0].reason == "page 2 of the answer sheet is missing"
    scan(copied, page(2, "11", "B"))
    assert rows("student", "Q1", "Q60")[0] == ("11", "A", "B")


def test_every_page_is_accounted_for(named, tmp_path):
    # The same codes, but the open item is worth more, and so the bubbles differ.
    remade = PrintedExam(
        tmp_path / "remade", *[[*PAPER[:3], item(4, "open", points=5)]] * 5, students=STUDENTS
    )
    page, _ = named.page(1)
    for left, top, right, bottom in np.int32(
        PER_MM * np.array(named.exam.sheets[named.exam.variants[1].sheet].stamps)
    ):
        page.grey[top:bottom, left:right] = 255
    (tmp_path / "scans").mkdir()
    for name, each in (
        ("a.png", sheet(remade, 0, {})),
        ("b.jpg", sheet(remade, 4, {})),
        ("c.tif", picture(page)),
    ):
        each.save(tmp_path / "scans" / name)
    (tmp_path / "scans" / "d.pdf").write_bytes(b"%PDF-1.7 cut off")
    command = [sys.executable, "-m", "examgen", "scan", named.folder, "scans", "-o", "responses.csv"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "4 pages: 1 with an unreadable code, 2 from another exam, 1 that cannot be opened" in result.stdout
    assert "d.pdf: it is damaged" in result.stderr
    assert rows("code", "Q1", "source") == [("?", "?", "c.tif")]
    review = (tmp_path / "responses-review.html").read_text(encoding="utf-8")
    assert all(name in review for name in ("a.png", "b.jpg", "c.tif", "d.pdf"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("roster.csv", "id,name\n1,Ada\n", "no responses file"),
        ("old.csv", f"code,Q1\n{FOREIGN},A\n", "another exam"),
        ("responses.xlsx", "", "written as CSV"),
    ],
)
def test_a_file_that_is_not_this_exams_responses_is_left_alone(named, tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with pytest.raises(ExamgenError, match=message):
        examgen.scan(named.folder, named.folder / "handout" / "exam.pdf", name)
    assert (tmp_path / name).read_text(encoding="utf-8") == content


def test_without_the_extra_a_sheet_is_made_and_scan_says_what_to_install():
    script = (
        "import sys; sys.modules.update(cv2=None, pypdfium2=None, zxingcpp=None); import examgen;"
        "examgen.make(topics='lwlr', questions=1, answer_sheet=True, out='exam');"
        "from examgen.cli.app import main; sys.argv[1:] = 'scan', 'exam', 'exam/handout/exam.pdf'; main()"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("reading scans needs libraries")
    assert "[scan]" in result.stderr


@pytest.mark.parametrize("tag", ["he", "ar", "de"])
def test_a_sheet_in_another_language_is_read(tmp_path, tag):
    printed = PrintedExam(tmp_path / tag, PAPER, language=tag, words=dict(language(tag).words))
    scanning = scan(printed, sheet(printed, 0, ALL_RIGHT, student="42"))
    assert rows("student", "Q1", "Q2", "Q3.points", "Q4.points") == [("42", "B", "B", "0.666666667", "2.5")]
    assert not scanning.findings


def test_columns_that_are_headed_as_on_the_paper_are_filled(tmp_path):
    printed = PrintedExam(tmp_path / "de", PAPER, language="de", words=dict(language("de").words))
    Path("responses.csv").write_text("code,student,A1,A2,Aufgabe 4 Punkte\n", encoding="utf-8")
    scan(printed, sheet(printed, 0, ALL_RIGHT, student="42"))
    assert rows("A1", "A2", "Aufgabe 4 Punkte") == [("B", "B", "2.5")]


@pytest.mark.parametrize("name", ["stack.tif", "stack.pdf"])
@pytest.mark.parametrize(
    ("limit", "most", "said"),
    [
        ("SCAN_BYTES", 1000, "larger than 0.001 MB"),
        ("SCAN_PAGES", 1, "more than 1 pages"),
        ("SCAN_PIXELS", 1_000_000, "more than 1 megapixels"),
    ],
)
def test_a_scan_past_a_limit_is_listed_with_that_limit(named, monkeypatch, name, limit, most, said):
    monkeypatch.setattr(limits, limit, most)
    pages = scan(named, *[Image.new("L", (1000, 1001), "white")] * 2, name=name).pages
    assert {(page.kind, said in page.remark) for page in pages} == {("broken", True)}


def test_a_picture_past_pillows_limit_is_not_called_damaged(named):
    Image.new("1", (14_000, 14_000)).save("huge.png")
    (page,) = examgen.scan(named.folder, "huge.png").pages
    assert "178 megapixels" in page.remark


@pytest.mark.parametrize("limit", ["NOTES_BYTES", "IMAGE_BYTES"])
def test_earlier_scans_that_unpack_past_a_limit_are_refused(named, monkeypatch, limit):
    scan(named, sheet(named, 0, ALL_RIGHT))
    before = Path("responses.csv").read_bytes()
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(ExamgenError, match=r"responses-scans.dat: its .* is larger"):
        scan(named, sheet(named, 1, ALL_RIGHT))
    assert Path("responses.csv").read_bytes() == before
