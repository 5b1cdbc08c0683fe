"""Choices that change how documents look, and never what they say."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class RenderOptions:
    templates: Path | None = None
    """A folder whose files take the place of the built-in templates of the same name."""
    fonts: Path | None = None
    large: bool = False
