"""The named distributions of one variable."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import exp, expm1, inf, lgamma, log, pi

from examgen.solvers.base import out_of_range
from examgen.solvers.statistics.special_functions import (
    Tails,
    beta_tails,
    gamma_tails,
    least_reaching,
    log_beta,
    log_choose,
    log_power,
    normal_tails,
    symmetric_tails,
    t_tails,
)


@dataclass(frozen=True)
class Law:
    """A distribution with its parameters put in. Its two functions are called only between its ends."""

    log_inside: Callable[[float], float]
    tails_inside: Callable[[float], Tails]
    mean: float | None
    variance: float | None
    low: float = -inf
    high: float = inf
    discrete: bool = False

    def log_density(self, x: float) -> float:
        is_possible = self.low <= x <= self.high and not (self.discrete and x % 1)
        return self.log_inside(x) if is_possible else -inf

    def tails(self, x: float) -> Tails:
        """Returns P(X ≤ x) and P(X > x)."""
        if x < self.low or x >= self.high:
            return (0.0, 1.0) if x < self.low else (1.0, 0.0)
        return self.tails_inside(math.floor(x) if self.discrete else x)

    def quantile(self, level: float) -> float:
        """Returns the least x with P(X ≤ x) at least `level`, which lies strictly between 0 and 1."""
        slack = 1e-12 * self.discrete  # A step that is exactly at the level reaches it.

        def reaches(x: float) -> bool:
            below, above = self.tails(x)
            return below >= level * (1 - slack) if level <= 0.5 else above <= (1 - level) * (1 + slack)

        if not self.discrete and self.mean is not None and self.tails(self.mean)[0] == level:
            return self.mean
        found = least_reaching(reaches, high=1e15 if self.discrete else 1e150)
        if not reaches(found) or found < -1e149:
            raise out_of_range()
        return 0.0 if self.low < 0 and abs(found) < 1e-150 else found


def _exponential_tails(exponent: float) -> Tails:
    return -expm1(-exponent), exp(-exponent)


def normal(mean: float, variance: float) -> Law:
    sd = math.sqrt(variance)
    return Law(
        lambda x: -(((x - mean) / sd) ** 2 + log(2 * pi * variance)) / 2,
        lambda x: normal_tails((x - mean) / sd),
        mean,
        variance,
    )


def log_normal(mu: float, sigma: float) -> Law:
    inner = normal(mu, sigma**2)
    return Law(
        lambda x: inner.log_density(log(x)) - log(x) if x else -inf,
        lambda x: inner.tails(log_power(x, 1)),
        exp(mu + sigma**2 / 2),
        expm1(sigma**2) * exp(2 * mu + sigma**2),
        low=0,
    )


def uniform(low: float, high: float) -> Law:
    width = high - low
    return Law(
        lambda _: -log(width),
        lambda x: ((x - low) / width, (high - x) / width),
        (low + high) / 2,
        width**2 / 12,
        low,
        high,
    )


def gamma(shape: float, rate: float) -> Law:
    return Law(
        lambda x: shape * log(rate) - lgamma(shape) + log_power(x, shape - 1) - rate * x,
        lambda x: gamma_tails(rate * x, shape),
        shape / rate,
        shape / rate / rate,
        low=0,
    )


def beta(a: float, b: float) -> Law:
    return Law(
        lambda x: log_power(x, a - 1) + log_power(1 - x, b - 1) - log_beta(a, b),
        lambda x: beta_tails(x, a, b),
        a / (a + b),
        a * b / ((a + b) ** 2 * (a + b + 1)),
        low=0,
        high=1,
    )


def laplace(mean: float, scale: float) -> Law:
    return Law(
        lambda x: -abs(x - mean) / scale - log(2 * scale),
        lambda x: symmetric_tails(x - mean, exp(-abs(x - mean) / scale) / 2),
        mean,
        2 * scale**2,
    )


def student_t(df: float) -> Law:
    return Law(
        lambda x: -(df + 1) / 2 * math.log1p(x * x / df) - log(df) / 2 - log_beta(df / 2, 0.5),
        lambda x: t_tails(x, df),
        0.0 if df > 1 else None,
        df / (df - 2) if df > 2 else None,
    )


def pareto(shape: float, minimum: float) -> Law:
    return Law(
        lambda x: log(shape / x) - shape * log(x / minimum),
        lambda x: _exponential_tails(shape * log(x / minimum)),
        shape * minimum / (shape - 1) if shape > 1 else None,
        shape * (minimum / (shape - 1)) ** 2 / (shape - 2) if shape > 2 else None,
        low=minimum,
    )


def binomial(n: float, p: float) -> Law:
    return Law(
        lambda k: log_choose(n, k) + log_power(p, k) + log_power(1 - p, n - k),
        lambda k: beta_tails(1 - p, n - k, k + 1, p),
        n * p,
        n * p * (1 - p),
        low=0,
        high=n,
        discrete=True,
    )


def poisson(rate: float) -> Law:
    return Law(
        lambda k: log_power(rate, k) - rate - lgamma(k + 1),
        lambda k: gamma_tails(rate, k + 1)[::-1],
        rate,
        rate,
        low=0,
        discrete=True,
    )


def negative_binomial(r: float, p: float, start: float = 0) -> Law:
    """Returns the law of `start` plus the number of failures before success number r."""
    return Law(
        lambda k: log_choose(k - start + r - 1, k - start) + r * log(p) + log_power(1 - p, k - start),
        lambda k: beta_tails(p, r, k - start + 1),
        start + r * (1 - p) / p,
        r * (1 - p) / p**2,
        low=start,
        discrete=True,
    )


def _listed(log_mass: Callable[[float], float], mean: float, variance: float, low: float, high: float) -> Law:
    """Returns a discrete law whose tails are found by adding its masses."""
    masses = [exp(log_mass(k)) for k in range(int(low), int(high) + 1)]

    def tails(k: float) -> Tails:
        cut = int(k - low) + 1
        return math.fsum(masses[:cut]), math.fsum(masses[cut:])

    return Law(log_mass, tails, mean, variance, low, high, discrete=True)


def hypergeometric(population: float, successes: float, draws: float) -> Law:
    failures, share = population - successes, successes / population
    return _listed(
        lambda k: log_choose(successes, k) + log_choose(failures, draws - k) - log_choose(population, draws),
        draws * share,
        draws * share * (1 - share) * (population - draws) / max(population - 1, 1),
        max(0, draws - failures),
        min(draws, successes),
    )


def discrete_uniform(low: float, high: float) -> Law:
    n = high - low + 1
    return Law(
        lambda _: -log(n),
        lambda k: ((k - low + 1) / n, (high - k) / n),
        (low + high) / 2,
        (n * n - 1) / 12,
        low,
        high,
        discrete=True,
    )


def categorical(p: list[float]) -> Law:
    mean = sum(k * each for k, each in enumerate(p))
    variance = sum((k - mean) ** 2 * each for k, each in enumerate(p))
    return _listed(lambda k: log_power(p[int(k)], 1), mean, variance, 0, len(p) - 1)


FAMILIES: Mapping[str, tuple[str, Callable[..., Law]]] = {
    "normal": ("mean variance", normal),
    "log-normal": ("mu sigma", log_normal),
    "uniform": ("low high", uniform),
    "exponential": ("rate", lambda rate: gamma(1, rate)),
    "gamma": ("shape rate", gamma),
    "chi-square": ("df", lambda df: gamma(df / 2, 0.5)),
    "beta": ("a b", beta),
    "laplace": ("mean scale", laplace),
    "student-t": ("df", student_t),
    "pareto": ("shape minimum", pareto),
    "bernoulli": ("p", lambda p: binomial(1, p)),
    "binomial": ("n p", binomial),
    "poisson": ("rate", poisson),
    "geometric": ("p start", lambda p, start: negative_binomial(1, p, start)),
    "negative-binomial": ("r p", negative_binomial),
    "hypergeometric": ("population successes draws", hypergeometric),
    "discrete-uniform": ("low high", discrete_uniform),
    "categorical": ("probabilities", categorical),
}
"""The names of each family's parameters, and the function that takes them."""
