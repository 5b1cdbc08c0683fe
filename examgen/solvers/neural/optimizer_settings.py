"""The inputs of `optimizer-steps`, their checks, and the learning rate of each step."""

import math
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Count,
    Formula,
    NonNegative,
    Positive,
    PositiveCount,
    PositiveVector,
    Real,
    other_names,
)
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.neural.tensors import Tensor, one_for_each

MOST_STEPS = 1000

Decay = Annotated[Real, Field(ge=0, lt=1)]
_SYNONYMS = {"sgd": "gd", "gradient-descent": "gd", "nag": "nesterov", "coordinate-descent": "coordinate"}
Method = Annotated[
    Literal[
        "gd",
        "momentum",
        "nesterov",
        "adagrad",
        "rmsprop",
        "adam",
        "adamw",
        "newton",
        "coordinate",
        "line-search",
    ],
    other_names(_SYNONYMS),
]
_USED_BY = {
    "momentum": ("momentum", "nesterov"),
    "initial_velocity": ("momentum", "nesterov", "adam", "adamw"),
    "initial_squares": ("adagrad", "rmsprop", "adam", "adamw"),
    "beta1": ("adam", "adamw"),
    "beta2": ("rmsprop", "adam", "adamw"),
}


class OptimizerSettings(Solver):
    function: Formula | None = None
    """What to minimise."""
    start: dict[Formula, Real] | Point
    """Each variable's first value. A plain list follows the alphabetical order of the function's symbols."""
    steps: Annotated[PositiveCount, Field(le=MOST_STEPS)]  # type: ignore[assignment]
    """The number of steps."""
    method: Method = "gd"
    """The rule of a step."""
    learning_rate: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """η, or one for each step. `newton` takes 1 by default, and `line-search` finds its own."""
    given_gradients: Tensor | None = None
    """In place of a function: the gradient of each step, or one for all."""
    data: dict[Formula, Point] | None = None
    """Values of the function's other symbols. With lists, the function is the mean over those examples."""
    batch_size: PositiveCount | None = None
    """How many examples each step takes, in order and again from the first; all by default."""
    momentum: Decay | None = None
    """β of `momentum` and `nesterov`."""
    velocity_form: Literal["sum", "average", "step"] = "sum"
    """`sum` is v ← βv + g and `average` v ← βv + (1 − β)g, both with x ← x − ηv. `step` is v ← βv − ηg with
    x ← x + v."""
    beta1: Decay = 0.9
    """Adam's decay of the mean gradient."""
    beta2: Decay | None = None
    """The decay of the mean squared gradient: 0.999 for Adam and 0.9 for RMSProp by default."""
    epsilon: NonNegative = 1e-8
    """ε, which is added to the root of the squared gradients."""
    epsilon_inside_root: bool = False
    """Whether ε is added before the root is taken."""
    bias_correction: bool = True
    """Whether Adam divides its means by 1 − βᵗ."""
    initial_velocity: Point | None = None
    """The velocity, or Adam's mean gradient, at the start; 0 by default."""
    initial_squares: Point | None = None
    """The sum or mean of the squared gradients at the start; 0 by default."""
    steps_taken: Count = 0
    """How many steps came before the start, for the bias correction and the schedule."""
    weight_decay: NonNegative = 0
    """λ. It adds λx to the gradient, after any clipping. `adamw` instead subtracts ηλx from x."""
    clip_value: Positive | None = None
    """Each entry of the gradient is cut to this size."""
    clip_norm: Positive | None = None
    """A longer gradient is scaled down to this length."""
    schedule: Literal["constant", "exponential", "inverse", "inverse-sqrt", "linear", "cosine"] = "constant"
    """After t steps, η is multiplied by kᵗ, 1/(1 + kt), 1/√(1 + kt), 1 − t/T or (1 + cos(πt/T))/2."""
    decay_rate: Positive | None = None
    """The schedule's k."""
    decay_steps: PositiveCount | None = None
    """The schedule's T, after which η stays 0. A schedule with k counts t in whole periods of this length."""
    warmup_steps: Count = 0
    """Step i of these uses η × i / `warmup_steps`. The schedule starts after them."""
    maximize: bool = False
    """Whether the steps go uphill."""

    dependent_inputs = (
        only_with("data", "function"),
        only_with("batch_size", "data"),
        only_with("velocity_form", method="momentum nesterov"),
        only_with("epsilon epsilon_inside_root", method="adagrad rmsprop adam adamw"),
        only_with("bias_correction", method="adam adamw"),
        only_with("decay_rate", schedule="exponential inverse inverse-sqrt"),
    )

    def check(self) -> None:
        require_one_form(self, "function", "given_gradients")
        for name, methods in _USED_BY.items():
            if name in vars(self) and self.method not in methods:
                message = f"the method {self.method} has no '{name}'"
                raise Refusal(message, f"Remove it, or set 'method' to {' or '.join(methods)}.", input=name)
        if self.method in _USED_BY["momentum"] and self.momentum is None:
            raise Refusal(f"the method {self.method} needs 'momentum'", input="method")
        if self.initial_squares is not None and self.initial_squares.min() < 0:
            raise Refusal("squares cannot be negative", input="initial_squares")
        if self.uses_curvature:
            self._check_curvature_method()
        elif self.learning_rate is None:
            raise Refusal(f"the method {self.method} needs 'learning_rate'", input="method")
        if self.schedule == "constant" and (self.decay_rate or self.decay_steps):
            raise Refusal(
                "a decay needs a 'schedule'", input="decay_rate" if self.decay_rate else "decay_steps"
            )
        needed = "decay_steps" if self.schedule in ("linear", "cosine") else "decay_rate"
        if self.schedule != "constant" and getattr(self, needed) is None:
            raise Refusal(f"the schedule {self.schedule} needs '{needed}'", input="schedule")

    def _check_curvature_method(self) -> None:
        if self.function is None:
            raise Refusal("this method needs second derivatives, and so a 'function'", input="method")
        if self.weight_decay or self.clip_norm or self.clip_value:
            fix = "Write the penalty into the function."
            raise Refusal("this method takes no weight decay or clipping", fix, input="method")
        if self.method == "line-search" and self.learning_rate is not None:
            raise Refusal("a line search finds its own learning rate", "Remove it.", input="learning_rate")

    @step
    def uses_curvature(self) -> bool:
        """Whether the steps need second derivatives."""
        is_exact = self.method == "coordinate" and self.learning_rate is None
        return is_exact or self.method in ("newton", "line-search")

    @step
    def step_numbers(self) -> list[int]:
        """The number of each step, from 1 unless some came before."""
        return [self.steps_taken + number + 1 for number in range(self.steps)]

    def _schedule_factor(self, number: int) -> float:
        if number <= self.warmup_steps:
            return number / self.warmup_steps
        t, k, period = number - 1 - self.warmup_steps, self.decay_rate or 0, self.decay_steps or 1
        if self.schedule in ("linear", "cosine"):
            done = min(t / period, 1)
            return 1 - done if self.schedule == "linear" else (1 + np.cos(np.pi * done)) / 2
        if self.schedule == "exponential":
            return k ** (t // period)
        return (1 + k * (t // period)) ** (-0.5 if self.schedule == "inverse-sqrt" else -1)

    @step
    def _scheduled_rates(self) -> Array:
        factors = [self._schedule_factor(number) for number in self.step_numbers]
        return one_for_each("learning_rate", self.learning_rate, self.steps, "steps", default=1) * factors

    @step
    def _examples(self) -> dict[Any, Array]:
        data = self.data or {}
        count = max(map(len, data.values()), default=1)
        return {symbol: one_for_each("data", values, count, "examples") for symbol, values in data.items()}

    def _batch(self, index: int) -> dict[Any, Array]:
        """Returns the examples of the step with this index."""
        count = max(map(len, self._examples.values()), default=1)
        size = self.batch_size or count
        first = (self.steps_taken + index) % math.ceil(count / size) * size
        return {symbol: values[first : first + size] for symbol, values in self._examples.items()}
