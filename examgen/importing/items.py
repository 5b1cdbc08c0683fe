"""A foreign question as every reader gives it, whatever format it came in."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal

from examgen import limits

GAP = "\ufdd2"
"""Stands in a question's text for each field that is answered there. Unicode never assigns it."""
VALUE_MARK = re.compile("\ufdd4(\\d+)\ufdd5")

_INLINE_FILE = re.compile(r";base64,[\w\s+/=%]*", re.ASCII)
_NUMBER = re.compile(r"[-+]?(?:\d{1,99}\.?\d{0,99}|\.\d{1,99})(?:[eE][-+]?\d{1,3})?", re.ASCII)


class NoEquivalent(Exception):
    """A question cannot be imported. The message says why."""


@dataclass(frozen=True)
class Rich:
    """A text, with the files that it may show."""

    source: str = ""
    format: str = "html"
    """Or `markdown`, `plain`, or `moodle`, which is HTML in which line breaks count."""
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    text: Rich
    share: float
    """Of the points: 1 is right, and below 0 is a penalty."""
    feedback: Rich = field(default_factory=Rich)
    tolerance: Decimal = Decimal(0)


@dataclass(kw_only=True)
class Field:
    """One thing to answer. It becomes a part."""

    points: float = 1

    @property
    def size(self) -> int:
        """How many answers or pairs it lists."""
        return len(getattr(self, "answers", getattr(self, "pairs", ())))


@dataclass
class Options(Field):
    answers: list[Answer]
    single: bool = True
    shuffle: bool = True


@dataclass
class Claim(Field):
    is_true: bool


@dataclass
class Numbers(Field):
    answers: list[Answer]
    """The first that fits counts. The text * fits any number."""


@dataclass
class Calculated(Field):
    expression: str
    """Of the names in the item's `table`."""
    tolerance: Decimal
    is_relative: bool


@dataclass
class Words(Field):
    answers: list[Answer]
    has_wildcards: bool = True
    r"""Whether * stands for any text, and \* for a star."""
    minds_case: bool = False


@dataclass
class Pairs(Field):
    pairs: list[tuple[Rich, Rich]]
    """A spare right side has an empty left side."""


@dataclass
class Essay(Field):
    for_markers: Rich = field(default_factory=Rich)
    lines: int | None = None


@dataclass(frozen=True)
class Group:
    """A category of Moodle, or a quiz or question group of Canvas."""

    path: tuple[str, ...] = ()
    quiz: str = ""
    draws: int | None = None
    """How many of its questions a student gets, if the file says so."""
    id: str = ""
    """Tells groups of one name apart."""


@dataclass
class Item:
    name: str
    group: Group
    text: Rich = field(default_factory=Rich)
    below_text: Rich = field(default_factory=Rich)
    fields: list[Field] = field(default_factory=list)
    feedback: list[tuple[str, Rich]] = field(default_factory=list)
    """The texts of the solution, each with its label."""
    table: dict[str, list[Decimal]] = field(default_factory=dict)
    """Named columns, of which each paper gets one row."""
    values: list[str] = field(default_factory=list)
    """The expressions that its texts print, each at its `value_mark`."""
    tags: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What differs from the original."""
    left_out: str = ""
    """Why the question cannot be imported, if so."""

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Marks the item as left out if the block finds that it has no equivalent."""
        try:
            yield
        except NoEquivalent as reason:
            self.left_out = str(reason)


IF_RIGHT, IF_PARTLY_RIGHT, IF_WRONG = "If right", "If partly right", "If wrong"


def value_mark(item: Item, expression: str) -> str:
    """Returns what stands in a text where the expression's value is printed."""
    item.values.append(expression)
    return f"\ufdd4{len(item.values) - 1}\ufdd5"


def refuse_long(text: str) -> None:
    """Raises if a text is past its limits. Pictures within it count only towards the larger one."""
    if len(text) > limits.IMPORT_TEXT_BYTES:
        raise NoEquivalent(f"one of its texts is larger than {limits.IMPORT_TEXT_BYTES // 10**6} MB")
    if len(_INLINE_FILE.sub("", text)) > limits.TEXT_LENGTH:
        raise NoEquivalent(f"one of its texts is longer than {limits.TEXT_LENGTH:,} characters")


def refuse_many_gaps(count: int) -> None:
    if count > limits.PARTS:
        raise NoEquivalent(f"it has {count} gaps, and a question has at most {limits.PARTS} parts")


def number(text: str, what: str) -> Decimal:
    """Returns a number as it was typed. A comma is a decimal one, unless it could separate thousands."""
    typed = text.strip().replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", typed):
        raise NoEquivalent(f"the comma in its {what} '{typed}' could be a decimal one or separate thousands")
    if not _NUMBER.fullmatch(typed := typed.replace(",", ".")):
        raise NoEquivalent(f"its {what} '{text.strip()[:40]}' is not a number")
    return Decimal(typed)


def share(percent: str) -> float:
    return float(number(percent.replace(",", "."), "percentage")) / 100


def between(low: Decimal, high: Decimal) -> tuple[Rich, Decimal]:
    """Returns a range as its middle and its tolerance."""
    if low > high:
        raise NoEquivalent(f"its range from {low} to {high} holds no number")
    return Rich(str((low + high) / 2)), (high - low) / 2
