"""Listing the items whose markers' points were given under a key that a correction has changed."""

from collections.abc import Iterator, Sequence

from examgen.errors import Problem
from examgen.record.blanks import Number
from examgen.record.points import exact
from examgen.record.results import Correction, Mark, Result, accepted, in_decimals
from examgen.record.settings import Settings
from examgen.render.reports.report import in_words
from examgen.render.shared.wording import Wording

FILE = "mark-again.csv"
_MOST_SHOWN = 8


def problems(results: Sequence[Result]) -> list[Problem]:
    """Returns one problem for each correction that outdates markers' points."""
    lines: dict[Correction, list[str]] = {}
    for result, mark in _outdated(results):
        guide = "; ".join(filter(None, (_key(mark), _rubric(mark))))
        for correction in mark.outdated_by:
            lines.setdefault(correction, []).append(f"  {mark.part.label} of {result.who}: {guide}")
    found = []
    for correction, items in lines.items():
        fix = [
            f"Mark these again by the new key, which staff/grades/{FILE} has too:",
            *items[:_MOST_SHOWN],
            *[f"  and {len(items) - _MOST_SHOWN} more"] * (len(items) > _MOST_SHOWN),
            "Type the new points in the responses. Then add `marked_again: true` to this correction.",
        ]
        message = f"this changes the key of {len(items)} of the items that a marker has given points"
        found.append(Problem(message, "\n  ".join(fix), correction.place))
    return found


def rows(results: Sequence[Result]) -> Iterator[Sequence[object]]:
    yield "student", "name", "code", "item", "question", "max_points", "new_key", "new_rubric"
    for result, mark in _outdated(results):
        student = (result.student.id, result.student.name) if result.student else ("", "")
        item = mark.part.label, mark.question.id, in_decimals(mark.max_points, 4)
        yield *student, result.code, *item, _key(mark), _rubric(mark)


def _outdated(results: Sequence[Result]) -> Iterator[tuple[Result, Mark]]:
    return ((result, mark) for result in results for mark in result.marks if mark.outdated_by)


def _key(mark: Mark) -> str:
    part, keys = mark.part, []
    allowed = part.with_own_credits(accepted(mark.corrections))
    # A mistake in a grid counts only as a whole, so it is not listed box by box.
    is_alone = len(part.blanks) == 1
    for tag, blank in part.tagged_blanks:
        right = in_words(blank.short_key or part.answer_text)
        key = tag + " or ".join([right, *(blank.also_right(allowed) if is_alone or part.is_bubbled else ())])
        keys.append(
            f"{key} ± {blank.tolerance:.3g}" if isinstance(blank, Number) and blank.tolerance else key
        )
    wording = Wording(Settings())
    keys += [
        f"{in_words(answer)} earns {wording.share(credit)}"
        for answer, credit, _ in part.listed_answers(wording, allowed)
        if 0 < credit < 1 or (credit and not is_alone)
    ]
    return "; ".join(keys)


def _rubric(mark: Mark) -> str:
    return "; ".join(
        f"{in_words(each.text)} ({in_decimals(exact(each.points))})" for each in mark.part.rubric
    )
