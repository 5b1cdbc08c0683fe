"""The point under `at`: a number or a list for each symbol."""

from collections.abc import Collection, Sequence
from itertools import product
from math import prod
from typing import Annotated, Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Matrix, Real, Vector, either
from examgen.solvers.symbolic.inputs import Name, by_name
from examgen.text.formulas.arrays import counts_in, terms_of_sum, value_of
from examgen.text.formulas.matrices.nodes import name_of, parts_of
from examgen.text.formulas.matrices.shapes import symbols_in
from examgen.text.formulas.values import Expr, evaluate

MOST_TERMS = 5000
_KINKED = (sp.Max, sp.Min, sp.Rel, sp.Abs, sp.Heaviside, sp.sign)

Values = dict[Expr, Any]
Point = dict[
    Name, Annotated[Any, either("a number, a list of numbers or a list of rows", Real, Vector, Matrix)]
]


def depths_in(formula: Expr) -> dict[Expr, int]:
    """Returns how many indices each indexed symbol has: 1 for x[i], and 2 for x[i, j]."""
    depths: dict[Expr, int] = {}
    for entry in sp.ordered(formula.atoms(AppliedUndef)):
        name = name_of(entry)
        if depths.setdefault(name, len(entry.args)) != len(entry.args) or name in formula.free_symbols:
            message = f"'{name}' does not have the same number of indices everywhere"
            raise Refusal(message, "Give different things different names.", input="function")
    return depths


def completed(point: Values, formula: Expr, without: Collection[Expr] = ()) -> Values:
    """Returns the point with the lengths of its lists, or refuses one that does not fit the formula.

    The symbols in `without` need no value.
    """
    symbols = set(symbols_in(formula))
    if extra := by_name(point.keys() - symbols - {*without}):
        raise Refusal(f"'at' has a value for the unknown symbol '{extra[0]}'", input="at")
    for name, depth in depths_in(formula).items():
        if name in point and np.ndim(point[name]) < depth:
            raise Refusal(
                f"'{name}' has an index, so it should be a list{' of rows' * (depth > 1)}", input="at"
            )
    values = _lengths(point, formula) | point
    if missing := by_name(symbols - {*values, *without}):
        raise Refusal(f"'at' has no value for '{missing[0]}'", input="at")
    for count in by_name(counts_in(formula) & values.keys()):
        if np.ndim(values[count]) or values[count] % 1:
            raise Refusal(f"'{count}' counts entries, so it should be a whole number", input="at")
    _require_entries(formula, values)
    if terms_in(formula, values) > MOST_TERMS:
        raise too_many_terms()
    return values


def too_many_terms() -> Refusal:
    return Refusal(f"the sums have more than {MOST_TERMS:,} terms in all", "Use shorter lists.", input="at")


def _lengths(point: Values, formula: Expr) -> Values:
    """Returns the n of each sum up to n that the point leaves out: the length of the lists in it."""
    found: Values = {}
    for total in sp.ordered(formula.atoms(sp.Sum)):
        for index, _, high in total.limits:
            for entry in sp.ordered(total.function.atoms(AppliedUndef)):
                name = name_of(entry)
                if high.is_Symbol and high not in point and index in entry.args and name in point:
                    length = np.shape(point[name])[entry.args.index(index)]
                    if found.setdefault(high, length) != length:
                        message = f"'{name}' has {length} entries, but another list has {found[high]}"
                        raise Refusal(message, input="at")
    return found


def _require_entries(formula: Expr, values: Values) -> None:
    """Refuses an index that falls outside its list, in the first or last term of any sum."""
    for part in parts_of(formula):
        if isinstance(part, sp.Sum):
            for end in (1, 2):
                inner = dict(values)
                for limit in reversed(part.limits):
                    inner[limit[0]] = evaluate(limit[end], inner)
                _require_entries(part.function, inner)
        elif isinstance(part, AppliedUndef):
            for index, length in zip(part.args, np.shape(values.get(name_of(part), 0)), strict=False):
                if (position := evaluate(index, values)) < 1 or position > length:
                    message = f"'{part.name}' has {length} entries, and none with the index {position:g}"
                    raise Refusal(message, "Indices count from 1.", input="at")
        else:
            for argument in part.args:
                _require_entries(argument, values)


