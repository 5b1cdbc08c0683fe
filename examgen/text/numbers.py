"""Rounding and writing numbers as a student would."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

MINUS = "−"
PRINTED_NUMBER = re.compile(rf"([-+{MINUS}]?[0-9]+)((?:[.,][0-9]+)?%?)")
"""Its groups are the whole part, and all that follows it."""
USUAL_DIGITS = 4
"""The significant digits that papers ask for, unless an item needs more."""
_ROUNDINGS: ContextVar["Roundings | None"] = ContextVar("roundings", default=None)
_WIDE = Context(prec=700)
_TYPED = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?|[-+]?\d{1,30} ?/ ?\d{1,30}", re.ASCII)


@lru_cache(maxsize=8192, typed=True)
def as_decimal(value: float) -> Decimal:
    """Returns the decimal that a float stands for, without binary noise: 2.675, not 2.67499…"""
    if isinstance(value, int) or (value.is_integer() and abs(value) < 2**53):
        return Decimal(int(value))
    return Decimal(f"{value:.13g}")


@lru_cache(maxsize=8192, typed=True)
def rounded(value: float, decimals: int, *, cut: bool = False) -> Decimal:
    """Rounds halves away from zero, or cuts. The result keeps its trailing zeros and is never −0."""
    unit = Decimal((0, (1,), -decimals))
    result = as_decimal(value).quantize(unit, ROUND_DOWN if cut else ROUND_HALF_UP, _WIDE)
    return result if result else abs(result)


def decimals_for(value: float, significant: int) -> int:
    """Returns how many decimals show `significant` digits; negative from 10**significant up."""
    return significant - 1 - (as_decimal(value).adjusted() if value else 0)


def decimals_of(number: Decimal) -> int:
    """Returns how many decimals the number is written with: 2 for 0.50, and −2 for 1E+2."""
    return -int(number.as_tuple().exponent)


def shortened(value: float, *, whole_up_to: int = 6, significant: int = 4) -> Decimal:
    """Returns the value in full if it has at most `whole_up_to` digits, and otherwise rounded."""
    number = as_decimal(value).normalize(_WIDE)
    if len(number.as_tuple().digits) <= whole_up_to or isinstance(value, int):
        return number
    decimals = decimals_for(value, significant)
    return rounded(value, decimals if _needs_power(number) else max(decimals, 0))


def latex(number: Decimal, *, comma: bool = False) -> str:
    """Returns the number as LaTeX, with a power of ten if it has too many zeros to count."""
    if _needs_power(number):
        power = number.adjusted()
        return rf"{latex(number.scaleb(-power, _WIDE), comma=comma)} \times 10^{{{power}}}"
    return f"{number:f}".replace(".", "{,}" if comma else ".")


def markdown(number: Decimal, *, comma: bool = False) -> str:
    """Returns the number as Markdown, for use in prose."""
    return f"${latex(number, comma=comma)}$" if _needs_power(number) else plain(number, comma=comma)


def plain(number: Decimal, *, comma: bool = False) -> str:
    """Returns the number as plain text, with a true minus sign."""
    return f"{number:f}".replace("-", MINUS).replace(".", "," if comma else ".")


def _needs_power(number: Decimal) -> bool:
    power = number.adjusted()
    return not -4 <= power <= 14 and bool(number) and (power < 0 or decimals_of(number) < 0)


@lru_cache(maxsize=1024)
def simple_fraction(value: float, largest_denominator: int = 1000) -> Fraction | None:
    """Returns the fraction that equals the value, or None if there is no simple one."""
    fraction = Fraction(value).limit_denominator(largest_denominator)
    return fraction if math.isclose(fraction, value, rel_tol=1e-12) else None


def parse_number(text: str, *, comma: bool = False) -> Fraction | None:
    """Reads a number as people type it (`−2.5`, `1e-3`, `1/3`), or returns None."""
    text = text.strip().replace(MINUS, "-").replace("–", "-")
    if comma:
        text = text.replace(",", ".")
    if len(text) > 400 or not _TYPED.fullmatch(text):
        return None
    try:
        return Fraction(text.replace(" ", ""))
    except ZeroDivisionError:
        return None


def to_significant(value: float, digits: int) -> Decimal:
    """Rounds to that many significant digits, also where the rounding carries: 0.9996 to three is 1.00."""
    carried = float(rounded(value, decimals_for(value, digits)))
    return rounded(value, decimals_for(carried, digits))


def digits_needed(answer: float, tolerance: float) -> int:
    """Returns the significant digits, four or more, at which an answer stays within a tolerance above 0."""
    enough = 1 + decimals_for(tolerance, 1) - decimals_for(answer, 1) if answer else 0
    return max(USUAL_DIGITS, enough)


@dataclass
class Roundings:
    """How a text printed its numbers."""

    shown: dict[float, float] = field(default_factory=dict)
    """For each number that was rounded, the number that was printed."""
    exact: set[float] = field(default_factory=set)


@contextmanager
def noting_roundings() -> Iterator[Roundings]:
    """Notes how the numbers are printed inside the block."""
    roundings = Roundings()
    token = _ROUNDINGS.set(roundings)
    try:
        yield roundings
    finally:
        _ROUNDINGS.reset(token)


def shown_as(value: float, shown: Decimal) -> Decimal:
    """Returns `shown`, and notes that it stands for `value`. Of two roundings the closer one counts."""
    roundings = _ROUNDINGS.get()
    if roundings is None:
        return shown
    error = abs(float(shown) - value)
    if error <= 1e-12 * abs(value):
        roundings.exact.add(value)
    elif error < abs(roundings.shown.get(value, math.inf) - value):
        roundings.shown[value] = float(shown)
    return shown
