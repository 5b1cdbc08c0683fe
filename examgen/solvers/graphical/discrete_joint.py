"""Marginal and conditional probabilities, of a distribution that is a product of factors."""

import itertools
import math
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.graphical.factors import Factor, all_marginals, marginal, max_out, product, sum_out
from examgen.solvers.inputs import ONE_OR_MORE, Array, Label, Labels, either
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.ties import choose, highest

MOST_CELLS_LISTED = 256
MOST_TIES_TIMES_VARIABLES = 1000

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
    """Answers queries from the steps `levels` and `_factors`, which a subclass supplies."""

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

    @step
    def _factors(self) -> list[Factor]:
        """Their product is in proportion to the probabilities. There are none if only a graph is given."""
        raise NotImplementedError

    def indicator(self, variable: Label, values: list[Label]) -> Factor:
        """Returns the factor that is 1 at these values of the variable, and 0 at its others."""
        return Factor([variable], log([float(level in values) for level in self.levels[variable]]))

    @step
    def _complete_factors(self) -> list[Factor]:
        """`_factors`, with a factor of ones for each variable that they lack."""
        covered = {node for factor in self._factors for node in factor.nodes}
        return self._factors + [
            self.indicator(*each) for each in self.levels.items() if each[0] not in covered
        ]

    def restricted(self, *events: Event | None) -> list[Factor]:
        """Returns factors whose product is 0 for the assignments that do not fit all these events."""
        wanted = [each for event in events for each in (event or {}).items()]
        return self._complete_factors + [self.indicator(*each) for each in wanted]

    @step
    def _log_total(self) -> float:
        total = float(marginal(self.restricted(), []))
        if total == -np.inf:
            raise Refusal("the product of the factors is 0 for every assignment", input="factors")
        return total

    def normalised(self, logs: Array) -> Array:
        """Returns probabilities, from the logarithms of products of the factors."""
        return np.exp(logs - self._log_total)

    def probability_of(self, *events: Event | None) -> float | None:
        return float(self.normalised(marginal(self.restricted(*events), []))) if self._factors else None

    def distributions(self, evidence: Event | None, divisor: float) -> Distributions:
        logs = all_marginals(self.restricted(evidence), sum_out)
        return {
            variable: dict(zip(levels, (self.normalised(logs[variable]) / divisor).tolist(), strict=True))
            for variable, levels in self.levels.items()
        }

    @step
    def joint(self) -> Array | None:
        """The probability of each assignment, with an axis for each variable; none past 256 of them."""
        if not self._factors or math.prod(map(len, self.levels.values())) > MOST_CELLS_LISTED:
            return None
        return self.normalised(product(self.restricted(), self.levels).logs)

    @step
    def cells(self) -> list[dict[str, Any]] | None:
        """Each `assignment` with its probability `p`, and whether it fits the `event` and the `evidence`."""
        if self.joint is None:
            return None
        cells = []
        for values, p in zip(itertools.product(*self.levels.values()), self.joint.flat, strict=True):
            assignment = dict(zip(self.levels, values, strict=True))
            fits = {"event": _fits(assignment, self.event), "evidence": _fits(assignment, self.evidence)}
            cells.append({"assignment": assignment, "p": float(p), **fits})
        return cells

    @step
    def marginals(self) -> Distributions | None:
        """Each variable's distribution, without the evidence."""
        return self.distributions(None, 1) if self._factors else None

    @step
    def p_evidence(self) -> float | None:
        """The probability of the evidence."""
        if (p := self.probability_of(self.evidence)) == 0:
            raise Refusal("the evidence has probability 0, so nothing follows from it", input="evidence")
        return p

    @step
    def p_both(self) -> float | None:
        """The probability of the event and the evidence together."""
        return self.probability_of(self.event, self.evidence) if self.event else None

    @step
    def probability(self) -> float | None:
        """P(event | evidence)."""
        if self.p_both is None or not (self.evidence and self.p_evidence):
            return self.p_both
        return self.p_both / self.p_evidence

    @step
    def conditionals(self) -> Distributions | None:
        """Each variable's distribution, given the evidence."""
        return self.distributions(self.evidence, self.p_evidence) if self.p_evidence else None

    @step
    def most_probable(self) -> dict[Label, Label] | None:
        """The MAP assignment of all variables, given the evidence."""
        if not self.p_evidence:
            return None
        chosen: dict[Label, Label] = {}
        decided: Event = {}
        best = all_marginals(self.restricted(self.evidence), max_out)
        for variable, levels in self.levels.items():
            tied = highest(dict(zip(levels, best[variable], strict=True)), noise=1e-12)
            wording = f"the values {{}} of {variable} are in equally probable assignments"
            chosen[variable] = choose(tied, wording, self.break_ties)
            if len(tied) > 1:
                # What is best for the other variables depends on this choice.
                decided[variable] = [chosen[variable]]
                if len(decided) * len(self.levels) > MOST_TIES_TIMES_VARIABLES:
                    raise Refusal("too many assignments are equally probable", "Change the factors.")
                best = all_marginals(self.restricted(self.evidence, decided), max_out)
        return chosen

    @step
    def highest_probability(self) -> float | None:
        """The probability of that assignment, given the evidence."""
        if not self.p_evidence:
            return None
        return float(self.normalised(marginal(self.restricted(self.evidence), [], max_out))) / self.p_evidence

    @mistake(replaces=p_evidence)
    def joint_for_conditional(self) -> float:
        """This is a joint probability; to condition on the evidence, divide by its probability."""
        return 1

    @mistake(replaces=probability)
    def condition_reversed(self) -> float | None:
        """This is the probability of the evidence given the event; divide by that of the evidence instead."""
        if self.p_both and self.evidence and (p_event := self.probability_of(self.event)):
            return self.p_both / p_event
        return self.right("probability")

    @mistake(replaces=probability)
    def evidence_ignored(self) -> float | None:
        """The evidence was not used; keep only the assignments that agree with it."""
        return self.probability_of(self.event) if self.event else None


def _fits(assignment: dict[Label, Label], event: Event | None) -> bool:
    return all(assignment[variable] in values for variable, values in (event or {}).items())
