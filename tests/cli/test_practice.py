import io
import re
import tempfile
from pathlib import Path

import pytest
from PIL import Image
from support.commands import run
from support.practice import EVERY_TYPE, FIXED, WIDE_DRAW, practise
from typer.testing import CliRunner

from examgen.cli.app import app


def test_a_piped_sitting(write):
    result = run("practice", write(EVERY_TYPE), input="what\n\na\nA c\nt\n3\n\n7\ny\ny\n", PYTHONUTF8="1")
    assert (result.returncode, result.stderr) == (0, "")
    in_order = [
        "'what' cannot be read",
        "Not right.",
        "One is less than three.",
        "Right answer: B  The second.",
        "✓ Right.",
        "✓ Right.",
        "The fraction is upside down.",
        "THE MODEL",
        "7 points are not between 0 and 2",
        "Worked solution?",
        "THE WORKING",
        "Summary",
        "Score: 3 of 5 right, 4 of 6 points",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), result.stdout, re.DOTALL)
    assert result.stdout.count("THE WORKING") == 1


@pytest.mark.parametrize("ending", ["q\n", "QUIT\n", ""])
def test_stopping_scores_only_what_was_answered(write, ending):
    shown = practise(write(EVERY_TYPE), typed="b\ns\n" + ending)
    assert shown.endswith("Score: 1 of 2 right\n") and "THE WORKING" not in shown


def test_ctrl_c_ends_with_the_summary(write, monkeypatch):
    answers = ["b"]

    def type_or_interrupt(prompt):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", type_or_interrupt)
    assert practise(write(EVERY_TYPE)).endswith("Score: 1 of 1 right\n")


def test_it_stops_after_so_many_questions(write):
    shown = practise(write(WIDE_DRAW), "-n", 2, typed="1\n\n" * 5)
    assert "Question 2 of 2" in shown and shown.endswith("Score: 0 of 2 right\n")


def test_an_open_part_with_no_model_of_its_own_waits_for_the_working(write):
    text = """
    text: Think.
    solution: THE WORKING
    parts: [{text: First., type: open}, {text: Second., type: numeric, answer: 4}]
    """
    shown = practise(write(text), typed="\n4\ny\n")
    assert shown.index("Second.") < shown.index("THE WORKING") < shown.index("Did you get (a) right?")
    assert shown.endswith("Score: 2 of 2 right\n")


def test_a_picture_is_written_out_and_a_solutions_picture_is_kept_back(write, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    Image.new("RGB", (8, 8), "red").save(tmp_path / "asked.png")
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "solved.png")
    text = FIXED.replace("twenty-one?", "<< image('asked.png', 'Red') >>")
    shown = practise(write(text + "solution: << image('solved.png', 'Blue') >>"), typed="v\n42\nn\n")
    [path] = set(re.findall("The figure is in (.*)", shown))
    assert Image.open(io.BytesIO(Path(path).read_bytes())).convert("RGB").getpixel((4, 4)) == (255, 0, 0)


def test_without_a_topic_it_lists_them(write, tmp_path):
    write(FIXED, "bank/own/a.yaml")
    lines = practise("--bank", tmp_path / "bank").splitlines()
    assert "own 1" in lines and any(line.startswith("roc-auc ") for line in lines)


def test_the_page_for_a_topic(tmp_path):
    assert "3 questions" in practise("--html", "--topic", "lwlr", "-n", 3, "-o", tmp_path / "p.html")
    assert (tmp_path / "p.html").read_text(encoding="utf-8").count("<form") == 3


@pytest.mark.parametrize("arguments", [["--html"], ["--topic", "gda", "-o", "p.html"], ["-n", "0"]])
def test_wrong_usage(arguments):
    assert CliRunner().invoke(app, ["practice", *arguments]).exit_code == 2
