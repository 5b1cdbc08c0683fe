"""Problems whose answers are known by hand: bounds, covariates, edges, several roots, whole numbers."""

import numpy as np
import pytest
import sympy as sp
from scipy import optimize, special, stats
from support.solving.symbolic import assert_equal, over, solved

from examgen.solvers.base import Refusal
from examgen.text.formulas.comparing import same_formula

BERNOULLI = "t^x * (1 - t)^(1 - x)"
POISSON = "t^x * exp(-t) / factorial(x)"
UNIT_NORMAL = "exp(-(x - t)^2 / 2) / sqrt(2 * pi)"
NORMAL = "exp(-(x - m)^2 / (2 * s^2)) / (s * sqrt(2 * pi))"
CURVED = "exp(-(x - t)^2 / (2 * t^2)) / sqrt(2 * pi * t^2)"
WITH_COVARIATE = {"variable": "y", "parameter": "t", "covariate": "x"}
SCALED_UNIFORM = WITH_COVARIATE | {"density": "1 / (t * x)", "support": [0, "t * x"]}
SHIFTED = WITH_COVARIATE | {"density": "exp(-(y - t * x)) * indicator(y >= t * x)"}
TANKS = {"density": "1 / N", "support": [1, "N"], "discrete": True}


def pairs(data, covariates):
    return {"data": data, "covariate_data": covariates}


@pytest.mark.parametrize(
    ("density", "bounds", "data", "estimate"),
    [
        (BERNOULLI, [0.5, 1], [0, 0, 1], 1 / 2),
        (BERNOULLI, [0.5, 1], [0, 1, 1], 2 / 3),
        (BERNOULLI, [0.001, 0.999], [0, 0], 0.001),
        ("(t / 2 + 1 / 4)^x * (3 / 4 - t / 2)^(1 - x)", [0, 1], [1, 1, 1, 1, 0], 1),
        ("(t / 2 + 1 / 4)^x * (3 / 4 - t / 2)^(1 - x)", [0, 1], [0, 0, 0, 0, 1], 0),
        (UNIT_NORMAL, [0, None], [-3, 1], 0),
        (UNIT_NORMAL, [-100, None], [-300, 1], -100),
        (UNIT_NORMAL, [-1, 1], [3, 1], 1),
        (POISSON, [2, None], [0, 1], 2),
        (POISSON, [0, 1000], [3000, 1000], 1000),
        ("(t + 3)^x * exp(-t - 3) / factorial(x)", [0, None], [1, 2], 0),
        ("t * exp(-t * x)", [0, 2], [0.1, 0.2], 2),
        ("exp(-x^2 / (2 * t)) / sqrt(2 * pi * t)", [1, None], [0.1, -0.2], 1),
        ("t * x^(t - 1)", [1, None], [0.1, 0.2], 1),
        ("t * (1 - t)^(x - 1)", [0.25, 0.75], [9, 7], 0.25),
        ("exp(-t * x) * (1 - exp(-t))^(1 - x)", None, [1, 0, 0], np.log(3)),
        (CURVED, None, [1, 3], 6**0.5 - 1),
        (CURVED, None, [-1, -3], 1 - 6**0.5),
        (CURVED, [0, None], [-1, -3], 1 + 6**0.5),
        ("exp(-(x - t)^2 / (2 * t)) / sqrt(2 * pi * t)", None, [1, -3], (21**0.5 - 1) / 2),
    ],
)
def test_the_formula_gives_the_maximum_as_the_data_do(density, bounds, data, estimate):
    given = {"density": density, "bounds": bounds}
    assert float(over(solved("mle", **given).maximiser, data)) == pytest.approx(estimate)
    assert solved("mle", **given, data=data).maximiser == pytest.approx(estimate)


@pytest.mark.parametrize(
    ("density", "bounds"),
    [(BERNOULLI, [0, 1]), (POISSON, [0, None]), ("x / t^2 * exp(-x^2 / (2 * t^2))", [0, None])],
)
def test_a_bound_that_no_estimate_can_pass_stays_out_of_the_formula(density, bounds):
    assert not solved("mle", density=density, bounds=bounds).estimator.has(sp.Max, sp.Min)


