"""Numeric options whose shape says nothing about the key.

The key gets a random rank. The cells above and below it go to the commonest mistakes that land there, and
the rest to decoys. A landmark that tends to lie near the key gets a wrong option beside it.
"""

import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from random import Random
from statistics import median
from typing import NamedTuple

import numpy as np

from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.lures import guards
from examgen.randomizer.options.scales import LEAST_SEPARATION, Precision, Scale, precision_of, scale_of
from examgen.randomizer.options.spacing import Side, Spot, spots, worth_of
from examgen.randomizer.trial_draws import TrialAnswers, is_whole
from examgen.randomizer.wrong_answers import Mistakes, WrongAnswers
from examgen.text.numbers import decimals_of, simple_fraction

# Distances are on the options' scale, where 1 is about 100% of a value.
_NARROWEST, _WIDEST = 0.05, 0.2
_SHARE_OF_SPREAD = 0.33
"""The usual gap between options is this share of the answers' spread, within the two bounds above."""
_LEAST_REACH, _MOST_REACH, _REACH_IN_SPREADS = 0.4, 1.1, 2
"""How far from the key a wrong option may lie."""
_LEAST_CELL = 1.5
"""The narrowest cell, counted in the least gaps that tell two options apart."""
_ROUND_ROOM = 2
"""Decoys end in as many zeros as the key, unless that spaces them this many times too widely."""
_ROUNDING_SLIP = 0.002
"""The share by which a student who rounds on the way may miss the answer."""
_SHRINKS = (1, 0.5, 0.2, 0)
_SHARE_WITH_MIRRORS = 0.15
"""The share of draws that may offer 1 − p, 1/x or −x beside the key."""
_PULL_OF_A_MISTAKE = 1.25
"""How many times likelier a rank becomes for each mistake that it has room to offer."""
_UP, _DOWN = 1, -1


class NumericOption(NamedTuple):
    printed: Decimal
    mistakes: Mistakes = ()
    is_key: bool = False


def numeric_options(
    key: float, wrong: WrongAnswers, trials: TrialAnswers, count: int, random: Random
) -> list[NumericOption]:
    """Returns the key and `count - 1` wrong options. It raises UnfitDraw if they do not fit."""
    layout = _Layout(key, wrong, trials, random)
    for rank in layout.ranks(count):
        for shrink in _SHRINKS:
            if options := layout.attempt(count, rank, shrink):
                return options
    raise UnfitDraw(
        f"there is no room for {count} different options round the answer {key:g}",
        "Raise `decimals`, widen `range`, or ask for fewer `options`.",
        wrong.part.place,
    )


def _trailing_zeros(number: Decimal) -> int:
    """Returns how many zeros a printed number ends in."""
    return decimals_of(number) - decimals_of(number.normalize()) if number else max(decimals_of(number), 0)


