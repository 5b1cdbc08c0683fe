"""A formula that an optimiser works on, with its derivatives as numbers. This module loads sympy."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.mathematics.matrices import without_noise
from examgen.solvers.symbolic.calculus.gradient import Gradient, kinks
from examgen.text.formulas.values import Expr, evaluate

Batch = Mapping[Expr, Array]


class Objective:
    """Where the batch gives a symbol several values, each result is the mean over them."""

    def __init__(self, function: Expr, variables: Sequence[Expr], known: Sequence[Expr]) -> None:
        require_plain_symbols(function, "function")
        if missing := function.free_symbols - {*variables, *known}:
            message = f"'start' has no value for '{min(map(str, missing))}'"
            raise Refusal(message, "Add it there or, if it stays fixed, under 'data'.", input="start")
        if odd := {*variables} - (function.free_symbols - {*known}):
            message = f"'{min(map(str, odd))}' is no variable of the function, or is fixed by 'data'"
            raise Refusal(message, input="start")
        self.function, self.variables = function, tuple(variables)
        self.derivatives = Gradient(function=function, variable=self.variables).gradient

    @cached_property
    def second_derivatives(self) -> list[list[Expr]]:
        return [[sp.diff(first, each) for each in self.variables] for first in self.derivatives]

    def _values(self, formula: Expr, x: Array, batch: Batch) -> Any:
        return evaluate(formula, {**batch, **dict(zip(self.variables, x, strict=True))})

    def _mean(self, formula: Expr, x: Array, batch: Batch) -> Any:
        """Returns the mean, or 0 if the binary rounding of the point could account for all of it."""
        values = self._values(formula, x, batch)
        mean = np.mean(values)
        if not 0 < abs(mean) < 1e-9:
            return mean
        nudged = (self._values(formula, point, batch) for point in x + np.diag(x) * 1e-6)
        sensitivity = sum(np.mean(abs(each - values)) for each in nudged) / 1e-6
        return without_noise(mean, np.mean(abs(values)) + sensitivity)

    def _means(self, formulas: Sequence[Expr], x: Array, batch: Batch) -> Array:
        means = np.array([self._mean(formula, x, batch) for formula in formulas])
        if not np.isfinite(means).all():
            raise _stuck(x, "the function or a derivative is undefined or too large")
        return means + 0.0

    def value(self, x: Array, batch: Batch) -> float:
        return float(self._means([self.function], x, batch)[0])

    def heights(self, points: Array, batch: Batch) -> Array:
        """Returns the value at each row, or NaN where there is none."""
        values = self._values(self.function, points.T[:, :, None], batch)
        return np.mean(values + np.zeros((len(points), 1)), axis=1)

    def gradient(self, x: Array, batch: Batch) -> Array:
        for kink in kinks(self.function, self.variables):
            if np.any(abs(self._values(kink, x, batch)) < 1e-13):
                raise _stuck(x, "the function has a kink")
        return self._means([self.function, *self.derivatives], x, batch)[1:]

    def hessian(self, x: Array, batch: Batch) -> Array:
        return np.array([self._means(row, x, batch) for row in self.second_derivatives])

    def is_quadratic_in(self, places: Sequence[int]) -> bool:
        """Returns whether the function is a polynomial of degree 2 at most in these variables together."""
        variables = [self.variables[place] for place in places]
        second = [self.second_derivatives[row][column] for row in places for column in places]
        return not kinks(self.function, self.variables) and not any(each.has(*variables) for each in second)


def _stuck(x: Array, reason: str) -> Refusal:
    point = ", ".join(f"{entry:.4g}" for entry in x)
    fix = "Change the start or the learning rate, take fewer steps, or list 'given_gradients'."
    return Refusal(f"the path reaches ({point}), where {reason}", fix, input="start")
