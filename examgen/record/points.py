"""Points and shares of them, as exact fractions."""

from fractions import Fraction
from functools import lru_cache

NONE, ALL = Fraction(0), Fraction(1)


@lru_cache(maxsize=1024)
def exact(points: float) -> Fraction:
    """Returns the fraction that stored points stand for, so that three thirds make one."""
    return Fraction(points).limit_denominator(100_000)
