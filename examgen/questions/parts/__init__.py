"""The keys of each question type, one file a type. Each file has a model named `Keys`."""

from examgen.questions.parts.base import PartKeys
from examgen.record.part_types import type_modules

KEYS: dict[str, type[PartKeys]] = {name: module.Keys for name, module in type_modules(__name__).items()}
