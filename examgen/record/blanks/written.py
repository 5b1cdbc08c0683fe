"""Blanks for text: a short answer that examgen marks, and room to write that a person marks."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, BaseBlank, Judgement, Rules
from examgen.record.phrases import Phrases
from examgen.record.points import ALL, exact
from examgen.text.values import escape

# Keyboards and word processors put these in by themselves.
_PLAIN_SIGNS = str.maketrans("‐‑‒–—−‘’ʼ“”", "------'''\"\"", "\u00ad\u200b\ufeff")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Not "un" or "de", which turn "un supervised" into its opposite. In "A B", the A is a name.
_ARTICLE = re.compile(r"^((the|an?|der|die|das|eine?|les?|las?|el|los|il|het|een|une|una) |l')(?=[^ ,]{2})")
_HYPHEN_IN_WORDS = re.compile(r"(?<=[^\W_])-(?=[^\W\d_]{2})")


def plain_spelling(text: str) -> str:
    """Returns a text without what does not count: case, spacing, and Unicode's several forms of a sign."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(folded.translate(_PLAIN_SIGNS).split())


def bare_words(text: str) -> str:
    """Returns the plain spelling without a leading article, a final full stop, hyphens and umlauts."""
    words = _ARTICLE.sub("", re.sub(r"(?<=\w)\.$", "", plain_spelling(text)))
    return _HYPHEN_IN_WORDS.sub(" ", words).translate(_UMLAUTS)


@dataclass(frozen=True, kw_only=True, slots=True)
class WrongText:
    """The words or the formula that a mistake leads to."""

    text: str
    """As typed."""
    printed: str
    """As Markdown."""
    mistake: str


@dataclass(frozen=True, kw_only=True)
class Line(BaseBlank):
    """A box for a short text. Case and spacing do not count."""

    kind = "line"
    printed: str
    """The key as Markdown."""
    spellings: tuple[str, ...] = ()
    """Every right answer, as typed. A subclass whose right answers cannot be listed has none."""
    wrong_texts: tuple[WrongText, ...] = ()

    @property
    def expects(self) -> str:
        return "a short text"

    def plain(self, text: str) -> str:
        """Returns the form that is the same for all ways of typing one text."""
        return bare_words(text)

    def is_key(self, text: str) -> bool:
        return self.plain(text) in map(self.plain, self.spellings)

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        typed = self.plain(cell)
        if self.is_key(cell) or typed in map(self.plain, accepted.answers):
            return Judgement(cell, ALL)
        made = [(each.mistake,) for each in self.wrong_texts if self.plain(each.text) == typed]
        return Judgement(cell, *accepted.best(made))

    def check_acceptable(self, text: str) -> None:
        """Raises if a correction cannot accept this text as a further answer."""

    @property
    def key_cell(self) -> str | None:
        return next(iter(self.spellings), None)

    @property
    def short_key(self) -> str:
        return self.printed

    def key_text(self, phrases: Phrases) -> str:
        return " / ".join([self.printed, *map(escape, self.spellings[1:])])

    @property
    def marking_key(self) -> object:
        return self.spellings, [(wrong.mistake, wrong.text) for wrong in self.wrong_texts]

    @property
    def page_key(self) -> dict[str, Any]:
        """What the practice page marks it by."""
        return {"spellings": self.spellings}

    @property
    def is_unanswerable(self) -> bool:
        return not self.printed

    @property
    def mistakes(self) -> set[str]:
        return {wrong.mistake for wrong in self.wrong_texts}

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        first_spellings = {wrong.mistake: wrong.printed for wrong in reversed(self.wrong_texts)}
        return [(printed, (mistake,)) for mistake, printed in reversed(first_spellings.items())]

    def also_right(self, accepted: Accepted) -> list[str]:
        mistaken = (wrong.text for wrong in self.wrong_texts if accepted.credit((wrong.mistake,)) == ALL)
        return [*mistaken, *sorted(accepted.answers)]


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
