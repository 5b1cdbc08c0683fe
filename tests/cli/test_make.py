import json

import pytest
from support.commands import ROOT, files_in, run
from support.papers import text_of

import examgen


def test_a_topic_becomes_papers_a_key_and_solutions(tmp_path):
    result = run("make", "--topic", "gda", "-n", 2, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    (folder,) = tmp_path.iterdir()
    written = files_in(folder)
    record = json.loads(written["staff/exam.json"])
    codes = [paper["code"] for paper in record["variants"]]
    assert written.keys() == {
        *("handout/exam.pdf", "staff/exam.json", "staff/key.pdf", "staff/key.csv", "staff/responses.xlsx"),
        *(f"{kind}/{code}.pdf" for kind in ("handout/papers", "staff/solutions") for code in codes),
    }
    assert len(record["variants"][0]["questions"]) == len(list((ROOT / "question_bank/gda").glob("*.yaml")))
    assert codes[0] in text_of(written[f"handout/papers/{codes[0]}.pdf"])
    assert not any(
        record["seed"].encode() in content for name, content in written.items() if "handout" in name
    )


def test_a_seed_gives_the_same_exam_in_any_process_and_format(tmp_path):
    exam = ROOT / "examples/midterm.yaml"
    run("make", exam, "-n", 3, "--seed", 7, "-o", tmp_path / "a", PYTHONHASHSEED="1")
    run("make", exam, "-n", 3, "--seed", 7, "-o", tmp_path / "b", "--format", "json", PYTHONHASHSEED="2")
    assert files_in(tmp_path / "b") == {"staff/exam.json": files_in(tmp_path / "a")["staff/exam.json"]}
    assert examgen.load_exam(tmp_path / "a") == examgen.generate(exam, n=3, seed=7)


def test_an_exam_is_never_replaced(tmp_path):
    examgen.make(topics="lwlr", formats="json", out=tmp_path / "exam")
    before = files_in(tmp_path)
    result = run("make", "--topic", "gda", "-o", tmp_path / "exam")
    assert (result.returncode, files_in(tmp_path)) == (1, before)
    assert "never replaced" in result.stderr


def test_a_failure_while_writing_leaves_nothing(tmp_path):
    def interrupt(stage, done, total):
        if stage != "Drawing":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        examgen.make(topics="lwlr", n=3, out=tmp_path / "exam", progress=interrupt)
    assert list(tmp_path.iterdir()) == []


def test_bad_input_and_wrong_usage(write, tmp_path):
    file = write("text: x\nanswr: 1")
    result = run("make", file.name, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "question.yaml:2: unknown key 'answr'\n  Did you mean 'answer'?\n"
    assert run("make", cwd=tmp_path).returncode == 2
    assert list(tmp_path.iterdir()) == [file]
