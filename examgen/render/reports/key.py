"""The answer key as a spreadsheet: a row for each paper, with the columns of a responses file."""

import re
from pathlib import Path

from examgen.files.tables import csv_bytes
from examgen.record.exam import Exam, Part
from examgen.record.folder import STAFF, replacing
from examgen.text.markdown import parse, plain_text
from examgen.text.numbers import as_decimal


def item_labels(exam: Exam) -> list[str]:
    """The labels on any paper, in order. They differ where a pool's members have different parts."""
    labels = {part.label for variant in exam.variants for part in variant.parts}
    return sorted(labels, key=lambda label: (int(re.sub(r"\D", "", label) or 0), len(label), label))


def write_key_csv(exam: Exam, folder: Path) -> None:
    labels = item_labels(exam)
    numeric = {part.label for variant in exam.variants for part in variant.parts if part.type == "numeric"}
    tolerances = [label for label in labels if label in numeric]
    named = any(variant.student for variant in exam.variants)
    rows: list[list[object]] = [
        [
            "code",
            *(["student", "name"] if named else []),
            *labels,
            *(f"{label}.tolerance" for label in tolerances),
        ]
    ]
    for variant in exam.variants:
        parts = {part.label: part for part in variant.parts}
        student = [variant.student.id, variant.student.name] if variant.student else ["", ""]
        answers = [_answer(parts[label]) if label in parts else "" for label in labels]
        limits = [parts[label].tolerance if label in parts else None for label in tolerances]
        rows.append([variant.code, *student * named, *answers, *(_number(limit) for limit in limits)])
    with replacing(folder / STAFF / "key.csv") as draft:
        draft.write_bytes(csv_bytes(rows))


def _answer(part: Part) -> object:
    if part.options:
        return part.key
    if part.type == "numeric" and isinstance(part.answer, int | float):
        return _number(part.answer)
    return plain_text(parse(part.answer_text))


def _number(value: float | None) -> object:
    return "" if value is None else as_decimal(value)
