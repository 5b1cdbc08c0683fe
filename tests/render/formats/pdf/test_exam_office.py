"""Rooms, seats, the attendance list and the cover."""

import re

import pytest
from support.papers import boxes, pages, text_of

import examgen

ROSTER = """\
Matrikelnummer;Name;Hörsaal;Sitzplatz
101;Ada;H10;A1
102;Alan;H2;A10
103;Grace;;
104;Edsger;H2;A2
"""
EXAM = """\
cover: Do **not** turn over. $x^2$
words: {student_id: Immatrikulationsnummer}
scoring:
  grades: {pass: 50, fail: 0}
questions:
  - {question: gda/identity-covariance, points: 2.5}
  - {question: lwlr/through-origin, points: 4}
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    (folder / "class.csv").write_text(ROSTER, encoding="utf-8")
    (folder / "exam.yaml").write_text(EXAM)
    options = {"roster": folder / "class.csv", "spares": 1, "formats": ["pdf", "html", "md", "tex"]}
    return examgen.make(folder / "exam.yaml", out=folder / "out", **options)


def names_in(text):
    return list(dict.fromkeys(re.findall("Ada|Alan|Grace|Edsger", text)))


def test_papers_are_printed_by_room_and_seat(made):
    assert names_in(text_of(made.folder / "handout/exam.pdf")) == ["Edsger", "Alan", "Ada", "Grace"]
    assert names_in(text_of(made.folder / "staff/key.pdf")) == ["Ada", "Alan", "Grace", "Edsger"]


def test_each_room_has_its_own_attendance_list(made):
    lists = pages(made.folder / "staff/attendance.pdf")
    assert [names_in(page) for page in lists] == [["Edsger", "Alan"], ["Ada"], ["Grace"]]
    assert "Room: H2" in lists[0]
    assert "A2 Edsger 104" in lists[0]
    assert made.exam.variants[-1].code in lists[2]


def test_a_long_heading_ends_before_the_next_begins(made):
    _, characters = boxes(made.folder / "staff/attendance.pdf")[0]
    printed = [each for each in characters if each[0].strip()]
    start = "".join(each[0] for each in printed).index("nummerPaper")
    assert printed[start + 5][3] < printed[start + 6][1]


def test_the_cover_is_a_page_of_its_own_with_the_points(made):
    code = made.exam.variants[1].code
    cover, second, *_ = pages(made.folder / f"handout/papers/{code}.pdf")
    for text in ("Alan", "Room: H2", "Seat: A10", "Do not turn over", "Q1 Q2 Total Grade Points 2.5 4 6.5"):
        assert text in cover
    assert second.startswith("Instructions")
    assert "turn over" not in text_of(made.folder / f"staff/solutions/{code}.pdf")


@pytest.mark.parametrize("extension", ["html", "md", "tex"])
def test_other_papers_have_the_cover_and_the_seat(made, extension):
    paper = (made.folder / f"handout/papers/{made.exam.variants[1].code}.{extension}").read_text("utf-8")
    assert re.search("Seat: A10.*turn over.*Total.*Earned.*Instructions", paper, re.DOTALL)


def test_a_seat_that_is_given_twice_is_reported(tmp_path):
    (tmp_path / "class.csv").write_text(ROSTER.replace("A10", "a2"), encoding="utf-8")
    notes = []
    examgen.generate("gda/identity-covariance", roster=tmp_path / "class.csv", on_note=notes.append)
    assert ["104 has the same seat as 102" in note for note in notes] == [True]
