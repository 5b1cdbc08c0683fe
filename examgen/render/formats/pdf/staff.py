"""What the key, the markers' sheets and the attendance list show."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from examgen.record.exam import Exam, Question, Variant
from examgen.record.folder import STAFF
from examgen.record.parts import Part
from examgen.record.settings import Settings
from examgen.render.formats.pdf.typesetter import Job
from examgen.render.reports.key import item_labels
from examgen.render.shared.seating import by_room
from examgen.render.shared.widths import T, packed, text_width
from examgen.render.shared.wording import Wording, label
from examgen.text import numbers

_LONGEST_VALUE = 400
_KEY_WIDTH, _MOST_KEY_COLUMNS = 51, 10
_CELLS_IN_A_VOLUME, _DRAWS_IN_A_VOLUME = 10_000, 50


@dataclass
class Draw:
    """One set of numbers of a question, and the papers that have it with its label on each."""

    question: Question
    papers: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Markdown:
    text: str


@dataclass
class KeyTable:
    """Every paper's key, in one table."""

    labels: list[str]
    named: bool
    lines: list[list[int]]
    """For each line of a paper, how many columns each of its items spans."""
    abreast: int
    """How many papers stand side by side."""
    rows: list[tuple[list[str], list[str | Markdown]]]
    """For each paper, its code and student, and its keys."""


def staff_jobs(exam: Exam) -> Iterator[tuple[Path, Job]]:
    """A long list comes in several volumes, as Typst needs about 15 kB for each cell of a table."""
    named = any(variant.student for variant in exam.variants)
    labels = item_labels(exam)
    # People look a paper up by its student in the roster's order, or else by its code.
    variants = exam.variants if named else sorted(exam.variants, key=lambda variant: variant.code)
    for rows, context in _volumes(variants, _CELLS_IN_A_VOLUME // (len(labels) + 2)):
        context["key"] = _key_table(rows, labels, Wording(exam.settings), named=named)
        yield STAFF / "key.pdf", Job("key.typ", context, tagged=False)
    for room in by_room(exam.variants) if named else ():
        for rows, context in _volumes(room, _CELLS_IN_A_VOLUME // 8):
            yield STAFF / "attendance.pdf", Job("attendance.typ", {**context, "variants": rows}, tagged=False)
    for name, all_draws in _marking_sheets(exam).items():
        for draws, context in _volumes(all_draws, _DRAWS_IN_A_VOLUME):
            context.update(draws=draws, shown_values=_shown_values)
            yield STAFF / "marking" / f"{name}.pdf", Job("marking.typ", context, tagged=False)


def _volumes(rows: Sequence[T], size: int) -> Iterator[tuple[Sequence[T], dict[str, object]]]:
    starts = range(0, len(rows), size or 1)
    for number, first in enumerate(starts, start=1):
        volume = f" ({number}/{len(starts)})" if len(starts) > 1 else ""
        yield rows[first : first + starts.step], {"first": first, "volume": volume}


def _key_table(variants: Sequence[Variant], labels: list[str], wording: Wording, *, named: bool) -> KeyTable:
    keys = [{part.label: _short_key(part, wording) for part in variant.parts} for variant in variants]
    widths = [1 + max(_key_width(key.get(item, "")) for key in keys) for item in labels]
    label_widths = [1 + 1.1 * text_width(item) for item in labels]
    heads = [[each.code, *([_name(each)] if named else [])] for each in variants]
    head_width = 6.5 + named * min(16, 1 + max(text_width(head[-1]) for head in heads))
    one_line = head_width + sum(map(max, widths, label_widths))
    lines = [[1] * len(labels)]
    if one_line > _KEY_WIDTH and len(labels) > 1:
        lines = _key_lines([width + max(label_widths) - 0.5 for width in widths], _KEY_WIDTH - head_width)
    abreast = max(1, min(int((_KEY_WIDTH + 1) / (one_line + 1)), len(variants) // 10))
    rows = [
        (head, [_key_cell(key.get(item, "")) for item in labels])
        for head, key in zip(heads, keys, strict=True)
    ]
    return KeyTable([wording.label(item) for item in labels], named, lines, abreast, rows)


def _key_width(key: str) -> float:
    """Returns a guess in em, from the signs that print."""
    return text_width(re.sub(r"\\(begin|end)\{\w+\}|[\\${}]", "", key))


def _key_lines(widths: Sequence[float], room: float) -> list[list[int]]:
    """Returns the items' spans, line by line, on the grid of equal columns that takes the fewest lines."""

    def on_grid(count: int) -> list[list[int]]:
        return packed([min(count, math.ceil(width * count / room)) for width in widths], float, count)

    return min(map(on_grid, range(1, _MOST_KEY_COLUMNS + 1)), key=len)


def _name(variant: Variant) -> str:
    return variant.student.name or variant.student.id if variant.student else ""


def _short_key(part: Part, wording: Wording) -> str:
    if part.is_marked_by_hand:
        return wording.word("marked_by_hand")
    return part.key if part.is_bubbled and part.key else wording.key(part)


def _needs_a_marking_sheet(part: Part) -> bool:
    """Returns whether a marker needs more than the key: a rubric, or the answers that earn credit."""
    return part.is_marked_by_hand or (bool(part.credits) and not part.is_bubbled)


def _marking_sheets(exam: Exam) -> dict[str, list[Draw]]:
    """The draws of each question that people mark, by a name for its file."""
    groups: dict[tuple[int, str], dict[object, Draw]] = {}
    wording = Wording(exam.settings)
    for variant in exam.variants:
        for question in variant.questions:
            if question.version or any(map(_needs_a_marking_sheet, question.parts)):
                same = (
                    question.version,
                    question.text,
                    *((part.text, part.answer_text) for part in question.parts if not part.is_bubbled),
                )
                draws = groups.setdefault((question.pool, question.id), {})
                draws.setdefault(same, Draw(question)).papers.append(
                    (variant.code, wording.label(label(question)))
                )
    return {
        re.sub(r"\W+", "-", f"{pool + 1}-{id}"): sorted(
            draws.values(), key=lambda draw: draw.question.version or 0
        )
        for (pool, id), draws in sorted(groups.items())
    }


def _shown_values(question: Question, settings: Settings) -> list[tuple[str, str]]:
    """The steps of a question as plain text, without those too long to compare with a student's work."""
    shown = ((name, _shown(value, comma=settings.decimal_comma)) for name, value in question.values.items())
    return [(name, text) for name, text in shown if len(text) <= _LONGEST_VALUE]


def _shown(value: object, *, comma: bool) -> str:
    between = "; " if comma else ", "
    match value:
        case None:
            return "–"
        case bool():
            return str(value).lower()
        case int() | float() if abs(value) < float("inf"):
            number = numbers.shortened(value)
            return numbers.plain(number, comma=comma) if abs(number.adjusted()) < 9 else f"{number:e}"
        case list() | tuple():
            return f"({between.join(_shown(item, comma=comma) for item in value)})"
        case dict():
            return between.join(f"{key}: {_shown(item, comma=comma)}" for key, item in value.items())
    return str(value)


def _key_cell(key: str) -> str | Markdown:
    """Most keys are letters or plain numbers, which need no parsing."""
    return Markdown(key) if "$" in key or "\\" in key else key
