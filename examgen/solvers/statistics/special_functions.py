"""The incomplete gamma and beta functions, and the inverse of a cumulative probability.

Both tails are returned, since 1 minus one of them would lose the digits of a small other one.
"""

import math
from collections.abc import Callable, Iterable
from itertools import count, islice

import numpy as np

from examgen.solvers.base import Refusal

Tails = tuple[float, float]
_MOST_TERMS = 100_000
_TINY = 1e-300


def log_power(base: float, exponent: float) -> float:
    """Returns ln(base ^ exponent), with 0⁰ = 1."""
    return 0 if exponent == 0 else exponent * (math.log(base) if base else -math.inf)


def log_beta(a: float, b: float) -> float:
    return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)


def log_choose(n: float, k: float) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def _continued_fraction(first: float, terms: Iterable[tuple[float, float]]) -> float:
    """Returns first + a₁ / (b₁ + a₂ / (b₂ + …)) for the pairs (a, b), by Lentz's method."""
    value = upper = first or _TINY
    lower = 0.0
    for a, b in islice(terms, _MOST_TERMS):
        lower, upper = 1 / (b + a * lower or _TINY), b + a / upper or _TINY
        value *= upper * lower
        if abs(upper * lower - 1) < 1e-15:
            return value
    raise Refusal("the distribution's parameters are too large to compute with", "Use smaller ones.")


def gamma_tails(x: float, shape: float) -> Tails:
    """Returns the probabilities below and above x of the gamma distribution with the rate 1."""
    front = math.exp(log_power(x, shape) - x - math.lgamma(shape))
    if x < shape + 1:
        total = term = 1 / shape
        for n in count(1):
            term *= x / (shape + n)
            total += term
            if term < 1e-17 * total:
                return front * total, 1 - front * total
    terms = ((n * (shape - n), x + 2 * n + 1 - shape) for n in count(1))
    above = front and front / _continued_fraction(x + 1 - shape, terms)
    return 1 - above, above


def beta_tails(x: float, a: float, b: float, rest: float | None = None) -> Tails:
    """Returns the probabilities below and above x of the beta distribution. `rest` is a more exact 1 − x."""
    rest = 1 - x if rest is None else rest
    if is_mirrored := x > (a + 1) / (a + b + 2):
        x, rest, a, b = rest, x, b, a

    def numerator(n: int) -> float:
        m = n // 2
        return x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))

    front = math.exp(log_power(x, a) + log_power(rest, b) - log_beta(a, b)) / a
    tail = front / _continued_fraction(1, ((numerator(n), 1) for n in count(1)))
    return (1 - tail, tail) if is_mirrored else (tail, 1 - tail)


def normal_tails(z: float) -> Tails:
    return math.erfc(-z / math.sqrt(2)) / 2, math.erfc(z / math.sqrt(2)) / 2


def probability_between(low: Tails, high: Tails) -> float:
    """Returns the probability between two points, from the tails that keep most digits."""
    return high[0] - low[0] if low[0] < 0.5 else low[1] - high[1]


def symmetric_tails(z: float, outer: float) -> Tails:
    """Returns both tails of a distribution that is symmetric about 0, from the smaller one."""
    return (outer, 1 - outer) if z < 0 else (1 - outer, outer)


def t_tails(t: float, df: float) -> Tails:
    return symmetric_tails(t, beta_tails(df / (df + t * t), df / 2, 0.5, t * t / (df + t * t))[0] / 2)


def least_reaching(reaches: Callable[[float], bool], low: float = -1e150, high: float = 1e150) -> float:
    """Returns the least number between the ends at which a rising condition holds."""

    # The bits of a float rise with its size, so 64 halvings find it at any scale.
    def number(place: int) -> float:
        return math.copysign(np.int64(abs(place)).view(float), place)

    below, above = (int(np.float64(abs(end)).view(np.int64)) * (1 if end > 0 else -1) for end in (low, high))
    while above - below > 1:
        middle = (below + above) // 2
        below, above = (below, middle) if reaches(number(middle)) else (middle, above)
    return number(above)
