"""Reads the manual's examples, and follows its commands."""

import re
import shlex

from support.commands import ROOT
from typer.testing import CliRunner

from examgen.cli.app import app


def page(name):
    (path,) = (ROOT / "docs").glob(f"*/{name}")
    return path.read_text(encoding="utf-8")


def blocks(name, language):
    """The code blocks of a page of the manual."""
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def follow(commands, *more, status=0, typed=None):
    """Runs each line with `more` added, and returns the output. It skips `preview`, which would wait."""
    printed = ""
    for line in commands.splitlines():
        if (words := shlex.split(line, comments=True)[1:])[0] != "preview":
            outcome = CliRunner().invoke(app, [*words, *more], input=typed, catch_exceptions=False)
            assert outcome.exit_code == status, outcome.output
            printed += outcome.output if status else outcome.stdout
    return printed
