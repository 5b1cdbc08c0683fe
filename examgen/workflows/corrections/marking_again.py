"""Listing the items whose markers' points were given under a key that a correction has changed."""

from collections.abc import Iterator, Sequence

from examgen.errors import Problem
from examgen.record.phrases import Phrases
from examgen.record.results import Correction, Mark, Result, accepted, in_decimals
from examgen.render.reports.marking_guide import key_in_words, rubric_in_words
from examgen.text.shortening import first_few

FILE = "mark-again.csv"
_MOST_SHOWN = 8


def problems(results: Sequence[Result], phrases: Phrases) -> list[Problem]:
    """Returns one problem for each correction that outdates markers' points."""
    lines: dict[Correction, list[str]] = {}
    for result, mark in _outdated(results):
        guide = "; ".join(filter(None, _guide(mark)))
        for correction in mark.outdated_by:
            lines.setdefault(correction, []).append(
                f"{phrases.label(mark.part.label)} of {result.who}: {guide}"
            )
    found = []
    for correction, items in lines.items():
        fix = [
            f"Mark these again by the new key, which staff/grades/{FILE} has too:",
            *(f"  {line}" for line in first_few(items, _MOST_SHOWN)),
            "Type the new points in the responses. Then add `marked_again: true` to this correction.",
        ]
        message = f"this changes the key of {len(items)} of the items that a marker has given points"
        found.append(Problem(message, "\n  ".join(fix), correction.place))
    return found


def rows(results: Sequence[Result], phrases: Phrases) -> Iterator[Sequence[object]]:
    yield "student", "name", "code", "item", "question", "max_points", "new_key", "new_rubric"
    for result, mark in _outdated(results):
        student = (result.student.id, result.student.name) if result.student else ("", "")
        item = phrases.label(mark.part.label), mark.question.id, in_decimals(mark.max_points, 4)
        yield *student, result.code, *item, *_guide(mark)


def _outdated(results: Sequence[Result]) -> Iterator[tuple[Result, Mark]]:
    return ((result, mark) for result in results for mark in result.marks if mark.outdated_by)


def _guide(mark: Mark) -> tuple[str, str]:
    return key_in_words(mark.part, accepted(mark.corrections)), rubric_in_words(mark.part)
