"""File names as other systems write them. Windows has backslashes, and macOS stores `ü` as two signs."""

from collections.abc import Collection
from pathlib import Path
from unicodedata import normalize

from examgen.files.work_folders import UNFINISHED

_LEFT_BY_FILE_MANAGERS = (".ds_store", "desktop.ini", "thumbs.db")


def as_stored(name: str, known: Collection[str]) -> str:
    """Returns the known name that differs from this one only in how accents are stored, or else the name."""
    if name in known:
        return name
    composed = normalize("NFC", name)
    return next((each for each in known if normalize("NFC", each) == composed), name)


def path_from(folder: Path, name: str) -> Path:
    """Returns the path that a file in `folder` means by this name, on whichever system it was written."""
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        if not (part.isascii() or (path / part).exists()) and path.is_dir():
            part = as_stored(part, [each.name for each in path.iterdir()])
        path /= part
    return path


def contents_of(folder: Path) -> list[Path]:
    """Returns what a folder holds, without drafts and the hidden files that Finder and Explorer leave."""
    return [
        path
        for path in folder.iterdir()
        if path.name.lower() not in _LEFT_BY_FILE_MANAGERS and UNFINISHED not in path.name
    ]
