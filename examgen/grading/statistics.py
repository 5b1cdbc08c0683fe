"""The statistics of classical test theory. Each is None where the data cannot define it."""

from collections.abc import Sequence
from math import atanh, erfc, exp, lgamma, log, sqrt
from statistics import fmean, linear_regression
from typing import Any

_FAR_FROM_ANY_FLAG = 2


def squares(values: Sequence[float]) -> float:
    """The sum of squared deviations from the mean, and exactly 0 if only rounding tells the values apart."""
    mean = fmean(values)
    return sum([(value - mean) ** 2 for value in values]) if max(values) - min(values) > 1e-9 else 0


def alpha(items: Sequence[Sequence[float]]) -> float | None:
    """Cronbach's alpha, from each item's points for the same students."""
    if len(items) < 2 or not (spread := squares([sum(row) for row in zip(*items, strict=True)])):
        return None
    return len(items) / (len(items) - 1) * (1 - sum(map(squares, items)) / spread)


def correlation(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    if len(xs) < 3 or not (scale := sqrt(squares(xs) * squares(ys))):
        return None
    x_mean, y_mean = fmean(xs), fmean(ys)
    return sum([(x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True)]) / scale


def standard_errors(r: float | None, count: int) -> float:
    """How far a correlation lies from zero, by Fisher's transformation."""
    return atanh(min(max(r, -0.999), 0.999)) * sqrt(count - 3) if r and count > 3 else 0


def anova_p_value(groups: Sequence[Sequence[float]]) -> float | None:
    """The chance of means this far apart if the groups do not differ."""
    from mpmath import betainc

    values = [value for group in groups for value in group]
    if len(groups) < 2 or len(values) <= len(groups) or not (spread := squares(values)):
        return None
    unexplained = min(sum(map(squares, groups)) / spread, 1)
    return float(
        betainc((len(values) - len(groups)) / 2, (len(groups) - 1) / 2, 0, unexplained, regularized=True)
    )


def normal_tail(z: float) -> float:
    """Returns the chance that a standard normal number exceeds `z`."""
    return erfc(z / sqrt(2)) / 2


def chance_of_at_most(count: int, trials: int, chance: float) -> float:
    """Returns the binomial chance of `count` successes or fewer."""
    if not 0 < chance < 1:
        return float(chance <= 0 or count >= trials)
    ways = (lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1) for k in range(count + 1))
    return sum(exp(each + k * log(chance) + (trials - k) * log(1 - chance)) for k, each in enumerate(ways))


def chance_of_lead(group: Sequence[float], others: Sequence[float]) -> float:
    """Returns the chance that a random group of this size leads the others by as much.

    A t-test raises false alarms for a small group on an item that nearly everyone gets right. So this takes
    the signed root of the saddlepoint's exponent, which allows for the shape of the values.
    """
    import numpy as np

    values = np.array([*group, *others])
    if not (group and others) or np.ptp(values) < 1e-9:
        return 1
    values = (values - values.mean()) / values.std()
    part, lead = len(group) / len(values), values[: len(group)].sum()
    variance = len(others) * part
    if (z := lead / sqrt(variance)) < _FAR_FROM_ANY_FLAG:
        return normal_tail(z)
    tilts = lead / variance * np.geomspace(0.05, 5, 80)

    def cumulant(weight: float) -> Any:
        return np.logaddexp.reduce(np.outer(weight * tilts, values), axis=1) - log(len(values))

    exponents = tilts * lead - len(group) * cumulant(1 - part) - len(others) * cumulant(-part)
    return normal_tail(sqrt(2 * max(exponents.max(), 0)))


def residuals(ys: Sequence[float], xs: Sequence[float]) -> list[float]:
    """Returns what a least-squares line through `xs` leaves unexplained of each of `ys`."""
    slope, intercept = linear_regression(xs, ys) if squares(xs) else (0, fmean(ys))
    return [y - intercept - slope * x for x, y in zip(xs, ys, strict=True)]
