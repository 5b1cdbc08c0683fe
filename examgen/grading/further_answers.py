"""The correction `accept_answer`, which lets a further spelling or formula count as right."""

from string import ascii_lowercase

from examgen.errors import ExamgenError
from examgen.record.blanks import Line, is_empty
from examgen.record.exam import Question
from examgen.record.parts import Part
from examgen.record.results import Correction

_MOST_KEYS_SHOWN = 5


def takes_answer(entry: Correction, part: Part) -> bool:
    """Returns whether the part asks for typed text, and has the key that the correction names, if any."""
    line = _line(part)
    return line is not None and (not entry.where_key or line.is_key(entry.where_key))


def check_further_answer(entry: Correction, questions: list[Question], only_part: int | None) -> None:
    """Raises unless the correction is for one part, and for papers that all have the same key."""
    if is_empty(entry.name.strip()):
        raise ExamgenError("the accepted answer is empty", "Give it as students typed it.")
    typed = [
        (index, part, line)
        for question in questions
        for index, part in enumerate(question.parts)
        if only_part in (None, index) and (line := _line(part))
    ]
    if not typed:
        fix = (
            "If the key is wrong, use `solve_with`. To accept another number or option too, "
            "use `accept_mistake` or `accept_statement`. See `examgen manual corrections`."
        )
        raise ExamgenError(f"{entry.question} asks for no text or formula here", fix)
    keys = list(dict.fromkeys(line.key_cell or "" for _, _, line in typed))
    listed = "; ".join(keys[:_MOST_KEYS_SHOWN]) + "; …" * (len(keys) > _MOST_KEYS_SHOWN)
    chosen = [(index, line) for index, part, line in typed if takes_answer(entry, part)]
    if not chosen:
        raise ExamgenError(f"no paper has the key '{entry.where_key}'", f"The keys are: {listed}")
    if len({index for index, _ in chosen}) > 1:
        raise ExamgenError(
            f"several parts of {entry.question} ask for a text or formula",
            f"Add the part, as in `part: {ascii_lowercase[chosen[0][0]]}`.",
        )
    if len(keys) > 1 and not entry.where_key:
        raise ExamgenError(
            f"{entry.question} has different keys on different papers",
            f"Add `where_key:` with the one for which '{entry.name}' is right too: {listed}",
        )
    chosen[0][1].check_acceptable(entry.name)


def _line(part: Part) -> Line | None:
    first, *others = part.blanks
    return first if isinstance(first, Line) and not others else None
