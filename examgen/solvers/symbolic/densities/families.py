"""The standard families that a posterior is recognised as, by the functions of θ in its logarithm."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import sympy as sp

from examgen.solvers.symbolic.densities.model import Ends
from examgen.solvers.symbolic.densities.quadrature import log_value
from examgen.solvers.symbolic.inputs import WHOLE_LINE
from examgen.text.formulas.values import Expr, evaluate, zeta

Terms = dict[Expr, Expr]
"""The coefficient of each function of θ in a log density."""

_POSITIVE = (sp.S.Zero, sp.oo)
_UNIT = (sp.S.Zero, sp.S.One)
a, b = sp.symbols("first second", cls=sp.Dummy)


@dataclass(frozen=True)
class Family:
    """A family of densities. In its formulas, `a` and `b` stand for the two hyperparameters."""

    name: str
    hyperparameters: tuple[str, str]
    density: Expr
    mean: Expr
    mode: Expr
    positive: tuple[Expr, ...] = (a, b)
    """What must be positive for the density to be proper."""
    has_mean: Expr = sp.S.One
    """What must be positive for the mean to exist."""

    def mean_at(self, first: float, second: float, rule: Expr = None) -> float:
        """Returns the mean for these hyperparameters, or what another `rule` gives, without overflow."""
        rule, values = self.mean if rule is None else rule, {a: first, b: second}
        return float(np.exp(log_value(rule, values)) if rule.has(sp.gamma, zeta) else evaluate(rule, values))


def usual_range(terms: Terms, theta: Expr) -> Ends:
    """Returns the range of the family whose log density has these terms."""
    if sp.log(1 - theta) in terms:
        return _UNIT
    return WHOLE_LINE if theta**2 in terms and terms.keys() <= {theta, theta**2} else _POSITIVE


def recognise(terms: Terms, theta: Expr, ends: Ends, whole: bool) -> tuple[Family, Ends] | None:
    """Returns the family of the density with this logarithm on this interval, and its two hyperparameters."""
    rest = dict(terms)
    exponent = rest.pop(sp.log(theta), sp.S.Zero)
    if ends[1] == sp.oo and ends[0] not in (0, -sp.oo) and not rest:
        return (_discrete_pareto if whole else _pareto)(theta), (-exponent - 1, ends[0])
    if whole:
        return None
    if ends == _UNIT and rest.keys() <= {sp.log(1 - theta)}:
        return _beta(theta), (exponent + 1, rest.get(sp.log(1 - theta), sp.S.Zero) + 1)
    if ends == WHOLE_LINE and theta**2 in rest and terms.keys() <= {theta, theta**2}:
        variance = -1 / (2 * rest[theta**2])
        return _normal(theta), (rest.get(theta, 0) * variance, variance)
    if ends == _POSITIVE and len(rest) == 1:
        ((function, coefficient),) = rest.items()
        base, power = function.as_base_exp()
        if base == theta and power.is_Rational:
            return _gamma_in_power(theta, power), ((exponent + 1) / power, -coefficient)
    return None


@cache
def _beta(theta: Expr) -> Family:
    density = sp.gamma(a + b) / (sp.gamma(a) * sp.gamma(b)) * theta ** (a - 1) * (1 - theta) ** (b - 1)
    return Family("beta", ("a", "b"), density, a / (a + b), (a - 1) / (a + b - 2))


@cache
def _normal(theta: Expr) -> Family:
    density = sp.exp(-((theta - a) ** 2) / (2 * b)) / sp.sqrt(2 * sp.pi * b)
    return Family("normal", ("mean", "variance"), density, a, a, positive=(b,))


@cache
def _pareto(theta: Expr) -> Family:
    return Family(
        "Pareto", ("shape", "scale"), a * b**a / theta ** (a + 1), a * b / (a - 1), b, has_mean=a - 1
    )


@cache
def _discrete_pareto(theta: Expr) -> Family:
    total = zeta(a + 1, b)
    density, mean = 1 / (total * theta ** (a + 1)), zeta(a, b) / total
    return Family("discrete Pareto", ("shape", "scale"), density, mean, b, has_mean=a - 1)


@cache
def _gamma_in_power(theta: Expr, power: Expr) -> Family:
    """Returns the family in which θ to this power has a gamma distribution."""
    density = abs(power) * b**a / sp.gamma(a) * theta ** (a * power - 1) * sp.exp(-b * theta**power)
    mode = ((a - 1 / power) / b) ** (1 / power)
    if power == 1:
        return Family("gamma", ("shape", "rate"), density, a / b, mode)
    if power == -1:
        return Family("inverse gamma", ("shape", "scale"), density, b / (a - 1), mode, has_mean=a - 1)
    mean = b ** (-1 / power) * sp.gamma(a + 1 / power) / sp.gamma(a)
    return Family("generalised gamma", ("shape", "rate"), density, mean, mode, has_mean=a + 1 / power)
