"""How many models cross-validation and the bootstrap train, on how many examples, and for how long."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.evaluation.folds import split_evenly
from examgen.solvers.forms import given, require_with, step_asked_by
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Count,
    NonNegative,
    Positive,
    PositiveCount,
    Probability,
    either,
)

MOST_LISTED_FOLDS = 100_000
Folds = Annotated[
    int | Literal["loo", "holdout"],
    either("a number of folds, loo or holdout", PositiveCount, Literal["loo", "holdout"]),
]


class ResamplingCount(Solver, name="resampling-count", result="fits"):
    """The number and cost of the fits in cross-validation, and the chance to be in a bootstrap sample.

    One level has families × folds × candidates fits. Two levels have families × outer × (folds × candidates
    + 1), since the chosen candidate is trained again in each outer fold. Each fit is tested once.

    Also called: k-fold, leave-one-out, LOOCV, hold-out, nested cross-validation, two-level cross-validation,
    grid search, number of models trained, time budget, fold size, bootstrap, out-of-bag, bagging, 0.632
    """

    examples: PositiveCount | None = None
    """The number of examples."""
    test_examples: Count = 0
    """How many of them are set aside first."""
    test_share: Probability = 0
    """Or the share that is set aside first. Their number is rounded up."""
    folds: Folds | None = None
    """The number of (inner) folds, `loo` for one fold for each example, or `holdout` for one split."""
    outer_folds: Folds | None = None
    """The outer folds of two-level cross-validation."""
    candidates: Annotated[list[PositiveCount], ONE_OR_MORE, Field(min_length=1, max_length=20)] = [1]
    """The number of settings to compare, or a list with the number of values of each hyperparameter."""
    families: PositiveCount = 1
    """The number of kinds of model for which all this is done."""
    repeats: PositiveCount = 1
    """How often each model is trained, with other splits or from other starting weights."""
    refit: bool = False
    """Whether a last fit of each family on all the data counts."""
    train_time: NonNegative | None = None
    """The time to train one model."""
    test_time: NonNegative = 0
    """The time to test one model."""
    time_per_example: bool = False
    """Whether those two times are for each example that is trained or tested on."""
    budget: Positive | None = None
    """The time that there is."""
    bootstrap: bool = False
    """Whether samples are drawn with replacement."""
    draws: PositiveCount | None = None
    """The size of a bootstrap sample: the number of examples by default."""

    dependent_inputs = (
        only_with("draws", "bootstrap"),
        only_with("test_time time_per_example", "train_time"),
    )

    example = {"examples": 100, "outer_folds": 4, "folds": 5, "candidates": 3}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given, "in_bag_probability", budget="most_candidates", train_time="total_time", folds="fits"
        )

    def check(self) -> None:
        require_with(self, "outer_folds", "folds")
        require_with(self, "train_time", "folds")
        require_with(self, "budget", "train_time")
        if not (self.folds or self.bootstrap):
            raise Refusal("give 'folds', or 'bootstrap: true'", input="folds")
        needs_examples = self.bootstrap or self.time_per_example or "loo" in (self.folds, self.outer_folds)
        if needs_examples and not self.examples:
            raise Refusal("this needs the number of 'examples'", input="examples")
        if self.test_examples and self.test_share:
            raise Refusal("give 'test_examples' or 'test_share', not both", input="test_share")
        if self.available is not None and self.available < 1:
            raise Refusal("the test set leaves no examples to train on", input="examples")
        for name, examples in (("outer_folds", self.available), ("folds", self._least_inner)):
            folds = getattr(self, name)
            if (
                examples is not None
                and given(self, name)
                and examples < (2 if isinstance(folds, str) else folds)
            ):
                raise Refusal(f"{examples} examples are too few for '{name}: {folds}'", input=name)
        if self.time_per_example and {self.folds, self.outer_folds} & {1, "holdout"}:
            fix = "Give the times for one model."
            raise Refusal("the size of a hold-out split is not known", fix, input="time_per_example")

    @step
    def available(self) -> int | None:
        """The number of examples that are not set aside."""
        if self.examples is None:
            return None
        return self.examples - self.test_examples - math.ceil(round(self.examples * self.test_share, 6))

    def _number(self, folds: int | str | None, examples: int | None) -> int:
        """Returns the number of splits that these folds make."""
        if folds == "loo":
            return examples or 1
        return folds if isinstance(folds, int) else 1

    @step
    def outer(self) -> int:
        """The number of outer folds, which is 1 if there is one level."""
        return self._number(self.outer_folds, self.available)

    @step
    def _least_inner(self) -> int | None:
        """The fewest examples that an outer fold leaves for the inner ones."""
        if self.available is None or self.outer == 1:
            return self.available
        return self.available - math.ceil(self.available / self.outer)

    @step
    def splits(self) -> int | None:
        """The number of inner splits, over all outer folds."""
        if self.folds == "loo" and self.outer_folds:
            if self.outer == 1:
                raise Refusal(
                    "the size of the hold-out split is not known", "Use 'test_share'.", input="outer_folds"
                )
            return (self.outer - 1) * (self.available or 0)
        return self.outer * self._number(self.folds, self.available) if self.folds else None

    @step
    def settings(self) -> int:
        """The number of settings in the grid."""
        return math.prod(self.candidates)

    @step
    def selection_fits(self) -> int | None:
        """The fits of one family that compare its settings."""
        return self.splits and self.splits * self.settings

    @step
    def refits(self) -> int:
        """The fits of one family with a chosen setting."""
        return self.outer * bool(self.outer_folds) + self.refit

    @step
    def fits(self) -> int | None:
        """The number of models trained."""
        return self.selection_fits and self.families * self.repeats * (self.selection_fits + self.refits)

    @step
    def fold_sizes(self) -> list[int] | None:
        """The size of each fold, or of each outer fold if there are two levels."""
        folds = self._number(self.outer_folds or self.folds, self.available)
        return (
            split_evenly(self.available, folds) if self.available and 1 < folds <= MOST_LISTED_FOLDS else None
        )

    @step
    def training_sizes(self) -> list[int] | None:
        """The number of examples outside each of those folds."""
        return self.fold_sizes and [(self.available or 0) - size for size in self.fold_sizes]

    @step
    def inner_training_size(self) -> float | None:
        """The mean number of examples that an inner fit is trained on."""
        has_inner_folds = self.splits and self.splits > self.outer
        if not (self.available and self.splits and has_inner_folds) or self.outer_folds in (1, "holdout"):
            return None
        return self._examples_used(1)[0] / self.splits

    def _examples_used(self, settings: int) -> tuple[int, int]:
        """Returns how many examples the inner fits of one family train on and test on, in all."""
        n = self.available or 0
        size, larger = divmod(n, self.outer)
        groups = [(n - size - 1, larger), (n - size, self.outer - larger)] if self.outer_folds else [(n, 1)]
        trained = sum(times * each * (self._number(self.folds, each) - 1) for each, times in groups)
        return settings * trained, settings * sum(times * each for each, times in groups)

    def _work(self, settings: int) -> list[int]:
        if self.time_per_example:
            n, (trained, tested) = self.available or 0, self._examples_used(settings)
            work = [trained + n * (self.outer - 1 + self.refit), tested + n * bool(self.outer_folds)]
        else:
            fits = (self.splits or 0) * settings + self.refits
            work = [fits, fits - (self.refit and self.refits > 0)]
        return [self.families * self.repeats * each for each in work]

    @step
    def work(self) -> list[int] | None:
        """How often the training time and the test time are spent. The last fit on all data is not tested."""
        return None if self.train_time is None else self._work(self.settings)

    def _time(self, work: list[int]) -> float:
        return work[0] * (self.train_time or 0) + work[1] * self.test_time

    @step
    def total_time(self) -> float | None:
        """The time for all training and testing."""
        return self._time(self.work) if self.work else None

    @step
    def time_parts(self) -> list[float] | None:
        """The time for the refits, and the time that each setting adds."""
        if self.budget is None:
            return None
        return [fixed := self._time(self._work(0)), self._time(self._work(1)) - fixed]

    @step
    def most_candidates(self) -> int | None:
        """The largest number of settings that fits in the budget."""
        if not (self.budget and self.time_parts and self.time_parts[1]):
            return None
        return max(math.floor(round((self.budget - self.time_parts[0]) / self.time_parts[1], 9)), 0)

    @step
    def out_of_bag_probability(self) -> float | None:
        """The chance that a bootstrap sample misses a given example."""
        if not (self.bootstrap and (n := self.available)):
            return None
        return math.exp((self.draws or n) * math.log1p(-1 / n)) if n > 1 else 0.0

    @step
    def in_bag_probability(self) -> float | None:
        """The chance that it holds that example."""
        return None if self.out_of_bag_probability is None else 1 - self.out_of_bag_probability

    @step
    def expected_distinct(self) -> float | None:
        """The expected number of different examples in it."""
        return self.in_bag_probability and self.in_bag_probability * (self.available or 0)

    @mistake(replaces=refits)
    def refit_left_out(self) -> int:
        """The chosen setting is trained once more, on all the data that chose it; that fit was left out."""
        return 0

    @mistake(replaces=selection_fits)
    def folds_added(self) -> int | None:
        """The folds and the settings were added; every setting is trained on every fold."""
        return self.splits and self.splits + self.outer * self.settings

    @mistake(replaces=in_bag_probability)
    def out_of_bag(self) -> float | None:
        """This is the chance that the example is never drawn; subtract it from 1."""
        return self.out_of_bag_probability

    @mistake(replaces=settings)
    def grid_added(self) -> int:
        """The numbers of values were added; a grid has every combination of them."""
        return sum(self.candidates)
