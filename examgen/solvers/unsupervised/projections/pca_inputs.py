"""The ways in which a question gives the data of a principal component analysis."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import given, require_at_most_one
from examgen.solvers.inputs import (
    ONE_OR_MORE_ROWS,
    Array,
    Matrix,
    NonNegativeVector,
    Positive,
    PositiveCount,
    PositiveVector,
)
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    column_means,
    denoised_difference,
    require_covariance,
    require_few_features,
    require_size,
    scatter_of,
)


class PcaInputs(Solver):
    X: Rows | None = None
    """The observations."""
    sample_covariance: Square | None = None
    """The covariance, in place of `X`."""
    singular_values: NonNegativeVector | None = None
    """All singular values of the centred data, in place of `X`."""
    given_eigenvalues: NonNegativeVector | None = None
    """All eigenvalues of the covariance, in place of `X`."""
    given_components: Annotated[Matrix, ONE_OR_MORE_ROWS] | None = None
    """Components, one in each row. They are used as they are, without rescaling or a change of sign."""
    sample_mean: Point | None = None
    """The mean, if there is no `X`; zero by default."""
    sample_sd: PositiveVector | None = None
    """What the features were divided by, if they were standardised and there is no `X` or covariance."""
    sample_size: Annotated[PositiveCount, Field(ge=2)] | None = None
    """The number of observations, which turns `singular_values` into `eigenvalues`."""
    ddof: Literal[0, 1] = 1
    """0 to divide by $N$."""
    standardise: bool = False
    """Whether each feature is divided by its standard deviation, so that correlations are decomposed."""
    query: Point | None = None
    """A point to project."""
    given_scores: Point | None = None
    """In place of `query`: coordinates along the first components, from which a point is reconstructed."""
    kept_components: PositiveCount | None = None
    """How many components give the scores and the reconstruction; all by default."""
    variance_target: Annotated[Positive, Field(le=1)] | None = None
    """The share of the variance that `components_needed` must reach."""

    def check(self) -> None:
        sources = given(self, "X", "sample_covariance", "singular_values", "given_eigenvalues")
        if len(sources) > 1 or (not sources and self.given_components is None):
            message = (
                "give exactly one of 'X', 'sample_covariance', 'singular_values' and 'given_eigenvalues'"
            )
            raise Refusal(message, "Or give only 'given_components'.", input="X")
        require_at_most_one(self, "query", "given_scores")
        if self.X is not None:
            self._check_observations(self.X)
        if self._has_covariance:
            self._check_covariance(sources[0])
        elif self.standardise and self.sample_sd is None:
            raise Refusal("standardising needs 'X', 'sample_covariance' or 'sample_sd'", input="standardise")
        if self._spectrum is not None:
            self._check_spectrum(self._spectrum, sources[0])
        if self._has_covariance or self.given_components is not None:
            names = ("given_components", "sample_mean", "sample_sd", "query")
            require_size(self._features, **{name: getattr(self, name) for name in names})

    def _check_observations(self, X: Array) -> None:
        require_few_features(X)
        if len(X) < 2:
            raise Refusal("a covariance needs at least two rows", input="X")
        if self.sample_mean is not None:
            raise Refusal("'sample_mean' is computed from 'X'", "Leave it out.", input="sample_mean")

    def _check_covariance(self, source: str) -> None:
        require_covariance(self._features, may_be_singular=True, sample_covariance=self.sample_covariance)
        if self.sample_sd is not None:
            fix = "Leave it out, and add `standardise: true`."
            raise Refusal(f"'sample_sd' is computed from '{source}'", fix, input="sample_sd")
        if not self._unscaled.any():
            raise Refusal("the data do not vary, so they have no principal components", input=source)
        if self.standardise and not self._unscaled.diagonal().all():
            raise Refusal("a constant feature cannot be standardised", "Leave it out.", input=source)

    def _check_spectrum(self, values: Array, source: str) -> None:
        if not values.any():
            raise Refusal("the data do not vary, so they have no principal components", input=source)
        if self.given_components is not None and (np.diff(values) > 0).any():
            fix = "List the values and their components from the largest to the smallest."
            raise Refusal(f"'{source}' is not in falling order", fix, input=source)

    @property
    def _has_covariance(self) -> bool:
        return self.X is not None or self.sample_covariance is not None

    @property
    def _spectrum(self) -> Array | None:
        return self.given_eigenvalues if self.singular_values is None else self.singular_values

    @property
    def _features(self) -> int:
        for table in (self.X, self.sample_covariance, self.given_components):
            if table is not None:
                return table.shape[1]
        raise Refusal("this needs the data or their components", "Give 'X' or 'given_components'.")

    @property
    def _count(self) -> int | None:
        return self.sample_size if self.X is None else len(self.X)

    @step
    def mean(self) -> Array:
        """What the data are centred on."""
        if self.X is not None:
            return column_means(self.X)
        return np.zeros(self._features) if self.sample_mean is None else self.sample_mean

    @step
    def _divisor(self) -> int:
        return 1 if self._count is None else self._count - self.ddof

    @step
    def _unscaled(self) -> Array:
        if self.X is not None:
            return scatter_of(denoised_difference(self.X, self.mean)) / self._divisor
        if self.sample_covariance is None:
            raise Refusal("this needs the covariance", "Give 'X' or 'sample_covariance'.")
        return self.sample_covariance

    @step
    def scales(self) -> Array:
        """What each centred feature is divided by: its standard deviation if it is standardised, else 1."""
        if self.sample_sd is not None:
            return self.sample_sd
        return np.sqrt(self._unscaled.diagonal()) if self.standardise else np.ones(self._features)

    @step
    def covariance(self) -> Array:
        """The matrix whose eigenvectors are the components."""
        return self._unscaled / np.outer(self.scales, self.scales)
