"""Linear algebra that stays right for badly scaled matrices.

Floats do the work where they are accurate. Otherwise each entry is read as the decimal number that it prints
as, and the work is done in whole numbers.
"""

import math
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, out_of_range
from examgen.solvers.inputs import MOST_COUNTED, Array
from examgen.solvers.mathematics.matrices import without_noise

_HARMLESS_GROWTH = 1e4
_MOST_GROWTH = 1e12
_MOST_WORK = 2e12
_ALWAYS_EXACT = 8
"""Up to this many rows, whole numbers take no time to speak of."""
_MOST_PRECISE_EIGENVALUES = 20
_TYPED_DIGITS = 13


class Singular(Refusal):
    def __init__(self) -> None:
        super().__init__("the matrix is singular")


class TooLarge(Refusal):
    def __init__(self) -> None:
        message = "the matrix is singular or nearly so, and too large to be solved exactly"
        super().__init__(message, "Use fewer rows and columns.")


def fractions(values: Any) -> Any:
    """Returns an array of the decimal numbers that these print as, so that 0.1 is one tenth."""
    return np.frompyfunc(lambda value: Fraction(str(value)), 1, 1)(np.asarray(values, dtype=object))


def solve_exactly(matrix: Any, right_sides: Any) -> tuple[Fraction, Any]:
    """Returns the determinant of a matrix of fractions, and its inverse times `right_sides`.

    This is Bareiss's form of Gauss-Jordan elimination, in which every division comes out whole.
    """
    size, table = len(matrix), np.column_stack([matrix, right_sides])
    scales = [math.lcm(*(entry.denominator for entry in row)) for row in table]
    rows = np.array([[int(entry * s) for entry in row] for row, s in zip(table, scales, strict=True)], object)
    if size**3 * (size * (abs(rows).max().bit_length() + 8)) ** 2 > _MOST_WORK:
        raise TooLarge
    sign = pivot = 1
    for column in range(size):
        if not len(usable := np.flatnonzero(rows[column:, column])):
            raise Singular
        if below := int(usable[0]):
            rows[[column, column + below]], sign = rows[[column + below, column]], -sign
        top = rows[column].copy()
        rows = (rows * top[column] - np.outer(rows[:, column], top)) // pivot
        rows[column], pivot = top, top[column]
    return Fraction(sign * pivot, math.prod(scales)), (rows[:, size:] * Fraction(1, pivot)).reshape(
        right_sides.shape
    )


def _float_inverse(matrix: Any) -> tuple[Array, float]:
    """Returns the inverse in floats, and the factor by which it can magnify rounding errors."""
    if matrix.ndim != 2 or len(matrix) != len(matrix.T):
        raise ValueError("the matrix is not square")
    if not np.isfinite(matrix).all():
        raise out_of_range()
    with np.errstate(all="ignore"):
        try:
            result = np.linalg.inv(matrix.astype(float))
        except np.linalg.LinAlgError:
            return np.full(matrix.shape, math.nan), math.inf
        return result, float((abs(result) @ abs(matrix)).max(initial=0))


def _exact_inverse(matrix: Any) -> tuple[Fraction, Any]:
    """Returns the determinant and the inverse. A matrix that rounding alone keeps regular is singular."""
    entries = fractions(matrix)
    determinant, result = solve_exactly(entries, np.eye(len(matrix), dtype=object))
    # Each term is the determinant's relative change for a relative change in one entry.
    if abs(entries * result.T)[_are_rounded(matrix)].sum() > _MOST_GROWTH:
        raise Singular
    return determinant, result


def _are_rounded(matrix: Any) -> Any:
    return ~np.vectorize(_is_typed)(matrix)


def _is_typed(value: float) -> bool:
    """Returns whether a number is as short as people type them, and so carries no rounding error."""
    return bool(
        float(f"{value:.{_TYPED_DIGITS}g}") == value or (value % 1 == 0 and abs(value) <= MOST_COUNTED)
    )


def inverse(matrix: Any) -> Array:
    """Returns the inverse, or refuses a singular matrix."""
    result, growth = _float_inverse(matrix)
    if (exact := _exact_inverse_if_needed(matrix, growth)) is not None:
        return exact[1].astype(float)
    return without_noise(result, abs(result) @ abs(matrix) @ abs(result) / 100)


