import pytest
from support.commands import run

import examgen

QUESTION = """\
type: numeric
draw:
  a: integer(100, 900)
text: What is << a >> plsu 3?
answer: a + 3
"""
SAME = "same numbers, keys and code"


@pytest.fixture
def first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sum.yaml").write_text(QUESTION)
    (tmp_path / "exam.yaml").write_text("shuffle: true\nquestions: [sum.yaml, {topic: gda}]")
    (tmp_path / "class.csv").write_text("id,name,room,seat\n1,Ada,H1,4\n2,Alan,H1,2\n")
    options = {"roster": "class.csv", "spares": 1, "answer_sheet": True}
    return examgen.make("exam.yaml", formats="json", out="first", **options).exam


def again(tmp_path, old="plsu", new="plus", **options):
    (tmp_path / "sum.yaml").write_text(QUESTION.replace(old, new))
    made = examgen.make("exam.yaml", like="first", formats="json", out="second", **options)
    return made.exam, made.notes[-1]


def test_a_mended_typo_keeps_students_numbers_and_codes(first, tmp_path):
    (tmp_path / "class.csv").unlink()
    _, note = again(tmp_path)
    stored = [(tmp_path / name / "staff/exam.json").read_text("utf-8") for name in ("first", "second")]
    assert stored[0] != stored[1] == stored[0].replace("plsu", "plus")
    assert SAME in note


@pytest.mark.parametrize(
    ("old", "new", "reported"),
    [
        ("a + 3", "a + 30", "the key of sum (on 3 of 3 papers)"),
        ("100, 900", "1000, 9000", "the numbers of sum"),
        ("plsu 3", "plus 4", "the numbers of sum"),
        ("type: numeric", "type: numeric\ntolerance: 0.1", "the key of sum"),
        ("type: numeric", "type: numeric\npoints: 7", "the points of sum"),
    ],
)
def test_any_other_change_is_named(first, tmp_path, old, new, reported):
    _, note = again(tmp_path, old, new)
    assert reported in note
    assert SAME not in note


def test_a_late_student_changes_no_other_paper(first, tmp_path):
    (tmp_path / "class.csv").write_text("id,name\n3,Grace\n1,Ada\n2,Alan\n")
    second, note = again(tmp_path, roster="class.csv")
    assert [paper.code for paper in second.variants[1:]] == [paper.code for paper in first.variants]
    assert "1 added, 0 removed" in note


def test_unnamed_papers_are_made_again_by_the_command(tmp_path):
    first = examgen.make(topics="lwlr", questions=2, n=3, formats="json", out=tmp_path / "a").exam
    options = ["--topic", "lwlr", "--questions", 2, "--format", "json", "--like", tmp_path / "a"]
    assert SAME in run("make", *options, "-o", tmp_path / "b").stderr
    assert examgen.load_exam(tmp_path / "b") == first
    with pytest.raises(examgen.ExamgenError, match="takes the seed"):
        examgen.generate(topics="lwlr", like=tmp_path / "a", seed=1)
