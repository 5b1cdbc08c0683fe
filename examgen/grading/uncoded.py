"""Checks on sheets without a code, where only the answers show which paper they were given to."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt

from examgen.errors import ExamgenError, Place
from examgen.grading.matching import Script
from examgen.grading.reading.responses import Layout
from examgen.record.blanks import OneOf
from examgen.record.exam import Variant
from examgen.record.results import Result

_ENOUGH_TO_TELL_FROM_CHANCE = 60
_USUAL_SHARE_RIGHT = 0.7
_ODDS_PER_PAPER = 100


def hold_misfits(scripts: Sequence[Script], papers: Sequence[Variant], layout: Layout) -> None:
    """Holds back each sheet whose choices are far more likely under the key of another paper."""
    keys = _keys_by_cell(papers, layout)
    for script in scripts:
        if script.paper is None or script.problems or script.code in script.sheet.version.upper():
            continue
        fits: defaultdict[str, float] = defaultdict(float)
        for column, cell in enumerate(script.sheet.row.cells):
            for code, weight in keys.get((column, cell.upper()), ()):
                fits[code] += weight
        own = fits[script.code]
        best = max(fits, key=fits.__getitem__)
        if fits[best] - own > log(_ODDS_PER_PAPER * len(papers)):
            script.problems.add(
                f"the answers of {script.who} fit the paper {best} far better than {script.code}",
                "Look at the sheet, and put the code of the paper that they wrote in a column 'version'.",
                script.sheet.place,
            )


def _keys_by_cell(
    papers: Sequence[Variant], layout: Layout
) -> dict[tuple[int, str], list[tuple[str, float]]]:
    """Returns, for a column and an answer, the papers on which it is right, each with its log odds ratio."""
    keys = defaultdict(list)
    for paper in papers:
        columns = layout.answer_columns(paper.parts)
        for part in paper.parts:
            for blank, column in zip(part.blanks, columns[part.label], strict=True):
                if column is not None and isinstance(blank, OneOf) and len(blank.options) > 1:
                    weight = log(_USUAL_SHARE_RIGHT / (1 - _USUAL_SHARE_RIGHT) * (len(blank.options) - 1))
                    for answer in blank.usual_keys:
                        keys[column, answer].append((paper.code, weight))
    return keys


def refuse_chance(results: list[Result], place: Place) -> None:
    """Raises if the class's choices are no better than guesses."""
    tries = [
        (mark.verdict == "right", 1 / len(mark.part.single_choice.options))
        for result in results
        for mark in result.marks
        if mark.part.single_choice and mark.verdict in ("right", "wrong")
    ]
    right, expected = sum(hit for hit, _ in tries), sum(chance for _, chance in tries)
    spread = sqrt(sum(chance * (1 - chance) for _, chance in tries))
    if len(tries) >= _ENOUGH_TO_TELL_FROM_CHANCE and right < expected + 3 * spread:
        raise ExamgenError(
            f"these responses seem to belong to another exam: {right} of {len(tries)} choices are right, "
            f"and guessing would give {expected:.0f}",
            "Check the folder and the columns, or add each paper's code. Nothing was graded.",
            place,
        )
