"""The responses file that scanning adds to, with all that the lecturer has done to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from examgen.errors import ExamgenError, Place
from examgen.files.replacing import replacing
from examgen.files.tables import csv_bytes, read_tables, read_text
from examgen.grading.reading.columns import Columns, names, plain_name
from examgen.grading.reading.printed_labels import with_record_headings
from examgen.record.codes import is_well_formed
from examgen.record.exam import Exam
from examgen.record.phrases import Phrases
from examgen.remarks import remark

SOURCE, SCAN_IDS = "source", "scan"


@dataclass(eq=False)
class Entry:
    """One row. Its cells go by heading."""

    cells: list[str]
    columns: dict[str, int]
    line: int = 0

    def __getitem__(self, heading: str) -> str:
        return self.cells[self.columns[heading]]

    def __setitem__(self, heading: str, cell: str) -> None:
        self.cells[self.columns[heading]] = cell

    @property
    def code(self) -> str:
        return "".join(self["code"].upper().split())

    @property
    def scans(self) -> list[tuple[int, str]]:
        """The number on the answer sheet and the id of each page that was read into this row."""
        pairs = (each.removeprefix("p").partition("-") for each in self[SCAN_IDS].split())
        return [(int(number), id_) for number, _, id_ in pairs if number.isdecimal()]

    def has_page(self, number: int) -> bool:
        return any(each == number for each, _ in self.scans)

    def add_scan(self, number: int, id_: str, source: str) -> None:
        self[SOURCE] = "; ".join(filter(None, (self[SOURCE], source)))
        self[SCAN_IDS] = f"{self[SCAN_IDS]} p{number}-{id_}".strip()


class ResponsesFile:
    def __init__(
        self, path: Path, exam: Exam, item_columns: Iterable[str], encoding: str | None = None
    ) -> None:
        if path.suffix.lower() not in (".csv", ".tsv", ".txt"):
            raise ExamgenError(
                "responses are written as CSV", "Give -o a name that ends in .csv.", Place(path)
            )
        self._path, self._encoding = path, encoding
        self._separator = "\t" if path.suffix.lower() == ".tsv" else ","
        self._above = ""
        self._headings: list[str] = []
        self._columns: dict[str, int] = {}
        self.entries: list[Entry] = []
        wanted = ["code", "student", *(["name"] if exam.students else []), *item_columns, SOURCE, SCAN_IDS]
        self.is_new = not path.exists() or not path.stat().st_size
        if not self.is_new:
            self._read(wanted, Phrases(exam.settings))
            self._refuse_other_exam(exam)
        for heading in wanted:
            if heading not in self._columns:
                self._columns[heading] = len(self._headings)
                self._headings.append(heading)
        for entry in self.entries:
            entry.cells += [""] * (len(self._headings) - len(entry.cells))
        self._as_read = [list(entry.cells) for entry in self.entries]

    def append(self) -> Entry:
        self.entries.append(Entry([""] * len(self._headings), self._columns))
        return self.entries[-1]

    def save(self) -> None:
        """Writes the file, unless nothing was added to it."""
        rows = [entry.cells for entry in self.entries]
        if rows == self._as_read and not self.is_new:
            return
        line = self._above.count("\n") + 2
        for entry in self.entries:
            entry.line = line
            line += 1 + sum(cell.count("\n") for cell in entry.cells)
        table = csv_bytes([self._headings, *rows], bom=False, separator=self._separator)
        try:
            with replacing(self._path) as draft:
                draft.write_bytes(self._above.encode("utf-8-sig") + table)
        except PermissionError:
            fix = "If it is open in a spreadsheet, close it and scan again."
            raise ExamgenError("this file cannot be written", fix, Place(self._path)) from None

    def _read(self, wanted: list[str], phrases: Phrases) -> None:
        table, *further = read_tables(
            self._path, lambda cells: "code" in map(plain_name, cells), encoding=self._encoding
        )
        if further:
            fix = "Move the rows from here on to a file of their own."
            raise ExamgenError("this is a second header", fix, table.place(further[0].header))
        remark(*table.notes)
        header = Columns(with_record_headings(table, {}, phrases), {}, "")
        if names("code").isdisjoint(header.plain):
            fix = "Give -o a new file, or one with a column 'code'."
            raise ExamgenError("this is no responses file, and it is left as it is", fix, header.place)
        for row in table.rows:
            table.refuse_overflow(row)
        self._separator = table.separator or self._separator
        self._above = "".join(
            f"{line}\r\n"
            for line in read_text(self._path, self._encoding).split("\n")[: table.header.line - 1]
        )
        self._headings = list(table.header.cells)
        self._columns = {name: header.named(name) for name in wanted if plain_name(name) in header.plain}
        self.entries = [Entry(row.cells, self._columns, row.line) for row in table.rows]

    def _refuse_other_exam(self, exam: Exam) -> None:
        codes = {entry.code for entry in self.entries if is_well_formed(entry.code)}
        if codes and codes.isdisjoint(variant.code for variant in exam.variants):
            raise ExamgenError(
                "these responses belong to another exam", "Give -o a new file.", Place(self._path)
            )
