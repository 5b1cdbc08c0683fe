"""The closed-form minimiser of a quadratic function of a vector or matrix."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.symbolic.calculus.differentials import NotLinear, gradient_of, matrix_of
from examgen.solvers.symbolic.calculus.matrix_problem import MatrixFormula, MatrixProblem, Setting
from examgen.solvers.symbolic.calculus.minimum_check import is_minimum
from examgen.solvers.symbolic.calculus.points import Values
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import as_difference
from examgen.text.formulas.arrays import trial_values, value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import (
    expanded,
    gathered,
    inverted,
    multiplied,
    split,
    summed,
    transposed,
)
from examgen.text.formulas.matrices.forms import written
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr


@dataclass(frozen=True)
class System:
    """The equation left · variable = right, or variable · left = right if it is `flipped`."""

    left: Expr
    right: Expr
    flipped: bool = False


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

    The formula holds where the matrices in it have inverses and the function is bounded.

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
        return _without_common_factor(linear_system(self._gradient, self._setting.variable, "function"))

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
        return _solved(self._system, self._inverse, self._condition)

    @step
    def minimiser(self) -> Expr:
        """The best value of the variable, as a formula."""
        return written(self._solution)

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
        *others, penalty = sorted(sp.Add.make_args(right.left), key=lambda term: -term.count(nodes.array))
        return System(sp.Add(*others, factor * penalty), right.right, right.flipped) if others else right


@derivation
def linear_system(formula: Expr, variable: Expr, input: str) -> System:
    """Returns the equation formula = 0 with the variable on the left, or refuses one that is not linear."""
    formula = _opened(formula)
    constant = sp.Add(*(term for term in sp.Add.make_args(formula) if not term.has(variable)))
    right = gathered(-constant)
    try:
        left = matrix_of(formula - constant, variable)
        has_steps = any(call.has(variable) for call in formula.atoms(sp.sign, sp.Heaviside))
        if left != 0 and not has_steps:
            return System(gathered(left), gathered(-_at_zero(formula, variable)))
    except NotLinear:
        if shape_of(variable)[1] > 1 and not formula.has(sp.sign, sp.Heaviside):
            row = nodes.array(sp.Symbol("_flipped"), *shape_of(variable)[::-1], 0)
            terms = sp.Add.make_args((formula - constant).xreplace({variable: nodes.transpose(row)}))
            with suppress(NotLinear):
                left = matrix_of(sp.Add(*map(transposed, terms)), row)
                return System(sp.Add(*map(transposed, sp.Add.make_args(left))), right, flipped=True)
    degree = "quadratic" if input == "function" else "linear"
    fix = "The solver 'minimiser' takes other functions, written out in single numbers."
    raise Refusal(f"no closed form was found: the {input} is not {degree} in the variable", fix, input=input)


def _opened(formula: Expr) -> Expr:
    """Returns the formula multiplied out, also inside its sums over examples."""
    return expanded(formula.replace(sp.Sum, lambda term, *limits: _sum_by_terms(term, limits)))


def _sum_by_terms(term: Expr, limits: tuple[Expr, ...]) -> Expr:
    return sp.Add(*(summed(piece, *limits) for piece in sp.Add.make_args(expanded(term))))


def _at_zero(formula: Expr, variable: Expr) -> Expr:
    """Returns a linear formula for a variable of 0."""
    if formula == variable or not formula.has(variable):
        return formula if formula != variable else sp.S.Zero
    if isinstance(formula, sp.Sum):
        return summed(_at_zero(formula.function, variable), *formula.limits)
    simplifying: dict[Expr, Any] = {nodes.product: multiplied, nodes.transpose: transposed}
    rebuild = simplifying.get(formula.func, formula.func)
    return rebuild(*(_at_zero(argument, variable) for argument in formula.args))


@derivation
def _without_common_factor(system: System) -> System:
    """Divides both sides by the number that stands before the longest term of the matrix."""
    longest = max(sp.Add.make_args(system.left), key=lambda term: (term.count(nodes.array), str(term)))
    factor = longest.as_coeff_Mul()[0] if is_scalar(longest) else split(longest)[0]
    left, right = (sp.Add(*(t / factor for t in sp.Add.make_args(s))) for s in (system.left, system.right))
    return System(left, right, system.flipped)


@derivation
def _solved(system: System, inverse: Expr, condition: System | None) -> Expr:
    free = multiplied(system.right, inverse) if system.flipped else multiplied(inverse, system.right)
    if condition is None:
        return free
    # Hw + Cᵀν = b gives w in terms of ν, and Cw = d then gives ν.
    spread = multiplied(inverse, transposed(condition.left))
    shortfall = condition.right - multiplied(condition.left, free)
    return free + multiplied(spread, inverted(multiplied(condition.left, spread)), shortfall)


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

    def of(formula: Expr) -> Any:
        return lambda point: np.ravel(value_of(formula, values | {name: point.reshape(shape)}))

    best = np.broadcast_to(value_of(solution, values), shape).ravel()
    constraints = of(setting.formulas[1]) if len(setting.formulas) > 1 else None
    return is_minimum(lambda point: of(objective)(point)[0], constraints, best)
