"""What the audit of one file finds, as plain data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from examgen.errors import Problem

Kind = Literal[
    "error",
    "close-options",
    "idle-mistake",
    "low-acceptance",
    "few-draws",
    "few-answers",
    "unreachable-rank",
    "guessable",
    "rounding",
    "hidden-input",
    "giveaway",
    "follow-through",
]


@dataclass(frozen=True)
class Finding:
    """One error or piece of advice."""

    kind: Kind
    """Every kind but `error` is advice."""
    problem: Problem
    seed: str | None = None
    """The seed of a draw that has the problem, or None if it needs no draw."""
    command: Literal["solve", "make"] = "solve"
    """The command that shows the problem with that seed."""

    @property
    def is_error(self) -> bool:
        return self.kind == "error"


@dataclass(frozen=True)
class Hurdle:
    """A constraint, or a line at which some draws turn out to have no answer."""

    line: int | None
    source: str
    acceptance: float
    """The share that passes. For a constraint, of the attempts that met the constraints above it."""


@dataclass(frozen=True, kw_only=True)
class PartFigures:
    label: str
    """The part's letter; empty in a question without parts."""
    distinct_answers: int
    chance: float | None = None
    best_rule: str | None = None
    """The blind rule that found the key most often in these draws."""
    best_score: float | None = None
    ranks: tuple[int, ...] = ()
    """How often a numeric key was the lowest option, the second lowest, and so on."""
    named_mistakes: float | None = None
    """Wrong options that come from named mistakes, on average."""


@dataclass(frozen=True, kw_only=True)
class Report:
    source: str
    """The file or id, as `solve` and `make` take it."""
    file: Path | None = None
    is_exam: bool = False
    findings: tuple[Finding, ...] = ()
    draws: int = 0
    distinct_draws: int = 0
    acceptance: float | None = None
    """The share of all attempts at a draw that were kept."""
    constraints: tuple[Hurdle, ...] = ()
    redraws: tuple[Hurdle, ...] = ()
    parts: tuple[PartFigures, ...] = ()

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def advice(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_error]
