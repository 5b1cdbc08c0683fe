"""Gaussian discriminant analysis."""

from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import BayesClassifier, ByClass
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    Matrix,
    Positive,
    Probability,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    centre,
    diagonal_part,
    flip_off_diagonal,
    inverse,
    is_positive_definite,
    ratio,
    require_covariance,
    require_few_features,
    require_size,
)
from examgen.solvers.mathematics.probability import (
    class_indices,
    require_distribution,
    softmax,
    sorted_classes,
)

Covariance = Annotated[
    str | float | Array,
    either(
        "identity, pooled, a positive number or a matrix", Literal["identity", "pooled"], Matrix, Positive
    ),
]


class Gda(BayesClassifier, name="gda"):
    """Class posteriors when each class is Gaussian with its own mean and all share one covariance.

    Priors are the class frequencies and means the class averages, unless they are given. The pooled
    covariance is the maximum-likelihood one: the scatter about the class means, divided by n.
    """

    X: Rows | None = None
    """One row for each training example."""
    y: Labels | None = None
    """Their classes."""
    class_means: dict[Label, Point] | None = None
    """Each class's mean, in place of `X` and `y`."""
    class_priors: dict[Label, Probability] | None = None
    """Each class's prior. With `class_means` and without this, the priors are equal."""
    query: Point | None = None
    """The point to classify."""
    covariance: Covariance = "pooled"
    """`identity`, `pooled`, a matrix, or one variance for independent features."""
    unbiased: bool = False
    """Whether the pooled scatter is divided by n less the number of classes."""

    def check(self) -> None:
        if (self.X is None) != (self.y is None) or (self.X is None) == (self.class_means is None):
            raise Refusal("give either 'X' and 'y', or 'class_means'", input="X")
        if len(self.classes) < 2:
            raise Refusal("there must be at least two classes", input="y" if self.y else "class_means")
        if self.class_means and len({len(mean) for mean in self.class_means.values()}) > 1:
            raise Refusal("the 'class_means' differ in length", input="class_means")
        if self.class_priors is not None:
            if set(self.class_priors) != set(self.classes):
                names = ", ".join(map(str, self.classes))
                raise Refusal(f"'class_priors' should have exactly the classes {names}", input="class_priors")
            require_distribution("class_priors", list(self.class_priors.values()))
        if self.X is not None:
            require_same_length(X=self.X, y=self.y)
            require_few_features(self.X)
        require_size(self._means.shape[1], query=self.query)
        if isinstance(self.covariance, np.ndarray):
            require_covariance(self._means.shape[1], covariance=self.covariance)
        elif self.covariance == "pooled" and self.X is None:
            raise Refusal("a pooled covariance needs 'X' and 'y'", "Give 'covariance'.", input="covariance")

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y or list(self.class_means or ()))

    @step
    def _groups(self) -> list[Array]:
        if self.X is None or self.y is None:
            return []
        indices = class_indices(self.y, self.classes)
        return [self.X[indices == index] for index in range(len(self.classes))]

    @step
    def _sizes(self) -> Array:
        return np.array([len(group) for group in self._groups] or [1] * len(self.classes))

    @step
    def class_sizes(self) -> dict[Label, int] | None:
        """The number of training examples in each class."""
        return self.by_class(self._sizes) if self.y else None

    @step
    def _priors(self) -> Array:
        if self.class_priors:
            return np.array([self.class_priors[label] for label in self.classes])
        return np.asarray(self._sizes / self._sizes.sum())

    @step
    def priors(self) -> ByClass:
        """Each class's probability before the query is seen."""
        return self.by_class(self._priors)

    @step
    def _means(self) -> Array:
        if self.class_means:
            return np.array([self.class_means[label] for label in self.classes])
        return np.array([centre(group) for group in self._groups])

    @step
    def means(self) -> dict[Label, Array]:
        """Each class's mean vector."""
        return self.by_class(self._means)

    @step
    def scatter(self) -> Array | None:
        """The sum of (x − μ)(x − μ)ᵀ over the examples, each about its own class's mean."""
        if not self._groups:
            return None
        deviations = np.vstack([group - mean for group, mean in zip(self._groups, self._means, strict=True)])
        return np.asarray(deviations.T @ deviations)

    @step
    def divisor(self) -> int:
        """What the scatter is divided by, if the covariance is pooled."""
        return max(int(self._sizes.sum()) - self.unbiased * len(self.classes), 1)

    @step
    def shared_covariance(self) -> Array:
        """The covariance matrix of every class."""
        if isinstance(self.covariance, np.ndarray):
            return self.covariance
        if self.covariance == "pooled" and self.scatter is not None:
            return self.scatter / self.divisor
        return np.eye(self._means.shape[1]) * (1 if isinstance(self.covariance, str) else self.covariance)

    @step
    def precision(self) -> Array:
        """The inverse of the covariance."""
        if not is_positive_definite(self.shared_covariance):
            fix = "Add examples, drop a constant or redundant feature, or give 'covariance'."
            raise Refusal("the pooled covariance is singular", fix, input="X")
        return inverse(self.shared_covariance)

    @step
    def _offsets(self) -> Array:
        return -self._means if self.query is None else self.query - self._means

    @step
    def _distances(self) -> Array:
        return np.asarray((self._offsets @ self.precision * self._offsets).sum(axis=1))

    @step
    def distances(self) -> ByClass | None:
        """The squared Mahalanobis distance from the query to each mean."""
        return None if self.query is None else self.by_class(self._distances)

    @step
    def _log_constant(self) -> float:
        return float(-np.linalg.slogdet(2 * np.pi * self.shared_covariance)[1] / 2)

    @step
    def _log_likelihoods(self) -> Array:
        return self._log_constant - self._distances / 2

    def has_query(self) -> bool:
        return self.query is not None

    @mistake(replaces=_priors)
    def priors_swapped(self) -> Array:
        """The priors went to the wrong classes; each likelihood is multiplied by its own class's prior."""
        return self.right("_priors")[::-1]

    @mistake(replaces=_priors)
    def frequencies_for_priors(self) -> Array:
        """The class frequencies of the sample were used; the question gives the priors."""
        return np.asarray(self._sizes / self._sizes.sum()) if self.y else self.right("_priors")

    @mistake(replaces=scatter)
    def overall_mean(self) -> Array | None:
        """The scatter was taken about the overall mean; each example deviates from its own class's mean."""
        if self.X is None:
            return None
        deviations = self.X - self.X.mean(axis=0)
        return np.asarray(deviations.T @ deviations)

    @mistake(replaces=divisor)
    def other_divisor(self) -> int:
        """The scatter was divided by the wrong one of $n$ (maximum likelihood) and $n - K$ (unbiased)."""
        return max(int(self._sizes.sum()) - (not self.unbiased) * len(self.classes), 1)

    @mistake(replaces=divisor)
    def scatter_not_divided(self) -> int:
        """The sum of squared deviations was used as the covariance, without dividing it."""
        return 1

    @mistake(replaces=precision)
    def covariance_ignored(self) -> Array:
        """Plain Euclidean distance was used; the differences are weighted by the inverse covariance."""
        return np.eye(len(self.shared_covariance))

    @mistake(replaces=precision)
    def covariance_not_inverted(self) -> Array:
        r"""The distance was computed with $\Sigma$; it needs $\Sigma^{-1}$."""
        return self.shared_covariance

    @mistake(replaces=precision)
    def correlation_ignored(self) -> Array:
        r"""Only the diagonal of $\Sigma$ was inverted; the covariances between features count too."""
        return inverse(diagonal_part(self.shared_covariance))

    @mistake(replaces=precision)
    def signs_not_flipped(self) -> Array:
        r"""The entries off the diagonal kept their sign; in the inverse of a $2 \times 2$ matrix it flips."""
        right = self.right("precision")
        return flip_off_diagonal(right) if len(right) == 2 else right

    @mistake(replaces=precision)
    def sd_for_variance(self) -> Array:
        """The squared difference was divided by the standard deviation; it is divided by the variance."""
        right = self.right("precision")
        return np.sqrt(right) if np.count_nonzero(right) == len(right) else right

    @mistake(replaces=_distances)
    def distance_not_squared(self) -> Array:
        """The distance went into the exponent; the Gaussian density has its square."""
        return np.sqrt(self.right("_distances"))

    @mistake(replaces=_distances)
    def differences_not_squared(self) -> Array:
        """The sizes of the differences from the mean were added up; the exponent has their squares."""
        return np.asarray(abs(self._offsets) @ self.precision.diagonal())

    @mistake(replaces=_distances)
    def squares_averaged(self) -> Array:
        """The squared distance was divided by the number of features; it is a sum over them, not a mean."""
        return np.asarray(self.right("_distances") / self._means.shape[1])

    @mistake(replaces=_log_likelihoods)
    def half_dropped(self) -> Array:
        """The factor $1/2$ in the exponent of the Gaussian density was lost."""
        return self._log_constant - self._distances

    @mistake(replaces=_log_likelihoods)
    def minus_dropped(self) -> Array:
        """The minus sign in the exponent was lost; the density falls with the distance from the mean."""
        return self._log_constant + self._distances / 2

    @mistake(replaces=BayesClassifier._log_joint)
    def prior_in_exponent(self) -> Array:
        """The prior was added to the exponent; it is the prior's logarithm that may be added there."""
        return self._priors + self._log_likelihoods

    @mistake(replaces=BayesClassifier.posterior)
    def odds_for_probability(self) -> dict[Label, Any] | None:
        """These are odds: the denominator of Bayes' rule includes the class's own term too."""
        return self.by_class(np.array([ratio(p, 1 - p) for p in softmax(self._log_joint)]))
