import csv
import json
import shutil
from dataclasses import asdict
from pathlib import Path
from zipfile import ZipFile

import pytest
from support.papers import text_of

import examgen
from examgen.grading.ledger import Change, Entry, load_ledger
from examgen.grading.scan.journal import writing_journal


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "exam")


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("corrections", "expected"), [(None, "expected.csv"), ("corrections.yaml", "expected-corrected.csv")]
)
def test_it_is_graded_as_it_always_was(folder, corrections, expected):
    grading = examgen.grade(
        folder, folder / "responses.csv", corrections=corrections and folder / corrections
    )
    wanted = rows(folder / expected)
    assert [{key: row[key] for key in wanted[0]} for row in rows(grading.folder / "grades.csv")] == wanted
    assert not grading.problems
    assert "That is the recall." in text_of(grading.feedback["001"])


def test_it_is_printed_as_it_always_was(folder):
    examgen.render_exam(folder, ["pdf"], student="001")
    text = text_of(folder / "handout" / "papers" / "Q5Z567.pdf")
    for printed in ("Student Öne", "36 37 28", "(B) 0.493", "True positive rate", "It has nine weights."):
        assert printed in text


def test_its_scans_open_whole(folder):
    path = folder / "scanned" / "responses-scans.dat"
    with ZipFile(path) as archive:
        stored = json.loads(archive.read("pages.json"))
        pictures = {name: archive.read(name) for name in archive.namelist() if name.endswith(".jpg")}
    with writing_journal(path) as journal:
        pages = journal.take_over()
        journal.list_pages(pages.values())
    for page, fields in zip(pages.values(), stored, strict=True):
        read = json.loads(json.dumps(asdict(page)))
        doubts = zip(read.pop("doubts"), fields.pop("doubts"), strict=True)
        assert all(now.items() >= then.items() for now, then in [(read, fields), *doubts])
    assert [page.cells["Q1"] for page in pages.values()] == ["?BD", "D"]
    with ZipFile(path) as archive:
        assert len(pictures) == 3
        assert {name: archive.read(name) for name in pictures} == pictures


def test_its_last_grading_opens_whole_and_is_carried_on(folder):
    folder /= "scanned"
    assert load_ledger(folder / "staff" / "grades" / "last-grading.json").students["001"] == Entry(
        name="Student Öne", score="2.5 of 3 (pass)", fingerprint="17aa78c0d0e01575", feedback="001-RNDZMD.pdf"
    )
    responses = folder / "responses.csv"
    responses.write_bytes(responses.read_bytes().replace(b"?BD", b"D"))
    grading = examgen.grade(folder, responses, feedback=False)
    assert grading.corrections == folder / "appeals.yaml"
    assert grading.changes == [Change("002", "Student Two", "unresolved", "1 of 3 (fail)")]


def test_a_repair_that_draws_other_values_says_where_the_right_file_is(folder, write):
    write("title: New\ndraw: {story: 'integer(1, 9)'}\ntext: << story >>\nanswer: story", "repaired.yaml")
    corrections = write("- {question: own/precision, solve_with: repaired.yaml, reason: Oops}", "fix.yaml")
    with pytest.raises(examgen.ExamgenError, match=r"(?s)no value for 'story'.*own/precision\.yaml from the"):
        examgen.grade(folder, folder / "responses.csv", corrections=corrections)
    assert not (folder / "staff" / "grades").exists()
