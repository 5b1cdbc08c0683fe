"""Posing each question type and keying it again, one file a type. Each file has a class named `Poser`."""

from typing import Any

from examgen.randomizer.parts.base import PartPoser
from examgen.record.part_types import TypeClasses

POSERS = TypeClasses[type[PartPoser[Any, Any]]](__name__, "Poser")
