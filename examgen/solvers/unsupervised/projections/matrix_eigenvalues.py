"""A matrix's eigenvalues, from its entries or from what a question says about them."""

import numpy as np

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import require_at_most_one, require_one_form
from examgen.solvers.inputs import MOST_COUNTED, Array, Real
from examgen.solvers.mathematics import exact, spectra
from examgen.solvers.mathematics.matrices import Point, Square, denoised_difference, without_noise
from examgen.solvers.members import Ranked

MOST_SIDE = 200


class MatrixEigenvalues(Solver):
    matrix: Square | None = None
    """The matrix $A$. Eigenvalues need a square one."""
    known_eigenvalues: Point | None = None
    """In place of `matrix`: all eigenvalues, or all but one beside `given_trace` or `given_determinant`."""
    given_trace: Real | None = None
    """The trace, from which the one missing eigenvalue follows."""
    given_determinant: Real | None = None
    """The determinant, in place of `given_trace`."""

    def check(self) -> None:
        require_one_form(self, "matrix", "known_eigenvalues")
        require_at_most_one(self, "matrix", "given_trace", "given_determinant")
        if any(
            each is not None and max(each.shape) > MOST_SIDE for each in (self.matrix, self.known_eigenvalues)
        ):
            raise Refusal(f"the matrix can have at most {MOST_SIDE} rows and columns", input="matrix")

    @property
    def _entries(self) -> Array:
        if self.matrix is None:
            raise Refusal("this does not follow from the eigenvalues alone", "Give 'matrix'.", input="matrix")
        return self.matrix

    @step
    def missing_eigenvalue(self) -> float | None:
        """The eigenvalue that `given_trace` or `given_determinant` adds to the known ones."""
        known = self.known_eigenvalues
        if known is not None and self.given_trace is not None:
            return float(denoised_difference(self.given_trace, known.sum()))
        if known is None or self.given_determinant is None:
            return None
        if not known.all():
            message = "with an eigenvalue of 0, the determinant says nothing about the others"
            raise Refusal(message, "Give the trace.", input="given_determinant")
        return float(self.given_determinant / known.prod())

    @step
    def _similar(self) -> Array:
        """A matrix with the same eigenvalues."""
        if self.known_eigenvalues is None:
            return self._square
        missing = [] if self.missing_eigenvalue is None else [self.missing_eigenvalue]
        return np.diag([*self.known_eigenvalues, *missing])

    @property
    def _square(self) -> Array:
        if len(self._entries) != self._entries.shape[1]:
            raise Refusal("this needs a square matrix", "Ask for 'singular_values'.", input="matrix")
        return self._entries

    @step
    def symmetric(self) -> bool:
        """Whether the matrix equals its transpose."""
        return np.array_equal(self._entries, self._entries.T)

    @step
    def trace(self) -> float:
        """The sum of the diagonal."""
        return float(without_noise(self._similar.trace(), abs(self._similar.diagonal()).max()))

    @step
    def determinant(self) -> float:
        """The determinant."""
        is_whole = not (self._similar % 1).any() and np.abs(self._similar).max() < MOST_COUNTED
        return float(exact.determinant(self._similar.astype(np.int64) if is_whole else self._similar))

    @step
    def polynomial(self) -> Array | None:
        r"""The coefficients of $\det(\lambda I - A)$, highest power first, for up to 10 rows."""
        if len(self._similar) > spectra.MOST_EXACT:
            return None
        return np.array(spectra.characteristic_polynomial(self._similar), dtype=float)

    @step
    def _eigen(self) -> tuple[Array, Array]:
        return exact.symmetric_eigen(self._square)

    @step
    def _parts(self) -> tuple[Array, Array]:
        if self.matrix is not None and self.symmetric:
            return self._eigen[0], 0 * self._eigen[0]
        return spectra.eigenvalues(self._similar)

    @step
    def real_parts(self) -> Array:
        """The real parts of the eigenvalues."""
        return self._parts[0]

    @step
    def imaginary_parts(self) -> Array:
        """Their imaginary parts."""
        return self._parts[1] + 0.0

    @step
    def eigenvalues(self) -> Ranked[Array | None]:
        """The eigenvalues, if all are real."""
        return None if self.imaginary_parts.any() else self.real_parts

    @step
    def spectral_radius(self) -> float:
        """The largest absolute value of an eigenvalue."""
        return float(np.hypot(self.real_parts, self.imaginary_parts).max())
