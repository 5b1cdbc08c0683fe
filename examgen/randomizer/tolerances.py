"""The tolerance of each number in an answer: it takes in the right value and leaves out every mistake."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from examgen.questions.values import grid_shape, is_number, leaves
from examgen.randomizer.trial_draws import TrialAnswers, is_whole, trial_answers
from examgen.randomizer.wrong_answers import NOISE_BESIDE_ZERO, WrongAnswers, same_value
from examgen.text.numbers import decimals_for, rounded

_NARROWEST = 1e-5
"""The least share of the answer to which a default tolerance is narrowed."""
_WIDEST_FOR_A_COUNT = 0.4


@dataclass(frozen=True)
class Entry:
    """One number that is asked for: the whole answer, or one box of a vector or a matrix."""

    wrong: WrongAnswers
    index: int
    answer: float
    wrong_values: dict[str, float]
    """Its value under each mistake that changes it."""

    @cached_property
    def usual_tolerance(self) -> float:
        """The file's tolerance or the default, as a distance, without regard to mistakes."""
        allowed = self.wrong.part.tolerance
        if not allowed.relative:
            return float(allowed.amount)
        if allowed.is_default and all(map(is_whole, leaves(self.wrong.answer))) and self._trials.whole:
            return 0
        # A share of 0 would leave no room for rounding on the way.
        tolerance = float(allowed.amount) * (abs(self.answer) or self._usual_size)
        if not allowed.is_default:
            return tolerance
        # A count among fractions gets room for rounding too, but the next whole number stays wrong.
        is_too_wide = tolerance > _WIDEST_FOR_A_COUNT and is_whole(self.answer)
        if is_too_wide and all(map(is_whole, self._in_other_draws)):
            tolerance = _WIDEST_FOR_A_COUNT
        return max(tolerance, self.half_unit)

    def narrowed_tolerance(self, mistakes: Collection[str]) -> float:
        """Returns the usual tolerance, or less if that is a default and one of these mistakes lies inside."""
        tolerance = self.usual_tolerance
        gaps = [abs(value - self.answer) for name, value in self.wrong_values.items() if name in mistakes]
        # A mistake just outside could be rounded into the tolerance.
        if not (self.wrong.part.tolerance.is_default and gaps) or min(gaps) > 1.1 * tolerance:
            return tolerance
        halfway = float(rounded(min(gaps) / 2, decimals_for(min(gaps) / 2, 1), cut=True))
        return min(tolerance, max(halfway, self.half_unit, _NARROWEST * abs(self.answer)))

    def tolerance_of_mistake(self, value: float, of_key: float) -> float:
        """Returns the tolerance around a mistake's number. A share is taken of that number."""
        allowed = self.wrong.part.tolerance
        is_zero = not _without_noise(value, self.answer)
        if not allowed.relative or is_zero or (not of_key and is_whole(value)):
            return of_key
        share = float(allowed.amount) * abs(value)
        return min(float(rounded(share, decimals_for(share, 2))), max(abs(value - self.answer) / 2, of_key))

    @property
    def half_unit(self) -> float:
        """How far rounding to the author's `decimals` or `significant` can move it."""
        keys = self.wrong.part.keys
        if keys.significant and self.answer:
            return 0.5 * 10.0 ** -decimals_for(self.answer, keys.significant)
        return 0 if keys.decimals is None else 0.5 * 10.0**-keys.decimals

    @property
    def _trials(self) -> TrialAnswers:
        return trial_answers(self.wrong.part, self.wrong.chain.template)

    @cached_property
    def _in_other_draws(self) -> list[float]:
        return [each for answer in self._trials.answers for each in leaves(answer)[self.index :][:1]]

    @property
    def _usual_size(self) -> float:
        """A power of ten near its size in other draws. If it is always 0, the smallest box counts."""
        sizes = [abs(each) for each in filter(None, self._in_other_draws)]
        if not sizes and grid_shape(self.wrong.answer):
            answers = map(leaves, (*self._trials.answers, self.wrong.answer))
            sizes = [min(abs(each) for each in entries if each) for entries in answers if any(entries)]
        return 10.0 ** -decimals_for(median(sizes), 1) if sizes else 0


def entries_of(wrong: WrongAnswers) -> list[Entry]:
    """Returns the numbers of an answer, row by row."""
    if is_number(wrong.answer):
        return [Entry(wrong, 0, wrong.answer, wrong.numbers)]
    fitting = {
        name: [_without_noise(*pair) for pair in zip(leaves(value), leaves(wrong.answer), strict=True)]
        for name, value in wrong.singles.items()
        if _sides(value) == _sides(wrong.answer)
    }
    return [
        Entry(
            wrong,
            index,
            answer or 0,
            {
                name: values[index]
                for name, values in fitting.items()
                if not same_value(values[index], answer)
            },
        )
        for index, answer in enumerate(leaves(wrong.answer))
    ]


def _sides(value: object) -> list[int] | None:
    """Returns the shape that decides whether a value fits the boxes, in which a row is like a column."""
    return [side for side in shape if side > 1] if (shape := grid_shape(value)) else None


def _without_noise(value: float, answer: float) -> float:
    return 0 if abs(value) < NOISE_BESIDE_ZERO * min(abs(answer) or 1, 1) else value
