"""Solving for the points where a gradient is 0, and choosing the minimum among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.solvers.solveset import NonlinearError

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.symbolic.algebra import Pairs, Solution, tidy
from examgen.solvers.symbolic.calculus.far_trials import far_trials
from examgen.solvers.symbolic.calculus.minimum_check import is_minimum
from examgen.solvers.symbolic.calculus.points import Values
from examgen.solvers.symbolic.calculus.sums import apart_from, marker, opened
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.matrices.nodes import name_of
from examgen.text.formulas.values import Expr, sigmoid

Formulas = tuple[Expr, ...]


@dataclass(frozen=True)
class Problem:
    objective: Expr
    constraints: Formulas
    variables: Formulas
    positive: Formulas
    sign: int
    """-1 if the objective is the negative of a function to maximise, and otherwise 1."""

    @property
    def formulas(self) -> Expr:
        """The objective and the constraints as one expression, which has every symbol that needs a value."""
        return sp.Tuple(self.objective, *self.constraints)

    def far_trials(self) -> Iterator[tuple[tuple[Expr, ...], Values]]:
        """Yields the numbers that each trial makes very small or very large, and its values."""
        return far_trials(self.formulas, self.variables, 4)

    def entries(self, variable: Expr, formula: Expr, values: Values) -> Any:
        """Returns the value of a variable's formula, with an entry for each value of its index."""
        if not variable.args:
            return np.asarray(value_of(formula, values))
        positions = range(1, int(value_of(self._length(variable), values)) + 1)
        return np.array([value_of(formula, values | {variable.args[0]: k}) for k in positions])

    def _length(self, variable: Expr) -> Expr:
        for total in sp.ordered(sp.Tuple(self.objective, *self.constraints).atoms(sp.Sum)):
            for index, low, high in total.limits:
                if low == 1 and total.has(variable.func(index)) and variable.args[0].is_Symbol:
                    return high
        message = f"'{variable.name}' should have one index, over which a sum runs from 1"
        raise Refusal(message, "Or give its entries plain names, such as w1 and w2.", input="variable")

    def is_lower(self, rival: Solution, solution: Solution, values: Values) -> bool:
        """Returns whether the objective is clearly lower at the rival than at the solution."""
        with np.errstate(all="ignore"):
            first, second = (
                self._value_at(self.objective, self._point_of(each, values), values)
                for each in (rival, solution)
            )
        return bool(first < second - 1e-7 * (abs(first) + abs(second)))

    def _point_of(self, solution: Solution, values: Values) -> list[Array]:
        return [self.entries(variable, solution[variable], values) for variable in self.variables]

    def _value_at(self, formula: Expr, point: list[Array], values: Values) -> Any:
        """Returns the formula's value with these entries of each variable, or NaN if they are not allowed."""
        named = dict(zip(map(name_of, self.variables), point, strict=True))
        is_allowed = all((named[name] > 0).all() for name in self.positive)
        return value_of(formula, values | named) if is_allowed else np.nan

    def is_solved_by(self, solution: Solution, values: Values, *, allow_ties: bool = False) -> bool | None:
        best = self._point_of(solution, values)
        ends = np.cumsum([each.size for each in best])[:-1]

        def at(formula: Expr, point: Array) -> Any:
            pieces = zip(np.split(point, ends), best, strict=True)
            return self._value_at(formula, [piece.reshape(like.shape) for piece, like in pieces], values)

        def errors(point: Array) -> Array:
            return np.array([at(constraint, point) for constraint in self.constraints], float)

        start = np.concatenate([each.ravel() for each in best])
        return is_minimum(
            lambda point: at(self.objective, point),
            errors if self.constraints else None,
            start,
            allow_ties=allow_ties,
        )


def best_of(candidates: list[Solution], problem: Problem, point: Values | None) -> Solution:
    """Returns the one candidate that is the minimum, at the point or else at trial values."""
    if not candidates:
        raise Refusal("no closed form was found for a point where the gradient is 0", input="function")
    if point is None:
        best = [each for each in candidates if _solves_trials(problem, tuple(each.items()))]
        # One that needs a condition such as a > b may fail the usual trials, and `conditions_of` states it.
        best = best or [each for each in candidates if _solves_a_far_trial(problem, tuple(each.items()))]
    else:
        best = [each for each in candidates if problem.is_solved_by(each, point)]
        best = [each for each in best if not any(problem.is_lower(r, each, point) for r in candidates)]
    if len(best) != 1:
        message = "several points are equally good" if best else "no point with a gradient of 0 is the best"
        fix = "List variables that must be above 0 under 'positive'. For a maximum, add maximise: true."
        raise Refusal(f"no single solution was found: {message}", fix, input="function")
    return best[0]


