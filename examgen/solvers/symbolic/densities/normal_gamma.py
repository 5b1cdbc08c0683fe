"""The joint posterior of a normal mean and its precision or variance."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.algebra import coefficients_by, exp_of, log_of, tidy
from examgen.solvers.symbolic.densities.likelihood import FromSample
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.densities.samples import Sample, trial_samples
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import by_name
from examgen.text.formulas.values import Expr

Formulas = tuple[Expr, ...]
_NAMES = ("mean", "count", "shape", "rate")


class NormalGammaPosterior(FromSample, name="normal-gamma-posterior", result="hyperparameters"):
    """The posterior of a mean $\\mu$ and a precision $\\tau$, if it is normal-gamma.

    That is $N(\\mu \\mid m, 1/(\\kappa\\tau))\\, \\mathrm{Gamma}(\\tau \\mid a, b)$, with the `mean` $m$, the
    `count` $\\kappa$, the `shape` $a$ and the `rate` $b$. If the second parameter is the variance, the same
    numbers describe a normal-inverse-gamma posterior.

    Also called: Gaussian-gamma, normal-inverse-gamma, unknown mean and variance, conjugate prior.
    """

    prior: Formula
    """In both parameters, up to a constant factor. It may be improper."""

    example = {
        "density": "sqrt(tau / (2*pi)) * exp(-tau * (x - mu)^2 / 2)",
        "prior": "tau^(a - 1/2) * exp(-b*tau - kappa*tau*(mu - m)^2 / 2)",
    }

    def check(self) -> None:
        self.require_one_variable()
        require_plain_symbols(self.prior, "prior")
        if self.prior.has(*self.known(), sp.Piecewise) or self.prior == 0:
            raise Refusal(
                "the prior should be one formula in the parameters, without the data", input="prior"
            )
        if len(self.parameters) != 2:
            fix = "Name the mean and the precision or variance under 'parameter'."
            raise Refusal("the posterior is of two parameters", fix, input="parameter")
        super().check()
        _require_proportional(self._sample, self.prior, self._roles, tuple(self.update.values()))
        _, *positive = self.hyperparameters.values()
        if any(isinstance(value, float) and not value > 1e-12 for value in positive):
            raise Refusal("the posterior is improper", "Use a proper prior, or more data.", input="prior")

    def taken(self) -> set[Expr]:
        return set(self._symbols | self.prior.free_symbols)

    def inseparable(self) -> str:
        return "no normal-gamma posterior was found"

    @step
    def log_prior(self) -> Expr:
        """The logarithm of the prior, without constant terms."""
        return log_of(self.prior.as_independent(*self.parameters, as_Add=False)[1])

    @step
    def _roles(self) -> Formulas:
        return _roles(self.log_density, self.parameters)

    @step
    def location(self) -> Expr:
        """The parameter that is the mean."""
        return self._roles[0]

    @step
    def precision(self) -> Expr:
        """The precision: the other parameter, or its reciprocal."""
        return self._roles[1]

    @step
    def _coefficients(self) -> Formulas:
        return _coefficients(self.log_prior + self.log_likelihood, *self._roles)

    @step
    def kernel(self) -> Expr:
        """Prior times likelihood, up to a constant factor."""
        functions = _functions(*self._roles)
        return exp_of(sp.Add(*map(sp.Mul, self._coefficients, functions)))

    @step
    def update(self) -> dict[str, Expr]:
        """The posterior's `mean`, `count`, `shape` and `rate`, as formulas."""
        square, linear, plain, logarithm = self._coefficients
        count = sp.expand(-2 * square)
        # As a density of the variance, the same distribution has two more powers of the precision.
        shape = logarithm + sp.S.Half if self.precision.is_Symbol else -logarithm - sp.Rational(3, 2)
        rate = sp.expand(-plain) - sp.Mul(sp.S.Half, linear**2, 1 / count)
        return dict(zip(_NAMES, (tidy(linear / count), count, sp.expand(shape), rate), strict=True))

    @step
    def hyperparameters(self) -> dict[str, Any]:
        """The `update` with the data put in."""
        return {name: f if self.data is None else self.with_data(f) for name, f in self.update.items()}

    @mistake(replaces=log_prior)
    def prior_dropped(self) -> Expr:
        """The prior was left out; the posterior is proportional to the likelihood times the prior."""
        return sp.S.Zero

    @mistake(replaces=update)
    def whole_count_in_shape(self) -> dict[str, Expr]:
        """Each observation brings the square root of the precision, so it adds 1/2 to the shape, not 1."""
        right: dict[str, Expr] = self.right("update")
        return right | {"shape": right["shape"] + self.size / 2}

    @mistake(replaces=update)
    def square_not_completed(self) -> dict[str, Expr]:
        """The term that is left over from completing the square in the mean is missing from the rate."""
        right: dict[str, Expr] = self.right("update")
        return right | {"rate": sp.expand(-self._coefficients[2])}


def _functions(mean: Expr, precision: Expr) -> Formulas:
    (spread,) = precision.free_symbols
    return precision * mean**2, precision * mean, precision, sp.log(spread)


def _unrecognised(input: str) -> Refusal:
    fix = (
        "The second parameter should be the precision or the variance, and should scale the mean's prior too."
    )
    return Refusal(
        f"no normal-gamma posterior was found: the {input} does not have that form", fix, input=input
    )


@derivation
def _roles(log_density: Expr, parameters: Formulas) -> Formulas:
    """Returns the mean and the precision."""
    found = coefficients_by(log_density, *parameters).keys() - {1}
    for mean, spread in (parameters, parameters[::-1]):
        for precision in (spread, 1 / spread):
            if found <= {*_functions(mean, precision)}:
                return mean, precision
    raise _unrecognised("density")


@derivation
def _coefficients(logarithm: Expr, mean: Expr, precision: Expr) -> Formulas:
    found = coefficients_by(logarithm, mean, *precision.free_symbols)
    if not found.keys() <= {1, *_functions(mean, precision)}:
        raise _unrecognised("prior")
    return tuple(found.get(function, sp.S.Zero) for function in _functions(mean, precision))


@derivation
def _require_proportional(sample: Sample, prior: Expr, roles: Formulas, update: Formulas) -> None:
    """Refuses a posterior that is no constant multiple of prior times likelihood, for a trial sample."""
    mean, precision = roles
    (spread,) = precision.free_symbols
    values: dict[Expr, Any] = {s: 1.5 + k for k, s in enumerate(by_name(prior.free_symbols))}
    values |= {symbol: rows[0] for symbol, rows in trial_samples(sample).items()}
    m, count, shape, rate = (np.squeeze(sample.value(formula, values)) for formula in update)
    mu, other = np.array([[-1, 0.3, 2, 4, 1], [0.5, 2, 1, 0.2, 3]])[:, :, None]
    values |= {mean: mu, spread: other}
    joint = sample.model.log_density(values).sum(axis=1, keepdims=True) + log_value(prior, values)
    tau, stretch = (other, 1) if precision == spread else (1 / other, other**-2)
    claimed = (shape - 0.5) * np.log(tau) - rate * tau - count * tau * (mu - m) ** 2 / 2 + np.log(stretch)
    if not np.ptp(joint - claimed) < 1e-7 * (1 + abs(joint).max()):
        raise Refusal("the posterior that was found fails the numeric check", input="prior")
