import pytest
from support.commands import ROOT, problems_of, run

import examgen


def test_a_new_user_is_led_from_the_first_command_to_an_exam(tmp_path):
    first = run("make", "examples/midterm.yaml", cwd=tmp_path)
    assert (first.returncode, "`examgen examples`" in first.stderr) == (1, True)
    next_command = run("examples", cwd=tmp_path).stderr.removeprefix("Next: examgen").split()
    assert run(*next_command, "--format", "json", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("function", [examgen.solve, examgen.Preview, examgen.Practice])
def test_only_a_missing_example_gets_that_advice(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "examgen examples" in problems_of(function, "examples/lwlr.yaml")[0][1]
    assert "examgen examples" not in problems_of(function, "examples/mine.yaml")[0][1]


def test_every_file_is_copied_and_each_exam_described(tmp_path):
    copied = examgen.copy_examples(tmp_path / "new" / "folder")
    originals = {path for kind in ("yaml", "csv") for path in (ROOT / "examples").rglob(f"*.{kind}")}
    assert {ROOT / "examples" / path.relative_to(copied.folder) for path in copied.written} == originals
    assert "midterm.yaml" in copied.exams
    assert "lwlr.yaml" not in copied.exams
    assert all(sentence.endswith(".") for sentence in copied.exams.values())


def test_a_changed_file_is_kept_and_a_deleted_one_comes_back(tmp_path):
    examgen.copy_examples(tmp_path)
    (tmp_path / "midterm.yaml").write_text("title: [mine")
    (tmp_path / "lwlr.yaml").unlink()
    again = examgen.copy_examples(tmp_path)
    assert (again.written, again.kept) == ((tmp_path / "lwlr.yaml",), (tmp_path / "midterm.yaml",))
    assert (tmp_path / "midterm.yaml").read_text() == "title: [mine"


def test_a_file_is_no_folder(write):
    assert "not a folder" in problems_of(examgen.copy_examples, write("", "examples"))[0][1]
