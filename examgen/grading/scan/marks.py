"""Turning what is seen in each row of bubbles into an answer, or into a reason for doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.grading.scan.bubbles import Seen
from examgen.grading.scan.rows import Loss, Row
from examgen.record.scans import LOST_PENCIL, PENCIL_IN_BLACK_AND_WHITE

_UNMARKED = (Seen.EMPTY, Seen.NEAR, Seen.PAINTED_OVER)
_SLIGHT = (*_UNMARKED, Seen.TRACE)


class Reading(NamedTuple):
    values: list[str]
    """In doubt, those that may be meant."""
    doubt: str = ""


def readings_of(rows: Sequence[Row], loss: Loss, *, trust_blanks: bool) -> list[Reading]:
    """Returns the reading of each row of one page."""
    if trust_blanks and loss in (Loss.POSSIBLE, Loss.GREY_MARKS):
        loss = Loss.NONE
    readings = list(map(_reading, rows))
    withdrawn = [
        bool(row.squares) and not reading.values and Seen.MARK in row.circles + row.squares
        for row, reading in zip(rows, readings, strict=True)
    ]
    too_many = sum(withdrawn) > max(2, sum(bool(row.squares) for row in rows) / 2)
    for index, (row, (values, doubt)) in enumerate(zip(rows, readings, strict=True)):
        if doubt:
            continue
        if row.field.kind == "points":
            doubt = "" if values else "no points are marked"
        elif withdrawn[index] and too_many:
            doubt = "most marks on this page are taken back, perhaps by mistake"
        else:
            doubt = _lost_pencil(row, loss, is_blank=not values and not withdrawn[index])
        readings[index] = Reading(values, doubt)
    return readings


def _lost_pencil(row: Row, loss: Loss, *, is_blank: bool) -> str:
    """Returns a reason for doubt if a mark that the scan has lost could change this row."""
    if loss is Loss.MANY_MARKS:
        return PENCIL_IN_BLACK_AND_WHITE
    if loss is Loss.NONE or (loss is Loss.POSSIBLE and row.field.kind == "digit"):
        return ""
    if is_blank:
        return LOST_PENCIL
    has_room_for_more = row.field.kind == "many" or Seen.MARK in row.squares
    return PENCIL_IN_BLACK_AND_WHITE if has_room_for_more and loss is not Loss.POSSIBLE else ""


def _reading(row: Row) -> Reading:
    kind, squares = row.field.kind, row.squares or [Seen.EMPTY] * len(row.circles)
    harmless = _UNMARKED if kind == "many" else _SLIGHT
    marked, values, reasons = 0, [], (["writing beside the row"] if row.has_writing else [])
    for bubble, circle, square in zip(row.field.bubbles, row.circles, squares, strict=True):
        if square is Seen.MARK:
            if circle in _SLIGHT:
                reasons.append(f"{bubble.value} is taken back but was not marked")
                values.append(bubble.value)
        elif circle is Seen.MARK:
            marked += 1
            values.append(bubble.value)
            if square not in _SLIGHT:
                reasons.append(f"{bubble.value} may be taken back")
        elif circle not in harmless:
            reasons.append(circle.value)
            values += [bubble.value] if circle is not Seen.HIDDEN else []
    if marked > 1 and kind != "many":
        reasons.insert(0, "more than one mark")
    if not marked and not reasons:
        reasons = _doubts_of_a_blank(row)
    return Reading(values, "; ".join(dict.fromkeys(reasons)))


def _doubts_of_a_blank(row: Row) -> list[str]:
    """Returns the slight signs that matter only in a row with no standing mark."""
    reasons = [each.value for each in row.circles if each in _SLIGHT and each is not Seen.EMPTY]
    if any(each in (Seen.FAINT, Seen.STRAY, Seen.CIRCLED) for each in row.squares):
        reasons.append("ink among the squares")
    if row.squares.count(Seen.MARK) > 1 and row.field.kind == "one":
        reasons.append("several marks, all taken back")
    return reasons
