"""Posing each question type and keying it again, one file a type. Each file has a class named `Poser`."""

from importlib import import_module
from typing import Any

from examgen.randomizer.parts.base import PartPoser
from examgen.record.parts import TYPES

POSERS: dict[str, type[PartPoser[Any, Any]]] = {
    name: import_module(f"{__name__}.{name.replace('-', '_')}").Poser for name in TYPES
}
