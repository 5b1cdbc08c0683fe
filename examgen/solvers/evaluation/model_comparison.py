"""Confidence intervals and tests for the performance of one model, or for the difference of two."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.evaluation.compared_samples import ComparedSamples
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    NonNegative,
    Probability,
    Real,
)
from examgen.solvers.mathematics.matrices import denoised_difference
from examgen.solvers.statistics import families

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
_METHODS: dict[tuple[str, int], tuple[Method, ...]] = {
    ("share", 1): ("normal", "wilson", "jeffreys", "clopper-pearson", "hoeffding"),
    ("share", 2): ("normal",),
    ("mean", 1): ("t", "normal"),
    ("mean", 2): ("welch", "t", "normal"),
    ("agreement", 1): ("exact", "chi-square", "corrected"),
}
"""The methods for each kind of data and number of independent samples. The first is the default."""
_WITHOUT_CRITICAL_VALUE = ("jeffreys", "clopper-pearson", "hoeffding", "exact")


class ModelComparison(ComparedSamples, name="model-comparison", result="interval"):
    """A confidence interval and a test for an accuracy or a mean, or for the difference between two models.

    A difference is the first model's value minus the second's. Intervals are two-sided, and a normal interval
    is not cut off at 0 or 1. The test of one share takes its standard error from `null_value`; that of two
    shares does not pool them. Sample variances divide by n − 1.

    Also called: confidence interval, error bar, standard error, Jeffreys interval, Wilson interval, McNemar's
    test, paired t-test, z-test, Welch's test, p-value, significance, hypothesis test, Hoeffding bound
    """

    fold_correlation: Annotated[Probability, Field(lt=1)] = 0
    """The ρ of the corrected t-test for cross-validation, often 1/K. It adds ρ / (1 − ρ) to 1/n."""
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

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "p_value" if given.keys() & {"agreement", "null_value", "alternative"} else "interval"

    def check(self) -> None:
        super().check()
        if self.chosen_method not in (methods := _METHODS[self.kind, len(self.sizes)]):
            raise Refusal(f"for these data, 'method' should be one of {', '.join(methods)}", input="method")
        if (
            (self.kind, len(self.sizes)) == ("share", 1)
            and given(self, "null_value")
            and not 0 < (self.null_value or 0) < 1
        ):
            raise Refusal("the 'null_value' of a share should lie between 0 and 1", input="null_value")
        if self.disagreements and self.null_value:
            message = "McNemar's test only tests for equal accuracies, so 'null_value' must be 0"
            raise Refusal(message, "Leave it out.", input="null_value")
        if self.fold_correlation and self.kind != "mean":
            fix = "Give each fold's result in 'scores', or leave it out."
            raise Refusal("'fold_correlation' corrects only a mean over folds", fix, input="fold_correlation")
        if self.given_critical_value and self.chosen_method in _WITHOUT_CRITICAL_VALUE:
            message = f"the method {self.chosen_method} has no critical value"
            raise Refusal(message, "Give the 'confidence' instead.", input="given_critical_value")

    @step
    def chosen_method(self) -> Method:
        """The method in use."""
        return self.method or _METHODS[self.kind, len(self.sizes)][0]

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
        return [self._reference.tails(z)[side] for side, z in enumerate(self._disagreement_scores)]

    @step
    def _disagreement_scores(self) -> list[float]:
        """McNemar's z for the lower and for the upper tail. A continuity correction widens each tail."""
        first, second = self.disagreements or (0, 0)
        correction = self.chosen_method == "corrected"
        return [(first - second + shift) / math.sqrt(first + second) for shift in (correction, -correction)]

    @step
    def p_value(self) -> float | None:
        """The p-value for the `alternative`."""
        if not (sides := self.one_sided_p_values):
            return None
        if self.alternative == "two-sided" and self.chosen_method == "corrected":
            return 2 * self._reference.tails(math.sqrt(self.statistic or 0))[1]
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
