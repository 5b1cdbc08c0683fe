"""Laying out each paper's answer sheet. Lengths are in millimetres."""

import hashlib
import math
from base64 import b32encode
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from pydantic_core import to_json

from examgen.record.blanks import AnyOf
from examgen.record.exam import Exam
from examgen.record.parts import Part
from examgen.record.points import exact
from examgen.record.settings import Scoring
from examgen.record.sheets import AnswerSheet, Box, Bubble, Field, SheetPage

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_MARGIN, _MARK_MARGIN, _STAMP = 20, 13, 18
_WRITER_TOP, _WRITER_HEIGHT, _WRITER_HEIGHT_WITH_GRID = 42, 40, 86
_LABEL, _GUTTER, _BUBBLE_PITCH, _SQUARE_PITCH, _POINTS_PITCH, _DIGIT_PITCH = 11, 6, 7.4, 6.4, 8.6, 7
_ROW, _LETTERS, _HEADING, _GROUP = 8.4, 4, 7, 5
_OPTIONS_IN_LINE, _POINTS_IN_LINE = 11, 17
_USUAL_DIGITS, _MOST_DIGITS = 10, 14


class _Item(NamedTuple):
    label: str
    kind: Literal["one", "many", "points"]
    values: tuple[str, ...]


def with_answer_sheets(exam: Exam) -> Exam:
    """Returns the exam with its sheets. Papers with the same kinds of item in the same order share one."""
    id_digits = _id_digits(exam)
    names: dict[tuple[tuple[_Item, ...], int], str] = {}
    sheets, variants = {}, []
    for variant in exam.variants:
        items = tuple(item for part in variant.parts for item in _items(part, exam.settings.scoring))
        key = items, 0 if variant.student else id_digits
        if key not in names:
            sheet = _sheet(*key, *_PAPERS[exam.settings.paper])
            names[key] = b32encode(hashlib.sha256(to_json(sheet)).digest()).decode()[:8]
            sheets[names[key]] = sheet
        variants.append(replace(variant, sheet=names[key]))
    return replace(exam, variants=tuple(variants), sheets=sheets)


def point_scale(part: Part, *, partial_credit: bool = False) -> list[Fraction]:
    """Returns the points that a marker can award: even steps, and what right boxes and credits come to."""
    count = len(part.blanks) if partial_credit else 1
    shares = {
        (right + (count - right) * exact(credit)) / count
        for right in range(count)
        for credit in (0, *part.credits.values())
    }
    scale = sorted({*_even_steps(part), *(share * exact(part.points) for share in shares)})
    return scale if len(scale) <= 3 * _POINTS_IN_LINE else _even_steps(part)


def _even_steps(part: Part) -> list[Fraction]:
    """Returns halves, or finer steps where the rubric or the total needs them."""
    most = exact(part.points)
    amounts = [most, Fraction(1, 2), *(exact(criterion.points) for criterion in part.rubric)]
    denominator = math.lcm(*(amount.denominator for amount in amounts))
    steps = [Fraction(1, 2), Fraction(1)]
    if denominator <= 20:
        steps.insert(0, Fraction(1, denominator))
    step = next(
        (step for step in steps if most / step < 3 * _POINTS_IN_LINE), Fraction(math.ceil(most / 100))
    )
    return [*(step * count for count in range(math.ceil(most / step))), most]


def _id_digits(exam: Exam) -> int:
    """Returns the width of the id grid, or 0 for a roster whose ids are too long to bubble."""
    ids = [variant.student.id for variant in exam.variants if variant.student]
    longest = max((sum(map(str.isdecimal, id_)) for id_ in ids), default=_USUAL_DIGITS)
    return longest if longest <= _MOST_DIGITS else 0


def _items(part: Part, scoring: Scoring) -> list[_Item]:
    """Returns a row of letters for each blank, or else one row for the marker's points."""
    if not part.is_bubbled:
        scale = point_scale(part, partial_credit=scoring.partial_credit)
        return [_Item(part.label, "points", tuple(map(str, scale)))]
    letters = tuple(option.label for option in part.printed_options)
    return [
        _Item(column, "many" if isinstance(blank, AnyOf) else "one", letters)
        for column, blank in zip(part.columns, part.blanks, strict=True)
    ]


