"""Finding the one value of a question's unknown, or saying why there is none."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError, OutOfTime
from examgen.questions.expressions.scope import Scope
from examgen.questions.find.search import Reading, Search, Stretch
from examgen.questions.find.unknown import Unknown
from examgen.questions.values import NoAnswer, is_finite, is_number, leaves
from examgen.solvers.mathematics.ties import watching

_EQUAL = 1e-13
_BLUR = 2e-6
"""Where a curve only touches the value, rounding noise blurs the point by this share."""
_MOST_LISTED = 4


class Finder:
    """Solves for an unknown.

    `scope_at` gives the question's names with the unknown set to a value. `labels` names the steps that are
    labels, of which an equation is a condition that changes.
    """

    def __init__(self, unknown: Unknown, scope_at: Callable[[float], Scope], labels: set[str]) -> None:
        self._unknown, self._scope_at = unknown, scope_at
        sides = unknown.sides or ()
        self._is_equation = unknown.is_equation and not any(side.names & labels for side in sides)
        self._refusal: ExamgenError | None = None
        self._deadline = time.monotonic() + limits.FIND_SECONDS

    def solve(self, scope: Scope, usual: float | None = None) -> float:
        """Returns the solution. Under a mistake, it is the one nearest to the `usual` solution."""
        low, high = (end.evaluate(scope) for end in self._unknown.between)
        if not (is_number(low) and is_number(high) and math.isfinite(high - low) and low < high):
            raise NoAnswer("`between` needs two finite numbers, the lower first", "", self._unknown.place)
        # Ties and overflows at values that are only tried say nothing about the key.
        with np.errstate(all="ignore"), watching(iter(())):
            search = Search(self._reading, low, high, self._unknown.whole or isinstance(usual, int))
            if self._unknown.extreme:
                return self._extreme(self._scanned(search))
            if usual is not None and self._still_solves(search, usual):
                return usual
            if usual is None:
                search = self._scanned(search)
            else:
                search.scan_outwards(usual)
            touching = search.look_closer() if usual is None else []
            return self._root(search, touching) if self._is_equation else self._change(search)

    def _still_solves(self, search: Search, usual: float) -> bool:
        reading = search.at(usual)
        if self._is_equation or search.whole:
            return bool(reading and reading.side == 0)
        below, above = (search.at(usual + step * (abs(usual) or 1)) for step in (-1e-7, 1e-7))
        return bool(below and above and below.side != above.side)

    def _scanned(self, search: Search) -> Search:
        """Returns the search with its grid read, or one over whole numbers if all others are refused."""
        search.scan()
        if not search.whole and not any(each for x, each in search.readings.items() if x % 1):
            search = Search(self._reading, search.low, search.high, whole=True)
            search.scan()
        if not any(search.readings.values()):
            raise self._refusal or self._no_solution(search, "has no value")
        return search

    def _reading(self, x: float) -> Reading | None:
        if time.monotonic() > self._deadline:
            message = f"the search for '{self._unknown.name}' takes more than {limits.FIND_SECONDS} seconds"
            raise OutOfTime(message, "Narrow `between`, or take fewer steps.", self._unknown.place)
        try:
            return self._outcome(self._scope_at(x))
        except OutOfTime:
            raise
        except ExamgenError as error:
            if self._refusal is None or not x % 1:
                self._refusal = error
            return None

    def _outcome(self, scope: Scope) -> Reading | None:
        unknown, gap = self._unknown, None
        if unknown.extreme:
            if not is_number(value := unknown.where.evaluate(scope)):
                raise NoAnswer(
                    f"`{unknown.where.source}` is not one number", "Pick one, as in w[0].", unknown.place
                )
            return Reading(None, unknown.extreme * value) if math.isfinite(value) else None
        if unknown.sides:
            left, right = (leaves(side.evaluate(scope)) for side in unknown.sides)
            if None in left + right or not is_finite(left + right):
                return None
            if len(left) == len(right) and all(map(is_number, left + right)):
                gap = _gap(left, right)
            elif all(map(is_number, left + right)) and self._is_equation:
                message = f"one side of `where` has {len(left)} entries, and the other {len(right)}"
                raise ExamgenError(message, "Pick one entry, as in w[0].", unknown.place)
            else:
                self._is_equation = False
        if self._is_equation and gap is not None:
            return Reading((gap > 0) - (gap < 0), gap)
        outcome = leaves(unknown.where.evaluate(scope))
        return None if None in outcome or not is_finite(outcome) else Reading(tuple(outcome), gap)

    def _root(self, search: Search, touching: list[float]) -> float:
        """Returns the one value at which the equation holds."""
        roots = search.roots(touching)
        if not roots:
            raise self._no_solution(search, "never holds")
        (low, high), *others = roots
        is_narrow = high == low if search.whole else high - low <= _BLUR * max(abs(low), abs(high), 1e-3)
        if not others and is_narrow and search.is_only_root_nearby(low):
            width = _BLUR if touching or high > low else 1e-12
            low = low if high == low else (low + high) / 2
            return (
                low
                if search.whole
                else _simplest(low, width * max(abs(low), 1e-3 * (search.high - search.low)))
            )
        gaps = {each.gap or 0 for each in search.readings.values() if each}
        if not search.whole and len(gaps) == 2:
            # One of two labels that are numbers, such as 0 and 1.
            return self._change(search)
        if not (search.whole or others or any(gap % 1 for gap in gaps)):
            # A count that is rounded down, such as a layer's size, is asked of a whole number.
            with suppress(NoAnswer):
                return self._root(
                    self._scanned(Search(self._reading, search.low, search.high, whole=True)), []
                )
        raise self._several("holds at several values", roots, search)

    def _extreme(self, search: Search) -> float:
        """Returns the one value at which the number is least or greatest."""
        first, *others = found = search.lowest()
        scale = max(abs(first), 1e-3 * (search.high - search.low))
        if any(x - first > _BLUR * scale for x in others) or not search.is_lowest_alone(first):
            what = "is least" if self._unknown.extreme > 0 else "is greatest"
            raise self._several(f"{what} at several values", [Stretch(x, x) for x in found], search)
        return first if search.whole else _simplest(first, 1e-7 * scale)

    def _change(self, search: Search) -> float:
        """Returns the one value at which the outcome changes."""
        changes = search.changes()
        if not changes:
            raise self._no_solution(search, "never changes")
        if not search.whole:
            if len(changes) > 1:
                raise self._several("changes at several values", changes, search)
            low, high = changes[0]
            # Solvers take nearly equal scores for a tie, which moves the change by as much.
            return _simplest(
                (low + high) / 2, max(high - low, 1e-8 * abs(low), 1e-13 * (search.high - search.low))
            )
        holds = {x for x, each in search.readings.items() if each and each.side == (True,)}
        is_condition = all(each.side in ((True,), (False,)) for each in search.readings.values() if each)
        ends = {low if is_condition and low in holds else high for low, high in changes}
        if len(ends) > 1:
            raise self._several("changes at several values", [Stretch(x, x) for x in sorted(ends)], search)
        return ends.pop()

    def _no_solution(self, search: Search, reason: str) -> NoAnswer:
        unknown = self._unknown
        kind = "whole " if search.whole else ""
        return NoAnswer(
            f"there is no solution: `{unknown.where.source}` {reason} "
            f"for {kind}{unknown.name} between {search.low:g} and {search.high:g}",
            "Widen `between`, or check the condition.",
            unknown.place,
        )

    def _several(self, what: str, found: list[Stretch], search: Search) -> NoAnswer:
        unknown = self._unknown
        listed = [
            f"{each.low:.6g}" if each.is_point else f"{each.low:.6g} to {each.high:.6g}" for each in found
        ]
        fix = "Narrow `between` to the one that you mean."
        if len(found) == 1:
            listed = [f"all near {listed[0]}"] if found[0].is_point else listed
        if len(found) == 1 and not unknown.extreme:
            fix = "Write >= or <= to ask for the first or the last."
            fix += "" if search.whole else " If it is a whole number, add `whole: true`."
        shown = ", ".join(listed[:_MOST_LISTED]) + ", …" * (len(listed) > _MOST_LISTED)
        return NoAnswer(f"`{unknown.where.source}` {what} of {unknown.name}: {shown}", fix, unknown.place)


def _gap(left: list[Any], right: list[Any]) -> float:
    """Returns the difference of two numbers, or the distance of two arrays. Rounding noise counts as 0."""
    gaps = [
        0 if abs(a - b) <= _EQUAL * max(abs(a), abs(b)) and isinstance(a - b, float) else a - b
        for a, b in zip(left, right, strict=True)
    ]
    return float(gaps[0]) if len(gaps) == 1 else math.hypot(*gaps)


def _simplest(x: float, within: float) -> float:
    """Returns a short decimal number that the search cannot tell from x, or else x."""
    digits = max(round(-math.log10(within / abs(x))) - 2, 1) if x and within else 1
    short = 0.0 if abs(x) <= within else float(f"{x:.{digits}g}")
    return short if abs(short - x) <= within else x
