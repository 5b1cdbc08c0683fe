"""The linear algebra that expressions can call."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError
from examgen.questions.expressions.operators import matrix_product, numeric, without_overflow
from examgen.questions.values import NoAnswer, allowed_size
from examgen.solvers.base import Refusal
from examgen.solvers.mathematics import exact

_INDUCED_NORMS = {
    1: "max(norm(W, 1, axis=0))",
    2: "sqrt(eigenvalues(W.T @ W)[0])",
    math.inf: "max(norm(W, 1, axis=1))",
}


def _dot(a: Any, b: Any) -> Any:
    if np.ndim(b) > 2:
        raise TypeError("for stacks of matrices, write @")
    return matrix_product(a, b)


def _matrix_power(matrix: Any, exponent: int) -> Any:
    array = _small_matrix(matrix)
    base = _or_no_answer(exact.inverse, array) if exponent < 0 else array
    return without_overflow(np.linalg.matrix_power, base, n=abs(exponent))


def _outer(a: Any, b: Any) -> Any:
    return matrix_product(numeric(a).reshape(-1, 1), numeric(b).reshape(1, -1))


def _diag(x: Any) -> Any:
    allowed_size(len(x), len(x))
    return np.diag(numeric(x))


def _small_matrix(matrix: Any) -> Any:
    """Returns the matrix as an array, or refuses a large one: work grows with the cube of its side."""
    if max(numeric(matrix).shape, default=0) > limits.MATRIX_SIDE:
        raise ExamgenError(f"this function takes a matrix of at most {limits.MATRIX_SIDE} rows and columns")
    return numeric(matrix)


def _solve(A: Any, b: Any) -> Any:
    if numeric(b).shape[:1] != numeric(A).shape[:1]:
        raise TypeError(f"the sizes {list(numeric(A).shape)} and {list(numeric(b).shape)} do not fit")
    return _or_no_answer(exact.solve, _small_matrix(A), numeric(b))


def _or_no_answer(function: Callable[..., Any], *arrays: Any) -> Any:
    try:
        return function(*arrays)
    except Refusal as refusal:
        raise NoAnswer(str(refusal), refusal.fix) from None


def _eigenvalues(matrix: Any) -> Any:
    if not np.allclose(array := _small_matrix(matrix), array.T, rtol=1e-9, atol=1e-13 * abs(array).max()):
        raise ValueError("the matrix is not symmetric")
    return exact.symmetric_eigen(array)[0]


def _norm(x: Any, order: float | None = None, axis: int | None = None) -> Any:
    """Returns the norm of all entries, or of those along an axis. It is Euclidean by default."""
    array = numeric(x).astype(float)
    if order and order in _INDUCED_NORMS and axis is None and array.ndim == 2 and min(array.shape) > 1:
        raise ExamgenError(
            f"the norm of order {order:g} of a matrix has two meanings",
            f"For that of its entries, write norm(flatten(W), {order:g}). "
            f"For the induced one, write {_INDUCED_NORMS[order]}.",
        )
    order = 2 if order is None else order
    # Scaling by a power of 2 is exact, and keeps the squares from overflowing or underflowing.
    exponent = np.frexp(abs(array).max(axis=axis, keepdims=True, initial=0))[1] * (order != 0)
    length = np.linalg.vector_norm(np.ldexp(array, -exponent), ord=order, axis=axis)
    return np.ldexp(length, exponent.reshape(np.shape(length)))


def _condition(matrix: Any) -> Any:
    if (estimate := np.linalg.cond(array := _small_matrix(matrix))) < 1e8 or len(array) != len(array.T):
        return estimate
    try:
        return np.linalg.norm(array, 2) * np.linalg.norm(exact.inverse(array), 2)
    except Refusal:
        return math.inf


LINEAR_ALGEBRA: dict[str, Callable[..., Any]] = {
    "dot": _dot,
    "matrix_power": _matrix_power,
    "outer": _outer,
    "transpose": lambda matrix, axes=None: np.transpose(np.asarray(matrix), axes),
    "inv": lambda matrix: _or_no_answer(exact.inverse, _small_matrix(matrix)),
    "det": lambda matrix: _or_no_answer(exact.determinant, _small_matrix(matrix)),
    "trace": lambda matrix: without_overflow(np.trace, numeric(matrix)),
    "solve": _solve,
    "norm": _norm,
    "diag": _diag,
    "eigenvalues": _eigenvalues,
    "cond": _condition,
}
