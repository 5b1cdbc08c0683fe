"""The bias, variance and mean squared error of an estimator, in symbols."""

import math

import sympy as sp
from sympy.core.function import AppliedUndef

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Formula
from examgen.solvers.symbolic.densities.model import Model
from examgen.solvers.symbolic.inputs import unused_symbol
from examgen.solvers.symbolic.moments.means import OfDensity, distribution, simplified
from examgen.solvers.symbolic.moments.sample_means import (
    extreme_symbols,
    mean_over_samples,
    require_simulated,
)
from examgen.text.formulas.values import Expr

LARGEST_SIZE = 1000
_MEAN, _VARIANCE = sp.symbols("_mean _variance")


class EstimatorBias(OfDensity, name="estimator-bias-symbolic", result="bias"):
    """The bias, variance and mean squared error of an estimator from independent observations, as formulas.

    The observations are described by their `density`, or else by their mean and variance alone.

    Also called: unbiased estimator, bias-variance decomposition, MSE, shrinkage, sample variance, Bessel's
    correction.
    """

    density: Formula | None = None
    """Of one observation."""
    observation_mean: Formula | None = None
    """The mean of one observation, in place of the density."""
    observation_variance: Formula | None = None
    """The variance of one observation, in place of the density."""
    estimator: Formula
    """In `x[1]`, `x[2]` and so on, in sums over `x[i]` and `xbar`, or in `x_max` or `x_min`."""
    target: Formula
    """What it estimates."""
    size: Formula | None = None
    """The number of observations. By default the end of the estimator's sums, or else $n$."""

    example = {
        "observation_mean": "mu",
        "observation_variance": "sigma^2",
        "estimator": "Sum(x[i], (i, 1, n)) / (n + 1)",
        "target": "mu",
    }

    def check(self) -> None:
        moments = (self.observation_mean, self.observation_variance)
        if sum(each is not None for each in moments) != (2 if self.density is None else 0):
            raise Refusal(
                "give either 'density', or 'observation_mean' and 'observation_variance'", input="density"
            )
        x, entries = self.variable, self.statistic.atoms(AppliedUndef)
        if x in self.statistic.free_symbols or any(e.name != x.name or len(e.args) > 1 for e in entries):
            raise Refusal(
                f"the estimator should write each observation as {x}[1] or {x}[i]", input="estimator"
            )
        if self.target.has(x, AppliedUndef, sp.Sum):
            raise Refusal("the target should not depend on the data", input="target")
        if not (self.count.is_Symbol or (self.count.is_Integer and 0 < self.count <= LARGEST_SIZE)):
            raise Refusal(f"'size' should be a symbol, or a whole number up to {LARGEST_SIZE}", input="size")
        for index in {entry.args[0] for entry in entries} | {
            e for s in self.statistic.atoms(sp.Sum) for e in s.limits[0][1:]
        }:
            if (index - 1).is_negative or (self.count - index).is_negative:
                raise Refusal(
                    f"there is no observation {index}", "They count from 1 to 'size'.", input="estimator"
                )
        _ = self.mean

    @step
    def count(self) -> Expr:
        """The `size`, as given or found."""
        if self.size is not None:
            return self.size
        ends = [limit[2] for total in self.estimator.atoms(sp.Sum) for limit in total.limits]
        if symbols := sp.Tuple(*ends).free_symbols:
            return min(symbols, key=str)
        # The average beside a sum up to 5 is that of 5 observations. Beside x[5] alone, it may be of more.
        has_summary = self.estimator.has(*self._averages, *extreme_symbols(self.variable))
        is_open = self.estimator.has(sp.Symbol("n")) or (has_summary and not ends)
        ends += [entry.args[0] for entry in self.estimator.atoms(AppliedUndef) if entry.args[0].is_Integer]
        if ends and not is_open:
            return sp.Max(*ends)
        return unused_symbol("n N", self._model.density.free_symbols)

    @step
    def _averages(self) -> tuple[Expr, ...]:
        return sp.Symbol(f"{self.variable}bar"), sp.Symbol(f"{self.variable}_bar")

    @step
    def statistic(self) -> Expr:
        """The estimator, with the average written as a sum."""
        index = unused_symbol("j i k l", self.estimator.atoms(sp.Symbol))
        average = sp.Sum(sp.Function(self.variable.name)(index), (index, 1, self.count)) / self.count
        ends = sp.Tuple(*(limit[2] for total in self.estimator.atoms(sp.Sum) for limit in total.limits))
        sizes = ends.free_symbols or {sp.Symbol("n")} - sp.Tuple(self.density or 0).free_symbols
        if len(sizes) > 1:
            raise Refusal("the sums should all run over one sample", input="estimator")
        known = dict.fromkeys(self._averages, average) | dict.fromkeys(sizes, self.count)
        return self.estimator.xreplace(known)

    @step
    def _model(self) -> Model:
        """The density. Without one it is normal, which is as good as any other for the first two moments."""
        normal = sp.exp(-((self.variable - _MEAN) ** 2) / (2 * _VARIANCE)) / sp.sqrt(2 * sp.pi * _VARIANCE)
        if self.density is None:
            return distribution(normal, self.variable, (-sp.oo, sp.oo), False)
        return distribution(self.density, self.variable, self.support, self.discrete)

    def _mean(self, statistic: Expr) -> Expr:
        if self.density is None and _degree(statistic, self.variable) > 2:
            message = "this needs more than the mean and variance of an observation"
            raise Refusal(message, "Give the 'density' in their place.", input="estimator")
        found = mean_over_samples(self._model, statistic, self.count)
        require_simulated(self._model, statistic, self.count, found)
        return self._in_given_symbols(found)

    def _in_given_symbols(self, formula: Expr) -> Expr:
        given = {_MEAN: self.observation_mean, _VARIANCE: self.observation_variance}
        return simplified(formula.xreplace(given)) if self.density is None else formula

    @step
    def uses_extreme(self) -> bool:
        """Whether the estimator is a function of the largest or the least observation."""
        return bool(self.statistic.has(*extreme_symbols(self.variable)))

    @step
    def moments(self) -> list[Expr]:
        """The mean of one observation, and that of its square."""
        return [self._in_given_symbols(self.mean_of(self.variable**power)) for power in (1, 2)]

    @step
    def mean(self) -> Expr:
        """The estimator's expectation."""
        return self._mean(self.statistic)

    @step
    def bias(self) -> Expr:
        """The expectation less the target."""
        return simplified(self.mean - self.target)

    @step
    def unbiased(self) -> bool:
        """Whether the bias is 0 whatever the parameters are."""
        return bool(self.bias == 0)

    @step
    def second_moment(self) -> Expr:
        """The expectation of the estimator's square."""
        return self._mean(self.statistic**2)

    @step
    def variance(self) -> Expr:
        """The estimator's variance."""
        return simplified(self.second_moment - self.mean**2)

    @step
    def mse(self) -> Expr:
        """The mean squared error: the variance plus the square of the bias."""
        return simplified(self.variance + self.bias**2)

    @mistake(replaces=bias)
    def target_not_subtracted(self) -> Expr:
        """This is the estimator's mean. The bias is by how much that exceeds the target."""
        return self.mean

    @mistake(replaces=bias)
    def sign_of_bias(self) -> Expr:
        """The bias is the mean less the target, not the other way round."""
        return simplified(self.target - self.mean)

    @mistake(replaces=variance)
    def mean_not_subtracted(self) -> Expr:
        """This is the mean of the square. The variance subtracts the square of the mean from it."""
        return self.second_moment

    @mistake(replaces=mse)
    def bias_not_squared(self) -> Expr:
        """The mean squared error adds the square of the bias to the variance, not the bias itself."""
        return simplified(self.variance + self.bias)

    @mistake(replaces=mse)
    def bias_left_out(self) -> Expr:
        """The mean squared error equals the variance only for an unbiased estimator."""
        return self.variance


def _degree(statistic: Expr, x: Expr) -> float:
    """Returns the degree of a polynomial in the observations, and infinity for any other statistic."""
    if not statistic.has(AppliedUndef, *extreme_symbols(x)):
        return 0
    if isinstance(statistic, AppliedUndef):
        return 1
    if isinstance(statistic, sp.Sum):
        return _degree(statistic.function, x)
    if statistic.is_Pow and statistic.exp.is_Integer and statistic.exp > 0:
        return int(statistic.exp) * _degree(statistic.base, x)
    degrees = [_degree(argument, x) for argument in statistic.args]
    return max(degrees) if statistic.is_Add else sum(degrees) if statistic.is_Mul else math.inf
