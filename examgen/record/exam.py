"""Papers, questions and keys, exactly as stored in `exam.json`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from importlib import import_module
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Discriminator, GetPydanticSchema

from examgen.record.parts import TYPES, Part
from examgen.record.points import exact
from examgen.record.settings import Settings

FORMAT = 1


def _when_read(find_type: Callable[[], Any]) -> Any:
    """Returns an annotation whose type is looked up only when a record is read."""
    return Annotated[Any, GetPydanticSchema(lambda _, handler: handler.generate_schema(find_type()))]


# Most runs need few of these many classes, and defining them all slows the start.
if TYPE_CHECKING:
    from examgen.record.figures import Figure
    from examgen.record.sheets import AnswerSheet

    _StoredPart = Part
else:
    Figure = _when_read(lambda: import_module("examgen.record.figures").Figure)
    AnswerSheet = _when_read(lambda: import_module("examgen.record.sheets").AnswerSheet)
    _StoredPart = _when_read(lambda: Annotated[reduce(or_, TYPES.values()), Discriminator("type")])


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
    kinds: dict[str, Any] = field(default_factory=dict)
    """The kind of each value in `given`, such as `formula`. Early records have none."""
    values: dict[str, Any] = field(default_factory=dict)
    """The steps that lead to the answers."""
    text: str
    parts: tuple[_StoredPart, ...]
    solution: str = ""
    see: str = ""
    mistakes: dict[str, str] = field(default_factory=dict)
    """The explanation of each mistake that the parts name."""
    source: str = ""
    """The text of its question file, if follow-through needs that."""

    @property
    def points(self) -> Fraction:
        return sum((exact(part.points) for part in self.parts), Fraction())


@dataclass(frozen=True, kw_only=True, slots=True)
class Student:
    id: str
    name: str
    details: dict[str, str] = field(default_factory=dict)
    """Further roster columns: the room and seat, and what a gradebook needs to find the student."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Variant:
    """One paper. In an exam with a roster, those without a student are the spares."""

    code: str
    student: Student | None = None
    questions: tuple[Question, ...]
    sheet: str | None = None
    """The name of its answer sheet in `Exam.sheets`."""

    @property
    def room(self) -> str:
        return self.student.details.get("room", "") if self.student else ""

    @property
    def seat(self) -> str:
        return self.student.details.get("seat", "") if self.student else ""

    @property
    def parts(self) -> list[Part]:
        return [part for question in self.questions for part in question.parts]

    @property
    def points(self) -> Fraction:
        return sum((question.points for question in self.questions), Fraction())


@dataclass(frozen=True, kw_only=True, slots=True)
class PoolItem:
    """A statement or a pair that a part can show. All but its id is Markdown."""

    id: str
    text: str
    key: str
    """Whether the statement is true, or the pair's right side."""
    why: str = ""


@dataclass(frozen=True, kw_only=True, slots=True)
class Proof:
    """A question as the proof copy shows it."""

    question: Question
    minutes: float | None = None
    listed: dict[str, tuple[PoolItem, ...]] = field(default_factory=dict)
    """All statements or pairs of each part that has any, by the part's label."""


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
    proofs: tuple[Proof, ...] = ()
    """Each question that a paper can get, if the exam was made with a proof copy."""
    checksums: dict[str, str] = field(default_factory=dict, compare=False)
    """Of each paper's keys, by its code. They are set when the record is saved."""

    @property
    def papers_by_student(self) -> dict[str, Variant]:
        """The paper that was printed for each student of the roster, by their id."""
        return {paper.student.id: paper for paper in self.variants if paper.student}

    @property
    def students(self) -> list[Student]:
        """The roster. It is empty if the papers are nobody's."""
        return [paper.student for paper in self.variants if paper.student]
