"""The power method for the leading eigenvector or singular vectors."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Matrix, PositiveCount, Vector
from examgen.solvers.mathematics.matrices import denoised_product, require_size, squared_lengths


class PowerIteration(Solver, name="power-iteration", result="vector"):
    """The vectors and estimates of the power method after a number of rounds.

    A round multiplies by the matrix and rescales. For `singular`, it takes u to v = Aᵀu and then to u = Av,
    and rescales both. With a matrix of links, u holds the hub scores of HITS and v the authorities.

    Also called: power method, power iteration, dominant eigenvector, Rayleigh quotient, spectral
    normalisation, spectral normalization, HITS, hubs and authorities, eigenvector centrality
    """

    matrix: Matrix
    """The matrix A."""
    start: Vector | None = None
    """The first vector, with an entry for each row; all ones by default."""
    iterations: Annotated[PositiveCount, Field(le=1000)]
    """The number of rounds."""
    kind: Literal["eigen", "singular"] = "eigen"
    """Whether an eigenvector or a pair of singular vectors is wanted."""
    scaling: Literal["length", "max", "sum"] = "length"
    """What a vector is divided by: its length, the largest size of an entry, or the sum of the sizes."""

    example = {"matrix": [[2, 1], [1, 3]], "start": [1, 0], "iterations": 2}

    def check(self) -> None:
        require_size(len(self.matrix), start=self.start)
        if self.kind == "eigen" and len(self.matrix) != len(self.matrix.T):
            raise Refusal("eigenvectors need a square matrix", "Add `kind: singular`.", input="matrix")

    def scale_of(self, vector: Array) -> float:
        if self.scaling == "length":
            return float(np.sqrt(squared_lengths(vector[None])[0]))
        return float(abs(vector).max() if self.scaling == "max" else abs(vector).sum())

    @step
    def _matrices(self) -> list[Array]:
        """What the vector is multiplied by, in turn."""
        return ([self.matrix] if self.kind == "eigen" else [self.matrix.T, self.matrix]) * self.iterations

    @step
    def products(self) -> list[dict[str, Any]]:
        """For each multiplication: the `product`, its `scale` and the `scaled` vector."""
        vector, products = np.ones(len(self.matrix)) if self.start is None else self.start, []
        for matrix in self._matrices:
            product = denoised_product(matrix, vector)
            if not product.any():
                raise Refusal("the matrix takes the vector to 0", "Choose another 'start'.", input="start")
            scale = self.scale_of(product)
            vector = product / scale
            products.append({"product": product, "scale": scale, "scaled": vector})
        return products

    @step
    def vector(self) -> Array:
        """The last vector; for `singular`, u."""
        if self.is_revised("right_vector") and self.right_vector is not None:
            product = self._matrices[-1] @ self.right_vector
            return product / self.scale_of(product)
        return np.asarray(self.products[-1]["scaled"])

    @step
    def right_vector(self) -> Array | None:
        """For `singular`, the last v."""
        return self.products[-2]["scaled"] if self.kind == "singular" else None

    @step
    def estimate(self) -> float:
        """uᵀAv / (‖u‖ ‖v‖), with v = u for `eigen`: the estimate of the eigenvalue or singular value."""
        u, v = self.vector, self.vector if self.right_vector is None else self.right_vector
        return float(denoised_product(u, self.matrix @ v) / np.sqrt((u @ u) * (v @ v)))

    @step
    def normalised_matrix(self) -> Array | None:
        """For `singular`, the matrix divided by the estimate."""
        return self.matrix / self.estimate if self.kind == "singular" and self.estimate else None

    @mistake(replaces=scale_of)
    def not_rescaled(self, vector: Array) -> float:
        """The products were never rescaled; each is divided by its size before the next step."""
        return 1

    @mistake(replaces=_matrices)
    def one_round_too_few(self) -> list[Array]:
        """The start was counted as the first round; every round multiplies by the matrix."""
        matrices = self.right("_matrices")
        return list(matrices[len(matrices) // self.iterations :] or matrices)

    @mistake(replaces=_matrices, only_if=lambda self: len(self.matrix) == len(self.matrix.T))
    def transposed(self) -> list[Array]:
        """The matrix and its transpose were mixed up; an entry of $Au$ uses a row of $A$."""
        return [each.T for each in self.right("_matrices")]
