"""What the files of an exam with every kind of part say."""

import csv
import re

import pytest
from pypdfium2 import PdfDocument, raw
from support.commands import files_in
from support.papers import SEED, full_exam, pages, text_of, write_pdfs
from support.pdf_objects import tags, unpacked

from examgen.render.formats.pdf import solution_pdf, staff

EXAM = full_exam()
FIRST, SECOND, SPARE = (variant.code for variant in EXAM.variants)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_pdfs(EXAM, tmp_path_factory.mktemp("exam"))


def lacking(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]


def test_the_files(folder):
    assert set(files_in(folder)) == {
        "handout/exam.pdf",
        "staff/key.pdf",
        "staff/key.csv",
        "staff/attendance.pdf",
        "staff/marking/2-own-taxis.pdf",
        *(
            f"{each}/{code}.pdf"
            for each in ("handout/papers", "staff/solutions")
            for code in (FIRST, SECOND, SPARE)
        ),
    }


def test_a_paper(folder):
    assert not lacking(
        text_of(folder / f"handout/papers/{FIRST}.pdf"),
        *("Machine Learning", "Midterm", "4 March 2027", "90 minutes", "6.5 points", "Søren Holm", "00123"),
        *("four significant digits", "costs 1/4 of its points", "Merit from 72.5%; Pass from 50%"),
        *(
            "Estimation",
            "Take care.",
            "Q2a (1/3 points)",
            "Choose all that apply",
            "(B) False",
            "Formula sheet",
        ),
    )


def test_every_page_has_the_code_and_its_number(folder):
    texts = pages(folder / f"handout/papers/{SPARE}.pdf")
    assert len(texts) == 3
    for number, text in enumerate(texts, start=1):
        assert f"Paper {SPARE} Page {number} of 3" in text


def test_the_handout_gives_nothing_away(folder):
    secrets = (
        SEED,
        "Posterior mean",
        "Taxicab",
        "own/",
        "This is the mode",
        "Pareto",
        "Likelihood",
        "Lecture 7",
    )
    for path in (folder / "handout").rglob("*.pdf"):
        everything = text_of(path) + unpacked(path).decode("latin-1")
        assert "begincmap" in everything
        assert [secret for secret in secrets if secret in everything] == []


def test_a_paper_is_tagged_and_has_alt_text(folder):
    path = folder / f"handout/papers/{FIRST}.pdf"
    assert b"<pdfuaid:part>1<" in unpacked(path)
    assert {("Formula", "α = 1"), ("Figure", "A grey square")} <= tags(path)


def test_a_solution(folder):
    assert not lacking(
        text_of(folder / f"staff/solutions/{FIRST}.pdf"),
        *(
            "Posterior mean",
            "You see taxi number 120",
            "The mean is",
            "Right answer: (B) 1.800",
            "See: Lecture 7",
        ),
        *("(A) This is the mode.", "240 ± 2.4", "120 That is the largest", "Right answer: A, C"),
        *("(B) The class is fixed.", "Pareto with shape one", "1.5 points Normalised"),
    )


def test_the_key(folder):
    assert f"{FIRST} Søren Holm B 240 ± 2.4 AC B by hand" in text_of(folder / "staff/key.pdf")
    with (folder / "staff/key.csv").open(encoding="utf-8-sig", newline="") as file:
        header, _, second, spare = csv.reader(file)
    assert header == ["code", "student", "name", "Q1", "Q2a", "Q2b", "Q2c", "Q2d", "Q2a.tolerance"]
    assert second == [
        SECOND,
        "00456",
        "'=Zoë \"#1\" O'Neil",
        "B",
        "480",
        "AC",
        "B",
        "Pareto with shape one",
        "2.4",
    ]
    assert spare[:3] == [SPARE, "", ""]


def test_markers_get_each_version_once(folder):
    text = text_of(folder / "staff/marking/2-own-taxis.pdf")
    first, second = text.split("Version 2")
    assert not lacking(first, FIRST, SPARE, "median 240", "(0.1235, −2)", "1 point Likelihood")
    assert not lacking(second, SECOND, "median 480")


def test_attendance_is_in_the_rosters_order(folder):
    expected = f'1 Søren Holm 00123 {FIRST} 2 =Zoë "#1" O\'Neil 00456 {SECOND} 3 {SPARE}'
    assert expected in text_of(folder / "staff/attendance.pdf")


def test_the_bytes_depend_on_neither_the_run_nor_the_cores(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("examgen.parallel.cores", lambda: 1)
    assert files_in(write_pdfs(EXAM, tmp_path)) == files_in(folder)


def test_long_lists_come_in_volumes_within_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(staff, "_CELLS_IN_A_VOLUME", 16)
    write_pdfs(EXAM, tmp_path)
    first, second = pages(tmp_path / "staff/attendance.pdf")
    assert not lacking(first, "(1/2)", FIRST, SECOND)
    assert not lacking(second, "(2/2)", f"3 {SPARE}")
    assert not lacking(text_of(tmp_path / "staff/key.pdf"), FIRST, SECOND, SPARE)


def test_the_print_file_is_sound_and_looks_like_the_papers(folder):
    with (
        PdfDocument(folder / "handout/exam.pdf") as joined,
        PdfDocument(folder / f"handout/papers/{SECOND}.pdf") as alone,
    ):
        assert raw.FPDF_DocumentHasValidCrossReferenceTable(joined)
        assert joined.get_metadata_value("Title") == EXAM.settings.title
        assert joined.get_metadata_value("CreationDate") == ""
        assert {page.get_size() for page in joined} == {alone[0].get_size()}
        for index, page in enumerate(alone):
            assert page.render().to_pil().tobytes() == joined[4 + index].render().to_pil().tobytes()


def test_another_language(tmp_path):
    words = {"page": "Seite {page} von {pages}", "points": "{points} Punkte", "paper": "Bogen"}
    write_pdfs(full_exam(language="de-AT", decimal_comma=True, words=words, paper="letter"), tmp_path)
    path = tmp_path / f"handout/papers/{FIRST}.pdf"
    assert not lacking(text_of(path), f"Bogen {FIRST} Seite 1 von", "6,5 Punkte", "72,5%")
    assert re.search(rb"/Lang ?\(de-AT\)", unpacked(path))
    with PdfDocument(path) as pdf:
        assert [round(side) for side in pdf[0].get_mediabox()] == [0, 0, 612, 792]


def test_a_solution_on_its_own_has_no_code():
    text = text_of(solution_pdf(EXAM))
    assert "This is the mode." in text
    assert FIRST not in text