class _Layout:
    """Places the wrong options around the key of one draw."""

    def __init__(self, key: float, wrong: WrongAnswers, trials: TrialAnswers, random: Random) -> None:
        self.key, self.wrong, self.trials, self.random = key, wrong, trials, random
        self.whole = trials.whole and is_whole(key)
        self.scale = scale_of(wrong.part, wrong.chain, trials, key, self.whole)
        self.centre = self.scale.position(key)
        self.mistakes = {
            name: value
            for name, value in wrong.commonest_first(wrong.numbers).items()
            if self.scale.allows(value) and (not self.whole or is_whole(value))
        }
        """The mistakes that give a possible answer."""
        spread = _spread(trials, self.scale)
        self.usual_gap = max(_NARROWEST, min(_WIDEST, _SHARE_OF_SPREAD * spread))
        self.reach = max(_LEAST_REACH, min(_MOST_REACH, _REACH_IN_SPREADS * spread))
        self.mirrors_allowed = random.random() < _SHARE_WITH_MIRRORS
        self.guards = [each for each in guards(wrong.chain, trials, random.random()) if each.value != key]
        self._set_precision(abs(key))
        self.least_gap = self._least_gap()
        self.sides = {direction: self._side(direction) for direction in (_UP, _DOWN)}

    def _set_precision(self, size: float) -> None:
        self.precision = precision_of(self.wrong.part, size, self.whole)
        self.printed_key = self.precision.write(self.key)
        self.keys_are_rounder = _keys_are_rounder(self.trials, self.precision)

    def _distance(self, value: float) -> float:
        return abs(self.scale.position(value) - self.centre) if self.scale.allows(value) else math.inf

    def _value(self, direction: int, distance: float) -> float:
        return self.scale.value(self.centre + direction * distance)

    def _side(self, direction: int) -> Side:
        """Returns the mistakes that can be offered above or below the key, and the room there."""
        usable: list[Spot] = []
        printed = [self.printed_key]
        for place, (name, value) in enumerate(self.mistakes.items()):
            if (value - self.key) * direction > 0 and (distance := self._distance(value)) <= self.reach:
                digits = self.precision.write(value)
                if self._is_plausible(digits) and all(self.precision.tells_apart(digits, p) for p in printed):
                    usable.append(Spot(distance, name, worth_of(place)))
                    printed.append(digits)
        guarded = [each.value for each in self.guards if (each.value - self.key) * direction > 0]
        first_within = min((self._distance(2 * value - self.key) for value in guarded), default=math.inf)
        room = self._distance(self.scale.high if direction == _UP else self.scale.low)
        return Side(usable, min(room, self.reach), first_within)

    def ranks(self, count: int) -> list[int]:
        """Returns the key's ranks in the order to try. Room for more mistakes makes one likelier."""
        above, below = (len(self.sides[direction].mistakes) for direction in (_UP, _DOWN))

        def wait(rank: int) -> float:
            shown = min(below, rank) + min(above, count - 1 - rank)
            return self.random.expovariate(_PULL_OF_A_MISTAKE**shown)

        ranks = sorted(range(count), key=wait)
        guard = next((each for each in self.guards if each.rules_out_ranks), None)
        if guard and ranks[0] == (count - 1 if guard.value > self.key else 0):
            # The other end takes its turn, so that over many draws the ends are as likely as the middle.
            return [count - 1 - rank for rank in ranks]
        return ranks

    def attempt(self, count: int, rank: int, shrink: float) -> list[NumericOption] | None:
        """Returns the options, or None if they do not fit. With a `shrink` below 1 they stand closer."""
        counts = {_UP: count - 1 - rank, _DOWN: rank}
        sides = [(self.sides[direction], n) for direction, n in counts.items()]
        sides = [(side._replace(room=side.room * shrink), n) for side, n in sides]
        found = spots(sides, self.least_gap * (_LEAST_CELL if shrink else 0.1), self.usual_gap, self.random)
        placed = dict(zip(counts, found, strict=True))
        values = [self.key, *(self._value(way, spot.distance) for way in placed for spot in placed[way])]
        self._set_precision(median(map(abs, values)))
        self._choose_grid((max(values) - min(values)) / max(count - 1, 1))

        options = [NumericOption(self.printed_key, is_key=True)]
        for direction, side in placed.items():
            previous = self.printed_key
            for spot in side:
                printed = self._printed(spot, previous, direction)
                if printed is None:
                    return None
                options.append(NumericOption(printed, self._mistake_behind(printed)))
                previous = printed
        return options

    def _least_gap(self) -> float:
        """Returns the least distance at which two options can be told apart."""
        needed = max(
            self.precision.unit(self.key), 0 if self.whole else 1.1 * float(LEAST_SEPARATION) * abs(self.key)
        )
        return 1e-4 * needed / (abs(self.scale.value(self.centre + 1e-4) - self.key) or needed)

    def _choose_grid(self, room: float) -> None:
        """Sets the `step` of the decoys, so that they are as round as the key.

        An AUC of 17/24 gets decoys in 24ths, or on a grid that it shares with a mistake.
        """
        unit = self.precision.unit(self.key)
        step = simple_fraction(abs(self.key), 400)
        key_zeros = _trailing_zeros(self.printed_key) if step or self.keys_are_rounder else 0
        while key_zeros and unit * 10**key_zeros > _ROUND_ROOM * room:
            key_zeros -= 1
        self.least_zeros = key_zeros if self.keys_are_rounder else 0
        self.step = unit * 10**key_zeros
        if key_zeros or not step:
            return
        # Mistakes may leave the key's own grid, and then decoys must keep the key company on it.
        fits_own_grid = not self.whole and unit < 1 / step.denominator <= room
        shuffled = (
            [] if fits_own_grid else self.random.sample(list(self.mistakes.values()), len(self.mistakes))
        )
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

    def _printed(self, spot: Spot, previous: Decimal, direction: int) -> Decimal | None:
        """Returns the spot's mistake if it fits, or else the first decoy from there on that does."""
        if spot.mistake:
            printed = self.precision.write(self.mistakes[spot.mistake])
            if self._fits(printed, previous, direction):
                return printed
        wanted = round(self._value(direction, spot.distance) / self.step)
        clear = float(previous) + direction * abs(float(previous * LEAST_SEPARATION)) * (not self.whole)
        first = direction * max(direction * wanted, math.floor(direction * clear / self.step))
        for _ in range(40):
            printed = self.precision.write(first * self.step)
            if not self.scale.allows(float(printed)):
                return None
            if self._fits(printed, previous, direction):
                return printed
            first += direction * max(1, round(self.precision.unit(first * self.step) / self.step))
        return None

    def _fits(self, printed: Decimal, previous: Decimal, direction: int) -> bool:
        return (
            (printed - previous) * direction > 0
            and self.precision.tells_apart(printed, previous)
            and _trailing_zeros(printed) >= self.least_zeros
            and self._is_plausible(printed)
        )

    def _is_plausible(self, printed: Decimal) -> bool:
        """Returns whether the value can be a wrong option, whatever the others are."""
        return (
            self.scale.allows(float(printed))
            and (bool(printed) or self.precision.decimals is not None)
            and self._is_clearly_wrong(float(printed))
            and (self.mirrors_allowed or not _mirrors(printed, self.printed_key, self.precision))
        )

    def _is_clearly_wrong(self, value: float) -> bool:
        """Returns whether the answer is nearer to its own option, even after some rounding."""
        slip = 0 if self.whole else _ROUNDING_SLIP * abs(self.key)
        return abs(value - self.key) > abs(float(self.printed_key) - self.key) + 2 * slip

    def _mistake_behind(self, printed: Decimal) -> Mistakes:
        """Returns the commonest mistake that prints as this option, if any does."""
        number, unit = float(printed), self.precision.unit(float(printed))
        for name, value in self.mistakes.items():
            if abs(value - number) <= unit and self.precision.write(value) == printed:
                return (name,)
        return ()


