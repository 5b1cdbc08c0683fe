"""Options that are vectors, matrices or formulas.

A key with four variations of itself is the option that has the most in common with the others. So more
options are made than are needed, some as variations of a mistake, and a set is chosen that hides the key.
"""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from itertools import cycle, islice, pairwise
from random import Random
from statistics import median
from typing import Any

from examgen.questions.expressions.operators import BINARY
from examgen.questions.values import is_number, leaves, plain, refilled
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.centrality import Candidate, best_set
from examgen.randomizer.options.landmarks import are_numbers, shown_inputs
from examgen.randomizer.options.scales import bounds_of, precision_of
from examgen.randomizer.options.sets import ALL_DEPTHS, in_standard_order, may_be_a_set, sets_in_answer
from examgen.randomizer.options.spacing import worth_of
from examgen.randomizer.trial_draws import TrialAnswers, is_whole
from examgen.randomizer.wrong_answers import NOWHERE, Mistakes, WrongAnswers, same_value
from examgen.text.numbers import simple_fraction

Change = Callable[[list[Any]], list[Any]]
"""Alters some of an answer's entries, to make a wrong option where there are too few mistakes."""
Move = str | Change
"""One step from the key to a wrong option: a mistake's name, or a change."""

_SPARES, _SPARE_FORMULAS = 5, 4
_LARGEST_POOL = 13
_DECOYS_TRIED = 40
_WORTH_OF_A_PAIR = 0.3
_FEW_VALUES = 3
_FINEST_GRID = 100
_FORMULA_CHANGES = (("*", 2), ("/", 2), ("*", -1), ("+", 1), ("-", 1), ("**", 2))


@dataclass(frozen=True)
class CompositeOption:
    printed: Any
    mistakes: Mistakes = ()
    is_key: bool = False


def composite_options(
    wrong: WrongAnswers, trials: TrialAnswers | None, count: int, write: Callable[[Any], str], random: Random
) -> list[CompositeOption]:
    """Returns the key and the wrong options. `trials` is None for formulas; `write` prints a value."""
    builder = _Builder(wrong, trials, random)
    names = builder.usable_mistakes()
    # With many options there would be too many sets to compare.
    spares = min(_SPARES if trials else _SPARE_FORMULAS, max(1, _LARGEST_POOL - count))
    pool = builder.distinct(_paths(builder, names, count), count + spares)
    if len(pool) < count:
        fix = "Add mistakes, ask for fewer `options`, or list your own."
        raise UnfitDraw(f"only {len(pool)} different options can be made", fix, wrong.part.place)
    candidates = [
        Candidate(leaves(option.printed), write(option.printed), _worth(option, place))
        for place, option in enumerate(pool, start=-1)
    ]
    inputs = shown_inputs(wrong.chain).values() if trials else ()
    landmarks = [each for each in inputs if len(each) == len(builder.entries) and are_numbers(each)]
    return [pool[index] for index in best_set(candidates, count, landmarks, random)]


def _worth(option: CompositeOption, place: int) -> float:
    return worth_of(place) if len(option.mistakes) == 1 else _WORTH_OF_A_PAIR * bool(option.mistakes)


def _paths(builder: "_Builder", names: list[str], count: int) -> Iterator[list[Move]]:
    """Yields the moves that lead from the key to each candidate, the most wanted first."""
    singles: list[list[Move]] = [[name] for name in names]
    yield from ([], *singles[:count])
    if not builder.trials:
        # A formula with an arbitrary change looks like no student's, so mistakes are combined first.
        yield from singles[count : count + 1]
        pairs = builder.wrong.pairs(name for name in builder.wrong.singles if name in names)
        yield from map(list, builder.random.sample(pairs, len(pairs)))
        yield from singles[count + 1 :]
    for start in islice(cycle([*singles[: count - 1], []]), _DECOYS_TRIED):
        yield [*start, builder.change()]
    yield from singles[count:]
    # Few entries with few values may leave no other way to tell enough options apart.
    for _ in range(_DECOYS_TRIED):
        yield [builder.change(), builder.change()]


