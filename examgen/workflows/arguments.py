"""Reading the arguments of the API."""

from collections.abc import Iterable
from pathlib import Path

from examgen.errors import ExamgenError, Place

Source = str | Path
Sources = Source | Iterable[Source]


def as_list(sources: Sources | None) -> list[Source]:
    if sources is None:
        return []
    return [sources] if isinstance(sources, (str, Path)) else list(sources)


def as_names(names: str | Iterable[str]) -> list[str]:
    """Returns one or several names as plain strings, even if they are an enum's members."""
    return [str(name) for name in as_list(names)]


def as_folder(name: Source | None) -> Path | None:
    """Returns the full path of a folder that must exist, if one is named."""
    if name is None:
        return None
    if not Path(name).is_dir():
        raise ExamgenError("there is no such folder", place=Place(Path(name)))
    return Path(name).resolve()


def own_templates(name: Source | None) -> Path | None:
    """Returns the user's folder of templates, if one is named. Its files are read again from here on."""
    if name is not None:
        from examgen.text.jinja_files import forget_templates

        forget_templates()
    return as_folder(name)
