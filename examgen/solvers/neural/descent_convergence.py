"""The update rule of gradient descent as a formula, and the learning rates for which it converges."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.calculus.gradient import Gradient, kinks
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Name, Names, by_name, unused_symbol
from examgen.text.formulas.values import Expr

_MOST_VARIABLES = 10


class DescentConvergence(Solver, name="descent-convergence", result="outcome"):
    """A step of gradient descent or Newton's method in symbols, and the learning rates that converge.

    On a quadratic with one minimum, each step multiplies the distance from it by 1 − ηλ along each
    eigenvector of the Hessian, where λ is the eigenvalue. Converging means reaching the minimum from every
    start. The steps about convergence exist only for such a function. Symbols that are not variables count
    as positive constants.

    Also called: update rule, step size, range of learning rates, stability, oscillation, divergence, rate of
    convergence, condition number, ill-conditioning
    """

    function: Formula
    """What to minimise."""
    variable: Names | None = None
    """One name or a list. By default those of `start`, or else every symbol in alphabetical order."""
    learning_rate: Formula | None = None
    """η, as a number or formula; the symbol `eta` by default."""
    start: dict[Name, Formula] | None = None
    """The point to step from, in numbers or formulas. By default, the variables themselves."""

    example = {"function": "x^2 + 5*y^2", "learning_rate": 0.15}

    def check(self) -> None:
        if len(self.variables) > _MOST_VARIABLES:
            raise Refusal(f"the limit is {_MOST_VARIABLES} variables", input="function")
        if self.start is not None and self.start.keys() != set(self.variables):
            raise Refusal("'start' should have a value for each variable, and no other", input="start")
        if self.rate.is_positive is False:
            raise Refusal("'learning_rate' should be above 0", input="learning_rate")
        if any(kink.xreplace(self.start or {}) == 0 for kink in kinks(self.function, self.variables)):
            raise Refusal("the function has a kink at the start", input="start")
        if any(each.has(sp.nan, sp.zoo, sp.I) for each in self.update):
            raise Refusal("the gradient is undefined at the start", input="start")

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The symbols that the steps change."""
        return self.variable or tuple(self.start or by_name(self.function.free_symbols))

    @step
    def rate(self) -> Expr:
        """The learning rate."""
        if self.learning_rate is not None:
            return self.learning_rate
        return unused_symbol("eta alpha rho", self.function.free_symbols)

    @step
    def gradient(self) -> list[Expr]:
        """The derivative by each variable."""
        return Gradient(function=self.function, variable=self.variables).gradient

    @step
    def hessian(self) -> list[list[Expr]]:
        """The second derivatives."""
        return [[sp.diff(first, each) for each in self.variables] for first in self.gradient]

    def _stepped(self, direction: Any) -> list[Expr]:
        points = (x - each for x, each in zip(self.variables, direction, strict=True))
        return [_simplified(each.xreplace(self.start or {})) for each in points]

    @step
    def update(self) -> list[Expr]:
        """The point after a step of gradient descent."""
        return self._stepped([self.rate * each for each in self.gradient])

    @step
    def newton_update(self) -> list[Expr] | None:
        """The point after a full step of Newton's method."""
        if kinks(self.function, self.variables):
            return None
        direction = _newton_direction(sp.ImmutableMatrix(self.hessian), tuple(self.gradient))
        points = direction and self._stepped(direction)
        return None if not points or any(each.has(sp.nan, sp.zoo) for each in points) else points

    @step
    def curvatures(self) -> Any:
        """The Hessian's eigenvalues, ascending if they are numbers."""
        hessian = sp.ImmutableMatrix(self.hessian)
        if hessian.has(*self.variables) or kinks(self.function, self.variables):
            return None
        return _positive_eigenvalues(hessian)

    @step
    def factors(self) -> Any:
        """1 − ηλ for each eigenvalue λ."""
        return self.curvatures and [_plain(1 - self.rate * each) for each in self.curvatures]

    @step
    def largest_rate(self) -> Any:
        """Gradient descent converges for the rates above 0 and below this."""
        return self.curvatures and _plain(2 / sp.Max(*self.curvatures))

    @step
    def best_rate(self) -> Any:
        """The rate that converges fastest from the worst start."""
        if not (values := self.curvatures):
            return None
        ends = values if len(values) == 2 else (sp.Min(*values), sp.Max(*values))
        return _plain(sp.Integer(2) / sum(ends))

    @step
    def condition_number(self) -> Any:
        """The largest eigenvalue over the smallest."""
        return self.curvatures and _plain(sp.Max(*self.curvatures) / sp.Min(*self.curvatures))

    @step
    def convergence_factor(self) -> Any:
        """The largest size of the factors, by which a step shrinks the distance at worst."""
        return self.factors and _plain(sp.Max(*(_simplified(sp.Abs(each)) for each in self.factors)))

    @step
    def converges(self) -> bool | None:
        """Whether the learning rate converges. It exists only if all is given in numbers."""
        factor = self.convergence_factor
        return factor < 1 - 1e-12 if isinstance(factor, float) else None

    @step
    def outcome(self) -> Any:
        """The largest rate if there is one and no `start` is given, or else the update."""
        return self.update if self.start or self.curvatures is None else self.largest_rate

    @mistake(replaces=largest_rate)
    def overshooting_ruled_out(self) -> Any:
        """The factor $1 - \\eta\\lambda$ was kept above 0; steps still converge while it is above $-1$."""
        return self.curvatures and self.right("largest_rate") / 2

    @mistake(replaces=largest_rate)
    def smallest_curvature(self) -> Any:
        """The bound was taken from the flattest direction; the steepest one diverges first."""
        return self.curvatures and _plain(2 / sp.Min(*self.curvatures))

    @mistake(replaces=hessian)
    def factor_two_lost(self) -> list[list[Expr]]:
        """The coefficient of a square was taken as the curvature; the second derivative is twice that."""
        return [[each / 2 for each in row] for row in self.right("hessian")]

    @mistake(replaces=update)
    def wrong_direction(self) -> list[Expr]:
        """The gradient was added. It points uphill, so descent subtracts it."""
        return self._stepped([-self.rate * each for each in self.gradient])


def _plain(value: Expr) -> Any:
    """Returns a number as a float, and a formula simplified."""
    return float(value) if sp.sympify(value).is_number else _simplified(value)


@derivation
def _simplified(value: Expr) -> Expr:
    return min(value, sp.factor(value), sp.expand(value), key=sp.count_ops)


@derivation
def _newton_direction(hessian: Any, gradient: tuple[Expr, ...]) -> list[Expr] | None:
    if sp.cancel(hessian.det()) == 0:
        return None
    return [sp.cancel(each) for each in hessian.LUsolve(sp.Matrix(gradient))]


@derivation
def _positive_eigenvalues(hessian: Any) -> list[Any] | None:
    """Returns the eigenvalues, or None unless all are known to be positive."""
    if not hessian.free_symbols:
        numbers = np.linalg.eigvalsh(np.array(hessian.tolist(), float))
        return [float(f"{each:.14g}") for each in numbers] if numbers[0] > 1e-12 * abs(numbers[-1]) else None
    if not hessian.is_diagonal() and hessian.rows > 2:
        return None
    values = list(hessian.diagonal()) if hessian.is_diagonal() else hessian.eigenvals(multiple=True)
    positive = {symbol: sp.Dummy(positive=True) for symbol in hessian.free_symbols}
    return values if all(each.xreplace(positive).is_positive for each in values) else None
