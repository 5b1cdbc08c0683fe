"""The base class of the posers, each of which turns a draw into one type of part."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, TypedDict, TypeVar

from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate, Statement
from examgen.questions.values import is_number, leaves, to_json_value
from examgen.randomizer.draws import UnfitDraw, answer_of
from examgen.randomizer.stages import Stage, Staged
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import WrongAnswers, same_value
from examgen.record.exam import PoolItem, Question
from examgen.record.parts import Part
from examgen.text import displays

T = TypeVar("T", bound=PartTemplate)
P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class Posing:
    """What the parts of one question share while they are posed."""

    for_paper: bool
    needed: dict[str, Any]
    """The steps that the answers depend on."""
    seen_statements: set[Statement]
    """The statements that the student has seen before."""
    earlier: Sequence[Question] = ()
    """The draws of this template that the student has seen before."""
    shown_topics: set[str] = field(default_factory=set)
    """The `about` tags of the statements in the parts so far."""


class CommonFields(TypedDict):
    label: str
    points: float
    text: str
    answer: Any
    answer_text: str
    solution: str


class PartPoser(ABC, Generic[T, P]):
    """Turns one part's template and one draw into the part that the record holds."""

    def __init__(self, template: T, chain: Chain, writer: Writer) -> None:
        self.template, self.chain, self.writer = template, chain, writer.for_question(chain.template)

    @abstractmethod
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> P:
        """Returns the part with its key. `common` holds the fields that all types have."""

    def solving_mistakes(self) -> Staged[None]:
        """Solves the mistakes that `pose` is sure to ask for, each as a stage of its own."""
        if is_number(self.wrong.answer) and self.shows_mistakes:
            for name in self.wrong.possible:
                yield Stage.MISTAKES
                self.wrong.after((name,))

    def require_fair(self, part: P, *, is_strict: bool) -> None:
        """Raises UnfitDraw if the part would be unfair on a paper, as when a mistake earns the points.

        With `is_strict` it also turns down a part that is only just fair.
        """

    @abstractmethod
    def rekey(self, printed: P) -> P:
        """Returns a printed part with the key that this template gives. What students saw stays."""

    def whole_pool(self) -> list[PoolItem]:
        """Returns every statement or pair that the part can show, for the proof copy."""
        return [
            PoolItem(
                id=statement.id,
                text=self.writer.text(statement.text, self.chain),
                key=self._truth_of(statement),
                why=self.writer.solution(statement.why, self.chain),
            )
            for statement in self.template.offer.statements
        ]

    def _truth_of(self, statement: Statement) -> str:
        if statement.correct is None:
            return "–"  # "None of the above" depends on what a paper shows above it.
        return self.writer.value(self.chain.holds(statement.correct))

    def without_answer(self, printed: P) -> P:
        """Returns a printed part whose inputs have no answer under this template."""
        return replace(printed, answer=None, answer_text="")

    @staticmethod
    def earns_the_mark(answer: Any, part: P) -> bool:
        """Returns whether a student whose working came to `answer`, in its JSON form, gets the part right."""
        return same_value(answer, part.answer)

    @staticmethod
    def looks_wrong(answer: Any, part: P) -> bool:
        """Returns whether an answer that earns the mark is so far off that the student would doubt it."""
        return False

    @cached_property
    def wrong(self) -> WrongAnswers:
        """The answer, and those that mistakes lead to. It raises NoAnswer if there is none."""
        return WrongAnswers(self.template, self.chain, answer_of(self.template, self.chain))

    @property
    def shows_mistakes(self) -> bool:
        """Whether a student's answer can show which mistake they made."""
        keys = self.template.keys
        is_computed = bool(self.template.answer or self.template.key_texts)
        return is_computed and not (keys.is_marked_by_hand or keys.is_a_claim)

    def with_credits(self, part: P) -> P:
        """Returns the part with the mistakes' credits.

        They do not depend on the options of this draw, so that all papers state the same rules.
        """
        mistakes = self.chain.template.mistakes if self.shows_mistakes else {}
        credits = {name: each.credit for name, each in mistakes.items() if each.credit}
        return part if credits == part.credits else replace(part, credits=credits)

    def answer_text(self) -> str:
        """Returns the answer as Markdown, with the digits that the file asks for."""
        return self.printed_value(self.wrong.answer) if self.template.answer else ""

    def printed_value(self, answer: Any) -> str:
        """Returns a value as Markdown, rounded to the file's `decimals` or `significant`."""
        keys = self.template.keys
        if keys.decimals is not None and not isinstance(answer, int):
            answer = displays.fixed(answer, keys.decimals)
        elif keys.significant and not isinstance(answer, int):
            answer = displays.sig(answer, keys.significant)
        return self.writer.value(answer)

    def with_new_answer(self, printed: P) -> P:
        """Returns a printed part with this template's answer. Its text stays if the answer does."""
        answer = to_json_value(self.wrong.answer)
        is_same = answer == printed.answer or not self.template.answer
        return replace(
            printed, answer=answer, answer_text=printed.answer_text if is_same else self.answer_text()
        )


def mistake_earns_points(name: str, value: Any, wrong: WrongAnswers, remedy: str) -> UnfitDraw:
    """Returns the error for a mistake whose answer would be marked as right."""
    is_own = bool(wrong.chain.template.mistakes[name].instead)
    drop = "delete the mistake" if is_own else "list the mistake under `ignore_mistakes`"
    return UnfitDraw(
        f"the mistake '{name}' gives {_brief(value)}, "
        f"which counts as the right answer {_brief(wrong.answer)}",
        f"{remedy}, choose inputs that set the two further apart, or {drop}.",
        wrong.part.place,
    )


def _brief(value: Any) -> str:
    return f"{value:.6g}" if is_number(value) else f"({', '.join(map(_brief, leaves(value)))})"
