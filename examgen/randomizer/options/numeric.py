"""Numeric options whose shape says nothing about the key.

The line is cut into cells of random widths, one for each option. The key gets a random cell and a random
place in it. Each other cell takes a mistake that lands in it, or else a decoy at a random place. So the key
looks like any other option.
"""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from heapq import nsmallest
from itertools import accumulate
from random import Random
from statistics import median

import numpy as np

from examgen.questions.values import is_number
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.scales import LEAST_SEPARATION, Precision, Scale, precision_of, scale_of
from examgen.randomizer.trial_draws import TrialAnswers, is_whole
from examgen.randomizer.wrong_answers import Mistakes, WrongAnswers
from examgen.text.numbers import decimals_of, simple_fraction

_NARROWEST, _WIDEST, _USUAL = 0.05, 0.25, 0.15
_WIDTH_SIGMA = 0.35
_SHARE_OF_SPREAD = 0.33
_ROUND_ROOM = 2
_ROUNDING_SLIP = 0.002
_MARGIN = 0.04
_PAIRS_TRIED = 4
_SHRINKS = (1, 0.6, 0.35, 0.2, 0.01)
_SHARE_WITH_MIRRORS = 0.15


@dataclass(frozen=True)
class NumericOption:
    printed: Decimal
    mistakes: Mistakes = ()
    is_key: bool = False


Cell = tuple[float, float]


def numeric_options(
    key: float, wrong: WrongAnswers, trials: TrialAnswers, count: int, random: Random
) -> list[NumericOption]:
    layout = _Layout(key, wrong, trials, random)
    for rank in random.sample(range(count), count):
        for shrink in _SHRINKS:
            if options := layout.attempt(count, rank, shrink):
                return options
    raise UnfitDraw(
        f"there is no room for {count} different options round the answer {key:g}",
        "Raise `decimals`, widen `range`, or ask for fewer `options`.",
        wrong.part.place,
    )


def zeros(number: Decimal) -> int:
    """How round a printed number is."""
    return decimals_of(number) - decimals_of(number.normalize()) if number else max(decimals_of(number), 0)


