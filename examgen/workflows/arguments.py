"""Arguments of the API that take one value or several."""

from collections.abc import Iterable
from pathlib import Path

Source = str | Path
Sources = Source | Iterable[Source]


def as_list(sources: Sources | None) -> list[Source]:
    if sources is None:
        return []
    return [sources] if isinstance(sources, str | Path) else list(sources)


def as_names(names: str | Iterable[str]) -> list[str]:
    """Returns one or several names as plain strings, even if they are an enum's members."""
    return [str(name) for name in as_list(names)]
