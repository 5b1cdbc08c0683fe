"""The linear support vector machine."""

import math

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.linear_classifier import LinearClassifier
from examgen.solvers.inputs import Array, Positive
from examgen.solvers.mathematics.matrices import denoised_difference, without_noise
from examgen.solvers.mathematics.maximum_margin import MaximumMargin, NotSeparable
from examgen.solvers.mathematics.ties import choose

ON_MARGIN = 1e-8


class Svm(LinearClassifier, name="svm", result="margin_width"):
    """The hyperplane with the widest margin, scaled so that $y (w \\cdot x + b) \\ge 1$.

    The width of the margin is $2 / \\lVert w \\rVert$. With `C`, it minimises
    $\\frac{1}{2} \\lVert w \\rVert^2 + C \\sum_i \\xi_i$ for the slacks $\\xi_i$; where a range of biases
    does so, $b$ is the middle one.
    """

    C: Positive | None = None
    """The price of slack. Without it the margin is hard, and classes that overlap are refused."""
    break_ties: bool = False
    """Whether the text states which bias to take. Otherwise no paper gets a key that depends on it."""

    def check(self) -> None:
        super().check()
        if abs(self.signs.sum()) == len(self.y):
            raise Refusal("'y' should have two classes, but has 1", input="y")

    @step
    def _optimum(self) -> tuple[Array, float, Array]:
        try:
            w, biases, multipliers = MaximumMargin(self.X, self.signs, self.C or math.inf).solve()
        except NotSeparable as error:
            raise Refusal(str(error), "Give 'C' for a soft margin.", input="X") from None
        names = [f"{b:.4g}" for b in biases]
        return w, choose(biases, "the biases {} are equally good", self.break_ties, names=names), multipliers

    @step
    def multipliers(self) -> Array:
        """The dual variables $\\alpha_i$; one optimal set if there are several."""
        found, rows = self._optimum[2], np.flatnonzero(self.margins == 1)
        points = np.column_stack([self.X[rows] - self.X[0], np.ones(len(rows))]) * self.signs[rows, None]
        if not len(rows) or np.linalg.matrix_rank(points) == len(rows):
            return found
        # Dependent points on the margin can trade multipliers without changing w.
        trade, other = np.sqrt(rows + 2.0), found.copy()
        other[rows] += found.max() * (trade - points @ np.linalg.lstsq(points, trade)[0])
        wording = "the points on the margin are affinely dependent, so {} may both be optimal"
        return choose([found, other], wording, False, names=["these multipliers", "others"], fix="")

    @step
    def w(self) -> Array:
        """The weights."""
        w = self._optimum[0]
        return np.where(without_noise(w * np.ptp(self.X, axis=0), 1), w, 0.0)

    @step
    def b(self) -> float:
        """The bias."""
        return float(without_noise(self._optimum[1], 1 + np.abs(self._optimum[0]) @ np.abs(self.X[0])))

    @step
    def margins(self) -> Array:
        """$y_i (w \\cdot x_i + b)$ for each point."""
        margins = self.signs * denoised_difference(self.X @ self._optimum[0], -self._optimum[1])
        return np.where(np.abs(margins - 1) < ON_MARGIN, 1.0, margins)

    @step
    def support_vectors(self) -> list[int]:
        """The rows, counted from 0, that lie on the margin or violate it."""
        return [int(row) for row in np.flatnonzero(self.margins <= 1)]

    @step
    def length(self) -> float:
        """$\\lVert w \\rVert$."""
        return math.hypot(*self.w)

    @step
    def margin_width(self) -> float | None:
        """None if $w = 0$."""
        return 2 / self.length if self.length else None

    @step
    def slack(self) -> float:
        """The sum of the slacks."""
        return float(np.maximum(1 - self.margins, 0).sum())

    @step
    def objective(self) -> float:
        """‖w‖² / 2, plus C times the total slack."""
        return self.length**2 / 2 + (self.C or 0) * self.slack

    def _between(self, negative: Array, positive: Array) -> tuple[Array, float, Array]:
        """Returns the widest margin if these two points were all the data."""
        gap = positive - negative
        if not gap.any():
            raise Refusal("the points coincide")
        w = 2 * gap / (gap @ gap)
        return w, float(1 - w @ positive), np.zeros(len(self.X))

    @mistake(replaces=_optimum)
    def nearest_pair_only(self) -> tuple[Array, float, Array]:
        """Only the nearest pair from different classes was used, but another point lies in its margin."""
        negatives, positives = self.X[self.signs < 0], self.X[self.signs > 0]
        pairs = ((p, negatives[((negatives - p) ** 2).sum(axis=1).argmin()]) for p in positives)
        positive, negative = min(pairs, key=lambda pair: math.dist(*pair))
        return self._between(negative, positive)

    @mistake(replaces=_optimum)
    def class_means_used(self) -> tuple[Array, float, Array]:
        """The margin was laid through the class means; it is set by the points nearest to the other class."""
        return self._between(self.X[self.signs < 0].mean(axis=0), self.X[self.signs > 0].mean(axis=0))

    @mistake(replaces=w)
    def margins_one_apart(self) -> Array:
        """From one edge of the margin to the other, $w \\cdot x + b$ changes by 2, not by 1."""
        return self._optimum[0] / 2

    @mistake(replaces=b, part_of=margins_one_apart)
    def margins_one_apart_in_bias(self) -> float:
        return self._optimum[1] / 2

    @mistake(replaces=b)
    def boundary_through_positive_point(self) -> float:
        """At a positive support vector $w \\cdot x + b$ is 1, not 0."""
        return self._optimum[1] - 1

    @mistake(replaces=b)
    def boundary_through_negative_point(self) -> float:
        """At a negative support vector $w \\cdot x + b$ is $-1$, not 0."""
        return self._optimum[1] + 1

    @mistake(replaces=length)
    def root_forgotten(self) -> float:
        """$\\lVert w \\rVert$ is the square root of the sum of squares."""
        return float(self.w @ self.w)

    @mistake(replaces=length)
    def entries_added(self) -> float:
        """The sizes of the entries of $w$ were added; $\\lVert w \\rVert$ is the Euclidean length."""
        return float(np.abs(self.w).sum())

    @mistake(replaces=length)
    def bias_in_length(self) -> float:
        """The bias $b$ is no part of $\\lVert w \\rVert$."""
        return math.hypot(*self.w, self.b)

    @mistake(replaces=length)
    def measured_along_an_axis(self) -> float:
        """The margin was measured along an axis; its width is taken at right angles to the boundary."""
        return float(np.abs(self.w).max())

    @mistake(replaces=margin_width)
    def half_the_width(self) -> float | None:
        """$1 / \\lVert w \\rVert$ reaches from the boundary to one edge; the whole width is twice that."""
        return 1 / self.length if self.length else None
