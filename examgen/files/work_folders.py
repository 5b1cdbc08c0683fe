"""Folders for work in progress. A later run removes those that a killed run left behind.

Each has an owner file, which its run keeps locked. The system drops the lock however the run ends.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

UNFINISHED = ".unfinished-"
_OWNER, _CONTENT = "owner", "new"


def draft_path(path: Path) -> Path:
    """Returns a hidden path beside `path` that no other run uses."""
    return path.with_name(f".{path.name[:40]}{UNFINISHED}{os.urandom(4).hex()}")


@contextmanager
def work_folder(holder: Path, mode: int = 0o777) -> Iterator[Path]:
    """Makes `holder`, a `draft_path`, and yields an empty folder in it that may be moved away."""
    _remove_abandoned(holder.parent)
    try:
        holder.mkdir(mode)
        with (holder / _OWNER).open("xb", buffering=0) as owner:
            # Signed only once it is locked. Without locks it stays unsigned, and no other run removes it.
            with suppress(OSError):
                _lock(owner)
                owner.write(_machine())
            (holder / _CONTENT).mkdir()
            yield holder / _CONTENT
    finally:
        _remove(holder)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Yields an empty folder among the system's temporary files, which only this user can read."""
    from tempfile import gettempdir

    with work_folder(draft_path(Path(gettempdir(), "examgen")), mode=0o700) as folder:
        yield folder


def _remove_abandoned(parent: Path) -> None:
    with suppress(OSError):
        for holder in parent.glob(f".*{UNFINISHED}{'[0-9a-f]' * 8}"):
            if _is_abandoned(holder):
                _remove(holder)


def _is_abandoned(holder: Path) -> bool:
    """Returns whether a run on this machine made the folder and has ended."""
    with suppress(OSError):
        if not holder.is_symlink() and (holder / _OWNER).is_file():
            with (holder / _OWNER).open("r+b", buffering=0) as owner:
                # A network or synced folder may not show another machine's lock.
                if owner.read(1024) == _machine():
                    owner.seek(0)
                    _lock(owner)
                    return True
    return False


def _remove(holder: Path) -> None:
    """Removes the owner file last, so that a later run can finish what is interrupted or refused here."""
    shutil.rmtree(holder / _CONTENT, ignore_errors=True)
    if not os.path.lexists(holder / _CONTENT):
        shutil.rmtree(holder, ignore_errors=True)


def _lock(file: BinaryIO) -> None:
    """Locks a file until it is closed, or raises `OSError`. Importing filelock would slow every `make`."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _machine() -> bytes:
    """Returns this machine's name, and its system, since Linux inside Windows has the same name."""
    from socket import gethostname

    return os.fsencode(f"{sys.platform} {gethostname()}\n")
