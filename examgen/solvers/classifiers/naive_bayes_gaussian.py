"""Naive Bayes for real-valued features."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import RowByClass
from examgen.solvers.classifiers.naive_bayes import NaiveBayes
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Count,
    Label,
    Matrix,
    PositiveVector,
    Vector,
    require_one_for_each,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import squared_lengths, without_noise


class GaussianNaiveBayes(NaiveBayes, name="gaussian-naive-bayes"):
    """Naive Bayes with one normal distribution for each feature in each class.

    Variances divide by the class size minus `ddof`, and nothing is added to them.

    Also called: Gaussian naive Bayes, GNB, naive Bayes with continuous features
    """

    commonest = ("priors-dropped", "not-normalised", "sd-for-variance", "other-divisor", "normaliser-dropped")

    X: Matrix | None = None
    """The training examples, one a row."""
    class_means: dict[Label, Annotated[Vector, ONE_OR_MORE]] | None = None
    """In place of `X` and `y`: for each class, the mean of each feature."""
    class_variances: dict[Label, Annotated[PositiveVector, ONE_OR_MORE]] | None = None
    """The variances, laid out like `class_means`."""
    class_sds: dict[Label, Annotated[PositiveVector, ONE_OR_MORE]] | None = None
    """In place of the variances: the standard deviations."""
    query: Vector | None = None
    """The example to classify."""
    ddof: Count = 0
    """0 for the maximum-likelihood variance, 1 for the unbiased one."""

    example = {"X": [[1], [2], [3], [5], [7], [9]], "y": ["a", "a", "a", "b", "b", "b"], "query": [4]}

    def check(self) -> None:
        self.require_one_source("X", "class_means")
        super().check()
        if (self.class_variances is not None) + (self.class_sds is not None) != (self.X is None):
            raise Refusal(
                "'class_means' goes with either 'class_variances' or 'class_sds'", input="class_means"
            )
        if self.X is None:
            self.check_tables("class_variances" if self.class_sds is None else "class_sds")
        else:
            self.check_examples(self.X)

    def given_classes(self) -> Iterable[Label]:
        return self.class_means or ()

    def check_tables(self, name: str) -> None:
        spreads = getattr(self, name)
        if set(spreads) != set(self.classes):
            raise Refusal(f"'{name}' and 'class_means' should have the same classes", input=name)
        features = len(self.means[self.classes[0]])
        for label, means in self.means.items():
            require_one_for_each(
                features, "features", class_means=means, query=self.query, **{name: spreads[label]}
            )

    def check_examples(self, X: Array) -> None:
        require_same_length(X=X, y=self.y)
        require_one_for_each(X.shape[1], "features", query=self.query)
        for index, label in enumerate(self.classes):
            rows = X[self._class_of == index]
            if len(rows) <= max(self.ddof, 1):
                message = f"class '{label}' has too few examples to estimate a variance"
                raise Refusal(message, "Give it more rows.", input="y")
            if (constant := (rows == rows[0]).all(axis=0)).any():
                message = (
                    f"feature {constant.argmax() + 1} never varies in class '{label}', so it has no density"
                )
                raise Refusal(message, "Leave the feature out, or add rows in which it differs.", input="X")

    @step
    def means(self) -> RowByClass:
        """Each feature's mean in each class."""
        if self.class_means:
            return self.by_class(self.as_array(self.class_means))
        sums = without_noise(self.sum_by_class(self.X), self.sum_by_class(abs(np.asarray(self.X))))
        return self.by_class(sums / self._sizes[:, None])

    @step
    def scatter(self) -> RowByClass | None:
        """Each feature's sum of squared deviations from its mean in each class."""
        if self.X is None:
            return None
        return {
            label: squared_lengths((self.X[self._class_of == index] - self.means[label]).T)
            for index, label in enumerate(self.classes)
        }

    @step
    def variances(self) -> RowByClass:
        """Each feature's variance in each class."""
        if spreads := self.class_sds or self.class_variances:
            return self.by_class(self.as_array(spreads) ** (2 if self.class_sds else 1))
        return self.by_class(self.counted(self.scatter) / (self._sizes[:, None] - self.ddof))

    @step
    def _deviations(self) -> Array:
        return np.asarray(self.query) - self.as_array(self.means)

    @step
    def _exponents(self) -> Array:
        return -(self._deviations**2) / (2 * self.as_array(self.variances))

    @step
    def _log_heights(self) -> Array:
        return -np.log(2 * np.pi * self.as_array(self.variances)) / 2

    @step
    def _log_factors(self) -> Array:
        return self._log_heights + self._exponents

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        squares = {k: (points - self.means[k]) ** 2 / self.variances[k] for k in self.classes}
        return {
            k: np.log(self.priors[k]) + np.sum(heights - squares[k] / 2, axis=1)
            for k, heights in zip(self.classes, self._log_heights, strict=True)
        }

    @mistake(replaces=variances)
    def other_divisor(self) -> RowByClass:
        """The variances have the wrong divisor; check whether the question asks for $n$ or $n - 1$."""
        return self.by_class(self.counted(self.scatter) / (self._sizes[:, None] - (0 if self.ddof else 1)))

    @mistake(replaces=variances)
    def scatter_not_divided(self) -> RowByClass:
        """The squared deviations were summed but not divided; a variance is their average."""
        return self.by_class(self.counted(self.scatter))

    @mistake(replaces=variances)
    def variances_pooled(self) -> RowByClass:
        """One variance was shared by the classes; here each class has its own."""
        pooled = self.counted(self.scatter).sum(axis=0) / (self._sizes - self.ddof).sum()
        return dict.fromkeys(self.classes, pooled)

    @mistake(replaces=variances)
    def sd_for_variance(self) -> RowByClass:
        """The standard deviation stands where the density has the variance."""
        return self.by_class(np.sqrt(self.as_array(self.right("variances"))))

    @mistake(replaces=_exponents)
    def half_dropped(self) -> Array:
        r"""The exponent lost its factor $1/2$; it is $-(x - \mu)^2 / (2\sigma^2)$."""
        return 2 * self.right("_exponents")

    @mistake(replaces=_exponents)
    def distance_not_squared(self) -> Array:
        r"""The distance from the mean was not squared; the exponent is $-(x - \mu)^2 / (2\sigma^2)$."""
        return -np.abs(self._deviations) / (2 * self.as_array(self.variances))

    @mistake(replaces=_log_heights)
    def normaliser_dropped(self) -> Array:
        r"""The factor $1/\sqrt{2\pi\sigma^2}$ was dropped; it cancels only if the variances are equal."""
        return np.zeros_like(self._deviations)

    @mistake(replaces=_log_heights)
    def root_forgotten(self) -> Array:
        r"""The square root in $1/\sqrt{2\pi\sigma^2}$ was forgotten."""
        return 2 * self.right("_log_heights")
