"""The components of a mixture: their densities, and their estimates from weighted observations."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.distances import Metric
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product, is_positive_definite
from examgen.solvers.mathematics.probability import log_power

Family = Literal["gaussian", "bernoulli", "binomial", "categorical", "poisson", "exponential"]
CovarianceType = Literal["full", "diagonal", "spherical", "tied"]


@dataclass(frozen=True)
class Mixture:
    weights: Array
    means: Array
    """A row for each component. For Bernoulli, binomial and categorical ones these are probabilities."""
    covariances: Array | None = None


def log_densities(family: Family, X: Array, mixture: Mixture, trials: int) -> Array:
    """Returns ln p(x | component), with a row for each observation and a column for each component."""
    if mixture.covariances is not None:
        pairs = zip(mixture.means, mixture.covariances, strict=True)
        return np.column_stack([_log_gaussian(X, mean, covariance) for mean, covariance in pairs])
    x, means = X[:, None], mixture.means
    if family == "exponential":
        if not means.all():
            raise Refusal("a component has shrunk onto 0, so its density is infinite", input="X")
        logs = -np.log(means) - x / means
    elif family == "categorical":
        logs = log_power(means, x)
    elif family == "poisson":
        logs = log_power(means, x) - means - _log_factorial(x)
    else:
        orders = _log_factorial(trials) - _log_factorial(x) - _log_factorial(trials - x)
        logs = orders + log_power(means, x) + log_power((1 - means).clip(0), trials - x)
    return logs.sum(axis=2)


def _log_gaussian(X: Array, mean: Array, covariance: Array) -> Array:
    if not is_positive_definite(covariance):
        message = "a component has shrunk onto too few points, so its density is infinite"
        raise Refusal(message, "Run fewer rounds, or add `keep_fixed: variances`.", input="iterations")
    distances = Metric("mahalanobis", covariance).of_differences(X - mean)
    return -(distances**2 + np.linalg.slogdet(2 * np.pi * covariance)[1]) / 2


_log_factorial = np.vectorize(lambda n: math.lgamma(n + 1), otypes=[float])


def scatters(X: Array, shares: Array, means: Array) -> Array:
    """Returns for each component the sum of the deviations' outer products, weighted by its shares."""
    deviations = denoised_difference(X, means[:, None])
    return denoised_product(deviations.transpose(0, 2, 1) * shares.T[:, None], deviations)


def constrained(covariances: Array, sizes: Array, kind: CovarianceType) -> Array:
    """Returns the most likely covariances of this kind, from the most likely full ones."""
    identity = np.eye(covariances.shape[1])
    if kind == "tied":
        return np.array([np.average(covariances, axis=0, weights=sizes)] * len(sizes))
    if kind == "spherical":
        return covariances.diagonal(axis1=1, axis2=2).mean(axis=1)[:, None, None] * identity
    return covariances * identity if kind == "diagonal" else covariances


def covariance_parameters(kind: CovarianceType, components: int, dimensions: int) -> int:
    """Returns the number of free parameters in all the covariances."""
    full = dimensions * (dimensions + 1) // 2
    if kind == "tied":
        return full
    return components * {"full": full, "diagonal": dimensions, "spherical": 1}[kind]
