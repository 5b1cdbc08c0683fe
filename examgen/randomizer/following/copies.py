"""Finding by trial which entries an expression only picks or rearranges, as `flatten(x)[0]` does."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.syntax import parse
from examgen.questions.values import Budget, is_number, leaves
from examgen.randomizer.following.own_chain import with_entries

_TRIED = "_tried_"


class _Trial(NamedTuple):
    """What becomes of one entry of an expression when one use of a name in it gets other numbers."""

    name: str
    copied: int | None
    """The entry of the name that it then copies."""
    values: tuple[Any, ...]


@lru_cache(maxsize=64)
def copied_entries(expression: Expression, exact: Chain) -> dict[int, tuple[str, int]]:
    """Returns the name and the entry behind each entry of the expression that is a mere copy."""
    trials: list[list[_Trial]] = [[] for _ in leaves(exact_value(expression, exact))]
    known: set[float] = set()
    for name, renamed in _with_each_use_renamed(expression):
        # A trial fails where the name is an index, for example. That use is then no copy.
        with suppress(ExamgenError):
            known.update(filter(is_number, leaves(exact[name])))
            for of_entry, trial in zip(trials, _tried(renamed, name, exact, len(trials)), strict=False):
                of_entry.append(trial)
    copies = {}
    for at, of_entry in enumerate(trials):
        origins = [(each.name, each.copied) for each in of_entry if each.copied is not None]
        # Other uses may choose the entry, but not add to it: u + v is no copy of u where v happens to be 0.
        others = {
            value for each in of_entry if each.copied is None for value in filter(is_number, each.values)
        }
        if len(origins) == 1 and others <= known:
            copies[at] = origins[0]
    return copies


def exact_value(expression: Expression, exact: Chain, **names: Any) -> Any:
    """Returns the expression's value on a budget of its own, as many students may share one chain."""
    return expression.evaluate(replace(exact.scope, budget=Budget()).with_names(names))


def _with_each_use_renamed(expression: Expression) -> Iterator[tuple[str, Expression]]:
    """Yields each use of a name with the expression in which only that use is `_TRIED`."""
    tree = parse(expression.source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in expression.values:
            name, node.id = node.id, _TRIED
            yield name, Expression(ast.unparse(tree), expression.place)
            node.id = name


def _tried(renamed: Expression, name: str, exact: Chain, size: int) -> Iterator[_Trial]:
    """Yields a trial for each entry of the expression, or none if they are no longer `size` in number."""
    markers = np.random.default_rng(0).normal(size=len(leaves(exact[name]))).tolist()
    places = {marker: place for place, marker in enumerate(markers)}
    # In other signs and another order too, since max(x) or abs(x) only looks like a copy.
    rounds = markers, [-each for each in markers], markers[1:] + markers[:1]
    stand_ins = (with_entries(exact[name], dict(enumerate(each))) for each in rounds)
    results = [leaves(exact_value(renamed, exact, **{_TRIED: each})) for each in stand_ins]
    if all(len(each) == size for each in results):
        for values in zip(*results, strict=True):
            place = places.get(values[0]) if is_number(values[0]) else None
            is_copy = place is not None and values == tuple(each[place] for each in rounds)
            yield _Trial(name, place if is_copy else None, values)
