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
_HEAD = _STAMP + 3
_LABEL, _GUTTER, _BUBBLE_PITCH, _SQUARE_PITCH, _POINTS_PITCH, _DIGIT_PITCH = 11, 6, 7.4, 6.4, 8.6, 7
_ROW, _LETTERS, _HEADING, _SHORT_COLUMN = 8.4, 4, 7, 5
_OPTIONS_IN_LINE, _POINTS_IN_LINE = 11, 17
_MOST_POINT_BUBBLES = 3 * _POINTS_IN_LINE
_USUAL_DIGITS, _MOST_DIGITS = 10, 14


class _Item(NamedTuple):
    label: str
    kind: Literal["one", "many", "points"]
    values: tuple[str, ...]


class _Spacing(NamedTuple):
    row: float
    group: int
    """How many rows share a line of letters."""
    heading: float
    digit_row: float
    instructions: float
    """The height of the name box with the instructions below it."""
    fills_corners: bool
    """Whether columns also run beside the id grid and the lower QR code."""
    top: float = _MARGIN
    bottom: float = _MARGIN
    """The page's margins. Nothing is printed nearer to the edge than the marks."""


# From the roomiest to the tightest. A tighter one is used only where it saves a page.
_SPACINGS = (
    _Spacing(_ROW, 5, _HEADING + 2, 7, 40, fills_corners=False),
    _Spacing(7.2, 10, 7, 6.2, 38, fills_corners=True),
    _Spacing(6.2, 14, 6, 6.1, 36.5, fills_corners=True),
    _Spacing(6.2, 26, 5, 6.1, 36.5, fills_corners=True, top=16.5, bottom=10.7),
)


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
    return scale if len(scale) <= _MOST_POINT_BUBBLES else _even_steps(part)


def _even_steps(part: Part) -> list[Fraction]:
    """Returns halves, or finer steps where the rubric or the total needs them."""
    most = exact(part.points)
    amounts = [most, Fraction(1, 2), *(exact(criterion.points) for criterion in part.rubric)]
    denominator = math.lcm(*(amount.denominator for amount in amounts))
    steps = [Fraction(1, 2), Fraction(1)]
    if denominator <= 20:
        steps.insert(0, Fraction(1, denominator))
    step = next(
        (step for step in steps if most / step < _MOST_POINT_BUBBLES), Fraction(math.ceil(most / 100))
    )
    return [*(step * count for count in range(math.ceil(most / step))), most]


def _id_digits(exam: Exam) -> int:
    """Returns the width of the id grid, or 0 for a roster whose ids are too long to bubble."""
    ids = [student.id for student in exam.students]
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
    """Returns the roomiest of the layouts with the fewest pages."""
    right = width - _MARGIN
    layouts = {each: _pages(items, digits, right, height - each.bottom, each) for each in _SPACINGS}
    spacing = min(layouts, key=lambda each: len(layouts[each]))
    foot = height - spacing.bottom
    # A second column that runs into the margin would touch a mark in the very middle.
    middle = width / 2 - (4 if spacing.bottom < _MARGIN else 0)
    xs = (_MARK_MARGIN, middle, width - _MARK_MARGIN)
    ys = [_MARK_MARGIN + (height - 2 * _MARK_MARGIN) * step / 4 for step in range(5)]
    edge = [(x, y) for y in ys for x in xs if x != xs[1] or y in (ys[0], ys[-1])]
    return AnswerSheet(
        width=width,
        height=height,
        marks=tuple((round(float(x), 2), round(y, 2)) for x, y in edge),
        mark_size=5.0,
        stamps=(
            _box(right - _STAMP, spacing.top, right, spacing.top + _STAMP),
            _box(_MARGIN, foot - _STAMP, _MARGIN + _STAMP, foot),
        ),
        bubble_size=4.8,
        square_size=4.2,
        pages=tuple(layouts[spacing]),
    )


