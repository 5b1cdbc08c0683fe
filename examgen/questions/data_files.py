"""The data that a question gives: literals, and files from its own folder."""

import re
from pathlib import Path
from typing import Any

from examgen import limits
from examgen.errors import ExamgenError, suggest
from examgen.files.names import path_from
from examgen.files.used_files import note_use
from examgen.questions.values import leaves, size_of, to_runtime

_SELECTIONS = ("column", "columns", "except")
_CSV_KEYS = ("csv", *_SELECTIONS, "sheet", "encoding")


def file_beside(owner: Path, name: str) -> Path:
    """Returns the path of a file that `owner` names. Even through links, it must be in its folder."""
    folder = owner.parent
    # This test comes before any look at the disk, as on Windows //host/share opens a connection.
    if name.startswith(("/", "\\")) or ":" in name:
        raise _outside(name)
    path = path_from(folder, name)
    if not path.resolve().is_relative_to(folder.resolve()):
        raise _outside(name)
    note_use(path)
    if not path.is_file():
        neighbours = (each.name for each in folder.iterdir())
        raise ExamgenError(
            f"there is no file '{name}'", suggest(name, neighbours, "Put it beside this file.")
        )
    return path


def _outside(name: str) -> ExamgenError:
    return ExamgenError(f"'{name}' lies outside this file's folder", "Copy it there, and give its name.")


def image_bytes(owner: Path, name: str) -> bytes:
    """Returns an image's bytes, but at most one more than the limit."""
    with file_beside(owner, name).open("rb") as file:
        return file.read(limits.IMAGE_BYTES + 1)


def names_a_file(value: Any) -> bool:
    """Returns whether a value under `given` is read from a data file."""
    if isinstance(value, str):
        return bool(re.fullmatch(r"[^\n]+\.csv", value, re.IGNORECASE))
    return isinstance(value, dict) and "csv" in value


def given_value(value: Any, owner: Path) -> Any:
    """Returns a value under `given`, read from its data file beside `owner` if it names one."""
    if names_a_file(value):
        value = _from_csv({"csv": value} if isinstance(value, str) else value, owner)
    for leaf in leaves(value) if size_of(value) < 1000 else ():
        if isinstance(leaf, str) and re.fullmatch(r"[-−]?\d+,\d+", leaf):
            raise ExamgenError(f"'{leaf}' has a comma", "Write a decimal point, and no thousands separator.")
    return to_runtime(value)


def _from_csv(keys: dict[str, Any], owner: Path) -> Any:
    for key in keys:
        if key not in _CSV_KEYS:
            raise ExamgenError(f"unknown key '{key}'", suggest(key, _CSV_KEYS))
    if len(keys.keys() & _SELECTIONS) > 1:
        raise ExamgenError("give only one of 'column', 'columns' and 'except'")
    from examgen.questions.data_columns import read_columns

    def names(key: str) -> list[str]:
        return [str(name) for name in leaves(keys[key])] if key in keys else []

    only = names("column") or names("columns") or None
    path, encoding = file_beside(owner, str(keys["csv"])), next(iter(names("encoding")), None)
    found = read_columns(path, only, names("except"), sheets=names("sheet"), encoding=encoding)
    for name, cells in found.items():
        if "" in cells:
            row = list(cells).index("") + 1
            raise ExamgenError(
                f"the column '{name}' is empty in data row {row}", "Fill it in, or delete the row."
            )
    columns = list(found.values())
    if len(columns) == 1 and "columns" not in keys and "except" not in keys:
        return columns[0]
    return [list(row) for row in zip(*columns, strict=True)]
