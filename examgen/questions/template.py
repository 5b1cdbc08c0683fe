"""A question file, read and checked: everything that drawing it needs."""

import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from examgen.errors import Place
from examgen.files.yaml_files import YamlFile
from examgen.questions.expressions.compiler import Expression
from examgen.questions.prose import Prose
from examgen.questions.schema import PartKeys, QuestionKeys
from examgen.solvers.base import Solver

_THE_OTHERS = (
    r"(?: of)? (?:the (?:above|others?|previous|preceding)|above|these|them)"
    r"(?: (?:options|answers|statements|choices))?"
    r"(?: (?:is|are) (?:true|correct|right))?\.?\s*"
)
NONE_OF_THEM = re.compile("(?:none|neither)" + _THE_OTHERS, re.IGNORECASE)
ALL_OF_THEM = re.compile("all" + _THE_OTHERS, re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Statement:
    id: str
    text: Prose
    why: Prose
    correct: Expression | None
    """None for "none of the above", whose truth follows from the others."""
    about: str | None
    last: bool


@dataclass(frozen=True)
class Tolerance:
    amount: Fraction
    relative: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class PartTemplate:
    keys: PartKeys
    place: Place
    options_place: Place
    points: Fraction
    text: Prose
    solution: Prose
    model_answer: Prose
    answer: Expression | None
    statements: tuple[Statement, ...]
    listed: tuple[Any, ...]
    """Options that the file gives as values; text among them is `Prose`."""
    range: tuple[Expression | None, Expression | None] | None
    choices: Expression | None
    tolerance: Tolerance
    rubric: tuple[tuple[Fraction, Prose], ...]
    shuffles: bool
    """Whether its listed options may change places."""
    shows_all: bool
    """Whether a statement names others, so that none may be left out."""

    @property
    def option_count(self) -> int:
        return self.keys.options if isinstance(self.keys.options, int) else 5


@dataclass(frozen=True, eq=False)
class NamedMistake:
    why: Prose
    replaces: frozenset[str]
    instead: dict[str, Expression]
    """Empty for a solver's mistake."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Template:
    id: str
    file: YamlFile
    keys: QuestionKeys
    solver: type[Solver] | None
    given: dict[str, Any]
    draw: dict[str, Expression]
    steps: dict[str, Expression]
    require: tuple[Expression, ...]
    mistakes: dict[str, NamedMistake]
    text: Prose
    solution: Prose
    parts: tuple[PartTemplate, ...]

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def title(self) -> str:
        return self.keys.title or self.path.stem

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction())

    @property
    def type(self) -> str:
        """That of its one item, or `parts`."""
        return "parts" if self.keys.parts else self.keys.type

    @property
    def varies(self) -> bool:
        """Whether papers can differ in its numbers or statements."""
        return bool(self.draw or any(part.statements for part in self.parts))

    @property
    def texts(self) -> list[Prose]:
        """The question's own, and each part's."""
        return [self.text, *(part.text for part in self.parts)]

    @property
    def step_names(self) -> list[str]:
        return [*(self.solver.steps() if self.solver else ()), *self.steps]

    def place_of(self, name: str | None) -> Place:
        """Where a name is defined, or else the solver's line."""
        section = next((s for s in ("given", "draw", "steps") if (s, name) in self.file.lines), None)
        return self.file.place(section, name) if section else self.file.place("solver")
