"""A blank for one number."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from examgen.errors import ExamgenError
from examgen.record.blanks.base import Accepted, BaseBlank, Judgement, Rules, is_empty
from examgen.record.phrases import Phrases
from examgen.record.points import ALL, NONE
from examgen.text import numbers
from examgen.text.cells import all_readings

_NO_NUMBER = ("dne", "does not exist", "undefined", "none")
# Floats store 45.8 + 0.2 just off 46, and the bounds of a tolerance count as right.
_FLOAT_NOISE = 1e-13


@dataclass(frozen=True, kw_only=True, slots=True)
class WrongAnswer:
    """The number that a mistake leads to."""

    value: float
    mistake: str
    tolerance: float | None = None
    """How near an answer must be to count as this mistake. If None, the key's tolerance holds."""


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
        cell = cell.lstrip("≈~= ") or cell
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
        if self.is_right(number, accepted):
            return ALL, ()
        near = sorted(
            (abs(number - wrong.value), wrong.mistake)
            for wrong in self.wrong_answers
            if _is_near(number, wrong.value, self.tolerance_of(wrong))
        )
        return accepted.best((mistake,) for _, mistake in near)

    def is_right(self, number: float, accepted: Accepted) -> bool:
        return self.key is not None and _is_near(number, self.key, self.tolerance_with(accepted))

    def tolerance_with(self, accepted: Accepted) -> float:
        """Returns the key's tolerance, as far as corrections widen it."""
        return max([self.tolerance or 0, *(each.around(self.key or 0) for each in accepted.margins)])

    def tolerance_of(self, wrong: WrongAnswer) -> float:
        return (self.tolerance if wrong.tolerance is None else wrong.tolerance) or 0

    def after(self, mistake: str) -> tuple[float, float]:
        """Returns the number that a mistake gives here, which may be the key, and the tolerance around it."""
        unchanged = WrongAnswer(value=self.key or 0, mistake=mistake)
        wrong = next((each for each in self.wrong_answers if each.mistake == mistake), unchanged)
        return wrong.value, self.tolerance_of(wrong)

    def distance_from(self, mistake: str, cell: str) -> float | None:
        """Returns how far a cell is from the number that a mistake gives here, or None if it is not near."""
        if is_empty(cell) or self.key is None:
            return None
        value, tolerance = self.after(mistake)
        try:
            numbers = self.read(cell).values()
        except ExamgenError:
            return None
        return min((abs(each - value) for each in numbers if _is_near(each, value, tolerance)), default=None)

    @property
    def key_cell(self) -> float | None:
        return self.key

    @property
    def short_key(self) -> str:
        return self.printed

    def key_text(self, phrases: Phrases) -> str:
        return f"{self.printed} ± {self.amount_text(phrases)}" if self.tolerance else self.printed

    def amount_text(self, phrases: Phrases) -> str:
        """Returns the tolerance as Markdown. It is always an amount, also if the author gave a percentage."""
        return numbers.markdown(self.shown_tolerance, comma=phrases.settings.decimal_comma)

    @property
    def shown_tolerance(self) -> Decimal:
        """It is never rounded up, so that whatever the printed range holds is right."""
        tolerance = self.tolerance or 0.0
        return numbers.rounded(tolerance, numbers.decimals_for(tolerance, 4), cut=True).normalize()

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
        comma = phrases.settings.decimal_comma
        return [
            (numbers.markdown(numbers.shortened(wrong.value), comma=comma), (wrong.mistake,))
            for wrong in sorted(self.wrong_answers, key=lambda each: abs(each.value - (self.key or 0)))
        ]

    def also_right(self, accepted: Accepted) -> list[str]:
        also = [f"{each.value:.6g}" for each in self.wrong_answers if accepted.credit((each.mistake,)) == 1]
        if self.key is not None and (wider := self.tolerance_with(accepted)) > (self.tolerance or 0):
            also.append(f"{self.key:.6g} ± {wider:.6g}")
        return also


def _is_near(number: float, target: float, tolerance: float) -> bool:
    return abs(number - target) <= tolerance + _FLOAT_NOISE * (abs(target) + tolerance)
