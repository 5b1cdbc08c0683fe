"""What the question types share: all that follows from a part's blanks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from examgen.errors import ExamgenError
from examgen.record.blanks import (
    Accepted,
    Blank,
    Criterion,
    Judgement,
    OneOf,
    Option,
    Options,
    Rules,
    Writing,
    WrongAnswer,
)
from examgen.record.phrases import Phrases
from examgen.record.points import NONE, exact

_ONLY_THE_KEY = Accepted()
_MOST_LISTED = 6


class Marked(NamedTuple):
    """The outcome of a whole part."""

    answers: tuple[str, ...]
    """For each blank, its answer as it was understood."""
    share: Fraction
    mistakes: tuple[str, ...] = ()


def in_one_line(answers: Sequence[str]) -> str:
    """Returns the answers of a part's blanks as one text, which is empty if they all are."""
    return "; ".join([answer or "–" for answer in answers]) if any(answers) else ""


@dataclass(frozen=True, kw_only=True)
class Part(ABC):
    """One item that is answered and scored. A type adds its data, and says which blanks they make."""

    label: str
    """As printed on this paper: Q1, or Q3a."""
    type: str
    points: float
    text: str = ""
    answer: Any = None
    """The computed answer at full precision; for statements, the right letters."""
    answer_text: str = ""
    """The answer as the key prints it."""
    working_digits: int | None = None
    """The significant digits to keep in every step, where four are too few to reach the key."""
    solution: str = ""
    credits: dict[str, float] = field(default_factory=dict)
    """The share of the points that the answer of a mistake earns, by the mistake's name."""

    # Users' programs and templates read these on any part. Only a type that declares one again can set it.
    options: tuple[Option, ...] = field(default=(), init=False)
    tolerance: float | None = field(default=None, init=False)
    wrong_answers: tuple[WrongAnswer, ...] = field(default=(), init=False)
    lines: int = field(default=0, init=False)
    rubric: tuple[Criterion, ...] = field(default=(), init=False)

    text_is_statement: ClassVar[bool] = False
    """Whether the student judges the part's text, rather than the texts of its options."""

    @abstractmethod
    def make_blanks(self) -> Iterable[Blank]:
        """Returns the places to answer. Those that have options must all offer the same letters and texts."""

    @property
    def grid_width(self) -> int:
        """How many blanks stand side by side, or 0 if they are a numbered list."""
        return 0

    def instruction(self, phrases: Phrases) -> str:
        """Returns what the paper says about how to answer. An answer that follows it must count as right."""
        return ""

    def mark(self, cells: Sequence[str], rules: Rules, accepted: Accepted = _ONLY_THE_KEY) -> Marked:
        """Returns what the cells earn, one for each blank. It raises if one cannot be read."""
        if len(cells) != len(self.blanks):
            raise ExamgenError(f"{self.label} takes {len(self.blanks)} answers, not {len(cells)}")
        accepted = self.with_own_credits(accepted)
        if len(cells) == 1:
            answer, share, mistakes = self.blanks[0].mark(cells[0], rules, accepted)
            return Marked((answer,), share, mistakes)
        return self.mark_several(cells, rules, accepted)

    def mark_several(self, cells: Sequence[str], rules: Rules, accepted: Accepted) -> Marked:
        judged = [blank.mark(cell, rules, accepted) for blank, cell in zip(self.blanks, cells, strict=True)]
        made = dict.fromkeys(name for each in judged for name in each.mistakes)
        return Marked(tuple(each.answer for each in judged), _joint_share(judged, rules), tuple(made))

    def with_own_credits(self, accepted: Accepted = _ONLY_THE_KEY) -> Accepted:
        """Returns what corrections accept, and the part's own credits where they say nothing."""
        if not self.credits:
            return accepted
        own = {name: exact(share) for name, share in self.credits.items()}
        return accepted._replace(credits={**own, **accepted.credits})

    def listed_answers(
        self, phrases: Phrases, accepted: Accepted = _ONLY_THE_KEY
    ) -> list[tuple[str, Fraction, tuple[str, ...]]]:
        """Returns the wrong answers that a solution lists, as Markdown, each with its credit and mistakes."""
        explanations: dict[str, list[tuple[str, ...]]] = {}
        for answer, mistakes in self.explained_answers(phrases):
            explanations.setdefault(answer, []).append(mistakes)
        best = self.with_own_credits(accepted).best
        found = [(answer, *best(each)) for answer, each in explanations.items()]
        return [
            (answer, credit, mistakes)
            for number, (answer, credit, mistakes) in enumerate(found)
            if mistakes and (credit or self.is_bubbled or number < _MOST_LISTED)
        ]

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        """Returns the wrong answers that mistakes lead to, as Markdown, each with its mistakes."""
        return [
            (tag + answer, mistakes)
            for tag, blank in self.tagged_blanks
            for answer, mistakes in blank.explained_answers(phrases)
        ]

    def key_text(self, phrases: Phrases) -> str:
        """Returns the key as Markdown: the right letters, a number with its tolerance, or a model answer."""
        return "; ".join(tag + blank.key_text(phrases) for tag, blank in self.tagged_blanks)

    def worth(self, points: Fraction) -> Self:
        """Returns the part with other points."""
        return replace(self, points=float(points))

    def shows(self, option: Option, statement: str) -> bool:
        """Returns whether the option stands for the statement with this text."""
        return self.text.endswith(statement) if self.text_is_statement else option.text == statement

    @cached_property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple(self.make_blanks())

    @property
    def columns(self) -> list[str]:
        """Each blank's heading in a responses file: Q3, or Q3.1, Q3.2 and so on."""
        count = len(self.blanks)
        return [f"{self.label}.{number + 1}" for number in range(count)] if count > 1 else [self.label]

    @property
    def tagged_blanks(self) -> list[tuple[str, Blank]]:
        """Each blank with what to put before a text about it: "(2) ", or nothing if it is the only one."""
        is_alone = len(self.blanks) == 1
        return [("" if is_alone else f"({n}) ", blank) for n, blank in enumerate(self.blanks, start=1)]

    @property
    def rows(self) -> list[list[tuple[str, Blank]]]:
        """The blanks as they are laid out, each with the Markdown that stands before it."""
        captioned = [
            (_caption("" if self.grid_width else tag, each.label), each) for tag, each in self.tagged_blanks
        ]
        width = self.grid_width or 1
        return [captioned[start : start + width] for start in range(0, len(captioned), width)]

    @property
    def option_blanks(self) -> list[Options]:
        return [blank for blank in self.blanks if isinstance(blank, Options)]

    @property
    def printed_options(self) -> tuple[Option, ...]:
        """The list of options on the paper. Several blanks share one, in which none is the right one."""
        options = next((blank.options for blank in self.option_blanks), ())
        if len(self.blanks) == 1:
            return options
        return tuple(Option(label=each.label, text=each.text, correct=False) for each in options)

    @cached_property
    def single_choice(self) -> OneOf | None:
        """Its blank, if all it asks for is one option. Only such a part has a penalty."""
        first, *others = self.blanks
        return first if isinstance(first, OneOf) and not others else None

    @property
    def is_bubbled(self) -> bool:
        """Whether students answer it on the answer sheet. Otherwise a marker's points go there."""
        return len(self.option_blanks) == len(self.blanks)

    @property
    def is_marked_by_hand(self) -> bool:
        return isinstance(self.blanks[0], Writing)

    @property
    def is_unanswerable(self) -> bool:
        """True only after a repair: no printed option is right, or these inputs have no answer."""
        return any(blank.is_unanswerable for blank in self.blanks)

    @property
    def key(self) -> str:
        """The letters of the right options."""
        return "".join([blank.key for blank in self.option_blanks])

    @property
    def short_key(self) -> str:
        """The key as Markdown, without tolerances."""
        return in_one_line([blank.short_key for blank in self.blanks])

    @property
    def marking_key(self) -> list[object]:
        credits = [
            {name: self.credits[name] for name in self.credits.keys() & b.mistakes} for b in self.blanks
        ]
        return [*(blank.marking_key for blank in self.blanks), *filter(None, credits)]

    @property
    def reasons(self) -> list[tuple[str, Option]]:
        """The options that say why they are right or wrong, each with the name that a solution gives it."""
        return [
            (tag + option.label, option)
            for tag, blank in self.tagged_blanks
            if isinstance(blank, Options)
            for option in blank.options
            if option.why
        ]


def _caption(tag: str, label: str) -> str:
    """Returns the label after its tag. A figure, a table or a listing must start a paragraph of its own."""
    is_block = label.startswith(("![", "|", "```", "- ", "$$"))
    return f"{tag.strip()}\n\n{label}" if is_block else tag + label


def _joint_share(judged: list[Judgement], rules: Rules) -> Fraction:
    shares = [max(each.share, NONE) for each in judged]
    return sum(shares, NONE) / len(shares) if rules.partial_credit else min(shares)
