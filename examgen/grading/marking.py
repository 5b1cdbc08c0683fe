"""One sheet's marks, item by item."""

from fractions import Fraction
from functools import lru_cache

from examgen.errors import ExamgenError, Problem
from examgen.grading.answers import ALL, NONE, Judge, is_blank, marker_points
from examgen.grading.corrections import Corrections, accepted
from examgen.grading.matching import Script
from examgen.grading.reading.responses import Responses, Sheet
from examgen.record.exam import Part, Question, Variant, exact
from examgen.record.results import Correction, Mark, Verdict
from examgen.record.settings import Settings
from examgen.text.numbers import parse_number

_NO_ANSWERS = ("no answers", "no answer")
_exact = lru_cache(maxsize=1024)(exact)


class Marker:
    """Marks sheets. What it cannot settle stays `unresolved`, and is added to the sheet's problems."""

    def __init__(self, settings: Settings, responses: Responses, corrections: Corrections) -> None:
        self._corrections = corrections
        self._judges = {layout: Judge(settings, layout.notation) for layout in responses.layouts}
        self.unmarked: dict[str, list[Script]] = {}
        """The sheets that lack a marker's points, by the item's label."""

    def marks(self, script: Script, paper: Variant) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        is_empty = _is_confirmed_empty(script.sheet)
        for printed in paper.questions:
            applied = self._corrections.applied(printed, script.who)
            question, corrections = applied or (printed, [()] * len(printed.parts))
            for before, part, touching in zip(printed.parts, question.parts, corrections, strict=True):
                mark = self._mark(script, question, part, len(marks) + 1, touching, is_empty=is_empty)
                marks.append(_unless_outdated(mark, before) if touching else mark)
        self._hold_strays(script, marks)
        if not is_empty and not script.problems and _shows_no_answer(marks):
            script.problems.add(
                f"the sheet of {script.who} has no answer at all",
                "Look at the sheet and the paper. In the row's first answer, type 'absent' if they were "
                "not there, or 'no answers' if they handed it in empty.",
                script.sheet.place,
            )
        return tuple(marks)

    def _mark(
        self,
        script: Script,
        question: Question,
        part: Part,
        position: int,
        corrections: tuple[Correction, ...],
        *,
        is_empty: bool,
    ) -> Mark:
        layout, cells, label = script.sheet.layout, script.sheet.row.cells, part.label
        column = layout.answers.get(label, layout.numbered.get(position))
        answer = "" if column is None or is_empty else cells[column]
        given = cells[layout.points[label]] if label in layout.points else ""
        most = _exact(part.points)
        verdict: Verdict = "unresolved"
        points: Fraction | None = None
        mistakes: tuple[str, ...] = ()
        try:
            if corrections and (ruling := _ruling(corrections, part, most)):
                verdict, points, most = ruling
            elif is_empty:
                verdict, points = "blank", NONE
            elif given and not is_blank(given):
                verdict, points = "marked", marker_points(given, most)
            elif part.type == "open" and not (column is not None and answer and is_blank(answer)):
                self.unmarked.setdefault(label, []).append(script)
            elif column is None:
                raise _MissingColumn
            elif column >= layout.table.cut_short.get(script.sheet.row.line, len(cells)):
                raise ExamgenError("the row ends before this", "Give each item a cell, empty for no answer.")
            else:
                further = accepted(corrections, part) if corrections else ()
                answer, share, mistakes = self._judges[layout](part, answer, *further)
                points = _points(share, most)
                verdict = _verdict(answer, share)
                if len(answer) > 1 and part.type in ("choice", "true-false"):
                    script.notes.append(f"marked several options in {label}, which counts as wrong")
        except _MissingColumn:
            raise ExamgenError(
                f"there is no column for {label}",
                f"Add it, or name it with --column {label}=HEADING. Nothing was graded.",
                layout.table.place(layout.table.header),
            ) from None
        except ExamgenError as error:
            problem = error.problems[0]
            script.problems.add(
                f"{label} of {script.who}: {problem.message}", problem.fix, script.sheet.place
            )
        comment = cells[layout.comments[label]] if label in layout.comments else ""
        return Mark(question, part, answer, verdict, points, most, mistakes, corrections, comment)

    def _hold_strays(self, script: Script, marks: list[Mark]) -> None:
        """An answer to an item that the paper lacks suggests that the others have slipped too."""
        layout, cells = script.sheet.layout, script.sheet.row.cells
        labels = {mark.part.label for mark in marks}
        strays = [
            *(index for label, index in layout.answers.items() if label not in labels),
            *(index for label, index in layout.points.items() if label not in labels),
            *(index for position, index in layout.numbered.items() if position > len(marks)),
        ]
        script.problems.extend(
            Problem(
                f"'{cells[index]}' is in the column '{layout.table.header.cells[index]}', "
                f"but the paper {script.code} has no such item",
                "Check the row against the sheet, and empty that cell.",
                script.sheet.place,
            )
            for index in strays
            if not is_blank(cells[index])
        )


