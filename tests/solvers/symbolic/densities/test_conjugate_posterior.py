import numpy as np
import pytest
import sympy as sp
from scipy import integrate, stats
from support.solving.symbolic import solved

from examgen.solvers.base import Refusal

DATA = np.array([2.0, 5.0, 3.0])
EXPONENTIAL = "t * exp(-t * x)"
CASES = [
    ("beta", "t * (1 - t)^(x - 1)", "t * (1 - t)^3", stats.geom.pmf, (0, 1)),
    ("gamma", "t^x * exp(-t) / factorial(x)", "1 / sqrt(t)", stats.poisson.pmf, (0, 40)),
    (
        "gamma",
        "t * 1.5^t / x^(t + 1)",
        "t * exp(-3 * t)",
        lambda x, t: stats.pareto.pdf(x, t, scale=1.5),
        (0, 30),
    ),
    (
        "inverse gamma",
        "x / t * exp(-x^2 / (2 * t))",
        "t^-4 * exp(-2 / t)",
        lambda x, t: stats.rayleigh.pdf(x, scale=t**0.5),
        (0, np.inf),
    ),
    (
        "generalised gamma",
        "x / t^2 * exp(-x^2 / (2 * t^2))",
        "1 / t",
        lambda x, t: stats.rayleigh.pdf(x, scale=t),
        (0, np.inf),
    ),
    (
        "normal",
        "exp(-(x - t)^2 / 8) / sqrt(8 * pi)",
        "exp(-(t + 6)^2)",
        lambda x, t: stats.norm.pdf(x, t, 2),
        (-15, 10),
    ),
    (
        "Pareto",
        "indicator(0 <= x <= t) / t",
        "indicator(t >= 4) / t^3",
        lambda x, t: x * 0 + 1 / t,
        (5, np.inf),
    ),
    (
        "Pareto",
        "indicator(0 <= x <= t) / t",
        "indicator(t >= 8) / t^3",
        lambda x, t: x * 0 + 1 / t,
        (8, np.inf),
    ),
]


@pytest.mark.parametrize(("family", "density", "prior", "likelihood", "ends"), CASES)
def test_agrees_with_numeric_integration(family, density, prior, likelihood, ends):
    solver = solved("conjugate-posterior", density=density, prior=prior, data=DATA)
    prior_at = sp.lambdify(
        "t", sp.sympify(prior.split(")", 1)[1].replace("/", "1/") if "ind" in prior else prior)
    )

    def kernel(t):
        return prior_at(t) * likelihood(DATA, t).prod()

    area, moment = (integrate.quad(lambda t, k=k: t**k * kernel(t), *ends, epsabs=0)[0] for k in (0, 1))
    assert solver.family == family
    assert solver.mean == pytest.approx(moment / area, rel=1e-6)
    at = 1.1 * solver.mean
    assert float(solver.posterior.subs("t", at)) == pytest.approx(kernel(at) / area, rel=1e-6)


def test_many_observations_do_not_overflow():
    data = stats.rayleigh(scale=3).rvs(10_000, random_state=0)
    solver = solved(
        "conjugate-posterior", density="x / t^2 * exp(-x^2 / (2 * t^2))", prior="1 / t", data=data
    )
    assert solver.mean == pytest.approx(np.sqrt(np.mean(data**2) / 2), rel=1e-3)


def test_a_covariate_weights_each_wait():
    given = {"density": "c * t * exp(-c * t * x)", "prior": "t^2 * exp(-4 * t)", "covariate": "c"}
    solver = solved("conjugate-posterior", **given, data=[1, 2], covariate_data=[3, 5])
    assert solver.mean == pytest.approx(5 / 17)
    assert solver.with_mistakes(["plain-sum"]).mean == pytest.approx(5 / 7)
    assert solver.with_mistakes(["mode-for-mean", "prior-dropped"]).mean == pytest.approx(2 / 13)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"density": EXPONENTIAL, "prior": "exp(-t^2)"}, "no conjugate posterior"),
        ({"density": EXPONENTIAL, "prior": 1, "bounds": [0, 5]}, "no conjugate posterior"),
        ({"density": "1 / (pi * (1 + (x - t)^2))", "prior": 1}, "no conjugate prior"),
        ({"density": "1 / t", "prior": "1 / t"}, "depend on the parameter"),
        ({"density": "t^x * (1 - t)^(1 - x)", "prior": "1 / (t * (1 - t))", "data": [1, 1]}, "improper"),
        ({"density": "exp(-(x - t)^2 / 2)", "prior": "exp(-t)"}, "unclear where"),
        ({"density": "t * x^(t - 1)", "prior": 1, "data": [0, 0.5]}, "undefined"),
        ({"density": "a * b * exp(-a * b * x)", "prior": 1}, "one parameter"),
        ({"density": EXPONENTIAL, "prior": "exp(-t * x)"}, "not depend on the data"),
    ],
)
def test_says_when_it_cannot_name_the_posterior(given, message):
    with pytest.raises(Refusal, match=message):
        solved("conjugate-posterior", **given)
