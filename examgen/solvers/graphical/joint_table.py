"""A joint table of probabilities or counts: independence and information."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.graphical.discrete_joint import DiscreteJoint, Table, Variables, shaped
from examgen.solvers.graphical.factors import MOST_AXES, MOST_ENTRIES, Factor
from examgen.solvers.graphical.separation import Nodes, Pair, require_apart
from examgen.solvers.inputs import Array, Label, Labels, NonNegativeVector, require_same_length
from examgen.solvers.mathematics.labels import class_indices, sorted_classes
from examgen.solvers.mathematics.logarithms import Base, log_to
from examgen.solvers.mathematics.matrices import without_noise
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.statistics.families import gamma


class JointTable(DiscreteJoint, name="joint-table", result="marginals"):
    """Marginals, conditionals, independence, entropies and mutual information of a joint table.

    Counts and rounded probabilities are divided by their sum. Independence is exact. The steps about
    independence and information do not use `evidence`, and 0 log 0 is 0.

    Also called: joint distribution, joint probability table, contingency table, marginalisation, sum rule,
    conditional probability, inference by enumeration, conditional independence, joint entropy, conditional
    entropy, mutual information, information gain, chi-square
    """

    table: Table | None = None
    """Probabilities or counts, with an axis for each variable: the first variable picks the row."""
    rows: list[Labels] | None = None
    """In place of `table`: observations or assignments, each with a value for each variable."""
    row_weights: NonNegativeVector | None = None
    """The probability or count of each of `rows`; 1 by default."""
    variables: Variables | None = None
    """The variables' names, or a mapping from them to their values. By default X, Y, Z with 0, 1, …."""
    pair: Pair | None = None
    """The two variables, or lists of them, that are compared. By default, the first two."""
    observed: Nodes | None = None
    """The variables that conditional independence and conditional mutual information are given."""
    base: Base = "e"
    """The base of the logarithms: 2 gives bits."""

    example = {
        "variables": {"Sky": ["clear", "cloudy"], "Rain": ["dry", "wet"]},
        "table": [[0.5, 0.1], [0.15, 0.25]],
        "event": {"Sky": "cloudy"},
        "evidence": {"Rain": "wet"},
        "base": 2,
    }

    def check(self) -> None:
        if (self.table is None) == (not self.rows):
            raise Refusal("give either 'table' or 'rows'", input="table")
        if self.row_weights is not None:
            require_same_length(rows=self.rows or [], row_weights=self.row_weights)
        if any(len(row) != len(self.variables or (self.rows or [[]])[0]) for row in self.rows or ()):
            fix = "Put probabilities or counts under 'row_weights'."
            raise Refusal("each of 'rows' needs one value for each variable", fix, input="rows")
        super().check()
        name = "row_weights" if self.rows else "table"
        if not self._weights.any():
            raise Refusal(f"all of '{name}' is 0", input=name)
        if self._weights.max() < 1:
            require_rounded_distribution(name, self._weights)
        self.require_variables("pair", [each for side in self.pair or () for each in side])
        self.require_variables("observed", self.observed or ())
        if self.sides:
            require_apart(self.sides, self.observed or ())

    @step
    def levels(self) -> dict[Label, list[Label]]:
        """Each variable with its values."""
        if isinstance(self.variables, dict):
            return self.variables
        found: list[Any]
        if self.table is None:
            found = [sorted_classes(column) for column in zip(*self.rows or (), strict=True)]
        else:
            found = [list(range(size)) for size in self.table.shape]
        names = self.variables or (
            list("XYZ") if len(found) <= 3 else [f"X{i + 1}" for i in range(len(found))]
        )
        if self.variables and not len(set(names)) == len(names) == len(found):
            raise Refusal(f"'variables' needs {len(found)} different names", input="variables")
        return dict(zip(names, found, strict=False))

    @step
    def _weights(self) -> Array:
        """The probabilities or counts, with an axis for each variable."""
        shape = [len(levels) for levels in self.levels.values()]
        if math.prod(shape) > MOST_ENTRIES or len(shape) > MOST_AXES:
            raise Refusal(f"the variables have more than {MOST_ENTRIES:,} assignments, which is the limit")
        if self.table is not None:
            return shaped(self.table, shape, "'table'", "table")
        places, columns = [], zip(*self.rows or (), strict=True)
        for (variable, levels), column in zip(self.levels.items(), columns, strict=True):
            if unknown := sorted_classes(set(column) - set(levels)):
                raise Refusal(f"'{unknown[0]}' in 'rows' is no value of '{variable}'", input="rows")
            places.append(class_indices(column, levels))
        weights = np.zeros(shape)
        np.add.at(weights, tuple(places), 1 if self.row_weights is None else self.row_weights)
        return weights

    @step
    def _factors(self) -> list[Factor]:
        return [Factor(list(self.levels), log(self._weights))]

    @step
    def total(self) -> float:
        """The sum of the table."""
        return float(self._weights.sum())

    @step
    def sides(self) -> tuple[list[Label], list[Label]] | None:
        """The two sets of variables that are compared, A and B."""
        free = [each for each in self.levels if each not in (self.observed or ())]
        return self.pair or (([free[0]], [free[1]]) if len(free) > 1 else None)

    def p(self, *variables: Label) -> Array:
        """Returns the distribution of these variables. The axes of the others keep the length 1."""
        others = tuple(axis for axis, each in enumerate(self.levels) if each not in variables)
        return self._weights.sum(axis=others, keepdims=True) / self.total

    def factorises(self, given: list[Label]) -> bool | None:
        if not self.sides:
            return None
        a, b = self.sides
        left, right = self.p(*a, *b, *given) * self.p(*given), self.p(*a, *given) * self.p(*b, *given)
        return bool(np.allclose(left, right, rtol=1e-9, atol=0))

    def as_matrix(self, table: Array) -> Array:
        """Returns a table over A and B with a row for each assignment of A."""
        a, b = self.sides or ([], [])
        axes = [list(self.levels).index(each) for each in (*a, *b)]
        rows = int(np.prod([table.shape[axis] for axis in axes[: len(a)]]))
        return np.moveaxis(table, axes, range(len(axes))).reshape(rows, -1)

    @step
    def pair_table(self) -> Array | None:
        """P(A, B), with a row for each value of A."""
        return self.as_matrix(self.p(*self.sides[0], *self.sides[1])) if self.sides else None

    @step
    def products(self) -> Array | None:
        """P(A) P(B), laid out like `pair_table`."""
        if self.pair_table is None:
            return None
        return np.outer(self.pair_table.sum(axis=1), self.pair_table.sum(axis=0))

    @step
    def independent(self) -> bool | None:
        """Whether P(A, B) = P(A) P(B) in every cell, whatever is `observed`."""
        return self.factorises([])

    @step
    def conditionally_independent(self) -> bool | None:
        """Whether A and B are independent for every value of the `observed` variables."""
        return self.factorises(self.observed) if self.observed else None

    @step
    def chi_square(self) -> float | None:
        """Pearson's statistic for the independence of A and B, if the table holds counts."""
        if self.pair_table is None or self.products is None or self._weights.max() < 1:
            return None
        possible = self.products > 0
        gaps = without_noise(self.pair_table - self.products, self.products)[possible]
        return float(self.total * (gaps**2 / self.products[possible]).sum())

    @step
    def degrees_of_freedom(self) -> int | None:
        """(rows − 1)(columns − 1) of `pair_table`, without the values that never occur."""
        if self.products is None:
            return None
        return int((self.products.any(axis=0).sum() - 1) * (self.products.any(axis=1).sum() - 1))

    @step
    def p_value(self) -> float | None:
        """The probability of so large a `chi_square` under independence, with no continuity correction."""
        if self.chi_square is None or not self.degrees_of_freedom:
            return None
        return gamma(self.degrees_of_freedom / 2, 1 / 2).tails(self.chi_square)[1]

    def logarithm(self, p: Array) -> Array:
        return log_to(self.base, p)

    def entropy_of(self, variables: Iterable[Label]) -> float:
        p = self.p(*variables)
        return abs(float(without_noise(p[p > 0] @ self.logarithm(p[p > 0]), 0.01)))

    def entropy_given(self, variables: list[Label], given: list[Label]) -> float:
        return float(without_noise(self.entropy_of([*variables, *given]) - self.entropy_of(given), 1))

    @step
    def entropies(self) -> dict[Label, float]:
        """The entropy of each variable."""
        return {variable: self.entropy_of([variable]) for variable in self.levels}

    @step
    def side_entropies(self) -> list[float] | None:
        """H(A) and H(B)."""
        return [self.entropy_of(side) for side in self.sides] if self.sides else None

    @step
    def joint_entropy(self) -> float | None:
        """H(A, B)."""
        return self.entropy_of([*self.sides[0], *self.sides[1]]) if self.sides else None

    @step
    def conditional_entropies(self) -> list[float] | None:
        """H(A | B) and H(B | A)."""
        if not self.side_entropies or self.joint_entropy is None:
            return None
        return without_noise(self.joint_entropy - np.array(self.side_entropies[::-1]), 1).tolist()

    @step
    def mutual_information(self) -> float | None:
        """I(A; B) = H(A) − H(A | B)."""
        if not (self.side_entropies and self.conditional_entropies):
            return None
        return float(without_noise(self.side_entropies[0] - self.conditional_entropies[0], 1))

    @step
    def observed_entropies(self) -> list[float] | None:
        """H(A | observed) and H(A | B, observed)."""
        if not (self.sides and self.observed):
            return None
        a, b = self.sides
        return [self.entropy_given(a, self.observed), self.entropy_given(a, [*b, *self.observed])]

    @step
    def conditional_mutual_information(self) -> float | None:
        """I(A; B | observed): the difference of those two entropies."""
        if not self.observed_entropies:
            return None
        return float(without_noise(self.observed_entropies[0] - self.observed_entropies[1], 1))

    @mistake(replaces=logarithm)
    def other_base(self, p: Array) -> Array:
        """The logarithms have the wrong base; bits need base 2, and nats the natural logarithm."""
        return log_to(2 if self.base == "e" else "e", p)

    @mistake(replaces=joint_entropy)
    def entropies_added(self) -> float | None:
        """The two entropies were added, which is right only for independent variables."""
        return sum(self.side_entropies) if self.side_entropies else None

    @mistake(replaces=entropy_given)
    def wrong_entropy_subtracted(self, variables: list[Label], given: list[Label]) -> float:
        r"""The wrong entropy was subtracted from the joint one; $H(A \mid B) = H(A, B) - H(B)$."""
        return self.right("entropy_given", given, variables)

    @mistake(replaces=conditional_entropies, part_of=wrong_entropy_subtracted)
    def _conditional_entropies_swapped(self) -> list[float] | None:
        return self.sides and self.right("conditional_entropies")[::-1]
