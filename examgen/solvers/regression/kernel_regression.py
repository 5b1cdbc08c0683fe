"""Kernel ridge regression and Gaussian-process prediction, which solve the same equations."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import Array, Matrix, NonNegative, Real, Vector, require_same_length
from examgen.solvers.mathematics.exact import Singular, solve
from examgen.solvers.mathematics.kernels import WithKernel, require_valid_kernel
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    denoised_difference,
    denoised_product,
    require_size,
)


class KernelRegression(WithKernel, result="prediction"):
    """Predicts Σ αᵢ k(xᵢ, x), where (K + λI) α = y. A subclass says what λ is."""

    X: Rows | None = None
    """One row of features for each example."""
    y: Vector
    """The target of each example."""
    query: Point | None = None
    """Where to predict."""
    matrix: Matrix | None = None
    """The kernel values, in place of `X`. With a further last row and column, those are the query's."""

    dependent_inputs = (never_with("feature_map", "matrix"),)

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "coefficients" if "X" in given and "query" not in given else "prediction"

    def check(self) -> None:
        super().check()
        if (self.X is None) == (self.matrix is None):
            raise Refusal("give exactly one of 'X' and 'matrix'", input="X")
        if self.X is not None:
            require_same_length(X=self.X, y=self.y)
            require_size(self.X.shape[1], query=self.query)
        n = len(self.y)
        if self.matrix is not None and self.matrix.shape not in ((n, n), (n + 1, n + 1)):
            raise Refusal(f"'matrix' should be {n} × {n}, or {n + 1} × {n + 1} with a query", input="matrix")
        if self.matrix is not None and self.query is not None:
            raise Refusal("a 'query' needs 'X'", "Add its kernel values to 'matrix' instead.", input="query")

    @property
    def _ridge(self) -> float:
        raise NotImplementedError

    @property
    def _baseline(self) -> float:
        return 0

    @step
    def _all_values(self) -> Array:
        """The kernel matrix of the examples, followed by the query if there is one."""
        if self.X is None:
            return np.asarray(self.matrix)
        points = self.X if self.query is None else np.vstack([self.X, self.query])
        return self.kernel_values(points, points)

    @step
    def gram(self) -> Array:
        """The kernel matrix K of the examples."""
        return self._all_values[: len(self.y), : len(self.y)]

    @step
    def query_values(self) -> Array | None:
        """k(xᵢ, query) for each example."""
        return self._all_values[-1, :-1] if len(self._all_values) > len(self.y) else None

    @step
    def system(self) -> Array:
        """K with the penalty or the noise variance added to its diagonal."""
        return self.gram + self._ridge * np.eye(len(self.y))

    def _solved(self, right_side: Array) -> Array:
        try:
            return solve(self.system, right_side)
        except Singular:
            fix = "Give a positive penalty or noise variance, or drop repeated points."
            raise Refusal("the kernel matrix is singular", fix, input="X") from None

    @step
    def coefficients(self) -> Array:
        """The dual coefficients α, one for each example."""
        return self._solved(self.y - self._baseline)

    @step
    def fitted(self) -> Array:
        """The prediction at each example."""
        return self._baseline + denoised_product(self.gram, self.coefficients)

    @step
    def prediction(self) -> float | None:
        """The prediction at the query; for a Gaussian process, the posterior mean."""
        if self.query_values is None:
            return None
        return self._baseline + float(denoised_product(self.query_values, self.coefficients))

    @mistake(replaces=system)
    def diagonal_not_raised(self) -> Array:
        """$K$ was inverted as it is; the penalty or noise variance is added to its diagonal first."""
        return self.gram

    @mistake(replaces=system)
    def added_to_every_entry(self) -> Array:
        """The penalty or noise variance was added to every entry of $K$; it changes only the diagonal."""
        return self.gram + self._ridge

    @mistake(replaces=coefficients)
    def targets_for_coefficients(self) -> Array:
        r"""The kernel values were multiplied by the targets; they are multiplied by the solution $\alpha$."""
        return self.y - self._baseline


class KernelRidge(KernelRegression, name="kernel-ridge"):
    """Ridge regression in the feature space of a kernel, without an intercept.

    It minimises the sum of squared errors plus λ ‖w‖². The prediction is Σ αᵢ k(xᵢ, x), where
    α = (K + λI)⁻¹ y.

    Also called: kernel ridge regression, dual ridge regression, kernel least squares, representer theorem.
    """

    penalty: NonNegative
    """λ. If the question averages the squared errors, give n λ."""

    example = {"X": [0, 1], "y": [1, 3], "kernel": "polynomial", "penalty": 1, "query": 2}

    @property
    def _ridge(self) -> float:
        return self.penalty


class GaussianProcess(KernelRegression, name="gaussian-process"):
    """The posterior of a Gaussian process at a query, from noisy observations.

    With C = K + σₙ² I and the query's kernel values k, the mean is m + kᵀ C⁻¹ (y − m), and the variance of
    the function is k(x, x) − kᵀ C⁻¹ k.

    Also called: GP regression, kriging, predictive variance, marginal likelihood, squared exponential,
    covariance function.
    """

    noise_variance: NonNegative = 0
    """σₙ², the variance of an observation about the function."""
    prior_mean: Real = 0
    """m, the same everywhere."""

    example = {"X": [0, 2], "y": [1, 3], "kernel": "rbf", "bandwidth": 1, "noise_variance": 0.1, "query": 1}

    def check(self) -> None:
        super().check()
        require_valid_kernel(self._all_values)

    @property
    def _ridge(self) -> float:
        return self.noise_variance

    @property
    def _baseline(self) -> float:
        return self.prior_mean

    @step
    def prior_variance(self) -> float | None:
        """k(query, query)."""
        return None if self.query_values is None else float(self._all_values[-1, -1])

    @step
    def explained_variance(self) -> float | None:
        """kᵀ C⁻¹ k, by which the observations lower the variance."""
        k = self.query_values
        return None if k is None else float(k @ self._solved(k))

    @step
    def variance(self) -> float | None:
        """The posterior variance of the function's value at the query."""
        if self.prior_variance is None:
            return None
        return max(float(denoised_difference(self.prior_variance, self.explained_variance)), 0)

    @step
    def predictive_variance(self) -> float | None:
        """The variance of a new observation at the query, which includes the noise."""
        return None if self.variance is None else self.variance + self.noise_variance

    @step
    def log_determinant(self) -> float:
        """ln det C."""
        return float(np.linalg.slogdet(self.system).logabsdet)

    @step
    def log_marginal_likelihood(self) -> float:
        """ln p(y), the log density of the targets under the prior."""
        misfit = float((self.y - self.prior_mean) @ self.coefficients)
        return -(misfit + self.log_determinant + len(self.y) * math.log(2 * math.pi)) / 2

    @mistake(replaces=variance)
    def reduction_for_variance(self) -> float | None:
        r"""This is $k^\top C^{-1} k$, by which the variance falls; subtract it from the prior variance."""
        return self.explained_variance

    @mistake(replaces=predictive_variance)
    def noise_left_out(self) -> float | None:
        """This is the variance of the function; a new observation also has the noise variance."""
        return self.variance