@derivation
def _solves_trials(problem: Problem, solution: Pairs) -> bool:
    """Returns whether the solution is the minimum at some trial values, and is beaten at none."""
    trials = (trial_values(problem.formulas, 4, seed=seed) for seed in range(3))
    verdicts = {problem.is_solved_by(dict(solution), values) for values in trials}
    return True in verdicts and False not in verdicts


@derivation
def _solves_a_far_trial(problem: Problem, solution: Pairs) -> bool:
    return any(problem.is_solved_by(dict(solution), values) for _, values in problem.far_trials())


@derivation
def stationary_points(
    gradient: Formulas, constraints: Formulas, variables: Formulas, multipliers: Formulas
) -> list[Solution]:
    """Returns the solutions of gradient = 0 that meet the constraints. Entries such as p[k] go first."""
    entry = next((variable for variable in variables if variable.args), None)
    if entry is None:
        return _solved([*gradient, *map(opened, constraints)], [*variables, *multipliers])
    position = variables.index(entry)
    others, unknowns = (each[:position] + each[position + 1 :] for each in (gradient, variables))
    found = []
    for first in _solved([gradient[position]], [entry]):
        rest = [tuple(_put_in(each, entry, first[entry]) for each in part) for part in (others, constraints)]
        for solution in stationary_points(rest[0], rest[1], unknowns, multipliers):
            value = first[entry]
            for unknown, formula in solution.items():
                value = _put_in(value, unknown, formula)
            found.append({entry: tidy(sp.simplify(value) if not value.has(sp.Sum) else value), **solution})
    return found


def _put_in(formula: Expr, variable: Expr, value: Expr) -> Expr:
    """Returns the formula with the value in place of the variable, or of each of its entries."""
    if not variable.args:
        return formula.xreplace({variable: apart_from(value, formula.free_symbols)})

    def for_index(index: Expr) -> Expr:
        return apart_from(value, [index]).xreplace({variable.args[0]: index})

    return opened(formula.replace(variable.func, for_index))


def _solved(equations: list[Expr], unknowns: list[Expr]) -> list[Solution]:
    """Returns the solutions in which every unknown has a value, with sums and entries taken as constants."""
    if not unknowns:
        return [{}]
    whole = sp.Tuple(*equations).replace(sigmoid, lambda z: 1 / (1 + sp.exp(-z)))
    markers = [marker(unknown) for unknown in unknowns]
    parts = list(sp.ordered(whole.atoms(sp.Sum, AppliedUndef)))
    if any(part.has(*markers) and part not in unknowns for part in parts) or any(
        len(u.args) > 1 for u in unknowns
    ):
        return []
    masks = {part: sp.Symbol(f"_{position}") for position, part in enumerate(parts)}
    meanings = {mask: part for part, mask in masks.items()}
    masked = [unknown.xreplace(masks) for unknown in unknowns]
    roots = _roots([sp.numer(sp.together(each)) for each in whole.xreplace(masks)], masked)
    return [
        {meanings.get(name, name): tidy(value.xreplace(meanings)) for name, value in root.items()}
        for root in roots
        if len(root) == len(unknowns) and not sp.Tuple(*root.values()).has(sp.I, sp.LambertW, sp.zoo)
    ]


def _roots(equations: list[Expr], unknowns: list[Expr]) -> list[Solution]:
    """Returns the solutions. sympy's general search is slow, and most gradients here are linear."""
    try:
        return [
            {unknown: value for unknown, value in zip(unknowns, row, strict=True) if value != unknown}
            for row in sp.linsolve(equations, unknowns)
        ]
    except NonlinearError:
        # Only undoing a root or a function can bring in false solutions.
        may_be_false = not all(equation.is_polynomial(*unknowns) for equation in equations)
        return list(sp.solve(equations, unknowns, dict=True, simplify=False, check=may_be_false))
