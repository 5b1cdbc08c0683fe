"""Vectors and covariance matrices: their input types, checks and arithmetic."""

from numbers import Real
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, out_of_range
from examgen.solvers.inputs import Array, Matrix, Vector

MOST_FEATURES = 2000
NOISE = 1e-13


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _as_rows(value: Any) -> Any:
    is_flat = isinstance(value, (list, tuple, np.ndarray)) and len(value) and _is_number(value[0])
    return [[each] for each in value] if is_flat else value


Rows = Annotated[Matrix, BeforeValidator(_as_rows)]
"""One row for each observation. A flat list holds observations of a single feature."""
Point = Annotated[Vector, BeforeValidator(lambda value: [value] if _is_number(value) else value)]
"""A vector, or one number."""
Square = Annotated[Matrix, BeforeValidator(lambda value: [[value]] if _is_number(value) else value)]
"""A matrix, or one number."""


def require_size(size: int, **points: Array | None) -> None:
    """Refuses points, or rows of points, that do not have `size` coordinates."""
    for name, point in points.items():
        if point is not None and point.shape[-1] != size:
            found = f"{point.shape[-1]} {'entries' if point.ndim == 1 else 'columns'}"
            raise Refusal(f"'{name}' has {found}, but needs {size}", input=name)


def require_few_features(rows: Array, name: str = "X") -> None:
    if rows.shape[1] > MOST_FEATURES:
        raise Refusal(f"'{name}' has {rows.shape[1]} columns; the limit is {MOST_FEATURES}", input=name)


def require_covariance(size: int, *, may_be_singular: bool = False, **matrices: Array | None) -> None:
    """Refuses what cannot be a covariance or precision matrix of `size` variables."""
    for name, matrix in matrices.items():
        if matrix is None:
            continue
        if matrix.shape != (size, size):
            rows, columns = matrix.shape
            raise Refusal(f"'{name}' is {rows} × {columns}, but should be {size} × {size}", input=name)
        if not is_symmetric(matrix):
            raise Refusal(f"'{name}' is not symmetric", input=name)
        if not (_least_eigenvalue(matrix) > -1e-9 if may_be_singular else is_positive_definite(matrix)):
            raise Refusal(
                f"'{name}' is not positive {'semidefinite' if may_be_singular else 'definite'}",
                "The diagonal must be positive, and large enough beside the other entries.",
                input=name,
            )


def is_symmetric(matrix: Array) -> bool:
    return bool(abs(matrix - matrix.T).max() <= 1e-9 * abs(matrix).max())


def is_positive_definite(matrix: Array, margin: float = 1e-12) -> bool:
    return _least_eigenvalue(matrix) > margin


def _least_eigenvalue(matrix: Array) -> float:
    """Returns the least eigenvalue of the correlation matrix, which does not depend on units."""
    if len(matrix) == 1:
        return float(np.sign(matrix[0, 0]))
    scale = np.sqrt(np.abs(matrix.diagonal()))
    scale[scale == 0] = 1
    return float(np.linalg.eigvalsh(matrix / scale / scale[:, None])[0])


def diagonal_part(matrix: Array) -> Array:
    return np.diag(matrix.diagonal())


def with_diagonal(matrix: Array, diagonal: Array) -> Array:
    changed = matrix.copy()
    np.fill_diagonal(changed, diagonal)
    return changed


def flip_off_diagonal(matrix: Array) -> Array:
    return with_diagonal(-matrix, matrix.diagonal())


def denoised_difference(a: Any, b: Any) -> Array:
    """Returns a − b, with an exact 0 where only rounding noise would remain."""
    return without_noise(a - b, abs(a))


def denoised_product(a: Array, b: Array) -> Array:
    """Returns a @ b, with an exact 0 where only rounding noise would remain."""
    return without_noise(a @ b, abs(a) @ abs(b))


def without_noise(values: Any, scale: Any) -> Array:
    """Returns the values, with 0 for those negligible beside the `scale` of what they came from."""
    # Strictly less, so that an overflow stays infinite. Adding 0.0 drops the sign of −0.0.
    is_noise, kept = abs(values) < NOISE * scale, values + 0.0
    # Noise is rare, and on a few numbers `np.where` takes longer than looking for it.
    has_noise = np.count_nonzero(is_noise) if isinstance(is_noise, np.ndarray) else is_noise
    return np.where(is_noise, 0.0, kept) if has_noise else np.asarray(kept)


def squared_lengths(vectors: Array) -> Array:
    """Returns the squared length of each vector along the last axis, and refuses what floats cannot hold."""
    squares = np.einsum("...i,...i", vectors, vectors)
    if np.isinf(squares).any() or vectors[squares < np.finfo(float).tiny].any():
        raise out_of_range()
    return squares


def scatter_of(deviations: Array) -> Array:
    """Returns the sum of the rows' outer products."""
    squared_lengths(deviations.T)  # Refuses a variance that would underflow to 0.
    return denoised_product(deviations.T, deviations)


def distance_noise(points: Array) -> Any:
    """Returns the error that binary rounding of each point's coordinates can put in a distance from it."""
    return 2e-15 * np.abs(points).sum(axis=-1)


def column_means(rows: Array) -> Array:
    return without_noise(rows.sum(axis=0), np.abs(rows).max(axis=0)) / len(rows)


def centre(rows: Array, weights: Array | None = None) -> Array:
    """Returns the weighted mean. It is exact for a constant feature, which then shows no spread."""
    if weights is None:
        weights = np.ones(len(rows))
    anchor = rows[weights.argmax()]
    offsets, total = rows - anchor, weights.sum()
    return without_noise(anchor + weights @ offsets / total, weights @ abs(offsets) / total)


def ratio(numerator: float, denominator: float) -> float:
    """Returns the quotient, or refuses to divide by zero, as a mistake may try to."""
    if not denominator:
        raise Refusal("this divides by zero")
    return float(np.divide(numerator, denominator))