def _common_step(one: Fraction, other: Fraction) -> Fraction:
    denominator = math.lcm(one.denominator, other.denominator)
    return Fraction(math.gcd(int(one * denominator), int(other * denominator)), denominator)


def _mirrors(one: Decimal, other: Decimal, precision: Precision) -> bool:
    """Returns whether two options are p and 1 − p, x and 1/x, or x and −x, which points at the key."""
    slack = 0 if precision.whole else 1.5 * precision.unit(float(other))
    total, product = float(one + other), float(one * other)
    return min(abs(total), abs(total - 1)) <= slack or abs(product - 1) <= slack * abs(total)


@lru_cache(maxsize=1024)
def _spread(trials: TrialAnswers, scale: Scale) -> float:
    """Returns the standard deviation of the trial answers on the scale, or infinity if they hardly vary."""
    positions = [scale.position(number) for number in trials.numbers if scale.allows(number)]
    return float(np.std(positions)) if len(set(positions)) > 2 else math.inf


@lru_cache(maxsize=1024)
def _keys_are_rounder(trials: TrialAnswers, precision: Precision) -> bool:
    """Returns whether the template's answers end in zeros more often than its mistakes do."""

    def share(values: list[float]) -> float:
        return sum(_trailing_zeros(precision.write(value)) > 0 for value in values) / max(len(values), 1)

    keys = share(trials.numbers)
    return keys > 0.2 and keys > share(trials.wrong_numbers) + 0.12
