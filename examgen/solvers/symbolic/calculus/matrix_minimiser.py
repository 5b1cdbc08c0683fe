"""The closed-form minimiser of a quadratic function of a vector or matrix."""

from functools import partial
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.symbolic.calculus.curvature import definite_for_minimum
from examgen.solvers.symbolic.calculus.differentials import gradient_of
from examgen.solvers.symbolic.calculus.linear_systems import (
    System,
    cleared,
    linear_system,
    solved,
    without_common_factor,
)
from examgen.solvers.symbolic.calculus.matrix_problem import MatrixFormula, MatrixProblem, Setting
from examgen.solvers.symbolic.calculus.minimum_check import is_minimum
from examgen.solvers.symbolic.calculus.points import Values
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import as_difference
from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import inverted
from examgen.text.formulas.matrices.forms import written
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr


class QuadraticProblem(MatrixProblem):
    """A function whose gradient is linear in the variable."""

    def unknowns(self) -> tuple[Expr, ...]:
        return (*super().unknowns(), self.variable)

    def objective(self) -> Expr:
        """Returns the shaped function whose minimum is wanted."""
        return self._setting.formulas[0]

    def require_minimum(self, solution: Expr) -> None:
        """Refuses a shaped solution that is not the minimum, at trial values or at the point."""
        if self._point is None:
            _require_minimum_of_trials(self.objective(), self._setting, solution)
        elif not _is_minimum_at(self.objective(), self._setting, solution, self._point):
            fix = "A matrix that must be inverted may be singular, or not positive definite."
            raise Refusal("for these values there is no single best point", fix, input="at")

    @step
    def _gradient(self) -> Expr:
        if not is_scalar(self.objective()):
            raise Refusal("the function should be a number", "State 'shapes'.", input="function")
        return gradient_of(self._setting.formulas[0], self._setting.variable)

    @step
    def gradient(self) -> Expr:
        """The gradient of the function."""
        return written(self._gradient)


