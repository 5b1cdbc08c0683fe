"""The question types as the record holds them, one file each. That of `true-false` has `TrueFalsePart`."""

from examgen.record.part_types import TypeClasses
from examgen.record.parts.base import Part as Part

TYPES = TypeClasses[type[Part]](__name__, "{}Part")
