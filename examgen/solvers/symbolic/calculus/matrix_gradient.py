"""Gradients, Jacobians and Hessians in matrix notation."""

from typing import Any, Literal

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.symbolic.calculus.differentials import chain_of, gradient_of, jacobian_of
from examgen.solvers.symbolic.calculus.matrix_check import is_derivative_at, require_derivative
from examgen.solvers.symbolic.calculus.matrix_problem import MatrixFormula, MatrixProblem, Setting, reshaped
from examgen.solvers.symbolic.calculus.points import is_on_kink
from examgen.solvers.symbolic.derivation import derivation
from examgen.text.formulas.arrays import value_of
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import factors_of, gathered, multiplied, transposed
from examgen.text.formulas.matrices.forms import written
from examgen.text.formulas.matrices.nodes import is_scalar, shape_of
from examgen.text.formulas.values import Expr

_MOST_LINKS_SHOWN = 8


class MatrixGradient(MatrixProblem, name="matrix-gradient", result="outcome"):
    """The gradient of a formula in vectors and matrices, or the Jacobian if the formula is a vector.

    `*` is the matrix product and `^T` the transpose. A gradient has the shape of the variable. A Jacobian
    has a row for each entry of the function.

    Also called: matrix calculus, vector calculus, matrix derivative, Jacobian, Hessian, quadratic form,
    trace, log-determinant, softmax gradient, denominator layout, numerator layout.
    """

    function: MatrixFormula
    """What to differentiate."""
    layout: Literal["numerator", "denominator"] | None = None
    """`numerator` transposes a gradient, so that it is a row. `denominator` transposes a Jacobian."""

    example = {"function": "(X*w - y)^T*(X*w - y)/2 + lam*w^T*w/2", "variable": "w"}

    def formulas(self) -> tuple[Expr, ...]:
        return (self.function,)

    def check(self) -> None:
        super().check()
        function, variable = self._function, self._setting.variable
        if not is_scalar(function) and max(shape_of(function)[1], shape_of(variable)[1]) > 1:
            message = "the function is no number, and this derivative of it is no plain matrix"
            fix = (
                "For a layer with the upstream gradient G, differentiate sum(G .* (...)). Or state 'shapes'."
            )
            raise Refusal(message, fix, input="function")
        require_derivative(function, variable, self._derivative)
        if (point := self._point) is not None:
            values = [value_of(formula, point) for formula in (function, self._derivative)]
            if not all(np.isfinite(value).all() for value in values) or is_on_kink(
                function, [variable], point
            ):
                raise Refusal("the function is undefined at this point, or has a kink there", input="at")
            if is_derivative_at(function, variable, self._derivative, point) is False:
                raise Refusal("the derivative fails the numeric check at this point", input="at")

    @step
    def _function(self) -> Expr:
        return self._setting.formulas[0]

    @step
    def is_jacobian(self) -> bool:
        """Whether the function is a vector."""
        return not is_scalar(self._function)

    @step
    def _derivative(self) -> Expr:
        found = (jacobian_of if self.is_jacobian else gradient_of)(self._function, self._setting.variable)
        if found is None:
            raise Refusal("no matrix formula was found for this Jacobian", input="function")
        return found

    @step
    def _is_flipped(self) -> bool:
        return self.layout == ("denominator" if self.is_jacobian else "numerator")

    @step
    def derivative(self) -> Expr:
        """The gradient or the Jacobian."""
        return _written(self._derivative, self._is_flipped)

    @step
    def value(self) -> Any:
        """The derivative at the point."""
        shape = shape_of(self._setting.variable)
        shape = (shape_of(self._function)[0], shape[0]) if self.is_jacobian else shape
        found = transposed(self._derivative) if self._is_flipped else self._derivative
        shape = shape[::-1] if self._is_flipped else shape
        if self.at is not None and self.derivative != _written(self._derivative, self._is_flipped):
            found = reshaped(self.derivative, self._setting)
            if shape_of(found) != shape:
                raise Refusal("with this mistake the derivative has the wrong shape")
        return self.at_point(found, shape)

    @step
    def outcome(self) -> Any:
        """The value if there is a point, or else the derivative."""
        return self.derivative if self.at is None else self.value

    @step
    def function_value(self) -> Any:
        """The function at the point."""
        return self.at_point(self._function, shape_of(self._function))

    @step
    def _hessian(self) -> Expr | None:
        variable = self._setting.variable
        return None if self.is_jacobian or shape_of(variable)[1] > 1 else _hessian(self._derivative, variable)

    @step
    def hessian(self) -> Expr | None:
        """The second derivatives of a number by a vector. None if they form no plain matrix formula."""
        return None if self._hessian is None else written(self._hessian)

    @step
    def hessian_value(self) -> Any:
        """The Hessian at the point."""
        size = shape_of(self._setting.variable)[0]
        return self.at_point(self._hessian, (size, size))

    @step
    def working(self) -> list[dict[str, Any]]:
        """From the outside in: each `part` of the function, the `gradient` by it, and its `operation`."""
        if self.is_jacobian:
            return []
        links = chain_of(self._function, self._setting.variable)[:-1]
        return [
            {"part": written(part), "gradient": written(gradient), "operation": part.func.__name__}
            for part, gradient in links
            if not isinstance(part, nodes.transpose)
        ][:_MOST_LINKS_SHOWN]

    @step
    def unsimplified(self) -> Expr | None:
        """The gradient as a sum over the places where the variable occurs, if it then simplifies."""
        if self.is_jacobian:
            return None
        found = chain_of(self._function, self._setting.variable)[-1].gradient
        return None if found == self._derivative or self._is_flipped else written(found)

    @mistake(replaces=_derivative)
    def taken_as_symmetric(self) -> Expr:
        """A matrix was treated as equal to its transpose. The gradient of $x^\\top A x$ is
        $(A + A^\\top) x$, which is $2Ax$ only for a symmetric $A$."""
        return _taken_as_symmetric(self.right("_derivative"))

    @mistake(replaces=_derivative)
    def factor_lost(self) -> Expr:
        """This is half the derivative. A square such as $w^\\top w$ has two factors, which gives a 2."""
        return self.right("_derivative") / 2

    @mistake(replaces=_derivative)
    def sign_lost(self) -> Expr:
        """The minus sign of an inner derivative was lost, so the gradient points the wrong way."""
        return -self.right("_derivative")

    @mistake(replaces=derivative)
    def transpose_dropped(self) -> Expr:
        """A transpose was dropped. A matrix that multiplies the variable enters the gradient transposed."""
        return self.right("derivative").replace(nodes.transpose, lambda inside: inside)

    @mistake(replaces=derivative)
    def order_reversed(self) -> Expr:
        """The factors stand in the wrong order. Matrices do not commute, and the shapes must fit."""
        return _reversed(self.right("derivative"), self._setting)

    @mistake(replaces=derivative)
    def matrix_product_for_entrywise(self) -> Expr:
        """A function that acts on each entry gives a product entry by entry, not a matrix product."""
        return self.right("derivative").replace(nodes.hadamard, nodes.product)


