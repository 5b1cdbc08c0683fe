import numpy as np
import pytest
from scipy import optimize, stats
from support.solving.symbolic import assert_equal, over, solved

from examgen.solvers.base import Refusal

BERNOULLI = "t^x * (1 - t)^(1 - x)"
NORMAL = "exp(-(x - m)^2 / (2 * s^2)) / (s * sqrt(2 * pi))"

ONE_PARAMETER = {
    "t * (1 - t)^(x - 1)": lambda t: stats.geom(t),
    "binomial(x + 2, x) * t^3 * (1 - t)^x": lambda t: stats.nbinom(3, t),
    "binomial(12, x) * t^x * (1 - t)^(12 - x)": lambda t: stats.binom(12, t),
    "(9 * t)^x * exp(-9 * t) / factorial(x)": lambda t: stats.poisson(9 * t),
    "x / t^2 * exp(-x^2 / (2 * t^2))": lambda t: stats.rayleigh(scale=t),
    "t^3 * x^2 * exp(-t * x) / 2": lambda t: stats.gamma(3, scale=1 / t),
    "x^(t - 1) * exp(-x) / gamma(t)": lambda t: stats.gamma(t),
    "t * 2.5^t / x^(t + 1)": lambda t: stats.pareto(t, scale=2.5),
    "1.5 / t * (x / t)^0.5 * exp(-(x / t)^1.5)": lambda t: stats.weibull_min(1.5, scale=t),
    "exp(-abs(x - 3) / t) / (2 * t)": lambda t: stats.laplace(3, t),
    "exp(-(x - 250)^2 / (2 * t))  / sqrt(2 * pi * t)": lambda t: stats.norm(250, t**0.5),
    "exp(-(x - t)^2 / 0.02)": lambda t: stats.norm(t, 0.1),
    "exp(t - x - exp(t - x))": lambda t: stats.gumbel_r(t),
    "sigmoid(3 * t)^x * (1 - sigmoid(3 * t))^(1 - x)": lambda t: stats.bernoulli(1 / (1 + np.exp(-3 * t))),
    "t * x^(t - 1)": lambda t: stats.powerlaw(t),
    "exp(-(x - t)^2 / (2 * t^2)) / (t * sqrt(2 * pi))": lambda t: stats.norm(t, t),
}


@pytest.mark.parametrize("density", ONE_PARAMETER)
def test_agrees_with_a_numeric_search(density):
    family = ONE_PARAMETER[density]
    data = family(0.4).rvs(25, random_state=2)

    def cost(t):
        return -getattr(family(t), "logpmf" if data.dtype.kind == "i" else "logpdf")(data).sum()

    best = optimize.minimize_scalar(cost, bounds=(0.01, 0.99), options={"xatol": 1e-8}).x
    solver = solved("mle", density=density, data=data)
    assert solver.estimate == pytest.approx(best, rel=1e-5)
    if "gamma" not in density:
        assert float(over(solver.estimator, data)) == pytest.approx(best, rel=1e-5)


def test_several_parameters_agree_with_scipy():
    data = stats.gamma(3).rvs(41, random_state=2)
    shape, _, scale = stats.gamma.fit(data, floc=0)
    spread, _, median = stats.lognorm.fit(data, floc=0)
    power, _, least = stats.pareto.fit(data, floc=0)
    cases = {
        NORMAL: stats.norm.fit(data),
        "exp(-(log(x) - m)^2 / (2 * s^2)) / (x * s * sqrt(2 * pi))": (np.log(median), spread),
        "exp(-abs(x - m) / s) / (2 * s)": stats.laplace.fit(data),
        "x^(m - 1) * exp(-x / s) / (gamma(m) * s^m)": (shape, scale),
        "indicator(x >= s) * m * s^m / x^(m + 1)": (power, least),
        "indicator(m <= x <= s) / (s - m)": (data.min(), data.max()),
    }
    for density, (m, s) in cases.items():
        assert solved("mle", density=density, data=data).estimate == pytest.approx({"m": m, "s": s}, rel=1e-6)


def test_a_variance_survives_a_large_mean():
    data = 1e9 + np.array([0.5, 1.5, 4.0])
    assert solved("mle", density=NORMAL, data=data).estimate["s"] == pytest.approx(data.std(), rel=1e-9)


def test_a_symbol_called_x_min_is_not_the_least_observation():
    pareto = {"density": "a * x_min^a / x^(a + 1)", "support": ["x_min", None], "data": [2, 8]}
    assert_equal(solved("mle", **pareto, parameter="a").estimate, "1 / log(4 / x_min)")
    assert solved("mle", **pareto).estimate == pytest.approx({"a": 1 / np.log(2), "x_min": 2})


