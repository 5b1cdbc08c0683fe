"""Writing files so that each appears whole or not at all."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from examgen.files.work_folders import draft_path, work_folder

_WAITS_IN_SECONDS = (0.05, 0.2, 0.5, 1.0)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a hidden path to write a file to, which then takes the place of `path`."""
    with _draft_of(path, shown=path) as draft:
        try:
            yield draft
            patiently(draft.replace, path)
        finally:
            draft.unlink(missing_ok=True)


def write_once(path: Path, content: bytes) -> None:
    """Writes a file unless it is there. Other processes may be writing the same content, or reading it."""
    if not path.exists():
        try:
            with replacing(path) as draft:
                draft.write_bytes(content)
        except PermissionError:  # Windows does not replace a file that is open.
            if not path.exists():
                raise


@contextmanager
def replacing_all(folder: Path) -> Iterator[Path]:
    """Yields a hidden folder. Once it is filled, its files take their places in `folder`."""
    with draft_folder(folder / "files", shown=folder) as draft:
        yield draft
        moves = [(path, folder / path.relative_to(draft)) for path in draft.rglob("*") if path.is_file()]
        require_closed(path for _, path in moves)
        for _, path in moves:
            path.parent.mkdir(parents=True, exist_ok=True)
        # A ledger of the other files is JSON, and must not come before them.
        for source, path in sorted(moves, key=lambda move: move[1].suffix == ".json"):
            patiently(source.replace, path)


def require_closed(paths: Iterable[Path]) -> None:
    """Raises `PermissionError` if Windows would not let one of these files be replaced or deleted."""
    if sys.platform == "win32":
        for path in filter(Path.exists, paths):
            patiently(path.rename, path)  # This fails if it is open, as in Excel.
            path.open("ab").close()  # This fails if it is read-only.


def patiently(move: Callable[[Path], object], target: Path) -> None:
    """Moves a file or folder. On Windows it waits for a virus scanner or sync client that has it open."""
    for seconds in _WAITS_IN_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            move(target)
            return
        time.sleep(seconds)
    move(target)


@contextmanager
def draft_folder(path: Path, shown: Path) -> Iterator[Path]:
    """Yields a hidden folder beside `path`, and removes what is left of it. An error names `shown`."""
    with _draft_of(path, shown) as holder, work_folder(holder) as draft:
        yield draft


@contextmanager
def _draft_of(path: Path, shown: Path) -> Iterator[Path]:
    """Yields a hidden path beside `path`. An error about it names `shown` instead."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_path(path)
    try:
        yield draft
    except OSError as error:
        if error.errno and (not error.filename or draft.name in str(error.filename)):
            error.filename = error.filename2 or str(shown)
        raise