class MatrixMinimiser(QuadraticProblem, name="matrix-minimiser", result="outcome"):
    """The vector or matrix that minimises a quadratic function, as a formula in matrix notation.

    A Gaussian's covariance or precision, listed as `symmetric`, can be the variable too. The formula holds
    where the matrices in it have inverses and the second derivative is positive definite, as the solution
    says. Without `at`, a function is refused if that fails for sample values: positive numbers, and positive
    definite square matrices.

    Also called: closed form, normal equations, least squares, weighted least squares, ridge regression,
    Tikhonov, minimum norm, pseudoinverse, Lagrange multipliers, argmin, minimizer.
    """

    function: MatrixFormula
    """What to minimise."""
    constraint: Annotated[MatrixFormula, BeforeValidator(as_difference)] | None = None
    """An equation that is linear in the variable, such as `C*w = d`."""
    maximise: bool = False
    """Whether the maximum is wanted."""

    example = {"function": "norm(X*w - y)^2 + lam*norm(w)^2", "variable": "w"}

    def formulas(self) -> tuple[Expr, ...]:
        return (self.function,) if self.constraint is None else (self.function, self.constraint)

    def objective(self) -> Expr:
        return -super().objective() if self.maximise else super().objective()

    def check(self) -> None:
        super().check()
        self.require_minimum(self._solution)

    @step
    def _system(self) -> System:
        variable = self._setting.variable
        zero = self._gradient if self.constraint is not None else cleared(self._gradient, variable)
        return without_common_factor(linear_system(zero, variable, "function"))

    @step
    def is_cleared(self) -> bool:
        """Whether the zero gradient was multiplied by an invertible matrix, to make it linear or shorter."""
        return self.constraint is None and cleared(self._gradient, self._setting.variable) != self._gradient

    @step
    def _condition(self) -> System | None:
        if self.constraint is None:
            return None
        variable, equation = self._setting.variable, self._setting.formulas[1]
        if max(shape_of(variable)[1], shape_of(equation)[1]) > 1 or not equation.has(variable):
            message = "the constraint should be a number or a column that depends on a vector variable"
            raise Refusal(message, input="constraint")
        return linear_system(equation, variable, "constraint")

    @step
    def equation(self) -> dict[str, Any]:
        """The zero gradient as `left` times the variable equals `right`; the other way round if `flipped`."""
        system = self._system
        return {"left": written(system.left), "right": written(system.right), "flipped": system.flipped}

    @step
    def condition(self) -> dict[str, Expr] | None:
        """The constraint as `left` times the variable equals `right`."""
        found = self._condition
        return {"left": written(found.left), "right": written(found.right)} if found else None

    @step
    def _inverse(self) -> Expr:
        return inverted(self._system.left)

    @step
    def _solution(self) -> Expr:
        return solved(self._system, self._inverse, self._condition)

    @step
    def minimiser(self) -> Expr:
        """The best value of the variable, as a formula."""
        return written(self._solution)

    @step
    def definite(self) -> list[dict[str, Any]]:
        """Each `formula` that must be positive definite at a best point, or above 0 if it `is_number`."""
        setting = self._setting
        slope = -self._gradient if self.maximise else self._gradient
        found = definite_for_minimum(slope, setting.variable, self._solution)
        return [{"formula": written(each), "is_number": is_scalar(each)} for each in found]

    @step
    def value(self) -> Any:
        """The minimiser for the values under `at`."""
        return self.at_point(self._solution, shape_of(self._setting.variable))

    @step
    def minimum(self) -> float | None:
        """The function at the minimiser, for the values under `at`."""
        if self._point is None:
            return None
        best = np.broadcast_to(value_of(self._solution, self._point), shape_of(self._setting.variable))
        return float(np.squeeze(value_of(self._setting.formulas[0], self._point | {self.variable: best})))

    @step
    def outcome(self) -> Any:
        """The value if there is a point, or else the minimiser."""
        return self.minimiser if self.at is None else self.value

    @mistake(replaces=_inverse)
    def not_inverted(self) -> Expr:
        """To solve $Hw = b$, multiply by the inverse of $H$, not by $H$."""
        return self._system.left

    @mistake(replaces=_system)
    def term_subtracted(self) -> System:
        """The penalty's term was subtracted from the matrix. Both gradients have the same sign."""
        return self._with_last_term(-1)

    @mistake(replaces=_system)
    def term_dropped(self) -> System:
        """The penalty's term is missing from the matrix; each part of the loss adds a term."""
        return self._with_last_term(0)

    @mistake(replaces=_system)
    def sign_lost(self) -> System:
        """A term kept its sign when it moved to the other side of the equation."""
        right = self.right("_system")
        return System(right.left, -right.right, right.flipped)

    @mistake(replaces=_condition)
    def constraint_ignored(self) -> None:
        """This is the best point without the constraint."""

    def _with_last_term(self, factor: int) -> System:
        right = self.right("_system")
        # The data's term shares its matrices with the other side, as X^T X does with X^T y.
        data = right.right.atoms(nodes.array)
        *others, penalty = sorted(
            sp.Add.make_args(right.left), key=lambda term: (not term.has(*data), -term.count(nodes.array))
        )
        return System(sp.Add(*others, factor * penalty), right.right, right.flipped) if others else right


@derivation
def _require_minimum_of_trials(objective: Expr, setting: Setting, solution: Expr) -> None:
    whole = sp.Tuple(objective, *setting.formulas)
    verdicts = {_is_minimum_at(objective, setting, solution, trial_values(whole, 9, seed=k)) for k in (0, 1)}
    if verdicts != {True}:
        message = "no single best point was found: the formula derived fails the numeric check"
        fix = "The function may be unbounded, or level in some direction. For a maximum, add maximise: true."
        raise Refusal(message, fix, input="function")


def _is_minimum_at(objective: Expr, setting: Setting, solution: Expr, values: Values) -> bool | None:
    variable, shape = setting.variable, shape_of(setting.variable)
    name = variable.args[0] if variable.args else variable

    is_symmetric = bool(variable.args and variable.args[3])
    # A symmetric matrix varies in the entries of one triangle alone.
    free = np.triu(np.ones(shape, bool)) if is_symmetric else np.ones(shape, bool)
    # One whose determinant or inverse is taken is a covariance or a precision.
    is_definite = is_symmetric and objective.has(nodes.det(variable), nodes.inv(variable))

    def at(formula: Expr, entries: Any) -> Any:
        point = np.zeros(shape)
        point[free] = entries
        point = np.where(free, point, point.T) if is_symmetric else point
        if is_definite and np.linalg.eigvalsh(point)[0] <= 0:
            return np.full(1, np.nan)
        return np.ravel(value_of(formula, values | {name: point}))

    best = np.broadcast_to(value_of(solution, values), shape)[free]
    constraints = partial(at, setting.formulas[1]) if len(setting.formulas) > 1 else None
    return is_minimum(lambda point: at(objective, point)[0], constraints, best)
