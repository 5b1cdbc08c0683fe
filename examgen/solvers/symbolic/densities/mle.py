"""Maximum likelihood from a density that the user writes."""

from typing import Annotated, Any

import numpy as np
import sympy as sp
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Count, Formula, Label, Labels, Matrix, Vector, either
from examgen.solvers.symbolic.algebra import (
    Solution,
    is_root,
    substituted,
    without_numeric_factors,
)
from examgen.solvers.symbolic.densities.likelihood import FromSample
from examgen.solvers.symbolic.densities.maximum import (
    at_edges_or_median,
    chosen_median,
    clipped,
    newton,
    reachable_bounds,
    solved_score,
)
from examgen.solvers.symbolic.densities.maximum_check import Limits, maximises_trial_samples, require_maximum
from examgen.solvers.symbolic.densities.model import Ends, Model
from examgen.solvers.symbolic.densities.outcome_table import count_symbols, counts_of, likelihood_of
from examgen.solvers.symbolic.densities.radial import as_radial
from examgen.solvers.symbolic.densities.samples import Sample, extremes, median_of
from examgen.solvers.symbolic.densities.score import (
    reciprocal,
    score_of,
    score_with_exponents_kept,
    with_falling_logs_negated,
)
from examgen.solvers.symbolic.densities.separation import Separation, separate
from examgen.solvers.symbolic.inputs import WHOLE_LINE, Names, require_among, unused_symbol
from examgen.text.formulas.values import Expr, evaluate


