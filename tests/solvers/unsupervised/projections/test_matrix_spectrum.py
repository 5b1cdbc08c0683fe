import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg

from examgen.solvers.base import Refusal
from examgen.solvers.unsupervised.projections.matrix_spectrum import MatrixSpectrum


@pytest.mark.parametrize("shape", [(3, 3), (5, 2), (2, 4), (12, 12)])
def test_the_decomposition_agrees_with_scipy(shape):
    A = np.random.default_rng(0).integers(-5, 6, size=shape)
    solver = MatrixSpectrum(matrix=A, keep=1)
    assert_allclose(solver.singular_values, linalg.svdvals(A))
    assert_allclose(solver.left_vectors.T * solver.singular_values @ solver.right_vectors, A, atol=1e-10)
    assert_allclose(solver.pseudoinverse, linalg.pinv(A), atol=1e-10)
    assert_allclose(solver.approximation_error, linalg.norm(A - solver.approximation))
    norms = [
        solver.l1_norm,
        solver.spectral_norm,
        solver.linf_norm,
        solver.frobenius_norm,
        solver.nuclear_norm,
    ]
    assert_allclose(norms, [linalg.norm(A, order) for order in (1, 2, np.inf, "fro", "nuc")])


@pytest.mark.parametrize("size", [2, 3, 5, 10, 14])
def test_eigenvalues_of_any_square_matrix_agree_with_scipy(size):
    A = np.random.default_rng(size).integers(-5, 6, size=(size, size))
    solver, expected = MatrixSpectrum(matrix=A), linalg.eigvals(A)
    assert_allclose(solver.real_parts, np.sort(expected.real)[::-1])
    assert_allclose(np.sort(solver.imaginary_parts), np.sort(expected.imag))


@pytest.mark.parametrize(
    ("matrix", "values", "vectors"),
    [
        ([[4, 1], [2, 3]], [5, 2], 2),
        ([[5, 4], [-1, 1]], [3, 3], 1),
        ([[0, 1, 0], [0, 0, 1], [1, -3, 3]], [1, 1, 1], 1),
        ([[1, -3, 3], [3, -5, 3], [6, -6, 4]], [4, -2, -2], 3),
        ([[0.9, 0.1], [0.5, 0.5]], [1, 0.4], 2),
        ([[2, 0], [0, 2]], [2, 2], 2),
    ],
)
def test_repeated_eigenvalues_keep_all_their_digits(matrix, values, vectors):
    solver = MatrixSpectrum(matrix=matrix)
    assert_allclose(solver.eigenvalues, values, rtol=1e-12)
    assert len(solver.eigenvectors) == vectors
    for space in solver.eigenspaces:
        assert_allclose(space["vectors"] @ solver.matrix.T, space["value"] * space["vectors"], atol=1e-10)


@pytest.mark.parametrize(
    ("matrix", "kind", "rank"),
    [
        ([[2, 1], [1, 2]], "positive definite", 2),
        ([[0.1, 0.3], [0.3, 0.9]], "positive semidefinite", 1),
        ([[-1, 1], [1, -1]], "negative semidefinite", 1),
        ([[-1, 0], [0, -2]], "negative definite", 2),
        ([[1, 4], [0, 1]], "indefinite", 2),
        ([[1e10, 0], [0, 1e-10]], "positive definite", 2),
    ],
)
def test_definiteness_and_rank(matrix, kind, rank):
    solver = MatrixSpectrum(matrix=matrix)
    assert (solver.definiteness, solver.rank) == (kind, rank)


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("root-not-taken", "singular_values", [16, 4, 1]),
        ("eigenvalues-for-singular-values", "singular_values", [4, 1, -2]),
        ("diagonal-read-off", "eigenvalues", [1, 1, 1]),
        ("signs-flipped", "eigenvalues", [2, -1, -4]),
        ("dropped-values-added", "approximation_error", 3),
    ],
)
def test_mistakes(mistake, step, value):
    solver = MatrixSpectrum(matrix=[[1, 3, 0], [3, 1, 0], [0, 0, 1]], keep=1)
    assert_allclose(getattr(solver.with_mistakes([mistake]), step), value)


def test_a_missing_eigenvalue_follows_from_the_trace_or_the_determinant():
    assert MatrixSpectrum(known_eigenvalues=[4, 4], given_trace=2).determinant == -96
    solver = MatrixSpectrum(known_eigenvalues=[4, 4], given_determinant=-96)
    assert (solver.eigenvalues.tolist(), solver.trace) == ([4, 4, -6], 2)
    with pytest.raises(Refusal, match="does not follow"):
        _ = solver.singular_values
