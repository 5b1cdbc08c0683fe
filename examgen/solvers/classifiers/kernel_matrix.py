"""Kernel values, and the geometry of the feature space that they describe."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, Matrix
from examgen.solvers.mathematics.kernels import MOST_POINTS, WithKernel, gram_eigen
from examgen.solvers.mathematics.matrices import Point, Rows, denoised_difference, is_symmetric, require_size
from examgen.solvers.members import Ranked


class KernelMatrix(WithKernel, name="kernel-matrix", result="gram"):
    """The matrix of kernel values between points, whether it is valid, and distances in feature space.

    A kernel is an inner product of features, k(x, z) = φ(x) · φ(z), so its matrix is symmetric and has no
    negative eigenvalue. A matrix that fails this disproves a kernel; one that passes does not prove it.

    Also called: Gram matrix, kernel trick, RBF, Gaussian kernel, Mercer's condition, positive semidefinite,
    feature space, feature map, centred kernel, kernel PCA, kernel k-means.
    """

    X: Rows | None = None
    """One row for each point."""
    x: Point | None = None
    """The first of two points, in place of `X`."""
    z: Point | None = None
    """The second of them."""
    matrix: Matrix | None = None
    """The kernel values themselves, in place of points."""
    query: Point | None = None
    """A further point to compare with the others."""

    example = {"X": [[0, 1], [1, 1], [2, 0]], "kernel": "polynomial", "degree": 2}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "value" if "x" in given else "valid" if "matrix" in given else "gram"

    def check(self) -> None:
        super().check()
        forms = sum(each is not None for each in (self.X, self.x, self.matrix))
        if forms != 1 or (self.x is None) != (self.z is None):
            raise Refusal("give one of these: 'X', both 'x' and 'z', or 'matrix'", input="X")
        if self.x is not None:
            require_size(len(self.x), z=self.z)
        if self.points is not None:
            require_size(self.points.shape[1], query=self.query)
        elif self.query is not None:
            raise Refusal("a 'query' needs points to compare it with", "Give 'X'.", input="query")
        if self.matrix is not None and not len(self.matrix) == len(self.matrix.T) <= MOST_POINTS:
            raise Refusal(f"'matrix' should be square, with at most {MOST_POINTS} rows", input="matrix")

    @step
    def points(self) -> Array | None:
        """The points, as rows."""
        return self.X if self.x is None else np.array([self.x, self.z])

    @step
    def features(self) -> Array | None:
        """φ of each point, if there is a `feature_map`."""
        return self.phi(self.points) if self.feature_map and self.points is not None else None

    @step
    def gram(self) -> Array:
        """The kernel matrix K, whose entry i, j is k(xᵢ, xⱼ)."""
        if self.points is None:
            return np.asarray(self.matrix)
        return self.kernel_values(self.points, self.points)

    @step
    def value(self) -> float | None:
        """k(x, z), if there are exactly two points."""
        return float(self.gram[0, 1]) if len(self.gram) == 2 else None

    @step
    def eigenvalues(self) -> Ranked[Array | None]:
        """Those of K, largest first; none if K is not symmetric."""
        return gram_eigen(self.gram)[0] if is_symmetric(self.gram) else None

    @step
    def valid(self) -> bool:
        """Whether K is symmetric and positive semidefinite."""
        return self.eigenvalues is not None and bool(self.eigenvalues[-1] >= 0)

    @step
    def squared_distances(self) -> Array:
        """‖φ(xᵢ) − φ(xⱼ)‖² = Kᵢᵢ + Kⱼⱼ − 2 Kᵢⱼ, for each pair."""
        own = self.gram.diagonal()
        return denoised_difference(own[:, None] + own, 2 * self.gram)

    @step
    def distance(self) -> float | None:
        """‖φ(x) − φ(z)‖, if there are exactly two points and its square is not negative."""
        square = self.squared_distances[0, -1]
        return math.sqrt(square) if len(self.gram) == 2 and square >= 0 else None

    @step
    def normalised(self) -> Array | None:
        """The cosines in feature space, Kᵢⱼ / √(Kᵢᵢ Kⱼⱼ); none unless the diagonal is positive."""
        own = self.gram.diagonal()
        return self.gram / np.sqrt(own) / np.sqrt(own[:, None]) if own.min() > 0 else None

    @step
    def centred(self) -> Array:
        """The kernel matrix of the features less their mean."""
        K = self.gram
        return denoised_difference(K + K.mean(), K.mean(axis=0) + K.mean(axis=1)[:, None])

    @step
    def query_values(self) -> Array | None:
        """k(query, xᵢ) for each point."""
        if self.query is None or self.points is None:
            return None
        return np.asarray(self.kernel_values(self.query[None], self.points)[0])

    @step
    def query_own_value(self) -> float | None:
        """k(query, query)."""
        return None if self.query is None else self.kernel_values(self.query[None], self.query[None]).item()

    @step
    def squared_distance_to_mean(self) -> float | None:
        """From φ(query) to the mean of the points' features."""
        if self.query_values is None or self.query_own_value is None:
            return None
        squares = self.query_own_value + self.gram.mean()
        return float(denoised_difference(squares, 2 * self.query_values.mean()))

    @mistake(replaces=squared_distances)
    def cross_term_once(self) -> Array:
        """The expanded square has $-2 k(x, z)$; the factor 2 was lost."""
        own = self.gram.diagonal()
        return own[:, None] + own - self.gram

    @mistake(replaces=distance)
    def root_forgotten(self) -> float | None:
        """This is the squared distance; the distance is its square root."""
        return float(self.squared_distances[0, 1]) if len(self.gram) == 2 else None

    @mistake(replaces=valid)
    def entries_for_eigenvalues(self) -> bool:
        """The entries were checked for negative signs; it is the eigenvalues that may not be negative."""
        return is_symmetric(self.gram) and bool(self.gram.min() >= 0)
