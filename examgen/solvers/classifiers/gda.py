"""Gaussian discriminant analysis."""

import math
from collections.abc import Callable, Mapping
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import BayesClassifier, ByClass
from examgen.solvers.classifiers.gaussian_classes import GaussianClasses
from examgen.solvers.inputs import Array, Label
from examgen.solvers.mathematics.hyperplanes import boundary_line_of
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product, ratio
from examgen.solvers.statistics.special_functions import normal_tails, probability_between


def real_roots(a: float, b: float, c: float) -> list[float]:
    """Returns the distinct solutions of a x² + b x + c = 0, in ascending order."""
    if not a:
        return [-c / b + 0.0] if b else []
    discriminant = float(denoised_difference(b * b, 4 * a * c))
    if discriminant <= 0:
        return [] if discriminant else [-b / (2 * a) + 0.0]
    # This form loses no digits where a is small.
    q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
    return sorted([q / a, c / q + 0.0])


class Gda(GaussianClasses, name="gda"):
    """Class posteriors and the decision boundary when each class is Gaussian.

    Priors are the class frequencies and means the class averages, unless they are given. The pooled
    covariance is the maximum-likelihood one: the scatter about the class means, divided by n. A class's own
    covariance is divided by its size. Bayes' rule gives P(k | x) ∝ P(k) N(x; μₖ, Σₖ).

    Also called: Gaussian discriminant analysis, linear discriminant analysis, LDA, quadratic discriminant
    analysis, QDA, Gaussian Bayes classifier, discriminant function, decision boundary, Bayes error.
    """

    commonest = (
        "priors-dropped",
        "not-normalised",
        "half-dropped",
        "covariance-not-inverted",
        "determinants-dropped",
        "other-divisor",
    )

    example = {"X": [1, 2, 3, 5, 7, 9], "y": [0, 0, 0, 1, 1, 1], "query": 4}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        points = given.get("X") or given.get("class_means")
        points = [*points.values()] if isinstance(points, dict) else points
        has_one_feature = isinstance(points, list) and all(map(np.isscalar, points))
        return "boundary" if has_one_feature and "query" not in given else "posterior"

    @step
    def distances(self) -> ByClass | None:
        """The squared Mahalanobis distance from the query to each mean."""
        if self.is_shared and (whitening := self._whitening) is not None:
            return self._measured(lambda difference, _: np.sum((difference @ whitening) ** 2))
        return self._measured(lambda difference, precision: difference @ precision @ difference)

    def _measured(self, measure: Callable[[Array, Array], Any]) -> ByClass | None:
        """Returns a measure of x − μ and Σ⁻¹ for each class, or None without a query x."""
        if self.query is None:
            return None
        differences = {k: denoised_difference(self.query, mean) for k, mean in self.means.items()}
        return {k: float(measure(each, self.precisions[k])) for k, each in differences.items()}

    @step
    def _log_constants(self) -> Array:
        """The logarithm of the factor in front of each class's density."""
        return -(self._dimension * math.log(2 * math.pi) + self.as_array(self.log_determinants)) / 2

    @step
    def _exponent_factor(self) -> float:
        return -1 / 2

    @step
    def _log_likelihoods(self) -> Array:
        """The logarithm of the Gaussian density of the query in each class."""
        return self._log_constants + self.as_array(self.distances or {}) * self._exponent_factor

    @step
    def linear_terms(self) -> dict[Label, Array]:
        """Σₖ⁻¹ μₖ, which multiplies x in each class's discriminant."""
        return {k: denoised_product(self.precisions[k], mean) for k, mean in self.means.items()}

    @step
    def _log_priors(self) -> ByClass:
        for k, prior in self.priors.items():
            if not prior:
                raise Refusal(f"class {k} has the prior 0, so it has no discriminant", input="class_priors")
        return {k: math.log(prior) for k, prior in self.priors.items()}

    @step
    def constant_terms(self) -> ByClass:
        """ln πₖ − μₖᵀ Σₖ⁻¹ μₖ / 2, less (ln det Σₖ) / 2 unless the covariance is shared."""
        spreads = dict.fromkeys(self.classes, 0.0) if self.is_shared else self.log_determinants
        return {
            k: self._log_priors[k] - (float(self.means[k] @ w) + spreads[k]) / 2
            for k, w in self.linear_terms.items()
        }

    def _discriminants_at(self, x: Array) -> ByClass:
        squares = {k: 0 if self.is_shared else x @ self.precisions[k] @ x for k in self.classes}
        return {
            k: float(w @ x + self.constant_terms[k] - squares[k] / 2) for k, w in self.linear_terms.items()
        }

    @step
    def discriminants(self) -> ByClass | None:
        """δₖ at the query: those two terms, less xᵀ Σₖ⁻¹ x / 2 unless the covariance is shared."""
        return None if self.query is None else self._discriminants_at(self.query)

    def _log_odds(self, first: Label, second: Label) -> tuple[Array, Array, float]:
        """Returns A, w and b in the second class's log odds against the first, xᵀ A x + w · x + b."""
        return (
            denoised_difference(self.precisions[first], self.precisions[second]) / 2,
            denoised_difference(self.linear_terms[second], self.linear_terms[first]),
            float(denoised_difference(self.constant_terms[second], self.constant_terms[first])),
        )

    @step
    def odds_matrix(self) -> Array | None:
        """For two classes, A in the log odds of the second, xᵀ A x + w · x + b."""
        return self._log_odds(*self.classes)[0] if len(self.classes) == 2 else None

    @step
    def odds_weights(self) -> Array | None:
        """w in those log odds."""
        return self._log_odds(*self.classes)[1] if len(self.classes) == 2 else None

    @step
    def odds_bias(self) -> float | None:
        """b in those log odds."""
        return self._log_odds(*self.classes)[2] if len(self.classes) == 2 else None

    @step
    def boundary(self) -> list[float] | None:
        """For one feature, the points at which the two most probable classes are tied, in ascending order."""
        if self._dimension > 1:
            return None
        points: dict[str, float] = {}
        for first, second in combinations(self.classes, 2):
            a, w, b = self._log_odds(first, second)
            for x in real_roots(a.item(), w.item(), b):
                scores = self._discriminants_at(np.array([x]))
                if max(scores, key=scores.__getitem__) in (first, second):
                    points[f"{x:.11g}"] = x
        return sorted(points.values())

    @step
    def boundary_line(self) -> list[float] | None:
        """For two classes and two features, the slope and intercept of a straight boundary, solved for x₂."""
        if self.odds_weights is None or np.any(self.odds_matrix):
            return None
        return boundary_line_of(self.odds_weights, self.odds_bias)

    @step
    def separation(self) -> float | None:
        """For two classes with one covariance, the Mahalanobis distance Δ between their means."""
        if self.odds_weights is None or not self.is_shared:
            return None
        return math.sqrt(self.odds_weights @ (self.means[self.classes[1]] - self.means[self.classes[0]]))

    @step
    def class_errors(self) -> ByClass | None:
        """Each class's chance of being misclassified: for one feature, or two classes with one covariance."""
        if self.boundary is not None:
            return self._errors_on_the_line([-math.inf, *self.boundary, math.inf])
        if not self.separation:
            return None
        shift = (self._log_priors[self.classes[1]] - self._log_priors[self.classes[0]]) / self.separation
        return self.by_class(np.array([normal_tails(z - self.separation / 2)[0] for z in (shift, -shift)]))

    def _errors_on_the_line(self, edges: list[float]) -> ByClass:
        errors = dict.fromkeys(self.classes, 0.0)
        reach = 1 + 2 * max(map(abs, edges[1:-1]), default=0)
        for low, high in pairwise(edges):
            scores = self._discriminants_at(np.array([max(low, -reach) + min(high, reach)]) / 2)
            for k in set(self.classes) - {max(scores, key=scores.__getitem__)}:
                mean, sd = self.means[k].item(), math.sqrt(self.covariances[k].item())
                errors[k] += probability_between(*(normal_tails((end - mean) / sd) for end in (low, high)))
        return errors

    @step
    def bayes_error(self) -> float | None:
        """The probability that the most probable class is wrong."""
        return (
            sum(self.priors[k] * error for k, error in self.class_errors.items())
            if self.class_errors
            else None
        )

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        squares = {k: np.sum(points @ self.precisions[k] * points, axis=1) for k in self.classes}
        return {k: points @ w + self.constant_terms[k] - squares[k] / 2 for k, w in self.linear_terms.items()}

    @mistake(replaces=_log_priors)
    def priors_left_out_of_boundary(self) -> ByClass:
        """The priors were left out of the discriminants; they move the boundary towards the rarer class."""
        return dict.fromkeys(self.classes, 0.0)

    @mistake(replaces=distances)
    def distance_not_squared(self) -> ByClass | None:
        """The distance went into the exponent; the Gaussian density has its square."""
        return self._measured(lambda difference, precision: np.sqrt(difference @ precision @ difference))

    @mistake(replaces=distances)
    def differences_not_squared(self) -> ByClass | None:
        """The sizes of the differences from the mean were added up; the exponent has their squares."""
        return self._measured(lambda difference, precision: abs(difference) @ precision.diagonal())

    @mistake(replaces=distances)
    def squares_averaged(self) -> ByClass | None:
        """The squared distance was divided by the number of features; it is a sum over them, not a mean."""
        return self._measured(
            lambda difference, precision: difference @ precision @ difference / self._dimension
        )

    @mistake(replaces=_exponent_factor)
    def half_dropped(self) -> float:
        """The factor $1/2$ in the exponent of the Gaussian density was lost."""
        return -1

    @mistake(replaces=_exponent_factor)
    def minus_dropped(self) -> float:
        """The minus sign in the exponent was lost; the density falls with the distance from the mean."""
        return 1 / 2

    @mistake(replaces=BayesClassifier._log_joint)
    def prior_in_exponent(self) -> Array:
        """The prior was added to the exponent; it is the prior's logarithm that may be added there."""
        return self.as_array(self.priors) + self._log_likelihoods

    @mistake(replaces=BayesClassifier.posterior)
    def odds_for_probability(self) -> dict[Label, Any] | None:
        """These are odds: the denominator of Bayes' rule includes the class's own term too."""
        posterior = self.right("posterior")
        return posterior and {k: ratio(p, 1 - p) for k, p in posterior.items()}
