"""A workbook in which staff enter the responses: a row for each paper, with the keys that markers need."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from examgen.files.replacing import replacing
from examgen.files.workbooks import Cell, Limit, WorkbookTooLarge, workbook_bytes
from examgen.progress import Progress
from examgen.record.blanks import Accepted, Blank, OneOf
from examgen.record.exam import Exam, Question, Variant
from examgen.record.folder import STAFF
from examgen.record.parts import Part
from examgen.record.phrases import Phrases
from examgen.render.reports.key import in_order
from examgen.render.reports.marking_guide import key_in_words, rubric_in_words
from examgen.render.shared.render_options import RenderOptions

_WRITER_COLUMNS = {"code": 10, "student": 12, "name": 24, "status": 9}
# The columns of an item that a marker may see to, in their order, with their widths. "" is its answers.
_ITEM_COLUMNS = {"version": 12, "key": 32, "": 9, "points": 12, "comment": 20}
_NOT_ON_THIS_PAPER = Cell(is_given=True)


class _Column(NamedTuple):
    label: str
    kind: str
    heading: str


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    has_roster = bool(exam.students)
    papers = [dict(_item_cells(paper, exam.settings.decimal_comma)) for paper in exam.variants]
    columns = _in_order({column for cells in papers for column in cells})
    rows = [
        [*_writer_cells(paper, has_roster), *(cells.get(column, _NOT_ON_THIS_PAPER) for column in columns)]
        for paper, cells in zip(exam.variants, papers, strict=True)
    ]
    phrases = Phrases(exam.settings)
    widths = _WRITER_COLUMNS | {phrases.heading(each.heading): _ITEM_COLUMNS[each.kind] for each in columns}
    try:
        content = workbook_bytes("Responses", widths, rows, fixed_columns=3)
    except WorkbookTooLarge as error:
        # `make` adds the workbook unasked, so its size must not cost the papers.
        return [f"responses.xlsx is left out, as {error}. Type the responses into a CSV file."]
    with replacing(folder / STAFF / "responses.xlsx") as draft:
        draft.write_bytes(content)
    return []


def _writer_cells(paper: Variant, has_roster: bool) -> list[Cell]:
    """Returns who wrote the paper. A spare counts as unused until someone says otherwise."""
    id_, name = (paper.student.id, paper.student.name) if paper.student else ("", "")
    status = "absent" if has_roster and not paper.student else ""
    return [Cell(paper.code, is_given=True), Cell(id_), Cell(name), Cell(status, allowed=("absent",))]


def _item_cells(paper: Variant, decimal_comma: bool) -> Iterator[tuple[_Column, Cell]]:
    for question in paper.questions:
        for part in question.parts:
            if not part.is_marked_by_hand:
                for heading, blank in zip(part.columns, part.blanks, strict=True):
                    yield _Column(part.label, "", heading), Cell(allowed=_allowed(blank))
            if not part.is_bubbled:
                for kind, cell in _marker_cells(question, part, decimal_comma).items():
                    yield _Column(part.label, kind, f"{part.label}.{kind}"), cell


def _allowed(blank: Blank) -> tuple[str, ...]:
    return tuple(option.label for option in blank.options) if isinstance(blank, OneOf) else ()


def _marker_cells(question: Question, part: Part, decimal_comma: bool) -> dict[str, Cell]:
    key = key_in_words(part, Accepted(), decimal_comma=decimal_comma)
    guide = "; ".join(filter(None, (key, rubric_in_words(part))))
    cells = {"key": Cell(guide, is_given=True), "points": Cell(allowed=Limit(part.points))}
    if question.version:
        cells["version"] = Cell(str(question.version), is_given=True)
    if part.is_marked_by_hand:
        cells["comment"] = Cell()
    return cells


def _in_order(columns: set[_Column]) -> list[_Column]:
    labels = {label: place for place, label in enumerate(in_order(column.label for column in columns))}
    headings = {name: place for place, name in enumerate(in_order(column.heading for column in columns))}
    kinds = list(_ITEM_COLUMNS)
    return sorted(
        columns, key=lambda each: (labels[each.label], kinds.index(each.kind), headings[each.heading])
    )
