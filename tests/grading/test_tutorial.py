import re
import shlex
from pathlib import Path

from support.commands import ROOT
from support.simulation import sit
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app

TUTORIAL = (ROOT / "docs/tutorials/exam-day.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)


def run(command, *more):
    outcome = CliRunner().invoke(app, [*shlex.split(command)[1:], *more], catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan, correction, appeal = blocks("yaml")
    make, large, _scan, first, publish, show, resit = blocks("sh")
    roster = blocks("csv")[0] + "".join(f"{n:05},Student {n}\n" for n in range(3, 13))
    for name, text in {"midterm.yaml": plan, "class.csv": roster, "resit.csv": blocks("csv")[0]}.items():
        Path(name).write_text(text, encoding="utf-8")
    run(make, "--seed", "1", "--format", "json")
    run(large)
    responses, earned = sit(examgen.load_exam("midterm"))
    Path("responses.csv").write_text(responses, encoding="utf-8")
    assert "12 graded" in run(first)
    results = examgen.grade("midterm", "responses.csv", feedback=False).results
    assert [result.points for result in results] == [sum(points.values()) for points in earned]
    Path("midterm/staff/corrections.yaml").write_text(correction + appeal, encoding="utf-8")
    assert "00002 Student 2: " in run(publish, "--no-feedback")
    assert "The second split was right." in run(show)
    run(resit, "--format", "json")
