import pytest
import sympy as sp
from scipy import stats
from support.solving.symbolic import assert_equal, solved

from examgen.solvers.base import Refusal

FAMILIES = {
    "a * (1 - a)^(x - 1)": stats.geom(0.3),
    "binomial(x + 3, x) * a^4 * (1 - a)^x": stats.nbinom(4, 0.3),
    "x / b^2 * exp(-x^2 / (2 * b^2))": stats.rayleigh(scale=1.7),
    "a^b * x^(b - 1) * exp(-a * x) / gamma(b)": stats.gamma(1.7, scale=1 / 0.3),
    "b * 1.5^b / x^(b + 1)": stats.pareto(1.7, scale=1.5),
    "exp(-(log(x) - a)^2 / (2 * b^2)) / (x * b * sqrt(2 * pi))": stats.lognorm(1.7, scale=1.3498588075760032),
    "sqrt(b / (2 * pi * x^3)) * exp(-b * (x - a)^2 / (2 * a^2 * x))": stats.invgauss(0.3 / 1.7, scale=1.7),
    "b * x^(b - 1) / (1 + x)^(b + 1)": stats.betaprime(1.7, 1),
}


@pytest.mark.parametrize("density", FAMILIES)
def test_the_form_gives_scipys_density_and_moments(density):
    solver, reference = solved("exponential-family", density=density), FAMILIES[density]
    x = sp.Symbol("x")
    natural = {
        name: eta.subs({"a": 0.3, "b": 1.7}) for name, eta in zip(solver.names, solver.eta, strict=True)
    }
    exponent = sum(natural[name] * u for name, u in zip(solver.names, solver.u, strict=True))
    value = (solver.h * solver.g.subs(natural) * sp.exp(exponent)).subs(x, 2)
    assert float(value) == pytest.approx(reference.pmf(2) if hasattr(reference, "pmf") else reference.pdf(2))
    assert len(solver.eta) == len(solver.parameters)
    mean = reference.expect(sp.lambdify(x, solver.u[0]))
    assert float(solver.expected_u[0].subs(natural)) == pytest.approx(mean, rel=1e-5)


def test_a_curved_family_has_no_mean_from_its_partition_function():
    solver = solved("exponential-family", density="exp(-(x - t)^2 / (2 * t^2)) / (t * sqrt(2 * pi))")
    assert len(solver.eta) == 2
    assert solver.expected_u is None


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"density": "1 / (pi * (1 + (x - t)^2))"}, "no exponential-family form"),
        ({"density": "exp(-abs(x - t)) / 2"}, "no exponential-family form"),
        ({"density": "indicator(0 <= x <= t) / t"}, "support depends"),
        ({"density": "1 / t"}, "depend on the parameter"),
        ({"density": "a * m^a / x^(a + 1)"}, "depend on the parameter"),
        ({"density": "t * exp(-t * x)", "natural": ["p", "q"]}, "1 different name"),
    ],
)
def test_says_when_there_is_no_such_form(given, message):
    with pytest.raises(Refusal, match=message):
        solved("exponential-family", **given)


def test_a_wrong_natural_parameter_carries_into_g():
    solver = solved("exponential-family", density="t^x * (1 - t)^(1 - x)")
    assert_equal(solver.with_mistakes(["logarithm-forgotten"]).g, "1 / (1 + eta1)")
    assert_equal(solver.with_mistakes(["term-of-exponent-missed"]).g, "1 - exp(eta1)")
    assert_equal(solver.with_mistakes(["sign-of-log-partition"]).g, "1 + exp(eta1)")
