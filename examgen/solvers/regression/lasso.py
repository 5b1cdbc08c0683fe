"""The lasso, and the soft thresholding on which it rests."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Array, NonNegative, Positive, PositiveCount, require_same_length
from examgen.solvers.mathematics.exact import solve
from examgen.solvers.mathematics.losses import Reduction, divisor_of, soft_threshold
from examgen.solvers.mathematics.matrices import Point, denoised_difference, is_positive_definite
from examgen.solvers.regression.linear_regression import LinearRegression

MOST_FEATURES = 100
MOST_SWEEPS = 1000


class Shrinkage(Solver):
    """Soft thresholding, and the ways in which it goes wrong."""

    @step
    def threshold(self) -> float:
        raise NotImplementedError

    def shrink(self, values: Array) -> Array:
        return soft_threshold(values, self.threshold)

    @mistake(replaces=threshold)
    def threshold_doubled(self) -> float:
        r"""The threshold is twice too large: the square's derivative has a factor 2, unless it is halved."""
        return 2 * self.right("threshold")

    @mistake(replaces=shrink)
    def survivors_not_shrunk(self, values: Array) -> Array:
        """Small values were set to 0 and the others kept; those also move towards 0 by the threshold."""
        return np.where(abs(values) > self.threshold, values, 0)

    @mistake(replaces=shrink)
    def shrunk_past_zero(self, values: Array) -> Array:
        """The threshold was taken off every value's size; a value within the threshold stops at 0."""
        return np.asarray(values - np.sign(values) * self.threshold)

    @mistake(replaces=shrink)
    def negative_values_zeroed(self, values: Array) -> Array:
        """The threshold was subtracted and negative results set to 0; shrink the size and keep the sign."""
        return np.maximum(values - self.threshold, 0)


class SoftThreshold(Shrinkage, name="soft-threshold", result="lasso"):
    """The weights w that minimise ‖w − v‖² / 2 + λ ‖w‖₁, beside those for other penalties.

    This is the lasso if the features are orthonormal and v holds the least-squares coefficients. With a
    `gradient`, it is one proximal step: v is first moved against the gradient, and the threshold is η λ.

    Also called: shrinkage operator, proximal gradient, ISTA, hard thresholding, orthonormal lasso.
    """

    weights: Point
    """v."""
    penalty: NonNegative
    """λ."""
    half: bool = True
    """Whether the squared error is halved. If it is not, the threshold is λ / 2."""
    gradient: Point | None = None
    """The gradient of the smooth part of the objective, for a proximal step."""
    learning_rate: Positive | None = None
    """η, for that step."""

    example = {"weights": [5, -0.5, -7, 3], "penalty": 2}

    def check(self) -> None:
        require_same_length(weights=self.weights, gradient=self.gradient)
        if (self.gradient is None) != (self.learning_rate is None):
            raise Refusal("a proximal step needs both 'gradient' and 'learning_rate'", input="gradient")
        if self.learning_rate and not self.half:
            raise Refusal("'half' has no meaning in a proximal step", "Leave it out.", input="half")

    @step
    def moved(self) -> Array:
        """The weights before they are shrunk."""
        if self.gradient is None or self.learning_rate is None:
            return self.weights
        return denoised_difference(self.weights, self.learning_rate * self.gradient)

    @step
    def threshold(self) -> float:
        """How far each weight moves towards 0."""
        return self.penalty * (self.learning_rate or (1 if self.half else 0.5))

    @step
    def lasso(self) -> Array:
        """The weights after soft thresholding."""
        return self.shrink(self.moved)

    @step
    def hard(self) -> Array:
        """The weights after hard thresholding, which keeps those beyond the threshold as they are."""
        return np.where(self.lasso, self.moved, 0.0)

    @step
    def ridge(self) -> Array:
        """The minimiser with the penalty λ ‖w‖² instead."""
        return self.moved / (1 + 2 * self.threshold)


