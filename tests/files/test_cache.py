import os
import sys

import pytest
from support.cache import cache_variables

from examgen.files import cache
from examgen.files.cache import entries_folder, remembered
from examgen.files.used_files import note_use


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    for name, value in cache_variables(tmp_path / "cache").items():
        monkeypatch.setenv(name, value)


def test_an_entry_lasts_until_a_file_that_it_read_or_examgen_changes(tmp_path, monkeypatch):
    source, runs = tmp_path / "a.txt", []

    def read():
        note_use(source)
        runs.append(1)
        return source.read_text() if source.exists() else None

    assert [remembered("a", read), remembered("a", read), len(runs)] == [None, None, 1]
    source.write_text("one")
    assert [remembered("a", read), remembered("a", read), len(runs)] == ["one", "one", 2]
    monkeypatch.setattr(cache, "_installation", lambda: "upgraded")
    assert [remembered("a", read), len(runs)] == ["one", 3]
    assert len(list(entries_folder().iterdir())) == 1


def test_an_entry_with_a_changed_digit_is_computed_again():
    remembered("key", lambda: [0.125])
    (file,) = entries_folder().iterdir()
    file.write_bytes(file.read_bytes().replace(b"0.125", b"0.126"))
    assert remembered("key", lambda: [0.125]) == [0.125]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_an_entry():
    remembered("key", lambda: 42)
    modes = [path.stat().st_mode & 0o777 for path in (entries_folder(), *entries_folder().iterdir())]
    assert modes == [0o700, 0o600]


def test_a_full_cache_keeps_its_newer_half(monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 6)
    entries_folder().mkdir(parents=True)
    for age in range(9):
        (file := entries_folder() / f"old{age}").touch()
        os.utime(file, (1000 - age, 1000 - age))
    remembered("new", lambda: 1)
    assert sorted(file.name for file in entries_folder().glob("old*")) == ["old0", "old1", "old2"]
    assert remembered("new", lambda: 2) == 1
