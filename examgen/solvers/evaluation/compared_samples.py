"""The ways to give the results of one or two models, and their means and variances."""

from typing import Annotated

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import given, require_one_form, require_with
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
from examgen.solvers.statistics.parameters import MOST

_ONE_OR_TWO = Field(min_length=1, max_length=2)


class ComparedSamples(Solver):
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
    agreement: Matrix | None = None
    """Or McNemar's table: [[both right, only the first right], [only the second right, both wrong]]."""

    def check(self) -> None:
        require_one_form(self, "correct", "accuracy", "sample_mean", "scores", "agreement")
        for name in ("correct", "accuracy", "sample_mean"):
            require_with(self, name, "examples")
        require_with(self, "sample_mean", "sample_sd")
        require_with(self, "sample_sd", "sample_mean")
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