def _sheet(items: Sequence[_Item], digits: int, width: float, height: float) -> AnswerSheet:
    right, foot = width - _MARGIN, height - _MARGIN
    writer = _box(
        _MARGIN, _WRITER_TOP, right, _WRITER_TOP + (_WRITER_HEIGHT_WITH_GRID if digits else _WRITER_HEIGHT)
    )
    choices = [item for item in items if item.kind != "points"]
    marked = [item for item in items if item.kind == "points"]
    pages = []
    while choices or marked:
        room = Box(_MARGIN, writer.bottom + 2, right, foot - _STAMP - 4)
        fields = _choice_fields(choices, room)
        choices = choices[len(fields) :]
        if not choices:
            top = max((field.box.bottom + 4 for field in fields), default=room.top)
            points = _points_fields(marked, room._replace(top=top))
            marked = marked[len(points) :]
            fields += points
        # Every page asks for the id, since one paper may be copied for many students.
        pages.append(SheetPage(writer=writer, fields=(*_digit_fields(digits, writer), *fields)))
    xs = (_MARK_MARGIN, width / 2, width - _MARK_MARGIN)
    ys = [_MARK_MARGIN + (height - 2 * _MARK_MARGIN) * step / 4 for step in range(5)]
    edge = [(x, y) for y in ys for x in xs if x != xs[1] or y in (ys[0], ys[-1])]
    return AnswerSheet(
        width=width,
        height=height,
        marks=tuple((round(float(x), 2), round(y, 2)) for x, y in edge),
        mark_size=5.0,
        stamps=(
            _box(right - _STAMP, _MARGIN, right, _MARGIN + _STAMP),
            _box(_MARGIN, foot - _STAMP, _MARGIN + _STAMP, foot),
        ),
        bubble_size=4.8,
        square_size=4.2,
        pages=tuple(pages),
    )


def _digit_fields(count: int, writer: Box) -> list[Field]:
    fields = []
    for index in range(count):
        left, top = writer.right - (count - index) * _DIGIT_PITCH, writer.top + 6
        bubbles = _run("0123456789", left + _DIGIT_PITCH / 2, top + 13, 0, 1, _DIGIT_PITCH)
        box = _box(left, top, left + _DIGIT_PITCH, bubbles[-1].y + _DIGIT_PITCH / 2)
        fields.append(Field(label=str(index + 1), kind="digit", box=box, bubbles=bubbles))
    return fields


def _choice_fields(items: Sequence[_Item], room: Box) -> list[Field]:
    """Places as many of the items as fit, in two columns of like length if there is room for two."""
    in_line = min(max((len(item.values) for item in items), default=0), _OPTIONS_IN_LINE)
    half = (room.right - room.left - _GUTTER) / 2
    first = _choice_column(items, room, in_line)
    if len(items) <= _GROUP or first[0].box.right > room.left + half:
        return first
    beside = room._replace(left=room.right - half)
    for count in range(min(math.ceil(len(items) / 2), len(first)), len(first) + 1):
        second = _choice_column(items[count:], beside, in_line)
        if count + len(second) == len(items):
            break
    return first[:count] + second


def _choice_column(items: Sequence[_Item], room: Box, in_line: int) -> list[Field]:
    fields: list[Field] = []
    top, group = room.top + _HEADING, 0
    first_bubble = room.left + _LABEL + _BUBBLE_PITCH / 2
    first_square = first_bubble + in_line * _BUBBLE_PITCH + 1.5
    right = first_square + (in_line - 0.5) * _SQUARE_PITCH
    for index, item in enumerate(items):
        headed = group % _GROUP == 0 or item.values != items[index - 1].values or len(item.values) > in_line
        group = 1 if headed else group + 1
        y = top + _LETTERS * headed + _ROW / 2
        bubbles = _run(item.values, first_bubble, y, _BUBBLE_PITCH, in_line)
        squares = _run(item.values, first_square, y, _SQUARE_PITCH, in_line)
        box = _box(room.left, top, right, bubbles[-1].y + _ROW / 2)
        if box.bottom > room.bottom:
            break
        fields.append(
            Field(
                label=item.label, kind=item.kind, box=box, bubbles=bubbles, take_back=squares, headed=headed
            )
        )
        top = box.bottom
    return fields


def _points_fields(items: Sequence[_Item], room: Box) -> list[Field]:
    """Places as many of the items as fit, side by side where their scales are short."""
    longest = min(max((len(item.values) for item in items), default=0), _POINTS_IN_LINE)
    across = max(1, int((room.right - room.left) // (_LABEL + 6 + longest * _POINTS_PITCH)))
    width = (room.right - room.left) / across
    fields: list[Field] = []
    top = room.top + _HEADING
    for index, item in enumerate(items):
        if index and index % across == 0:
            top = max(field.box.bottom for field in fields)
        left = room.left + index % across * width
        x = left + _LABEL + 2 + _POINTS_PITCH / 2
        bubbles = _run(item.values, x, top + _LETTERS + _ROW / 2, _POINTS_PITCH, _POINTS_IN_LINE)
        box = _box(left, top, left + width, bubbles[-1].y + _ROW / 2)
        if box.bottom > room.bottom:
            break
        fields.append(Field(label=item.label, kind="points", box=box, bubbles=bubbles))
    return fields


def _run(
    values: Sequence[str], x: float, y: float, pitch: float, in_line: int, line_pitch: float = _ROW + _LETTERS
) -> tuple[Bubble, ...]:
    return tuple(
        Bubble(value, round(x + index % in_line * pitch, 2), round(y + index // in_line * line_pitch, 2))
        for index, value in enumerate(values)
    )


def _box(*edges: float) -> Box:
    return Box(*(round(float(edge), 2) for edge in edges))
