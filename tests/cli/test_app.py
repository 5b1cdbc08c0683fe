import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.commands import ROOT, files_in, run

import examgen

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and locales")
QUESTION = "text: Is $x_1^{24} - \\theta \\le 3$?\ntype: true-false\nanswer: 1 < 2"


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_request_to_stop_leaves_nothing_even_if_it_is_repeated(tmp_path, name):
    number = getattr(signal, name)
    process = subprocess.Popen(
        [sys.executable, "-m", "examgen", "make", "lwlr/through-origin", "-n", "150"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while process.poll() is None and not any(tmp_path.glob("*/*/handout")):
        time.sleep(0.01)
    for _ in range(20):
        process.send_signal(number)
        time.sleep(0.002)
    assert b"Traceback" not in process.communicate()[1]
    assert process.returncode in (128 + number, -number)  # The last may come as Python shuts down.
    assert list(tmp_path.iterdir()) == []


def test_ctrl_c_during_the_imports_prints_nothing():
    code = "import examgen.cli; raise KeyboardInterrupt"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).stderr == b""


@posix_only
def test_accents_in_file_names_under_the_c_locale(write, tmp_path):
    write(QUESTION, "é.yaml")
    write("questions: [é.yaml]", "exam.yaml")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run("make", "exam.yaml", "--format", "json", "-o", "ü 1", cwd=tmp_path, **locale)
    assert "ü 1" in result.stdout, result.stderr
    assert examgen.load_exam(tmp_path / "ü 1").variants[0].questions[0].id == "é"


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_the_output_is_utf8_whatever_the_system_s_encoding(write, encoding):
    assert "x₁²⁴ − θ ≤ 3" in run("solve", write(QUESTION), PYTHONIOENCODING=encoding).stdout


def test_the_slower_of_two_runs_with_one_seed_takes_the_next_name(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, other = write(QUESTION), []

    def overtake(stage, done, total):
        if stage != "Drawing" and not other:
            other.append(examgen.make(file, seed=1, formats="json"))

    made = examgen.make(file, seed=1, formats="md", progress=overtake)
    assert made.folder.name == f"{other[0].folder.name}-2"
    assert not (other[0].folder / "handout").exists()


def test_an_empty_folder_is_filled_without_touching_its_parent(write, tmp_path):
    file, out = write(QUESTION), tmp_path / "mount" / "out"
    (out / ".exam.unfinished-0").mkdir(parents=True)
    beside = set()
    examgen.make(file, out=out, formats="md", progress=lambda *_: beside.update(out.parent.iterdir()))
    assert beside == {out}
    assert examgen.load_exam(out).variants


@pytest.fixture
def graded(write, tmp_path):
    made = examgen.make(write(QUESTION), formats="json", out=tmp_path / "exam")

    def graded(answer, **options):
        return examgen.grade(
            made.folder, write(f"code,Q1\n{made.exam.variants[0].code},{answer}", "r.csv"), **options
        )

    return graded


def test_a_full_disk_leaves_the_last_grading_whole(graded, monkeypatch):
    folder = graded("T").folder
    before, write_bytes = files_in(folder), Path.write_bytes

    def fill_up(path, content):
        if "canvas" in path.name:
            raise OSError(28, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space left") as caught:
        graded("F")
    assert (caught.value.filename, files_in(folder)) == (str(folder), before)


def test_feedback_is_not_trusted_once_the_notes_of_its_grading_are_lost(graded):
    first = graded("WAHR")
    assert first.results[0].points == 1
    (first.folder / "last-grading.json").unlink()
    assert graded("FALSCH", feedback=False).results[0].points == 0
    assert not any(path.exists() for path in first.feedback.values())


def test_a_reprint_finds_an_id_without_its_zeros(write, tmp_path):
    roster = write("id,name\n00123,Ann\n00124,Bo", "class.csv")
    made = examgen.make(write(QUESTION), roster=roster, formats="json", out=tmp_path / "exam")
    files = examgen.render_exam(made.folder, ["md"], student="124").files
    assert {file.stem for file in files} == {made.exam.variants[1].code}


def test_a_numeric_solve_imports_no_other_solver_type_figure_or_command():
    result = run("solve", ROOT / "examples/lwlr.yaml", PYTHONVERBOSE="1")
    imported = set(re.findall(r"^import '([\w.]+)'", result.stderr, re.MULTILINE))
    assert "examgen.solvers.regression.lwlr" in imported
    assert imported.isdisjoint(
        [
            "sympy",
            "typst",
            "examgen.cli.commands.make",
            "examgen.record.figures",
            "examgen.record.parts.formula",
            "examgen.solvers.classifiers",
        ]
    )
