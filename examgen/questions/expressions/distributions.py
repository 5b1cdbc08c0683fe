"""The densities and probabilities that expressions can call, each for one value."""

import math
from collections.abc import Callable

import numpy as np

from examgen.solvers.statistics.special_functions import log_beta, log_choose, log_power


def _exp(x: float) -> float:
    """Uses numpy, which reports an underflow, so that a density too small for floats is not keyed as 0."""
    return float(np.exp(x))


def _normal_pdf(x: float, mean: float = 0, sd: float = 1) -> float:
    return _exp(-(((x - mean) / sd) ** 2) / 2) / (sd * math.sqrt(2 * math.pi))


def _normal_cdf(x: float, mean: float = 0, sd: float = 1) -> float:
    z = (mean - x) / (sd * math.sqrt(2))
    return math.erfc(z) / 2 or _exp(-z * z)  # The second term reports the underflow of the first.


def _binomial_pmf(k: float, n: float, p: float) -> float:
    if k % 1 or not 0 <= k <= n:
        return 0
    ways = log_choose(n, k)
    return _exp(ways + log_power(p, k) + log_power(1 - p, n - k))


def _poisson_pmf(k: float, mean: float) -> float:
    return _exp(log_power(mean, k) - mean - math.lgamma(k + 1)) if k >= 0 and not k % 1 else 0


def _beta_pdf(x: float, a: float, b: float) -> float:
    scale = -log_beta(a, b)
    return _exp(scale + log_power(x, a - 1) + log_power(1 - x, b - 1)) if 0 <= x <= 1 else 0


def _gamma_pdf(x: float, shape: float, rate: float) -> float:
    scale = shape * math.log(rate) - math.lgamma(shape)
    return _exp(scale + log_power(x, shape - 1) - rate * x) if x >= 0 else 0


DISTRIBUTIONS: dict[str, Callable[..., float]] = {
    "normal_pdf": _normal_pdf,
    "normal_cdf": _normal_cdf,
    "binomial_pmf": _binomial_pmf,
    "poisson_pmf": _poisson_pmf,
    "beta_pdf": _beta_pdf,
    "gamma_pdf": _gamma_pdf,
}
