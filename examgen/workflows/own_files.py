"""Protecting files that examgen did not write from being replaced."""

from pathlib import Path

from examgen.errors import ExamgenError, Place

_BYTES_SEARCHED = 1000
_BYTES_AFTER_MARK = 40


def refuse_other_file(path: Path, mark: bytes, what: str, *, at_end: bool = False) -> None:
    """Raises an error if `path` exists, unless it is a file with the mark near its start or end."""
    if path.is_file():
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - len(mark) - _BYTES_AFTER_MARK) if at_end else 0)
            if mark in file.read(_BYTES_SEARCHED):
                return
    if path.exists():
        raise ExamgenError(
            f"this already exists, and is not {what}", "Choose another file with -o.", Place(path)
        )