class Lasso(Shrinkage, LinearRegression, name="lasso", result="coefficients"):
    """The linear model that minimises the squared errors plus λ times the sizes of the coefficients.

    The intercept is not penalised, and the features are not rescaled. With `sweeps`, the coefficients are
    those after that many rounds of coordinate descent, each through the features in order.

    Also called: L1 regularisation, sparse regression, coordinate descent, shooting, elastic net.
    """

    penalty: NonNegative
    """λ."""
    reduction: Reduction = "sum"
    """Whether the objective sums or averages the squared errors, and whether it halves the result."""
    ridge_penalty: NonNegative = 0
    """The factor of a further term ‖w‖², which makes the model an elastic net."""
    sweeps: PositiveCount | None = None
    """The rounds of coordinate descent. Without it, the result is the minimum."""
    start: Point | None = None
    """The coefficients from which `sweeps` start; 0 by default."""

    dependent_inputs = (only_with("start", "sweeps"),)

    example = {"X": [[1, 0], [2, 1], [3, 0], [4, 1]], "y": [1, 3, 4, 6], "penalty": 2}

    def check(self) -> None:
        super().check()
        if len(self.sxy) > MOST_FEATURES or (self.sweeps or 0) > MOST_SWEEPS:
            raise Refusal(f"the limits are {MOST_FEATURES} features and {MOST_SWEEPS} sweeps", input="X")
        require_same_length(features=self.sxy, start=self.start)

    @step
    def divisor(self) -> int:
        """What the objective divides the sum of squared errors by."""
        return divisor_of(self.reduction, len(self.y))

    @step
    def threshold(self) -> float:
        """The amount by which a feature's sum of products with the residuals is shrunk."""
        return self.penalty * self.divisor / 2

    @step
    def _penalty(self) -> float:
        return self.ridge_penalty * self.divisor

    def _products(self, w: Array) -> Array:
        """Returns each feature's sum of products with the residuals that the other features leave."""
        A = self._normal_matrix
        return np.asarray(self.sxy - A @ w + A.diagonal() * w)

    def _updated(self, w: Array) -> Array:
        """Returns each coefficient's best value while the others stay as they are."""
        squares = self._normal_matrix.diagonal()
        return np.asarray(self.shrink(self._products(w)) / np.where(squares, squares, 1))

    def _swept(self, start: Array) -> Array:
        w = start.copy()
        for j in range(len(w)):
            w[j] = self._updated(w)[j]
        return w

    @step
    def path(self) -> Array | None:
        """The coefficients after each of the `sweeps`."""
        rows = [np.zeros(len(self.sxy)) if self.start is None else self.start]
        for sweep in range(self.sweeps or 0):
            rows.append(self.revised("path", sweep, self._swept(rows[-1])))
        return np.array(rows[1:]) if self.sweeps else None

    @step
    def coefficients(self) -> Array:
        """One for each feature."""
        if self.path is not None:
            return np.asarray(self.path[-1])
        w = np.zeros(len(self.sxy))
        for _ in range(MOST_SWEEPS):
            w = self._swept(w)
            noise = 1e-13 * (abs(self._normal_matrix) @ abs(w))
            if (abs(self._updated(w) - w) * self._normal_matrix.diagonal() <= noise).all():
                self._require_unique(w)
                return w
            w = self._polished(w)
        fix = "Drop a feature that is nearly a combination of the others."
        raise Refusal(f"no minimum was found in {MOST_SWEEPS} sweeps", fix, input="X")

    def _require_unique(self, w: Array) -> None:
        """Refuses a minimum at which dependent features could trade their coefficients."""
        pulls = abs(self.sxy - self._normal_matrix @ w)
        usable = (w != 0) | (pulls >= self.threshold * (1 - 1e-9))
        if (w.any() or not self.penalty) and not is_positive_definite(self._normal_matrix[usable][:, usable]):
            raise self._singular()

    def _polished(self, start: Array) -> Array:
        """Returns the exact minimum for these signs. A coefficient that reaches 0 on the way stays there."""
        w = start.copy()
        while (used := w != 0).any():
            A, signs = self._normal_matrix[used][:, used], np.sign(w[used])
            if is_regular := is_positive_definite(A):
                best = solve(A, self.sxy[used] - self.threshold * signs)
                direction = best - w[used]
            else:
                # Along this direction the fit stays the same, and the penalty does not grow.
                direction = np.linalg.eigh(A)[1][:, 0]
                direction *= -1 if signs @ direction > 0 else 1
            room = np.divide(-w[used], direction, out=np.full(len(A), np.inf), where=signs * direction < 0)
            if is_regular and room.min() >= 1:
                w[used] = best
                break
            w[used] = np.where(room == room.min(), 0, w[used] + room.min() * direction)
        return w

    @step
    def products(self) -> Array:
        """ρ: each feature's sum of products with the residuals that the other features leave."""
        return self._products(self.coefficients)

    @step
    def nonzero(self) -> int:
        """The number of coefficients that are not 0."""
        return int(np.count_nonzero(self.coefficients))

    @step
    def zeroing_penalty(self) -> float:
        """The smallest λ at which every coefficient is 0."""
        return 2 * float(abs(self.sxy).max()) / self.divisor

    @step
    def objective(self) -> float:
        """The squared errors plus the penalties."""
        w = self.coefficients
        return self.sse / self.divisor + float(self.penalty * abs(w).sum() + self.ridge_penalty * w @ w)
