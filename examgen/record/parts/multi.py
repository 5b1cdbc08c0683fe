"""Type `multi`: any of the options may be right."""

from dataclasses import dataclass
from typing import Literal

from examgen.record.blanks import AnyOf, Blank, Option
from examgen.record.parts.base import Part
from examgen.record.phrases import Phrases


@dataclass(frozen=True, kw_only=True)
class MultiPart(Part):
    type: Literal["multi"] = "multi"
    options: tuple[Option, ...] = ()

    def make_blanks(self) -> list[Blank]:
        return [AnyOf(options=self.options)]

    def instruction(self, phrases: Phrases) -> str:
        return phrases.word("hint_multi")
