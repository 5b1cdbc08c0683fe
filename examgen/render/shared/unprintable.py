"""Refusing a sign or a command that one format lacks, by the name of what holds it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from examgen.errors import ExamgenError
from examgen.record.exam import Variant


class UnprintableError(ExamgenError):
    def __init__(self, message: str, source: str) -> None:
        super().__init__(message)
        self.source = source


@contextmanager
def naming_holders(variants: Sequence[Variant]) -> Iterator[None]:
    """Turns an `UnprintableError` into an error that names the student or question of these papers."""
    try:
        yield
    except UnprintableError as error:
        fix = "Write it in another way, or use --format pdf or html, which can print it."
        raise ExamgenError(f"{holder(error.source, variants) or 'the exam file'}: {error}", fix) from None


def holder(text: str, variants: Sequence[Variant]) -> str | None:
    """Returns the student or question of these papers that has the text, as a message names them."""
    for variant in variants:
        if (student := variant.student) and text in student.name + student.id:
            return f"student {student.id} ({student.name})"
        for question in variant.questions:
            if holds(question, text):
                return f"question {question.id}"
    return None


def holds(value: object, text: str) -> bool:
    """Returns whether the text stands anywhere in a piece of the record."""
    return repr(text)[1:-1] in repr(value)
