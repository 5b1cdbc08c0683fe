"""Refusing a user's template that would leave out a part of a question without a word."""

from pathlib import Path

from examgen.errors import ExamgenError, Place
from examgen.record.blanks import Line
from examgen.record.exam import Exam


def require_printing(exam: Exam, own_folder: Path, name: str, needed: str) -> None:
    """Raises an error if the user's template `name` never reads the value `needed`, and a part needs that.

    Such a template prints a matching without its lists, and Jinja sees no fault in that.
    """
    template = own_folder / name
    if not template.is_file() or f".{needed}".encode() in template.read_bytes():
        return
    for question in (each for paper in exam.variants for each in paper.questions):
        if any(len(part.blanks) > 1 or isinstance(part.blanks[0], Line) for part in question.parts):
            raise ExamgenError(
                f"this template does not use `{needed}`, so it cannot show {question.id} whole",
                f"Copy it again with `examgen new FOLDER --template {name}`, and repeat your changes.",
                Place(template),
            )
