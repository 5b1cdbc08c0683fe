"""What holds for every paper of an exam."""

from dataclasses import dataclass, field
from typing import Literal

from examgen.text.words import is_right_to_left


@dataclass(frozen=True, kw_only=True)
class Section:
    title: str
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Scoring:
    penalty: float = 0
    """The share of its points that a wrong `choice` or `true-false` answer costs. A blank costs nothing."""
    partial_credit: bool = False
    """In `multi`, each right tick earns an equal share and each wrong tick takes one back, down to zero."""
    follow_through: bool = False
    """A later part is also right if it follows from the student's own answers to earlier parts."""
    floor: Literal["paper", "question", "none"] = "paper"
    """Which total cannot fall below zero."""
    grades: dict[str, float] = field(default_factory=dict)
    """The least percentage of the points that earns each grade."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The title, course, date, duration and words are plain text; the other prose is Markdown."""

    title: str = "Exam"
    course: str = ""
    date: str = ""
    duration: str = ""
    cover: str = ""
    """If there is one, papers start with a page that has it and a table for the points."""
    instructions: str = ""
    logo: str | None = None
    """The name of a figure."""
    formula_sheet: str = ""
    sections: tuple[Section, ...] = ()
    paper: Literal["a4", "letter"] = "a4"
    equal_length: bool = False
    """Pad all papers to one length in the print file."""
    answer_sheet: bool = False
    scoring: Scoring = field(default_factory=Scoring)
    macros: str = ""
    """LaTeX, for a question that is repaired later. The record's texts have their macros written out."""
    language: str = "en"
    decimal_comma: bool = False
    words: dict[str, str] = field(default_factory=dict)
    """The fixed words that replace the English ones: those of the language, and the exam file's own."""
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    """By a question's id, the translation of each of its messages. Repairs are written with them."""

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.language)
