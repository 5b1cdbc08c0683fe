"""What all naive Bayes classifiers share, and the one for real-valued features."""

from collections.abc import Sized
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import BayesClassifier, ByClass, RowByClass
from examgen.solvers.inputs import (
    Array,
    Count,
    Label,
    Labels,
    Matrix,
    NonNegative,
    Vector,
    require_same_length,
)
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.matrices import squared_lengths
from examgen.solvers.mathematics.probability import log


class NaiveBayes(BayesClassifier):
    """Priors counted from the labels, and a likelihood with one factor for each feature.

    A subclass supplies `_log_factors`, with a row for each class.
    """

    y: Labels
    """The class of each training example."""
    prior_pseudocount: NonNegative = 0
    """Added to each class's count of examples. By default the priors are not smoothed."""
    query: Any = None

    def check(self) -> None:
        require_one_spelling(y=self.y)

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y)

    @step
    def _class_of(self) -> Any:
        return class_indices(self.y, self.classes)

    def sum_by_class(self, rows: Any) -> Array:
        return np.array([rows[self._class_of == c].sum(axis=0) for c in range(len(self.classes))], float)

    @step
    def class_counts(self) -> ByClass:
        """The number of training examples of each class."""
        return self.by_class(np.bincount(self._class_of).astype(float))

    @property
    def _sizes(self) -> Array:
        return self.as_array(self.class_counts)

    def smoothed_shares(self, pseudocount: float) -> ByClass:
        return self.by_class((self._sizes + pseudocount) / (len(self.y) + pseudocount * len(self.classes)))

    @step
    def priors(self) -> ByClass:
        """Each class's share of the training examples, after `prior_pseudocount` is added."""
        return self.smoothed_shares(self.prior_pseudocount)

    @step
    def _log_factors(self) -> Array:
        raise NotImplementedError

    @step
    def factors(self) -> RowByClass | None:
        """For each class, what each feature of the query contributes to the likelihood."""
        return self.by_class(np.exp(self._log_factors)) if self.has_query() else None

    @step
    def _log_likelihoods(self) -> Array:
        return self._log_factors.sum(axis=1)

    @step
    def log_likelihood(self) -> dict[Label, float | None] | None:
        """For a likelihood too small to write down; none where it is exactly 0."""
        if not self.has_query():
            return None
        return {c: None if v == -np.inf else v for c, v in self.by_class(self._log_likelihoods).items()}

    @mistake(replaces=_log_likelihoods)
    def factors_added(self) -> Array:
        """The features' probabilities were added; given the class they are independent, so they multiply."""
        return log(np.exp(self._log_factors).sum(axis=1))

    @mistake(replaces=_log_likelihoods)
    def last_factor_lost(self) -> Array:
        """One factor is missing from the likelihood; everything that was observed contributes one."""
        return self._log_factors[:, :-1].sum(axis=1)

    @mistake(replaces=priors)
    def prior_in_every_factor(self) -> ByClass:
        """The prior was multiplied in once for each feature; it enters the product only once."""
        times = self._log_factors.shape[1] if self.has_query() else 1
        return {label: prior**times for label, prior in self.right("priors").items()}


def require_value_per_feature(features: int, **named: Sized | None) -> None:
    for name, values in named.items():
        if values is not None and len(values) != features:
            message = f"'{name}' has {len(values)} entries, but the rows of 'X' have {features}"
            raise Refusal(message, input=name)


class GaussianNaiveBayes(NaiveBayes, name="gaussian-naive-bayes"):
    """Naive Bayes with one normal distribution for each feature in each class.

    Variances divide by the class size minus `ddof`, and nothing is added to them.
    """

    X: Matrix
    """The training examples, one a row."""
    query: Vector | None = None
    """The example to classify."""
    ddof: Count = 0
    """0 for the maximum-likelihood variance, 1 for the unbiased one."""

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        require_value_per_feature(self.X.shape[1], query=self.query)
        for index, label in enumerate(self.classes):
            rows = self.X[self._class_of == index]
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
        return self.by_class(self.sum_by_class(self.X) / self._sizes[:, None])

    @step
    def scatter(self) -> RowByClass:
        """Each feature's sum of squared deviations from its mean in each class."""
        return {
            label: squared_lengths((self.X[self._class_of == index] - self.means[label]).T)
            for index, label in enumerate(self.classes)
        }

    @step
    def variances(self) -> RowByClass:
        """Each feature's variance in each class."""
        return {label: self.scatter[label] / (n - self.ddof) for label, n in self.class_counts.items()}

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

    @mistake(replaces=variances)
    def other_divisor(self) -> RowByClass:
        """The variances have the wrong divisor; check whether the question asks for $n$ or $n - 1$."""
        return {
            label: self.scatter[label] / (n if self.ddof else n - 1) for label, n in self.class_counts.items()
        }

    @mistake(replaces=variances)
    def scatter_not_divided(self) -> RowByClass:
        """The squared deviations were summed but not divided; a variance is their average."""
        return self.scatter

    @mistake(replaces=variances)
    def variances_pooled(self) -> RowByClass:
        """One variance was shared by the classes; here each class has its own."""
        pooled = self.as_array(self.scatter).sum(axis=0) / (self._sizes - self.ddof).sum()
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
