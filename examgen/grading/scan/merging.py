"""Putting scanned pages into the rows of a responses file, without changing what the lecturer has typed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from examgen.grading.people import id_key
from examgen.grading.scan.responses_file import Entry, ResponsesFile
from examgen.record.blanks import is_empty
from examgen.record.exam import Exam, Variant
from examgen.record.scans import IN_DOUBT, LOST_PENCIL, PENCIL_IN_BLACK_AND_WHITE, ScannedPage
from examgen.text.numbers import parse_number


def columns_of(exam: Exam, paper: Variant) -> dict[str, int]:
    """Returns the columns that a paper's answer sheet fills, each with the number of its page."""
    pages = enumerate(exam.sheets[paper.sheet or ""].pages, start=1)
    return {field.column: number for number, page in pages for field in page.fields if field.kind != "digit"}


def merge(
    exam: Exam, file: ResponsesFile, new: Sequence[ScannedPage], earlier: Mapping[str, ScannedPage]
) -> None:
    """Enters each new page in the row of its sheet, or in a new row."""
    merger = _Merger(exam, file, new, {**earlier, **{page.id: page for page in new}})
    # Pages with an id go first, so that the order of the stack does not decide whose the others are.
    for page in sorted(new, key=lambda page: (not _is_sure(page.cells.get("student", "")), page.number)):
        if page.kind == "sheet":
            merger.enter(page)
        elif page.kind == "no code":
            entry = file.append()
            # The answers are in doubt too, or typing the code alone would make it a sheet without any.
            on_every_sheet = set.intersection(*(set(columns_of(exam, paper)) for paper in exam.variants))
            for column in ("code", *on_every_sheet):
                entry[column] = IN_DOUBT
            entry.add_scan(0, page.id, page.source)


def settle_blanks(
    file: ResponsesFile, repeats: Sequence[ScannedPage], earlier: Mapping[str, ScannedPage]
) -> None:
    """Settles the doubts about lost pencil on pages that were read again with their blanks trusted."""
    entries = {id_: entry for entry in file.entries for _, id_ in entry.scans}
    for page in repeats:
        for doubt in earlier[page.id].doubts if page.id in earlier and page.id in entries else ():
            is_untouched = entries[page.id][doubt.column] == earlier[page.id].cells[doubt.column]
            if is_untouched and doubt.reason in (LOST_PENCIL, PENCIL_IN_BLACK_AND_WHITE):
                entries[page.id][doubt.column] = page.cells[doubt.column]


class _Merger:
    def __init__(
        self, exam: Exam, file: ResponsesFile, new: Sequence[ScannedPage], pages: Mapping[str, ScannedPage]
    ) -> None:
        self._exam, self._file, self._pages = exam, file, pages
        self._papers = {variant.code: variant for variant in exam.variants}
        self._copies = Counter((page.code, page.number) for page in new)
        self._entries: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in file.entries:
            self._entries[entry.code].append(entry)

    def enter(self, page: ScannedPage) -> None:
        entry = self._home(page) or self._new_entry(page)
        outdone = [
            each.cells
            for each in self._readings(entry, page.number)
            if each.black_and_white and not page.black_and_white
        ]
        for column, cell in page.cells.items():
            # A grey scan settles what a black-and-white one left in doubt, unless the cell was edited.
            is_open = entry[column] == IN_DOUBT or (
                IN_DOUBT in entry[column] and any(entry[column] == cells[column] for cells in outdone)
            )
            if is_open and (cell or column != "student" or not entry.scans):
                entry[column] = cell
        if not entry["student"] and not any(each.cells["student"] for each in self._readings(entry)):
            entry["student"] = page.cells["student"]
        entry.add_scan(page.number, page.id, page.source)

    def _new_entry(self, page: ScannedPage) -> Entry:
        paper, entry = self._papers[page.code], self._file.append()
        entry["code"] = page.code
        if paper.student:
            entry["name"] = paper.student.name
        for column in ("student", *columns_of(self._exam, paper)):
            entry[column] = IN_DOUBT
        self._entries[page.code].append(entry)
        return entry

    def _home(self, page: ScannedPage) -> Entry | None:
        """Returns the row of the same sheet of paper, if that is beyond doubt."""
        student, same_code = page.cells["student"], self._entries[page.code]
        fitting = [entry for entry in same_code if self._agrees(entry, page)]
        if self._papers[page.code].student:
            return next(iter(fitting), None)
        if _is_sure(student) and (
            own := [each for each in fitting if id_key(student) in self._identities(each)]
        ):
            return own[0]
        for entry in () if _is_sure(student) else fitting:
            earlier = [each.cells for each in self._readings(entry, page.number)]
            if page.cells in earlier or (not student and any(not cells["student"] for cells in earlier)):
                return entry
        # Without an id on both, only a code that nobody else has ties two pages together.
        is_alone = len(fitting) == len(same_code) == self._copies[page.code, page.number] == 1
        if not is_alone or (_is_sure(student) and self._identities(fitting[0])):
            return None
        # With a roster a paper is printed once. Without, this may be the next student who wrote it.
        return fitting[0] if self._exam.students or not fitting[0].has_page(page.number) else None

    def _agrees(self, entry: Entry, page: ScannedPage) -> bool:
        """Returns whether each answer is the row's, or what the row had before the lecturer changed it."""
        earlier = self._readings(entry, page.number)
        return all(
            any(
                _may_be_same(cell, other)
                for other in (entry[column], *(each.cells[column] for each in earlier))
            )
            for column, cell in page.cells.items()
            if column != "student"
        )

    def _readings(self, entry: Entry, number: int | None = None) -> list[ScannedPage]:
        known = (self._pages[id_] for _, id_ in entry.scans if id_ in self._pages)
        return [page for page in known if page.code == entry.code and number in (None, page.number)]

    def _identities(self, entry: Entry) -> set[str]:
        ids = (entry["student"], *(page.cells.get("student", "") for page in self._readings(entry)))
        return {id_key(each) for each in ids if _is_sure(each)}


def _is_sure(student: str) -> bool:
    return bool(student) and IN_DOUBT not in student


def _may_be_same(read: str, cell: str) -> bool:
    if IN_DOUBT in read + cell or read == cell.upper() or (not read and is_empty(cell)):
        return True
    first, second = parse_number(read), parse_number(cell, comma=True)
    return first is not None and second is not None and abs(first - second) < 1e-6
