"""The output of a logistic or softmax regression model."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Label,
    Labels,
    PositiveVector,
    Real,
    require_same_length,
)
from examgen.solvers.mathematics import hyperplanes
from examgen.solvers.mathematics.feature_maps import WithFeatureMap
from examgen.solvers.mathematics.hyperplanes import Biases, Weights
from examgen.solvers.mathematics.labels import class_indices, require_one_spelling
from examgen.solvers.mathematics.losses import cross_entropies, log_losses
from examgen.solvers.mathematics.matrices import Rows, denoised_difference, without_noise
from examgen.solvers.mathematics.probability import sigmoid, softmax
from examgen.solvers.mathematics.ties import choose_highest


def _truth_as_numbers(labels: Any) -> Any:
    labels = labels.tolist() if isinstance(labels, np.ndarray) else labels
    return (
        [int(each) if isinstance(each, bool) else each for each in labels]
        if isinstance(labels, list)
        else labels
    )


Targets = Annotated[Labels, BeforeValidator(_truth_as_numbers)]
Share = Annotated[Real, Field(gt=0, lt=1)]


class Logistic(WithFeatureMap, name="logistic", result="probabilities"):
    """The probability of class 1 under a logistic model: σ(w · x + b), with σ(z) = 1 / (1 + exp(−z)).

    Logarithms are natural. Class 1 is predicted when its probability is at least the threshold. With a row of
    weights for each class, the probabilities are the softmax of the scores, and the largest wins.

    Also called: logistic regression, sigmoid, logit, odds, odds ratio, decision boundary, softmax regression,
    multinomial logistic regression, log loss, cross-entropy.
    """

    commonest = ("other-class", "bias-dropped", "logit-for-probability", "sum-for-mean", "class-zero-skipped")

    weights: Weights | None = None
    """One for each feature, or a row of them for each class."""
    bias: Biases = 0
    """b, or one for each class."""
    X: Rows | None = None
    """One row of features for each example. A plain list is one example, unless there is one weight."""
    given_odds: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """Each example's odds of class 1, in place of `X`."""
    given_probabilities: Annotated[list[Share], ONE_OR_MORE, Field(min_length=1)] | None = None
    """Each example's probability of class 1, in place of `X`."""
    y: Targets | None = None
    """The true classes, 0 or 1 unless they are named, for the log loss."""
    class_order: Targets | None = None
    """The classes in the order of the weights; for two, class 0 first. By default they count from 0."""
    decision_threshold: Share = 0.5
    """The probability from which class 1 is predicted."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    dependent_inputs = (only_with("bias", "weights"),)

    example = {"weights": [0.05, 1], "bias": -6, "X": [40, 3.5]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if "given_probabilities" in given:
            return "odds"
        return "probabilities" if given.keys() & {"X", "given_odds"} else "odds_ratios"

    def check(self) -> None:
        super().check()
        sources = len(given(self, "X", "given_odds", "given_probabilities"))
        if sources > 1 or (self.weights is None and (self.X is not None or not sources)):
            raise Refusal(
                "give 'weights' and 'X', or 'given_odds', or 'given_probabilities'", input="weights"
            )
        if self.weights is not None:
            hyperplanes.require_matching_bias(self.weights, self.bias)
        if self.is_softmax and (self.decision_threshold != 0.5 or (sources and self.X is None)):
            raise Refusal("a threshold, given odds and given probabilities need two classes", input="weights")
        require_one_spelling(self.class_order, y=self.y)
        if sources or self.y:
            require_same_length(X=self.logits, y=self.y)
        _ = self.classes

    @step
    def is_softmax(self) -> bool:
        """Whether each class has its own row of weights."""
        return np.ndim(self._w) == 2

    @property
    def _w(self) -> Array:
        return np.zeros(0) if self.weights is None else self.weights

    @step
    def classes(self) -> list[Label]:
        """The classes in order."""
        if self.is_softmax or self.class_order:
            return hyperplanes.classes_of(self.y, len(self._w) if self.is_softmax else 2, self.class_order)
        if not set(self.y or ()) <= {0, 1}:
            fix = "Or list the two classes, as in 'class_order: [-1, 1]'."
            raise Refusal("'y' should hold only the labels 0 and 1", fix, input="y")
        return [0, 1]

    @step
    def features(self) -> Array:
        """Each example's features, after any feature map."""
        if self.X is None:
            raise Refusal("this needs examples", "Give 'X'.", input="X")
        return hyperplanes.examples_for(self._w, self.phi(self.X))

    @step
    def _weighted_sums(self) -> Array:
        return self.features @ self._w.T

    @step
    def logits(self) -> Array:
        """Each example's log odds, w · x + b; for softmax, its score for each class."""
        if self.given_odds is not None:
            return np.log(self.given_odds)
        if self.given_probabilities:
            return np.array([math.log(p / (1 - p)) for p in self.given_probabilities])
        return without_noise(self._weighted_sums + self.bias, abs(self.features) @ abs(self._w.T))

    @step
    def _exponents(self) -> Array:
        return self.logits

    @step
    def probabilities(self) -> Array:
        """Each example's probability of class 1; for softmax, of each class."""
        return softmax(self._exponents) if self.is_softmax else sigmoid(self._exponents)

    @step
    def odds(self) -> Array | None:
        """Each example's p / (1 − p), for two classes."""
        return None if self.is_softmax else np.exp(self._exponents)

    @step
    def odds_ratios(self) -> Array | None:
        """For each feature, exp(w): the factor by which one more unit of it multiplies the odds."""
        return None if self.weights is None or self.is_softmax else np.exp(self.weights)

    @step
    def threshold_logit(self) -> float:
        """The log odds at the threshold."""
        return math.log(self.decision_threshold / (1 - self.decision_threshold))

    @step
    def _boundary_bias(self) -> Array:
        return denoised_difference(self.bias, self.threshold_logit)

    @step
    def boundary(self) -> list[float] | None:
        """For one feature, a list with the point at which the probability equals the threshold."""
        return hyperplanes.boundary_points(self._w, self._boundary_bias)

    @step
    def boundary_line(self) -> list[float] | None:
        """For two features, the slope and intercept of the boundary, with x₂ as a function of x₁."""
        return hyperplanes.boundary_line_of(self._w, self._boundary_bias)

    @step
    def predicted(self) -> list[Label]:
        """Each example's predicted class."""
        if self.is_softmax:
            classes, scores = self.classes, self.logits
        else:
            leads = denoised_difference(self.logits, self.threshold_logit)
            classes, scores = self.classes[::-1], np.column_stack([leads, np.zeros(len(leads))])
        return [
            choose_highest(
                classes, row, f"the classes {{}} are equally likely for example {number}", self.break_ties
            )
            for number, row in enumerate(scores, 1)
        ]

    @step
    def _targets(self) -> Any:
        """The true classes as 0 and 1, or one-hot for softmax."""
        indices = class_indices(self.y or (), self.classes)
        return np.eye(len(self.classes))[indices] if self.is_softmax else indices

    @step
    def losses(self) -> Array | None:
        """Each example's −ln P(its true class)."""
        if self.y is None:
            return None
        return (cross_entropies if self.is_softmax else log_losses)(self._exponents, self._targets)

    @step
    def log_loss(self) -> float | None:
        """The mean of the losses."""
        return None if self.losses is None else float(self.losses.mean())

    @step
    def log_likelihood(self) -> float | None:
        """The sum of the losses, negated."""
        return None if self.losses is None else -float(self.losses.sum())

    @step
    def likelihood(self) -> float | None:
        """The product of the probabilities of the true classes."""
        return None if self.log_likelihood is None else float(np.exp(self.log_likelihood))

    @step
    def gradient(self) -> Array | None:
        """That of the mean log loss with respect to the weights."""
        if self.y is None or self.X is None:
            return None
        return (self.probabilities - self._targets).T @ self.features / len(self.y)

    def _has_two_classes(self) -> bool:
        return not self.is_softmax

    def at_points(self, points: Array) -> dict[Label, Array]:
        """Returns each class's score at each row, for a figure of the boundary."""
        logits = self.phi(points) @ self._w.T + self.bias
        scores = logits.T if self.is_softmax else [np.full(len(points), self.threshold_logit), logits]
        return dict(zip(self.classes, scores, strict=True))

    @mistake(replaces=logits)
    def bias_dropped(self) -> Array:
        """The bias was left out; it is added to the weighted sum."""
        return self._weighted_sums

    @mistake(replaces=logits)
    def bias_subtracted(self) -> Array:
        """The bias was subtracted, like a threshold; it is added with its own sign."""
        return self._weighted_sums - self.bias

    @mistake(replaces=_weighted_sums)
    def features_ignored(self) -> Array:
        """The weights were simply added up; each is multiplied by its feature's value first."""
        return np.ones_like(self.features) @ self._w.T

    @mistake(replaces=_weighted_sums)
    def zeros_as_minus_one(self) -> Array:
        """A feature that is 0 was coded as $-1$; it contributes nothing to the sum."""
        binary = np.isin(self.features, (0, 1)).all(axis=0)
        return np.where(binary, 2 * self.features - 1, self.features) @ self._w.T

    @mistake(replaces=_weighted_sums)
    def weight_signs_lost(self) -> Array:
        """A negative weight lost its sign; it counts against class 1."""
        return self.features @ abs(self._w.T)

    @mistake(replaces=_exponents, only_if=_has_two_classes)
    def other_class(self) -> Array:
        """The sigmoid was computed with $e^{z}$ for $e^{-z}$, which gives the other class's probability."""
        return -self.logits

    @mistake(replaces=_exponents)
    def base_ten(self) -> Array:
        """The sigmoid was computed with a power of 10; its base is $e$."""
        return self.logits * np.log(10)

    @mistake(replaces=probabilities)
    def logit_for_probability(self) -> Array:
        """This is the weighted sum; the sigmoid turns it into a probability."""
        return self.logits

    @mistake(replaces=probabilities, only_if=_has_two_classes)
    def odds_for_probability(self) -> Array:
        """These are the odds $p / (1 - p)$, not the probability $p$."""
        return np.exp(np.minimum(self._exponents, 700))

    @mistake(replaces=losses, only_if=_has_two_classes)
    def labels_ignored(self) -> Array:
        r"""Every example was charged $-\ln p$; one of class 0 costs $-\ln(1 - p)$."""
        return log_losses(self._exponents, np.ones(len(self.logits)))

    @mistake(replaces=losses, only_if=_has_two_classes)
    def class_zero_skipped(self) -> Array | None:
        r"""Only the examples of class 1 were charged; one of class 0 costs $-\ln(1 - p)$."""
        return None if self.y is None else self._targets * self.right("losses")

    @mistake(replaces=losses, only_if=_has_two_classes)
    def errors_for_losses(self) -> Array | None:
        """The gaps between label and probability were used; the log loss takes a logarithm."""
        return None if self.y is None else abs(self._targets - self.probabilities)

    @mistake(replaces=log_loss)
    def sum_for_mean(self) -> float | None:
        """The losses were summed; divide by the number of examples."""
        return None if self.losses is None else float(self.losses.sum())

    @mistake(replaces=log_loss)
    def bits(self) -> float | None:
        """Logarithms to base 2 were used; the loss has natural ones."""
        return None if self.losses is None else float(self.losses.mean() / np.log(2))

    @mistake(replaces=log_loss)
    def common_logarithm(self) -> float | None:
        """Logarithms to base 10 were used; the loss has natural ones."""
        return None if self.losses is None else float(self.losses.mean() / np.log(10))
