"""The keys of each question type, one file a type. Each file has a model named `Keys`."""

from examgen.questions.parts.base import PartKeys
from examgen.record.part_types import TypeClasses

KEYS = TypeClasses[type[PartKeys]](__name__, "Keys")
