"""The question types as the record holds them, one file each.

`AnyPart` is the only list of them. A type's keys and its poser are found by its name.
"""

from typing import get_args

from examgen.record.parts.base import Marked, Part
from examgen.record.parts.choice import ChoicePart
from examgen.record.parts.multi import MultiPart
from examgen.record.parts.numeric import NumericPart
from examgen.record.parts.open import OpenPart
from examgen.record.parts.true_false import TrueFalsePart

AnyPart = ChoicePart | MultiPart | TrueFalsePart | NumericPart | OpenPart

TYPES: dict[str, type[Part]] = {each.type: each for each in get_args(AnyPart)}
DEFAULT_TYPE: str = ChoicePart.type
QUESTION_TYPES = (*TYPES, "parts")
"""What a whole question can be listed as."""

__all__ = ["DEFAULT_TYPE", "QUESTION_TYPES", "TYPES", "AnyPart", "Marked", "Part"]
