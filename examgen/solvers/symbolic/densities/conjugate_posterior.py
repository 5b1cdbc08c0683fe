"""The posterior of one parameter, from a likelihood and a prior that the user writes."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.algebra import coefficients_by, exp_of, log_of, substituted, tidy
from examgen.solvers.symbolic.densities.families import Family, a, b, recognise, usual_range
from examgen.solvers.symbolic.densities.likelihood import FromSample, as_typed
from examgen.solvers.symbolic.densities.model import Ends, Model, model_of, split_indicator
from examgen.solvers.symbolic.densities.posterior_check import (
    Claim,
    require_posterior,
    require_posterior_of_data,
)
from examgen.solvers.symbolic.densities.samples import Sample, limits_from_data
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import WHOLE_LINE, by_name, require_among
from examgen.text.formulas.values import Expr

_LARGEST_EXACT_SHAPE = 12
_EXPONENT_MINUS_SHAPE = {"gamma": -1, "beta": -1, "inverse gamma": 1, "Pareto": 1, "discrete Pareto": 1}


class ConjugatePosterior(FromSample, name="conjugate-posterior", result="mean"):
    """The posterior of one parameter, if it is gamma, inverse or generalised gamma, beta, normal or Pareto.

    `bounds` is where the prior is positive, and may have symbols. By default it is the family's usual
    range. A parameter that ends a discrete support takes whole numbers, and its posterior is a discrete
    Pareto. A mean that does not exist is None; one in symbols holds where `condition` is positive.

    Also called: conjugate prior, Bayesian update, posterior mean, hyperparameters, Gaussian posterior.
    """

    commonest = ("exponent-for-shape", "normaliser-counted-once", "prior-dropped", "count-and-sum-swapped")

    prior: Formula
    """In the parameter, up to a constant factor. It may be improper."""

    example = {"density": "lam^x * exp(-lam) / factorial(x)", "prior": "lam^(a - 1) * exp(-b * lam)"}

    def check(self) -> None:
        self.require_one_variable()
        super().check()
        if self.prior.has(*self.known()):
            raise Refusal("the prior should not depend on the data", input="prior")
        model = self._model
        if model.discrete and not model.whole and sp.Tuple(*model.support).has(*self.parameters):
            message = "the support ends at a whole number, so it is unclear which values the parameter takes"
            raise Refusal(message, "Make the end itself the parameter, as in [1, N].", input="support")
        if any(
            isinstance(value, float) and not np.isfinite(value) for value in self.hyperparameters.values()
        ):
            raise Refusal("the density is 0 or undefined at one of the observations", input="data")
        linear = _terms(self.log_prior, self.parameters[0]).keys() == {*self.parameters}
        if linear and self.domain == WHOLE_LINE and not self.bounds:
            raise Refusal("it is unclear where this prior is positive", "Give 'bounds'.", input="prior")
        for positive in self._family.positive:
            if _is_at_most_zero(self._for_data(self._filled(positive))):
                message = f"the posterior is improper: it has the {self.family} form, but no finite area"
                raise Refusal(message, "Use a proper prior, or more data.", input="prior")
        prior, bounds = self._prior
        claim = Claim(
            self._sample, prior, bounds or WHOLE_LINE, self._family, (*self.update.values(),), self.domain
        )
        require_posterior(claim)
        if self.data is not None:
            require_posterior_of_data(claim, self._columns, [*self.hyperparameters.values()])

    def taken(self) -> set[Expr]:
        return self._symbols.union(self.prior.free_symbols, *(end.free_symbols for end in self.bounds or ()))

    @step
    def parameters(self) -> tuple[Expr, ...]:
        """The parameter that the prior is about."""
        others = self._symbols - {*self.known()}
        require_among(self.parameter or (), others, "density", "parameter")
        found = self.parameter or by_name(others & self.prior.free_symbols or others)
        if len(found) != 1:
            raise Refusal(
                "the posterior is of one parameter",
                "Name it under 'parameter'. For a mean and a precision, use normal-gamma-posterior.",
                input="parameter",
            )
        return found

    @step
    def _prior(self) -> tuple[Expr, Ends | None]:
        return _split_prior(self.prior, self.parameters[0], self.bounds)

    @step
    def _model(self) -> Model:
        bounds = (self._prior[1] or WHOLE_LINE,)
        return model_of(self.density, self.variable, self.parameters, bounds, self.support, self.discrete)

    def inseparable(self) -> str:
        return "no conjugate prior was found for this likelihood"

    @step
    def log_prior(self) -> Expr:
        """The logarithm of the prior, without constant terms."""
        return log_of(self._prior[0])

    @step
    def _log_posterior(self) -> Expr:
        return _collected(self.log_prior, self.log_likelihood, self.parameters[0])

    @step
    def kernel(self) -> Expr:
        """Prior times likelihood, up to a constant factor."""
        return exp_of(self._log_posterior)

    @step
    def domain(self) -> Ends:
        """Where the posterior is positive."""
        return _domain(self._sample, self._log_posterior, self._prior[1])

    @step
    def _recognised(self) -> tuple[Family, Ends]:
        return _recognised(self._log_posterior, self.parameters[0], self.domain, bool(self._model.whole))

    @step
    def _family(self) -> Family:
        return self._recognised[0]

    @step
    def family(self) -> str:
        """The name of the posterior's family."""
        return self._family.name

    @step
    def update(self) -> dict[str, Expr]:
        """The posterior's hyperparameters, as formulas."""
        return dict(zip(self._family.hyperparameters, self._recognised[1], strict=True))

    def _filled(self, formula: Expr) -> Expr:
        return substituted(formula, tuple(zip((a, b), self.update.values(), strict=True)))

    def _for_data(self, formula: Expr) -> Any:
        return formula if self.data is None else self.with_data(formula)

    @step
    def hyperparameters(self) -> dict[str, Any]:
        """The `update` with the data put in."""
        return {name: self._for_data(formula) for name, formula in self.update.items()}

    @step
    def posterior(self) -> Expr:
        """The normalised density."""
        if self.data is None:
            return self._filled(self._family.density)
        values = [as_typed(v) if isinstance(v, float) else v for v in self.hyperparameters.values()]
        if values[0].is_Integer and values[0] > _LARGEST_EXACT_SHAPE:
            values = [value.evalf(12) for value in values]
        return substituted(self._family.density, tuple(zip((a, b), values, strict=True)))

    @step
    def proper_if(self) -> list[Expr]:
        """What must be positive for the posterior to be proper, where a small sample may fall short."""
        return [each for each in map(self._filled, self._family.positive) if each.as_coeff_Add()[0] < 0]

    @step
    def condition(self) -> Expr:
        """What must be positive for the mean to exist."""
        return self._filled(self._family.has_mean)

    @step
    def _mean_rule(self) -> Expr:
        return self._family.mean

    @step
    def mean_formula(self) -> Expr | None:
        """The mean before the data are put in."""
        return None if _is_at_most_zero(self.condition) else tidy(self._filled(self._mean_rule))

    @step
    def mean(self) -> Any:
        """The posterior mean, as a formula if there are no data; none if it does not exist."""
        if self.data is None:
            return self.mean_formula
        first, second = self.hyperparameters.values()
        if _is_at_most_zero(self.with_data(self.condition)):
            return None
        if isinstance(first, float) and isinstance(second, float):
            return self._family.mean_at(first, second, self._mean_rule)
        return self.with_data(self.mean_formula)

    @mistake(replaces=log_prior)
    def prior_dropped(self) -> Expr:
        """The prior was left out; the posterior is proportional to the likelihood times the prior."""
        return sp.S.Zero

    @mistake(replaces=FromSample.sums)
    def average_for_sum(self) -> tuple[Expr, ...]:
        """The average of the data was used, but multiplying the densities gives their sum."""
        return tuple(total / self.size for total in self.right("sums"))

    @mistake(replaces=FromSample.sums)
    def count_and_sum_swapped(self) -> tuple[Expr, ...]:
        """The number of observations and their sum changed places."""
        return (self.size,) * len(self.coefficients)

    @mistake(replaces=FromSample.copies, part_of=count_and_sum_swapped)
    def sum_for_count(self) -> Expr:
        return next(iter(self.right("sums")), self.size)

    @mistake(replaces=update)
    def exponent_for_shape(self) -> dict[str, Expr]:
        """The exponent of the parameter was read as the shape, from which it differs by 1."""
        (name, shape), second = self.right("update").items()
        shift = _EXPONENT_MINUS_SHAPE.get(self.family, 0)
        return dict([(name, shape + shift), second])

    @mistake(replaces=_mean_rule)
    def mode_for_mean(self) -> Expr:
        """This is the posterior's mode, not its mean."""
        return self._family.mode

    @mistake(replaces=_mean_rule)
    def hyperparameters_swapped(self) -> Expr:
        """The two hyperparameters changed places in the formula for the mean."""
        return substituted(self._family.mean, ((a, b), (b, a)))

    @mistake(replaces=_mean_rule)
    def plain_ratio(self) -> Expr:
        """The mean was taken as the ratio of the two hyperparameters, which is right for the gamma alone."""
        return {"beta": a / b, "inverse gamma": b / a}.get(self.family, self._family.mean)


