"""The symbols of an answer: the values that they can take, and the points at which formulas are compared."""

import re
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from examgen.text.algebra.domains import Domain

_RANGES: dict[Domain, tuple[float | None, float | None]] = {"positive": (0, None), "probability": (0, 1)}
_WHOLE_NUMBERS: dict[Domain, tuple[int, ...]] = {
    "count": (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 30, 120),
    "binary": (0, 1),
    "sign": (-1, 1),
}
# The powers of ten between which a point's values lie. The first suits several probabilities at once.
_SCALES = ((-1.7, -0.6), (-1, 0), (-0.5, 0.5), (-1, 1), (0, 1.2), (-1, 2), (-3, 3), (-8, -2), (2, 7))
_ROUNDS = 8
_SAMPLE_SIZES = (2, 3, 4, 5)


@dataclass(frozen=True, kw_only=True, slots=True)
class Symbol:
    name: str
    domain: Domain | None = None
    """None if the author has not said which values it takes."""
    is_data: bool = False
    """Whether it has a value for each observation, as x has in a sum over x_i."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Sample:
    """What the sums of an answer run over."""

    index: str = "i"
    first: int = 1
    size: str = "n"
    """The symbol for the number of observations."""

    @property
    def last(self) -> str:
        return self.size if self.first == 1 else f"{self.size}{self.first - 1:+}"


class Alphabet(NamedTuple):
    """All that a formula may be written in."""

    symbols: tuple[Symbol, ...]
    sample: Sample | None = None

    @property
    def names(self) -> list[str]:
        """The symbols as a student types them."""
        index = self.sample.index if self.sample else ""
        names = (f"{each.name}_{index}" if each.is_data else each.name for each in self.symbols)
        return [re.sub(r"^lam(da)?(?![a-z])", "lambda", name) for name in names]


class Point(NamedTuple):
    values: dict[str, float]
    observations: list[dict[str, float]]
    """For each observation, its index and its data."""
    is_usual: bool
    """Whether every symbol without a domain is positive here."""


@lru_cache(maxsize=1024)
def trial_points(alphabet: Alphabet) -> list[Point]:
    """Returns points of the symbols' domains, from tiny to huge. They are the same on every machine."""
    random = Random("points")
    return [
        _point(alphabet, random, scale, all_positive=turn % 2 == 0)
        for turn in range(_ROUNDS)
        for scale in _SCALES
    ]


def _point(alphabet: Alphabet, random: Random, scale: tuple[float, float], *, all_positive: bool) -> Point:
    def drawn(*, is_data: bool) -> dict[str, float]:
        chosen = (each for each in alphabet.symbols if each.is_data == is_data)
        return {each.name: _value(each.domain or "real", random, scale, all_positive) for each in chosen}

    values, observations = drawn(is_data=False), []
    if sample := alphabet.sample:
        values[sample.size] = size = _pick(_SAMPLE_SIZES, random)
        observations = [{sample.index: sample.first + k, **drawn(is_data=True)} for k in range(size)]
    free = [each.name for each in alphabet.symbols if each.domain is None]
    is_usual = all(row.get(name, 1) > 0 for row in (values, *observations) for name in free)
    return Point(values, observations, is_usual)


def _value(domain: Domain, random: Random, scale: tuple[float, float], is_positive: bool) -> float:
    if domain in _WHOLE_NUMBERS:
        return _pick(_WHOLE_NUMBERS[domain], random)
    size = float(f"{10 ** random.uniform(*scale):.5g}")
    low, high = domain if isinstance(domain, tuple) else _RANGES.get(domain, (None, None))
    if low is not None and high is not None:
        return low + (high - low) * size / (1 + size)
    if low is not None:
        return low + size
    if high is not None:
        return high - size
    return size if is_positive else size * _pick((-1, 1), random)


def _pick(values: tuple[int, ...], random: Random) -> int:
    # Python promises the same sequence in later versions only for `random()`.
    return values[int(random.random() * len(values))]
