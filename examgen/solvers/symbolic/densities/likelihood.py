"""What the solvers that start from a density have in common."""

from typing import Annotated, Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Formula, Matrix, Vector, either, require_same_length
from examgen.solvers.symbolic.algebra import by_logarithm, log_of, substituted, without_numeric_factors
from examgen.solvers.symbolic.densities.model import Model, model_of
from examgen.solvers.symbolic.densities.samples import Sample, summaries_in, summarised
from examgen.solvers.symbolic.densities.separation import Separation, separate
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import (
    WHOLE_LINE,
    Interval,
    Names,
    by_name,
    require_among,
    unused_symbol,
)
from examgen.text.formulas.values import Expr, evaluate

_DIGITS = 40

Observations = Annotated[Any, either("a list of numbers, or of rows of numbers", Vector, Matrix)]


class FromDensity(Solver):
    density: Formula
    """Of one observation. Symbols other than the variable and the parameters are known constants."""
    variable: Names = (sp.Symbol("x"),)
    """The symbol, or symbols, for one observation."""
    parameter: Names | None = None
    """One name or a list. By default every symbol but the variable."""
    bounds: Interval | None = None
    """`[low, high]` for the first parameter, with `null` for no bound."""
    support: Interval | None = None
    """`[low, high]` for the variable. Needed, here or as an indicator, if it depends on a parameter."""
    discrete: bool | None = None
    """Whether the variable takes whole numbers only. By default, whichever makes the density add up to 1."""

    def known(self) -> tuple[Expr, ...]:
        """The symbols that stand for data."""
        return self.variable

    @step
    def _symbols(self) -> set[Expr]:
        return set(self.density.free_symbols).union(*(end.free_symbols for end in self.support or ()))

    @step
    def variables(self) -> tuple[Expr, ...]:
        """The symbols for one observation."""
        return self.variable

    @step
    def parameters(self) -> tuple[Expr, ...]:
        """The density's unknown parameters."""
        # A uniform density such as 1/theta has no variable in it.
        if len(self._symbols - {*(self.parameter or ())}) > (not self.parameter) and not self.support:
            require_among(self.variable, self._symbols, "density", "variable")
        others = self._symbols - {*self.known()}
        require_among(self.parameter or (), others, "density", "parameter")
        if not others:
            raise Refusal("the density has no parameter", input="density")
        return self.parameter or by_name(others)

    @step
    def _model(self) -> Model:
        return self.model_for(self.density)

    def model_for(self, density: Expr) -> Model:
        bounds = (self.bounds or WHOLE_LINE, *[WHOLE_LINE] * (len(self.parameters) - 1))
        return model_of(density, self.variable, self.parameters, bounds, self.support, self.discrete)

    @step
    def outcomes(self) -> dict[str, Any]:
        """The support that was given or found: its `low` and `high` end, and whether it is `discrete`."""
        return self._model.outcomes()

    def separation(self) -> Separation | Expr:
        return separate(self._model, self.known(), self.parameters)

    def inseparable(self) -> str:
        """Returns how the refusal begins if the log density does not split."""
        raise NotImplementedError

    @step
    def _separation(self) -> Separation:
        if not isinstance(found := self.separation(), Separation):
            message = f"{self.inseparable()}: the term {found} of the log density does not split into a "
            message += "function of the data times one of the parameters"
            raise Refusal(
                message, "If a symbol is a known constant, leave it out of 'parameter'.", input="density"
            )
        return found

    @step
    def log_density(self) -> Expr:
        """The logarithm of the density within its support."""
        return log_of(self._model.density)

    @step
    def coefficients(self) -> tuple[Expr, ...]:
        """What multiplies each function of the data in the log density."""
        return self._separation.coefficients

    @step
    def log_normaliser(self) -> Expr:
        """The terms of the log density that have parameters but no data."""
        return self._separation.log_normaliser

    @mistake(replaces=coefficients)
    def factor_in_exponent_lost(self) -> tuple[Expr, ...]:
        """A constant factor in the exponent of the density was lost when taking the logarithm."""
        return tuple(map(without_numeric_factors, self._separation.coefficients))

    @mistake(replaces=log_normaliser)
    def power_of_normaliser_lost(self) -> Expr:
        """A constant factor was lost in the log of the normalising term, as in $\\ln a^k = k \\ln a$."""
        return without_numeric_factors(self._separation.log_normaliser)


