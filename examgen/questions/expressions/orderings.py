"""The functions of expressions that put values in order, and so can meet ties."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from examgen.questions.expressions.operators import numeric
from examgen.questions.values import NoAnswer, is_number, plain
from examgen.solvers.mathematics.ties import Tie, are_tied, choose, ranking

Function = Callable[..., Any]


def _fix(function: str) -> str:
    return f"add `break_ties=True` to {function}(), which prefers the earlier entry"


def position_of(name: str, extreme: Function) -> Function:
    """Returns `argmin` or `argmax`. Of a mapping, they give the key."""

    def apply(x: Any, axis: int | None = None, break_ties: bool = False) -> Any:
        array = numeric(x)
        is_best = are_tied(array, extreme(array, axis=axis, keepdims=True))
        if not is_best.any(axis=axis).all():
            raise NoAnswer(f"{name}() meets a value that is not a number")
        if not break_ties and (is_best.sum(axis=axis) > 1).any():
            rows = is_best.reshape(1, -1) if axis is None else np.moveaxis(is_best, axis, -1)
            places = np.flatnonzero(rows[rows.sum(axis=-1) > 1][0]).tolist()
            names = [list(x)[place] if isinstance(x, dict) else place + 1 for place in places]
            tie = Tie(names, "the entries {} are equal", _fix(name))
            raise NoAnswer(f"{name}() meets a tie: {tie}", tie.advice)
        index = is_best.argmax(axis=axis)
        return list(x)[index] if isinstance(x, dict) else index

    return apply


def argsort(x: Any, break_ties: bool = False) -> Any:
    """Returns the positions that would sort the values, for each row if there are several."""

    def of_row(row: Any) -> Any:
        wording = "the entries {} in argsort() are equal"
        return np.array(ranking(row, len(row), wording, break_ties, fix=_fix("argsort")), dtype=int)

    return np.apply_along_axis(of_row, -1, numeric(x))


def index_of(items: Any, value: Any, break_ties: bool = False) -> int:
    """Returns the first position of a value. Further ones are a tie, as in index(x, max(x))."""
    entries, value = list(plain(items)), plain(value)
    if isinstance(value, float) and all(map(is_number, entries)):
        places = np.flatnonzero(are_tied(np.array(entries, dtype=float), value)).tolist()
    else:
        places = [place for place, entry in enumerate(entries) if entry == value]
    if not places:
        raise ValueError(f"{value!r} is not in list")
    wording, names = "the entries {} in index() are equal", [place + 1 for place in places]
    return choose(places, wording, break_ties, names=names, fix=_fix("index"))


def first_by_key(
    name: str, items: list[Any], key: Function, count: int, reverse: bool, break_ties: bool
) -> list[Any]:
    """Returns the first `count` items in the order of their keys."""
    keys = [key(item) for item in items]
    if all(map(is_number, keys)) and any(isinstance(each, float) for each in keys):
        ranks = np.array(keys, dtype=float)
    else:
        order = sorted(range(len(keys)), key=keys.__getitem__)
        ranks = np.zeros(len(keys), dtype=int)
        for before, place in pairwise(order):
            ranks[place] = ranks[before] + (keys[before] < keys[place])
    wording = f"the entries {{}} in {name}() have the same key"
    return [
        items[i] for i in ranking(-ranks if reverse else ranks, count, wording, break_ties, fix=_fix(name))
    ]
