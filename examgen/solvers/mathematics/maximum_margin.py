"""The dual of the linear support vector machine, solved exactly by an active-set method."""

import math

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.matrices import squared_lengths

MOST_PIVOTS = 50_000
_VIOLATION = 1e-9
_SAFE_SCALE_RATIO = 1e8


class NotSeparable(Refusal):
    pass


class MaximumMargin:
    """Finds $w = \\sum_i \\beta_i x_i$, where $\\beta_i = \\alpha_i y_i$, for the price `C` of slack.

    The active points lie on the margin and are affinely independent. The point that most violates its
    optimality condition has its multiplier moved, while those of the active points follow so that they stay
    on the margin.
    """

    def __init__(self, X: Array, signs: Array, C: float = math.inf) -> None:
        self.centre = X.mean(axis=0)
        self.X, self.signs = X - self.centre, signs
        squared_lengths(self.X.ravel())  # Refuses points so close together that their squares underflow.
        self.lowest, self.highest = np.where(signs > 0, 0, -C), np.where(signs > 0, C, 0)
        self.beta, self.w = np.zeros(len(X)), np.zeros(X.shape[1])
        self.active = [0]
        self.pivots = 0

    def solve(self) -> tuple[Array, list[float], Array]:
        """Returns w, b and the multipliers α. For a range of optimal b, it lists the middle and the ends."""
        spreads = np.ptp(self.X, axis=0)
        if not ((spreads > 0) & (spreads < spreads.max() / _SAFE_SCALE_RATIO)).any():
            return self._optimum()
        # Beside a much larger feature, a small one can pass for rounding noise. So check what comes out.
        try:
            found = self._optimum()
        except NotSeparable:
            if not is_separable(self.X, self.signs):
                raise
        else:
            if (abs(self.w - self.beta @ self.X) <= 1e-6 * abs(self.beta) @ abs(self.X)).all():
                return found
        message = "the features' scales differ too much to compute the margin"
        raise Refusal(message, "Give the features in units that make their sizes alike.", input="X")

    def _optimum(self) -> tuple[Array, list[float], Array]:
        while True:
            self._return_to_margin()
            biases = self.signs - self.X @ self.w
            at_least = np.where(self.beta < self.highest, biases, -np.inf)
            at_most = np.where(self.beta > self.lowest, biases, np.inf)
            bias = biases[self.active[0]]
            violations = np.maximum(at_least - bias, bias - at_most)
            violations[self.active] = 0
            worst = int(violations.argmax())
            if violations[worst] <= _VIOLATION:
                # If no multiplier is strictly between its bounds, a range of biases is optimal.
                low, high = at_least.max(), at_most.min()
                best = [(low + high) / 2, low, high] if high - low > 10 * _VIOLATION else [(low + high) / 2]
                return self.w, [float(b - self.w @ self.centre) for b in best], np.abs(self.beta)
            self._mend(worst, math.copysign(1, biases[worst] - bias))

    def _return_to_margin(self) -> None:
        """Undoes the rounding error of the long steps that a thin margin takes."""
        points = self.X[self.active]
        biases = self.signs[self.active] - points @ self.w
        if np.ptp(biases) > _VIOLATION / 1000:
            self.w = self.w + np.linalg.lstsq(points[1:] - points[0], biases[1:] - biases[0])[0]

    def _mend(self, point: int, direction: float) -> None:
        while self.active:
            self.pivots += 1
            if self.pivots > MOST_PIVOTS:
                raise Refusal(f"no optimum was found in {MOST_PIVOTS:,} steps", "Use fewer rows.", input="X")
            moving = [*self.active, point]
            rates, turn = self._rates(point)
            rates *= direction
            first = self.active[0]
            gap = self.signs[point] - self.signs[first] - (self.X[point] - self.X[first]) @ self.w
            to_margin = abs(gap) / (turn @ turn) if turn.any() else math.inf
            room = np.where(rates > 0, self.highest[moving], self.lowest[moving]) - self.beta[moving]
            to_bound = np.divide(room, rates, out=np.full(len(moving), np.inf), where=rates != 0)
            blocker = int(to_bound.argmin())
            length = min(to_margin, to_bound[blocker])
            if length == math.inf:
                raise NotSeparable("no hyperplane separates the classes", input="X")
            self.w = self.w + length * direction * turn
            blocked = to_bound <= length * (1 + 1e-12)
            bounds = np.where(rates > 0, self.highest[moving], self.lowest[moving])
            self.beta[moving] = np.where(blocked, bounds, self.beta[moving] + length * rates)
            if length == to_margin:
                break
            if moving[blocker] == point:
                return
            del self.active[blocker]
        self.active.append(point)

    def _rates(self, point: int) -> tuple[Array, Array]:
        """Returns how the multipliers and w change for a unit change in the multiplier of `point`."""
        first, *others = self.active
        towards, spanned = self.X[point] - self.X[first], (self.X[others] - self.X[first]).T
        shares = np.linalg.lstsq(spanned, towards)[0] if others else np.zeros(0)
        turn = towards - spanned @ shares
        if len(others) == len(turn) or turn @ turn <= 1e-22 * (towards @ towards):
            turn = np.zeros_like(turn)
        rates = np.array([shares.sum() - 1, *-shares, 1])
        rates[np.abs(rates) < 1e-12] = 0
        return rates, turn


def is_separable(X: Array, signs: Array) -> bool:
    """Returns whether a hyperplane has the two classes strictly on its two sides."""
    try:
        spreads = np.ptp(X, axis=0)
        MaximumMargin(X / np.where(spreads > 0, spreads, 1), signs).solve()
    except NotSeparable:
        return False
    return True


def margin_through_origin(vectors: Array) -> float | None:
    """Returns the widest γ with u · v ≥ γ for a unit vector u and all v, or None if none is positive."""
    try:
        w = MaximumMargin(np.vstack([vectors, -vectors]), np.repeat([1.0, -1.0], len(vectors))).solve()[0]
    except NotSeparable:
        return None
    return 1 / math.hypot(*w)
