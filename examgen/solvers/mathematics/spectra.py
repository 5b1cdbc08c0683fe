"""The eigenvalues and eigenvectors of square matrices that need not be symmetric."""

from fractions import Fraction
from typing import Any

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.exact import fractions
from examgen.solvers.mathematics.matrices import without_noise

MOST_EXACT = 10
"""Up to this size, repeated eigenvalues are found without rounding. Floats would lose half their digits."""

Polynomial = list[Fraction]


def characteristic_polynomial(matrix: Array) -> Polynomial:
    """Returns the coefficients of det(λI − A), highest power first, as Faddeev and LeVerrier do."""
    exact, identity = fractions(matrix), np.eye(len(matrix), dtype=object)
    coefficients, product = [Fraction(1)], 0 * identity
    for power in range(1, len(matrix) + 1):
        product = exact @ (product + coefficients[-1] * identity)
        coefficients.append(-np.trace(product) / power)
    return coefficients


def _divided(dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    quotient, rest = [], dividend
    while len(rest) >= len(divisor):
        quotient.append(rest[0] / divisor[0])
        padded = divisor + [Fraction(0)] * (len(rest) - len(divisor))
        rest = [a - quotient[-1] * b for a, b in zip(rest[1:], padded[1:], strict=True)]
    while rest and not rest[0]:
        rest = rest[1:]
    return quotient, rest


def _roots(polynomial: Polynomial) -> list[Any]:
    """Returns the roots with repeats. The repeated ones are those shared with the derivative."""
    if (degree := len(polynomial) - 1) < 1:
        return []
    shared, rest = polynomial, [each * (degree - i) for i, each in enumerate(polynomial[:-1])]
    while rest:
        shared, rest = rest, _divided(shared, rest)[1]
    simple = _divided(polynomial, shared)[0]
    return [*np.roots([float(each / simple[0]) for each in simple]), *_roots(shared)]


def eigenvalues(matrix: Array) -> tuple[Array, Array]:
    """Returns the real and the imaginary parts of the eigenvalues, largest real part first."""
    values: Any
    if not (np.triu(matrix, 1).any() and np.tril(matrix, -1).any()):
        values = matrix.diagonal()
    elif len(matrix) <= MOST_EXACT:
        values = np.array(_roots(characteristic_polynomial(matrix)))
    else:
        values = without_noise(np.linalg.eigvals(matrix), np.abs(matrix).max())
    values = np.sort_complex(values)[::-1]
    return without_noise(values.real, np.abs(values)), without_noise(values.imag, np.abs(values))


def eigenspace(matrix: Array, value: float) -> Array:
    """Returns unit vectors, as rows, that span the eigenvectors of a real eigenvalue."""
    _, stretches, directions = np.linalg.svd(matrix - value * np.eye(len(matrix)))
    count = max(int((stretches <= 1e-10 * np.abs(matrix).max()).sum()), 1)
    return without_noise(directions[-count:], 10)


def rank(matrix: Array) -> int:
    """Returns the rank, whatever the units of the rows and columns."""
    for axis in (0, 1):
        largest = np.abs(matrix).max(axis=axis, keepdims=True)
        matrix = matrix / np.where(largest > 0, largest, 1)
    return int(np.linalg.matrix_rank(matrix, tol=1e-14 * max(matrix.shape)))


def leading_signs(vectors: Array) -> Array:
    """Returns, as a column, the sign of the first entry of each row that is not zero."""
    return np.sign(np.take_along_axis(vectors, (vectors != 0).argmax(axis=1)[:, None], axis=1))
