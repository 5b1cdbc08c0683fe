"""Papers, questions and keys, exactly as stored in `exam.json`."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from examgen.record.figures import Figure
from examgen.record.settings import Settings
from examgen.record.sheets import AnswerSheet

FORMAT = 1

PartType = Literal["choice", "multi", "true-false", "numeric", "open"]


def exact(points: float) -> Fraction:
    """Points as the fraction that they stand for, so that three thirds make one."""
    return Fraction(points).limit_denominator(100_000)


@dataclass(frozen=True, kw_only=True, slots=True)
class Option:
    label: str
    text: str
    value: float | None = None
    """The number as printed."""
    literal: Any = None
    """An option that is a label, vector, matrix or formula, in the same form as `Part.answer`."""
    correct: bool
    mistakes: tuple[str, ...] = ()
    """The mistakes that lead here when made together; `Question.mistakes` explains each."""
    other_mistakes: tuple[str, ...] = ()
    """Further mistakes, each of which leads here by itself."""
    statement: str | None = None
    """Which statement of the pool this is, the same on every paper: its `id`, or its number from 1."""
    why: str = ""
    last: bool = False
    """Must stay at the end of the list, as "None of the above" does."""


@dataclass(frozen=True, kw_only=True, slots=True)
class WrongAnswer:
    """Where a mistake leads in a `numeric` part."""

    value: float
    mistake: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Criterion:
    points: float
    text: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Part:
    """One item that is answered and scored. A `true-false` part has the options A (true) and B (false)."""

    label: str
    """As printed on this paper: Q1, or Q3a."""
    type: PartType
    points: float
    text: str = ""
    answer: Any = None
    """The computed answer at full precision; for statements, the right letters."""
    answer_text: str = ""
    """The answer as the key prints it; for an `open` part, the model answer."""
    options: tuple[Option, ...] = ()
    tolerance: float | None = None
    """Absolute, with both bounds counting as right."""
    decimals: int | None = None
    """The decimal places that a `numeric` part asks for, in place of significant digits."""
    working_digits: int | None = None
    """The significant digits to keep in every step, where four are too few to reach the key."""
    wrong_answers: tuple[WrongAnswer, ...] = ()
    lines: int = 0
    """Room to write in an `open` part."""
    rubric: tuple[Criterion, ...] = ()
    solution: str = ""

    @property
    def key(self) -> str:
        """The letters of the right options."""
        return "".join([option.label for option in self.options if option.correct])

    @property
    def is_unanswerable(self) -> bool:
        """Only after a repair: no printed option is right, or these inputs have no answer."""
        return not self.key if self.options else self.type == "numeric" and self.tolerance is None


@dataclass(frozen=True, kw_only=True, slots=True)
class Question:
    """One draw of a template. Without `parts` in its file it has one part, whose text is empty."""

    id: str
    title: str
    solver: str | None = None
    slot: int = 0
    """Its place in the exam file's order, from 0, whatever the order on this paper."""
    pool: int = 0
    """Its entry in the exam file, from 0. The slots that one pool fills share it."""
    section: int | None = None
    """An index into `Settings.sections`."""
    version: int | None = None
    """Which of a limited number of draws this is, from 1."""
    given: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    """The steps that lead to the answers."""
    text: str
    parts: tuple[Part, ...]
    solution: str = ""
    see: str = ""
    mistakes: dict[str, str] = field(default_factory=dict)
    """The explanation of each mistake that the parts name."""

    @property
    def points(self) -> Fraction:
        return sum((exact(part.points) for part in self.parts), Fraction())


@dataclass(frozen=True, kw_only=True, slots=True)
class Student:
    id: str
    name: str
    details: dict[str, str] = field(default_factory=dict)
    """Further roster columns that a gradebook needs to find the student."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Variant:
    """One paper. In an exam with a roster, those without a student are the spares."""

    code: str
    student: Student | None = None
    questions: tuple[Question, ...]
    sheet: str | None = None
    """The name of its answer sheet in `Exam.sheets`."""

    @property
    def parts(self) -> list[Part]:
        return [part for question in self.questions for part in question.parts]

    @property
    def points(self) -> Fraction:
        return sum((question.points for question in self.questions), Fraction())


@dataclass(frozen=True, kw_only=True, slots=True)
class Exam:
    format: int = FORMAT
    seed: str
    settings: Settings = field(default_factory=Settings)
    variants: tuple[Variant, ...]
    figures: dict[str, Figure] = field(default_factory=dict)
    """By name, a hash of the content. Text shows one with `![description](figure:NAME)`."""
    sheets: dict[str, AnswerSheet] = field(default_factory=dict)
    """The answer sheets' geometry by name, a hash of it."""
    checksums: dict[str, str] = field(default_factory=dict, compare=False)
    """Of each paper's keys, by its code. They are set when the record is saved."""
