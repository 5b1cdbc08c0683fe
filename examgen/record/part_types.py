"""The only list of the question types. It imports nothing heavy, as `--help` reads it too."""

from importlib import import_module
from types import ModuleType

TYPE_NAMES = ("choice", "multi", "true-false", "numeric", "formula", "text", "matching", "open")
DEFAULT_TYPE = "choice"
QUESTION_TYPES = (*TYPE_NAMES, "parts")
"""What a whole question can be listed as."""


def type_modules(package: str) -> dict[str, ModuleType]:
    """Returns each type's module in one of the three packages named `parts`, by the type's name."""
    return {name: import_module(f"{package}.{name.replace('-', '_')}") for name in TYPE_NAMES}