class _MissingColumn(Exception):
    pass


def _is_confirmed_empty(sheet: Sheet) -> bool:
    """Returns whether the row says 'no answers', and has no answer and no points but 0."""
    if not any(cell.casefold() in _NO_ANSWERS for cell in sheet.row.cells):
        return False
    layout, cells = sheet.layout, [cell.casefold() for cell in sheet.row.cells]
    filled = [cells[index] for index in (*layout.answers.values(), *layout.numbered.values())]
    filled += [
        cells[index] for index in layout.points.values() if parse_number(cells[index], comma=True) != 0
    ]
    return all(is_blank(cell) or cell in _NO_ANSWERS for cell in filled)


def _shows_no_answer(marks: list[Mark]) -> bool:
    """A marker's 0 shows only that this one item is wrong or empty."""
    if any(not is_blank(m.answer) or m.outdated_by or (m.verdict == "marked" and m.points) for m in marks):
        return False
    return any(mark.verdict == "blank" or (mark.part.options and mark.verdict != "marked") for mark in marks)


def _unless_outdated(mark: Mark, printed: Part) -> Mark:
    """Returns the mark without its marker's points, if a correction may have made them wrong."""
    if mark.verdict != "marked" or any(each.kind == "points" for each in mark.corrections):
        return mark
    outdating = tuple(
        each
        for each in mark.corrections
        if not each.marked_again
        and (
            _marking_key(mark.part) != _marking_key(printed)
            if each.kind == "solve_with"
            else mark.points != mark.max_points
        )
    )
    return mark._replace(verdict="unresolved", points=None, outdated_by=outdating) if outdating else mark


def _marking_key(part: Part) -> object:
    """Returns what a marker goes by. Machines differ in the last digits of a float."""
    if part.type == "open":
        return part.answer_text, [(exact(each.points), each.text) for each in part.rubric]
    return part.key if part.options else [f"{number or 0:.9g}" for number in (part.answer, part.tolerance)]


def _points(share: Fraction, most: Fraction) -> Fraction:
    """Multiplying fractions is slow, and most answers earn all or nothing."""
    if share is ALL:
        return most
    return NONE if share is NONE else share * most


def _verdict(answer: str, share: Fraction) -> Verdict:
    if share is ALL:
        return "right"
    if not answer:
        return "blank"
    return "partly right" if share.numerator > 0 else "wrong"


def _ruling(
    corrections: tuple[Correction, ...], part: Part, most: Fraction
) -> tuple[Verdict, Fraction, Fraction] | None:
    """Points that a correction fixes whatever the answer. One for a student overrules one for all."""
    for each in sorted(corrections, key=lambda each: (not each.student, each.kind != "points")):
        if each.kind == "points":
            return "marked", each.points, most
        if each.kind == "remove":
            return "removed", NONE, NONE
        if each.kind == "full-credit":
            return "full credit", most, most
    is_repaired = any(each.kind == "solve_with" for each in corrections)
    if is_repaired and part.is_unanswerable and not accepted(corrections, part)[0]:
        return "full credit", most, most
    return None
