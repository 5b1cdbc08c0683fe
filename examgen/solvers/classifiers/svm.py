"""The support vector machine."""

import math
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.two_classes import TwoClasses
from examgen.solvers.inputs import Array, NonNegativeVector, Positive, Real, require_same_length
from examgen.solvers.mathematics.kernels import WithKernel, gram_eigen, require_valid_kernel
from examgen.solvers.mathematics.losses import MARGIN_LOSSES
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product, without_noise
from examgen.solvers.mathematics.maximum_margin import MaximumMargin, NotSeparable
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.members import Members

ON_MARGIN = 1e-8


class Svm(TwoClasses, WithKernel, name="svm", result="margin_width"):
    """The hyperplane with the widest margin, scaled so that $y (w \\cdot x + b) \\ge 1$.

    The width of the margin is $2 / \\lVert w \\rVert$. With `C`, it minimises
    $\\frac{1}{2} \\lVert w \\rVert^2 + C \\sum_i \\xi_i$ for the slacks $\\xi_i$; where a range of biases
    does so, $b$ is the middle one. With a kernel, the score is $\\sum_i \\alpha_i y_i k(x_i, x) + b$.

    Also called: support vector machine, maximum margin, hard margin, soft margin, kernel SVM, dual problem,
    Lagrange multipliers, support vectors, slack variables.
    """

    commonest = (
        "half-the-width",
        "root-forgotten",
        "labels-left-out-of-score",
        "nearest-pair-only",
        "bias-left-out-of-score",
    )

    C: Positive | None = None
    """The price of slack. Without it the margin is hard, and classes that overlap are refused."""
    fit_intercept: bool = True
    """Whether there is a bias. Without one the boundary passes through the origin."""
    given_multipliers: NonNegativeVector | None = None
    """Each point's $\\alpha_i$. With these, nothing is trained."""
    given_bias: Real | Literal["from-margin"] = 0
    """The $b$ that goes with them. `from-margin` works it out from the points with $0 < \\alpha_i < C$."""
    break_ties: bool = False
    """Whether the text states which bias to take. Otherwise no paper gets a key that depends on it."""

    example = {"X": [[1, 1], [2, 3], [0, 0], [3, 3]], "y": [-1, 1, -1, 1], "query": [2, 1]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "score" if {"given_multipliers", "query"} <= given.keys() else "margin_width"

    def check(self) -> None:
        super().check()
        require_same_length(X=self.X, given_multipliers=self.given_multipliers)
        if self.given_multipliers is None and self.fit_intercept and abs(self.signs.sum()) == len(self.y):
            raise Refusal("'y' should have two classes, but has 1", input="y")
        if self.given_multipliers is None and self.given_bias:
            fix = "To judge a given hyperplane, use the solver linear-classifier."
            raise Refusal("'given_bias' needs 'given_multipliers'", fix, input="given_bias")

    @step
    def features(self) -> Array:
        """The points after any feature map, if the features are explicit."""
        return self.explicit_features(self.X)

    @step
    def query_features(self) -> Array | None:
        """The query after any feature map."""
        return None if self.query is None else self.explicit_features(self.query[None])[0]

    @step
    def gram(self) -> Array | None:
        """The kernel matrix of the points, unless the features are explicit."""
        return None if self.has_weights else self.kernel_values(self.X, self.X)

    @step
    def _points(self) -> Array:
        """The features, or for a kernel, vectors whose inner products are its values."""
        if self.gram is None:
            return self.features
        require_valid_kernel(self.gram)
        values, vectors = gram_eigen(self.gram)
        return (vectors * np.sqrt(values))[:, : max(np.count_nonzero(values), 1)]

    def _bias_for(self, alphas: Array) -> float:
        if not isinstance(self.given_bias, str):
            return self.given_bias
        free = (alphas > 0) & (alphas < (self.C or math.inf))
        if not free.any():
            raise Refusal("no multiplier is between 0 and C, so no point fixes the bias", input="given_bias")
        products = self.kernel_values(self.X[free], self.X) @ (alphas * self.signs)
        return float(without_noise(np.mean(self.signs[free] - products), 1))

    @step
    def _optimum(self) -> tuple[Array, float, Array]:
        if (alphas := self.given_multipliers) is not None:
            return denoised_product(alphas * self.signs, self._points), self._bias_for(alphas), alphas
        try:
            if not self.fit_intercept:
                return self._optimum_through_origin()
            w, biases, multipliers = MaximumMargin(self._points, self.signs, self.C or math.inf).solve()
        except NotSeparable as error:
            raise Refusal(str(error), "Give 'C' for a soft margin.", input="X") from None
        names = [f"{b:.4g}" for b in biases]
        return w, choose(biases, "the biases {} are equally good", self.break_ties, names=names), multipliers

    def _optimum_through_origin(self) -> tuple[Array, float, Array]:
        """Adding each point's mirror image, in the other class, makes 0 the best bias."""
        points, signs = np.vstack([self._points, -self._points]), np.append(self.signs, -self.signs)
        w, _, multipliers = MaximumMargin(points, signs, (self.C or math.inf) / 2).solve()
        return w, 0.0, multipliers.reshape(2, -1).sum(axis=0)

    @step
    def multipliers(self) -> Array:
        """The dual variables $\\alpha_i$; one optimal set if there are several."""
        if self.given_multipliers is not None:
            return self.given_multipliers
        found, rows = self._optimum[2], np.flatnonzero(self.margins == 1)
        shifted = self._points[rows] - self._points[0] * self.fit_intercept
        points = np.column_stack([shifted, np.full(len(rows), self.fit_intercept)]) * self.signs[rows, None]
        if not len(rows) or np.linalg.matrix_rank(points) == len(rows):
            return found
        # Dependent points on the margin can trade multipliers without changing w.
        trade, other = np.sqrt(rows + 2.0), found.copy()
        other[rows] += found.max() * (trade - points @ np.linalg.lstsq(points, trade)[0])
        wording = "the points on the margin are affinely dependent, so {} may both be optimal"
        return choose([found, other], wording, False, names=["these multipliers", "others"], fix="")

    @step
    def w(self) -> Array:
        """The weights, if the features are explicit."""
        features, w = self.features, self._optimum[0]
        if self.given_multipliers is not None:
            return w
        spread = np.ptp(features, axis=0) if self.fit_intercept else abs(features).max(axis=0)
        return np.where(without_noise(w * spread, 1), w, 0.0)

    @step
    def b(self) -> float:
        """The bias."""
        if self.given_multipliers is not None:
            return self._bias_for(self.given_multipliers)
        return float(without_noise(self._optimum[1], 1 + np.abs(self._optimum[0]) @ np.abs(self._points[0])))

    @step
    def query_values(self) -> Array | None:
        """$k(x_i, x)$ between each point and the query, unless the features are explicit."""
        return (
            None
            if self.query is None or self.has_weights
            else self.kernel_values(self.X, self.query[None])[:, 0]
        )

    def _products(self, points: Array) -> Array:
        if self.has_weights:
            return self.phi(points) @ self.w
        return self.kernel_sums(points, self.X, self.multipliers * self.signs)

    def _query_product(self, query: Array) -> float:
        if self.query_values is None:
            return super()._query_product(self.phi(query[None])[0])
        return float(denoised_product(self.multipliers * self.signs, self.query_values))

    @step
    def margins(self) -> Array:
        """$y_i (w \\cdot x_i + b)$ for each point."""
        w, b = (self.w, self.b) if self.has_weights and self.is_revised("w", "b") else self._optimum[:2]
        margins = self.signs * denoised_difference(self._points @ w, -b)
        return np.where(np.abs(margins - 1) < ON_MARGIN, 1.0, margins)

    @step
    def support_vectors(self) -> Members[int]:
        """The rows, from 0, that lie on the margin or violate it, or whose given multiplier is not 0."""
        return np.flatnonzero(
            self.margins <= 1 if self.given_multipliers is None else self.given_multipliers
        ).tolist()

    @step
    def length(self) -> float:
        """$\\lVert w \\rVert$."""
        return math.hypot(*(self.w if self.has_weights else self._optimum[0]))

    @step
    def margin_width(self) -> float | None:
        """None if $w = 0$."""
        return 2 / self.length if self.length else None

    @step
    def slacks(self) -> Array:
        """Each point's $\\xi_i$."""
        return MARGIN_LOSSES["hinge"].value(self.margins)

    @step
    def slack(self) -> float:
        """The sum of the slacks."""
        return float(self.slacks.sum())

    @step
    def objective(self) -> float:
        """‖w‖² / 2, plus C times the total slack."""
        return self.length**2 / 2 + (self.C or 0) * self.slack

    @step
    def dual_objective(self) -> float:
        """The sum of the multipliers less ‖w‖² / 2. At the optimum it equals the objective."""
        return float(self.multipliers.sum()) - self.length**2 / 2

    def _is_found_by_looking(self) -> bool:
        return self.has_weights and self.fit_intercept and self.given_multipliers is None

    def _between(self, negative: Array, positive: Array) -> tuple[Array, float, Array]:
        """Returns the widest margin if these two points were all the data."""
        gap = positive - negative
        if not gap.any():
            raise Refusal("the points coincide")
        w = 2 * gap / (gap @ gap)
        return w, float(1 - w @ positive), np.zeros(len(self._points))

    @mistake(replaces=_optimum, only_if=_is_found_by_looking)
    def nearest_pair_only(self) -> tuple[Array, float, Array]:
        """Only the nearest pair from different classes was used, but another point lies in its margin."""
        negatives, positives = self._points[self.signs < 0], self._points[self.signs > 0]
        pairs = ((p, negatives[((negatives - p) ** 2).sum(axis=1).argmin()]) for p in positives)
        positive, negative = min(pairs, key=lambda pair: math.dist(*pair))
        return self._between(negative, positive)

    @mistake(replaces=_optimum, only_if=_is_found_by_looking)
    def class_means_used(self) -> tuple[Array, float, Array]:
        """The margin was laid through the class means; it is set by the points nearest to the other class."""
        return self._between(
            self._points[self.signs < 0].mean(axis=0), self._points[self.signs > 0].mean(axis=0)
        )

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

    @mistake(replaces=_query_product, only_if=lambda self: not self.has_weights)
    def labels_left_out_of_score(self, query: Array) -> float:
        """The multipliers were used without their labels; each is multiplied by its $y_i$ of $-1$ or 1."""
        return float(self.multipliers @ np.asarray(self.query_values))
