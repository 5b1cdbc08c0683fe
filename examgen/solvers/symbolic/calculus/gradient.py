"""The gradient, Jacobian and Hessian of formulas in single numbers."""

from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.calculus import rules
from examgen.solvers.symbolic.calculus.points import (
    Point,
    Values,
    completed,
    each_index,
    free_indices,
    is_on_kink,
    over_indices,
    require_numbers,
)
from examgen.solvers.symbolic.calculus.rules import Rule, Rules, derivative_of, pieces_of
from examgen.solvers.symbolic.calculus.slope_check import require_slope, require_slope_at
from examgen.solvers.symbolic.calculus.sums import Variables, marker, variables_in, with_new_indices
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import listed
from examgen.text.formulas.arrays import value_of
from examgen.text.formulas.values import Expr

_MOST_VARIABLES_IN_HESSIAN = 6


class Gradient(Solver, name="gradient", result="outcome"):
    """The partial derivatives of a formula, which may have sums over examples or classes.

    `log` is the natural logarithm, and angles are in radians. The derivative by `z[k]` is a formula in $k$.

    Also called: differentiate, partial derivative, chain rule, Jacobian, Hessian, second derivative,
    softmax derivative, Kronecker delta.
    """

    function: Annotated[tuple[Formula, ...], BeforeValidator(listed), Field(min_length=1)]
    """What to differentiate. A list of formulas gives their Jacobian, with a row for each."""
    variable: Variables | None = None
    """One name, an entry such as `w[j]`, or a list. By default every symbol without an index, by name."""
    at: Point | None = None
    """A value for each symbol, and a list for each that has an index. Indices count from 1."""

    example = {"function": "Sum((y[i] - w*x[i] - b)^2, (i, 1, n))", "variable": ["w", "b"]}

    def check(self) -> None:
        if self._whole.has(sp.floor, sp.ceiling, sp.sign):
            raise Refusal("step functions cannot be differentiated", input="function")
        for function, row in zip(self.function, self.jacobian, strict=True):
            for variable, derivative in zip(self.variables, row, strict=True):
                require_slope(function, variable, derivative)
                if self._point is not None:
                    self._check_point(function, variable, derivative, self._point)

    def _check_point(self, function: Expr, variable: Expr, derivative: Expr, point: Values) -> None:
        def is_smooth(values: Values) -> bool:
            finite = np.isfinite([value_of(function, values), value_of(derivative, values)]).all()
            return bool(finite) and not is_on_kink(function, [marker(variable)], values)

        for values in each_index([function, variable], point, cost=function + derivative):
            if not is_smooth(values):
                raise Refusal("the function is undefined at this point, or has a kink there", input="at")
            require_slope_at(function, variable, derivative, values)

    @step
    def _whole(self) -> Expr:
        return sp.Tuple(*self.function)

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The symbols or entries to differentiate by."""
        return variables_in(self._whole, self.variable)

    @step
    def _point(self) -> Values | None:
        if self.at is None:
            return None
        whole = sp.Tuple(*self.function, *self.variables)
        point = completed(self.at, whole, without=free_indices(whole))
        require_numbers(point, whole)
        return point

    @step
    def _chain_rule(self) -> Rule:
        return rules.times_inner

    @step
    def _product_rule(self) -> Rule:
        return rules.each_in_turn

    @step
    def _power_rule(self) -> Rule:
        return rules.exponent_down

    @step
    def _function_rule(self) -> Rule:
        return rules.known_derivative

    @step
    def jacobian(self) -> list[list[Expr]]:
        """The derivative of each function by each variable."""
        used = Rules(self._chain_rule, self._product_rule, self._power_rule, self._function_rule)
        return [
            [derivative_of(each, variable, used) for variable in self.variables] for each in self.function
        ]

    @step
    def gradient(self) -> list[Any]:
        """The derivative by each variable. For several functions it is the Jacobian."""
        return self.jacobian if len(self.function) > 1 else self.jacobian[0]

    @step
    def derivative(self) -> Any:
        """The one entry of the gradient, or all if there are several."""
        return self.gradient if len(self.gradient) > 1 else self.gradient[0]

    @step
    def value(self) -> Any:
        """The derivative at the point, with an entry for each value of an index that `at` leaves free."""
        if self._point is None:
            return None
        rows = self.gradient if len(self.function) > 1 else [self.gradient]
        found = [
            self._row_at_point(row, self.variables, of) for row, of in zip(rows, self.function, strict=True)
        ]
        values = np.vstack(found) if len(found) > 1 else found[0]
        return values + 0.0 if np.ndim(values) else float(values) + 0.0

    def _row_at_point(self, row: list[Expr], variables: tuple[Expr, ...], function: Expr) -> Any:
        """Returns the values of one function's derivatives. The variables' entries follow each other."""
        assert self._point is not None
        blocks = [over_indices(d, [function, v], self._point) for d, v in zip(row, variables, strict=True)]
        leading = over_indices(sp.S.Zero, [function], self._point).shape
        return (
            blocks[0] if len(blocks) == 1 else np.concatenate([b.reshape(*leading, -1) for b in blocks], -1)
        )

    @step
    def function_value(self) -> Any:
        """The function itself at the point; none for several functions."""
        if self._point is None or len(self.function) > 1:
            return None
        values = over_indices(self.function[0], [*self.function], self._point) + 0.0
        return values if np.ndim(values) else float(values)

    @step
    def outcome(self) -> Any:
        """The value if there is a point, or else the derivative."""
        return self.derivative if self.at is None else self.value

    @step
    def second_variables(self) -> tuple[Expr, ...]:
        """The variables of the Hessian's columns. They have other indices than those of its rows."""
        whole = sp.Tuple(*self.function, *self.variables, *self.jacobian[0])
        return tuple(
            with_new_indices(v, len(v.args), whole) if v.free_symbols - {v} else v for v in self.variables
        )

    @step
    def _hessian(self) -> list[list[Expr]] | None:
        if len(self.function) > 1 or len(self.variables) > _MOST_VARIABLES_IN_HESSIAN:
            return None
        rows = [
            [derivative_of(each, v, rules.RIGHT) for v in self.second_variables] for each in self.gradient
        ]
        try:
            for first, row in zip(self.gradient, rows, strict=True):
                for variable, second in zip(self.second_variables, row, strict=True):
                    require_slope(first, variable, second)
        except Refusal:
            return None
        return rows

    @step
    def hessian(self) -> Any:
        """The second derivatives of one function by up to six variables: a formula for one, else a matrix."""
        return self._hessian and (self._hessian if len(self._hessian) > 1 else self._hessian[0][0])

    @step
    def hessian_value(self) -> Any:
        """The Hessian at the point. None if it is undefined there, or too large to work out."""
        if self._hessian is None or self._point is None or free_indices(self._whole) - {*self._point}:
            return None
        try:
            rows = [
                self._row_at_point(r, self.second_variables, v)
                for r, v in zip(self._hessian, self.variables, strict=True)
            ]
        except Refusal:
            return None
        values = np.vstack([row.reshape(-1, row.shape[-1] if row.ndim else 1) for row in rows]) + 0.0
        if not np.isfinite(values).all():
            return None
        return values if values.size > 1 else values.item()

    @step
    def working(self) -> list[dict[str, Any]]:
        """For each `function` and `variable`: the `pieces` of the chain rule, and the `derivative`."""
        return [
            {"function": function, "variable": each, "pieces": pieces_of(function, each), "derivative": slope}
            for function, row in zip(self.function, self.jacobian, strict=True)
            for each, slope in zip(self.variables, row, strict=True)
        ]

    @mistake(replaces=_chain_rule)
    def inner_derivative_forgotten(self) -> Rule:
        """By the chain rule, the outer derivative is multiplied by the derivative of what is inside."""
        return rules.outer_only

    @mistake(replaces=_chain_rule)
    def inner_sign_lost(self) -> Rule:
        """The minus sign of an inner derivative was lost."""
        return rules.times_inner_without_sign

    @mistake(replaces=_chain_rule)
    def inner_factor_lost(self) -> Rule:
        """The constant factor of an inner derivative was lost."""
        return rules.times_inner_without_number

    @mistake(replaces=_product_rule)
    def derivatives_multiplied(self) -> Rule:
        """The derivative of a product is not the product of the derivatives: $(fg)' = f'g + fg'$."""
        return rules.all_at_once

    @mistake(replaces=_product_rule)
    def half_of_product_rule(self) -> Rule:
        """One factor was treated as a constant; the product rule has a term for each."""
        return rules.last_only

    @mistake(replaces=_power_rule)
    def exponent_not_brought_down(self) -> Rule:
        """The derivative of $u^k$ is $k u^{k-1}$; the factor $k$ is missing."""
        return rules.exponent_not_down

    @mistake(replaces=_power_rule)
    def exponent_not_lowered(self) -> Rule:
        """The derivative of $u^k$ is $k u^{k-1}$; the exponent was not lowered."""
        return rules.exponent_kept

    @mistake(replaces=_function_rule)
    def power_rule_for_exponential(self) -> Rule:
        """The exponent of $e^u$ was brought down as an extra factor; only its derivative is one."""
        return rules.exponent_of_e_down

    @mistake(replaces=_function_rule)
    def sigmoid_slope_with_plus(self) -> Rule:
        """The derivative of the sigmoid is $\\sigma(1 - \\sigma)$, with a minus."""
        return rules.sigmoid_with_plus

    @mistake(replaces=_function_rule)
    def outer_function_kept(self) -> Rule:
        """A function was kept as it is, but only the exponential is its own derivative."""
        return rules.unchanged

    @mistake(replaces=_function_rule)
    def outer_function_dropped(self) -> Rule:
        """Only the inside of a function was differentiated; the outer derivative is a factor too."""
        return rules.one


@derivation
def kinks(function: Expr, variables: tuple[Expr, ...]) -> list[Expr]:
    """Returns formulas that are 0 where the function changes from one piece to the next."""
    tests = function.rewrite(sp.Max, sp.Min, sp.Piecewise).atoms(sp.core.relational.Relational)
    found = [test.lhs - test.rhs for test in tests] + [call.args[0] for call in function.atoms(sp.Abs)]
    return [kink for kink in found if kink.has(*variables)]
