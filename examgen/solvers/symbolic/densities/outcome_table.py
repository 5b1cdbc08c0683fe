"""A table of probabilities, read as a density in the counts of its outcomes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.symbolic.algebra import tidy
from examgen.text.formulas.values import Expr

Table = Mapping[int | str, Expr]


def count_symbols(table: Table) -> tuple[Expr, ...]:
    """Returns n with each outcome as its subscript, or with its position if an outcome cannot be one."""
    are_words = all(re.fullmatch("[A-Za-z0-9]+", str(outcome)) for outcome in table)
    return tuple(sp.Symbol(f"n_{name}") for name in (table if are_words else range(1, len(table) + 1)))


def likelihood_of(table: Table) -> Expr:
    """Returns the product of the probabilities, each to the power of its count."""
    if tidy(total := sp.Add(*table.values())) != 1:
        fix = "Write the last as 1 minus the others, as in {a: p, b: q, c: 1 - p - q}."
        raise Refusal(f"the probabilities add up to {total}, not to 1", fix, input="table")
    if clash := sp.Tuple(*table.values()).free_symbols & {*count_symbols(table)}:
        raise Refusal(f"{min(map(str, clash))} is the name of a count", "Rename it.", input="table")
    return sp.Mul(*map(sp.Pow, table.values(), count_symbols(table)))


def counts_of(table: Table, data: Sequence[Any] | None, counts: Mapping[Any, int] | None) -> list[int] | None:
    """Returns how often each outcome was observed, or None without observations."""
    if data is not None and counts is not None:
        raise Refusal("give either 'data' or 'counts'", input="counts")
    if data is None and counts is None:
        return None
    seen = Counter(counts or [f"{each:g}" if isinstance(each, float) else str(each) for each in data or ()])
    by_name = {str(outcome): count for outcome, count in seen.items()}
    if unknown := by_name.keys() - {*map(str, table)}:
        raise Refusal(f"'{min(unknown)}' is no outcome of the table", input="data" if data else "counts")
    return [by_name.get(str(outcome), 0) for outcome in table]
