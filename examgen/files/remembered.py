"""Keeping a text between runs, for as long as the files that it was made from stay as they are."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from examgen.files.cache import cache_folder
from examgen.files.shipped import shipped_folder
from examgen.files.used_files import UsedFiles, recording, stamp_of


def remembered(name: str, make: Callable[[], str]) -> str:
    """Returns what `make` returns. It runs only if a file that it read, or examgen itself, has changed."""
    file = cache_folder() / "remembered" / _hash(name)
    with suppress(OSError, ValueError, TypeError):
        installation, stamps, text = json.loads(file.read_bytes())
        earlier = UsedFiles((Path(path), stamp and tuple(stamp)) for path, stamp in stamps)
        if installation == _installation() and not earlier.have_changed():
            return str(text)
    with recording() as used:
        made = make()
    stamps = [(str(path.absolute()), stamp) for path, stamp in used.items()]
    with suppress(OSError):
        # The text may hold a key, so other users of this computer must not read it.
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.write_text(json.dumps([_installation(), stamps, made]), encoding="utf-8")
    return made


@cache
def _installation() -> str:
    """Returns a hash that changes with any of examgen's own code and templates."""
    files = [*Path(__file__).parents[1].rglob("*.py"), *shipped_folder("templates").rglob("*")]
    return _hash(str([stamp_of(file) for file in sorted(files) if "__pycache__" not in file.parts]))


def _hash(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()
