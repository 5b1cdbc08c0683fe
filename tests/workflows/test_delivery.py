import csv
from email import message_from_bytes, policy
from zipfile import ZipFile

import pytest

import examgen

ROSTER = """
id,name,email
1,"Núñez, José <x@y.z>",jose@example.org
2,Kim Lee,kim1@example.org
3,Kim Lee,kim2@example.org
4,Ann_Marie Roe,
5,Bo Broken,bo@@example.org
"""
HEADER = "Identifier,Full name,Email address,Status,Grade,Maximum grade\n"


@pytest.fixture
def grade(write, tmp_path):
    question = write("type: true-false\ntext: Is 2 even?\nanswer: 2 % 2 == 0")
    made = examgen.make(question, roster=write(ROSTER, "roster.csv"), formats="json", out=tmp_path / "exam")
    codes = [paper.code for paper in made.exam.variants if paper.student]

    def grade(first="T", **options):
        rows = [f"{code},{answer}" for code, answer in zip(codes, [first, *"TFTF"], strict=True)]
        return examgen.grade(made.folder, write("\n".join(["code,Q1", *rows]), "responses.csv"), **options)

    return grade


def drafts(grading):
    files = sorted((grading.folder / "mail").glob("*.eml"))
    return {file.name[0]: message_from_bytes(file.read_bytes(), policy=policy.default) for file in files}


def test_each_student_with_an_address_gets_a_draft_with_their_own_feedback(grade):
    grading = grade()
    messages = drafts(grading)
    assert list(messages) == ["1", "2", "3"]
    for who, address in {"1": "jose", "2": "kim1", "3": "kim2"}.items():
        assert [each.addr_spec for each in messages[who]["To"].addresses] == [f"{address}@example.org"]
        (attachment,) = messages[who].iter_attachments()
        assert attachment.get_content() == grading.feedback[who].read_bytes()
    assert any("bo@@example.org" in note.message for note in grading.notes)
    with (grading.folder / "grades.csv").open(encoding="utf-8-sig") as file:
        assert [row["email"][:4] for row in csv.DictReader(file)] == ["jose", "kim1", "kim2", "", "bo@@"]


def test_a_draft_or_archive_that_is_no_longer_true_is_deleted(grade, write):
    grade(worksheet=write(f"{HEADER}Participant 7,J N,jose@example.org,,,100", "worksheet.csv"))
    grading = grade(first="F", feedback=False)
    assert list(drafts(grading)) == ["2", "3"]
    assert not (grading.folder / "moodle-feedback.zip").exists()


def test_the_archive_names_each_file_by_its_participant(grade, write):
    rows = [
        "Teilnehmer/in71,José Núñez,jose@example.org,,,100",
        "Participant 72,Kim Lee,kim2@example.org,,,100",
        "Participant 73,Kim Lee,other@example.org,,,100",
        "Participant 74,Ann_Marie Roe,ann@example.org,,,100",
        "Participant 75,Bo Broken,another.bo@example.org,,,100",
    ]
    grading = grade(worksheet=write(HEADER + "\n".join(rows), "worksheet.csv"))
    with ZipFile(grading.folder / "moodle-feedback.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    folders = {"1": "José Núñez_71", "3": "Kim Lee_72", "4": "Ann Marie Roe_74"}
    assert files == {
        f"{folder}_assignsubmission_file_/feedback.pdf": grading.feedback[who].read_bytes()
        for who, folder in folders.items()
    }
    assert "lacks the feedback of '2', '5'" in grading.problems[0].message


def test_another_file_is_not_taken_for_a_worksheet(grade, tmp_path):
    with pytest.raises(examgen.ExamgenError, match="no grading worksheet"):
        grade(worksheet=tmp_path / "roster.csv")
