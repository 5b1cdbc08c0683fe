"""The question types as the record holds them, one file each. That of `true-false` has `TrueFalsePart`."""

from examgen.record.part_types import type_modules
from examgen.record.parts.base import Part as Part

TYPES: dict[str, type[Part]] = {
    name: getattr(module, f"{name.title().replace('-', '')}Part")
    for name, module in type_modules(__name__).items()
}