@derivation
def _written(derivative: Expr, flips: bool) -> Expr:
    return written(sp.Add(*map(transposed, sp.Add.make_args(derivative))) if flips else derivative)


@derivation
def _hessian(gradient: Expr, variable: Expr) -> Expr | None:
    try:
        found = (gradient_of if is_scalar(variable) else jacobian_of)(gradient, variable)
        if found is None:
            return None
        require_derivative(gradient, variable, found)
    except Refusal:
        return None
    return found


@derivation
def _taken_as_symmetric(formula: Expr) -> Expr:
    squares = [each for each in formula.atoms(nodes.array) if len({*shape_of(each)}) == 1]
    plain = formula.xreplace({nodes.transpose(each): each for each in squares})
    return gathered(plain.replace(nodes.product, multiplied))


@derivation
def _reversed(formula: Expr, setting: Setting) -> Expr:
    """Returns a written formula with the vectors and matrices of its outer products in reverse order."""
    arrays = [symbol for symbol, shape in setting.shapes.items() if shape != nodes.SCALAR]

    def reverse(term: Expr) -> Expr:
        sign, rest = term.as_coeff_Mul()
        numbers = [factor for factor in factors_of(rest) if not factor.has(*arrays)]
        return sign * nodes.in_order(*numbers, *(f for f in factors_of(rest)[::-1] if f not in numbers))

    return nodes.matrix(sp.Add(*map(reverse, sp.Add.make_args(formula.args[0]))))
