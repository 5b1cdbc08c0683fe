"""A question's steps as a student computes them who goes on from their own numbers."""

from collections.abc import Collection
from functools import partial
from typing import Any

import numpy as np

from examgen.errors import Place
from examgen.questions.chain import Chain
from examgen.questions.template import NamedMistake
from examgen.questions.text.prose import Prose
from examgen.questions.values import is_number, leaves, plain, refilled, to_runtime
from examgen.solvers.base import Solver

Entries = dict[str, dict[int, Any]]
"""New values for some entries of some steps: by the step's name and the entry's place among its leaves."""


class OwnChain(Chain):
    """A chain that has the student's `own` entries in place of the exact ones.

    The steps that are `printed` on the paper keep their values, as the student reads them there.
    """

    def __init__(
        self, exact: Chain, own: Entries, printed: Collection[str], mistakes: tuple[str, ...] = ()
    ) -> None:
        super().__init__(exact.template, exact.inputs, mistakes, exact)
        self._exact, self._own, self._printed = exact, own, printed
        self._given = NamedMistake(Prose("", Place(exact.template.path)), frozenset(), {})
        self._replaced = (
            dict.fromkeys(printed, self._given) | self._replaced | dict.fromkeys(own, self._given)
        )

    def with_mistakes(self, mistakes: tuple[str, ...] = ()) -> Chain:
        return OwnChain(self._exact, self._own, self._printed, mistakes)

    def _new_solver(self) -> Solver:
        names = self.template.solver_steps
        revisions = {names[name]: partial(self._revised_row, name) for name in self._own if name in names}
        return super()._new_solver().with_revisions(revisions)

    def _revised_row(self, name: str, row: int, value: Any) -> Any:
        start, size = len(leaves(self._exact[name][:row])), len(leaves(value))
        entries = {at - start: new for at, new in self._own[name].items() if start <= at < start + size}
        revised = with_entries(value, entries)
        return type(value)(plain(revised)) if isinstance(value, (list, tuple)) else revised

    def _mistaken_value(self, name: str, mistake: NamedMistake) -> Any:
        if mistake is not self._given:
            return super()._mistaken_value(name, mistake)
        value, entries = self._exact[name], self._own.get(name, {})
        if name not in self._printed and len(entries) < len(leaves(value)):
            value = self._usual_value(name)  # Its other entries may follow from a still earlier answer.
        return with_entries(value, entries)


def with_entries(value: Any, entries: dict[int, Any]) -> Any:
    """Returns the value with some of its leaves replaced."""
    new = (_like(old, entries[at]) if at in entries else old for at, old in enumerate(leaves(value)))
    return to_runtime(refilled(plain(value), new)) if entries else value


def _like(old: Any, new: Any) -> Any:
    """Returns a whole number as an int where it stands for one, so that it can count or index."""
    if is_number(new) and is_number(old):
        return int(new) if isinstance(old, int) and new % 1 == 0 and abs(new) < 2**53 else float(new)
    return new


def completed(own: Entries, exact: Chain) -> Entries:
    """Adds what follows from an entry: its mirror image in a symmetric matrix, or the other probability."""
    result = {}
    for name, entries in own.items():
        value, implied = exact[name], {}
        old = leaves(value)
        if all(map(is_number, [*old, *entries.values()])):
            if isinstance(value, np.ndarray) and value.ndim == 2 and len(value) == value.shape[1]:
                side = len(value)
                is_symmetric = np.allclose(value, value.T, rtol=1e-9, atol=0)
                implied = {at % side * side + at // side: new for at, new in entries.items() if is_symmetric}
            elif len(old) == 2 and min(old) >= 0 and abs(sum(old) - 1) < 1e-9:
                implied = {1 - at: 1 - new for at, new in entries.items()}
        result[name] = implied | entries
    return result
