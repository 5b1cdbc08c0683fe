"""The Gaussian posterior of a vector, derived by completing the square in matrix notation."""

from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.symbolic.calculus.differentials import gradient_of
from examgen.solvers.symbolic.calculus.linear_systems import System, linear_system
from examgen.solvers.symbolic.calculus.matrix_minimiser import QuadraticProblem
from examgen.solvers.symbolic.calculus.matrix_problem import MatrixFormula, Setting, reshaped, setting_of
from examgen.solvers.symbolic.inputs import by_name, unused_symbol
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import inverted, multiplied
from examgen.text.formulas.matrices.forms import written
from examgen.text.formulas.matrices.shapes import symbols_in
from examgen.text.formulas.values import Expr


class GaussianPosterior(QuadraticProblem, name="gaussian-posterior-symbolic", result="mean"):
    """The posterior of a Gaussian vector after Gaussian observations whose mean is linear in it.

    An observation with an index, such as `x[i]`, stands for $n$ independent ones. A covariance that is a
    number stands for that multiple of the identity.

    Also called: Bayesian linear regression, completing the square, linear Gaussian model, posterior
    precision, Gaussian prior, MAP weights.
    """

    observation: MatrixFormula
    """What is observed, such as `y` or `x[i]`."""
    observation_mean: MatrixFormula
    """Its mean, such as `X*w`."""
    noise: MatrixFormula
    """Its covariance, such as `sigma^2*I`."""
    prior_mean: MatrixFormula = nodes.matrix(0)
    """The mean of the variable before the observation."""
    prior_covariance: MatrixFormula
    """Its covariance before the observation."""

    example = {
        "variable": "w",
        "observation": "y",
        "observation_mean": "X*w",
        "noise": "sigma^2*I",
        "prior_covariance": "tau^2*I",
    }

    def formulas(self) -> tuple[Expr, ...]:
        return (self.exponent,)

    def check(self) -> None:
        for name in ("observation", "noise", "prior_mean", "prior_covariance"):
            if getattr(self, name).has(self.variable):
                raise Refusal(f"'{name}' should not depend on the variable", input=name)
        if not self.observation_mean.has(self.variable):
            raise Refusal("'observation_mean' should depend on the variable", input="observation_mean")
        super().check()
        self.require_minimum(self._mean)

    @step
    def _data_term(self) -> Expr:
        term = _square(self.observation, self.observation_mean, self.noise)
        indices = by_name({index for entry in term.atoms(AppliedUndef) for index in entry.free_symbols})
        if len(indices) > 1:
            raise Refusal("the observations should have one index", input="observation")
        return sp.Sum(term, (*indices, 1, unused_symbol("n N m", {*symbols_in(term)}))) if indices else term

    @step
    def exponent(self) -> Expr:
        """Minus the log of prior times likelihood, up to a constant."""
        prior = _square(self.variable, self.prior_mean, self.prior_covariance)
        return _halves(self._data_term, prior)

    @step
    def _setting(self) -> Setting:
        # A covariance that is a single matrix, or the inverse of one, is symmetric.
        bare = [
            each.args[0].replace(nodes.inv, lambda inside: inside)
            for each in (self.noise, self.prior_covariance)
        ]
        names = [name for each in bare for name in nodes.parts_of(each.replace(nodes.product, sp.Mul))]
        plain = QuadraticProblem._setting.compute(self)
        found = [name for name in names if name.is_Symbol and plain.shapes.get(name, nodes.SCALAR)[1] > 1]
        symmetric = tuple(dict.fromkeys([*self.symmetric, *found]))
        return setting_of(self.formulas(), self.variable, self._declared, symmetric, self.at is not None)

    @step
    def _system(self) -> System:
        return linear_system(self._gradient, self._setting.variable, "function")

    @step
    def precision(self) -> Expr:
        """The inverse of the posterior covariance."""
        return written(self._system.left)

    @step
    def information(self) -> Expr:
        """The precision times the posterior mean."""
        return written(self._system.right)

    @step
    def _covariance(self) -> Expr:
        return inverted(self._system.left)

    @step
    def _mean(self) -> Expr:
        return multiplied(self._covariance, self._system.right)

    @step
    def covariance(self) -> Expr:
        """The posterior covariance."""
        return written(self._covariance)

    @step
    def mean(self) -> Expr:
        """The posterior mean, which is also the MAP estimate."""
        return written(self._mean)

    @step
    def mean_value(self) -> Any:
        """The mean for the values under `at`."""
        return self.at_point(self._mean, nodes.shape_of(self._setting.variable))

    @step
    def covariance_value(self) -> Any:
        """The covariance for the values under `at`."""
        size = nodes.shape_of(self._setting.variable)[0]
        return self.at_point(self._covariance, (size, size))

    @mistake(replaces=_covariance)
    def precision_for_covariance(self) -> Expr:
        """The precisions add, and their sum must be inverted to give the covariance."""
        return self._system.left

    @mistake(replaces=QuadraticProblem._gradient)
    def prior_dropped(self) -> Expr:
        """The prior was left out; this is the result of maximum likelihood."""
        return gradient_of(reshaped(_halves(self._data_term), self._setting), self._setting.variable)

    @mistake(replaces=QuadraticProblem._gradient)
    def prior_covariance_not_inverted(self) -> Expr:
        """The prior's covariance was added to the data's precision. It is the precisions that add."""
        prior = _square(self.variable, self.prior_mean, nodes.inv(self.prior_covariance))
        return gradient_of(reshaped(_halves(self._data_term, prior), self._setting), self._setting.variable)


def _halves(*squares: Expr) -> Expr:
    return nodes.matrix(sp.Add(*(nodes.in_order(sp.S.Half, square) for square in squares)))


def _square(value: Expr, mean: Expr, covariance: Expr) -> Expr:
    """Returns (value - mean)ᵀ covariance⁻¹ (value - mean), as written."""
    value, mean, covariance = (
        each.replace(nodes.matrix, lambda inside: inside) for each in (value, mean, covariance)
    )
    return nodes.product(nodes.transpose(value - mean), nodes.inv(covariance), value - mean)
