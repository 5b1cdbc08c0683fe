"""The keys of each question type, one file a type. Each file has a model named `Keys`."""

from importlib import import_module

from examgen.questions.parts.base import PartKeys
from examgen.record.parts import TYPES

KEYS: dict[str, type[PartKeys]] = {
    name: import_module(f"{__name__}.{name.replace('-', '_')}").Keys for name in TYPES
}
