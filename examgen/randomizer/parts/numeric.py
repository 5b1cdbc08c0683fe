"""Posing a `numeric` part: one number, or a grid of boxes for a vector or a matrix."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.template import PartTemplate
from examgen.questions.values import grid_shape, is_number, leaves
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.listed import number_in
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing, mistake_earns_points
from examgen.randomizer.parts.box_order import require_an_order
from examgen.randomizer.tolerances import Entry, entries_of
from examgen.randomizer.wrong_answers import same_value
from examgen.record.blanks import Number, WrongAnswer
from examgen.record.parts.numeric import Box, NumericPart, in_shape
from examgen.text.numbers import as_decimal, decimals_for, rounded
from examgen.text.values import Shown

_MOST_EXACT_DIGITS = 12
_WITH_NOISE = 1 + 1e-9


class Poser(PartPoser[PartTemplate, NumericPart]):
    @cached_property
    def entries(self) -> list[Entry]:
        return entries_of(self.wrong)

    def pose(self, common: CommonFields, posing: Posing, random: Random) -> NumericPart:
        boxes = [
            self._box(each, each.narrowed_tolerance(each.wrong_values), self.printed_value(each.answer))
            for each in self.entries
        ]
        return self._keyed(NumericPart(**common, shape=grid_shape(self.wrong.answer)), boxes)

    def require_fair(self, part: NumericPart, *, is_strict: bool) -> None:
        """Raises UnfitDraw if a named mistake earns the points, or if no decimal number does.

        It refuses a set, whose members a student could rightly write in another order.
        With `is_strict`, a mistake must lie outside the usual tolerance in every box that it changes.
        """
        if len(self.entries) > 1:
            require_an_order(self.template, self.chain.template)
        if is_strict:
            part = _with_boxes(
                part, [Box(answer=e.answer, tolerance=e.usual_tolerance) for e in self.entries]
            )
        unnoticed: dict[str, list[bool]] = {}
        for entry, box in zip(self.entries, part.numbers, strict=True):
            self._require_a_decimal(entry.answer, box.tolerance)
            for name, value in entry.wrong_values.items():
                nearest = min(abs(each - entry.answer) for each in (value, part.as_instructed(value)))
                unnoticed.setdefault(name, []).append(nearest <= (box.tolerance or 0) * _WITH_NOISE)
        for name, in_boxes in unnoticed.items():
            if any(in_boxes) if is_strict else all(in_boxes):
                raise mistake_earns_points(
                    name, self.wrong.singles[name], self.wrong, "Narrow the `tolerance`"
                )

    def _require_a_decimal(self, answer: float, tolerance: float | None) -> None:
        """Raises UnfitDraw if the tolerance is 0 and the answer cannot be typed exactly."""
        if tolerance or not answer % 1:
            return
        if len(as_decimal(answer).normalize().as_tuple().digits) > _MOST_EXACT_DIGITS:
            raise UnfitDraw(
                f"the tolerance is 0, and no decimal number equals the answer {answer:.6g}…",
                "Give a `tolerance` such as 0.1%, or round the answer and say so in the text.",
                self.template.place,
            )

    def rekey(self, printed: NumericPart) -> NumericPart:
        """Returns the part with a new key, which still accepts the precision that the paper asked for."""
        if grid_shape(self.wrong.answer) != printed.shape:
            fix = "Keep the number of its rows and columns."
            raise ExamgenError("the answer does not fit the boxes on the papers", fix, self.template.place)
        boxes = []
        for entry, before in zip(self.entries, printed.numbers, strict=True):
            rounding = abs(printed.as_instructed(entry.answer) - entry.answer)
            text = before.printed if entry.answer == before.key else self.printed_value(entry.answer)
            boxes.append(self._box(entry, max(entry.narrowed_tolerance(before.mistakes), rounding), text))
        return self._keyed(self.with_new_answer(printed), boxes)

    def without_answer(self, printed: NumericPart) -> NumericPart:
        return _with_boxes(super().without_answer(printed), [Box()] * len(printed.blanks))

    @staticmethod
    def earns_the_mark(answer: Any, part: NumericPart) -> bool:
        """Returns whether the answer is right, both in full and rounded as the paper asks."""
        values = leaves(answer)
        return len(values) == len(part.numbers) and all(
            is_number(value) and _is_right(value, box, part)
            for value, box in zip(values, part.numbers, strict=True)
        )

    def _box(self, entry: Entry, tolerance: float, text: str) -> Box:
        """Returns an entry's box. It gets more digits than `text` if that would miss the tolerance."""
        printed = number_in(text, self.writer.style)
        if printed is None or abs(float(printed) - entry.answer) > tolerance * _WITH_NOISE:
            # The key as printed must itself earn the points.
            digits = (
                rounded(entry.answer, decimals_for(tolerance, 2)) if tolerance else as_decimal(entry.answer)
            )
            text = self.writer.value(digits)
        return Box(answer=entry.answer, answer_text=text, tolerance=float(as_decimal(tolerance)))

    def _keyed(self, part: NumericPart, boxes: list[Box]) -> NumericPart:
        """Returns the part with these boxes, the precision to ask for, and the answers of its mistakes."""
        pairs = [(entry, box, box.tolerance or 0) for entry, box in zip(self.entries, boxes, strict=True)]
        decimals = self.template.keys.decimals
        may_round = decimals and all(tolerance >= entry.half_unit for entry, _, tolerance in pairs)
        is_count = decimals == 0 and all(isinstance(entry.answer, int) for entry in self.entries)
        part = _with_boxes(replace(part, decimals=decimals if may_round or is_count else None), boxes)
        noticed = {
            name
            for entry, _, tolerance in pairs
            for name, value in entry.wrong_values.items()
            if abs(value - entry.answer) > tolerance
        }
        boxes = [
            replace(box, wrong_answers=_wrong_answers(entry, tolerance, noticed, part))
            for entry, box, tolerance in pairs
        ]
        if part.shape:
            entries = [_as_written(box.answer_text) for box in boxes]
            part = replace(part, answer_text=self.writer.value(in_shape(entries, part.shape)))
        return _with_boxes(part, boxes)


def _with_boxes(part: NumericPart, boxes: list[Box]) -> NumericPart:
    if part.shape:
        return replace(part, boxes=tuple(boxes))
    (box,) = boxes
    return replace(
        part, answer_text=box.answer_text, tolerance=box.tolerance, wrong_answers=box.wrong_answers
    )


def _wrong_answers(
    entry: Entry, tolerance: float, mistakes: set[str], part: NumericPart
) -> tuple[WrongAnswer, ...]:
    """Returns the mistakes' numbers. Each is still recognised when it is rounded as the paper asks."""
    found = []
    for name, value in entry.wrong_values.items():
        if name in mistakes:
            own = max(entry.tolerance_of_mistake(value, tolerance), abs(part.as_instructed(value) - value))
            found.append(WrongAnswer(value=value, mistake=name, tolerance=own))
    return tuple(found)


def _as_written(text: str) -> Shown:
    return Shown(lambda style: text.strip("$"))


def _is_right(value: float, box: Number, part: NumericPart) -> bool:
    if (key := box.key) is None:
        return False
    if not box.tolerance:
        # A student sees that 14.998 is meant to be 15.
        return abs(value - key) < 0.5 if key % 1 == 0 else same_value(value, key)
    return all(abs(each - key) <= box.tolerance * _WITH_NOISE for each in (value, part.as_instructed(value)))
