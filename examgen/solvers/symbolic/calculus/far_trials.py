"""Trial values in which a formula's symbols are very small or very large, alone and together."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np
import sympy as sp

from examgen.solvers.symbolic.calculus.points import Values
from examgen.text.formulas.arrays import counts_in, trial_values
from examgen.text.formulas.matrices.nodes import name_of
from examgen.text.formulas.values import Expr

_FACTORS = (1e-3, 1e3)
_MOST_FOR_ALL_COMBINATIONS = 4
_RANDOM_COMBINATIONS = 22


def far_trials(
    whole: Expr, variables: Sequence[Expr], count: int
) -> Iterator[tuple[tuple[Expr, ...], Values]]:
    """Yields the numbers that a trial changes, and its values: first each number alone, then all at once."""
    usual = trial_values(whole, count)
    symbols = sp.ordered(usual.keys() - counts_in(whole) - {*map(name_of, variables)})
    numbers = tuple(symbol for symbol in symbols if not np.ndim(usual[symbol]))
    for symbol, factor in product(numbers, _FACTORS):
        yield (symbol,), usual | {symbol: usual[symbol] * factor}
    for factors in _combinations(len(numbers)) if len(numbers) > 1 else ():
        yield numbers, usual | {each: usual[each] * by for each, by in zip(numbers, factors, strict=True)}


def _combinations(count: int) -> list[Sequence[float]]:
    """Returns the ways to make each of `count` numbers small or large, or a fixed sample of them."""
    if count <= _MOST_FOR_ALL_COMBINATIONS:
        return list(product(_FACTORS, repeat=count))
    random = Random(0)
    sample = [random.choices(_FACTORS, k=count) for _ in range(_RANDOM_COMBINATIONS)]
    return [*([factor] * count for factor in _FACTORS), *sample]
