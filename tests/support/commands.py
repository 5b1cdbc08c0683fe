import os
import subprocess
import sys
from pathlib import Path

import pytest

from examgen import ExamgenError

ROOT = Path(__file__).parents[2]


def run(*arguments, cwd=None, input=None, **environment):
    """Runs the command in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "examgen", *map(str, arguments)],
        cwd=cwd,
        input=input,
        env={**os.environ, **environment},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def problems_of(function, *arguments, **options):
    """The problems that a call reports, each as its line and its text."""
    with pytest.raises(ExamgenError) as caught:
        function(*arguments, **options)
    return [(p.place and p.place.line, f"{p.message} | {p.fix}") for p in caught.value.problems]


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