def test_constants_stay_in_the_estimator():
    solver = solved("mle", density="k / t * (x / t)^(k - 1) * exp(-(x / t)^k)", parameter="t")
    assert_equal(over(solver.maximiser, [2, 3]), "((2**k + 3**k) / 2)**(1 / k)")
    solver = solved("mle", density="binomial(n, x) * t^x * (1 - t)^(n - x)", parameter="t", data=[3, 4])
    assert_equal(solver.estimate, "7 / (2 * n)")


@pytest.mark.parametrize(
    ("given", "estimate"),
    [
        ({"density": BERNOULLI, "data": [1, 1, 1]}, 1),
        ({"density": BERNOULLI, "data": [1, 1, 0], "bounds": [0, 0.5]}, 0.5),
        ({"density": "t^x * exp(-t) / factorial(x)", "data": [0, 0], "bounds": [0, None]}, 0),
        ({"density": "1 / t", "support": [0, "t"], "data": [2, 7, 3]}, 7),
        ({"density": "1 / t", "support": [0, "t"], "data": [2, 7, 3], "bounds": [9, 12]}, 9),
        ({"density": "indicator(x <= t) / t", "data": [2, 7.5, 3]}, 7.5),
        ({"density": "1 / t", "support": [1, "t"], "discrete": True, "data": [2, 7, 3]}, 7),
        ({"density": "1 / (2 * t)", "support": ["-t", "t"], "data": [2, -7, 3]}, 7),
        ({"density": "1 / t", "support": ["t", "2 * t"], "data": [4, 7, 5]}, 3.5),
        ({"density": "3 * t^3 / x^4", "support": ["t", None], "data": [4, 7, 5]}, 4),
        ({"density": "exp(1 - x / t) / t", "support": ["t", None], "data": [4, 7, 5]}, 4),
    ],
)
def test_maxima_at_a_boundary(given, estimate):
    assert solved("mle", **given).estimate == estimate


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"density": "1 / (pi * (1 + (x - t)^2))", "data": [1, 2, 9]}, "no closed form"),
        ({"density": "t * x^(t - 1) * exp(-x^t)"}, "no closed form"),
        ({"density": "x^(t - 1) * exp(-x) / gamma(t)"}, "no closed form"),
        ({"density": "1 / t"}, "depend on the parameter"),
        ({"density": "1 / t", "bounds": [1, 10], "data": [2, 3]}, "depend on the parameter"),
        ({"density": "3 * t^3 / x^4", "bounds": [0, 9], "data": [2, 3]}, "depend on the parameter"),
        ({"density": "a * t^a / x^(a + 1)"}, "depend on the parameter"),
        ({"density": "exp(1 - x / t) / t"}, "depend on the parameter"),
        ({"density": "2 * (t - x) / t^2", "support": [0, "t"]}, "no closed form"),
        ({"density": "1", "support": ["t", "t + 1"]}, "not unique"),
        ({"density": "1 / t", "support": ["t", "2 * t"], "data": [1, 5]}, "impossible"),
        ({"density": "1 / t", "support": [0, "t"], "bounds": [0, 3], "data": [5]}, "impossible"),
        ({"density": "t * exp(-t * x^2)"}, "add up to 1"),
        ({"density": "t * exp(-t * x)", "data": [0, 0]}, "no maximum"),
        ({"density": "t * exp(-t * x)", "data": [3, -1]}, "-1 cannot be observed"),
        ({"density": BERNOULLI, "data": [0, 0.5]}, "0.5 cannot be observed"),
        ({"density": NORMAL, "data": [1.1, 1.1, 1.1]}, "no maximum"),
        ({"density": "t * exp(-t * y)"}, "variable 'x' does not occur"),
        ({"density": BERNOULLI, "parameter": "theta"}, "'theta' does not occur"),
        ({"density": BERNOULLI, "bounds": [1, 0]}, "lower end first"),
    ],
)
def test_says_when_there_is_no_estimator(given, message):
    with pytest.raises(Refusal, match=message):
        solved("mle", **given)


def test_mistakes_carry_through_to_the_estimate():
    solver = solved("mle", density="x / t^2 * exp(-x^2 / (2 * t^2))", data=[1, 3])
    by_hand = {
        ("root-not-taken",): 10 / 4,
        ("function-of-sum",): 2,
        ("factor-in-exponent-lost",): 5**0.5,
        ("plain-sum", "normaliser-counted-once"): 2**0.5,
    }
    assert {names: solver.with_mistakes(names).estimate for names in by_hand} == pytest.approx(by_hand)
