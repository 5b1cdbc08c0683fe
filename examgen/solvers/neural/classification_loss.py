"""The loss of a classifier's scores or probabilities, and its gradient."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, cast

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import (
    Array,
    Label,
    Labels,
    NonNegative,
    Positive,
    PositiveVector,
    Probability,
    either,
)
from examgen.solvers.mathematics.logarithms import Base
from examgen.solvers.mathematics.losses import MARGIN_LOSSES, Loss, MarginLoss, subgradients
from examgen.solvers.mathematics.matrices import denoised_difference
from examgen.solvers.mathematics.probability import log, log_sum
from examgen.solvers.neural.class_targets import binary_targets, class_targets, require_shares
from examgen.solvers.neural.tensors import Tensor, shaped

LossName = Annotated[
    Literal["cross-entropy", "multiclass-hinge", "binary-cross-entropy", MarginLoss],
    BeforeValidator(lambda name: str(name).lower().replace("_", "-")),
]
Targets = Annotated[Array | list[Label], either("labels, or rows of probabilities", Tensor, Labels, Label)]


class ClassificationLoss(Solver, name="classification-loss", result="objective"):
    """The probabilities, loss and gradient that follow from a classifier's outputs.

    `cross-entropy` and `multiclass-hinge` take a score for each class: a plain list is one example, and rows
    are a batch. The other losses take one score for each example, or rows of them for several labels, and
    act on the margin y × score with y = ±1. `multiclass-hinge` sums max(0, `margin` + score − true score)
    over the wrong classes. `zero-one` counts a margin of 0 as an error. Without `y`, the result is the
    probabilities.

    Also called: softmax, cross-entropy, temperature, categorical cross-entropy, binary cross-entropy,
    log loss, negative log-likelihood, logistic loss, hinge loss, SVM loss, exponential loss,
    label smoothing, logits
    """

    logits: Tensor | None = None
    """The scores, before any softmax or sigmoid."""
    probabilities: Tensor | None = None
    """In place of `logits`: the predicted probabilities. They are used as they are, even if rounded."""
    y: Targets | None = None
    """Each example's class, counted from 0, or its one-hot or soft row. With one score: 0 and 1, or ±1."""
    classes: Labels | None = None
    """The names that `y` uses, in the order of the scores. With one score, the negative class is first."""
    loss: LossName = "cross-entropy"
    """`binary-cross-entropy` and `logistic` are the same loss."""
    reduction: Literal["mean", "sum"] = "mean"
    """How the losses of a batch are combined. The mean divides by their number, even with class weights."""
    temperature: Positive = 1
    """The logits are divided by this."""
    base: Base = "e"
    """The base of the cross-entropy's logarithm."""
    margin: NonNegative = 1
    """The margin that the hinge losses ask for."""
    label_smoothing: Probability = 0
    """The share of a cross-entropy's target that is spread evenly over all classes."""
    class_weights: PositiveVector | None = None
    """A factor for each class on the terms of its examples."""
    break_ties: bool = False
    """Whether the text states that the slope at a corner is 0. Otherwise no key depends on it."""

    dependent_inputs = (only_with("margin", loss="hinge squared-hinge multiclass-hinge"),)

    example = {"logits": [[2, 1, 0], [0, 3, 1]], "y": [0, 2]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "objective" if "y" in given else "class_probabilities"

    def check(self) -> None:
        require_one_form(self, "logits", "probabilities")
        if self._given.ndim > 2 or (not self.has_one_score and self._given.shape[-1] < 2):
            message = f"the loss {self.loss} needs a row for each example, with a score for each class"
            raise Refusal(message, "For one score, use `loss: binary-cross-entropy`.", input="loss")
        if self.probabilities is not None:
            if not self.is_cross_entropy or self.temperature != 1:
                raise Refusal("this loss or temperature needs 'logits'", input="probabilities")
            require_shares("probabilities", self.probabilities, in_rows=not self.has_one_score)
        if self.y is None:
            return
        if not self.is_cross_entropy and not np.isin(self.targets, (0, 1)).all():
            raise Refusal(f"the loss {self.loss} takes no soft or smoothed labels", input="y")
        if not np.isfinite(self.losses).all():
            raise Refusal(
                "a true class has the probability 0, so the loss is infinite", input="probabilities"
            )

    @step
    def _given(self) -> Any:
        return self.probabilities if self.logits is None else self.logits

    @step
    def has_one_score(self) -> bool:
        """Whether each score is a two-class decision of its own."""
        return self.loss not in ("cross-entropy", "multiclass-hinge")

    @step
    def is_cross_entropy(self) -> bool:
        """Whether the loss is the negative logarithm of a probability."""
        return self.loss in ("cross-entropy", "binary-cross-entropy", "logistic")

    @step
    def scores(self) -> Any:
        """The logits over the temperature."""
        return None if self.logits is None else self.logits / self.temperature

    def _by_class(self, values: Array) -> Array:
        """Returns probabilities with the classes on the last axis. One score stands for two classes."""
        return np.stack([1 - values, values], axis=-1) if self.has_one_score else values

    @step
    def _log_probabilities(self) -> Array:
        if self.probabilities is not None:
            return log(self._by_class(self.probabilities))
        z = self.scores
        z = np.stack([0 * z, z], axis=-1) if self.has_one_score else z
        z = z - z.max(axis=-1, keepdims=True)
        return z - log_sum(z)[..., None]

    @step
    def class_probabilities(self) -> Array:
        """The softmax of the scores. With one score, its sigmoid, which is the positive class's share."""
        shares = np.exp(self._log_probabilities)
        return shares[..., 1] if self.has_one_score else shares

    @step
    def _predicted_logs(self) -> Array:
        if self.is_revised("class_probabilities"):
            return log(self._by_class(self.class_probabilities))
        return self._log_probabilities

    @step
    def targets(self) -> Any:
        """The wanted probabilities, after any smoothing, shaped like the scores."""
        if self.y is None:
            return None
        read = binary_targets if self.has_one_score else class_targets
        count = 2 if self.has_one_score else self._given.shape[-1]
        plain = read(self.y, self.classes, self._given.shape)
        return (1 - self.label_smoothing) * plain + self.label_smoothing / count

    @step
    def _weighted_targets(self) -> Array:
        targets = self._by_class(self.targets)
        if self.class_weights is None:
            return targets
        return targets * shaped(
            "class_weights", self.class_weights, targets.shape[-1:], "the list of classes"
        )

    @step
    def margins(self) -> Any:
        """y × score with y = ±1. For `multiclass-hinge`, the true class's score less each class's."""
        if self.y is None or self.logits is None or self.loss == "cross-entropy":
            return None
        if self.has_one_score:
            return (2 * self.targets - 1) * self.scores + 0.0
        return denoised_difference((self.targets * self.scores).sum(axis=-1, keepdims=True), self.scores)

    def _margin_loss(self) -> Loss:
        return MARGIN_LOSSES[cast(MarginLoss, self.loss.removeprefix("multiclass-"))]

    @step
    def _shifted_margins(self) -> Array:
        """The margins, moved so that a hinge has its corner at 1."""
        return 1 + denoised_difference(self.margins, self.margin) if "hinge" in self.loss else self.margins

    @step
    def _rivals(self) -> Array:
        """1 for the margins that count."""
        return np.ones_like(self.targets) if self.has_one_score else 1 - self.targets

    @step
    def log_of_base(self) -> float:
        """The natural logarithm of the base, by which a cross-entropy is divided."""
        return 1.0 if self.base == "e" else float(np.log(self.base))

    @step
    def losses(self) -> Any:
        """The loss of each example, or of each score if it has its own label."""
        if self.y is None:
            return None
        if self.is_cross_entropy:
            logs = np.where(self._weighted_targets > 0, self._predicted_logs, 0)
            return np.atleast_1d(0.0 - (self._weighted_targets * logs).sum(axis=-1) / self.log_of_base)
        terms = self._margin_loss().value(self._shifted_margins) * self._rivals
        totals = terms if self.has_one_score else terms.sum(axis=-1)
        return np.atleast_1d(totals * self._weighted_targets.sum(axis=-1))

    @step
    def divisor(self) -> int:
        """The number of losses for a mean, and 1 for a sum."""
        count = self._given.size // (1 if self.has_one_score else self._given.shape[-1])
        return count if self.reduction == "mean" else 1

    @step
    def objective(self) -> float | None:
        """The mean or sum of the losses."""
        return None if self.y is None else float(self.losses.sum() / self.divisor)

    @step
    def score_gradients(self) -> Any:
        """The gradient of each loss with respect to its own scores."""
        if self.y is None:
            return None
        weights = self._weighted_targets.sum(axis=-1, keepdims=True)
        if self.is_cross_entropy:
            slopes = denoised_difference(weights * np.exp(self._predicted_logs), self._weighted_targets)
            return (slopes[..., 1] if self.has_one_score else slopes) / self.log_of_base
        counted = self._rivals > 0
        slopes = np.zeros_like(self.margins)
        slopes[counted] = subgradients(
            self._margin_loss(), self._shifted_margins[counted], "the loss", self.break_ties
        )
        if self.has_one_score:
            return weights[..., 0] * slopes * (2 * self.targets - 1) + 0.0
        return weights * (self.targets * slopes.sum(axis=-1, keepdims=True) - slopes) + 0.0

    @step
    def gradient(self) -> Array | None:
        """The gradient of the objective with respect to the logits."""
        return None if self.y is None else self.score_gradients / (self.divisor * self.temperature)

    @mistake(replaces=divisor)
    def sum_and_mean_swapped(self) -> int:
        """The sum and the mean over the batch were mixed up."""
        return 1 if self.reduction == "mean" or self.y is None else self.losses.size

    @mistake(replaces=log_of_base)
    def wrong_base(self) -> float:
        """The logarithm was taken to the wrong base. On a calculator, ln is natural and log has base 10."""
        return float(np.log(10)) if self.base == "e" else 1.0

    @mistake(
        replaces=_log_probabilities,
        only_if=lambda self: not self.has_one_score and self.logits is not None and self.logits.min() > 0,
    )
    def exponentials_left_out(self) -> Array:
        """The scores were divided by their total; softmax exponentiates them first."""
        return log(self.scores / self.scores.sum(axis=-1, keepdims=True))

    @mistake(replaces=scores, only_if=lambda self: self.temperature != 1)
    def multiplied_by_temperature(self) -> Any:
        """The logits were multiplied by the temperature; they are divided by it."""
        return self.right("scores") * self.temperature**2

    @mistake(replaces=_weighted_targets, only_if=lambda self: self.has_one_score)
    def negative_examples_left_out(self) -> Array:
        """Only the positive examples were counted; the negative ones have a loss too."""
        return self.right("_weighted_targets") * np.array([0, 1])

    @mistake(replaces=_rivals)
    def true_class_counted(self) -> Array:
        """The hinge terms were summed over all classes; the true class has none."""
        return np.ones_like(self.targets)

    @mistake(replaces=score_gradients, only_if=lambda self: self.y is not None)
    def gradient_reversed(self) -> Any:
        """The gradient has the wrong sign: raising the true class's score lowers the loss."""
        return 0.0 - self.right("score_gradients")
