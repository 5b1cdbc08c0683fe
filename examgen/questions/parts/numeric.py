"""The keys of type `numeric`."""

from fractions import Fraction
from typing import Any

from pydantic import Field

from examgen.errors import ExamgenError, Place
from examgen.files.yaml_models import Text
from examgen.questions.parts.base import PartKeys
from examgen.questions.reader import Reader
from examgen.questions.template import PartTemplate, Tolerance
from examgen.questions.values import NoAnswer, is_number
from examgen.text.numbers import parse_number


class Keys(PartKeys):
    tolerance: Text | None = Field(None, description="For numeric: 0.05 or 1%.")

    asks_for_a_value = True

    def load(self, read: Reader) -> PartTemplate:
        return PartTemplate(**self.common_fields(read), tolerance=self._tolerance(read))

    def _tolerance(self, read: Reader) -> Tolerance:
        if not (text := self.tolerance):
            return Tolerance()
        amount = parse_number(text.removesuffix("%").removeprefix("±"))
        if amount is None or amount < 0:
            fix = "Write a number such as 0.05, or a share such as 1%."
            read.report(f"'{text}' is no tolerance", fix, "tolerance")
        relative = text.endswith("%")
        return Tolerance((amount or Fraction()) / (100 if relative else 1), relative, is_default=False)

    def check_answer(self, answer: Any, place: Place) -> None:
        if not is_number(answer):
            error = NoAnswer if answer is None else ExamgenError
            raise error("the answer of a numeric question must be one number", "Pick one, as in w[0].", place)
