"""The errors of a regression model whose weights or predictions are given."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import Array, NonNegative, Positive, PositiveVector, Real, require_same_length
from examgen.solvers.mathematics.hyperplanes import examples_for, linear_scores
from examgen.solvers.mathematics.losses import (
    ABSOLUTE,
    SQUARED,
    Loss,
    huber,
    insensitive,
    least_loss_range,
    pinball,
)
from examgen.solvers.mathematics.matrices import Point, Rows, centre, denoised_difference, squared_lengths
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.regression.linear_objective import LinearObjective


class RegressionLoss(LinearObjective, name="regression-loss", result="objective"):
    """The predictions, errors and penalised loss of a linear model with given weights.

    A residual is the target less the prediction. By default the objective is the mean squared error plus
    λ ‖w‖², without the bias.

    Also called: MSE, MAE, RMSE, RSS, MAPE, R squared, Huber loss, pinball loss, epsilon-insensitive loss,
    empirical risk, cost function, ridge objective, lasso objective, regularisation.
    """

    X: Rows | None = None
    """One row of features for each example. A plain list is one example, unless there is one weight."""
    weights: Point | None = None
    """One for each feature."""
    bias: Real = 0
    """The intercept."""
    predictions: Point | None = None
    """The model's values, in place of `X`. One number stands for all examples."""
    y: Point | None = None
    """The targets."""
    loss: Literal["mse", "mae", "huber", "epsilon-insensitive", "pinball"] = "mse"
    """The loss of a residual r in the objective: r², its size, or one of the three with a parameter."""
    delta: Positive = 1
    """δ of the Huber loss, which is r² / 2 up to a size of δ, and δ (size − δ / 2) beyond."""
    epsilon: NonNegative = 0
    """ε of the insensitive loss, which charges only the part of a residual's size beyond ε."""
    quantile: Annotated[Real, Field(gt=0, lt=1)] = 0.5
    """τ of the pinball loss, which is τ r for a positive r, and (τ − 1) r otherwise."""
    example_weights: PositiveVector | None = None
    """What each example's loss is multiplied by in the objective."""

    dependent_inputs = (never_with("bias", "predictions"),)

    example = {"X": [[1, 2], [2, 0], [0, 1]], "weights": [2, -1], "bias": 1, "y": [2, 3, 1], "penalty": 0.1}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if not given.keys() & {"X", "predictions"}:
            return "best_constant"
        return "objective" if "y" in given else "fitted"

    def check(self) -> None:
        super().check()
        if self.X is not None and (self.weights is None or self.predictions is not None):
            raise Refusal("give either 'X' and 'weights', or 'predictions'", input="X")
        if self.X is None and self.predictions is None and (self.y is None or self.weights is not None):
            raise Refusal("give 'X' and 'weights', or 'predictions', or only 'y'", input="X")
        require_same_length(y=self.y, example_weights=self.example_weights)
        if self.penalty and self.weights is None:
            raise Refusal("a 'penalty' needs the 'weights'", input="penalty")
        for name, loss in {"delta": "huber", "epsilon": "epsilon-insensitive", "quantile": "pinball"}.items():
            if name in vars(self) and self.loss != loss:
                raise Refusal(f"the loss {self.loss} has no '{name}'", f"Set 'loss: {loss}'.", input=name)
        source = {"predictions" if self.X is None else "X": self.fitted}
        require_same_length(**source, y=self.y)

    @property
    def _parameters(self) -> tuple[Any, Any]:
        return self.weights, self.bias

    @step
    def features(self) -> Array | None:
        """Each example's features, after any feature map."""
        if self.X is None or self.weights is None:
            return None
        return examples_for(self.weights, self.phi(self.X))

    @step
    def best_constant(self) -> float | None:
        """The one prediction for all targets with the least loss. Of a range of them, it is the middle."""
        if self.y is None or self.loss == "mse":
            return None if self.y is None else float(centre(self.y, self.example_weights))
        low, high = least_loss_range(self._loss, self.y, self._weighted(np.ones(len(self.y))))
        best = [*dict.fromkeys([(low + high) / 2, low, high])]
        return choose(best, "the constants {} have the same loss", self.break_ties)

    @step
    def fitted(self) -> Array:
        """The model's value at each example. With only `y`, the model is the best constant."""
        if self.predictions is None and self.X is None:
            return np.full(np.shape(np.asarray(self.y)), self.best_constant)
        if self.predictions is None:
            return linear_scores(self.features, self.weights, self.bias)
        if len(self.predictions) == 1 and self.y is not None:
            return np.repeat(self.predictions, len(self.y))
        return self.predictions

    @step
    def residuals(self) -> Array | None:
        """Each target less its fitted value."""
        return None if self.y is None else denoised_difference(self.y, self.fitted)

    def _sizes(self, residuals: Array) -> Array:
        return np.abs(residuals)

    def _mean(self, values: Array) -> float:
        return float(values.mean())

    @step
    def sse(self) -> float | None:
        """The sum of squared errors."""
        return None if self.residuals is None else float(squared_lengths(self.residuals))

    @step
    def mse(self) -> float | None:
        """The mean squared error."""
        return None if self.residuals is None else self._mean(self.residuals**2)

    @step
    def rmse(self) -> float | None:
        """Its square root."""
        return None if self.mse is None else math.sqrt(self.mse)

    @step
    def mae(self) -> float | None:
        """The mean absolute error."""
        return None if self.residuals is None else self._mean(self._sizes(self.residuals))

    @step
    def mape(self) -> float | None:
        """The mean size of residual over target, as a share; none if a target is 0."""
        if self.y is None or self.residuals is None or not self.y.all():
            return None
        return self._mean(self._sizes(self.residuals / self.y))

    @step
    def sst(self) -> float | None:
        """The sum of the targets' squared deviations from their mean."""
        return None if self.y is None else float(squared_lengths(self.y - centre(self.y)))

    @step
    def r2(self) -> float | None:
        """1 − SSE / SST; none if the targets are all equal."""
        return 1 - self.sse / self.sst if self.sst and self.sse is not None else None

    @property
    def _loss(self) -> Loss:
        return {
            "mse": SQUARED,
            "mae": Loss(self._sizes, ABSOLUTE.slope, ABSOLUTE.corners),
            "huber": huber(self.delta),
            "epsilon-insensitive": insensitive(self.epsilon),
            "pinball": pinball(self.quantile),
        }[self.loss]

    def _weighted(self, values: Array) -> Array:
        return values if self.example_weights is None else values * self.example_weights

    @step
    def losses(self) -> Array | None:
        """Each example's loss, times its weight if it has one."""
        return None if self.residuals is None else self._weighted(self._loss.value(self.residuals))

    @step
    def slopes(self) -> Array | None:
        """The derivative of each example's loss with respect to its prediction."""
        if self.residuals is None:
            return None
        return 0 - self._weighted(self._subgradients(self._loss, self.residuals, "a residual"))

    @mistake(replaces=_mean)
    def sum_for_mean(self, values: Array) -> float:
        """The errors were summed; a mean divides by the number of examples."""
        return float(values.sum())

    @mistake(replaces=LinearObjective.loss_factor, part_of=sum_for_mean)
    def sum_in_objective(self) -> float:
        return self.right("loss_factor") * (len(self.fitted) if "mean" in self.reduction else 1)

    @mistake(replaces=_sizes)
    def signed_residuals_added(self, residuals: Array) -> Array:
        """The residuals kept their signs, so they cancelled; an absolute error adds their sizes."""
        return residuals

    @mistake(replaces=fitted)
    def bias_left_out(self) -> Array:
        """The bias was left out of the predictions; it is added to each weighted sum."""
        return np.asarray(self.right("fitted") - (0 if self.X is None else self.bias))
