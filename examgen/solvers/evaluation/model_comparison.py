"""Confidence intervals and tests for the performance of one model, or for the difference of two."""

import math
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Count,
    Matrix,
    NonNegative,
    PositiveCount,
    Probability,
    Real,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import denoised_difference, without_noise
from examgen.solvers.statistics import families
from examgen.solvers.statistics.forms import given, require_one_form, require_with
from examgen.solvers.statistics.parameters import MOST

Method = Literal[
    "normal",
    "wilson",
    "jeffreys",
    "clopper-pearson",
    "hoeffding",
    "t",
    "welch",
    "exact",
    "chi-square",
    "corrected",
]
_ONE_OR_TWO = Field(min_length=1, max_length=2)
_METHODS: dict[tuple[str, int], tuple[Method, ...]] = {
    ("share", 1): ("normal", "wilson", "jeffreys", "clopper-pearson", "hoeffding"),
    ("share", 2): ("normal",),
    ("mean", 1): ("t", "normal"),
    ("mean", 2): ("welch", "t", "normal"),
    ("agreement", 1): ("exact", "chi-square", "corrected"),
}
"""The methods for each kind of data and number of independent samples. The first is the default."""


class ModelComparison(Solver, name="model-comparison", result="interval"):
    """A confidence interval and a test for an accuracy or a mean, or for the difference between two models.

    A difference is the first model's value minus the second's. Intervals are two-sided, and a normal interval
    is not cut off at 0 or 1. The test of one share takes its standard error from `null_value`; that of two
    shares does not pool them. Sample variances divide by n − 1.

    Also called: confidence interval, error bar, standard error, Jeffreys interval, Wilson interval, McNemar's
    test, paired t-test, z-test, Welch's test, p-value, significance, hypothesis test, Hoeffding bound
    """

    correct: Annotated[list[Count], ONE_OR_MORE, _ONE_OR_TWO] | None = None
    """The number of right predictions (or of errors), or two such numbers from independent test sets."""
    accuracy: Annotated[list[Probability], ONE_OR_MORE, _ONE_OR_TWO] | None = None
    """Or the same as shares."""
    sample_mean: Annotated[list[Real], ONE_OR_MORE, _ONE_OR_TWO] | None = None
    """Or the mean of a sample or of paired differences, or the means of two independent samples."""
    sample_sd: Annotated[list[NonNegative], ONE_OR_MORE, _ONE_OR_TWO] | None = None
    """The standard deviation that goes with each `sample_mean`."""
    examples: Annotated[list[PositiveCount], ONE_OR_MORE, _ONE_OR_TWO] | None = None
    """The size of each test set or sample, for the forms above."""
    scores: Vector | None = None
    """Or the first model's loss or score on each example or fold."""
    other_scores: Vector | None = None
    """The second model's."""
    paired: bool = True
    """Whether the two lists are from the same examples or folds."""
    fold_correlation: Annotated[Probability, Field(lt=1)] = 0
    """The ρ of the corrected t-test for cross-validation, often 1/K. It adds ρ / (1 − ρ) to 1/n."""
    agreement: Matrix | None = None
    """Or McNemar's table: [[both right, only the first right], [only the second right, both wrong]]."""
    method: Method | None = None
    """For one share: `normal` (the default), `wilson`, `jeffreys`, `clopper-pearson` or `hoeffding`. For a
    mean: `t` (the default) or `normal`. For two independent means: `welch` (the default), the pooled `t`, or
    `normal`. For McNemar's test: `exact` (the default), `chi-square`, or `corrected` for continuity."""
    confidence: Annotated[Probability, Field(gt=0, lt=1)] = 0.95
    """1 − α."""
    given_critical_value: NonNegative | None = None
    """The z or t of the interval as the question's table gives it, such as 1.96."""
    null_value: Real | None = None
    """The value under the null hypothesis: 0 by default, and needed to test one share."""
    alternative: Literal["two-sided", "greater", "less"] = "two-sided"
    """What the test looks for."""

    example = {"correct": 85, "examples": 100, "method": "jeffreys"}

    def check(self) -> None:
        require_one_form(self, "correct", "accuracy", "sample_mean", "scores", "agreement")
        for name in ("correct", "accuracy", "sample_mean"):
            require_with(self, name, "examples")
        require_with(self, "sample_mean", "sample_sd")
        require_with(self, "other_scores", "scores")
        require_same_length(sample_mean=self.sample_mean, sample_sd=self.sample_sd)
        if self.paired:
            require_same_length(scores=self.scores, other_scores=self.other_scores)
        if (table := self.agreement) is not None and (
            table.shape != (2, 2) or table.min() < 0 or (table % 1).any() or not table.any()
        ):
            raise Refusal("'agreement' should be a 2 × 2 table of counts", input="agreement")
        if not (1 if self.kind == "mean" else 0) < min(self.sizes) <= max(self.sizes) <= MOST:
            raise Refusal(f"a sample should have 2 to {MOST:,} examples", input="examples")
        if len(self.sizes) != len(self.means) or (self.correct and max(self.means) > 1):
            raise Refusal("'examples' should give the whole size of each sample", input="examples")
        if self.chosen_method not in (methods := _METHODS[self.kind, len(self.sizes)]):
            raise Refusal(f"for these data, 'method' should be one of {', '.join(methods)}", input="method")
        if (
            (self.kind, len(self.sizes)) == ("share", 1)
            and given(self, "null_value")
            and not 0 < (self.null_value or 0) < 1
        ):
            raise Refusal("the 'null_value' of a share should lie between 0 and 1", input="null_value")

    @step
    def kind(self) -> str:
        """What the data are: `share`, `mean` or `agreement`."""
        return "share" if self.correct or self.accuracy else "mean" if self.agreement is None else "agreement"

    @step
    def samples(self) -> list[list[float]] | None:
        """The paired differences, or else the lists of scores."""
        if self.scores is not None and self.other_scores is not None and self.paired:
            return [denoised_difference(self.scores, self.other_scores).tolist()]
        return [getattr(self, name).tolist() for name in given(self, "scores", "other_scores")] or None

    @step
    def sizes(self) -> list[int]:
        """The size of each independent sample."""
        if self.agreement is not None:
            return [int(self.agreement.sum())]
        if self.samples:
            return [*map(len, self.samples)]
        sizes = self.examples or []
        return (
            sizes * len(self.correct or self.accuracy or self.sample_mean or ()) if len(sizes) == 1 else sizes
        )

    @step
    def disagreements(self) -> list[int] | None:
        """How often only the first model is right, and how often only the second."""
        return None if self.agreement is None else [int(self.agreement[0, 1]), int(self.agreement[1, 0])]

    @step
    def means(self) -> list[float]:
        """The share or mean of each sample."""
        if self.disagreements:
            return [(self.disagreements[0] - self.disagreements[1]) / self.sizes[0]]
        if self.correct:
            return [count / size for count, size in zip(self.correct, self.sizes, strict=False)]
        return (
            self.accuracy
            or self.sample_mean
            or [float(without_noise(np.mean(x), np.abs(x).max())) for x in self.samples or ()]
        )

    @step
    def chosen_method(self) -> Method:
        """The method in use."""
        return self.method or _METHODS[self.kind, len(self.sizes)][0]

    @step
    def variances(self) -> list[float]:
        """The variance of one observation of each sample."""
        if self.disagreements:
            return [sum(self.disagreements) / self.sizes[0] - self.means[0] ** 2]
        if self.samples:
            return [float(without_noise(np.std(x, ddof=1), np.abs(x).max())) ** 2 for x in self.samples]
        return [sd**2 for sd in self.sample_sd] if self.sample_sd else [p * (1 - p) for p in self.means]

    @step
    def estimate(self) -> float:
        """The share, the mean or the difference."""
        return self.means[0] if len(self.means) == 1 else float(denoised_difference(*self.means))

    @step
    def squared_errors(self) -> list[float]:
        """Each sample's variance over its size. The pooled t-test takes their common variance."""
        sizes, variances = np.array(self.sizes), np.array(self.variances)
        if self.chosen_method == "t":
            variances[:] = np.average(variances, weights=sizes - 1)
        return list(map(float, variances * (1 / sizes + self.fold_correlation / (1 - self.fold_correlation))))

    @step
    def standard_error(self) -> float:
        """The standard deviation of the estimate."""
        return math.sqrt(sum(self.squared_errors))

    @step
    def degrees_of_freedom(self) -> float | None:
        """Those of the t distribution, where one is used."""
        if self.chosen_method == "welch" and (total := sum(self.squared_errors)):
            return 1 / sum(
                (e / total) ** 2 / (n - 1) for e, n in zip(self.squared_errors, self.sizes, strict=True)
            )
        return sum(self.sizes) - len(self.sizes) if self.chosen_method in ("t", "welch") else None

    @step
    def _reference(self) -> families.Law:
        return families.student_t(df) if (df := self.degrees_of_freedom) else families.normal(0, 1)

    @step
    def tail(self) -> float:
        """α/2, the probability beyond each end of the interval."""
        return (1 - self.confidence) / 2

    @step
    def critical_value(self) -> float:
        """The z or t with that probability above it."""
        return self.given_critical_value or -self._reference.quantile(self.tail)

    @step
    def margin(self) -> float | None:
        """Half the width of an interval that is symmetric about the estimate."""
        if self.chosen_method == "hoeffding":
            return math.sqrt(-math.log(self.tail) / (2 * self.sizes[0]))
        is_symmetric = self.chosen_method in ("normal", "t", "welch", "chi-square", "corrected")
        return self.critical_value * self.standard_error if is_symmetric else None

    @step
    def beta_parameters(self) -> list[float] | None:
        """The a and b of the beta distribution behind Jeffreys's interval, or behind the exact McNemar's."""
        n, mean = self.sizes[0], self.estimate
        if self.chosen_method == "jeffreys":
            return [n * mean + 0.5, n * (1 - mean) + 0.5]
        if self.chosen_method != "exact" or self.variances[0] <= 0:
            return None
        strength = (n + 1) * (1 - mean**2) / self.variances[0] - 1
        return [(1 + mean) / 2 * strength, (1 - mean) / 2 * strength]

    @step
    def interval(self) -> list[float] | None:
        """The lower and the upper end of the confidence interval."""
        n, mean, levels = self.sizes[0], self.estimate, (self.tail, 1 - self.tail)
        if self.margin is not None:
            return [mean - self.margin, mean + self.margin]
        if self.beta_parameters:
            ends = [*map(families.beta(*self.beta_parameters).quantile, levels)]
            return [2 * end - 1 for end in ends] if self.disagreements else ends
        if self.chosen_method == "wilson":
            z = self.critical_value
            reach = z * math.sqrt(mean * (1 - mean) / n + (z / (2 * n)) ** 2)
            return [
                float(denoised_difference(mean + z * z / (2 * n), side)) / (1 + z * z / n)
                for side in (reach, -reach)
            ]
        if self.chosen_method == "clopper-pearson":
            right, wrong = n * mean, n * (1 - mean)
            low = families.beta(right, wrong + 1).quantile(levels[0]) if right else 0.0
            return [low, families.beta(right + 1, wrong).quantile(levels[1]) if wrong else 1.0]
        return None

    @step
    def null_error(self) -> float | None:
        """The standard error that the z-test or t-test divides by."""
        if (self.kind, len(self.sizes)) == ("share", 1):
            return self.null_value and math.sqrt(self.null_value * (1 - self.null_value) / self.sizes[0])
        return None if self.disagreements else self.standard_error

    @step
    def statistic(self) -> float | None:
        """z or t; for McNemar's test χ², or the smaller count of disagreements if the test is exact."""
        if not self.disagreements:
            gap = float(denoised_difference(self.estimate, self.null_value or 0))
            return gap / self.null_error if self.null_error else None
        first, second = self.disagreements
        if self.chosen_method == "exact":
            return min(first, second)
        return (
            (abs(first - second) - (self.chosen_method == "corrected")) ** 2 / (first + second)
            if first + second
            else None
        )

    @step
    def one_sided_p_values(self) -> list[float] | None:
        """The chances under the null hypothesis of a result that is as low, and of one that is as high."""
        if self.statistic is None:
            return None
        if not self.disagreements:
            return list(self._reference.tails(self.statistic))
        first, second = self.disagreements
        if self.chosen_method == "exact":
            return [families.binomial(first + second, 0.5).tails(each)[0] for each in (first, second)]
        return list(self._reference.tails(math.copysign(self.statistic**0.5, first - second)))

    @step
    def p_value(self) -> float | None:
        """The p-value for the `alternative`."""
        if not (sides := self.one_sided_p_values):
            return None
        return {"less": sides[0], "greater": sides[1]}.get(self.alternative, min(2 * min(sides), 1.0))

    @step
    def significant(self) -> bool | None:
        """Whether the p-value is below α."""
        return None if self.p_value is None else self.p_value < 1 - self.confidence

    @mistake(replaces=squared_errors)
    def size_left_out(self) -> list[float]:
        r"""This uses the spread of one observation; that of a mean is smaller by the factor $\sqrt{n}$."""
        return self.variances

    @mistake(replaces=tail)
    def one_tail(self) -> float:
        r"""All of $\alpha$ was put beyond each end; a two-sided interval leaves $\alpha / 2$ there."""
        return 1 - self.confidence

    @mistake(replaces=degrees_of_freedom)
    def normal_for_t(self) -> None:
        """The normal distribution was used; an estimated variance calls for the $t$ distribution."""

    @mistake(replaces=p_value)
    def not_doubled(self) -> float | None:
        """Only the smaller tail was counted; a two-sided test counts both."""
        return min(self.one_sided_p_values) if self.one_sided_p_values else None
