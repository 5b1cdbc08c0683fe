"""Finding handwriting beside the rows of a sheet, where nothing is printed. Lengths are in millimetres."""

from collections.abc import Sequence

import cv2
import numpy as np

from examgen.grading.scan.ink import PER_MM, FlatSheet, Mask, Patch
from examgen.record.sheets import AnswerSheet, Box, Field

WRITING_REACH = 14
"""How far to the left and right of a row writing still belongs to it."""
_LABEL_WIDTH, _SMALLEST_LETTER, _LARGEST_WRITING = 11, 2, 14


def rows_with_writing(
    flat: FlatSheet, sheet: AnswerSheet, rows: Sequence[tuple[Field, Sequence[Patch]]], darkness: float
) -> set[str]:
    """Returns the labels of the rows that have writing beside them, at least as dark as `darkness`."""
    if not rows:
        return set()
    boxes = np.array([np.add(field.box, np.tile(_shift(field, patches), 2)) for field, patches in rows])
    inked = flat.darker_than(darkness)
    for x, y in sheet.marks:
        _erase_black_square(inked, x, y)
    for (field, patches), box in zip(rows, boxes, strict=True):
        _erase_print(inked, field, patches, Box(*box))
    top, bottom = round(boxes[:, 1].min() * PER_MM), round((boxes[:, 3].max() + 1) * PER_MM)
    outlines = cv2.findContours(
        inked[top:bottom].view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(0, top)
    )[0]
    found = set()
    for outline in filter(_may_be_a_letter, outlines):
        centre = outline[:, 0].mean(axis=0) / PER_MM
        gaps = np.maximum(np.maximum(boxes[:, :2] - centre, centre - boxes[:, 2:]), 0)
        level = np.flatnonzero((gaps[:, 1] < 0.5) & (gaps[:, 0] < WRITING_REACH))
        # Writing between two columns may belong to either row.
        found |= {
            rows[index][0].label for index in level.tolist() if gaps[index, 0] <= gaps[level, 0].min() + 4
        }
    return found


def has_label(flat: FlatSheet, field: Field) -> bool:
    """Returns whether the item's label shows, so that the left end of its row is not torn off."""
    y = field.bubbles[0].y
    return bool(np.ptp(flat.crop(Box(field.box.left, y - 1, field.box.left + 3, y + 1), 1)) > 80)


def _shift(field: Field, patches: Sequence[Patch]) -> tuple[float, float]:
    return patches[0].x / PER_MM - field.bubbles[0].x, patches[0].y / PER_MM - field.bubbles[0].y


def _erase_print(inked: Mask, field: Field, patches: Sequence[Patch], box: Box) -> None:
    """Erases a row's label, its circles and squares with their marks, and the letters above them."""
    y = patches[0].y / PER_MM
    _erase(
        inked,
        Box(box.left, y - 1.3, box.left + min(2.1 * len(field.label) + 0.8, _LABEL_WIDTH), y + 1.7),
        0.5,
    )
    for patch in patches:
        x, y, half = patch.x / PER_MM, patch.y / PER_MM, patch.size / 2
        _erase(inked, Box(x, y, x, y), half + 0.6)
        if field.headed:
            _erase(inked, Box(x - 3.2, y - 6.4, x + 3.2, y - 3.4), 0.5)


def _erase_black_square(inked: Mask, x: float, y: float) -> None:
    """Erases what is solid near this point, and leaves a letter that touches it."""
    near = _area(inked, Box(x, y, x, y), 6)
    if near.size:
        cores = cv2.erode(near.astype(np.uint8), np.ones((11, 11), np.uint8))
        near[cv2.dilate(cores, np.ones((15, 15), np.uint8)) > 0] = False


def _erase(inked: Mask, box: Box, margin: float) -> None:
    _area(inked, box, margin)[:] = False


def _area(inked: Mask, box: Box, margin: float) -> Mask:
    left, top = (max(0, round((edge - margin) * PER_MM)) for edge in box[:2])
    right, bottom = (round((edge + margin) * PER_MM) + 1 for edge in box[2:])
    return inked[top:bottom, left:right]


def _may_be_a_letter(outline: cv2.typing.MatLike) -> bool:
    """Specks are smaller. Streaks, rules and the ends of ticks are thinner, and shadows and tears longer."""
    if len(outline) < 8:
        return False
    short, long = sorted(side / PER_MM for side in cv2.minAreaRect(outline)[1])
    return bool(
        short > 1.1 and long > _SMALLEST_LETTER and cv2.boundingRect(outline)[3] < _LARGEST_WRITING * PER_MM
    )
