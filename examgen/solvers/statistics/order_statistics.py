"""The distribution of the sorted values of n independent draws.

`chances` has the probability of each outcome, in ascending order of the outcomes.
"""

import math

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.statistics.families import binomial


def _up_to(chances: Array) -> Array:
    """Returns 0, followed by each outcome's cumulative probability."""
    totals = np.append(0, chances.cumsum())
    return totals / totals[-1]


def order_statistic(chances: Array, n: int, rank: int) -> Array:
    """Returns each outcome's probability of being the draw of this rank, counted from 1 for the least."""
    # That draw is at most x if at least `rank` of the draws are.
    above, up_to = np.transpose([binomial(n, p).tails(rank - 1) for p in _up_to(chances).tolist()])
    return np.where(up_to[1:] < 0.5, np.diff(up_to), -np.diff(above)) + 0.0


def middle_pair(chances: Array, n: int) -> Array:
    """Returns the joint probabilities of the lower (row) and upper (column) middle value, for an even n."""
    half = n // 2
    greatest_of_half = np.diff(_up_to(chances) ** half)
    least_of_half = np.diff(_up_to(chances[::-1]) ** half)[::-1]
    unequal = np.triu(np.outer(float(math.comb(n, half)) * greatest_of_half, least_of_half), 1)
    equal = np.maximum(order_statistic(chances, n, half) - unequal.sum(axis=1), 0)
    return unequal + np.diag(equal)
