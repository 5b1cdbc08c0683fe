"""The maximum a posteriori estimator, from a density and a prior that the user writes."""

from dataclasses import replace

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.algebra import by_logarithm, log_of, slope_of
from examgen.solvers.symbolic.densities.maximum import at_edges_or_median
from examgen.solvers.symbolic.densities.mle import MaximumLikelihood
from examgen.solvers.symbolic.densities.model import Model, split_indicator
from examgen.solvers.symbolic.densities.samples import Sample, limits_from_data
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import by_name
from examgen.text.formulas.values import Expr, evaluate


class MaximumPosterior(MaximumLikelihood, name="map-estimate-symbolic"):
    """The value of the parameters at which prior times likelihood is largest, as a formula.

    It takes the inputs of `mle`, and a prior that need not be conjugate. A formula in the prior's symbols
    holds where it lies inside the parameter's range, as it does for a beta prior with both above 1.

    Also called: MAP, maximum a posteriori, posterior mode, penalised likelihood, regularised estimate.
    """

    prior: Formula
    """In the parameters, up to a constant factor."""

    example = {"density": "theta^x * (1 - theta)^(1 - x)", "prior": "theta^(a - 1) * (1 - theta)^(b - 1)"}

    def check(self) -> None:
        self.read_table()
        require_plain_symbols(self.prior, "prior")
        if self.prior.has(*self.known()) or self.prior == 0:
            raise Refusal("the prior should be positive, and should not depend on the data", input="prior")
        self.parameter = self.parameter or by_name(self._symbols & self.prior.free_symbols) or None
        self.prior, self.bounds = split_indicator(self.prior, self.parameters[0], self.bounds, "prior")
        if any(call.has(*self.parameters) for call in self.prior.atoms(sp.Abs, sp.Max, sp.Min)):
            fix = "Give 'bounds' for one side of it, and the prior's formula on that side."
            raise Refusal(
                "no closed form was found: the maximum may lie on the prior's kink", fix, input="prior"
            )
        super().check()
        # A number has been checked against its rivals, but a formula must hold for all data and constants.
        if self.data is None or {*self._model.constants} - {*self.known()}:
            for parameter, estimator in at_edges_or_median(self._sample):
                if _may_pull_away(self._sample, parameter, estimator):
                    message = f"no closed form was found: the prior may pull {parameter} off {estimator}"
                    raise Refusal(message, "Give 'data', and numbers for the constants.", input="prior")

    def taken(self) -> set[Expr]:
        return set(self._symbols | self.prior.free_symbols)

    @step
    def _model(self) -> Model:
        return _with_prior(MaximumLikelihood._model.compute(self), self.prior)

    @step
    def log_prior(self) -> Expr:
        """The logarithm of the prior, without constant terms."""
        return log_of(self._model.prior)

    @step
    def objective(self) -> Expr:
        """The log posterior, up to a constant."""
        terms = by_logarithm(sp.Add.make_args(self.log_likelihood + self.log_prior))
        return sp.Add(*(logarithm * weight for logarithm, weight in terms.items()))

    @mistake(replaces=log_prior)
    def prior_dropped(self) -> Expr:
        """The prior was left out; this is the maximum likelihood estimate."""
        return sp.S.Zero

    @mistake(replaces=log_prior)
    def prior_for_each_observation(self) -> Expr:
        """The prior was counted once for each observation, but it enters the posterior only once."""
        return self.size * self.right("log_prior")

    @mistake(replaces=log_prior)
    def prior_subtracted(self) -> Expr:
        """The log prior was subtracted. The posterior is prior times likelihood, so their logs add."""
        return -self.right("log_prior")


@derivation
def _may_pull_away(sample: Sample, parameter: Expr, estimator: Expr) -> bool:
    """Returns whether the prior anywhere favours other values than this median or end of the support."""
    model = sample.model
    slope = slope_of(log_of(model.prior), parameter)
    scales = np.array([1, 100])[:, None, None]
    slopes = [evaluate(slope, model.probes | {s: model.probes[s] * scales}) for s in model.probes]
    slopes += [evaluate(slope, model.probes | {parameter: model.probes[parameter] / 100})]
    low, high = limits_from_data(sample, parameter)
    rises, falls = any(np.any(each > 0) for each in slopes), any(np.any(each < 0) for each in slopes)
    return bool((rises and estimator != high) or (falls and estimator != low))


@derivation
def _with_prior(model: Model, prior: Expr) -> Model:
    prior = prior.as_independent(*model.parameters, as_Add=False)[1]
    rows = model.probes[model.parameters[0]].shape
    constants = by_name(prior.free_symbols - {*model.probes})
    probes = {constant: np.full(rows, 2.5 + k) for k, constant in enumerate(constants)}
    return replace(model, prior=prior, probes=model.probes | probes)
