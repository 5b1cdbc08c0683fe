"""Marginal and conditional probabilities, read from one table over all variables."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE, Array, Label, Labels, either
from examgen.solvers.mathematics.ties import are_tied, choose

MOST_CELLS = 2**22
MOST_CELLS_LISTED = 256
_MOST_TIED = 20

Event = dict[Label, Annotated[Labels, ONE_OR_MORE]]
Distributions = dict[Label, dict[Label, float]]
Variables = Annotated[
    list[Label] | dict[Label, list[Label]],
    either("a list of names, or a mapping from names to lists of values", Labels, dict[Label, Labels]),
]


def _as_table(value: Any) -> Array:
    with suppress(ValueError):
        table = np.asarray(value)
        if table.dtype.kind in "iuf" and table.ndim and table.size and np.isfinite(table).all():
            return table.astype(float)
    raise ValueError("should be a list of numbers, or nested lists of equal lengths")


Table = Annotated[Array, PlainValidator(_as_table)]


def shaped(table: Array, shape: list[int], what: str, name: str, *, signed: bool = False) -> Array:
    """Returns the table in this shape. A flat list runs through the last variable fastest."""
    if table.shape not in (tuple(shape), (math.prod(shape),)):
        found, needed = (" × ".join(map(str, each)) for each in (table.shape, shape))
        raise Refusal(f"{what} has {found} entries, but its variables need {needed}", input=name)
    if not signed and (table < 0).any():
        raise Refusal(f"{what} has a negative entry", input=name)
    return table.reshape(shape)


class DiscreteJoint(Solver, result="probability"):
    """Answers queries from the steps `levels` and `_weights`, which a subclass supplies."""

    event: Event | None = None
    """What `probability` is of: some variables, each with a value or a list of allowed values."""
    evidence: Event | None = None
    """What is given, laid out like `event`."""
    break_ties: bool = False
    """Whether the text says that the first of equally probable assignments is taken."""

    def check(self) -> None:
        for name, event in ("event", self.event), ("evidence", self.evidence):
            self.require_variables(name, event or ())
            for variable, values in (event or {}).items():
                if unknown := [value for value in values if value not in self.levels[variable]]:
                    fix = f"Its values are: {', '.join(map(str, self.levels[variable]))}."
                    raise Refusal(f"'{unknown[0]}' in '{name}' is no value of '{variable}'", fix, input=name)
        for variable, levels in self.levels.items():
            if len(set(levels)) < len(levels):
                raise Refusal(f"'{variable}' has the same value twice", input="variables")

    def require_variables(self, name: str, variables: Iterable[Label]) -> None:
        for variable in variables:
            if variable not in self.levels:
                fix = f"The variables are: {', '.join(map(str, self.levels))}."
                raise Refusal(f"'{variable}' in '{name}' is no variable", fix, input=name)

    @step
    def levels(self) -> dict[Label, list[Label]]:
        """Each variable with its values."""
        raise NotImplementedError

    def shape(self) -> list[int]:
        """Returns the shape of a table over all variables, and refuses one that is too large."""
        shape = [len(levels) for levels in self.levels.values()]
        if math.prod(shape) > MOST_CELLS or len(shape) > 30:
            raise Refusal(f"the variables have more than {MOST_CELLS:,} assignments, which is the limit")
        return shape

    @step
    def _weights(self) -> Array | None:
        """An axis for each variable, in proportion to the probabilities. None if only a graph is given."""
        raise NotImplementedError

    def mask(self, event: Mapping[Label, list[Label]] | None) -> Any:
        """Returns which cells of the table agree with the event."""
        allowed = [
            [level in (event or {}).get(v, levels) for level in levels] for v, levels in self.levels.items()
        ]
        return math.prod(np.ix_(*(np.array(each, np.int8) for each in allowed))) > 0

    def marginal(self, table: Array, variables: Iterable[Label]) -> Array:
        """Returns the table summed over all other variables, whose axes keep the length 1."""
        kept = set(variables)
        return table.sum(
            axis=tuple(i for i, each in enumerate(self.levels) if each not in kept), keepdims=True
        )

    def distributions(self, table: Array) -> Distributions:
        return {
            variable: dict(zip(levels, self.marginal(table, [variable]).ravel().tolist(), strict=True))
            for variable, levels in self.levels.items()
        }

    @step
    def _joint(self) -> Array | None:
        return None if self._weights is None else self._weights / self._weights.sum()

    @step
    def joint(self) -> Array | None:
        """The probability of each assignment, with an axis for each variable; none past 256 of them."""
        return self._joint if math.prod(map(len, self.levels.values())) <= MOST_CELLS_LISTED else None

    def assignment(self, cell: int) -> dict[Label, Label]:
        places = np.unravel_index(cell, self.shape())
        return {v: levels[place] for (v, levels), place in zip(self.levels.items(), places, strict=True)}

    @step
    def cells(self) -> list[dict[str, Any]] | None:
        """Each `assignment` with its probability `p`, and whether it fits the `event` and the `evidence`."""
        if self.joint is None:
            return None
        rows = zip(self.joint.flat, self.mask(self.event).flat, self.mask(self.evidence).flat, strict=True)
        return [
            {"assignment": self.assignment(cell), "p": float(p), "event": bool(a), "evidence": bool(b)}
            for cell, (p, a, b) in enumerate(rows)
        ]

    @step
    def marginals(self) -> Distributions | None:
        """Each variable's distribution, without the evidence."""
        return None if self._joint is None else self.distributions(self._joint)

    def probability_of(self, cells: Any) -> float | None:
        return None if self._joint is None else float(self._joint[cells].sum())

    @step
    def p_evidence(self) -> float | None:
        """The probability of the evidence."""
        if (p := self.probability_of(self.mask(self.evidence))) == 0:
            raise Refusal("the evidence has probability 0, so nothing follows from it", input="evidence")
        return p

    @step
    def p_both(self) -> float | None:
        """The probability of the event and the evidence together."""
        return self.probability_of(self.mask(self.event) & self.mask(self.evidence)) if self.event else None

    @step
    def probability(self) -> float | None:
        """P(event | evidence)."""
        if self.p_both is None or not (self.evidence and self.p_evidence):
            return self.p_both
        return self.p_both / self.p_evidence

    @step
    def _posterior(self) -> Array | None:
        if self._joint is None or not self.p_evidence:
            return None
        return self._joint * self.mask(self.evidence) / self.p_evidence

    @step
    def conditionals(self) -> Distributions | None:
        """Each variable's distribution, given the evidence."""
        return None if self._posterior is None else self.distributions(self._posterior)

    @step
    def most_probable(self) -> dict[Label, Label] | None:
        """The MAP assignment of all variables, given the evidence."""
        if self._posterior is None:
            return None
        best = np.flatnonzero(are_tied(self._posterior, self._posterior.max()))[:_MOST_TIED]
        candidates = [self.assignment(cell) for cell in best]
        names = [f"({', '.join(map(str, each.values()))})" for each in candidates]
        return choose(candidates, "the assignments {} are equally probable", self.break_ties, names=names)

    @step
    def highest_probability(self) -> float | None:
        """The probability of that assignment, given the evidence."""
        return None if self._posterior is None else float(self._posterior.max())

    @mistake(replaces=p_evidence)
    def joint_for_conditional(self) -> float:
        """This is a joint probability; to condition on the evidence, divide by its probability."""
        return 1

    @mistake(replaces=probability)
    def condition_reversed(self) -> float | None:
        """This is the probability of the evidence given the event; divide by that of the evidence instead."""
        p_event = self.probability_of(self.mask(self.event))
        return (
            self.p_both / p_event if self.p_both and p_event and self.evidence else self.right("probability")
        )

    @mistake(replaces=probability)
    def evidence_ignored(self) -> float | None:
        """The evidence was not used; keep only the assignments that agree with it."""
        return self.probability_of(self.mask(self.event)) if self.event else None
