import errno
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest
from support.commands import files_in

import examgen
from examgen.files import work_folders
from examgen.files.replacing import draft_folder
from examgen.files.work_folders import temporary_folder

RUN = """
import sys
from pathlib import Path
from examgen.files.replacing import draft_folder
with draft_folder(Path(sys.argv[1]), Path()) as draft:
    (draft / "key.csv").write_text("B")
    print(flush=True)
    input()
"""


@contextmanager
def other_run(path):
    """Keeps a process at work on a draft of `path`, and then kills it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", RUN, path], **pipes) as process:
        process.stdout.readline()
        try:
            yield
        finally:
            process.kill()


@pytest.fixture
def abandoned(tmp_path):
    with other_run(tmp_path / "exam"):
        pass
    [holder] = tmp_path.iterdir()
    assert keys_in(holder)
    return holder


def keys_in(folder):
    return len(list(folder.rglob("key.csv")))


def later_run(folder):
    with draft_folder(folder / "other", folder):
        pass


@pytest.mark.parametrize("place", ["exams/midterm", "exams/midterm/exam"], ids=["new", "empty"])
def test_make_removes_a_killed_run_s_draft_but_not_a_running_one_s(tmp_path, write, place):
    question, draft = write("text: Is it?\ntype: true-false\nanswer: true"), tmp_path / place
    with other_run(draft):
        running = set(draft.parent.iterdir())
        with other_run(draft):
            pass
        assert keys_in(draft.parent) == 2
        examgen.make(question, formats="json", out=tmp_path / "exams/midterm")
        assert set(draft.parent.glob(".*")) == running
        assert keys_in(*running) == 1


def test_a_draft_of_this_very_process_stays(tmp_path):
    with draft_folder(tmp_path / "exam", tmp_path) as draft:
        later_run(tmp_path)
        assert draft.is_dir()
    assert list(tmp_path.iterdir()) == []


def test_another_machine_s_draft_stays(tmp_path, abandoned, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "another machine")
    later_run(tmp_path)
    assert keys_in(abandoned)


def test_what_a_user_made_or_rescued_stays(tmp_path, abandoned):
    abandoned.rename(tmp_path / f"{abandoned.name} copy")
    (tmp_path / ".notes.unfinished-20260101/new").mkdir(parents=True)
    (tmp_path / ".notes.unfinished-20260101/new/list").write_text("mine")
    (tmp_path / ".notes.unfinished-20260101/owner").write_text("Ada")
    (tmp_path / ".file.unfinished-20260101").write_text("mine")
    if os.name == "posix":
        abandoned.symlink_to(tmp_path / f"{abandoned.name} copy")
    before = files_in(tmp_path)
    later_run(tmp_path)
    assert files_in(tmp_path) == before


def test_without_locks_a_draft_works_and_is_never_taken_for_abandoned(tmp_path, monkeypatch):
    def refuse(file):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(work_folders, "_lock", refuse)
    with draft_folder(tmp_path / "exam", tmp_path) as draft:
        monkeypatch.undo()
        later_run(tmp_path)
        assert draft.is_dir()
    assert list(tmp_path.iterdir()) == []


def test_a_removal_that_fails_is_finished_later(tmp_path, abandoned, monkeypatch):
    rmtree = shutil.rmtree
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", lambda path, **how: path.name == "new" or rmtree(path, **how))
        later_run(tmp_path)
    assert keys_in(abandoned)
    later_run(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_temporary_folder_is_private_and_clears_away_abandoned_ones(tmp_path, abandoned, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with temporary_folder() as folder:
        assert list(tmp_path.iterdir()) == [folder.parent]
        assert os.name != "posix" or folder.parent.stat().st_mode & 0o077 == 0
    assert list(tmp_path.iterdir()) == []
