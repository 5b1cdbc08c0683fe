import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer

from examgen import ExamgenError
from examgen.cli import app as entry


@pytest.fixture
def received(tmp_path, monkeypatch):
    """Returns the words that a command gets on Windows, in a folder with a few files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(entry, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    Path("my exam").mkdir()
    for name in ("b.xlsx", "a.xlsx", "~$a.xlsx", "room[1].csv", "room1.csv", "week2"):
        Path(name).touch()
    group = typer.main.get_command(entry.app)
    return lambda *words: group.resolve_command(typer.Context(group), list(words))[2]


def test_wildcards_find_files_in_order_but_not_the_lock_of_an_open_workbook(received):
    assert received("grade", "x", "--no-feedback", "*.xlsx") == ["x", "--no-feedback", "a.xlsx", "b.xlsx"]


def test_brackets_are_part_of_a_name(received):
    assert received("grade", "room[1].csv", "room[1].*", "*.ods") == ["room[1].csv", "room[1].csv", "*.ods"]


@pytest.mark.parametrize("value", ["w*2", "$$x$$", "5%%", "$PATH", "%PATH%", "~x"])
def test_the_value_of_an_option_stays_as_typed(received, value):
    assert received("solve", "--step", value) == ["--step", value]


def test_a_tilde_is_the_home_folder(received):
    assert received("make", "~", "-o", "~/final") == [str(Path.home()), "-o", f"{Path.home()}/final"]


def test_a_backslash_that_hides_the_closing_quote_is_named(received):
    with pytest.raises(ExamgenError, match="Leave out that last backslash"):
        received("grade", 'my exam" room1.csv')