def _pages(
    items: Sequence[_Item], digits: int, right: float, foot: float, spacing: _Spacing
) -> list[SheetPage]:
    """Returns pages with the choices first, and then the marker's points."""
    # Every page asks for the id, since one paper may be copied for many students.
    writer_top = spacing.top + _HEAD
    id_grid = _digit_fields(digits, right, writer_top + 4.5, spacing.digit_row)
    below_name = writer_top + spacing.instructions
    writer = _box(_MARGIN, writer_top, right, max([below_name, *(field.box.bottom for field in id_grid)]))
    room = Box(_MARGIN, writer.bottom, right, foot - _STAMP - 4)
    half = (right - _MARGIN - _GUTTER) / 2
    left_half, right_half = room._replace(right=_MARGIN + half), room._replace(left=right - half)
    if spacing.fills_corners:
        right_half = right_half._replace(bottom=foot)
        if digits <= _USUAL_DIGITS:
            left_half = left_half._replace(top=below_name)
    choices = [item for item in items if item.kind != "points"]
    marked = [item for item in items if item.kind == "points"]
    pages = []
    while choices or marked:
        fields = _two_columns(choices, left_half, right_half, spacing) or _column(choices, room, spacing)
        choices = choices[len(fields) :]
        if not choices:
            top = max([room.top + 2, *(field.box.bottom + 4 for field in fields)])
            points = _points_fields(marked, room._replace(top=top))
            marked = marked[len(points) :]
            fields += points
        pages.append(SheetPage(writer=writer, fields=(*id_grid, *fields)))
    return pages


def _digit_fields(count: int, right: float, top: float, row: float) -> list[Field]:
    fields = []
    for index in range(count):
        left = right - (count - index) * _DIGIT_PITCH
        bubbles = _run("0123456789", left + _DIGIT_PITCH / 2, top + 7.5 + row / 2, 0, 1, row)
        box = _box(left, top, left + _DIGIT_PITCH, bubbles[-1].y + row / 2)
        fields.append(Field(label=str(index + 1), kind="digit", box=box, bubbles=bubbles))
    return fields


def _two_columns(items: Sequence[_Item], left: Box, right: Box, spacing: _Spacing) -> list[Field]:
    """Places as many of the items as fit, in columns that end alike. Returns none if one column is better."""
    in_line = _in_line(items)
    first = _column(items, left, spacing)
    if len(items) <= _SHORT_COLUMN or first[0].box.right > left.right:
        return []
    for count in range(min(math.ceil(len(items) / 2), len(first)), len(first) + 1):
        second = _column(items[count:], right, spacing, in_line)
        is_level = not second or second[-1].box.bottom <= first[count - 1].box.bottom + spacing.row
        if count + len(second) == len(items) and is_level:
            break
    return first[:count] + second


def _in_line(items: Sequence[_Item]) -> int:
    return min(max((len(item.values) for item in items), default=0), _OPTIONS_IN_LINE)


def _column(items: Sequence[_Item], room: Box, spacing: _Spacing, in_line: int = 0) -> list[Field]:
    """Places as many of the items as fit, one below the other."""
    in_line = in_line or _in_line(items)
    fields: list[Field] = []
    top, group = room.top + spacing.heading, 0
    letters: tuple[str, ...] = ()
    first_bubble = room.left + _LABEL + _BUBBLE_PITCH / 2
    first_square = first_bubble + in_line * _BUBBLE_PITCH + 1.5
    right = first_square + (in_line - 0.5) * _SQUARE_PITCH
    for item in items:
        is_lettered = item.values == letters[: len(item.values)] and len(letters) <= in_line
        headed = group == spacing.group or not is_lettered
        group, letters = (1, item.values) if headed else (group + 1, letters)
        y = top + _LETTERS * headed + spacing.row / 2
        bubbles = _run(item.values, first_bubble, y, _BUBBLE_PITCH, in_line)
        squares = _run(item.values, first_square, y, _SQUARE_PITCH, in_line)
        box = _box(room.left, top, right, bubbles[-1].y + spacing.row / 2)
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
    """Returns a bubble for each value, from (x, y) to the right, with `in_line` of them to a line."""
    return tuple(
        Bubble(value, round(x + index % in_line * pitch, 2), round(y + index // in_line * line_pitch, 2))
        for index, value in enumerate(values)
    )


def _box(*edges: float) -> Box:
    return Box(*(round(float(edge), 2) for edge in edges))
