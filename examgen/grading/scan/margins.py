"""Finding handwriting beside the rows of a sheet, where nothing is printed. Lengths are in millimetres."""

from collections.abc import Sequence

import cv2
import numpy as np

from examgen.grading.scan.ink import PER_MM, FlatSheet, Mask, Patch
from examgen.grading.scan.locating import Points
from examgen.record.sheets import AnswerSheet, Box, Field

WRITING_REACH = 14
"""How far to the left and right of a row writing still belongs to it."""
_LABEL_WIDTH, _SMALLEST_LETTER, _LONGEST_LETTER, _LARGEST_WRITING = 11, 2, 8, 14
_WIDEST_GAP = 27
"""Between the arms of a letter, in pixels."""
_Outline = cv2.typing.MatLike
_Rows = Sequence[tuple[Field, Sequence[Patch]]]


def rows_with_writing(flat: FlatSheet, sheet: AnswerSheet, rows: _Rows, darkness: float) -> set[str]:
    """Returns the labels of the rows that have writing beside them, at least as dark as `darkness`."""
    if not rows:
        return set()
    boxes = np.array([np.add(field.box, np.tile(_shift(field, patches), 2)) for field, patches in rows])
    found: set[int] = set()
    outlines = _unprinted_outlines(flat.darker_than(darkness), sheet, rows, boxes)
    for outline in filter(_may_be_a_letter, outlines):
        if not _is_too_tall(outline):
            found |= _rows_beside(outline, boxes)
        # A letter that touches a streak, or the next row's letter, is part of something long.
        if max(cv2.boundingRect(outline)[2:]) > _LONGEST_LETTER * PER_MM:
            for index, (_, patches) in enumerate(rows):
                part = _part_beside(outline, Box(*boxes[index]), patches[0].y)
                if _may_be_a_letter(part) and not _is_straight_band(part):
                    found |= _rows_beside(part, boxes) & {index}
    return {rows[index][0].label for index in found}


def _shift(field: Field, patches: Sequence[Patch]) -> tuple[float, float]:
    return patches[0].x / PER_MM - field.bubbles[0].x, patches[0].y / PER_MM - field.bubbles[0].y


def _rows_beside(outline: _Outline, boxes: Points) -> set[int]:
    """Returns the indices of the nearest rows. Writing between two columns may belong to either."""
    centre = outline[:, 0].mean(axis=0) / PER_MM
    gaps = np.maximum(np.maximum(boxes[:, :2] - centre, centre - boxes[:, 2:]), 0)
    level = np.flatnonzero((gaps[:, 1] < 0.5) & (gaps[:, 0] < WRITING_REACH))
    return {index for index in level.tolist() if gaps[index, 0] <= gaps[level, 0].min() + 4}


def _part_beside(outline: _Outline, box: Box, level: int) -> _Outline:
    """Returns the points within reach of a row, whose bubbles are `level` pixels down the page."""
    x, y = outline[:, 0].T / PER_MM
    is_in_reach = (box.left - WRITING_REACH < x) & (x < box.right + WRITING_REACH)
    return np.asarray(outline[is_in_reach & (abs(y - level / PER_MM) <= 2.5)])


def _unprinted_outlines(inked: Mask, sheet: AnswerSheet, rows: _Rows, boxes: Points) -> Sequence[_Outline]:
    """Returns the outlines of the ink at the height of the rows that is not print, a mark or a shadow."""
    covered, on_squares, in_margin = np.zeros_like(inked), np.zeros_like(inked), np.ones_like(inked)
    for x, y in sheet.marks:
        around, square, writing = (_area(each, Box(x, y, x, y), 6) for each in (inked, covered, on_squares))
        if around.size:  # The picture ends a little below the last row.
            square[:] = _solid(around)
            # So little shows of a letter on a black square that it is grown to a letter's size.
            writing[:] = _grown(_stubs(around, square), PER_MM)
    inked = inked | on_squares
    for (field, patches), box in zip(rows, map(Box._make, boxes), strict=True):
        _cover_print(covered, field, patches, box)
        bubbles = box._replace(left=patches[0].x / PER_MM - 4, right=patches[-1].x / PER_MM)
        _area(in_margin, bubbles, 2)[:] = False
    top, bottom = round(boxes[:, 1].min() * PER_MM), round((boxes[:, 3].max() + 1) * PER_MM)
    inked, covered, in_margin = inked[top:bottom], covered[top:bottom], in_margin[top:bottom]
    covered |= _shadows(inked & ~covered)
    # Among the bubbles, what runs under a cover is the ends of a cross or a tick.
    joints = _joints(inked, covered) & in_margin
    return _outlines((inked & ~covered) | joints, top)


