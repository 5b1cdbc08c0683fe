"""The Fisher information of a density, and the Cramér-Rao bound."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.algebra import log_of
from examgen.solvers.symbolic.calculus import rules
from examgen.solvers.symbolic.densities.model import Model
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Names, by_name, require_among, unused_symbol
from examgen.solvers.symbolic.moments.means import OfDensity, simplified
from examgen.text.formulas.values import Expr, evaluate

Rows = list[list[Expr]]


class FisherInformation(OfDensity, name="fisher-information", result="information"):
    """The Fisher information, and the least variance that an unbiased estimator can have.

    With several parameters the results are matrices, in the order of `parameter`.

    Also called: Cramér-Rao lower bound, Cramer-Rao, CRLB, score function, efficiency, Jeffreys prior,
    asymptotic variance.
    """

    parameter: Names | None = None
    """One name or a list. Other symbols are known constants. By default every symbol but the variable."""
    size: Formula | None = None
    """The number of independent observations. By default $n$."""
    target: Formula | None = None
    """A function of the parameters, if the bound is for an estimator of that."""

    example = {"density": "lam^x * exp(-lam) / factorial(x)"}

    def check(self) -> None:
        require_among(self.parameters, self._model.density.free_symbols, "density", "parameter")
        require_plain_symbols(sp.Tuple(self.count, self.target or 0), "target")
        if not self.parameters or self.variable in self.parameters:
            raise Refusal("the density needs a parameter other than its variable", input="parameter")
        if sp.Tuple(*self._model.support).has(*self.parameters):
            message = "the support depends on the parameter, so the Cramér-Rao bound does not hold"
            raise Refusal(
                message, "If a symbol is a known constant, leave it out of 'parameter'.", input="density"
            )
        if self.count.is_positive is False:
            raise Refusal("'size' should be positive", input="size")
        _require_variance_of_score(self._model, self.parameters, sp.ImmutableMatrix(self._information))

    @step
    def parameters(self) -> tuple[Expr, ...]:
        """The unknown parameters."""
        symbols = self._model.density.free_symbols
        return self.parameter or by_name(symbols & {*self._model.parameters})

    @step
    def count(self) -> Expr:
        """The `size`, or else its symbol."""
        return unused_symbol("n N m", self.density.free_symbols) if self.size is None else self.size

    @step
    def log_density(self) -> Expr:
        """The logarithm of the density within its support."""
        return log_of(self._model.density)

    @step
    def score(self) -> list[Expr]:
        """The derivative of the log density by each parameter."""
        return [_slope(self.log_density, parameter) for parameter in self.parameters]

    @step
    def curvature(self) -> Rows | None:
        """The second derivatives of the log density. None if it has a kink."""
        if self.log_density.has(sp.Abs):
            return None
        return [[_slope(entry, parameter) for parameter in self.parameters] for entry in self.score]

    @step
    def _information(self) -> Rows:
        if self.curvature is None:
            return [[self.mean_of(one * other) for other in self.score] for one in self.score]
        return [[simplified(self.mean_of(-entry)) for entry in row] for row in self.curvature]

    @step
    def information(self) -> Any:
        """The Fisher information of one observation."""
        return _unwrapped(self._information)

    @step
    def _total(self) -> Rows:
        return [[self.count * entry for entry in row] for row in self._information]

    @step
    def sample_information(self) -> Any:
        """The Fisher information of all observations."""
        return _unwrapped(self._total)

    @step
    def bound(self) -> Any:
        """The Cramér-Rao bound on the variance of an unbiased estimator of the parameter, or of `target`."""
        total = sp.Matrix(self._total)
        if simplified(determinant := total.det(method="berkowitz")) == 0:
            raise Refusal(
                "the information has no inverse: the data cannot tell the parameters apart", input="density"
            )
        bound = total.adjugate() / determinant
        if self.target is not None:
            slopes = sp.Matrix([_slope(self.target, parameter) for parameter in self.parameters])
            bound = slopes.T * bound * slopes
        return _unwrapped(bound.applyfunc(simplified).tolist())

    @step
    def jeffreys_prior(self) -> Expr:
        """The root of the determinant of the information, to which Jeffreys' prior is proportional."""
        return sp.sqrt(simplified(sp.Matrix(self._information).det(method="berkowitz")))

    @mistake(replaces=_information)
    def sign_lost(self) -> Rows:
        """The information is minus the mean of the second derivative, so it is never negative."""
        return [[-entry for entry in row] for row in self.right("_information")]

    @mistake(replaces=_information)
    def reciprocal(self) -> Rows:
        """The information and the bound on the variance were confused; each is the inverse of the other."""
        return [[1 / entry if entry != 0 else entry for entry in row] for row in self.right("_information")]

    @mistake(replaces=_information)
    def mean_not_taken(self) -> Rows:
        """The information is a mean over the data, so the observation cannot remain in it."""
        return [[-entry for entry in row] for row in self.curvature or ()] or self.right("_information")

    @mistake(replaces=_total)
    def one_observation(self) -> Rows:
        """This counts one observation. The information of independent observations adds up."""
        return self._information


def _slope(function: Expr, parameter: Expr) -> Expr:
    return sp.Add(*(rules.derivative_of(term, parameter, rules.RIGHT) for term in sp.Add.make_args(function)))


def _unwrapped(rows: Rows) -> Any:
    return rows if len(rows) > 1 else rows[0][0]


@derivation
def _require_variance_of_score(model: Model, parameters: tuple[Expr, ...], information: Expr) -> None:
    """Refuses an information that is not the covariance of the score, taken by finite differences."""
    values = model.probes | {model.variables[0]: model.points}
    scores = []
    with np.errstate(all="ignore"):
        for parameter in parameters:
            up, down = (
                log_value(model.density, values | {parameter: values[parameter] + h}) for h in (1e-6, -1e-6)
            )
            scores.append(np.where(model.weights > 1e-14, (up - down) / 2e-6, 0))
        numeric = np.einsum("ipk,jpk,pk->ijp", scores, scores, model.weights)
        scale = np.sqrt(np.einsum("iip,jjp->ijp", numeric, numeric))
        blank = np.zeros(len(model.points))
        claimed = [[np.ravel(evaluate(e, model.probes)) + blank for e in row] for row in information.tolist()]
        agree = (abs(claimed - numeric) <= 0.02 * scale).all(axis=(0, 1))
    if agree.mean() < 0.5:
        raise Refusal("the information that was found fails the numeric check", input="density")
