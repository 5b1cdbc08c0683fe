"""Judging each mark against the same writer's other marks: their darkness, their form and their tidiness."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import median, median_low

import numpy as np

from examgen.grading.scan import shapes
from examgen.grading.scan.bubbles import DARK_STROKE, Look, Seen, inside_of
from examgen.grading.scan.shapes import WIDEST_PEN, Form

_FEWEST_FOR_A_HABIT = 4
_ENOUGH_FOR_A_TWIN = 10
"""Among fewer crosses or ticks, an ordinary one is often like none of the others."""
_LIGHTEST_HAND = 0.2
_BLACK = 0.72
_LEAST_CONTRAST = 0.11
_CLEAR_STROKE = 0.25
_ALIKE = 0.78
_LONGEST_SLIP = 4.1
"""In millimetres from the centre of a circle."""


class Hand:
    """One writer's habits on one page."""

    def __init__(self, rows: Sequence[Sequence[Look]], bubble_size: float, *, loses_light_ink: bool) -> None:
        """`rows` has the circles of each field that this writer marks."""
        marked = [[look for look in row if look.seen is Seen.MARK] for row in rows]
        self._marks = [look for row in marked for look in row]
        self._dark = [look for look in self._marks if look.is_dark]
        # The darkest of each row, so that erasures beside the answers do not set the standard.
        self._answers = [max(row, key=lambda look: look.darkness) for row in marked if row]
        self._inside = inside_of(bubble_size)
        self._loses_light_ink = loses_light_ink
        self._darkness = median(look.darkness for look in self._answers) if self._answers else 0
        self._has_habit = len(self._answers) >= _FEWEST_FOR_A_HABIT

    def judge(self, look: Look, row: Sequence[Look]) -> Seen:
        """Returns what is in a circle, given the other circles of its row."""
        if look.seen is Seen.TRACE and look.darkness > 0.45 * self._darkness > 0 and look.width > WIDEST_PEN:
            return Seen.FAINT
        if look.seen is not Seen.MARK:
            return look.seen
        if self._is_faint(look, row):
            return Seen.FAINT
        # A dark cross over a light fill may have the form of a cross.
        if (look.form is Form.FILL or self._always_fills) and self._is_struck_out(look):
            return Seen.CROSSED_OUT
        return Seen.UNUSUAL if self._is_unusual(look) else Seen.MARK

    def judge_square(self, look: Look) -> Seen:
        """Returns what is in a take-back square, where a mark of any form counts."""
        return Seen.FAINT if look.seen is Seen.MARK and self._is_faint(look, []) else look.seen

    @property
    def is_grey(self) -> bool:
        """Whether the usual mark is a grey fill, as pencil leaves it."""
        fills = [look.darkness for look in self._answers if look.form is Form.FILL]
        return 2 * len(fills) > len(self._answers) and median(fills) < _BLACK

    @property
    def draws_lines(self) -> bool:
        """Whether the usual mark is a cross or a tick."""
        return self._usually(Form.LINES) and self._share(Form.FILL) <= 1 / 3

    @property
    def _always_fills(self) -> bool:
        """Whether the usual mark is a fill, and hardly any is a cross or a tick."""
        return self._usually(Form.FILL) and self._share(Form.LINES) < 0.2

    def _is_faint(self, look: Look, row: Sequence[Look]) -> bool:
        if not look.is_dark:
            return not self._is_as_dark_as_usual(look, row)
        if self._loses_light_ink and not self.is_grey:
            return _is_worn(look, self._dark or [look])
        alike = [each.darkness for each in self._dark if each.is_solid == look.is_solid] or [self._darkness]
        least = (0.7 if look.darkness < DARK_STROKE else 0.5) * median(alike)
        # A fine line is light because the scanner blurs it.
        return look.sharpness <= 0.62 and look.darkness < least

    def _is_as_dark_as_usual(self, look: Look, row: Sequence[Look]) -> bool:
        """Returns whether a light mark is within the range of this writer, and of its own row."""
        if not self._has_habit or not self._darkness >= _LIGHTEST_HAND:
            return False
        if self._loses_light_ink and not self.is_grey:
            return False
        darkest_in_row = max((each.darkness for each in row if each.seen is Seen.MARK), default=0)
        return look.darkness >= max(self._least_share * self._darkness, 0.7 * darkest_in_row)

    @cached_property
    def _least_share(self) -> float:
        """The share of the usual darkness that a mark needs. The steadier the hand, the higher it is."""
        deviation = 1.5 * median(abs(look.darkness / self._darkness - 1) for look in self._answers)
        return float(np.clip(1 - 3.5 * deviation, 0.62, 0.7))

    def _is_struck_out(self, look: Look) -> bool:
        """Returns whether a straight stroke runs over a fill, more plainly than in the writer's others."""
        contrast = shapes.line_contrast(look.ink, self._inside) if look.width > WIDEST_PEN else 0
        if contrast > _LEAST_CONTRAST and contrast > 2.5 * self._usual_contrast:
            return True
        stroke = shapes.stroke_through(look.ink, look.darkness)
        if stroke > _CLEAR_STROKE and stroke > 2.5 * self._usual_stroke:
            return True
        reach = shapes.overshoots(look.ink, look.darkness)[1]
        return reach > 0 and reach > self._usual_overshoot

    @cached_property
    def _usual_fills(self) -> list[Look]:
        fills = [look for look in self._answers if look.form is Form.FILL]
        return fills if self._has_habit and 2 * len(fills) >= len(self._answers) else []

    @cached_property
    def _usual_contrast(self) -> float:
        return median_low([shapes.line_contrast(look.ink, self._inside) for look in self._usual_fills] or [0])

    @cached_property
    def _usual_stroke(self) -> float:
        return median_low(
            [shapes.stroke_through(look.ink, look.darkness) for look in self._usual_fills] or [0]
        )

    @cached_property
    def _usual_overshoot(self) -> float:
        """How far this writer's pen slips out of a circle. A stroke that goes no further may be a slip."""
        reaches = [shapes.overshoots(look.ink, look.darkness) for look in self._usual_fills] or [(0, 0)]
        slip = np.quantile([one_side for one_side, both in reaches if not both] or [0], 0.9, method="lower")
        through = median_low(both for _, both in reaches)
        return float(min(max(slip, through + 0.5 if through else 0), _LONGEST_SLIP))

    def _is_unusual(self, look: Look) -> bool:
        """Returns whether a mark breaks the writer's habit, as a letter or a filled-in cross does."""
        if self.draws_lines:
            return look.form is Form.FILL or self._is_unlike_the_lines(look)
        if look.form is Form.LINES:
            return self._always_fills and look.width < 0.4 * median(each.width for each in self._answers)
        if look.form is Form.FILL:
            # A large B leaves gaps as small as a scribble's, but covers less.
            return self._always_fills and look.width < WIDEST_PEN and not self._is_like_the_scribbles(look)
        if not self._has_habit:
            return True
        if self._is_like_the_scribbles(look):
            return False
        others = [each.ink for each in self._answers if each is not look and each.form is not Form.FILL]
        if 2 * len(others) < len(self._answers):
            return True
        own, *theirs = np.median(shapes.likeness([look.ink, *others], self._inside)[:, 1:], axis=1)
        return bool(own < np.clip(median(theirs) - 0.1, 0.72, 0.8))

    def _is_unlike_the_lines(self, look: Look) -> bool:
        """Returns whether a mark resembles too few of the writer's crosses or ticks.

        A scrawl must be open at the top as they are, and like a quarter of them. A mark of their own form
        must be somewhat like one, since a letter can pass for lines too: the outline hides the bow of a D,
        and leaves a slash.
        """
        likenesses = self._likeness_to_lines[id(look)]
        if look.form is Form.SCRAWL:
            is_open = shapes.is_open_at_the_top(look.ink, self._inside, look.darkness)
            return not is_open or bool(np.quantile(likenesses, 0.75) < _ALIKE)
        return len(likenesses) >= _ENOUGH_FOR_A_TWIN and max(likenesses) < 2 / 3 * self._usual_likeness

    @cached_property
    def _likeness_to_lines(self) -> dict[int, list[float]]:
        """By the `id` of each mark, its likeness to each other answer that is a cross or a tick."""
        table = shapes.likeness([look.ink for look in self._marks], self._inside).tolist()
        lines = {id(look) for look in self._answers if look.form is Form.LINES}
        ids = list(map(id, self._marks))
        return {
            own: [
                likeness for other, likeness in zip(ids, row, strict=True) if other in lines and other != own
            ]
            for own, row in zip(ids, table, strict=True)
        }

    @cached_property
    def _usual_likeness(self) -> float:
        """How closely a typical answer resembles the one that is most like it."""
        return median(max(self._likeness_to_lines[id(look)]) for look in self._answers)

    def _is_like_the_scribbles(self, look: Look) -> bool:
        """Returns whether the usual mark covers more than a letter does, and this one nearly as much."""
        usual = median(each.amount / each.darkness for each in self._answers)
        return usual > 0.53 and look.amount / look.darkness > 0.75 * usual

    def _usually(self, form: Form) -> bool:
        return self._has_habit and self._share(form) > 0.5

    def _share(self, form: Form) -> float:
        return sum(look.form is form for look in self._answers) / len(self._answers)


