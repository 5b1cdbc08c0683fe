"""The keys of type `numeric`."""

import math
from fractions import Fraction
from typing import Any

from pydantic import Field

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.files.yaml_models import Text
from examgen.questions.key_types import Ordered
from examgen.questions.parts.base import PartKeys
from examgen.questions.reader import Reader
from examgen.questions.template import PartTemplate, Tolerance
from examgen.questions.values import NoAnswer, grid_shape, is_number, leaves
from examgen.text.numbers import parse_number


class Keys(PartKeys):
    tolerance: Text | None = Field(None, description="For numeric: 0.05 or 1%.")
    ordered: Ordered = None

    asks_for_a_value = True
    marks_each_entry = True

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
        if is_number(answer):
            return
        if not (shape := grid_shape(answer)):
            error = (
                NoAnswer if answer is None or None in leaves(answer) or not leaves(answer) else ExamgenError
            )
            message = "the answer of a numeric question must be one number, or a vector or matrix of numbers"
            raise error(message, "Pick such a value, or use another `type`.", place)
        if math.prod(shape) > limits.GRID_BOXES or (len(shape) == 2 and shape[1] > limits.GRID_COLUMNS):
            raise ExamgenError(
                f"the answer has {' × '.join(map(str, shape))} entries, and the limit is "
                f"{limits.GRID_BOXES} boxes in at most {limits.GRID_COLUMNS} columns",
                "Ask for some of them, as in A[0] or w[:4].",
                place,
            )