@pytest.mark.parametrize(
    ("given", "estimate"),
    [
        (SCALED_UNIFORM | pairs([3, 4], [1, 4]), 3),
        (SCALED_UNIFORM | pairs([3, 4], [1, 4]) | {"bounds": [5, None]}, 5),
        (SHIFTED | pairs([3, 4], [1, 4]), 1),
        (SHIFTED | pairs([3, 4], [1, 4]) | {"density": "exp(t + x - y) * indicator(y >= t + x)"}, 0),
        (SCALED_UNIFORM | pairs([-3, 4], [1, 2]) | {"density": "1/(2*t*x)", "support": ["-t*x", "t*x"]}, 3),
        (SCALED_UNIFORM | pairs([3, 4], [1, 4]) | {"density": "1 / t", "support": ["x", "x + t"]}, 2),
        (WITH_COVARIATE | pairs([3, 4], [1, -2]) | {"density": "exp(-(y - t * x)^2 / 2)"}, -1),
        (WITH_COVARIATE | pairs([3, 6], [1, 2]) | {"density": "exp(-(y - t)^2 / (2 * x)) / sqrt(x)"}, 4),
        (WITH_COVARIATE | pairs([3, 5], [1, 3]) | {"density": "(t*x)^y * exp(-t*x) / factorial(y)"}, 2),
        (WITH_COVARIATE | pairs([1, 5], [2, 8]) | {"density": "binomial(x, y) * t^y * (1-t)^(x-y)"}, 0.6),
        (
            WITH_COVARIATE | pairs([3, 5], [1, 3]) | {"density": "t*exp(-t*(y-x))", "support": ["x", None]},
            0.5,
        ),
        ({"density": "exp(t - x)", "support": ["t", None], "data": [-2, 5]}, -2),
        ({"density": "exp(t - x)", "support": ["t", None], "bounds": [None, 1], "data": [2, 5]}, 1),
        ({"density": "exp(-(x-m)/s) / s", "support": ["m", None], "data": [2, 5, 8]}, {"m": 2, "s": 3}),
        ({"density": "1 / t^2", "support": [0, "t^2"], "bounds": [0, None], "data": [2, 9]}, 3),
        ({"density": "t", "support": [0, "1 / t"], "data": [2, 4]}, 0.25),
        ({"density": "1 / (1 - t)", "support": ["t", 1], "data": [0.2, 0.4]}, 0.2),
        ({"density": "exp(-x) / (1 - exp(-t))", "support": [0, "t"], "data": [2, 4]}, 4),
        ({"density": "exp(-abs(x - t)) / 2", "bounds": [0, None], "data": [-4, -1, 9]}, 0),
        ({"density": "(t/2)^abs(x) * (1-t)^(1-abs(x))", "support": [-1, 1], "data": [-1, 0, 1, 1]}, 0.75),
        ({"density": "t^2 * x * exp(-t * x)", "data": [1, 3]}, 1),
        ({"density": "(t + 1) * x^t", "data": [np.exp(-2), np.exp(-6)]}, -0.75),
        ({"density": "exp(-(x - t^3)^2 / 2)", "data": [7, 9]}, 2),
        ({"density": "exp(-(x - sqrt(t))^2 / 2)", "data": [1, 3]}, 4),
        ({"density": NORMAL, "bounds": [0, None], "data": [-7, 1]}, {"m": 0, "s": 5}),
        (
            {"density": NORMAL, "parameter": ["s", "m"], "bounds": [9, None], "data": [-7, 1]},
            {"m": -3, "s": 9},
        ),
        (TANKS | {"data": [2, 7], "bounds": [8.5, None]}, 9),
        ({"density": "1 / (2*N + 1)", "support": ["-N", "N"], "discrete": True, "data": [2, -7]}, 7),
        # Of k = 3 and 4, the Erlang density at 3.2 is higher for 4, by the factor 3.2 / 3.
        ({"density": "x^(k - 1) * exp(-x) / factorial(k - 1)", "data": [3.2]}, 4),
    ],
)
def test_estimates(given, estimate):
    assert solved("mle", **given).estimate == pytest.approx(estimate)


@pytest.mark.parametrize(("bounds", "line"), [(None, {"a": 1, "b": 2}), ([2, None], {"a": 2, "b": 1.4})])
def test_a_line_with_an_intercept(bounds, line):
    given = {"density": "exp(-(y - a - b * x)^2 / 2)", "variable": "y", "covariate": "x", "bounds": bounds}
    assert solved("mle", **given, **pairs([1, 3, 5], [0, 1, 2])).estimate == pytest.approx(line)


