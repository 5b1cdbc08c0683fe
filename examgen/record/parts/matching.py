"""Type `matching`: each left side gets the letter of one of the right sides."""

from dataclasses import dataclass, replace
from typing import Literal

from examgen.record.blanks import Blank, OneOf, Option
from examgen.record.parts.base import Part
from examgen.record.phrases import Phrases


@dataclass(frozen=True, kw_only=True, slots=True)
class Left:
    id: str
    """Which pair of the pool this is, the same on every paper: its `id`, or its number from 1."""
    text: str
    key: str
    """The letter of its right side. It is empty if a repair chose one that the paper lacks."""
    why: str = ""


@dataclass(frozen=True, kw_only=True, slots=True)
class Right:
    id: str
    """That of the first pair in the pool that has this text."""
    label: str
    text: str


@dataclass(frozen=True, kw_only=True)
class _Match(OneOf):
    """One left side. Each option is the statement that it goes with that right side."""

    why: str

    def misjudged(self, letters: str) -> list[Option]:
        return [replace(option, why=self.why) for option in super().misjudged(letters)]

    def belief_name(self, misjudged: Option) -> str:
        return f"matched {misjudged.statement}"

    def belief_text(self, misjudged: Option) -> tuple[str, str, str]:
        return "**Wrongly matched:**", f"{self.label} → {misjudged.text}", self.why

    @property
    def marking_key(self) -> object:
        return self.key, [option.statement for option in self.options]


@dataclass(frozen=True, kw_only=True)
class MatchingPart(Part):
    type: Literal["matching"] = "matching"
    lefts: tuple[Left, ...] = ()
    rights: tuple[Right, ...] = ()

    def make_blanks(self) -> list[Blank]:
        return [_Match(label=left.text, options=self._options(left), why=left.why) for left in self.lefts]

    def _options(self, left: Left) -> tuple[Option, ...]:
        return tuple(
            Option(
                label=right.label,
                text=right.text,
                correct=right.label == left.key,
                statement=f"{left.id}={right.id}",
                why=left.why if right.label == left.key else "",
            )
            for right in self.rights
        )

    def instruction(self, phrases: Phrases) -> str:
        # It is the same whether or not this paper has spares or repeats, which it must not give away.
        return phrases.word("hint_matching")
