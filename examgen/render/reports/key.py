"""The answer key as a spreadsheet: a row for each paper, with the columns of a responses file."""

import re
from collections.abc import Iterable
from pathlib import Path

from examgen.files.replacing import replacing
from examgen.files.tables import csv_bytes
from examgen.record.blanks import Blank, Number
from examgen.record.exam import Exam
from examgen.record.folder import STAFF
from examgen.text.markdown import parse, plain_text
from examgen.text.numbers import as_decimal


def in_order(names: Iterable[str]) -> list[str]:
    """Returns labels or headings once each, as papers order them: Q2, Q2.points, Q3a.1, Q3a.2, Q10."""
    return sorted(set(names), key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(4), name))


def item_labels(exam: Exam) -> list[str]:
    """Returns the labels on any paper. They differ where a pool's members have different parts."""
    return in_order(part.label for variant in exam.variants for part in variant.parts)


def write_key_csv(exam: Exam, folder: Path) -> None:
    papers = [
        {name: blank for part in paper.parts for name, blank in zip(part.columns, part.blanks, strict=True)}
        for paper in exam.variants
    ]
    labels = in_order(name for blanks in papers for name in blanks)
    tolerances = [name for name in labels if any(isinstance(blanks.get(name), Number) for blanks in papers)]
    named = bool(exam.students)
    rows: list[list[object]] = [
        [
            "code",
            *(["student", "name"] if named else []),
            *labels,
            *(f"{label}.tolerance" for label in tolerances),
        ]
    ]
    for variant, blanks in zip(exam.variants, papers, strict=True):
        student = [variant.student.id, variant.student.name] if variant.student else ["", ""]
        answers = [_answer(blanks[label]) if label in blanks else "" for label in labels]
        limits = [_tolerance(blanks.get(label)) for label in tolerances]
        rows.append([variant.code, *student * named, *answers, *limits])
    with replacing(folder / STAFF / "key.csv") as draft:
        draft.write_bytes(csv_bytes(rows))


def _answer(blank: Blank) -> object:
    if (key := blank.key_cell) is None:
        return plain_text(parse(blank.short_key))
    return key if isinstance(key, str) else as_decimal(key)


def _tolerance(blank: Blank | None) -> object:
    return as_decimal(blank.tolerance) if isinstance(blank, Number) and blank.tolerance is not None else ""