def test_ignoring_a_bound_is_a_mistake_with_another_formula():
    solver = solved("mle", density=UNIT_NORMAL, bounds=[0, None])
    wrong = solver.with_mistakes(["bounds-ignored"]).estimator
    assert over(wrong, [-3, 1]) == -1
    assert not same_formula(wrong, solver.estimator)
    assert same_formula(2 * solver.estimator, sp.Max(0, 2 * wrong))


def test_a_posterior_keeps_a_constant_that_the_data_need_to_be_large():
    given = {"density": "binomial(k, x) * t^x * (1 - t)^(k - x)", "parameter": "t", "prior": 1}
    assert_equal(solved("conjugate-posterior", **given, data=[3, 40]).mean, "44 / (2 * k + 2)")


def test_truncated_families_agree_with_a_numeric_search():
    cases = {
        "t^x / (factorial(x) * (exp(t) - 1))": (
            [1, None],
            [1, 2, 4],
            lambda x, t: stats.poisson.logpmf(x, t) - np.log(1 - np.exp(-t)),
        ),
        "t * exp(-t * x) / (1 - exp(-2 * t))": (
            [0, 2],
            [0.2, 0.5, 1.1],
            lambda x, t: stats.truncexpon.logpdf(x, 2 * t, scale=1 / t),
        ),
    }
    for density, (support, data, log_density) in cases.items():
        best = optimize.minimize_scalar(lambda t, f=log_density, x=data: -f(x, t).sum(), bounds=(0.1, 9)).x
        assert solved("mle", density=density, support=support, data=data).estimate == pytest.approx(
            best, 1e-4
        )


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"density": "exp(-(x - sqrt(t))^2 / 2)"}, "not the maximum of every sample"),
        ({"density": "exp(-(x - sqrt(t))^2 / 2)", "data": [-1, -3]}, "no maximum was found"),
        ({"density": "exp(-(x - t^2)^2 / 2)"}, "not the maximum of every sample"),
        (WITH_COVARIATE | {"density": "exp(-abs(y - t) / x) / (2 * x)"}, "not the maximum|no closed form"),
        (SHIFTED | pairs([3, 4], [-1, 4]), "no maximum|impossible"),
        (SCALED_UNIFORM | pairs([3, 4], [5, 4]) | {"density": "1/t", "support": ["x", "x+t"]}, "3 cannot be"),
        ({"density": "1", "support": ["t - 1/2", "t + 1/2"], "data": [0.1, 0.3]}, "not unique"),
        ({"density": "t * exp(-t * x[i])"}, "indexed symbol|does not occur"),
    ],
)
def test_an_estimate_that_cannot_be_confirmed_is_refused(given, message):
    with pytest.raises(Refusal, match=message):
        solved("mle", **given)


@pytest.mark.parametrize(
    ("given", "mean"),
    [
        (SCALED_UNIFORM | pairs([3, 4], [1, 4]) | {"prior": "1 / t"}, 6),
        (SCALED_UNIFORM | pairs([3, 4], [1, 4]) | {"prior": "indicator(t >= 4) / t^2"}, 6),
        (TANKS | {"prior": "1 / N", "data": [2, 7, 4]}, special.zeta(3, 7) / special.zeta(4, 7)),
        (TANKS | {"prior": 1, "data": [500] * 30}, special.zeta(29, 500) / special.zeta(30, 500)),
        (
            TANKS | {"prior": "N^-2", "bounds": [9.5, None], "data": [2]},
            special.zeta(2, 10) / special.zeta(3, 10),
        ),
        ({"density": "1 / (2 * t)", "support": ["-t", "t"], "prior": "1 / t", "data": [-6, 1, 2]}, 9),
        ({"density": "t^2 * x * exp(-t * x)", "prior": "exp(-t)", "data": [1, 3]}, 1),
        ({"density": "sqrt(t) * exp(-t * x^2 / 2)", "prior": "t * exp(-t)", "data": [1, -3]}, 0.5),
        ({"density": "exp(-x^2 / (2 * t^2)) / sqrt(t^2)", "prior": "t^-2", "data": [1, 1]}, 2 / np.pi**0.5),
        ({"density": UNIT_NORMAL, "prior": "exp(-(t - 1000)^2 * 500)", "data": [-1]}, 999),
        ({"density": UNIT_NORMAL, "prior": 1, "data": [1e9, 1e9 + 1]}, 1e9 + 0.5),
        ({"density": BERNOULLI, "prior": "(t * (1 - t))^-0.9", "data": [1, 1]}, 2.1 / 2.2),
        ({"density": BERNOULLI, "prior": "t^499 * (1 - t)^299", "data": [1, 0]}, 501 / 802),
        ({"density": POISSON, "prior": "t^-0.999 * exp(-t / 1000)", "data": [0, 0]}, 0.001 / 2.001),
        (
            WITH_COVARIATE
            | pairs([3, 4], [1, -2])
            | {"density": "exp(-(y-t*x)^2/2)", "prior": "exp(-t^2/2)"},
            -5 / 6,
        ),
    ],
)
def test_posterior_means(given, mean):
    assert solved("conjugate-posterior", **given).mean == pytest.approx(mean)


