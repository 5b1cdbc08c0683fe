"""Feature maps that are applied to the inputs before a linear model sees them."""

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import ONE_OR_MORE, Array, Formula, Positive, PositiveCount
from examgen.solvers.mathematics.formula_values import coordinates, finite_values_of
from examgen.solvers.mathematics.matrices import MOST_FEATURES, Rows, require_size, squared_lengths

Formulas = Annotated[list[Formula], ONE_OR_MORE, Field(min_length=1)]


def formula_features(rows: Array, formulas: Sequence[Any]) -> Array:
    """Returns a column for each formula."""
    return np.column_stack(
        [finite_values_of(each, coordinates("x", rows), "feature_map") for each in formulas]
    )


def polynomial_features(rows: Array, degree: int, input: str) -> Array:
    """Returns a column for each monomial of degree 1 to `degree`: x1, x2, x1², x1 x2, x2², and so on."""
    width = rows.shape[1]
    if degree > MOST_FEATURES or math.comb(width + degree, degree) > MOST_FEATURES:
        raise Refusal(f"there are over {MOST_FEATURES} monomials", f"Lower '{input}'.", input=input)
    factors = (each for p in range(degree) for each in combinations_with_replacement(range(width), p + 1))
    return np.column_stack([rows[:, each].prod(axis=1) for each in factors])


def squared_distances_between(a: Array, b: Array) -> Array:
    """Returns the squared Euclidean distance from each row of a to each row of b."""
    return np.array([squared_lengths(b - row) for row in a])


class WithFeatureMap(Solver):
    """A model that may replace each input x by features φ(x)."""

    feature_degree: PositiveCount | None = None
    """Makes the features all monomials of degree 1 up to this, in the order x1, x2, x1², x1 x2, x2², …"""
    feature_centres: Rows | None = None
    """Makes the features exp(−‖x − c‖² / (2σ²)), one for each of these centres c."""
    bandwidth: Positive | None = None
    """σ, for `feature_centres`."""
    feature_map: Formulas | None = None
    """Makes the features these formulas in x1, x2 and so on, or in x if there is one input."""

    def check(self) -> None:
        require_at_most_one(self, "feature_degree", "feature_centres", "feature_map")
        if (self.feature_centres is None) != (self.bandwidth is None):
            raise Refusal(
                "radial features need both 'feature_centres' and 'bandwidth'", input="feature_centres"
            )

    @step
    def is_mapped(self) -> bool:
        """Whether a feature map is applied."""
        return bool(self.feature_degree or self.feature_map or self.bandwidth)

    def phi(self, rows: Array) -> Array:
        """Returns the features of each row."""
        if self.feature_degree:
            return polynomial_features(rows, self.feature_degree, "feature_degree")
        if self.feature_centres is not None and self.bandwidth:
            require_size(rows.shape[1], feature_centres=self.feature_centres)
            return np.exp(-squared_distances_between(rows, self.feature_centres) / (2 * self.bandwidth**2))
        return formula_features(rows, self.feature_map) if self.feature_map else rows
