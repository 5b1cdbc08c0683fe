"""A question file, read and checked: everything that drawing it needs."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from examgen.errors import Place
from examgen.files.yaml_files import YamlFile
from examgen.questions.expressions.compiler import Expression
from examgen.questions.schema import QuestionKeys
from examgen.questions.text.prose import Prose
from examgen.solvers.base import Solver

if TYPE_CHECKING:
    from examgen.questions.find.unknown import Unknown
    from examgen.questions.parts.base import PartKeys

USUAL_OPTIONS = 5
MOST_IN_A_PLAIN_LIST = 6
"""So few statements, with one key among them, are an ordinary question and not a pool."""
_THE_OTHERS = (
    r"(?: of)? (?:the (?:above|others?|previous|preceding)|above|these|them)"
    r"(?: (?:options|answers|statements|choices))?"
    r"(?: (?:is|are) (?:true|correct|right))?\.?\s*"
)
NONE_OF_THEM = re.compile("(?:none|neither)" + _THE_OTHERS, re.IGNORECASE)
ALL_OF_THEM = re.compile("all" + _THE_OTHERS, re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Statement:
    """One option that is a claim, and is true or false."""

    id: str
    text: Prose
    why: Prose
    correct: Expression | None
    """None for "none of the above", whose truth follows from the others."""
    about: str | None
    last: bool

    @cached_property
    def fixed_truth(self) -> bool | None:
        """The value of `correct`, if that is plainly true or false."""
        return {"true": True, "false": False}.get(self.correct.source.lower()) if self.correct else None

    @cached_property
    def says_all(self) -> bool:
        """Whether it reads like "All of the above"."""
        return bool(ALL_OF_THEM.fullmatch(self.text.source))

    @cached_property
    def says_none(self) -> bool:
        """Whether it reads like "None of the above"."""
        return bool(NONE_OF_THEM.fullmatch(self.text.source))


@dataclass(frozen=True)
class Tolerance:
    """How far an answer may miss the key: a share of it if `relative`, or else a distance."""

    amount: Fraction = Fraction(1, 100)
    relative: bool = True
    is_default: bool = True


class Picking(Enum):
    """Whether a paper shows one key among its options, any number of them, or one statement to judge."""

    ONE_KEY = auto()
    ANY_KEYS = auto()
    ONE_STATEMENT = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class Offer:
    """How a part's options are made. A part without options has the defaults."""

    place: Place
    picking: Picking = Picking.ONE_KEY
    statements: tuple[Statement, ...] = ()
    listed: tuple[Any, ...] = ()
    """Options that the file gives as values; text among them is `Prose`."""
    count: int | None = None
    """How many options to generate, if the file says."""
    range: tuple[Expression | None, Expression | None] | None = None
    choices: Expression | None = None
    none_of_the_above: bool = False
    does_not_exist: bool = False
    show: int | None = None
    find: bool = True
    shuffles: bool = True
    """Whether its listed options may change places."""
    shows_all: bool = False
    """Whether a statement names others, so that none may be left out."""


@dataclass(frozen=True, eq=False, kw_only=True)
class PartTemplate:
    """What drawing and checking know of any part. A type that needs more subclasses it."""

    keys: "PartKeys"
    place: Place
    points: Fraction
    text: Prose
    solution: Prose
    answer: Expression | None
    offer: Offer
    tolerance: Tolerance = Tolerance()
    """How far two numbers may differ and still be the same answer."""

    @cached_property
    def marked_expressions(self) -> list[Expression]:
        """The expressions that decide its key, other than a plain true or false."""
        truths = (each.correct for each in self.offer.statements if each.fixed_truth is None)
        return list(filter(None, (self.answer, *truths)))

    @property
    def key_texts(self) -> list[Prose]:
        """The texts that belong to its key, such as a model answer."""
        return []

    @property
    def side_texts(self) -> list[Prose]:
        """The texts that may stand beside its blanks. They state the problem, as its own text does."""
        return []

    @property
    def option_texts(self) -> list[Prose]:
        """The texts that may stand among its options."""
        listed = [each for each in self.offer.listed if isinstance(each, Prose)]
        return [*(each.text for each in self.offer.statements), *listed]

    @property
    def has_pool(self) -> bool:
        """Whether papers can differ in which of its statements or pairs they show."""
        return bool(self.offer.statements) or self.has_reserve

    @property
    def has_reserve(self) -> bool:
        """Whether it has more statements or pairs than a paper shows at once."""
        offer = self.offer
        shown = 1 if offer.picking is Picking.ONE_STATEMENT else offer.show or MOST_IN_A_PLAIN_LIST
        return len(offer.statements) > shown and not offer.shows_all


