import pytest
from support.commands import files_in
from support.windows import held_open

from examgen.files.replacing import replacing, replacing_all

NAMES = ("a.csv", "b.csv", "c.csv")


def write_all(folder, content):
    with replacing_all(folder) as draft:
        for name in NAMES:
            (draft / name).write_bytes(content)


@pytest.mark.parametrize("name", NAMES)
def test_an_open_file_is_named_and_no_file_changes(tmp_path, name):
    write_all(tmp_path, b"old")
    with held_open(tmp_path / name), pytest.raises(PermissionError) as caught:
        write_all(tmp_path, b"new")
    assert caught.value.filename == str(tmp_path / name)
    assert files_in(tmp_path) == dict.fromkeys(NAMES, b"old")


def test_a_file_that_is_open_for_a_moment_is_waited_for(tmp_path):
    write_all(tmp_path, b"old")
    with held_open(tmp_path / "b.csv", until_waited=True):
        write_all(tmp_path, b"new")
    with held_open(tmp_path / "b.csv", until_waited=True), replacing(tmp_path / "b.csv") as draft:
        draft.write_bytes(b"newest")
    assert files_in(tmp_path) == {"a.csv": b"new", "b.csv": b"newest", "c.csv": b"new"}
