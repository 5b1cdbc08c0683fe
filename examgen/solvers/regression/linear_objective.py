"""The penalised loss of a linear model with given weights, and a gradient step on it."""

from typing import Any

import numpy as np

from examgen.solvers.base import mistake, step
from examgen.solvers.inputs import Array, NonNegative, Positive
from examgen.solvers.mathematics.feature_maps import WithFeatureMap
from examgen.solvers.mathematics.losses import PENALTIES, Loss, Penalty, Reduction, divisor_of, subgradients
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product


class LinearObjective(WithFeatureMap):
    """The objective is the examples' losses, summed or averaged, plus λ times a penalty on the weights.

    A subclass has the inputs `weights` and `bias`, and supplies `features`, `losses` and `slopes`.
    """

    reduction: Reduction = "mean"
    """Whether the objective sums or averages the examples' losses, and whether it halves the result."""
    penalty: NonNegative = 0
    """λ."""
    penalty_norm: Penalty = "l2"
    """What λ multiplies: ‖w‖², ‖w‖² / 2, the sum of the weights' sizes, or how many are not 0."""
    penalise_bias: bool = False
    """Whether the penalty counts the bias as a weight."""
    learning_rate: Positive | None = None
    """η, for one step against the gradient."""
    break_ties: bool = False
    """Whether the text states the rules for ties: the first class, and the slope 0 at a corner."""

    @property
    def _parameters(self) -> tuple[Any, Any]:
        """The weights, or None, and the bias."""
        raise NotImplementedError

    @step
    def features(self) -> Array | None:
        raise NotImplementedError

    @step
    def losses(self) -> Array | None:
        raise NotImplementedError

    @step
    def slopes(self) -> Array | None:
        raise NotImplementedError

    def _subgradients(self, loss: Loss, values: Array, what: str) -> Array:
        return subgradients(loss, values, what, self.break_ties)

    @step
    def loss_factor(self) -> float:
        """What the objective multiplies the sum of the losses by."""
        return 1 / divisor_of(self.reduction, 1 if self.losses is None else len(self.losses))

    @step
    def penalty_factor(self) -> float:
        """What the objective multiplies the penalty by."""
        return self.penalty

    @step
    def data_loss(self) -> float | None:
        """The objective without its penalty."""
        return None if self.losses is None else self.loss_factor * float(self.losses.sum())

    @step
    def penalised(self) -> Array:
        """The numbers that the penalty is on."""
        weights, bias = self._parameters
        return np.append([] if weights is None else weights, bias if self.penalise_bias else [])

    @step
    def weight_size(self) -> float:
        """The penalty before it is multiplied by λ."""
        return float(PENALTIES[self.penalty_norm].value(self.penalised).sum())

    @step
    def objective(self) -> float | None:
        """The loss plus the penalty."""
        if self.data_loss is None or not self.penalty_factor:
            return self.data_loss
        return self.data_loss + self.penalty_factor * self.weight_size

    def _penalty_gradient(self, values: Any) -> Any:
        if not self.penalty_factor:
            return 0
        slopes = self._subgradients(PENALTIES[self.penalty_norm], np.asarray(values), "a weight of 0")
        return self.penalty_factor * slopes

    @step
    def gradient(self) -> Array | None:
        """The gradient, or subgradient, of the objective with respect to the weights."""
        if self.slopes is None or self.features is None:
            return None
        from_data = self.loss_factor * denoised_product(self.slopes.T, self.features)
        return denoised_difference(from_data, -self._penalty_gradient(self._parameters[0]))

    @step
    def bias_gradient(self) -> Any:
        """The same with respect to the bias."""
        if self.slopes is None:
            return None
        from_data = self.loss_factor * denoised_product(self.slopes.T, np.ones(len(self.slopes)))
        return (
            from_data + (self._penalty_gradient(self._parameters[1]) if self.penalise_bias else 0)
        ).tolist()

    def _stepped(self, value: Any, gradient: Any) -> Any:
        if gradient is None or self.learning_rate is None:
            return None
        return denoised_difference(value, self.learning_rate * np.asarray(gradient)).tolist()

    @step
    def next_weights(self) -> Any:
        """The weights after the step."""
        return self._stepped(self._parameters[0], self.gradient)

    @step
    def next_bias(self) -> Any:
        """The bias after the step."""
        return self._stepped(self._parameters[1], self.bias_gradient)

    @mistake(replaces=weight_size)
    def norm_not_squared(self) -> float:
        r"""The length $\lVert w \rVert$ was used in the penalty, which has its square."""
        length = float(np.linalg.norm(self.penalised))
        return {"l2": length, "half-l2": length / 2}.get(self.penalty_norm, self.right("weight_size"))

    @mistake(replaces=penalised)
    def bias_penalised(self) -> Array:
        """The bias was counted in the penalty, which is on the weights alone."""
        return np.append(self.right("penalised"), [] if self.penalise_bias else self._parameters[1])

    @mistake(replaces=_penalty_gradient)
    def penalty_not_differentiated(self, values: Any) -> Any:
        """Only the loss was differentiated; the penalty adds its own gradient."""
        return 0

    @mistake(replaces=_stepped)
    def step_uphill(self, value: Any, gradient: Any) -> Any:
        """The gradient was added; a descent step subtracts it."""
        return self.right("_stepped", value, None if gradient is None else -np.asarray(gradient))
