"""The most probable mean of normal data, under a normal or a Laplace prior."""

from typing import Annotated, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import given, require_one_form, require_with
from examgen.solvers.inputs import ONE_OR_MORE, Array, PositiveCount, PositiveVector
from examgen.solvers.mathematics.losses import soft_threshold
from examgen.solvers.mathematics.matrices import Point, Rows, column_means, denoised_difference

Scales = Annotated[PositiveVector, ONE_OR_MORE]
PerDimension = float | Array


def _unwrapped(values: Array) -> PerDimension:
    return values.item() if values.size == 1 else values


class MapEstimate(Solver, name="map-estimate", result="estimate"):
    """The maximum a posteriori estimate of the mean of normal data.

    Dimensions are independent. The noise and the prior take one number for all of them, or one for each.
    Results are numbers in one dimension, and lists in several.

    Also called: MAP, maximum a posteriori, posterior mode, shrinkage, soft thresholding, Gaussian prior,
    Laplace prior, ridge as a prior, lasso as a prior, regularisation strength
    """

    data: Annotated[Rows, ONE_OR_MORE] | None = None
    """The observations: numbers, or a row for each."""
    sample_mean: Point | None = None
    """Their mean, in place of `data`."""
    sample_size: PositiveCount | None = None
    """Their number, with `sample_mean`."""
    noise_variance: Scales
    """The variance σ² of an observation about the unknown mean."""
    prior: Literal["normal", "laplace"] = "normal"
    """The family of the prior."""
    prior_scale: Scales | None = None
    """The standard deviation of a normal prior, or the b of a Laplace density exp(−|θ|/b) / 2b."""
    prior_variance: Scales | None = None
    """The prior's variance, in place of its scale. That of a Laplace prior is 2b²."""
    prior_mean: Point | None = None
    """The centre of the prior: 0 by default."""

    example = {"data": [2.5, 1, 2.5], "noise_variance": 1, "prior": "laplace", "prior_scale": 0.5}

    def check(self) -> None:
        require_one_form(self, "data", "sample_mean")
        require_one_form(self, "prior_scale", "prior_variance")
        require_with(self, "sample_mean", "sample_size")
        require_with(self, "sample_size", "sample_mean")
        for name in given(self, "noise_variance", "prior_scale", "prior_variance", "prior_mean"):
            if len(getattr(self, name)) not in (1, np.size(self.mle)):
                raise Refusal(f"'{name}' should be one number, or one for each dimension", input=name)

    @step
    def count(self) -> int:
        """The number n of observations."""
        return self.sample_size or len(np.asarray(self.data))

    @step
    def mle(self) -> PerDimension:
        """The maximum likelihood estimate, which is the sample mean."""
        return _unwrapped(np.asarray(self.sample_mean) if self.data is None else column_means(self.data))

    @step
    def centre(self) -> PerDimension:
        """The centre of the prior."""
        return 0.0 if self.prior_mean is None else _unwrapped(self.prior_mean)

    @step
    def scale(self) -> PerDimension:
        """The prior's scale."""
        if self.prior_variance is None:
            return _unwrapped(np.asarray(self.prior_scale))
        return _unwrapped(np.sqrt(self.prior_variance / (1 if self.prior == "normal" else 2)))

    @step
    def penalty(self) -> PerDimension:
        """The λ for which the estimate minimises Σ(x − θ)² + λ(θ − centre)², or + λ|θ − centre|."""
        return _unwrapped(
            self.noise_variance / self.scale * (1 / self.scale if self.prior == "normal" else 2)
        )

    @step
    def data_weight(self) -> PerDimension | None:
        """The weight n / (n + λ) of the sample mean, under a normal prior."""
        return self.count / (self.count + self.penalty) if self.prior == "normal" else None

    @step
    def threshold(self) -> PerDimension | None:
        """How far a Laplace prior pulls the sample mean: σ² / (nb)."""
        return self.penalty / (2 * self.count) if self.prior == "laplace" else None

    def shrunk(self, gap: Array) -> Array:
        """Returns what the prior leaves of the gap between its centre and the sample mean."""
        return soft_threshold(gap, self.threshold) if self.data_weight is None else self.data_weight * gap

    @step
    def estimate(self) -> PerDimension:
        """The mode of the posterior."""
        gap = denoised_difference(self.mle, self.centre)
        return _unwrapped(denoised_difference(self.centre, -self.shrunk(gap)))

    @mistake(replaces=penalty)
    def half_lost(self) -> PerDimension:
        """The factor $1/2$ in the log-likelihood was lost, which halves the pull of the prior."""
        return _unwrapped(np.asarray(self.right("penalty") / 2))

    @mistake(replaces=shrunk, only_if=lambda self: self.prior == "laplace")
    def shrunk_past_centre(self, gap: Array) -> Array:
        """The estimate was moved past the centre of the prior; it stops there."""
        return gap - np.sign(gap) * np.asarray(self.threshold)

    @mistake(replaces=estimate)
    def prior_left_out(self) -> PerDimension:
        """This is the maximum likelihood estimate; the prior pulls it towards its centre."""
        return self.mle

    @mistake(replaces=count)
    def one_observation(self) -> int:
        """The sample mean was treated as one observation; the data count $n$ times."""
        return 1
