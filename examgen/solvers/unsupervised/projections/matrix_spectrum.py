"""Eigenvalues, singular values, and what follows from them."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, ClassVar

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array, PositiveCount
from examgen.solvers.mathematics import exact, spectra
from examgen.solvers.mathematics.distances import lengths
from examgen.solvers.mathematics.matrices import denoised_product, without_noise
from examgen.solvers.mathematics.ties import ranking
from examgen.solvers.unsupervised.projections.matrix_eigenvalues import MatrixEigenvalues


class MatrixSpectrum(MatrixEigenvalues, name="matrix-spectrum", result="singular_values"):
    r"""The eigenvalues and the singular value decomposition $A = U \Sigma V^\top$ of a matrix.

    Lists run from the largest value to the smallest, with repeats. Vectors are rows of unit length. The first
    entry that is not zero is positive in an eigenvector and in a right singular vector.

    Also called: eigenvalue, eigenvector, eigendecomposition, characteristic polynomial, SVD, singular value,
    rank, trace, determinant, positive definite, positive semidefinite, PSD, valid kernel matrix, spectral
    norm, Frobenius norm, nuclear norm, condition number, low-rank approximation, Eckart-Young, pseudoinverse
    """

    among: ClassVar[Mapping[str, str]] = {"definiteness": "kinds"}

    keep: PositiveCount | None = None
    """The rank of the `approximation`."""

    example = {"matrix": [[1, 3], [3, 1]], "keep": 1}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return "eigenvalues" if "known_eigenvalues" in given else "singular_values"

    def check(self) -> None:
        super().check()
        if self.keep and self.keep > min(self._entries.shape):
            raise Refusal(f"the rank can be at most {min(self._entries.shape)}", input="keep")

    @step
    def eigenspaces(self) -> list[dict[str, float | Array]] | None:
        """Each distinct eigenvalue's `value`, its `multiplicity`, and unit `vectors` that span its space."""
        if self.eigenvalues is None:
            return None
        values = self.real_parts
        first_equal = np.isclose(values[:, None], values, rtol=1e-10, atol=0).argmax(axis=1)
        spaces = []
        for first, group in groupby(range(len(values)), key=lambda place: first_equal[place]):
            places = [*group]
            vectors = (
                self._eigen[1][places] if self.symmetric else spectra.eigenspace(self._entries, values[first])
            )
            vectors = (vectors * spectra.leading_signs(vectors) + 0.0)[-len(places) :]
            spaces.append({"value": values[first], "multiplicity": len(places), "vectors": vectors})
        return spaces

    @step
    def eigenvectors(self) -> Array | None:
        """The vectors of all these spaces. There are fewer than eigenvalues if $A$ cannot be diagonalised."""
        if self.eigenspaces is None:
            return None
        vectors = np.vstack([space["vectors"] for space in self.eigenspaces])
        values: Array = np.array(
            [space["value"] for space in self.eigenspaces for _ in np.array(space["vectors"])]
        )
        wording = "the eigenvalues number {} are equal, so their eigenvectors are not unique"
        return vectors[ranking(-values, len(values), wording, False, fix="")]

    @step
    def diagonalisable(self) -> bool:
        """Whether real eigenvectors span the whole space."""
        return self.eigenvectors is not None and len(self.eigenvectors) == len(self._entries)

    @step
    def kinds(self) -> list[str]:
        """The values that `definiteness` can have."""
        signed = [
            f"{sign} {kind}" for sign in ("positive", "negative") for kind in ("definite", "semidefinite")
        ]
        return [*signed, "indefinite"]

    @step
    def form_eigenvalues(self) -> Array:
        r"""The eigenvalues of $(A + A^\top) / 2$, which decide the sign of $x^\top A x$."""
        if self.symmetric:
            return self.real_parts
        return exact.symmetric_eigen((self._square + self._square.T) / 2)[0]

    @step
    def definiteness(self) -> str:
        """The strongest of `kinds` that holds."""
        least, most = self.form_eigenvalues.min(), self.form_eigenvalues.max()
        if least >= 0:
            return "positive definite" if least > 0 else "positive semidefinite"
        if most <= 0:
            return "negative definite" if most < 0 else "negative semidefinite"
        return "indefinite"

    @step
    def gram(self) -> Array:
        r"""$A^\top A$, or $A A^\top$ if that is smaller."""
        tall = self._entries if len(self._entries) >= self._entries.shape[1] else self._entries.T
        return denoised_product(tall.T, tall)

    @step
    def _svd(self) -> tuple[Array, Array, Array]:
        left, values, right = np.linalg.svd(self._entries, full_matrices=False)
        left, right = without_noise(left.T, 1), without_noise(right, 1)
        signs = spectra.leading_signs(right)
        values[spectra.rank(self._entries) :] = 0
        return left * signs + 0.0, values, right * signs + 0.0

    @step
    def singular_values(self) -> Array:
        """The roots of the eigenvalues of `gram`."""
        return self._svd[1]

    @step
    def _order(self) -> list[int]:
        wording = "the singular values number {} are equal, so their vectors are not unique"
        return ranking(-self._svd[1], len(self._svd[1]), wording, False, fix="")

    @step
    def right_vectors(self) -> Array:
        r"""The rows of $V^\top$, one for each singular value."""
        return self._svd[2][self._order]

    @step
    def left_vectors(self) -> Array:
        r"""The rows of $U^\top$, one for each singular value."""
        return self._svd[0][self._order]

    @step
    def rank(self) -> int:
        """The number of singular values above 0."""
        return int(np.count_nonzero(self.singular_values))

    @step
    def nullity(self) -> int:
        """The number of columns minus the rank."""
        return self._entries.shape[1] - self.rank

    @step
    def spectral_norm(self) -> float:
        """The largest singular value."""
        return float(self.singular_values[0])

    @step
    def frobenius_norm(self) -> float:
        """The root of the sum of the squared entries."""
        return float(lengths(self._entries.ravel()))

    @step
    def nuclear_norm(self) -> float:
        """The sum of the singular values."""
        return float(self.singular_values.sum())

    @step
    def l1_norm(self) -> float:
        """The largest sum of absolute values in a column."""
        return float(lengths(self._entries.T, "l1").max())

    @step
    def linf_norm(self) -> float:
        """The largest sum of absolute values in a row."""
        return float(lengths(self._entries, "l1").max())

    @step
    def condition_number(self) -> float | None:
        """The largest singular value over the smallest."""
        return float(self.spectral_norm / self.singular_values[-1]) if self.singular_values[-1] else None

    @step
    def pseudoinverse(self) -> Array:
        """The Moore–Penrose inverse, which is the inverse if there is one."""
        left, values, right = (each[: np.count_nonzero(self._svd[1])] for each in self._svd)
        inverse = right.T / values @ left
        return without_noise(inverse, np.abs(inverse).max())

    @step
    def approximation(self) -> Array | None:
        """The nearest matrix of rank `keep`."""
        if self.keep is None:
            return None
        left, right = self.left_vectors[: self.keep], self.right_vectors[: self.keep]
        return without_noise(left.T * self.singular_values[: self.keep] @ right, self._svd[1][0])

    @step
    def approximation_error(self) -> float | None:
        """The Frobenius norm of the matrix minus its `approximation`."""
        return self.keep and float(lengths(np.append(self.singular_values[self.keep :], 0)))

    @step
    def energy(self) -> float | None:
        """The share of the squared singular values that the `approximation` keeps."""
        if self.keep is None or not self.rank:
            return None
        return float(lengths(self.singular_values[: self.keep]) / lengths(self.singular_values)) ** 2

    @mistake(replaces=singular_values)
    def root_not_taken(self) -> Array:
        r"""The eigenvalues of $A^\top A$ were used as singular values, which are their square roots."""
        return self.right("singular_values") ** 2

    @mistake(replaces=singular_values)
    def eigenvalues_for_singular_values(self) -> Array | None:
        r"""The eigenvalues of $A$ were used; singular values come from $A^\top A$, and are never negative."""
        return self.eigenvalues

    @mistake(replaces=MatrixEigenvalues.real_parts)
    def diagonal_read_off(self) -> Array:
        """The diagonal entries were taken for the eigenvalues, which holds only for a triangular matrix."""
        return np.sort(self._square.diagonal())[::-1]

    @mistake(replaces=MatrixEigenvalues.real_parts)
    def signs_flipped(self) -> Array:
        r"""The equation $\det(A + \lambda I) = 0$ was solved; $\lambda$ is subtracted on the diagonal."""
        return 0.0 - self.right("real_parts")[::-1]

    @mistake(replaces=approximation_error)
    def dropped_values_added(self) -> float:
        """The dropped singular values were added; the error is the root of the sum of their squares."""
        return float(self.singular_values[self.keep :].sum())
