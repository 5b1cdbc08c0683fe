"""Numeric keys as a platform reads them."""

from decimal import Decimal

from examgen.errors import ExamgenError
from examgen.record.blanks import Number
from examgen.record.exam import Question
from examgen.text.numbers import as_decimal


def key_and_tolerance(question: Question, blank: Number, platform: str) -> tuple[Decimal, Decimal]:
    if blank.key is None:
        raise ExamgenError(
            f"{question.id}: the answer does not exist in some variants, and {platform} takes only numbers",
            "Make the question a choice, or rule those draws out with `require`.",
        )
    return as_decimal(blank.key), as_decimal(blank.tolerance or 0)


def written(number: Decimal) -> str:
    return f"{number.normalize():f}"
