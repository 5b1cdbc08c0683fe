"""Descriptive statistics of a table of data."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import given, require_one_form
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Counts,
    NonNegative,
    PositiveVector,
    Probabilities,
    Real,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    column_means,
    denoised_difference,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
    without_noise,
)
from examgen.solvers.members import Members
from examgen.solvers.statistics.spread import correlation_of

MOST_VALUES = 1_000_000
_NUMPY_RULES = {"linear": "linear", "n-plus-one": "weibull", "nearest-rank": "inverted_cdf", "hazen": "hazen"}


def _quotients(parts: Array, wholes: Array) -> Array | None:
    return parts / wholes if wholes.all() else None


class SummaryStatistics(Solver, name="summary-statistics", result="sd"):
    """The location, spread and correlation of data, its box plot, and its scaled values.

    Results are lists and matrices with an entry for each column, for one variable too. Variances divide by
    n − `ddof`. The median of an even count is the midpoint. Tied values share their mean rank.

    Also called: descriptive statistics, sample mean, median, mode, standard deviation, empirical covariance,
    Pearson correlation, Spearman, quartile, percentile, interquartile range, IQR, box plot, five-number
    summary, z-score, standardisation, standardization, min-max normalisation, feature scaling
    """

    X: Rows | None = None
    """A row for each observation, or a list of the values of one variable."""
    frequencies: Counts | None = None
    """How often each row occurs: once by default."""
    ddof: Literal[0, 1] = 1
    """1 divides by n − 1, and 0 by n."""
    sample_mean: Point | None = None
    """The means, in place of `X`."""
    sample_covariance: Square | None = None
    """The covariance matrix, or one variance, in place of `X`."""
    sample_sd: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """The standard deviations, in place of `X`."""
    query: Point | None = None
    """A point to standardise and to scale."""
    quartile_rule: Literal["halves", "hinges", "linear", "n-plus-one", "nearest-rank", "hazen"] = "halves"
    """`halves` takes the median of each half without the middle value, and `hinges` with it. The others take
    the place 1 + p(n − 1), p(n + 1), pn rounded up, and pn + ½ in the sorted data."""
    levels: Annotated[Probabilities, ONE_OR_MORE] | None = None
    """The shares p of further quantiles. They need one of the rules that take a place."""
    whisker_length: NonNegative = 1.5
    """How many interquartile ranges a whisker may reach beyond the box."""
    new_range: tuple[Real, Real] = (0, 1)
    """Where min-max scaling puts the least and the greatest value."""

    example = {"X": [[1, 2], [2, 1], [4, 7], [5, 6], [8, 9]], "ddof": 1}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "z_score" if "query" in given else "sd"

    def check(self) -> None:
        require_one_form(self, "X", "sample_covariance", "sample_sd")
        if self.X is not None:
            require_one_form(self, "X", "sample_mean")
            require_few_features(self.X)
            require_same_length(X=self.X, frequencies=self.frequencies)
            if self.frequencies is not None and not 0 < self.frequencies.sum() * len(self.X.T) <= MOST_VALUES:
                raise Refusal(f"'frequencies' should give 1 to {MOST_VALUES:,} values", input="frequencies")
            if self.count == self.ddof:
                raise Refusal("one observation leaves n − 1 = 0", "Give more, or 'ddof: 0'.", input="X")
        elif extra := given(self, "frequencies", "levels"):
            raise Refusal(f"'{extra[0]}' needs the data 'X'", input=extra[0])
        if (matrix := self.sample_covariance) is not None:
            require_covariance(len(matrix), may_be_singular=True, sample_covariance=matrix)
        require_size(len(self.sd), sample_mean=self.sample_mean, query=self.query)
        if self.query is not None and self.mean is None:
            raise Refusal("'query' needs 'sample_mean' too", input="query")
        if self.levels is not None and self.quartile_rule not in _NUMPY_RULES:
            fix = f"Set 'quartile_rule' to one of {', '.join(_NUMPY_RULES)}."
            raise Refusal(f"the rule '{self.quartile_rule}' gives only quartiles", fix, input="levels")

    @step
    def observations(self) -> Array | None:
        """The rows of `X`, each as often as it occurs."""
        if self.X is None or self.frequencies is None:
            return self.X
        return self.X.repeat(self.frequencies.astype(int), axis=0)

    @step
    def count(self) -> int | None:
        """The number n of observations."""
        return None if self.observations is None else len(self.observations)

    @step
    def mean(self) -> Array | None:
        """The arithmetic mean."""
        return self.sample_mean if self.observations is None else column_means(self.observations)

    @step
    def deviations(self) -> Array | None:
        """Each observation minus the mean."""
        return None if self.observations is None else denoised_difference(self.observations, self.mean)

    @step
    def divisor(self) -> int | None:
        """n − `ddof`."""
        return self.count and self.count - self.ddof

    @step
    def covariance(self) -> Array | None:
        """The summed products of the deviations, over the divisor."""
        if self.deviations is None or not self.divisor:
            return self.sample_covariance
        return scatter_of(self.deviations) / self.divisor

    @step
    def variance(self) -> Array:
        """The variance."""
        return (
            np.square(np.asarray(self.sample_sd)) if self.covariance is None else self.covariance.diagonal()
        )

    @step
    def sd(self) -> Array:
        """The standard deviation."""
        return np.sqrt(self.variance)

    @step
    def standard_error(self) -> Array | None:
        """The standard deviation over √n."""
        return self.sd / self.count**0.5 if self.count else None

    @step
    def mean_absolute_deviation(self) -> Array | None:
        """The mean distance from the mean."""
        return None if self.deviations is None else abs(self.deviations).mean(axis=0)

    @step
    def correlation(self) -> list[list[float | None]] | None:
        """Pearson's correlation. It does not exist for a constant column."""
        return None if self.covariance is None else correlation_of(self.covariance)

    @step
    def ordered(self) -> Array | None:
        """The observations, with each column sorted."""
        return None if self.observations is None else np.sort(self.observations, axis=0)

    @step
    def median(self) -> Array | None:
        """The middle value."""
        if (ordered := self.ordered) is None:
            return None
        return np.asarray(ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2

    @step
    def modes(self) -> list[Members[float]] | None:
        """All the commonest values of each column, ascending."""
        if self.ordered is None:
            return None
        tallies = (np.unique(column, return_counts=True) for column in self.ordered.T)
        return [values[counts == counts.max()].tolist() for values, counts in tallies]

    @step
    def value_range(self) -> Array | None:
        """The greatest value minus the least."""
        return None if self.ordered is None else self.ordered[-1] - self.ordered[0]

    def _at_places(self, ordered: Array, levels: list[float]) -> Array:
        if self.quartile_rule == "nearest-rank":
            # 0.28 × 25 is a little over 7 in binary, and must not be rounded up to 8.
            return ordered[np.ceil(np.multiply(levels, len(ordered)) - 1e-9).astype(int).clip(1) - 1].T
        values = np.quantile(ordered, levels, axis=0, method=_NUMPY_RULES[self.quartile_rule])  # type: ignore[call-overload]
        # Only a place just below the least positive value can cancel to 0.
        least_positive = ordered[(ordered > 0).argmax(axis=0), range(ordered.shape[1])]
        return without_noise(values, least_positive).T

    @step
    def quartiles(self) -> Array | None:
        """The first and the third quartile of each column."""
        if (ordered := self.ordered) is None:
            return None
        if self.quartile_rule in _NUMPY_RULES:
            return self._at_places(ordered, [0.25, 0.75])
        half = max((len(ordered) + (self.quartile_rule == "hinges")) // 2, 1)
        return np.median([ordered[:half], ordered[-half:]], axis=1).T

    @step
    def quantiles(self) -> Array | None:
        """The quantiles of each column at the `levels`."""
        if self.ordered is None or self.levels is None:
            return None
        return self._at_places(self.ordered, self.levels.tolist())

    @step
    def iqr(self) -> Array | None:
        """The interquartile range."""
        return None if self.quartiles is None else self.quartiles[:, 1] - self.quartiles[:, 0]

    @step
    def fences(self) -> Array | None:
        """How far down and up the whiskers of each column may reach."""
        if self.quartiles is None or self.iqr is None:
            return None
        return denoised_difference(self.quartiles, np.outer(self.iqr, [1, -1]) * self.whisker_length)

    def _by_fences(self, outside: bool) -> list[list[float]] | None:
        if self.ordered is None or self.fences is None:
            return None
        low, high = (denoised_difference(self.ordered, fence) for fence in self.fences.T)
        chosen = ((low < 0) | (high > 0)) == outside
        return [column[kept].tolist() for column, kept in zip(self.ordered.T, chosen.T, strict=True)]

    @step
    def whiskers(self) -> list[list[float]] | None:
        """The least and the greatest value of each column that lie within the fences."""
        return (inside := self._by_fences(outside=False)) and [each[:1] + each[-1:] for each in inside]

    @step
    def outliers(self) -> list[Members[float]] | None:
        """The values of each column that lie beyond the fences."""
        return self._by_fences(outside=True)

    @step
    def ranks(self) -> Array | None:
        """The rank of each value in its column, from 1 for the least."""
        if self.observations is None or self.ordered is None:
            return None
        pairs = zip(self.ordered.T, self.observations.T, strict=True)
        return np.transpose([(o.searchsorted(x) + o.searchsorted(x, "right") + 1) / 2 for o, x in pairs])

    @step
    def spearman(self) -> list[list[float | None]] | None:
        """Pearson's correlation of the ranks."""
        return (
            None if self.ranks is None else correlation_of(scatter_of(self.ranks - self.ranks.mean(axis=0)))
        )

    def standardise(self, points: Array) -> Array | None:
        return _quotients(denoised_difference(points, self.mean), self.sd)

    @step
    def z_score(self) -> Array | None:
        """(query − mean) / sd."""
        return None if self.query is None else self.standardise(self.query)

    @step
    def standardised(self) -> Array | None:
        """The z-scores of `X`. They do not exist if a column is constant."""
        return None if self.X is None else self.standardise(self.X)

    def _scale(self, points: Array | None) -> Array | None:
        if points is None or self.ordered is None or self.value_range is None:
            return None
        (low, high), shares = self.new_range, _quotients(points - self.ordered[0], self.value_range)
        return None if shares is None else denoised_difference(low, (low - high) * shares)

    @step
    def min_max_scaled(self) -> Array | None:
        """`X`, with each column moved and stretched to fill `new_range`."""
        return self._scale(self.X)

    @step
    def min_max_query(self) -> Array | None:
        """The query, scaled in the same way."""
        return self._scale(self.query)

    @mistake(replaces=divisor)
    def other_divisor(self) -> int | None:
        """The divisors $n$ and $n - 1$ were mixed up."""
        return self.count and self.count - 1 + self.ddof

    @mistake(replaces=standardise)
    def divided_by_variance(self, points: Array) -> Array | None:
        """The deviation was divided by the variance; divide by its root, the standard deviation."""
        return _quotients(denoised_difference(points, self.mean), self.variance)

    @mistake(replaces=correlation)
    def covariance_as_correlation(self) -> Array | None:
        """This is the covariance; divide it by both standard deviations."""
        return self.covariance

    @mistake(replaces=sd)
    def root_not_taken(self) -> Array:
        """The variance was used as the standard deviation, which is its square root."""
        return self.variance

    @mistake(replaces=ordered)
    def not_sorted(self) -> Array | None:
        """The values were taken in their given order; sort them first."""
        return self.observations
