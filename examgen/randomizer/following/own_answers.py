"""The values in a student's answer to an earlier part."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from examgen.errors import ExamgenError
from examgen.questions.values import is_finite, is_number, leaves
from examgen.randomizer.wrong_answers import same_value
from examgen.record.blanks import Number, Rules, is_empty
from examgen.record.parts import Part


class OwnAnswer(NamedTuple):
    values: dict[int, Any]
    """Those that differ from the exact answer, by their place among its entries."""
    is_right: bool
    """Whether it differs only by rounding."""
    mistakes: tuple[str, ...]


def carries_values(part: Part) -> bool:
    """Returns whether its answer is numbers or a label that a later part could go on from."""
    is_chosen = part.single_choice and not any((each.statement or "").isdigit() for each in part.options)
    has_values = any(each.value is not None or each.literal is not None for each in part.options)
    is_typed = all(isinstance(blank, Number) for blank in part.blanks)
    return bool(is_typed or (is_chosen and has_values and not part.text_is_statement))


def own_answer(part: Part, cells: Sequence[str], rules: Rules) -> OwnAnswer | None:
    """Returns the student's values, or None if they are the exact answer or nothing to go on from."""
    if not carries_values(part):
        return None
    try:
        marked = part.mark(cells, rules)
        if part.single_choice:
            chosen = [each for each in part.options if each.label == marked.answers[0]]
            found = leaves([each.literal if each.value is None else each.value for each in chosen])
        else:
            found = [_number(blank, cell, rules) for blank, cell in zip(part.blanks, cells, strict=True)]
    except (ExamgenError, OverflowError):
        return None
    exact = leaves(part.answer)
    values = {
        at: new
        for at, (new, old) in enumerate(zip(found, exact, strict=False))
        if new is not None
        and is_finite(new)
        and is_number(new) == is_number(old)
        and not same_value(new, old)
    }
    is_right = marked.share == 1 and not marked.mistakes
    return OwnAnswer(values, is_right, marked.mistakes) if values and len(found) == len(exact) else None


def typed_numbers(part: Part, cells: Sequence[str], rules: Rules) -> list[float]:
    numbers = (_number(blank, cell, rules) for blank, cell in zip(part.blanks, cells, strict=True))
    return [number for number in numbers if number is not None]


def _number(blank: object, cell: str, rules: Rules) -> float | None:
    if not isinstance(blank, Number) or is_empty(cell):
        return None
    try:
        readings = blank.read(cell)
    except ExamgenError:
        return None
    meant = [readings[text] for text in rules.notation.readings(cell) if text in readings]
    # Where the file leaves 1,234 in doubt, the two readings are a thousand times apart.
    return min(meant or readings.values(), key=lambda number: abs(number - (blank.key or 0)))