def _cover_print(covered: Mask, field: Field, patches: Sequence[Patch], box: Box) -> None:
    """Covers a row's label, its circles and squares with their marks, and the letters above them."""
    y = patches[0].y / PER_MM
    label = Box(box.left, y - 1.3, box.left + min(2.1 * len(field.label) + 0.8, _LABEL_WIDTH), y + 1.7)
    _area(covered, label, 0.5)[:] = True
    for patch in patches:
        x, y, half = patch.x / PER_MM, patch.y / PER_MM, patch.size / 2
        _area(covered, Box(x, y, x, y), half + 0.6)[:] = True
        if field.headed:
            _area(covered, Box(x - 3.2, y - 6.4, x + 3.2, y - 3.4), 0.5)[:] = True


def _solid(inked: Mask) -> Mask:
    """Returns the ink that is far broader than any pen, with its blurred edge."""
    return _grown(cv2.erode(inked.astype(np.uint8), np.ones((11, 11), np.uint8)) > 0, 7)


def _stubs(inked: Mask, square: Mask) -> Mask:
    """Returns the strokes that stick out of a black square and end near it, which a streak does not."""
    pieces = np.asarray(cv2.connectedComponents((inked & ~square).view(np.uint8))[1], np.intp)
    border = np.ones_like(inked)
    border[1:-1, 1:-1] = False
    sticking_out = set(pieces[_grown(square, 1)]) & set(pieces[~_grown(square, 2)])
    return np.isin(pieces, list(sticking_out - set(pieces[border]) - {0}))


def _shadows(inked: Mask) -> Mask:
    """Returns the solid parts of whatever is too tall to be writing, such as a shadow or a tear."""
    tall = np.zeros(inked.shape, np.uint8)
    cv2.drawContours(tall, list(filter(_is_too_tall, _outlines(inked))), -1, (1,), cv2.FILLED)
    return _solid(inked & (tall > 0))


def _joints(inked: Mask, covered: Mask) -> Mask:
    """Returns ink that joins the strokes which run under a cover, one above the other.

    Of a C or an E whose back is covered, only thin arms are left. Joined, they have a letter's size again.
    """
    edge = _grown(covered, 2)
    ends = inked & edge & _grown(inked & ~edge, 4)
    joined = cv2.morphologyEx(ends.view(np.uint8), cv2.MORPH_CLOSE, np.ones((_WIDEST_GAP, 1), np.uint8))
    return np.asarray(joined > 0)


def _outlines(inked: Mask, top: int = 0) -> Sequence[_Outline]:
    return cv2.findContours(inked.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE, offset=(0, top))[0]


def _grown(mask: Mask, pixels: int) -> Mask:
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((2 * pixels + 1,) * 2, np.uint8)) > 0)


def _area(inked: Mask, box: Box, margin: float) -> Mask:
    left, top = (max(0, round((edge - margin) * PER_MM)) for edge in box[:2])
    right, bottom = (round((edge + margin) * PER_MM) + 1 for edge in box[2:])
    return inked[top:bottom, left:right]


def _is_too_tall(outline: _Outline) -> bool:
    return cv2.boundingRect(outline)[3] >= _LARGEST_WRITING * PER_MM


def _may_be_a_letter(outline: _Outline) -> bool:
    """Specks are smaller. Streaks, rules and the ends of ticks are thinner."""
    if len(outline) < 8:
        return False
    short, long = sorted(side / PER_MM for side in cv2.minAreaRect(outline)[1])
    return bool(short > 1.1 and long > _SMALLEST_LETTER)


def _is_straight_band(outline: _Outline) -> bool:
    """Returns whether an outline keeps to two straight edges, as even a broad streak does."""
    narrowest = np.linalg.eigh(np.cov(outline[:, 0].T))[1][:, 0]
    across = outline[:, 0] @ narrowest
    from_an_edge = np.minimum(across - across.min(), across.max() - across)
    return bool(np.mean(from_an_edge > 0.35 * PER_MM) < 0.15)
