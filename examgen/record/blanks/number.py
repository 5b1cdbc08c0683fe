"""A blank for one number."""

from dataclasses import dataclass
from fractions import Fraction

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, BaseBlank, Judgement, Rules
from examgen.record.phrases import Phrases
from examgen.record.points import ALL, NONE
from examgen.text import numbers
from examgen.text.cells import all_readings

_NO_NUMBER = ("dne", "does not exist", "undefined", "none")
# Floats store 45.8 + 0.2 just off 46, and the bounds of a tolerance count as right.
_FLOAT_NOISE = 1e-13
_MOST_EXPLAINED = 6


@dataclass(frozen=True, kw_only=True, slots=True)
class WrongAnswer:
    """The number that a mistake leads to."""

    value: float
    mistake: str


@dataclass(frozen=True, kw_only=True)
class Number(BaseBlank):
    """A box for a number, which is right within a tolerance."""

    kind = "number"
    key: float | None
    """None if the answer does not exist."""
    printed: str
    """The key as Markdown."""
    tolerance: float | None
    wrong_answers: tuple[WrongAnswer, ...] = ()

    @property
    def expects(self) -> str:
        return "a number"

    def read(self, cell: str) -> dict[str, float]:
        """Returns each number that a cell could be, by its plain spelling: 1,234 has two readings."""
        if readings := all_readings(cell):
            return {text: float(text) for text in readings}
        if (fraction := numbers.parse_number(cell)) is None:
            raise ExamgenError(f"'{cell}' cannot be read as a number", "Type it like 0.75, 3/4 or 1e-3.")
        return {cell: float(fraction)}

    def judge(self, cell: str, rules: Rules, accepted: Accepted) -> Judgement:
        if cell.casefold() in (*_NO_NUMBER, rules.words["does_not_exist"]):
            return Judgement(cell, ALL if self.key is None else NONE)
        outcomes = {text: self._outcome(number, accepted) for text, number in self.read(cell).items()}
        best = max(outcomes, key=lambda text: (outcomes[text][0], "." in text))
        # Two readings matter only if one is right, and then the file's notation must agree with it.
        is_disputed = len(outcomes) > 1 and len({share for share, _ in outcomes.values()}) > 1
        if is_disputed and best != cell and rules.notation.readings(cell) != [best]:
            raise ExamgenError(
                f"'{cell}' could be {' or '.join(outcomes)}",
                "Type it with a point and no thousands separator.",
            )
        return Judgement(cell, *outcomes[best])

    def _outcome(self, number: float, accepted: Accepted) -> tuple[Fraction, tuple[str, ...]]:
        if self.key is not None and self._is_near(number, self.key):
            return ALL, ()
        near = [
            (wrong.mistake not in accepted.mistakes, abs(number - wrong.value), wrong.mistake)
            for wrong in self.wrong_answers
            if self._is_near(number, wrong.value)
        ]
        if not near:
            return NONE, ()
        mistake = min(near)[-1]
        return ALL if mistake in accepted.mistakes else NONE, (mistake,)

    def _is_near(self, number: float, target: float) -> bool:
        tolerance = self.tolerance or 0
        return abs(number - target) <= tolerance + _FLOAT_NOISE * (abs(target) + tolerance)

    @property
    def key_cell(self) -> float | None:
        return self.key

    @property
    def short_key(self) -> str:
        return self.printed

    def key_text(self, phrases: Phrases) -> str:
        return f"{self.printed} ± {self.tolerance_text(phrases)}" if self.tolerance else self.printed

    def tolerance_text(self, phrases: Phrases) -> str:
        """Returns Markdown. It is never rounded up, so that whatever the printed range holds is right."""
        tolerance = self.tolerance or 0.0
        shown = numbers.rounded(tolerance, numbers.decimals_for(tolerance, 4), cut=True).normalize()
        share = numbers.as_decimal(round(100 * tolerance / abs(self.key), 9)) if self.key else None
        if share and len(share.normalize().as_tuple().digits) < 3 <= len(shown.as_tuple().digits):
            return f"{phrases.number(float(share))}%"
        return numbers.markdown(shown, comma=phrases.settings.decimal_comma)

    @property
    def marking_key(self) -> object:
        # Machines differ in the last digits of a float.
        return [f"{number or 0:.9g}" for number in (self.key, self.tolerance)]

    @property
    def is_unanswerable(self) -> bool:
        return self.tolerance is None

    @property
    def mistakes(self) -> set[str]:
        return {wrong.mistake for wrong in self.wrong_answers}

    def explained_answers(self, phrases: Phrases) -> list[tuple[str, tuple[str, ...]]]:
        found: dict[str, tuple[str, ...]] = {}
        for wrong in sorted(self.wrong_answers, key=lambda each: abs(each.value - (self.key or 0))):
            text = numbers.markdown(numbers.shortened(wrong.value), comma=phrases.settings.decimal_comma)
            found.setdefault(text, (wrong.mistake,))
        return list(found.items())[:_MOST_EXPLAINED]

    def also_right(self, accepted: Accepted) -> list[str]:
        return [f"{wrong.value:.6g}" for wrong in self.wrong_answers if wrong.mistake in accepted.mistakes]
