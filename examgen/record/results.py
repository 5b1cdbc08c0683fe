"""What grading finds for each student, as plain data for the files and documents that show it."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from examgen.errors import Place
from examgen.record.blanks import Accepted, Options
from examgen.record.blanks.base import Margin
from examgen.record.exam import Question, Student, Variant
from examgen.record.following import Followed
from examgen.record.parts import Part
from examgen.record.parts.base import in_one_line

CorrectionKind = Literal[
    "full-credit",
    "remove",
    "accept_mistake",
    "accept_statement",
    "accept_answer",
    "solve_with",
    "points",
    "adjust",
    "tolerance",
    "bonus",
    "deduct",
    "grades",
]
Verdict = Literal["right", "partly right", "wrong", "blank", "marked", "full credit", "removed", "unresolved"]
Status = Literal["graded", "absent", "unresolved"]


@dataclass(frozen=True, kw_only=True)
class Correction:
    """One entry of a corrections file."""

    kind: CorrectionKind
    reason: str
    place: Place
    question: str = ""
    part: str = ""
    student: str = ""
    name: str = ""
    """The mistake, statement, answer, repaired template, tolerance or column."""
    where_key: str = ""
    """Limits an accepted answer to the papers that have this key."""
    points: Fraction = Fraction()
    credit: Fraction = Fraction(1)
    """The share of the points that an accepted mistake earns."""
    margin: Margin | None = None
    grades: tuple[tuple[str, float], ...] = ()
    """Each grade with the least percentage that earns it, the best first."""
    marked_again: bool = False
    """Whether the markers' points already follow the key as this corrects it."""

    @property
    def action(self) -> str:
        """As the file spells it."""
        if self.kind in ("full-credit", "remove"):
            return f"void: {self.kind}"
        if self.grades:
            return "grades: {" + ", ".join(f"{name}: {least:g}" for name, least in self.grades) + "}"
        credit = "" if self.credit == 1 else f", credit: {in_decimals(self.credit, 4)}"
        key = f", where_key: {self.where_key}" if self.where_key else ""
        return f"{self.kind}: {self.name or in_decimals(self.points, 4)}{credit}{key}"


@lru_cache(maxsize=256)
def accepted(corrections: tuple[Correction, ...]) -> Accepted:
    """Returns all that these corrections accept. A student's own credit wins."""
    in_turn = sorted(corrections, key=lambda each: bool(each.student))
    return Accepted(
        credits={each.name: each.credit for each in in_turn if each.kind == "accept_mistake"},
        statements=frozenset(each.name for each in corrections if each.kind == "accept_statement"),
        answers=frozenset(each.name for each in corrections if each.kind == "accept_answer"),
        margins=frozenset(each.margin for each in corrections if each.margin),
    )


class Mark(NamedTuple):
    """One student's score on one item."""

    question: Question
    """With its new key, if it was solved again."""
    part: Part
    answers: tuple[str, ...]
    """For each blank: the letters chosen, in order, or else the cell as typed."""
    verdict: Verdict
    points: Fraction | None
    max_points: Fraction
    mistakes: tuple[str, ...] = ()
    corrections: tuple[Correction, ...] = ()
    comment: str = ""
    outdated_by: tuple[Correction, ...] = ()
    """The corrections that changed the key after a marker gave points."""
    followed: Followed | None = None
    """The key that the student's own earlier answers lead to, if that is another one."""

    @property
    def follows(self) -> bool:
        """Whether its points are due to follow-through."""
        return bool(self.followed and self.followed.marked)

    @property
    def answer(self) -> str:
        return in_one_line(self.answers)

    @property
    def choices(self) -> list[tuple[Options, str]]:
        """The blanks that have options, each with its answer."""
        part = self.followed.part if self.followed and self.follows else self.part
        pairs = zip(part.blanks, self.answers, strict=True)
        return [(blank, answer) for blank, answer in pairs if isinstance(blank, Options)]

    @property
    def beliefs(self) -> dict[str, str]:
        """The false beliefs about statements that the answer shows: by name, each as Markdown."""
        return {name: why for blank, letters in self.choices for name, why in blank.beliefs(letters).items()}


@dataclass(frozen=True, kw_only=True)
class Result:
    """A row of `grades.csv`: a student, or a sheet that is nobody's yet. Only `graded` rows have points."""

    student: Student | None
    code: str
    status: Status
    paper: Variant | None = None
    marks: tuple[Mark, ...] = ()
    points: Fraction | None = None
    max_points: Fraction | None = None
    grade: str = ""
    adjustments: tuple[Correction, ...] = ()
    """The corrections of the total and of the grade."""
    note: str = ""

    @property
    def who(self) -> str:
        return self.student.id if self.student else self.code

    @property
    def percent(self) -> Decimal | None:
        """Cut, not rounded, so that it never shows a grade boundary that was not reached."""
        if self.points is None or not self.max_points:
            return None
        return Decimal(10_000 * self.points // self.max_points).scaleb(-2)

    @property
    def corrections(self) -> list[tuple[str, Correction]]:
        """Each correction that applies to this student, with the item's label on their paper."""
        on_items = [(mark.part.label, each) for mark in self.marks for each in mark.corrections]
        return on_items + [("", each) for each in self.adjustments]


def in_decimals(points: Fraction, decimals: int = 2) -> Decimal:
    """Returns points rounded for showing, with halves away from zero and no trailing zeros."""
    if points.denominator == 1:
        return Decimal(points.numerator)
    units = int(abs(points) * 10**decimals + Fraction(1, 2))
    return Decimal(f"{Decimal(units if points > 0 else -units).scaleb(-decimals).normalize():f}")


def score_text(result: Result) -> str:
    if result.points is None or result.max_points is None:
        return result.status
    score = f"{in_decimals(result.points, 4)} of {in_decimals(result.max_points, 4)}"
    return f"{score} ({result.grade})" if result.grade else score