def solve(matrix: Any, right_sides: Any) -> Array:
    """Returns x such that matrix @ x equals `right_sides`."""
    result, growth = _float_inverse(matrix)
    if (exact := _exact_inverse_if_needed(matrix, growth)) is not None:
        return (exact[1] @ fractions(right_sides)).astype(float)
    return without_noise(np.linalg.solve(matrix, right_sides), abs(result) @ abs(right_sides))


def _exact_inverse_if_needed(matrix: Any, growth: float) -> tuple[Fraction, Any] | None:
    """Returns what `_exact_inverse` does, or None where floats are good enough."""
    if growth < _HARMLESS_GROWTH:
        return None
    if growth < _MOST_GROWTH and len(matrix) > _ALWAYS_EXACT and _are_rounded(matrix).mean() > 0.5:
        return None  # The errors in the entries grow as much as those of the floats would.
    try:
        return _exact_inverse(matrix)
    except TooLarge:
        if growth < _MOST_GROWTH:
            return None
        raise


def determinant(matrix: Any) -> float:
    """Returns the determinant, as an exact whole number for a matrix of whole numbers."""
    growth, is_whole = _float_inverse(matrix)[1], matrix.dtype.kind in "iu"
    try:
        if is_whole:
            with suppress(TooLarge):
                return int(solve_exactly(fractions(matrix), np.zeros((len(matrix), 0), object))[0])
        exact = _exact_inverse_if_needed(matrix, growth)
    except Singular:
        return 0 if is_whole else 0.0
    return _in_range(float(np.linalg.det(matrix) if exact is None else exact[0]))


def _in_range(nonzero: float) -> float:
    if not np.finfo(float).tiny < abs(nonzero) < math.inf:
        raise out_of_range()
    return nonzero


def has_independent_columns(deviations: Array, X: Array) -> bool:
    """Returns whether more than the rounding errors of `X` keeps the columns of its deviations apart."""
    scaled = deviations / np.maximum(abs(X).max(axis=0), np.finfo(float).tiny)
    return bool(np.linalg.matrix_rank(scaled, tol=2e-15 * math.sqrt(len(X))) == X.shape[1])


def least_squares(X: Array, y: Array, weights: Array, penalty: float, with_intercept: bool) -> Array:
    """Returns the coefficients of a weighted ridge regression, without rounding on the way."""
    if not penalty and not has_independent_columns(X - X[0] * with_intercept, X):
        raise Singular
    design = fractions(np.column_stack([np.ones(len(X)), X]) if with_intercept else X)
    weighted = design.T * np.array([*map(Fraction, weights.tolist())])
    ridge = np.diag(fractions([0] * with_intercept + [penalty] * X.shape[1]))
    solution = solve_exactly(weighted @ design + ridge, weighted @ fractions(y))[1]
    return solution[int(with_intercept) :].astype(float)


def symmetric_eigen(matrix: Any) -> tuple[Array, Array]:
    """Returns the eigenvalues, largest first, and their unit eigenvectors as rows.

    Floats give every eigenvalue an error in proportion to the largest. So where the variables' scales differ
    widely, as with metres beside nanometres, more digits are used.
    """
    values, vectors = np.linalg.eigh(matrix)
    sizes = abs(matrix.diagonal()).astype(float)
    scale = abs(values).max()
    if abs(values).min() < 1e-8 * scale and len(matrix) <= _MOST_PRECISE_EIGENVALUES and sizes.any():
        spread = math.log10(sizes.max()) - math.log10(sizes[sizes > 0].min())
        if spread > 4:
            import mpmath

            with mpmath.workdps(30 + int(spread)):
                precise = mpmath.eigsy(mpmath.matrix(matrix.tolist()))
            values, vectors = (np.array(each.tolist(), float) for each in precise)
            # What can be told from 0 in a direction depends on the variables that make up that direction.
            values, scale = values.ravel(), (abs(vectors) * (abs(matrix) @ abs(vectors))).sum(axis=0)
    return without_noise(values, scale / 50)[::-1], without_noise(vectors.T, 1)[::-1]
