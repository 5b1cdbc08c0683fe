"""Tracking the files that some work reads, so that it can be redone when one changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os import DirEntry
from pathlib import Path

Stamp = tuple[int, ...] | None


class UsedFiles(dict[Path, Stamp]):
    """The state of each file just before it was read, or None if it was missing."""

    def have_changed(self) -> bool:
        return any(stamp_of(path) != stamp for path, stamp in self.items())


_used: ContextVar[UsedFiles | None] = ContextVar("used", default=None)


@contextmanager
def recording() -> Iterator[UsedFiles]:
    token = _used.set(used := UsedFiles())
    try:
        yield used
    finally:
        _used.reset(token)


def note_use(path: Path) -> None:
    if (used := _used.get()) is not None:
        used.setdefault(path, stamp_of(path))


def stamp_of(path: Path | DirEntry[str]) -> Stamp:
    """Returns the file's times, size and inode. An editor that saves by renaming changes the inode."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