def test_a_posterior_over_whole_numbers_adds_up_to_one():
    posterior = solved("conjugate-posterior", **TANKS, prior="1 / N", data=[2, 7, 4]).posterior
    at = sp.lambdify("N", posterior.evalf())
    assert at(np.arange(7.0, 10_000)).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    "given",
    [
        TANKS | {"prior": "exp(-N)", "data": [3]},
        TANKS | {"prior": 1, "bounds": [1, 100], "data": [3, 4]},
        SCALED_UNIFORM | pairs([3, 4], [-1, 4]) | {"prior": "1 / t"},
        {"density": BERNOULLI, "prior": 1, "bounds": [0.5, 1]},
        TANKS | {"density": "1 / (2 * N)", "support": [1, "2 * N"], "prior": "1 / N", "data": [5, 3]},
        {"density": "exp(t - x)", "support": ["t", None], "prior": "exp(-t)", "data": [2]},
    ],
)
def test_a_posterior_that_cannot_be_confirmed_is_refused(given):
    with pytest.raises(Refusal, match=r"posterior|whole number"):
        solved("conjugate-posterior", **given)


def test_the_mean_of_a_statistic_needs_a_density_that_adds_up():
    counts = {"variable": ["j", "k"], "parameter": ["a", "b"]}
    unnormalised = "a^j * b^k / (factorial(j) * factorial(k))"
    assert solved("exponential-family", density=unnormalised, **counts).expected_u is None
    means = solved("exponential-family", density=f"{unnormalised} * exp(-a - b)", **counts).expected_u
    assert_equal(means[0], "exp(eta1)")


@pytest.mark.parametrize(
    ("function", "at", "slope"),
    [
        ("log(w - 100)", 102, 0.5),
        ("sqrt(1 - (w - 50)^2)", 50.6, -0.75),
        ("sigmoid(w)", 0, 0.25),
        ("w^3", 0, 0),
    ],
)
def test_slopes(function, at, slope):
    assert solved("gradient", function=function, at={"w": at}).value == pytest.approx(slope)


@pytest.mark.parametrize(
    ("solver", "given", "message"),
    [
        ("gradient", {"function": "w * x[1]", "at": {"w": 1}}, "no value for .x."),
        ("gradient", {"function": "w[1]^2 + w", "variable": "w"}, "same number of indices"),
        ("gradient", {"function": "log(-1 - w^2)"}, "cannot be checked"),
        ("signal-amplitude", {"signal": "A * cos(n)"}, "amplitude"),
        ("signal-amplitude", {"signal": "sin(pi * n)"}, "0 at every sample"),
        ("signal-amplitude", {"signal": "1 / n"}, "undefined at n = 0"),
        ("gaussian-network-symbolic", {"nodes": {"x1": {}, "x2": {"offset": "2 * x1"}}}, "node 'x1'"),
        ("parameter-count", {"layers": {"a": {}, "b": {"size": "M", "parents": {"b": 2}}}}, "no size"),
        ("parameter-count", {"layers": {"a": {}, "b": {"size": "M", "parents": {"b": "i - 2"}}}}, "no size"),
    ],
)
def test_other_solvers_refuse_what_has_no_answer(solver, given, message):
    with pytest.raises(Refusal, match=message):
        solved(solver, **given)
