"""The closed-form minimiser of a formula in single numbers, with equality constraints by Lagrange."""

from typing import Annotated, Any

import sympy as sp
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.algebra import Pairs, Solution, tidy, without_numeric_factors
from examgen.solvers.symbolic.calculus import rules
from examgen.solvers.symbolic.calculus.conditions import conditions_of, taken_as_positive
from examgen.solvers.symbolic.calculus.points import Point, Values, completed, require_numbers
from examgen.solvers.symbolic.calculus.rules import Rules, derivative_of
from examgen.solvers.symbolic.calculus.stationary import Problem, best_of, stationary_points
from examgen.solvers.symbolic.calculus.sums import Variables, opened, variables_in
from examgen.solvers.symbolic.inputs import Names, as_difference, listed, require_among, unused_symbol
from examgen.text.formulas.arrays import value_of
from examgen.text.formulas.matrices.nodes import name_of
from examgen.text.formulas.matrices.shapes import symbols_in
from examgen.text.formulas.values import Expr


class Minimiser(Solver, name="minimiser", result="outcome"):
    """The values that minimise a formula, in closed form. The formula may have sums over examples.

    With several variables, each result is a mapping by their names. Without `at`, the other symbols are
    taken as positive, and the solution says so where it matters. A minimum on a boundary or a kink is
    refused.

    Also called: argmin, argmax, minimizer, closed form, set the derivative to zero, stationary point,
    Lagrange multipliers, constrained optimisation, least squares, M-step, maximum entropy.
    """

    function: Formula
    """What to minimise."""
    variable: Variables | None = None
    """One name or a list. A name with an index, such as `p[k]`, stands for all its entries."""
    constraints: Annotated[
        tuple[Annotated[Formula, BeforeValidator(as_difference)], ...], BeforeValidator(listed)
    ] = ()
    """One equation or a list, such as `Sum(p[k], (k, 1, K)) = 1`."""
    positive: Names = ()
    """The variables that take positive values only."""
    maximise: bool = False
    """Whether the maximum is wanted."""
    at: Point | None = None
    """A value for each other symbol, and a list for each that has an index."""

    eliminates = "variables"
    example = {"function": "Sum((y[i] - w*x[i])^2, (i, 1, n)) + lam*w^2", "variable": "w"}

    def check(self) -> None:
        require_among(self.positive, {*map(name_of, self.variables)}, "variables", "positive")
        if self._whole.has(sp.floor, sp.ceiling, sp.sign, sp.Abs, sp.Max, sp.Min, sp.Piecewise):
            message = "no closed form was found: the minimum of a function with kinks or steps may lie on one"
            raise Refusal(message, "Minimise each smooth piece on its own.", input="function")
        _ = self._solution, self.conditions

    @step
    def _whole(self) -> Expr:
        return sp.Tuple(self.function, *self.constraints)

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The symbols or entries that vary."""
        return variables_in(self._whole, self.variable)

    @step
    def _problem(self) -> Problem:
        sign = -1 if self.maximise else 1
        return Problem(sign * self.function, self.constraints, self.variables, self.positive, sign)

    @step
    def _point(self) -> Values | None:
        if self.at is None:
            return None
        point = completed(self.at, self._whole, without=[*map(name_of, self.variables)])
        require_numbers(point, self._whole)
        return point

    @step
    def multipliers(self) -> tuple[Expr, ...]:
        """The Lagrange multiplier of each constraint."""
        taken = {*symbols_in(self._whole)}
        letter = unused_symbol("nu kappa xi" if taken & {*sp.symbols("lam lambda")} else "lambda", taken)
        count = len(self.constraints)
        return (letter,) if count == 1 else tuple(sp.Symbol(f"{letter}_{k + 1}") for k in range(count))

    @step
    def lagrangian(self) -> Expr:
        """The function, plus each constraint times its multiplier."""
        return self.function + sp.Add(*map(sp.Mul, self.multipliers, self.constraints))

    @step
    def _rules(self) -> Rules:
        return rules.RIGHT

    @step
    def gradient(self) -> list[Expr]:
        """The derivative of the Lagrangian by each variable."""
        return [derivative_of(self.lagrangian, variable, self._rules) for variable in self.variables]

    @step
    def equations(self) -> list[Expr]:
        """The gradient with its sums multiplied out. Each entry is 0 at the minimum."""
        return [sp.expand_mul(opened(entry)) for entry in self.gradient]

    @step
    def _stationary(self) -> list[Solution]:
        return stationary_points(tuple(self.equations), self.constraints, self.variables, self.multipliers)

    @step
    def _solution(self) -> Solution:
        found = self._stationary
        if self._without_mistakes is None:
            return best_of(found, self._problem, self._point)
        if not found:
            raise Refusal("with this mistake the equations have no solution")
        return found[-1]

    @step
    def conditions(self) -> list[Expr]:
        """The formulas that must be above 0, if the point is the best only for some values of the symbols."""
        if self.at is not None or self._without_mistakes is not None:
            return []
        return list(conditions_of(self._problem, self.multipliers, *self._best_and_rivals))

    @step
    def assumed_positive(self) -> list[Expr]:
        """The other symbols that are taken as positive, apart from those whose sign makes no difference."""
        if self.at is not None or self._without_mistakes is not None:
            return []
        return list(taken_as_positive(self._problem, self.multipliers, *self._best_and_rivals))

    @step
    def _best_and_rivals(self) -> tuple[Pairs, tuple[Pairs, ...]]:
        rivals = tuple(tuple(each.items()) for each in self._stationary if each != self._solution)
        return tuple(self._solution.items()), rivals

    @step
    def multiplier_values(self) -> list[Expr]:
        """The value of each multiplier at the minimum."""
        return [self._solution.get(multiplier, multiplier) for multiplier in self.multipliers]

    @step
    def formulas(self) -> list[Expr]:
        """The best value of each variable, in their order."""
        return [self._solution[variable] for variable in self.variables]

    @step
    def minimiser(self) -> Any:
        """The best value of the variable, as a formula."""
        return self._by_name(self.formulas)

    @step
    def value(self) -> Any:
        """The minimiser for the values under `at`."""
        if self._point is None:
            return None
        values = [
            self._problem.entries(v, f, self._point)
            for v, f in zip(self.variables, self.formulas, strict=True)
        ]
        return self._by_name([value if value.ndim else float(value) for value in values])

    @step
    def minimum(self) -> Any:
        """The function at the minimiser. Without `at` it is a formula, or None if a variable has an index."""
        solution = dict(zip(self.variables, self.formulas, strict=True))
        if self._point is not None:
            best = {name_of(v): self._problem.entries(v, f, self._point) for v, f in solution.items()}
            return float(value_of(self.function, self._point | best))
        if any(variable.args for variable in self.variables):
            return None
        least = opened(self.function).xreplace(solution)
        return tidy(least) if len(solution) < 3 else least

    @step
    def outcome(self) -> Any:
        """The value if there is a point, or else the minimiser."""
        return self.minimiser if self.at is None else self.value

    def _by_name(self, values: list[Any]) -> Any:
        names = [variable.name for variable in self.variables]
        return dict(zip(names, values, strict=True)) if len(names) > 1 else values[0]

    @mistake(replaces=_rules)
    def inner_derivative_forgotten(self) -> Rules:
        """By the chain rule, the outer derivative is multiplied by the derivative of what is inside."""
        return rules.RIGHT._replace(chain=rules.outer_only)

    @mistake(replaces=_rules)
    def inner_sign_lost(self) -> Rules:
        """The minus sign of an inner derivative was lost."""
        return rules.RIGHT._replace(chain=rules.times_inner_without_sign)

    @mistake(replaces=equations)
    def factor_lost(self) -> list[Expr]:
        """A constant factor, such as the 2 of a square, was lost in some terms of the derivative."""
        return list(map(without_numeric_factors, self.right("equations")))

    @mistake(replaces=formulas)
    def upside_down(self) -> list[Expr]:
        """The fraction is upside down; solve for the variable, not for its reciprocal."""
        return [tidy(1 / each) if sp.denom(each) != 1 else each for each in self.right("formulas")]
