"""One sheet's marks, item by item."""

from fractions import Fraction

from examgen.errors import ExamgenError, Problem
from examgen.grading.corrections import Corrections
from examgen.grading.marker_points import marker_points
from examgen.grading.matching import Script
from examgen.grading.reading.responses import NO_ANSWERS, Responses, Sheet
from examgen.record.blanks import OneOf, Rules, is_empty
from examgen.record.exam import Question
from examgen.record.following import Follow
from examgen.record.parts import Part
from examgen.record.phrases import Phrases
from examgen.record.points import NONE, exact
from examgen.record.results import Correction, Mark, Verdict, accepted
from examgen.record.settings import Settings
from examgen.text.numbers import parse_number


class Marker:
    """Marks sheets. What it cannot settle stays `unresolved`, and is added to the sheet's problems."""

    def __init__(
        self, settings: Settings, responses: Responses, corrections: Corrections, follow: Follow | None
    ) -> None:
        self._corrections, self._follow, self._phrases = corrections, follow, Phrases(settings)
        self._rules = {layout: Rules(settings, layout.notation) for layout in responses.layouts}
        self.unmarked: dict[str, list[Script]] = {}
        """The sheets that lack a marker's points, by the item's label."""

    def marks(self, script: Script) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        is_confirmed_empty = _is_confirmed_empty(script.sheet)
        questions = script.questions
        columns = script.sheet.layout.answer_columns(
            question.parts[index] for question, asked in questions for index in asked
        )
        for printed, asked in questions:
            applied = self._corrections.applied(printed, script.who)
            question, corrections = applied or (printed, [()] * len(printed.parts))
            first = len(marks)
            for index in asked:
                before, part, touching = printed.parts[index], question.parts[index], corrections[index]
                mark = self._mark(script, question, part, columns[part.label], touching, is_confirmed_empty)
                if question.source and asked[0] == 0 and mark.verdict in ("wrong", "partly right"):
                    mark = self._followed(script, mark, marks[first:])
                marks.append(_unless_outdated(mark, before) if touching else mark)
        self._hold_strays(script, columns)
        if not is_confirmed_empty and not script.problems and _shows_no_answer(marks):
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
        columns: list[int | None],
        corrections: tuple[Correction, ...],
        is_confirmed_empty: bool,
    ) -> Mark:
        layout, cells, label = script.sheet.layout, script.sheet.row.cells, part.label
        answers = tuple(["" if column is None or is_confirmed_empty else cells[column] for column in columns])
        given = cells[layout.points[label]] if label in layout.points else ""
        most, printed = exact(part.points), self._phrases.label
        verdict: Verdict = "unresolved"
        points: Fraction | None = None
        mistakes: tuple[str, ...] = ()
        try:
            if corrections and (ruling := _ruling(corrections, part, most)):
                verdict, points, most = ruling
            elif is_confirmed_empty:
                verdict, points = "blank", NONE
            elif given and not is_empty(given):
                verdict, points = "marked", marker_points(given, most)
            elif _needs_marker(script.sheet, part) and not (answers[0] and is_empty(answers[0])):
                self.unmarked.setdefault(label, []).append(script)
            else:
                _require_cells(script.sheet, part, columns)
                answers, share, mistakes = part.mark(answers, self._rules[layout], accepted(corrections))
                points, verdict = _points(share, most), _verdict(answers, share)
                script.notes += [
                    f"marked several options in {printed(part.columns[at])}, which counts as wrong"
                    for at, answer in enumerate(answers)
                    if len(answer) > 1 and isinstance(part.blanks[at], OneOf)
                ]
        except _MissingColumn as error:
            missing = self._phrases.heading(str(error))
            raise ExamgenError(
                f"there is no column for {missing}",
                f"Add it, or name it with --column {missing}=HEADING. Nothing was graded.",
                layout.table.place(layout.table.header),
            ) from None
        except ExamgenError as error:
            self._hold_back(script, label, error)
        comment = cells[layout.comments[label]] if label in layout.comments else ""
        return Mark(question, part, answers, verdict, points, most, mistakes, corrections, comment)

    def _followed(self, script: Script, mark: Mark, earlier: list[Mark]) -> Mark:
        """Returns the mark with what it earns by following from the answers to the earlier parts."""
        if not (self._follow and earlier):
            return mark
        cells, rules = [each.answers for each in (*earlier, mark)], self._rules[script.sheet.layout]
        try:
            followed = self._follow(mark.question, cells, rules, accepted(mark.corrections))
        except ExamgenError as error:
            self._hold_back(script, mark.part.label, error)
            return mark._replace(verdict="unresolved", points=None)
        if not (followed and followed.marked):
            return mark._replace(followed=followed)
        _, share, mistakes = followed.marked
        verdict, points = _verdict(mark.answers, share), _points(share, mark.max_points)
        return mark._replace(verdict=verdict, points=points, mistakes=mistakes, followed=followed)

    def _hold_back(self, script: Script, label: str, error: ExamgenError) -> None:
        problem, item = error.problems[0], self._phrases.label(label)
        script.problems.add(f"{item} of {script.who}: {problem.message}", problem.fix, script.sheet.place)

    def _hold_strays(self, script: Script, columns: dict[str, list[int | None]]) -> None:
        """Holds back a sheet with an answer to an item that its paper lacks: others may have slipped too."""
        layout, cells = script.sheet.layout, script.sheet.row.cells
        used = [column for each in columns.values() for column in each]
        strays = [
            *(index for index in layout.answers.values() if index not in used),
            *(index for label, index in layout.points.items() if label not in columns),
            *(index for position, index in layout.numbered.items() if position > len(used)),
        ]
        script.problems.extend(
            Problem(
                f"'{cells[index]}' is in the column '{layout.table.header.cells[index]}', "
                f"but the paper {script.code} has no such item",
                "Check the row against the sheet, and empty that cell.",
                script.sheet.place,
            )
            for index in strays
            if not is_empty(cells[index])
        )


