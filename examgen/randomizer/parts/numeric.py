"""Posing a `numeric` part: a tolerance that takes in the right answer and leaves out every mistake."""

from dataclasses import replace
from random import Random
from statistics import median
from typing import Any

from examgen.questions.template import PartTemplate
from examgen.questions.values import is_number
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.listed import number_in
from examgen.randomizer.parts.base import CommonFields, PartPoser, Posing, mistake_earns_points
from examgen.randomizer.trial_draws import is_whole, trial_answers
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import WrongAnswers, same_value
from examgen.record.blanks import WrongAnswer
from examgen.record.parts.numeric import NumericPart
from examgen.text.numbers import as_decimal, decimals_for, rounded

_NARROWEST = 1e-5
"""The least share of the answer to which a default tolerance is narrowed."""
_MOST_EXACT_DIGITS = 12


class Poser(PartPoser[PartTemplate, NumericPart]):
    def pose(self, common: CommonFields, posing: Posing, random: Random) -> NumericPart:
        wrong = self.wrong
        tolerance = _narrowed(_usual_tolerance(wrong), wrong, list(wrong.numbers.values()))
        return _keyed(NumericPart(**common), tolerance, wrong, self.writer)

    def require_fair(self, part: NumericPart, *, is_choosy: bool) -> None:
        """Raises UnfitDraw if a named mistake earns the points, or if no decimal number does.

        With `is_choosy`, the mistakes must lie outside the tolerance as it was before narrowing.
        """
        wrong = self.wrong
        tolerance, answer = _usual_tolerance(wrong) if is_choosy else part.tolerance or 0, wrong.answer
        if (
            not tolerance
            and answer % 1
            and len(as_decimal(answer).normalize().as_tuple().digits) > _MOST_EXACT_DIGITS
        ):
            raise UnfitDraw(
                f"the tolerance is 0, and no decimal number equals the answer {answer:.6g}…",
                "Give a `tolerance` such as 0.1%, or round the answer and say so in the text.",
                wrong.part.place,
            )
        for name, value in wrong.numbers.items():
            written = replace(part, tolerance=tolerance).as_instructed(value)
            if min(abs(value - answer), abs(written - answer)) <= tolerance * (1 + 1e-9):
                raise mistake_earns_points(name, value, wrong, "Narrow the `tolerance`")

    def rekey(self, printed: NumericPart) -> NumericPart:
        """Returns the part with a new key, which still accepts the precision that the paper asked for."""
        wrong, excluded = self.wrong, {each.mistake for each in printed.wrong_answers}
        slips = [value for name, value in wrong.numbers.items() if name in excluded]
        tolerance = _narrowed(_usual_tolerance(wrong), wrong, slips)
        tolerance = max(tolerance, abs(printed.as_instructed(wrong.answer) - wrong.answer))
        return _keyed(self.with_new_answer(printed), tolerance, wrong, self.writer)

    def without_answer(self, printed: NumericPart) -> NumericPart:
        return replace(super().without_answer(printed), tolerance=None, wrong_answers=())

    @staticmethod
    def earns_the_mark(answer: Any, part: NumericPart) -> bool:
        """Returns whether the answer is right, both in full and rounded as the paper asks."""
        if part.answer is None or not is_number(answer):
            return False
        if not part.tolerance:
            # A student sees that 14.998 is meant to be 15.
            return (
                abs(answer - part.answer) < 0.5 if part.answer % 1 == 0 else same_value(answer, part.answer)
            )
        allowed = part.tolerance * (1 + 1e-9)
        return all(abs(each - part.answer) <= allowed for each in (answer, part.as_instructed(answer)))


def _usual_tolerance(wrong: WrongAnswers) -> float:
    template, answer = wrong.part, wrong.answer
    allowed, is_default = template.tolerance, template.tolerance.is_default
    if not allowed.relative:
        return float(allowed.amount)
    if is_default and is_whole(answer) and trial_answers(template, wrong.chain.template).whole:
        return 0
    # A share of 0 would leave no room for rounding on the way.
    size = abs(answer) or _usual_size(wrong)
    return max(float(allowed.amount) * size, _half_unit(wrong) if is_default else 0)


def _usual_size(wrong: WrongAnswers) -> float:
    """Returns a round number at or below the size of the part's other answers."""
    sizes = [abs(number) for number in trial_answers(wrong.part, wrong.chain.template).numbers if number]
    return 10.0 ** -decimals_for(median(sizes), 1) if sizes else 0


def _half_unit(wrong: WrongAnswers) -> float:
    """Returns how far rounding to the author's `decimals` or `significant` can move the answer."""
    keys = wrong.part.keys
    if keys.significant and wrong.answer:
        return 0.5 * 10.0 ** -decimals_for(wrong.answer, keys.significant)
    return 0 if keys.decimals is None else 0.5 * 10.0**-keys.decimals


def _narrowed(tolerance: float, wrong: WrongAnswers, slips: list[float]) -> float:
    if not wrong.part.tolerance.is_default or not slips:
        return tolerance
    gap = min(abs(value - wrong.answer) for value in slips)
    # A mistake just outside could be rounded into the tolerance.
    if gap > 1.1 * tolerance:
        return tolerance
    halfway = float(rounded(gap / 2, decimals_for(gap / 2, 1), cut=True))
    return min(tolerance, max(halfway, _half_unit(wrong), _NARROWEST * abs(wrong.answer)))


def _keyed(part: NumericPart, tolerance: float, wrong: WrongAnswers, writer: Writer) -> NumericPart:
    answer, decimals = wrong.answer, wrong.part.keys.decimals
    slips = (
        WrongAnswer(value=value, mistake=name)
        for name, value in wrong.numbers.items()
        if abs(value - answer) > tolerance
    )
    printed = number_in(part.answer_text, writer.style)
    if printed is None or abs(float(printed) - answer) > tolerance * (1 + 1e-9):
        # The key as printed must itself earn the points.
        digits = rounded(answer, decimals_for(tolerance, 2)) if tolerance else as_decimal(answer)
        part = replace(part, answer_text=writer.value(digits))
    return replace(
        part,
        tolerance=float(as_decimal(tolerance)),
        decimals=decimals if decimals and tolerance >= _half_unit(wrong) else None,
        wrong_answers=tuple(slips),
    )
