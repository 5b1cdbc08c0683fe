"""The values that a numeric option can take, how they print, and the scale on which options are spaced."""

import math
from decimal import Decimal
from statistics import fmean, median
from typing import NamedTuple

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate
from examgen.questions.values import is_number
from examgen.randomizer.trial_draws import TrialAnswers
from examgen.text.numbers import decimals_for, rounded, to_significant

LEAST_SEPARATION = Decimal("0.02")
_DEFAULT_DIGITS = 3
_SMALL_COUNT = 30
_STEEPNESS = 1.6
_ROOM_AT_THE_TOP = 0.6
"""The share of the range by which the upper logarithm starts above it. Less crowds the options near 1."""


class Precision(NamedTuple):
    """How options are rounded: to `decimals`, or to `significant` digits if that is None."""

    decimals: int | None
    significant: int = _DEFAULT_DIGITS
    whole: bool = False

    def write(self, value: float) -> Decimal:
        return (
            to_significant(value, self.significant)
            if self.decimals is None
            else rounded(value, self.decimals)
        )

    def unit(self, value: float) -> float:
        """Returns what the last printed digit of this value is worth."""
        return 10.0 ** -(decimals_for(value, self.significant) if self.decimals is None else self.decimals)

    def tells_apart(self, one: Decimal, other: Decimal) -> bool:
        return one != other and (
            self.whole or abs(one - other) >= LEAST_SEPARATION * max(abs(one), abs(other))
        )


def precision_of(part: PartTemplate, size: float, whole: bool) -> Precision:
    """Returns the author's precision, or else one that shows three digits of a value of this size."""
    if whole:
        return Precision(0, whole=True)
    if part.keys.decimals is not None:
        return Precision(part.keys.decimals)
    if part.keys.significant or not 1e-4 <= abs(size) < 1e9:
        return Precision(None if size else 2, part.keys.significant or _DEFAULT_DIGITS)
    return Precision(max(0, decimals_for(size, _DEFAULT_DIGITS)))


class Scale(NamedTuple):
    """The scale on which options are spaced. A distance of 1 is about 100% of a value.

    It is logarithmic away from each bound, and linear if there is none.
    """

    low: float
    high: float
    origin: float
    """Where the logarithm below starts: `low`, or less if an answer can be `low` itself."""
    ceiling: float
    unit: float | None
    """Set for a linear scale."""

    def allows(self, value: float) -> bool:
        return self.low <= value <= self.high and (self.unit is not None or value > self.origin)

    def position(self, value: float) -> float:
        if self.unit:
            return value / self.unit
        above = math.log(value - self.origin)
        return above if self.high == math.inf else (above - math.log(self.ceiling - value)) / _STEEPNESS

    def value(self, position: float) -> float:
        if self.unit:
            return position * self.unit
        if self.high == math.inf:
            return self.origin + math.exp(min(position, 700))
        return self.origin + (self.ceiling - self.origin) / (1 + math.exp(min(-_STEEPNESS * position, 700)))


def bounds_of(part: PartTemplate, chain: Chain, numbers: list[float], whole: bool) -> tuple[float, float]:
    """Returns the author's `range`, or else the bounds that the answers suggest, such as 0 and 1."""
    if part.offer.range:
        low, high = (None if end is None else chain.evaluate(end) for end in part.offer.range)
        if not all(end is None or is_number(end) for end in (low, high)):
            raise ExamgenError("`range` must be two numbers", "Use null for no bound.", part.place)
        return -math.inf if low is None else low, math.inf if high is None else high
    least, most = min(numbers), max(numbers)
    if least == most == 0:
        return -math.inf, math.inf
    reach = 1 if max(-least, most) <= 1 and not whole else math.inf
    if least >= 0:
        return 0, reach
    return -reach, 0 if most < 0 and len(numbers) > 1 else reach


def scale_of(part: PartTemplate, chain: Chain, trials: TrialAnswers, key: float, whole: bool) -> Scale:
    numbers = [*trials.numbers, key]
    low, high = bounds_of(part, chain, numbers, whole)
    if not low - 1e-9 <= key <= high + 1e-9:
        fix = "Widen the range, or rule such draws out with `require`."
        raise ExamgenError(f"the answer {key:g} lies outside `range`", fix, part.place)
    low, high = min(low, key), max(high, key)
    sizes = [abs(number) for number in numbers]
    typical = median(sizes) or fmean(sizes) or 1
    if low < 0 or low == high or (whole and typical < _SMALL_COUNT):
        return Scale(
            low, high, low, high, unit=typical if low >= 0 or min(numbers) * max(numbers) <= 0 else abs(key)
        )
    origin = low if min(numbers) > low else low - typical / 4
    return Scale(low, high, origin, high + _ROOM_AT_THE_TOP * (high - origin), unit=None)
