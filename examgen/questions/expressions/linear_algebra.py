"""The linear algebra that expressions can call."""

from collections.abc import Callable
from typing import Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError
from examgen.questions.expressions.operators import matrix_product, numeric
from examgen.questions.values import NoAnswer, allowed_size


def _outer(a: Any, b: Any) -> Any:
    return matrix_product(numeric(a).reshape(-1, 1), numeric(b).reshape(1, -1))


def _diag(x: Any) -> Any:
    allowed_size(len(x), len(x))
    return np.diag(numeric(x))


def _small(matrix: Any) -> Any:
    """The work on a matrix grows with the cube of its side."""
    if max(numeric(matrix).shape, default=0) > limits.MATRIX_SIDE:
        raise ExamgenError(f"this function takes a matrix of at most {limits.MATRIX_SIDE} rows and columns")
    return numeric(matrix)


def _invertible(matrix: Any) -> Any:
    if np.linalg.cond(_small(matrix)) > 1e12:
        raise NoAnswer("the matrix is singular")
    return numeric(matrix)


def _det(matrix: Any) -> Any:
    value = np.linalg.det(_small(matrix))
    return round(value) if numeric(matrix).dtype.kind == "i" else value


def _eigenvalues(matrix: Any) -> Any:
    if not np.allclose(_small(matrix), numeric(matrix).T):
        raise ValueError("the matrix is not symmetric")
    return np.linalg.eigvalsh(numeric(matrix))[::-1]


LINEAR_ALGEBRA: dict[str, Callable[..., Any]] = {
    "dot": matrix_product,
    "outer": _outer,
    "transpose": lambda matrix: np.asarray(matrix).T,
    "inv": lambda matrix: np.linalg.inv(_invertible(matrix)),
    "det": _det,
    "trace": lambda matrix: np.trace(numeric(matrix)),
    "solve": lambda A, b: np.linalg.solve(_invertible(A), numeric(b)),
    "norm": lambda x, order=2, axis=None: np.linalg.vector_norm(numeric(x), ord=order, axis=axis),
    "diag": _diag,
    "eigenvalues": _eigenvalues,
    "cond": lambda matrix: np.linalg.cond(_small(matrix)),
}
