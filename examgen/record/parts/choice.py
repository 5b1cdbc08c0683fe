"""Type `choice`: one of several options is right."""

from dataclasses import dataclass
from typing import Literal

from examgen.record.blanks import Blank, Line, OneOf, Option
from examgen.record.parts.base import Part


@dataclass(frozen=True, kw_only=True)
class ChoicePart(Part):
    type: Literal["choice"] = "choice"
    options: tuple[Option, ...] = ()
    """Empty only where `examgen solve` was asked for the answer alone."""

    def make_blanks(self) -> list[Blank]:
        return [OneOf(options=self.options) if self.options else Line(printed=self.answer_text)]
