"""The correction that widens the tolerance of a number."""

from collections.abc import Sequence

from examgen.errors import ExamgenError, Problem
from examgen.record.blanks import Number
from examgen.record.parts import Part
from examgen.record.results import Correction, accepted


def widens(entry: Correction, part: Part) -> bool:
    """Returns whether the correction lets the part take numbers that it did not take before."""
    wider = accepted((entry,))
    return any(box.tolerance_with(wider) > (box.tolerance or 0) for box in _boxes(part))


def check_tolerance(entry: Correction, parts: Sequence[Part]) -> list[Problem]:
    """Returns a note on the mistakes that would now count as right. It raises if nothing is widened."""
    boxes = [box for part in parts for box in _boxes(part)]
    if not boxes:
        fix = "A tolerance is for a `numeric` item. To accept an option, use `accept_mistake`."
        raise ExamgenError(f"no number is typed in {entry.question}", fix)
    if not any(widens(entry, part) for part in parts):
        raise ExamgenError(
            f"{entry.name} is no wider than the tolerance that {entry.question} has",
            "Give an amount such as 0.5, or a share of the key such as 5%. A tolerance is never narrowed.",
        )
    wider = accepted((entry,))
    inside = {
        name
        for part in parts
        for name in {name for box in _boxes(part) for name in box.mistakes}
        if all(box.is_right(box.after(name)[0], wider) for box in _boxes(part))
    }
    message = "on some papers this tolerance also takes the answer of the mistake '{}'"
    return [Problem(message.format(name), "", entry.place) for name in sorted(inside)]


def _boxes(part: Part) -> list[Number]:
    return [blank for blank in part.blanks if isinstance(blank, Number) and blank.key is not None]
