"""What every blank can do, and what marking one takes and gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from examgen.errors import ExamgenError
from examgen.record.phrases import Phrases
from examgen.record.points import ALL, NONE, exact
from examgen.record.settings import Settings
from examgen.text.cells import Notation
from examgen.text.words import words

_EMPTY = {"", "-", "--", "–", "—", "blank"}


def is_empty(cell: str) -> bool:
    """Returns whether a cell says that no answer was given."""
    return cell.casefold() in _EMPTY


class Rules:
    """How an exam's answers are read and scored. `notation` is that of the file that holds them."""

    def __init__(self, settings: Settings, notation: Notation) -> None:
        self.words = {key: word.casefold() for key, word in words(settings.words).items()}
        self.wrong_choice = -exact(settings.scoring.penalty)
        """The share that a wrong choice earns: 0 or less."""
        self.partial_credit = settings.scoring.partial_credit
        self.notation = Notation(frozenset(","), ";") if settings.decimal_comma else notation


class Margin(NamedTuple):
    """A tolerance that a correction gives: an amount, or a share of the key."""

    amount: float
    is_relative: bool

    def around(self, key: float) -> float:
        return self.amount * abs(key) if self.is_relative else self.amount


class Accepted(NamedTuple):
    """What earns points beside the key, by the question's own `credit` or by corrections."""

    credits: Mapping[str, Fraction] = MappingProxyType({})
    """The share of the points for the answer of each mistake."""
    statements: frozenset[str] = frozenset()
    answers: frozenset[str] = frozenset()
    """Further spellings or formulas."""
    margins: frozenset[Margin] = frozenset()
    """Further tolerances for numbers. The widest counts."""

    def credit(self, mistakes: tuple[str, ...]) -> Fraction:
        """Returns the share for making these mistakes together: the product of their credits."""
        shares = [self.credits[name] for name in mistakes if name in self.credits]
        return prod(shares, start=ALL) if shares and len(shares) == len(mistakes) else NONE

    def best(self, explanations: Iterable[tuple[str, ...]]) -> tuple[Fraction, tuple[str, ...]]:
        """Returns the share and the mistakes of the first explanation that earns most."""
        if not self.credits:
            return NONE, next(iter(explanations), ())
        mistakes = max(explanations, key=self.credit, default=())
        return self.credit(mistakes), mistakes


class Judgement(NamedTuple):
    """The outcome of one blank."""

    answer: str
    """The letters chosen, in order, or else the cell as typed. Empty if there is no answer."""
    share: Fraction
    mistakes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BaseBlank(ABC):
    """One place to answer, with its key."""

    kind: ClassVar[str]
    """Tells the blanks apart in templates, which cannot match on classes."""
    label: str = ""
    """Markdown that stands beside it, in a part with several blanks."""

    def mark(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        """Returns what a cell earns. One that cannot be read raises, and so never counts as wrong."""
        if cell.startswith("?"):
            raise ExamgenError(
                f"'{cell}' is in doubt", "Look at the sheet, and type the answer in its place."
            )
        return Judgement("", NONE) if is_empty(cell) else self.judge(cell, rules, accepted)

    @abstractmethod
    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        """Reads and marks a cell that holds an answer."""

    @property
    @abstractmethod
    def expects(self) -> str:
        """What to type, as a prompt says it."""

    @property
    @abstractmethod
    def key_cell(self) -> str | float | None:
        """The key as it would stand in a responses file."""

    @property
    @abstractmethod
    def short_key(self) -> str:
        """The key as Markdown, without its tolerance."""

    def key_text(self, phrases: Phrases) -> str:
        """Returns the key as Markdown, with all that a marker needs to apply it."""
        return self.short_key

    @property
    def marking_key(self) -> object:
        """What decides its marks, as plain data. It is equal for two blanks that are marked alike."""
        return self.key_cell

    @property
    def is_unanswerable(self) -> bool:
        return False

    @property
    def mistakes(self) -> set[str]:
        """The names of the mistakes that a correction can accept here."""
        return set()

    @property
    def traps(self) -> set[str]:
        """The names of the mistakes and false beliefs that a wrong answer can reveal."""
        return self.mistakes

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        """Returns wrong answers as Markdown, each with its mistakes. An answer may come twice."""
        return []

    def also_right(self, accepted: Accepted) -> list[str]:
        """Returns the answers that corrections let count beside the key."""
        return []