class _Builder:
    """Makes wrong options that are like the template's answers: as round, as symmetric, summing to 1."""

    def __init__(self, wrong: WrongAnswers, trials: TrialAnswers | None, random: Random) -> None:
        self.wrong, self.trials, self.random = wrong, trials, random
        self.sets = sets_in_answer(wrong.part, wrong.chain.template)
        self.key = in_standard_order(plain(wrong.answer), self.sets)
        self.entries = leaves(self.key)
        self.low, self.high, self.size = -math.inf, math.inf, 1.0
        numbers = [*trials.numbers, *filter(is_number, self.entries)] if trials else []
        whole = all(map(is_whole, numbers))
        if numbers:
            self.low, self.high = bounds_of(wrong.part, wrong.chain, numbers, whole)
            self.size = median([abs(number) for number in numbers if number] or [1])
        self.precision = precision_of(wrong.part, self.size, whole)
        self.least_entry = min(map(abs, numbers), default=0) / 2
        self.is_distribution = self._always(_sums_to_one)
        self.is_symmetric = self._always(_is_symmetric)
        answers_vary = bool(trials and len({str(plain(answer)) for answer in trials.answers}) > 1)
        self.is_ordering = answers_vary and self._is_ordering()
        is_sorted = whole and _is_sorted_set(self.key)
        self.is_set = is_sorted and bool(self.sets or (answers_vary and self._always(_is_sorted_set)))
        """Whether the answer lists labels or indices in order, so that another order would be right too."""
        self.may_be_a_set = bool(trials) and may_be_a_set(wrong.part, wrong.chain.template, self.key)

    def _is_ordering(self) -> bool:
        """Returns whether every draw's answer has the same distinct entries."""
        items = sorted(map(str, self.entries))
        are_distinct = 2 < len(items) == len(set(items))
        return are_distinct and self._always(lambda value: sorted(map(str, leaves(value))) == items)

    def _always(self, holds: Callable[[Any], bool]) -> bool:
        """Returns whether this holds of the answer in every trial draw."""
        answers = [answer for answer in self.trials.answers if answer is not None] if self.trials else []
        return bool(answers) and all(holds(plain(answer)) for answer in answers)

    def usable_mistakes(self) -> list[str]:
        """Returns the mistakes that can be options, the commonest first.

        Only one may fail to sum to 1, as a student can rule such an option out.
        """
        results = self.wrong.commonest_first(self.wrong.singles)
        names = [name for name, value in results.items() if self._is_plausible(value, is_single_mistake=True)]
        unnormalised = [name for name in names if self.is_distribution and not _sums_to_one(results[name])]
        return [name for name in names if name not in unnormalised[1:]]

    def distinct(self, paths: Iterator[list[Move]], count: int) -> list[CompositeOption]:
        """Returns the first `count` options that can be told apart, or as many as there are."""
        options: list[CompositeOption] = []
        for path in paths:
            option = self._option(path)
            if option and all(self._differ(option.printed, other.printed) for other in options):
                options.append(replace(option, mistakes=self.wrong.fewest(option.mistakes)))
            if len(options) == count:
                break
        return options

    def _option(self, path: list[Move]) -> CompositeOption | None:
        """Returns the option that these moves lead to, or None if there is no plausible one."""
        mistakes = tuple(name for name in self.wrong.chain.template.mistakes if name in path)
        value = self.wrong.after(mistakes) if self.wrong.go_together(mistakes) else NOWHERE
        if value is NOWHERE or value is None:
            return None
        entries = leaves(value := in_standard_order(plain(value), self.sets))
        changes = [move for move in path if not isinstance(move, str)]
        for change in changes:
            entries = change(entries)
        if not self.trials:
            return CompositeOption(refilled(value, iter(entries)), () if changes else mistakes, not path)
        if changes and self.is_set:
            entries = sorted(entries)
            # A repeated member is easy to rule out, so it is left to the last resort of two changes.
            if len(changes) == 1 and not _is_sorted_set(entries):
                return None
        if changes and not self._is_plausible(entries, is_single_mistake=False):
            return None
        if changes and self._may_be_the_key(refilled(value, iter(entries))):
            return None
        digits = (self.precision.write(entry) if is_number(entry) else entry for entry in entries)
        printed = in_standard_order(refilled(value, digits), self.sets)
        return CompositeOption(printed, () if changes else mistakes, not path)

    def _may_be_the_key(self, decoy: Any) -> bool:
        """Returns whether a decoy only reorders an answer that may be a set."""
        return self.may_be_a_set and in_standard_order(decoy, ALL_DEPTHS) == in_standard_order(
            self.key, ALL_DEPTHS
        )

    def _is_plausible(self, value: Any, *, is_single_mistake: bool) -> bool:
        """Returns whether a wrong value is a possible answer. A mistake's own is given more leeway."""
        if value is None or not self.trials:
            return value is not None
        if len(entries := leaves(plain(value))) != len(self.entries):
            return False
        numbers = [entry for entry in entries if is_number(entry)]
        if None in entries or (self.precision.whole and not all(map(is_whole, numbers))):
            return False
        if not is_single_mistake and self.is_distribution and not same_value(sum(numbers), 1):
            return False
        if not is_single_mistake and any(map(self._is_too_small, numbers)):
            return False
        slack = 1e-9 * self.size
        return all(self.low - slack <= number <= self.high + slack for number in numbers)

    def _is_too_small(self, number: float) -> bool:
        """Returns whether an entry is far smaller than any key's, or prints as 0 though no key has a 0."""
        return bool(self.least_entry) and (abs(number) < self.least_entry or not self.precision.write(number))

    def _differ(self, one: Any, other: Any) -> bool:
        if not self.trials:
            return not same_value(one, other)
        return any(
            self.precision.tells_apart(a, b) if isinstance(a, Decimal) and isinstance(b, Decimal) else a != b
            for a, b in zip(leaves(one), leaves(other), strict=True)
        )

    def change(self) -> Change:
        """Returns a random change of the kind that suits the answer."""
        index = self.random.randrange(len(self.entries))
        if not self.trials:
            sign, operand = self.random.choice(_FORMULA_CHANGES)
            return partial(self._altered, index, lambda entry: BINARY[sign](entry, operand))
        if self.is_ordering:
            return partial(_swapped, self.random.sample(range(len(self.entries)), 2))
        seen = sorted(set(self.trials.entries + self.entries) - {None}, key=str)
        if not is_number(self.entries[index]) or (self.precision.whole and 1 < len(seen) <= _FEW_VALUES):
            turn = self.random.randrange(1, max(len(seen), 2))
            return partial(self._altered, index, partial(_rotated, seen, turn))
        amount = self.random.choice((-1, 1)) * self.random.uniform(0.15, 0.6)
        grid = self._grid()
        if self.is_distribution and grid > self.precision.unit(self.size) and len(self.entries) > 1:
            share = grid * self.random.randint(1, max(2, round(0.4 / grid)))
            return partial(_moved, self.random.sample(range(len(self.entries)), 2), share)
        if self.is_distribution:
            return partial(self._altered, index, partial(operator.mul, math.exp(2 * amount)))
        shift = amount * max(abs(self.entries[index]), self.size / 2)
        on_grid = math.copysign(math.ceil(abs(shift) / grid) * grid, shift)
        return partial(self._altered, index, partial(operator.add, on_grid))

    def _grid(self) -> float:
        """Returns the step by which an entry may change, so that thirds stand beside thirds."""
        fractions = [simple_fraction(entry, _FINEST_GRID) for entry in self.entries if is_number(entry)]
        parts = math.lcm(*(each.denominator for each in fractions if each))
        unit = self.precision.unit(self.size)
        if None in fractions or parts > _FINEST_GRID:
            return unit
        # Halves alone hold too few distributions.
        return max(1 / (math.lcm(parts, 10) if self.is_distribution and parts < 6 else parts), unit)

    def _altered(self, index: int, alter: Callable[[Any], Any], entries: list[Any]) -> list[Any]:
        side = math.isqrt(len(entries))
        mirror = index % side * side + index // side if self.is_symmetric else index
        entries = [alter(e) if at in (index, mirror) and e is not None else e for at, e in enumerate(entries)]
        return [entry / (sum(entries) or 1) for entry in entries] if self.is_distribution else entries


def _rotated(values: list[Any], turn: int, entry: Any) -> Any:
    return values[(values.index(entry) + turn) % len(values)] if entry in values else entry


def _swapped(pair: list[int], entries: list[Any]) -> list[Any]:
    one, other = pair
    return [entries[{one: other, other: one}.get(index, index)] for index in range(len(entries))]


def _moved(pair: list[int], share: float, entries: list[Any]) -> list[Any]:
    signs = dict(zip(pair, (1, -1), strict=True))
    return [round(entry + share * signs.get(index, 0), 12) for index, entry in enumerate(entries)]


def _sums_to_one(value: Any) -> bool:
    return same_value(sum(filter(is_number, leaves(value))), 1)


def _is_sorted_set(value: Any) -> bool:
    """Returns whether the value is a list of labels or of numbers, each greater than the one before."""
    if not isinstance(value, list):
        return False
    are_alike = all(isinstance(item, str) for item in value) or all(map(is_number, value))
    return are_alike and all(one < other for one, other in pairwise(value))


def _is_symmetric(value: Any) -> bool:
    square = isinstance(value, list) and all(
        isinstance(row, list) and len(row) == len(value) for row in value
    )
    return square and same_value(value, [list(column) for column in zip(*value, strict=True)])
