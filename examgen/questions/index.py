"""Summaries of question files, cached so that listing a large bank need not read every file again."""

from pathlib import Path
from typing import Any, TypedDict

from examgen.errors import Problems
from examgen.files.cache import entries_folder, store, stored
from examgen.files.used_files import stamp_of
from examgen.parallel import in_parallel
from examgen.record.part_types import DEFAULT_TYPE


class Facts(TypedDict):
    title: str
    type: str
    solver: str | None
    difficulty: str
    minutes: int | float | None


Summary = Facts | None
"""None for a file that holds no question."""

_WORTH_REMEMBERING = 30
_MOST_REMEMBERED = 20_000


def is_exam(data: Any) -> bool:
    return isinstance(data, dict) and ("questions" in data or "sections" in data)


def summaries(paths: list[Path]) -> list[Summary]:
    """Returns the summary of each file, from the cache unless the file has changed."""
    stamps = [_stamp(path) for path in paths]
    index = entries_folder() / "questions-1" if len(paths) >= _WORTH_REMEMBERING else None
    known: dict[str, Summary] = dict(stored(index) or ()) if index else {}
    new = {stamp: path for stamp, path in zip(stamps, paths, strict=True) if stamp not in known}
    problems = Problems()
    for stamp, (summary, faults) in zip(new, in_parallel(_read, list(new.values())), strict=True):
        problems += faults
        if not faults:
            known[stamp] = summary
    if index and new:
        store(index, list(known.items())[-_MOST_REMEMBERED:])
    problems.raise_any()
    return [known[stamp] for stamp in stamps]


def _stamp(path: Path) -> str:
    return f"{stamp_of(path)} {path.absolute()}"


def _read(path: Path) -> tuple[Summary, Problems]:
    from examgen.files.yaml_files import load_yaml

    problems = Problems()
    data = None
    with problems.collect():
        data = load_yaml(path).data
    if not isinstance(data, dict) or is_exam(data):
        return None, problems
    minutes = data.get("minutes")
    summary: Facts = {
        "title": str(data.get("title") or path.stem),
        "type": "parts" if "parts" in data else str(data.get("type", DEFAULT_TYPE)),
        "solver": str(data["solver"]) if data.get("solver") else None,
        "difficulty": str(data.get("difficulty", "medium")),
        "minutes": minutes + 0 if isinstance(minutes, (int, float)) else None,
    }
    return summary, problems
