"""Blanks for text: a short answer that examgen marks, and room to write that a person marks."""

from dataclasses import dataclass

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, BaseBlank, Judgement, Rules
from examgen.record.points import ALL, NONE, exact


@dataclass(frozen=True, kw_only=True)
class Line(BaseBlank):
    """A box for a short text. Case and spacing do not count."""

    kind = "line"
    printed: str
    """The key as Markdown."""
    spellings: tuple[str, ...] = ()
    """Every right answer, as typed. A subclass whose right answers cannot be listed has none."""

    @property
    def expects(self) -> str:
        return "a short text"

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        is_right = any(cell.lower().split() == each.lower().split() for each in self.spellings)
        return Judgement(cell, ALL if is_right else NONE)

    @property
    def key_cell(self) -> str | None:
        return next(iter(self.spellings), None)

    @property
    def short_key(self) -> str:
        return self.printed

    @property
    def marking_key(self) -> object:
        return self.key_cell, self.spellings


@dataclass(frozen=True, kw_only=True, slots=True)
class Criterion:
    points: float
    text: str


@dataclass(frozen=True, kw_only=True)
class Writing(BaseBlank):
    """Lines to write on. It is always the only blank of its part, to which a marker gives points."""

    kind = "writing"
    model_answer: str
    lines: int
    rubric: tuple[Criterion, ...] = ()

    @property
    def expects(self) -> str:
        return "a marker's points"

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        raise ExamgenError("only a person can mark this answer", "Give it points.")

    @property
    def key_cell(self) -> None:
        return None

    @property
    def short_key(self) -> str:
        return self.model_answer

    @property
    def marking_key(self) -> object:
        return self.model_answer, [(str(exact(each.points)), each.text) for each in self.rubric]
