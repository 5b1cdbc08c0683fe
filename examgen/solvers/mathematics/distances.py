"""Distances and similarities between points."""

import math
import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array, Positive, either
from examgen.solvers.mathematics.matrices import (
    denoised_difference,
    distance_noise,
    is_positive_definite,
    require_covariance,
    scatter_of,
    without_noise,
)

MOST_DIFFERENCES = 200_000_000
_BLOCK = 500_000

NormName = Literal[
    "l1", "l2", "linf", "squared", "cosine", "correlation", "jaccard", "hamming", "smc", "mahalanobis"
]
_OTHER_NAMES = {
    1: "l1",
    2: "l2",
    np.inf: "linf",
    "manhattan": "l1",
    "cityblock": "l1",
    "euclidean": "l2",
    "chebyshev": "linf",
    "supremum": "linf",
    "max": "linf",
    "inf": "linf",
    "sqeuclidean": "squared",
}


def _usual_name(norm: Any) -> Any:
    if isinstance(norm, str):
        norm = norm.strip().lower()
        norm = float(norm[1:]) if re.fullmatch(r"l\d+(\.\d+)?", norm) else norm
    return _OTHER_NAMES.get(norm, norm) if type(norm) in (str, int, float) else norm


_EXPECTED = (
    "l1, l2, linf, squared, cosine, correlation, jaccard, hamming, smc, mahalanobis, "
    "or the number p of a Minkowski distance"
)
Norm = Annotated[NormName | Positive, either(_EXPECTED, NormName, Positive), BeforeValidator(_usual_name)]


def lengths(differences: Array, norm: str | float = "l2") -> Array:
    """Returns the length of each vector along the last axis: `l1`, `l2`, `linf` or Minkowski's p."""
    sizes = np.abs(differences)
    if norm == "l1":
        return sizes.sum(axis=-1)
    if norm == "linf":
        return sizes.max(axis=-1)
    if norm == "l2" and sizes.max() < 1e150 and sizes.min(where=sizes > 0, initial=1) > 1e-150:
        return np.sqrt(np.einsum("...i,...i", sizes, sizes))
    # Powers of shares of the largest entry cannot overflow.
    p, largest = 2.0 if norm == "l2" else float(norm), sizes.max(axis=-1)
    shares = sizes / np.where(largest > 0, largest, 1)[..., None]
    return largest * (shares**p).sum(axis=-1) ** (1 / p)


def log_unit_ball(dimensions: int) -> float:
    """Returns the logarithm of the volume within the Euclidean distance 1 of a point."""
    return dimensions / 2 * math.log(math.pi) - math.lgamma(1 + dimensions / 2)


def cosines(A: Array, B: Array) -> Array:
    """Returns the cosine of the angle between each row of A and each row of B."""
    a_lengths, b_lengths = lengths(A), lengths(B)
    if not (a_lengths.all() and b_lengths.all()):
        raise Refusal("a point of only zeros has no direction, and so no cosine", "Use another distance.")
    products = (A / a_lengths[:, None]) @ (B / b_lengths[:, None]).T
    return without_noise(products, 0.01).clip(-1, 1)


def correlations(A: Array, B: Array) -> Array:
    """Returns Pearson's correlation between the entries of each row of A and each row of B."""
    a, b = (denoised_difference(rows, rows.mean(axis=1, keepdims=True)) for rows in (A, B))
    if not (a.any(axis=1).all() and b.any(axis=1).all()):
        raise Refusal("a point whose entries are all equal has no correlation", "Use another distance.")
    return cosines(a, b)


def is_binary(*arrays: Array) -> bool:
    """Returns whether every entry is 0 or 1."""
    return all(((each == 0) | (each == 1)).all() for each in arrays)


def jaccards(A: Array, B: Array) -> Array:
    """Returns the Jaccard similarity of each row of A and each row of B. It is 1 for two rows of zeros."""
    if not is_binary(A, B):
        raise Refusal("the Jaccard distance needs entries of 0 and 1", "Binarise the data.", input="norm")
    both = A @ B.T
    at_least_one = A.sum(axis=1)[:, None] + B.sum(axis=1) - both
    return np.divide(both, at_least_one, out=np.ones_like(both), where=at_least_one > 0)


_SIMILARITIES = {"cosine": cosines, "correlation": correlations, "jaccard": jaccards}


@dataclass(frozen=True)
class Metric:
    """A way to measure distance. For a similarity, the distance is 1 minus it."""

    norm: str | float = "l2"
    covariance: Array | None = None
    """That of the Mahalanobis distance."""

    @classmethod
    def for_points(
        cls, X: Array, norm: str | float, covariance: Array | None, input: str = "covariance"
    ) -> "Metric":
        """Returns the metric for a solver's inputs. Mahalanobis defaults to the sample covariance of X.

        `input` is the solver's name for the covariance.
        """
        if norm != "mahalanobis":
            if covariance is not None:
                fix = "Add `norm: mahalanobis`, or leave it out."
                raise Refusal(f"only the Mahalanobis distance uses '{input}'", fix, input=input)
            return cls(norm)
        require_covariance(X.shape[1], may_be_singular=False, **{input: covariance})
        if covariance is None:
            covariance = scatter_of(denoised_difference(X, X.mean(axis=0))) / max(len(X) - 1, 1)
            if not is_positive_definite(covariance):
                raise Refusal("the covariance of 'X' has no inverse", f"Give '{input}'.", input="X")
        return cls(norm, covariance)

    @property
    def uses_differences(self) -> bool:
        """Whether the distance depends only on the difference of the two points."""
        return self.norm not in _SIMILARITIES

    def of_differences(self, differences: Array) -> Array:
        """Returns the distance that each difference along the last axis stands for."""
        if self.norm == "squared":
            return np.square(differences).sum(axis=-1)
        if self.norm in ("hamming", "smc"):
            unequal = (differences != 0).astype(float)
            return unequal.sum(axis=-1) if self.norm == "hamming" else unequal.mean(axis=-1)
        if self.covariance is not None:
            return lengths(self.whitened(differences))
        return lengths(differences, self.norm)

    def whitened(self, vectors: Array) -> Array:
        """Returns the vectors in coordinates where any Mahalanobis distance is the Euclidean one."""
        if self.covariance is None:
            return vectors
        rows = vectors.reshape(-1, len(self.covariance))
        return np.linalg.solve(np.linalg.cholesky(self.covariance), rows.T).T.reshape(vectors.shape)

    def between(self, A: Array, B: Array) -> Array:
        """Returns the distance from each row of A to each row of B."""
        if len(A) * B.size > MOST_DIFFERENCES:
            message = f"the distances would take more than {MOST_DIFFERENCES:,} differences"
            raise Refusal(message, "Use fewer points or features.", input="X")
        if not self.uses_differences:
            return without_noise(1 - _SIMILARITIES[str(self.norm)](A, B), 0.01)
        rows = max(_BLOCK // B.size, 1)
        blocks = (A[start : start + rows, None] for start in range(0, len(A), rows))
        return np.vstack([self.of_differences(denoised_difference(block, B)) for block in blocks])

    def noise(self, points: Array) -> float:
        """Returns by how much binary rounding can part two equal distances among these points."""
        if not self.uses_differences or self.norm in ("hamming", "smc"):
            return 1e-14
        error = float(distance_noise(points).max())
        if self.covariance is not None:
            return error / float(np.sqrt(np.linalg.eigvalsh(self.covariance)[0]))
        return error * 2 * float(np.ptp(points, axis=0).sum()) if self.norm == "squared" else error