class NamedMistake(NamedTuple):
    """A wrong turn, of the file or of its solver. `replaces` names the steps that it changes."""

    why: Prose
    replaces: frozenset[str]
    instead: dict[str, Expression]
    """Empty for a solver's mistake."""
    credit: float = 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Template:
    """A question as its file defines it, before anything is drawn."""

    id: str
    file: YamlFile
    keys: QuestionKeys
    title: str
    """Plain text."""
    solver: type[Solver] | None
    given: dict[str, Any]
    draw: dict[str, Expression]
    steps: dict[str, Expression]
    require: tuple[Expression, ...]
    mistakes: dict[str, NamedMistake]
    text: Prose
    solution: Prose
    parts: tuple[PartTemplate, ...]
    unknown: "Unknown | None" = None
    """What `find` solves for. It is one of the `steps`, which holds its condition."""
    prose: tuple[Prose, ...] = ()
    """Every text of its file."""
    expressions: tuple[Expression, ...] = ()
    """Every expression of its file, other than those in its texts."""
    macros: str = ""
    """The LaTeX of the `macros` keys that hold in it: its exam's, its bank's and its own."""

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction())

    @property
    def type(self) -> str:
        """The type of its one part, or `parts` if it has several."""
        return "parts" if self.keys.parts else self.parts[0].keys.type

    @cached_property
    def varying_names(self) -> frozenset[str]:
        """The names whose values are drawn or computed."""
        return frozenset({*self.draw, *self.steps})

    @cached_property
    def names_in_expressions(self) -> frozenset[str]:
        """The names that the file computes with. A `require` computes nothing."""
        return frozenset(name for each in self.expressions if each not in self.require for name in each.names)

    @property
    def varies(self) -> bool:
        """Whether papers can differ in its numbers, statements or pairs."""
        return bool(self.draw or any(part.has_pool for part in self.parts))

    @property
    def can_repeat(self) -> bool:
        """Whether one paper can ask it twice, with new numbers, statements or pairs."""
        return bool(self.draw or any(part.has_reserve for part in self.parts))

    @cached_property
    def texts(self) -> list[Prose]:
        """The question's own text, and then each part's."""
        return [self.text, *(part.text for part in self.parts)]

    @cached_property
    def step_names(self) -> list[str]:
        return [*self.solver_steps, *self.steps]

    @cached_property
    def solver_steps(self) -> dict[str, str]:
        """The solver's own name for each of its steps, by the name that the step has in this question."""
        return {self.solver_step_name(name): name for name in (self.solver.steps() if self.solver else ())}

    def solver_step_name(self, name: str) -> str:
        """Returns what a solver's step is called here: `solver.NAME` if a value of the question hides it."""
        is_own = name in self.given or name in self.draw or name in self.steps
        return f"solver.{name}" if is_own and self.solver and name in self.solver.steps() else name

    @cached_property
    def lambdas(self) -> frozenset[str]:
        """The steps that are functions."""
        return frozenset(name for name, step in self.steps.items() if step.is_lambda)

    def place_of(self, name: str | None) -> Place:
        """Returns the line that defines a name, or else the solver's line."""
        if self.unknown and name == self.unknown.name:
            return self.unknown.place
        section = next((s for s in ("given", "draw", "steps") if (s, name) in self.file.lines), None)
        return self.file.place(section, name) if section else self.file.place("solver")