class MaximumLikelihood(FromSample, name="mle", result="maximiser"):
    """The maximum likelihood estimator from independent observations of a density.

    With several parameters, each result is a mapping by their names. A maximum outside `bounds` gives
    way to the nearer bound. The location of a Laplace density is the median.

    Also called: MLE, maximum likelihood, log likelihood, score equation, likelihood of a table.
    """

    commonest = ("upside-down", "sample-mean", "normaliser-counted-once", "bounds-ignored", "inner-sign-lost")

    density: Formula | None = None
    """Of one observation. Symbols other than the variable and the parameters are known constants."""
    table: Annotated[dict[Label, Formula], Field(min_length=2)] | None = None
    """The probability of each outcome, in place of a density."""
    data: Annotated[Any, either("a list of numbers, rows or outcomes", Vector, Matrix, Labels)] | None = None
    """The observations, or a row for each: the variables, then any covariates. Without them, the results
    are formulas in their number and their sums."""
    counts: dict[Label, Count] | None = None
    """How often each outcome of the `table` was observed, in place of `data`."""
    binary: Names = ()
    """Those of several variables that are 0 or 1, so that $y^2$ is written as $y$."""
    break_ties: bool = False
    """Whether to take the midpoint if all values between the middle two observations are as likely."""

    example = {"density": "lam * exp(-lam * x)", "data": [1.2, 0.7, 2.5]}

    def read_table(self) -> None:
        """Turns a table into a density in the counts of its outcomes, with those as the one observation."""
        if self.table and self.variable == count_symbols(self.table):
            return
        if (self.density is None) == (self.table is None):
            raise Refusal(f"the solver {self.name} needs 'density', or else 'table'", input="density")
        if self.table:
            counts = counts_of(self.table, None if self.data is None else list(self.data), self.counts)
            self.density, self.variable = likelihood_of(self.table), count_symbols(self.table)
            self.data = counts and np.array([counts], float)
        elif self.counts is not None or isinstance(self.data, list):
            raise Refusal("'counts' and outcomes that are not numbers need a 'table'", input="data")

    _radial = None

    def read_region(self) -> None:
        """Turns a density on a disc or the like into one of the distance, with the data's distances."""
        if len(self.variable) < 2 or self.covariate or self.support or self.discrete:
            return
        radius = unused_symbol("r s t", self.density.free_symbols)  # type: ignore[union-attr]
        self._radial = as_radial(self.density, self.variable, radius)
        if self._radial:
            if self.data is not None:
                self.data = evaluate(self._radial.distance, self.right("_columns"))
            self.density, self.variable, self.discrete = self._radial.density, (radius,), False

    @step
    def distance(self) -> Expr | None:
        """For a density on a disc, diamond or square, the formula that its one variable stands for."""
        return self._radial and self._radial.distance

    def check(self) -> None:
        self.read_table()
        self.read_region()
        require_among(self.binary, {*self.variable}, "variables", "binary")
        for label in self.binary:
            if self.data is not None and not np.isin(self._columns[label], (0, 1)).all():
                raise Refusal(f"'{label}' should be 0 or 1 in every observation", input="data")
        super().check()
        if self.bounds and not all(end.is_number for end in self.bounds):
            raise Refusal("'bounds' should be numbers", input="bounds")
        may_have_peaks = len(self.sums) != len(self.score) and not self.table
        if self._solution is None and (self.data is None or may_have_peaks or self.fixed):
            message = "no closed form was found for the solution of the likelihood equations"
            raise Refusal(message, "With 'data', one is often found numerically.", input="density")
        numeric = self.data is not None and not {*self._model.constants} - {*self.known()}
        if self.estimator is None and not numeric and self._solution is not None:
            message = "no estimator was found: the formula derived is not the maximum of every sample"
            fix = "Give 'data' and numbers for the constants, or 'bounds' that hold only one peak."
            raise Refusal(message, fix, input="density")
        if self.data is not None:
            estimate = self._by_symbol(self.estimate)
            if all(isinstance(value, float) for value in estimate.values()):
                require_maximum(self._model, estimate, self._limits, self._columns)

    @step
    def _model(self) -> Model:
        density: Expr = self.density
        for label in self.binary:
            one, zero = (density.xreplace({label: sp.Integer(k)}) for k in (1, 0))
            density = one**label * zero ** (1 - label)
        return self.model_for(density)

    @step
    def _sample(self) -> Sample:
        return Sample(self._model, self.known(), self._index, self.size, counted=bool(self.table))

    @step
    def _data_values(self) -> dict[Expr, Any]:
        values, median = self._sample.basic_values(self._columns), median_of(self.variable[0])
        if median in self.fixed.values():
            limits = self._limits if self.fixed.get(self.parameters[0].name) == median else (-np.inf, np.inf)
            values[median] = chosen_median(self._columns[self.variable[0]], limits, self.break_ties)
        return values

    @step
    def _bounds(self) -> Ends:
        low, high = self.bounds or WHOLE_LINE
        return (sp.ceiling(low), sp.floor(high)) if self.parameters[0] in self._model.whole else (low, high)

    @step
    def _limits(self) -> Limits:
        return float(self._bounds[0]), float(self._bounds[1])

    @step
    def _reachable(self) -> Ends:
        return reachable_bounds(self._sample, self._bounds) if self.bounds else WHOLE_LINE

    @step
    def bounded(self) -> bool:
        """Whether some data would put the maximum outside `bounds`, so that the estimator names them."""
        return self._reachable != WHOLE_LINE

    @step
    def fixed(self) -> dict[str, Expr]:
        """The estimators that no derivative gives: of an end of the support, or of a Laplace location."""
        return {parameter.name: value for parameter, value in at_edges_or_median(self._sample)}

    @step
    def _smooth(self) -> tuple[Expr, ...]:
        return tuple(parameter for parameter in self.parameters if parameter.name not in self.fixed)

    def separation(self) -> Separation | Expr:
        if not self._smooth:
            return Separation((), (), sp.S.Zero, self._model.density)
        return separate(self._model, self.known(), self._smooth)

    def inseparable(self) -> str:
        return "no closed form was found for the estimator"

    @step
    def objective(self) -> Expr:
        """What is maximised: the log likelihood."""
        return self.log_likelihood

    @step
    def score(self) -> tuple[Expr, ...]:
        """The derivative of the log likelihood by each parameter that is not `fixed`."""
        return score_of(self.objective, self._smooth)

    @step
    def _solution(self) -> Solution | None:
        found = self._solved_with({})
        if found is None and self._without_mistakes is not None:
            raise Refusal("with this mistake the likelihood equations have no plausible solution")
        return found

    def _solved_with(self, held: Solution) -> Solution | None:
        """Solves the likelihood equations of the parameters that are neither `fixed` nor held."""
        known = {sp.Symbol(name): value for name, value in self.fixed.items()} | held
        free = {p: score for p, score in zip(self._smooth, self.score, strict=True) if p not in known}
        return solved_score(self._sample, tuple(free.values()), tuple(free), tuple(known.items()))

    def _within_bounds(self, solution: Solution | None) -> Solution | None:
        """Holds the first parameter within its bounds, and fits the others to it."""
        if not (solution and self.bounded):
            return solution
        first = {self.parameters[0]: clipped(solution[self.parameters[0]], self._reachable)}
        return self._solved_with(first) if len(solution) > 1 else first

    @step
    def unbounded(self) -> Any:
        """The solution of the likelihood equations whatever the bounds; None if no formula gives it."""
        return self._solution and self._by_name(self._solution)

    @step
    def estimator(self) -> Any:
        """A formula in the number of observations and their sums, or None if only numbers can be found."""
        found = self._within_bounds(self._solution)
        if not found or self._model.whole & {*self._smooth}:
            return None
        is_mistake = self._without_mistakes is not None
        if is_mistake or maximises_trial_samples(self._sample, tuple(found.items()), self._limits):
            return self._by_name(found)
        return None

    @step
    def stationary(self) -> Any:
        """The estimator's value for the data, whatever the bounds."""
        if self.data is None:
            return None
        formulas = self.unbounded if self.bounded or self.estimator is None else self.estimator
        if formulas is None:
            return self._by_name(newton(self._model, self.objective, self.summaries(self.objective)))
        return self._by_name(self._values_of(formulas))

    @step
    def estimate(self) -> Any:
        """The value within the bounds that makes the data most likely."""
        if self.data is None:
            return None
        values = self._by_symbol(self.stationary)
        if self.bounded and self.estimator is not None:
            values = self._values_of(self.estimator)
        if isinstance(first := values[self.parameters[0]], float):
            values[self.parameters[0]] = float(np.clip(first, *self._limits)) + 0.0
        if rounded := self._model.whole & {*self._smooth}:
            values = self._best_whole_number(values, min(rounded, key=str))
        return self._by_name(values)

    def _values_of(self, formulas: Any) -> dict[Expr, Any]:
        return {
            parameter: self.with_data(formula) for parameter, formula in self._by_symbol(formulas).items()
        }

    def _best_whole_number(self, values: dict[Expr, Any], parameter: Expr) -> dict[Expr, Any]:
        """Rounds the only parameter up or down, whichever makes the data more likely."""
        if len(values) > 1 or not isinstance(value := values[parameter], float):
            message = f"no estimator was found for the whole number {parameter} beside other unknowns"
            raise Refusal(message, "Put in numbers for the other symbols.", input="density")
        either = np.array([[np.floor(value)], [np.ceil(value)]])
        heights = self._model.log_posterior(self._columns | {parameter: either})
        return {parameter: float(either[np.nan_to_num(heights, nan=-np.inf).argmax(), 0])}

    @step
    def at_bound(self) -> bool:
        """Whether the first parameter's estimate is one of its bounds."""
        return self.data is not None and self._by_symbol(self.estimate)[self.parameters[0]] in self._limits

    @step
    def maximiser(self) -> Any:
        """The estimate if there are data, or else the estimator."""
        return self.estimator if self.data is None else self.estimate

    def _by_name(self, values: dict[Expr, Any]) -> Any:
        named = {parameter.name: values[parameter] for parameter in self.parameters}
        return named if len(named) > 1 else named[self.parameters[0].name]

    def _by_symbol(self, result: Any) -> dict[Expr, Any]:
        return {p: result[p.name] if isinstance(result, dict) else result for p in self.parameters}

    def _changed(self, change: Any) -> Any:
        """Returns the estimator with each of its formulas changed, before the bounds apply."""
        found = self._within_bounds(self._solution and {p: change(f) for p, f in self._solution.items()})
        return found and self._by_name(found)

    @mistake(replaces=FromSample.copies)
    def one_observation_fewer(self) -> Expr:
        """This has $n - 1$ as in the unbiased variance, but every observation counts in the likelihood."""
        return self.size - 1

    @mistake(replaces=_bounds)
    def bounds_ignored(self) -> Ends:
        """The range of the parameter was ignored; outside it, the maximum moves to the nearer bound."""
        return WHOLE_LINE

    @mistake(replaces=fixed)
    def wrong_end(self) -> dict[str, Expr]:
        """The wrong extreme of the data was taken; the support must hold every observation."""
        low, high = extremes(self.variable[0])
        right = self.right("fixed")
        return {name: substituted(value, ((low, high), (high, low))) for name, value in right.items()}

    @mistake(replaces=score)
    def inner_sign_lost(self) -> tuple[Expr, ...]:
        """By the chain rule, the derivative of $\\ln(1 - a)$ is $-1/(1 - a)$; the minus sign was lost."""
        return score_of(with_falling_logs_negated(self.objective, self._smooth), self._smooth)

    @mistake(replaces=score)
    def factor_lost_in_derivative(self) -> tuple[Expr, ...]:
        """A constant factor was lost in the derivative of the log likelihood."""
        return tuple(map(without_numeric_factors, score_of(self.objective, self._smooth)))

    @mistake(replaces=score)
    def exponent_not_lowered(self) -> tuple[Expr, ...]:
        """The exponent of a power was not lowered by one in the derivative."""
        return score_with_exponents_kept(self.objective, self._smooth)

    @mistake(replaces=estimator)
    def upside_down(self) -> Any:
        """The fraction is upside down; solve for the parameter, not for its reciprocal."""
        return self._changed(reciprocal)

    @mistake(replaces=estimator)
    def root_not_taken(self) -> Any:
        """The likelihood equation gives a power of the parameter, and the root was not taken."""
        return self._changed(lambda f: f.base if is_root(f) else f)

    @mistake(replaces=estimator)
    def sample_mean(self) -> Any:
        """This is the sample mean, which estimates the mean of the density, not this parameter."""
        if self._model.is_joint:
            return self.right("estimator")
        return self._changed(lambda _: self.summed(self.variable[0]) / self.size)
