"""The statistics of classical test theory. Each is None where the data cannot define it."""

from collections.abc import Sequence
from math import atanh, erfc, exp, lgamma, log, sqrt

import numpy as np
from numpy.typing import NDArray

Numbers = Sequence[float] | NDArray[np.float64]

_FAR_FROM_ANY_FLAG = 2
_ROUNDING = 1e-9
_TILTS = np.geomspace(0.05, 5, 80)


def squares(values: Numbers) -> float:
    """Returns the sum of squared deviations from the mean, and 0 if only rounding tells the values apart."""
    array = np.asarray(values, float)
    return float(array.var()) * len(array) if np.ptp(array) > _ROUNDING else 0


def alpha(items: Sequence[Sequence[float]]) -> float | None:
    """Returns Cronbach's alpha, from each item's points for the same students."""
    if len(items) < 2 or not (spread := squares(np.sum(items, axis=0))):
        return None
    return len(items) / (len(items) - 1) * (1 - sum(map(squares, items)) / spread)


def correlation(xs: Numbers, ys: Numbers) -> float | None:
    return float(np.corrcoef(xs, ys)[0, 1]) if len(xs) >= 3 and squares(xs) and squares(ys) else None


def standard_errors(r: float | None, count: int) -> float:
    """Returns how far a correlation lies from zero, by Fisher's transformation."""
    return atanh(min(max(r, -0.999), 0.999)) * sqrt(count - 3) if r and count > 3 else 0


def anova_p_value(groups: Sequence[Sequence[float]]) -> float | None:
    """Returns the chance of means this far apart if the groups do not differ."""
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


def chance_of_lead(group: Numbers, others: Numbers) -> float:
    """Returns the chance that a random group of this size leads the others by as much.

    A t-test raises false alarms for a small group on an item that nearly everyone gets right. So this takes
    the signed root of the saddlepoint's exponent, which allows for the shape of the values.
    """
    values = np.concatenate([group, others])
    if not (len(group) and len(others)) or np.ptp(values) < _ROUNDING:
        return 1
    values = (values - values.mean()) / values.std()
    part, lead = len(group) / len(values), values[: len(group)].sum()
    variance = len(others) * part
    if (z := lead / sqrt(variance)) < _FAR_FROM_ANY_FLAG:
        return normal_tail(z)
    tilts = lead / variance * _TILTS
    cumulants = len(group) * _cumulants(values, (1 - part) * tilts) + len(others) * _cumulants(
        values, -part * tilts
    )
    return normal_tail(sqrt(2 * max((tilts * lead - cumulants).max(), 0)))


def _cumulants(values: NDArray[np.float64], tilts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Returns the logarithm of the mean of exp(tilt * value), for each tilt."""
    distinct, counts = np.unique(values, return_counts=True)
    exponents = np.outer(tilts, distinct)
    largest = exponents.max(axis=1)
    return np.asarray(largest + np.log(np.exp(exponents - largest[:, None]) @ counts / len(values)))


def residuals(ys: Numbers, xs: Numbers) -> NDArray[np.float64]:
    """Returns what a least-squares line through `xs` leaves unexplained of each of `ys`."""
    x, y = np.subtract(xs, np.mean(xs)), np.subtract(ys, np.mean(ys))
    return np.asarray(y - x * (x @ y / spread if (spread := squares(xs)) else 0))
