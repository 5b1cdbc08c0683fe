"""The kernels that the kernel methods share, with their inputs and their mistakes."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Formula, Positive, PositiveCount, Real
from examgen.solvers.mathematics.feature_maps import (
    Formulas,
    formula_features,
    squared_distances_between,
)
from examgen.solvers.mathematics.formula_values import coordinates, finite_values_of
from examgen.solvers.mathematics.matrices import (
    denoised_difference,
    denoised_product,
    is_symmetric,
    without_noise,
)

MOST_POINTS = 1000

_PARAMETERS = {
    "linear": (),
    "polynomial": ("gamma", "offset", "degree"),
    "sigmoid": ("gamma", "offset"),
    "rbf": ("gamma", "bandwidth"),
    "laplacian": ("gamma", "bandwidth"),
}


def gram_eigen(matrix: Array) -> tuple[Array, Array]:
    """Returns a symmetric matrix's eigenvalues, largest first, and its unit eigenvectors as columns."""
    values, vectors = np.linalg.eigh(matrix)
    return without_noise(values, abs(values).max())[::-1], vectors[:, ::-1]


def require_valid_kernel(gram: Array) -> None:
    """Refuses kernel values that are not the inner products of any features."""
    if not is_symmetric(gram) or gram_eigen(gram)[0][-1] < 0:
        raise Refusal(
            "the kernel matrix is not symmetric and positive semidefinite, so this is no valid kernel",
            "Use another kernel, or more decimals in a given matrix.",
            input="kernel",
        )


class WithKernel(Solver):
    """A method that sees its points only through a kernel k(x, z)."""

    kernel: Literal["linear", "polynomial", "rbf", "laplacian", "sigmoid"] = "linear"
    """x · z, (γ x · z + c)^p, exp(−γ ‖x − z‖²), exp(−γ ‖x − z‖₂), or tanh(γ x · z + c)."""
    gamma: Positive | None = None
    """γ. It is 1 by default in the polynomial and sigmoid kernels."""
    bandwidth: Positive | None = None
    """σ or the length scale, in place of `gamma`: γ is 1 / (2σ²) for `rbf`, and 1 / σ for `laplacian`."""
    degree: Annotated[PositiveCount, Field(le=100)] = 2
    """p."""
    offset: Real = 1
    """c."""
    amplitude: Positive = 1
    """A factor in front of the kernel, such as the signal variance of a Gaussian process."""
    kernel_formula: Formula | None = None
    """Any other kernel, as a formula in x1, x2, … and z1, z2, …, or in x and z for one feature."""
    feature_map: Formulas | None = None
    """φ, as formulas in x1, x2 and so on, or in x. The kernel is then applied to φ(x) and φ(z)."""

    def check(self) -> None:
        for name in ("gamma", "bandwidth", "degree", "offset"):
            if vars(self).get(name) is not None and name not in _PARAMETERS[self.kernel]:
                takers = " or ".join(kernel for kernel, names in _PARAMETERS.items() if name in names)
                raise Refusal(
                    f"the {self.kernel} kernel has no '{name}'", f"Set 'kernel' to {takers}.", input=name
                )
        if "bandwidth" in _PARAMETERS[self.kernel] and (self.gamma is None) == (self.bandwidth is None):
            raise Refusal(f"the {self.kernel} kernel needs one of 'gamma' and 'bandwidth'", input="kernel")
        if self.kernel_formula is not None and self.kernel != "linear":
            raise Refusal("give 'kernel' or 'kernel_formula', not both", input="kernel_formula")

    @step
    def kernel_gamma(self) -> float:
        """γ, however it was given."""
        if self.bandwidth is None:
            return self.gamma or 1
        return 1 / (2 * self.bandwidth**2) if self.kernel == "rbf" else 1 / self.bandwidth

    def phi(self, rows: Array) -> Array:
        """Returns the rows after the `feature_map`, if there is one."""
        return formula_features(rows, self.feature_map) if self.feature_map else rows

    @step
    def has_weights(self) -> bool:
        """Whether the features are explicit, so that a weight vector can be written down."""
        return self.kernel == "linear" and self.kernel_formula is None and self.amplitude == 1

    def explicit_features(self, rows: Array) -> Array:
        """Returns the features whose inner product is the kernel, or refuses if they are implicit."""
        if not self.has_weights:
            raise Refusal(
                "with a kernel, w is not written down", "Give a 'feature_map' instead.", input="kernel"
            )
        return self.phi(rows)

    def kernel_values(self, a: Array, b: Array) -> Array:
        """Returns k(x, z), with a row for each x in a and a column for each z in b."""
        if max(len(a), len(b)) > MOST_POINTS:
            raise Refusal(f"a kernel method takes at most {MOST_POINTS} points", input="X")
        a, b = self.phi(a), self.phi(b)
        if self.kernel_formula is not None:
            variables = coordinates("x", a[:, None]) | coordinates("z", b[None])
            values = finite_values_of(self.kernel_formula, variables, "kernel_formula")
        elif self.kernel in ("rbf", "laplacian"):
            values = np.exp(-self.kernel_gamma * self._separations(a, b))
        elif self.kernel == "linear":
            values = denoised_product(a, b.T)
        else:
            base = self._shifted(self.kernel_gamma * denoised_product(a, b.T))
            values = base**self.degree if self.kernel == "polynomial" else np.tanh(base)
        return self.amplitude * values

    def kernel_sums(self, points: Array, X: Array, weights: Array) -> Array:
        """Returns Σ wᵢ k(x, xᵢ) for each x in any number of points."""
        batches = np.array_split(points, len(points) // MOST_POINTS + 1)
        return np.concatenate([self.kernel_values(batch, X) @ weights for batch in batches])

    def _separations(self, a: Array, b: Array) -> Array:
        squares = squared_distances_between(a, b)
        return squares if self.kernel == "rbf" else np.sqrt(squares)

    def _shifted(self, products: Array) -> Array:
        return denoised_difference(products, -self.offset)

    @mistake(replaces=_separations)
    def kernel_distance_not_squared(self, a: Array, b: Array) -> Array:
        """The distance went into the exponent; the Gaussian kernel has its square."""
        return np.sqrt(squared_distances_between(a, b))

    @mistake(replaces=kernel_gamma)
    def kernel_two_dropped(self) -> float:
        r"""The squared distance was divided by $\sigma^2$; the Gaussian kernel divides it by $2\sigma^2$."""
        return self.right("kernel_gamma") * (2 if self.bandwidth and self.kernel == "rbf" else 1)

    @mistake(replaces=_shifted)
    def kernel_offset_dropped(self, products: Array) -> Array:
        """The kernel's constant $c$ was not added to the inner product."""
        return products
