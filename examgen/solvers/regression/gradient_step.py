"""One step of batch gradient descent on a linear or logistic model."""

from typing import Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Positive, Vector, require_same_length
from examgen.solvers.mathematics.feature_maps import WithFeatureMap
from examgen.solvers.mathematics.losses import log_losses
from examgen.solvers.mathematics.matrices import Rows, denoised_difference, denoised_product
from examgen.solvers.mathematics.probability import sigmoid

Loss = Literal[
    "sum_squared", "half_sum_squared", "mean_squared", "half_mean_squared", "sum_log_loss", "mean_log_loss"
]


class GradientStep(WithFeatureMap, name="gradient-step", result="next_weights"):
    """The gradient of a loss over all the examples, and the weights after one step against it.

    With a squared loss the model is w · (1, x); with a log loss it is the sigmoid of that, the labels are
    0 and 1, and logarithms are natural.

    Also called: gradient descent for linear or logistic regression, batch gradient descent, LMS rule,
    Widrow-Hoff, weight update
    """

    commonest = (
        "wrong-sign",
        "sum-and-mean-confused",
        "factor-two",
        "feature-dropped",
        "learning-rate-dropped",
    )

    X: Rows
    """One row of features for each example, without a column of ones."""
    y: Vector
    """The target of each example."""
    weights: Vector
    """The bias first, then one for each feature."""
    loss: Loss = "mean_squared"
    """Summed or averaged over the examples, and for squared errors perhaps halved."""
    learning_rate: Positive | None = None
    """η. Without it there is a gradient, but no step."""
    fit_intercept: bool = True
    """Whether the model has a bias."""

    example = {
        "X": [[1, 4], [3, 2]],
        "y": [6, 3],
        "weights": [0, 1, 1],
        "loss": "half_mean_squared",
        "learning_rate": 0.1,
    }

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, y=self.y)
        if len(self.weights) != (wanted := self.design.shape[1]):
            fix = "Give the bias first and then a weight for each feature, or set 'fit_intercept: false'."
            message = f"'weights' has {len(self.weights)} entries, but the model has {wanted}"
            raise Refusal(message, fix if self.fit_intercept else "", input="weights")
        if self._is_logistic() and not np.isin(self.y, (0, 1)).all():
            raise Refusal("for a log loss, 'y' should hold only the labels 0 and 1", input="y")

    def _is_logistic(self) -> bool:
        return self.loss.endswith("log_loss")

    @step
    def design(self) -> Array:
        """The rows of features, each after a 1 for the bias."""
        features = self.phi(self.X)
        return np.column_stack([np.ones(len(features)), features]) if self.fit_intercept else features

    @step
    def scores(self) -> Array:
        """Each example's weighted sum."""
        return denoised_product(self.design, self.weights)

    def _link(self, scores: Array) -> Array:
        return sigmoid(scores) if self._is_logistic() else scores

    @step
    def predictions(self) -> Array:
        """The model's value, or probability of class 1, for each example."""
        return self._link(self.scores)

    @step
    def errors(self) -> Array:
        """Each prediction less its target."""
        return denoised_difference(self.predictions, self.y)

    @step
    def _from_square(self) -> float:
        return 1 if self._is_logistic() or self.loss.startswith("half") else 2

    @step
    def _divisor(self) -> int:
        return len(self.y) if "mean" in self.loss else 1

    @step
    def error_sums(self) -> Array:
        """For each weight, the sum over the examples of the error times that weight's feature."""
        return denoised_product(self.errors, self.design)

    @step
    def gradient(self) -> Array:
        """The gradient of the loss with respect to the weights."""
        return self._from_square / self._divisor * self.error_sums

    @step
    def next_weights(self) -> Array | None:
        """The weights after the step."""
        return None if self.learning_rate is None else self.weights - self.learning_rate * self.gradient

    def _loss_at(self, weights: Array) -> float:
        scores = self.design @ weights
        each = (
            log_losses(scores, self.y)
            if self._is_logistic()
            else self._from_square / 2 * (scores - self.y) ** 2
        )
        return float(each.sum() / self._divisor)

    @step
    def loss_before(self) -> float:
        """The loss at the given weights."""
        return self._loss_at(self.weights)

    @step
    def loss_after(self) -> float | None:
        """The loss after the step."""
        return None if self.next_weights is None else self._loss_at(self.next_weights)

    @mistake(replaces=scores)
    def bias_left_out(self) -> Array:
        """The bias was left out of the predictions; it is added to each weighted sum."""
        return self.right("scores") - float(self.weights[0]) * self.fit_intercept

    @mistake(replaces=predictions, only_if=_is_logistic)
    def sigmoid_skipped(self) -> Array:
        """The weighted sums were used as predictions; a logistic model puts them through the sigmoid."""
        return self.scores

    @mistake(replaces=predictions, only_if=_is_logistic)
    def hard_predictions(self) -> Array:
        """The predictions were rounded to 0 or 1, as in the perceptron; use the probabilities."""
        return (self.scores >= 0).astype(float)

    @mistake(replaces=predictions, only_if=_is_logistic)
    def sigmoid_sign(self) -> Array:
        """The sigmoid was computed with $e^{z}$ in its denominator; it has $e^{-z}$."""
        return sigmoid(-self.scores)

    @mistake(replaces=errors)
    def wrong_sign(self) -> Array:
        """The sign is reversed: the gradient has prediction less target, and the step subtracts it."""
        return self.y - self.predictions

    @mistake(replaces=errors)
    def error_signs_lost(self) -> Array:
        """The errors lost their signs; predictions that are too high and too low pull opposite ways."""
        return abs(self.predictions - self.y)

    @mistake(replaces=errors, only_if=_is_logistic)
    def sigmoid_derivative_kept(self) -> Array:
        """The errors were multiplied by $p(1 - p)$; with the log loss this factor cancels."""
        p = self.predictions
        return (p - self.y) * p * (1 - p)

    @mistake(replaces=_from_square, only_if=lambda self: not self._is_logistic())
    def factor_two(self) -> float:
        """The gradient is off by a factor 2: differentiating a square gives 2, which only a $1/2$ cancels."""
        return 2 if self.loss.startswith("half") else 1

    @mistake(replaces=_divisor)
    def sum_and_mean_confused(self) -> int:
        """Sum and mean were confused; the gradient divides by $n$ only if the loss does."""
        return 1 if "mean" in self.loss else len(self.y)

    @mistake(replaces=error_sums)
    def feature_dropped(self) -> Array:
        """The errors were simply summed; by the chain rule each is multiplied by the weight's feature."""
        return np.full(len(self.weights), self.errors.sum())

    @mistake(replaces=error_sums)
    def first_example_only(self) -> Array:
        """Only the first example was used; a batch step sums over all of them."""
        return self.errors[0] * self.design[0]

    @mistake(replaces=next_weights)
    def one_example_at_a_time(self) -> Array:
        """The weights were updated after each example; a batch step uses the old weights for all of them."""
        weights, rate = self.weights, (self.learning_rate or 0) * self._from_square / self._divisor
        for row, target in zip(self.design, self.y, strict=True):
            weights = weights - rate * (self._link(row @ weights) - target) * row
        return weights

    @mistake(replaces=next_weights)
    def learning_rate_dropped(self) -> Array:
        """The whole gradient was subtracted; it is multiplied by the learning rate first."""
        return self.weights - self.gradient

    @mistake(replaces=next_weights)
    def change_for_weight(self) -> Array:
        """This is only the change; add it to the old weight."""
        return -(self.learning_rate or 0) * self.gradient

    @mistake(replaces=next_weights)
    def bias_not_updated(self) -> Array:
        """The bias kept its old value; it has a gradient and takes the step too."""
        moves = np.arange(len(self.weights)) >= self.fit_intercept
        return self.weights - (self.learning_rate or 0) * self.gradient * moves
