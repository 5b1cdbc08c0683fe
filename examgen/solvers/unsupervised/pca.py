"""Principal component analysis."""

from typing import Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.exact import symmetric_eigen
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    column_means,
    denoised_difference,
    denoised_product,
    diagonal_part,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
    with_diagonal,
)
from examgen.solvers.mathematics.ties import ranking


class Pca(Solver, name="pca", result="first_component"):
    """Eigenvalues and unit eigenvectors of the sample covariance, largest first.

    The covariance divides by $N - 1$. Features are centred but not scaled. The first entry of a component
    that is not zero is positive.
    """

    X: Rows | None = None
    """The observations; or give `sample_covariance`."""
    sample_covariance: Square | None = None
    """The covariance, in place of `X`."""
    sample_mean: Point | None = None
    """Goes with `sample_covariance`; zero by default."""
    ddof: Literal[0, 1] = 1
    """0 to divide by $N$."""
    query: Point | None = None
    """A point to project."""

    def check(self) -> None:
        if (self.X is None) == (self.sample_covariance is None):
            raise Refusal("give exactly one of 'X' and 'sample_covariance'", input="X")
        if self.X is not None:
            require_few_features(self.X)
            if len(self.X) < 2:
                raise Refusal("a covariance needs at least two rows", input="X")
            if self.sample_mean is not None:
                raise Refusal("'sample_mean' is computed from 'X'", "Leave it out.", input="sample_mean")
        size = len(self.covariance)
        require_covariance(size, may_be_singular=True, sample_covariance=self.sample_covariance)
        require_size(size, sample_mean=self.sample_mean, query=self.query)
        if not self.covariance.any():
            blamed = "sample_covariance" if self.X is None else "X"
            raise Refusal("the data do not vary, so they have no principal components", input=blamed)

    @step
    def mean(self) -> Array:
        """What the data are centred on."""
        if self.X is not None:
            return column_means(self.X)
        return np.zeros(len(self.covariance)) if self.sample_mean is None else self.sample_mean

    @step
    def _divisor(self) -> int:
        return 1 if self.X is None else len(self.X) - self.ddof

    @step
    def covariance(self) -> Array:
        """The matrix whose eigenvectors are the components."""
        if self.X is None:
            return np.array(self.sample_covariance)
        return scatter_of(denoised_difference(self.X, self.mean)) / self._divisor

    @step
    def _decomposed(self) -> Array:
        return self.covariance

    @step
    def _eigen(self) -> tuple[Array, Array]:
        return symmetric_eigen(self._decomposed)

    @step
    def eigenvalues(self) -> Array:
        """The variance along each component."""
        return self._eigen[0]

    @step
    def variance_ratio(self) -> Array:
        """Each component's share of the total variance."""
        return self.eigenvalues / float(self.eigenvalues.sum())

    @step
    def components(self) -> Array:
        """One in each row. Where eigenvalues are equal, this is one choice of many."""
        values, vectors = self._eigen
        wording = "the eigenvalues number {} are equal, so their components are not unique"
        vectors = vectors[ranking(-values, len(values), wording, False, fix="")]
        leading = vectors[np.arange(len(vectors)), (vectors != 0).argmax(axis=1)]
        return vectors * np.sign(leading)[:, None] + 0.0

    @step
    def first_component(self) -> Array | None:
        """None if the two largest eigenvalues are equal, so that no direction is first."""
        first, *others = self._eigen[0]
        return None if others and others[0] > first * (1 - 1e-10) else np.array(self.components[0])

    @step
    def centred_query(self) -> Array | None:
        """The query less the mean."""
        return None if self.query is None else denoised_difference(self.query, self.mean)

    @step
    def projection(self) -> float | None:
        """The query's coordinate along the first component."""
        if self.centred_query is None or self.first_component is None:
            return None
        return float(denoised_product(self.first_component, self.centred_query))

    @mistake(replaces=_divisor)
    def other_divisor(self) -> int:
        """The divisors $N$ and $N - 1$ of the covariance were confused."""
        return 1 if self.X is None else len(self.X) - 1 + self.ddof

    @mistake(replaces=_divisor)
    def scatter_not_divided(self) -> int:
        """The sums of products were not divided to give covariances."""
        return 1

    @mistake(replaces=mean)
    def not_centred(self) -> Array:
        """The mean was not subtracted first."""
        return np.zeros_like(self.right("mean"))

    @mistake(replaces=_decomposed)
    def diagonal_for_eigenvalues(self) -> Array:
        """The features' variances were taken for the eigenvalues, which holds only without covariance."""
        return diagonal_part(self.covariance)

    @mistake(replaces=_decomposed)
    def off_diagonal_not_squared(self) -> Array:
        """In the characteristic equation the off-diagonal entry is squared."""
        roots = np.sign(self.covariance) * np.sqrt(np.abs(self.covariance))
        return with_diagonal(roots, self.covariance.diagonal())

    @mistake(replaces=_decomposed)
    def factor_four_lost(self) -> Array:
        """The discriminant of the characteristic equation has $4 \\Sigma_{12}^2$; the 4 was lost."""
        if len(self.covariance) != 2:
            raise Refusal("the equation is not quadratic")
        return with_diagonal(self.covariance / 2, self.covariance.diagonal())

    @mistake(replaces=eigenvalues)
    def standard_deviations_used(self) -> Array:
        """The eigenvalues are variances already; no square root is taken."""
        return np.sqrt(np.abs(self._eigen[0]))

    @mistake(replaces=eigenvalues)
    def eigenvalues_squared(self) -> Array:
        """The eigenvalues are variances already; they are not squared."""
        return self._eigen[0] ** 2

    @mistake(replaces=eigenvalues)
    def smallest_first(self) -> Array:
        """The first component has the largest eigenvalue, not the smallest."""
        return self._eigen[0][::-1]

    @mistake(replaces=components, part_of=smallest_first)
    def smallest_component_first(self) -> Array:
        return self.right("components")[::-1]

    @mistake(replaces=components)
    def entries_in_reverse(self) -> Array:
        """The entries of the eigenvector were swapped; check that $\\Sigma u = \\lambda u$."""
        return np.copysign(self.right("components")[:, ::-1], self.right("components"))

    @mistake(replaces=first_component)
    def not_of_unit_length(self) -> Array:
        """The eigenvector was left with an entry of 1; it must be scaled to unit length."""
        return self.components[0] / np.abs(self.components[0]).max()

    @mistake(replaces=first_component)
    def scaled_by_sum(self) -> Array:
        """The eigenvector was divided by the sum of its entries' sizes instead of its Euclidean length."""
        return self.components[0] / np.abs(self.components[0]).sum()
