"""Density estimates without a model: kernels, histograms and nearest neighbours."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import given
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Label,
    Labels,
    PositiveCount,
    PositiveVector,
    Vector,
    other_names,
    require_same_length,
)
from examgen.solvers.mathematics.distances import Metric, log_unit_ball
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.matrices import Point, Rows, denoised_difference, require_size
from examgen.solvers.mathematics.probability import log, log_sum, most_probable, softmax
from examgen.solvers.mathematics.ties import choose

MOST_TERMS = 5_000_000
_DECIMALS = 10
"""Rounding to these puts a point that is on the edge of a window or bin exactly there."""

_LOG_KERNELS: dict[str, Callable[[Array], Array]] = {
    "gaussian": lambda u: -(u**2 + np.log(2 * np.pi)) / 2,
    "box": lambda u: log(1.0 * (u.round(_DECIMALS) <= 0.5)),
    "uniform": lambda u: log(0.5 * (u.round(_DECIMALS) <= 1)),
    "triangular": lambda u: log((1 - u) * (u.round(_DECIMALS) < 1)),
    "epanechnikov": lambda u: log(0.75 * (1 - u**2) * (u.round(_DECIMALS) < 1)),
    "exponential": lambda u: -u - np.log(2),
}
_EDGES = {"box": 0.5, "uniform": 1}
_OTHER_NAMES = {"normal": "gaussian", "parzen": "box", "triangle": "triangular", "laplace": "exponential"}
Kernel = Annotated[
    Literal["gaussian", "box", "uniform", "triangular", "epanechnikov", "exponential", "histogram", "knn"],
    other_names(_OTHER_NAMES),
]


class KernelDensity(Solver, name="kernel-density", result="density"):
    r"""Estimates a density as $\sum_i K((q - x_i) / h) / (n h)$, or by a histogram or nearest neighbours.

    $K(u)$ is the standard normal density (`gaussian`), 1 for $|u| \le 1/2$ (`box`), $1/2$ for $|u| \le 1$
    (`uniform`), $1 - |u|$ (`triangular`), $3 (1 - u^2) / 4$ (`epanechnikov`) or $e^{-|u|} / 2$
    (`exponential`). With several features, their kernels multiply. A `histogram` has bins of width $h$ that
    include their lower edge. `knn` gives $k / (n V)$, for the Euclidean ball that reaches the $k$-th
    neighbour.

    Also called: KDE, Parzen window, kernel smoother, Nadaraya-Watson, kernel regression, histogram density,
    k-nearest-neighbour density, nonparametric density estimation, bandwidth, leave-one-out density
    """

    among: ClassVar[Mapping[str, str]] = {"predicted": "classes"}

    X: Rows
    """The observations."""
    kernel: Kernel = "gaussian"
    """The shape of the kernel, or another kind of estimate."""
    bandwidth: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """$h$, for all features or for each. For `gaussian` it is the standard deviation."""
    variance: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """$h^2$ of a Gaussian kernel, in place of `bandwidth`."""
    k: PositiveCount | None = None
    """The number of neighbours for `knn`."""
    origin: Point | None = None
    """A point where bins of the histogram begin; 0 by default."""
    query: Point | None = None
    """The point at which `density`, `prediction` and `predicted` are taken."""
    X_test: Rows | None = None
    """The points at which `densities` are taken; by default the observations."""
    leave_one_out: bool = False
    """Whether each observation's density comes from the other $n - 1$ only."""
    y: Vector | None = None
    """A target for each observation, for kernel regression."""
    labels: Labels | None = None
    """A class for each observation, for a Parzen classifier."""
    break_ties: bool = False
    """Whether the text says which edges a window or bin includes. Otherwise no key may depend on it."""

    dependent_inputs = (only_with("origin", kernel="histogram"),)

    example = {"X": [1, 2, 4, 7], "bandwidth": 2, "query": 3}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        if "query" not in given:
            return "densities"
        return "prediction" if "y" in given else "predicted" if "labels" in given else "density"

    def check(self) -> None:
        require_same_length(X=self.X, y=self.y, labels=self.labels)
        require_one_spelling(labels=self.labels)
        require_size(self.X.shape[1], query=self.query, X_test=self.X_test, origin=self.origin)
        allowed = {"knn": ["k"], "gaussian": ["bandwidth", "variance"]}.get(self.kernel, ["bandwidth"])
        sizes = given(self, "bandwidth", "variance", "k")
        if len(sizes) != 1 or sizes[0] not in allowed:
            wanted = " or ".join(f"'{name}'" for name in allowed)
            raise Refusal(f"the size of the kernel '{self.kernel}' is set by {wanted} alone", input="kernel")
        if self.k is None and len(getattr(self, sizes[0])) not in (1, self.X.shape[1]):
            raise Refusal(f"'{sizes[0]}' should be one number, or one for each feature", input=sizes[0])
        if self.leave_one_out and self.X_test is not None:
            raise Refusal("give only one of 'leave_one_out' and 'X_test'", input="X_test")
        if len(self.X) - self.leave_one_out < (self.k or 1):
            raise Refusal("there are too few observations for this estimate", input="k" if self.k else "X")

    @step
    def widths(self) -> Array | None:
        """The bandwidth $h$ of each feature."""
        given = self.bandwidth if self.variance is None else np.sqrt(self.variance)
        return None if given is None else given * np.ones(self.X.shape[1])

    def _edge_shift(self, is_on_edge: Any) -> float:
        """Returns 0, or the nudge that gives the other convention for points on an edge."""
        if not is_on_edge.any():
            return 0
        wording = "a point lies on the edge of a window or bin, so it could count as {}"
        return choose([0, 1e-8], wording, self.break_ties, names=["inside", "outside"])

    def _bins(self, points: Array) -> Array:
        offsets = points if self.origin is None else points - self.origin
        places = (offsets / np.array(self.widths)).round(_DECIMALS)
        return np.floor(places - self._edge_shift(places % 1 == 0))

    def _distances(self, points: Array, leave_out: bool) -> Array:
        distances = Metric().between(points, self.X)
        return distances + np.diag(np.full(len(points), np.inf)) if leave_out else distances

    def _log_kernels(self, points: Array, leave_out: bool = False) -> Array:
        """Returns ln K for each point (row) and observation (column)."""
        if len(points) * self.X.size > MOST_TERMS:
            raise Refusal(f"this would take more than {MOST_TERMS:,} terms", "Use fewer points.", input="X")
        if self.k:
            order = np.argsort(self._distances(points, leave_out), kind="stable")
            return log(1.0 * (np.argsort(order) < self.k))
        if self.kernel == "histogram":
            bins, own = np.split(self._bins(np.vstack([points, self.X])), [len(points)])
            logs = log(1.0 * (bins[:, None] == own).all(axis=2))
        else:
            u = np.abs(denoised_difference(points[:, None], self.X) / np.array(self.widths))
            u += self._edge_shift(u.round(_DECIMALS) == _EDGES.get(self.kernel, -1))
            logs = _LOG_KERNELS[self.kernel](u).sum(axis=2)
        return logs + log(1 - np.eye(len(points))) if leave_out else logs

    def _radii(self, points: Array, leave_out: bool = False) -> Array:
        return np.sort(self._distances(points, leave_out))[:, (self.k or 1) - 1]

    def log_volumes(self, points: Array, leave_out: bool) -> Any:
        if self.widths is not None:
            return np.log(self.widths).sum()
        if not (radii := self._radii(points, leave_out)).all():
            message = "the k-th neighbour is at distance 0, so the density is infinite"
            raise Refusal(message, "Raise 'k'.", input="k")
        return log_unit_ball(self.X.shape[1]) + self.X.shape[1] * np.log(radii)

    @property
    def _at_query(self) -> Array:
        if self.query is None:
            raise Refusal("this needs a point", "Give 'query', or ask for 'densities'.", input="query")
        return self.query[None]

    @step
    def _query_logs(self) -> Array:
        return self._log_kernels(self._at_query)[0]

    @step
    def kernel_values(self) -> Array:
        """$K$ for each observation, at the query. For `histogram` and `knn` it is 1 for those that count."""
        return np.exp(self._query_logs)

    @step
    def radius(self) -> float | None:
        """For `knn`, the distance from the query to its $k$-th neighbour."""
        return float(self._radii(self._at_query)[0]) if self.k else None

    @step
    def volume(self) -> float:
        """The product of the bandwidths, or the volume of the ball around the query."""
        return float(np.exp(self.log_volumes(self._at_query, False)).item())

    @step
    def density(self) -> float:
        """The estimate at the query."""
        return float(self.kernel_values.sum() / len(self.X) / self.volume)

    @step
    def _leaves_out(self) -> bool:
        return self.leave_one_out

    @step
    def _others(self) -> int:
        return len(self.X) - self._leaves_out

    @step
    def _log_densities(self) -> Array:
        points = self.X if self.X_test is None else self.X_test
        sums = log_sum(self._log_kernels(points, self._leaves_out))
        return sums - np.log(self._others) - self.log_volumes(points, self._leaves_out)

    @step
    def densities(self) -> Array:
        """The estimate at each row of `X_test`, or else at each observation."""
        return np.exp(self._log_densities)

    @step
    def log_likelihood(self) -> float | None:
        """The sum of the natural logarithms of `densities`. It does not exist if one of them is 0."""
        return float(self._log_densities.sum()) if np.isfinite(self._log_densities).all() else None

    @step
    def mean_negative_log_likelihood(self) -> float | None:
        """Minus their mean."""
        return None if self.log_likelihood is None else -self.log_likelihood / len(self.densities)

    @step
    def weights(self) -> Array | None:
        """`kernel_values`, scaled to sum to 1."""
        if self.k:
            raise Refusal("the kernel 'knn' gives only densities", "Use the solver knn.", input="kernel")
        return softmax(self._query_logs) if np.isfinite(self._query_logs).any() else None

    @step
    def prediction(self) -> float | None:
        """The mean of `y` under these weights."""
        return None if self.y is None or self.weights is None else float(self.weights @ self.y)

    @step
    def classes(self) -> list[Label] | None:
        """The class labels, in order."""
        return self.labels and sorted_classes(self.labels)

    @step
    def posterior(self) -> dict[Label, float] | None:
        """Each class's share of the weights."""
        if not (self.labels and self.classes) or self.weights is None:
            return None
        shares = dict.fromkeys(self.classes, 0.0)
        for label, weight in zip(self.labels, self.weights.tolist(), strict=True):
            shares[label] += weight
        return shares

    @step
    def predicted(self) -> Label | None:
        """The class with the largest share. It does not exist if there is a tie."""
        return most_probable(self.posterior) if self.posterior else None

    @mistake(replaces=log_volumes)
    def not_divided_by_width(self, points: Array, leave_out: bool) -> float:
        """The sum was divided by $n$ only; a density is also divided by the width or volume of the window."""
        return 0

    @mistake(replaces=widths, only_if=lambda self: self.kernel == "gaussian")
    def variance_and_width_confused(self) -> Array | None:
        """The bandwidth $h$ and its square were confused; a Gaussian kernel has the variance $h^2$."""
        return self.right("widths") ** (0.5 if self.variance is None else 2)

    @mistake(replaces=_leaves_out)
    def own_point_kept(self) -> bool:
        """Each observation's own kernel was counted; leave-one-out uses only the others."""
        return False

    @mistake(replaces=_others)
    def divided_by_all(self) -> int:
        """The sum over the other observations was divided by $n$; there are $n - 1$ of them."""
        return len(self.X)

    @mistake(replaces=density)
    def not_divided_by_count(self) -> float:
        """The kernels were added up; the estimate is their mean, so divide by $n$."""
        return self.right("density") * len(self.X)

    @mistake(replaces=weights)
    def weights_not_normalised(self) -> Array:
        """The kernel values were used as weights as they are; divide them by their sum."""
        return self.kernel_values
