"""The posterior of a Gaussian's mean, under a Gaussian prior."""

import numpy as np

from examgen.solvers.base import Solver, mistake, step
from examgen.solvers.inputs import Array, PositiveCount
from examgen.solvers.mathematics.exact import inverse
from examgen.solvers.mathematics.matrices import (
    Point,
    Rows,
    Square,
    column_means,
    denoised_difference,
    denoised_product,
    require_covariance,
    require_size,
)


class GaussianMeanPosterior(Solver, name="gaussian-mean-posterior", result="mean"):
    """Posterior of a Gaussian's mean, when its covariance is known and the prior is Gaussian.

    All inputs are variances or covariances, not standard deviations or precisions.

    Also called: normal-normal model, conjugate prior, known variance, MAP estimate of a mean, sensor fusion,
    precision-weighted mean
    """

    commonest = (
        "sample-size-forgotten",
        "weights-swapped",
        "precision-reported",
        "uncertainty-of-mean-ignored",
    )

    X: Rows
    """The observations."""
    observations_per_row: PositiveCount = 1
    """How many observations each row of `X` is the mean of. With it, `X` can be just the sample mean."""
    noise_covariance: Square
    """$\\Sigma$, the covariance of one observation."""
    prior_mean: Point
    """The mean of the prior on μ."""
    prior_covariance: Square
    """The covariance of the prior on μ."""

    example = {"X": [25, 24, 23], "noise_covariance": 4, "prior_mean": 20, "prior_covariance": 9}

    def check(self) -> None:
        size = self.X.shape[1]
        require_size(size, prior_mean=self.prior_mean)
        require_covariance(size, noise_covariance=self.noise_covariance)
        require_covariance(size, prior_covariance=self.prior_covariance)

    @step
    def sample_mean(self) -> Array:
        """The mean of the observations."""
        return column_means(self.X)

    @step
    def prior_precision(self) -> Array:
        """The inverse of the prior's covariance."""
        return inverse(self.prior_covariance)

    @step
    def noise_precision(self) -> Array:
        """The inverse of the noise's covariance."""
        return inverse(self.noise_covariance)

    @step
    def data_precision(self) -> Array:
        """$N \\Sigma^{-1}$, the precision of the sample mean."""
        return len(self.X) * self.observations_per_row * self.noise_precision

    @step
    def precision(self) -> Array:
        """The prior's precision plus the data's."""
        return denoised_difference(self.prior_precision, -self.data_precision)

    @step
    def covariance(self) -> Array:
        """The posterior covariance of μ."""
        return inverse(self.precision)

    @step
    def weighted_sum(self) -> Array:
        """The prior mean and the sample mean, each times its precision."""
        return denoised_difference(
            self.prior_precision @ self.prior_mean, -self.data_precision @ self.sample_mean
        )

    @step
    def mean(self) -> Array:
        """The posterior mean of μ."""
        # The named mistakes in `covariance` concern only what is reported, and must not reach the mean.
        covariance = self.covariance if self.is_revised("covariance") else inverse(self.precision)
        return denoised_product(covariance, self.weighted_sum)

    @step
    def predictive_covariance(self) -> Array:
        """The covariance of the next observation."""
        return self.covariance + self.noise_covariance

    @mistake(replaces=data_precision)
    def sample_size_forgotten(self) -> Array:
        """Every observation adds its precision, so that of the data has the factor $N$."""
        return self.noise_precision

    @mistake(replaces=data_precision)
    def one_observation_too_few(self) -> Array:
        """The precision of the data has the factor $N$, not $N - 1$."""
        return (len(self.X) * self.observations_per_row - 1) * self.noise_precision

    @mistake(replaces=prior_precision)
    def prior_ignored(self) -> Array:
        """The prior was ignored; its precision adds to that of the data."""
        return np.zeros_like(self.prior_covariance)

    @mistake(replaces=prior_precision)
    def prior_standard_deviation(self) -> Array:
        """The prior's precision is the inverse of its variance, not of its standard deviation."""
        return np.diag(self.prior_covariance.diagonal() ** -0.5)

    @mistake(replaces=noise_precision)
    def noise_standard_deviation(self) -> Array:
        """An observation's precision is the inverse of its variance, not of its standard deviation."""
        return np.diag(self.noise_covariance.diagonal() ** -0.5)

    @mistake(replaces=noise_precision)
    def noise_variance_squared(self) -> Array:
        """The variance of the observations was squared, as if it were a standard deviation."""
        return inverse(self.noise_covariance @ self.noise_covariance)

    @mistake(replaces=weighted_sum)
    def weights_swapped(self) -> Array:
        """The weights were swapped: each mean is weighted by its own precision."""
        return self.data_precision @ self.prior_mean + self.prior_precision @ self.sample_mean

    @mistake(replaces=weighted_sum)
    def prior_mean_dropped(self) -> Array:
        """The prior mean was left out of the weighted average, as if it were 0."""
        return self.data_precision @ self.sample_mean

    @mistake(replaces=mean)
    def plain_average(self) -> Array:
        """The prior mean and the sample mean are weighted by their precisions, not equally."""
        return (self.prior_mean + self.sample_mean) / 2

    @mistake(replaces=covariance)
    def variances_added(self) -> Array:
        """The variances of the prior and of the sample mean were added; it is the precisions that add."""
        return self.prior_covariance + inverse(self.data_precision)

    @mistake(replaces=covariance)
    def precision_reported(self) -> Array:
        """The posterior precision was not inverted to give the variance."""
        return self.precision

    @mistake(replaces=covariance)
    def standard_deviation_reported(self) -> Array:
        """The posterior standard deviation was used in place of the variance."""
        return np.diag(inverse(self.precision).diagonal() ** 0.5)

    @mistake(replaces=covariance)
    def predictive_for_posterior(self) -> Array:
        """The variance of one observation was added too often; only a prediction adds it, and once."""
        return inverse(self.precision) + self.noise_covariance

    @mistake(replaces=predictive_covariance)
    def posterior_for_predictive(self) -> Array:
        """This is the uncertainty of the mean alone; the next observation adds its own variance."""
        return self.covariance

    @mistake(replaces=predictive_covariance)
    def uncertainty_of_mean_ignored(self) -> Array:
        """The mean is not known exactly, so its posterior variance adds to that of an observation."""
        return self.noise_covariance
