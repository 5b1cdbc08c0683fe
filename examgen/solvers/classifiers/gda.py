"""Gaussian discriminant analysis."""

from collections.abc import Callable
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
from examgen.solvers.mathematics.exact import has_independent_columns, inverse
from examgen.solvers.mathematics.labels import (
    class_indices,
    require_one_spelling,
    sorted_classes,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    centre,
    diagonal_part,
    flip_off_diagonal,
    is_positive_definite,
    ratio,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
)
from examgen.solvers.mathematics.probability import require_distribution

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
    Bayes' rule gives P(k | x) ∝ P(k) exp(−(x − μₖ)ᵀ Σ⁻¹ (x − μₖ) / 2).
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
        require_one_spelling(self.class_means, y=self.y, class_priors=self.class_priors)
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
        require_size(self._dimension, query=self.query)
        if isinstance(self.covariance, np.ndarray):
            require_covariance(self._dimension, covariance=self.covariance)
        elif self.covariance == "pooled" and self.X is None:
            raise Refusal("a pooled covariance needs 'X' and 'y'", "Give 'covariance'.", input="covariance")

    @step
    def classes(self) -> list[Label]:
        """The class labels, in order."""
        return sorted_classes(self.y or list(self.class_means or ()))

    @step
    def _examples(self) -> dict[Label, Array]:
        """The training examples of each class, or nothing if the means are given."""
        if self.X is None or self.y is None:
            return {}
        indices = class_indices(self.y, self.classes)
        return {k: self.X[indices == index] for index, k in enumerate(self.classes)}

    @property
    def _dimension(self) -> int:
        return len(self.means[self.classes[0]])

    @step
    def class_sizes(self) -> dict[Label, int] | None:
        """The number of training examples in each class."""
        return {k: len(rows) for k, rows in self._examples.items()} or None

    def _frequencies(self) -> ByClass:
        sizes = self.class_sizes or dict.fromkeys(self.classes, 1)
        return {k: size / sum(sizes.values()) for k, size in sizes.items()}

    @step
    def priors(self) -> ByClass:
        """Each class's probability before the query is seen."""
        return {k: self.class_priors[k] for k in self.classes} if self.class_priors else self._frequencies()

    @step
    def means(self) -> dict[Label, Array]:
        """Each class's mean vector."""
        return {
            k: self.class_means[k] if self.class_means else centre(self._examples[k]) for k in self.classes
        }

    @step
    def _deviations(self) -> Array:
        return np.vstack([rows - self.means[k] for k, rows in self._examples.items()])

    @step
    def scatter(self) -> Array | None:
        """The sum of (x − μ)(x − μ)ᵀ over the examples, each about its own class's mean."""
        return scatter_of(self._deviations) if self._examples else None

    def _divisor(self, unbiased: bool) -> int:
        n = len(self.y or self.classes)
        return max(n - len(self.classes), 1) if unbiased else n

    @step
    def divisor(self) -> int:
        """What the scatter is divided by, if the covariance is pooled."""
        return self._divisor(self.unbiased)

    @step
    def shared_covariance(self) -> Array:
        """The covariance matrix of every class."""
        if isinstance(self.covariance, np.ndarray):
            return self.covariance
        if self.covariance == "pooled" and self.scatter is not None:
            return self.scatter / self.divisor
        return np.eye(self._dimension) * (1 if isinstance(self.covariance, str) else self.covariance)

    @step
    def _whitening(self) -> Array | None:
        """W with W Wᵀ = Σ⁻¹, taken from the data, if a pooled Σ is too nearly singular for floats."""
        is_pooled = isinstance(self.covariance, str) and self.covariance == "pooled"
        if self.X is None or not is_pooled or is_positive_definite(self.shared_covariance, 1e-8):
            return None
        if not has_independent_columns(self._deviations, self.X):
            fix = "Add examples, drop a constant or redundant feature, or give 'covariance'."
            raise Refusal("the pooled covariance is singular", fix, input="X")
        return np.linalg.inv(np.linalg.qr(self._deviations, mode="r")) * np.sqrt(self.divisor)

    @step
    def precision(self) -> Array:
        """The inverse of the covariance."""
        whitening = self._whitening
        return inverse(self.shared_covariance) if whitening is None else whitening @ whitening.T

    @step
    def distances(self) -> ByClass | None:
        """The squared Mahalanobis distance from the query to each mean."""
        if (whitening := self._whitening) is not None:
            return self._measured(lambda difference: np.sum((difference @ whitening) ** 2))
        return self._measured(lambda difference: difference @ self.precision @ difference)

    def _measured(self, measure: Callable[[Array], Any]) -> ByClass | None:
        """Returns a measure of x − μ for each class, or None without a query x."""
        if self.query is None:
            return None
        return {k: float(measure(self.query - mean)) for k, mean in self.means.items()}

    def _exponent(self, distances: Array) -> Array:
        return -distances / 2

    @step
    def _log_likelihoods(self) -> Array:
        """The logarithm of the Gaussian density of the query in each class."""
        assert self.distances
        if self._whitening is None:
            log_determinant = np.linalg.slogdet(self.shared_covariance).logabsdet
        else:
            log_determinant = -2 * np.linalg.slogdet(self._whitening).logabsdet
        log_constant = -(self._dimension * np.log(2 * np.pi) + log_determinant) / 2
        return log_constant + self._exponent(self.as_array(self.distances))

    @mistake(replaces=priors)
    def priors_swapped(self) -> ByClass:
        """The priors went to the wrong classes; each likelihood is multiplied by its own class's prior."""
        return self.by_class(self.as_array(self.right("priors"))[::-1])

    @mistake(replaces=priors)
    def frequencies_for_priors(self) -> ByClass:
        """The class frequencies of the sample were used; the question gives the priors."""
        return self._frequencies() if self.y else self.right("priors")

    @mistake(replaces=scatter)
    def overall_mean(self) -> Array | None:
        """The scatter was taken about the overall mean; each example deviates from its own class's mean."""
        return None if self.X is None else scatter_of(self.X - self.X.mean(axis=0))

    @mistake(replaces=divisor)
    def other_divisor(self) -> int:
        """The scatter was divided by the wrong one of $n$ (maximum likelihood) and $n - K$ (unbiased)."""
        return self._divisor(not self.unbiased)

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

    @mistake(replaces=distances)
    def distance_not_squared(self) -> ByClass | None:
        """The distance went into the exponent; the Gaussian density has its square."""
        return self._measured(lambda difference: np.sqrt(difference @ self.precision @ difference))

    @mistake(replaces=distances)
    def differences_not_squared(self) -> ByClass | None:
        """The sizes of the differences from the mean were added up; the exponent has their squares."""
        return self._measured(lambda difference: abs(difference) @ self.precision.diagonal())

    @mistake(replaces=distances)
    def squares_averaged(self) -> ByClass | None:
        """The squared distance was divided by the number of features; it is a sum over them, not a mean."""
        return self._measured(lambda difference: difference @ self.precision @ difference / self._dimension)

    @mistake(replaces=_exponent)
    def half_dropped(self, distances: Array) -> Array:
        """The factor $1/2$ in the exponent of the Gaussian density was lost."""
        return -distances

    @mistake(replaces=_exponent)
    def minus_dropped(self, distances: Array) -> Array:
        """The minus sign in the exponent was lost; the density falls with the distance from the mean."""
        return distances / 2

    @mistake(replaces=BayesClassifier._log_joint)
    def prior_in_exponent(self) -> Array:
        """The prior was added to the exponent; it is the prior's logarithm that may be added there."""
        return self.as_array(self.priors) + self._log_likelihoods

    @mistake(replaces=BayesClassifier.posterior)
    def odds_for_probability(self) -> dict[Label, Any] | None:
        """These are odds: the denominator of Bayes' rule includes the class's own term too."""
        posterior = self.right("posterior")
        return posterior and {k: ratio(p, 1 - p) for k, p in posterior.items()}
