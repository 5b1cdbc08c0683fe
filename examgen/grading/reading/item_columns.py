"""The columns of a responses file that hold answers, markers' points and their comments."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from examgen.errors import ExamgenError, Problems
from examgen.files.tables import Table
from examgen.grading.reading.columns import Columns, names, plain_name

ITEM = re.compile(
    r"(?:q|question)?[ _]?0*(\d{1,4}) ?\(?([a-z])?\)?"
    r"(?:[-._: (\[]+(?:(points?|pts|marks?|punkte|punten|puntos|punti|poeng|poäng)|(comments?))[)\]]?"
    r"|\.([1-9]\d{0,2}))?",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"(?:q|question)[ _]?0*(\d{1,4}(?:[a-z]\b)?)", re.IGNORECASE)
_SCORES = ("points", "score", "grade", "punkte", "marks")
_BONUSES = names("bonus, bonus points, bonus marks, Bonuspunkte, extra credit, extra points, adjustment")
_DEDUCTIONS = names("penalty, late penalty, deduction")


def refuse_lost_points(table: Table, header: Columns, used: Collection[int | None], has_ids: bool) -> None:
    """Refuses unused columns that seem to hold points or the students' ids, since grades would be wrong."""
    problems = Problems()
    for index, heading in enumerate(header.headings):
        fix = "" if index in used else _fix(heading, has_ids)
        if fix and any(row.cells[index] for row in table.rows):
            otherwise = f"To grade without it, add --column ignore='{heading}'. Nothing was graded."
            problems.add(f"the column '{heading}' would be ignored", f"{fix} {otherwise}", header.place)
    problems.raise_any()


def _fix(heading: str, has_ids: bool) -> str:
    """Returns how to make the column count, or nothing if it does not seem to matter."""
    if plain_name(heading) in _BONUSES | _DEDUCTIONS:
        action = "bonus" if plain_name(heading) in _BONUSES else "deduct"
        return f"To count it, put `- {{{action}: {heading}, reason: ...}}` in staff/corrections.yaml."
    if label := _LABELLED.search(heading):
        words = re.findall(r"[^\W\d_]+", _LABELLED.sub(" ", heading).casefold())
        if any(get_close_matches(word, _SCORES, cutoff=0.65) for word in words):
            return f"If it holds a marker's points, head it 'Q{label[1]}.points'."
    if not has_ids and get_close_matches(plain_name(heading), ("student", "studentid"), cutoff=0.85):
        return "If it says who wrote the sheet, head it 'student'."
    return ""


def numbered_columns(header: Columns) -> dict[int, int]:
    """Returns the columns that `answers` describes, by the item's position on the paper, from 1."""
    pattern = header.chosen.get("answers")
    if not pattern:
        return {}
    if "{n}" not in pattern:
        rest = range(header.named(pattern), len(header.headings))
        own = [i for i in rest if not ((item := ITEM.fullmatch(header.headings[i])) and (item[3] or item[4]))]
        return dict(enumerate(own, start=1))
    headings = {n: pattern.replace("{n}", str(n)) for n in range(1, len(header.headings) + 1)}
    present = set(header.plain)
    return {
        n: header.named(heading)
        for n, heading in headings.items()
        if n == 1 or plain_name(heading) in present
    }


def item_columns(header: Columns, skip: set[int]) -> list[dict[str, int]]:
    """Returns the columns of answers, of markers' points and of their comments."""
    mapped = {
        header.named(h): field
        for field, h in header.chosen.items()
        if h and field not in ("answers", "ignore")
    }
    answers: dict[str, int] = {}
    points: dict[str, int] = {}
    comments: dict[str, int] = {}
    for index, heading in (*mapped.items(), *enumerate(header.headings)):
        item = ITEM.fullmatch(heading)
        if not item or index in skip or mapped.get(index, heading) != heading:
            continue
        label = f"Q{item[1]}{(item[2] or '').lower()}" + (f".{item[5]}" if item[5] else "")
        columns = points if item[3] else comments if item[4] else answers
        earlier = columns.setdefault(label, index)
        if earlier != index and earlier not in mapped:
            raise ExamgenError(
                f"columns {earlier + 1} and {index + 1} are both '{heading}'", "Remove one.", header.place
            )
    return [answers, points, comments]
