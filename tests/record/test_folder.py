import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from support.classes import CODES, Class, alike, choice, numeric
from support.commands import ROOT

import examgen
from examgen import ExamgenError
from examgen.record.folder import RECORD, locked


@pytest.fixture
def exam(tmp_path):
    return Class(tmp_path, alike(choice(mistakes={"C": "slip"}), numeric(46.0, slip=3.0)))


def edit(folder, path, value):
    """Sets the value at a path such as `variants.0.code`, and saves the record as an editor may."""
    place = record = json.loads((folder / RECORD).read_bytes())
    *above, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in above:
        place = place[key]
    place[last] = value
    (folder / RECORD).write_text(json.dumps(record, indent=2, sort_keys=False), encoding="utf-8-sig")


CHOICE, NUMBER = (f"variants.1.questions.{index}.parts.0." for index in (0, 1))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (CHOICE + "options.0.correct", True),
        (CHOICE + "options.0.mistakes", ["slip"]),
        (CHOICE + "points", 2),
        (CHOICE + "label", "Q2"),
        (NUMBER + "answer", 46.0000001),
        (NUMBER + "answer", "47"),
        (NUMBER + "tolerance", 5),
        (NUMBER + "wrong_answers.0.value", 4),
        ("variants.1.student.id", "789"),
    ],
)
def test_an_edit_that_changes_marks_is_refused(exam, path, value):
    edit(exam.folder, path, value)
    with pytest.raises(ExamgenError, match=f"(?s)edited.* {CODES[1]}\n.*corrections.yaml"):
        exam.grade("code,Q1,Q2\n{0},B,46\n")
    assert not exam.grades.exists()


def test_edited_scoring_rules_are_refused(exam):
    edit(exam.folder, "settings.scoring.penalty", 0.5)
    with pytest.raises(ExamgenError, match="and 3 more"):
        examgen.load_exam(exam.folder)


@pytest.mark.parametrize(
    ("path", "value"), [(CHOICE + "text", "Mended."), (NUMBER + "answer", 46), (NUMBER + "answer", "46")]
)
def test_a_record_that_an_editor_saved_with_the_same_keys_is_read(exam, path, value):
    edit(exam.folder, path, value)
    assert exam.points("code,Q1,Q2\n{1},B,46\n")[1] == 2


@pytest.mark.parametrize(("field", "named"), [("answer", "parts.0.answer"), ("points", "parts.0.points")])
def test_a_word_in_place_of_a_number_is_named(exam, field, named):
    edit(exam.folder, NUMBER + field, "many")
    with pytest.raises(ExamgenError, match=f"damaged.*{named}.* number"):
        examgen.load_exam(exam.folder)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"[1]", "damaged"),
        (b"\xff{", "damaged"),
        (b'{"seed": "1", "variants": [], "x": NaN}', "damaged"),
        (b'{"format": 2}', "Upgrade"),
    ],
)
def test_what_is_no_record_is_refused(exam, content, said):
    (exam.folder / RECORD).write_bytes(content)
    with pytest.raises(ExamgenError, match=said):
        examgen.load_exam(exam.folder)


@pytest.mark.parametrize(
    ("path", "value"),
    [(NUMBER + "answer", 0.8), (CHOICE + "options.1.correct", True), ("variants.1.student.id", "9")],
)
def test_a_record_without_checksums_is_checked_against_its_codes(tmp_path, path, value):
    folder = shutil.copytree(ROOT / "tests/stored/format-1", tmp_path / "exam")
    edit(folder, path, value)
    with pytest.raises(ExamgenError, match="code WVPSSD\n"):
        examgen.load_exam(folder)


@pytest.mark.parametrize("command", ["grade", "render"])
def test_a_second_command_waits_for_the_first(exam, command):
    is_waiting = Event()

    def progress(stage, done, total):
        if stage.startswith("Waiting"):
            is_waiting.set()

    with ThreadPoolExecutor() as pool:
        with locked(exam.folder):
            if command == "grade":
                second = pool.submit(exam.grade, "code,Q1,Q2\n{0},B,46\n", progress=progress)
            else:
                second = pool.submit(examgen.render_exam, exam.folder, ["md"], progress=progress)
            assert is_waiting.wait(60)
            assert not list(exam.folder.glob("*/*/*"))
        second.result()
    assert list(exam.folder.glob("*/*/*"))


def refuse_writing(monkeypatch, code, is_refused):
    """Refuses files as a share does, while `os.access` allows them as it does on Windows."""
    os_open = os.open

    def guarded(path, flags, *more, **named):
        if flags & (os.O_WRONLY | os.O_RDWR) and is_refused(str(path)):
            raise OSError(code, os.strerror(code), str(path))
        return os_open(path, flags, *more, **named)

    monkeypatch.setattr(os, "open", guarded)


@pytest.mark.parametrize("code", [errno.EACCES, errno.EPERM, errno.EROFS])
def test_a_read_only_folder_is_used_without_a_lock(exam, monkeypatch, code):
    refuse_writing(monkeypatch, code, lambda path: "staff" in path)
    with locked(exam.folder):
        assert list((exam.folder / "staff").iterdir()) == [exam.folder / RECORD]


@pytest.mark.skipif(os.name != "posix", reason="filelock opens files otherwise on Windows")
@pytest.mark.parametrize(("code", "name"), [(errno.EACCES, ".lock"), (errno.ENOSPC, "")])
def test_the_lock_is_not_skipped_if_it_is_another_user_s_or_the_disk_is_full(exam, monkeypatch, code, name):
    refuse_writing(monkeypatch, code, lambda path: path.endswith(name))
    with pytest.raises(OSError, match=os.strerror(code)), locked(exam.folder):
        pass
    assert list((exam.folder / "staff").iterdir()) == [exam.folder / RECORD]
