"""The named distributions of a vector."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from examgen.solvers.inputs import Array
from examgen.solvers.mathematics import exact
from examgen.solvers.statistics.special_functions import log_power


@dataclass(frozen=True)
class VectorLaw:
    log_density: Callable[[Array], float]
    mean: Array
    variance: Array
    discrete: bool = False


def multivariate_normal(mean: Array, covariance: Array) -> VectorLaw:
    precision, constant = exact.inverse(covariance), np.linalg.slogdet(2 * math.pi * covariance)[1]
    return VectorLaw(lambda x: -float((x - mean) @ precision @ (x - mean) + constant) / 2, mean, covariance)


def multinomial(n: float, p: Array) -> VectorLaw:
    def log_mass(x: Array) -> float:
        if x.sum() != n or x.min() < 0 or (x % 1).any():
            return -math.inf
        return math.lgamma(n + 1) + sum(map(log_power, p, x)) - sum(map(math.lgamma, x + 1))

    return VectorLaw(log_mass, n * p, n * (np.diag(p) - np.outer(p, p)), discrete=True)


def dirichlet(alpha: Array) -> VectorLaw:
    def log_density(x: Array) -> float:
        if abs(x.sum() - 1) > 1e-9 or x.min() < 0:
            return -math.inf
        return math.lgamma(alpha.sum()) + sum(map(log_power, x, alpha - 1)) - sum(map(math.lgamma, alpha))

    mean = alpha / alpha.sum()
    return VectorLaw(log_density, mean, (np.diag(mean) - np.outer(mean, mean)) / (alpha.sum() + 1))


VECTOR_FAMILIES: Mapping[str, tuple[str, Callable[..., VectorLaw]]] = {
    "multivariate-normal": ("mean covariance", multivariate_normal),
    "multinomial": ("n probabilities", multinomial),
    "dirichlet": ("alpha", dirichlet),
}