def _is_worn(look: Look, marks: list[Look]) -> bool:
    """Returns whether a mark is thinner or more broken than others, as light ink is in black and white."""
    scribbles = sum(each.is_ragged for each in marks) > max(2, 0.4 * len(marks))
    if look.is_speckled and (not scribbles or look.darkness < 0.8):
        return True
    alike = [each for each in marks if each.is_solid == look.is_solid] or [look]
    darkness = look.darkness / _lower_quartile(each.darkness for each in alike)
    amount = look.amount / _lower_quartile(each.amount for each in alike)
    amounts, widths = [each.amount for each in marks], [each.width for each in marks]
    low_amount, low_width = _lower_quartile(amounts), _lower_quartile(widths)
    if scribbles or len(marks) < 5 or low_amount < 0.8 * median(amounts):
        # Among marks of many kinds, only a large difference tells.
        return (darkness < 0.7 and amount < 0.45) or (look.is_ragged and min(darkness, amount) < 0.72)
    least = 0.98 if low_amount > 0.9 else 0.92 if look.is_solid else 0.8
    if look.is_ragged and (darkness < 0.88 or amount < least):
        return True
    has_one_pen = 0.9 * median(widths) < low_width < WIDEST_PEN
    is_thinner = has_one_pen and look.width < 0.85 * low_width
    return (is_thinner or darkness < 0.88) and look.amount < 0.86 * low_amount


def _lower_quartile(values: Iterable[float]) -> float:
    """Returns the lower quartile. The median would judge one who marks in several ways by the heavier."""
    ordered = sorted(values)
    return ordered[(len(ordered) + 2) // 4]
