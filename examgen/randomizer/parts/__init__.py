"""Posing each question type and keying it again, one file a type. Each file has a class named `Poser`."""

from typing import Any

from examgen.randomizer.parts.base import PartPoser
from examgen.record.part_types import type_modules

POSERS: dict[str, type[PartPoser[Any, Any]]] = {
    name: module.Poser for name, module in type_modules(__name__).items()
}
