"""Finding the imported questions that cannot be typeset, without typesetting each of thousands."""

import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Self

from examgen.errors import ExamgenError
from examgen.parallel import cores
from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.formats.pdf import solution_pdf
from examgen.text.math.spans import math_and_code

_TYPESET_TOGETHER = 50
_NUMBER = re.compile(r"[0-9]+")


class Draw(NamedTuple):
    record: Exam
    risks: frozenset[str]
    """What Typst could refuse: its characters, its figures, and its formulas with 0 for each number."""

    @classmethod
    def of(cls, record: Exam, file_text: str) -> Self:
        formulas = (_NUMBER.sub("0", piece[0]) for piece in math_and_code(file_text))
        return cls(record, frozenset({*file_text, *record.figures, *formulas}))


def unprintable(draws: Mapping[int, Draw], progress: Progress) -> dict[int, ExamgenError]:
    """Returns the error of each draw that cannot be typeset, by its key.

    A draw is typeset only if it has a risk that no other draw has shown to be harmless.
    """
    seen: set[str] = set()
    first_users = {}
    for key, draw in draws.items():
        if not draw.risks <= seen:
            first_users[key] = draw
            seen |= draw.risks
    errors = _errors(first_users, progress)
    harmless = {risk for key, draw in first_users.items() if key not in errors for risk in draw.risks}
    in_doubt = {key: draw for key, draw in draws.items() if key not in errors and not draw.risks <= harmless}
    return errors | _errors(in_doubt, progress)


def _errors(draws: Mapping[int, Draw], progress: Progress) -> dict[int, ExamgenError]:
    """Typesets the draws in batches, side by side."""
    records = [(key, draw.record) for key, draw in draws.items()]
    batches = [records[at : at + _TYPESET_TOGETHER] for at in range(0, len(records), _TYPESET_TOGETHER)]
    errors: dict[int, ExamgenError] = {}
    with ThreadPoolExecutor(cores()) as threads:
        for done, found in enumerate(threads.map(_errors_in_batch, batches), start=1):
            errors |= found
            progress("Typesetting", done, len(batches))
    return errors


def _errors_in_batch(batch: list[tuple[int, Exam]]) -> dict[int, ExamgenError]:
    """Typesets the records as one document, and its halves if that fails."""
    questions = tuple(record.variants[0].questions[0] for _, record in batch)
    figures = {name: figure for _, record in batch for name, figure in record.figures.items()}
    try:
        solution_pdf(Exam(seed="1", variants=(Variant(code="", questions=questions),), figures=figures))
    except ExamgenError as error:
        if len(batch) == 1:
            return {batch[0][0]: error}
        return _errors_in_batch(batch[: len(batch) // 2]) | _errors_in_batch(batch[len(batch) // 2 :])
    return {}