class _Layout:
    def __init__(self, key: float, wrong: WrongAnswers, trials: TrialAnswers, random: Random) -> None:
        self.key, self.wrong, self.trials, self.random = key, wrong, trials, random
        self.whole = trials.whole and is_whole(key)
        self.scale = scale_of(wrong.part, wrong.chain, trials, key, self.whole)
        self.centre = self.scale.position(key)
        self.landed: dict[Mistakes, tuple[float, float]] = {}
        """The value and position of each mistake that gives a possible answer."""
        for name in wrong.singles:
            self._land((name,))
        self.singles = [value for value, _ in self.landed.values()]
        self.width = self._usual_width()
        self.mirrors_allowed = random.random() < _SHARE_WITH_MIRRORS

    def _land(self, mistakes: Mistakes) -> None:
        value = self.wrong.after(mistakes)
        if is_number(value) and self.scale.allows(value) and (not self.whole or is_whole(value)):
            self.landed[mistakes] = value, self.scale.position(value)

    def _usual_width(self) -> float:
        """Wide enough to reach the mistakes, yet narrow beside the key's own spread from draw to draw."""
        distances = [abs(position - self.centre) for _, position in self.landed.values()]
        width = 0.6 * median(distances) if distances else _USUAL
        return max(_NARROWEST, min(width, _WIDEST, _SHARE_OF_SPREAD * _spread(self.trials, self.scale)))

    def attempt(self, count: int, rank: int, shrink: float) -> list[NumericOption] | None:
        cells = self._cells(count, rank, self.width * shrink)
        size = median(abs(self.scale.value(sum(cell) / 2)) for cell in cells)
        self.precision = precision_of(self.wrong.part, size, self.whole)
        self.printed_key = self.precision.write(self.key)
        if (least := self._least_width()) > self.width * shrink and shrink > _SHRINKS[-1]:
            cells = self._cells(count, rank, least)
        self._choose_lattice(cells)
        self._try_pairs([cell for index, cell in enumerate(cells) if index != rank])

        options = [NumericOption(self.printed_key, is_key=True)]
        for direction, side in ((1, cells[rank + 1 :]), (-1, cells[:rank][::-1])):
            previous = self.printed_key
            for cell in side:
                option = self._mistake_in(cell, previous, direction) or self._decoy(cell, previous, direction)
                if option is None:
                    return None
                options.append(option)
                previous = option.printed
        return options

    def _cells(self, count: int, rank: int, width: float) -> list[Cell]:
        widths = [width * self.random.lognormvariate(0, _WIDTH_SIGMA) for _ in range(count)]
        start = self.centre - sum(widths[:rank]) - widths[rank] * self.random.uniform(_MARGIN, 1 - _MARGIN)
        edges = accumulate(widths, initial=start)
        return [
            (edge + _MARGIN * w, edge + (1 - _MARGIN) * w) for edge, w in zip(edges, widths, strict=False)
        ]

    def _least_width(self) -> float:
        """What a cell needs to hold a value that differs from its neighbours."""
        needed = max(
            self.precision.unit(self.key), 0 if self.whole else 2 * float(LEAST_SEPARATION) * abs(self.key)
        )
        return 1e-4 * needed / (abs(self.scale.value(self.centre + 1e-4) - self.key) or needed)

    def _choose_lattice(self, cells: list[Cell]) -> None:
        """Decoys lie on the coarsest grid that the key shares with a mistake: 24ths for an AUC of 17/24."""
        room = abs(self.scale.value(cells[-1][1]) - self.scale.value(cells[0][0])) / len(cells)
        unit = self.precision.unit(self.key)
        step = simple_fraction(abs(self.key), 400)
        keys_are_rounder = _keys_are_rounder(self.trials, self.precision)
        key_zeros = zeros(self.printed_key) if step or keys_are_rounder else 0
        while key_zeros and unit * 10**key_zeros > _ROUND_ROOM * room:
            key_zeros -= 1
        self.least_zeros = key_zeros if keys_are_rounder else 0
        self.step = unit * 10**key_zeros
        if key_zeros or not step:
            return
        shuffled = self.random.sample(self.singles, len(self.singles))
        shared = False
        for other in filter(None, (simple_fraction(abs(value), 400) for value in shuffled)):
            step, shared = _common_step(step, other), True
            if step <= room:
                break
        if not shared:
            step = (
                Fraction(1, step.denominator)
                if not self.whole
                else Fraction(math.gcd(*map(round, self.trials.numbers)) or 1)
            )
        while step > room and step > unit:
            step /= 2
        if step > unit and (step.denominator == 1 or not self.whole):
            self.step = float(step)

    def _try_pairs(self, cells: list[Cell]) -> None:
        """For each empty cell, works out the pairs of mistakes whose shifts add up to reach it."""
        for low, high in cells:
            if any(low <= at <= high for _, at in self.landed.values()):
                continue
            middle = (low + high) / 2
            for miss, pair in nsmallest(
                _PAIRS_TRIED, ((abs(at - middle), p) for p, at in self.guesses.items())
            ):
                if miss > high - low:
                    break
                del self.guesses[pair]
                self._land(pair)
                if pair in self.landed and low <= self.landed[pair][1] <= high:
                    break

    @cached_property
    def guesses(self) -> dict[Mistakes, float]:
        """Where each pair that has not been tried should land."""
        shifts = {names[0]: at - self.centre for names, (_, at) in self.landed.items() if len(names) == 1}
        return {pair: self.centre + shifts[pair[0]] + shifts[pair[1]] for pair in self.wrong.pairs(shifts)}

    def _mistake_in(self, cell: Cell, previous: Decimal, direction: int) -> NumericOption | None:
        inside = [mistakes for mistakes, (_, at) in self.landed.items() if cell[0] <= at <= cell[1]]
        self.random.shuffle(inside)
        for mistakes in sorted(inside, key=len):
            printed = self.precision.write(self.landed[mistakes][0])
            if self._fits(printed, previous, direction):
                return self._credited(printed)
        return None

    def _decoy(self, cell: Cell, previous: Decimal, direction: int) -> NumericOption | None:
        wanted = round(self.scale.value(self.random.uniform(*cell)) / self.step)
        clear = float(previous) + direction * abs(float(previous * LEAST_SEPARATION)) * (not self.whole)
        first = direction * max(direction * wanted, math.floor(direction * clear / self.step))
        for _ in range(40):
            printed = self.precision.write(first * self.step)
            if not self.scale.allows(float(printed)):
                return None
            if self._fits(printed, previous, direction):
                return self._credited(printed)
            first += direction * max(1, round(self.precision.unit(first * self.step) / self.step))
        return None

    def _fits(self, printed: Decimal, previous: Decimal, direction: int) -> bool:
        return (
            (printed - previous) * direction > 0
            and self.precision.tells_apart(printed, previous)
            and self.scale.allows(float(printed))
            and (bool(printed) or self.precision.decimals is not None)
            and self._is_clearly_wrong(float(printed))
            and zeros(printed) >= self.least_zeros
            and (self.mirrors_allowed or not _mirrors(printed, self.printed_key, self.precision))
        )

    def _is_clearly_wrong(self, value: float) -> bool:
        """With few digits, the answer can lie halfway between its own option and the next."""
        slip = 0 if self.whole else _ROUNDING_SLIP * abs(self.key)
        return abs(value - self.key) > abs(float(self.printed_key) - self.key) + 2 * slip

    def _credited(self, printed: Decimal) -> NumericOption:
        """The option with the simplest mistakes that lead to it, which may also be so of a decoy."""
        number, unit = float(printed), self.precision.unit(float(printed))
        near = (m for m, (value, _) in self.landed.items() if abs(value - number) <= unit)
        return NumericOption(
            printed, next((m for m in near if self.precision.write(self.landed[m][0]) == printed), ())
        )


def _common_step(one: Fraction, other: Fraction) -> Fraction:
    denominator = math.lcm(one.denominator, other.denominator)
    return Fraction(math.gcd(int(one * denominator), int(other * denominator)), denominator)


def _mirrors(one: Decimal, other: Decimal, precision: Precision) -> bool:
    """Whether two options are p and 1 − p, x and 1/x, or x and −x: a pair that points at the key."""
    slack = 0 if precision.whole else 1.5 * precision.unit(float(other))
    total, product = float(one + other), float(one * other)
    return min(abs(total), abs(total - 1)) <= slack or abs(product - 1) <= slack * abs(total)


@lru_cache(maxsize=1024)
def _spread(trials: TrialAnswers, scale: Scale) -> float:
    positions = [scale.position(number) for number in trials.numbers if scale.allows(number)]
    return float(np.std(positions)) if len(set(positions)) > 2 else math.inf


@lru_cache(maxsize=1024)
def _keys_are_rounder(trials: TrialAnswers, precision: Precision) -> bool:
    """Whether the template's answers end in zeros more often than its mistakes do."""

    def share(values: list[float]) -> float:
        return sum(zeros(precision.write(value)) > 0 for value in values) / max(len(values), 1)

    keys = share(trials.numbers)
    return keys > 0.2 and keys > share(trials.wrong_numbers) + 0.12