class _MissingColumn(Exception):
    pass


def _needs_marker(sheet: Sheet, part: Part) -> bool:
    return part.is_marked_by_hand or bool(sheet.drawn and part.label in sheet.drawn.in_essays)


def _require_cells(sheet: Sheet, part: Part, columns: list[int | None]) -> None:
    end = sheet.layout.table.cut_short.get(sheet.row.line, len(sheet.row.cells))
    for index, column in enumerate(columns):
        if column is None:
            raise _MissingColumn(part.columns[index])
        if column >= end:
            raise ExamgenError("the row ends before this", "Give each item a cell, empty for no answer.")


def _is_confirmed_empty(sheet: Sheet) -> bool:
    """Returns whether the row says 'no answers', and has no answer and no points but 0."""
    layout, cells = sheet.layout, [cell.casefold() for cell in sheet.row.cells]
    # A marker's comment speaks of one item only.
    if all(index in layout.comments.values() for index, cell in enumerate(cells) if cell in NO_ANSWERS):
        return False
    filled = [cells[index] for index in (*layout.answers.values(), *layout.numbered.values())]
    filled += [
        cells[index] for index in layout.points.values() if parse_number(cells[index], comma=True) != 0
    ]
    return all(is_empty(cell) or cell in NO_ANSWERS for cell in filled)


def _shows_no_answer(marks: list[Mark]) -> bool:
    """Returns whether the sheet is empty. A marker's 0 shows only that one item is wrong or empty."""
    if any(
        not all(map(is_empty, mark.answers)) or mark.outdated_by or (mark.verdict == "marked" and mark.points)
        for mark in marks
    ):
        return False
    return any(
        mark.verdict == "blank" or (mark.part.is_bubbled and mark.verdict != "marked") for mark in marks
    )


def _unless_outdated(mark: Mark, printed: Part) -> Mark:
    """Returns the mark without its marker's points, if a correction may have made them wrong."""
    if mark.verdict != "marked" or any(each.kind == "points" for each in mark.corrections):
        return mark
    outdating = tuple(
        each
        for each in mark.corrections
        if not each.marked_again
        and (
            mark.part.marking_key != printed.marking_key
            if each.kind == "solve_with"
            else mark.points != mark.max_points
        )
    )
    return mark._replace(verdict="unresolved", points=None, outdated_by=outdating) if outdating else mark


def _points(share: Fraction, most: Fraction) -> Fraction:
    # Multiplying fractions is slow, and most answers earn all or nothing.
    return most if share == 1 else share * most if share else NONE


def _verdict(answers: tuple[str, ...], share: Fraction) -> Verdict:
    if share == 1:
        return "right"
    if not any(answers):
        return "blank"
    return "partly right" if share.numerator > 0 else "wrong"


def _ruling(
    corrections: tuple[Correction, ...], part: Part, most: Fraction
) -> tuple[Verdict, Fraction, Fraction] | None:
    """Returns the points that a correction fixes whatever the answer. A student's own comes first."""
    for each in sorted(corrections, key=lambda each: (not each.student, each.kind != "points")):
        if each.kind == "points":
            return "marked", each.points, most
        if each.kind == "remove":
            return "removed", NONE, NONE
        if each.kind == "full-credit":
            return "full credit", most, most
    is_repaired = any(each.kind == "solve_with" for each in corrections)
    has_accepted_option = any(blank.also_right(accepted(corrections)) for blank in part.option_blanks)
    if is_repaired and part.is_unanswerable and not has_accepted_option:
        return "full credit", most, most
    return None
