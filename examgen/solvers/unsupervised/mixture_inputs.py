"""The many ways in which a question gives a mixture and its data."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given, require_at_most_one
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    ONE_OR_MORE_ROWS,
    Array,
    Count,
    Labels,
    Matrix,
    NonNegativeVector,
    PositiveCount,
    Probabilities,
    require_same_length,
)
from examgen.solvers.mathematics.labels import class_indices
from examgen.solvers.mathematics.matrices import Rows, Square, require_covariance, require_size
from examgen.solvers.mathematics.rounded_probabilities import require_rounded_distribution
from examgen.solvers.unsupervised.mixture_model import CovarianceType, Family, Mixture, covariance_parameters

MOST_ENTRIES = 20_000_000

_CENTRES = {"gaussian": "means", "poisson": "rates", "exponential": "rates"}
_SPREADS = ("variances", "sds", "covariances")


def _as_list_of_matrices(value: Any) -> Any:
    is_one = isinstance(value, list) and value and isinstance(value[0], list) and value[0]
    return [value] if is_one and np.isscalar(value[0][0]) else value


PerComponent = Annotated[Rows, ONE_OR_MORE]
PerObservation = Annotated[Matrix, ONE_OR_MORE_ROWS]


def _require_rows_of_one(name: str, table: Array) -> None:
    for number, row in enumerate(table, start=1):
        require_rounded_distribution(name, row, f"row {number} of '{name}'")


class MixtureInputs(Solver):
    X: PerComponent | Labels | None = None
    """The observations. For `categorical`: one of `categories` each, or a row of counts each."""
    family: Family = "gaussian"
    """The kind of the components. Except in a Gaussian, several features are independent."""
    weights: Probabilities | None = None
    """The mixing weights; equal by default. Rounded ones are used as they are."""
    means: PerComponent | None = None
    """Each Gaussian's mean."""
    variances: PerComponent | None = None
    """Each Gaussian's variance, or a row with one for each feature. A single entry serves all components."""
    sds: PerComponent | None = None
    """Standard deviations, in place of `variances`."""
    covariances: Annotated[list[Square], BeforeValidator(_as_list_of_matrices)] | None = None
    """Each Gaussian's covariance matrix, or one for all, in place of `variances`."""
    probabilities: PerComponent | None = None
    """For each component, the probability of a 1 or success in each feature, or that of each category."""
    rates: PerComponent | None = None
    """Each Poisson or exponential component's rate."""
    trials: PositiveCount = 1
    """For `binomial`, the number of trials in an observation."""
    categories: Labels | None = None
    """For `categorical`, the categories in the order of `probabilities`; by default 0, 1, 2 and so on."""
    frequencies: NonNegativeVector | None = None
    """How often each row of `X` was observed; once by default."""
    known_components: list[Count | None] | None = None
    """For each observation its component, counted from 0, or null where that is not known."""
    given_densities: PerObservation | None = None
    """Each observation's density under each component, in place of the components' parameters."""
    given_responsibilities: PerObservation | None = None
    """The result of an E-step, to start from there. A list holds those of the first of two components."""
    covariance_type: CovarianceType = "full"
    """Which covariances the M-step fits and `parameters` counts. With `tied`, all components share one."""
    keep_fixed: Annotated[list[Literal["weights", "means", "variances"]], ONE_OR_MORE] = []
    """What the M-step leaves as it is, and `parameters` does not count."""
    components: PositiveCount | None = None
    """The number of components, if only `parameters` is asked."""
    dimensions: PositiveCount | None = None
    """The number of features or categories, if only `parameters` is asked."""

    dependent_inputs = (
        only_with("categories", family="categorical"),
        only_with("covariance_type", family="gaussian"),
    )

    def check(self) -> None:
        wanted = _CENTRES.get(self.family, "probabilities")
        for name in given(self, "means", "rates", "probabilities", *_SPREADS):
            if name != wanted and not (name in _SPREADS and self.family == "gaussian"):
                fix = f"Give '{wanted}', or set 'family'."
                raise Refusal(f"{self.family} components have no '{name}'", fix, input=name)
        require_at_most_one(self, *_SPREADS)
        if self.trials > 1 and self.family != "binomial":
            raise Refusal("only binomial components have 'trials'", "Add `family: binomial`.", input="trials")
        if not given(self, wanted, "given_densities", "given_responsibilities", "components"):
            raise Refusal(
                f"the components need '{wanted}'", "Or give 'given_responsibilities'.", input=wanted
            )
        self._check_sizes(wanted)
        if self.weights is not None:
            require_rounded_distribution("weights", self.weights)
        if self._shares is not None:
            _require_rows_of_one("given_responsibilities", self._shares)
            for row, known in zip(self._shares, self.known_components or [], strict=False):
                if known is not None and row[known] != 1:
                    message = "'given_responsibilities' should be 1 for each of the 'known_components'"
                    raise Refusal(message, input="given_responsibilities")
        if self.given_densities is not None and self.given_densities.min() < 0:
            raise Refusal("a density cannot be negative", input="given_densities")
        if self.X is not None:
            self._check_observations()
        if given(self, wanted):
            self._check_parameters(wanted)

    def _check_sizes(self, centres: str) -> None:
        tables = {"given_densities": self.given_densities, "given_responsibilities": self._shares}
        columns = {name: table.T for name, table in tables.items() if table is not None}
        require_same_length(**{centres: self._centres}, weights=self.weights, **columns)
        observed = None if self.X is None else self._observed
        require_same_length(
            X=observed, **tables, frequencies=self.frequencies, known_components=self.known_components
        )
        if self.components not in (None, self.component_count):
            raise Refusal(f"the other inputs have {self.component_count} components", input="components")
        if max(filter(None, self.known_components or []), default=0) >= self.component_count:
            message = f"the components are numbered from 0 to {self.component_count - 1}"
            raise Refusal(message, input="known_components")

    def _check_observations(self) -> None:
        X = self._observed
        if X.size * self.component_count * X.shape[1] > MOST_ENTRIES:
            raise Refusal(f"a round would take more than {MOST_ENTRIES:,} terms", "Use less data.", input="X")
        most = self.trials if self.family in ("bernoulli", "binomial") else np.inf
        is_whole = self.family == "exponential" or not (X % 1).any()
        if self.family != "gaussian" and not (is_whole and 0 <= X.min() <= X.max() <= most):
            raise Refusal(f"'X' has a value that {self.family} components cannot produce", input="X")

    def _check_parameters(self, centres: str) -> None:
        values = getattr(self, centres)
        if self.X is not None:
            require_size(values.shape[1], X=self._observed)
        if self.family == "categorical":
            _require_rows_of_one(centres, values)
        elif centres == "probabilities" and not 0 <= values.min() <= values.max() <= 1:
            raise Refusal("'probabilities' should lie from 0 to 1", input=centres)
        elif centres == "rates" and values.min() <= 0:
            raise Refusal("'rates' should be above 0", input=centres)
        for covariance in () if self._covariances is None else self._covariances:
            require_covariance(values.shape[1], covariances=covariance)

    @step
    def _centres(self) -> Array | None:
        values = getattr(self, _CENTRES.get(self.family, "probabilities"))
        return 1 / values if values is not None and self.family == "exponential" and values.all() else values

    @step
    def _shares(self) -> Array | None:
        """The given responsibilities, with a row for each observation."""
        table = self.given_responsibilities
        if table is not None and len(table) == 1 and self.X is not None and table.size == len(self.X) > 1:
            return np.column_stack([table[0], 1 - table[0]])
        return table

    @step
    def _observed(self) -> Array:
        """A row of numbers for each observation. A category becomes a row with a single 1."""
        if self.X is None:
            raise Refusal("this needs the observations", "Give 'X'.", input="X")
        if self.family == "categorical" and (isinstance(self.X, list) or self.X.shape[1] == 1):
            values = self.X if isinstance(self.X, list) else self.X[:, 0].tolist()
            if self.categories is None and self.probabilities is None:
                raise Refusal("the categories are not known", "List them in 'categories'.", input="X")
            categories = self.categories or [*range(np.array(self.probabilities).shape[1])]
            if strange := [value for value in values if value not in categories]:
                raise Refusal(f"{strange[0]!r} is no category", "List them in 'categories'.", input="X")
            return 1.0 * (class_indices(values, categories)[:, None] == np.arange(len(categories)))
        if isinstance(self.X, list):
            raise Refusal("'X' should hold numbers", "For labels, add `family: categorical`.", input="X")
        is_one_point = self._centres is not None and self.X.shape == (self._centres.shape[1], 1)
        return self.X.T if is_one_point else self.X

    def variances_from(self, spreads: Array) -> Array:
        return spreads if self.sds is None else spreads**2

    @step
    def _covariances(self) -> Array | None:
        if self.means is None or not (names := given(self, *_SPREADS)):
            return None
        name, (count, size) = names[0], self.means.shape
        spreads = getattr(self, name)
        if len(spreads) not in (1, count):
            raise Refusal(f"'{name}' has {len(spreads)} entries for {count} components", input=name)
        if name == "covariances":
            if any(matrix.shape != (size, size) for matrix in spreads):
                raise Refusal(f"each of 'covariances' should be {size} × {size}", input=name)
        elif spreads.shape[1] not in (1, size) or spreads.min() <= 0:
            raise Refusal(f"'{name}' needs a positive number for each component or feature", input=name)
        else:
            spreads = self.variances_from(spreads)[:, :, None] * np.eye(size)
        return np.broadcast_to(spreads, (count, size, size))

    @step
    def component_count(self) -> int:
        """The number of components."""
        tables = [table.T for table in (self.given_densities, self._shares) if table is not None]
        lists = [each for each in (self._centres, self.weights, *tables) if each is not None]
        return len(lists[0]) if lists else self.components or 1

    @step
    def dimension_count(self) -> int:
        """The number of features or categories."""
        if self._centres is not None:
            return self._centres.shape[1]
        return (self.dimensions or 1) if self.X is None else self._observed.shape[1]

    @step
    def _initial_weights(self) -> Array:
        count = self.component_count
        if count > MOST_ENTRIES:
            raise Refusal(f"there can be at most {MOST_ENTRIES:,} components", input="components")
        return np.full(count, 1 / count) if self.weights is None else self.weights

    @step
    def mixture_mean(self) -> Array | None:
        """The mean of the mixture that is given."""
        return None if self._centres is None else self._initial_weights @ self._centres * self.trials

    @step
    def mixture_covariance(self) -> Array | None:
        """Its covariance matrix, for Gaussians."""
        if self._covariances is None or self._centres is None or self.mixture_mean is None:
            return None
        offsets = self._centres - self.mixture_mean
        about_mean = self._covariances + offsets[:, None] * offsets[..., None]
        return np.tensordot(self._initial_weights, about_mean, 1)

    @step
    def _initial(self) -> Mixture:
        if self._centres is None:
            wanted = _CENTRES.get(self.family, "probabilities")
            raise Refusal("this needs the components' parameters", f"Give '{wanted}'.", input=wanted)
        if self.family == "gaussian" and self._covariances is None:
            raise Refusal("the Gaussians need 'variances', 'sds' or 'covariances'", input="variances")
        return Mixture(self._initial_weights, self._centres, self._covariances)

    @step
    def parameter_counts(self) -> dict[str, int]:
        """The number of free parameters in the `weights`, the `means` and the `variances`."""
        if self._centres is None and not given(self, "X", "dimensions"):
            raise Refusal("the count depends on the number of features", "Give 'dimensions'.", input="X")
        count, size = self.component_count, self.dimension_count
        counts = {"weights": count - 1, "means": count * (size - (self.family == "categorical"))}
        if self.family == "gaussian":
            counts["variances"] = covariance_parameters(self.covariance_type, count, size)
        return {name: number for name, number in counts.items() if name not in self.keep_fixed}

    @step
    def parameters(self) -> int:
        """The number of free parameters."""
        return sum(self.parameter_counts.values())