class FromSample(FromDensity):
    """The likelihood of independent observations."""

    data: Observations | None = None
    """The observations, or a row for each: the variables, then any covariates. Without them, the results
    are formulas in their number and their sums."""
    covariate: Names = ()
    """Symbols of the density that are known, but differ from one observation to the next."""
    covariate_data: Observations | None = None
    """The covariates' values for each observation, if `data` does not have them."""

    eliminates = "parameters"

    def check(self) -> None:
        if self.covariate_data is not None and (self.data is None or not self.covariate):
            raise Refusal("'covariate_data' needs 'data' and a 'covariate'", input="covariate_data")
        require_among(self.covariate, self._symbols - {*self.variable}, "density", "covariate")
        if len(self.variable) > 1 and (self.support or self.density.has(sp.Piecewise)):
            message = "with several variables, the density cannot have this support"
            fix = "In mle, bound one norm of them, as in indicator(abs(x1) + abs(x2) <= theta)."
            raise Refusal(message, fix, input="support")
        if self.data is not None:
            self._require_possible(self._columns[self.variable[0]])
            self.summaries(sp.S.Zero)  # Before the chain starts, so that every mistake shares the sums.

    def require_one_variable(self) -> None:
        if len(self.variable) > 1:
            raise Refusal("'variable' should be one name", input="variable")

    def _require_possible(self, data: Array) -> None:
        model = self._model
        # An end that depends on a symbol without a value is NaN, and excludes nothing.
        low, high = (evaluate(end, self._columns) + np.zeros_like(data) for end in model.support)
        slack = 1e-12 * abs(data)
        if (wrong := (data + slack < low) | (data - slack > high) | ((data % 1 != 0) & model.discrete)).any():
            kind = "whole numbers" if model.discrete else "numbers"
            message = f"{data[wrong][0]:g} cannot be observed: the density is one of {kind} "
            raise Refusal(message + f"from {model.support[0]} to {model.support[1]}", input="data")

    def known(self) -> tuple[Expr, ...]:
        return (*self.variable, *self.covariate)

    def taken(self) -> set[Expr]:
        """The symbols of the user's formulas."""
        return self._symbols

    @step
    def size(self) -> Expr:
        """The symbol for the number of observations: $n$, or $N$ if the density has an $n$."""
        return unused_symbol("n N m", self.taken())

    @step
    def _index(self) -> Expr:
        return unused_symbol("i j k", self.taken())

    @step
    def _sample(self) -> Sample:
        return Sample(self._model, self.known(), self._index, self.size)

    @step
    def covariates(self) -> tuple[Expr, ...]:
        """The symbols of the covariates."""
        return self.covariate

    @step
    def covariate_bounds_data(self) -> bool:
        """Whether an end of the support has both the covariate and a parameter."""
        return any(end.has(*self.known()) and end.has(*self.parameters) for end in self._model.support)

    def summed(self, statistic: Expr) -> Expr:
        return _sum_over_sample(statistic, self._sample)

    @step
    def sums(self) -> tuple[Expr, ...]:
        """The sufficient statistics."""
        return tuple(map(self.summed, self._separation.statistics))

    @step
    def copies(self) -> Expr:
        """How often the normalising factor occurs in the likelihood."""
        return self.size

    @step
    def log_likelihood(self) -> Expr:
        """The log likelihood, up to a constant."""
        return _log_likelihood(self.coefficients, self.sums, self.log_normaliser, self.copies)

    @step
    def _columns(self) -> dict[Expr, Array]:
        require_same_length(data=self.data, covariate_data=self.covariate_data)
        columns = np.column_stack([each for each in (self.data, self.covariate_data) if each is not None]).T
        if len(columns) != len(self.known()):
            message = f"each observation should have a value for each of: {', '.join(map(str, self.known()))}"
            fix = "Give 'data' as rows in that order, or give the covariates as 'covariate_data'."
            raise Refusal(message, fix, input="covariate_data" if self.covariate else "data")
        return dict(zip(self.known(), columns, strict=True))

    @step
    def _data_values(self) -> dict[Expr, Any]:
        """The data under the names that formulas have for them. Sums are added as they are met."""
        return self._sample.basic_values(self._columns)

    def summaries(self, formula: Expr) -> dict[Expr, float]:
        """Returns the data's values for the size, the extremes, the median and the sums in the formula."""
        values = self._data_values
        for summary in summaries_in(formula):
            if summary not in values and self._has_no_constants(summary):
                values[summary] = summarised(summary, values)
        return {key: float(value) for key, value in values.items() if not isinstance(value, np.ndarray)}

    def _has_no_constants(self, formula: Expr) -> bool:
        return _free_symbols(formula) <= {*self._data_values, *self.variable, self._index}

    def with_data(self, formula: Expr) -> Any:
        """Returns the formula's value for the data, which is a formula if constants remain."""
        values = self.summaries(formula)
        if self._has_no_constants(formula):
            return self._precisely(formula) if self._is_far_from_zero else float(evaluate(formula, values))
        if any(total not in values for total in summaries_in(formula)):
            raise Refusal(
                "the data cannot be summed while the density has a constant without a value", input="data"
            )
        return substituted(formula, tuple((key, as_typed(value)) for key, value in values.items()))

    @step
    def _is_far_from_zero(self) -> bool:
        """Whether the data lie so far from 0 that Σx² - (Σx)²/n would lose its digits in floating point."""
        return any(0 < 1000 * np.ptp(column) < abs(column).max() for column in self._columns.values())

    def _precisely(self, formula: Expr) -> float:
        columns = {key: v for key, v in self._data_values.items() if isinstance(v, np.ndarray)}
        values = {
            key: sp.Float(v, _DIGITS) for key, v in self.summaries(formula).items() if not key.has(sp.Sum)
        }
        rows = [
            {key: sp.Float(v, _DIGITS) for key, v in zip(columns, row, strict=True)}
            for row in zip(*columns.values(), strict=True)
        ]
        sums = {s: sp.Add(*(s.function.xreplace(values | row) for row in rows)) for s in _sums_in(formula)}
        return float(evaluate(formula.xreplace(values | sums), {}))

    @step
    def totals(self) -> list[list[Any]] | None:
        """Pairs of a sufficient statistic and its value for the data."""
        if self.data is None:
            return None
        values = self.summaries(self.log_likelihood)
        if self._sample.counted:
            return [[count, values[count]] for count in self.variable]
        return [
            [total, values[total]] for total in sp.ordered(_sums_in(self.log_likelihood)) if total in values
        ]

    @mistake(replaces=copies)
    def normaliser_counted_once(self) -> Expr:
        """The normalising factor was counted once, but every observation brings its own."""
        return sp.S.One

    @mistake(replaces=sums)
    def function_of_sum(self) -> tuple[Expr, ...]:
        """A function was applied to the sum of the data; it applies to each observation before summing."""
        totals = tuple((symbol, self.summed(symbol)) for symbol in self.known())
        return tuple(substituted(statistic, totals) for statistic in self._separation.statistics)

    @mistake(replaces=sums)
    def plain_sum(self) -> tuple[Expr, ...]:
        """The observations were summed as they are, not in the form in which they enter the log density."""
        return tuple(self.summed(self.variable[0]) for _ in self._separation.statistics)


def as_typed(value: float) -> Expr:
    return sp.Integer(round(value)) if value.is_integer() else sp.Float(value, 12)


def _sums_in(formula: Expr) -> list[Expr]:
    return [summary for summary in summaries_in(formula) if isinstance(summary, sp.Sum)]


@derivation
def _free_symbols(formula: Expr) -> frozenset[Expr]:
    return frozenset(formula.free_symbols)


@derivation
def _sum_over_sample(statistic: Expr, sample: Sample) -> Expr:
    if sample.counted:
        return statistic
    return sp.Sum(sample.indexed(statistic), (sample.index, 1, sample.size))


@derivation
def _log_likelihood(
    coefficients: tuple[Expr, ...], sums: tuple[Expr, ...], log_normaliser: Expr, copies: Expr
) -> Expr:
    terms = [
        sp.factor_terms(part) * total
        for coefficient, total in zip(coefficients, sums, strict=True)
        for part in (sp.Add.make_args(coefficient) if coefficient.has(sp.log) else [coefficient])
    ]
    terms += [copies * part for part in sp.Add.make_args(log_normaliser)]
    return sp.Add(*(logarithm * weight for logarithm, weight in by_logarithm(terms).items()))
