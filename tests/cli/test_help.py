import re
import tomllib

import pytest
import typer
from support.commands import ROOT
from typer.testing import CliRunner

from examgen.cli.app import app


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).list_commands(None)])
def test_each_help_has_an_example(command):
    outcome = CliRunner().invoke(app, f"{command} --help")
    assert re.search(rf"Example: examgen {command}", outcome.stdout)


def test_the_version_is_the_distribution_s():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert CliRunner().invoke(app, "--version").stdout == f"examgen {project['version']}\n"


def test_a_mistyped_command_gets_the_nearest():
    assert "Did you mean 'grade'" in CliRunner().invoke(app, "grde").output
