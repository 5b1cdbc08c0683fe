"""The output of a logistic regression model."""

from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Real, Vector, require_same_length
from examgen.solvers.mathematics.matrices import Rows, without_noise
from examgen.solvers.mathematics.probability import sigmoid
from examgen.solvers.mathematics.ties import choose


def zero_or_one(labels: Array) -> Array:
    if not ((labels == 0) | (labels == 1)).all():
        raise ValueError("should hold only the labels 0 and 1")
    return labels


def log_losses(logits: Array, labels: Array) -> Array:
    """Returns −ln P(label) for each example. It stays finite where the probability rounds to 0."""
    return np.logaddexp(0, np.where(labels == 1, -logits, logits))


class Logistic(Solver, name="logistic", result="probabilities"):
    """The probability of class 1 under a logistic model: σ(w · x + b), with σ(z) = 1 / (1 + exp(−z)).

    Logarithms are natural. Class 1 is predicted when its probability is at least 1/2.
    """

    weights: Vector
    """One for each feature."""
    bias: Real = 0
    """b."""
    X: Rows
    """One row of features for each example. A plain list is one example, unless there is one weight."""
    y: Annotated[Vector, AfterValidator(zero_or_one)] | None = None
    """The true classes, 0 or 1, for the log loss."""
    break_ties: bool = False
    """Whether the text states the rule for ties. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        if (features := self._rows.shape[1]) != len(self.weights):
            message = f"'X' has {features} features, but there are {len(self.weights)} 'weights'"
            raise Refusal(message, "Give the intercept as 'bias'.", input="X")
        require_same_length(X=self._rows, y=self.y)

    @step
    def _rows(self) -> Array:
        return self.X.T if self.X.shape == (len(self.weights), 1) else self.X

    @step
    def _weighted_sums(self) -> Array:
        return self._rows @ self.weights

    @step
    def logits(self) -> Array:
        """Each example's log odds, w · x + b."""
        return without_noise(self._weighted_sums + self.bias, abs(self._rows) @ abs(self.weights))

    @step
    def _exponents(self) -> Array:
        return self.logits

    @step
    def probabilities(self) -> Array:
        """Each example's probability of class 1."""
        return sigmoid(self._exponents)

    @step
    def predicted(self) -> list[int]:
        """Each example's predicted class."""
        return [
            int(logit > 0)
            if logit
            else choose([1, 0], f"the classes {{}} are equally likely for example {number}", self.break_ties)
            for number, logit in enumerate(self.logits.tolist(), 1)
        ]

    @step
    def losses(self) -> Array | None:
        """Each example's −ln P(its true class)."""
        return None if self.y is None else log_losses(self._exponents, self.y)

    @step
    def log_loss(self) -> float | None:
        """The mean of the losses."""
        return None if self.losses is None else float(self.losses.mean())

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
        return np.full(len(self._rows), self.weights.sum())

    @mistake(replaces=_weighted_sums)
    def zeros_as_minus_one(self) -> Array:
        """A feature that is 0 was coded as $-1$; it contributes nothing to the sum."""
        binary = np.isin(self._rows, (0, 1)).all(axis=0)
        return np.where(binary, 2 * self._rows - 1, self._rows) @ self.weights

    @mistake(replaces=_weighted_sums)
    def weight_signs_lost(self) -> Array:
        """A negative weight lost its sign; it counts against class 1."""
        return self._rows @ abs(self.weights)

    @mistake(replaces=_exponents)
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

    @mistake(replaces=probabilities)
    def odds_for_probability(self) -> Array:
        """These are the odds $p / (1 - p)$, not the probability $p$."""
        return np.exp(np.minimum(self._exponents, 700))

    @mistake(replaces=losses)
    def labels_ignored(self) -> Array:
        r"""Every example was charged $-\ln p$; one of class 0 costs $-\ln(1 - p)$."""
        return log_losses(self._exponents, np.ones(len(self._rows)))

    @mistake(replaces=losses)
    def class_zero_skipped(self) -> Array | None:
        r"""Only the examples of class 1 were charged; one of class 0 costs $-\ln(1 - p)$."""
        return None if self.y is None else self.y * log_losses(self._exponents, self.y)

    @mistake(replaces=losses)
    def errors_for_losses(self) -> Array | None:
        """The gaps between label and probability were used; the log loss takes a logarithm."""
        return None if self.y is None else abs(self.y - self.probabilities)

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
