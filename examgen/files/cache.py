"""Keeping results between runs. What the cache holds only saves time, and may be deleted."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

from examgen.files.replacing import replacing
from examgen.files.shipped import shipped_folder
from examgen.files.used_files import UsedFiles, recording, stamp_of

MOST_ENTRIES = 10_000
_PACKAGE = Path(__file__).parents[1]


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("examgen", appauthor=False)


def entries_folder() -> Path:
    return cache_folder() / "entries"


def remembered(name: str, compute: Callable[[], Any]) -> Any:
    """Returns what `compute` does, which must be plain JSON data.

    It runs again only if a file that it read, or examgen itself, has changed. All else that the result
    depends on belongs in `name`. A `recording` around this call does not see those files.
    """
    file = entries_folder() / _hash((_PACKAGE, name))
    if entry := stored(file):
        installation, stamps, value = entry
        used = UsedFiles((Path(path), stamp and tuple(stamp)) for path, stamp in stamps)
        if installation == _installation() and not used.have_changed():
            return value
    with recording() as used:
        value = compute()
    store(file, [_installation(), [(str(path.absolute()), stamp) for path, stamp in used.items()], value])
    return value


def stored(file: Path) -> Any:
    """Returns what `store` wrote, or None if the file is missing or damaged."""
    with suppress(OSError):
        checksum, _, content = file.read_bytes().partition(b"\n")
        if checksum == b"%x" % crc32(content):
            return json.loads(content)
    return None


def store(file: Path, value: Any) -> None:
    """Writes JSON to a file in `entries_folder()`, if that can be written."""
    content = json.dumps(value).encode()
    with suppress(OSError):
        make_room(file.parent)
        with replacing(file) as draft:
            draft.touch(0o600)
            draft.write_bytes(b"%x\n%b" % (crc32(content), content))


def make_room(folder: Path) -> None:
    """Makes the folder of entries, which only its owner may read since they hold keys."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    _trim(folder)


@cache
def _trim(folder: Path) -> None:
    """Deletes the older half of a full folder. Once in a run is enough."""
    if len(files := list(folder.iterdir())) > MOST_ENTRIES:
        for file in sorted(files, key=lambda file: stamp_of(file) or ())[: -MOST_ENTRIES // 2]:
            file.unlink(missing_ok=True)


@cache
def _installation() -> str:
    """Returns a hash that changes with any of examgen's own code, words and templates."""
    return _hash(sorted([*_stamps_in(_PACKAGE), *_stamps_in(shipped_folder("templates"))]))


def _stamps_in(folder: Path | str) -> Iterator[tuple[int, ...]]:
    """Yields the stamp of each file in and below a folder, except compiled code."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                if entry.name != "__pycache__":
                    yield from _stamps_in(entry.path)
            elif stamp := stamp_of(entry):
                yield stamp


def _hash(value: Any) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:32]
