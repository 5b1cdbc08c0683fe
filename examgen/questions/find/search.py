"""Searching a range for the points at which an equation holds or an outcome changes."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

ALL_WHOLE_NUMBERS = 300
"""Up to this many whole numbers are tried one by one."""
_CELLS = 48
_GOLDEN = (3 - math.sqrt(5)) / 2
_MOST_STEPS = 120
_FINEST = 1e-14
_SAME_POINT = 1e-7
_LEVEL = 1e-11
_TOUCHING = 1e-10
"""A dip reaches zero if it comes down to this share of the gap beside it."""
_CROSSING = 1e-5
"""A change of sign is a root, and no pole or jump, if the gap narrows to this share."""


class Reading(NamedTuple):
    """The outcome at one value of the unknown."""

    side: object
    """For an equation the sign of its gap, 0 where it holds. Otherwise the outcome that may change."""
    gap: float | None = None
    """The left side less the right, if both are numbers."""


class Stretch(NamedTuple):
    """Solutions from `low` to `high`, or the two values between which an outcome changes."""

    low: float
    high: float

    @property
    def is_point(self) -> bool:
        return self.high - self.low <= _SAME_POINT * max(abs(self.low), abs(self.high), 1e-6)


class Search:
    """The readings of a condition over a range.

    `read` returns None where the problem has no answer, and those parts of the range are passed over.
    """

    def __init__(self, read: Callable[[float], Reading | None], low: float, high: float, whole: bool) -> None:
        self._read, self.whole = read, whole
        self.low: float = math.ceil(low) if whole else float(low)
        self.high: float = math.floor(high) if whole else float(high)
        self.readings: dict[float, Reading | None] = {}

    def at(self, x: float) -> Reading | None:
        if x not in self.readings:
            self.readings[x] = self._read(x)
        return self.readings[x]

    def scan(self) -> None:
        """Reads a grid that is denser near the ends and near zero, where small solutions lie."""
        low, high, cells = self.low, self.high, _CELLS
        span = high - low
        if self.whole and span < ALL_WHOLE_NUMBERS:
            cells = max(int(span), 1)
        points = [low, high, *(low + span * n / cells for n in range(1, cells))]
        for share in (1e-2, 1e-3, 1e-4, 1e-6):
            points += [low + span * share, high - span * share]
            points += [span * share, -span * share]
        if low > 0 and high > 100 * low:
            points += [low * (high / low) ** (n / cells) for n in range(1, cells)]
        for x in points:
            if low <= x <= high:
                self.at(round(x) if self.whole else float(f"{x:.15g}") if low < x < high else x)

    def scan_outwards(self, start: float) -> None:
        """Reads ever further from a point, on both sides, until two outcomes differ."""
        span = self.high - self.low
        distance = 1.0 if self.whole else max(abs(start) / 4, span / 1000)
        while distance < 3 * span:
            for x in (start - distance, start + distance):
                inside = min(max(x, self.low), self.high)
                self.at(round(inside) if self.whole else inside)
                if len({each.side for each in self.readings.values() if each}) > 1:
                    return
            distance *= 3
        self._read_edges(steps=8)

    def _read_edges(self, steps: int) -> None:
        for a, b in pairwise(sorted(self.readings)):
            if (self.readings[a] is None) != (self.readings[b] is None):
                self._to_edge(*((a, b) if self.readings[a] else (b, a)), steps=steps)

    def look_closer(self) -> list[float]:
        """Reads the edges of refused parts and the dips of the gap. Returns the dips that touch zero."""
        self._read_edges(steps=36)
        points = sorted(self.readings)
        dips = (self._touch(*three) for three in zip(points, points[1:], points[2:], strict=False))
        return [x for x in dips if x is not None]

    def roots(self, touching: list[float]) -> list[Stretch]:
        """Returns where the equation holds."""
        points = sorted(self.readings)
        found = [Stretch(x, x) for x in (*touching, *self._ends_at_zero(points))]
        for a, b in pairwise(points):
            first, second = self.readings[a], self.readings[b]
            if first and second and {first.side, second.side} == {-1, 1}:
                found += [Stretch(x, x) for x in self._crossing(a, b)]
        for holds, run in groupby(points, lambda x: self._side(x) == 0):
            if holds:
                xs = list(run)
                found.append(self._widened(xs[0], xs[-1], points))
        return _merged(found)

    def changes(self) -> list[Stretch]:
        """Returns where the outcome changes. A tie between two outcomes is no outcome of its own."""
        waiting = list(pairwise(x for x in sorted(self.readings) if self.readings[x]))
        found = []
        while waiting:
            a, b = waiting.pop()
            if self._side(a) != self._side(b):
                low, high = self._narrowed(a, b, self._side(a))
                if self.at(high) is None:
                    high = self._narrowed(b, high, self._side(b))[0]
                elif self._side(high) != self._side(b):
                    waiting.append((high, b))
                if (change := Stretch(low, high)).is_point or (self.whole and high - low == 1):
                    found.append(change)
        return sorted(found) if self.whole else _merged(found)

    def _side(self, x: float) -> object:
        return reading.side if (reading := self.at(x)) else None

    def _gap(self, x: float) -> float:
        return reading.gap if (reading := self.at(x)) and reading.gap is not None else math.nan

    def _between(self, a: float, b: float, share: float = 0.5) -> float | None:
        """Returns a point strictly between two others, if there is room for one."""
        if self.whole:
            inner = min(max(round(a + share * (b - a)), min(a, b) + 1), max(a, b) - 1)
            return inner if abs(b - a) > 1 else None
        is_apart = abs(b - a) > _FINEST * max(abs(a), abs(b), _FINEST * (self.high - self.low))
        return a + share * (b - a) if is_apart else None

    def _narrowed(self, inside: float, outside: float, side: object) -> tuple[float, float]:
        """Returns the last point that has this side, and the first that has not."""
        for _ in range(_MOST_STEPS):
            if (middle := self._between(inside, outside)) is None:
                break
            inside, outside = (middle, outside) if self._side(middle) == side else (inside, middle)
        return inside, outside

    def _to_edge(self, answered: float, refused: float, steps: int) -> None:
        """Takes readings ever nearer to where the problem stops having an answer."""
        for _ in range(steps):
            if (middle := self._between(answered, refused)) is None:
                return
            answered, refused = (middle, refused) if self.at(middle) else (answered, middle)

    def _touch(self, a: float, best: float, b: float) -> float | None:
        """Returns the point between a and b at which the gap comes down to zero without crossing it."""
        sign = math.copysign(1, self._gap(best))
        left, lowest, right = (sign * self._gap(x) for x in (a, best, b))
        beside = max(left, right)
        if not (0 < lowest <= left and lowest <= right and lowest < beside * (1 - 1e-9)):
            return None
        best = self._descend(a, best, b, sign, floor=-_TOUCHING * beside)
        if (lowest := sign * self._gap(best)) < -_TOUCHING * beside:
            return None  # It crosses zero, which the readings now show.
        if self.whole or lowest > _TOUCHING * beside:
            return None
        # So close to the lowest point the gap is only rounding noise.
        for x in [x for x in self.readings if abs(x - best) < 1e-5 * max(abs(best), 1e-3) and x != best]:
            del self.readings[x]
        self.readings[best] = Reading(0, 0.0) if self._side(best) in (-1, 1) else self.readings[best]
        return best

    def _descend(self, a: float, best: float, b: float, sign: float = 1, floor: float = -math.inf) -> float:
        """Returns the lowest point between a and b, by golden sections, or one that is below the floor."""
        for _ in range(_MOST_STEPS):
            far = a if best - a > b - best else b
            if sign * self._gap(best) < floor or (x := self._between(best, far, _GOLDEN)) is None:
                break
            if sign * self._gap(x) < sign * self._gap(best):
                a, b = (a, best) if far == a else (best, b)
                best = x
            else:
                a, b = (x, b) if far == a else (a, x)
        return best

    def lowest(self) -> list[float]:
        """Returns the points at which the gap is least: one for each dip, and all of a flat bottom."""
        points = sorted(x for x in self.readings if self.readings[x])
        padded = [points[0], *points, points[-1]]
        dips = [
            self._descend(a, x, b)
            for a, x, b in zip(padded, points, padded[2:], strict=False)
            if self._gap(x) <= min(self._gap(a), self._gap(b))
        ]
        least = min(map(self._gap, dips))
        return sorted({x for x in dips if self._gap(x) - least <= _LEVEL * abs(least)})

    def is_lowest_alone(self, x: float) -> bool:
        """Returns whether the gap is higher on both sides of x, so that x is on no flat bottom."""
        step = 1 if self.whole else 1e-3 * max(abs(x), (self.high - self.low) / 10)
        beside = (each for each in (x - step, x + step) if self.low <= each <= self.high)
        return not any(self._gap(each) - self._gap(x) <= _LEVEL * abs(self._gap(x)) for each in beside)

    def _ends_at_zero(self, points: list[float]) -> Iterator[float]:
        for end, inner in (points[:2], points[:-3:-1]) if len(points) > 1 and not self.whole else ():
            if abs(self._gap(end)) < 1e-8 * abs(self._gap(inner)):
                yield end

    def _crossing(self, a: float, b: float) -> list[float]:
        """Returns the root between points of opposite sign, or nothing if a pole or a jump lies there."""
        ends = abs(self._gap(a)), abs(self._gap(b))
        weight_a, weight_b = ends
        moved = ""
        # The Illinois method, with a halving now and then, as a pole or a jump would stall it.
        for step in range(3 * _MOST_STEPS):
            share = weight_a / (weight_a + weight_b) if step < 20 or step % 2 else 0.5
            if (x := self._between(a, b, share if 0 < share < 1 else 0.5)) is None:
                break
            if self._side(x) in (0, None):
                return [x] if self.at(x) else []
            if self._side(x) == self._side(a):
                weight_b /= 2 if moved == "a" else 1
                a, weight_a, moved = x, abs(self._gap(x)), "a"
            else:
                weight_a /= 2 if moved == "b" else 1
                b, weight_b, moved = x, abs(self._gap(x)), "b"
        best = min(a, b, key=lambda x: abs(self._gap(x)))
        is_root = abs(self._gap(best)) <= min(_CROSSING * max(ends), *ends)
        return [best] if is_root and not self.whole else []

    def _widened(self, first: float, last: float, points: list[float]) -> Stretch:
        """Returns the whole stretch of solutions that these grid points lie in."""
        before, after = (
            points[max(points.index(first) - 1, 0)],
            points[min(points.index(last) + 1, len(points) - 1)],
        )
        return Stretch(self._end_of_run(first, before), self._end_of_run(last, after))

    def _end_of_run(self, inside: float, outside: float) -> float:
        nearby = self._between(inside, outside, 1e-3)
        return (
            self._narrowed(nearby, outside, 0)[0]
            if nearby is not None and self._side(nearby) == 0
            else inside
        )

    def is_only_root_nearby(self, x: float) -> bool:
        """Returns whether a root that was met on the way is no part of a stretch of solutions."""
        step = 1 if self.whole else 1e-4 * max(abs(x), 1e-3 * (self.high - self.low))
        return all(self._side(each) != 0 for each in (x - step, x + step) if self.low <= each <= self.high)


def _merged(found: list[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for each in sorted(found):
        if merged and Stretch(merged[-1].high, each.low).is_point:
            merged[-1] = Stretch(merged[-1].low, max(each.high, merged[-1].high))
        else:
            merged.append(each)
    return merged
