"""What a page shows in each row of bubbles, and whether its scan can be trusted with light pencil."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np

from examgen.grading.scan.bubbles import Look, Seen, inside_of, look_at
from examgen.grading.scan.hand import Hand
from examgen.grading.scan.ink import PER_MM, FlatSheet, Patch
from examgen.grading.scan.margins import rows_with_writing
from examgen.grading.scan.pages import Grey
from examgen.grading.scan.shapes import Form
from examgen.grading.scan.tones import loses_light_ink
from examgen.record.sheets import AnswerSheet, Box, Field

_T = TypeVar("_T")


class Row(NamedTuple):
    field: Field
    circles: list[Seen]
    squares: list[Seen]
    has_writing: bool


class Loss(Enum):
    """What a scan may have lost of the writer's marks."""

    NONE = auto()
    """It kept its light greys."""
    POSSIBLE = auto()
    """It is black and white or of high contrast, and the marks look like a pen's."""
    GREY_MARKS = auto()
    """It is of high contrast, and the marks are whole but grey."""
    SOME_MARKS = auto()
    """It has broken up a mark, so there is pencil on the page."""
    MANY_MARKS = auto()
    """It breaks up this writer's ordinary marks, so any of them may be gone."""


def rows_of(
    grey: Grey, flat: FlatSheet, sheet: AnswerSheet, fields: Sequence[Field]
) -> tuple[list[Row], Loss]:
    """Returns what is in and beside each field. `grey` is the page as it was scanned."""
    patches = flat.patches(fields)
    looks = look_at(flat, patches)
    circles = [
        patch
        for patch, look in zip(patches, looks, strict=True)
        if look.seen is Seen.EMPTY and patch.size == sheet.bubble_size
    ]
    is_lossy = loses_light_ink(grey, flat, circles)
    groups = list(zip(fields, _by_field(patches, fields), _by_field(looks, fields), strict=True))
    student, marker = (
        Hand(
            [row[: len(field.bubbles)] for field, _, row in groups if (field.kind == "points") == is_marker],
            sheet.bubble_size,
            loses_light_ink=is_lossy,
        )
        for is_marker in (False, True)
    )
    darkness = median([look.darkness for look in looks if look.seen is Seen.MARK] or [0.5])
    items = [(field, own) for field, own, _ in groups if field.take_back]
    written = rows_with_writing(flat, sheet, items, float(np.clip(0.4 * darkness, 0.15, 0.25)))
    rows = []
    for field, own, row in groups:
        hand, count = marker if field.kind == "points" else student, len(field.bubbles)
        seen = [
            Seen.PAINTED_OVER
            if _is_painted_over(flat, field, patch, own, patches)
            else hand.judge(look, row[:count])
            for patch, look in zip(own, row[:count], strict=False)
        ]
        squares = list(map(hand.judge_square, row[count:]))
        rows.append(Row(field, seen, squares, bool(squares) and field.label in written))
    if not is_lossy:
        return rows, Loss.NONE
    return rows, _loss(student, [(row, own) for row, (*_, own) in zip(rows, groups, strict=True)])


def _by_field(values: Sequence[_T], fields: Sequence[Field]) -> list[list[_T]]:
    rest = iter(values)
    return [list(islice(rest, len(field.bubbles) + len(field.take_back))) for field in fields]


def _is_painted_over(
    flat: FlatSheet, field: Field, patch: Patch, row: Sequence[Patch], page: Sequence[Patch]
) -> bool:
    """Returns whether a circle is gone by itself. A tear takes an end of its row, and a fold its column."""
    if patch.has_outline or not field.take_back or np.quantile(patch.ink[inside_of(patch.size)], 0.9) > 0.15:
        return False
    column = [each.has_outline for each in page if abs(each.x - patch.x) < 3 * PER_MM]
    has_squares = all(each.has_outline for each in row[len(field.bubbles) :])
    return has_squares and column.count(False) <= max(1, len(column) / 4) and _has_label(flat, field)


def _has_label(flat: FlatSheet, field: Field) -> bool:
    """Returns whether the item's label shows, so that the left end of its row is not torn off."""
    y = field.bubbles[0].y
    return bool(np.ptp(flat.crop(Box(field.box.left, y - 1, field.box.left + 3, y + 1), 1)) > 80)


def _loss(student: Hand, rows: Sequence[tuple[Row, Sequence[Look]]]) -> Loss:
    """Returns how much a scan without light greys has harmed the student's marks."""
    inked = [
        (seen, look)
        for row, looks in rows
        if row.field.kind != "points"
        for seen, look in zip(row.circles + row.squares, looks, strict=True)
        if look.darkness
    ]
    broken = sum(_is_broken(seen, look, student) for seen, look in inked)
    if broken >= 3 or broken >= max(2, 0.2 * len(inked)):
        return Loss.MANY_MARKS
    return Loss.SOME_MARKS if broken else Loss.GREY_MARKS if student.is_grey else Loss.POSSIBLE


def _is_broken(seen: Seen, look: Look, student: Hand) -> bool:
    """Returns whether this may be what is left of a grey mark."""
    if seen is Seen.UNUSUAL:
        return look.form is Form.SCRAWL and not student.draws_lines
    if seen is Seen.FAINT:
        return look.is_ragged or not look.is_dark
    return seen in (Seen.TRACE, Seen.STRAY) and look.darkness > 0.13
