"""Choosing a grading's corrections file, so that no forgotten option or misspelt name drops it."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from examgen.errors import ExamgenError, Place, Problem
from examgen.record.folder import STAFF

_USUAL_NAMES = ("corrections.yaml", "corrections.yml")


def usual_corrections(folder: Path, last_used: str | None) -> Path | None:
    """Returns the file of the last grading, or else `staff/corrections.yaml` if it is there."""
    nearly = _named_like_corrections(folder / STAFF)
    found = [path for path in nearly if path.name.casefold() in _USUAL_NAMES]
    if last_used is not None:
        last = folder / last_used
        if not last.is_file():
            raise ExamgenError(
                "the last grading used these corrections, and the file is gone",
                "Give its new place with --corrections, or grade without it with --drop-corrections.",
                Place(last),
            )
        if others := [path for path in found if not path.samefile(last)]:
            message = f"the last grading used other corrections, {last}"
            raise ExamgenError(message, "Choose with --corrections.", Place(others[0]))
        return last
    if len(found) > 1:
        message = f"there are corrections in {found[1].name} too"
        raise ExamgenError(message, "Put them all in one file, and delete the other.", Place(found[0]))
    if nearly and not found:
        raise ExamgenError(
            "this looks like a corrections file, but has another name",
            "Name it corrections.yaml, or give it with --corrections. "
            "To grade without it, add --drop-corrections.",
            Place(nearly[0]),
        )
    return found[0] if found else None


def unused_corrections(folders: Iterable[Path], used: Path | None) -> list[Problem]:
    """Returns a note for each other file in these folders that is named like a corrections file."""
    paths = {path.resolve(): path for folder in folders for path in _named_like_corrections(folder)}
    fix = "To apply it, give it with --corrections." + (" Only one file is read." if used else "")
    return [
        Problem("this looks like a corrections file, and was not used", fix, Place(path))
        for path in paths.values()
        if not (used and path.samefile(used))
    ]


def _named_like_corrections(folder: Path) -> list[Path]:
    def is_near(path: Path) -> bool:
        stem, suffix = path.name.casefold().partition(".")[0], path.suffix.casefold()
        is_text = suffix in ("", ".txt", ".json") or get_close_matches(suffix, [".yaml"], cutoff=0.75)
        is_named = "correction" in stem or get_close_matches(stem, ["corrections"], cutoff=0.85)
        return bool(is_named and is_text) and not suffix.endswith("~") and path.is_file()

    return sorted(filter(is_near, folder.glob("*")))
