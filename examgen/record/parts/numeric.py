"""Type `numeric`: a number, which is right within a tolerance."""

from dataclasses import dataclass
from typing import Literal

from examgen.record.blanks import Blank, Number, WrongAnswer
from examgen.record.parts.base import Part
from examgen.record.phrases import Phrases
from examgen.text.numbers import digits_needed, rounded, to_significant


@dataclass(frozen=True, kw_only=True)
class NumericPart(Part):
    type: Literal["numeric"] = "numeric"
    answer: float | int | None = None
    tolerance: float | None = None
    """Absolute, with both bounds counting as right. None if a repair left the part without an answer."""
    decimals: int | None = None
    """The decimal places that it asks for, in place of significant digits."""
    wrong_answers: tuple[WrongAnswer, ...] = ()

    def make_blanks(self) -> list[Blank]:
        return [
            Number(
                key=self.answer,
                printed=self.answer_text,
                tolerance=self.tolerance,
                wrong_answers=self.wrong_answers,
            )
        ]

    def instruction(self, phrases: Phrases) -> str:
        if self.tolerance is None:
            return ""
        if not self.tolerance:
            return phrases.word("hint_exact")
        if self.decimals:
            return phrases.word("hint_decimals", decimals=self.decimals)
        return phrases.word("hint_digits", digits=self._digits)

    def as_instructed(self, number: float) -> float:
        """Returns the number rounded as coarsely as the instruction allows."""
        if not self.tolerance:
            return number
        return float(
            rounded(number, self.decimals) if self.decimals else to_significant(number, self._digits)
        )

    @property
    def _digits(self) -> int:
        return digits_needed(self.answer or 0, self.tolerance or 0)