def _is_at_most_zero(value: Any) -> bool:
    return bool((isinstance(value, float) or value.is_number) and value <= 0)


@derivation
def _split_prior(prior: Expr, theta: Expr, bounds: Ends | None) -> tuple[Expr, Ends | None]:
    if prior == 0:
        raise Refusal("the prior is 0 everywhere", input="prior")
    require_plain_symbols(prior, "prior")
    inside, ends = split_indicator(prior, theta, bounds, "prior")
    return inside.as_independent(theta, as_Add=False)[1], ends


@derivation
def _terms(logarithm: Expr, theta: Expr) -> dict[Expr, Expr]:
    return {function: c for function, c in coefficients_by(logarithm, theta).items() if function != 1}


@derivation
def _collected(log_prior: Expr, log_likelihood: Expr, theta: Expr) -> Expr:
    terms = _terms(log_prior + log_likelihood, theta)
    return sp.Add(*(coefficient * function for function, coefficient in terms.items()))


@derivation
def _domain(sample: Sample, logarithm: Expr, bounds: Ends | None) -> Ends:
    (theta,) = sample.model.parameters
    low, high = bounds or WHOLE_LINE
    if sample.model.whole and low.is_number:
        low = sp.ceiling(low)
    least, most = limits_from_data(sample, theta)
    usual = usual_range(_terms(logarithm, theta), theta)
    lows = [end for end in (low, least) if end not in (-sp.oo, usual[0])] or [usual[0]]
    return sp.Max(*lows), sp.Min(high, most, usual[1])


@derivation
def _recognised(logarithm: Expr, theta: Expr, domain: Ends, whole: bool) -> tuple[Family, Ends]:
    if not (found := recognise(_terms(logarithm, theta), theta, domain, whole)):
        message = f"no conjugate posterior was found: {exp_of(logarithm)} from {domain[0]} to {domain[1]} is "
        message += f"no {'discrete' if whole else 'gamma, inverse gamma, beta, normal or'} Pareto density"
        raise Refusal(
            message, "Give the prior the form that the likelihood has in the parameter.", input="prior"
        )
    family, values = found
    return family, values if family.name != "normal" else tuple(map(tidy, values))
