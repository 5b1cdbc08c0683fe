"""The folders that are installed with the code. In a checkout they stand beside `examgen/`."""

from importlib import import_module
from pathlib import Path
from typing import Literal


def shipped_folder(name: Literal["docs", "examples", "question_bank", "templates"]) -> Path:
    return Path(import_module(f"examgen.{name}").__path__[0])
