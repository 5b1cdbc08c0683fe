"""Refusing a file that is past its limit, before it is read or written."""

from pathlib import Path

from examgen.errors import ExamgenError, Place


def refuse_larger(size: int, most: int, fix: str, path: Path, what: str = "this file") -> None:
    """Raises an error if `size` is more bytes than `most`."""
    if size > most:
        limit = f"{most / 1e9:g} GB" if most >= 1e9 else f"{most / 1e6:g} MB"
        raise ExamgenError(f"{what} is larger than {limit}", fix, Place(path))
