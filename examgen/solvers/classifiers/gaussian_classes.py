"""A Gaussian for each class: its prior, mean and covariance, fitted or given."""

from typing import Annotated, Literal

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
    Square,
    centre,
    diagonal_part,
    flip_off_diagonal,
    is_positive_definite,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
)
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution

Covariance = Annotated[
    str | float | Array,
    either(
        "identity, pooled, per-class, a positive number or a matrix",
        Literal["identity", "pooled", "per-class"],
        Matrix,
        Positive,
    ),
]


def _log_determinant(matrix: Array) -> float:
    return float(np.linalg.slogdet(matrix).logabsdet)


def _is_scaled(model: "GaussianClasses") -> bool:
    """Returns whether the covariance is another than the identity."""
    return (
        bool(model.class_covariances)
        or not isinstance(model.covariance, str)
        or model.covariance != "identity"
    )


class GaussianClasses(BayesClassifier):
    """The parameters of Gaussian discriminant analysis."""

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
    """`identity`, `pooled`, `per-class`, a matrix, or one variance for independent features."""
    class_covariances: dict[Label, Square] | None = None
    """Each class's own covariance matrix, or its variance for one feature, in place of `covariance`."""
    unbiased: bool = False
    """Whether the pooled scatter is divided by n less the number of classes, and a class's own by nₖ − 1."""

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
            require_rounded_distribution("class_priors", list(self.class_priors.values()))
        if self.X is not None:
            require_same_length(X=self.X, y=self.y)
            require_few_features(self.X)
        require_size(self._dimension, query=self.query)
        self._check_covariances()

    def _check_covariances(self) -> None:
        if self.class_covariances is not None:
            if set(self.class_covariances) != set(self.classes) or "covariance" in vars(self):
                message = (
                    "'class_covariances' should have each class once, and takes the place of 'covariance'"
                )
                raise Refusal(message, input="class_covariances")
            for matrix in self.class_covariances.values():
                require_covariance(self._dimension, class_covariances=matrix)
        elif isinstance(self.covariance, np.ndarray):
            require_covariance(self._dimension, covariance=self.covariance)
        elif self.covariance in ("pooled", "per-class") and self.X is None:
            fix = "Give 'covariance' or 'class_covariances'."
            raise Refusal(f"a {self.covariance} covariance needs 'X' and 'y'", fix, input="covariance")

    @step
    def is_shared(self) -> bool:
        """Whether all classes have the same covariance."""
        return not (
            self.class_covariances or (isinstance(self.covariance, str) and self.covariance == "per-class")
        )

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
        if not self.is_shared:
            raise Refusal("each class has its own covariance", "Ask for 'covariances'.", input="covariance")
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
    def covariances(self) -> dict[Label, Array]:
        """Each class's covariance matrix."""
        if self.class_covariances:
            return {k: self.class_covariances[k] for k in self.classes}
        if self.is_shared:
            return dict.fromkeys(self.classes, self.shared_covariance)
        return {
            k: scatter_of(rows - self.means[k]) / max(len(rows) - self._classes_are_unbiased, 1)
            for k, rows in self._examples.items()
        }

    @step
    def _classes_are_unbiased(self) -> bool:
        return self.unbiased

    @step
    def precisions(self) -> dict[Label, Array]:
        """Their inverses."""
        if self.is_shared:
            return dict.fromkeys(self.classes, self.precision)
        for k, matrix in self.covariances.items():
            if not is_positive_definite(matrix):
                raise Refusal(f"the covariance of class {k} is singular", "Add examples, or pool.", input="X")
        return {k: inverse(matrix) for k, matrix in self.covariances.items()}

    @step
    def log_determinants(self) -> ByClass:
        """ln det Σ for each class."""
        if not self.is_shared:
            return {k: _log_determinant(matrix) for k, matrix in self.covariances.items()}
        if self._whitening is not None:
            return dict.fromkeys(self.classes, -2 * _log_determinant(self._whitening))
        return dict.fromkeys(self.classes, _log_determinant(self.covariances[self.classes[0]]))

    @mistake(replaces=priors)
    def priors_swapped(self) -> ByClass:
        """The priors went to the wrong classes; each likelihood is multiplied by its own class's prior."""
        return self.by_class(self.as_array(self.right("priors"))[::-1])

    @mistake(replaces=priors, only_if=lambda self: self.y and self.class_priors)
    def frequencies_for_priors(self) -> ByClass:
        """The class frequencies of the sample were used; the question gives the priors."""
        return self._frequencies()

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

    @mistake(replaces=precision, only_if=_is_scaled)
    def covariance_ignored(self) -> Array:
        """Plain Euclidean distance was used; the differences are weighted by the inverse covariance."""
        return np.eye(len(self.shared_covariance))

    @mistake(replaces=precision, only_if=_is_scaled)
    def covariance_not_inverted(self) -> Array:
        r"""The distance was computed with $\Sigma$; it needs $\Sigma^{-1}$."""
        return self.shared_covariance

    @mistake(replaces=precision, only_if=_is_scaled)
    def correlation_ignored(self) -> Array:
        r"""Only the diagonal of $\Sigma$ was inverted; the covariances between features count too."""
        return inverse(diagonal_part(self.shared_covariance))

    @mistake(replaces=precision, only_if=_is_scaled)
    def signs_not_flipped(self) -> Array:
        r"""The entries off the diagonal kept their sign; in the inverse of a $2 \times 2$ matrix it flips."""
        right = self.right("precision")
        return flip_off_diagonal(right) if len(right) == 2 else right

    @mistake(replaces=precision, only_if=_is_scaled)
    def sd_for_variance(self) -> Array:
        """The squared difference was divided by the standard deviation; it is divided by the variance."""
        right = self.right("precision")
        return np.sqrt(right) if np.count_nonzero(right) == len(right) else right

    @mistake(replaces=_classes_are_unbiased)
    def other_class_divisor(self) -> bool:
        """A class's scatter was divided by the wrong one of $n_k$ (maximum likelihood) and $n_k - 1$."""
        return not self.unbiased

    @mistake(replaces=log_determinants, only_if=lambda self: not self.is_shared)
    def determinants_dropped(self) -> ByClass:
        """The factor in front of the density was dropped; it cancels only if the covariances are equal."""
        return dict.fromkeys(self.classes, 0.0)
