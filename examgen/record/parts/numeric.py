"""Type `numeric`: a number, or a grid of them, each of which is right within its tolerance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from examgen import limits
from examgen.record.blanks import Accepted, Number, Rules, WrongAnswer
from examgen.record.parts.base import Marked, Part
from examgen.record.phrases import Phrases
from examgen.text.numbers import digits_needed, rounded, shortened, to_significant
from examgen.text.values import Shown, Style, in_math


@dataclass(frozen=True, kw_only=True, slots=True)
class Box:
    """One entry of a vector or a matrix. Its fields mean what they do in a part with one number."""

    answer: float | int | None = None
    answer_text: str = ""
    tolerance: float | None = None
    wrong_answers: tuple[WrongAnswer, ...] = ()
    """A mistake that is missing here, and that another box names, leaves this entry as it is."""


@dataclass(frozen=True, kw_only=True)
class NumericPart(Part):
    type: Literal["numeric"] = "numeric"
    answer: float | int | list[Any] | None = None
    tolerance: float | None = None
    """Absolute, with both bounds counting as right. None in a grid, or if a repair left no answer."""
    decimals: int | None = None
    """The decimal places that it asks for, in place of significant digits. 0 asks for an exact count."""
    wrong_answers: tuple[WrongAnswer, ...] = ()
    shape: tuple[int, ...] = ()
    """The length of a vector, or the rows and columns of a matrix."""
    boxes: tuple[Box, ...] = ()
    """The entries of a vector or a matrix, row by row."""

    @cached_property
    def numbers(self) -> list[Number]:
        """Its blanks."""
        boxes: Sequence[Any] = self.boxes or [self]
        return [
            Number(
                key=box.answer,
                printed=box.answer_text,
                tolerance=box.tolerance,
                wrong_answers=box.wrong_answers,
            )
            for box in boxes
        ]

    def make_blanks(self) -> list[Number]:
        return self.numbers

    @property
    def grid_width(self) -> int:
        """A vector that is too long for one row stands as a column."""
        if not self.shape:
            return 0
        return self.shape[-1] if self.shape[-1] <= limits.GRID_COLUMNS else 1

    def instruction(self, phrases: Phrases) -> str:
        if self.is_unanswerable:
            return ""
        if self._asks_exact_value:
            return phrases.word("hint_exact")
        if self.decimals:
            return phrases.word("hint_decimals", decimals=self.decimals)
        return phrases.word("hint_digits", digits=self._digits)

    def as_instructed(self, number: float) -> float:
        """Returns the number rounded as coarsely as the instruction allows."""
        if self._asks_exact_value:
            return number
        return float(
            rounded(number, self.decimals) if self.decimals else to_significant(number, self._digits)
        )

    @property
    def is_exact(self) -> bool:
        return not any(box.tolerance for box in self.numbers)

    @property
    def _asks_exact_value(self) -> bool:
        return self.is_exact or self.decimals == 0

    @cached_property
    def _digits(self) -> int:
        return max(digits_needed(box.key or 0, box.tolerance or 0) for box in self.numbers)

    def mark_several(self, cells: Sequence[str], rules: Rules, accepted: Accepted) -> Marked:
        """Returns what the cells earn. A mistake is named, or earns credit, only if it explains every box."""
        fits = []
        for name in self._mistakes:
            distances = [box.distance_from(name, cell) for box, cell in zip(self.numbers, cells, strict=True)]
            if None not in distances:
                fits.append((sum(filter(None, distances)), name))
        credit, made = accepted.best((name,) for _, name in sorted(fits))
        marked = super().mark_several(cells, rules, accepted._replace(credits=dict.fromkeys(made, credit)))
        return marked._replace(mistakes=made if marked.mistakes else ())

    @cached_property
    def _mistakes(self) -> list[str]:
        return list(dict.fromkeys(wrong.mistake for box in self.boxes for wrong in box.wrong_answers))

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        if not self.boxes:
            return super().explained_answers(phrases)
        return [
            (self._as_math([shortened(box.after(name)[0]) for box in self.numbers], phrases), (name,))
            for name in self._mistakes
        ]

    def key_text(self, phrases: Phrases) -> str:
        """Returns a grid with one tolerance after it, or else with each box's beside its entry."""
        if not self.boxes:
            return super().key_text(phrases)
        if self.is_exact:
            return self.answer_text
        first, *others = self.numbers
        if all(box.tolerance == first.tolerance for box in others):
            return f"{self.answer_text} ± {first.amount_text(phrases)}"
        return self._as_math([_with_tolerance(box) for box in self.numbers], phrases)

    def _as_math(self, entries: list[Any], phrases: Phrases) -> str:
        return f"${in_math(in_shape(entries, self.shape), Style(phrases.settings.decimal_comma))}$"


def in_shape(entries: list[Any], shape: tuple[int, ...]) -> list[Any]:
    """Returns the entries as a vector, or as the rows of a matrix."""
    width = shape[-1]
    return entries if len(shape) == 1 else [entries[at : at + width] for at in range(0, len(entries), width)]


def _with_tolerance(box: Number) -> Shown:
    return Shown(lambda style: rf"{box.printed.strip('$')} \pm {in_math(box.shown_tolerance, style)}")
