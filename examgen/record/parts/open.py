"""Type `open`: a written answer that a person marks. `answer_text` is the model answer."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self

from examgen.record.blanks import Blank, Criterion, Writing
from examgen.record.parts.base import Part
from examgen.record.points import exact


@dataclass(frozen=True, kw_only=True)
class OpenPart(Part):
    type: Literal["open"] = "open"
    lines: int = 0
    rubric: tuple[Criterion, ...] = ()

    def make_blanks(self) -> list[Blank]:
        return [Writing(model_answer=self.answer_text, lines=self.lines, rubric=self.rubric)]

    def worth(self, points: Fraction) -> Self:
        scale = float(points) / (self.points or 1)
        rubric = tuple(replace(each, points=float(exact(each.points * scale))) for each in self.rubric)
        return replace(self, points=float(points), rubric=rubric)
