"""Densities, probabilities, quantiles and likelihoods of the named distributions."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import given, step_asked_by
from examgen.solvers.inputs import Array, Probability, Real, other_names
from examgen.solvers.mathematics.matrices import Point, Rows, require_size
from examgen.solvers.statistics.families import Law
from examgen.solvers.statistics.parameters import ALL_FAMILIES, standard_parameters
from examgen.solvers.statistics.special_functions import normal_tails, probability_between
from examgen.solvers.statistics.vector_families import VectorLaw

_OTHER_NAMES = {
    "gaussian": "normal",
    "t": "student-t",
    "chi-squared": "chi-square",
    "lognormal": "log-normal",
}
Family = Annotated[
    Literal[
        "normal",
        "log-normal",
        "uniform",
        "exponential",
        "gamma",
        "chi-square",
        "beta",
        "laplace",
        "student-t",
        "pareto",
        "bernoulli",
        "binomial",
        "poisson",
        "geometric",
        "negative-binomial",
        "hypergeometric",
        "discrete-uniform",
        "categorical",
        "multivariate-normal",
        "multinomial",
        "dirichlet",
    ],
    other_names(_OTHER_NAMES),
]
_LEAST_LOG = math.log(np.finfo(float).tiny)


def _from_log(value: float | None) -> float | None:
    """Returns e to this power, or None if that is too small or too large for a float."""
    return None if value is None or -_LEAST_LOG < abs(value) < math.inf else math.exp(value)


class Distribution(Solver, name="distribution", result="density"):
    """The density or mass, the cumulative probabilities, quantiles and moments of a named distribution.

    The parameters are: `normal` mean (0) and variance (1), sd or precision; `log-normal` mu and sigma;
    `uniform` and `discrete-uniform` low and high; `exponential` rate, or mean; `gamma` shape, and rate or
    scale; `chi-square` and `student-t` df; `beta` a and b; `laplace` mean (0) and scale; `pareto` shape and
    minimum; `bernoulli` p; `binomial` n and p; `poisson` rate; `geometric` p and start (1 counts the trials,
    0 the failures); `negative-binomial` r and p (it counts the failures); `hypergeometric` population,
    successes and draws; `categorical` probabilities (of 0, 1, …); `multivariate-normal` mean and covariance;
    `multinomial` n and probabilities; `dirichlet` alpha.

    A density or likelihood below 1e-308 is given only by its logarithm, which is natural.

    Also called: pdf, pmf, cdf, probability density, probability mass, tail probability, z-table, percentile,
    critical value, likelihood of data, log-likelihood, Gaussian, binomial, Poisson, Mahalanobis distance
    """

    family: Family
    """The name of the distribution."""
    parameters: dict[str, Any] = {}
    """Its parameters by name, such as {mean: 1, sd: 2}."""
    at: Point | None = None
    """The value x at which to take the density and the cumulative probabilities."""
    between: tuple[Real, Real] | None = None
    """The ends of an interval, both included."""
    level: Annotated[Probability, Field(gt=0, lt=1)] | None = None
    """The probability for `quantile`."""
    data: Rows | None = None
    """Independent observations, for the likelihood."""

    example = {"family": "normal", "parameters": {"mean": 1, "sd": 2}, "at": 4}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given,
            "mean",
            at="density",
            between="interval_probability",
            level="quantile",
            data="log_likelihood",
        )

    def check(self) -> None:
        require_size(
            len(self._law.mean) if isinstance(self._law, VectorLaw) else 1, at=self.at, data=self.data
        )
        if isinstance(self._law, VectorLaw) and (extra := given(self, "between", "level")):
            raise Refusal(f"'{extra[0]}' is for a distribution of one variable", input=extra[0])
        if self.between and self.between[0] > self.between[1]:
            raise Refusal("'between' should have its lower end first", input="between")

    @step
    def standard_form(self) -> dict[str, Any]:
        """The parameters, with a variance in place of an sd, and a rate in place of a scale."""
        return standard_parameters(self.family, self.parameters)

    @step
    def _law(self) -> Law | VectorLaw:
        law: Law | VectorLaw = ALL_FAMILIES[self.family][1](*self.standard_form.values())
        return law

    @step
    def discrete(self) -> bool:
        """Whether the distribution has masses, not a density."""
        return self._law.discrete

    @step
    def mean(self) -> float | Array | None:
        """The expectation, if it is finite."""
        return self._law.mean

    @step
    def variance(self) -> float | Array | None:
        """The variance if it is finite, or the covariance matrix of a vector."""
        return self._law.variance

    @step
    def sd(self) -> float | Array | None:
        """The standard deviation, or that of each entry of a vector."""
        if isinstance(variance := self.variance, np.ndarray):
            return np.sqrt(variance.diagonal())
        return variance and math.sqrt(variance)

    @step
    def z_score(self) -> float | None:
        """How many standard deviations `at` lies above the mean of a normal distribution."""
        if self.at is None or self.family != "normal":
            return None
        return float((self.at.item() - self.standard_form["mean"]) / self.standard_form["variance"] ** 0.5)

    @step
    def mahalanobis_squared(self) -> float | None:
        """(x − μ)ᵀ Σ⁻¹ (x − μ) at `at`, for a multivariate normal distribution."""
        if self.at is None or self.family != "multivariate-normal":
            return None
        return 2 * (self._log_at(self.standard_form["mean"]) - self._log_at(self.at))

    def _log_at(self, x: Array) -> float:
        return (
            self._law.log_density(x) if isinstance(self._law, VectorLaw) else self._law.log_density(x.item())
        )

    @step
    def log_density(self) -> float | None:
        """The logarithm of the density or mass at `at`."""
        return None if self.at is None else self._log_at(self.at)

    @step
    def density(self) -> float | None:
        """The density at `at`, or the probability of that value for a discrete distribution."""
        return _from_log(self.log_density)

    def just_below(self, x: float) -> float:
        """Returns the y for which X < x means X ≤ y."""
        return math.ceil(x) - 1 if self.discrete else x

    def _tail(self, side: int, strictly_below: bool) -> float | None:
        if self.at is None or isinstance(self._law, VectorLaw):
            return None
        if self.is_revised("z_score") and self.z_score is not None:
            return normal_tails(self.z_score)[side]
        return self._law.tails(self.just_below(self.at.item()) if strictly_below else self.at.item())[side]

    @step
    def cumulative(self) -> float | None:
        """P(X ≤ x)."""
        return self._tail(0, strictly_below=False)

    @step
    def above(self) -> float | None:
        """P(X > x)."""
        return self._tail(1, strictly_below=False)

    @step
    def below(self) -> float | None:
        """P(X < x)."""
        return self._tail(0, strictly_below=True)

    @step
    def at_least(self) -> float | None:
        """P(X ≥ x)."""
        return self._tail(1, strictly_below=True)

    @step
    def end_tails(self) -> list[tuple[float, float]] | None:
        """The probabilities to the left and to the right of each end of `between`."""
        if self.between is None or isinstance(self._law, VectorLaw):
            return None
        return [self._law.tails(self.just_below(self.between[0])), self._law.tails(self.between[1])]

    @step
    def interval_probability(self) -> float | None:
        """The probability of `between`."""
        return probability_between(*self.end_tails) if self.end_tails else None

    @step
    def quantile(self) -> float | None:
        """The least x with P(X ≤ x) at least `level`."""
        return self._law.quantile(self.level) if self.level and isinstance(self._law, Law) else None

    @step
    def log_densities(self) -> list[float] | None:
        """The logarithm of the density or mass of each observation."""
        return None if self.data is None else [*map(self._log_at, self.data)]

    @step
    def log_likelihood(self) -> float | None:
        """Their sum."""
        return sum(self.log_densities) if self.log_densities else None

    @step
    def likelihood(self) -> float | None:
        """The product of the observations' densities or masses."""
        return _from_log(self.log_likelihood)

    @mistake(replaces=standard_form)
    def variance_and_sd_confused(self) -> dict[str, Any]:
        """The variance was taken for the standard deviation, or the other way round."""
        swap = {"sd": "variance", "variance": "sd"}
        return standard_parameters(self.family, {swap.get(key, key): x for key, x in self.parameters.items()})

    @mistake(replaces=standard_form, only_if=lambda self: self.family in ("exponential", "gamma"))
    def rate_and_scale_confused(self) -> dict[str, Any]:
        """The rate was confused with its reciprocal, the scale."""
        right: dict[str, Any] = self.right("standard_form")
        return right | {"rate": 1 / right["rate"]}

    @mistake(replaces=just_below)
    def end_left_out(self, x: float) -> float:
        """The end value itself was put on the wrong side; for counts, it has a probability of its own."""
        return x

    @mistake(replaces=cumulative)
    def other_tail(self) -> float | None:
        """This is the probability of the other side; subtract it from 1."""
        return self._tail(1, strictly_below=False)

    @mistake(replaces=above, part_of=other_tail)
    def other_tail_above(self) -> float | None:
        return self._tail(0, strictly_below=False)

    @mistake(replaces=likelihood)
    def densities_added(self) -> float | None:
        """The observations' probabilities were added; for independent observations they are multiplied."""
        return sum(map(math.exp, self.log_densities)) if self.log_densities else None
