import pytest
import typer
from typer.testing import CliRunner

from examgen.cli.app import app
from examgen.errors import ExamgenError


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def offered(line):
    """Returns what bash is offered at the end of this line."""
    words = ["examgen", *line.split(" ")]
    environment = {
        "_EXAMGEN_COMPLETE": "complete_bash",
        "COMP_WORDS": " ".join(words),
        "COMP_CWORD": str(len(words) - 1),
    }
    outcome = CliRunner().invoke(app, env=environment, prog_name="examgen", catch_exceptions=False)
    return outcome.stdout.split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ma", ["make", "manual"]),
        ("--version gra", ["grade"]),
        ("make --answer-", ["--answer-sheet"]),
        ("make --topic lwl", ["lwlr"]),
        ("translate --topic lwl", ["lwlr"]),
        ("make --format moo", ["moodle"]),
        ("practice --difficulty e", ["easy"]),
        ("list --type true", ["true-false"]),
        ("solve lwlr/thr", ["lwlr/through-origin"]),
        ("make gda/identity-covariance lwlr/thr", ["lwlr/through-origin"]),
        ("new --from lwlr/thr", ["lwlr/through-origin"]),
        ("solve --solver adab", ["adaboost"]),
        ("solve --solver lwlr --step predi", ["prediction"]),
        ("solve --solver nonsense --step predi", []),
        ("new --template pdf/sty", ["pdf/style.typ"]),
        ("grade exam --scanner zip", ["zipgrade"]),
        ("translate --language f", ["fi", "fr"]),
        ("manual exam-d", ["exam-day"]),
        ("manual solvers/adab", ["solvers/adaboost"]),
        ("make --bank missing --topic lwl", ["lwlr"]),
        ("make --roster ", []),
        ("make --roster = lw", []),
    ],
)
def test_values_are_offered(line, expected):
    assert offered(line) == expected


def test_a_bank_on_the_line_adds_its_questions(write):
    write("text: a", "course/zebras/stripes.yaml")
    assert offered("make --bank course --topic zeb") == ["zebras"]
    assert offered("make --bank course zeb") == ["zebras/stripes"]


def test_question_files_are_left_to_the_shell(write):
    write("", "lwlr.csv")
    assert "lwlr/through-origin" in offered("solve lw")
    write("", "lwlr.yaml")
    assert offered("solve lw") == []
    assert "lwlr/through-origin" in offered("solve lwlr/")


def test_tab_runs_no_solvers_file(write, tmp_path):
    write("open('ran', 'w').close()", "mine.py")
    assert offered("make --solvers mine.py --topic lwl") == ["lwlr"]
    assert not (tmp_path / "ran").exists()


def test_every_command_completes_its_options():
    for command in typer.main.get_command(app).list_commands(None):
        assert "--help" in offered(f"{command} --")


def test_installing_never_loosens_the_execution_policy_of_powershell(monkeypatch):
    started = []
    monkeypatch.setattr("shellingham.detect_shell", lambda: ("pwsh", "pwsh"))
    monkeypatch.setattr("subprocess.run", lambda *command, **options: started.append(command))
    with pytest.raises(ExamgenError, match="--show-completion"):
        CliRunner().invoke(app, ["--install-completion"], catch_exceptions=False)
    assert not started
