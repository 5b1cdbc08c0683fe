import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
import yaml
from support.commands import problems_of
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app
from examgen.files.yaml_files import load_yaml
from examgen.questions.bank import Bank
from examgen.questions.solver_help.starters import commented, solver_notes
from examgen.solvers.registry import all_solvers
from examgen.text.words import english

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="5" height="5"/></svg>'
WITH_FILES = """\
given:
  x: {csv: data/points.csv, column: x}
text: |
  << image("box.svg", alt="A box") >>

  Sum << x >>.
type: numeric
answer: sum(x)
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    outcome = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def test_the_sample_question_passes_check_without_advice_and_finds_its_schema():
    assert command("new") == "question.yaml\n"
    assert examgen.check("question.yaml").reports[0].findings == ()
    address = re.match(r"# yaml-language-server: \$schema=(\S+)", Path("question.yaml").read_text("utf-8"))[1]
    assert "examgen question" in Path(url2pathname(urlparse(address).path)).read_text("utf-8")


def test_the_sample_exam_works_also_with_its_commented_keys():
    (path,) = examgen.new("midterm", exam=True)
    assert len(examgen.generate(path).variants[0].questions) == 4
    examgen.new()
    path.write_text(re.sub(r"(?m)^( *)# ( *(\w+:|- ))", r"\1\2", path.read_text("utf-8")), "utf-8")
    exam = examgen.generate(path)
    assert (len(exam.variants[0].questions), exam.settings.scoring.penalty) == (5, 0.25)


def test_every_solver_has_a_question_to_start_from_and_notes_that_are_comments():
    used = {entry.solver for entry in examgen.list_questions()}
    for name, solver in all_solvers().items():
        if solver.__module__.startswith("examgen."):
            notes = solver_notes(solver)
            assert (name in used or solver.example) and yaml.safe_load(notes) is None
            assert all(f"#   {each} (" in notes for each in solver.inputs())


def test_comments_change_no_question_of_the_bank(write):
    for path in Bank().paths.values():
        file = load_yaml(path)
        assert load_yaml(write(commented(file))).data == file.data, path


@pytest.mark.parametrize("solver", ["gamma-exponential", "hmm"])
def test_a_question_on_a_solver_can_be_made(solver):
    command("new", "own/", "--solver", solver)
    assert examgen.generate(f"own/{solver}.yaml").variants[0].questions[0].solver == solver


def test_a_copy_brings_its_files_and_replaces_nothing(write):
    write(WITH_FILES, "bank/sums/small.yaml")
    write("x\n1\n2\n4\n", "bank/sums/data/points.csv")
    write(PICTURE, "bank/sums/box.svg")
    written = examgen.new("a/copy.yaml", copy_of="sums/small", bank="bank")
    assert {path.as_posix() for path in written} == {"a/copy.yaml", "a/data/points.csv", "a/box.svg"}
    assert examgen.solve("a/copy.yaml").answer == 7
    assert examgen.new("a/second.yaml", copy_of="sums/small", bank="bank") == [Path("a/second.yaml")]

    write("mine", "b/box.svg")
    assert "never replaced" in problems_of(examgen.new, "b/", copy_of="sums/small", bank="bank")[0][1]
    assert [(path.name, path.read_text("utf-8")) for path in Path("b").iterdir()] == [("box.svg", "mine")]
    assert "never replaced" in problems_of(examgen.new, "a/copy.yaml")[0][1]
    assert examgen.solve("a/copy.yaml").answer == 7


def test_wrong_names_and_usage_write_nothing():
    assert "Did you mean 'lwlr'?" in problems_of(examgen.new, solver="lwrl")[0][1]
    assert "gda/identity-covariance" in problems_of(examgen.new, copy_of="gda/identity")[0][1]
    assert CliRunner().invoke(app, ["new", "--exam", "--solver", "gda"]).exit_code == 2
    assert list(Path().iterdir()) == []


def test_a_bank_of_ones_own_works_in_every_command(write):
    question = "draw:\n  a: integer(11, 99)\ntext: Double << a >>.\ntype: numeric\nanswer: {} * a\n"
    write(question.format(3), "course/sums/double.yaml")
    write("questions: [sums/double, {topic: sums}]\n", "exam.yaml")
    bank = ("--bank", "course")
    assert "sums/double" in command("list", "--topic", "sums", *bank)
    assert "Double" in command("solve", "sums/double", *bank)
    for named in (["sums/double"], ["--topic", "sums"], ["exam.yaml"]):
        assert "sums/double: ok" in command("check", *named, "-n", "2", *bank)
    assert command("check", "-n", "2", *bank).count("\n") == 1
    command("make", "exam.yaml", "--format", "json", "-o", "out", *bank)

    (paper,) = examgen.load_exam("out").variants
    first, second = (2 * each.given["a"] for each in paper.questions)
    write(f"code,Q1,Q2\n{paper.code},{first},{second}\n", "responses.csv")
    write(question.format(2), "course/sums/double.yaml")
    write("- {question: sums/double, solve_with: sums/double, reason: Not tripled.}\n", "corrections.yaml")
    command("grade", "out", "responses.csv", "--corrections", "corrections.yaml", "--no-feedback", *bank)
    assert examgen.grade("out", "responses.csv", feedback=False, bank="course").results[0].points == 2


def test_an_exam_with_every_fixed_word_works_as_it_is():
    command("new", "klausur.yaml", "--words")
    assert examgen.generate("klausur.yaml").settings.words == english()


def test_a_copied_template_replaces_the_built_in_one():
    command("new", "look", "--template", "md/paper.md")
    copy = Path("look/md/paper.md")
    copy.write_text("OUR OWN\n" + copy.read_text(encoding="utf-8"), encoding="utf-8")
    command("make", "gda/identity-covariance", "--format", "md", "--templates", "look", "-o", "quiz")
    assert next(Path("quiz/handout/papers").glob("*.md")).read_text(encoding="utf-8").startswith("OUR OWN")
    assert "never replaced" in problems_of(examgen.copy_templates, "md", "look")[0][1]


def test_a_group_of_templates_is_copied_whole():
    assert examgen.copy_templates("tex") == [
        Path("templates/tex/paper.tex"),
        Path("templates/tex/preamble.tex"),
    ]


@pytest.mark.parametrize(
    ("name", "fix"),
    [("style.typ", "Did you mean 'pdf/style.typ'?"), ("../errors.py", "a whole group: canvas")],
)
def test_an_unknown_template_is_refused(name, fix):
    assert fix in problems_of(examgen.copy_templates, name)[0][1]
