"""Principal component analysis."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.exact import symmetric_eigen
from examgen.solvers.mathematics.matrices import (
    denoised_difference,
    denoised_product,
    diagonal_part,
    with_diagonal,
    without_noise,
)
from examgen.solvers.mathematics.spectra import leading_signs
from examgen.solvers.mathematics.ties import ranking
from examgen.solvers.unsupervised.projections.pca_inputs import PcaInputs


class Pca(PcaInputs, name="pca", result="first_component"):
    """Eigenvalues and unit eigenvectors of the sample covariance, largest first, and projections on them.

    The covariance divides by $N - 1$. Features are centred, and scaled only on request. The first entry of a
    component that is not zero is positive.

    Also called: principal component analysis, explained variance, scree plot, loadings, scores, projection,
    reconstruction error, dimensionality reduction, Karhunen-Loève transform
    """

    commonest = (
        "not-centred",
        "other-divisor",
        "not-of-unit-length",
        "smallest-first",
        "mean-not-added-back",
    )

    example = {"X": [[1, 2], [3, 3], [5, 7], [7, 8]], "query": [6, 5], "kept_components": 1}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if "given_components" in given and given.keys() & {"query", "given_scores"}:
            return "scores" if "query" in given else "reconstruction"
        has_spectrum = given.keys() & {"singular_values", "given_eigenvalues"}
        return "variance_ratio" if has_spectrum else "first_component"

    @step
    def _decomposed(self) -> Array:
        return self.covariance

    @step
    def _eigen(self) -> tuple[Array, Array]:
        if self.given_components is None:
            return symmetric_eigen(self._decomposed)
        along = denoised_product(self.given_components @ self._decomposed, self.given_components.T)
        return along.diagonal(), self.given_components

    @step
    def sums_of_squares(self) -> Array | None:
        """The squares of `singular_values`, largest first."""
        return None if self.singular_values is None else np.sort(self.singular_values)[::-1] ** 2

    @step
    def eigenvalues(self) -> Array:
        """The variance along each component."""
        if self.sums_of_squares is None:
            return self._eigen[0] if self.given_eigenvalues is None else np.sort(self.given_eigenvalues)[::-1]
        if self.sample_size is None:
            fix = "Give 'sample_size', or ask for 'variance_ratio'."
            raise Refusal("the variances depend on the number of observations", fix, input="singular_values")
        return self.sums_of_squares / self._divisor

    @step
    def total_variance(self) -> float:
        """The sum of the variances of all features."""
        is_partial = self.given_components is not None and self._has_covariance
        return float(self.covariance.trace() if is_partial else self.eigenvalues.sum())

    @step
    def variance_ratio(self) -> Array:
        """Each component's share of the total variance."""
        if self.sums_of_squares is not None:
            return self.sums_of_squares / self.sums_of_squares.sum()
        return self.eigenvalues / self.total_variance

    @step
    def cumulative_ratio(self) -> Array:
        """The share of the first component, of the first two, and so on."""
        return self.variance_ratio.cumsum()

    @step
    def components_needed(self) -> int | None:
        """The fewest components whose share is at least `variance_target`."""
        if self.variance_target is None:
            return None
        enough = self.cumulative_ratio >= self.variance_target - 1e-12
        return int(enough.argmax()) + 1 if enough.any() else None

    @step
    def components(self) -> Array:
        """One in each row. Where eigenvalues are equal, this is one choice of many."""
        if self.given_components is not None:
            return self.given_components
        values, vectors = self._eigen
        wording = "the eigenvalues number {} are equal, so their components are not unique"
        vectors = vectors[ranking(-values, len(values), wording, False, fix="")]
        return vectors * leading_signs(vectors) + 0.0

    @step
    def first_component(self) -> Array | None:
        """None if the two largest eigenvalues are equal, so that no direction is first."""
        if self.given_components is None:
            first, *others = self._eigen[0]
            if others and others[0] > first * (1 - 1e-10):
                return None
        return np.array(self.components[0])

    @step
    def _kept(self) -> Array:
        count = self.kept_components if self.given_scores is None else len(self.given_scores)
        if (count or 0) > len(self.components):
            blamed = "kept_components" if self.given_scores is None else "given_scores"
            raise Refusal(f"there are only {len(self.components)} components", input=blamed)
        return self.components[:count]

    def _centred(self, points: Array) -> Array:
        return denoised_difference(points, self.mean) / self.scales

    def rebuilt(self, scores: Array) -> Array:
        return denoised_difference(self.mean, -denoised_product(scores, self._kept) * self.scales)

    @step
    def centred_query(self) -> Array | None:
        """The query less the mean, over `scales`."""
        return None if self.query is None else self._centred(self.query)

    @step
    def projection(self) -> float | None:
        """The query's coordinate along the first component."""
        if self.centred_query is None or self.first_component is None:
            return None
        return float(denoised_product(self.first_component, self.centred_query))

    @step
    def scores(self) -> Array | None:
        """The query's coordinates along the kept components."""
        if self.centred_query is None:
            return self.given_scores
        return denoised_product(self._kept, self.centred_query)

    @step
    def reconstruction(self) -> Array | None:
        """The point that these scores stand for, with the mean added back."""
        return None if self.scores is None else self.rebuilt(self.scores)

    def _errors(self, points: Array, rebuilt: Array) -> float:
        return float((without_noise(points - rebuilt, np.abs(points).max() + np.abs(self.mean)) ** 2).sum())

    @step
    def squared_error(self) -> float | None:
        """The squared distance of the query from its reconstruction."""
        if self.query is None or self.reconstruction is None:
            return None
        return self._errors(self.query, self.reconstruction)

    @step
    def data_scores(self) -> Array | None:
        """The scores of each row of `X`."""
        return None if self.X is None else denoised_product(self._centred(self.X), self._kept.T)

    @step
    def data_reconstruction(self) -> Array | None:
        """The reconstruction of each row of `X`."""
        return None if self.data_scores is None else self.rebuilt(self.data_scores)

    @step
    def data_squared_error(self) -> float | None:
        """The sum of the rows' squared distances from their reconstructions."""
        if self.X is None or self.data_reconstruction is None:
            return None
        return self._errors(self.X, self.data_reconstruction)

    @mistake(replaces=PcaInputs._divisor)
    def other_divisor(self) -> int:
        """The divisors $N$ and $N - 1$ of the covariance were confused."""
        return 1 if self._count is None else self._count - 1 + self.ddof

    @mistake(replaces=PcaInputs._divisor)
    def scatter_not_divided(self) -> int:
        """The sums of products were not divided to give covariances."""
        return 1

    @mistake(replaces=PcaInputs.mean)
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
        return np.sqrt(np.abs(self.right("eigenvalues")))

    @mistake(replaces=eigenvalues)
    def eigenvalues_squared(self) -> Array:
        """The eigenvalues are variances already; they are not squared."""
        return self.right("eigenvalues") ** 2

    @mistake(replaces=eigenvalues)
    def smallest_first(self) -> Array:
        """The first component has the largest eigenvalue, not the smallest."""
        return self.right("eigenvalues")[::-1]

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

    @mistake(replaces=sums_of_squares, only_if=lambda self: self.singular_values is not None)
    def singular_values_not_squared(self) -> Array | None:
        """The singular values were used as they are; variances go by their squares."""
        return np.sqrt(self.right("sums_of_squares"))

    @mistake(replaces=rebuilt)
    def mean_not_added_back(self, scores: Array) -> Array:
        """The reconstruction is still centred; the mean must be added back."""
        return denoised_difference(self.right("rebuilt", scores), self.mean)
