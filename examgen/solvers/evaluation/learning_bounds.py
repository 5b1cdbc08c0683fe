"""Bounds on the error of a learnt hypothesis, and on the examples that it takes."""

import math
from bisect import bisect_left
from typing import Annotated, Literal

from pydantic import Field

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import MOST_COUNTED, PositiveCount, Probability, Real

Share = Annotated[Real, Field(gt=0, lt=1)]


def _rounded_up(examples: float) -> int:
    return math.ceil(examples * (1 - 1e-14))


class LearningBounds(Solver):
    """The bounds for a class of known size or VC dimension. A subclass supplies both."""

    examples: PositiveCount | None = None
    """n, the size of the sample."""
    epsilon: Share | None = None
    """ε, the error, or the gap between training and true error, that is tolerated."""
    delta: Share | None = None
    """δ. A bound holds with a probability of at least 1 − δ."""
    two_sided: bool = True
    """Whether Hoeffding's inequality bounds deviations in both directions, which gives it the factor 2."""
    vc_bound: Literal["vapnik", "growth", "rademacher"] = "vapnik"
    """The form of `vc_gap`, as the three are listed there."""
    training_error: Probability = 0
    """The error on the sample."""

    @step
    def class_size(self) -> int | None:
        raise NotImplementedError

    @property
    def _finite_vc(self) -> int | None:
        raise NotImplementedError

    def logarithm(self, value: float) -> float:
        return math.log(value)

    @step
    def _log_size(self) -> float:
        return self.logarithm(self.class_size or 1)

    @step
    def _log_events(self) -> float:
        """The logarithm of the number of deviations that the union bound adds up."""
        return self._log_size + self.logarithm(2 if self.two_sided else 1)

    @step
    def _hoeffding_rate(self) -> float:
        return 2 * (self.epsilon or 0) ** 2

    @step
    def failure_probability(self) -> float | None:
        """2 |H| exp(−2nε²), which bounds the chance that some hypothesis's two errors differ by over ε."""
        if not (self.class_size and self.examples and self.epsilon):
            return None
        return math.exp(self._log_events - self.examples * self._hoeffding_rate)

    @step
    def agnostic_samples(self) -> int | None:
        """The least n with n ≥ ln(2 |H| / δ) / (2ε²)."""
        if not (self.class_size and self.epsilon and self.delta):
            return None
        return _rounded_up((self._log_events - self.logarithm(self.delta)) / self._hoeffding_rate)

    @step
    def gap(self) -> float | None:
        """√(ln(2 |H| / δ) / (2n)), by which the true error may exceed the training error."""
        if not (self.class_size and self.examples and self.delta):
            return None
        return math.sqrt((self._log_events - self.logarithm(self.delta)) / (2 * self.examples))

    @step
    def realisable_samples(self) -> int | None:
        """The least n with n ≥ ln(|H| / δ) / ε, for a learner that makes no training error."""
        if not (self.class_size and self.epsilon and self.delta):
            return None
        return _rounded_up((self._log_size - self.logarithm(self.delta)) / self.epsilon)

    @step
    def realisable_error(self) -> float | None:
        """ln(|H| / δ) / n, which bounds the true error of such a learner."""
        if not (self.class_size and self.examples and self.delta):
            return None
        return (self._log_size - self.logarithm(self.delta)) / self.examples

    @step
    def vc_samples(self) -> int | None:
        """The least n with n ≥ (4 log₂(2 / δ) + 8 d log₂(13 / ε)) / ε, for such a learner."""
        if not (self.epsilon and self.delta and (d := self._finite_vc)):
            return None
        return _rounded_up(
            (4 * math.log2(2 / self.delta) + 8 * d * math.log2(13 / self.epsilon)) / self.epsilon
        )

    def _vc_gap(self, n: int, d: int, delta: float) -> float:
        ln = self.logarithm
        if self.vc_bound == "vapnik":
            return math.sqrt((d * (ln(2 * n / d) + 1) + ln(4 / delta)) / n)
        if self.vc_bound == "growth":
            return math.sqrt(8 / n * (ln(4 / delta) + d * ln(2 * n) + ln(1 + (2.0 * n) ** -d)))
        return math.sqrt(2 * d * ln(math.e * n / d) / n) + math.sqrt(ln(1 / delta) / (2 * n))

    @step
    def vc_gap(self) -> float | None:
        """By how much the true error may exceed the training error, for a VC dimension d up to n.

        `vapnik` is √((d (ln(2n / d) + 1) + ln(4 / δ)) / n), `growth` is √(8 ln(4 ((2n)^d + 1) / δ) / n), and
        `rademacher` is √(2d ln(en / d) / n) + √(ln(1 / δ) / (2n)).
        """
        if not (self.examples and self.delta and (d := self._finite_vc) and d <= self.examples):
            return None
        return self._vc_gap(self.examples, d, self.delta)

    @step
    def vc_gap_samples(self) -> int | None:
        """The least n at which `vc_gap` is at most ε."""
        if not ((epsilon := self.epsilon) and (delta := self.delta) and (d := self._finite_vc)):
            return None
        sizes = range(d, MOST_COUNTED)
        place = bisect_left(sizes, True, key=lambda n: self._vc_gap(n, d, delta) <= epsilon)
        return sizes[place] if place < len(sizes) else None

    @step
    def error_bound(self) -> float | None:
        """The training error plus `gap`, or plus `vc_gap` if the class is infinite."""
        gap = self.gap if self.class_size else self.vc_gap
        return None if gap is None else self.training_error + gap

    @mistake(replaces=_log_size)
    def union_bound_dropped(self) -> float:
        """The bound for one fixed hypothesis was used; choosing among $|H|$ of them brings in that factor."""
        return 0

    @mistake(replaces=_hoeffding_rate)
    def epsilon_not_squared(self) -> float:
        r"""$2\varepsilon$ was used; Hoeffding's inequality has $2\varepsilon^2$."""
        return 2 * (self.epsilon or 0)

    @mistake(replaces=logarithm)
    def logarithm_to_base_ten(self, value: float) -> float:
        """Logarithms to base 10 were used; the bound has natural ones."""
        return math.log10(value)
