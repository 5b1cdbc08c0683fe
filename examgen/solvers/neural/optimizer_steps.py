"""Steps of gradient descent and of its relatives."""

from typing import TYPE_CHECKING, Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.exact import inverse
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product
from examgen.solvers.neural.optimizer_settings import OptimizerSettings
from examgen.solvers.neural.tensors import one_for_each, shaped

if TYPE_CHECKING:
    from examgen.solvers.neural.objective import Objective

Record = dict[str, Any]
"""What one step computed, by name."""


class OptimizerSteps(OptimizerSettings, name="optimizer-steps", result="path"):
    """The points that an optimiser visits on a function, or from given gradients.

    `gd` steps by −ηg, and `newton` by −ηH⁻¹g. `nesterov` is `momentum` with the gradient taken where the old
    velocity alone would lead. `adagrad` divides g by the root of the sum of its squares so far, `rmsprop` by
    that of their decaying mean, and `adam` also replaces g by its decaying mean. A step of `coordinate`
    changes one variable, in turn: by −ηg or, without a learning rate, to its best value. `line-search` goes
    to the best point along the gradient. Best values need a quadratic function. For steps in symbols, and
    the learning rates that converge, see `descent-convergence`.

    Also called: gradient descent, gradient ascent, SGD, mini-batch, momentum, heavy ball, Nesterov, AdaGrad,
    RMSProp, Adam, AdamW, Newton's method, Newton-Raphson, coordinate descent, steepest descent, weight decay,
    gradient clipping, learning-rate schedule, optimiser
    """

    example = {
        "function": "x^2 + 5*y^2",
        "start": {"x": 2, "y": 1},
        "learning_rate": 0.05,
        "steps": 2,
    }

    def check(self) -> None:
        super().check()
        _ = self.path

    @step
    def variables(self) -> list[Any] | None:
        """The symbols, in the order of the columns."""
        if isinstance(self.start, dict):
            return list(self.start)
        if self.function is None:
            return None
        symbols = sorted(self.function.free_symbols - self._examples.keys(), key=str)
        if len(symbols) != len(self.start):
            message = f"'start' has {len(self.start)} values, but the function has {len(symbols)} variables"
            raise Refusal(message, "Name them, as in {x: 1, y: 2}.", input="start")
        return symbols

    @step
    def first_point(self) -> Array:
        """The start, as a list."""
        return np.array(list(self.start.values())) if isinstance(self.start, dict) else self.start

    @step
    def _objective(self) -> "Objective":
        from examgen.solvers.neural.objective import Objective

        return Objective(self.function, self.variables or [], list(self._examples))

    @step
    def derivatives(self) -> list[Any] | None:
        """The function's derivative by each variable, as a formula."""
        return None if self.function is None else self._objective.derivatives

    @step
    def _direction(self) -> int:
        return 1 if self.maximize else -1

    def _gradient(self, index: int, x: Array) -> Array:
        if self.given_gradients is None:
            return self._objective.gradient(x, self._batch(index))
        rows = self.given_gradients
        if rows.ndim == 1:
            rows = rows[:, None] if len(x) == 1 else rows[None]
        row = one_for_each("given_gradients", rows, self.steps, "steps")[index]
        return shaped("given_gradients", row, x.shape, "'start'")

    def _adjusted(self, g: Array, x: Array) -> Array:
        """Returns the gradient after clipping and weight decay."""
        if self.clip_value:
            g = np.clip(g, -self.clip_value, self.clip_value)
        if self.clip_norm:
            g = g * self.clip_norm / max(float(np.linalg.norm(g)), self.clip_norm)
        decay = 0 if self.method == "adamw" else self.weight_decay
        return denoised_difference(g, self._direction * decay * x)

    def _look_ahead(self, x: Array, velocity: Array, rate: float) -> Array:
        factor = 1 if self.velocity_form == "step" else self._direction * rate
        return x + factor * (self.momentum or 0) * velocity if self.method == "nesterov" else x

    def _velocity(self, old: Array, g: Array, rate: float) -> Array:
        beta = self.momentum or 0
        factor = {"sum": 1, "average": 1 - beta, "step": self._direction * rate}[self.velocity_form]
        return denoised_difference(beta * old, -factor * g)

    def _momentum_step(self, before: Record, g: Array, rate: float, index: int) -> Record:
        velocity = self.revised("velocities", index, self._velocity(before["velocity"], g, rate))
        factor = 1 if self.velocity_form == "step" else self._direction * rate
        return {"velocity": velocity, "update": factor * velocity}

    @step
    def square_decay(self) -> float:
        """The decay of the mean squared gradient, with its default filled in."""
        default = 0.9 if self.method == "rmsprop" else 0.999
        return default if self.beta2 is None else self.beta2

    def _corrected(self, mean: Array, beta: float, number: int) -> Array:
        return mean / (1 - beta**number) if self.bias_correction else mean

    def _root(self, squares: Array) -> Array:
        if self.epsilon_inside_root:
            return np.sqrt(squares + self.epsilon)
        return np.sqrt(squares) + self.epsilon

    def _adaptive_step(self, before: Record, g: Array, rate: float, index: int) -> Record:
        kept, added = (1, 1) if self.method == "adagrad" else (self.square_decay, 1 - self.square_decay)
        squares = self.revised("squares", index, kept * before["squares"] + added * g**2)
        record = {"squares": squares}
        if self.method in ("adam", "adamw"):
            number = self.step_numbers[index]
            mean = denoised_difference(self.beta1 * before["velocity"], (self.beta1 - 1) * g)
            mean = self.revised("velocities", index, mean)
            g = self.revised("corrected_velocities", index, self._corrected(mean, self.beta1, number))
            squares = self._corrected(squares, self.square_decay, number)
            squares = self.revised("corrected_squares", index, squares)
            record |= {"velocity": mean, "corrected_velocity": g, "corrected_squares": squares}
        if not (root := self._root(squares)).all():
            raise Refusal("a gradient is 0, so the step divides by 0", "Raise 'epsilon'.", input="epsilon")
        decay = self.weight_decay if self.method == "adamw" else 0
        return record | {"update": rate * (self._direction * g / root - decay * before["point"])}

    def _plain_step(self, before: Record, g: Array, rate: float, index: int) -> Record:
        """Steps along the gradient, or along one entry of it. Without a learning rate, finds the best."""
        moving = list(range(len(g)))
        if self.method == "coordinate":
            moving = [(self.steps_taken + index) % len(g)]
            g = g * (np.arange(len(g)) == moving[0])
        if not self.uses_curvature:
            return {"update": self._direction * rate * g}
        hessian = self._objective.hessian(before["point"], self._batch(index))
        curvature = -self._direction * float(g @ hessian @ g)
        if not self._objective.is_quadratic_in(moving) or (g.any() and curvature <= 0):
            message = "the best step is found only on a quadratic function that has an optimum along it"
            raise Refusal(message, "Use `gd` or `coordinate` with a 'learning_rate'.", input="method")
        rate = float(g @ g) / curvature if g.any() else 0.0
        return {"hessian": hessian, "rate": rate, "update": self._direction * rate * g}

    def _newton_direction(self, hessian: Array, g: Array) -> Array:
        if np.linalg.matrix_rank(hessian) < len(g):
            message = "the second derivatives are singular on the path, so Newton's step does not exist"
            raise Refusal(message, "Choose another start.", input="start")
        return denoised_product(inverse(hessian), g)

    def _newton_step(self, before: Record, g: Array, rate: float, index: int) -> Record:
        hessian = self._objective.hessian(before["point"], self._batch(index))
        return {"hessian": hessian, "update": -rate * self._newton_direction(hessian, g)}

    def _moved(self, x: Array, update: Array) -> Array:
        return denoised_difference(x, -update)

    @step
    def records(self) -> list[Record]:
        """For each step, all that it computed, by name."""
        rule = {
            **dict.fromkeys(("momentum", "nesterov"), self._momentum_step),
            **dict.fromkeys(("adagrad", "rmsprop", "adam", "adamw"), self._adaptive_step),
            "newton": self._newton_step,
        }.get(self.method, self._plain_step)
        size = len(self.first_point)
        before: Record = {
            "point": self.first_point,
            "velocity": one_for_each("initial_velocity", self.initial_velocity, size, "variables"),
            "squares": one_for_each("initial_squares", self.initial_squares, size, "variables"),
        }
        records = []
        for index, rate in enumerate(self._scheduled_rates):
            at = self._look_ahead(before["point"], before.get("velocity", 0), rate)
            gradient = self.revised("gradients", index, self._gradient(index, at))
            adjusted = self._adjusted(gradient, at)
            record = {"from": before["point"], "at": at, "gradient": gradient, "adjusted": adjusted}
            record |= {"rate": rate} | rule(before, adjusted, rate, index)
            point = self._moved(before["point"], self.revised("updates", index, record["update"]))
            before = record | {"point": self.revised("path", index, point)}
            records.append(before)
        return records

    def _rows(self, name: str) -> Any:
        return np.array([each[name] for each in self.records]) + 0.0 if name in self.records[0] else None

    @step
    def learning_rates(self) -> Array:
        """The learning rate of each step."""
        return self._rows("rate")

    @step
    def gradients(self) -> Array:
        """The gradient that each step starts from."""
        return self._rows("gradient")

    @step
    def adjusted_gradients(self) -> Array:
        """The gradients after clipping and weight decay."""
        return self._rows("adjusted")

    @step
    def hessians(self) -> Array | None:
        """The matrix of second derivatives of each step that uses one."""
        return self._rows("hessian")

    @step
    def velocities(self) -> Array | None:
        """The velocity after each step; for Adam, the mean gradient before its correction."""
        return self._rows("velocity")

    @step
    def squares(self) -> Array | None:
        """The sum or mean of the squared gradients after each step, before any correction."""
        return self._rows("squares")

    @step
    def corrected_velocities(self) -> Array | None:
        """Adam's mean gradients after the bias correction."""
        return self._rows("corrected_velocity")

    @step
    def corrected_squares(self) -> Array | None:
        """Adam's mean squared gradients after the bias correction."""
        return self._rows("corrected_squares")

    @step
    def updates(self) -> Array:
        """What each step adds to the point."""
        return self._rows("update")

    @step
    def path(self) -> Array:
        """The point after each step, without the start."""
        return self._rows("point")

    @step
    def last_point(self) -> Array:
        """The point after the last step."""
        return self.path[-1]

    @step
    def function_values(self) -> Array | None:
        """The function at the start and after each step, over all examples and without weight decay."""
        if self.function is None:
            return None
        return np.array([self._objective.value(x, self._examples) for x in (self.first_point, *self.path)])

    def at_points(self, points: Array) -> Array:
        """Returns the function at each row, for a figure of its contours."""
        return self._objective.heights(points, self._examples)

    @mistake(replaces=_moved)
    def wrong_direction(self, x: Array, update: Array) -> Array:
        """The step has the wrong sign. The gradient points uphill, so descent subtracts it."""
        return denoised_difference(x, update)

    @mistake(replaces=_gradient)
    def old_gradient_reused(self, index: int, x: Array) -> Array:
        """The gradient of the start was used again; each step takes the gradient at its own point."""
        return self.right("_gradient", 0, self.first_point)

    @mistake(replaces=_corrected, only_if=lambda self: self.method in ("adam", "adamw"))
    def no_bias_correction(self, mean: Array, beta: float, number: int) -> Array:
        r"""Adam's means start at 0, and so are divided by $1 - \beta^t$; that was left out."""
        return mean

    @mistake(replaces=OptimizerSettings._scheduled_rates)
    def learning_rate_dropped(self) -> Array:
        """The step was not multiplied by the learning rate."""
        return np.ones(self.steps)

    @mistake(replaces=_velocity, only_if=lambda self: self.momentum)
    def velocity_forgotten(self, old: Array, g: Array, rate: float) -> Array:
        """The old velocity was left out; momentum carries a share of it into each step."""
        return self.right("_velocity", 0 * old, g, rate)

    @mistake(replaces=_look_ahead, only_if=lambda self: self.method == "nesterov")
    def no_look_ahead(self, x: Array, velocity: Array, rate: float) -> Array:
        """The gradient was taken at the present point; Nesterov takes it where the velocity leads."""
        return x

    @mistake(replaces=_root)
    def root_left_out(self, squares: Array) -> Array:
        """The gradient was divided by the squared gradients; it is divided by their root."""
        return squares + self.epsilon

    @mistake(replaces=_newton_direction, only_if=lambda self: self.method == "newton")
    def hessian_not_inverted(self, hessian: Array, g: Array) -> Array:
        """The gradient was multiplied by the second derivative; Newton's method divides by it."""
        return hessian @ g
