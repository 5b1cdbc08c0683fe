"""An exam's folder on disk. Whatever is written appears whole or not at all."""

import errno
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.invalid_values import fault_in
from examgen.files.names import contents_of
from examgen.files.replacing import draft_folder, patiently
from examgen.files.sizes import refuse_larger
from examgen.files.work_folders import draft_path
from examgen.progress import Progress, silent
from examgen.record.checksums import checksums_of, failing_checksums, failing_codes
from examgen.record.exam import FORMAT, Exam
from examgen.record.parts import TYPES
from examgen.text.shortening import some_of

HANDOUT = Path("handout")
STAFF = Path("staff")
RECORD = STAFF / "exam.json"
_LOCK = STAFF / ".lock"
_RESTORE = (
    "Undo any edit, or restore the file from a backup. "
    "To change a key or points, write a correction in staff/corrections.yaml."
)


def save_exam(exam: Exam, folder: Path) -> None:
    (folder / STAFF).mkdir(exist_ok=True)
    content = to_json(replace(exam, checksums=checksums_of(exam)), inf_nan_mode="null")
    fix = "Make fewer papers at a time, or give the questions less data."
    refuse_larger(len(content), limits.RECORD_BYTES, fix, RECORD, "the exam's record")
    (folder / RECORD).write_bytes(content)


def load_exam(folder: Path | str) -> Exam:
    """Reads the record of an exam that `make` wrote. One whose keys were edited is refused."""
    path = _record_in(Path(folder))
    refuse_larger(path.stat().st_size, limits.RECORD_BYTES, _RESTORE, path)
    try:
        # Parsing first and checking afterwards is faster than `validate_json`.
        record = from_json(path.read_bytes().removeprefix(BOM_UTF8), allow_inf_nan=False)
        _refuse_other_format(record, path)
        exam = _reader().validate_python(record)
    except ValueError as error:
        raise ExamgenError(f"the record is damaged: {_damage(error)}", _RESTORE, Place(path)) from None
    if edited := failing_checksums(exam) if exam.checksums else failing_codes(record):
        message = (
            f"the record was edited: the keys, points or owner no longer fit the code {some_of(edited, 1)}"
        )
        raise ExamgenError(message, _RESTORE, Place(path))
    return exam


@cache
def _reader() -> TypeAdapter[Exam]:
    return TypeAdapter(Exam)


def _damage(error: ValueError) -> str:
    """Returns the first fault in the record, after the name of its field."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    field = ".".join(str(key) for key in first["loc"] if key not in TYPES)
    return f"{field} {fault_in(first)}".strip()


def _record_in(folder: Path) -> Path:
    if not (folder / RECORD).is_file():
        raise ExamgenError(
            f"this is not an exam's folder: it has no {RECORD.as_posix()}",
            "Give the folder that `examgen make` wrote.",
            Place(folder),
        )
    return folder / RECORD


def _refuse_other_format(record: object, path: Path) -> None:
    version = record.get("format") if isinstance(record, dict) else None
    if isinstance(version, int) and version != FORMAT:
        raise ExamgenError(
            f"the record has format {version}, and this examgen reads format {FORMAT}",
            "Upgrade examgen.",
            Place(path),
        )


@contextmanager
def locked(folder: Path, progress: Progress = silent) -> Iterator[None]:
    """Waits until no other command is at work on this exam, and keeps others waiting meanwhile."""
    from filelock import FileLock, Timeout

    if _is_read_only(_record_in(folder).parent):
        yield  # Scanning needs only to read the folder.
        return
    lock = FileLock(folder / _LOCK)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            progress("Waiting for another examgen command on this exam", 0, 1)
    try:
        yield
    finally:
        # Whoever then gets the lock on the removed file tries again. On Windows, releasing removes it.
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


def _is_read_only(folder: Path) -> bool:
    """Returns whether a new file is refused here. On Windows, `os.access` cannot tell."""
    trial = draft_path(folder / "trial")
    try:
        trial.touch(exist_ok=False)
    except OSError as error:
        return error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
    with suppress(OSError):  # A virus scanner may have opened it.
        trial.unlink()
    return False


class FolderTakenError(ExamgenError):
    """Something is where a new exam was to go."""


def refuse_taken(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or contents_of(folder)):
        raise FolderTakenError(
            "this already exists, and an exam is never replaced",
            "Choose a new folder with -o.",
            Place(folder),
        )


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yields a hidden folder to fill, which becomes `folder` if all goes well."""
    refuse_taken(folder)
    # An empty folder stays where it is: it may be a working directory, or the only place that can be written.
    is_there = folder.is_dir()
    target = folder.resolve()
    with draft_folder(target / "exam" if is_there else target, shown=folder) as draft:
        yield draft
        refuse_taken(folder)
        try:
            if is_there:
                # The staff's part moves last: a folder with a record is complete.
                for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == STAFF.name):
                    patiently(entry.rename, target / entry.name)
            else:
                patiently(draft.rename, target)
        except OSError:
            refuse_taken(folder)
            raise