def terms_in(formula: Expr, values: Values) -> float:
    """Returns about how many terms must be computed to find the formula's value."""
    count = 1.0
    for part in parts_of(formula):
        if isinstance(part, sp.Sum):
            sizes = [np.nan_to_num(evaluate(high - low + 1, values), nan=10) for _, low, high in part.limits]
            count += np.prod(sizes) * terms_in(part.function, values)
        elif not isinstance(part, AppliedUndef):
            count += sum(terms_in(argument, values) - 1 for argument in part.args)
    return count


def is_on_kink(formula: Expr, variables: Collection[Expr], values: Values) -> bool:
    """Returns whether the formula changes from one piece to the next at this point."""
    if not (formula.has(*_KINKED) and formula.has(*variables)):
        return False
    if isinstance(formula, sp.Sum):
        return any(is_on_kink(term, variables, at_index) for term, at_index in terms_of_sum(formula, values))
    gaps = []
    if isinstance(formula, (sp.Max, sp.Min)):
        best = value_of(formula, values)
        gaps = [sum(value_of(each, values) == best for each in formula.args) == 1]
    elif isinstance(formula, sp.Rel):
        gaps = [value_of(formula.lhs - formula.rhs, values)]
    elif isinstance(formula, _KINKED):
        gaps = [value_of(formula.args[0], values)]
    return not np.all(gaps) or any(is_on_kink(each, variables, values) for each in formula.args)


def require_numbers(point: Values, formula: Expr) -> None:
    """Refuses a list for a symbol that has no index, and rows for one that has a single index."""
    depths = depths_in(formula)
    for name in by_name(point):
        if np.ndim(point[name]) > depths.get(name, 0):
            fix = f"Write its entries with an index, as in {name}[i], or use a solver in matrix notation."
            raise Refusal(f"'{name}' has more indices under 'at' than in the formula", fix, input="at")


def free_indices(formula: Expr) -> set[Expr]:
    """Returns the symbols that are the index of an entry, but of no sum around it."""
    indices = {index for entry in formula.atoms(AppliedUndef) for index in entry.args}
    ends = sp.Tuple(*(end for total in formula.atoms(sp.Sum) for _, *both in total.limits for end in both))
    return set(indices & formula.free_symbols - ends.free_symbols)


def _ranges(formulas: Sequence[Expr], point: Values) -> dict[Expr, range]:
    """Returns the values of each free index that the point does not fix: the positions in its list."""
    return {
        index: range(1, length + 1)
        for formula in formulas
        for entry in sp.ordered(formula.atoms(AppliedUndef))
        for index, length in zip(entry.args, np.shape(point[name_of(entry)]), strict=False)
        if index in formula.free_symbols and index not in point
    }


def each_index(formulas: Sequence[Expr], point: Values, cost: Expr) -> list[Values]:
    """Returns the point with each value of the formulas' free indices, if `cost` can be computed so often."""
    ranges = _ranges(formulas, point)
    if prod(map(len, ranges.values())) * terms_in(cost, point) > MOST_TERMS:
        raise too_many_terms()
    return [point | dict(zip(ranges, positions, strict=True)) for positions in product(*ranges.values())]


def over_indices(formula: Expr, indexed: Sequence[Expr], point: Values) -> Any:
    """Returns the formula's values, with an axis for each free index of the `indexed` formulas."""
    values = [value_of(formula, each) for each in each_index(indexed, point, cost=formula)]
    return np.reshape(values, [len(positions) for positions in _ranges(indexed, point).values()])
