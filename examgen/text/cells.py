"""The cells of a table: numbers, whose decimal sign may be a point or a comma, and spreadsheets' errors."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

# What stands for a workbook's cells that have no value of their own, so that they never pass for empty.
MERGED, UNCALCULATED = "#MERGED!", "#UNCALCULATED!"
_ERROR_VALUE = re.compile(r"#(N/[AD]|NV|N/B|I/T|[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/0]+[!?]|#{2,})|Err:\d{3}")
_SIGNS = str.maketrans({"−": "-", "–": "-", "\u00a0": " ", "\u202f": " ", "\u2009": " ", "’": "'"})
_FULL_WIDTH = {sign + 0xFEE0: sign for sign in range(ord("+"), ord("9") + 1)}
_WHOLE = re.compile(r"[-+]?\d{1,300}([eE][-+]?\d{1,3})?", re.ASCII)


@cache
def _pattern(decimal: str) -> re.Pattern[str]:
    """Returns the pattern of a number with this decimal sign. The other sign may separate thousands."""
    grouping = "," if decimal == "." else "."
    whole = rf"\d{{0,300}}|[1-9]\d{{0,2}}(?P<group>[{grouping}' ])\d{{3}}(?:(?P=group)\d{{3}}){{0,20}}"
    return re.compile(
        rf"[-+]?(?=[{decimal}]?\d)(?:{whole})([{decimal}]\d{{0,300}})?([eE][-+]?\d{{1,3}})?", re.ASCII
    )


def _readings(cell: str) -> dict[str, str]:
    """Returns the cell as Python writes a number, for each decimal sign that fits it."""
    if not cell.isascii():
        cell = cell.translate(_SIGNS).translate(_FULL_WIDTH)
    if _WHOLE.fullmatch(cell):
        return {".": cell, ",": cell}
    return {
        sign: (cell.replace(match["group"], "") if match["group"] else cell).replace(",", ".")
        for sign in ".,"
        if (match := _pattern(sign).fullmatch(cell))
    }


def all_readings(cell: str) -> list[str]:
    """Returns the numbers that a cell could mean, without regard to other cells."""
    return list(dict.fromkeys(_readings(cell).values()))


def plain_numbers(column: Sequence[str]) -> list[int | float] | None:
    """Returns a column of short numbers with one clear decimal sign, or None for any other column."""
    for sign in ".,":
        pattern = re.compile(rf"-?\d{{1,30}}([{sign}]\d{{1,30}})?", re.ASCII)
        if all(map(pattern.fullmatch, column)):
            marked = [cell for cell in column if sign in cell]
            if not marked or any(len(_readings(cell)) == 1 for cell in marked):
                return [float(cell.replace(",", ".")) if sign in cell else int(cell) for cell in column]
    return None


class Fault(NamedTuple):
    cause: str
    fix: str


def spreadsheet_fault(cell: str) -> Fault | None:
    """Returns why a cell such as `#N/A` has no value, or None for any other cell."""
    if cell == MERGED:
        return Fault("part of a merged cell", "Unmerge it, and fill in each cell.")
    if cell == UNCALCULATED:
        return Fault("a formula with no stored value", "Open the file in a spreadsheet, and save it again.")
    if _ERROR_VALUE.fullmatch(cell):
        return Fault("a spreadsheet's error value", "Repair the formula, or type the value in its place.")
    return None


def is_mangled_id(cell: str) -> bool:
    """Returns whether a spreadsheet has turned an id into a date or into a number like 2.03E+11."""
    return is_date(cell) or bool(re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", cell))


def is_date(cell: str) -> bool:
    """Returns whether the cell is a date as a workbook's are read."""
    return bool(re.fullmatch(r"\d{4}-\d\d-\d\d( [\d:]{8})?", cell))


def is_number(cell: str) -> bool:
    return bool(_readings(cell))


class Notation(NamedTuple):
    """The decimal signs that a table uses. They decide what a cell such as 1,234 means."""

    signs: frozenset[str]
    """The decimal signs that are seen beyond doubt."""
    separator: str | None

    @classmethod
    def of(cls, cells: Iterable[str], separator: str | None) -> Self:
        marked = {cell for cell in cells if "." in cell or "," in cell}
        if separator != ";" and not any("," in cell for cell in marked):
            return cls(frozenset("."), separator)
        return cls(
            frozenset(sign for cell in marked if len(r := _readings(cell)) == 1 for sign in r), separator
        )

    def readings(self, cell: str) -> list[str]:
        """Returns the numbers that the cell may mean: none for text, and two if it is ambiguous."""
        readings = _readings(cell)
        if len(set(readings.values())) < 2:
            return list(readings.values())[:1]
        if len(self.signs) == 1:
            return [readings[sign] for sign in self.signs]
        if "." in cell and not self.signs and self.separator != ";":
            return [readings["."]]
        return list(readings.values())
